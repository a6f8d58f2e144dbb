// A piece becomes a model and a preset, both named "kit/piece". An entity's obstacle is one box centered on
// it, so the model is moved to the middle of the piece's first block, and a second block gets a preset of its
// own, "kit/piece/block". Saves hold these names, so they depend on nothing but the two ids.
#include "game/kits/derive.h"
#include "rooms/walls/roles.h"

#include "base/arena.h"
#include "base/check.h"
#include "base/value.h"

static const int32_t floor_layer = -100; // Under every rug.

static const cairn_vec2 room_sides[CAIRN_PIECE_ROLE_COUNT] = {
    [CAIRN_PIECE_STRAIGHT] = {1, 0},     [CAIRN_PIECE_WINDOW] = {1, 0},        [CAIRN_PIECE_DOORWAY] = {1, 0},
    [CAIRN_PIECE_INNER_CORNER] = {1, 1}, [CAIRN_PIECE_OUTER_CORNER] = {1, -1},
};

typedef struct deriver {
    cairn_kit_work work;
    cairn_registry* registry;
    cairn_arena arena; // Holds what the registry is about to copy.
    cairn_report report;
} deriver;

typedef struct preset_draft {
    cairn_preset_system systems[3];
    uint32_t count;
} preset_draft;

// Returns its settings, at their defaults; null when out of memory.
static void* add_system(deriver* making, preset_draft* draft, const char* name)
{
    const cairn_system_def* system = cairn_registry_find_system(making->registry, cairn_name_of(name));
    CAIRN_ASSERT(system != NULL && "kits need the standard systems");
    void* settings =
        cairn_arena_allocate(&making->arena, system->settings != NULL ? system->settings->size : 1);
    if (settings != NULL && system->settings != NULL) {
        cairn_value_reset(system->settings, settings);
    }
    draft->systems[draft->count++] =
        (cairn_preset_system){system, system->settings != NULL ? settings : NULL};
    return settings;
}

static const cairn_field* last_field(const preset_draft* draft, const char* name)
{
    return cairn_type_find_field(draft->systems[draft->count - 1].system->settings, name);
}

static bool add_body(deriver* making, preset_draft* draft, cairn_name model)
{
    void* settings = add_system(making, draft, "body");
    if (settings != NULL) {
        memcpy(cairn_field_in(last_field(draft, "model"), settings), &model, sizeof model);
    }
    return settings != NULL;
}

static bool add_obstacle(deriver* making, preset_draft* draft, cairn_plot block)
{
    void* settings = add_system(making, draft, "obstacle");
    if (settings != NULL) {
        const cairn_field* shape = last_field(draft, "shape");
        const uint32_t box = cairn_type_find_choice(shape->type, "box");
        const cairn_vec2 size = cairn_plot_size(block);
        memcpy(cairn_field_in(shape, settings), &box, sizeof box);
        memcpy(cairn_field_in(last_field(draft, "size"), settings), &size, sizeof size);
    }
    return settings != NULL;
}

static cairn_status define_model(deriver* making, const char* name, cairn_vec2 origin)
{
    const cairn_kit_work* work = &making->work;
    cairn_model model = {.layer = floor_layer, .room_side = room_sides[work->piece->value.role]};
    for (uint32_t i = 0; i < work->parts.count; i++) {
        const cairn_shape_part* part = &work->parts.items[i];
        cairn_model_part_map_entry* entry = cairn_map_insert(cairn_arena_allocator(&making->arena),
                                                             &model.parts, sizeof *entry, part->name.hash);
        if (entry == NULL) {
            return CAIRN_OUT_OF_MEMORY;
        }
        entry->value = part->part;
        entry->value.position.x -= origin.x;
        entry->value.position.z -= origin.y;
    }
    return cairn_registry_define(making->registry, CAIRN_TYPE(cairn_model), name, &model, &making->report);
}

static bool add_entity(deriver* making, cairn_kit_entity_list* entities, cairn_kit_entity entity)
{
    return CAIRN_ARRAY_PUSH(cairn_arena_allocator(&making->arena), entities, entity);
}

