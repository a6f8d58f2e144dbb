// The inspector: panels that look into a running game, and change it. docs/editor-inspector.md describes it.
//
//     cairn_inspector_follow(&inspector, game, content); // For each new world.
//     for (each frame that is due) {
//         cairn_inspector_before_step(&inspector);
//         cairn_game_step(game, input);
//         cairn_inspector_after_step(&inspector);
//     }
//     cairn_inspector_show_side(&inspector); // And the other panels, each in a pane of the host's.
#ifndef CAIRN_SRC_EDITOR_INSPECTOR_INSPECTOR_H
#define CAIRN_SRC_EDITOR_INSPECTOR_INSPECTOR_H

#include "base/array.h"
#include "base/table.h"
#include "base/text.h"
#include "editor/editor.h"

#include "core/tools.h"
#include "game/why.h"

#define CAIRN_SEARCH_SIZE 64U

typedef enum cairn_inspector_tab {
    CAIRN_NO_TAB,
    CAIRN_ENTITY_TAB,
    CAIRN_FIND_TAB,
    CAIRN_WHY_TAB,
    CAIRN_TIME_TAB,
} cairn_inspector_tab;

/// Seconds, over the frames that were timed.
typedef struct cairn_time_spent {
    double total;
    double worst;
} cairn_time_spent;

typedef struct cairn_timing {
    cairn_stopwatch stopwatch;
    cairn_time_spent spent[CAIRN_MAX_SYSTEMS + 1]; // By rank; changes of structure follow the last system.
    uint64_t frame_count;
} cairn_timing;

/// Set `allocator`, `gui` and what else the host has to say, and leave the rest zeroed.
typedef struct cairn_inspector {
    cairn_allocator allocator;
    cairn_gui* gui;
    const char* caution;                ///< What an edit will cost, for the panel to say. May be null.
    bool is_read_only;                  ///< `caution` then says why.
    void (*before_edit)(void* context); ///< While the world is still as it was. May be null.
    void (*open_preset)(void* context, const char* preset); ///< May be null.
    void* context;

    cairn_world* world;
    cairn_game* game;
    const cairn_content* content;
    cairn_entity selected;
    uint64_t edit_count;

    bool is_paused;
    uint32_t steps_asked;
    uint32_t slowness; // Time passes at one part in 2 to this power.

    cairn_history* history; // Null while events are not recorded.
    bool skips_events;
    bool owns_trace;
    cairn_table ranks; // From a system's name.
    cairn_timing* timing;

    cairn_inspector_tab next_tab;
    char entity_search[CAIRN_SEARCH_SIZE];
    char system_search[CAIRN_SEARCH_SIZE];
    bool lists_scenery;
    const cairn_system_def* refused_system;
    char refusal[CAIRN_ID_SIZE];

    uint64_t shown_frame;  // 0 for the newest.
    uint32_t chosen_event; // An entry of the history, or 0.
    bool shows_everyone;
    bool shows_all_misses;
    cairn_table hidden_events; // From their names to 1.
} cairn_inspector;

/// Turns to a world that is new, whose game and content must last until the next call. With no game it lets
/// go of the last, which it does not touch.
void cairn_inspector_follow(cairn_inspector* inspector, cairn_game* game, const cairn_content* content);

/// Lets go of a game that goes on, and turns its trace off again unless the host had that on.
void cairn_inspector_leave(cairn_inspector* inspector);

void cairn_inspector_free(cairn_inspector* inspector);

/// The frames, with their fraction, that fall due in this many seconds at the chosen speed. While it is
/// paused they are the steps that were asked for, and the host should draw the last frame with no blending.
double cairn_inspector_pass_time(cairn_inspector* inspector, double seconds);

void cairn_inspector_before_step(cairn_inspector* inspector);
void cairn_inspector_after_step(cairn_inspector* inspector);

/// Selects an entity, and brings its tab forward.
void cairn_inspector_select(cairn_inspector* inspector, cairn_entity entity);

// panels.c, timeline.c

/// Pause, step and speed, on one line.
void cairn_inspector_show_clock(cairn_inspector* inspector);

/// These two fill their panes.
void cairn_inspector_show_side(cairn_inspector* inspector);
void cairn_inspector_show_timeline(cairn_inspector* inspector);

/// Turns to the story of the event with the longest path in the timeline, as a click on it would.
void cairn_inspector_choose_longest(cairn_inspector* inspector);

// pick.c

/// Where a place, at a height in metres, shows in the window.
typedef cairn_vec2 cairn_projector(const void* context, cairn_vec2 ground, float height);

typedef struct cairn_inspected_picture {
    const cairn_scene* scene;
    cairn_box box;
    cairn_projector* project;
    const void* context;
    bool takes_pointer; ///< It is over the picture, and not wanted for play.
} cairn_inspected_picture;

/// Rings the selected entity, names the one under the pointer, and selects that at a click. Returns whether
/// there is one under the pointer.
bool cairn_inspector_mark_picture(cairn_inspector* inspector, const cairn_inspected_picture* picture);

#endif
