// Fills a grid with square tiles whose sides match. Needs only cairn::base.
//
//     if (cairn_tiler_create(&(cairn_tiler_def){.set = set, .width = 9, .height = 9}, &tiler) == CAIRN_OK) {
//         cairn_tiler_start(tiler, seed, bias);
//         for (cairn_tile_cell cell; cairn_tiler_next(tiler, &cell);) {
//             place_tile(cell.x, cell.y, cairn_tile_set_at(set, cell.tile));
//         }
//     }
//
// x grows east and y south, from (0, 0). The same input gives the same world on every compiler and machine.
//
// Threads: any number may share a set. One at a time may use a tiler.
#ifndef CAIRN_TILES_H
#define CAIRN_TILES_H

#include <cairn/base/orientation.h>
#include <cairn/base/report.h>

#define CAIRN_MAX_ORIENTED_TILES 4096U
#define CAIRN_MAX_TILE_CELLS 16777216U ///< 4096 x 4096, in any shape.

/// What a tile shows its neighbors. Two tiles match when their shared edge and both its corners are equal.
typedef struct cairn_tile_marks {
    uint16_t edges[CAIRN_SIDE_COUNT];   ///< North, east, south, west.
    uint16_t corners[CAIRN_SIDE_COUNT]; ///< North-east, south-east, south-west, north-west. Often all 0.
} cairn_tile_marks;

/// The marks as they lie in an orientation.
CAIRN_API cairn_tile_marks cairn_tile_marks_orient(cairn_tile_marks marks, cairn_orientation orientation);

typedef struct cairn_tile_def {
    cairn_tile_marks marks;
    double weight;        ///< Relative chance, shared among its orientations. At 0 it can only be held.
    float density;        ///< What the bias leans on, in any unit.
    uint8_t orientations; ///< The ways that it may lie. No bit at all means CAIRN_UNTURNED.
} cairn_tile_def;

/// One way that one definition lies.
typedef struct cairn_oriented_tile {
    uint32_t definition; ///< An index into the array that made the set.
    cairn_orientation orientation;
    cairn_tile_marks marks; ///< After turning.
    float density;
    double weight;
} cairn_oriented_tile;

/// Oriented tiles and what matches what. It never changes.
typedef struct cairn_tile_set cairn_tile_set;

typedef struct cairn_tile_set_def {
    cairn_allocator allocator;
    const cairn_tile_def* tiles; ///< They are copied.
    uint32_t tile_count;
} cairn_tile_set_def;

/// The caller owns the set. CAIRN_BAD_INPUT: there are no tiles, a weight is negative, or a number is not
/// finite. CAIRN_OVER_LIMIT: they make more than CAIRN_MAX_ORIENTED_TILES.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_tile_set_create(const cairn_tile_set_def* def,
                                                            cairn_tile_set** set);

/// Null is ignored.
CAIRN_API void cairn_tile_set_destroy(cairn_tile_set* set);

/// Oriented tiles are numbered from 0, by definition and then by orientation bit.
CAIRN_API uint32_t cairn_tile_set_count(const cairn_tile_set* set);

/// `tile` is below the count. The result lives as long as the set.
CAIRN_API const cairn_oriented_tile* cairn_tile_set_at(const cairn_tile_set* set, uint32_t tile);

/// Walks a grid ring by ring, clockwise, from cell (width / 2, height / 2). A copy resumes from the same
/// place.
typedef struct cairn_spiral {
    int32_t private_width;
    int32_t private_height;
    int32_t private_ring;
    int32_t private_leg;
    int32_t private_x;
    int32_t private_y;
    int32_t private_left_in_leg;
    int32_t private_left;
} cairn_spiral;

/// The grid has at most CAIRN_MAX_TILE_CELLS.
CAIRN_API cairn_spiral cairn_spiral_start(uint32_t width, uint32_t height);

/// Gives the next cell, or false after the last.
CAIRN_API bool cairn_spiral_next(cairn_spiral* spiral, int32_t* x, int32_t* y);

/// Fills one grid at a time. It allocates only when created, and may be started any number of times.
typedef struct cairn_tiler cairn_tiler;

typedef enum cairn_tiling {
    CAIRN_TILING_UNFINISHED,
    CAIRN_TILING_COMPLETE,
    CAIRN_TILING_IMPOSSIBLE, ///< Proved: these tiles cannot fill this grid, whatever the seed.
    CAIRN_TILING_GAVE_UP,    ///< The search reached its bound. A world may exist.
} cairn_tiling;

