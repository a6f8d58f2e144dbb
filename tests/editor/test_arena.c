// The Arena page and its inspector, worked as a user does.
#include "editor/driver.h"
#include "support/test.h"

#include "base/value.h"
#include "editor/inspector/paths.h"
#include "game/arena.h"

#include <stdlib.h>

static const char game[] =
    "id: yard\nlevel: yard\nplayer: hero\n"
    "edges: {open: }\n"
    "tile_groups: {all: }\n"
    "levels: {yard: {tiles: {groups: [all], width: 3, height: 3}}}\n"
    "tiles: {lawn: {group: all, edges: {north: open, east: open, south: open, west: open}}}\n"
    "models: {lump: {parts: {all: {shape: box}}}}\n";

static const char presets[] =
    "presets:\n"
    "  hero:\n"
    "    systems: {place: , collider: , movement: , animation: , player_controls: , hands: , health: }\n"
    "  dummy:\n"
    "    systems: {place: , collider: , movement: , body: {model: lump}, health: {max: 30}}\n"
    "  walker:\n"
    "    systems: {place: , collider: , movement: , agent: }\n"
    "  rock:\n"
    "    systems: {place: , obstacle: }\n"
    "  stick:\n"
    "    systems: {place: , item: , armor: }\n";

static driver* open_arena(const char* preset)
{
    driver* d = driver_open(DRIVER_FILES("game.yaml", game, "presets.yaml", presets));
    cairn_editor_try_preset(driver_editor(d), preset);
    driver_wait(d, 3);
    return d;
}

static cairn_playtest* playtest(driver* d)
{
    return &driver_editor(d)->playtest;
}

static cairn_world* world_of(driver* d)
{
    return cairn_game_world(playtest(d)->game);
}

static cairn_instance instance_of(driver* d, cairn_entity entity, const char* system)
{
    return cairn_world_instance(world_of(d), entity, cairn_name_of(system));
}

static double number_in(const cairn_type* type, const void* value, const char* name)
{
    const cairn_field* field = cairn_type_find_field(type, name);
    return cairn_value_get_number(field->type, cairn_field_in(field, value));
}

static int most_health(driver* d, cairn_entity entity)
{
    const cairn_instance health = instance_of(d, entity, "health");
    return (int)number_in(health.system->settings, health.settings, "max");
}

static int lost_health(driver* d, cairn_entity entity)
{
    const cairn_instance health = instance_of(d, entity, "health");
    return (int)number_in(health.system->state, health.state, "lost");
}

static bool is_selected(driver* d, const char* preset)
{
    return cairn_name_equals(cairn_world_preset_of(world_of(d), playtest(d)->selected),
                             cairn_name_of(preset));
}

static uint64_t frames_in_pictures(driver* d, uint32_t pictures)
{
    const uint64_t before = cairn_world_frame(world_of(d));
    driver_wait(d, pictures);
    return cairn_world_frame(world_of(d)) - before;
}

TEST(the_game_pauses_steps_slows_and_rests_while_unseen)
{
    driver* d = open_arena("dummy");
    assert_in_range(frames_in_pictures(d, 16), 15, 17);
    driver_click(d, "Speed");
    driver_click(d, "1/4 speed");
    assert_in_range(frames_in_pictures(d, 16), 3, 5);
    driver_click(d, "Pause");
    assert_int_equal(frames_in_pictures(d, 8), 0);
    assert_false(driver_editor(d)->is_moving);
    const uint64_t frame = cairn_world_frame(world_of(d));
    driver_click(d, "Step");
    assert_int_equal(cairn_world_frame(world_of(d)), frame + 1);
    driver_click(d, "Pause");
    driver_turn_to(d, "Content");
    assert_int_equal(frames_in_pictures(d, 16), 0);
    uint64_t watched = 0;
    for (uint32_t i = 0; i < 16; i++) {
        playtest(d)->is_watched = true;
        watched += frames_in_pictures(d, 1);
    }
    assert_in_range(watched, 3, 5);
    driver_close(d);
}

