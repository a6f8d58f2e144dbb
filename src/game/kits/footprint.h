// The room that each role of piece takes, in the piece's own space: x into the room, y up, z along the wall.
#ifndef CAIRN_SRC_GAME_KITS_FOOTPRINT_H
#define CAIRN_SRC_GAME_KITS_FOOTPRINT_H

#include "game/kits/kinds.h"

/// Metres. Its vectors hold x and z.
typedef struct cairn_plot {
    cairn_vec2 low;
    cairn_vec2 high;
} cairn_plot;

typedef struct cairn_footprint {
    cairn_plot bounds;
    cairn_plot
        clearing; // The part of `bounds` that stays open: an opening, or the notch of a corner. Or empty.
    cairn_plot blocks[2]; // The rest of `bounds`.
    uint32_t block_count;
    cairn_plot ends[2]; // Where it meets its neighbors. Each has no thickness.
    uint32_t end_count;
} cairn_footprint;

/// The footprint of a band that runs through a piece from `back` to `front`, in metres from the outline. A
/// piece's own is that from 0 to its kit's depth.
cairn_footprint cairn_footprint_of(const cairn_kit_piece* piece, float back, float front);

/// The quarter turns clockwise from a piece's own space to how its role lies in walls.h.
uint32_t cairn_footprint_turns(cairn_piece_role role);

CAIRN_INLINE cairn_vec2 cairn_plot_middle(cairn_plot plot)
{
    return cairn_vec2_scale(cairn_vec2_add(plot.low, plot.high), 0.5F);
}

CAIRN_INLINE cairn_vec2 cairn_plot_size(cairn_plot plot)
{
    return cairn_vec2_subtract(plot.high, plot.low);
}

#endif
