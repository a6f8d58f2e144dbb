// The pack and the gun bench, worked as a player would work them.
#include "base/text.h"
#include "base/value.h"
#include "game/log.h"
#include "support/counting_allocator.h"
#include "support/test.h"
#include "ui/screens/pack.h"

#include <cairn/game/library.h>

#include <stdlib.h>

static const char content[] =
    "effects:\n"
    "  dizzy: {title: Dizzy, description: The floor will not keep still., duration: 3}\n"
    "  keen: {title: Keen, description: You seldom miss., grants: keen}\n"
    "translations:\n"
    "  Tome: Чрезвычайно длинное название совершенно бесполезной книги о болотных огнях\n"
    "  hud.drop: Положить на землю и больше никогда не вспоминать об этом\n"
    "  screen.map: Карта всех тех мест, в которых вам уже довелось побывать этой ночью\n"
    "  merit.spread: Ширина веера, в который ложатся дробины при выстреле\n"
    "presets:\n"
    "  keen: {systems: {marksman: {scale: {spread: 0.5}}}}\n"
    "  wolf: {systems: {place: , player_controls: , health: {max: 14}, outfit: }}\n"
    "  ghost: {systems: {place: , player_controls: }}\n"
    "  hero:\n"
    "    systems: {place: , player_controls: , animation: , attack: , health: {max: 20}, hands: , outfit: ,\n"
    "              pockets: {capacity: 10}, conditions: , encumbrance: {ease: 8}}\n"
    "  sword: {extends: item, systems: {item: {slots: [right_hand]}, weapon: {damage: 7, reach: 2}}}\n"
    "  maul: {extends: sword, systems: {item: {weight: 11}, weapon: {damage: 9, reach: 1}}}\n"
    "  hat: {extends: item, systems: {item: {slots: [head]}, armor: {soak: 1}}}\n"
    "  helm: {extends: hat, systems: {armor: {soak: 3}}}\n"
    "  crown:\n"
    "    extends: hat\n"
    "    systems: {clinging: , fortify: {amount: -4}, disguise: {hides: itself_until_worn, title: Tiara}}\n"
    "  goggles: {extends: hat, systems: {disguise: {hides: belongings, title: Junk}}}\n"
    "  tonic: {extends: item, systems: {consumable: , restorative: {gauges: {health: 5}}}}\n"
    "  oil: {extends: item, systems: {consumable: , restorative: {gauges: {oil: 5}}}}\n"
    "  bane:\n"
    "    extends: tonic\n"
    "    systems: {restorative: {gauges: {health: -9}}, disguise: {title: Tonic, promises: {health: 5}}}\n"
    "  sack: {extends: item, systems: {item: {slots: [back]}, bag: {capacity: 4}}}\n"
    "  tome: {extends: item, systems: {item: {title: Tome, weight: 0}}}\n"
    "  pistol: {extends: gun, systems: {gun: {range: 16, spread: 10, reload: 1}}}\n"
    "  musket: {extends: gun, systems: {gun: {range: 30}}}\n"
    "  tube: {extends: item, systems: {item: {slots: [barrel]}, gun_part: {add: {range: 2}}}}\n"
    "  rifling: {extends: tube, systems: {gun_part: {add: {range: 5}, scale: {reload: 2}}}}\n";

static struct {
    cairn_registry* registry;
    cairn_world* world;
    cairn_self* host;
    cairn_entity hero;
    allocation_counts counts; // Of the ui alone.
    cairn_ui* ui;
    cairn_key_names keys;
    uint32_t width;
    uint32_t height;
    cairn_marks marks;
    uint32_t deeds;   // That the world was given.
    cairn_text words; // Each line that shows, between bars.
} rig;

static int load(__attribute__((unused)) void** state)
{
    cairn_report report = {0};
    rig.registry = cairn_registry_create(NULL);
    cairn_content* reader = cairn_content_create(&(cairn_content_def){.registry = rig.registry});
    assert_int_equal(cairn_game_add_content(reader, &report), CAIRN_OK);
    const cairn_status status = cairn_content_load_text(reader, content, &report);
    assert_string_equal(status == CAIRN_OK ? "" : report.messages[0].text, "");
    cairn_report_free(&report);
    cairn_content_destroy(reader);
    return 0;
}

