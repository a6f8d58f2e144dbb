// The leaves that hunt. None reads where a foe is: they go by the `lead` that awareness gives.
#ifndef CAIRN_SRC_SYSTEMS_AWARENESS_LEAVES_H
#define CAIRN_SRC_SYSTEMS_AWARENESS_LEAVES_H

#include "systems/awareness/awareness.h"
#include "systems/surroundings.h"

#include <cairn/content/leaf.h>

// conditions.c
extern const cairn_leaf_def cairn_fears_foe_leaf;
extern const cairn_leaf_def cairn_feels_leaf;
extern const cairn_leaf_def cairn_foe_runs_leaf;
extern const cairn_leaf_def cairn_foe_strikes_leaf;
extern const cairn_leaf_def cairn_is_alone_leaf;
extern const cairn_leaf_def cairn_is_wounded_leaf;
extern const cairn_leaf_def cairn_lead_within_leaf;
extern const cairn_leaf_def cairn_sees_foe_leaf;

// errands.c
extern const cairn_leaf_def cairn_chase_leaf;
extern const cairn_leaf_def cairn_circle_leaf;
extern const cairn_leaf_def cairn_flee_leaf;
extern const cairn_leaf_def cairn_follow_lead_leaf;
extern const cairn_leaf_def cairn_go_back_leaf;
extern const cairn_leaf_def cairn_patrol_leaf;
extern const cairn_leaf_def cairn_search_leaf;

// deeds.c
extern const cairn_leaf_def cairn_call_allies_leaf;
extern const cairn_leaf_def cairn_gesture_leaf;
extern const cairn_leaf_def cairn_hold_guard_leaf;
extern const cairn_leaf_def cairn_look_around_leaf;
extern const cairn_leaf_def cairn_sidestep_leaf;
extern const cairn_leaf_def cairn_stare_leaf;
extern const cairn_leaf_def cairn_strike_leaf;

// gunplay.c
extern const cairn_leaf_def cairn_gun_is_empty_leaf;
extern const cairn_leaf_def cairn_holds_gun_leaf;
extern const cairn_leaf_def cairn_reload_leaf;
extern const cairn_leaf_def cairn_shoot_leaf;

/// Reads the standard trees that are made of them, and the moves that those name.
void cairn_read_hunting_trees(cairn_content* content);

/// A lead that is this many metres from the last is a fresh one.
#define CAIRN_FRESH_LEAD 1.0F

/// From the creature to its lead, in metres.
CAIRN_INLINE cairn_vec2 cairn_way_to_lead(cairn_self* self)
{
    return cairn_vec2_subtract(cairn_own_awareness(self).lead, cairn_locate_self(self).position);
}

/// Stops its agent, which frees its path, and has `patrol` and `wander` yield.
CAIRN_INLINE void cairn_stand_still(cairn_self* self)
{
    CAIRN_RAISE(self, cairn_halt_event, .caller = cairn_entity_of(self));
}

/// Turns the creature as walking would, until its next thought. Returns whether it faces that way already.
bool cairn_turn_toward(cairn_self* self, cairn_vec2 direction, int64_t* thought_in);

/// The frame that comes some seconds from now, give or take a share of them.
CAIRN_INLINE int64_t cairn_frame_in_about(cairn_self* self, float seconds, float spread)
{
    cairn_random random = cairn_draw(self);
    return cairn_this_frame(self) +
           cairn_frames_in(seconds * cairn_random_between(&random, 1 - spread, 1 + spread));
}

#endif
