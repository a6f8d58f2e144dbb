// The menus round a run, worked as a player would work them.
#include "support/test.h"
#include "ui/menus/stage.h"

#include <string.h>

static const char content[] =
    "texts: {cause.blast.ink: \"Ink welled up under {victim}.\", cause.ailment.ink: Ink got in.}\n"
    "id: lawn\ntitle: Lawn\nlevel: lawn\nplayer: hero\n"
    "edges: {a: }\ntile_groups: {all: }\n"
    "tiles: {grass: {group: all, edges: {north: a, east: a, south: a, west: a}}}\n"
    "levels: {lawn: {tiles: {groups: [all], width: 3, height: 3}}}\n"
    "effects: {sick: {title: Sick, duration: 3}}\n"
    "presets:\n"
    "  hero: {systems: {place: , player_controls: , health: {max: 5}, description: {title: Ada Quill}}}\n"
    "  grey_wolf: {systems: {place: }}\n";

static struct {
    cairn_registry* registry;
    cairn_game* game;
    cairn_page page;
    cairn_menus menus;
    cairn_marks marks;
} rig;

static void name_control(cairn_control control, char name[CAIRN_KEY_NAME_SIZE])
{
    name[0] = (char)control.code;
    name[1] = '\0';
}

static int set_up(__attribute__((unused)) void** state)
{
    cairn_report report = {0};
    rig.registry = cairn_registry_create(NULL);
    cairn_content* reader = cairn_content_create(&(cairn_content_def){.registry = rig.registry});
    assert_int_equal(cairn_game_add_content(reader, &report), CAIRN_OK);
    cairn_status status = cairn_content_load_text(reader, content, &report);
    const cairn_world_def def = cairn_world_defaults(rig.registry);
    status = status == CAIRN_OK ? cairn_game_create(&def, &rig.game, &report) : status;
    assert_string_equal(status == CAIRN_OK ? "" : report.messages[0].text, "");
    cairn_report_free(&report);
    cairn_content_destroy(reader);
    cairn_page_prepare(&rig.page, (cairn_allocator){0});
    return 0;
}

static int tear_down(__attribute__((unused)) void** state)
{
    cairn_page_free(&rig.page);
    cairn_game_destroy(rig.game);
    cairn_registry_destroy(rig.registry);
    return 0;
}

static cairn_wish press(cairn_menu_input input)
{
    static const cairn_key_names keys;
    cairn_page_begin(&rig.page, 640, 360);
    const cairn_wish wish =
        cairn_menus_show(&rig.menus, &(cairn_menu_frame){&rig.page, rig.game, &keys, input, 1});
    assert_int_equal(cairn_page_end(&rig.page, &rig.marks), CAIRN_OK);
    return wish;
}

#define PRESS(...) press((cairn_menu_input){__VA_ARGS__})

static void open_on(cairn_menu_screen screen)
{
    rig.menus = (cairn_menus){.name_control = name_control, .has_title = true, .preferences.text_size = 100};
    cairn_take_likeness(rig.game, &rig.menus.hero);
    cairn_menus_open(&rig.menus, screen);
}

// Null if they do not show.
static const cairn_mark* find(const char* words)
{
    PRESS(0);
    for (uint32_t i = 0; i < rig.marks.count; i++) {
        if (rig.marks.items[i].kind == CAIRN_MARK_TEXT && strcmp(rig.marks.items[i].text, words) == 0) {
            return &rig.marks.items[i];
        }
    }
    return NULL;
}

static cairn_vec2 middle_of(const char* words)
{
    const cairn_mark* mark = find(words);
    assert_non_null(mark);
    return cairn_vec2_make(mark->box.left + mark->box.width / 2, mark->box.top + mark->box.height / 2);
}

static cairn_wish click(const char* words)
{
    return PRESS(.pointer = middle_of(words), .click = true);
}

TEST(a_saved_run_is_given_up_only_after_asking)
{
    open_on(CAIRN_MENU_TITLE);
    assert_null(find("Continue"));
    assert_int_equal(PRESS(.accept = true), CAIRN_WISH_ROLL);
    rig.menus.saved = rig.menus.hero;
    assert_non_null(find("Ada Quill, after 0:00"));
    assert_int_equal(PRESS(.accept = true), CAIRN_WISH_CONTINUE);
    assert_int_equal(click("New run"), CAIRN_WISH_NOTHING);
    assert_int_equal(PRESS(.accept = true), CAIRN_WISH_NOTHING);
    assert_int_equal(rig.menus.screen, CAIRN_MENU_TITLE);
    PRESS(.accept = true);
    assert_int_equal(click("Leave them"), CAIRN_WISH_ROLL);
}

TEST(directions_reach_each_card_and_the_buttons_below)
{
    open_on(CAIRN_MENU_ADVENTURERS);
    PRESS(.across = -1);
    assert_int_equal(PRESS(.accept = true), CAIRN_WISH_BEGIN);
    assert_int_equal(rig.menus.chosen, 2);
    PRESS(.across = 1);
    PRESS(.down = 1);
    assert_int_equal(PRESS(.accept = true), CAIRN_WISH_ROLL);
}

