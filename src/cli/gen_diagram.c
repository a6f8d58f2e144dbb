// A map of a world that needs no artwork. A Wang tile is drawn in its set's colors. A level's tile is shaded
// by density, with a bar for each edge, and at a large enough scale its trees, trails and spawners are drawn
// on top.
#include "cli/gen.h"

#define LEAST_CELL_FOR_BARS 8 // Pixels.
#define BARS_IN_A_CELL 20     // The ratio of a tile's side to a bar's thickness.

static const cairn_color no_color = {58, 58, 64, 255};
static const cairn_color sparse_color = {236, 234, 206, 255};
static const cairn_color dense_color = {104, 146, 104, 255};

typedef struct diagram {
    const gen_world* world;
    const gen_canvas* canvas;
    int32_t cell;
    float densest;
} diagram;

// Which third of a tile a pixel is in: -1, 0 or 1.
static int32_t third_of(int32_t pixel, int32_t cell)
{
    return (2 * pixel + 1) * 3 / (2 * cell) - 1;
}

static cairn_side nearest_side(int32_t x, int32_t y, int32_t cell, int32_t* distance)
{
    const int32_t distances[CAIRN_SIDE_COUNT] = {y, cell - 1 - x, cell - 1 - y, x};
    cairn_side nearest = CAIRN_NORTH;
    for (cairn_side side = CAIRN_EAST; side < CAIRN_SIDE_COUNT; side++) {
        nearest = distances[side] < distances[nearest] ? side : nearest;
    }
    *distance = distances[nearest];
    return nearest;
}

static cairn_color wang_pixel(const diagram* map, const cairn_tile_marks* marks, int32_t x, int32_t y)
{
    static const uint32_t corner_at[2][2] = {{3, 0}, {2, 1}};
    const cairn_wang_set* set = map->world->wang_set;
    const bool in_corner = third_of(x, map->cell) != 0 && third_of(y, map->cell) != 0;
    int32_t distance = 0;
    uint16_t mark = marks->edges[nearest_side(x, y, map->cell, &distance)];
    if (set->type == CAIRN_WANG_CORNER || (set->type == CAIRN_WANG_MIXED && in_corner)) {
        mark = marks->corners[corner_at[2 * y / map->cell][2 * x / map->cell]];
    }
    return mark > 0 ? set->colors[mark - 1].color : no_color;
}

static cairn_color level_pixel(const diagram* map, const cairn_oriented_tile* tile, int32_t x, int32_t y)
{
    int32_t distance = 0;
    const cairn_side side = nearest_side(x, y, map->cell, &distance);
    const bool in_middle = third_of(side == CAIRN_NORTH || side == CAIRN_SOUTH ? x : y, map->cell) == 0;
    if (map->cell >= LEAST_CELL_FOR_BARS && in_middle && distance * BARS_IN_A_CELL < map->cell) {
        return map->world->level->edges[tile->marks.edges[side]].color;
    }
    const float density = map->densest > 0.0F ? tile->density / map->densest : 0.0F;
    return (cairn_color){(uint8_t)cairn_lerp(sparse_color.red, dense_color.red, density),
                         (uint8_t)cairn_lerp(sparse_color.green, dense_color.green, density),
                         (uint8_t)cairn_lerp(sparse_color.blue, dense_color.blue, density), UINT8_MAX};
}

static void draw_tile(const diagram* map, const cairn_oriented_tile* tile, int32_t column, int32_t row)
{
    for (int32_t y = 0; y < map->cell; y++) {
        for (int32_t x = 0; x < map->cell; x++) {
            const cairn_color color = map->world->level != NULL ? level_pixel(map, tile, x, y)
                                                                : wang_pixel(map, &tile->marks, x, y);
            gen_canvas_blend(map->canvas, column * map->cell + x, row * map->cell + y, color);
        }
    }
}

static diagram begin_diagram(const gen_world* world, const gen_canvas* canvas, int32_t cell)
{
    diagram map = {.world = world, .canvas = canvas, .cell = cell};
    for (uint32_t i = 0; i < cairn_tile_set_count(world->set); i++) {
        map.densest = cairn_max(map.densest, cairn_tile_set_get(world->set, i)->density);
    }
    return map;
}

cairn_status gen_draw_diagram(const gen_world* world, const gen_canvas* canvas, int32_t cell)
{
    const diagram map = begin_diagram(world, canvas, cell);
    for (int32_t y = 0; y < world->height; y++) {
        for (int32_t x = 0; x < world->width; x++) {
            draw_tile(&map, cairn_tile_set_get(world->set, cairn_tiler_get(world->tiler, x, y)), x, y);
        }
    }
    return CAIRN_OK;
}

void gen_draw_tile(const gen_world* world, const cairn_oriented_tile* tile, const gen_canvas* canvas)
{
    const diagram map = begin_diagram(world, canvas, canvas->width);
    draw_tile(&map, tile, 0, 0);
}