static int unload(__attribute__((unused)) void** state)
{
    cairn_registry_destroy(rig.registry);
    cairn_text_free(&rig.words);
    return 0;
}

static void begin(cairn_registry* registry, const char* player)
{
    cairn_world_destroy(rig.world);
    const cairn_world_def def = cairn_world_defaults(registry);
    rig.world = cairn_world_create(&def);
    rig.host = cairn_host(rig.world);
    rig.hero = cairn_spawn(rig.host, cairn_name_of(player));
    cairn_world_commit(rig.world);
    cairn_world_step(rig.world);
    cairn_ui_open(rig.ui, CAIRN_SCREEN_INVENTORY);
}

static int set_up(__attribute__((unused)) void** state)
{
    rig.ui = cairn_ui_create(counting_allocator(&rig.counts));
    rig.keys = (cairn_key_names){0};
    for (cairn_command command = 0; command < CAIRN_COMMAND_COUNT; command++) {
        rig.keys.names[command][0] = (char)('A' + command);
    }
    rig.width = 1280;
    rig.height = 720;
    rig.deeds = 0;
    begin(rig.registry, "hero");
    return 0;
}

static int tear_down(__attribute__((unused)) void** state)
{
    uint32_t fault_count = 0;
    cairn_world_faults(rig.world, &fault_count);
    cairn_ui_destroy(rig.ui);
    cairn_world_destroy(rig.world);
    rig.world = NULL;
    return fault_count == 0 && rig.counts.bytes == 0 ? 0 : -1;
}

static cairn_entity put(const char* preset, cairn_entity holder, const char* slot)
{
    const cairn_entity item = cairn_spawn(rig.host, cairn_name_of(preset));
    cairn_attach(rig.host, item, holder, cairn_name_of(slot));
    cairn_world_commit(rig.world);
    return item;
}

static cairn_entity pocket(const char* preset)
{
    return put(preset, rig.hero, "pockets");
}

static void afflict(const char* effect)
{
    CAIRN_SEND(rig.host, rig.hero, cairn_afflict_event, .effect = cairn_name_of(effect));
    cairn_world_step(rig.world);
    cairn_world_step(rig.world);
}

static bool is_in(cairn_entity item, const char* slot)
{
    return cairn_name_equals(cairn_world_slot_of(rig.world, item), cairn_name_of(slot));
}

// Every picture of every test shows that looking changes nothing.
static void press(cairn_menu_input pressed)
{
    const uint64_t hash = cairn_world_hash(rig.world);
    cairn_input input = {0};
    cairn_ui_begin(rig.ui, rig.width, rig.height);
    const bool has_input = cairn_ui_screens(rig.ui, rig.world, &pressed, &rig.keys, &input);
    assert_int_equal(cairn_ui_end(rig.ui, &rig.marks), CAIRN_OK);
    assert_int_equal(cairn_world_hash(rig.world), hash);
    for (uint32_t i = 0; has_input && i <= CAIRN_SETTLING_FRAMES; i++) {
        *(cairn_input*)cairn_resource(rig.host, &cairn_input_resource) = i == 0 ? input : (cairn_input){0};
        cairn_world_step(rig.world);
        cairn_log_events(rig.world, rig.hero);
    }
    rig.deeds += has_input ? 1 : 0;
}

#define PRESS(...) press((cairn_menu_input){__VA_ARGS__})

static const char* read_screen(void)
{
    PRESS(0);
    cairn_text_truncate(&rig.words, 0);
    cairn_text_add(&rig.words, "|");
    for (uint32_t i = 0; i < rig.marks.count; i++) {
        if (rig.marks.items[i].kind == CAIRN_MARK_TEXT) {
            cairn_text_format(&rig.words, "%s|", rig.marks.items[i].text);
        }
    }
    return cairn_text_string(&rig.words);
}

