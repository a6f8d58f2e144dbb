// editor_list: one picture of the whole editor, with no window, on its page of presets. The parameter is
// their number. Every picture changes the search, by a letter typed or taken back.
#include "editor_session.h"
#include "figures.h"
#include "presets.h"

#include <stdlib.h>
#include <string.h>

enum {
    PRESET_COUNT = 10000,
    BUDGET_MILLISECONDS = 5,
    SETTLING_PICTURES = 4,
};

static const char search[] = "p 9 87";

typedef struct session {
    void* game;
    bench_editor open;
    const char* sought;
    cairn_box found;
} session;

static void observe(void* context, const char* label, cairn_box box)
{
    session* work = context;
    if (work->found.width == 0 && strcmp(label, work->sought) == 0) {
        work->found = box;
    }
}

static cairn_box find(session* work, const char* label)
{
    work->sought = label;
    work->found = (cairn_box){0};
    cairn_gui_observe(work->open.editor.gui, observe, work);
    bench_lay_out_editor(&work->open);
    cairn_gui_observe(work->open.editor.gui, NULL, NULL);
    return work->found;
}

static void* start(uint32_t count)
{
    session* work = bench_allocate(1, sizeof *work);
    work->game = bench_write_presets(count);
    bench_open_editor(&work->open, bench_presets_folder(work->game));
    cairn_editor_begin_at(&work->open.editor, NULL, "presets", "p1");
    for (uint32_t i = 0; i < SETTLING_PICTURES; i++) {
        bench_lay_out_editor(&work->open);
    }
    const cairn_box field = find(work, "Search");
    cairn_gui_feed_pointer(work->open.editor.gui, (cairn_vec2){field.left + 1, field.top + 1}, 0);
    for (uint32_t i = 0; i < SETTLING_PICTURES; i++) {
        cairn_gui_feed_button(work->open.editor.gui, CAIRN_GUI_LEFT_BUTTON, i == 1);
        bench_lay_out_editor(&work->open);
    }
    return work;
}

static void type_search(session* work)
{
    for (const char* at = search; *at != '\0'; at++) {
        cairn_gui_feed_text(work->open.editor.gui, (const char[]){*at, '\0'});
        bench_lay_out_editor(&work->open);
    }
}

static void take_search_back(session* work)
{
    for (const char* at = search; *at != '\0'; at++) {
        cairn_gui_feed_key(work->open.editor.gui, CAIRN_GUI_BACKSPACE, true);
        bench_lay_out_editor(&work->open);
        cairn_gui_feed_key(work->open.editor.gui, CAIRN_GUI_BACKSPACE, false);
    }
}

static void type_and_take_back(void* state)
{
    type_search(state);
    take_search_back(state);
}

static uint64_t check_search(void* state)
{
    type_search(state);
    const bool has_sifted = find(state, "p879").width > 0 && find(state, "p2").width == 0;
    take_search_back(state);
    if (!has_sifted || find(state, "p2").width == 0) {
        bench_fail("editor_list: the list does not follow the search");
    }
    return 0;
}

static void stop(void* state)
{
    session* work = state;
    bench_close_editor(&work->open);
    bench_remove_presets(work->game);
    free(work);
}

static const bench_contestant typing = {
    .start = start, .round = type_and_take_back, .checksum = check_search, .stop = stop};

const bench_row editor_list_row = {
    .name = "editor_list",
    .unit = BENCH_MILLISECONDS,
    .rounds = 1,
    .entries = {{"cairn", &typing, PRESET_COUNT, 2 * (sizeof search - 1)},
                {"budget", &bench_budget, BUDGET_MILLISECONDS, 1}},
};
