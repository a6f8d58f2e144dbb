// Which entities the player sees. A creature must pass the test that any viewer's targets do. A thing is seen
// when the ground under it is, so it shows in the very frame in which the memory of that place is dropped.
#include "game/fog/state.h"
#include "systems/motion/place.h"
#include "systems/sight/cover.h"
#include "systems/surroundings.h"

#define OVERHANG 2.0F // Metres beyond the range at which a thing may stand whose near side is within it.

typedef struct survey {
    cairn_self* self;
    const cairn_gaze* gaze;
    cairn_knowledge* known;
    bool has_just_arrived;
} survey;

// All that is drawn has the state that says where it is. Scenery has no other.
bool cairn_is_scenery_preset(const cairn_preset* preset)
{
    uint32_t stateful = 0;
    for (uint32_t i = 0; preset != NULL && i < preset->system_count; i++) {
        const cairn_system_def* system = preset->systems[i].system;
        stateful += system->state != NULL ? 1 : 0;
        if (stateful > 1 || system == &cairn_inanimate_system) {
            return false;
        }
    }
    return preset != NULL;
}

bool cairn_is_scenery(const cairn_world* world, cairn_entity entity)
{
    return cairn_is_scenery_preset(cairn_registry_find_preset(cairn_world_registry(world),
                                                              cairn_world_preset_of(world, entity))) &&
           cairn_stands_as_placed(world, entity);
}

// A wall's cells reach farther than the wall, and are visible from both sides. What is inside an obstacle, as
// the middle of a door is, has no side.
bool cairn_sees_spot(cairn_self* self, const cairn_knowledge* known, cairn_vec2 point)
{
    const cairn_vision_bits view = cairn_view_bits(&known->view);
    cairn_vision_cell cell = cairn_sight_cell_at(point);
    if (!cairn_vision_bits_has(&view, cell)) {
        return false;
    }
    cairn_cover* cover = cairn_cover_of(self);
    const cairn_vision_box box = cairn_box_spanning(cell, cell, CAIRN_FOOTHOLD_REACH);
    const cairn_filter obstacles = {.layers = 1U << CAIRN_LAYER_OBSTACLES};
    cairn_hit around;
    return cairn_cover_grid(self, cover, box, (cairn_cover_gaps){0}) == NULL ||
           !cairn_find_foothold(cover, point, cairn_level_of(known->outlook.height), &cell) ||
           cairn_vision_bits_has(&view, cell) ||
           cairn_space_nearest(cairn_space_of(self), point, 0, obstacles, &around, 1) > 0;
}

static bool is_creature(cairn_self* self, cairn_entity entity)
{
    const cairn_world* world = cairn_world_of(self);
    cairn_roaming_query roaming = {0};
    return (cairn_world_has_system(world, entity, cairn_name_of("eyes")) &&
            !cairn_world_has_system(world, entity, cairn_name_of(cairn_inanimate_system.name))) ||
           (CAIRN_ASK(self, entity, cairn_roaming_query, &roaming) && roaming.roams);
}

// Returns its glimpse, whose clarity is 0 if it is new; or null.
static cairn_glimpse* note(const survey* look, cairn_entity entity, bool is_animate)
{
    cairn_glimpse_map_entry* entry = cairn_map_insert(cairn_heap(look->self), &look->known->in_sight,
                                                      sizeof *entry, cairn_entity_key(entity));
    if (entry == NULL) {
        cairn_lack_memory_for_fog(look->self);
        return NULL;
    }
    entry->value.is_seen = true;
    entry->value.is_creature = is_animate;
    return &entry->value;
}

// A thing on known ground takes the place of its memory, or has just come to be, so it does not fade in.
static void consider(void* context, const cairn_hit* hit)
{
    const survey* look = context;
    if (cairn_is_scenery(cairn_world_of(look->self), hit->entity)) {
        return;
    }
    const bool is_animate = is_creature(look->self, hit->entity);
    const bool is_seen = is_animate ? cairn_visibility(look->self, look->gaze, hit->entity) > 0
                                    : cairn_sees_spot(look->self, look->known, hit->position);
    cairn_glimpse* glimpse = is_seen ? note(look, hit->entity, is_animate) : NULL;
    if (glimpse != NULL && glimpse->clarity == 0 &&
        (look->has_just_arrived ||
         (!is_animate && cairn_atlas_has(&look->known->here.explored, cairn_sight_cell_at(hit->position))))) {
        glimpse->clarity = CAIRN_FULL_CLARITY;
    }
}

// Even the blind know where they are, and what carries them.
static void note_the_viewer(const survey* look)
{
    const cairn_entity body = cairn_outermost_holder(cairn_world_of(look->self), look->gaze->viewer);
    cairn_glimpse* glimpse =
        cairn_entity_is_null(body) ? NULL : note(look, body, is_creature(look->self, body));
    if (glimpse != NULL) {
        glimpse->clarity = CAIRN_FULL_CLARITY;
    }
}

static void fade(const cairn_world* world, cairn_glimpse_map* glimpses)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < glimpses->count; i++) {
        cairn_glimpse_map_entry entry = glimpses->items[i];
        cairn_glimpse* glimpse = &entry.value;
        if (glimpse->is_seen) {
            glimpse->clarity = (uint32_t)least_of(glimpse->clarity + 1LL, CAIRN_FULL_CLARITY);
        } else if (glimpse->is_creature && glimpse->clarity > 1 && cairn_world_is_alive(world, entry.key)) {
            glimpse->clarity--;
        } else {
            continue;
        }
        glimpses->items[kept++] = entry;
    }
    glimpses->count = kept;
}

void cairn_renew_glimpses(cairn_self* self, const cairn_gaze* gaze, cairn_knowledge* known)
{
    survey look = {self, gaze, known, known->in_sight.count == 0};
    for (uint32_t i = 0; i < known->in_sight.count; i++) {
        known->in_sight.items[i].value.is_seen = false;
    }

    cairn_space_visit(cairn_space_of(self), gaze->position, gaze->sight.range + OVERHANG,
                      (cairn_filter){.layers = 1U << CAIRN_LAYER_BODIES}, consider, &look);
    note_the_viewer(&look);
    fade(cairn_world_of(self), &known->in_sight);
}