static bool shows(const char* words)
{
    return strstr(read_screen(), words) != NULL;
}

// The first or the last, in the picture that was last made.
static const cairn_mark* find(const char* words, bool is_last)
{
    const cairn_mark* found = NULL;
    for (const cairn_mark* mark = rig.marks.items; mark < rig.marks.items + rig.marks.count; mark++) {
        if (mark->kind == CAIRN_MARK_TEXT && strcmp(mark->text, words) == 0 && (is_last || found == NULL)) {
            found = mark;
        }
    }
    assert_contains(found != NULL ? words : "", words);
    return found;
}

static cairn_vec2 middle_of(const char* words)
{
    PRESS(0);
    const cairn_box box = find(words, false)->box;
    return cairn_vec2_make(box.left + box.width / 2, box.top + box.height / 2);
}

static void point_at(const char* words)
{
    PRESS(.pointer = middle_of(words), .pointer_moved = true);
}

static void click(const char* words)
{
    PRESS(.pointer = middle_of(words), .click = true);
}

// The rightmost mark of a kind in the row of a table; or null.
static const cairn_mark* in_row(const char* label, cairn_mark_kind kind)
{
    const cairn_box row = find(label, true)->box;
    const cairn_mark* found = NULL;
    for (const cairn_mark* mark = rig.marks.items; mark < rig.marks.items + rig.marks.count; mark++) {
        const float middle = mark->box.top + mark->box.height / 2;
        if (mark->kind == kind && middle > row.top && middle < row.top + row.height &&
            mark->box.left > (found != NULL ? found->box.left : row.left)) {
            found = mark;
        }
    }
    return found;
}

// By its shape alone: 1 for a triangle that points up, -1 for down, and 0 for none.
static int verdict_on(const char* label)
{
    const cairn_mark* mark = in_row(label, CAIRN_MARK_TRIANGLE);
    if (mark == NULL) {
        return 0;
    }
    return mark->points[0].y < mark->points[1].y ? 1 : -1;
}

static cairn_screen screen(void)
{
    return cairn_ui_screen(rig.ui, rig.world);
}

TEST(keys_and_tabs_open_turn_and_shut_the_screens)
{
    PRESS(.inventory = true);
    assert_int_equal(screen(), CAIRN_SCREEN_NONE);
    assert_string_equal(read_screen(), "|");
    PRESS(.map = true);
    assert_int_equal(screen(), CAIRN_SCREEN_MAP);
    PRESS(.tab = -1);
    assert_contains(read_screen(), "|You have no gun to work on.|");
    click("Pack");
    assert_int_equal(screen(), CAIRN_SCREEN_INVENTORY);
    PRESS(.tab = -1);
    assert_int_equal(screen(), CAIRN_SCREEN_LOG);
    PRESS(.back = true);
    assert_int_equal(screen(), CAIRN_SCREEN_NONE);
    PRESS(.inventory = true);
    click("Close");
    assert_int_equal(screen(), CAIRN_SCREEN_NONE);
}

TEST(it_shows_slots_stores_weights_and_what_traits_mean)
{
    put("maul", put("sack", rig.hero, "back"), "contents");
    pocket("tonic");
    afflict("keen");
    afflict("dizzy");
    assert_contains(read_screen(), "|Left hand|");
    assert_contains(read_screen(), "|12 / 8 kg|Overladen|");
    assert_contains(read_screen(), "|0.5 / 10 kg|Pockets|0.5 kg|Tonic|11 / 4 kg|Sack|11 kg|Maul|");
    assert_contains(read_screen(), "|+5|Health|");
    PRESS(.down = 1);
    PRESS(.down = 1);
    assert_contains(read_screen(), "|It does not wear off.|You seldom miss.|");
    PRESS(.down = 1);
    assert_contains(read_screen(), "|It wears off in 3 s.|The floor will not keep still.|");
    PRESS(.down = 1);
    assert_contains(read_screen(), "|+5|Health|");
}

