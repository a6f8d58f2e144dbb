// Fog of war: what is explored, what is remembered, and what the scene then shows.
#include "estate.h"

#include "base/value.h"
#include "game/fog/state.h"

#include <cairn/game/fog.h>

// A park with no creatures, and a player who sees 12 m in it. The bare one has no trees either.
#define WOODED                                     \
    "patches:\n"                                   \
    "  hero: {systems: {eyes: {range: 12}}}\n"     \
    "  tiles/copse: {spawners: [], scenery: []}\n" \
    "  tiles/lodge: {spawners: []}\n"
#define BARE                                                                                             \
    WOODED "  tiles/lawn: {scatter: []}\n"                                                               \
           "presets:\n"                                                                                  \
           "  wall: {systems: {place: , obstacle: {shape: box, size: [0.5, 8.5]}}}\n"                    \
           "  barn: {systems: {place: , obstacle: {shape: box, size: [5, 5]}}}\n"                        \
           "  bench: {systems: {place: , obstacle: {shape: box, size: [1, 1], height: 1}}}\n"            \
           "  torch: {extends: item, systems: {body: {model: tree}, light: {radius: 4}}}\n"              \
           "  fox: {systems: {place: , eyes: {range: 12}, hamper: , health: , remains: , body: {model: " \
           "hare}}}\n"                                                                                   \
           "rigs: {hare: {sockets: {inside: {}}}}\n"
#define CASK ((cairn_vec2){5, 0})

static cairn_fog_state fog_at(const estate* place, float x, float y)
{
    return cairn_fog_at_point(estate_host(place), (cairn_vec2){x, y});
}

static cairn_entity put(const estate* place, const char* preset, float x, float y, float facing)
{
    const cairn_entity entity = cairn_spawn(estate_host(place), cairn_name_of(preset));
    CAIRN_BRIEF(estate_host(place), entity, cairn_teleport_event, .position = {x, y}, .facing = facing);
    cairn_world_commit(estate_world(place));
    return entity;
}

static void jump(const estate* place, float x, float y)
{
    estate_fly(place, x, y, 1e6F);
}

static cairn_scene scene_of(const estate* place)
{
    cairn_scene scene;
    const uint64_t hash = cairn_world_hash(estate_world(place));
    assert_int_equal(cairn_game_scene(place->game, &(cairn_scene_options){.blend = 1, .radius = 30}, &scene),
                     CAIRN_OK);
    assert_int_equal(cairn_world_hash(estate_world(place)), hash);
    return scene;
}

// The only one with this model, or a zeroed one if there is none.
static cairn_figure figure_in(const cairn_scene* scene, const char* model)
{
    cairn_figure found = {0};
    for (uint32_t i = 0; i < scene->figure_count; i++) {
        if (cairn_name_equals(scene->figures[i].model, cairn_name_of(model))) {
            assert_true(cairn_name_is_empty(found.model));
            found = scene->figures[i];
        }
    }
    return found;
}

static cairn_figure figure_of(const estate* place, const char* model)
{
    const cairn_scene scene = scene_of(place);
    return figure_in(&scene, model);
}

static bool shows(const estate* place, const char* model)
{
    return !cairn_name_is_empty(figure_of(place, model).model);
}

static size_t index_in(const cairn_fog_map* map, float x, float y)
{
    return (size_t)((y - map->corner.y) / map->cell_size) * map->width +
           (size_t)((x - map->corner.x) / map->cell_size);
}

enum {
    SURVEY_SIDE = 203,
    SURVEY_CELLS = SURVEY_SIDE * SURVEY_SIDE,
};

static const cairn_vision_box survey_box = {-99, -101, SURVEY_SIDE, SURVEY_SIDE};

static void assert_remembers(const estate* place, const bool* explored)
{
    uint8_t* states = test_malloc(SURVEY_CELLS);
    cairn_fog_read_cells(estate_host(place), survey_box, states);
    uint32_t wrong = 0;
    for (uint32_t i = 0; i < SURVEY_CELLS; i++) {
        wrong += (states[i] != CAIRN_FOG_UNSEEN) != explored[i] ? 1 : 0;
    }
    test_free(states);
    assert_int_equal(wrong, 0);
}

