// Draws a Wang set's world from its tileset's images, pixel for pixel as Tiled does.
#include "base/file.h"
#include "cli/gen/draw/image.h"
#include "cli/gen/map.h"
#include "cli/gen/tiles/diagram.h"

#define MAX_CELLS_IN_A_SPRITE 16 // Along a side.

// A part of an image.
typedef struct sprite {
    cairn_raster image;
    cairn_tile_area part;
} sprite;

typedef struct artwork {
    CAIRN_ARRAY(cairn_raster) images;
    cairn_table image_indices; // From the name of a path.
    size_t bytes;
    CAIRN_ARRAY(sprite) sprites; // One for each oriented tile.
} artwork;

typedef struct cell_size {
    int32_t width; // Pixels.
    int32_t height;
} cell_size;

static bool load_image(artwork* art, const cairn_tiled_image* image, cairn_raster* canvas,
                       cairn_report* report)
{
    const cairn_allocator allocator = {0};
    const uint64_t key = cairn_name_of(image->path).hash;
    const uint64_t known = cairn_table_get(&art->image_indices, key);
    if (known != CAIRN_ABSENT && art->images.items != NULL) {
        *canvas = art->images.items[known];
        return true;
    }
    if (!cli_gen_image_load(image, canvas, report)) {
        return false;
    }
    art->bytes += (size_t)canvas->width * (size_t)canvas->height * sizeof(cairn_color);
    if (art->bytes > CAIRN_IMAGE_FILE_LIMIT ||
        !cairn_table_set(allocator, &art->image_indices, key, art->images.count) ||
        !CAIRN_ARRAY_PUSH(allocator, &art->images, *canvas)) {
        cairn_raster_free(canvas);
        cairn_report_add(report, CAIRN_WARNING, image->place,
                         "drawing a diagram: the images take too much memory");
        return false;
    }
    return true;
}

// Like Tiled, this counts the columns in the image itself.
static cairn_tile_area part_of_sheet(const cairn_tileset* tileset, const cairn_raster* sheet, uint32_t id)
{
    const int32_t step_x = tileset->tile_width + tileset->spacing;
    const int32_t step_y = tileset->tile_height + tileset->spacing;
    const int32_t columns = (sheet->width - tileset->margin + tileset->spacing) / step_x;
    if (columns <= 0 || (int32_t)id / columns > sheet->height / step_y) {
        return (cairn_tile_area){0};
    }
    return (cairn_tile_area){tileset->margin + (int32_t)id % columns * step_x,
                             tileset->margin + (int32_t)id / columns * step_y, tileset->tile_width,
                             tileset->tile_height};
}

static bool add_sprite(artwork* art, const cairn_tileset* tileset, uint32_t id, cairn_report* report)
{
    const cairn_tiled_tile* tile = cairn_tileset_find_tile(tileset, id);
    const bool has_own = tile != NULL && tile->image.path != NULL;
    const cairn_tiled_image* image = has_own ? &tile->image : &tileset->image;
    sprite made = {0};
    if (image->path == NULL) {
        cairn_report_add(report, CAIRN_WARNING, tileset->place,
                         "drawing a diagram: tile %u has no image file", id);
        return false;
    }
    if (!load_image(art, image, &made.image, report)) {
        return false;
    }
    const cairn_tile_area whole = {0, 0, made.image.width, made.image.height};
    if (has_own) {
        made.part = tile->part.width > 0 && tile->part.height > 0 ? tile->part : whole;
    } else {
        made.part = part_of_sheet(tileset, &made.image, id);
    }
    if (made.part.width == 0 || made.part.x + made.part.width > whole.width ||
        made.part.y + made.part.height > whole.height) {
        cairn_report_add(report, CAIRN_WARNING, image->place,
                         "drawing a diagram: tile %u lies outside the %dx%d pixels of '%s'", id, whole.width,
                         whole.height, image->path);
        return false;
    }
    const int32_t longest = made.part.width > made.part.height ? made.part.width : made.part.height;
    if (longest > GEN_LONGEST_PICTURE_SIDE || longest > MAX_CELLS_IN_A_SPRITE * tileset->tile_width ||
        longest > MAX_CELLS_IN_A_SPRITE * tileset->tile_height) {
        cairn_report_add(report, CAIRN_WARNING, image->place,
                         "drawing a diagram: tile %u is far larger than a cell of %dx%d pixels", id,
                         tileset->tile_width, tileset->tile_height);
        return false;
    }
    return CAIRN_ARRAY_PUSH((cairn_allocator){0}, &art->sprites, made);
}