TEST(a_weapon_and_a_hat_are_set_beside_those_in_use)
{
    put("sword", rig.hero, "right_hand");
    put("hat", rig.hero, "head");
    pocket("maul");
    pocket("helm");
    pocket("pistol");
    assert_contains(read_screen(), "|Instead of Sword|9|7|Damage|1 m|2 m|Reach|140°|Sweep|");
    assert_true(verdict_on("Damage") == 1 && verdict_on("Reach") == -1 && verdict_on("Sweep") == 0);
    PRESS(.down = 1);
    assert_contains(read_screen(), "|Instead of Hat|3|1|Armor|");
    PRESS(.down = 1);
    assert_true(shows("|16 m|Range|") && !shows("Instead of"));
}

TEST(a_loose_part_tells_what_it_does_to_any_gun_or_to_the_one_carried)
{
    pocket("rifling");
    assert_contains(read_screen(), "|+5|Range|× 2|Reload|");
    put("pistol", rig.hero, "right_hand");
    assert_contains(read_screen(), "|If fitted to Pistol|21 m|16 m|Range|2 s|1 s|Reload|Worse|");
}

TEST(the_keyboard_the_mouse_and_the_gamepad_each_do_deeds)
{
    const cairn_entity sword = pocket("sword");
    const cairn_entity hat = pocket("hat");
    const cairn_entity tonic = pocket("tonic");
    const cairn_entity tome = pocket("tome");
    put("sack", rig.hero, "back");
    PRESS(.deed = CAIRN_DEED_EQUIP);
    assert_true(is_in(sword, "right_hand"));
    PRESS(.pointer = middle_of("Hat"), .other_click = true);
    assert_true(is_in(hat, "head"));
    click("Tonic");
    click("Move to Sack");
    assert_true(is_in(tonic, "contents"));

    rig.keys.are_on_gamepad = true;
    PRESS(.accept = true);
    PRESS(.back = true);
    assert_int_equal(screen(), CAIRN_SCREEN_INVENTORY);
    PRESS(.second = true);
    assert_true(is_in(tome, "") && cairn_world_is_alive(rig.world, tome));
    CAIRN_SEND(rig.host, rig.hero, cairn_damage_event, .amount = 5); // Or the tonic would be kept.
    cairn_world_commit(rig.world);
    PRESS(.third = true);
    assert_false(cairn_world_is_alive(rig.world, tonic));
    assert_int_equal(rig.deeds, 5);
}

TEST(a_slot_is_reached_from_the_list_and_emptied)
{
    const cairn_entity hat = put("hat", rig.hero, "head");
    pocket("tonic");
    PRESS(.across = -1);
    PRESS(.across = -1);
    for (int i = 0; i < 3 && !shows("|Head  ·  0.5 kg|"); i++) {
        PRESS(.down = -1);
    }
    PRESS(.accept = true);
    PRESS(.accept = true);
    assert_true(is_in(hat, "pockets"));
}

TEST(a_throw_shuts_the_pack)
{
    const cairn_entity tonic = pocket("tonic");
    PRESS(.deed = CAIRN_DEED_THROW);
    assert_int_equal(screen(), CAIRN_SCREEN_NONE);
    for (int i = 0; i < CAIRN_FRAMES_PER_SECOND; i++) {
        cairn_world_step(rig.world);
    }
    assert_false(cairn_is_within(rig.world, tonic, rig.hero));
}

TEST(one_press_too_many_does_not_spend_the_neighbor)
{
    pocket("tonic");
    const cairn_entity bane = pocket("bane");
    PRESS(.deed = CAIRN_DEED_USE);
    PRESS(.deed = CAIRN_DEED_USE);
    assert_true(cairn_world_is_alive(rig.world, bane));
    PRESS(.down = 1);
    PRESS(.deed = CAIRN_DEED_USE);
    assert_false(cairn_world_is_alive(rig.world, bane));
}

