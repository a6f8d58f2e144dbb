// Proves that tiles can never be placed. A pattern is struck off when some side has no match among those that
// are left, or when no eight of them fit around it, and that goes on until nothing changes.
#include "tiles/tiler.h"

#include <string.h>

#define RING_SIDE 3
#define WORK_PER_RING 20000
#define RING_WORK \
    20000000 // For all of them. Patterns that it does not reach are given the benefit of the doubt.

typedef struct elimination {
    cairn_tiler* tiler;
    uint64_t left[MAX_WORDS];
    uint8_t causes[CAIRN_MAX_ORIENTED_TILES]; // For each pattern that was struck off.
    uint8_t sides[CAIRN_MAX_ORIENTED_TILES];
    int64_t work;
} elimination;

static void strike(elimination* state, uint32_t pattern, cairn_unplaced_cause cause, cairn_side side)
{
    bits_remove(state->left, pattern);
    state->causes[pattern] = (uint8_t)cause;
    state->sides[pattern] = (uint8_t)side;
}

// Judges all by the same set, so that each cause lies in an earlier round. Tells whether it struck any off.
static bool strike_unmatched(elimination* state, cairn_unplaced_cause cause)
{
    const cairn_tile_set* set = state->tiler->set;
    uint64_t before[MAX_WORDS];
    memcpy(before, state->left, sizeof before);
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        uint64_t matched[MAX_WORDS];
        cairn_patterns_beside_any(set, before, side_opposite(side), matched);
        for (uint32_t i = 0; i < set->words; i++) {
            for (uint64_t rest = state->left[i] & ~matched[i]; rest != 0; rest &= rest - 1) {
                strike(state, word_first(rest, i), cause, side);
            }
        }
    }
    return memcmp(before, state->left, sizeof before) != 0;
}

static bool is_enclosed(elimination* state, uint32_t pattern)
{
    tile_window* window = &state->tiler->window;
    const size_t size = state->tiler->set->words * sizeof(uint64_t);
    cairn_window_open(window, RING_SIDE, RING_SIDE, false);
    for (int32_t i = 0; i < RING_SIDE * RING_SIDE; i++) {
        memcpy(cairn_window_candidates(window, i % RING_SIDE, i / RING_SIDE), state->left, size);
    }
    uint64_t* middle = cairn_window_candidates(window, 1, 1);
    memset(middle, 0, size);
    bits_add(middle, pattern);
    const window_result result = cairn_window_solve(window, WORK_PER_RING);
    state->work += window->work;
    return result == WINDOW_IMPOSSIBLE;
}

static bool strike_enclosed(elimination* state)
{
    bool any = false;
    for (uint32_t i = 0; i < state->tiler->set->pattern_count && state->work < RING_WORK; i++) {
        if (bits_has(state->left, i) && is_enclosed(state, i)) {
            strike(state, i, CAIRN_UNPLACED_ENCLOSED, CAIRN_NORTH);
            any = true;
        }
    }
    return any;
}

static cairn_side side_as_defined(cairn_side side, cairn_orientation orientation)
{
    const cairn_tile_marks sides = {.edges = {CAIRN_NORTH, CAIRN_EAST, CAIRN_SOUTH, CAIRN_WEST}};
    return (cairn_side)cairn_tile_marks_orient(sides, orientation).edges[side];
}

// Counts the definitions that have no orientation left, and writes them unless `unplaced` is null.
static uint32_t list(const elimination* state, cairn_unplaced_tile* unplaced)
{
    const cairn_tile_set* set = state->tiler->set;
    uint32_t count = 0;
    for (uint32_t first = 0, end = 0; first < set->tile_count; first = end) {
        const cairn_oriented_tile* tile = &set->tiles[first];
        bool is_placed = false;
        for (; end < set->tile_count && set->tiles[end].definition == tile->definition; end++) {
            is_placed = is_placed || (tile->weight > 0 && bits_has(state->left, set->pattern_of[end]));
        }
        if (!is_placed && unplaced != NULL) {
            const uint32_t pattern = set->pattern_of[first];
            unplaced[count] = (cairn_unplaced_tile){
                tile->definition,
                tile->weight > 0 ? (cairn_unplaced_cause)state->causes[pattern] : CAIRN_UNPLACED_WEIGHTLESS,
                side_as_defined((cairn_side)state->sides[pattern], tile->orientation)};
        }
        count += is_placed ? 0 : 1;
    }
    return count;
}

bool cairn_find_unplaced(cairn_tiler* tiler, cairn_tile_survey* survey)
{
    elimination state = {.tiler = tiler};
    memcpy(state.left, tiler->set->usable, sizeof state.left);
    strike_unmatched(&state, CAIRN_UNPLACED_UNMATCHED);
    for (bool changed = true; changed;) {
        changed = strike_unmatched(&state, CAIRN_UNPLACED_STRANDED) || strike_enclosed(&state);
    }
    const uint32_t count = list(&state, NULL);
    if (count == 0) {
        return true;
    }
    survey->unplaced = cairn_allocate(survey->allocator, count * sizeof *survey->unplaced);
    survey->unplaced_count = survey->unplaced != NULL ? list(&state, survey->unplaced) : 0;
    return survey->unplaced != NULL;
}
