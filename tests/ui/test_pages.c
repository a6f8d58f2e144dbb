// Conversations, the map, the log and the HUD's messages, worked as a player would work them, and every
// screen in translation.
#include "base/text.h"
#include "support/scratch_folder.h"
#include "support/test.h"
#include "systems/words/kinds.h"
#include "ui/state.h"

#include <cairn/systems/conversation.h>

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char content[] =
    "id: lawn\ntitle: Lawn\nlevel: lawn\nplayer: hero\nloaded_radius: 10\n"
    "edges: {a: }\ntile_groups: {all: }\nlevels: {lawn: {tiles: {groups: [all]}}}\n"
    "tiles:\n"
    "  grass: {group: all, edges: {north: a, east: a, south: a, west: a}, scenery: [{preset: post, at: [3, "
    "0]}]}\n"
    "models: {lump: {parts: {a: {}}}}\n"
    "texts: {hint: 'Press {dodge}, not {key:block} {{dodge}.', errand: Find the sage, gossip: '{subject} is "
    "here.'}\n"
    "effects: {bold: {title: Bold, description: You fear less.}, shy: {title: Shy}, sick: {title: Sick, "
    "duration: 9}}\n"
    "presets:\n"
    "  hero:\n"
    "    systems: {place: , player_controls: , health: {max: 50}, eyes: {range: 6}, ears: , hands: , "
    "pockets: ,\n"
    "              conditions: , operator: , belongings: {items: [{preset: pistol}, {preset: figs}]}}\n"
    "  post: {systems: {place: , obstacle: {shape: circle, radius: 0.3}}}\n"
    "  figs: {extends: item, systems: {item: {stack: 99, count: 4, description: Dry.}}}\n"
    "  pistol: {extends: item, systems: {item: {slots: [right_hand]}, gun: , chamber: {ammunition: figs}}}\n"
    "  sage: {systems: {place: , collider: , fixture: , speaker: {node: Tea}}}\n"
    "  ogre: {systems: {place: , collider: , body: {model: lump}, health: {max: 9}, boss: {epithet: "
    "Unwashed}}}\n";

static const char yarn[] =
    "title: Tea\n---\nSage: Well, [b]you[/b] came. #line:1\nSage: Tea? #line:2\n"
    "-> Gin. <<if false>> #line:3\n-> Yes. #line:4\n    Sage: Milk? #line:5\n-> No. #leave #line:6\n===\n"
    "title: Gifts\n---\nChoose. #line:7\n-> a #effect:bold #line:8\n    <<afflict bold>>\n"
    "-> b #effect:shy #line:9\n    <<afflict shy>>\n-> c <<if false>> #effect: #line:10\n-> Neither. "
    "#line:11\n===\n";

// The content's own words: its titles, and the ids that stand in for titles.
static const char* const own_words[] = {
    "Lawn",     "lawn",       "hero",           "figs",      "pistol", "sage",   "ogre",
    "Unwashed", "Sage",       "Bold",           "Shy",       "Sick",   "Dry.",   "talk",
    "health",   "pockets",    "right_hand",     "left_hand", "line:1", "line:2", "line:3",
    "line:4",   "line:5",     "line:6",         "line:7",    "line:8", "line:9", "line:10",
    "line:11",  "ammunition", "You fear less.", "piercing",  "Space",  "A"};

static struct {
    scratch_path folder;
    cairn_library library;
    cairn_game* game;
    cairn_world* world;
    cairn_ui* ui;
    cairn_key_names keys;
    cairn_marks marks;
    cairn_text words; // Each line that shows, between bars.
    uint32_t width;
    uint32_t height;
} rig;

static void begin_game(const char* folder, const char* mod)
{
    cairn_report report = {0};
    static const char* mods[1];
    mods[0] = mod;
    const cairn_library_def library = {.folder = folder, .mods = mods, .mod_count = mod != NULL ? 1 : 0};
    cairn_status status = cairn_library_load(&library, &rig.library, &report);
    const cairn_world_def def = cairn_world_defaults(rig.library.registry);
    status = status == CAIRN_OK ? cairn_game_create(&def, &rig.game, &report) : status;
    assert_string_equal(report.count == 0 ? "" : report.messages[0].text, "");
    assert_int_equal(status, CAIRN_OK);
    rig.world = cairn_game_world(rig.game);
}

