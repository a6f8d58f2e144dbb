// The HUD's marks, read as a player would read them.
#include "base/text.h"
#include "game/fog/tools.h"
#include "support/counting_allocator.h"
#include "support/test.h"
#include "ui/ui.h"

#include <cairn/content.h>
#include <cairn/game.h>
#include <cairn/game/fog.h>
#include <cairn/systems.h>

static const char content[] =
    "models: {blade: {parts: {a: {}}}, bone: {parts: {a: {}}}}\n"
    "effects: {dizzy: {title: Dizzy, duration: 3}}\n"
    "presets:\n"
    "  hero:\n"
    "    systems:\n"
    "      {place: , player_controls: , animation: , attack: , health: {max: 20}, hands: , outfit: , "
    "pockets: "
    "{capacity: 99},\n"
    "       conditions: , operator: , belongings: {items: [{preset: hat}, {preset: figs}, {preset: pistol, "
    "slot: "
    "pockets},\n"
    "                                          {preset: long_barrel}, {preset: sword}]}}\n"
    "  grey_wolf: {systems: {place: , health: {max: 14}}}\n"
    "  sword:\n"
    "    extends: item\n"
    "    systems: {item: {title: \"\xc3\x89p\xc3\xa9"
    "e\", description: It bites., weight: 1.5, slots: [right_hand]},\n"
    "              weapon: {damage: 7}, body: {model: blade}}\n"
    "  hat: {extends: item, systems: {item: {slots: [head]}}}\n"
    "  anvil: {extends: item, systems: {item: {weight: 90}}}\n"
    "  tome: {extends: item, systems: {item: {title: A true history of the founding of the town}}}\n"
    "  figs: {extends: item, systems: {item: {stack: 99, count: 42}}}\n"
    "  pistol: {extends: item, systems: {item: {slots: [right_hand]}, gun: {range: 16}}}\n"
    "  musket: {extends: pistol, systems: {gun: {reload: 0.1}, chamber: {ammunition: figs}}}\n"
    "  tonic: {extends: item, systems: {item: {weight: 0.1}}}\n"
    "  long_barrel: {extends: item, systems: {item: {slots: [barrel]}, gun_part: {add: {range: 5}}}}\n"
    "  hatch: {systems: {place: , fixture: , door: , lock: }}\n"
    "  hatpin: {extends: item, systems: {lockpick: }}\n"
    "  curse:\n"
    "    extends: item\n"
    "    systems: {item: {slots: [neck]}, disguise: {hides: belongings, title: Old bone, icon: bone}}\n";

static const cairn_key_names keys = {.names = {[CAIRN_COMMAND_TAKE] = "E",
                                               [CAIRN_COMMAND_EQUIP] = "X",
                                               [CAIRN_COMMAND_DROP] = "Q",
                                               [CAIRN_COMMAND_THROW] = "T",
                                               [CAIRN_COMMAND_USE] = "F",
                                               [CAIRN_COMMAND_OTHER_VERB] = "G"}};

static struct {
    cairn_registry* registry;
    cairn_world* world;
    cairn_self* host;
    cairn_entity hero;
    allocation_counts counts; // Of the ui alone.
    cairn_ui* ui;
    cairn_marks marks;
    cairn_text words; // Each line that shows, between bars.
} stage;

static cairn_entity spawn(const char* preset, float x)
{
    const cairn_entity entity = cairn_spawn(stage.host, cairn_name_of(preset));
    CAIRN_BRIEF(stage.host, entity, cairn_teleport_event, .position = {x, 0});
    cairn_world_commit(stage.world);
    return entity;
}

static int load(__attribute__((unused)) void** state)
{
    cairn_report report = {0};
    stage.registry = cairn_registry_create(NULL);
    cairn_content* reader = cairn_content_create(&(cairn_content_def){.registry = stage.registry});
    assert_int_equal(cairn_game_add_content(reader, &report), CAIRN_OK);
    const cairn_status status = cairn_content_load_text(reader, content, &report);
    assert_string_equal(status == CAIRN_OK ? "" : report.messages[0].text, "");
    cairn_report_free(&report);
    cairn_content_destroy(reader);
    return 0;
}

