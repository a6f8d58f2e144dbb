#include "editor_session.h"

#include "bench.h"

static const cairn_vec2 window_size = {1920, 1080};
static const double picture_seconds = 1.0 / 60;

void bench_open_editor(bench_editor* session, const char* folder)
{
    const cairn_workspace_def def = {.library = {.folder = folder}};
    if (cairn_workspace_open(&def, &session->editor.workspace, NULL) != CAIRN_OK ||
        cairn_desk_open(&session->desk, session->editor.allocator, NULL, NULL) != CAIRN_OK) {
        bench_fail("the game does not open in the editor");
    }
    session->editor.gui = session->desk.gui;
    if (!cairn_editor_start(&session->editor)) {
        bench_fail("the editor does not start");
    }
}

void bench_close_editor(bench_editor* session)
{
    cairn_editor_stop(&session->editor);
    cairn_desk_close(&session->desk);
    cairn_workspace_close(session->editor.workspace);
}

void bench_lay_out_editor(bench_editor* session)
{
    cairn_editor_frame(&session->editor, window_size, session->editor.time + picture_seconds);
}