static void end_game(void)
{
    cairn_game_destroy(rig.game);
    rig.game = NULL;
    cairn_library_free(&rig.library);
}

static int set_up_all(__attribute__((unused)) void** state)
{
    rig.ui = cairn_ui_create((cairn_allocator){0});
    return 0;
}

static int tear_down_all(__attribute__((unused)) void** state)
{
    cairn_ui_destroy(rig.ui);
    cairn_text_free(&rig.words);
    return 0;
}

static int set_up(__attribute__((unused)) void** state)
{
    rig.folder = scratch_create();
    scratch_write(&rig.folder, "game.yaml", content);
    scratch_write(&rig.folder, "sage.yarn", yarn);
    begin_game(rig.folder.text, NULL);
    rig.keys = (cairn_key_names){.names = {[CAIRN_COMMAND_DODGE] = "Space", [CAIRN_COMMAND_ACCEPT] = "A"}};
    rig.width = 1280;
    rig.height = 720;
    cairn_ui_open(rig.ui, CAIRN_SCREEN_NONE);
    cairn_ui_set_text_size(rig.ui, 1);
    return 0;
}

static int tear_down(__attribute__((unused)) void** state)
{
    end_game();
    scratch_remove(&rig.folder);
    return 0;
}

static void step(uint32_t frames)
{
    for (uint32_t i = 0; i < frames; i++) {
        cairn_game_step(rig.game, (cairn_input){0});
    }
}

// A shadow is not read.
static const char* end_picture(void)
{
    assert_int_equal(cairn_ui_end(rig.ui, &rig.marks), CAIRN_OK);
    cairn_text_truncate(&rig.words, 0);
    cairn_text_add(&rig.words, "|");
    for (uint32_t i = 0; i < rig.marks.count; i++) {
        if (rig.marks.items[i].kind == CAIRN_MARK_TEXT && rig.marks.items[i].color.red > 0) {
            cairn_text_format(&rig.words, "%s|", rig.marks.items[i].text);
        }
    }
    return cairn_text_string(&rig.words);
}

// One picture, as `cairn play` makes it. Making it must change nothing.
static const char* press(cairn_menu_input pressed)
{
    const uint64_t hash = cairn_world_hash(rig.world);
    cairn_input input = {0};
    cairn_ui_begin(rig.ui, rig.width, rig.height);
    if (cairn_ui_screen(rig.ui, rig.world) == CAIRN_SCREEN_NONE) {
        cairn_ui_hud(rig.ui, rig.world, &rig.keys);
    }
    const bool has_input = cairn_ui_screens(rig.ui, rig.world, &pressed, &rig.keys, &input);
    assert_true(cairn_world_hash(rig.world) == hash);
    if (has_input) {
        cairn_game_step(rig.game, input);
        step(2 * CAIRN_SETTLING_FRAMES);
    }
    return end_picture();
}

#define PRESS(...) press((cairn_menu_input){__VA_ARGS__})
#define SHOWN PRESS(0)
#define TELL_PLAYER(event, ...) \
    CAIRN_SEND(cairn_host(rig.world), cairn_game_player(rig.game), event, __VA_ARGS__)

static const cairn_mark* find(const char* words)
{
    SHOWN;
    for (uint32_t i = rig.marks.count; i > 0; i--) {
        if (rig.marks.items[i - 1].kind == CAIRN_MARK_TEXT &&
            strcmp(rig.marks.items[i - 1].text, words) == 0) {
            return &rig.marks.items[i - 1];
        }
    }
    fail_msg("'%s' is not in %s", words, cairn_text_string(&rig.words));
    return rig.marks.items;
}

static cairn_entity spawn(const char* preset, float y)
{
    const cairn_entity entity = cairn_spawn(cairn_host(rig.world), cairn_name_of(preset));
    CAIRN_BRIEF(cairn_host(rig.world), entity, cairn_teleport_event, .position = {0, y});
    step(2);
    return entity;
}

static cairn_name keep(const char* text)
{
    cairn_name name;
    assert_int_equal(cairn_names_add(cairn_registry_names(rig.library.registry), text, strlen(text), &name),
                     CAIRN_OK);
    return name;
}

static void converse(const char* node)
{
    const cairn_entity sage = spawn("sage", 1);
    CAIRN_SEND(cairn_host(rig.world), sage, cairn_converse_event, .node = keep(node));
    step(3);
}