TEST(a_guest_is_played_as_watched_fought_and_taken)
{
    driver* d = open_arena("dummy");
    const cairn_entity dummy = playtest(d)->selected;
    driver_click(d, "Play as");
    assert_true(cairn_entity_equals(cairn_game_player(playtest(d)->game), dummy));
    driver_press(d, DRIVER_CONTROL | '1'); // A player who sneaks turns no page.
    assert_true(driver_shows(d, "Escape gives the keys back"));
    driver_press(d, CAIRN_GUI_ESCAPE);
    assert_false(playtest(d)->has_keys);
    driver_click(d, "Restart");
    assert_true(is_selected(d, "dummy"));
    assert_true(cairn_entity_equals(cairn_game_player(playtest(d)->game), playtest(d)->selected));
    driver_click(d, "Watch");
    assert_int_equal(cairn_world_entity_count(world_of(d)), 1);
    assert_int_equal(cairn_game_outcome(playtest(d)->game), CAIRN_OUTCOME_RUNNING);
    driver_click(d, "Fight");
    const cairn_entity hero = cairn_game_player(playtest(d)->game);
    assert_true(cairn_name_equals(cairn_world_preset_of(world_of(d), hero), cairn_name_of("hero")));

    driver_click(d, "stick");
    driver_click(d, "Drop in");
    driver_click(d, "Take");
    driver_wait(d, 6);
    assert_true(cairn_entity_equals(cairn_world_holder_of(world_of(d), playtest(d)->selected), hero));
    assert_true(driver_shows(d, "right_hand"));
    driver_click(d, cairn_caption_of("hero #%u.%u", hero.index, hero.generation).text);
    assert_true(is_selected(d, "hero"));
    driver_click(d, "Holds");
    assert_true(driver_shows(d, "stick #"));

    driver_click(d, "Place");
    driver_click(d, "yard");
    assert_true(cairn_name_equals(cairn_game_level(playtest(d)->game), cairn_name_of("yard")));
    driver_close(d);
}

TEST(entities_are_found_in_the_list_and_in_the_picture)
{
    driver* d = open_arena("dummy");
    driver_click(d, "Find");
    driver_fill(d, "Entity search", "hands");
    assert_false(driver_shows(d, "4 m"));
    driver_click(d, "hero #1.1");
    assert_true(is_selected(d, "hero"));
    driver_click(d, "Find");
    driver_fill(d, "Entity search", "DUM");
    driver_click(d, "dummy #2.1");
    driver_click(d, "Watch"); // It is then in the middle.
    playtest(d)->selected = (cairn_entity){0};
    driver_click(d, "Picture");
    assert_true(is_selected(d, "dummy"));
    driver_close(d);
}

TEST(an_edit_reaches_one_entity_and_no_file)
{
    driver* d = open_arena("dummy");
    const cairn_entity other = playtest(d)->selected;
    driver_click(d, "Drop in");
    const cairn_entity dummy = playtest(d)->selected;
    driver_click(d, "Pause");
    driver_click(d, "health");
    driver_fill(d, "lost", "7");
    driver_fill(d, "max", "50");
    assert_int_equal(lost_health(d, dummy), 7);
    assert_int_equal(most_health(d, dummy), 50);
    assert_int_equal(most_health(d, other), 30);
    assert_string_equal(driver_text(d, "presets.yaml"), presets);
    driver_click(d, "Put back");
    assert_int_equal(most_health(d, dummy), 30);

    driver_click(d, "Mute");
    assert_int_equal(instance_of(d, dummy, "health").mute_count, 1);
    assert_true(driver_shows(d, "muted"));
    driver_click(d, "Unmute");
    assert_int_equal(instance_of(d, dummy, "health").mute_count, 0);
    driver_click(d, "Remove");
    assert_null(instance_of(d, dummy, "health").system);
    driver_click(d, "Add system");
    driver_type(d, "health");
    driver_press(d, CAIRN_GUI_ENTER);
    assert_int_equal(most_health(d, dummy), 30);
    assert_int_equal(lost_health(d, dummy), 0);

    cairn_grant(cairn_host(world_of(d)), dummy, cairn_name_of("health"), (cairn_name){0},
                (cairn_source){.entity = other});
    driver_click(d, "Step");
    assert_true(driver_shows(d, "Its own by nature"));
    driver_click(d, "Granted by dummy #2.1");
    assert_true(cairn_entity_equals(playtest(d)->selected, other));
    driver_close(d);
}

