#include <cairn/vision/fog.h>

#include "base/array.h"
#include "vision/rows.h"

#include <string.h>

enum {
    SIDE = CAIRN_FOG_CHUNK_SIDE,
};

typedef struct layers {
    cairn_fog_chunk seen;
    uint64_t visible[SIDE];
} layers;

typedef struct entry {
    int32_t x;
    int32_t y;
    bool has_visible;
    layers* layers;
} entry;

struct cairn_fog {
    cairn_allocator allocator;
    CAIRN_ARRAY(entry) entries; // Sorted by y, then x.
};

cairn_fog* cairn_fog_create(const cairn_fog_def* def)
{
    const cairn_allocator allocator = def != NULL ? def->allocator : (cairn_allocator){0};
    cairn_fog* fog = cairn_allocate(allocator, sizeof *fog);
    if (fog != NULL) {
        fog->allocator = allocator;
    }
    return fog;
}

void cairn_fog_destroy(cairn_fog* fog)
{
    if (fog == NULL) {
        return;
    }
    for (uint32_t i = 0; i < fog->entries.count; i++) {
        cairn_free(fog->allocator, fog->entries.items[i].layers, sizeof(layers));
    }
    CAIRN_ARRAY_FREE(fog->allocator, &fog->entries);
    cairn_free(fog->allocator, fog, sizeof *fog);
}

