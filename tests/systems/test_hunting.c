// Factions and hunting, where a scenario cannot show it.
#include "arena.h"
#include "support/counting_allocator.h"
#include "systems/awareness/awareness.h"

#include <cairn/systems/ai.h>

#include <string.h>

#define FRIEND_RANGE 6.0F

enum {
    CROWD = 400,
    SIDES = 4,
    FIGHTERS = 12,
};

static const char content[] =
    "factions:\n"
    "  red: {hunts: [blue], fears: [green], helps: [grey]}\n"
    "  blue: {hunts: [red]}\n"
    "  green: {hunts: [green]}\n"
    "  grey: {}\n"
    "presets:\n"
    "  red: {systems: {place: {}, faction: {side: red}}}\n"
    "  blue: {systems: {place: {}, faction: {side: blue}}}\n"
    "  green: {systems: {place: {}, faction: {side: green}}}\n"
    "  grey: {systems: {place: {}, faction: {side: grey}}}\n"
    "  fighter:\n"
    "    abstract: true\n"
    "    systems: {collider: {}, movement: {}, animation: {}, attack: {}, health: {max: 1e6}, agent: {},\n"
    "              eyes: {cone: 360}, ears: {}, footsteps: {}, grudge: {}, comradeship: {}, awareness: {},\n"
    "              ai: {tree: hunter, keys: {loudness: 10}}}\n"
    "  walking_fighter: {extends: [red, fighter], systems: {ai: {keys: {loudness: 0}}, patrol: {route: "
    "{waypoints: [{at: [8, 0]}, {at: [0, 0]}]}}}}\n"
    "  blue_quarry: {extends: blue, systems: {eyes: {}}}\n"
    "  red_fighter: {extends: [red, fighter]}\n"
    "  blue_fighter: {extends: [blue, fighter]}\n";

static const char* const sides[SIDES] = {"red", "blue", "green", "grey"};

// A letter for what each side makes of each: friend, rival, or neither.
static const char* const regards[SIDES] = {"frrf", "rf--", "--r-", "---f"};

static void assert_surveys_as_a_plain_search(const arena* ring, const cairn_entity* crowd, uint32_t looker,
                                             float range)
{
    const cairn_vec2 point = position_of(ring, crowd[looker]);
    const cairn_outlook outlook = cairn_outlook_of(ring->host, crowd[looker]);
    const cairn_survey survey = cairn_survey_around(ring->host, &outlook, point, range, FRIEND_RANGE);
    uint32_t friends = 0;
    uint32_t rivals = 0;
    uint32_t ranks[CAIRN_MOST_RIVALS] = {0};
    for (uint32_t i = 0; i < CROWD; i++) {
        const float distance = cairn_vec2_distance(point, position_of(ring, crowd[i]));
        const char regard = regards[looker % SIDES][i % SIDES];
        friends += regard == 'f' && distance <= FRIEND_RANGE ? 1 : 0;
        rivals += regard == 'r' && distance <= range ? 1 : 0;
        for (uint32_t k = 0; k < survey.rival_count && regard == 'r'; k++) {
            const cairn_vec2 there = position_of(ring, survey.rivals[k].entity);
            ranks[k] += distance <= cairn_vec2_distance(point, there) ? 1 : 0;
        }
    }
    assert_int_equal(survey.friend_count, friends);
    assert_int_equal(survey.rival_count, rivals < CAIRN_MOST_RIVALS ? rivals : CAIRN_MOST_RIVALS);
    for (uint32_t k = 0; k < survey.rival_count; k++) {
        assert_int_equal(ranks[k], k + 1);
    }
}

// Half of the crowd is where the roster's grid has come round again.
TEST(a_survey_finds_the_nearest_rivals_as_a_plain_search_does)
{
    const float ranges[] = {0, 5, 14, 300};
    arena ring = arena_create(content);
    cairn_random random = {7};
    cairn_entity crowd[CROWD];
    for (uint32_t i = 0; i < CROWD; i++) {
        const float x = cairn_random_between(&random, -30, 30) + (i < CROWD / 2 ? 0.0F : 256.0F);
        crowd[i] = arena_spawn(&ring, sides[i % SIDES], x, cairn_random_between(&random, -30, 30));
    }
    for (uint32_t i = 0; i < CROWD; i += 7) {
        assert_surveys_as_a_plain_search(&ring, crowd, i,
                                         ranges[cairn_random_below(&random, CAIRN_COUNT_OF(ranges))]);
    }
    arena_destroy(&ring);
}

