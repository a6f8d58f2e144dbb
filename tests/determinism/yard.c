// The level: tiles say where obstacles stand, and a floor of rooms gives the spots that guards visit.
#include "scene.h"
#include "support/test.h"

#include <cairn/rooms.h>
#include <cairn/tiles.h>

enum {
    TILE_SIDE = 4, // Metres.
    TILES_ACROSS = YARD_SIDE / TILE_SIDE,
    CELLS_PER_METRE = 2,
};

enum {
    LAWN,
    POST,
    HEDGE,
    HEDGE_END,
};

static void add_obstacle(scene* on, cairn_vec2 position, float facing, cairn_shape shape)
{
    const cairn_entity entity = cairn_spawn(cairn_host(on->world), (cairn_name){0});
    const cairn_pose pose = {.position = position, .facing = facing, .scale = 1};
    assert_true(cairn_space_put(on->space, entity, OBSTACLE_LAYER, shape, pose));
    const cairn_nav_shape block = {.form = shape.half_size.x > 0 ? CAIRN_NAV_BOX : CAIRN_NAV_CIRCLE,
                                   .position = position,
                                   .facing = facing,
                                   .radius = shape.radius,
                                   .half_size = shape.half_size};
    assert_int_equal(cairn_navmesh_put_shape(on->mesh, ++on->tally.obstacles, &block), 0);
    const cairn_vision_footprint footprint = {.position = position,
                                              .facing = facing,
                                              .half_size = shape.half_size,
                                              .radius = shape.radius,
                                              .height = CAIRN_VISION_FULL_HEIGHT};
    assert_int_equal(cairn_vision_stamp(on->grid, &footprint), 0);
}

static void lay_tiles(scene* on)
{
    const cairn_tile_def tiles[] = {
        [LAWN] = {.weight = 2.1},
        [POST] = {.weight = 1.7, .density = 0.3F},
        [HEDGE] = {.marks.edges = {1, 0, 1, 0}, .weight = 0.9, .density = 1, .orientations = CAIRN_ANY_TURN},
        [HEDGE_END] = {.marks.edges = {1, 0, 0, 0},
                       .weight = 0.7,
                       .density = 0.6F,
                       .orientations = CAIRN_ANY_TURN},
    };
    cairn_tile_set* set = NULL;
    cairn_tiler* tiler = NULL;
    const cairn_tile_set_def kinds = {.tiles = tiles, .tile_count = CAIRN_COUNT_OF(tiles)};
    assert_int_equal(cairn_tile_set_create(&kinds, &set), CAIRN_OK);
    const cairn_tiler_def grid = {.set = set, .width = TILES_ACROSS, .height = TILES_ACROSS};
    assert_int_equal(cairn_tiler_create(&grid, &tiler), CAIRN_OK);
    cairn_tiler_start(tiler, cairn_random_bits(&on->random), 0.3F);
    for (cairn_tile_cell cell; cairn_tiler_next(tiler, &cell);) {
        fold(on, cell.tile);
        const cairn_vec2 middle = {((float)cell.x + 0.5F) * TILE_SIDE, ((float)cell.y + 0.5F) * TILE_SIDE};
        const uint32_t kind = cairn_tile_set_at(set, cell.tile)->definition;
        if (kind == POST) {
            add_obstacle(on, middle, 0, (cairn_shape){.radius = 0.5F});
        } else if (kind != LAWN) {
            const float facing = cairn_random_between(&on->random, -CAIRN_PI, CAIRN_PI);
            add_obstacle(on, middle, facing, (cairn_shape){.half_size = {kind == HEDGE ? 1.7F : 0.9F, 0.3F}});
        }
    }
    cairn_tiler_destroy(tiler);
    cairn_tile_set_destroy(set);
}

#define LONG "##############"
#define SHORT "#######"

