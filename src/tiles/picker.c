#include "tiles/picker.h"

#include <float.h>

// At full bias, the densest tile gains nearly e to this power, about 300 times, on the sparsest.
#define BIAS_STRENGTH 6.0
#define SQUARINGS 6U
#define FRACTION_BITS 53U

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
    picker->pattern_weights = cairn_arena_allocate(arena, set->pattern_count * sizeof(double));
    picker->running_weights = cairn_arena_allocate(arena, set->tile_count * sizeof(double));
    return picker->pattern_weights != NULL && picker->running_weights != NULL;
}

void cairn_picker_start(tile_picker* picker, uint64_t seed, float bias)
{
    const cairn_tile_set* set = picker->set;
    picker->random.state = cairn_scramble(seed);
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

uint32_t cairn_pick_pattern(tile_picker* picker, const uint64_t* candidates)
{
    const uint32_t words = picker->set->words;
    uint64_t lasting[MAX_WORDS];
    const bool any_lasts = bits_intersect(lasting, candidates, picker->set->lasting, words);
    const uint64_t* choices = any_lasts ? lasting : candidates;
    double total = 0;
    for (uint32_t i = 0; i < words; i++) {
        for (uint64_t rest = choices[i]; rest != 0; rest &= rest - 1) {
            total += picker->pattern_weights[word_first(rest, i)];
        }
    }
    double left = draw(picker, total);
    uint32_t pattern = 0;
    for (uint32_t i = 0; i < words && left >= 0; i++) {
        for (uint64_t rest = choices[i]; rest != 0 && left >= 0; rest &= rest - 1) {
            pattern = word_first(rest, i);
            left -= picker->pattern_weights[pattern];
        }
    }
    return pattern;
}

uint16_t cairn_pick_tile(tile_picker* picker, uint32_t pattern)
{
    uint32_t low = picker->set->patterns[pattern].first_member;
    uint32_t high = low + picker->set->patterns[pattern].member_count - 1;
    const double target = low < high ? draw(picker, picker->pattern_weights[pattern]) : 0.0;
    while (low < high) {
        const uint32_t middle = (low + high) / 2;
        if (target < picker->running_weights[middle]) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return picker->set->members[low];
}
