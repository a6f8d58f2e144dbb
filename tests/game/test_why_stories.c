// Explanations of misses, grants, long chains, wide trees, faults and values, with systems made for it.
#include "game/why.h"
#include "support/test.h"

CAIRN_STRUCT(hit, (int32_t, amount, "How much."));
CAIRN_EVENT(hit, "hit", "An event.", .optional = true);
CAIRN_STRUCT(echo, (int32_t, width, "How many echoes it sets off."));
CAIRN_EVENT(echo, "echo", "An event that causes more.");

CAIRN_LIST(entities, cairn_entity);
CAIRN_MAP(scores, cairn_name, int32_t);
CAIRN_STRUCT(parcel, (cairn_vec3, numbers, "Fractions."), (cairn_name, word, "Any text."),
             (entities, crowd, "Handles."));
CAIRN_EVENT(parcel, "parcel", "An event of awkward values.");
CAIRN_STRUCT(ledger, (scores, totals, "By word."), (hit, last, "A struct within."));

CAIRN_TICK(swing)
{
    CAIRN_RAISE(self, hit, .amount = 8);
}

CAIRN_ON(hit, halve)
{
    event->amount /= 2;
}

CAIRN_ON(hit, refuse)
{
    event->amount = 0;
    cairn_cancel(self, "not \x1b[31mtoday");
}

CAIRN_ON(hit, curse)
{
    const cairn_entity victim = cairn_entity_of(self);
    cairn_grant(self, victim, cairn_name_of("halver"), (cairn_name){0},
                (cairn_source){victim, cairn_name_of("crow")});
    cairn_mute(self, victim, cairn_name_of("curser"));
    cairn_attach(self, cairn_spawn(self, (cairn_name){0}), victim, cairn_name_of("pocket"));
    CAIRN_DEFER(self, victim, 5, hit, .amount = 2);
}

CAIRN_ON(hit, complain)
{
    cairn_complain(self, "fury.lua:3: attempt to index a nil value");
}

CAIRN_ON(echo, resound)
{
    for (int32_t i = 0; i < event->width; i++) {
        CAIRN_DEFER(self, cairn_entity_of(self), 1, echo, .width = 1);
    }
}

CAIRN_ON(parcel, file_parcel)
{
    ledger* state = self->state;
    scores_entry* entry = cairn_map_insert(cairn_heap(self), &state->totals, sizeof *entry, event->word.hash);
    state->last.amount = ++entry->value;
    event->numbers.x += 0.00001F;
}

static const cairn_system_def* const systems[] = {
    &(const cairn_system_def){.name = "early", .order = 1, .own = CAIRN_HANDLERS(&halve)},
    &(const cairn_system_def){.name = "swinger", .order = 2, .tick = swing},
    &(const cairn_system_def){.name = "halver", .order = 3, .own = CAIRN_HANDLERS(&halve)},
    &(const cairn_system_def){.name = "helmet", .order = 4, .carried = CAIRN_HANDLERS(&halve)},
    &(const cairn_system_def){.name = "curser", .order = 5, .own = CAIRN_HANDLERS(&curse)},
    &(const cairn_system_def){.name = "refuser", .order = 6, .own = CAIRN_HANDLERS(&refuse)},
    &(const cairn_system_def){.name = "fury", .order = 7, .own = CAIRN_HANDLERS(&complain)},
    &(const cairn_system_def){.name = "cave", .order = 8, .own = CAIRN_HANDLERS(&resound)},
    &(const cairn_system_def){
        .name = "clerk", .order = 9, .state = CAIRN_TYPE(ledger), .own = CAIRN_HANDLERS(&file_parcel)},
    &(const cairn_system_def){.name = "coat",
                              .order = 10,
                              .slots = CAIRN_SLOTS({.name = "pocket", .capacity = 1},
                                                   {.name = "head", .capacity = 1, .relays_all = true})},
};

