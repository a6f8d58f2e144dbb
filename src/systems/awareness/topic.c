// The list of this folder's systems and leaves.
#define CAIRN_MIND_TABLES 1
#include "systems/awareness/leaves.h"

static cairn_status add_content(cairn_content* content, cairn_report* report)
{
    cairn_read_hunting_trees(content);
    return cairn_factions_add_content(content, report);
}

static const cairn_leaf_def* const leaves[] = {
    &cairn_call_allies_leaf, &cairn_chase_leaf,       &cairn_circle_leaf,
    &cairn_fears_foe_leaf,   &cairn_feels_leaf,       &cairn_flee_leaf,
    &cairn_foe_runs_leaf,    &cairn_foe_strikes_leaf, &cairn_follow_lead_leaf,
    &cairn_gesture_leaf,     &cairn_go_back_leaf,     &cairn_gun_is_empty_leaf,
    &cairn_hold_guard_leaf,  &cairn_holds_gun_leaf,   &cairn_is_alone_leaf,
    &cairn_is_wounded_leaf,  &cairn_lead_within_leaf, &cairn_look_around_leaf,
    &cairn_patrol_leaf,      &cairn_reload_leaf,      &cairn_search_leaf,
    &cairn_sees_foe_leaf,    &cairn_shoot_leaf,       &cairn_sidestep_leaf,
    &cairn_stare_leaf,       &cairn_strike_leaf,      NULL};

const cairn_topic cairn_awareness_topic = {
    .systems =
        CAIRN_SYSTEMS(&cairn_awareness_system, &cairn_comradeship_system, &cairn_faction_system,
                      &cairn_grudge_system, &cairn_guise_system, &cairn_mood_system, &cairn_unwary_system),
    .events = CAIRN_EVENTS(CAIRN_EVENT_DEF(cairn_rouse_event)),
    .leaves = leaves,
    .resources = CAIRN_RESOURCES(&cairn_roster_resource),
    .add_content = add_content,
};
