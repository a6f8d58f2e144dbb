// Wang sets as Tiled has written them: with unified colors and comma lists since 1.5; before that with
// separate edge and corner colors and hexadecimal ids; and before that as terrain types.
#include "content/tiled/flips.h"
#include "content/tiled/reader.h"

#include <stdlib.h>
#include <string.h>

#define WANG_ID_LENGTH 8U // Clockwise from the top edge: edge, corner, edge...
#define HEXADECIMAL 16
#define NIBBLE_BITS 4U
#define NIBBLE_MASK 0xFU

static const cairn_color default_colors[] = {
    {214, 96, 77, 255}, {90, 174, 97, 255},   {67, 147, 195, 255},
    {230, 171, 2, 255}, {153, 112, 171, 255}, {53, 151, 143, 255},
};

void cairn_tsx_free_open_set(cairn_allocator allocator, open_set* set)
{
    CAIRN_ARRAY_FREE(allocator, &set->colors);
    CAIRN_ARRAY_FREE(allocator, &set->tiles);
    cairn_table_free(allocator, &set->tile_indices);
    *set = (open_set){0};
}

static const void* keep(tileset_reader* reader, const void* items, size_t size)
{
    const char* copy = size > 0 ? cairn_arena_copy_text(&reader->tileset->arena, items, size) : NULL;
    cairn_tsx_allocated(reader, size == 0 || copy != NULL);
    return copy;
}

static void close_set(tileset_reader* reader, open_set* open)
{
    cairn_wang_set set = open->set;
    set.color_count = open->colors.count;
    set.colors = keep(reader, open->colors.items, set.color_count * sizeof *set.colors);
    set.tile_count = open->tiles.count;
    set.tiles = keep(reader, open->tiles.items, set.tile_count * sizeof *set.tiles);
    cairn_tsx_allocated(reader, CAIRN_ARRAY_PUSH(reader->allocator, &reader->tileset->sets, set));
    cairn_tsx_free_open_set(reader->allocator, open);
}

static bool add_color(tileset_reader* reader, open_set* set)
{
    if (set->colors.count == MAX_WANG_COLORS) {
        cairn_tsx_fault(reader, "a set has at most %u colors", MAX_WANG_COLORS);
        cairn_tsx_stop(reader, CAIRN_OK);
        return false;
    }
    cairn_wang_color color = {.color = default_colors[set->colors.count % CAIRN_COUNT_OF(default_colors)]};
    color.name = cairn_tsx_kept_text(reader, "name");
    color.probability = cairn_tsx_amount(reader, "probability", 1);
    cairn_tsx_color(reader, "color", &color.color);
    return cairn_tsx_allocated(reader, CAIRN_ARRAY_PUSH(reader->allocator, &set->colors, color));
}

// Tiled takes a tile that has no color at all to be no part of the set.
static void add_tile(tileset_reader* reader, open_set* set, cairn_wang_tile tile)
{
    const cairn_tile_marks none = {0};
    const uint64_t key = tile.id | flips_of(tile.orientation);
    const uint64_t known = cairn_table_get(&set->tile_indices, key);
    if (known != CAIRN_ABSENT) {
        if (reader->fault_count == 0 &&
            memcmp(&set->tiles.items[known].marks, &tile.marks, sizeof none) != 0) {
            cairn_tsx_fault(reader, "tile %u is already in this set, with other colors", tile.id);
        }
    } else if (memcmp(&tile.marks, &none, sizeof none) != 0) {
        cairn_tsx_allocated(reader,
                            cairn_table_set(reader->allocator, &set->tile_indices, key, set->tiles.count) &&
                                CAIRN_ARRAY_PUSH(reader->allocator, &set->tiles, tile));
    }
}

void cairn_tsx_start_wang_set(tileset_reader* reader)
{
    cairn_wang_set* set = &reader->wang.set;
    *set = (cairn_wang_set){.name = cairn_tsx_kept_text(reader, "name"), .place = reader->place};
    const char* type = cairn_tsx_text(reader, "type");
    if (type == NULL || strcmp(type, "mixed") == 0) {
        set->type = CAIRN_WANG_MIXED;
    } else if (strcmp(type, "edge") == 0) {
        set->type = CAIRN_WANG_EDGE;
    } else if (strcmp(type, "corner") == 0) {
        set->type = CAIRN_WANG_CORNER;
    } else {
        cairn_tsx_fault(reader, "'type' must be edge, corner or mixed, not '%.80s'", type);
    }
}

void cairn_tsx_end_wang_set(tileset_reader* reader)
{
    open_set* open = &reader->wang;
    if ((open->old_counts[0] == 0) != (open->old_counts[1] == 0)) {
        open->set.type = open->old_counts[0] > 0 ? CAIRN_WANG_EDGE : CAIRN_WANG_CORNER;
    }
    for (uint32_t i = 0; i < open->tiles.count && open->set.type != CAIRN_WANG_MIXED; i++) {
        cairn_tile_marks* marks = &open->tiles.items[i].marks;
        memset(open->set.type == CAIRN_WANG_EDGE ? marks->corners : marks->edges, 0, sizeof marks->edges);
    }
    close_set(reader, open);
}

