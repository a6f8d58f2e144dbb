// The land on a forest's map. Positions are metres from the map's north-west corner, which keeps them exact
// however far that is from the start.
#ifndef CAIRN_SRC_GAME_MAP_TERRAIN_H
#define CAIRN_SRC_GAME_MAP_TERRAIN_H

#include "game/forest.h"
#include "game/map/sketch.h"

typedef struct cairn_terrain_thing {
    cairn_placement placement;
    const cairn_sketch* sketch;
} cairn_terrain_thing;

/// Set the members down to the book's registry, and leave the rest zeroed. Free it even after a failure.
typedef struct cairn_terrain {
    cairn_forest* forest;
    cairn_tile_area area;
    cairn_map_view view; ///< Of just that area.
    int32_t cell_size;   ///< Pixels.
    /// Is called when shading first draws a tile, while `things` are that tile's. May be null.
    void (*on_stamp)(const struct cairn_terrain* terrain);
    void* context;
    cairn_sketchbook book;

    cairn_placements cell;                   ///< The last that was furnished.
    CAIRN_ARRAY(cairn_terrain_thing) things; ///< All that are drawn. None if the map is only shaded.
} cairn_terrain;

/// Draws each thing. CAIRN_OVER_LIMIT: there are too many.
cairn_status cairn_terrain_draw(cairn_terrain* terrain);

/// For a map on which things would be too small or too many, shades each cell by its density and draws its
/// trails. `tiles` are the area's, as `cairn_tile_world_read_area` gives them.
cairn_status cairn_terrain_shade(cairn_terrain* terrain, const uint16_t* tiles);

void cairn_terrain_free(cairn_terrain* terrain);

/// What a thing looks like from afar.
cairn_blot cairn_silhouette_of(const cairn_terrain_thing* thing);

/// Whether it is a piece of a path or a stream.
bool cairn_is_way(const cairn_terrain_thing* thing);

/// The most trees in any of a level's tiles.
float cairn_greatest_density(const cairn_forest_info* level);

/// From pale at 0 to dark green at `greatest`.
cairn_color cairn_density_color(float density, float greatest);

#endif