static int unload(__attribute__((unused)) void** state)
{
    cairn_registry_destroy(stage.registry);
    cairn_text_free(&stage.words);
    return 0;
}

static int set_up(__attribute__((unused)) void** state)
{
    const cairn_world_def def = cairn_world_defaults(stage.registry);
    stage.world = cairn_world_create(&def);
    stage.host = cairn_host(stage.world);
    stage.hero = spawn("hero", 0);
    stage.ui = cairn_ui_create(counting_allocator(&stage.counts));
    return 0;
}

static int tear_down(__attribute__((unused)) void** state)
{
    uint32_t fault_count = 0;
    cairn_world_faults(stage.world, &fault_count);
    cairn_ui_destroy(stage.ui);
    cairn_world_destroy(stage.world);
    return fault_count == 0 && stage.counts.bytes == 0 ? 0 : -1;
}

static cairn_status draw(uint32_t width, uint32_t height)
{
    cairn_ui_begin(stage.ui, width, height);
    cairn_ui_hud(stage.ui, stage.world, &keys);
    return cairn_ui_end(stage.ui, &stage.marks);
}

// A shadow is not read.
static const char* read_hud(void)
{
    assert_int_equal(draw(1280, 720), CAIRN_OK);
    cairn_text_truncate(&stage.words, 0);
    cairn_text_add(&stage.words, "|");
    for (uint32_t i = 0; i < stage.marks.count; i++) {
        if (stage.marks.items[i].kind == CAIRN_MARK_TEXT && stage.marks.items[i].color.red > 0) {
            cairn_text_format(&stage.words, "%s|", stage.marks.items[i].text);
        }
    }
    return cairn_text_string(&stage.words);
}

static uint32_t count_icons(const char* model)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < stage.marks.count; i++) {
        const cairn_mark* mark = &stage.marks.items[i];
        count += mark->figure_count > 0 && cairn_name_equals(mark->figures[0].model, cairn_name_of(model));
    }
    return count;
}

static void press(cairn_deed deed)
{
    cairn_input* input = cairn_resource(stage.host, &cairn_input_resource);
    *input = (cairn_input){.deed = deed};
    cairn_ui_complete_deed(stage.ui, stage.world, input);
    cairn_world_step(stage.world);
    *input = (cairn_input){0};
    cairn_world_step(stage.world);
}

TEST(it_shows_gauges_conditions_and_the_item_in_hand_and_changes_nothing)
{
    CAIRN_SEND(stage.host, stage.hero, cairn_damage_event, .amount = 5.5F);
    CAIRN_SEND(stage.host, stage.hero, cairn_afflict_event, .effect = cairn_name_of("dizzy"));
    press(CAIRN_DEED_NONE);
    const uint64_t hash = cairn_world_hash(stage.world);
    const char* words = read_hud();
    assert_contains(words, "|Hero|15 / 20|Health|Dizzy  3 s|");
    assert_contains(words, "|\xc3\x89p\xc3\xa9"
                           "e|1.5 kg|Right hand|It bites.|");
    assert_contains(words, "|X|Stow|T|Throw|Q|Drop|In hand|1|Carried|Figs|2|42|");
    assert_int_equal(count_icons("blade"), 1);
    assert_true(cairn_world_hash(stage.world) == hash);
}

TEST(one_who_has_ears_is_shown_how_loud_and_how_lit_they_are)
{
    assert_null(strstr(read_hud(), "|Noise|"));
    cairn_add_system(stage.host, stage.hero, cairn_name_of("ears"), (cairn_name){0});
    press(CAIRN_DEED_NONE);
    assert_contains(read_hud(), "|Health|Noise|Light|");
    const uint32_t when_silent = stage.marks.count;
    CAIRN_SEND(stage.host, stage.hero, cairn_noise_event, .loudness = 6);
    press(CAIRN_DEED_NONE);
    read_hud();
    assert_int_equal(stage.marks.count, when_silent + 1); // The bar's filling.
}