static void go_to(float x)
{
    TELL_PLAYER(cairn_teleport_event, .position = {x, 0});
    step(8);
}

static void give_errand(cairn_vec2 position)
{
    TELL_PLAYER(cairn_objective_event, .id = cairn_name_of("errand"), .text = cairn_name_of("errand"));
    step(1);
    cairn_journal* journal = cairn_resource(cairn_host(rig.world), &cairn_journal_resource);
    journal->objectives.items[0].level = cairn_name_of("lawn");
    journal->objectives.items[0].position = position;
}

static void assert_all_is_within_the_picture(void)
{
    for (uint32_t i = 0; i < rig.marks.count; i++) {
        const cairn_box box = rig.marks.items[i].box;
        if (rig.marks.items[i].kind != CAIRN_MARK_BOX) {
            assert_true(box.left >= 0 && box.left + box.width <= (float)rig.width);
            assert_true(box.top >= 0 && box.top + box.height <= (float)rig.height);
        }
    }
}

TEST(a_line_has_its_markup_and_only_an_enabled_option_answers_it)
{
    converse("Tea");
    assert_contains(SHOWN, "|Sage|Well, |you| came.|");
    assert_int_equal(find("you")->font, CAIRN_FONT_TITLE);
    PRESS(.accept = true);
    const uint8_t dimmed = find("Gin.")->color.alpha;
    assert_true(dimmed < find("No.")->color.alpha / 2);
    PRESS(.number = 1);
    PRESS(.click = true, .pointer = cairn_middle_of(find("Gin.")->box));
    PRESS(.down = 1);
    PRESS(.down = 1); // Round the end, and past the one that is disabled.
    PRESS(.accept = true);
    assert_contains(SHOWN, "|Milk?|");
    PRESS(.click = true);
    assert_contains(PRESS(.log = true),
                    "|Sage: Well, you came.|0:00|Sage: Tea?|0:00|— Yes.|0:00|Sage: Milk?|");
}

TEST(going_back_leaves_and_a_press_too_many_does_no_deed)
{
    converse("Tea");
    PRESS(.accept = true);
    PRESS(.back = true);
    assert_int_equal(cairn_ui_screen(rig.ui, rig.world), CAIRN_SCREEN_NONE);
    cairn_input input = {.deed = CAIRN_DEED_TAKE};
    cairn_ui_complete_deed(rig.ui, rig.world, &input);
    assert_true(input.deed == CAIRN_DEED_NONE && !input.interact);
    step(CAIRN_FRAMES_PER_SECOND / 2);
    input.deed = CAIRN_DEED_TAKE;
    cairn_ui_complete_deed(rig.ui, rig.world, &input);
    assert_true(input.deed == CAIRN_DEED_TAKE || input.interact);
}

TEST(effects_are_cards_of_which_the_first_press_takes_none)
{
    converse("Gifts");
    assert_contains(SHOWN, "|3|Neither.|1|Bold|You fear less.|2|Shy|");
    PRESS(.accept = true);
    PRESS(.across = 1);
    PRESS(.accept = true);
    step(CAIRN_FRAMES_PER_SECOND / 2);
    assert_contains(SHOWN, "|Gained: Shy|");
    assert_null(strstr(SHOWN, "Bold"));
}

TEST(a_long_line_and_many_options_can_all_be_read_at_any_size)
{
    cairn_text script = {0};
    cairn_text_add(&script, "title: Long\n---\nSage: First");
    for (uint32_t i = 0; i < 300; i++) {
        cairn_text_add(&script, " déjà");
    }
    for (uint32_t i = 1; i <= 30; i++) {
        cairn_text_format(&script, "\n-> Number %u.\n    Sage: Took %u.", i, i);
    }
    cairn_text_add(&script, "\n===\n");
    scratch_write(&rig.folder, "long.yarn", cairn_text_string(&script));
    cairn_text_free(&script);
    cairn_ui_set_text_size(rig.ui, 1.6F);
    for (rig.height = 360; rig.height <= 2160; rig.height *= 6) {
        rig.width = rig.height * 16 / 9;
        end_game();
        begin_game(rig.folder.text, NULL);
        converse("Long");
        assert_contains(SHOWN, "|First déjà");
        for (uint32_t i = 0; i < 20 && strstr(SHOWN, "|Number 1.|") == NULL; i++) {
            PRESS(.accept = true);
        }
        for (uint32_t i = 2; i <= 30; i++) {
            assert_contains(PRESS(.down = 1), cairn_phrase_of("|Number %u.|", i).text);
            assert_all_is_within_the_picture();
        }
        PRESS(.accept = true);
        assert_contains(SHOWN, "|Took 30.|");
    }
}

