// Explanations of what the standard systems do.
#include "game/why.h"
#include "support/counting_allocator.h"
#include "support/test.h"

#include <cairn/content.h>
#include <cairn/save.h>
#include <cairn/systems.h>

static const char cast[] =
    "presets:\n"
    "  thing: {systems: {place: , collider: , animation: , health: {max: 5}, flinch: }}\n"
    "  fighter: {extends: thing, systems: {player_controls: , attack: }}\n"
    "  acrobat: {extends: fighter, systems: {dodge: , acrobatic: }}\n";

typedef struct play {
    cairn_registry* registry;
    cairn_world* world;
    cairn_history* history;
    cairn_status status; // The first failure of the history.
} play;

static void take(play* run)
{
    if (run->status == CAIRN_OK) {
        run->status = cairn_history_take(run->history, run->world);
    }
}

static play begin(cairn_allocator allocator)
{
    play run = {.registry = cairn_registry_create(NULL)};
    cairn_content* content = cairn_content_create(&(cairn_content_def){.registry = run.registry});
    assert_int_equal(cairn_systems_add_content(content, NULL), CAIRN_OK);

    assert_int_equal(cairn_content_load_text(content, cast, NULL), CAIRN_OK);
    cairn_content_destroy(content);
    const cairn_world_def def = cairn_world_defaults(run.registry);
    run.world = cairn_world_create(&def);
    run.history = cairn_history_create(allocator);
    run.status = run.history != NULL ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
    take(&run);
    return run;
}

// Only the history is left.
static void end_world(const play* run)
{
    cairn_world_destroy(run->world);
    cairn_registry_destroy(run->registry);
}

static cairn_entity spawn(const play* run, const char* preset, float x)
{
    const cairn_entity entity = cairn_spawn(cairn_host(run->world), cairn_name_of(preset));
    CAIRN_BRIEF(cairn_host(run->world), entity, cairn_teleport_event, .position = {x, 0});
    cairn_world_commit(run->world);
    return entity;
}

static void step(play* run, cairn_input input, int frames)
{
    for (int i = 0; i < frames; i++) {
        *(cairn_input*)cairn_resource(cairn_host(run->world), &cairn_input_resource) = input;
        cairn_world_step(run->world);
        take(run);
        input = (cairn_input){0};
    }
}

static cairn_why_answer ask(const play* run, cairn_why_query query)
{
    cairn_why_answer answer;
    assert_int_equal(run->status, CAIRN_OK);
    assert_int_equal(cairn_history_explain(run->history, &query, &answer), CAIRN_OK);
    return answer;
}

static play play_a_kill(cairn_allocator allocator)
{
    play run = begin(allocator);
    spawn(&run, "fighter", 0);
    spawn(&run, "thing", 1.5F);
    step(&run, (cairn_input){.attack = true}, 20);
    end_world(&run);
    return run;
}

TEST(a_dodge_is_raised_empty_filled_in_changed_and_refused_during_a_stagger)
{
    play run = begin((cairn_allocator){0});
    const cairn_entity player = spawn(&run, "acrobat", 0);
    CAIRN_SEND(cairn_host(run.world), player, cairn_damage_event, .amount = 1);
    step(&run, (cairn_input){0}, 3);
    step(&run, (cairn_input){.dodge = true}, 1);
    end_world(&run);
    assert_string_equal(ask(&run, (cairn_why_query){.event = "dodge"}).text,
                        "Event 5: dodge on acrobat #1.1 in frame 4, cancelled by animation\n"
                        "  Raised by player_controls in its tick, with direction: [0, 0], move: (empty)\n"
                        "  Met:\n"
                        "    dodge changed move: (empty) -> roll\n"
                        "    acrobatic changed move: roll -> cartwheel\n"
                        "    animation cancelled it: a stagger is playing\n");
    cairn_history_destroy(run.history);
}

TEST(a_death_leads_back_to_the_tick_that_struck_and_names_entities_in_fields)
{
    const play run = play_a_kill((cairn_allocator){0});
    assert_int_equal(cairn_history_label(run.history, (cairn_entity){1, 1}, "hero"), CAIRN_OK);
    const char* text = ask(&run, (cairn_why_query){.event = "damage"}).text;
    assert_contains(
        text, "Raised by attack on hero #1.1, with amount: 5, direction: [1, 0], attacker: hero #1.1, ");
    assert_contains(text, "Because of, nearest first:\n    event 14: strike on hero #1.1 (");
    assert_contains(text, "from animation in its tick");
    assert_contains(text, "    health left it as it was\n      Its own state: lost: 0 -> 5, ");
    assert_contains(text, "died on thing #2.1 (killer: hero #1.1), from health\n");
    assert_contains(text, "    health destroyed thing #2.1\n");
    assert_contains(ask(&run, (cairn_why_query){.event = "perform"}).text,
                    "  Never saw it:\n    thing #2.1 no longer existed.");
    cairn_history_destroy(run.history);
}

