// From triangles to convex polygons: an edge goes if the corners at both its ends stay convex (Hertel and
// Mehlhorn). The longest are tried first, which leaves fewer and rounder polygons. Which edges go is as good
// as random, so the loop that decides chooses values and does not branch.
#include "base/bits.h"
#include "nav/mesh/build.h"

enum {
    LENGTH_CLASSES = 48
};

static uint32_t length_class(const cairn_nav_triangles* mesh, size_t edge)
{
    const cairn_nav_point a = mesh->points[mesh->halves[edge].origin];
    const cairn_nav_point b = mesh->points[mesh->halves[edge + 1].origin];
    const int64_t x = b.x - a.x;
    const int64_t y = b.y - a.y;
    return LENGTH_CLASSES - 1 - cairn_highest_bit((uint64_t)(x * x + y * y));
}

// Lists the edges with the same zone on both sides, longest first. Returns how many.
static uint32_t list_diagonals(const cairn_nav_triangles* mesh, uint32_t* unsorted, uint32_t* order)
{
    uint32_t starts[LENGTH_CLASSES + 1] = {0};
    uint32_t* end = unsorted; // It has each edge, and then its class.
    for (uint32_t first = 0; first < mesh->half_count; first += CAIRN_NAV_RUN) {
        const uint64_t open = cairn_nav_triangles_open_bits(mesh->labels + first);
        for (uint64_t both = open & open >> 1U & CAIRN_NAV_EVEN_BITS; both != 0; both &= both - 1) {
            const size_t edge = first + cairn_lowest_bit(both);
            if (mesh->labels[edge] == mesh->labels[edge + 1]) {
                const size_t length = length_class(mesh, edge);
                starts[length + 1]++;
                *end++ = (uint32_t)edge;
                *end++ = (uint32_t)length;
            }
        }
    }
    for (uint32_t i = 1; i < LENGTH_CLASSES; i++) {
        starts[i] += starts[i - 1];
    }
    for (const uint32_t* at = unsorted; at != end; at += 2) {
        order[starts[at[1]]++] = at[0];
    }
    return (uint32_t)(end - unsorted) / 2;
}

// Negative unless the corner from `before` to `after` is convex or straight.
CAIRN_INLINE int64_t convexity(const cairn_nav_triangles* mesh, size_t before, cairn_nav_point corner,
                               size_t after)
{
    const cairn_nav_point from = mesh->points[mesh->halves[before].origin];
    const cairn_nav_point to = mesh->points[mesh->halves[after ^ 1U].origin];
    return cairn_nav_local_side(corner, to, from) - (before == (after ^ 1U));
}

void cairn_nav_merge(const cairn_nav_triangles* mesh, uint32_t* previous, uint32_t* room)
{
    const cairn_nav_triangles view = *mesh; // A copy stays in registers.
    cairn_nav_half* halves = view.halves;
    const uint32_t* end = room + list_diagonals(&view, previous, room);
    for (const uint32_t* at = room; at != end; at++) {
        const size_t edge = *at;
        previous[edge] = halves[halves[edge].next].next;
        previous[edge + 1] = halves[halves[edge + 1].next].next;
    }
    for (const uint32_t* at = room; at != end; at++) {
        const size_t edge = *at;
        const size_t twin = edge + 1;
        const size_t before = previous[edge];
        const size_t after = halves[edge].next;
        const size_t twin_before = previous[twin];
        const size_t twin_after = halves[twin].next;
        const uint64_t turns =
            (uint64_t)convexity(&view, before, view.points[halves[edge].origin], twin_after) |
            (uint64_t)convexity(&view, twin_before, view.points[halves[twin].origin], after);
        const uint32_t goes = (uint32_t)(turns >> 63U) - 1; // All ones, or 0.
        // These links lead to the edge, so each has its old value taken out and a new one put in.
        halves[before].next ^= (uint32_t)(edge ^ twin_after) & goes;
        halves[twin_before].next ^= (uint32_t)(twin ^ after) & goes;
        previous[twin_after] ^= (uint32_t)(twin ^ before) & goes;
        previous[after] ^= (uint32_t)(edge ^ twin_before) & goes;
        view.labels[edge] |= (uint16_t)goes;
        view.labels[twin] |= (uint16_t)goes;
    }
}