// Where a chunk is, or would go.
static uint32_t place_of(const cairn_fog* fog, int64_t x, int64_t y)
{
    uint32_t low = 0;
    uint32_t high = fog->entries.count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        const entry* each = &fog->entries.items[middle];
        if (each->y < y || (each->y == y && each->x < x)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static entry* find(const cairn_fog* fog, int64_t x, int64_t y)
{
    const uint32_t place = place_of(fog, x, y);
    entry* found = place < fog->entries.count ? &fog->entries.items[place] : NULL;
    return found != NULL && found->x == x && found->y == y ? found : NULL;
}

// Null when out of memory.
static entry* find_or_add(cairn_fog* fog, int64_t x, int64_t y)
{
    entry* found = find(fog, x, y);
    if (found != NULL || !CAIRN_ARRAY_RESERVE(fog->allocator, &fog->entries, fog->entries.count + 1ULL)) {
        return found;
    }
    layers* added = cairn_allocate(fog->allocator, sizeof *added);
    if (added == NULL) {
        return NULL;
    }
    added->seen.x = (int32_t)x;
    added->seen.y = (int32_t)y;
    const uint32_t place = place_of(fog, x, y);
    found = &fog->entries.items[place];
    memmove(found + 1, found, (fog->entries.count - place) * sizeof *found);
    fog->entries.count++;
    *found = (entry){.x = added->seen.x, .y = added->seen.y, .layers = added};
    return found;
}

void cairn_fog_drop_chunk(cairn_fog* fog, int32_t x, int32_t y)
{
    entry* found = find(fog, x, y);
    if (found != NULL) {
        cairn_free(fog->allocator, found->layers, sizeof(layers));
        fog->entries.count--;
        memmove(found, found + 1, (size_t)(fog->entries.items + fog->entries.count - found) * sizeof *found);
    }
}

static bool is_empty(const uint64_t* rows)
{
    uint64_t any = 0;
    for (uint32_t y = 0; y < SIDE; y++) {
        any |= rows[y];
    }
    return any == 0;
}

void cairn_fog_dim(cairn_fog* fog)
{
    for (uint32_t i = 0; i < fog->entries.count; i++) {
        entry* each = &fog->entries.items[i];
        if (each->has_visible) {
            memset(each->layers->visible, 0, sizeof each->layers->visible);
            each->has_visible = false;
        }
    }
}

static vision_area area_of_chunk(int64_t x, int64_t y)
{
    return (vision_area){x * SIDE, y * SIDE, (x + 1) * SIDE, (y + 1) * SIDE};
}

static bool is_too_far(vision_area area)
{
    return least_of(area.west, area.north) < INT32_MIN || most_of(area.east, area.south) - 1 > INT32_MAX;
}

// Copies the part of a set that falls in a chunk. False if there is none.
static bool cut_out(const cairn_vision_bits* cells, int64_t x, int64_t y, uint64_t* rows)
{
    const vision_area chunk = area_of_chunk(x, y);
    const vision_area part = overlap_of(chunk, area_of(cells->box));
    const uint64_t inside = bits_between(part.west - chunk.west, part.east - chunk.west);
    memset(rows, 0, SIDE * sizeof *rows);
    for (int64_t row = part.north; row < part.south; row++) {
        const uint64_t* words = cells->words + (row - cells->box.y) * cells->words_per_row;
        rows[row - chunk.north] = inside & bits_from(words, cells->words_per_row, chunk.west - cells->box.x);
    }
    return !is_empty(rows);
}

static void drop_empty_chunks(cairn_fog* fog)
{
    for (uint32_t i = fog->entries.count; i > 0; i--) {
        const entry each = fog->entries.items[i - 1];
        if (is_empty(each.layers->seen.rows)) {
            cairn_fog_drop_chunk(fog, each.x, each.y);
        }
    }
}

static bool add_chunks(cairn_fog* fog, const cairn_vision_bits* cells, vision_area chunks)
{
    uint64_t rows[SIDE];
    for (int64_t y = chunks.north; y < chunks.south; y++) {
        for (int64_t x = chunks.west; x < chunks.east; x++) {
            if (find(fog, x, y) == NULL && cut_out(cells, x, y, rows) && find_or_add(fog, x, y) == NULL) {
                drop_empty_chunks(fog);
                return false;
            }
        }
    }
    return true;
}

cairn_vision_error cairn_fog_reveal(cairn_fog* fog, const cairn_vision_bits* cells)
{
    const vision_area area = area_of(cells->box);
    if (cells->words_per_row < words_for(cells->box.width)) {
        return CAIRN_VISION_ERROR_RAGGED;
    }
    if (is_too_far(area)) {
        return CAIRN_VISION_ERROR_TOO_FAR;
    }
    const vision_area chunks = squares_of(area, SIDE);
    if (!add_chunks(fog, cells, chunks)) {
        return CAIRN_VISION_ERROR_OUT_OF_MEMORY;
    }
    uint64_t rows[SIDE];
    for (int64_t y = chunks.north; y < chunks.south; y++) {
        for (int64_t x = chunks.west; x < chunks.east; x++) {
            entry* found = find(fog, x, y);
            if (found == NULL || !cut_out(cells, x, y, rows)) {
                continue;
            }
            found->has_visible = true;
            for (uint32_t row = 0; row < SIDE; row++) {
                found->layers->seen.rows[row] |= rows[row];
                found->layers->visible[row] |= rows[row];
            }
        }
    }
    return CAIRN_VISION_NO_ERROR;
}

// Takes a cell of the world that is in the chunk.
static cairn_fog_state state_of(const layers* chunk, int64_t x, int64_t y)
{
    const uint64_t column = (uint64_t)x % SIDE;
    const uint64_t row = (uint64_t)y % SIDE;
    const uint64_t seen = (chunk->seen.rows[row] >> column) & 1U;
    const uint64_t visible = (chunk->visible[row] >> column) & 1U;
    return (cairn_fog_state)(seen * CAIRN_FOG_REMEMBERED | visible * CAIRN_FOG_VISIBLE);
}

cairn_fog_state cairn_fog_at(const cairn_fog* fog, cairn_vision_cell cell)
{
    const entry* found = find(fog, divide_down(cell.x, SIDE), divide_down(cell.y, SIDE));
    return found != NULL ? state_of(found->layers, cell.x, cell.y) : CAIRN_FOG_UNSEEN;
}

static void read_chunk(const entry* chunk, cairn_vision_box box, uint8_t* bytes)
{
    const vision_area part = overlap_of(area_of_chunk(chunk->x, chunk->y), area_of(box));
    for (int64_t y = part.north; y < part.south; y++) {
        for (int64_t x = part.west; x < part.east; x++) {
            bytes[(y - box.y) * box.width + (x - box.x)] = (uint8_t)state_of(chunk->layers, x, y);
        }
    }
}

cairn_vision_error cairn_fog_read_box(const cairn_fog* fog, cairn_vision_box box, uint8_t* bytes,
                                      size_t count)
{
    if (count != (uint64_t)box.width * box.height) {
        return CAIRN_VISION_ERROR_RAGGED;
    }
    if (count > 0) {
        memset(bytes, CAIRN_FOG_UNSEEN, count);
    }
    const vision_area chunks = squares_of(area_of(box), SIDE);
    for (int64_t y = chunks.north; y < chunks.south; y++) {
        const uint32_t end = place_of(fog, chunks.east, y);
        for (uint32_t i = place_of(fog, chunks.west, y); i < end; i++) {
            read_chunk(&fog->entries.items[i], box, bytes);
        }
    }
    return CAIRN_VISION_NO_ERROR;
}

uint32_t cairn_fog_chunk_count(const cairn_fog* fog)
{
    return fog->entries.count;
}

const cairn_fog_chunk* cairn_fog_chunk_at(const cairn_fog* fog, uint32_t index)
{
    return index < fog->entries.count ? &fog->entries.items[index].layers->seen : NULL;
}

const cairn_fog_chunk* cairn_fog_find_chunk(const cairn_fog* fog, int32_t x, int32_t y)
{
    const entry* found = find(fog, x, y);
    return found != NULL ? &found->layers->seen : NULL;
}

cairn_vision_error cairn_fog_write_chunk(cairn_fog* fog, const cairn_fog_chunk* chunk)
{
    if (is_too_far(area_of_chunk(chunk->x, chunk->y))) {
        return CAIRN_VISION_ERROR_TOO_FAR;
    }
    if (is_empty(chunk->rows)) {
        cairn_fog_drop_chunk(fog, chunk->x, chunk->y);
        return CAIRN_VISION_NO_ERROR;
    }
    entry* found = find_or_add(fog, chunk->x, chunk->y);
    if (found == NULL) {
        return CAIRN_VISION_ERROR_OUT_OF_MEMORY;
    }
    const layers written = {.seen = *chunk};
    *found->layers = written;
    return CAIRN_VISION_NO_ERROR;
}
