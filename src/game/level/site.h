// One floor of a level of either kind, as cells that can be furnished. It is a cache: the level, the depth
// and the world's seed decide all of it. A floor of rooms is a single cell, and so is the arena.
#ifndef CAIRN_SRC_GAME_LEVEL_SITE_H
#define CAIRN_SRC_GAME_LEVEL_SITE_H

#include "game/forest.h"
#include "game/halls.h"
#include "game/level/assets.h"

#include <cairn/core/world.h>
#include <cairn/space.h>

typedef struct cairn_cell {
    int32_t x;
    int32_t y;
} cairn_cell;

typedef struct cairn_site {
    cairn_allocator allocator;
    cairn_name level;
    uint32_t depth;
    uint64_t stamp; // Of the level, the depth and the seed.
    cairn_name ambience;
    float light;
    cairn_pose start;
    bool is_bounded;
    cairn_vec2 low; // If it is bounded, the corners of the part that can be walked.
    cairn_vec2 high;
    cairn_assets assets;
    uint64_t covered_cells; // A hash of those that were loaded when the ground was last made to match.

    cairn_forest* forest; // Null for a floor of rooms.
    cairn_halls_floor floor;
    cairn_placements things; // Of the last cell furnished.
    cairn_table spots;       // Room for whoever loads a cell.
    CAIRN_ARRAY(bool) marks; // And for whoever sweeps.
} cairn_site;

/// After a failure, which is reported, there is nothing to close.
CAIRN_MUST_USE cairn_status cairn_site_open(const cairn_world_def* def, cairn_name level, uint32_t depth,
                                            cairn_site* site, cairn_report* report);

/// A zeroed site is ignored.
void cairn_site_close(cairn_site* site);

/// The site's cell that holds a position, or is nearest to it.
cairn_cell cairn_site_cell_at(const cairn_site* site, cairn_vec2 position);

cairn_vec2 cairn_site_middle_of(const cairn_site* site, cairn_cell cell);

/// A cell's north-west and south-east corners, in metres.
void cairn_site_box_of(const cairn_site* site, cairn_cell cell, cairn_vec2* low, cairn_vec2* high);

/// Metres from a position to the nearest part of a cell; infinite if the site has no such cell.
float cairn_site_distance(const cairn_site* site, cairn_cell cell, cairn_vec2 position);

/// How many rings of cells around its own can lie within `radius` metres of a position.
uint32_t cairn_site_rings(const cairn_site* site, float radius);

/// Whether a position is in a room, or inside a forest's border.
bool cairn_site_has_ground(const cairn_site* site, cairn_vec2 position);

/// Does a slice of the work of furnishing a cell ahead of time.
void cairn_site_prepare(cairn_site* site, cairn_cell cell);

/// A cell's things, in the world's metres, until the next call; null when out of memory.
const cairn_placements* cairn_site_furnish(cairn_site* site, cairn_cell cell);

#endif
