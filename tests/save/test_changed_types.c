// Saves loaded after types have changed, or have been renamed.
#include "realm.h"
#include "support/counting_allocator.h"

CAIRN_ENUM(humor, (HUMOR_WARY, "wary"), (HUMOR_GLAD, "glad"), (HUMOR_ANGRY, "angry"), (HUMOR_CALM, "calm"));
CAIRN_STRUCT(feat, (float, style, "New.", .initial = 9), (humor, felt, "Other words."),
             (double, count, "Was `times`."), (cairn_name, move, "The same.", .refers_to = "moves"));
CAIRN_LIST(feat_list, feat);
CAIRN_MAP(feat_map, cairn_name, feat);
CAIRN_STRUCT(journal_state, (cairn_name, motto, "New.", .initial_text = "onward"),
             (feat_map, best, "Other values.", .refers_to = "moves"), (feat_list, deeds, "Other items."),
             (uint32_t, luck, "Was signed."), (int32_t, page, "Was unsigned."),
             (int64_t, ink, "Was a float."), (float, weight, "Was a double."),
             (float, is_open, "Was a truth."), (cairn_vec3, home, "Was flat.", .initial = 7),
             (humor, temper, "Other words."), (cairn_name, foe, "The same.", .refers_to = "presets"));
CAIRN_STRUCT(vigor_state, (int32_t, shield, "New.", .initial = 3), (double, points, "Was `now`."));
CAIRN_STRUCT(climate, (float, wind, "New.", .initial = 2), (float, wetness, "Was `rain`."));
CAIRN_STRUCT(burst, (feat_list, deeds, "Other items."), (float, force, "Was `power`."),
             (bool, is_loud, "New.", .initial = 1));
CAIRN_EVENT(burst, "burst", "Was `blast`.");

CAIRN_ON(burst, take_burst)
{
    assert_true(event->is_loud && event->deeds.count == 3 && event->deeds.items[2].style == 9);
    assert_name(event->deeds.items[0].move, "tumble");
    ((vigor_state*)self->state)->points -= (double)event->force;
}

static const cairn_system_def vigor_system = {.name = "vigor",
                                              .order = 95,
                                              .settings = CAIRN_TYPE(health_settings),
                                              .state = CAIRN_TYPE(vigor_state),
                                              .own = CAIRN_HANDLERS(&take_burst)};
static const cairn_system_def journal_system = {
    .name = "diary", .order = 2, .state = CAIRN_TYPE(journal_state)};
static const cairn_system_def satchel_system = {
    .name = "pack", .order = 30, .slots = CAIRN_SLOTS({.name = "satchel", .capacity = 2})};
static const cairn_resource_def climate_resource = {.name = "climate", .type = CAIRN_TYPE(climate)};
static const cairn_system_def* const later_systems[] = {&vigor_system,   &ring_system, &satchel_system,
                                                        &journal_system, &glow_system, NULL};

#define LATER_CONTENT                                                \
    "moves: {tumble: {}, kick: {}, bound: {}}\n"                     \
    "presets:\n"                                                     \
    "  hero: {systems: {vigor: {max: 12}, pack: {}, diary: {}}}\n"   \
    "  ring: {systems: {ring: {}}}\n"                                \
    "  grey_wolf: {systems: {vigor: {max: 6}, glow: {radius: 2}}}\n" \
    "  lantern: {systems: {glow: {radius: 5}}}\n"

#define RENAMES                                                   \
    "renames:\n"                                                  \
    "  version_3:\n"                                              \
    "    systems: {life: vigor}\n"                                \
    "    presets: {lamp: lantern, hound: grey_wolf}\n"            \
    "    definitions: {moves: {somersault: tumble}}\n"            \
    "  version_2:\n"                                              \
    "    presets: {wolf: hound}\n"                                \
    "    systems: {health: life}\n"                               \
    "    events: {blast: burst}\n"                                \
    "    resources: {weather: climate}\n"                         \
    "    slots: {pack: satchel}\n"                                \
    "    definitions: {moves: {roll: somersault, leap: bound}}\n" \
    "    fields:\n"                                               \
    "      systems.vigor: {now: left, left: points}\n"            \
    "      systems.diary.deeds: {times: count}\n"                 \
    "      systems.diary.best: {times: count}\n"                  \
    "      events.burst: {power: force}\n"                        \
    "      resources.climate: {rain: wetness}\n"                  \
    "    words:\n"                                                \
    "      systems.diary.deeds.felt: {cross: angry}\n"            \
    "      systems.diary.best.felt: {cross: angry}\n"             \
    "      events.burst.deeds.felt: {cross: angry}\n"

