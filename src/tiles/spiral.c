// Each ring is four legs that each end on a corner, so a cell never has more than two neighbors before it.
// Legs are clipped to the grid as a whole, which keeps a 1 x N grid as quick as a square one.
#include "base/check.h"
#include "tiles/sides.h"

cairn_spiral cairn_spiral_start(uint32_t width, uint32_t height)
{
    CAIRN_ASSERT((uint64_t)width * height <= CAIRN_MAX_TILE_CELLS);
    return (cairn_spiral){.private_width = (int32_t)width,
                          .private_height = (int32_t)height,
                          .private_leg = CAIRN_NORTH,
                          .private_x = (int32_t)(width / 2),
                          .private_y = (int32_t)(height / 2),
                          .private_left_in_leg = 1,
                          .private_left = (int32_t)(width * height)};
}

// A leg is named for the side of the ring that it lies on, and runs clockwise.
static cairn_side heading(const cairn_spiral* spiral)
{
    return side_after((cairn_side)spiral->private_leg);
}

static void begin_leg(cairn_spiral* spiral)
{
    spiral->private_leg = (int32_t)heading(spiral);
    spiral->private_ring += spiral->private_leg == CAIRN_EAST ? 1 : 0;
    const cairn_side outward = (cairn_side)spiral->private_leg;
    const int32_t along_x = side_x(heading(spiral));
    const int32_t along_y = side_y(heading(spiral));
    const int32_t middle_x = spiral->private_width / 2 + side_x(outward) * spiral->private_ring;
    const int32_t middle_y = spiral->private_height / 2 + side_y(outward) * spiral->private_ring;
    if (middle_x < 0 || middle_x >= spiral->private_width || middle_y < 0 ||
        middle_y >= spiral->private_height) {
        return;
    }
    const int32_t room_low = along_x != 0 ? middle_x : middle_y;
    const int32_t room_high = (along_x != 0 ? spiral->private_width : spiral->private_height) - 1 - room_low;
    const bool rising = along_x + along_y > 0;
    const int32_t before = lesser(spiral->private_ring - 1, rising ? room_low : room_high);
    const int32_t after = lesser(spiral->private_ring, rising ? room_high : room_low);
    spiral->private_x = middle_x - along_x * before;
    spiral->private_y = middle_y - along_y * before;
    spiral->private_left_in_leg = before + 1 + after;
}

bool cairn_spiral_next(cairn_spiral* spiral, int32_t* x, int32_t* y)
{
    if (spiral->private_left == 0) {
        return false;
    }
    while (spiral->private_left_in_leg == 0) {
        begin_leg(spiral);
    }
    *x = spiral->private_x;
    *y = spiral->private_y;
    spiral->private_x += side_x(heading(spiral));
    spiral->private_y += side_y(heading(spiral));
    spiral->private_left_in_leg--;
    spiral->private_left--;
    return true;
}