TEST(the_game_follows_the_content_with_its_state_and_outlasts_errors)
{
    driver* d = open_arena("dummy");
    cairn_workspace* workspace = driver_editor(d)->workspace;
    const cairn_entity dummy = playtest(d)->selected;
    const cairn_spot* most = CAIRN_KEY(
        CAIRN_KEY(CAIRN_KEY(CAIRN_KEY(CAIRN_ROOT("presets"), "dummy"), "systems"), "health"), "max");
    CAIRN_SEND(cairn_host(world_of(d)), dummy, cairn_damage_event, .amount = 4);
    driver_wait(d, 3);
    assert_true(cairn_workspace_set(workspace, most, "80"));
    driver_wait(d, 3);
    assert_int_equal(most_health(d, dummy), 80);
    assert_int_equal(lost_health(d, dummy), 4);
    assert_true(cairn_workspace_set(workspace, most, "plenty"));
    assert_in_range(frames_in_pictures(d, 4), 3, 5);
    assert_true(driver_shows(d, "the last that had none"));
    assert_int_equal(most_health(d, dummy), 80);
    driver_close(d);
}

TEST(the_timeline_goes_back_to_an_event_and_tells_why)
{
    driver* d = open_arena("dummy");
    CAIRN_SEND(cairn_host(world_of(d)), playtest(d)->selected, cairn_damage_event, .amount = 4);
    driver_wait(d, 10);
    assert_false(driver_shows(d, "damage at"));
    driver_click(d, "<");
    assert_int_equal(driver_count(d, "column health"), 1);
    assert_int_equal(driver_count(d, "column movement"), 0);
    driver_click(d, "damage at dummy #2.1");
    assert_true(driver_shows(d, "Raised by the host"));
    assert_true(driver_shows(d, "lost: 0 -> 4"));

    driver_click(d, "Step");
    assert_false(driver_shows(d, "damage at"));
    driver_click(d, "Jump");
    driver_click(d, "last damage");
    assert_true(driver_shows(d, "damage at"));
    driver_click(d, "Types");
    driver_click(d, "show damage");
    assert_false(driver_shows(d, "damage at"));
    driver_press(d, CAIRN_GUI_ESCAPE);
    driver_click(d, "Time");
    assert_true(driver_shows(d, "player_controls"));
    driver_close(d);
}

// The rest need no panels.

typedef struct bench {
    scratch_path folder;
    cairn_library library;
    cairn_game* game;
    cairn_inspector inspector;
} bench;

// With no folder, it is the small game's arena.
static void open_bench(bench* b, const char* folder)
{
    *b = (bench){.folder = scratch_create()};
    scratch_write(&b->folder, "game.yaml", game);
    scratch_write(&b->folder, "presets.yaml", presets);
    const cairn_library_def library = {.folder = folder != NULL ? folder : b->folder.text};
    assert_int_equal(cairn_library_load(&library, &b->library, NULL), CAIRN_OK);
    const cairn_world_def def = cairn_world_defaults(b->library.registry);
    assert_int_equal(cairn_game_create_arena(&def, &b->game, NULL), CAIRN_OK);
    cairn_inspector_follow(&b->inspector, b->game, b->library.content);
}

static void close_bench(bench* b)
{
    cairn_inspector_free(&b->inspector);
    cairn_game_destroy(b->game);
    cairn_library_free(&b->library);
    scratch_remove(&b->folder);
}