static const realm_def later = {LATER_CONTENT RENAMES, later_systems, &climate_resource};

static cairn_status load_sample(realm* game)
{
    cairn_save_data data = realm_sample_save();
    const cairn_status status = realm_load(game, data);
    cairn_save_data_free(&data);
    return status;
}

static realm load_later(void)
{
    realm game = realm_open(later);
    load_sample(&game);
    assert_string_equal(game.messages, "");
    return game;
}

TEST(new_fields_take_their_defaults_at_any_depth)
{
    realm game = load_later();
    const journal_state* journal = rig_state(&game.bench, HERO, "diary");
    assert_name(journal->motto, "onward");
    assert_true(journal->home.x == 1.5F && journal->home.y == -3 && journal->home.z == 7);
    assert_true(journal->deeds.count == 3 && journal->best.count == 3);
    for (uint32_t i = 0; i < 3; i++) {
        assert_true(journal->deeds.items[i].style == 9 && journal->best.items[i].value.style == 9);
    }
    assert_int_equal(((vigor_state*)rig_state(&game.bench, WOLF, "vigor"))->shield, 3);
    assert_true(((climate*)cairn_resource(game.bench.host, &climate_resource))->wind == 2);
    realm_close(&game);
}

TEST(numbers_become_the_nearest_of_their_new_type_and_choices_go_by_word)
{
    realm game = load_later();
    const journal_state* journal = rig_state(&game.bench, HERO, "diary");
    assert_int_equal(journal->luck, 0);
    assert_int_equal(journal->page, INT32_MAX);
    assert_int_equal(journal->ink, 3);
    assert_true(journal->weight == 0.1F && journal->is_open == 1);
    assert_int_equal(journal->temper, HUMOR_GLAD);
    assert_int_equal(journal->deeds.items[1].felt, HUMOR_CALM);
    realm_close(&game);
}

TEST(everything_can_be_renamed_and_renamed_again)
{
    realm game = load_later();
    assert_notes("enter@1 enter@3 ");
    const cairn_world* world = game.bench.world;
    assert_name(cairn_world_preset_of(world, WOLF), "grey_wolf");
    assert_name(cairn_world_slot_of(world, LAMP), "satchel");
    assert_true(((const glow_settings*)realm_instance(&game, HERO, "glow").settings)->radius == 5);
    assert_true(((const health_settings*)realm_instance(&game, HERO, "vigor").settings)->max == 12);
    assert_true(((climate*)cairn_resource(game.bench.host, &climate_resource))->wetness == 0.75F);
    const journal_state* journal = rig_state(&game.bench, HERO, "diary");
    assert_name(journal->foe, "grey_wolf");
    assert_true(journal->deeds.items[0].felt == HUMOR_ANGRY && journal->deeds.items[0].count == 3);
    static const char* const moves[] = {"kick", "bound", "tumble"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(moves); i++) {
        const feat_map_entry* best =
            cairn_map_find(&journal->best, sizeof *best, cairn_name_of(moves[i]).hash);
        assert_non_null(best);
        assert_name(best->value.move, moves[i]);
        assert_true(best->value.count == i + 1);
    }
    rig_step(&game.bench, BLAST_FRAME - 2);
    assert_true(((vigor_state*)rig_state(&game.bench, HERO, "vigor"))->points == 10);
    realm_close(&game);
}

TEST(without_renames_all_that_is_gone_is_named_once)
{
    realm game = realm_open((realm_def){LATER_CONTENT, later_systems, &climate_resource});
    game.options.packages = &(cairn_save_package){"realm", "3"};
    assert_int_equal(load_sample(&game), CAIRN_BAD_INPUT);
    static const char* const losses[] = {"preset 'wolf',",
                                         "preset 'lamp',",
                                         "system 'health',",
                                         "slot 'pack',",
                                         "event 'blast',",
                                         "resource 'weather',",
                                         "word 'cross' in systems.diary.deeds.felt,"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(losses); i++) {
        assert_contains(game.messages, losses[i]);
        assert_null(strstr(strstr(game.messages, losses[i]) + 1, losses[i]));
    }
    assert_contains(game.messages,
                    "one.save:0: error: this save has the preset 'wolf', which no longer exists; if it "
                    "has a new name, say so under `renames`");
    assert_contains(game.messages, "note: it was made with version 1 of 'realm', and this is version 3");
    assert_notes("");
    realm_close(&game);
}

