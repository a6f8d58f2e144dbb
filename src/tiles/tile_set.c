#include "tiles/tile_set.h"

#include "base/check.h"
#include "base/table.h"

#include <math.h>
#include <string.h>

#define MARK_BITS 16U

cairn_tile_marks cairn_tile_marks_orient(cairn_tile_marks marks, cairn_orientation orientation)
{
    cairn_tile_marks result = {0};
    for (uint32_t side = 0; side < CAIRN_SIDE_COUNT; side++) {
        const uint32_t edge = orientation.flipped ? CAIRN_SIDE_COUNT - side : side;
        const uint32_t corner = orientation.flipped ? CAIRN_SIDE_COUNT - 1 - side : side;
        result.edges[(edge + orientation.turns) % CAIRN_SIDE_COUNT] = marks.edges[side];
        result.corners[(corner + orientation.turns) % CAIRN_SIDE_COUNT] = marks.corners[side];
    }
    return result;
}

uint32_t cairn_patterns_beside_any(const cairn_tile_set* set, const uint64_t* patterns, cairn_side side,
                                   uint64_t* result)
{
    const uint32_t words = set->words;
    uint64_t rest[MAX_WORDS];
    for (uint32_t i = 0; i < words; i++) {
        rest[i] = patterns[i];
        result[i] = 0;
    }
    uint32_t key_count = 0;
    for (uint32_t word = 0; word < words; word++) {
        for (; rest[word] != 0; key_count++) {
            const size_t row = (size_t)set->patterns[word_first(rest[word], word)].keys[side] * words;
            const uint64_t* alike = set->showing[side] + row;
            const uint64_t* matching = set->showing[side_opposite(side)] + row;
            for (uint32_t i = 0; i < words; i++) {
                rest[i] &= ~alike[i];
                result[i] |= matching[i];
            }
        }
    }
    return key_count;
}

static uint32_t orientations_of(const cairn_tile_def* definition)
{
    return definition->orientations != 0 ? definition->orientations : CAIRN_UNTURNED;
}

static cairn_status count_tiles(const cairn_tile_def* definitions, uint32_t count, uint32_t* tile_count)
{
    for (uint32_t i = 0; i < count; i++) {
        const cairn_tile_def* definition = &definitions[i];
        if (!isfinite(definition->weight) || definition->weight < 0 || !isfinite(definition->density)) {
            return CAIRN_BAD_INPUT;
        }
        *tile_count += cairn_count_bits(orientations_of(definition));
        if (*tile_count > CAIRN_MAX_ORIENTED_TILES) {
            return CAIRN_OVER_LIMIT;
        }
    }
    return count > 0 ? CAIRN_OK : CAIRN_BAD_INPUT;
}

static void add_orientations(cairn_tile_set* set, const cairn_tile_def* definition, uint32_t index)
{
    const uint32_t orientations = orientations_of(definition);
    for (uint32_t bit = 0; bit < ORIENTATION_COUNT; bit++) {
        const cairn_orientation orientation = orientation_of_bit(bit);
        if ((orientations & cairn_orientation_bit(orientation)) != 0) {
            set->tiles[set->tile_count++] =
                (cairn_oriented_tile){.definition = index,
                                      .orientation = orientation,
                                      .marks = cairn_tile_marks_orient(definition->marks, orientation),
                                      .density = definition->density,
                                      .weight = definition->weight / cairn_count_bits(orientations)};
        }
    }
}

// A side's three marks, read west to east or north to south, so that matching sides are equal.
static uint64_t side_marks(const cairn_tile_marks* marks, cairn_side side)
{
    const bool clockwise = side == CAIRN_NORTH || side == CAIRN_EAST;
    const uint64_t first = marks->corners[clockwise ? side_before(side) : side];
    const uint64_t last = marks->corners[clockwise ? side : side_before(side)];
    return (first << MARK_BITS | marks->edges[side]) << MARK_BITS | last;
}

// Numbers values in the order that they are first seen.
static bool number_value(cairn_allocator allocator, cairn_table* numbers, uint64_t value, uint16_t* number)
{
    const uint64_t known = cairn_table_get(numbers, value);
    *number = (uint16_t)(known != CAIRN_ABSENT ? known : numbers->count);
    return cairn_table_set(allocator, numbers, value, *number);
}

static bool find_patterns(cairn_tile_set* set, uint32_t extra_count, uint32_t key_counts[2])
{
    const cairn_allocator allocator = set->arena.allocator;
    cairn_table keys[2] = {0};
    cairn_table patterns = {0};
    bool ok = true;
    for (uint32_t tile = 0; ok && tile < set->tile_count + extra_count; tile++) {
        tile_pattern pattern = {0};
        uint64_t* all_keys = &set->shown_keys[tile + 1];
        for (cairn_side side = 0; ok && side < CAIRN_SIDE_COUNT; side++) {
            const uint64_t marks = side_marks(&set->tiles[tile].marks, side);
            ok = number_value(allocator, &keys[side % 2], marks, &pattern.keys[side]);
            *all_keys |= (uint64_t)(pattern.keys[side] + 1U) << (side * KEY_BITS);
            set->has_edges = set->has_edges || set->tiles[tile].marks.edges[side] != 0;
            set->has_corners = set->has_corners || set->tiles[tile].marks.corners[side] != 0;
        }
        ok = ok && number_value(allocator, &patterns, *all_keys, &set->pattern_of[tile]);
        set->patterns[set->pattern_of[tile]] = pattern;
        set->pattern_count = tile < set->tile_count ? patterns.count : set->pattern_count;
    }
    set->words = (set->pattern_count + WORD_BITS - 1) / WORD_BITS;
    for (uint32_t axis = 0; axis < 2; axis++) {
        key_counts[axis] = keys[axis].count;
        cairn_table_free(allocator, &keys[axis]);
    }
    cairn_table_free(allocator, &patterns);
    return ok;
}

