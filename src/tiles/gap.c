// Says why there is no world.
#include "base/check.h"
#include "base/text.h"
#include "tiles/tiler.h"

static void record_gap(cairn_tiler* tiler, int32_t x, int32_t y, cairn_tile_area area)
{
    cairn_tile_gap gap = {.x = x, .y = y, .area = area};
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        const uint16_t neighbor = cell_at(tiler, x, y)[tiler->steps[side]];
        if (cell_has_tile(neighbor)) {
            const cairn_tile_marks* marks = &tiler->set->tiles[neighbor & CELL_TILE_MASK].marks;
            const uint16_t first = marks->corners[side_opposite(side)];
            const uint16_t last = marks->corners[side_after(side)];
            gap.corners_clash =
                gap.corners_clash ||
                (gap.needed[side_before(side)] && gap.marks.corners[side_before(side)] != first) ||
                (gap.needed[side_after(side)] && gap.marks.corners[side] != last);
            gap.needed[side] = true;
            gap.marks.edges[side] = marks->edges[side_opposite(side)];
            gap.marks.corners[side] = last;
            gap.marks.corners[side_before(side)] = first;
        }
    }
    tiler->gap = gap;
}

void cairn_find_gap(cairn_tiler* tiler, cairn_tile_area area)
{
    cairn_spiral spiral = cairn_spiral_start((uint32_t)area.width, (uint32_t)area.height);
    uint64_t candidates[MAX_WORDS];
    int32_t x = 0;
    int32_t y = 0;
    for (;;) {
        const bool has_more = cairn_spiral_next(&spiral, &x, &y);
        CAIRN_ASSERT(has_more); // Else an area that has no solution was filled.
        uint16_t* cell = cell_at(tiler, area.x + x, area.y + y);
        if (*cell != CELL_EMPTY) {
            continue;
        }
        if (!cell_candidates(tiler, cell, candidates)) {
            record_gap(tiler, area.x + x, area.y + y, area);
            return;
        }
        *cell = cairn_pick_tile(&tiler->picker, cairn_pick_pattern(&tiler->picker, candidates));
    }
}

cairn_tile_gap cairn_tiler_gap(const cairn_tiler* tiler)
{
    CAIRN_ASSERT(tiler->state == CAIRN_TILING_IMPOSSIBLE || tiler->state == CAIRN_TILING_GAVE_UP);
    return tiler->gap;
}

static void describe_need(const cairn_tiler* tiler, cairn_mark_namer* namer, const void* context,
                          cairn_text* text)
{
    static const char* const corner_names[] = {"north-east", "south-east", "south-west", "north-west"};
    const cairn_tile_gap* gap = &tiler->gap;
    if (gap->corners_clash) {
        cairn_text_add(text, "lies between tiles that disagree about a corner");
        return;
    }
    const char* separator = "needs a tile with ";
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        if (gap->needed[side] && (tiler->set->has_edges || !tiler->set->has_corners)) {
            cairn_text_format(text, "%s%s: %s", separator, cairn_side_name(side),
                              namer(context, gap->marks.edges[side]));
            separator = ", ";
        }
        if (tiler->set->has_corners && (gap->needed[side] || gap->needed[side_after(side)])) {
            cairn_text_format(text, "%s%s: %s", separator, corner_names[side],
                              namer(context, gap->marks.corners[side]));
            separator = ", ";
        }
    }
    if (text->length == 0) {
        cairn_text_add(text, "needs a tile whose weight is above 0");
    }
}

cairn_status cairn_tiler_report(const cairn_tiler* tiler, const char* subject, cairn_mark_namer* namer,
                                const void* context, cairn_place place, cairn_report* report)
{
    const cairn_tile_gap gap = cairn_tiler_gap(tiler);
    cairn_text text = {.allocator = tiler->arena.allocator};
    describe_need(tiler, namer, context, &text);
    const char* need = text.failed ? "has no tile that fits" : cairn_text_string(&text);
    if (tiler->state == CAIRN_TILING_GAVE_UP) {
        cairn_report_error(report, place,
                           "%s: gave up on a %dx%d world at the search's bound, so one may still exist; try "
                           "another seed, or add a tile: cell (%d, %d) %s",
                           subject, tiler->width, tiler->height, gap.x, gap.y, need);
    } else if (gap.area.width * gap.area.height == 1) {
        cairn_report_error(report, place, "%s: no %dx%d world exists: cell (%d, %d) %s", subject,
                           tiler->width, tiler->height, gap.x, gap.y, need);
    } else {
        cairn_report_error(
            report, place,
            "%s: no %dx%d world exists: every way to fill the %dx%d cells from (%d, %d) leaves "
            "a gap; in one, cell (%d, %d) %s",
            subject, tiler->width, tiler->height, gap.area.width, gap.area.height, gap.area.x, gap.area.y,
            gap.x, gap.y, need);
    }
    cairn_text_free(&text);
    return CAIRN_BAD_INPUT;
}
