// A scenario once it is read. Every name in it has been resolved, and all of it belongs to the content.
//
//     read, read_action, read_claim, read_pattern, words   YAML becomes a plan
//     play, act, judge, tally                              a plan is played in a world, a frame at a time
//     run, duet, difference                                it is played in each mode, and the plays compared
//     explain                                              a failure gets its `why`
#ifndef CAIRN_SRC_GAME_SCENARIO_PLAN_H
#define CAIRN_SRC_GAME_SCENARIO_PLAN_H

#include "game/scenario.h"
#include "game/scenario/pattern.h"

#define CAIRN_SCENARIOS_KEY "scenarios"

typedef enum cairn_verb {
    CAIRN_VERB_SPAWN,
    CAIRN_VERB_FIND,
    CAIRN_VERB_PRESS,
    CAIRN_VERB_SET,
    CAIRN_VERB_SEND,
    CAIRN_VERB_DESTROY,
    CAIRN_VERB_GRANT,
    CAIRN_VERB_REVOKE,
    CAIRN_VERB_ADD,
    CAIRN_VERB_REMOVE,
    CAIRN_VERB_MOVE,
    CAIRN_VERB_MUTE,
    CAIRN_VERB_UNMUTE,
    CAIRN_VERB_ATTACH,
    CAIRN_VERB_DETACH,
} cairn_verb;

/// Something that is done before a frame. Each verb uses only some of the members.
typedef struct cairn_action {
    cairn_verb verb;
    cairn_place place;
    cairn_label subject;
    cairn_label other; // A holder, or where a system moves to.
    const cairn_system_def* system;
    const cairn_event_def* event;
    const cairn_resource_def* resource;
    cairn_name preset;
    cairn_name name; // A slot, or a grant's source.
    cairn_vec2 position;
    float facing; // Radians.
    const cairn_pattern* value;
    struct cairn_action* next;
} cairn_action;

typedef enum cairn_claim_kind {
    // About how things are.
    CAIRN_CLAIM_ALIVE,
    CAIRN_CLAIM_DEAD,
    CAIRN_CLAIM_HAS,
    CAIRN_CLAIM_LACKS,
    CAIRN_CLAIM_STATE,
    CAIRN_CLAIM_ANSWER,
    CAIRN_CLAIM_POSITION,
    CAIRN_CLAIM_FACING,
    CAIRN_CLAIM_DISTANCE,
    CAIRN_CLAIM_HOLDER,
    CAIRN_CLAIM_SLOT,
    CAIRN_CLAIM_RESOURCE,
    CAIRN_CLAIM_COUNT,
    // About what happens. These are counted over a step's frames.
    CAIRN_CLAIM_HAPPENED,
    CAIRN_CLAIM_CANCELLED,
    CAIRN_CLAIM_NEVER,
    CAIRN_CLAIM_FAULT,
} cairn_claim_kind;

/// One thing that is expected. Each kind uses only some of the members.
typedef struct cairn_claim {
    cairn_claim_kind kind;
    cairn_place place;
    uint32_t index;      // Among all of its scenario's claims.
    cairn_label subject; // CAIRN_NOBODY if it is about no entity in particular.
    cairn_label other;
    const cairn_system_def* system; // For an event, the one that cancels it.
    const cairn_event_def* event;
    const cairn_resource_def* resource;
    const char* text; // A preset's name, or a part of a fault's text or of the reason for cancelling.
    const cairn_pattern* pattern;
    const cairn_pattern* given; // What a query holds when it is asked.
    const cairn_pattern* times; // Null for at least once.
    bool is_refused;            // The ask is cancelled.
    struct cairn_claim* next;
} cairn_claim;

CAIRN_INLINE bool cairn_claim_is_counted(const cairn_claim* claim)
{
    return claim->kind >= CAIRN_CLAIM_HAPPENED;
}

/// A step of a scenario.
typedef struct cairn_stage_cue {
    uint32_t first; // Frames, both included.
    uint32_t last;
    uint32_t index;      // In the order written.
    bool is_once_enough; // Its claims need hold in only one of its frames.
    cairn_action* actions;
    cairn_claim* claims;
} cairn_stage_cue;

typedef struct cairn_plan {
    const cairn_registry* registry;
    uint64_t seed;
    bool has_fog;
    const char** labels;
    uint32_t label_count;
    cairn_stage_cue* cues; // By first frame, and then in the order written.
    uint32_t cue_count;
    uint32_t claim_count;
} cairn_plan;

#endif