static void choose_spots(scene* on)
{
    const cairn_room_template templates[] = {
        {.name = "hall",
         .rows = CAIRN_ROOM_WORDS(LONG, LONG, LONG, LONG, LONG, LONG),
         .weight = 0.7F,
         .orientations = CAIRN_ANY_TURN},
        {.name = "cell",
         .rows = CAIRN_ROOM_WORDS(SHORT, SHORT, SHORT, SHORT, SHORT, SHORT),
         .weight = 1.3F,
         .orientations = CAIRN_ANY_TURN},
    };
    const cairn_floor_node nodes[] = {
        {.name = "spine", .type = CAIRN_NODE_PATH, .length = {3, 4}},
        {.name = "wings", .type = CAIRN_NODE_BRANCH, .count = {3, 5}, .length = {1, 2}},
        {.name = "back_way", .type = CAIRN_NODE_LOOP, .count = {1, 1}, .length = {1, 2}},
    };
    const cairn_floor_plan plan = {.templates = templates,
                                   .template_count = CAIRN_COUNT_OF(templates),
                                   .nodes = nodes,
                                   .node_count = CAIRN_COUNT_OF(nodes)};
    cairn_floor_generator* generator = NULL;
    cairn_floor floor;
    assert_int_equal(
        cairn_floor_generator_create(&(cairn_floor_generator_def){.plan = &plan}, &generator, NULL),
        CAIRN_OK);
    assert_int_equal(cairn_floor_generate(generator, cairn_random_bits(&on->random), &floor, NULL), CAIRN_OK);
    assert_in_range(floor.door_count, 1, MOST_SPOTS);
    const float scale = YARD_SIDE / cairn_max((float)floor.width, (float)floor.height);
    for (; on->spot_count < floor.door_count; on->spot_count++) {
        on->spots[on->spot_count] =
            cairn_vec2_scale(cairn_floor_door_middle(&floor.doors[on->spot_count]), scale);
        FOLD_VALUE(on, cairn_vec2, &on->spots[on->spot_count]);
    }
    cairn_floor_generator_destroy(generator);
}

// The corner of a tile is equally far from the posts around it, so their order is that of a sort with ties.
static void survey_corners(scene* on)
{
    for (uint32_t corner = 0; corner < TILES_ACROSS * TILES_ACROSS; corner++) {
        const uint32_t row = corner / TILES_ACROSS;
        const cairn_vec2 point = {(float)(corner % TILES_ACROSS * TILE_SIDE), (float)(row * TILE_SIDE)};
        cairn_hit hits[4];
        const uint32_t count =
            cairn_space_nearest(on->space, point, TILE_SIDE, (cairn_filter){.layers = 1U << OBSTACLE_LAYER},
                                hits, CAIRN_COUNT_OF(hits));
        for (uint32_t i = 0; i < count; i++) {
            FOLD_VALUE(on, cairn_entity, &hits[i].entity);
            FOLD_VALUE(on, cairn_vec2, &hits[i].normal);
            on->tally.ties += i > 0 && hits[i].distance == hits[i - 1].distance ? 1 : 0;
        }
    }
}

void yard_start(scene* on)
{
    on->space = cairn_space_create(&(cairn_space_def){.cell_size = TILE_SIDE});
    assert_non_null(on->space);
    cairn_navmesh_def mesh = cairn_navmesh_defaults();
    mesh.tile_size = YARD_SIDE / 2.0F;
    assert_int_equal(cairn_navmesh_create(&mesh, &on->mesh), 0);
    for (int32_t i = 0; i < 4; i++) {
        assert_int_equal(cairn_navmesh_place_tile(on->mesh, (cairn_nav_cell){i % 2, i / 2}, NULL, 0), 0);
    }
    const cairn_vision_grid_def grid = {
        .window = {0, 0, YARD_SIDE * CELLS_PER_METRE, YARD_SIDE * CELLS_PER_METRE},
        .cell_size = 1.0F / CELLS_PER_METRE};
    assert_int_equal(cairn_vision_grid_create(&grid, &on->grid), 0);

    lay_tiles(on);
    assert_int_equal(cairn_navmesh_update(on->mesh), 0);
    choose_spots(on);
    survey_corners(on);
}

void yard_stop(scene* on)
{
    cairn_vision_grid_destroy(on->grid);
    cairn_navmesh_destroy(on->mesh);
    cairn_space_destroy(on->space);
}