TEST(a_lost_word_becomes_the_default_and_a_lost_slot_lets_go)
{
    realm game = realm_open((realm_def){LATER_CONTENT "renames: {a: {presets: {lamp: lantern}}}",
                                        later_systems, &climate_resource});
    game.options.drop_missing = true;
    assert_int_equal(load_sample(&game), CAIRN_OK);
    assert_int_equal(((journal_state*)rig_state(&game.bench, HERO, "diary"))->deeds.items[0].felt,
                     HUMOR_WARY);
    assert_true(cairn_world_is_alive(game.bench.world, LAMP));
    assert_true(cairn_entity_is_null(cairn_world_holder_of(game.bench.world, LAMP)));
    assert_contains(
        game.messages,
        "warning: this save has the slot 'pack', which no longer exists; what it held is now loose");
    rig_step(&game.bench, BLAST_FRAME);
    realm_close(&game);
}

CAIRN_STRUCT(muddle_state, (cairn_name, luck, "Was a number.", .initial_text = "none"),
             (cairn_float_list, deeds, "Held structs."), (debt_map, years, "Had other keys."),
             (uint32_t, page, "The same."));

TEST(a_field_that_cannot_convert_takes_its_default_with_a_warning)
{
    const cairn_system_def muddle = {.name = "diary", .order = 1, .state = CAIRN_TYPE(muddle_state)};
    realm game = realm_open((realm_def){
        .systems = SYSTEM_LIST(&health_system, &ring_system, &pack_system, &muddle, &glow_system)});
    assert_int_equal(load_sample(&game), CAIRN_OK);
    assert_contains(game.messages, "warning: systems.diary.luck is now of a type");
    assert_contains(game.messages, "warning: systems.diary.deeds is now of a type");
    assert_contains(game.messages, "warning: systems.diary.years is now of a type");
    const muddle_state* state = rig_state(&game.bench, HERO, "diary");
    assert_name(state->luck, "none");
    assert_true(state->deeds.count == 0 && state->years.count == 0 && state->page == 4000000000U);
    realm_close(&game);
}

TEST(a_system_can_gain_or_lose_its_state_and_its_settings)
{
    const cairn_system_def blank = {.name = "diary", .order = 1};
    const cairn_system_def rich = {
        .name = "ring", .order = 1, .settings = CAIRN_TYPE(glow_settings), .state = CAIRN_TYPE(vigor_state)};
    realm game = realm_open(
        (realm_def){.yaml = "presets:\n"
                            "  hero: {systems: {health: {}, pack: {}, diary: {}}}\n"
                            "  ring: {systems: {ring: {radius: 4}}}\n"
                            "  wolf: {systems: {health: {}, glow: {}}}\n"
                            "  lamp: {systems: {glow: {}}}\n",
                    .systems = SYSTEM_LIST(&health_system, &rich, &pack_system, &blank, &glow_system)});
    assert_int_equal(load_sample(&game), CAIRN_OK);
    const cairn_instance ring = realm_instance(&game, RING, "ring");
    assert_true(((const glow_settings*)ring.settings)->radius == 4 &&
                ((vigor_state*)ring.state)->shield == 3);
    assert_true(realm_has(&game, HERO, "diary"));
    realm_close(&game);
}

TEST(renames_may_not_make_one_of_two_systems_or_keys)
{
    realm game = realm_open((realm_def){.yaml = "moves: {kick: {}, leap: {}}\n" REALM_PRESETS
                                                "renames: {a: {definitions: {moves: {roll: kick}}}}"});
    assert_int_equal(load_sample(&game), CAIRN_BAD_INPUT);
    assert_contains(game.messages, "`renames` gives two keys of systems.diary.best the same name");
    realm_close(&game);
    game = realm_open((realm_def){.yaml = "renames: {a: {systems: {ring: health}}}",
                                  .systems = SYSTEM_LIST(&health_system)});
    assert_int_equal(load_sample(&game), CAIRN_BAD_INPUT);
    assert_contains(game.messages, "two of this save's systems are both 'health' now");
    realm_close(&game);
}