TEST(a_refusal_is_explained_and_nothing_is_lost)
{
    const cairn_entity maul = put("maul", rig.hero, "right_hand");
    PRESS(.deed = CAIRN_DEED_EQUIP);
    assert_contains(read_screen(), "|There is no room for it.|");
    PRESS(.deed = CAIRN_DEED_USE);
    assert_true(shows("|That is not a thing to be used.|") && !shows("no room"));
    assert_true(is_in(maul, "right_hand") && rig.deeds == 0);
    pocket("sword");
    pocket("oil");
    point_at("Sword");
    PRESS(.deed = CAIRN_DEED_EQUIP);
    assert_contains(read_screen(), "|There is no room for Maul, which is left on the ground.|");
    PRESS(.deed = CAIRN_DEED_USE);
    assert_contains(read_screen(), "|That would do you no good.|");
}

TEST(a_curse_shows_only_once_it_is_known)
{
    pocket("bane");
    const cairn_entity crown = pocket("crown");
    pocket("hat");
    assert_true(shows("|+5|Health|") && !shows("-9"));
    PRESS(.down = 1);
    assert_true(shows("|Tiara|") && !shows("Cursed") && !shows("limit"));
    PRESS(.deed = CAIRN_DEED_EQUIP);
    assert_contains(read_screen(), "|Instead of Crown|");
    PRESS(.deed = CAIRN_DEED_EQUIP);
    assert_true(shows("|It will not come off.|") && is_in(crown, "head"));

    begin(rig.registry, "hero");
    put("crown", rig.hero, "right_hand");
    assert_true(shows("|Cursed: it will not come off.|") && shows("|-4|Health limit|"));
    begin(rig.registry, "hero");
    put("goggles", rig.hero, "head");
    pocket("sword");
    assert_true(shows("|Junk|") && !shows("Sword") && !shows("Damage"));
}

TEST(a_body_with_no_hands_or_no_slots_says_so)
{
    begin(rig.registry, "wolf");
    const cairn_entity hat = put("hat", rig.hero, "head");
    assert_true(shows("nowhere to keep") && !shows("hand|"));
    point_at("Neck");
    PRESS(.down = -1);
    PRESS(.deed = CAIRN_DEED_DROP);
    assert_true(shows("|This body has no hands for that.|") && is_in(hat, "head"));
    begin(rig.registry, "ghost");
    PRESS(.down = 1, .accept = true, .deed = CAIRN_DEED_USE);
    assert_true(shows("|Ghost|") && rig.deeds == 0);
}

TEST(the_last_of_very_many_things_can_be_reached_by_key_and_by_wheel)
{
    for (uint32_t i = 0; i < CAIRN_MENU_MOST_ITEMS + 20; i++) {
        pocket("tome");
    }
    const cairn_entity sword = pocket("sword");
    assert_false(shows("|Sword|"));
    PRESS(.pointer = middle_of("Pockets"), .wheel = 1000);
    assert_true(shows("|Sword|"));
    cairn_ui_open(rig.ui, CAIRN_SCREEN_INVENTORY);
    PRESS(.down = -1);
    assert_true(shows("|0.5 kg|Sword|"));
    PRESS(.deed = CAIRN_DEED_EQUIP);
    assert_true(is_in(sword, "right_hand"));
}

TEST(the_bench_compares_fits_and_removes)
{
    afflict("keen");
    const cairn_entity spare = put("tube", pocket("musket"), "barrel");
    const cairn_entity pistol = put("pistol", rig.hero, "right_hand");
    const cairn_entity tube = put("tube", pistol, "barrel");
    const cairn_entity rifling = pocket("rifling");
    click("Rifling");
    click("To the bench");
    assert_contains(read_screen(), "|Tube|Barrel, on Musket|");
    assert_contains(read_screen(), "|With Rifling|");
    assert_contains(read_screen(), "|5°|");
    assert_contains(read_screen(), "|21 m|18 m|Range|");
    assert_true(verdict_on("Range") == 1 && verdict_on("Reload") == -1 && verdict_on("Damage") == 0);
    PRESS(.accept = true);
    assert_true(is_in(rifling, "barrel") && is_in(tube, "pockets") && is_in(spare, "barrel"));
    point_at("Rifling");
    assert_true(shows("|Without Rifling|") && shows("|16 m|21 m|Range|"));
    click("Rifling");
    assert_true(is_in(rifling, "pockets"));
    PRESS(.down = -1);
    assert_contains(read_screen(), "|32 m|16 m|Range|");
    PRESS(.accept = true);
    assert_true(shows("|As it stands|") && shows("|32 m|Range|"));
}

