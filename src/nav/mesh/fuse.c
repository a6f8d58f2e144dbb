// Walls come as rows of small boxes, whose grown outlines would all cross one another. So unturned boxes that
// are in line and touch are first made one, along x and then along y.
#include "nav/mesh/build.h"

static bool is_brick(const cairn_nav_input* input)
{
    if (input->record->form != CAIRN_NAV_BOX || input->layer == CAIRN_NAV_MARK_LAYER) {
        return false;
    }
    const cairn_nav_box_record* box = cairn_nav_record_body(input->record);
    return box->radius == 0 && (box->direction.x == 0.0F || box->direction.y == 0.0F);
}

static bool are_in_line(const cairn_nav_input* a, const cairn_nav_input* b)
{
    return a->layer == b->layer && a->record->exact == b->record->exact && a->corner.y == b->corner.y &&
           a->size.y == b->size.y;
}

static bool comes_after(const cairn_nav_input* a, const cairn_nav_input* b)
{
    if (are_in_line(a, b)) {
        return a->corner.x != b->corner.x ? a->corner.x > b->corner.x : a->record->hash > b->record->hash;
    }
    if (a->corner.y != b->corner.y) {
        return a->corner.y > b->corner.y;
    }
    if (a->size.y != b->size.y) {
        return a->size.y > b->size.y;
    }
    return a->layer != b->layer ? a->layer > b->layer : a->record->exact;
}

// Fuses along x, and leaves x and y swapped. Returns how many are left.
static uint32_t fuse_rows(cairn_nav_input* bricks, uint32_t count)
{
    cairn_nav_sort_inputs(bricks, count, comes_after);
    uint32_t kept = 1;
    for (uint32_t i = 1; i < count; i++) {
        cairn_nav_input* row = &bricks[kept - 1];
        const cairn_nav_input* brick = &bricks[i];
        // Rounding can leave a step between two that touch. Their margins would fill it anyway.
        const int32_t crack = brick->record->exact ? 0 : 1;
        if (are_in_line(row, brick) && brick->corner.x <= row->corner.x + row->size.x + crack) {
            const int32_t length = brick->corner.x + brick->size.x - row->corner.x;
            row->size.x = length > row->size.x ? length : row->size.x;
            row->fused = true;
        } else {
            bricks[kept++] = *brick;
        }
    }
    for (uint32_t i = 0; i < kept; i++) {
        bricks[i].corner = (cairn_nav_point){bricks[i].corner.y, bricks[i].corner.x};
        bricks[i].size = (cairn_nav_point){bricks[i].size.y, bricks[i].size.x};
    }
    return kept;
}

uint32_t cairn_nav_fuse(cairn_nav_input* inputs, uint32_t count)
{
    uint32_t others = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (!is_brick(&inputs[i])) {
            const cairn_nav_input other = inputs[i];
            inputs[i] = inputs[others];
            inputs[others++] = other;
        }
    }
    return others == count ? count
                           : others + fuse_rows(inputs + others, fuse_rows(inputs + others, count - others));
}
