// Writes a generated world as a picture, drawn as Tiled draws it where there is artwork, or as a Tiled map.
#include "base/arena.h"
#include "base/array.h"
#include "base/file.h"
#include "base/table.h"
#include "cli/gen.h"

#define MAX_PICTURE_PIXELS ((int64_t)CAIRN_MAX_TILE_CELLS)
#define MAX_PICTURE_SIDE 32767
#define MAX_CELLS_IN_A_SPRITE 16 // Along a side.
#define LEVEL_CELL 64            // Pixels to a side of a tile, in a diagram.
#define WANG_CELL 18
#define MAP_CELL 32

// A part of an image.
typedef struct sprite {
    gen_canvas image;
    cairn_tile_area part;
} sprite;

typedef struct artwork {
    CAIRN_ARRAY(gen_canvas) images;
    cairn_table image_indices; // From the name of a path.
    size_t bytes;
    CAIRN_ARRAY(sprite) sprites; // One for each oriented tile.
} artwork;

typedef struct cell_size {
    int32_t width; // Pixels.
    int32_t height;
} cell_size;

static bool load_image(artwork* art, const cairn_tiled_image* image, gen_canvas* canvas, cairn_report* report)
{
    const cairn_allocator allocator = {0};
    const uint64_t key = cairn_name_of(image->path).hash;
    const uint64_t known = cairn_table_get(&art->image_indices, key);
    if (known != CAIRN_ABSENT && art->images.items != NULL) {
        *canvas = art->images.items[known];
        return true;
    }
    if (!gen_canvas_load(image, canvas, report)) {
        return false;
    }
    art->bytes += (size_t)canvas->width * (size_t)canvas->height * sizeof(cairn_color);
    if (art->bytes > CAIRN_IMAGE_FILE_LIMIT ||
        !cairn_table_set(allocator, &art->image_indices, key, art->images.count) ||
        !CAIRN_ARRAY_PUSH(allocator, &art->images, *canvas)) {
        gen_canvas_free(canvas);
        cairn_report_add(report, CAIRN_WARNING, image->place,
                         "drawing a diagram: the images take too much memory");
        return false;
    }
    return true;
}

// Like Tiled, this counts the columns in the image itself.
static cairn_tile_area part_of_sheet(const cairn_tileset* tileset, const gen_canvas* sheet, uint32_t id)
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
    if (longest > MAX_PICTURE_SIDE || longest > MAX_CELLS_IN_A_SPRITE * tileset->tile_width ||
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
        gen_canvas_free(&art->images.items[i]);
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
    return art->image.pixels[(ptrdiff_t)(art->part.y + y) * art->image.width + art->part.x + x];
}

// Tiled stands a tile on the south-west corner of its cell, whatever the tile's size.
static void draw_cell(const gen_world* world, const artwork* art, const gen_canvas* canvas, int32_t column,
                      int32_t row)
{
    const cairn_tileset* tileset = world->tileset;
    const uint32_t tile = cairn_tiler_get(world->tiler, column, row);
    const cairn_orientation orientation = cairn_tile_set_get(world->set, tile)->orientation;
    const sprite* picture = &art->sprites.items[tile];
    const cairn_tile_area part = picture->part;
    const cell_size size = orientation.turns % 2 == 0 ? (cell_size){part.width, part.height}
                                                      : (cell_size){part.height, part.width};
    const cell_size cell = {canvas->width / world->width, canvas->height / world->height};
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
            gen_canvas_blend(canvas, left + x, top + y, color);
        }
    }
}

static bool picture_fits(const gen_world* world, cell_size cell)
{
    const int64_t width = (int64_t)world->width * cell.width;
    const int64_t height = (int64_t)world->height * cell.height;
    return width <= MAX_PICTURE_SIDE && height <= MAX_PICTURE_SIDE && width * height <= MAX_PICTURE_PIXELS;
}

// Halves a cell until the picture fits, as it does at one pixel.
static cell_size shrink_to_fit(const gen_world* world, cell_size cell)
{
    while (!picture_fits(world, cell)) {
        cell = (cell_size){(cell.width + 1) / 2, (cell.height + 1) / 2};
    }
    return cell;
}

