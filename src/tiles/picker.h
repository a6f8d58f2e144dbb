// Weighted random choices, leaning by density.
#ifndef CAIRN_SRC_TILES_PICKER_H
#define CAIRN_SRC_TILES_PICKER_H

#include "tiles/tile_set.h"

#include <cairn/base/random.h>

#define MENU_BITS 12U
#define MENU_MIXER 0x9e3779b97f4a7c15ULL

/// The patterns to choose from in one situation, so that it need not be worked out each time that it recurs.
typedef struct tile_menu {
    uint64_t situation;
    uint16_t first; // In the picker's lists.
    uint16_t count; // 0 while the slot is free.
} tile_menu;

typedef struct tile_picker {
    const cairn_tile_set* set;
    cairn_random random;
    double* pattern_weights;
    double* running_weights; // For each of the set's members, summed within its pattern.
    tile_menu* menus;        // A cache, which changes no result.
    uint16_t* listed_patterns;
    double* listed_weights; // Summed within each menu.
    uint32_t listed_count;
    float bias; // What the weights are for.
} tile_picker;

/// False when out of memory.
CAIRN_MUST_USE bool cairn_picker_init(tile_picker* picker, const cairn_tile_set* set, cairn_arena* arena);

void cairn_picker_start(tile_picker* picker, uint64_t seed, float bias);

/// One of the candidates, of which there is at least one; a lasting one if there is any.
uint32_t cairn_pick_pattern(tile_picker* picker, const uint64_t* candidates);

/// The slot for a situation, which is any number that stands for one set of candidates.
CAIRN_INLINE tile_menu* picker_menu(const tile_picker* picker, uint64_t situation)
{
    return &picker->menus[situation * MENU_MIXER >> (WORD_BITS - MENU_BITS)];
}

/// Fills a situation's slot. There is at least one candidate.
void cairn_write_menu(tile_picker* picker, uint64_t situation, const uint64_t* candidates);

/// What `cairn_pick_pattern` would choose from the menu's candidates.
uint32_t cairn_pick_from_menu(tile_picker* picker, const tile_menu* menu);

/// One of a usable pattern's tiles.
uint16_t cairn_pick_tile(tile_picker* picker, uint32_t pattern);

#endif
