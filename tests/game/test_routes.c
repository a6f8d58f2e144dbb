// Routes as levels lay them, judged on a mesh of everything that was placed.
#include "game/halls.h"
#include "grove.h"
#include "halls_kits.h"
#include "route_presets.h"
#include "systems/navigation/ground.h"

#include <cairn/systems.h>

#define NEARLY 0.001F
#define MARGIN 2.0F // Metres of mesh around a floor.

// A post stands a step from the last waypoint, in the direction that it faces, so the two must turn alike.
#define BEAT(a, b, c, face) \
    "routes: {beat: {waypoints: [{at: " a "}, {at: " b "}, {at: " c ", face: " face ", wait: 2}]}},\n"

static const char woods[] = ROUTE_PRESETS
    "tiles: {plain: {group: all, may_flip: true, " ALL_WOOD
    ",\n" BEAT("[-5, -5]", "[-4, 5]", "[5, 3]",
               "[1, 0]") "  scenery: [{preset: moss, at: [6, 3]}, {preset: rail, at: [-3.5, 0]}],\n"
                         "  spawners: [{preset: cave, at: [3, -6], route: beat}],\n"
                         "  scatter: [{presets: [fir], count: 25, spacing: 0}]}}\n"
                         "landmarks: {hut: {width: 3, height: 2, may_flip: true, " WOOD_SIDES
                         ",\n" BEAT("[-20, -12]", "[-19, 12]", "[21, 9]",
                                    "[0, 1]") "  scenery: [{preset: moss, at: [21, 10]}, {preset: bear, at: "
                                              "[-20, -9], route: beat}],\n"
                                              "  scatter: [{presets: [fir], count: 400, spacing: 0}]}}\n"
                                              "levels: {woods: {tiles: {groups: [all], landmarks: {hut: "
                                              "{required: {least: 2, most: 3}}}}}}\n";

static const char halls[] =
    ROUTE_PRESETS HALLS_KITS "rooms:\n  porch: {size: [10, 10]}\n  cell: {size: [18, 14],\n" BEAT(
        "[3, 3]", "[4, 11]", "[14, 10]",
        "[1, 0]") "  furniture: {a: {preset: moss, at: [15, 10]}, b: {preset: bear, at: [9, 3], route: "
                  "beat},\n"
                  "    c: {preset: fence, at: [3.5, 7]}},\n"
                  "  scatter: {a: {presets: [fir], count: [60, 60], spacing: 0}}}\n"
                  "floor_plans: {plan: {start: a, exit: z, nodes: {a: {rooms: [porch]},\n"
                  "  z: {after: a, rooms: [cell], length: [3, 3]}}}}\n"
                  "populations: {all: {groups: {g: {presets: {hare: 1}, count: [3, 3], route: beat}}}}\n"
                  "levels: {halls: {rooms: {plan: plan, kit: plain, population: all}}}\n";

// The routes that were seen, each once.
typedef struct census {
    const cairn_route* routes[64];
    uint32_t count;
    uint32_t modes;        // A bit for each.
    uint32_t orientations; // Likewise.
} census;

static void note(census* seen, const cairn_placed_route* route)
{
    seen->modes |= 1U << route->written->mode;
    seen->orientations |= cairn_orientation_bit(route->orientation);
    for (uint32_t i = 0; i < seen->count; i++) {
        if (seen->routes[i] == route->written) {
            return;
        }
    }
    assert_true(seen->count < CAIRN_COUNT_OF(seen->routes));
    seen->routes[seen->count++] = route->written;
}

