// The editor as a program: in a window until it is closed, or off screen for one picture.
#ifndef CAIRN_SRC_EDITOR_WINDOW_H
#define CAIRN_SRC_EDITOR_WINDOW_H

#include "editor/editor.h"

typedef struct cairn_editor_window_def {
    cairn_workspace* workspace;
    const char* mod; ///< The folder that it works in, or null for the game.
    cairn_window_size size;
    const cairn_bindings* bindings; ///< For playing in the arena. Null for the defaults.
    const char* kind;               ///< With `id`, what to begin at. May be null.
    const char* id;
    const cairn_editor_page* page; ///< May be null.
    const char* screenshot;        ///< A PNG file to write, in place of opening a window. May be null.
    const char* widgets;           ///< A file that is kept listing what shows, and where. May be null.
} cairn_editor_window_def;

/// Reports CAIRN_UNAVAILABLE when there is no display or no OpenGL.
CAIRN_MUST_USE cairn_status cairn_editor_run(const cairn_editor_window_def* def, cairn_report* report);

#endif