static void free_artwork(artwork* art)
{
    const cairn_allocator allocator = {0};
    for (uint32_t i = 0; i < art->images.count; i++) {
        cairn_raster_free(&art->images.items[i]);
    }
    CAIRN_ARRAY_FREE(allocator, &art->images);
    CAIRN_ARRAY_FREE(allocator, &art->sprites);
    cairn_table_free(allocator, &art->image_indices);
}

// The pixel that shows at (x, y) of a sprite as it lies, where it is `size` across.
static cairn_color sample(const sprite* art, cairn_orientation orientation, cell_size size, int32_t x,
                          int32_t y)
{
    for (uint32_t i = 0; i < orientation.turns; i++) {
        const int32_t unturned_y = size.width - 1 - x;
        x = y;
        y = unturned_y;
        size = (cell_size){size.height, size.width};
    }
    x = orientation.flipped ? size.width - 1 - x : x;
    return *cairn_raster_at(&art->image, art->part.x + x, art->part.y + y);
}

// Tiled stands a tile on the south-west corner of its cell, whatever the tile's size.
static void draw_cell(const cli_gen_world* world, const artwork* art, const cairn_raster* canvas,
                      int32_t column, int32_t row)
{
    const cairn_tileset* tileset = world->source->tileset;
    const uint32_t tile = cli_gen_world_tile(world, column, row);
    const cairn_orientation orientation = cairn_tile_set_at(world->set, tile)->orientation;
    const sprite* picture = &art->sprites.items[tile];
    const cairn_tile_area part = picture->part;
    const cell_size size = orientation.turns % 2 == 0 ? (cell_size){part.width, part.height}
                                                      : (cell_size){part.height, part.width};
    const cell_size cell = {canvas->width / world->area.width, canvas->height / world->area.height};
    const int32_t width = size.width * cell.width / tileset->tile_width;
    const int32_t height = size.height * cell.height / tileset->tile_height;
    const int32_t left = column * cell.width + tileset->offset_x * cell.width / tileset->tile_width;
    const int32_t top =
        (row + 1) * cell.height - height + tileset->offset_y * cell.height / tileset->tile_height;
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            const cairn_color color =
                sample(picture, orientation, size, (x * size.width + size.width / 2) / width,
                       (y * size.height + size.height / 2) / height);
            cairn_raster_blend(canvas, left + x, top + y, color);
        }
    }
}

static bool picture_fits(const cli_gen_world* world, cell_size cell)
{
    return cli_gen_picture_fits((int64_t)world->area.width * cell.width,
                                (int64_t)world->area.height * cell.height);
}

// Halves a cell until the picture fits, as it does at one pixel.
static cell_size shrink_to_fit(const cli_gen_world* world, cell_size cell)
{
    while (!picture_fits(world, cell)) {
        cell = (cell_size){(cell.width + 1) / 2, (cell.height + 1) / 2};
    }
    return cell;
}

static cairn_status draw_artwork(const cli_gen_world* world, const artwork* art, cairn_raster* canvas,
                                 cairn_report* report)
{
    const cell_size full = {world->source->tileset->tile_width, world->source->tileset->tile_height};
    const cell_size cell = shrink_to_fit(world, full);
    if (!picture_fits(world, full)) {
        cairn_report_add(report, CAIRN_NOTE, (cairn_place){0},
                         "the picture is scaled down to %dx%d pixels a tile", cell.width, cell.height);
    }
    *canvas = cairn_raster_create(world->area.width * cell.width, world->area.height * cell.height);
    for (int32_t y = 0; y < world->area.height && canvas->pixels != NULL; y++) {
        for (int32_t x = 0; x < world->area.width; x++) {
            draw_cell(world, art, canvas, x, y);
        }
    }
    return canvas->pixels != NULL ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

cairn_status cli_gen_write_artwork(const cli_gen_world* world, cairn_report* report)
{
    const cli_gen_source* source = world->source;
    cairn_status status = cli_gen_picture_check(world->area, source->request->png, report);
    if (status != CAIRN_OK) {
        return status;
    }
    artwork art = {0};
    bool has_art = true;
    for (uint32_t i = 0; has_art && i < cairn_tile_set_count(world->set); i++) {
        has_art = add_sprite(&art, source->tileset, source->ids[cairn_tile_set_at(world->set, i)->definition],
                             report);
    }
    cairn_raster canvas = {0};
    if (has_art && art.sprites.items != NULL) {
        status = draw_artwork(world, &art, &canvas, report);
        status = status == CAIRN_OK ? cli_gen_image_write(&canvas, source->request->png, report) : status;
    } else {
        status = cli_gen_write_diagram(world, report);
    }
    cairn_raster_free(&canvas);
    free_artwork(&art);
    return status;
}
