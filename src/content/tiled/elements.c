// The elements of a tileset, but for its Wang sets. Any that no rule names is skipped, as Tiled does.
#include "content/tiled/flips.h"
#include "content/tiled/reader.h"

#include <string.h>

#define MAX_PIXELS 32768

static void read_tileset(tileset_reader* reader)
{
    cairn_tileset* tileset = &reader->tileset->visible;
    tileset->place = reader->place;
    tileset->tile_width = cairn_tsx_integer(reader, "tilewidth", 1, MAX_PIXELS, REQUIRED);
    tileset->tile_height = cairn_tsx_integer(reader, "tileheight", 1, MAX_PIXELS, REQUIRED);
    tileset->margin = cairn_tsx_integer(reader, "margin", 0, MAX_PIXELS, 0);
    tileset->spacing = cairn_tsx_integer(reader, "spacing", 0, MAX_PIXELS, 0);
    reader->tile_count = cairn_tsx_integer(reader, "tilecount", 0, MAX_TILE_ID, 0);
}

static void read_offset(tileset_reader* reader)
{
    reader->tileset->visible.offset_x = cairn_tsx_integer(reader, "x", -MAX_PIXELS, MAX_PIXELS, 0);
    reader->tileset->visible.offset_y = cairn_tsx_integer(reader, "y", -MAX_PIXELS, MAX_PIXELS, 0);
}

// Tiled allows all that the named transformations make together.
static void read_transformations(tileset_reader* reader)
{
    const uint32_t allowed = (cairn_tsx_flag(reader, "hflip") ? FLIP_HORIZONTAL : 0U) |
                             (cairn_tsx_flag(reader, "vflip") ? FLIP_VERTICAL : 0U);
    const bool rotates = cairn_tsx_flag(reader, "rotate");
    cairn_tileset* tileset = &reader->tileset->visible;
    tileset->prefers_untransformed = cairn_tsx_flag(reader, "preferuntransformed");
    tileset->orientations = 0;
    for (uint32_t i = 0; i < ORIENTATION_COUNT; i++) {
        const cairn_orientation orientation = orientation_at(i);
        if (rotates ? allowed != 0 || !orientation.flipped : (flips_of(orientation) & ~allowed) == 0) {
            tileset->orientations |= cairn_orientation_bit(orientation);
        }
    }
}

static const char* path_beside_tileset(tileset_reader* reader, const char* source)
{
    const char* tileset_path = reader->tileset->visible.path;
    const char* slash = strrchr(tileset_path, '/');
    const size_t folder_length = slash != NULL && source[0] != '/' ? (size_t)(slash - tileset_path) + 1 : 0;
    const size_t source_size = strlen(source) + 1;
    char* path = cairn_arena_allocate(&reader->tileset->arena, folder_length + source_size);
    if (cairn_tsx_allocated(reader, path != NULL) && path != NULL) {
        memcpy(path, tileset_path, folder_length);
        memcpy(path + folder_length, source, source_size);
    }
    return path;
}

static cairn_tiled_image read_image(tileset_reader* reader)
{
    const char* source = cairn_tsx_text(reader, "source");
    cairn_tiled_image image = {.place = reader->place};
    image.path = source != NULL && source[0] != '\0' ? path_beside_tileset(reader, source) : NULL;
    image.has_transparent_color = cairn_tsx_color(reader, "trans", &image.transparent_color);
    return image;
}

static void read_sheet(tileset_reader* reader)
{
    reader->tileset->visible.image = read_image(reader);
}

uint32_t cairn_tsx_tile_id(tileset_reader* reader, const char* name)
{
    const uint32_t faults_before = reader->fault_count;
    const int32_t id = cairn_tsx_integer(reader, name, 0, MAX_TILE_ID, REQUIRED);
    const stored_tileset* tileset = reader->tileset;
    // The ids in a collection of images may have gaps, and run past its count.
    const bool is_counted = id < reader->tile_count || reader->tile_count == 0;
    if (!is_counted && reader->fault_count == faults_before &&
        cairn_tileset_find_tile(&tileset->visible, (uint32_t)id) == NULL) {
        cairn_tsx_fault(reader, "there is no tile %d: the tileset has %d, numbered from 0", id,
                        reader->tile_count);
    }
    return (uint32_t)id;
}

static void read_tile(tileset_reader* reader)
{
    stored_tileset* tileset = reader->tileset;
    cairn_tiled_tile tile = {.id = (uint32_t)cairn_tsx_integer(reader, "id", 0, MAX_TILE_ID, REQUIRED)};
    tile.probability = cairn_tsx_amount(reader, "probability", 1);
    tile.part.x = cairn_tsx_integer(reader, "x", 0, MAX_PIXELS, 0);
    tile.part.y = cairn_tsx_integer(reader, "y", 0, MAX_PIXELS, 0);
    tile.part.width = cairn_tsx_integer(reader, "width", 0, MAX_PIXELS, 0);
    tile.part.height = cairn_tsx_integer(reader, "height", 0, MAX_PIXELS, 0);
    if (reader->fault_count == 0 && cairn_tileset_find_tile(&tileset->visible, tile.id) != NULL) {
        cairn_tsx_fault(reader, "tile %u is described twice", tile.id);
    }
    reader->tile = tileset->tiles.count;
    if (cairn_tsx_allocated(
            reader, CAIRN_ARRAY_PUSH(reader->allocator, &tileset->tiles, tile) &&
                        cairn_table_set(reader->allocator, &tileset->tile_indices, tile.id, reader->tile))) {
        cairn_tsx_read_tile_terrain(reader, tile.id);
    }
}

static void read_tile_image(tileset_reader* reader)
{
    reader->tileset->tiles.items[reader->tile].image = read_image(reader);
}

static void read_tile_property(tileset_reader* reader)
{
    const char* name = cairn_tsx_text(reader, "name");
    if (name != NULL && strcmp(name, "density") == 0) {
        const char* type = cairn_tsx_text(reader, "type");
        if (type != NULL && (strcmp(type, "int") == 0 || strcmp(type, "float") == 0)) {
            reader->tileset->tiles.items[reader->tile].density = (float)cairn_tsx_amount(reader, "value", 0);
        }
    }
}

const element_rule* cairn_tsx_find_rule(const char* parent, const char* name)
{
    static const element_rule rules[] = {
        {"", "tileset", read_tileset, cairn_tsx_end_terrains},
        {"tileset", "image", read_sheet, NULL},
        {"tileset", "tileoffset", read_offset, NULL},
        {"tileset", "transformations", read_transformations, NULL},
        {"tileset", "tile", read_tile, NULL},
        {"tile", "image", read_tile_image, NULL},
        {"tile", "properties", NULL, NULL},
        {"properties", "property", read_tile_property, NULL},
        {"tileset", "terraintypes", cairn_tsx_start_terrains, NULL},
        {"terraintypes", "terrain", cairn_tsx_read_terrain, NULL},
        {"tileset", "wangsets", NULL, NULL},
        {"wangsets", "wangset", cairn_tsx_start_wang_set, cairn_tsx_end_wang_set},
        {"wangset", "wangcolor", cairn_tsx_read_wang_color, NULL},
        {"wangset", "wangedgecolor", cairn_tsx_read_wang_color, NULL},
        {"wangset", "wangcornercolor", cairn_tsx_read_wang_color, NULL},
        {"wangset", "wangtile", cairn_tsx_read_wang_tile, NULL},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(rules); i++) {
        if (strcmp(rules[i].parent, parent) == 0 && strcmp(rules[i].name, name) == 0) {
            return &rules[i];
        }
    }
    return NULL;
}