static float radius_of(const cairn_registry* registry, cairn_name preset)
{
    static const char* const broods[][2] = {{"cave", "bear"},
                                            {"camp_wolf", "old_wolf"},
                                            {"lone_wolf", "wolf"},
                                            {"prowling_wolf", "wolf"},
                                            {"wolf_pack", "wolf"},
                                            {"rat_nest", "rat"},
                                            {"lone_ghoul", "ghoul"},
                                            {"ghoul_pack", "ghoul"},
                                            {"seminar", "hollow_scholar"},
                                            {"lone_scholar", "hollow_scholar"},
                                            {"lone_beadle", "beadle"},
                                            {"lone_librarian", "librarian"}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(broods); i++) {
        preset =
            cairn_name_equals(preset, cairn_name_of(broods[i][0])) ? cairn_name_of(broods[i][1]) : preset;
    }
    const float radius = cairn_preset_collider_radius(registry, preset);
    assert_true(radius > 0);
    return radius;
}

// From where the thing stands, and once round.
static void assert_walkable(const cairn_registry* registry, const cairn_placements* things,
                            const cairn_placement* thing)
{
    const uint32_t count = cairn_placement_waypoint_count(thing);
    cairn_vec2 low = thing->position;
    cairn_vec2 high = thing->position;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_vec2 at = cairn_placement_waypoint(thing, i).at;
        low = cairn_vec2_make(cairn_min(low.x, at.x - MARGIN), cairn_min(low.y, at.y - MARGIN));
        high = cairn_vec2_make(cairn_max(high.x, at.x + MARGIN), cairn_max(high.y, at.y + MARGIN));
    }
    cairn_navmesh* mesh = grove_mesh(registry, things, radius_of(registry, thing->preset), low, high);
    cairn_nav_query* query = cairn_nav_query_create(NULL);
    cairn_path_request request = {.start = thing->position, .snap = 0.5F, .allows_partial = true};
    for (uint32_t i = 0; i <= count; i++) {
        request.goal = cairn_placement_waypoint(thing, (thing->route.first + i) % count).at;
        cairn_path path;
        assert_int_equal(cairn_nav_find_path(query, mesh, &request, &path), CAIRN_OK);
        assert_true(path.point_count > 0);
        request.start = path.points[path.point_count - 1];
        if (cairn_vec2_distance(request.start, request.goal) > thing->route.written->threshold) {
            fail_msg("route '%s' is blocked at step %u", cairn_registry_spell(registry, thing->route.name),
                     i);
        }
    }
    cairn_nav_query_destroy(query);
    cairn_navmesh_destroy(mesh);
}

static void assert_turned_with_its_post(const cairn_placements* things, const cairn_placement* thing)
{
    assert_int_equal(cairn_placement_waypoint_count(thing), 3);
    const cairn_waypoint last = cairn_placement_waypoint(thing, 2);
    assert_true(last.wait == 2);
    assert_int_equal(
        grove_count_near(things, CAIRN_PLACED_SCENERY, cairn_vec2_add(last.at, last.face), NEARLY), 1);
}

// Walks the routes of the tile or landmark whose north-west cell this is, among the things of the cells
// around.
static void walk_piece(const grove* game, cairn_forest* forest, cairn_tile_area area, bool has_post,
                       census* seen)
{
    cairn_placements own = grove_gather(forest, area, area.x, area.y);
    cairn_placements all = {0};
    for (uint32_t i = 0; i < own.count; i++) {
        if (own.items[i].route.written == NULL) {
            continue;
        }
        if (all.count == 0) {
            const cairn_tile_area around = {area.x - 1, area.y - 1, area.width + 2, area.height + 2};
            all = grove_gather(forest, around, area.x, area.y);
        }
        note(seen, &own.items[i].route);
        assert_walkable(game->registry, &all, &own.items[i]);
        if (has_post) {
            assert_turned_with_its_post(&own, &own.items[i]);
        }
    }
    cairn_placements_free(&all);
    cairn_placements_free(&own);
}

// Every landmark within `far` cells of the start, and every tile within `near`.
static void walk_forest(grove* game, cairn_forest_def def, int32_t near, int32_t far, census* seen)
{
    const bool has_posts = cairn_name_is_empty(def.level);
    cairn_forest* forest = grove_plant(game, def);
    for (int32_t y = -far; y <= far; y++) {
        for (int32_t x = -far; x <= far; x++) {
            const cairn_forest_cell cell = cairn_forest_get(forest, x, y);
            const bool is_near = x >= -near && x <= near && y >= -near && y <= near;
            if (cell.area.x == x && cell.area.y == y && (cell.is_landmark || is_near)) {
                walk_piece(game, forest, cell.area, has_posts, seen);
            }
        }
    }
    cairn_forest_destroy(forest);
}