TEST(what_still_exists_keeps_its_name)
{
    realm game =
        realm_try((realm_def){.yaml = REALM_MOVES REALM_PRESETS
                              "renames: {a: {presets: {wolf: lamp}, fields: {systems.health: {now: hits}},\n"
                              "  words: {systems.diary.temper: {glad: calm}}}}"});
    assert_int_equal(game.status, CAIRN_OK);
    assert_contains(game.messages, "warning: the preset 'wolf' still exists, so saves keep that name");
    realm_populate(&game);
    const uint64_t hash = cairn_world_hash(game.bench.world);
    assert_int_equal(load_sample(&game), CAIRN_OK);
    assert_int_equal(cairn_world_hash(game.bench.world), hash);
    realm_close(&game);
}

#define RENAMING(text) REALM_MOVES REALM_PRESETS "renames:\n  a: " text

TEST(slips_in_renames_are_found_when_content_is_checked)
{
    static const char* const cases[][2] = {
        {RENAMING("{presets: {x: y, y: x}}"), "game.yaml:8: error: the renames of 'x' go round in a circle"},
        {RENAMING("{presets: {x: wolf}}\n  b: {presets: {x: lamp}}"),
         "9: error: 'x' is already renamed to 'wolf'"},
        {RENAMING("{systems: {x: \"\"}}"), "error: 'x' needs a new name"},
        {RENAMING("{presets: {x: wolff}}"), "there is no such preset; did you mean 'wolf'?"},
        {RENAMING("{systems: {x: helth}}"), "there is no such system; did you mean 'health'?"},
        {RENAMING("{slots: {x: y}}"), "warning: 'x' is renamed to 'y', but there is no such slot"},
        {RENAMING("{fields: {systems.diary.best: {x: time}}}"), "no such field; did you mean 'times'?"},
        {RENAMING("{words: {events.blast.deeds.felt: {x: gladd}}}"), "no such word; did you mean 'glad'?"},
        {RENAMING("{fields: {health: {x: now}}}"), "8: warning: 'health' leads to no saved struct"},
        {RENAMING("{words: {systems.diary.luck: {x: y}}}"), "'systems.diary.luck' leads to no saved choice"},
        {RENAMING("{definitions: {move: {x: roll}}}"),
         "no kind of content called 'move'; did you mean 'moves'?"},
        {RENAMING("{definitions: {moves: {roll: kick}}}"), "error: 'roll' is still one of the moves"},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        realm game = realm_try((realm_def){.yaml = cases[i][0]});
        assert_contains(game.messages, cases[i][1]);
        realm_close(&game);
    }
}

static void fail_each_allocation(realm_def def, bool drop_missing)
{
    cairn_save_data data = realm_sample_save();
    realm game = realm_open(def);
    game.options.drop_missing = drop_missing;
    assert_int_equal(realm_load(&game, data), CAIRN_OK);
    const uint64_t hash = cairn_world_hash(game.bench.world);
    allocation_counts counts = {0};
    game.bench.def.allocator = counting_allocator(&counts);
    uint64_t failing = 0;
    do {
        counts = (allocation_counts){.fail_at = ++failing};
        if (realm_load(&game, data) != CAIRN_OK) {
            assert_contains(game.messages, "out of memory");
            assert_int_equal(counts.bytes, 0);
        }
    } while (game.bench.world == NULL);
    assert_true(counts.calls < failing && failing > 40);
    assert_int_equal(cairn_world_hash(game.bench.world), hash);
    realm_close(&game);
    assert_int_equal(counts.bytes, 0);
    cairn_save_data_free(&data);
}

TEST(any_allocation_can_fail_while_loading)
{
    fail_each_allocation((realm_def){0}, false);
    fail_each_allocation(later, false);
    fail_each_allocation((realm_def){LATER_CONTENT, later_systems, &climate_resource}, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(new_fields_take_their_defaults_at_any_depth),
        cmocka_unit_test(numbers_become_the_nearest_of_their_new_type_and_choices_go_by_word),
        cmocka_unit_test(everything_can_be_renamed_and_renamed_again),
        cmocka_unit_test(without_renames_all_that_is_gone_is_named_once),
        cmocka_unit_test(a_lost_word_becomes_the_default_and_a_lost_slot_lets_go),
        cmocka_unit_test(a_field_that_cannot_convert_takes_its_default_with_a_warning),
        cmocka_unit_test(a_system_can_gain_or_lose_its_state_and_its_settings),
        cmocka_unit_test(renames_may_not_make_one_of_two_systems_or_keys),
        cmocka_unit_test(what_still_exists_keeps_its_name),
        cmocka_unit_test(slips_in_renames_are_found_when_content_is_checked),
        cmocka_unit_test(any_allocation_can_fail_while_loading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