TEST(a_fitted_part_stays_selected)
{
    cairn_ui_select(stage.ui, stage.world, 3, 0);
    assert_contains(read_hud(), "|X|Wield|");
    press(CAIRN_DEED_EQUIP);
    cairn_ui_select(stage.ui, stage.world, 4, 0);
    assert_contains(read_hud(), "|Pockets|It bites.|"); // The sword, now in a pocket.
    cairn_ui_select(stage.ui, stage.world, 0, -1);
    assert_contains(read_hud(), "|X|Fit|");
    press(CAIRN_DEED_EQUIP);
    assert_contains(read_hud(), "|Long barrel|0.5 kg|Barrel: Pistol|");
}

TEST(the_selection_goes_round_and_passes_to_a_neighbor_when_its_item_goes)
{
    cairn_ui_select(stage.ui, stage.world, 9, -1);
    assert_contains(read_hud(), "|Hat|0.5 kg|Head|");
    cairn_ui_select(stage.ui, stage.world, 0, 2);
    assert_contains(read_hud(), "|Figs (42)|21 kg|");
    press(CAIRN_DEED_DROP);
    assert_contains(read_hud(), "|Pistol|0.5 kg|Pockets|");
    assert_contains(read_hud(), "|E|Take|Figs (42)|");
    press(CAIRN_DEED_TAKE);
    assert_contains(read_hud(), "|Figs (42)|21 kg|");
    assert_null(strstr(read_hud(), "|Take|"));
}

TEST(a_second_press_does_not_spend_the_neighbor_of_what_was_used_up_or_thrown)
{
    const cairn_deed deeds[] = {CAIRN_DEED_USE, CAIRN_DEED_THROW};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(deeds); i++) {
        const cairn_entity tonic = spawn("tonic", 0.5F);
        press(CAIRN_DEED_TAKE);
        cairn_input input = {.deed = deeds[i]};
        cairn_ui_complete_deed(stage.ui, stage.world, &input);
        assert_true(cairn_entity_equals(input.item, tonic));
        cairn_destroy(stage.host, tonic);
        cairn_world_commit(stage.world);

        assert_null(strstr(read_hud(), "|Drop|"));
        input = (cairn_input){.deed = deeds[i]};
        cairn_ui_complete_deed(stage.ui, stage.world, &input);
        assert_true(cairn_entity_is_null(input.item));
        cairn_ui_select(stage.ui, stage.world, 0, 1);
        assert_contains(read_hud(), "|Hat|0.5 kg|Head|");
    }
}

TEST(the_keys_and_the_prompt_are_for_whichever_is_nearer_of_an_item_and_a_fixture)
{
    const cairn_entity hatch = spawn("hatch", 0.8F);
    spawn("tonic", -1);
    spawn("hatpin", -0.5F);
    assert_contains(read_hud(), "|E|Take|Hatpin|");
    press(CAIRN_DEED_TAKE);
    assert_contains(read_hud(), "|Hatch: locked|G|Pick|");
    cairn_input input = {.interact = true};
    cairn_ui_complete_deed(stage.ui, stage.world, &input);
    assert_true(input.interact && cairn_name_equals(input.verb, cairn_name_of("pick")));

    cairn_remove_system(stage.host, hatch, cairn_name_of("lock"));
    cairn_world_commit(stage.world);
    assert_contains(read_hud(), "|E|Open|Hatch|");
    input = (cairn_input){.interact = true};
    cairn_ui_complete_deed(stage.ui, stage.world, &input);
    assert_false(input.interact);
    press(CAIRN_DEED_TAKE);
    assert_contains(read_hud(), "|E|Close|Hatch|");
}

