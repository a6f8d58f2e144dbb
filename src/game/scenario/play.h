// One playing of a scenario, in a world of its own.
#ifndef CAIRN_SRC_GAME_SCENARIO_PLAY_H
#define CAIRN_SRC_GAME_SCENARIO_PLAY_H

#include "base/array.h"
#include "base/table.h"
#include "game/scenario/plan.h"

#include <cairn/core.h>

typedef enum cairn_play_mode {
    CAIRN_PLAY_PLAINLY, // The only one that is traced, and so the only one that counts events.
    CAIRN_PLAY_AGAIN,
    CAIRN_PLAY_SAVING,
    CAIRN_PLAY_ON_THREADS,
    CAIRN_PLAY_REBUILDING,
    CAIRN_PLAY_MODE_COUNT,
} cairn_play_mode;

typedef struct cairn_duet cairn_duet;

/// A step whose frames have begun and not ended.
typedef struct cairn_open_cue {
    const cairn_stage_cue* cue;
    bool has_held; // Its claims about how things are have held, and once is enough.
} cairn_open_cue;

typedef struct cairn_play {
    const cairn_scenario* scenario;
    const cairn_plan* plan;
    cairn_scenario_run_def def;
    cairn_play_mode mode;
    cairn_report* report;
    cairn_status status; // The first failure.

    cairn_world_def world_def;
    cairn_world* world;
    cairn_duet* duet;
    uint32_t frame;
    cairn_entity* cast; // By label.
    cairn_table labels_by_entity;
    const cairn_action* last_find;
    uint32_t* tallies; // By claim: how often what it speaks of has happened.
    uint32_t next_cue;
    CAIRN_ARRAY(cairn_open_cue) open;
    uint64_t tallied; // How many of the trace's records have been counted.
} cairn_play;

// play.c

/// Makes the world. Close the play whatever its status.
cairn_play cairn_play_open(const cairn_scenario* scenario, const cairn_scenario_run_def* def,
                           cairn_play_mode mode, cairn_report* report);
void cairn_play_close(cairn_play* play);

/// Does what the steps do before a frame, and runs it. Frames go in turn from 0, which is only the setting
/// up.
void cairn_play_frame(cairn_play* play, uint32_t frame);

/// Returns `succeeded`, and fails the play for want of memory if it is false.
bool cairn_play_has_memory(cairn_play* play, bool succeeded);

/// Fails the play with an error that begins with its mode and its frames, from `first` to the present one.
CAIRN_PRINTF(4, 5)
void cairn_play_fail(cairn_play* play, cairn_place place, uint32_t first, const char* format, ...);

/// Adds a text to the report as a note, and frees it.
void cairn_play_note(cairn_play* play, cairn_text* text);

/// Writes a value, with labels for the entities that have them.
void cairn_play_add_value(const cairn_play* play, cairn_text* text, const cairn_type* type,
                          const void* value);

// act.c

void cairn_play_act(cairn_play* play, const cairn_action* action);

// judge.c and tally.c

/// Checks what is expected of the frame that has just run.
void cairn_play_judge(cairn_play* play);

/// Counts the frame's events, and checks the claims about them.
void cairn_play_tally_events(cairn_play* play);

/// Counts the world's faults, fails on any that is not expected, and clears them.
void cairn_play_tally_faults(cairn_play* play);

/// Fails each step that ends in this frame without the fault that it expects.
void cairn_play_judge_faults(cairn_play* play);

// explain.c

/// Notes the `why` of the latest events that bear on a claim.
void cairn_play_explain(cairn_play* play, const cairn_claim* claim, uint32_t first_frame);

// difference.c

/// Notes the first few things that differ between the worlds of two plays.
void cairn_play_contrast(cairn_play* play, const cairn_play* plain);

// duet.c: a task system that makes the most of two threads.

/// Returns null if memory or threads run out.
cairn_duet* cairn_duet_create(cairn_allocator allocator);
void cairn_duet_destroy(cairn_duet* duet);
cairn_tasks cairn_duet_tasks(cairn_duet* duet);
void cairn_duet_begin_frame(cairn_duet* duet, uint32_t frame);

#endif