#define SPAWN(...) spawn((const char* const[]){__VA_ARGS__, NULL})
#define WHY(...) why((cairn_why_query){__VA_ARGS__})

static cairn_registry* registry;
static cairn_world* world;
static cairn_self* host;
static cairn_history* history;

static void take(void)
{
    assert_int_equal(cairn_history_take(history, world), CAIRN_OK);
}

static void replace_world(void)
{
    const cairn_world_def def = cairn_world_defaults(registry);
    cairn_world_destroy(world);
    world = cairn_world_create(&def);
    host = cairn_host(world);
    take();
}

static int set_up(__attribute__((unused)) void** state)
{
    registry = cairn_registry_create(NULL);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(systems); i++) {
        assert_int_equal(cairn_registry_add_system(registry, systems[i], NULL), CAIRN_OK);
    }
    assert_int_equal(cairn_registry_add_preset(registry, &(cairn_preset){.name = "wolf"}, NULL), CAIRN_OK);
    assert_int_equal(cairn_registry_add_preset(registry, &(cairn_preset){.name = "crow"}, NULL), CAIRN_OK);
    history = cairn_history_create((cairn_allocator){0});
    world = NULL;
    replace_world();
    return 0;
}

static int tear_down(__attribute__((unused)) void** state)
{
    cairn_history_destroy(history);
    cairn_world_destroy(world);
    cairn_registry_destroy(registry);
    return 0;
}

// The systems are added with the trace off, so that they have no origin to tell.
static cairn_entity spawn(const char* const* names)
{
    take();
    assert_true(cairn_world_set_trace(world, NULL));
    const cairn_entity entity = cairn_spawn(host, cairn_name_of("wolf"));
    for (; *names != NULL; names++) {
        cairn_add_system(host, entity, cairn_name_of(*names), (cairn_name){0});
    }
    cairn_world_commit(world);
    take();
    return entity;
}

static void step(int frames)
{
    for (int i = 0; i < frames; i++) {
        cairn_world_step(world);
        take();
    }
}

static const char* why(cairn_why_query query)
{
    cairn_why_answer answer;
    assert_int_equal(cairn_history_explain(history, &query, &answer), CAIRN_OK);
    return answer.text;
}

static uint32_t count_lines(const char* text)
{
    uint32_t count = 0;
    for (; *text != '\0'; text++) {
        count += *text == '\n' ? 1U : 0U;
    }
    return count;
}

TEST(each_listener_that_missed_an_event_is_told_with_the_remedy)
{
    const cairn_entity wolf = SPAWN("early", "swinger", "halver", "helmet", "refuser", "fury", "coat");
    const cairn_entity cap = SPAWN("helmet", "halver");
    const cairn_entity spare = SPAWN("helmet");
    cairn_attach(host, cap, wolf, cairn_name_of("head"));
    cairn_attach(host, spare, wolf, cairn_name_of("pocket"));
    cairn_mute(host, wolf, cairn_name_of("halver"));
    step(1);
    assert_string_equal(
        WHY(.entity = spare),
        "Event 1: hit on wolf #1.1 in frame 1, cancelled by refuser\n"
        "  Raised by swinger in its tick, with amount: 8\n"
        "  Met:\n"
        "    helmet on wolf #2.1 changed amount: 8 -> 4\n"
        "    refuser changed amount: 4 -> 0\n"
        "      and cancelled it: not \\x1b[31mtoday\n"
        "  Never saw it:\n"
        "    early does not run after the sender, so its turn was over.\n"
        "      Give it a later order, or defer the event, which every system then hears.\n"
        "    halver was muted. It hears nothing until each mute has had its unmute.\n"
        "      halver is silent because a tick or the host muted it in frame 0\n"
        "    helmet hears only a holder's events, and this was its own entity's.\n"
        "      Put it on something that is held, or give it an 'own' handler.\n"
        "    halver on wolf #2.1 hears only its own entity's events, and this was its holder's.\n"
        "      To hear a holder's, it needs a 'carried' handler.\n"
        "    helmet on wolf #3.1 is behind the slot 'pocket', which did not pass it on.\n"
        "      List the event in that slot's relays, or use another slot. A muted system relays nothing.\n"
        "    fury comes after the system that cancelled it.\n"
        "      To hear it all the same, it needs an earlier order than that one.\n");
}

