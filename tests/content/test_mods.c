// Manifests, versions and the load order.
#include "content/tools.h"
#include "content/version.h"
#include "modded.h"

#include <cairn/base/random.h>

#include <stdio.h>

static const char game[] = "id: demo\nversion: 2.1\n";

static const char* order_of(sample* loaded)
{
    cairn_text_truncate(&loaded->spelt, 0);
    for (uint32_t i = 0; cairn_content_package_at(loaded->content, i) != NULL; i++) {
        const cairn_package* package = cairn_content_package_at(loaded->content, i);
        assert_int_equal(package->index, i);
        cairn_text_format(&loaded->spelt, "%s%s", i > 0 ? " " : "", package->id);
    }
    return cairn_text_string(&loaded->spelt);
}

static void expect_faults(sample loaded, const char* expected)
{
    assert_faults(loaded, expected);
    sample_free(&loaded);
}

TEST(a_chain_of_needs_loads_in_one_order_however_it_is_listed)
{
    static const char* const mods[] = {"id: a\nneeds: [b]", "id: b\nneeds: c", "id: c\nneeds: [demo]"};
    for (uint32_t i = 0; i < 6; i++) {
        const uint32_t step = 1 + i / 3;
        sample loaded = LOAD_MODS(game, mods[i % 3], mods[(i + step) % 3], mods[(i + 2 * step) % 3]);
        assert_faults(loaded, "");
        assert_string_equal(order_of(&loaded), "demo c b a");
        sample_free(&loaded);
    }
}

TEST(unrelated_mods_go_by_id_and_an_optional_one_comes_first_if_it_is_there)
{
    sample loaded = LOAD_MODS(game, "id: z\nversion: 1.10", "id: m", "id: a\noptional: [z >1.9, absent ^3]");
    assert_faults(loaded, "");
    assert_string_equal(order_of(&loaded), "demo m z a");
    const cairn_package* last = cairn_content_package_at(loaded.content, 3);
    assert_int_equal(last->need_count, 1);
    assert_string_equal(last->needs[0]->version, "1.10");
    sample_free(&loaded);
}

// Mod i may need any mod after it in a shuffled list, so there is no cycle.
static modded draw_mods(uint64_t seed, bool reaches[MOST_MODS][MOST_MODS], uint32_t ids[MOST_MODS])
{
    modded world = modded_create(game);
    for (uint32_t i = 0; i < MOST_MODS; i++) {
        const uint32_t other = (uint32_t)(cairn_mix(seed, i) % (i + 1));
        ids[i] = ids[other];
        ids[other] = i;
    }
    for (uint32_t i = MOST_MODS; i-- > 0;) {
        cairn_text text = {0};
        cairn_text_format(&text, "id: %u\nneeds:\n", ids[i]);
        for (uint32_t j = i + 1; j < MOST_MODS; j++) {
            if (cairn_mix(cairn_mix(seed, i), j) % 4 != 0) {
                continue;
            }
            cairn_text_format(&text, "- %u\n", ids[j]);
            for (uint32_t k = 0; k < MOST_MODS; k++) {
                reaches[ids[i]][k] = reaches[ids[i]][k] || reaches[ids[j]][k] || k == ids[j];
            }
        }
        modded_add(&world, cairn_text_string(&text));
        cairn_text_free(&text);
    }
    return world;
}

static uint32_t first_that_is_ready(bool reaches[MOST_MODS][MOST_MODS], const cairn_package* const* placed)
{
    for (uint32_t id = 0; id < MOST_MODS; id++) {
        bool is_ready = placed[id] == NULL;
        for (uint32_t other = 0; other < MOST_MODS; other++) {
            is_ready = is_ready && (!reaches[id][other] || placed[other] != NULL);
        }
        if (is_ready) {
            return id;
        }
    }
    fail();
    return 0;
}