static void assert_words_keep_apart(void)
{
    const cairn_mark* end = rig.marks.items + rig.marks.count;
    for (const cairn_mark* a = rig.marks.items; a < end; a++) {
        if (a->kind != CAIRN_MARK_TEXT) {
            continue;
        }
        assert_true(a->box.left >= 0 && a->box.left + a->box.width <= (float)rig.width);
        assert_true(a->box.top >= 0 && a->box.top + a->box.height <= (float)rig.height);
        for (const cairn_mark* b = a + 1; b < end; b++) {
            const float across = fminf(a->box.left + a->box.width, b->box.left + b->box.width) -
                                 fmaxf(a->box.left, b->box.left);
            const float down =
                fminf(a->box.top + a->box.height, b->box.top + b->box.height) - fmaxf(a->box.top, b->box.top);
            if (b->kind == CAIRN_MARK_TEXT && across > 1 && down > a->box.height / 4) {
                fail_msg("'%s' lies on '%s' at %u x %u", a->text, b->text, rig.width, rig.height);
            }
        }
    }
}

TEST(long_words_keep_apart_and_within_any_picture)
{
    static const uint32_t sizes[][2] = {{640, 360}, {600, 1000}, {1280, 720}, {3440, 1440}, {3840, 2160}};
    afflict("keen");
    put("pistol", rig.hero, "right_hand");
    pocket("musket");
    for (int i = 0; i < 20; i++) {
        pocket(i % 2 == 0 ? "tome" : "rifling");
    }
    for (uint32_t i = 0; i < 4 * CAIRN_COUNT_OF(sizes); i++) {
        rig.width = sizes[i / 4][0];
        rig.height = sizes[i / 4][1];
        cairn_ui_set_text_size(rig.ui, i % 2 == 0 ? 1 : 1.6F);
        cairn_ui_open(rig.ui, i % 4 < 2 ? CAIRN_SCREEN_INVENTORY : CAIRN_SCREEN_BENCH);
        for (int32_t step = 0; step < 2; step++) {
            PRESS(.down = step);
            assert_words_keep_apart();
        }
        assert_contains(read_screen(), i % 4 < 2 ? "|Чрезвычайно" : "|Heard from|");
    }
}

TEST(running_out_of_memory_is_reported)
{
    pocket("rifling");
    pocket("pistol");
    uint32_t failures = 0;
    for (bool failed = true; failed; failures += failed) {
        cairn_ui_destroy(rig.ui);
        rig.counts.fail_at = 0;
        rig.ui = cairn_ui_create(counting_allocator(&rig.counts));
        rig.counts.fail_at = rig.counts.calls + failures + 1;
        cairn_ui_begin(rig.ui, rig.width, rig.height);
        for (cairn_screen each = CAIRN_SCREEN_INVENTORY; each <= CAIRN_SCREEN_BENCH; each++) {
            cairn_ui_open(rig.ui, each);
            assert_false(
                cairn_ui_screens(rig.ui, rig.world, &(cairn_menu_input){0}, &rig.keys, &(cairn_input){0}));
        }
        failed = cairn_ui_end(rig.ui, &rig.marks) == CAIRN_OUT_OF_MEMORY;
        assert_int_equal(failed, rig.counts.calls >= rig.counts.fail_at);
    }
    rig.counts.fail_at = 0;
    assert_true(failures >= 3);
}

static bool has_system(const cairn_preset* preset, const char* system)
{
    return cairn_preset_find_system(preset, cairn_name_of(system)) != NULL;
}

static void empty_the_pack(void)
{
    for (cairn_entity item = {0};
         !cairn_entity_is_null(item = cairn_next_carried(rig.world, rig.hero, item));) {
        cairn_destroy(rig.host, item);
    }
    cairn_world_commit(rig.world);
}

