// Tiles with the same marks are one pattern to the search, and each distinct side is a key. "What can lie
// east of this?" is then one stored set of patterns, and a cell's candidates are the AND of four.
#ifndef CAIRN_SRC_TILES_TILE_SET_H
#define CAIRN_SRC_TILES_TILE_SET_H

#include "base/arena.h"
#include "tiles/bits.h"
#include "tiles/sides.h"

#define KEY_BITS 16U

typedef struct tile_pattern {
    uint16_t keys[CAIRN_SIDE_COUNT]; // Numbered for each axis: north with south, east with west.
    uint16_t first_member;
    uint16_t member_count; // Its tiles that have weight.
} tile_pattern;

struct cairn_tile_set {
    cairn_arena arena;
    cairn_oriented_tile* tiles;
    uint16_t* pattern_of; // For each tile.
    uint64_t* shown_keys; // A 0 for no tile, and then each tile's keys plus 1, KEY_BITS for each side.
    uint16_t* members;    // Tiles, grouped by pattern.
    tile_pattern* patterns;
    uint32_t tile_count;
    uint32_t pattern_count; // Extra tiles have patterns past these, which are in no set of patterns.
    uint32_t words;         // In a set of patterns.
    uint64_t* showing[CAIRN_SIDE_COUNT]; // For each key, the usable patterns that have it on that side.
    uint64_t usable[MAX_WORDS];          // Patterns that have weight.
    uint64_t lasting[MAX_WORDS];         // Usable ones that have a lasting match on every side.
    bool has_edges;                      // Some edge has a mark other than 0.
    bool has_corners;
};

/// A copy of a set, with extra tiles after its own that can only be held. Its count leaves them out, and they
/// cost the search nothing. Null when out of memory.
cairn_tile_set* cairn_tile_set_extend(cairn_allocator allocator, const cairn_tile_set* set,
                                      const cairn_oriented_tile* extras, uint32_t extra_count);

/// The patterns that can lie on `side` of a pattern.
CAIRN_INLINE const uint64_t* patterns_beside(const cairn_tile_set* set, uint32_t pattern, cairn_side side)
{
    return set->showing[side_opposite(side)] + (size_t)set->patterns[pattern].keys[side] * set->words;
}

/// Writes the patterns that can lie on `side` of any of these usable ones. Returns how many keys that took.
uint32_t cairn_patterns_beside_any(const cairn_tile_set* set, const uint64_t* patterns, cairn_side side,
                                   uint64_t* result);

#endif