TEST(a_reload_shows_for_as_long_as_it_lasts)
{
    spawn("musket", 0.5F);
    press(CAIRN_DEED_TAKE);
    press(CAIRN_DEED_EQUIP);
    assert_null(strstr(read_hud(), "|Reloading"));
    CAIRN_SEND(stage.host, stage.hero, cairn_reload_event, .move = {0});
    press(CAIRN_DEED_NONE);
    assert_contains(read_hud(), "|Reloading  1 s|");
    for (int i = 0; i < 4; i++) {
        press(CAIRN_DEED_NONE);
    }
    assert_null(strstr(read_hud(), "|Reloading"));
}

TEST(the_prompt_says_when_there_is_no_room)
{
    cairn_attach(stage.host, spawn("sword", 0), stage.hero, cairn_name_of("left_hand"));
    spawn("anvil", 0.5F);
    assert_contains(read_hud(), "|No room for|Anvil|");
}

static cairn_box box_of(const char* start)
{
    for (uint32_t i = 0; i < stage.marks.count; i++) {
        const cairn_mark* mark = &stage.marks.items[i];
        if (mark->kind == CAIRN_MARK_TEXT && strncmp(mark->text, start, strlen(start)) == 0) {
            return mark->box;
        }
    }
    fail_msg("nothing reads '%s'", start);
    return (cairn_box){0};
}

TEST(the_prompt_keeps_clear_of_the_card_in_a_small_picture)
{
    spawn("tome", 0.5F);
    assert_int_equal(draw(640, 360), CAIRN_OK);
    const cairn_box title = box_of("A true history");
    assert_true(title.left + title.width < box_of("It bites.").left);
}

TEST(an_item_in_reach_is_offered_while_it_is_seen_and_a_fixture_once_it_has_been)
{
    const cairn_entity sword = spawn("sword", 0.5F);
    spawn("hatch", 0.8F);
    cairn_add_system(stage.host, stage.hero, cairn_name_of("eyes"), (cairn_name){0});
    cairn_mute(stage.host, stage.hero, cairn_name_of("eyes"));
    cairn_world_commit(stage.world);
    cairn_look_around(stage.world, stage.hero);
    assert_null(strstr(read_hud(), "|Take|"));
    assert_null(strstr(read_hud(), "|Hatch"));
    cairn_unmute(stage.host, stage.hero, cairn_name_of("eyes"));
    cairn_world_commit(stage.world);
    cairn_look_around(stage.world, stage.hero);
    assert_contains(read_hud(), "|Take|");
    cairn_destroy(stage.host, sword);
    cairn_world_commit(stage.world);
    assert_contains(read_hud(), "|Hatch");
    cairn_mute(stage.host, stage.hero, cairn_name_of("eyes"));
    cairn_world_commit(stage.world);
    cairn_look_around(stage.world, stage.hero);
    assert_contains(read_hud(), "|Hatch");
}

TEST(a_worn_curse_disguises_what_the_belt_shows)
{
    spawn("curse", 0.5F);
    press(CAIRN_DEED_TAKE);
    cairn_ui_select(stage.ui, stage.world, 1, 0);
    assert_contains(read_hud(), "|Old bone|1.5 kg|");
    assert_int_equal(count_icons("blade"), 0);
    assert_int_equal(count_icons("bone"), 5);
}

TEST(it_shows_whichever_entity_has_the_controls_now)
{
    const cairn_entity wolf = spawn("grey_wolf", 3);
    cairn_ui_select(stage.ui, stage.world, 2, 0);
    CAIRN_SEND(stage.host, stage.hero, cairn_possess_event, .body = wolf, .seconds = 9);
    press(CAIRN_DEED_NONE);
    assert_string_equal(read_hud(), "|Grey wolf|14 / 14|Health|Possessed  9 s|");
    cairn_input input = {.deed = CAIRN_DEED_DROP};
    cairn_ui_complete_deed(stage.ui, stage.world, &input);
    assert_true(cairn_entity_is_null(input.item));

    CAIRN_SEND(stage.host, wolf, cairn_release_event, .caller = {0});
    press(CAIRN_DEED_NONE);
    assert_contains(read_hud(), "|Figs (42)|");
    cairn_destroy(stage.host, stage.hero);
    cairn_world_commit(stage.world);
    assert_string_equal(read_hud(), "|");
}

