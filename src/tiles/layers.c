// An endless world is a small repeating block under three layers. Each layer cuts the plane into blocks, and
// solves each of them again with the ring of cells around it as the layer below left them. A new block
// matches the old ring, so it shows the same sides as the old one did, and so also matches its new neighbors.
// Every layer is therefore a valid world, and a block that fails can simply stay as it was.
//
// The layers' seams are a third of a block apart, so every edge and every corner is inside some layer's
// block, and nothing of the base is bound to survive. A block depends on 4 of the layer below and 9 of the
// one below that, and on nothing else, so the cache changes only how long an answer takes.
#include "tiles/world.h"

#include <string.h>

cairn_tile_area cairn_block_area(const tile_layers* layers, int32_t layer, int32_t x, int32_t y)
{
    const int32_t shift = layer * BLOCK_SIDE / LAYER_COUNT;
    return (cairn_tile_area){x - floor_modulo(x - layers->shift_x - shift, BLOCK_SIDE),
                             y - floor_modulo(y - layers->shift_y - shift, BLOCK_SIDE), BLOCK_SIDE,
                             BLOCK_SIDE};
}

void cairn_forget_blocks(tile_layers* layers)
{
    for (int32_t layer = 0; layer < LAYER_COUNT; layer++) {
        for (int32_t i = 0; i < CACHE_WIDTH * CACHE_HEIGHT; i++) {
            layers->blocks[layer][i / CACHE_WIDTH][i % CACHE_WIDTH].area.width = 0;
        }
    }
}

static void load_part(cairn_tiler* tiler, cairn_tile_area area, const tile_block* below)
{
    const cairn_tile_area part = area_shared(area_grown(area, 1), below->area);
    for (int32_t y = part.y; y < part.y + part.height; y++) {
        memcpy(cell_at(tiler, part.x - area.x, y - area.y),
               &below->cells[(y - below->area.y) * BLOCK_SIDE + (part.x - below->area.x)],
               (size_t)part.width * sizeof *below->cells);
    }
}

static const tile_block* find_block(cairn_tile_world* world, int32_t layer, int32_t x, int32_t y,
                                    int64_t work_limit)
{
    tile_layers* layers = world->layers;
    const cairn_tile_area area = cairn_block_area(layers, layer, x, y);
    tile_block* block = &layers->blocks[layer][floor_modulo(floor_divide(area.y, BLOCK_SIDE), CACHE_HEIGHT)]
                                       [floor_modulo(floor_divide(area.x, BLOCK_SIDE), CACHE_WIDTH)];
    if (block->area.width != 0 && block->area.x == area.x && block->area.y == area.y) {
        return block;
    }
    // These four are neighbors, so none takes another's place in the cache.
    const tile_block* below[4] = {0};
    for (int32_t i = 0; layer > 0 && i < 4; i++) {
        below[i] = find_block(world, layer - 1, area.x + i % 2 * BLOCK_SIDE, area.y + i / 2 * BLOCK_SIDE,
                              work_limit);
        if (below[i] == NULL) {
            return NULL;
        }
    }
    if (layers->work >= work_limit) {
        return NULL;
    }
    if (layer == 0) {
        cairn_load_base(world, area);
    }
    for (int32_t i = 0; layer > 0 && i < 4; i++) {
        load_part(world->tiler, area, below[i]);
    }
    cairn_solve_block(world, layer, area);
    block->area = area;
    for (int32_t row = 0; row < BLOCK_SIDE; row++) {
        memcpy(&block->cells[row * BLOCK_SIDE], cell_at(world->tiler, 0, row),
               BLOCK_SIDE * sizeof *block->cells);
    }
    return block;
}

const tile_block* cairn_final_block(cairn_tile_world* world, int32_t x, int32_t y, int64_t work_limit)
{
    return find_block(world, LAYER_COUNT - 1, x, y, work_limit);
}