TEST(a_faction_that_is_of_two_minds_or_unknown_is_refused_with_its_place)
{
    assert_string_equal(
        arena_refusal("factions:\n  cats: {}\n  dogs:\n    hunts: [cats]\n    fears: [cats]\n"),
        "5: 'dogs' both hunts and fears 'cats'");
    const char* refusal = arena_refusal("factions:\n  dogs:\n    hunts: [cats]\n");
    assert_memory_equal(refusal, "3: ", 3);
    assert_non_null(strstr(refusal, "'cats'"));
}

static float health_of_all(const arena* ring, const cairn_entity* fighters)
{
    float sum = 0;
    for (uint32_t i = 0; i < FIGHTERS; i++) {
        sum += health_of(ring, fighters[i]);
    }
    return sum;
}

TEST(a_steady_fight_allocates_nothing)
{
    allocation_counts counts = {0};
    arena ring = arena_create(content);
    cairn_world_def def = cairn_world_defaults(ring.registry);
    def.allocator = counting_allocator(&counts);
    cairn_world_destroy(ring.world);
    ring.world = cairn_world_create(&def);
    ring.host = cairn_host(ring.world);
    cairn_entity fighters[FIGHTERS];
    for (uint32_t i = 0; i < FIGHTERS; i++) {
        fighters[i] =
            arena_spawn(&ring, i % 2 == 0 ? "red_fighter" : "blue_fighter", (float)(i % 2) * 6, (float)i);
    }
    arena_play(&ring, (cairn_input){0}, 20 * CAIRN_FRAMES_PER_SECOND);
    const uint64_t calls = counts.calls;
    const float health = health_of_all(&ring, fighters);
    arena_play(&ring, (cairn_input){0}, 5 * CAIRN_FRAMES_PER_SECOND);
    assert_int_equal(counts.calls, calls);
    assert_true(health_of_all(&ring, fighters) < health - 5 * FIGHTERS);
    arena_destroy(&ring);
    assert_int_equal(counts.bytes, 0);
}

static bool is_doing(const arena* ring, cairn_entity entity, const char* leaf)
{
    cairn_thoughts_query thoughts = {0};
    CAIRN_ASK(ring->host, entity, cairn_thoughts_query, &thoughts);
    const bool is_that = cairn_name_equals(thoughts.doing, cairn_name_of(leaf));
    cairn_value_free(cairn_heap(ring->host), CAIRN_TYPE(cairn_thoughts_query), &thoughts);
    return is_that;
}

// How many events of a type the `ai` system has raised since the trace began.
static uint32_t count_raised_by_trees(const arena* ring, const cairn_event_def* event)
{
    const cairn_trace_span span = cairn_world_trace_span(ring->world);
    uint32_t count = 0;
    for (uint64_t i = span.first; i < span.end; i++) {
        const cairn_trace_record* record = cairn_world_trace_at(ring->world, i);
        count += record->kind == CAIRN_TRACE_DEFERRED && record->event == event && record->system != NULL &&
                         strcmp(record->system->name, "ai") == 0
                     ? 1
                     : 0;
    }
    return count;
}

TEST(death_aborts_a_patrol_or_a_chase_once)
{
    const char* const doings[] = {"patrol", "chase"};
    for (size_t i = 0; i < CAIRN_COUNT_OF(doings); i++) {
        arena ring = arena_create(content);
        const cairn_entity hunter = arena_spawn(&ring, "walking_fighter", 0, 0);
        arena_spawn(&ring, i == 0 ? "grey" : "blue_quarry", 6, 0);
        for (int frame = 0; !is_doing(&ring, hunter, doings[i]); frame++) {
            assert_true(frame < 5 * CAIRN_FRAMES_PER_SECOND);
            arena_play(&ring, (cairn_input){0}, 1);
        }
        assert_true(cairn_world_set_trace(ring.world, &(cairn_trace_def){.capacity = 1000}));
        CAIRN_SEND(ring.host, hunter, cairn_damage_event, .amount = 1e7F, .delivery = CAIRN_DELIVERY_AILMENT);
        arena_play(&ring, (cairn_input){0}, 3);
        assert_false(cairn_world_is_alive(ring.world, hunter));
        assert_int_equal(count_raised_by_trees(&ring, CAIRN_EVENT_DEF(cairn_halt_event)), 1);
        arena_destroy(&ring);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_survey_finds_the_nearest_rivals_as_a_plain_search_does),
        cmocka_unit_test(a_faction_that_is_of_two_minds_or_unknown_is_refused_with_its_place),
        cmocka_unit_test(a_steady_fight_allocates_nothing),
        cmocka_unit_test(death_aborts_a_patrol_or_a_chase_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