typedef struct cairn_tile_cell {
    int32_t x;
    int32_t y;
    uint32_t tile; ///< An oriented tile of the set.
    bool held;
} cairn_tile_cell;

typedef struct cairn_tile_area {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} cairn_tile_area;

/// Why there is no world: a cell whose neighbors ask for a tile that the set lacks.
typedef struct cairn_tile_gap {
    int32_t x;
    int32_t y;
    bool needed[CAIRN_SIDE_COUNT]; ///< The sides that have a neighbor.
    cairn_tile_marks marks;        ///< What those sides, and their corners, would have to be.
    bool corners_clash;            ///< Two neighbors disagree about a corner, so no new tile would help.
    cairn_tile_area area; ///< If impossible, a part of the grid that cannot be filled. When it is larger than
                          ///< one cell, every attempt ends in some gap, and this is one of them.
} cairn_tile_gap;

typedef struct cairn_tiler_def {
    cairn_allocator allocator;
    const cairn_tile_set* set; ///< It must outlive the tiler.
    uint32_t width;            ///< Cells.
    uint32_t height;
} cairn_tiler_def;

/// The caller owns the tiler. CAIRN_BAD_INPUT: a size is 0. CAIRN_OVER_LIMIT: there are more than
/// CAIRN_MAX_TILE_CELLS.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_tiler_create(const cairn_tiler_def* def, cairn_tiler** tiler);

/// Null is ignored.
CAIRN_API void cairn_tiler_destroy(cairn_tiler* tiler);

/// Empties the grid, held cells too, for a new world. `bias` runs from -1 (sparse) through 0 (by weight
/// alone) to 1 (dense).
CAIRN_API void cairn_tiler_start(cairn_tiler* tiler, uint64_t seed, float bias);

/// Puts a tile in a cell, to stay, after `cairn_tiler_start` and before any filling. The cell may lie one
/// step outside the grid, where it constrains the border. False, with nothing changed, if it does not match a
/// held neighbor.
CAIRN_API CAIRN_MUST_USE bool cairn_tiler_hold(cairn_tiler* tiler, int32_t x, int32_t y, uint32_t tile);

/// Scales the bound on backtracking, for this and later worlds. It is 1 at first, which gives up on a small
/// grid within a second or two.
CAIRN_API void cairn_tiler_set_effort(cairn_tiler* tiler, float effort);

/// Goes on along the spiral for at most `cell_count` cells, so that the work can be spread over frames. How
/// it is divided does not change the world.
CAIRN_API cairn_tiling cairn_tiler_advance(cairn_tiler* tiler, uint32_t cell_count);

/// Does all the work that is left.
CAIRN_API cairn_tiling cairn_tiler_finish(cairn_tiler* tiler);

/// Hands out the next cell of the spiral, held ones included. It finishes the work first, so a cell never
/// changes afterwards, and a world that fails hands out nothing. False when there are no more.
CAIRN_API bool cairn_tiler_next(cairn_tiler* tiler, cairn_tile_cell* cell);

/// The oriented tile in a cell of a complete world.
CAIRN_API uint32_t cairn_tiler_at(const cairn_tiler* tiler, int32_t x, int32_t y);

/// Explains a world that is impossible or was given up.
CAIRN_API cairn_tile_gap cairn_tiler_gap(const cairn_tiler* tiler);

/// Gives the word for an edge or corner mark. The text must last until the next call.
typedef const char* cairn_mark_namer(const void* context, uint16_t mark);

/// How messages speak of a world. A zeroed one says "the world", and gives marks as numbers.
typedef struct cairn_tile_wording {
    const char* subject; ///< Starts the sentence, as in "level 'forest'".
    cairn_mark_namer* namer;
    const void* context; ///< For both functions.
    cairn_place place;
    /// Hears of each tile that a message asks for, just before that message is made: the sides that matter,
    /// and their marks. May be null.
    void (*on_need)(const void* context, const bool needed[CAIRN_SIDE_COUNT], const cairn_tile_marks* marks);
} cairn_tile_wording;

/// For a world that is impossible or was given up: adds an error that says which, where, and what tile is
/// missing. Returns CAIRN_BAD_INPUT.
CAIRN_API cairn_status cairn_tiler_report(const cairn_tiler* tiler, const cairn_tile_wording* wording,
                                          cairn_report* report);

#endif
