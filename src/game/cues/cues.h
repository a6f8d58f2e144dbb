// Cues as they are matched. Each definition derives a rule for each event that fires it.
#ifndef CAIRN_SRC_GAME_CUES_CUES_H
#define CAIRN_SRC_GAME_CUES_CUES_H

#include "base/internal.h"
#include "content/verbatim.h"

#include <cairn/game/cues.h>

CAIRN_INTERNAL_ENUM(CAIRN_CUE_TABLES, cairn_cue_subject, (CAIRN_CUE_ANYONE, "anyone"),
                    (CAIRN_CUE_PLAYER, "player"), (CAIRN_CUE_OTHERS, "others"));

CAIRN_INTERNAL_MAP(CAIRN_CUE_TABLES, cairn_cue_field_map, cairn_name, cairn_verbatim);

CAIRN_INTERNAL_STRUCT(
    CAIRN_CUE_TABLES, cairn_cue_source, (cairn_name, event, "The event that fires it."),
    (cairn_name_list, moves, "It is only for these moves. With no `event`, it fires as one begins.",
     .refers_to = "moves"),
    (cairn_cue_field_map, where,
     "What the event's fields must be: a value, a list, {not: X}, {above: N} or {below: N}."),
    (cairn_name_list, presets, "The event's target must be one of these, or extend one."),
    (cairn_cue_subject, who,
     "Whether the target must be the player or something that they hold, or must not."),
    (cairn_name_list, instead_of, "Cues that this one silences for the same event.", .refers_to = "cues"),
    (cairn_name, at, "A field of the event, an entity or a point, that says where it happens."),
    (cairn_name, sound, "What to play.", .refers_to = "sounds"),
    (float, volume, "Multiplies the sound's own.", .initial = 1, CAIRN_RANGE(0, 4)),
    (float, transpose, "How much higher it plays.", .unit = "semitones", CAIRN_RANGE(-36, 36)),
    (float, delay, "How long the sound waits.", .unit = "s", CAIRN_RANGE(0, 10)),
    (cairn_name, particles, "What to emit.", .refers_to = "particles"),
    (float, shake, "How hard the camera shakes.", CAIRN_RANGE(0, 1)),
    (float, pause, "How long the picture holds still.", .unit = "s", CAIRN_RANGE(0, 0.5)),
    (cairn_color, flash, "A color over the picture, as strong as it is opaque.",
     .initial_text = "#00000000"));

/// A field at any depth of an event.
typedef struct cairn_cue_field {
    const cairn_type* type; // Null for none.
    uint32_t offset;
} cairn_cue_field;

typedef enum cairn_cue_comparison {
    CAIRN_CUE_IS,
    CAIRN_CUE_NOT,
    CAIRN_CUE_ABOVE,
    CAIRN_CUE_BELOW,
} cairn_cue_comparison;

typedef struct cairn_cue_test {
    cairn_cue_field field;
    cairn_cue_comparison comparison;
    cairn_list values; // Of the field's type; for an entity, the names of presets.
    bool takes_player; // For an entity: the player is among the values,
    bool takes_none;   // and so is null.
} cairn_cue_test;

typedef struct cairn_cue_rule {
    cairn_name id;
    const cairn_cue_source* source;
    const cairn_event_def* event;
    const cairn_cue_test* tests;
    uint32_t test_count;
    cairn_name_list presets; // With all that extend them.
    cairn_cue_field move;
    cairn_cue_field at;
    cairn_cue_field direction;
    struct cairn_cue_rule* next; // For the same definition.
} cairn_cue_rule;

/// A definition's first rule, which lies in the registry's arena; or null.
const cairn_cue_rule* cairn_cue_rules_at(const cairn_registry* registry, uint32_t index);

CAIRN_MUST_USE cairn_status cairn_cues_add_content(cairn_content* content, cairn_report* report);
CAIRN_MUST_USE cairn_status cairn_sounds_add_content(cairn_content* content, cairn_report* report);

/// A `cairn_watcher` whose context is the game.
void cairn_list_cues(void* context, cairn_world* world);

#endif