static void try_part(const char* gun_preset, const char* part_preset)
{
    static const char* const labels[] = {"Damage",         "Spread", "Range",  "Speed of shot",
                                         "Shots a second", "Rounds", "Reload", "Heard from"};
    empty_the_pack();
    const cairn_entity gun = put(gun_preset, rig.hero, "right_hand");
    const cairn_entity part = pocket(part_preset);
    const cairn_viewer viewer = cairn_viewer_of(rig.world);
    const cairn_entity old = cairn_blocker_of(rig.world, cairn_berth_to_equip(rig.host, rig.hero, part));
    const cairn_fire_event foreseen = cairn_foresee_shot(&viewer, gun, (cairn_supposition){part, old});
    cairn_ui_open(rig.ui, CAIRN_SCREEN_BENCH);
    PRESS(.accept = true);
    assert_true(cairn_entity_equals(cairn_world_holder_of(rig.world, part), gun));

    cairn_fire_event real = {0};
    assert_true(CAIRN_ASK(rig.host, gun, cairn_fire_event, &real));
    real.tuning = foreseen.tuning; // Its last bits depend on the order of the parts.
    assert_true(cairn_value_equals(CAIRN_TYPE(cairn_fire_event), &foreseen, &real));
    const float figures[] = {real.damage, real.spread,          real.range,  real.speed,
                             real.rate,   (float)real.capacity, real.reload, real.noise};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(labels); i++) {
        assert_float_equal(strtof(in_row(labels[i], CAIRN_MARK_TEXT)->text, NULL),
                           strtof(cairn_phrase_of_number(figures[i]).text, NULL), 0);
    }
}

TEST(the_bench_foretells_every_part_of_the_bundled_game_on_every_gun)
{
    cairn_library library;
    assert_int_equal(cairn_library_load(&(cairn_library_def){.folder = CAIRN_SOURCE_DIR "/games/thornwick"},
                                        &library, NULL),
                     CAIRN_OK);
    begin(library.registry, "player");
    afflict("keen_eyed");
    uint32_t tried = 0;
    const cairn_preset* gun = NULL;
    const cairn_preset* part = NULL;
    for (uint32_t i = 0; (gun = cairn_registry_preset_at(library.registry, i)) != NULL; i++) {
        const bool is_gun = has_system(gun, "gun") && has_system(gun, "item");
        for (uint32_t k = 0; is_gun && (part = cairn_registry_preset_at(library.registry, k)) != NULL; k++) {
            if (has_system(part, "gun_part")) {
                try_part(gun->name, part->name);
                tried++;
            }
        }
    }
    assert_true(tried >= 100);
    begin(rig.registry, "hero");
    cairn_library_free(&library);
}

#define ON_RIG(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_RIG(keys_and_tabs_open_turn_and_shut_the_screens),
        ON_RIG(it_shows_slots_stores_weights_and_what_traits_mean),
        ON_RIG(a_weapon_and_a_hat_are_set_beside_those_in_use),
        ON_RIG(a_loose_part_tells_what_it_does_to_any_gun_or_to_the_one_carried),
        ON_RIG(the_keyboard_the_mouse_and_the_gamepad_each_do_deeds),
        ON_RIG(a_slot_is_reached_from_the_list_and_emptied),
        ON_RIG(a_throw_shuts_the_pack),
        ON_RIG(one_press_too_many_does_not_spend_the_neighbor),
        ON_RIG(a_refusal_is_explained_and_nothing_is_lost),
        ON_RIG(a_curse_shows_only_once_it_is_known),
        ON_RIG(a_body_with_no_hands_or_no_slots_says_so),
        ON_RIG(the_last_of_very_many_things_can_be_reached_by_key_and_by_wheel),
        ON_RIG(the_bench_compares_fits_and_removes),
        ON_RIG(long_words_keep_apart_and_within_any_picture),
        ON_RIG(running_out_of_memory_is_reported),
        ON_RIG(the_bench_foretells_every_part_of_the_bundled_game_on_every_gun),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
