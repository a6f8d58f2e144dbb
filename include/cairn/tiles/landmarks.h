// Landmarks: rare things, of one cell or several, that are placed before the tiles that fit around them.
//
// A distance is in cells, in a straight line between the middles of the two nearest cells. Whatever its
// spacing, a landmark never touches another landmark, a held cell or a bounded world's rim, even by a corner.
//
// Threads: all is plain data.
#ifndef CAIRN_TILES_LANDMARKS_H
#define CAIRN_TILES_LANDMARKS_H

#include <cairn/tiles.h>

#define CAIRN_MAX_LANDMARK_KINDS 256U
#define CAIRN_MAX_LANDMARK_SIDE 6U           ///< Cells.
#define CAIRN_MAX_LANDMARK_CELLS 8192U       ///< Of all kinds, in all their orientations.
#define CAIRN_MAX_LANDMARK_SPACING 256U      ///< Cells.
#define CAIRN_MAX_LANDMARK_DISTANCE 1000000U ///< Cells.
#define CAIRN_MAX_PROMISED_LANDMARKS 1024U   ///< Counted and required ones, in one world.

/// The cells from `least` to `most` cells away from cell (0, 0).
typedef struct cairn_distance_range {
    uint32_t least;
    uint32_t most;
} cairn_distance_range;

/// A kind of landmark. It has `one_in` or `count`, or neither and is only `required`.
typedef struct cairn_landmark_def {
    const char* name;  ///< For messages.
    cairn_place place; ///< For messages. If it names no file, the world's place is used.
    uint32_t width;    ///< Cells, before turning. 0 means 1.
    uint32_t height;
    const cairn_tile_marks* marks; ///< For each cell, row by row. Only what faces outward matters.
    uint8_t orientations;          ///< The ways that it may lie. No bit at all means CAIRN_UNTURNED.
    uint32_t spacing;              ///< The least distance to any other landmark, of any kind.

    uint32_t one_in; ///< It recurs without end, once in this many cells, as far as the spacings leave room.
    uint32_t count;  ///< There are exactly this many, the required one included.
    /// Where they may lie. A `most` of 0 means anywhere, which an endless world does not allow a count.
    cairn_distance_range distance;
    /// If `most` is not 0, one lies in this range, whatever `distance` says.
    cairn_distance_range required;
} cairn_landmark_def;

/// One landmark in a world.
typedef struct cairn_landmark_site {
    uint32_t kind;                 ///< An index into the definitions that made the world.
    cairn_tile_area area;          ///< The cells that it covers, after turning.
    cairn_orientation orientation; ///< Of the whole, and so of each of its cells.
} cairn_landmark_site;

/// Which of a landmark's cells lies in the world's cell (x, y), as an index into its definition's `marks`.
CAIRN_API uint32_t cairn_landmark_part(const cairn_landmark_site* site, int32_t x, int32_t y);

#endif