TEST(random_graphs_of_mods_load_as_the_plain_rule_says)
{
    for (uint64_t seed = 0; seed < 40; seed++) {
        bool reaches[MOST_MODS][MOST_MODS] = {0};
        uint32_t ids[MOST_MODS] = {0};
        const modded world = draw_mods(seed, reaches, ids);
        sample loaded = modded_load(&world);
        assert_faults(loaded, "");
        const cairn_package* placed[MOST_MODS] = {0};
        for (uint32_t i = 1; i <= MOST_MODS; i++) {
            const uint32_t id = first_that_is_ready(reaches, placed);
            placed[id] = cairn_content_package_at(loaded.content, i);
            assert_int_equal(placed[id]->id[0], '0' + id);
        }
        for (uint32_t i = 0; i < MOST_MODS * MOST_MODS; i++) {
            assert_int_equal(cairn_package_builds_on(placed[i / MOST_MODS], placed[i % MOST_MODS]),
                             reaches[i / MOST_MODS][i % MOST_MODS]);
        }
        sample_free(&loaded);
        scratch_remove(&world.root);
    }
}

TEST(a_cycle_is_named_once_with_the_place_of_each_link)
{
    expect_faults(LOAD_MODS(game, "id: b\nneeds: [c]", "id: c\noptional: [b]", "id: a\nneeds: [b]"),
                  "m0/mod.yaml:2:9: error: mods need each other in a cycle: 'b' needs 'c' here, which needs "
                  "'b' at m1/mod.yaml:2:12\n");
    expect_faults(LOAD_MODS(game, "id: a\nneeds: [a]"),
                  "m0/mod.yaml:2:9: error: mods need each other in a cycle: 'a' needs 'a' here\n");
}

TEST(a_missing_mod_is_named_and_what_it_would_define_is_not_blamed)
{
    expect_faults(
        LOAD_MODS(game, "id: a\nneeds: [bsae]\npatches: {troll: }\npresets: {b: {extends: troll}}",
                  "id: base"),
        "m0/mod.yaml:2:9: error: the mod 'a' needs 'bsae', which is missing; did you mean 'base'?\n");
}

TEST(a_wrong_version_names_both_places)
{
    expect_faults(LOAD_MODS(game, "id: a\nneeds: {b: '>=1.10', demo: ^2}", "id: b\nversion: 1.9"),
                  "m0/mod.yaml:2:9: error: the mod 'a' needs 'b' at version '>=1.10', but m1/mod.yaml:2:10 "
                  "gives '1.9'\n");
    expect_faults(LOAD_MODS(game, "id: a\noptional:\n- b: ^1", "id: b"),
                  "m0/mod.yaml:3:3: error: the mod 'a' needs 'b' at version '^1', but m1/mod.yaml:1:5 gives "
                  "it no 'version'\n");
}

TEST(an_id_is_one_package_s_alone)
{
    expect_faults(LOAD_MODS(game, "id: a\npresets: {p: }", "id: a\npresets: {p: }"),
                  "m1/mod.yaml:1:5: error: the id 'a' is also that of the mod at m0/mod.yaml:1:5; load only "
                  "one of them, or rename one\n");
    expect_faults(LOAD_MODS(game, "id: demo"), "m0/mod.yaml:1:5: error: the id 'demo' is also that of the "
                                               "game at game/game.yaml:1:5; rename the mod\n");
}

