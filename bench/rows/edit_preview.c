// From an edit to one of Thornwick's presets until the editor has drawn it, with the whole of its window.
#include "bench.h"
#include "editor/editor.h"
#include "editor/gui/desk.h"
#include "editor/pages.h"
#include "figures.h"
#include "render/tools.h"

#include <stdlib.h>

enum {
    BUDGET_MILLISECONDS = 100,
    MILLISECONDS = 1000,
    WIDTH = 1280,
    HEIGHT = 720,
    MOST_FIRST_PICTURES = 30, // For thumbnails and shaders.
};

static const double picture_seconds = 1.0 / 60;

typedef struct session {
    cairn_editor editor;
    cairn_desk desk;
    uint32_t edit_count;
} session;

static void draw(session* work)
{
    cairn_editor_frame(&work->editor, (cairn_vec2){WIDTH, HEIGHT}, work->editor.time + picture_seconds);
    cairn_renderer_wait(work->editor.renderer);
}

// Each edit gives the wolf the other model. Nothing is saved. As in the window, it comes at the end of a
// picture that is laid out, with its turntable, and not shown.
static double edit(void* state)
{
    session* work = state;
    draw(work);
    const double began = bench_seconds();
    cairn_gui_skip_drawing(work->editor.gui);
    cairn_editor_frame(&work->editor, (cairn_vec2){WIDTH, HEIGHT}, work->editor.time + picture_seconds);
    cairn_workspace* workspace = work->editor.workspace;
    const uint64_t revision = cairn_workspace_revision(workspace);
    const cairn_spot* body = CAIRN_KEY(CAIRN_KEY(CAIRN_SPOT_OF("presets", "wolf"), "systems"), "body");
    const bool is_set = cairn_workspace_set(workspace, CAIRN_KEY(body, "model"),
                                            work->edit_count++ % 2 == 0 ? "rat" : "wolf");
    cairn_workspace_end_step(workspace, "Set model");
    draw(work);
    if (!is_set || cairn_workspace_revision(workspace) != revision + 1 ||
        cairn_workspace_problems(workspace)->error_count > 0) {
        bench_fail("edit_preview: the edit did not load");
    }
    return (bench_seconds() - began) * MILLISECONDS;
}

static void* start(CAIRN_MAYBE_UNUSED uint32_t parameter)
{
    session* work = bench_allocate(1, sizeof *work);
    cairn_editor* editor = &work->editor;
    setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1);
    setenv("LP_NUM_THREADS", "2", 1);
    const cairn_workspace_def game = {.library = {.folder = CAIRN_BUNDLED_GAME_DIR, .with_scenarios = true}};
    const cairn_platform_def window = {.title = "", .width = WIDTH, .height = HEIGHT, .off_screen = true};
    if (cairn_workspace_open(&game, &editor->workspace, NULL) != CAIRN_OK ||
        cairn_platform_create(&window, &editor->platform, NULL) != CAIRN_OK ||
        cairn_renderer_create(&(cairn_renderer_def){0}, &editor->renderer, NULL) != CAIRN_OK ||
        cairn_desk_open(&work->desk, editor->allocator, editor->platform, NULL) != CAIRN_OK) {
        bench_fail("edit_preview: the editor did not open");
    }
    editor->gui = work->desk.gui;
    if (!cairn_editor_start(editor)) {
        bench_fail("edit_preview: out of memory");
    }
    cairn_editor_begin_at(editor, cairn_editor_find_page("Presets"), "presets", "wolf");
    for (uint32_t i = 0; i < MOST_FIRST_PICTURES; i++) {
        draw(work);
    }
    // Both models, and the shaders that they need.
    (void)edit(work);
    (void)edit(work);
    return work;
}

static uint64_t checksum(CAIRN_MAYBE_UNUSED void* state)
{
    return 0;
}

static void stop(void* state)
{
    session* work = state;
    cairn_editor_stop(&work->editor);
    cairn_desk_close(&work->desk);
    cairn_renderer_destroy(work->editor.renderer);
    cairn_platform_destroy(work->editor.platform);
    cairn_workspace_close(work->editor.workspace);
    free(work);
}

static const bench_contestant editing = {.start = start, .figure = edit, .checksum = checksum, .stop = stop};

const bench_row edit_preview_row = {
    .name = "edit_preview",
    .unit = BENCH_MILLISECONDS,
    .rounds = 1,
    .entries = {{"cairn", &editing, 0, 1}, {"budget", &bench_budget, BUDGET_MILLISECONDS, 1}},
};