static void note_visible(const estate* place, bool* explored)
{
    for (int32_t i = 0; i < SURVEY_CELLS; i++) {
        const int32_t column = survey_box.x + i % SURVEY_SIDE;
        const int32_t row = survey_box.y + i / SURVEY_SIDE;
        const cairn_vec2 point =
            cairn_vec2_scale((cairn_vec2){(float)column, (float)row}, CAIRN_SIGHT_CELL_SIZE);
        explored[i] = explored[i] || cairn_fog_in_box(estate_host(place), point, point) == CAIRN_FOG_VISIBLE;
    }
}

TEST(exactly_the_cells_that_were_seen_outlast_a_long_walk_a_save_a_reload_and_another_floor)
{
    estate place;
    estate_open(&place, 2, WOODED);
    bool* explored = test_calloc(SURVEY_CELLS, sizeof *explored);
    note_visible(&place, explored);
    const cairn_vec2 stops[] = {{-11, 3}, {9, -14}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(stops); i++) {
        jump(&place, stops[i].x, stops[i].y);
        note_visible(&place, explored);
    }
    assert_remembers(&place, explored);
    jump(&place, 60, 0);
    estate_fly(&place, 300, 0, 4);
    estate_save_and_load(&place);
    estate_edit(&place, WOODED);
    assert_remembers(&place, explored);

    assert_int_equal(cairn_game_travel(place.game, cairn_name_of("park"), 2, NULL), CAIRN_OK);
    assert_int_equal(fog_at(&place, 0, 0), CAIRN_FOG_VISIBLE);
    assert_int_equal(fog_at(&place, 9, -14), CAIRN_FOG_UNSEEN);
    estate_save_and_load(&place);
    assert_int_equal(cairn_game_travel(place.game, cairn_name_of("park"), 1, NULL), CAIRN_OK);
    assert_remembers(&place, explored);
    assert_int_equal(fog_at(&place, 9, -14), CAIRN_FOG_REMEMBERED);
    test_free(explored);
    estate_close(&place);
}

TEST(a_box_is_as_clear_as_its_clearest_cell)
{
    estate place;
    estate_open(&place, 1, BARE);
    jump(&place, -30, 0);
    const cairn_self* host = estate_host(&place);
    assert_int_equal(cairn_fog_in_box(host, (cairn_vec2){-19, -1}, (cairn_vec2){99, 1}), CAIRN_FOG_VISIBLE);
    assert_int_equal(cairn_fog_in_box(host, (cairn_vec2){11, -1}, (cairn_vec2){1e30F, 1}),
                     CAIRN_FOG_REMEMBERED);
    assert_int_equal(cairn_fog_in_box(host, (cairn_vec2){-17, -9}, (cairn_vec2){-13, 9}), CAIRN_FOG_UNSEEN);
    assert_int_equal(fog_at(&place, NAN, INFINITY), CAIRN_FOG_UNSEEN);
    const cairn_vision_box all = cairn_fog_explored_box(host);
    assert_true(all.x == -192 && all.y == -64 && all.width == 256 && all.height == 128);
    estate_close(&place);
}

TEST(walls_corners_and_buildings_are_seen_whole_and_nothing_behind_them_is)
{
    estate place;
    estate_open(&place, 1, BARE);
    jump(&place, 100, 0);
    put(&place, "wall", 54, 0, 0);
    put(&place, "wall", 50, 4, CAIRN_PI / 2);
    const cairn_entity barn = put(&place, "barn", 43, 0, 0);
    put(&place, "bench", 50, -4, 0);
    jump(&place, 50, 0);
    const cairn_fog_map map = scene_of(&place).fog;
    const cairn_vec2 seen[] = {{54.2F, 0}, {54.2F, 4.2F}, {50, 4.2F}, {43, 0}, {40.6F, 2.4F}, {50, -6}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(seen); i++) {
        assert_int_equal(map.states[index_in(&map, seen[i].x, seen[i].y)], CAIRN_FOG_VISIBLE);
    }
    const cairn_vec2 hidden[] = {{54.6F, 0}, {54.6F, 4.6F}, {50, 4.6F}, {40.1F, 0}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(hidden); i++) {
        assert_int_equal(map.states[index_in(&map, hidden[i].x, hidden[i].y)], CAIRN_FOG_UNSEEN);
    }
    assert_int_equal(map.cover[index_in(&map, 43, 0)], CAIRN_VISION_FULL_HEIGHT);
    assert_int_equal(map.cover[index_in(&map, 50, -4)], 2);
    assert_int_equal(map.cover[index_in(&map, 50, 0)], 0);

    cairn_destroy(estate_host(&place), barn);
    estate_wait(&place, 1);
    const cairn_fog_map cleared = scene_of(&place).fog;
    assert_int_equal(cleared.cover[index_in(&cleared, 43, 0)], 0);
    assert_int_equal(cleared.states[index_in(&cleared, 40.1F, 0)], CAIRN_FOG_VISIBLE);
    estate_close(&place);
}