TEST(an_event_that_nothing_handles_says_so)
{
    SPAWN("swinger");
    step(1);
    assert_contains(WHY(.id = {1}), "Met nothing: no system on wolf #1.1 handles hit.");
}

TEST(grants_spawns_and_events_not_yet_due_are_effects_and_later_explain_who_is_there)
{
    const cairn_entity wolf = SPAWN("curser", "coat");
    CAIRN_SEND(host, wolf, hit, .amount = 1);
    step(1);
    assert_contains(WHY(.id = {1}), "  Raised by the host, 1 frame earlier, with amount: 1\n");
    assert_contains(WHY(.id = {1}),
                    "  Went on to cause:\n"
                    "    not due until frame 6: hit on wolf #1.1 (amount: 2), from curser\n"
                    "    wolf #1.1 gained the system halver, granted by wolf #1.1, as 'crow'\n"
                    "    the system curser was muted on wolf #1.1\n"
                    "    curser spawned entity #2.1\n"
                    "    entity #2.1 went into the slot 'pocket' of wolf #1.1\n");
    assert_contains(WHY(.limit = 1, .newest = true),
                    "Not due until frame 6: hit on wolf #1.1, deferred in frame 1\n");

    step(5);
    assert_null(strstr(WHY(0), "due until"));
    const char* text = WHY(.first_frame = 6);
    assert_contains(text, "    event 1: hit on wolf #1.1 in frame 1 (amount: 1), from the host");
    assert_contains(text,
                    "      halver is here because event 1 (hit) added it in frame 1, granted by wolf #1.1");
    assert_contains(text, "      curser is silent because event 1 (hit) muted it in frame 1\n");

    CAIRN_SEND(host, ((cairn_entity){2, 1}), hit, .amount = 1);
    step(1);
    assert_contains(WHY(.first_frame = 7),
                    "entity #2.1 is here because event 1 (hit) spawned it in frame 1\n");
}

TEST(a_long_chain_keeps_both_ends_and_a_deep_tree_is_cut)
{
    CAIRN_SEND(host, SPAWN("cave"), echo, .width = 1);
    step(1000);
    const char* text = WHY(.id = {1000});
    assert_contains(text, "first:\n    event 999: echo");
    assert_contains(text, "\n    event 992: echo");
    assert_contains(text, "    ... 990 more, and before those:\n    event 1: echo on wolf #1.1 in frame 1 "
                          "(width: 1), from the host");
    assert_null(strstr(WHY(.id = {10}), "before those"));
    assert_contains(WHY(.id = {10}), "\n    event 1: echo");
    assert_contains(WHY(.id = {1}), "\n                ... and 1 more from event 7\n");
}

TEST(a_wide_tree_is_cut_and_the_rest_counted)
{
    CAIRN_SEND(host, SPAWN("cave"), echo, .width = 100);
    step(2);
    assert_contains(WHY(.id = {1}), "\n    ... and 88 more from event 1\n");
    assert_in_range(count_lines(WHY(.id = {1})), 24, 30);
}

TEST(a_fault_shows_in_each_frame_that_had_it_and_in_no_other)
{
    const cairn_entity wolf = SPAWN("swinger");
    const cairn_entity furious = SPAWN("fury");
    const char* fault =
        "  Faults in this frame:\n    the system 'fury' reports: fury.lua:3: attempt to index a nil value";
    for (uint64_t frame = 1; frame <= 8; frame++) {
        const bool fails = frame % 3 != 0;
        if (fails) {
            CAIRN_SEND(host, furious, hit, .amount = 1);
        }
        step(1);
        if (frame > 4) {
            cairn_world_clear_faults(world);
        }
    }
    for (uint64_t frame = 1; frame <= 8; frame++) {
        const char* text = WHY(.entity = wolf, .first_frame = frame, .last_frame = frame);
        assert_int_equal(strstr(text, fault) != NULL, frame % 3 != 0);
    }
}

