// Each ring is four legs that each end on a corner, so a cell never has more than two neighbors before it.
// Legs are clipped to the grid as a whole, which keeps a 1 x N grid as quick as a square one.
#include "base/check.h"
#include "tiles/sides.h"

cairn_spiral cairn_spiral_start(uint32_t width, uint32_t height)
{
    CAIRN_ASSERT((uint64_t)width * height <= CAIRN_MAX_TILE_CELLS);
    return (cairn_spiral){.width = (int32_t)width,
                          .height = (int32_t)height,
                          .leg = CAIRN_NORTH,
                          .x = (int32_t)(width / 2),
                          .y = (int32_t)(height / 2),
                          .left_in_leg = 1,
                          .left = (int32_t)(width * height)};
}

// A leg is named for the side of the ring that it lies on, and runs clockwise.
static cairn_side heading(const cairn_spiral* spiral)
{
    return side_after((cairn_side)spiral->leg);
}

static void begin_leg(cairn_spiral* spiral)
{
    spiral->leg = (int32_t)heading(spiral);
    spiral->ring += spiral->leg == CAIRN_EAST ? 1 : 0;
    const cairn_side outward = (cairn_side)spiral->leg;
    const int32_t along_x = side_x(heading(spiral));
    const int32_t along_y = side_y(heading(spiral));
    const int32_t middle_x = spiral->width / 2 + side_x(outward) * spiral->ring;
    const int32_t middle_y = spiral->height / 2 + side_y(outward) * spiral->ring;
    if (middle_x < 0 || middle_x >= spiral->width || middle_y < 0 || middle_y >= spiral->height) {
        return;
    }
    const int32_t room_low = along_x != 0 ? middle_x : middle_y;
    const int32_t room_high = (along_x != 0 ? spiral->width : spiral->height) - 1 - room_low;
    const bool rising = along_x + along_y > 0;
    const int32_t before = lesser(spiral->ring - 1, rising ? room_low : room_high);
    const int32_t after = lesser(spiral->ring, rising ? room_high : room_low);
    spiral->x = middle_x - along_x * before;
    spiral->y = middle_y - along_y * before;
    spiral->left_in_leg = before + 1 + after;
}

bool cairn_spiral_next(cairn_spiral* spiral, int32_t* x, int32_t* y)
{
    if (spiral->left == 0) {
        return false;
    }
    while (spiral->left_in_leg == 0) {
        begin_leg(spiral);
    }
    *x = spiral->x;
    *y = spiral->y;
    spiral->x += side_x(heading(spiral));
    spiral->y += side_y(heading(spiral));
    spiral->left_in_leg--;
    spiral->left--;
    return true;
}