static uint32_t count_posts(void)
{
    cairn_chart chart = {0};
    uint32_t count = 0;
    assert_int_equal(cairn_chart_draw_up(&chart, rig.world), CAIRN_OK);
    for (uint32_t i = 0; i < chart.features.count; i++) {
        count += chart.features.items[i].kind == CAIRN_FEATURE_OBSTACLE ? 1 : 0;
    }
    cairn_chart_free(&chart);
    return count;
}

TEST(the_chart_has_what_was_seen_however_far_away_and_nothing_else)
{
    step(1);
    assert_int_equal(count_posts(), 1);
    go_to(-6); // The next tile is partly seen, but not its post.
    assert_int_equal(count_posts(), 1);
    go_to(16 * 20);
    assert_int_equal(count_posts(), 2);
}

// A box round both places has 10^12 cells.
TEST(the_chart_costs_only_what_was_seen)
{
    step(1);
    TELL_PLAYER(cairn_teleport_event, .position = {16 * 16000, -16 * 16000});
    step(8);
    assert_int_equal(count_posts(), 2);
}

TEST(the_map_pans_and_zooms_and_keeps_an_objective_in_view)
{
    give_errand(cairn_vec2_make(30, 40));
    assert_contains(SHOWN, "|50 m|Find the sage|");
    assert_contains(PRESS(.map = true), "|Find the sage|1|50 m|");
    const cairn_map_memory* view = &rig.ui->screens.memory.map;
    const cairn_map_memory before = *view;
    PRESS(.click = true, .dragging = true, .pointer = {400, 300});
    PRESS(.dragging = true, .pointer = {360, 300});
    assert_float_equal(view->middle.x, before.middle.x + 40 / before.zoom, 0.01F);
    for (uint32_t i = 0; i < 20; i++) {
        PRESS(.zoom = 1, .across = -1);
        assert_all_is_within_the_picture();
    }
    assert_true(view->zoom > 2 * before.zoom && view->middle.x < before.middle.x);
    assert_contains(PRESS(.center = true), " m|1|Lawn|");
    assert_true(cairn_vec2_is_zero(view->middle));
}

TEST(a_hint_names_the_keys_as_they_are_bound_now_and_fades)
{
    TELL_PLAYER(cairn_tell_event, .text = cairn_name_of("hint"), .tone = CAIRN_TONE_HINT);
    step(2);
    assert_contains(SHOWN, "|Press |\u00a0Space\u00a0|, not |\u00a0–\u00a0| {dodge}.|");
    memcpy(rig.keys.names[CAIRN_COMMAND_DODGE], "{x}", sizeof "{x}");
    assert_contains(SHOWN, "|Press |\u00a0{x}\u00a0|");
    step(12 * CAIRN_FRAMES_PER_SECOND);
    assert_null(strstr(SHOWN, "Press"));
}

TEST(the_hud_has_spare_rounds_and_a_boss_only_once_it_is_seen)
{
    assert_contains(SHOWN, "  +4|Ammunition|");
    spawn("ogre", 9);
    assert_null(strstr(SHOWN, "Ogre"));
    spawn("ogre", 3);
    assert_contains(SHOWN, "|Ogre|Unwashed|");
}

TEST(a_gun_that_cannot_be_loaded_says_so)
{
    const cairn_entity pistol = spawn("pistol", 0.5F);
    TELL_PLAYER(cairn_take_event, .item = pistol);
    TELL_PLAYER(cairn_spend_event, .kind = cairn_name_of("figs"), .count = 4);
    step(3);
    CAIRN_SEND(cairn_host(rig.world), pistol, cairn_fire_event, .direction = {1, 0});
    step(2);
    assert_contains(PRESS(.log = true), "|It is empty, and you have nothing to load it with.|");
}

