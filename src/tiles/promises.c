// Counted and required landmarks. There are few, so each is placed at creation by throwing darts.
#include "tiles/landmarks.h"

#include <cairn/base/math.h>

#include <math.h>

#define MAX_DARTS 2000U

// The steps between the nearest cells of two spans.
static int64_t span_gap(int64_t a, int64_t a_length, int64_t b, int64_t b_length)
{
    const int64_t gap = a < b ? b - (a + a_length - 1) : a - (b + b_length - 1);
    return gap > 0 ? gap : 0;
}

// Below 0 if two areas are nearer than `distance`, 0 if they are just that far apart, and else above 0.
static int64_t compare_distance(cairn_tile_area a, cairn_tile_area b, int64_t distance)
{
    const int64_t across = span_gap(a.x, a.width, b.x, b.width);
    const int64_t down = span_gap(a.y, a.height, b.y, b.height);
    return across > distance || down > distance ? 1 : across * across + down * down - distance * distance;
}

bool cairn_sites_clash(const landmark_plan* plan, const cairn_landmark_site* a, const cairn_landmark_site* b)
{
    const int32_t spacing =
        greater((int32_t)plan->kinds[a->kind].def.spacing, (int32_t)plan->kinds[b->kind].def.spacing);
    return compare_distance(a->area, b->area, spacing) < 0;
}

bool cairn_site_is_free(const landmark_plan* plan, const cairn_landmark_site* site,
                        cairn_distance_range range)
{
    const cairn_tile_area start = area_of_cell(0, 0);
    bool is_free = (!plan->is_bounded || area_contains(plan->room, site->area)) &&
                   compare_distance(site->area, start, range.least) >= 0 &&
                   (range.most == 0 || compare_distance(site->area, start, range.most) <= 0);
    for (uint32_t i = 0; is_free && i < plan->held_count; i++) {
        is_free =
            compare_distance(site->area, area_of_cell(plan->held[i].x, plan->held[i].y), LEAST_SPACING) >= 0;
    }
    for (uint32_t i = 0; is_free && i < plan->promise_count; i++) {
        is_free = !plan->promises[i].placed || !cairn_sites_clash(plan, site, &plan->promises[i].site);
    }
    return is_free;
}

static uint32_t reach_of(cairn_distance_range range)
{
    return range.most != 0 ? range.most : UINT32_MAX;
}

// Those that must lie nearest go first, since they have the fewest places.
static void add_promise(landmark_plan* plan, uint32_t kind, cairn_distance_range range)
{
    uint32_t at = plan->promise_count++;
    for (; at > 0 && reach_of(plan->promises[at - 1].range) > reach_of(range); at--) {
        plan->promises[at] = plan->promises[at - 1];
    }
    plan->promises[at] = (landmark_promise){.site.kind = kind, .range = range};
}

bool cairn_list_promises(cairn_arena* arena, landmark_plan* plan)
{
    plan->promises = cairn_arena_allocate(arena, (plan->promise_count + 1) * sizeof *plan->promises);
    plan->promise_count = 0;
    for (uint32_t kind = 0; plan->promises != NULL && kind < plan->kind_count; kind++) {
        const cairn_landmark_def* def = &plan->kinds[kind].def;
        const bool is_required = def->required.most != 0;
        if (is_required) {
            add_promise(plan, kind, def->required);
        }
        for (uint32_t i = is_required ? 1 : 0; i < def->count; i++) {
            add_promise(plan, kind, def->distance);
        }
    }
    return plan->promises != NULL;
}

static int32_t draw_between(cairn_random* random, int32_t low, int32_t length)
{
    return low + (int32_t)cairn_random_below(random, (uint32_t)greater(length, 0));
}

// A cell of the square around a range, as far as that is in the world.
static cairn_tile_area draw_in_square(const landmark_plan* plan, cairn_distance_range range,
                                      cairn_random* random)
{
    cairn_tile_area square = area_grown(area_of_cell(0, 0), (int32_t)range.most);
    if (plan->is_bounded) {
        square = range.most != 0 ? area_shared(square, plan->room) : plan->room;
    }
    const int32_t x = draw_between(random, square.x, square.width);
    return area_of_cell(x, draw_between(random, square.y, square.height));
}

// A cell at a distance in the range, which finds a thin ring that darts at its square would miss.
static cairn_tile_area draw_in_ring(cairn_distance_range range, cairn_random* random)
{
    const float radius = cairn_random_between(random, (float)range.least, (float)range.most);
    const float angle = cairn_random_between(random, -CAIRN_PI, CAIRN_PI);
    return area_of_cell((int32_t)roundf(radius * cairn_cos(angle)),
                        (int32_t)roundf(radius * cairn_sin(angle)));
}

bool cairn_place_promise(const landmark_plan* plan, landmark_promise* promise, cairn_random* random)
{
    promise->placed = false;
    for (uint32_t i = 0; i < MAX_DARTS && !promise->placed; i++) {
        const cairn_tile_area cell = i < MAX_DARTS / 2 || promise->range.most == 0
                                         ? draw_in_square(plan, promise->range, random)
                                         : draw_in_ring(promise->range, random);
        cairn_landmark_site site =
            cairn_site_make(plan, promise->site.kind, cairn_random_below(random, UINT16_MAX + 1U), 0, 0);
        site.area.x = cell.x - draw_between(random, 0, site.area.width);
        site.area.y = cell.y - draw_between(random, 0, site.area.height);
        promise->site = site;
        promise->placed = cairn_site_is_free(plan, &site, promise->range);
    }
    return promise->placed;
}

cairn_status cairn_report_promise(const cairn_tile_world_def* def, const cairn_tile_set* set,
                                  const landmark_promise* promise, const cairn_tile_gap* gap,
                                  cairn_report* report)
{
    cairn_text text = {.allocator = set->arena.allocator};
    const cairn_tile_wording wording = cairn_speak_of_kind(def, promise->site.kind, &text);
    cairn_text_add(&text, gap != NULL ? "found no place that tiles fit around" : "found no room");
    if (promise->range.most != 0) {
        cairn_text_format(&text, " from %u to %u cells from the start", promise->range.least,
                          promise->range.most);
    } else if (promise->range.least != 0) {
        cairn_text_format(&text, " %u or more cells from the start", promise->range.least);
    }
    if (def->width != 0) {
        cairn_text_format(&text, " in a %ux%u world", def->width, def->height);
    }
    if (gap != NULL) {
        cairn_text_add(&text, "; at the last one tried, ");
        cairn_describe_gap(set, gap, &wording, &text);
    } else {
        cairn_text_add(&text, "; allow more room, or lower the counts or spacings");
    }
    return cairn_report_text(&wording, &text, report);
}