static cairn_status draw_artwork(const gen_world* world, const artwork* art, gen_canvas* canvas,
                                 cairn_report* report)
{
    const cell_size full = {world->tileset->tile_width, world->tileset->tile_height};
    const cell_size cell = shrink_to_fit(world, full);
    if (!picture_fits(world, full)) {
        cairn_report_add(report, CAIRN_NOTE, (cairn_place){0},
                         "the picture is scaled down to %dx%d pixels a tile", cell.width, cell.height);
    }
    *canvas = gen_canvas_create(world->width * cell.width, world->height * cell.height);
    for (int32_t y = 0; y < world->height && canvas->pixels != NULL; y++) {
        for (int32_t x = 0; x < world->width; x++) {
            draw_cell(world, art, canvas, x, y);
        }
    }
    return canvas->pixels != NULL ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

static cairn_status draw(const gen_world* world, gen_canvas* canvas, cairn_report* report)
{
    artwork art = {0};
    bool has_art = world->tileset != NULL;
    for (uint32_t i = 0; has_art && i < cairn_tile_set_count(world->set); i++) {
        has_art = add_sprite(&art, world->tileset, world->ids[cairn_tile_set_get(world->set, i)->definition],
                             report);
    }
    cairn_status status = CAIRN_OUT_OF_MEMORY;
    if (has_art && art.sprites.items != NULL) {
        status = draw_artwork(world, &art, canvas, report);
    } else {
        const int32_t side = world->level != NULL ? LEVEL_CELL : WANG_CELL;
        const int32_t cell = shrink_to_fit(world, (cell_size){side, side}).width;
        *canvas = gen_canvas_create(world->width * cell, world->height * cell);
        status = canvas->pixels != NULL ? gen_draw_diagram(world, canvas, cell) : status;
    }
    free_artwork(&art);
    return status;
}

cairn_status gen_write_png(const gen_world* world, const char* path, cairn_report* report)
{
    if (!picture_fits(world, (cell_size){1, 1})) {
        return cairn_report_error(report, (cairn_place){.file = path},
                                  "a %dx%d world is too long to draw: a picture's side is at most %d pixels",
                                  world->width, world->height, MAX_PICTURE_SIDE);
    }
    gen_canvas canvas = {0};
    cairn_text png = {0};
    cairn_status status = draw(world, &canvas, report);
    if (status == CAIRN_OK) {
        status = gen_canvas_encode(&canvas, &png);
    }
    if (status == CAIRN_OK) {
        status = cairn_file_write(path, png.bytes, png.length, report);
    }
    cairn_text_free(&png);
    gen_canvas_free(&canvas);
    return status;
}

// A level has no tileset, so its map holds a diagram of each tile.
static cairn_status write_level_map(const gen_world* world, cairn_tiled_map* map, const char* path,
                                    cairn_report* report)
{
    const cairn_allocator allocator = {0};
    cairn_arena arena = {0};
    gen_canvas canvas = gen_canvas_create(MAP_CELL, MAP_CELL);
    cairn_tiled_picture* pictures = cairn_arena_allocate(&arena, world->level->tile_count * sizeof *pictures);
    cairn_status status = canvas.pixels != NULL && pictures != NULL ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
    for (uint32_t i = 0; i < cairn_tile_set_count(world->set) && status == CAIRN_OK; i++) {
        const cairn_oriented_tile* tile = cairn_tile_set_get(world->set, i);
        if (cairn_orientation_bit(tile->orientation) == CAIRN_UNTURNED) {
            cairn_text png = {.allocator = cairn_arena_allocator(&arena)};
            gen_draw_tile(world, tile, &canvas);
            status = gen_canvas_encode(&canvas, &png);
            pictures[tile->definition] = (cairn_tiled_picture){png.bytes, png.length};
        }
    }
    map->pictures = pictures;
    map->picture_count = world->level->tile_count;
    if (status == CAIRN_OK) {
        status = cairn_tiled_map_write(allocator, map, path, report);
    }
    gen_canvas_free(&canvas);
    cairn_arena_free(&arena);
    return status;
}

cairn_status gen_write_tmx(const gen_world* world, const char* path, cairn_report* report)
{
    cairn_tiled_map map = {.set = world->set,
                           .tiler = world->tiler,
                           .ids = world->ids,
                           .width = (uint32_t)world->width,
                           .height = (uint32_t)world->height,
                           .tile_width = MAP_CELL,
                           .tile_height = MAP_CELL};
    if (world->level != NULL) {
        return write_level_map(world, &map, path, report);
    }
    map.tileset_path = world->tileset->path;
    map.tile_width = world->tileset->tile_width;
    map.tile_height = world->tileset->tile_height;
    return cairn_tiled_map_write((cairn_allocator){0}, &map, path, report);
}
