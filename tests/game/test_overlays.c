// The standard layers of gizmos, as a game's scene carries them.
#include "estate.h"

#include <cairn/systems/navigation.h>

static const char walkers[] =
    "presets:\n"
    "  rock: {systems: {place: , obstacle: {radius: 1}}}\n"
    "  walker: {systems: {place: , collider: {radius: 0.4}, movement: , agent: }}\n"
    "  guard:\n"
    "    extends: walker\n"
    "    systems: {patrol: {route: {threshold: 0.75, waypoints: [{at: [0, 0]}, {at: [3, 0], wait: 2}]}}}\n"
    "patches: {hero: {systems: {collider: {radius: 0.5}}}}\n";

static cairn_entity spawn(const estate* place, const char* preset, float x, float y)
{
    const cairn_entity entity = cairn_spawn(estate_host(place), cairn_name_of(preset));
    CAIRN_BRIEF(estate_host(place), entity, cairn_teleport_event, .position = {x, y});
    cairn_world_commit(estate_world(place));
    return entity;
}

static cairn_scene look(const estate* place)
{
    cairn_scene scene;
    assert_int_equal(cairn_game_scene(place->game, &(cairn_scene_options){.blend = 1, .radius = 30}, &scene),
                     CAIRN_OK);
    return scene;
}

static cairn_scene look_at(const estate* place, const char* layers)
{
    assert_int_equal(cairn_world_show_gizmos(estate_world(place), layers, NULL), CAIRN_OK);
    return look(place);
}

static bool has_label(cairn_scene scene, const char* text)
{
    bool found = false;
    for (uint32_t i = 0; i < scene.gizmo_count; i++) {
        found = found || (scene.gizmos[i].text != NULL && strcmp(scene.gizmos[i].text, text) == 0);
    }
    return found;
}

// The length of the opaque lines that begin within a distance of a point.
static float length_near(cairn_scene scene, cairn_vec2 point, float distance)
{
    float length = 0;
    for (uint32_t i = 0; i < scene.gizmo_count; i++) {
        const cairn_gizmo* line = &scene.gizmos[i];
        if (line->kind == CAIRN_GIZMO_LINE && line->color.alpha == UINT8_MAX &&
            cairn_vec2_distance(line->points[0], point) < distance) {
            length += cairn_vec2_distance(line->points[0], line->points[1]);
        }
    }
    return length;
}

TEST(the_mesh_rings_an_obstacle_at_the_players_radius_in_a_game_just_loaded)
{
    estate place;
    estate_open(&place, 1, walkers);
    spawn(&place, "rock", 3, -1);
    assert_int_equal(look(&place).gizmo_count, 0);
    estate_save_and_load(&place);
    const cairn_scene scene = look_at(&place, "mesh");
    assert_float_equal(length_near(scene, cairn_vec2_make(3, -1), 1.6F), 2 * CAIRN_PI * 1.5F, 0.25F);
    assert_true(length_near(scene, cairn_vec2_make(3, -1), 1.49F) == 0);
    estate_close(&place);
}

TEST(a_path_shows_with_its_status_while_the_agent_is_going)
{
    estate place;
    estate_open(&place, 1, walkers);
    spawn(&place, "rock", 0, -2);
    const cairn_entity walker = spawn(&place, "walker", -3, -2);
    assert_int_equal(look_at(&place, "paths").gizmo_count, 0);
    CAIRN_SEND(estate_host(&place), walker, cairn_go_to_event, .position = {3, -2});
    estate_wait(&place, 2);
    assert_true(has_label(look(&place), "complete"));
    assert_float_equal(length_near(look(&place), cairn_vec2_make(0, -2), 9), 6.7F, 0.15F);
    estate_wait(&place, 400);
    assert_int_equal(look(&place).gizmo_count, 0);
    CAIRN_SEND(estate_host(&place), walker, cairn_go_to_event, .position = {0, -2});
    estate_wait(&place, 2);
    assert_true(has_label(look(&place), "off_mesh"));
    estate_close(&place);
}

TEST(a_route_shows_its_order_and_waits_before_a_frame_is_played)
{
    estate place;
    estate_open(&place, 1, walkers);
    spawn(&place, "guard", 1, -2);
    const cairn_scene scene = look_at(&place, "routes");
    assert_true(has_label(scene, "1") && has_label(scene, "2: 2 s"));
    estate_close(&place);
}

// Returns how many gizmos there were.
static uint64_t play(const char* level, const char* layers, uint64_t* hashes, uint32_t frames)
{
    estate place;
    estate_open_bundled(&place, 1);
    assert_true(*level == '\0' || cairn_game_travel(place.game, cairn_name_of(level), 2, NULL) == CAIRN_OK);
    uint64_t count = look_at(&place, layers).gizmo_count;
    for (uint32_t frame = 0; frame < frames; frame++) {
        cairn_game_step(place.game, cairn_game_autopilot(place.game));
        count += frame % 4 == 0 ? look(&place).gizmo_count : 0;
        hashes[frame] = frame % 20 == 0 ? cairn_world_hash(estate_world(&place)) : 0;
    }
    const uint64_t calls = place.counts.calls;
    look(&place);
    const uint64_t first_look = place.counts.calls - calls;
    look(&place);
    assert_int_equal(place.counts.calls, calls + first_look);
    estate_close(&place);
    return count;
}

TEST(overlays_change_no_hash_and_a_second_picture_allocates_nothing)
{
    static const char* const levels[] = {"", "halls"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(levels); i++) {
        uint64_t plain[401];
        uint64_t overlaid[CAIRN_COUNT_OF(plain)];
        assert_int_equal(play(levels[i], "", plain, CAIRN_COUNT_OF(plain)), 0);
        assert_true(play(levels[i], "all", overlaid, CAIRN_COUNT_OF(plain)) > 10000);
        assert_memory_equal(plain, overlaid, sizeof plain);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mesh_rings_an_obstacle_at_the_players_radius_in_a_game_just_loaded),
        cmocka_unit_test(a_path_shows_with_its_status_while_the_agent_is_going),
        cmocka_unit_test(a_route_shows_its_order_and_waits_before_a_frame_is_played),
        cmocka_unit_test(overlays_change_no_hash_and_a_second_picture_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
