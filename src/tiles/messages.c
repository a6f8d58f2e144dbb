// Puts gaps and missing tiles into words.
#include "base/check.h"
#include "tiles/tiler.h"

#include <stdio.h>
#include <string.h>

#define NEED_TEXT_SIZE 1024U

static void add_mark(const cairn_tile_wording* wording, const char* label, uint16_t mark, char* text,
                     size_t size)
{
    const size_t length = strlen(text);
    const char* separator = length > 0 ? ", " : "";
    if (wording->namer != NULL) {
        snprintf(text + length, size - length, "%s%s: %s", separator, label,
                 wording->namer(wording->context, mark));
    } else {
        snprintf(text + length, size - length, "%s%s: %u", separator, label, (unsigned)mark);
    }
}

const char* cairn_tile_need_text(const cairn_tile_set* set, const cairn_tile_need* need,
                                 const cairn_tile_wording* wording, char* text, size_t size)
{
    static const char* const corner_names[] = {"north-east", "south-east", "south-west", "north-west"};
    CAIRN_ASSERT(size > 0);
    text[0] = '\0';
    if (wording->on_need != NULL) {
        wording->on_need(wording->context, need->needed, &need->marks);
    }
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        if (need->needed[side] && (set->has_edges || !set->has_corners)) {
            add_mark(wording, cairn_side_text(side), need->marks.edges[side], text, size);
        }
        if (set->has_corners && (need->needed[side] || need->needed[side_after(side)])) {
            add_mark(wording, corner_names[side], need->marks.corners[side], text, size);
        }
    }
    return text;
}

void cairn_describe_gap(const cairn_tile_set* set, const cairn_tile_gap* gap,
                        const cairn_tile_wording* wording, cairn_text* text)
{
    cairn_tile_need need = {.marks = gap->marks};
    memcpy(need.needed, gap->needed, sizeof need.needed);
    char marks[NEED_TEXT_SIZE];
    cairn_tile_need_text(set, &need, wording, marks, sizeof marks);
    cairn_text_format(text, "cell (%d, %d) ", gap->x, gap->y);
    if (gap->corners_clash) {
        cairn_text_add(text, "lies between tiles that disagree about a corner");
    } else if (marks[0] == '\0') {
        cairn_text_add(text, "needs a tile whose weight is above 0");
    } else {
        cairn_text_format(text, "needs a tile with %s", marks);
    }
}

void cairn_describe_proof(const cairn_tile_set* set, const cairn_tile_gap* gap,
                          const cairn_tile_wording* wording, cairn_text* text)
{
    if (gap->area.width * gap->area.height > 1) {
        cairn_text_format(text, "every way to fill the %dx%d cells from (%d, %d) leaves a gap; in one, ",
                          gap->area.width, gap->area.height, gap->area.x, gap->area.y);
    }
    cairn_describe_gap(set, gap, wording, text);
}

cairn_status cairn_report_text(const cairn_tile_wording* wording, cairn_text* text, cairn_report* report)
{
    const bool failed = text->failed;
    cairn_report_error(
        report, wording->place, "%s: %s", wording->subject != NULL ? wording->subject : "the world",
        failed ? "it cannot be filled, and there is no memory to say why" : cairn_text_string(text));
    cairn_text_free(text);
    return failed ? CAIRN_OUT_OF_MEMORY : CAIRN_BAD_INPUT;
}

cairn_status cairn_report_grid(const cairn_tiler* tiler, int32_t x, int32_t y,
                               const cairn_tile_wording* wording, cairn_report* report)
{
    const cairn_tile_gap gap = cairn_gap_moved(cairn_tiler_gap(tiler), x, y);
    cairn_text text = {.allocator = tiler->arena.allocator};
    if (tiler->state == CAIRN_TILING_GAVE_UP) {
        cairn_text_format(
            &text,
            "gave up on a %dx%d world at the search's bound, so one may still exist; try another "
            "seed, or add a tile: ",
            tiler->width, tiler->height);
        cairn_describe_gap(tiler->set, &gap, wording, &text);
    } else {
        cairn_text_format(&text, "no %dx%d world exists: ", tiler->width, tiler->height);
        cairn_describe_proof(tiler->set, &gap, wording, &text);
    }
    return cairn_report_text(wording, &text, report);
}

cairn_status cairn_tiler_report(const cairn_tiler* tiler, const cairn_tile_wording* wording,
                                cairn_report* report)
{
    cairn_report_grid(tiler, 0, 0, wording, report);
    return CAIRN_BAD_INPUT;
}
