// From triangles to convex polygons: an edge goes if the corners at both its ends stay convex (Hertel and
// Mehlhorn). The longest are tried first, which leaves fewer and rounder polygons. Which edges go is as good
// as random, so the loops here choose values and do not branch.
#include "base/bits.h"
#include "nav/mesh/build.h"

enum {
    LENGTH_CLASSES = 48
};

static uint32_t length_class(const cairn_nav_triangles* mesh, uint32_t edge)
{
    const cairn_nav_point a = cairn_nav_half_start(mesh, edge);
    const cairn_nav_point b = cairn_nav_half_start(mesh, edge + 1);
    const int64_t x = b.x - a.x;
    const int64_t y = b.y - a.y;
    return LENGTH_CLASSES - 1 - cairn_highest_bit((uint64_t)(x * x + y * y));
}

// Lists the edges with the same zone on both sides, longest first. Returns how many.
static uint32_t list_diagonals(const cairn_nav_triangles* mesh, uint32_t* unsorted, uint32_t* order)
{
    const uint16_t* labels = mesh->labels;
    uint32_t count = 0;
    for (size_t edge = 0; edge < mesh->half_count; edge += 2) {
        unsorted[count] = (uint32_t)edge;
        count += (uint32_t)(labels[edge] == labels[edge + 1]) & (uint32_t)(labels[edge] != CAIRN_NAV_BLOCKED);
    }
    uint32_t* classes = unsorted + count;
    uint32_t starts[LENGTH_CLASSES + 1] = {0};
    for (uint32_t i = 0; i < count; i++) {
        classes[i] = length_class(mesh, unsorted[i]);
        starts[classes[i] + 1]++;
    }
    for (uint32_t i = 1; i < LENGTH_CLASSES; i++) {
        starts[i] += starts[i - 1];
    }
    for (uint32_t i = 0; i < count; i++) {
        order[starts[classes[i]]++] = unsorted[i];
    }
    return count;
}

// 1 if the corner from `before` to `after` is convex or straight.
CAIRN_INLINE uint32_t convexity(const cairn_nav_triangles* mesh, uint32_t before, uint32_t after)
{
    const int64_t turn =
        cairn_nav_side_of(cairn_nav_half_start(mesh, before), cairn_nav_half_start(mesh, after),
                          cairn_nav_half_start(mesh, after ^ 1U));
    return (uint32_t)(turn >= 0) & (uint32_t)(before != (after ^ 1U));
}

// `chosen` where the mask is all ones, and `other` where it is 0.
CAIRN_INLINE uint32_t choose(uint32_t mask, uint32_t chosen, uint32_t other)
{
    return other ^ ((chosen ^ other) & mask);
}

void cairn_nav_merge(const cairn_nav_triangles* mesh, uint32_t* previous, uint32_t* room)
{
    const cairn_nav_triangles view = *mesh; // A copy stays in registers.
    cairn_nav_half* halves = view.halves;
    const uint32_t count = list_diagonals(&view, previous, room);
    for (uint32_t i = 0; i < count; i++) {
        previous[room[i]] = halves[halves[room[i]].next].next;
        previous[room[i] + 1] = halves[halves[room[i] + 1].next].next;
    }
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t edge = room[i];
        const uint32_t twin = edge + 1;
        const uint32_t before = previous[edge];
        const uint32_t after = halves[edge].next;
        const uint32_t twin_before = previous[twin];
        const uint32_t twin_after = halves[twin].next;
        const uint32_t goes =
            0U - (convexity(&view, before, twin_after) & convexity(&view, twin_before, after));
        halves[before].next = choose(goes, twin_after, edge);
        previous[twin_after] = choose(goes, before, twin);
        halves[twin_before].next = choose(goes, after, twin);
        previous[after] = choose(goes, twin_before, edge);
        view.labels[edge] |= (uint16_t)goes;
        view.labels[twin] |= (uint16_t)goes;
    }
}
