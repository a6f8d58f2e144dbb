// Makes and checks endless and bounded worlds through their public interface.
#ifndef TESTS_TILES_REGIONS_H
#define TESTS_TILES_REGIONS_H

#include "worlds.h"

#include <cairn/tiles/survey.h>

enum {
    WOOD,
    GLADE,
    PATH,
    STREAM,
};

/// The caller owns the set.
cairn_tile_set* make_set(const cairn_tile_def* tiles, uint32_t count);

/// Woods, glades, paths that may end, and streams that may not. A tile's density is its number of wood edges.
cairn_tile_set* make_woods(void);

/// Names the four marks above.
cairn_tile_wording woods_wording(void);

/// Fails the test, with the report's message, unless the world can be made.
cairn_tile_world* make_world(cairn_tile_world_def def);

/// Fails the test unless making the world gives that status and one error, which has both texts in it.
void assert_refused(cairn_tile_world_def def, cairn_status status, const char* text, const char* more);

/// Fails the test unless each cell of an area, landmarks included, matches its neighbors in the area, and
/// filling agrees with getting. Returns a hash of all that lies there.
uint64_t assert_region_valid(cairn_tile_world* made, cairn_tile_area area);

/// An area's tiles, for `test_free`.
uint16_t* fill_region(cairn_tile_world* made, cairn_tile_area area);

uint64_t hash_spot(const cairn_tile_spot* spot);

#endif