static void play(bench* b, cairn_input input, uint32_t frames)
{
    for (uint32_t i = 0; i < frames; i++) {
        cairn_inspector_before_step(&b->inspector);
        cairn_game_step(b->game, input);
        cairn_inspector_after_step(&b->inspector);
    }
}

static bool write_field(bench* b, cairn_entity entity, const char* system, bool is_settings, const char* name,
                        const void* value)
{
    const cairn_instance instance = cairn_world_instance(b->inspector.world, entity, cairn_name_of(system));
    const cairn_type* type = is_settings ? instance.system->settings : instance.system->state;
    const cairn_field* field = cairn_type_find_field(type, name);
    void* copy =
        memcpy(test_malloc(type->size), is_settings ? instance.settings : instance.state, type->size);
    memcpy(cairn_field_in(field, copy), value, field->type->size);
    const bool is_written = cairn_inspector_write(&b->inspector, entity, instance.system, is_settings, copy);
    test_free(copy);
    return is_written;
}

static float walk_east(bench* b)
{
    play(b, (cairn_input){.walk = {1, 0}}, 90);
    return cairn_inspector_locate(&b->inspector, cairn_game_player(b->game)).position.x;
}

TEST(an_obstacle_blocks_where_it_is_put_and_as_large_as_it_is_made)
{
    bench b;
    open_bench(&b, NULL);
    const cairn_entity rock = cairn_game_drop(b.game, cairn_name_of("rock"), cairn_vec2_make(0, 9), 0);
    assert_true(write_field(&b, rock, "place", false, "position", &(cairn_vec2){3, 0}));
    assert_true(write_field(&b, rock, "obstacle", true, "radius", &(float){2}));
    assert_float_equal(walk_east(&b), 3 - 2 - 0.35F, 0.05F);
    assert_true(write_field(&b, rock, "obstacle", true, "radius", &(float){1}));
    assert_float_equal(walk_east(&b), 3 - 1 - 0.35F, 0.05F);
    close_bench(&b);
}

TEST(what_content_could_not_hold_is_refused)
{
    bench b;
    open_bench(&b, NULL);
    const cairn_entity dummy = cairn_game_drop(b.game, cairn_name_of("dummy"), cairn_vec2_make(0, 9), 0);
    const uint64_t hash = cairn_world_hash(b.inspector.world);
    const cairn_name ghost = cairn_name_of("ghost");
    assert_false(write_field(&b, dummy, "place", false, "position", &(cairn_vec2){NAN, 0}));
    assert_false(write_field(&b, dummy, "place", false, "scale", &(float){1e30F}));
    assert_false(write_field(&b, dummy, "body", true, "model", &ghost));
    assert_false(write_field(&b, dummy, "collider", true, "radius", &(float){0}));
    assert_string_equal(b.inspector.refusal, "'radius' must be from 0.02 to 50.");
    assert_int_equal(b.inspector.edit_count, 0);
    assert_int_equal(cairn_world_hash(b.inspector.world), hash);
    assert_true(write_field(&b, dummy, "collider", true, "radius", &(float){0.02F}));
    close_bench(&b);
}

TEST(a_path_goes_to_the_row_of_a_carried_thing_and_back)
{
    bench b;
    open_bench(&b, NULL);
    cairn_self* host = cairn_host(b.inspector.world);
    const cairn_entity hero = cairn_game_player(b.game);
    const cairn_entity stick = cairn_game_drop(b.game, cairn_name_of("stick"), cairn_vec2_make(0, 1), 0);
    cairn_add_system(host, hero, cairn_name_of("outfit"), (cairn_name){0});
    cairn_attach(host, stick, hero, cairn_name_of("chest"));
    CAIRN_SEND(host, hero, cairn_damage_event, .amount = 4);
    play(&b, (cairn_input){0}, 1);
    cairn_paths paths = cairn_find_paths(&b.inspector, 1);
    cairn_text told = {0};
    for (uint32_t i = 0; i < paths.halts.count; i++) {
        const cairn_halt* halt = &paths.halts.items[i];
        if (strcmp(cairn_record_in(&b.inspector, halt->event)->event, "damage") == 0) {
            static const char* const kinds[] = {"raised",    "heard",    "changed",
                                                "cancelled", "deferred", "missed"};
            cairn_text_format(&told, "%s at %s; ", kinds[halt->kind],
                              cairn_caption_entity(&b.inspector, paths.lanes.items[halt->lane].entity).text);
        }
    }
    assert_string_equal(cairn_text_string(&told),
                        "deferred at hero #1.1; changed at stick #2.1; heard at hero #1.1; ");
    cairn_text_free(&told);
    cairn_paths_free(&b.inspector, &paths);
    close_bench(&b);
}