TEST(a_thing_shows_as_last_seen_until_its_place_is_seen_again_even_after_a_save)
{
    estate place;
    estate_open(&place, 1, BARE);
    const cairn_entity cask = estate_find(&place, "cask", CASK, 0);
    assert_true(cairn_player_sees(estate_host(&place), cask));
    assert_false(figure_of(&place, "cask").is_remembered);
    jump(&place, -10, 0);
    assert_false(cairn_player_sees(estate_host(&place), cask));
    CAIRN_SEND(estate_host(&place), cask, cairn_damage_event, .amount = 99);
    put(&place, "torch", 6, 0, 0);
    estate_wait(&place, 2);
    estate_save_and_load(&place);
    assert_false(cairn_world_is_alive(estate_world(&place), cask));
    const cairn_figure ghost = figure_of(&place, "cask");
    assert_true(ghost.is_remembered && ghost.position.x == CASK.x && ghost.faded == 0);
    assert_false(shows(&place, "tree"));
    cairn_recollection known;
    assert_true(cairn_player_recollection_at(estate_host(&place), 0, &known));
    assert_true(cairn_name_equals(known.preset, cairn_name_of("cask")) && known.position.x == CASK.x);

    jump(&place, 0, 0);
    assert_false(shows(&place, "cask"));
    const cairn_figure torch = figure_of(&place, "tree");
    assert_true(torch.lies && !torch.is_remembered && torch.faded == 0);
    estate_close(&place);
}

TEST(a_thing_that_is_placed_afresh_shows_once_and_one_that_is_seen_elsewhere_leaves_no_memory)
{
    estate place;
    estate_open(&place, 1, BARE);
    const cairn_entity first = estate_find(&place, "cask", CASK, 0);
    jump(&place, 300, 0);
    estate_wait(&place, 20);
    jump(&place, -10, 0);
    assert_false(cairn_world_is_alive(estate_world(&place), first));
    assert_true(figure_of(&place, "cask").is_remembered);
    jump(&place, 0, 0);
    assert_false(figure_of(&place, "cask").is_remembered);

    jump(&place, -10, 0);
    CAIRN_SEND(estate_host(&place), estate_find(&place, "cask", CASK, 0), cairn_teleport_event,
               .position = {-20, 0});
    estate_wait(&place, 1);
    jump(&place, 20, 20);
    jump(&place, -10, 20);
    assert_true(figure_of(&place, "cask").position.x == -20);
    estate_close(&place);
}

TEST(scenery_that_is_spawned_or_moved_out_of_sight_does_not_show_there)
{
    estate place;
    estate_open(&place, 2, WOODED);
    jump(&place, 60, 0);
    const cairn_vec2 hidden = {60, 20};
    const cairn_entity old = estate_find(&place, "tree", (cairn_vec2){60, -20}, 7);
    assert_false(cairn_player_sees(estate_host(&place), old));
    const uint32_t before = scene_of(&place).figure_count;
    const cairn_entity fresh = put(&place, "tree", hidden.x, hidden.y, 0);
    CAIRN_SEND(estate_host(&place), old, cairn_teleport_event, .position = {hidden.x + 1, hidden.y});
    estate_wait(&place, 1);
    estate_save_and_load(&place);
    assert_int_equal(scene_of(&place).figure_count, before - 1);
    jump(&place, hidden.x, hidden.y - 1);
    assert_true(cairn_player_sees(estate_host(&place), fresh) && cairn_player_sees(estate_host(&place), old));
    estate_close(&place);
}