TEST(a_long_belt_keeps_to_the_picture_and_shows_the_selected_item)
{
    for (int i = 0; i < 60; i++) {
        cairn_attach(stage.host, spawn(i == 40 ? "sword" : "hat", 0), stage.hero, cairn_name_of("pockets"));
    }
    cairn_world_commit(stage.world);
    cairn_ui_select(stage.ui, stage.world, 4, 41);
    const uint32_t sizes[][2] = {{320, 180}, {640, 480}, {600, 1000}, {1280, 720}, {3440, 1440}};
    for (uint32_t size = 0; size < CAIRN_COUNT_OF(sizes); size++) {
        assert_int_equal(draw(sizes[size][0], sizes[size][1]), CAIRN_OK);
        assert_int_equal(count_icons("blade"), 1);
        for (uint32_t i = 0; i < stage.marks.count; i++) {
            const cairn_box box = stage.marks.items[i].box;
            assert_true(box.left >= 0 && box.left + box.width <= (float)sizes[size][0]);
            assert_true(box.top >= 0 && box.top + box.height <= (float)sizes[size][1]);
        }
    }
}

TEST(it_reports_running_out_of_memory_and_then_needs_no_more)
{
    uint32_t failures = 0;
    for (bool failed = true; failed; failures += failed) {
        cairn_ui_destroy(stage.ui);
        stage.counts.fail_at = 0;
        stage.ui = cairn_ui_create(counting_allocator(&stage.counts));
        stage.counts.fail_at = stage.counts.calls + failures + 1;
        failed = draw(1280, 720) == CAIRN_OUT_OF_MEMORY;
        assert_int_equal(failed, stage.counts.calls >= stage.counts.fail_at);
        assert_int_equal(failed, stage.marks.count == 0);
        stage.counts.fail_at = 0;
        assert_contains(read_hud(), "|It bites.|");
    }
    const uint64_t calls = stage.counts.calls;
    assert_int_equal(draw(1280, 720), CAIRN_OK);
    assert_true(failures >= 3 && stage.counts.calls == calls);
}

#define ON_STAGE(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_STAGE(it_shows_gauges_conditions_and_the_item_in_hand_and_changes_nothing),
        ON_STAGE(one_who_has_ears_is_shown_how_loud_and_how_lit_they_are),
        ON_STAGE(a_fitted_part_stays_selected),
        ON_STAGE(the_selection_goes_round_and_passes_to_a_neighbor_when_its_item_goes),
        ON_STAGE(a_second_press_does_not_spend_the_neighbor_of_what_was_used_up_or_thrown),
        ON_STAGE(a_reload_shows_for_as_long_as_it_lasts),
        ON_STAGE(the_prompt_says_when_there_is_no_room),
        ON_STAGE(the_prompt_keeps_clear_of_the_card_in_a_small_picture),
        ON_STAGE(an_item_in_reach_is_offered_while_it_is_seen_and_a_fixture_once_it_has_been),
        ON_STAGE(the_keys_and_the_prompt_are_for_whichever_is_nearer_of_an_item_and_a_fixture),
        ON_STAGE(a_worn_curse_disguises_what_the_belt_shows),
        ON_STAGE(it_shows_whichever_entity_has_the_controls_now),
        ON_STAGE(a_long_belt_keeps_to_the_picture_and_shows_the_selected_item),
        ON_STAGE(it_reports_running_out_of_memory_and_then_needs_no_more),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