TEST(settings_change_by_key_and_by_dragging_and_lead_back_to_the_pause)
{
    open_on(CAIRN_MENU_PAUSE);
    click("Settings");
    assert_non_null(find("Of everything that you hear."));
    assert_int_equal(PRESS(.across = -1), CAIRN_WISH_NOTHING);
    assert_int_equal(PRESS(.across = 1), CAIRN_WISH_APPLY);
    assert_int_equal(rig.menus.preferences.volume, 10);
    const cairn_vec2 track = {middle_of("Fast").x, middle_of("Effects").y};
    PRESS(.pointer = track, .click = true, .dragging = true);
    assert_in_range(rig.menus.preferences.effects_volume, 50, 70);
    PRESS(.pointer = {640, 0}, .pointer_moved = true, .dragging = true);
    PRESS(.pointer = track, .pointer_moved = true);
    assert_int_equal(rig.menus.preferences.effects_volume, 100);
    assert_int_equal(click("Fine"), CAIRN_WISH_APPLY);
    assert_int_equal(rig.menus.preferences.quality, CAIRN_QUALITY_FINE);
    assert_int_equal(PRESS(.across = 1), CAIRN_WISH_NOTHING);
    click("Controls");
    PRESS(.back = true);
    PRESS(.back = true);
    assert_int_equal(rig.menus.screen, CAIRN_MENU_PAUSE);
}

TEST(the_focus_passes_every_command_and_the_list_follows_it)
{
    open_on(CAIRN_MENU_CONTROLS);
    assert_null(find("Log"));
    PRESS(.across = -1);
    for (cairn_command command = 0; command < CAIRN_BOUND_COMMAND_COUNT; command++) {
        PRESS(.accept = true);
        assert_true(rig.menus.rebinding.is_waiting);
        assert_int_equal(rig.menus.rebinding.command, command);
        assert_int_equal(rig.menus.rebinding.slot, CAIRN_BINDING_GAMEPAD);
        PRESS(.back = true);
        PRESS(.down = 1);
    }
    assert_non_null(find("Log"));
    assert_int_equal(click("Restore the defaults"), CAIRN_WISH_DEFAULT_BINDINGS);
}

static cairn_name named(const char* text)
{
    cairn_name name = {0};
    assert_int_equal(cairn_names_add(cairn_registry_names(rig.registry), text, strlen(text), &name),
                     CAIRN_OK);
    return name;
}

#define ASSERT_TOLD(sentence, ...) \
    assert_string_equal(cairn_tell_mishap(rig.registry, &(cairn_mishap){__VA_ARGS__}).text, sentence)

TEST(mishaps_are_told_as_sentences)
{
    const cairn_mishap_party you = {.entity = {1, 1}, .is_player = true};
    const cairn_mishap_party wolf = {.entity = {2, 1}, .preset = named("grey_wolf")};
    const cairn_mishap_party mate = {.entity = {3, 1}, .preset = wolf.preset};
    const cairn_mishap_party ada = {.entity = {4, 1}, .title = named("Ada Quill")};
    const cairn_mishap_party cask = {.entity = {5, 1}, .title = named("Oil cask")};
    const cairn_mishap_party porter = {.entity = {6, 1}, .title = named("The porter")};
    ASSERT_TOLD("The grey wolf heard you fire.", CAIRN_MISHAP_ALARM, wolf, you, .how = named("shot"));
    ASSERT_TOLD("The grey wolf heard another grey wolf.", CAIRN_MISHAP_ALARM, mate, wolf,
                .how = named("sneeze"));
    ASSERT_TOLD("Ada Quill struck the porter with the oil cask.", CAIRN_MISHAP_WOUND, porter, ada,
                .means = cask);
    ASSERT_TOLD("You set off the oil cask, and caught yourself in the blast.", CAIRN_MISHAP_WOUND, you, you,
                cask, .delivery = CAIRN_DELIVERY_BLAST);
    ASSERT_TOLD("Ink welled up under you.", CAIRN_MISHAP_WOUND, you, .how = named("ink"),
                .delivery = CAIRN_DELIVERY_BLAST);
    ASSERT_TOLD("Ink got in.", CAIRN_MISHAP_WOUND, you, .how = named("ink"),
                .delivery = CAIRN_DELIVERY_AILMENT);
    ASSERT_TOLD("Something wore you away.", CAIRN_MISHAP_WOUND, you, .delivery = CAIRN_DELIVERY_AILMENT);
    ASSERT_TOLD("Something left you sick.", CAIRN_MISHAP_AFFLICTION, you, .effect = named("sick"));
    ASSERT_TOLD("Being sick took its toll on you.", CAIRN_MISHAP_WOUND, you, you, .effect = named("sick"),
                .delivery = CAIRN_DELIVERY_AILMENT);
}

TEST(the_end_tells_the_death_and_ignores_a_blow_that_came_too_late)
{
    open_on(CAIRN_MENU_END);
    cairn_self* host = cairn_host(cairn_game_world(rig.game));
    const cairn_entity wolf = cairn_spawn(host, cairn_name_of("grey_wolf"));
    CAIRN_SEND(host, cairn_game_player(rig.game), cairn_damage_event, .amount = 5, .attacker = wolf);
    cairn_game_step(rig.game, (cairn_input){0});
    assert_int_equal(PRESS(.accept = true), CAIRN_WISH_NOTHING);
    assert_non_null(find("Ada Quill"));
    assert_non_null(find("The grey wolf struck you."));
    assert_non_null(find("5 health lost. It was fatal."));
    assert_int_equal(PRESS(.accept = true), CAIRN_WISH_ROLL);
    cairn_menus_open(&rig.menus, CAIRN_MENU_ADVENTURERS);
    PRESS(.back = true);
    assert_int_equal(rig.menus.screen, CAIRN_MENU_END);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_run_is_given_up_only_after_asking),
        cmocka_unit_test(directions_reach_each_card_and_the_buttons_below),
        cmocka_unit_test(settings_change_by_key_and_by_dragging_and_lead_back_to_the_pause),
        cmocka_unit_test(the_focus_passes_every_command_and_the_list_follows_it),
        cmocka_unit_test(mishaps_are_told_as_sentences),
        cmocka_unit_test(the_end_tells_the_death_and_ignores_a_blow_that_came_too_late),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
