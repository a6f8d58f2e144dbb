// Tiles that come and go: seams, the cache, order, islands and memory.
#include "mesh_check.h"
#include "support/counting_allocator.h"

enum {
    SIDE = 3,
    TILES = SIDE * SIDE,
    TILE_SHAPES = 6,
    LOOSE_SHAPES = 14,
    ITEMS = TILES + LOOSE_SHAPES,
};

#define TILE_SIZE 8.0F

static cairn_nav_shape moved(cairn_nav_shape shape, float x, float y)
{
    shape.position = cairn_vec2_add(shape.position, (cairn_vec2){x, y});
    return shape;
}

// A wall runs along the seam at x = -16, half of it from each tile, with a gap in it.
static void check_passage(float gap, bool open)
{
    const cairn_nav_shape north = mesh_box(-16.5F, -17, -15.5F, -8 - gap / 2);
    const cairn_nav_shape south = mesh_box(-16.2F, -8 + gap / 2, -14, 1);
    const cairn_nav_shape whole[] = {north, south};
    const cairn_nav_shape parts[] = {moved(north, 32, 16), moved(south, 16, 16)};
    const cairn_nav_cell cells[] = {{-2, -1}, {-1, -1}};
    const cairn_vec2 west = {-28, -12};
    const cairn_vec2 east = {-4, -3};

    cairn_navmesh* one_piece = mesh_make(0.4F, 64);
    const cairn_nav_shape ends[] = {moved(whole[0], 64, 64), moved(whole[1], 64, 64),
                                    mesh_box(0, 0, 64, 47.6F)};
    assert_done(cairn_navmesh_place_tile(one_piece, (cairn_nav_cell){-1, -1}, ends, 3));
    assert_done(cairn_navmesh_update(one_piece));
    assert_int_equal(mesh_joins(one_piece, west, east), open);
    cairn_navmesh_destroy(one_piece);

    uint64_t hashes[2] = {0};
    for (uint32_t first = 0; first < 2; first++) {
        cairn_navmesh* mesh = mesh_make(0.4F, 16);
        for (uint32_t i = first; i < first + 2; i++) {
            assert_done(cairn_navmesh_place_tile(mesh, cells[i % 2], &parts[i % 2], 1));
            assert_done(cairn_navmesh_update(mesh));
        }
        assert_int_equal(mesh_joins(mesh, west, east), open);
        hashes[first] = mesh_hash(mesh);
        cairn_navmesh_remove_tile(mesh, cells[first]);
        assert_done(cairn_navmesh_update(mesh));
        assert_false(cairn_navmesh_is_ready(mesh, cells[first]));
        mesh_validate(mesh);
        assert_done(cairn_navmesh_place_tile(mesh, cells[first], &parts[first], 1));
        assert_done(cairn_navmesh_update(mesh));
        mesh_validate(mesh);
        assert_int_equal(mesh_joins(mesh, west, east), open);
        assert_int_equal(mesh_hash(mesh), hashes[first]);
        cairn_navmesh_destroy(mesh);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(a_narrow_passage_over_a_seam_is_as_open_as_in_one_piece)
{
    check_passage(0.82F, true);
    check_passage(0.79F, false);
}

typedef struct land {
    cairn_nav_shape shapes[TILES * TILE_SHAPES + LOOSE_SHAPES];
    mesh_shape_room rooms[TILES * TILE_SHAPES + LOOSE_SHAPES];
    cairn_navmesh_def def;
} land;

// Some tiles are alike, and some shapes are areas and gates.
static void invent(land* world, uint64_t seed)
{
    world->def = cairn_navmesh_defaults();
    world->def.tile_size = TILE_SIZE;
    world->def.agent_radius = seed % 4 < 2 ? 0.3F : 0;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(world->shapes); i++) {
        const bool loose = i >= TILES * TILE_SHAPES;
        cairn_random random = {cairn_mix(seed, loose ? i : i % (4 * TILE_SHAPES))};
        cairn_nav_shape* shape = &world->shapes[i];
        *shape = mesh_random_shape(&random, loose ? -TILE_SIZE : 0, loose ? 2 * TILE_SIZE : TILE_SIZE,
                                   seed % 2 == 1, &world->rooms[i]);
        const uint32_t role = cairn_random_below(&random, 6);
        shape->role = role <= CAIRN_NAV_GATE ? (cairn_nav_role)role : CAIRN_NAV_OBSTACLE;
        shape->area = cairn_random_below(&random, CAIRN_NAV_MAX_AREAS);
        shape->gate = cairn_random_below(&random, 4);
    }
}

static cairn_nav_cell cell_of(uint32_t item)
{
    return (cairn_nav_cell){(int32_t)(item % SIDE) - 1, (int32_t)(item / SIDE) - 1};
}

static cairn_nav_error add_item(cairn_navmesh* mesh, const land* world, uint32_t item, uint64_t first_id)
{
    if (item < TILES) {
        return cairn_navmesh_place_tile(mesh, cell_of(item), &world->shapes[item * TILE_SHAPES], TILE_SHAPES);
    }
    return cairn_navmesh_put_shape(mesh, first_id + item, &world->shapes[TILES * TILE_SHAPES + item - TILES]);
}

static uint64_t hash_of_plain_build(const land* world)
{
    cairn_navmesh_def def = world->def;
    def.cache_bytes = 0;
    cairn_navmesh* mesh = NULL;
    assert_done(cairn_navmesh_create(&def, &mesh));
    for (uint32_t item = 0; item < ITEMS; item++) {
        assert_done(add_item(mesh, world, item, 0));
    }
    assert_done(cairn_navmesh_update(mesh));
    mesh_validate(mesh);
    const uint64_t hash = mesh_hash(mesh);
    cairn_navmesh_destroy(mesh);
    return hash;
}

static void churn(cairn_navmesh* mesh, const land* world, cairn_random* random, uint64_t first_id)
{
    const uint32_t item = cairn_random_below(random, ITEMS);
    if (cairn_random_below(random, 3) != 0) {
        assert_done(add_item(mesh, world, item, first_id));
    } else if (item < TILES) {
        cairn_navmesh_remove_tile(mesh, cell_of(item));
    } else {
        cairn_navmesh_remove_shape(mesh, first_id + item);
    }
}

TEST(neither_order_nor_history_nor_the_cache_leaves_a_trace)
{
    static land world;
    static land other;
    for (uint64_t seed = 0; seed < 12; seed++) {
        invent(&world, seed);
        invent(&other, seed + 100);
        cairn_random random = {seed};
        cairn_navmesh* mesh = NULL;
        assert_done(cairn_navmesh_create(&world.def, &mesh));
        for (uint32_t step = 1; step <= 90; step++) {
            churn(mesh, step % 5 == 0 ? &other : &world, &random, 77);
            if (step % 3 == 0) {
                assert_done(cairn_navmesh_update(mesh));
                mesh_validate(mesh);
            }
        }
        for (uint32_t i = 0; i < ITEMS; i++) {
            assert_done(add_item(mesh, &world, (i * 7 + (uint32_t)seed) % ITEMS, 77));
            assert_done(cairn_navmesh_update(mesh));
        }
        assert_true(cairn_navmesh_counters(mesh).cache_hits > 0);
        assert_int_equal(mesh_hash(mesh), hash_of_plain_build(&world));
        cairn_navmesh_destroy(mesh);
    }
}

TEST(hundreds_of_tiles_in_one_update_are_as_they_would_be_one_by_one)
{
    static land world;
    invent(&world, 3);
    uint64_t hashes[2] = {0};
    for (uint32_t at_once = 0; at_once < 2; at_once++) {
        cairn_navmesh* mesh = NULL;
        assert_done(cairn_navmesh_create(&world.def, &mesh));
        for (int32_t i = 0; i < 225; i++) {
            assert_done(cairn_navmesh_place_tile(mesh, (cairn_nav_cell){i % 15, i / 15},
                                                 &world.shapes[i % 4 * TILE_SHAPES], TILE_SHAPES));
            assert_done(at_once && i < 224 ? CAIRN_NAV_NO_ERROR : cairn_navmesh_update(mesh));
        }
        mesh_validate(mesh);
        hashes[at_once] = mesh_hash(mesh);
        cairn_navmesh_destroy(mesh);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(a_mesh_is_the_same_on_every_compiler)
{
    static land world;
    uint64_t hash = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        invent(&world, seed);
        hash = cairn_mix(hash, hash_of_plain_build(&world));
    }
    assert_int_equal(hash, 0x2c57c953dff44e84ULL);
}

static void build_despite_a_failure(cairn_navmesh* mesh, const land* world)
{
    for (uint32_t item = 0; item < ITEMS; item++) {
        if (add_item(mesh, world, item, 0) == CAIRN_NAV_ERROR_OUT_OF_MEMORY) {
            assert_done(add_item(mesh, world, item, 0));
        }
        if (item % 11 == 0 && cairn_navmesh_update(mesh) == CAIRN_NAV_ERROR_OUT_OF_MEMORY) {
            mesh_hash(mesh); // It can still be read from end to end.
            assert_done(cairn_navmesh_update(mesh));
        }
    }
}

TEST(any_allocation_may_fail_and_a_second_try_gives_the_same_mesh)
{
    static land world;
    invent(&world, 3);
    const uint64_t expected = hash_of_plain_build(&world);
    for (uint64_t fail_at = 1;; fail_at++) {
        allocation_counts counts = {.fail_at = fail_at};
        world.def.allocator = counting_allocator(&counts);
        cairn_navmesh* mesh = NULL;
        if (cairn_navmesh_create(&world.def, &mesh) == CAIRN_NAV_ERROR_OUT_OF_MEMORY) {
            assert_null(mesh);
            continue;
        }
        build_despite_a_failure(mesh, &world);
        assert_int_equal(mesh_hash(mesh), expected);
        assert_int_equal(cairn_navmesh_counters(mesh).bytes, counts.bytes);
        cairn_navmesh_destroy(mesh);
        assert_int_equal(counts.bytes, 0);
        if (counts.calls < fail_at) {
            break;
        }
    }
}

TEST(streaming_allocates_nothing_once_it_is_steady)
{
    static land world;
    invent(&world, 0);
    allocation_counts counts = {0};
    world.def.allocator = counting_allocator(&counts);
    cairn_navmesh* mesh = NULL;
    assert_done(cairn_navmesh_create(&world.def, &mesh));
    uint64_t warm_calls = 0;
    for (int32_t x = 0; x < 120; x++) {
        warm_calls = x == 60 ? counts.calls : warm_calls;
        for (int32_t y = 0; y < SIDE; y++) {
            const cairn_nav_shape* kind = &world.shapes[(x + y) % 4 * TILE_SHAPES];
            const cairn_nav_shape crate =
                mesh_circle((float)x * TILE_SIZE + 1, (float)y * TILE_SIZE + 2, 0.5F);
            cairn_navmesh_remove_tile(mesh, (cairn_nav_cell){x - SIDE, y});
            assert_done(cairn_navmesh_place_tile(mesh, (cairn_nav_cell){x, y}, kind, TILE_SHAPES));
            assert_done(cairn_navmesh_put_shape(mesh, (uint64_t)(x % SIDE * SIDE + y), &crate));
        }
        assert_done(cairn_navmesh_update(mesh));
    }
    assert_int_equal(cairn_navmesh_counters(mesh).tiles, TILES);
    assert_int_equal(counts.calls, warm_calls);
    cairn_navmesh_destroy(mesh);
}

static uint64_t tiles_built_by_update(cairn_navmesh* mesh)
{
    const uint64_t before = cairn_navmesh_counters(mesh).tiles_built;
    assert_done(cairn_navmesh_update(mesh));
    mesh_validate(mesh);
    return cairn_navmesh_counters(mesh).tiles_built - before;
}

TEST(a_change_rebuilds_and_resigns_only_the_tiles_that_it_touches)
{
    cairn_navmesh* mesh = mesh_make(0.4F, 16);
    mesh_fill(mesh, NULL, 0, -40, 40);
    const uint64_t empty = cairn_navmesh_signature(mesh);
    const cairn_vec2 low = {-15, -15};
    const cairn_vec2 high = {-1, -1};
    const uint64_t north_west = cairn_navmesh_signature_in(mesh, low, high);
    const struct {
        cairn_vec2 position;
        uint64_t built;
    } pushes[] = {{{8, 8}, 1},  {{8, 8}, 0},   {{9, 8}, 1},  {{15.3F, 8}, 2},
                  {{24, 8}, 2}, {{16, 16}, 4}, {{900, 0}, 4}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(pushes); i++) {
        const cairn_nav_shape bookcase =
            moved(mesh_box(-0.5F, -1, 0.5F, 1), pushes[i].position.x, pushes[i].position.y);
        assert_done(cairn_navmesh_put_shape(mesh, 1, &bookcase));
        assert_int_equal(tiles_built_by_update(mesh), pushes[i].built);
        assert_int_equal(cairn_navmesh_signature_in(mesh, low, high), north_west);
        assert_int_equal(cairn_navmesh_signature(mesh) == empty, i + 1 == CAIRN_COUNT_OF(pushes));
    }
    const cairn_nav_shape crate = mesh_circle(-8, -8, 0.5F);
    assert_done(cairn_navmesh_put_shape(mesh, 2, &crate));
    assert_int_equal(tiles_built_by_update(mesh), 1);
    assert_int_not_equal(cairn_navmesh_signature_in(mesh, low, high), north_west);
    cairn_navmesh_remove_shape(mesh, 2);
    assert_int_equal(tiles_built_by_update(mesh), 1);
    assert_int_equal(cairn_navmesh_signature(mesh), empty);
    cairn_navmesh_destroy(mesh);
}

TEST(tiles_that_repeat_are_triangulated_once_even_if_their_shapes_are_loose)
{
    const cairn_nav_shape shapes[] = {mesh_circle(15.5F, 3, 0.5F), mesh_box(4, 4, 6, 9)};
    for (uint32_t loose = 0; loose < 2; loose++) {
        cairn_navmesh* mesh = mesh_make(0.4F, 16);
        for (int32_t x = -5; x < 5; x++) {
            assert_done(cairn_navmesh_place_tile(mesh, (cairn_nav_cell){x, 0}, shapes, loose ? 0 : 2));
            for (uint32_t i = 0; loose && i < 2; i++) {
                const cairn_nav_shape shape = moved(shapes[i], (float)x * 16, 0);
                assert_done(cairn_navmesh_put_shape(mesh, (uint64_t)(x + 5) * 2 + i, &shape));
            }
        }
        assert_done(cairn_navmesh_update(mesh));
        assert_int_equal(cairn_navmesh_counters(mesh).cache_misses, 1);
        assert_int_equal(cairn_navmesh_counters(mesh).cache_hits, 9);
        assert_false(cairn_navmesh_contains(mesh, (cairn_vec2){0.3F, 3})); // Only the growth reaches over.
        assert_true(cairn_navmesh_contains(mesh, (cairn_vec2){-79.7F, 3}));
        cairn_navmesh_destroy(mesh);
    }
}

TEST(the_cache_keeps_to_its_limit)
{
    cairn_navmesh_def def = cairn_navmesh_defaults();
    def.cache_bytes = 8192;
    cairn_navmesh* mesh = NULL;
    assert_done(cairn_navmesh_create(&def, &mesh));
    size_t bytes = 0;
    for (uint32_t i = 0; i < 400; i++) {
        const cairn_nav_shape trunk = mesh_circle(2 + (float)i / 64, 8, 0.5F);
        assert_done(cairn_navmesh_place_tile(mesh, (cairn_nav_cell){0, 0}, &trunk, 1));
        assert_done(cairn_navmesh_update(mesh));
        bytes = i == 0 ? cairn_navmesh_counters(mesh).bytes : bytes;
    }
    assert_true(cairn_navmesh_counters(mesh).bytes < bytes + 2 * def.cache_bytes);
    cairn_navmesh_destroy(mesh);
}

TEST(a_tile_far_from_the_origin_is_as_exact_as_one_near_it)
{
    const cairn_nav_shape shapes[] = {mesh_circle(3.3F, 3.7F, 0.45F), mesh_box(4.1F, 4.2F, 6.3F, 9.4F)};
    const cairn_nav_cell cells[] = {{0, 0}, {-31000, 31000}, {6250, -6250}};
    cairn_navmesh* mesh = mesh_make(0.4F, 16);
    double area = 0;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cells); i++) {
        assert_done(cairn_navmesh_place_tile(mesh, cells[i], shapes, 2));
        assert_done(cairn_navmesh_update(mesh));
        area = i == 0 ? mesh_validate(mesh) : area;
        assert_true(mesh_validate(mesh) == area * (i + 1));
    }
    const cairn_nav_shape highway = {
        .form = CAIRN_NAV_BOX, .facing = -CAIRN_PI / 4, .half_size = {700000, 40}};
    assert_done(cairn_navmesh_put_shape(mesh, 0, &highway));
    assert_int_equal(tiles_built_by_update(mesh), 2); // The farthest tile is past its end.
    assert_true(mesh_validate(mesh) == area);
    const cairn_vec2 low = {-INFINITY, -INFINITY};
    assert_int_equal(cairn_navmesh_signature_in(mesh, low, cairn_vec2_scale(low, -1)),
                     cairn_navmesh_signature(mesh));
    cairn_navmesh_destroy(mesh);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_narrow_passage_over_a_seam_is_as_open_as_in_one_piece),
        cmocka_unit_test(neither_order_nor_history_nor_the_cache_leaves_a_trace),
        cmocka_unit_test(hundreds_of_tiles_in_one_update_are_as_they_would_be_one_by_one),
        cmocka_unit_test(a_mesh_is_the_same_on_every_compiler),
        cmocka_unit_test(any_allocation_may_fail_and_a_second_try_gives_the_same_mesh),
        cmocka_unit_test(streaming_allocates_nothing_once_it_is_steady),
        cmocka_unit_test(a_change_rebuilds_and_resigns_only_the_tiles_that_it_touches),
        cmocka_unit_test(tiles_that_repeat_are_triangulated_once_even_if_their_shapes_are_loose),
        cmocka_unit_test(the_cache_keeps_to_its_limit),
        cmocka_unit_test(a_tile_far_from_the_origin_is_as_exact_as_one_near_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
