// The whole editor on a game, with its draw lists but no window.
#ifndef BENCH_ROWS_EDITOR_SESSION_H
#define BENCH_ROWS_EDITOR_SESSION_H

#include "editor/editor.h"
#include "editor/gui/desk.h"

typedef struct bench_editor {
    cairn_desk desk;
    cairn_editor editor;
} bench_editor;

/// `session` starts zeroed, and must not move.
void bench_open_editor(bench_editor* session, const char* folder);
void bench_close_editor(bench_editor* session);

/// Lays out the next picture.
void bench_lay_out_editor(bench_editor* session);

#endif
