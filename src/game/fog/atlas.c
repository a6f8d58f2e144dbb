// The cells of a floor that have been seen. Nearly all explored ground lies in blocks that were seen whole,
// which take a bit each. Only the blocks along its edge take a word, so nothing is lost and little is kept.
#include "game/fog/state.h"

#include <string.h>

enum {
    SIDE = CAIRN_FOG_CHUNK_SIDE,
    BLOCK_SIDE = 8,
};

static uint64_t key_of(int64_t x, int64_t y)
{
    return (uint64_t)(uint32_t)y << 32U | (uint32_t)x;
}

static vision_area cells_of(const cairn_atlas_entry* entry)
{
    const int64_t x = (int32_t)(uint32_t)entry->key;
    const int64_t y = (int32_t)(uint32_t)((uint64_t)entry->key >> 32U);
    return (vision_area){x * SIDE, y * SIDE, (x + 1) * SIDE, (y + 1) * SIDE};
}

// Turns rows into blocks, or blocks back into rows: each eight words are a square of bytes, which is
// transposed.
static void exchange_rows_and_blocks(uint64_t* words)
{
    static const uint64_t masks[] = {0x00ff00ff00ff00ffULL, 0x0000ffff0000ffffULL, 0x00000000ffffffffULL};
    for (uint32_t round = 0; round < CAIRN_COUNT_OF(masks); round++) {
        const uint32_t span = 1U << round;
        for (uint32_t first = 0; first < SIDE; first += 2 * span) {
            for (uint32_t i = first; i < first + span; i++) {
                const uint64_t change = ((words[i] >> (span * BLOCK_SIDE)) ^ words[i + span]) & masks[round];
                words[i] ^= change << (span * BLOCK_SIDE);
                words[i + span] ^= change;
            }
        }
    }
}

// A save may have fewer blocks than it says.
static void unpack(const cairn_packed_chunk* chunk, uint64_t* rows)
{
    for (uint32_t i = 0, next = 0; i < SIDE; i++) {
        const bool is_partial = ((uint64_t)chunk->partial >> i & 1U) != 0 && next < chunk->blocks.count;
        rows[i] = is_partial ? (uint64_t)chunk->blocks.items[next++] : 0 - ((uint64_t)chunk->whole >> i & 1U);
    }
    exchange_rows_and_blocks(rows);
}

// It spoils the rows. The list is given no room to spare, since most chunks never change again.
static bool pack(cairn_allocator heap, uint64_t* rows, cairn_packed_chunk* chunk)
{
    exchange_rows_and_blocks(rows);
    uint64_t whole = 0;
    uint64_t partial = 0;
    uint32_t count = 0;
    for (uint32_t i = 0; i < SIDE; i++) {
        if (rows[i] == UINT64_MAX) {
            whole |= 1ULL << i;
        } else if (rows[i] != 0) {
            partial |= 1ULL << i;
            rows[count++] = rows[i];
        }
    }
    if (count != chunk->blocks.count) {
        int64_t* room = count > 0 ? cairn_allocate(heap, count * sizeof *room) : NULL;
        if (count > 0 && room == NULL) {
            return false;
        }
        CAIRN_ARRAY_FREE(heap, &chunk->blocks);
        chunk->blocks = (cairn_fog_words){room, count, count};
    }
    for (uint32_t i = 0; i < count; i++) {
        chunk->blocks.items[i] = (int64_t)rows[i];
    }
    chunk->whole = (int64_t)whole;
    chunk->partial = (int64_t)partial;
    return true;
}

bool cairn_atlas_read(const cairn_atlas* atlas, int64_t x, int64_t y, uint64_t rows[CAIRN_FOG_CHUNK_SIDE])
{
    const cairn_atlas_entry* entry = cairn_map_find(atlas, sizeof *entry, key_of(x, y));
    if (entry != NULL) {
        unpack(&entry->value, rows);
    }
    return entry != NULL;
}

static bool add_to_chunk(cairn_allocator heap, cairn_atlas* atlas, const cairn_vision_bits* cells, int64_t x,
                         int64_t y)
{
    uint64_t rows[SIDE] = {0};
    cairn_atlas_read(atlas, x, y, rows);
    const uint64_t* column = cells->words + (x - cells->box.x / SIDE);
    const int64_t end = least_of((y + 1) * SIDE, area_of(cells->box).south);
    uint64_t news = 0;
    for (int64_t row = most_of(y * SIDE, cells->box.y); row < end; row++) {
        const uint64_t word = column[(row - cells->box.y) * cells->words_per_row];
        news |= word & ~rows[row - y * SIDE];
        rows[row - y * SIDE] |= word;
    }
    if (news == 0) {
        return true;
    }
    cairn_atlas_entry* entry = cairn_map_insert(heap, atlas, sizeof *entry, key_of(x, y));
    return entry != NULL && pack(heap, rows, &entry->value);
}

bool cairn_atlas_add(cairn_allocator heap, cairn_atlas* atlas, const cairn_vision_bits* cells)
{
    const vision_area chunks = squares_of(area_of(cells->box), SIDE);
    bool is_added = true;
    for (int64_t y = chunks.north; y < chunks.south && is_added; y++) {
        for (int64_t x = chunks.west; x < chunks.east && is_added; x++) {
            is_added = add_to_chunk(heap, atlas, cells, x, y);
        }
    }
    return is_added;
}

bool cairn_atlas_has(const cairn_atlas* atlas, cairn_vision_cell cell)
{
    uint64_t rows[SIDE];
    return cairn_atlas_read(atlas, divide_down(cell.x, SIDE), divide_down(cell.y, SIDE), rows) &&
           (rows[(uint32_t)cell.y % SIDE] >> ((uint32_t)cell.x % SIDE) & 1U) != 0;
}

bool cairn_atlas_meets(const cairn_atlas* atlas, vision_area cells)
{
    uint64_t found = 0;
    for (uint32_t i = 0; i < atlas->count && found == 0; i++) {
        const vision_area chunk = cells_of(&atlas->items[i]);
        const vision_area part = overlap_of(chunk, cells);
        if (part.west == part.east) {
            continue;
        }
        uint64_t rows[SIDE];
        unpack(&atlas->items[i].value, rows);
        for (int64_t y = part.north; y < part.south; y++) {
            found |= rows[y - chunk.north] & bits_between(part.west - chunk.west, part.east - chunk.west);
        }
    }
    return found != 0;
}

vision_area cairn_atlas_next_strip(const cairn_atlas* atlas, uint32_t* index)
{
    vision_area strip = cells_of(&atlas->items[*index]);
    for (++*index; *index < atlas->count; ++*index) {
        const vision_area next = cells_of(&atlas->items[*index]);
        if (next.north != strip.north || next.west != strip.east) {
            break;
        }
        strip.east = next.east;
    }
    return strip;
}

vision_area cairn_atlas_bounds(const cairn_atlas* atlas)
{
    vision_area all = atlas->count > 0 ? cells_of(&atlas->items[0]) : (vision_area){0};
    for (uint32_t i = 1; i < atlas->count; i++) {
        const vision_area chunk = cells_of(&atlas->items[i]);
        all = (vision_area){least_of(all.west, chunk.west), least_of(all.north, chunk.north),
                            most_of(all.east, chunk.east), most_of(all.south, chunk.south)};
    }
    return all;
}
