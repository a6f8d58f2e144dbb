// Lays out a floor of a building from authored rooms and a graph that says how they follow one another.
// Needs only cairn::base.
//
//     const cairn_floor_generator_def def = {.plan = &plan};
//     if (cairn_floor_generator_create(&def, &generator, &report) == CAIRN_OK &&
//         cairn_floor_generate(generator, seed, &floor, &report) == CAIRN_OK) {
//         build(&floor);
//     }
//
// A floor is a grid of cells of 1 m. x grows east and y south, and cell (x, y) spans x to x + 1. The same
// plan and seed give the same floor on every compiler and machine.
//
// Threads: one at a time may use a generator. Any number may read a plan, or a floor.
#ifndef CAIRN_ROOMS_H
#define CAIRN_ROOMS_H

#include <cairn/base/math.h>
#include <cairn/base/orientation.h>
#include <cairn/base/report.h>

#define CAIRN_DOORWAY_WIDTH 4   ///< Cells of wall that a doorway takes, jambs included.
#define CAIRN_MAX_ROOM_SIZE 64U ///< Cells, each way.
#define CAIRN_MAX_ROOM_TEMPLATES 1024U
#define CAIRN_MAX_FLOOR_NODES 256U
#define CAIRN_MAX_FLOOR_ROOMS 1024U ///< When every range of a plan is at its most.

/// Stands for no node, template, room or key.
#define CAIRN_FLOOR_NONE UINT32_MAX

/// A list of texts.
typedef struct cairn_room_words {
    const char* const* items;
    uint32_t count;
} cairn_room_words;

/// Initializes a cairn_room_words in C: `.kinds = CAIRN_ROOM_WORDS("study", "quiet")`.
#define CAIRN_ROOM_WORDS(...)                                                                    \
    {                                                                                            \
        (const char* const[]){__VA_ARGS__}, CAIRN_COUNT_OF(((const char* const[]){__VA_ARGS__})) \
    }

/// A stretch of one straight side of a room, at least 1 m from both its corners, where doorways may lie.
typedef struct cairn_room_socket {
    int32_t x; ///< The room's own cell at the west or north end of the stretch.
    int32_t y;
    cairn_side side; ///< Which wall of that cell.
    uint32_t length; ///< Cells, eastward or southward. CAIRN_DOORWAY_WIDTH fixes a doorway, and 0 means that
                     ///< too. Along a longer stretch doorways may lie anywhere, and there may be several.
} cairn_room_socket;

/// An authored room or corridor.
typedef struct cairn_room_template {
    const char* name;
    cairn_room_words kinds; ///< What nodes may ask for it by, besides its name.
    cairn_room_words rows;  ///< North to south, a character to a cell: '#' is the room's, '.' or ' ' is not.
                            ///< The cells are connected, every side of the outline is at least 2 long, and
                            ///< the first and last row and column each hold one. A lone hole is a column.
    const cairn_room_socket* sockets;
    uint32_t socket_count;   ///< With none, doorways may lie along any side that is long enough.
    float weight;            ///< Relative chance. At 0 it is used only where a node gives its name.
    uint8_t orientations;    ///< The ways that it may lie. No bit at all means CAIRN_UNTURNED.
    uint32_t most_per_floor; ///< 0 for no limit.
    uint32_t most_doors;     ///< 0 for no limit. 1 makes a dead end.
    cairn_place place;       ///< For messages.
} cairn_room_template;

typedef enum cairn_floor_node_type {
    CAIRN_NODE_PATH,   ///< One chain of rooms, which goes on from the last room of `after`.
    CAIRN_NODE_BRANCH, ///< `count` chains, each off any room of `after`.
    CAIRN_NODE_LOOP, ///< `count` chains, each from any room of `after` to any room of `to`. A chain is closed
                     ///< by a door in a shared wall, or else by a corridor that is made to fit.
} cairn_floor_node_type;

/// Both ends are included.
typedef struct cairn_floor_range {
    uint32_t least;
    uint32_t most;
} cairn_floor_range;

/// A part of the floor. Nodes refer to one another by index, in any order. A required room is a path or a
/// branch of length 1 whose `rooms` names it.
typedef struct cairn_floor_node {
    const char* name;
    cairn_floor_node_type type;
    uint32_t after; ///< The node that it leads from. Ignored in the plan's `start`.
    uint32_t to;    ///< For a loop: the node that it leads to, which may be `after`.
    /// For a branch or a loop: how many chains. Beyond `least`, only those that fit.
    cairn_floor_range count;
    cairn_floor_range length; ///< Rooms in a chain, the last included. Only a loop may have 0.
    cairn_room_words rooms;   ///< The kinds or templates to draw from. None means any.
    cairn_room_words last;    ///< The same for each chain's last room. None means as `rooms`.
    bool locked;              ///< The door into each chain is locked, and one key opens them. Not for a loop.
    uint32_t key_in;          ///< If locked: the node in whose last room the key lies.
    cairn_place place;        ///< For messages.
} cairn_floor_node;

typedef struct cairn_floor_plan {
    const cairn_room_template* templates;
    uint32_t template_count;
    const cairn_floor_node* nodes;
    uint32_t node_count;
    uint32_t start;    ///< A path, in whose first room the floor starts.
    uint32_t exit;     ///< The node in whose last room it ends.
    cairn_place place; ///< For messages.
} cairn_floor_plan;