TEST(a_trimmed_history_keeps_its_newer_events_and_their_names)
{
    bench b;
    open_bench(&b, NULL);
    play(&b, (cairn_input){.walk = {1, 0}}, 20);
    assert_true(cairn_history_trim(b.inspector.history, cairn_first_entry_from(&b.inspector, 15)));
    play(&b, (cairn_input){.walk = {1, 0}}, 2);
    cairn_why_answer answer;
    assert_int_equal(cairn_history_explain(b.inspector.history, &(cairn_why_query){.event = "move"}, &answer),
                     CAIRN_OK);
    assert_int_equal(answer.match_count, 8);
    assert_contains(answer.text, "move on hero #1.1 in frame 15");
    close_bench(&b);
}

TEST(an_agent_outlasts_a_pace_and_a_size_below_zero)
{
    bench b;
    open_bench(&b, NULL);
    const cairn_entity walker = cairn_game_drop(b.game, cairn_name_of("walker"), cairn_vec2_make(0, 9), 0);
    CAIRN_SEND(cairn_host(b.inspector.world), walker, cairn_go_to_event, .position = {9, 9});
    play(&b, (cairn_input){0}, 1);
    assert_true(write_field(&b, walker, "agent", false, "pace", &(float){-1}));
    assert_true(write_field(&b, walker, "place", false, "scale", &(float){-1}));
    play(&b, (cairn_input){0}, 30);
    assert_true(cairn_inspector_locate(&b.inspector, walker).position.x < 1);
    assert_true(write_field(&b, walker, "agent", false, "pace", &(float){1}));
    play(&b, (cairn_input){0}, 60);
    assert_true(cairn_inspector_locate(&b.inspector, walker).position.x > 1);
    close_bench(&b);
}

static double count_readings(void* readings)
{
    return ++*(double*)readings;
}

TEST(a_save_that_names_no_level_is_refused)
{
    bench b;
    open_bench(&b, NULL);
    const cairn_save_options options = cairn_library_save_options(&b.library);
    const cairn_world_def def = cairn_world_defaults(b.library.registry);
    cairn_save_data data = {0};
    cairn_report report = {0};
    cairn_game* loaded = NULL;
    assert_int_equal(cairn_save_to_memory(b.inspector.world, &options, &data, NULL), CAIRN_OK);
    assert_int_equal(cairn_game_load(&def, &options, data.bytes, data.size, &loaded, &report),
                     CAIRN_BAD_INPUT);
    assert_null(loaded);
    assert_non_null(strstr(report.messages[0].text, "does not say which level"));
    cairn_report_free(&report);
    cairn_save_data_free(&data);
    close_bench(&b);
}

TEST(the_longest_path_is_chosen_for_its_story)
{
    bench b;
    open_bench(&b, NULL);
    // `move` comes first, and would be heard by as many.
    cairn_remove_system(cairn_host(b.inspector.world), cairn_game_player(b.game), cairn_name_of("animation"));
    play(&b, (cairn_input){.walk = {1, 0}}, 5);
    cairn_inspector_choose_longest(&b.inspector);
    assert_string_equal(cairn_record_in(&b.inspector, b.inspector.chosen_event)->event, "displace");
    close_bench(&b);
}

