// Whether a polygon is simple. Edges are swept along the axis on which they overlap least, so that only those
// that lie side by side are compared.
#include "nav/mesh/record.h"

#include <stdlib.h>

static int compare_spans(const void* left, const void* right)
{
    const cairn_nav_span* a = left;
    const cairn_nav_span* b = right;
    if (a->low != b->low) {
        return a->low < b->low ? -1 : 1;
    }
    return (a->edge > b->edge) - (a->edge < b->edge);
}

static bool both_on_one_side(cairn_nav_spot a, cairn_nav_spot b, cairn_nav_spot c, cairn_nav_spot d)
{
    const double first = cairn_nav_spot_side(a, b, c);
    const double second = cairn_nav_spot_side(a, b, d);
    return (first > 0 && second > 0) || (first < 0 && second < 0);
}

static bool apart(double a, double b, double c, double d)
{
    return (a < c && a < d && b < c && b < d) || (a > c && a > d && b > c && b > d);
}

static bool edges_meet(const cairn_nav_spot* points, uint32_t count, uint64_t first, uint64_t second)
{
    const uint64_t after_first = first + 1 == count ? 0 : first + 1;
    const uint64_t after_second = second + 1 == count ? 0 : second + 1;
    if (after_first == second || after_second == first) {
        return false; // If one folds back along the other, its end is on a third edge.
    }
    const cairn_nav_spot a = points[first];
    const cairn_nav_spot b = points[after_first];
    const cairn_nav_spot c = points[second];
    const cairn_nav_spot d = points[after_second];
    return !apart(a.x, b.x, c.x, d.x) && !apart(a.y, b.y, c.y, d.y) && !both_on_one_side(a, b, c, d) &&
           !both_on_one_side(c, d, a, b);
}

static bool sweeps_better_along_x(const cairn_nav_spot* points, uint32_t count)
{
    cairn_nav_spot travel = {0};
    cairn_nav_spot extent = {0};
    for (uint32_t i = 1; i < count; i++) {
        travel.x += fabs(points[i].x - points[i - 1].x);
        travel.y += fabs(points[i].y - points[i - 1].y);
        extent.x = fmax(extent.x, fabs(points[i].x - points[0].x));
        extent.y = fmax(extent.y, fabs(points[i].y - points[0].y));
    }
    return travel.x * extent.y <= travel.y * extent.x;
}

bool cairn_nav_meets_itself(const cairn_nav_spot* points, uint32_t count, cairn_nav_span* spans)
{
    const bool along_x = sweeps_better_along_x(points, count);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_nav_spot a = points[i];
        const cairn_nav_spot b = points[(i + 1) % count];
        spans[i] = along_x ? (cairn_nav_span){fmin(a.x, b.x), fmax(a.x, b.x), i}
                           : (cairn_nav_span){fmin(a.y, b.y), fmax(a.y, b.y), i};
    }
    qsort(spans, count, sizeof *spans, compare_spans);
    for (uint32_t i = 0; i < count; i++) {
        for (uint32_t j = i + 1; j < count && spans[j].low <= spans[i].high; j++) {
            if (edges_meet(points, count, spans[i].edge, spans[j].edge)) {
                return true;
            }
        }
    }
    return false;
}