static void group_members(cairn_tile_set* set)
{
    for (uint32_t tile = 0; tile < set->tile_count; tile++) {
        if (set->tiles[tile].weight > 0) {
            set->patterns[set->pattern_of[tile]].member_count++;
            bits_add(set->usable, set->pattern_of[tile]);
        }
    }
    uint32_t total = 0;
    for (uint32_t i = 0; i < set->pattern_count; i++) {
        set->patterns[i].first_member = (uint16_t)total;
        total += set->patterns[i].member_count;
        set->patterns[i].member_count = 0;
    }
    for (uint32_t tile = 0; tile < set->tile_count; tile++) {
        tile_pattern* pattern = &set->patterns[set->pattern_of[tile]];
        if (set->tiles[tile].weight > 0) {
            set->members[pattern->first_member + pattern->member_count++] = (uint16_t)tile;
        }
    }
}

static bool index_sides(cairn_tile_set* set, const uint32_t key_counts[2])
{
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        const size_t size = (size_t)key_counts[side % 2] * set->words * sizeof(uint64_t);
        set->showing[side] = cairn_arena_allocate(&set->arena, size);
        if (set->showing[side] == NULL) {
            return false;
        }
        for (uint32_t i = 0; i < set->pattern_count; i++) {
            if (bits_has(set->usable, i)) {
                bits_add(set->showing[side] + (size_t)set->patterns[i].keys[side] * set->words, i);
            }
        }
    }
    return true;
}

static void find_lasting(cairn_tile_set* set)
{
    uint64_t before[MAX_WORDS] = {0};
    memcpy(set->lasting, set->usable, sizeof set->lasting);
    while (memcmp(before, set->lasting, sizeof before) != 0) {
        memcpy(before, set->lasting, sizeof before);
        for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
            uint64_t matched[MAX_WORDS];
            cairn_patterns_beside_any(set, set->lasting, side, matched);
            bits_intersect(set->lasting, set->lasting, matched, set->words);
        }
    }
}

// A set with room for that many tiles, or null.
static cairn_tile_set* allocate_set(cairn_allocator allocator, uint32_t tile_count)
{
    cairn_tile_set* set = cairn_allocate(allocator, sizeof *set);
    if (set == NULL) {
        return NULL;
    }
    set->arena.allocator = allocator;
    set->tiles = cairn_arena_allocate(&set->arena, tile_count * sizeof *set->tiles);
    set->pattern_of = cairn_arena_allocate(&set->arena, tile_count * sizeof *set->pattern_of);
    set->members = cairn_arena_allocate(&set->arena, tile_count * sizeof *set->members);
    set->patterns = cairn_arena_allocate(&set->arena, tile_count * sizeof *set->patterns);
    set->shown_keys = cairn_arena_allocate(&set->arena, (tile_count + 1) * sizeof *set->shown_keys);
    if (set->tiles == NULL || set->shown_keys == NULL || set->pattern_of == NULL || set->members == NULL ||
        set->patterns == NULL) {
        cairn_tile_set_destroy(set);
        return NULL;
    }
    return set;
}

// Works out what matches what. When out of memory, it destroys the set and gives null.
static cairn_tile_set* index_tiles(cairn_tile_set* set, uint32_t extra_count)
{
    uint32_t key_counts[2] = {0};
    if (find_patterns(set, extra_count, key_counts)) {
        group_members(set);
        if (index_sides(set, key_counts)) {
            find_lasting(set);
            return set;
        }
    }
    cairn_tile_set_destroy(set);
    return NULL;
}

cairn_status cairn_tile_set_create(const cairn_tile_set_def* def, cairn_tile_set** set)
{
    *set = NULL;
    uint32_t tile_count = 0;
    const cairn_status status = count_tiles(def->tiles, def->tile_count, &tile_count);
    if (status != CAIRN_OK) {
        return status;
    }
    cairn_tile_set* made = allocate_set(def->allocator, tile_count);
    if (made == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    for (uint32_t i = 0; i < def->tile_count; i++) {
        add_orientations(made, &def->tiles[i], i);
    }
    *set = index_tiles(made, 0);
    return *set != NULL ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

cairn_tile_set* cairn_tile_set_extend(cairn_allocator allocator, const cairn_tile_set* set,
                                      const cairn_oriented_tile* extras, uint32_t extra_count)
{
    cairn_tile_set* made = allocate_set(allocator, set->tile_count + extra_count);
    if (made == NULL) {
        return NULL;
    }
    made->tile_count = set->tile_count;
    for (uint32_t i = 0; i < set->tile_count + extra_count; i++) {
        made->tiles[i] = i < set->tile_count ? set->tiles[i] : extras[i - set->tile_count];
    }
    return index_tiles(made, extra_count);
}

void cairn_tile_set_destroy(cairn_tile_set* set)
{
    if (set != NULL) {
        const cairn_allocator allocator = set->arena.allocator;
        cairn_arena_free(&set->arena);
        cairn_free(allocator, set, sizeof *set);
    }
}

uint32_t cairn_tile_set_count(const cairn_tile_set* set)
{
    return set->tile_count;
}

const cairn_oriented_tile* cairn_tile_set_at(const cairn_tile_set* set, uint32_t tile)
{
    CAIRN_ASSERT(tile < set->tile_count);
    return &set->tiles[tile];
}