TEST(looking_and_timing_leave_the_hash_alone)
{
    bench looked;
    bench plain;
    open_bench(&looked, NULL);
    open_bench(&plain, NULL);
    cairn_inspector_leave(&plain.inspector);
    assert_false(cairn_world_is_traced(cairn_game_world(plain.game)));
    double readings = 0;
    cairn_stopwatch stopwatch = {.clock = count_readings, .context = &readings};
    play(&looked, (cairn_input){.walk = {1, 1}}, 10);
    cairn_world_set_stopwatch(looked.inspector.world, &stopwatch);
    cairn_game_step(looked.game, (cairn_input){.walk = {1, 1}});
    for (uint32_t i = 0; i < 11; i++) {
        cairn_game_step(plain.game, (cairn_input){.walk = {1, 1}});
    }
    assert_int_equal(cairn_world_hash(looked.inspector.world),
                     cairn_world_hash(cairn_game_world(plain.game)));
    assert_int_equal(
        (int)stopwatch.seconds[cairn_table_get(&looked.inspector.ranks, cairn_name_of("movement").hash)], 1);
    assert_int_equal(
        (int)stopwatch.seconds[cairn_table_get(&looked.inspector.ranks, cairn_name_of("obstacle").hash)], 0);
    close_bench(&looked);
    close_bench(&plain);
}

// Puts an unlikely value into one part of a value.
static void spoil(cairn_random* random, const cairn_field* field, const cairn_type* type, void* value)
{
    const double numbers[] = {0,
                              -1,
                              1,
                              3,
                              1e-30,
                              1e6,
                              -1e6,
                              INT32_MAX,
                              INT32_MIN,
                              UINT32_MAX,
                              9e18,
                              -9e18,
                              field->range.low,
                              field->range.high};
    const cairn_list list = type->item != NULL ? cairn_list_read(value) : (cairn_list){0};
    if (type->field_count > 0) {
        const cairn_field* part = &type->fields[cairn_random_below(random, type->field_count)];
        spoil(random, type->is_vector ? field : part, part->type, cairn_field_in(part, value));
    } else if (list.count > 0 && type->form == CAIRN_FORM_LIST && cairn_random_below(random, 2) == 0) {
        spoil(random, field, type->item,
              cairn_list_item(list, type->item->size, cairn_random_below(random, list.count)));
    } else if (list.count > 0) {
        cairn_list_remove(value, type->item->size, cairn_random_below(random, list.count));
    } else if (type->form == CAIRN_FORM_NAME) {
        *(cairn_name*)value = cairn_name_of(cairn_random_below(random, 2) == 0 ? "" : "roll");
    } else if (type->form == CAIRN_FORM_ENTITY) {
        *(cairn_entity*)value = (cairn_entity){cairn_random_below(random, 20), 1};
    } else if (type->item == NULL && type->form != CAIRN_FORM_COLOR) {
        (void)cairn_value_set_number(type, value,
                                     numbers[cairn_random_below(random, CAIRN_COUNT_OF(numbers))]);
    }
}

static void spoil_entity(bench* b, cairn_random* random, cairn_entity entity)
{
    for (cairn_instance at = cairn_world_next_instance(b->inspector.world, entity, NULL); at.system != NULL;
         at = cairn_world_next_instance(b->inspector.world, entity, at.system)) {
        const bool is_settings = cairn_random_below(random, 2) == 0;
        const cairn_type* type = is_settings ? at.system->settings : at.system->state;
        if (type != NULL && cairn_random_below(random, 4) == 0) {
            cairn_arena arena = {0};
            void* copy = cairn_arena_allocate(&arena, type->size);
            assert_true(cairn_value_copy(cairn_arena_allocator(&arena), type, copy,
                                         is_settings ? at.settings : at.state));
            spoil(random, &(cairn_field){0}, type, copy);
            cairn_inspector_write(&b->inspector, entity, at.system, is_settings, copy);
            cairn_arena_free(&arena);
        }
    }
}

