// editor_graph: a whole picture of the editor, with its draw lists but no window, on the page of a tree, at
// the zoom that costs the most. The parameter is the number of nodes.
#include "editor_session.h"
#include "figures.h"

#include "editor/trees/page.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    NODE_COUNT = 500,
    BRANCH_SIZE = 5,
    BUDGET_MILLISECONDS = 5,
    WARM_PICTURES = 60,
    PICTURES_PER_ZOOM = 5,
    PATH_SIZE = 1024,
};

typedef struct studio {
    char folder[PATH_SIZE];
    char file[PATH_SIZE + sizeof "/game.yaml"];
    uint32_t count;
    uint32_t seen;
    cairn_canvas* canvas;
    bench_editor open;
} studio;

static void write_game(studio* work)
{
    const char* temporary = getenv("TMPDIR");
    (void)snprintf(work->folder, sizeof work->folder, "%s/cairn-bench-XXXXXX",
                   temporary != NULL ? temporary : "/tmp");
    const bool has_folder = mkdtemp(work->folder) != NULL;
    (void)snprintf(work->file, sizeof work->file, "%s/game.yaml", work->folder);
    FILE* file = has_folder ? fopen(work->file, "w") : NULL;
    if (file == NULL) {
        bench_fail("editor_graph: a temporary game could not be written");
    }
    (void)fputs("id: bench\ntrees:\n  large:\n    keys: {post: vec2}\n    root:\n      selector:\n", file);
    uint32_t count = 1;
    for (; count + BRANCH_SIZE <= work->count; count += BRANCH_SIZE) {
        (void)fprintf(
            file,
            "        - id: node_%u\n          sequence:\n            - {id: node_%u, compare: $post}\n"
            "            - {id: node_%u, cooldown: 2, do: {id: node_%u, go_to: {position: $post}}}\n"
            "            - {id: node_%u, raise: halt}\n",
            count, count + 1, count + 2, count + 3, count + 4);
    }
    for (; count < work->count; count++) {
        (void)fprintf(file, "        - {id: node_%u, wait: 1}\n", count);
    }
    if (fclose(file) != 0) {
        bench_fail("editor_graph: a temporary game could not be written");
    }
}

static void* open_studio(uint32_t count)
{
    studio* work = bench_allocate(1, sizeof *work);
    work->count = count;
    write_game(work);
    bench_open_editor(&work->open, work->folder);
    cairn_editor_begin_at(&work->open.editor, &cairn_trees_page, CAIRN_TREES, "large");
    work->canvas = &((cairn_trees*)cairn_editor_turn_to(&work->open.editor, &cairn_trees_page))->canvas;
    for (uint32_t i = 0; i < WARM_PICTURES; i++) {
        bench_lay_out_editor(&work->open);
    }
    return work;
}

// The wheel is turned over the middle of the graph, from where it is all in view until it zooms no further.
static double worst_picture(void* state)
{
    studio* work = state;
    const cairn_box box = work->canvas->box;
    const cairn_vec2 middle = cairn_vec2_make(box.left + box.width / 2, box.top + box.height / 2);
    work->canvas->zoom = 0;
    bench_lay_out_editor(&work->open);
    double worst = 0;
    float zoom = 0;
    while (work->canvas->zoom > zoom) {
        zoom = work->canvas->zoom;
        const double start = bench_seconds();
        for (uint32_t i = 0; i < PICTURES_PER_ZOOM; i++) {
            bench_lay_out_editor(&work->open);
        }
        worst = fmax(worst, (bench_seconds() - start) / PICTURES_PER_ZOOM);
        cairn_gui_feed_pointer(work->open.editor.gui, middle, 1);
        bench_lay_out_editor(&work->open);
    }
    if (zoom < 1) {
        bench_fail("editor_graph: the wheel does not zoom in close");
    }
    return worst * ((bench_unit)BENCH_MILLISECONDS).per_second;
}

static void count_node(void* context, const char* label, cairn_box box)
{
    (void)box;
    const bool is_node = (strncmp(label, "node_", strlen("node_")) == 0 && strchr(label, ' ') == NULL) ||
                         strcmp(label, "selector") == 0;
    ((studio*)context)->seen += is_node ? 1 : 0;
}

// A budget has no result to agree with, so every node is checked to be drawn.
static uint64_t check_studio(void* state)
{
    studio* work = state;
    work->seen = 0;
    work->canvas->zoom = 0;
    cairn_gui_observe(work->open.editor.gui, count_node, work);
    bench_lay_out_editor(&work->open);
    cairn_gui_observe(work->open.editor.gui, NULL, NULL);
    if (work->seen != work->count || cairn_workspace_problems(work->open.editor.workspace)->error_count > 0) {
        bench_fail("editor_graph: the tree has errors, or is not all in view");
    }
    return 0;
}

static void close_studio(void* state)
{
    studio* work = state;
    bench_close_editor(&work->open);
    (void)remove(work->file);
    (void)rmdir(work->folder);
    free(work);
}

static const bench_contestant editor = {
    .start = open_studio, .figure = worst_picture, .checksum = check_studio, .stop = close_studio};

const bench_row editor_graph_row = {
    .name = "editor_graph",
    .unit = BENCH_MILLISECONDS,
    .entries = {{"cairn", &editor, NODE_COUNT, 1}, {"budget", &bench_budget, BUDGET_MILLISECONDS, 1}},
};