static cairn_halls_floor walk_floor(const grove* game, uint64_t seed, uint32_t depth, census* seen)
{
    assert_string_equal(cairn_text_string(&game->messages), "");
    cairn_halls_floor floor;
    assert_int_equal(cairn_halls_generate((cairn_allocator){0}, game->registry, cairn_name_of("halls"), seed,
                                          depth, &floor, NULL),
                     CAIRN_OK);
    for (uint32_t i = 0; i < floor.placements.count; i++) {
        const cairn_placement* thing = &floor.placements.items[i];
        if (thing->route.written != NULL) {
            note(seen, &thing->route);
            assert_walkable(game->registry, &floor.placements, thing);
        }
    }
    return floor;
}

TEST(a_route_turns_with_its_tile_or_landmark_and_the_thickest_scatter_leaves_it_open)
{
    grove game = grove_load(woods);
    census seen = {0};
    for (uint64_t seed = 1; seed <= 8; seed++) {
        walk_forest(&game, (cairn_forest_def){.seed = seed}, 1, 6, &seen);
    }
    assert_int_equal(seen.count, 2);
    assert_int_equal(seen.orientations, CAIRN_ANY_TURN_OR_FLIP);
    grove_unload(&game);
}

TEST(a_route_turns_with_its_room_and_is_left_open_for_a_walker_wider_than_the_rooms)
{
    grove game = grove_load(halls);
    census seen = {0};
    for (uint64_t seed = 1; seed <= 12; seed++) {
        cairn_halls_floor floor = walk_floor(&game, seed, 1, &seen);
        uint32_t firsts[3] = {0};
        for (uint32_t i = 0; i < floor.placements.count; i++) {
            const cairn_placement* thing = &floor.placements.items[i];
            if (thing->route.written != NULL) {
                assert_turned_with_its_post(&floor.placements, thing);
                firsts[thing->route.first] += thing->role == CAIRN_PLACED_SPAWNER ? 1 : 0;
            }
        }
        // In each of the three rooms, one hare makes for each waypoint.
        assert_memory_equal(firsts, ((uint32_t[]){3, 3, 3}), sizeof firsts);
        cairn_halls_floor_free(&floor);
    }
    assert_int_equal(seen.orientations, CAIRN_ANY_TURN_OR_FLIP);
    grove_unload(&game);
}

TEST(every_route_in_the_bundled_forest_can_be_walked)
{
    grove game = grove_load(NULL);
    census seen = {0};
    for (uint64_t seed = 1; seed <= 24; seed++) {
        walk_forest(&game, (cairn_forest_def){.level = cairn_name_of("forest"), .seed = seed}, 4, 16, &seen);
    }
    assert_int_equal(seen.count, 8);
    assert_int_equal(seen.modes, 7);
    grove_unload(&game);
}

TEST(every_route_in_the_bundled_halls_can_be_walked)
{
    grove game = grove_load(NULL);
    census seen = {0};
    for (uint64_t seed = 1; seed <= 60; seed++) {
        cairn_halls_floor floor = walk_floor(&game, seed, (uint32_t)(seed % 3 + 1), &seen);
        cairn_halls_floor_free(&floor);
    }
    assert_int_equal(seen.count, 10);
    assert_int_equal(seen.modes, 7);
    grove_unload(&game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_turns_with_its_tile_or_landmark_and_the_thickest_scatter_leaves_it_open),
        cmocka_unit_test(a_route_turns_with_its_room_and_is_left_open_for_a_walker_wider_than_the_rooms),
        cmocka_unit_test(every_route_in_the_bundled_forest_can_be_walked),
        cmocka_unit_test(every_route_in_the_bundled_halls_can_be_walked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