static void spoil(cairn_knowledge* known, uint32_t way)
{
    const int32_t corners[] = {INT32_MAX, INT32_MIN, -7};
    const float numbers[] = {3e38F, -3e38F, 0};
    known->view.x = known->view.y = corners[way];
    known->view.words_per_row = way == 0 ? UINT32_MAX : way;
    known->outlook = (cairn_outlook){{numbers[way], 0}, 1e30F, numbers[way], {1e30F, numbers[way], -1}};
    known->in_sight.items[0].value.clarity = UINT32_MAX;
    cairn_atlas* atlas = &known->here.explored;
    atlas->items[0].value.partial = -1;
    atlas->items[atlas->count - 1].key = atlas->items[atlas->count - 1].key < 0 ? -1 : INT64_MAX;
    known->here.memories.items[0].position.x = numbers[way];
    known->here.memories.items[0].likenesses.items[0].holder = UINT32_MAX;
}

// The player is dead, so the look is from wherever the save says.
TEST(a_save_whose_fog_makes_no_sense_does_no_harm)
{
    for (uint32_t way = 0; way < 3; way++) {
        estate place;
        estate_open(&place, 1, BARE);
        cairn_destroy(estate_host(&place), cairn_game_player(place.game));
        estate_wait(&place, 1);
        spoil(cairn_knowledge_of(estate_host(&place)), way);
        estate_save_and_load(&place);
        for (uint32_t frame = 0; frame < 2; frame++) {
            assert_int_equal(figure_of(&place, "cask").holder, 0);
            assert_int_equal(fog_at(&place, 500, 0), CAIRN_FOG_UNSEEN);
            assert_true(cairn_fog_in_box(estate_host(&place), (cairn_vec2){-1e30F, -1e30F},
                                         (cairn_vec2){1e30F, 1e30F}) != CAIRN_FOG_UNSEEN);
            estate_wait(&place, 1);
        }
        estate_close(&place);
    }
}

TEST(a_creature_fades_in_and_out_with_what_it_holds_and_its_lamp_shines_round_the_corner)
{
    estate place;
    estate_open(&place, 1, BARE);
    const cairn_entity fox = put(&place, "fox", -14, 0, 0);
    const cairn_entity torch = put(&place, "torch", -14, 0, 0);
    cairn_attach(estate_host(&place), torch, fox, cairn_name_of("inside"));
    estate_wait(&place, 1);
    assert_false(shows(&place, "hare") || shows(&place, "tree") ||
                 cairn_player_sees(estate_host(&place), torch));
    const cairn_scene dark = scene_of(&place);
    assert_true(dark.lamp_count == 1 && dark.lamps[0].figure == 0 && dark.lamps[0].position.x == -14);
    cairn_scene whole;
    assert_int_equal(cairn_game_scene(place.game,
                                      &(cairn_scene_options){.blend = 1, .radius = 30, .without_fog = true},
                                      &whole),
                     CAIRN_OK);
    assert_true(whole.fog.width == 0 && figure_in(&whole, "hare").position.x == -14);

    jump(&place, -5, 0);
    assert_true(cairn_player_sees(estate_host(&place), torch));
    assert_true(figure_of(&place, "hare").faded == 0.875F && figure_of(&place, "tree").faded == 0.875F);
    estate_wait(&place, 7);
    assert_true(shows(&place, "hare") && figure_of(&place, "hare").faded == 0);
    jump(&place, 5, 3);
    assert_false(cairn_player_sees(estate_host(&place), fox));
    assert_true(figure_of(&place, "hare").faded == 0.125F);
    estate_wait(&place, 7);
    assert_false(shows(&place, "hare") || shows(&place, "tree"));
    assert_int_equal(scene_of(&place).lamp_count, 0);
    estate_close(&place);
}

TEST(a_possessed_creature_explores_and_leaves_a_corpse_that_is_watched_from_where_it_fell)
{
    estate place;
    estate_open(&place, 1, BARE);
    const cairn_entity hero = cairn_game_player(place.game);
    const cairn_entity fox = put(&place, "fox", -28, 0, 0);
    cairn_move_system(estate_host(&place), hero, fox, cairn_name_of("player_controls"));
    estate_wait(&place, 1);
    assert_int_equal(fog_at(&place, -35, 0), CAIRN_FOG_VISIBLE);
    assert_int_equal(fog_at(&place, 0, 0), CAIRN_FOG_REMEMBERED);
    assert_false(cairn_player_sees(estate_host(&place), hero));

    CAIRN_SEND(estate_host(&place), fox, cairn_damage_event, .amount = 99);
    estate_wait(&place, 3);
    assert_int_equal(cairn_game_outcome(place.game), CAIRN_OUTCOME_DIED);
    assert_int_equal(fog_at(&place, -35, 0), CAIRN_FOG_VISIBLE);
    const cairn_figure corpse = figure_of(&place, "hare");
    assert_true(!cairn_name_is_empty(corpse.clip) && corpse.faded == 0 && !corpse.is_remembered);
    estate_close(&place);
}