TEST(a_query_picks_by_entity_name_type_frame_and_id)
{
    const play run = play_a_kill((cairn_allocator){0});
    assert_int_equal(cairn_history_label(run.history, (cairn_entity){2, 1}, "victim"), CAIRN_OK);
    const uint32_t count = ask(&run, (cairn_why_query){0}).match_count;
    assert_int_equal(ask(&run, (cairn_why_query){.entity = {2, 1}}).match_count,
                     4); // damage, dealt, died, perform
    assert_int_equal(ask(&run, (cairn_why_query){.entity = {2, 0}}).match_count, 4);
    assert_int_equal(ask(&run, (cairn_why_query){.name = "thing"}).match_count, 4);
    assert_int_equal(ask(&run, (cairn_why_query){.name = "victim"}).match_count, 4);
    assert_int_equal(ask(&run, (cairn_why_query){.name = "fighter"}).match_count, count - 2);
    assert_string_equal(ask(&run, (cairn_why_query){.entity = {2, 2}}).text, "");
    assert_contains(ask(&run, (cairn_why_query){.id = {1}}).text,
                    "Event 1: attack on fighter #1.1 in frame 1\n");
    assert_int_equal(ask(&run, (cairn_why_query){.last_frame = 5}).match_count +
                         ask(&run, (cairn_why_query){.first_frame = 6}).match_count,
                     count);

    const cairn_why_answer first = ask(&run, (cairn_why_query){.name = "thing", .limit = 1});
    assert_true(first.match_count == 4 && first.shown_count == 1);
    assert_contains(first.text, ": damage on victim #2.1 in frame");
    assert_contains(ask(&run, (cairn_why_query){.name = "thing", .limit = 1, .newest = true}).text,
                    ": perform on victim #2.1 in frame");
    cairn_history_destroy(run.history);
}

static void reload(play* run)
{
    const cairn_save_options options = {0};
    const cairn_world_def def = cairn_world_defaults(run->registry);
    cairn_save_data data = {0};
    assert_int_equal(cairn_save_to_memory(run->world, &options, &data, NULL), CAIRN_OK);
    cairn_world_destroy(run->world);
    assert_int_equal(cairn_load_from_memory(&def, &options, data.bytes, data.size, &run->world, NULL),
                     CAIRN_OK);
    cairn_save_data_free(&data);
    take(run);
}

TEST(a_save_and_load_at_every_frame_leave_every_explanation_as_it_was)
{
    play run = begin((cairn_allocator){0});
    spawn(&run, "fighter", 0);
    spawn(&run, "thing", 1.5F);
    take(&run);
    for (int frame = 0; frame < 20; frame++) {
        reload(&run);
        step(&run, (cairn_input){.attack = frame == 0}, 1);
    }
    end_world(&run);
    const play unbroken = play_a_kill((cairn_allocator){0});
    assert_string_equal(ask(&run, (cairn_why_query){0}).text, ask(&unbroken, (cairn_why_query){0}).text);
    cairn_history_destroy(unbroken.history);
    cairn_history_destroy(run.history);
}

TEST(any_allocation_may_fail_and_nothing_leaks_or_is_told_in_part)
{
    const play whole = play_a_kill((cairn_allocator){0});
    const cairn_why_query query = {.event = "damage"};
    allocation_counts counts = {0};
    do {
        counts = (allocation_counts){.fail_at = counts.fail_at + 1};
        const play run = play_a_kill(counting_allocator(&counts));
        cairn_why_answer answer = {.text = ""};
        const cairn_status status =
            run.status == CAIRN_OK ? cairn_history_explain(run.history, &query, &answer) : run.status;
        const bool has_failed = counts.calls >= counts.fail_at;
        assert_int_equal(status, has_failed ? CAIRN_OUT_OF_MEMORY : CAIRN_OK);
        assert_string_equal(answer.text, has_failed ? "" : ask(&whole, query).text);
        cairn_history_destroy(run.history);
        assert_int_equal(counts.bytes, 0);
    } while (counts.calls >= counts.fail_at);
    cairn_history_destroy(whole.history);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dodge_is_raised_empty_filled_in_changed_and_refused_during_a_stagger),
        cmocka_unit_test(a_death_leads_back_to_the_tick_that_struck_and_names_entities_in_fields),
        cmocka_unit_test(a_query_picks_by_entity_name_type_frame_and_id),
        cmocka_unit_test(a_save_and_load_at_every_frame_leave_every_explanation_as_it_was),
        cmocka_unit_test(any_allocation_may_fail_and_nothing_leaks_or_is_told_in_part),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