typedef struct cairn_floor_room {
    uint32_t template_index; ///< CAIRN_FLOOR_NONE for a corridor that was made to close a loop.
    cairn_orientation orientation;
    int32_t x; ///< The box around it as it lies, in cells.
    int32_t y;
    int32_t width;
    int32_t height;
    uint32_t node;
    uint32_t zone;      ///< The key to the last lock on the way here, or CAIRN_FLOOR_NONE.
    uint32_t distance;  ///< The fewest doors from the start, locked or not.
    uint32_t first_row; ///< Where its `height` rows begin in the floor's `rows`.
} cairn_floor_room;

/// A doorway of CAIRN_DOORWAY_WIDTH cells through the walls of two rooms.
typedef struct cairn_floor_door {
    uint32_t rooms[2]; ///< A lock is met from the first.
    int32_t x;         ///< The first room's cell at the west or north end of the doorway.
    int32_t y;
    cairn_side side; ///< Which wall of that cell. The second room lies beyond it.
    uint32_t lock;   ///< The index of the key that opens it, or CAIRN_FLOOR_NONE.
    bool closes_loop;
} cairn_floor_door;

/// There is one for each locked node, in the order of the nodes. Its index is its id.
typedef struct cairn_floor_key {
    uint32_t room;
    uint32_t opens; ///< The locked node.
} cairn_floor_key;

/// The work that a floor took.
typedef struct cairn_floor_effort {
    uint32_t attempts;   ///< Starts from an empty grid.
    uint32_t backtracks; ///< Rooms that were taken up again within an attempt.
    uint32_t trials;     ///< Places tried for rooms. A search for a corridor counts as 100.
    uint32_t stuck_node; ///< The node that ended the most attempts, or CAIRN_FLOOR_NONE.
} cairn_floor_effort;

/// Plain data. Every room lies within (0, 0) to (width, height).
typedef struct cairn_floor {
    const cairn_floor_room* rooms;
    uint32_t room_count;
    const cairn_floor_door* doors; ///< Every passage.
    uint32_t door_count;
    const cairn_floor_key* keys;
    uint32_t key_count;
    /// The rooms' cells as they lie. Bit i of a row is the cell i east of the room's x.
    const uint64_t* rows;
    uint32_t row_count;
    uint32_t start; ///< A room.
    uint32_t exit;  ///< A room.
    int32_t width;
    int32_t height;
    cairn_floor_effort effort;
} cairn_floor;

/// Reports each fault of one template, at its place. Creating a generator does this for all of them.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_room_template_check(const cairn_room_template* room,
                                                                cairn_report* report);

/// Makes one floor at a time. It allocates only when created.
typedef struct cairn_floor_generator cairn_floor_generator;

typedef struct cairn_floor_generator_def {
    cairn_allocator allocator;
    const cairn_floor_plan* plan;
} cairn_floor_generator_def;

/// Checks the plan and copies what it needs. CAIRN_BAD_INPUT and CAIRN_OVER_LIMIT come with errors that name
/// the template or the node. The caller owns the generator.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_floor_generator_create(const cairn_floor_generator_def* def,
                                                                   cairn_floor_generator** generator,
                                                                   cairn_report* report);

/// Null is ignored.
CAIRN_API void cairn_floor_generator_destroy(cairn_floor_generator* generator);

/// Lays out a floor, whose arrays belong to the generator and last until its next floor. CAIRN_BAD_INPUT: the
/// bound on work was reached; the error names the node and the cause, and `floor` holds only its `effort`.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_floor_generate(cairn_floor_generator* generator, uint64_t seed,
                                                           cairn_floor* floor, cairn_report* report);

/// Makes a copy that outlives the generator. The caller frees it with `cairn_floor_free`.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_floor_copy(cairn_allocator allocator, const cairn_floor* floor,
                                                       cairn_floor* copy);

/// Frees a copy and zeroes it. A zeroed floor is ignored.
CAIRN_API void cairn_floor_free(cairn_allocator allocator, cairn_floor* copy);

/// Whether a cell of the floor, which may lie anywhere, is one of this room's.
CAIRN_API bool cairn_floor_room_has(const cairn_floor* floor, uint32_t room, int32_t x, int32_t y);

/// The room that owns a cell, or CAIRN_FLOOR_NONE. It looks at each room in turn.
CAIRN_API uint32_t cairn_floor_room_at(const cairn_floor* floor, int32_t x, int32_t y);

/// Carries a point, in metres from the north-west corner of a room's template, into the floor.
CAIRN_API cairn_vec2 cairn_floor_room_point(const cairn_floor_room* room, cairn_vec2 point);

/// Carries a facing in a room's template into the floor. Both are in radians clockwise from east.
CAIRN_API float cairn_floor_room_facing(const cairn_floor_room* room, float facing);

/// The doorway as one of its two rooms has it, in cells of the floor. `which` is 0 or 1.
CAIRN_API cairn_room_socket cairn_floor_door_socket(const cairn_floor_door* door, uint32_t which);

/// The middle of the doorway, on the line between its rooms, in metres.
CAIRN_API cairn_vec2 cairn_floor_door_middle(const cairn_floor_door* door);

#endif