void cairn_tsx_read_wang_color(tileset_reader* reader)
{
    open_set* set = &reader->wang;
    if (add_color(reader, set) && strcmp(reader->element, "wangcolor") != 0) {
        const uint32_t kind = strcmp(reader->element, "wangcornercolor") == 0 ? 1 : 0;
        set->old_marks[kind][set->old_counts[kind]++] = (uint8_t)set->colors.count;
    }
}

static bool parse_wang_id(const char* text, int32_t numbers[WANG_ID_LENGTH])
{
    if (strchr(text, ',') != NULL) {
        bool is_whole = cairn_tsx_split_numbers(text, numbers, WANG_ID_LENGTH);
        for (uint32_t i = 0; is_whole && i < WANG_ID_LENGTH; i++) {
            is_whole = numbers[i] >= 0;
        }
        return is_whole;
    }
    text += strspn(text, " ");
    text += text[0] == '0' && (text[1] == 'x' || text[1] == 'X') ? 2 : 0;
    const size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (digits == 0 || digits > WANG_ID_LENGTH || text[digits + strspn(text + digits, " ")] != '\0') {
        return false;
    }
    const unsigned long nibbles = strtoul(text, NULL, HEXADECIMAL);
    for (uint32_t i = 0; i < WANG_ID_LENGTH; i++) {
        numbers[i] = (int32_t)((nibbles >> (i * NIBBLE_BITS)) & NIBBLE_MASK);
    }
    return true;
}

static bool read_marks(tileset_reader* reader, cairn_tile_marks* marks)
{
    const char* text = cairn_tsx_text(reader, "wangid");
    int32_t numbers[WANG_ID_LENGTH] = {0};
    if (text == NULL) {
        cairn_tsx_fault(reader, "<wangtile> needs 'wangid'");
        return false;
    }
    if (!parse_wang_id(text, numbers)) {
        cairn_tsx_fault(reader,
                        "'wangid' must be 8 color numbers with commas between them, or hexadecimal as in "
                        "0x10101010, not '%.80s'",
                        text);
        return false;
    }
    const open_set* set = &reader->wang;
    for (uint32_t i = 0; i < WANG_ID_LENGTH; i++) {
        const uint32_t number = (uint32_t)numbers[i];
        const uint32_t old_count = set->old_counts[i % 2];
        const uint32_t count = old_count > 0 ? old_count : set->colors.count;
        if (number > count) {
            cairn_tsx_fault(reader, "'wangid' uses color %u, but the set has %u before this line", number,
                            count);
            return false;
        }
        const uint32_t mark = old_count > 0 && number > 0 ? set->old_marks[i % 2][number - 1] : number;
        (i % 2 == 0 ? marks->edges : marks->corners)[i / 2] = (uint16_t)mark;
    }
    return true;
}

void cairn_tsx_read_wang_tile(tileset_reader* reader)
{
    cairn_wang_tile tile = {.id = cairn_tsx_tile_id(reader, "tileid")};
    uint32_t flips = cairn_tsx_flag(reader, "hflip") ? FLIP_HORIZONTAL : 0U;
    flips |= cairn_tsx_flag(reader, "vflip") ? FLIP_VERTICAL : 0U;
    flips |= cairn_tsx_flag(reader, "dflip") ? FLIP_DIAGONAL : 0U;
    tile.orientation = orientation_of(flips);
    if (read_marks(reader, &tile.marks)) {
        add_tile(reader, &reader->wang, tile);
    }
}

void cairn_tsx_start_terrains(tileset_reader* reader)
{
    reader->terrains.set =
        (cairn_wang_set){.name = "Terrains", .type = CAIRN_WANG_CORNER, .place = reader->place};
}

void cairn_tsx_read_terrain(tileset_reader* reader)
{
    add_color(reader, &reader->terrains);
}

void cairn_tsx_read_tile_terrain(tileset_reader* reader, uint32_t id)
{
    // The file lists north-west, north-east, south-west, south-east.
    static const uint32_t corners[CAIRN_SIDE_COUNT] = {3, 0, 2, 1};
    const char* text = cairn_tsx_text(reader, "terrain");
    const uint32_t count = reader->terrains.colors.count;
    if (text == NULL || text[0] == '\0' || count == 0) {
        return;
    }
    cairn_wang_tile tile = {.id = id};
    int32_t numbers[CAIRN_SIDE_COUNT] = {0};
    bool is_valid = cairn_tsx_split_numbers(text, numbers, CAIRN_SIDE_COUNT);
    for (uint32_t i = 0; is_valid && i < CAIRN_SIDE_COUNT; i++) {
        is_valid = numbers[i] < (int32_t)count;
        tile.marks.corners[corners[i]] = (uint16_t)(numbers[i] + 1);
    }
    if (is_valid) {
        add_tile(reader, &reader->terrains, tile);
    } else {
        cairn_tsx_fault(reader, "'terrain' must be 4 numbers below %u with commas between them, not '%.80s'",
                        count, text);
    }
}

void cairn_tsx_end_terrains(tileset_reader* reader)
{
    if (reader->terrains.colors.count > 0) {
        close_set(reader, &reader->terrains);
    }
}
