// Makes one floor: gathers its plan, lays it out, names its parts and furnishes it.
#include "game/halls/furnishing.h"
#include "game/level/kind.h"

// Each has room for one more, so that none is empty.
#define ARRAY_SIZE(count, items) (((count) + 1ULL) * sizeof *(items))

static cairn_status lay_out(const cairn_gathered_plan* gathered, uint64_t seed, cairn_halls_floor* floor,
                            cairn_report* report)
{
    cairn_floor_generator* generator = NULL;
    cairn_status status = cairn_floor_generator_create(
        &(cairn_floor_generator_def){.allocator = floor->allocator, .plan = &gathered->plan}, &generator,
        report);
    if (status != CAIRN_OK) {
        return status;
    }
    cairn_floor layout;
    status = cairn_floor_generate(generator, seed, &layout, report);
    status = status == CAIRN_OK ? cairn_floor_copy(floor->allocator, &layout, &floor->layout) : status;
    floor->layout.effort = layout.effort;
    if (layout.effort.stuck_node != CAIRN_FLOOR_NONE) {
        floor->stuck_node = gathered->plan.nodes[layout.effort.stuck_node].name;
    }
    cairn_floor_generator_destroy(generator);
    return status;
}

static cairn_halls_room name_room(const cairn_gathered_plan* gathered, const cairn_floor_room* room)
{
    const cairn_floor_node* node = &gathered->plan.nodes[room->node];
    if (room->template_index == CAIRN_FLOOR_NONE) {
        return (cairn_halls_room){CAIRN_PASSAGE_NAME, CAIRN_PASSAGE_KIND, node->name};
    }
    const cairn_named_value* named = &gathered->rooms[room->template_index];
    const cairn_name kind = ((const cairn_room*)named->value)->kind;
    const char* kind_text =
        cairn_name_is_empty(kind) ? named->text : cairn_registry_spell(gathered->registry, kind);
    return (cairn_halls_room){named->text, kind_text, node->name};
}

static cairn_status name_parts(const cairn_gathered_plan* gathered, cairn_halls_floor* floor)
{
    const cairn_floor* layout = &floor->layout;
    floor->template_count = gathered->plan.template_count;
    floor->rooms = cairn_allocate(floor->allocator, ARRAY_SIZE(layout->room_count, floor->rooms));
    floor->keys = (const char**)cairn_allocate(floor->allocator, ARRAY_SIZE(layout->key_count, floor->keys));
    floor->templates =
        (const char**)cairn_allocate(floor->allocator, ARRAY_SIZE(floor->template_count, floor->templates));
    if (floor->rooms == NULL || floor->keys == NULL || floor->templates == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    for (uint32_t i = 0; i < layout->room_count; i++) {
        floor->rooms[i] = name_room(gathered, &layout->rooms[i]);
    }
    for (uint32_t i = 0; i < layout->key_count; i++) {
        floor->keys[i] = gathered->plan.nodes[layout->keys[i].opens].name;
    }
    for (uint32_t i = 0; i < floor->template_count; i++) {
        floor->templates[i] = gathered->rooms[i].text;
    }
    floor->high = cairn_vec2_make((float)layout->width, (float)layout->height);
    return CAIRN_OK;
}

static cairn_status generate(cairn_furnishing* work, uint32_t depth, cairn_report* report)
{
    cairn_gathered_plan gathered = {
        .arena = {.allocator = work->floor->allocator},
        .registry = work->registry,
        .source = cairn_registry_find(work->registry, CAIRN_TYPE(cairn_plan), work->stage.plan),
        .depth = depth};
    if (gathered.source == NULL) {
        return cairn_report_error(report, (cairn_place){0}, "there is no floor plan named '%s'",
                                  cairn_registry_spell(work->registry, work->stage.plan));
    }
    work->plan = &gathered;
    cairn_status status = cairn_plan_gather(&gathered, report);
    status = status == CAIRN_OK ? lay_out(&gathered, work->seed, work->floor, report) : status;
    status = status == CAIRN_OK ? name_parts(&gathered, work->floor) : status;
    status = status == CAIRN_OK ? cairn_furnish_floor(work, report) : status;
    work->plan = NULL;
    cairn_arena_free(&gathered.arena);
    return status;
}

cairn_status cairn_halls_generate(cairn_allocator allocator, const cairn_registry* registry, cairn_name level,
                                  uint64_t seed, uint32_t depth, cairn_halls_floor* floor,
                                  cairn_report* report)
{
    *floor = (cairn_halls_floor){.allocator = allocator,
                                 .layout = {.effort = {.stuck_node = CAIRN_FLOOR_NONE}},
                                 .placements = {.allocator = allocator}};
    const cairn_level* found = cairn_registry_find(registry, CAIRN_TYPE(cairn_level), level);
    if (found == NULL) {
        return cairn_report_unknown_level(registry, cairn_registry_spell(registry, level), report);
    }
    if (!cairn_level_has_rooms(found)) {
        return cairn_report_error(report, (cairn_place){0}, "there is no level of rooms named '%s'",
                                  cairn_registry_spell(registry, level));
    }
    if (depth == 0) {
        return cairn_report_error(report, (cairn_place){0},
                                  "floors count from 1, so there is none at depth 0");
    }
    const cairn_halls_settings* settings = &found->rooms;
    const uint32_t like = depth < settings->floors ? depth : settings->floors;
    cairn_furnishing work = {.registry = registry,
                             .settings = settings,
                             .stage = cairn_halls_at_depth(settings, like),
                             .floor = floor,
                             .seed = cairn_halls_floor_seed(seed, depth)};
    floor->is_last = like == settings->floors;
    floor->ambience = cairn_name_is_empty(work.stage.ambience) ? found->ambience : work.stage.ambience;
    const cairn_status status = generate(&work, like, report);
    if (status != CAIRN_OK) {
        const cairn_halls_floor failed = {.layout = {.effort = floor->layout.effort},
                                          .stuck_node = floor->stuck_node};
        cairn_halls_floor_free(floor);
        *floor = failed;
    }
    return status;
}

void cairn_halls_floor_free(cairn_halls_floor* floor)
{
    const cairn_allocator allocator = floor->allocator;
    cairn_free(allocator, floor->rooms, ARRAY_SIZE(floor->layout.room_count, floor->rooms));
    cairn_free(allocator, (void*)floor->keys, ARRAY_SIZE(floor->layout.key_count, floor->keys));
    cairn_free(allocator, (void*)floor->templates, ARRAY_SIZE(floor->template_count, floor->templates));
    cairn_placements_free(&floor->placements);
    cairn_floor_free(allocator, &floor->layout);
    *floor = (cairn_halls_floor){0};
}
