// The curve of a trail, a leg at a time. A leg runs from one of its points to the next.
#ifndef CAIRN_SRC_GAME_FOREST_TRAIL_H
#define CAIRN_SRC_GAME_FOREST_TRAIL_H

#include "game/forest/kinds.h"

#define CAIRN_TRAIL_CHORDS 16U

/// A leg as a chain of short chords, so that it can be measured.
typedef struct cairn_trail_leg {
    cairn_vec2 points[CAIRN_TRAIL_CHORDS + 1];
    float lengths[CAIRN_TRAIL_CHORDS + 1]; // From the first point to each.
} cairn_trail_leg;

/// How many pieces lie between point `index` and the next.
uint32_t cairn_trail_count_pieces(const cairn_trail* trail, uint32_t index);

/// The leg from point `index`. `corner` is the south-east corner of the tile or landmark, whose sides a trail
/// meets squarely.
cairn_trail_leg cairn_trail_measure_leg(const cairn_trail* trail, uint32_t index, cairn_vec2 corner);

/// The point at a fraction of the leg's length.
cairn_vec2 cairn_trail_leg_point(const cairn_trail_leg* leg, float fraction);

#endif