TEST(records_that_the_ring_had_no_room_for_are_noticed)
{
    CAIRN_SEND(host, SPAWN("cave"), echo, .width = 1);
    assert_true(cairn_world_set_trace(world, &(cairn_trace_def){.capacity = 3}));
    cairn_world_step(world);
    step(1);
    const char* text = WHY(.id = {2});
    assert_contains(text, "    event 1, which is not in the trace\n");
    assert_contains(text, "the trace had no room for 3 records");
}

TEST(ids_and_handles_that_come_round_again_keep_their_own_stories)
{
    CAIRN_DEFER(host, SPAWN("halver"), 3, hit, .amount = 8);
    step(4);
    replace_world();
    const cairn_entity crow = cairn_spawn(host, cairn_name_of("crow"));
    CAIRN_SEND(host, crow, hit, .amount = 6);
    step(1);
    assert_string_equal(
        WHY(0), "Event 1: hit on wolf #1.1 in frame 3\n"
                "  Raised by the host, 3 frames earlier, with amount: 8\n"
                "  Met:\n"
                "    halver changed amount: 8 -> 4\n"
                "\n"
                "Event 1: hit on crow #1.1 in frame 1\n"
                "  Raised by the host, 1 frame earlier, with amount: 6\n"
                "  Met nothing: no system on crow #1.1 handles hit. If one should, add it to the preset.\n");
}

TEST(values_are_short_but_a_change_never_reads_as_none)
{
    const cairn_entity clerk = SPAWN("clerk");
    cairn_entity crowd[10] = {SPAWN(NULL)};
    const char word[] = "room #1.1";
    cairn_name name;
    assert_int_equal(cairn_names_add(cairn_registry_names(registry), word, strlen(word), &name), CAIRN_OK);
    CAIRN_SEND(host, clerk, parcel, .numbers = {1.0F / 3, -1234.0504F, 0.000012345F}, .word = name,
               .crowd = {crowd, 10, 10});
    CAIRN_SEND(host, clerk, parcel, .numbers = {0, 0.9996F, 1e30F}, .word = name);
    step(1);
    const char* text = WHY(.id = {1});
    assert_contains(text,
                    "with numbers: [0.333, -1234.05, 0.000012], word: \"room #1.1\", crowd: [wolf #2.1, "
                    "nobody, nobody, nobody, nobody, nobody, nobody, nobody, and 2 more]\n");
    assert_contains(text, "changed numbers: [0.33333, -1234.05042, 0.000012] -> [0.33334, ");
    assert_contains(text, "state: totals: {} -> {\"room #1.1\": 1}, last.amount: 0 -> 1\n");
    text = WHY(.id = {2});
    assert_contains(text, "changed numbers: [0, 1, 1e+30] -> [0.00001, 1, 1e+30]\n");
    assert_contains(text, "state: totals[\"room #1.1\"]: 1 -> 2, last.amount: 1 -> 2\n");
}

#define STORY(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        STORY(each_listener_that_missed_an_event_is_told_with_the_remedy),
        STORY(an_event_that_nothing_handles_says_so),
        STORY(grants_spawns_and_events_not_yet_due_are_effects_and_later_explain_who_is_there),
        STORY(a_long_chain_keeps_both_ends_and_a_deep_tree_is_cut),
        STORY(a_wide_tree_is_cut_and_the_rest_counted),
        STORY(a_fault_shows_in_each_frame_that_had_it_and_in_no_other),
        STORY(records_that_the_ring_had_no_room_for_are_noticed),
        STORY(ids_and_handles_that_come_round_again_keep_their_own_stories),
        STORY(values_are_short_but_a_change_never_reads_as_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