static void have_a_bad_day(void)
{
    const cairn_entity ogre = spawn("ogre", 9);
    const cairn_entity figs = spawn("figs", 0.5F);
    TELL_PLAYER(cairn_take_event, .item = figs);
    TELL_PLAYER(cairn_afflict_event, .effect = cairn_name_of("sick"), .source = ogre);
    CAIRN_SEND(cairn_host(rig.world), ogre, cairn_tell_event, .text = cairn_name_of("hint"));
    for (uint32_t i = 0; i < 2; i++) {
        TELL_PLAYER(cairn_damage_event, .amount = 2, .attacker = ogre);
        TELL_PLAYER(cairn_tell_event, .text = cairn_name_of("gossip"), .subject = cairn_name_of("Sage"));
        step(2);
    }
}

TEST(the_log_folds_repeats_and_outlasts_a_save)
{
    have_a_bad_day();
    converse("Tea");
    PRESS(.accept = true);
    PRESS(.back = true);
    cairn_report report = {0};
    const cairn_save_options options = cairn_library_save_options(&rig.library);
    const scratch_path path = scratch_path_of(&rig.folder, "run.save");
    assert_int_equal(cairn_save_to_file(rig.world, &options, path.text, &report), CAIRN_OK);
    end_game();
    begin_game(rig.folder.text, NULL);
    cairn_game_destroy(rig.game);
    size_t size = 0;
    char* bytes = scratch_read(&rig.folder, "run.save", &size);
    const cairn_world_def def = cairn_world_defaults(rig.library.registry);
    const cairn_save_options afresh = cairn_library_save_options(&rig.library);
    assert_int_equal(cairn_game_load(&def, &afresh, bytes, size, &rig.game, &report), CAIRN_OK);
    free(bytes);
    cairn_report_free(&report);
    rig.world = cairn_game_world(rig.game);

    const char* words = PRESS(.log = true);
    assert_contains(words, "|Gained: Figs (4)|");
    assert_contains(words, "|The ogre left you sick.|");
    assert_contains(words, "|The ogre struck you. 4 health lost.|0:00|Sage is here. (×2)|");
    assert_contains(words, "|Sage: Well, you came.|");
    assert_null(strstr(words, "2 health"));
    assert_null(strstr(words, "Press"));
}

TEST(a_full_log_drops_its_oldest_and_scrolls_back_to_the_rest)
{
    for (uint32_t i = 0; i <= CAIRN_MOST_LOG_ENTRIES; i++) {
        TELL_PLAYER(cairn_tell_event, .text = keep(cairn_phrase_of("Item %u", i).text));
    }
    step(1);
    assert_contains(PRESS(.log = true), "|Item 200|");
    assert_null(strstr(PRESS(.down = -1), "|Item 200|"));
    assert_contains(PRESS(.wheel = -1000), "|Item 1|");
    assert_null(strstr(SHOWN, "|Item 0|"));
}

// Each letter outside a placeholder becomes one that is not ASCII.
static void add_translation(cairn_text* yaml, const char* id, const char* words)
{
    cairn_text_format(yaml, "  \"%s\": \"", id);
    for (bool is_blank = false; *words != '\0'; words++) {
        is_blank = *words == '{' || (is_blank && *words != '}');
        const bool is_kept =
            is_blank || (!isalpha((unsigned char)*words) && strchr("\"\\\n", *words) == NULL);
        cairn_text_add_bytes(yaml, is_kept ? words : "í", is_kept ? 1 : sizeof "í" - 1);
    }
    cairn_text_add(yaml, "\"\n");
}

static void translate_everything(void)
{
    cairn_text yaml = {0};
    uint32_t count = 0;
    const cairn_named_value* texts =
        cairn_registry_definitions(rig.library.registry, CAIRN_TYPE(cairn_wording), &count);
    cairn_text_add(&yaml, "translations:\n");
    for (uint32_t i = 0; i < count; i++) {
        add_translation(&yaml, texts[i].text, cairn_words_of(rig.library.registry, texts[i].name));
    }
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(own_words); i++) {
        add_translation(&yaml, own_words[i], "words");
    }
    const cairn_system_def* gun = cairn_registry_find_system(rig.library.registry, cairn_name_of("gun"));
    for (const cairn_slot_def* slot = gun->slots; slot->name != NULL; slot++) {
        add_translation(&yaml, slot->name, "slot");
    }
    scratch_write(&rig.folder, "pseudo.yaml", cairn_text_string(&yaml));
    cairn_text_free(&yaml);
    end_game();
    begin_game(rig.folder.text, NULL);
    cairn_translate_key_names(rig.library.registry, &rig.keys);
}

