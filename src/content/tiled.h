// Files of the Tiled map editor: Wang sets in from a .tsx, and a generated map out as a .tmx.
#ifndef CAIRN_SRC_CONTENT_TILED_H
#define CAIRN_SRC_CONTENT_TILED_H

#include <cairn/base/math.h>
#include <cairn/tiles.h>

typedef struct cairn_tiled_image {
    const char* path; ///< From the current folder. Null if there is no image file. The file may be missing.
    bool has_transparent_color;
    cairn_color transparent_color;
    cairn_place place;
} cairn_tiled_image;

/// A tile that the file says something about.
typedef struct cairn_tiled_tile {
    uint32_t id;
    double probability;
    float density;           ///< Its custom property `density`, or 0.
    cairn_tiled_image image; ///< In a collection of images.
    cairn_tile_area part;    ///< Of that image, in pixels. A width of 0 means all of it.
} cairn_tiled_tile;

typedef enum cairn_wang_type {
    CAIRN_WANG_MIXED,
    CAIRN_WANG_EDGE,
    CAIRN_WANG_CORNER,
} cairn_wang_type;

typedef struct cairn_wang_color {
    const char* name;
    cairn_color color;
    double probability;
} cairn_wang_color;

typedef struct cairn_wang_tile {
    uint32_t id;
    cairn_orientation orientation; ///< Only files from before Tiled 1.5 list a tile turned or flipped.
    cairn_tile_marks marks;        ///< As it lies. Mark n is color n - 1, and 0 is no color.
} cairn_wang_tile;

typedef struct cairn_wang_set {
    const char* name;
    cairn_wang_type type;
    cairn_place place;
    const cairn_wang_color* colors;
    const cairn_wang_tile* tiles;
    uint32_t color_count;
    uint32_t tile_count;
} cairn_wang_set;

/// All that it points to lives until it is destroyed. Sizes are in pixels.
typedef struct cairn_tileset {
    const char* path;
    cairn_place place;
    int32_t tile_width;
    int32_t tile_height;
    int32_t margin;
    int32_t spacing;
    int32_t offset_x; ///< Added to where each tile is drawn.
    int32_t offset_y;
    cairn_tiled_image image;
    uint8_t orientations;          ///< What <transformations> allows, as a mask.
    bool prefers_untransformed;    ///< A tile is turned or flipped only for marks that no other has.
    const cairn_wang_set* sets;    ///< Old terrain types come last, as a corner set named "Terrains".
    const cairn_tiled_tile* tiles; ///< In the order of the file.
    uint32_t set_count;
    uint32_t tile_count;
} cairn_tileset;

/// Reads a .tsx file, and reports its faults with their places. The caller owns the result, which is null
/// after a failure. Expat's own working memory comes from the C library.
CAIRN_MUST_USE cairn_status cairn_tileset_read(cairn_allocator allocator, const char* path,
                                               cairn_tileset** tileset, cairn_report* report);

/// The same, from `length` bytes that stand for the file at `path`.
CAIRN_MUST_USE cairn_status cairn_tileset_parse(cairn_allocator allocator, const char* path,
                                                const char* bytes, size_t length, cairn_tileset** tileset,
                                                cairn_report* report);

/// Null is ignored.
void cairn_tileset_destroy(cairn_tileset* tileset);

/// Null for a tile that has no <tile> element, and so has probability 1.
const cairn_tiled_tile* cairn_tileset_find_tile(const cairn_tileset* tileset, uint32_t id);

/// The set of that name, or the first if `name` is null. If there is none, that is reported, and it gives
/// null.
const cairn_wang_set* cairn_tileset_find_set(const cairn_tileset* tileset, const char* name,
                                             cairn_report* report);

/// Makes a set for the generator, with Tiled's weights and transformations, which the caller owns. An
/// oriented tile's `definition` is the index into `ids`, which gets each one's tile id. Failures are
/// reported.
CAIRN_MUST_USE cairn_status cairn_wang_set_build(const cairn_tileset* tileset, const cairn_wang_set* wang_set,
                                                 uint32_t ids[CAIRN_MAX_ORIENTED_TILES], cairn_tile_set** set,
                                                 cairn_report* report);

/// The bytes of a PNG file.
typedef struct cairn_tiled_picture {
    const void* bytes;
    size_t size;
} cairn_tiled_picture;

typedef struct cairn_tiled_cell {
    uint32_t id; ///< A tile id.
    cairn_orientation orientation;
} cairn_tiled_cell;

/// A grid of tiles, and the tileset that draws it.
typedef struct cairn_tiled_map {
    /// Gives each cell in turn, row by row from (0, 0).
    cairn_tiled_cell (*cell_at)(const void* context, int32_t x, int32_t y);
    const void* context;
    uint32_t width; ///< In tiles.
    uint32_t height;
    int32_t tile_width; ///< In pixels.
    int32_t tile_height;
    const char* tileset_path; ///< A .tsx file, from the current folder; or null to embed `pictures`.
    const cairn_tiled_picture* pictures; ///< One for each tile id, from 0.
    uint32_t picture_count;
} cairn_tiled_map;

/// Writes a .tmx file, which names the tileset by its path from that file. Failures are reported.
CAIRN_MUST_USE cairn_status cairn_tiled_map_write(cairn_allocator allocator, const cairn_tiled_map* map,
                                                  const char* path, cairn_report* report);

#endif
