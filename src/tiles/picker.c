#include "tiles/picker.h"

#include <float.h>
#include <string.h>

// At full bias, the densest tile gains nearly e to this power, about 300 times, on the sparsest.
#define BIAS_STRENGTH 6.0
#define SQUARINGS 6U
#define FRACTION_BITS 53U
#define MAX_LISTED (4U * CAIRN_MAX_ORIENTED_TILES)
#define NO_BIAS 2.0F

// Close to e^x for small x, by operations that round alike everywhere, as the C library's exp does not.
static double exponential(double x)
{
    double result = 1.0 + x / (double)(1U << SQUARINGS);
    for (uint32_t i = 0; i < SQUARINGS; i++) {
        result *= result;
    }
    return result;
}

static double draw(tile_picker* picker, double total)
{
    const int64_t bits = (int64_t)(cairn_random_bits(&picker->random) >> (WORD_BITS - FRACTION_BITS));
    return (double)bits / (double)(1ULL << FRACTION_BITS) * total;
}

bool cairn_picker_init(tile_picker* picker, const cairn_tile_set* set, cairn_arena* arena)
{
    picker->set = set;
    picker->bias = NO_BIAS;
    picker->pattern_weights = cairn_arena_allocate(arena, set->pattern_count * sizeof(double));
    picker->running_weights = cairn_arena_allocate(arena, set->tile_count * sizeof(double));
    picker->menus = cairn_arena_allocate(arena, sizeof *picker->menus << MENU_BITS);
    picker->listed_patterns = cairn_arena_allocate(arena, MAX_LISTED * sizeof *picker->listed_patterns);
    picker->listed_weights = cairn_arena_allocate(arena, MAX_LISTED * sizeof *picker->listed_weights);
    return picker->pattern_weights != NULL && picker->running_weights != NULL && picker->menus != NULL &&
           picker->listed_patterns != NULL && picker->listed_weights != NULL;
}

static void forget_menus(tile_picker* picker)
{
    memset(picker->menus, 0, sizeof *picker->menus << MENU_BITS);
    picker->listed_count = 0;
}

static void weigh(tile_picker* picker, float bias)
{
    const cairn_tile_set* set = picker->set;
    double heaviest = 0;
    double sparsest = DBL_MAX;
    double densest = -DBL_MAX;
    for (uint32_t i = 0; i < set->tile_count; i++) {
        const double density = (double)set->tiles[i].density;
        if (set->tiles[i].weight > 0) {
            heaviest = set->tiles[i].weight > heaviest ? set->tiles[i].weight : heaviest;
            sparsest = density < sparsest ? density : sparsest;
            densest = density > densest ? density : densest;
        }
    }
    const double lean = densest > sparsest ? (double)bias * BIAS_STRENGTH / (densest - sparsest) : 0.0;
    for (uint32_t i = 0; i < set->pattern_count; i++) {
        const tile_pattern* pattern = &set->patterns[i];
        double total = 0;
        for (uint32_t k = 0; k < pattern->member_count; k++) {
            const cairn_oriented_tile* tile = &set->tiles[set->members[pattern->first_member + k]];
            total += tile->weight / heaviest * exponential(lean * ((double)tile->density - sparsest));
            picker->running_weights[pattern->first_member + k] = total;
        }
        picker->pattern_weights[i] = total;
    }
}

void cairn_picker_start(tile_picker* picker, uint64_t seed, float bias)
{
    picker->random.state = cairn_scramble(seed);
    if (bias != picker->bias) {
        picker->bias = bias;
        weigh(picker, bias);
        forget_menus(picker);
    }
}

// Lists the choices after the last menu, without keeping them.
static tile_menu list_choices(tile_picker* picker, const uint64_t* candidates)
{
    if (picker->listed_count + picker->set->pattern_count > MAX_LISTED) {
        forget_menus(picker);
    }
    const uint32_t words = picker->set->words;
    uint64_t lasting[MAX_WORDS];
    const bool any_lasts = bits_intersect(lasting, candidates, picker->set->lasting, words);
    const uint64_t* choices = any_lasts ? lasting : candidates;
    uint32_t end = picker->listed_count;
    double total = 0;
    for (uint32_t i = 0; i < words; i++) {
        for (uint64_t rest = choices[i]; rest != 0; rest &= rest - 1) {
            const uint32_t pattern = word_first(rest, i);
            total += picker->pattern_weights[pattern];
            picker->listed_patterns[end] = (uint16_t)pattern;
            picker->listed_weights[end++] = total;
        }
    }
    return (tile_menu){.first = (uint16_t)picker->listed_count,
                       .count = (uint16_t)(end - picker->listed_count)};
}

void cairn_write_menu(tile_picker* picker, uint64_t situation, const uint64_t* candidates)
{
    tile_menu menu = list_choices(picker, candidates);
    menu.situation = situation;
    picker->listed_count += menu.count;
    *picker_menu(picker, situation) = menu;
}

// Draws an index by running weights. The search has no branch on them, which could never be predicted.
static uint32_t draw_index(tile_picker* picker, const double* running, uint32_t count)
{
    const double target = draw(picker, running[count - 1]);
    uint32_t low = 0;
    for (uint32_t left = count; left > 1; left -= left / 2) {
        low += left / 2 * (uint32_t)(running[low + left / 2 - 1] <= target);
    }
    return low;
}

uint32_t cairn_pick_from_menu(tile_picker* picker, const tile_menu* menu)
{
    return picker->listed_patterns[menu->first +
                                   draw_index(picker, picker->listed_weights + menu->first, menu->count)];
}

uint32_t cairn_pick_pattern(tile_picker* picker, const uint64_t* candidates)
{
    const tile_menu menu = list_choices(picker, candidates);
    return cairn_pick_from_menu(picker, &menu);
}

uint16_t cairn_pick_tile(tile_picker* picker, uint32_t pattern)
{
    const uint32_t first = picker->set->patterns[pattern].first_member;
    const uint32_t count = picker->set->patterns[pattern].member_count;
    return picker->set
        ->members[first + (count > 1 ? draw_index(picker, picker->running_weights + first, count) : 0)];
}