static void assert_translated(const char* words)
{
    assert_contains(words, "í");
    for (const char* at = words; *at != '\0'; at++) {
        if ((unsigned char)*at <= INT8_MAX && isalpha((unsigned char)*at)) {
            fail_msg("there is an untranslated word in %s", words);
        }
    }
}

static void name_control(__attribute__((unused)) cairn_control control, char name[CAIRN_KEY_NAME_SIZE])
{
    memcpy(name, "Space", sizeof "Space");
}

static void assert_menus_are_translated(void)
{
    static cairn_menus menus;
    menus = (cairn_menus){.name_control = name_control, .has_title = true, .preferences.text_size = 100};
    menus.preferences.bindings.controls[0][0].kind = CAIRN_CONTROL_KEY;
    cairn_take_likeness(rig.game, &menus.hero);
    menus.saved = menus.candidates[0] = menus.candidates[1] = menus.candidates[2] = menus.hero;
    for (cairn_menu_screen screen = CAIRN_MENU_TITLE; screen < CAIRN_MENU_COUNT; screen++) {
        if (screen == CAIRN_MENU_END) {
            const cairn_entity ogre = spawn("ogre", 2);
            TELL_PLAYER(cairn_damage_event, .amount = 99, .attacker = ogre);
            step(3);
        }
        cairn_menus_open(&menus, screen);
        cairn_ui_begin(rig.ui, rig.width, rig.height);
        cairn_menus_show(&menus, &(cairn_menu_frame){&rig.ui->page, rig.game, &rig.keys, .seconds = 99});
        assert_translated(end_picture());
    }
}

TEST(under_a_translation_no_screen_shows_an_untranslated_word)
{
    translate_everything();
    give_errand(cairn_vec2_make(30, 40));
    have_a_bad_day();
    TELL_PLAYER(cairn_tell_event, .text = cairn_name_of("log.no_room"), .tone = CAIRN_TONE_HINT);
    spawn("pistol", 0.5F);
    assert_translated(SHOWN);
    spawn("ogre", 3);
    cairn_ui_select(rig.ui, rig.world, 2, 0);
    assert_translated(SHOWN);
    converse("Gifts");
    assert_translated(SHOWN);
    PRESS(.number = 1);
    converse("Tea");
    PRESS(.accept = true);
    assert_translated(SHOWN);
    PRESS(.back = true);
    for (cairn_screen screen = CAIRN_SCREEN_INVENTORY; screen <= CAIRN_SCREEN_LOG; screen++) {
        cairn_ui_open(rig.ui, screen);
        for (uint32_t i = 0; i < 6; i++) {
            assert_translated(PRESS(.down = 1, .across = i == 2 ? 1 : 0));
        }
    }
    assert_menus_are_translated();
}

TEST(the_example_mod_puts_the_first_minute_into_french)
{
    end_game();
    begin_game(CAIRN_SOURCE_DIR "/games/thornwick", CAIRN_SOURCE_DIR "/examples/mods/french");
    step(10);
    assert_contains(SHOWN, "|Santé|");
    assert_contains(SHOWN, "|En main|");
    assert_contains(PRESS(.map = true), "|Suivez la fumée");
}

#define ON_RIG(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_RIG(a_line_has_its_markup_and_only_an_enabled_option_answers_it),
        ON_RIG(going_back_leaves_and_a_press_too_many_does_no_deed),
        ON_RIG(effects_are_cards_of_which_the_first_press_takes_none),
        ON_RIG(a_long_line_and_many_options_can_all_be_read_at_any_size),
        ON_RIG(the_chart_has_what_was_seen_however_far_away_and_nothing_else),
        ON_RIG(the_chart_costs_only_what_was_seen),
        ON_RIG(the_map_pans_and_zooms_and_keeps_an_objective_in_view),
        ON_RIG(a_hint_names_the_keys_as_they_are_bound_now_and_fades),
        ON_RIG(the_hud_has_spare_rounds_and_a_boss_only_once_it_is_seen),
        ON_RIG(a_gun_that_cannot_be_loaded_says_so),
        ON_RIG(the_log_folds_repeats_and_outlasts_a_save),
        ON_RIG(a_full_log_drops_its_oldest_and_scrolls_back_to_the_rest),
        ON_RIG(under_a_translation_no_screen_shows_an_untranslated_word),
        ON_RIG(the_example_mod_puts_the_first_minute_into_french),
    };
    return cmocka_run_group_tests(tests, set_up_all, tear_down_all);
}
