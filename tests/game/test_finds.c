// What the bundled levels leave to be found, and the people in them: each is in the open, and can be walked
// to.
#include "estate.h"
#include "game/halls.h"
#include "grove.h"
#include "systems/navigation/ground.h"

#define CLEARANCE 0.15F // Metres from a find's middle to any obstacle.
#define STOOP 0.6F      // The furthest that the player stands from it.

enum {
    FOREST_SEEDS = 12,
    HALLS_SEEDS = 45,
    FAR_CELLS = 16,
};

typedef struct search {
    const cairn_registry* registry;
    cairn_placements things;
    cairn_vec2 low;
    cairn_vec2 high;
    cairn_vec2 starts[4]; // It is enough that one of them leads to a find.
    uint32_t start_count;
    const char* where;
    uint64_t seed;
} search;

static bool is_a_find(const cairn_registry* registry, cairn_name preset)
{
    return cairn_preset_find_system(cairn_registry_find_preset(registry, preset), cairn_name_of("item")) !=
               NULL ||
           cairn_name_equals(preset, cairn_name_of("lone_woodlander")) ||
           cairn_name_equals(preset, cairn_name_of("lone_scholar")) ||
           cairn_name_equals(preset, cairn_name_of("seminar"));
}

static const char* what_covers(const search* hunt, cairn_vec2 point)
{
    for (uint32_t i = 0; i < hunt->things.count; i++) {
        const cairn_placement* thing = &hunt->things.items[i];
        const cairn_shape footprint = cairn_preset_footprint(hunt->registry, thing->preset);
        const cairn_pose pose = {thing->position, thing->facing, thing->scale};
        if (cairn_shape_reach(footprint) > 0 && cairn_shape_gap(footprint, pose, point) < CLEARANCE) {
            return cairn_registry_spell(hunt->registry, thing->preset);
        }
    }
    return NULL;
}

static bool can_be_walked_to(const search* hunt, const cairn_navmesh* mesh, cairn_vec2 point)
{
    cairn_nav_query* query = cairn_nav_query_create(NULL);
    cairn_path_status status = CAIRN_PATH_UNREACHABLE;
    for (uint32_t i = 0; i < hunt->start_count && status != CAIRN_PATH_COMPLETE; i++) {
        const cairn_path_request request = {.start = hunt->starts[i], .goal = point, .snap = STOOP};
        assert_int_equal(cairn_nav_reachability(query, mesh, &request, &status), CAIRN_OK);
    }
    cairn_nav_query_destroy(query);
    return status == CAIRN_PATH_COMPLETE;
}

// Returns how many finds there are among `own`.
static uint32_t assert_in_the_open(const search* hunt, const cairn_placements* own)
{
    const float radius = cairn_preset_collider_radius(hunt->registry, cairn_name_of("player"));
    cairn_navmesh* mesh = grove_mesh(hunt->registry, &hunt->things, radius, hunt->low, hunt->high);
    uint32_t count = 0;
    for (const cairn_placement* find = own->items; find < own->items + own->count; find++) {
        if (!is_a_find(hunt->registry, find->preset)) {
            continue;
        }
        count++;
        const char* cover = what_covers(hunt, find->position);
        if (cover != NULL || !can_be_walked_to(hunt, mesh, find->position)) {
            fail_msg("%s of seed %u: %s at (%.1f, %.1f) is %s%s", hunt->where, (unsigned)hunt->seed,
                     cairn_registry_spell(hunt->registry, find->preset), (double)find->position.x,
                     (double)find->position.y, cover != NULL ? "in " : "out of reach",
                     cover != NULL ? cover : "");
        }
    }
    cairn_navmesh_destroy(mesh);
    return count;
}

// The ways in start from the cells at its corners.
static uint32_t search_piece(const grove* game, cairn_forest* forest, cairn_forest_cell cell, uint64_t seed)
{
    const cairn_tile_area area = cell.area;
    const float size = cairn_forest_describe(forest)->tile_size;
    const cairn_tile_area around = {area.x - 1, area.y - 1, area.width + 2, area.height + 2};
    const cairn_vec2 low = {-size, -size};
    const cairn_vec2 high = {size * (float)area.width, size * (float)area.height};
    search hunt = {game->registry,
                   grove_gather(forest, around, area.x, area.y),
                   low,
                   high,
                   {low, high, {low.x, high.y}, {high.x, low.y}},
                   4,
                   cell.piece->id,
                   seed};
    cairn_placements own = grove_gather(forest, area, area.x, area.y);
    const uint32_t count = assert_in_the_open(&hunt, &own);
    cairn_placements_free(&own);
    cairn_placements_free(&hunt.things);
    return count;
}

TEST(every_find_in_the_camp_and_the_landmarks_is_in_the_open)
{
    grove game = grove_load(NULL);
    uint32_t count = 0;
    for (uint64_t seed = 1; seed <= FOREST_SEEDS; seed++) {
        cairn_forest* forest =
            grove_plant(&game, (cairn_forest_def){.level = cairn_name_of("forest"), .seed = seed});
        for (int32_t y = -FAR_CELLS; y <= FAR_CELLS; y++) {
            for (int32_t x = -FAR_CELLS; x <= FAR_CELLS; x++) {
                const cairn_forest_cell cell = cairn_forest_get(forest, x, y);
                if (cell.area.x == x && cell.area.y == y && (cell.is_landmark || (x == 0 && y == 0))) {
                    count += search_piece(&game, forest, cell, seed);
                }
            }
        }
        cairn_forest_destroy(forest);
    }
    assert_true(count > 25 * FOREST_SEEDS);
    grove_unload(&game);
}

TEST(every_find_in_the_halls_is_in_the_open)
{
    grove game = grove_load(NULL);
    uint32_t count = 0;
    for (uint64_t seed = 1; seed <= HALLS_SEEDS; seed++) {
        cairn_halls_floor floor;
        assert_int_equal(cairn_halls_generate((cairn_allocator){0}, game.registry, cairn_name_of("halls"),
                                              seed, (uint32_t)(seed % 3 + 1), &floor, NULL),
                         CAIRN_OK);
        const search hunt = {
            game.registry, floor.placements, floor.low, floor.high, {floor.start}, 1, "the halls", seed};
        count += assert_in_the_open(&hunt, &floor.placements);
        cairn_halls_floor_free(&floor);
    }
    assert_true(count > 10 * HALLS_SEEDS);
    grove_unload(&game);
}

TEST(each_key_in_the_halls_knows_its_lock)
{
    estate place;
    estate_open_bundled(&place, 1);
    assert_int_equal(cairn_game_travel(place.game, cairn_name_of("halls"), 2, NULL), CAIRN_OK);
    estate_save_and_load(&place);
    cairn_entity keys[2];
    assert_int_equal(cairn_world_instances(estate_world(&place), cairn_name_of("key"), keys, 2), 2);
    uint64_t locks = 0;
    for (uint32_t i = 0; i < 2; i++) {
        const cairn_name* lock =
            cairn_world_instance(estate_world(&place), keys[i], cairn_name_of("key")).state;
        locks ^= lock->hash;
    }
    assert_int_equal(locks, cairn_name_of("schools").hash ^ cairn_name_of("undercroft").hash);
    estate_close(&place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_find_in_the_camp_and_the_landmarks_is_in_the_open),
        cmocka_unit_test(every_find_in_the_halls_is_in_the_open),
        cmocka_unit_test(each_key_in_the_halls_knows_its_lock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
