// What the editor's pages share. docs/editor.md describes it for its users.
#ifndef CAIRN_SRC_EDITOR_EDITOR_H
#define CAIRN_SRC_EDITOR_EDITOR_H

#include "editor/gui/gui.h"
#include "editor/model/workspace.h"
#include "platform/machine.h"

#include <cairn/game.h>
#include <cairn/render.h>

#define CAIRN_ID_SIZE 256U

#define CAIRN_INK_USUAL ((cairn_color){0, 0, 0, 0})
#define CAIRN_INK_TEXT ((cairn_color){222, 220, 214, 255})
#define CAIRN_INK_DIM ((cairn_color){140, 143, 152, 255})
#define CAIRN_INK_ACCENT ((cairn_color){232, 176, 92, 255}) ///< What is selected, or written here.
#define CAIRN_INK_LINK ((cairn_color){126, 176, 232, 255})
#define CAIRN_INK_LIVE ((cairn_color){116, 208, 140, 255})
#define CAIRN_INK_WARNING ((cairn_color){230, 200, 90, 255})
#define CAIRN_INK_ERROR ((cairn_color){240, 104, 96, 255})
#define CAIRN_INK_WELL ((cairn_color){20, 21, 26, 255}) ///< Behind a canvas or a chart.

/// For marking what has a problem.
CAIRN_INLINE cairn_color cairn_problem_ink(cairn_severity severity)
{
    return severity == CAIRN_ERROR ? CAIRN_INK_ERROR : CAIRN_INK_WARNING;
}

/// A running game that pages can look into.
typedef struct cairn_playtest {
    cairn_game* game; ///< Null while none runs. It is another after each reload.
    cairn_entity selected;
    bool has_keys;   ///< Somebody is playing it, so Control is no shortcut's.
    bool is_watched; ///< A page sets it in each picture that shows the game, which otherwise stands still.
} cairn_playtest;

typedef struct cairn_editor {
    cairn_allocator allocator;
    cairn_gui* gui;
    cairn_workspace* workspace;
    const char* mod;          ///< The folder of the mod that takes the edits, or null.
    cairn_platform* platform; ///< Both are null without graphics, where everything else still works.
    cairn_renderer* renderer;
    double time;    ///< Seconds.
    float seconds;  ///< Since the last picture.
    bool is_moving; ///< A page sets it to have another picture soon. Otherwise the editor waits for input.
    bool shows_scenarios;    ///< Lists include what only scenarios define.
    cairn_requests requests; ///< What the platform's poll gave for this picture.
    cairn_playtest playtest;
    const char* problem; ///< During a page's `reveal`, the text of the problem that was clicked; or null.
    struct cairn_editor_shell* shell;
    struct cairn_thumbnails* thumbnails;
} cairn_editor;

/// A tab of the editor.
typedef struct cairn_editor_page {
    const char* title;
    size_t state_size; ///< Its state begins zeroed.
    void (*show)(cairn_editor* editor, void* state);
    /// Goes to a definition, and to the part of it at a place if that has a file. False if it shows no such
    /// kind.
    bool (*reveal)(cairn_editor* editor, void* state, const char* kind, const char* id, cairn_place place);
    void (*tick)(cairn_editor* editor, void* state); ///< Before each picture, even when hidden. May be null.
    void (*free)(cairn_editor* editor, void* state); ///< May be null.
} cairn_editor_page;

/// Of the workspace, for this picture.
CAIRN_INLINE const cairn_content* cairn_editor_content(const cairn_editor* editor)
{
    return cairn_workspace_library(editor->workspace)->content;
}

CAIRN_INLINE const cairn_registry* cairn_editor_registry(const cairn_editor* editor)
{
    return cairn_workspace_library(editor->workspace)->registry;
}

// shell.c

/// Needs `allocator`, `gui` and `workspace`, which stay the caller's. False when out of memory.
CAIRN_MUST_USE bool cairn_editor_start(cairn_editor* editor);
void cairn_editor_stop(cairn_editor* editor);

/// Turns to a page, a definition or both, any of which may be null, and lists the errors if there are any.
void cairn_editor_begin_at(cairn_editor* editor, const cairn_editor_page* page, const char* kind,
                           const char* id);

/// Settles the workspace and lays out one picture, from the gui's beginning a frame to its ending it.
void cairn_editor_frame(cairn_editor* editor, cairn_vec2 size, double time);

/// Settles the workspace between pictures. True if one is needed.
bool cairn_editor_has_news(cairn_editor* editor, double time);

/// It closes in the next picture, or asks what to do with unsaved edits.
void cairn_editor_ask_to_close(cairn_editor* editor);
bool cairn_editor_is_closed(const cairn_editor* editor);

/// By its title, in any case. Null if there is none.
const cairn_editor_page* cairn_editor_find_page(const char* title);

/// Brings forward the page that shows a definition, from the next picture on.
void cairn_editor_reveal(cairn_editor* editor, const char* kind, const char* id, cairn_place place);

/// Brings a page forward, and returns its state.
void* cairn_editor_turn_to(cairn_editor* editor, const cairn_editor_page* page);

/// Opens a file's text at a place, from the next picture on.
void cairn_editor_show_source(cairn_editor* editor, cairn_place place);

/// Puts a line in the status bar.
void cairn_editor_say(cairn_editor* editor, cairn_severity severity, const char* text);

// arena/page.c

/// Drops a preset into the test arena, selects it, and brings that page forward.
void cairn_editor_try_preset(cairn_editor* editor, const char* preset);

#endif
