// What scenarios cannot show of combat: content that is refused, odds, and numbers that are none.
#include "arena.h"
#include "systems/story/chronicle.h"

#include <stdio.h>
#include <string.h>

static void assert_refused(const char* yaml, const char* words)
{
    const char* message = arena_refusal(yaml);
    if (strstr(message, words) == NULL) {
        fail_msg("expected \"%s\", but got \"%s\"", words, message);
    }
}

static uint32_t count_of(const arena* ring, const char* preset)
{
    uint32_t count = 0;
    for (cairn_entity each = {0}; !cairn_entity_is_null(each = cairn_world_next_entity(ring->world, each));) {
        count += cairn_name_equals(cairn_world_preset_of(ring->world, each), cairn_name_of(preset)) ? 1 : 0;
    }
    return count;
}

TEST(loot_tables_that_go_round_in_a_circle_are_refused)
{
    assert_refused("loot_tables:\n  a: {entries: [{table: a, chance: 0}]}",
                   "2: the loot table \"a\" leads back to itself");
    assert_refused("loot_tables:\n  a: {entries: [{table: b}]}\n  b: {entries: [{}, {table: a}]}",
                   "2: the loot table \"a\" leads back to itself, by way of \"b\"");
    assert_string_equal(arena_refusal("loot_tables:\n  a: {entries: [{table: b}, {table: b}]}\n  b: {}"), "");
}

TEST(a_loot_table_that_is_unclear_or_could_flood_the_world_is_refused)
{
    assert_refused("loot_tables:\n  a: {entries: [{preset: corpse, table: b}]}\n  b: {}", "and not both");
    assert_refused("loot_tables:\n  a: {entries: [{count: 3, up_to: 2}]}", "less than the count, which is 3");
    assert_refused("loot_tables:\n  a: {picks: 1, entries: [{weight: 0}]}", "no entry with any weight");
    assert_refused(
        "loot_tables:\n  a: {picks: 50, entries: [{table: b, count: 50}]}\n  b: {entries: [{up_to: 50}]}",
        "more than 10000");
    char yaml[1024] = "loot_tables:\n  t17: {}\n";
    for (int i = 0; i < 17; i++) {
        const size_t length = strlen(yaml);
        snprintf(yaml + length, sizeof yaml - length, "  t%d: {entries: [{table: t%d}]}\n", i, i + 1);
    }
    assert_refused(yaml, "nested more than 16 deep");
}

TEST(a_move_or_a_damage_type_that_makes_no_sense_is_refused)
{
    assert_refused("moves:\n  a: {fallback: b}\n  b: {fallback: a}",
                   "2: these fallbacks go round in a circle");
    assert_refused("moves:\n  a: {duration: 1, safe: 2}", "2: the safe part is longer");
    assert_refused("presets:\n  a: {systems: {resistance: {against: {fyre: 1}}}}",
                   "no damage type named 'fyre'");
    assert_refused("presets:\n  a: {systems: {armor: {against: {fyre: 1}}}}", "no damage type named 'fyre'");
}

// Each range is four standard deviations either side of what is expected.
TEST(loot_follows_its_weights_chances_and_counts)
{
    arena ring = arena_create(
        "loot_tables:\n"
        "  gems: {picks: 1, entries: [{preset: ruby}, {preset: opal, weight: 3}]}\n"
        "  purse:\n"
        "    entries: [{table: gems}, {preset: key, chance: 0.1}, {preset: coin, count: 2, up_to: 4}]\n"
        "presets:\n"
        "  miser: {systems: {place: {}, health: {}, loot: {table: purse}}}\n"
        "  ruby: {systems: {place: {}}}\n"
        "  opal: {extends: ruby}\n"
        "  key: {extends: ruby}\n"
        "  coin: {extends: ruby}\n");
    for (int i = 0; i < 1000; i++) {
        const cairn_entity miser = arena_spawn(&ring, "miser", 0, 0);
        CAIRN_SEND(ring.host, miser, cairn_damage_event, .amount = 10);
    }
    cairn_world_step(ring.world);
    assert_int_equal(count_of(&ring, "ruby") + count_of(&ring, "opal"), 1000);
    assert_in_range(count_of(&ring, "ruby"), 195, 305);
    assert_in_range(count_of(&ring, "key"), 62, 138);
    assert_in_range(count_of(&ring, "coin"), 2897, 3103);
    arena_destroy(&ring);
}