static void restack(bench* b, cairn_random* random, cairn_entity entity)
{
    cairn_self* host = cairn_host(b->inspector.world);
    const cairn_system_def* system =
        cairn_registry_system_at(b->library.registry, cairn_random_below(random, b->inspector.ranks.count));
    const cairn_name name = cairn_name_of(system->name);
    if (!cairn_world_has_system(b->inspector.world, entity, name)) {
        cairn_add_system(host, entity, name, (cairn_name){0});
    } else {
        (cairn_random_below(random, 2) == 0 ? cairn_mute : cairn_remove_system)(host, entity, name);
    }
    cairn_inspector_end_edit(&b->inspector);
}

#define ROUNDS 12

TEST(the_bundled_game_outlasts_unlikely_values)
{
    bench b;
    open_bench(&b, CAIRN_SOURCE_DIR "/games/thornwick");
    const cairn_world_def def = cairn_world_defaults(b.library.registry);
    uint32_t preset_count = 0;
    while (cairn_registry_preset_at(def.registry, preset_count) != NULL) {
        preset_count++;
    }
    for (uint32_t round = 0; round < ROUNDS; round++) {
        cairn_random random = {round};
        cairn_game_destroy(b.game);
        assert_int_equal(cairn_game_create_arena(&def, &b.game, NULL), CAIRN_OK);
        cairn_inspector_follow(&b.inspector, b.game, b.library.content);
        for (uint32_t i = 0; i < 12; i++) {
            const cairn_preset* preset =
                cairn_registry_preset_at(def.registry, cairn_random_below(&random, preset_count));
            cairn_game_drop(b.game, cairn_name_of(preset->name), cairn_vec2_make((float)i / 2, 1.5F), 0);
        }
        play(&b, (cairn_input){.attack = true}, 5);
        for (cairn_entity entity = cairn_world_next_entity(b.inspector.world, (cairn_entity){0});
             !cairn_entity_is_null(entity); entity = cairn_world_next_entity(b.inspector.world, entity)) {
            restack(&b, &random, entity);
            restack(&b, &random, entity);
            spoil_entity(&b, &random, entity);
        }
        play(&b, (cairn_input){.walk = {1, 0.3F}, .attack = true}, 30);
        cairn_scene scene;
        assert_int_equal(cairn_game_scene(b.game, &(cairn_scene_options){.blend = 1, .radius = 20}, &scene),
                         CAIRN_OK);
        assert_int_equal(cairn_world_frame(b.inspector.world), 35);
    }
    assert_true(b.inspector.edit_count > ROUNDS);
    close_bench(&b);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_game_pauses_steps_slows_and_rests_while_unseen),
        cmocka_unit_test(a_guest_is_played_as_watched_fought_and_taken),
        cmocka_unit_test(entities_are_found_in_the_list_and_in_the_picture),
        cmocka_unit_test(an_edit_reaches_one_entity_and_no_file),
        cmocka_unit_test(the_game_follows_the_content_with_its_state_and_outlasts_errors),
        cmocka_unit_test(the_timeline_goes_back_to_an_event_and_tells_why),
        cmocka_unit_test(an_obstacle_blocks_where_it_is_put_and_as_large_as_it_is_made),
        cmocka_unit_test(what_content_could_not_hold_is_refused),
        cmocka_unit_test(a_path_goes_to_the_row_of_a_carried_thing_and_back),
        cmocka_unit_test(a_trimmed_history_keeps_its_newer_events_and_their_names),
        cmocka_unit_test(an_agent_outlasts_a_pace_and_a_size_below_zero),
        cmocka_unit_test(a_save_that_names_no_level_is_refused),
        cmocka_unit_test(the_longest_path_is_chosen_for_its_story),
        cmocka_unit_test(looking_and_timing_leave_the_hash_alone),
        cmocka_unit_test(the_bundled_game_outlasts_unlikely_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
