// What the autopilot remembers. It is a resource that is saved, so that a loaded run goes on as it would
// have; and that is outside the hash, so that a replay holds without it.
#ifndef CAIRN_SRC_GAME_AUTOPILOT_NOTES_H
#define CAIRN_SRC_GAME_AUTOPILOT_NOTES_H

#include "base/internal.h"

#include <cairn/core.h>
#include <cairn/systems/input.h>

CAIRN_INTERNAL_LIST(CAIRN_PILOT_TABLES, cairn_chart_words, int64_t);
CAIRN_INTERNAL_STRUCT(CAIRN_PILOT_TABLES, cairn_chart_sheet,
                      (cairn_chart_words, words, "A byte for each of 32 x 32 cells of half a metre."));
CAIRN_INTERNAL_MAP(CAIRN_PILOT_TABLES, cairn_chart, int64_t, cairn_chart_sheet);
CAIRN_INTERNAL_LIST(CAIRN_PILOT_TABLES, cairn_pilot_route, cairn_vec2);

CAIRN_INTERNAL_ENUM(CAIRN_PILOT_TABLES, cairn_lead_sort, (CAIRN_LEAD_NONE, "none"), (CAIRN_LEAD_ITEM, "item"),
                    (CAIRN_LEAD_KEY, "key"), (CAIRN_LEAD_FIXTURE, "fixture"), (CAIRN_LEAD_PLACE, "place"),
                    (CAIRN_LEAD_WAY_ON, "way_on"), (CAIRN_LEAD_WAY_BACK, "way_back"), (CAIRN_LEAD_FOE, "foe"),
                    (CAIRN_LEAD_NOISE, "noise"), (CAIRN_LEAD_UNSEEN, "unseen"), (CAIRN_LEAD_BOSS, "boss"));

CAIRN_INTERNAL_STRUCT(CAIRN_PILOT_TABLES, cairn_lead, (cairn_lead_sort, sort, "What is there."),
                      (cairn_entity, entity, "Which one, when it was last seen."),
                      (cairn_vec2, position, "Where.", .unit = "m"), (int64_t, seen_in, "When that was."),
                      (uint32_t, tries, "How often it has been gone to."),
                      (int64_t, due, "The first frame in which it is worth another try."));
CAIRN_INTERNAL_MAP(CAIRN_PILOT_TABLES, cairn_lead_map, int64_t, cairn_lead);

CAIRN_INTERNAL_STRUCT(CAIRN_PILOT_TABLES, cairn_pilot_goal, (cairn_lead_sort, sort, "What it is after."),
                      (int64_t, key, "That of the lead, if it is one."),
                      (cairn_vec2, position, "Where.", .unit = "m"),
                      (int32_t, patience, "The frames that it will still give to this, fights aside."));

CAIRN_INTERNAL_STRUCT(CAIRN_PILOT_TABLES, cairn_pilot_legs,
                      (cairn_pilot_route, route, "The cells to walk, the next one last."),
                      (cairn_vec2, milestone, "Where it last got on.", .unit = "m"),
                      (uint32_t, stalled, "For how many frames it has walked since."),
                      (cairn_vec2, swerve, "Where it goes to get free."),
                      (int64_t, swerves_until, "When that ends."),
                      (int64_t, rolls_from, "The first frame in which it may roll to make haste."),
                      (uint32_t, at_door, "For how many frames a door has held it up."));

CAIRN_INTERNAL_STRUCT(CAIRN_PILOT_TABLES, cairn_pilot_floor, (int64_t, stamp, "Which visit to which floor."),
                      (cairn_chart, chart, "The ground that it has seen."),
                      (cairn_lead_map, leads, "What it has seen or been told of, that is worth going to."),
                      (cairn_pilot_goal, goal, "What it is about."), (cairn_pilot_legs, legs, "How."),
                      (bool, lingers, "It is looking round the place of an objective."),
                      (cairn_vec2, haunt, "Which place.", .unit = "m"),
                      (uint32_t, despair, "How often it has run out of things to do."),
                      (int64_t, gained_in, "The last frame in which it got anywhere."));

CAIRN_INTERNAL_STRUCT(CAIRN_PILOT_TABLES, cairn_snub, (int64_t, until, "When it is heeded again."),
                      (uint32_t, count, "How often it has been given up."));
CAIRN_INTERNAL_MAP(CAIRN_PILOT_TABLES, cairn_snub_map, int64_t, cairn_snub);

CAIRN_INTERNAL_STRUCT(CAIRN_PILOT_TABLES, cairn_pilot_bout, (cairn_entity, foe, "Whom it is fighting."),
                      (uint32_t, frames, "For how long, since it was last hurt."),
                      (uint32_t, fruitless, "For how long no blow has told on either side."),
                      (bool, is_winded, "It gives ground until it has its breath back."),
                      (float, health, "What it had in the last frame.", .unit = "hp"),
                      (int64_t, hurt_in, "When it last lost any."),
                      (cairn_vec2, noise, "Where it last heard something other than a step.", .unit = "m"),
                      (int64_t, heard_in, "When."),
                      (cairn_vec2, escape, "The way out of the last peril that it noticed."),
                      (int64_t, noticed_in, "When that was."));

CAIRN_INTERNAL_STRUCT(CAIRN_PILOT_TABLES, cairn_pilot_kit, (float, fists, "What its bare hands are worth."),
                      (uint32_t, keys, "How many keys and lockpicks it has."),
                      (cairn_entity, on_trial, "A part that it has just fitted."),
                      (cairn_entity, ousted, "The one that was there."),
                      (float, worth_before, "What the gun was worth with that."),
                      (int64_t, last_chore, "A hash of its last deed, and of the item as it was."),
                      (uint32_t, repeats, "How often in a row it has done that."));

CAIRN_INTERNAL_STRUCT(CAIRN_PILOT_TABLES, cairn_pilot_notes,
                      (int64_t, frame, "The frame for which it last chose an input."),
                      (cairn_input, input, "That input."), (cairn_pilot_floor, floor, "This floor."),
                      (cairn_pilot_bout, bout, "The fight."), (cairn_pilot_kit, kit, "Its belongings."),
                      (cairn_snub_map, snubs, "The foes, presets and answers that it is done with for now."),
                      (uint32_t, answers, "How many it has given in this conversation."));

extern const cairn_resource_def cairn_autopilot_resource;

#endif