TEST(each_fault_in_a_manifest_gets_one_message_that_names_its_cause)
{
    static const char* const cases[][2] = {
        {"", "1:1: error: the mod has no 'id'"},
        {"id: [a]", "1:5: error: 'id' must be a name for the mod"},
        {"id: a=b", "cannot hold any of"},
        {"id: a\n---\nid: b", "3:1: error: the key 'id' is repeated"},
        {"id: a\nversion: 1,2", "it has a comma for a dot"},
        {"id: a\nversion: new", "such as 1.2"},
        {"id: a\nneed: [demo]", "did you mean 'needs'?"},
        {"id: a\nrequires: [demo]", "a mod has id, version"},
        {"id: a\nneeds: [demo 2.1]", "a version needs a sign before it"},
        {"id: a\nneeds: [demo >=1, <3]", "as one item"},
        {"id: a\nneeds: [demo => 1]", "is not a constraint"},
        {"id: a\nneeds: [[demo]]", "must be a mod's id"},
        {"id: a\nneeds: {demo: [1]}", "takes a constraint"},
        {"id: a\ntitle: [b]", "'title' must be text"},
        {"id: a\nplayer: p", "in 'game/settings'"},
        {"- id: a", "must start with a key"},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        sample loaded = LOAD_MODS(game, cases[i][0]);
        assert_contains(cairn_text_string(&loaded.faults), cases[i][1]);
        assert_int_equal(loaded.report.count, 1);
        sample_free(&loaded);
    }
}

TEST(versions_are_ordered_by_their_numbers_and_then_their_labels)
{
    static const char* const rising[] = {"0.9",      "1-alpha",   "1.0-alpha.1", "1-alpha.beta",
                                         "1-beta.2", "1-beta.11", "1-rc.1",      "1.0.0+build.5",
                                         "1.0.0.1",  "v1.9",      "1.10",        "10"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(rising); i++) {
        for (uint32_t j = 0; j < CAIRN_COUNT_OF(rising); j++) {
            static const char* const signs[] = {"<", "<=", "=", "", ">= ", ">"};
            const bool expected[] = {(i < j), (i <= j), i == j, i == j, (i >= j), (i > j)};
            for (uint32_t k = 0; k < CAIRN_COUNT_OF(signs); k++) {
                char constraint[32];
                (void)snprintf(constraint, sizeof constraint, "%s%s", signs[k], rising[j]);
                assert_int_equal(cairn_version_meets(rising[i], constraint), expected[k]);
            }
        }
    }
}

TEST(ranges_hold_what_lies_between_their_ends)
{
    // A constraint, a version below it, its lowest, a high one, and one above it.
    static const char* const cases[][5] = {
        {"^1", "0.9", "1", "1.99", "2"},        {"^1.2", "1.1.9", "1.2.0", "1.10", "2-beta"},
        {"^0.2", "0.1", "0.2", "0.2.9", "0.3"}, {"~1.2.3", "1.2.2", "1.2.3", "1.2.10", "1.3"},
        {"~1", "0.9", "1", "1.5", "2"},         {">=1.2, <2", "1.1", "1.2", "1.10", "2"},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        for (uint32_t j = 1; j < 5; j++) {
            assert_int_equal(cairn_version_meets(cases[i][j], cases[i][0]), j == 2 || j == 3);
        }
    }
    static const char* const malformed[] = {">=", "1.",  "1..2", "1.2.3.4.5",
                                            "1-", "^^1", "1.x",  "99999999999999999999"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(malformed); i++) {
        assert_false(cairn_is_constraint(malformed[i]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_chain_of_needs_loads_in_one_order_however_it_is_listed),
        cmocka_unit_test(unrelated_mods_go_by_id_and_an_optional_one_comes_first_if_it_is_there),
        cmocka_unit_test(random_graphs_of_mods_load_as_the_plain_rule_says),
        cmocka_unit_test(a_cycle_is_named_once_with_the_place_of_each_link),
        cmocka_unit_test(a_missing_mod_is_named_and_what_it_would_define_is_not_blamed),
        cmocka_unit_test(a_wrong_version_names_both_places),
        cmocka_unit_test(an_id_is_one_package_s_alone),
        cmocka_unit_test(each_fault_in_a_manifest_gets_one_message_that_names_its_cause),
        cmocka_unit_test(versions_are_ordered_by_their_numbers_and_then_their_labels),
        cmocka_unit_test(ranges_hold_what_lies_between_their_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
