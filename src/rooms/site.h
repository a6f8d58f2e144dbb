// The ground that a floor is built on, and the rooms and doors that stand there, as two stacks.
//
// Taken cells are kept twice, as rows and as columns, so that any wall reads its neighbors in one word.
#ifndef CAIRN_ROOMS_SITE_H
#define CAIRN_ROOMS_SITE_H

#include <cairn/base/random.h>

#include "rooms/graph.h"

enum {
    MAX_OPENINGS = 64
};

typedef struct cairn_placed {
    const cairn_shape* shape;
    int32_t at[2];
    uint32_t form; ///< NONE for a made corridor, which has no sockets.
    uint32_t node;
    uint32_t parent; ///< The room that it was built onto, or NONE.
    bool ends_chain;
    bool
        is_spine; ///< A corridor, or a room that others will open off. Its walls are best left free for them.
    // The site fills in the rest.
    uint32_t depth; ///< Parents between it and the start.
    uint32_t door_count;
    uint32_t earlier;      ///< The room before it of the same node, or NONE.
    int32_t middle_sum[2]; ///< Of every room up to this one.
    int32_t low[2];        ///< The box around those rooms.
    int32_t high[2];
} cairn_placed;

typedef struct cairn_made_corridor {
    cairn_mask mask;
    cairn_shape shape;
} cairn_made_corridor;

typedef struct cairn_site {
    const cairn_graph* graph;
    int32_t size;       ///< Cells each way.
    uint64_t* taken[2]; ///< Strips that are 64 cells wide, one after another.
    uint64_t* spine[2]; ///< The same for the rooms that are spine.
    int32_t least_depth;
    cairn_placed* rooms;
    uint32_t room_count;
    cairn_floor_door* doors;
    uint32_t door_count;
    cairn_made_corridor* corridors;
    uint32_t corridor_count;
    uint32_t* latest;  ///< For each node: its last room, or NONE.
    uint32_t* used;    ///< For each template: its rooms on the floor.
    uint32_t* claimed; ///< For each template: those that are kept back for rooms to come.
    cairn_random random;
    uint32_t trials;
} cairn_site;

/// A socket of a placed room, in cells of the site.
typedef struct cairn_opening {
    uint32_t room;
    cairn_shape_socket socket;
    uint64_t starts; ///< Where a doorway may begin, counted from the socket's start.
} cairn_opening;

typedef struct cairn_openings {
    cairn_opening items[MAX_OPENINGS];
    uint32_t count;
    uint32_t seen; ///< Once the list is full, it holds a fair sample of these.
} cairn_openings;

/// The free ground that a doorway needs in front of it. Its width is at least a doorway's.
typedef struct cairn_porch {
    int32_t width;
    int32_t depth;
} cairn_porch;

CAIRN_INLINE uint64_t strips_read(const uint64_t* strips, int32_t size, int32_t line, int32_t start)
{
    const uint64_t* word = &strips[(uint32_t)start / LINE_CELLS * (uint32_t)size + (uint32_t)line];
    const uint32_t shift = (uint32_t)start % LINE_CELLS;
    return word[0] >> shift | word[size] << 1U << (LINE_CELLS - 1 - shift);
}

/// Which of the 64 cells from `start` are taken, in a line that runs along `axis`.
CAIRN_INLINE uint64_t site_read(const cairn_site* site, uint32_t axis, int32_t line, int32_t start)
{
    return strips_read(site->taken[axis], site->size, line, start);
}

CAIRN_INLINE uint64_t site_read_spine(const cairn_site* site, uint32_t axis, int32_t line, int32_t start)
{
    return strips_read(site->spine[axis], site->size, line, start);
}

CAIRN_INLINE uint32_t site_draw(cairn_site* site, uint32_t bound)
{
    return cairn_random_below(&site->random, bound);
}

/// Keeps a fair sample in a list of `size`: gives the slot for an item that comes after `seen` others, or
/// NONE.
CAIRN_INLINE uint32_t site_draw_slot(cairn_site* site, uint32_t seen, uint32_t size)
{
    const uint32_t slot = seen < size ? seen : site_draw(site, seen + 1);
    return slot < size ? slot : NONE;
}

/// What any room at all would need.
CAIRN_INLINE cairn_porch site_least_porch(const cairn_site* site)
{
    return (cairn_porch){CAIRN_DOORWAY_WIDTH, site->least_depth};
}

CAIRN_INLINE bool site_takes_door(const cairn_site* site, uint32_t room)
{
    const cairn_placed* placed = &site->rooms[room];
    return placed->form != NONE && placed->door_count < site->graph->forms[placed->form].most_doors;
}

CAIRN_INLINE int32_t placed_middle(const cairn_placed* placed, uint32_t axis)
{
    return placed->at[axis] + placed->shape->size[axis] / 2;
}

/// False when out of memory.
CAIRN_MUST_USE bool cairn_floor_site_make(cairn_arena* arena, const cairn_graph* graph, cairn_site* site);

bool cairn_floor_site_is_free(const cairn_site* site, const cairn_shape* shape, const int32_t at[2]);

/// Whether some room is too near the edge for another to be sure of a place beyond it.
bool cairn_site_is_at_edge(const cairn_site* site);

/// Returns the new room.
uint32_t cairn_site_add_room(cairn_site* site, cairn_placed room);

/// Adds a door in `doorway`, a stretch of the wall of room `from`. The result is the site's.
cairn_floor_door* cairn_site_add_door(cairn_site* site, uint32_t from, uint32_t to, cairn_stretch doorway);

/// Takes up the newest rooms and doors, until so many are left.
void cairn_site_rewind(cairn_site* site, uint32_t room_count, uint32_t door_count);

/// One socket of a room, whose `starts` are 0 if no doorway there has such a porch.
cairn_opening cairn_site_opening(const cairn_site* site, uint32_t room, uint32_t socket, cairn_porch porch);

/// Adds those of a room's sockets that have a porch, if it takes another door.
void cairn_site_add_openings(cairn_site* site, uint32_t room, cairn_porch porch, cairn_openings* openings);

/// About how many more rooms could be joined to this one, each on a porch of its own; at most `enough`.
uint32_t cairn_site_count_porches(const cairn_site* site, uint32_t room, cairn_porch porch, uint32_t enough);

/// The starts of an opening that a socket of a shape at `at` faces, wall to wall.
uint64_t cairn_opening_met_by(const cairn_opening* opening, const cairn_shape* shape, const int32_t at[2]);

/// The doorway that is nearest to the middle of some of an opening's starts.
cairn_stretch cairn_opening_doorway(const cairn_opening* opening, uint64_t starts);

#endif
