#include "rooms/mask.h"

#include <string.h>

void cairn_mask_transpose(cairn_mask* mask)
{
    memset(mask->lines[1], 0, sizeof mask->lines[1]);
    for (int32_t y = 0; y < mask->size[1]; y++) {
        for (uint64_t row = mask->lines[0][y]; row != 0; row &= row - 1) {
            mask->lines[1][lowest_cell(row)] |= moved(1, y);
        }
    }
}

uint64_t cairn_mask_line_with_columns(const cairn_mask* mask, uint32_t axis, int32_t line)
{
    const uint64_t cells = mask_line(mask, axis, line);
    const uint64_t beside = mask_line(mask, axis, line - 1) & mask_line(mask, axis, line + 1);
    const uint64_t solid = beside & cells;
    return cells | (beside & (solid << 1U) & (solid >> 1U));
}

uint64_t cairn_mask_walls(const cairn_mask* mask, cairn_side side, int32_t line)
{
    return mask_line(mask, along(side), line) &
           ~cairn_mask_line_with_columns(mask, along(side), line + outward(side));
}

uint64_t cairn_mask_doorway_cells(const cairn_mask* mask, cairn_side side, int32_t line)
{
    const uint64_t walls = cairn_mask_walls(mask, side, line);
    return walls & (walls << 1U) & (walls >> 1U);
}

uint64_t cairn_mask_found_sockets(const cairn_mask* mask, cairn_side side, int32_t line)
{
    const uint64_t behind = mask_line(mask, along(side), line - outward(side));
    const uint64_t starts =
        run_starts(cairn_mask_doorway_cells(mask, side, line) & behind, CAIRN_DOORWAY_WIDTH);
    uint64_t cells = 0;
    for (int32_t i = 0; i < CAIRN_DOORWAY_WIDTH; i++) {
        cells |= moved(starts, i);
    }
    return cells;
}

cairn_outline_flaw cairn_mask_find_flaw(const cairn_mask* mask, cairn_stretch* where)
{
    for (cairn_side side = CAIRN_NORTH; side < CAIRN_SIDE_COUNT; side++) {
        for (int32_t line = 0; line < mask->size[across(side)]; line++) {
            const uint64_t walls = cairn_mask_walls(mask, side, line);
            const uint64_t facing = cairn_mask_walls(mask, opposite(side), line + outward(side));
            const uint64_t lone = walls & ~(walls << 1U) & ~(walls >> 1U);
            const uint64_t pinched = walls & (facing >> 1U);
            if ((lone | pinched) != 0) {
                *where = (cairn_stretch){side, line, lowest_cell(lone != 0 ? lone : pinched), 1};
                return lone != 0 ? CAIRN_OUTLINE_SHORT_SIDE : CAIRN_OUTLINE_PINCHED;
            }
        }
    }
    return CAIRN_OUTLINE_SOUND;
}

bool cairn_mask_find_island(const cairn_mask* mask, int32_t cell[2])
{
    const uint64_t* rows = mask->lines[0];
    uint64_t padded[LINE_CELLS + 2] = {0};
    uint64_t* reached = padded + 1;
    reached[0] = rows[0] & (~rows[0] + 1);
    for (bool grew = true; grew;) {
        grew = false;
        for (int32_t y = 0; y < mask->size[1]; y++) {
            const uint64_t near = reached[y] << 1U | reached[y] >> 1U | reached[y - 1] | reached[y + 1];
            const uint64_t fresh = near & rows[y] & ~reached[y];
            reached[y] |= fresh;
            grew = grew || fresh != 0;
        }
    }
    for (int32_t y = 0; y < mask->size[1]; y++) {
        if (reached[y] != rows[y]) {
            cell[0] = lowest_cell(rows[y] & ~reached[y]);
            cell[1] = y;
            return true;
        }
    }
    return false;
}
