// Looking around, and going from floor to floor.
#define CAIRN_FOG_TABLES 1
#include "game/fog/state.h"
#include "game/fog/tools.h"

const cairn_resource_def cairn_fog_resource = {
    .name = "fog",
    .help = "What the player sees, and what they have seen of each floor.",
    .type = CAIRN_TYPE(cairn_knowledge),
};

static void* create_scratch(cairn_allocator allocator)
{
    cairn_fog_scratch* scratch = cairn_allocate(allocator, sizeof *scratch);
    if (scratch != NULL) {
        scratch->allocator = allocator;
    }
    return scratch;
}

static void destroy_scratch(void* cache)
{
    cairn_fog_scratch* scratch = cache;
    CAIRN_ARRAY_FREE(scratch->allocator, &scratch->words);
    cairn_free(scratch->allocator, scratch, sizeof *scratch);
}

const cairn_resource_def cairn_fog_scratch_resource = {
    .name = "fog_scratch",
    .help = "Room for working out what the player sees.",
    .create_cache = create_scratch,
    .destroy_cache = destroy_scratch,
};

const cairn_system_def cairn_inanimate_system = {
    .name = "inanimate",
    .help = "Makes the player remember the entity as last seen, though it has eyes or has no state.",
    .order = CAIRN_ORDER_PRESENT,
};

cairn_status cairn_fog_register(cairn_registry* registry, cairn_report* report)
{
    cairn_status status = cairn_registry_add_resource(registry, &cairn_fog_resource, report);
    status = status == CAIRN_OK ? cairn_registry_add_resource(registry, &cairn_fog_scratch_resource, report)
                                : status;
    return status == CAIRN_OK ? cairn_registry_add_system(registry, &cairn_inanimate_system, report) : status;
}

static bool is_floor(const cairn_known_floor* floor, cairn_name level, uint32_t depth)
{
    return cairn_name_equals(floor->level, level) && floor->depth == depth;
}

void cairn_fog_enter_floor(cairn_self* self, cairn_name level, uint32_t depth)
{
    cairn_knowledge* known = cairn_knowledge_of(self);
    if (is_floor(&known->here, level, depth)) {
        return;
    }
    known->in_sight.count = 0;
    known->view.source = 0;
    cairn_known_floor_list* floors = &known->elsewhere;
    cairn_known_floor left = known->here;
    known->here = (cairn_known_floor){.level = level, .depth = depth};
    for (uint32_t i = 0; i < floors->count; i++) {
        if (is_floor(&floors->items[i], level, depth)) {
            known->here = floors->items[i];
            cairn_list_remove(floors, sizeof left, i);
            break;
        }
    }
    if (left.explored.count > 0 && cairn_grow_list(self, floors, sizeof left)) {
        floors->items[floors->count++] = left;
    } else {
        cairn_value_free(cairn_heap(self), CAIRN_TYPE(cairn_known_floor), &left);
    }
}

// The dead watch on from where they fell.
static cairn_gaze choose_gaze(cairn_self* self, cairn_entity viewer, cairn_outlook* outlook)
{
    cairn_locate_query here = {0};
    CAIRN_ASK(self, viewer, cairn_locate_query, &here);
    if (here.found && isfinite(here.position.x + here.position.y + here.facing)) {
        const cairn_gaze gaze = cairn_gaze_of(self, viewer);
        *outlook = (cairn_outlook){here.position, here.facing, gaze.height, gaze.sight};
    }
    return (cairn_gaze){.viewer = viewer,
                        .position = outlook->position,
                        .facing = outlook->facing,
                        .height = outlook->height,
                        .sight = outlook->sight};
}

static void note_landmarks(cairn_self* self, cairn_known_landmark_list* known)
{
    for (cairn_event_cursor cursor = {0};
         cairn_world_next_event(cairn_world_of(self), CAIRN_EVENT_DEF(cairn_discover_event), &cursor);) {
        const cairn_discover_event* found = cursor.fields;
        cairn_locate_query there = {0};
        if (found->is_new && CAIRN_ASK(self, found->marker, cairn_locate_query, &there) && there.found) {
            CAIRN_APPEND(self, known, (cairn_known_landmark){found->landmark, there.position});
        }
    }
}

void cairn_look_around(cairn_world* world, cairn_entity viewer)
{
    cairn_self* self = cairn_host(world);
    cairn_knowledge* known = cairn_knowledge_of(self);
    note_landmarks(self, &known->here.landmarks);
    // Once it has fallen it stays, so going blind or into an eyeless body shows nothing rather than all.
    known->is_on = known->is_on || cairn_world_has_system(world, viewer, cairn_name_of("eyes"));
    if (!known->is_on) {
        return;
    }
    const cairn_gaze gaze = choose_gaze(self, viewer, &known->outlook);
    const bool has_changed = cairn_renew_view(self, &gaze, &known->view);
    cairn_renew_glimpses(self, &gaze, known);
    const cairn_vision_bits visible = cairn_view_bits(&known->view);
    if (has_changed && !cairn_atlas_add(cairn_heap(self), &known->here.explored, &visible)) {
        known->view.source = 0;
        cairn_lack_memory_for_fog(self);
    }
    cairn_renew_memories(self, known);
}