TEST(a_player_without_eyes_has_no_fog_and_one_thrown_past_all_sense_does_no_harm)
{
    estate place;
    estate_open(&place, 1, NULL);
    estate_wait(&place, 2);
    assert_false(cairn_has_fog(estate_host(&place)));
    assert_int_equal(scene_of(&place).fog.width, 0);
    assert_int_equal(fog_at(&place, 500, 0), CAIRN_FOG_VISIBLE);
    assert_true(cairn_player_sees(estate_host(&place), estate_find(&place, "cask", CASK, 0)));

    estate_edit(&place, WOODED);
    const float places[] = {1.6e7F, -3e9F, 1e30F, INFINITY, NAN, 0};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(places); i++) {
        CAIRN_SEND(estate_host(&place), cairn_game_player(place.game), cairn_teleport_event,
                   .position = {places[i], 0});
        estate_wait(&place, 2);
        scene_of(&place);
    }
    assert_int_equal(fog_at(&place, 0, 0), CAIRN_FOG_VISIBLE);
    assert_int_equal(fog_at(&place, 500, 0), CAIRN_FOG_UNSEEN);
    estate_close(&place);
}

TEST(a_script_asks_what_the_player_knows)
{
    estate place;
    estate_open(&place, 1, BARE);
    scratch_write(&place.mod, "shy.lua",
                  "cairn.system { name = 'shy', order = 1,\n"
                  "  state = { is_seen = { type = 'bool' }, ground = { type = 'name' } },\n"
                  "  tick = function(self)\n"
                  "    self.state.is_seen = self:player_sees(self.entity)\n"
                  "    self.state.ground = self:fog_at({ x = 5, y = 0 })\n"
                  "  end }");
    estate_edit(&place, BARE);
    const cairn_entity cask = estate_find(&place, "cask", CASK, 0);
    cairn_add_system(estate_host(&place), cask, cairn_name_of("shy"), (cairn_name){0});
    for (int is_near = 1; is_near >= 0; is_near--) {
        jump(&place, is_near ? 1 : -10, 0);
        estate_wait(&place, 1);
        const cairn_instance shy = cairn_world_instance(estate_world(&place), cask, cairn_name_of("shy"));
        const bool* is_seen = cairn_field_in(cairn_type_find_field(shy.system->state, "is_seen"), shy.state);
        const cairn_name* ground =
            cairn_field_in(cairn_type_find_field(shy.system->state, "ground"), shy.state);
        assert_int_equal(*is_seen, is_near);
        assert_true(cairn_name_equals(*ground, cairn_name_of(is_near ? "visible" : "remembered")));
    }
    estate_close(&place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_asks_what_the_player_knows),
        cmocka_unit_test(
            exactly_the_cells_that_were_seen_outlast_a_long_walk_a_save_a_reload_and_another_floor),
        cmocka_unit_test(a_box_is_as_clear_as_its_clearest_cell),
        cmocka_unit_test(walls_corners_and_buildings_are_seen_whole_and_nothing_behind_them_is),
        cmocka_unit_test(a_thing_shows_as_last_seen_until_its_place_is_seen_again_even_after_a_save),
        cmocka_unit_test(
            a_thing_that_is_placed_afresh_shows_once_and_one_that_is_seen_elsewhere_leaves_no_memory),
        cmocka_unit_test(scenery_that_is_spawned_or_moved_out_of_sight_does_not_show_there),
        cmocka_unit_test(a_save_whose_fog_makes_no_sense_does_no_harm),
        cmocka_unit_test(a_creature_fades_in_and_out_with_what_it_holds_and_its_lamp_shines_round_the_corner),
        cmocka_unit_test(
            a_possessed_creature_explores_and_leaves_a_corpse_that_is_watched_from_where_it_fell),
        cmocka_unit_test(a_player_without_eyes_has_no_fog_and_one_thrown_past_all_sense_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