// The first of a piece's blocks carries its model. A floor has that one alone, and it blocks nothing.
static cairn_status define_block(deriver* making, const cairn_footprint* footprint, uint32_t index,
                                 cairn_kit_entity_list* entities)
{
    const cairn_kit_work* work = &making->work;
    cairn_text name = {.allocator = cairn_arena_allocator(&making->arena)};
    cairn_text_format(&name, "%s/%s%s", work->check->id,
                      cairn_registry_spell(work->check->registry, work->piece->key),
                      index > 0 ? "/block" : "");
    const bool blocks = footprint->block_count > 0;
    const cairn_kit_entity entity = {cairn_name_of(cairn_text_string(&name)),
                                     cairn_plot_middle(footprint->blocks[index]),
                                     blocks ? CAIRN_PLACED_WALL : CAIRN_PLACED_GROUND};
    preset_draft draft = {0};
    if (name.failed || !add_entity(making, entities, entity) || add_system(making, &draft, "place") == NULL ||
        (index == 0 && !add_body(making, &draft, entity.preset)) ||
        (blocks && !add_obstacle(making, &draft, footprint->blocks[index]))) {
        return CAIRN_OUT_OF_MEMORY;
    }
    const cairn_preset preset = {name.bytes, draft.systems, draft.count};
    const cairn_status status = index == 0 ? define_model(making, name.bytes, entity.position) : CAIRN_OK;
    return status == CAIRN_OK ? cairn_registry_add_preset(making->registry, &preset, &making->report)
                              : status;
}

static cairn_status define_piece(deriver* making, cairn_kit_entity_list* entities)
{
    const cairn_kit_piece* piece = &making->work.piece->value;
    const cairn_footprint footprint = cairn_footprint_of(piece, 0, making->work.kit->depth);
    cairn_status status = define_block(making, &footprint, 0, entities);
    if (status == CAIRN_OK && footprint.block_count > 1) {
        status = define_block(making, &footprint, 1, entities);
    }
    for (uint32_t i = 0; i < piece->fixtures.count && status == CAIRN_OK; i++) {
        const cairn_fixture* fixture = &piece->fixtures.items[i];
        const cairn_kit_entity entity = {fixture->preset, fixture->position, CAIRN_PLACED_SCENERY};
        status = add_entity(making, entities, entity) ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
    }
    return status;
}

// CAIRN_BAD_INPUT has been reported.
static cairn_status derive_piece(deriver* making, cairn_kit_entity_list* entities)
{
    cairn_kit_work* work = &making->work;
    if (!cairn_kit_shape(work)) {
        return CAIRN_OUT_OF_MEMORY;
    }
    if (!cairn_kit_check_shape(work)) {
        return CAIRN_BAD_INPUT;
    }
    cairn_report_free(&making->report);
    const cairn_status status = define_piece(making, entities);
    if (status == CAIRN_OK || status == CAIRN_OUT_OF_MEMORY) {
        return status;
    }
    cairn_check_error(work->check, &work->piece->value,
                      "a piece's model and preset are named after it and its kit, but %s",
                      making->report.count > 0 ? making->report.messages[0].text : "that name is taken");
    return CAIRN_BAD_INPUT;
}

static cairn_status derive_pieces(deriver* making)
{
    const cairn_kit_piece_map* pieces = &making->work.kit->pieces;
    cairn_kit_entity_list entities[CAIRN_MAX_KIT_PIECES] = {0};
    bool is_whole = true;
    for (uint32_t i = 0; i < pieces->count; i++) {
        making->work.piece = &pieces->items[i];
        const cairn_status status = derive_piece(making, &entities[i]);
        if (status == CAIRN_OUT_OF_MEMORY) {
            return status;
        }
        is_whole = is_whole && status == CAIRN_OK;
    }
    const cairn_kit_plan plan = {{entities, pieces->count, pieces->count}};
    return is_whole ? cairn_registry_define(making->registry, CAIRN_TYPE(cairn_kit_plan),
                                            making->work.check->id, &plan, NULL)
                    : CAIRN_OK;
}

cairn_status cairn_kit_derive(const cairn_check* check)
{
    const cairn_kit* kit = check->value;
    deriver making = {
        .work = {.check = check,
                 .kit = kit,
                 .sheet = cairn_registry_find(check->registry, CAIRN_TYPE(cairn_trim_sheet), kit->trims)},
        .registry = cairn_content_registry(check->content),
        .arena.allocator = check->allocator,
        .report.allocator = check->allocator,
    };
    const cairn_status status = cairn_kit_check(&making.work) ? derive_pieces(&making) : CAIRN_OK;
    CAIRN_ARRAY_FREE(check->allocator, &making.work.parts);
    cairn_arena_free(&making.arena);
    cairn_report_free(&making.report);
    return status == CAIRN_OUT_OF_MEMORY ? status : CAIRN_OK;
}