TEST(a_hit_that_is_not_a_number_does_nothing_and_an_endless_one_kills)
{
    arena ring =
        arena_create("presets:\n"
                     "  hero:\n"
                     "    systems: {place: {}, collider: {}, animation: {}, health: {}, stamina: {},\n"
                     "              sanity: {}, flinch: {}, knockback: {}, armor: {}}\n");
    const cairn_entity hero = arena_spawn(&ring, "hero", 1, 2);
    const char* const gauges[] = {"health", "stamina", "sanity"};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(gauges); i++) {
        CAIRN_SEND(ring.host, hero, cairn_replenish_event, .gauge = cairn_name_of(gauges[i]), .amount = NAN);
    }
    CAIRN_SEND(ring.host, hero, cairn_damage_event, .amount = NAN, .direction = {1, 0}, .force = NAN);
    CAIRN_SEND(ring.host, hero, cairn_damage_event, .amount = -5, .direction = {INFINITY, 0}, .force = 1);
    arena_play(&ring, (cairn_input){0}, 3);
    cairn_gauges_query query = {0};
    assert_true(CAIRN_ASK(ring.host, hero, cairn_gauges_query, &query));
    assert_int_equal(query.gauges.count, CAIRN_COUNT_OF(gauges));
    for (uint32_t i = 0; i < query.gauges.count; i++) {
        assert_true(query.gauges.items[i].value == query.gauges.items[i].max);
    }
    cairn_value_free(cairn_heap(ring.host), CAIRN_TYPE(cairn_gauges_query), &query);
    assert_true(position_of(&ring, hero).x == 1 && position_of(&ring, hero).y == 2);

    CAIRN_SEND(ring.host, hero, cairn_damage_event, .amount = INFINITY);
    cairn_world_step(ring.world);
    assert_false(cairn_world_is_alive(ring.world, hero));
    arena_destroy(&ring);
}

CAIRN_TICK(stumble)
{
    cairn_note_mishap(
        self, (cairn_mishap){.kind = CAIRN_MISHAP_WOUND, .how = cairn_name_of("stumble"), .amount = 2});
}

static const cairn_system_def clumsy_system = {.name = "clumsy", .order = 1, .tick = stumble};

TEST(a_games_own_system_notes_mishaps_and_those_that_repeat_are_added_up)
{
    arena ring = {.registry = cairn_registry_create(NULL)};
    assert_int_equal(cairn_systems_register(ring.registry, NULL), CAIRN_OK);
    assert_int_equal(cairn_registry_add_system(ring.registry, &clumsy_system, NULL), CAIRN_OK);
    const cairn_world_def def = cairn_world_defaults(ring.registry);
    ring.world = cairn_world_create(&def);
    ring.host = cairn_host(ring.world);
    const cairn_entity oaf = cairn_spawn(ring.host, (cairn_name){0});
    cairn_add_system(ring.host, oaf, cairn_name_of("clumsy"), (cairn_name){0});
    cairn_world_commit(ring.world);
    arena_play(&ring, (cairn_input){0}, 3);

    const cairn_chronicle* chronicle = cairn_resource(ring.host, &cairn_chronicle_resource);
    assert_int_equal(chronicle->mishaps.count, 1);
    const cairn_mishap noted = chronicle->mishaps.items[0];
    assert_true(cairn_entity_equals(noted.victim.entity, oaf) && cairn_entity_is_null(noted.culprit.entity));
    assert_true(cairn_name_equals(noted.how, cairn_name_of("stumble")));
    assert_true(noted.times == 3 && noted.amount == 6 && noted.last_in - noted.first_in == 2);
    arena_destroy(&ring);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loot_tables_that_go_round_in_a_circle_are_refused),
        cmocka_unit_test(a_loot_table_that_is_unclear_or_could_flood_the_world_is_refused),
        cmocka_unit_test(a_move_or_a_damage_type_that_makes_no_sense_is_refused),
        cmocka_unit_test(loot_follows_its_weights_chances_and_counts),
        cmocka_unit_test(a_hit_that_is_not_a_number_does_nothing_and_an_endless_one_kills),
        cmocka_unit_test(a_games_own_system_notes_mishaps_and_those_that_repeat_are_added_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
