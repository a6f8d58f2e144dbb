// The game that the Arena page runs, and what has been dropped into it.
#ifndef CAIRN_SRC_EDITOR_ARENA_TRIAL_H
#define CAIRN_SRC_EDITOR_ARENA_TRIAL_H

#include "editor/inspector/inspector.h"
#include "editor/view/viewport.h"
#include "ui/ui.h"

#include <cairn/game/feel.h>

typedef enum cairn_guest_role {
    CAIRN_ROLE_NONE,
    CAIRN_ROLE_FOUGHT,
    CAIRN_ROLE_WATCHED,
    CAIRN_ROLE_TAKEN,
    CAIRN_ROLE_PLAYED,
} cairn_guest_role;

/// A restart drops each again, in its last role.
typedef struct cairn_guest {
    cairn_name preset;
    cairn_vec2 position;
    cairn_guest_role role;
    cairn_entity entity;
} cairn_guest;

/// Zeroed, nothing runs.
typedef struct cairn_trial {
    const cairn_library* library; ///< Held for as long as `game` is made from it.
    cairn_game* game;
    uint64_t revision;         ///< The workspace's, when it was last followed.
    char level[CAIRN_ID_SIZE]; ///< Empty for the arena.
    uint32_t depth;            ///< Less one, as is the seed.
    uint32_t seed;
    CAIRN_ARRAY(cairn_guest) guests;
    cairn_entity hero;                 ///< The game's own player, whoever has the controls.
    CAIRN_ARRAY(cairn_entity) to_take; ///< The player takes these, the last one first.
    char trouble[2 * CAIRN_ID_SIZE];   ///< Why it does not run, or does not have the latest edits.
    uint32_t fault_count;
    cairn_inspector inspector;

    double frames_owed;
    cairn_feel feel;
    cairn_ui* ui; ///< Null without graphics.
    cairn_viewport viewport;
    bool has_controls; ///< The keys and the mouse are the player's.
    bool shows_fog;
    uint64_t stamp; ///< It rises whenever the picture would differ.
} cairn_trial;

// trial.c

/// Starts afresh, with the same guests. After a failure, `trouble` says why, and nothing runs.
void cairn_trial_restart(cairn_editor* editor, cairn_trial* trial);

/// Carries the game over to the newest content that has no errors, if there is any newer.
void cairn_trial_follow_edits(cairn_editor* editor, cairn_trial* trial);

void cairn_trial_step(cairn_editor* editor, cairn_trial* trial, cairn_input input);
void cairn_trial_free(cairn_editor* editor, cairn_trial* trial);

// guests.c

/// Drops a preset, and selects it. A null position is somewhere near the middle of the picture.
void cairn_trial_drop(cairn_editor* editor, cairn_trial* trial, const char* preset,
                      const cairn_vec2* position);

void cairn_trial_cast(cairn_editor* editor, cairn_trial* trial, cairn_entity entity, cairn_guest_role role);

/// Drops every guest into a game that is new.
void cairn_trial_seat_guests(cairn_editor* editor, cairn_trial* trial);

// stage.c

void cairn_trial_give_controls(cairn_editor* editor, cairn_trial* trial, bool has_controls);

/// Plays the frames that are due.
void cairn_trial_pass_time(cairn_editor* editor, cairn_trial* trial);

void cairn_trial_show_picture(cairn_editor* editor, cairn_trial* trial, cairn_vec2 size);

#endif
