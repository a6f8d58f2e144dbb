// The leaves for a creature with a gun in its hand.
#include "systems/awareness/leaves.h"
#include "systems/items/berths.h"

#include <cairn/systems/sight.h>

// Null if what it wields cannot be fired.
static cairn_entity gun_in_hand(cairn_self* self)
{
    const cairn_berth hand = {cairn_entity_of(self), cairn_name_of("right_hand")};
    const cairn_entity item = cairn_next_in(cairn_world_of(self), hand, (cairn_entity){0});
    cairn_fire_event figures = {0};
    return !cairn_entity_is_null(item) && CAIRN_ASK(self, item, cairn_fire_event, &figures) &&
                   figures.capacity > 0
               ? item
               : (cairn_entity){0};
}

CAIRN_LEAF(holds_gun)
{
    return cairn_succeed_if(!cairn_entity_is_null(gun_in_hand(self)));
}

const cairn_leaf_def cairn_holds_gun_leaf = {
    .name = "holds_gun",
    .help = "Whether what it wields can be fired.",
    .instant = true,
    .tick = holds_gun,
};

static bool is_empty(cairn_self* self)
{
    cairn_gauges_query query = {0};
    CAIRN_ASK(self, gun_in_hand(self), cairn_gauges_query, &query);
    bool has_run_out = false;
    for (uint32_t i = 0; i < query.gauges.count; i++) {
        has_run_out = has_run_out || query.gauges.items[i].value <= 0;
    }
    cairn_value_free(cairn_heap(self), CAIRN_TYPE(cairn_gauges_query), &query);
    return has_run_out;
}

CAIRN_LEAF(gun_is_empty)
{
    return cairn_succeed_if(is_empty(self));
}

const cairn_leaf_def cairn_gun_is_empty_leaf = {
    .name = "gun_is_empty",
    .help = "Whether it wields a gun, and a gauge of that has run out.",
    .instant = true,
    .tick = gun_is_empty,
};

CAIRN_STRUCT(reload_state, (bool, has_begun, "It has raised `reload`."),
             (bool, was_free, "The gun was no longer busy at its last thought."));

CAIRN_LEAF(reload)
{
    reload_state* state = self->state;
    if (!state->has_begun) {
        state->has_begun = true;
        CAIRN_RAISE(self, cairn_reload_event, .move = {0});
        return CAIRN_BEHAVIOR_RUNNING;
    }
    // The rounds come a frame after the reload ends.
    const bool was_free = state->was_free;
    state->was_free = !cairn_activity_of(self, gun_in_hand(self)).busy;
    return was_free && state->was_free ? cairn_succeed_if(!is_empty(self)) : CAIRN_BEHAVIOR_RUNNING;
}

const cairn_leaf_def cairn_reload_leaf = {
    .name = "reload",
    .help = "Raises `reload`, and waits for that to end. It fails if the gun is still empty.",
    .state = CAIRN_TYPE(reload_state),
    .tick = reload,
};

CAIRN_LEAF(shoot)
{
    const cairn_awareness_query knows = cairn_own_awareness(self);
    const cairn_gaze gaze = cairn_gaze_of(self, cairn_entity_of(self));
    const cairn_vec2 way = cairn_vec2_subtract(knows.lead, gaze.position);
    if (!knows.sees_foe || cairn_visibility(self, &gaze, knows.foe) <= 0) {
        return CAIRN_BEHAVIOR_FAILURE;
    }
    CAIRN_RAISE(self, cairn_attack_event, .direction = way);
    return CAIRN_BEHAVIOR_SUCCESS;
}

const cairn_leaf_def cairn_shoot_leaf = {
    .name = "shoot",
    .help = "Raises `attack` toward its lead. It fails, and holds its fire, unless its foe is in view now.",
    .tick = shoot,
};
