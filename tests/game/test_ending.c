// Objectives, winning, and the causes of a death.
#include "estate.h"
#include "game/ending.h"
#include "game/log.h"

#define ARENA                                                                                 \
    "presets:\n"                                                                              \
    "  cask: {systems: {place: , collider: , health: {max: 1}, description: {title: Cask},\n" \
    "    burst: {on_death: true, radius: 3, damage: 1, type: fire}}}\n"                       \
    "  brand: {systems: {place: , collider: , conditions: , description: {title: Brand}}}\n"  \
    "  howler: {extends: wolf, without: [ai, wander, eyes]}\n"                                \
    "  comer: {extends: howler}\n"                                                            \
    "patches: {player: {without: [character], systems: {health: {max: 7}}}}\n"

static cairn_entity put(const estate* place, const char* preset, float east, float south)
{
    const cairn_vec2 here = estate_locate(place, cairn_game_player(place->game)).position;
    const cairn_entity made = cairn_spawn(estate_host(place), cairn_name_of(preset));
    CAIRN_BRIEF(estate_host(place), made, cairn_teleport_event, .position = {here.x + east, here.y + south});
    estate_wait(place, 1);
    return made;
}

static cairn_ending wait_for_the_end(estate* place)
{
    for (int frame = 0; frame < 600 && cairn_game_outcome(place->game) == CAIRN_OUTCOME_RUNNING; frame++) {
        estate_wait(place, 1);
    }
    estate_save_and_load(place);
    return cairn_game_ending(place->game);
}

static void assert_mishap(cairn_mishap mishap, cairn_mishap_kind kind, cairn_entity victim,
                          cairn_entity culprit)
{
    assert_int_equal(mishap.kind, kind);
    assert_true(cairn_entity_equals(mishap.victim.entity, victim));
    assert_true(cairn_entity_equals(mishap.culprit.entity, culprit));
}

static bool is(cairn_name name, const char* text)
{
    return cairn_name_equals(name, cairn_name_of(text));
}

TEST(a_death_by_fire_is_followed_back_through_two_casks)
{
    estate place;
    estate_open_modded(&place, 1, ARENA);
    const cairn_entity player = cairn_game_player(place.game);
    const cairn_entity near = put(&place, "cask", 0, 2);
    const cairn_entity far = put(&place, "cask", 0, 4.5F);
    CAIRN_SEND(estate_host(&place), player, cairn_afflict_event, .effect = cairn_name_of("oiled"));
    CAIRN_SEND(estate_host(&place), far, cairn_damage_event, .amount = 5, .attacker = player);
    const cairn_ending ending = wait_for_the_end(&place);

    assert_int_equal(ending.outcome, CAIRN_OUTCOME_DIED);
    assert_int_equal(ending.cause_count, 5);
    assert_mishap(ending.causes[0], CAIRN_MISHAP_WOUND, far, player);
    assert_true(ending.causes[0].culprit.is_player && ending.causes[0].is_fatal);
    assert_mishap(ending.causes[1], CAIRN_MISHAP_WOUND, near, player);
    assert_mishap(ending.causes[2], CAIRN_MISHAP_WOUND, player, player);
    assert_true(is(ending.causes[2].means.title, "Cask") && is(ending.causes[2].how, "fire"));
    assert_mishap(ending.causes[3], CAIRN_MISHAP_AFFLICTION, player, player);
    assert_true(is(ending.causes[3].effect, "burning") && is(ending.causes[4].effect, "burning"));
    assert_true(ending.causes[4].is_fatal && ending.causes[4].times > 1);
    assert_int_equal(ending.other_wound_count, 0);
    estate_close(&place);
}

TEST(a_bite_is_followed_back_through_a_call_to_a_shot_whatever_else_goes_on)
{
    estate place;
    estate_open_modded(&place, 1, ARENA);
    cairn_self* host = estate_host(&place);
    const cairn_entity player = cairn_game_player(place.game);
    const cairn_entity brand = put(&place, "brand", 0, -3);
    CAIRN_SEND(host, player, cairn_damage_event, .amount = 1, .attacker = brand);
    for (int i = 0; i < 60; i++) {
        CAIRN_SEND(host, put(&place, "brand", 20, (float)i), cairn_afflict_event,
                   .effect = cairn_name_of("wet"));
    }
    const cairn_entity howler = put(&place, "howler", 3, 0);
    const cairn_entity comer = put(&place, "comer", -3, 0);
    CAIRN_SEND(host, howler, cairn_hear_event, .strength = 1, .kind = cairn_name_of("shot"), .maker = player);
    estate_wait(&place, 1);
    CAIRN_SEND(host, comer, cairn_hear_event, .strength = 1, .kind = cairn_name_of("call"), .maker = howler);
    estate_wait(&place, 1);
    CAIRN_SEND(host, player, cairn_damage_event, .amount = 9, .attacker = comer);
    const cairn_ending ending = wait_for_the_end(&place);

    assert_int_equal(ending.cause_count, 3);
    assert_mishap(ending.causes[0], CAIRN_MISHAP_ALARM, howler, player);
    assert_mishap(ending.causes[1], CAIRN_MISHAP_ALARM, comer, howler);
    assert_true(is(ending.causes[0].how, "shot") && is(ending.causes[1].how, "call"));
    assert_mishap(ending.causes[2], CAIRN_MISHAP_WOUND, player, comer);
    assert_int_equal(ending.other_wound_count, 1);
    assert_true(is(ending.other_wounds[0].culprit.title, "Brand"));
    estate_close(&place);
}

TEST(a_run_is_won_in_the_frame_of_a_death_but_not_after_it)
{
    for (int late = 0; late <= 1; late++) {
        estate place;
        estate_open_modded(&place, 1, ARENA);
        const cairn_entity brand = put(&place, "brand", 3, 0);
        CAIRN_SEND(estate_host(&place), cairn_game_player(place.game), cairn_damage_event, .amount = 9);
        estate_wait(&place, late);
        CAIRN_SEND(estate_host(&place), brand, cairn_conclude_event, .ending = cairn_name_of("brand"));
        estate_wait(&place, 2);
        const cairn_ending ending = wait_for_the_end(&place);
        assert_int_equal(ending.outcome, late ? CAIRN_OUTCOME_DIED : CAIRN_OUTCOME_WON);
        assert_int_equal(is(ending.words, "brand"), !late);
        estate_close(&place);
    }
}

static const cairn_objective_list* give(const estate* place, cairn_objective_event objective)
{
    cairn_send(estate_host(place), cairn_game_player(place->game), 0, CAIRN_EVENT_DEF(cairn_objective_event),
               &objective);
    estate_wait(place, 1);
    return &((const cairn_journal*)cairn_resource(estate_host(place), &cairn_journal_resource))->objectives;
}

TEST(an_objective_leads_to_its_landmark_and_is_struck_off)
{
    estate place;
    estate_open_modded(&place, 2, ESTATE_AT_PEACE);
    estate_wait(&place, 1); // For the game's own first objective.
    const cairn_name id = cairn_name_of("radio_mast");
    const cairn_objective_list* all =
        give(&place, (cairn_objective_event){.id = id, .landmark = cairn_name_of("radio_tower")});
    const uint32_t count = all->count;
    const cairn_objective given = all->items[count - 1];
    assert_true(is(given.level, "forest") && cairn_name_equals(given.id, id) && !given.is_done);
    estate_fly(&place, given.position.x, given.position.y, 50);
    assert_false(cairn_entity_is_null(estate_find(&place, "radio_mast", given.position, 4)));

    all = give(&place, (cairn_objective_event){.id = id, .is_done = true});
    assert_true(all->items[count - 1].is_done);
    all = give(&place, (cairn_objective_event){.id = id, .text = id});
    assert_true(!all->items[count - 1].is_done && cairn_name_is_empty(all->items[count - 1].level));
    estate_close(&place);
}

// Returns the latest entry of the log.
static cairn_log_entry hint(const estate* place, const char* text)
{
    CAIRN_SEND(estate_host(place), cairn_game_player(place->game), cairn_tell_event,
               .text = cairn_name_of(text), .tone = CAIRN_TONE_HINT);
    estate_wait(place, 1);
    const cairn_log* log = cairn_resource(estate_host(place), &cairn_log_resource);
    return log->entries.items[log->entries.count - 1];
}

TEST(a_hint_with_no_words_withdraws_the_last_until_it_is_given_again)
{
    estate place;
    estate_open(&place, 1, "");
    assert_false(hint(&place, "brand").is_withdrawn);
    const cairn_log_entry withdrawn = hint(&place, "");
    assert_true(is(withdrawn.text, "brand") && withdrawn.is_withdrawn);
    assert_false(hint(&place, "brand").is_withdrawn);
    estate_close(&place);
}

TEST(an_objective_with_no_words_leaves_the_journal_and_is_not_logged)
{
    estate place;
    estate_open(&place, 1, "");
    const cairn_entity player = cairn_game_player(place.game);
    const cairn_name id = cairn_name_of("brand");
    CAIRN_SEND(estate_host(&place), player, cairn_objective_event, .id = id, .text = id);
    estate_wait(&place, 1);
    const cairn_journal* journal = cairn_resource(estate_host(&place), &cairn_journal_resource);
    const cairn_log* log = cairn_resource(estate_host(&place), &cairn_log_resource);
    const uint32_t objectives = journal->objectives.count;
    const uint32_t entries = log->entries.count;
    CAIRN_SEND(estate_host(&place), player, cairn_objective_event, .id = id);
    estate_wait(&place, 1);
    assert_int_equal(journal->objectives.count, objectives - 1);
    assert_int_equal(log->entries.count, entries);
    estate_close(&place);
}

TEST(other_wounds_that_read_alike_are_told_once)
{
    estate place;
    estate_open_modded(&place, 1, ARENA);
    const cairn_entity player = cairn_game_player(place.game);
    const cairn_entity culprits[] = {put(&place, "brand", 0, 2), put(&place, "brand", 0, 4),
                                     put(&place, "cask", 0, 9)};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(culprits); i++) {
        CAIRN_SEND(estate_host(&place), player, cairn_damage_event, .amount = i < 2 ? 1.0F : 99.0F,
                   .attacker = culprits[i]);
        estate_wait(&place, i < 2 ? 60 : 1);
    }
    const cairn_ending ending = wait_for_the_end(&place);
    assert_int_equal(ending.other_wound_count, 1);
    assert_int_equal(ending.other_wounds[0].times, 2);
    estate_close(&place);
}

TEST(the_log_counts_what_is_gained_though_it_joins_a_stack)
{
    estate place;
    estate_open_modded(&place, 1, ARENA);
    const cairn_log* log = cairn_resource(estate_host(&place), &cairn_log_resource);
    uint32_t total = 0;
    for (uint32_t i = 0; i < 2; i++) {
        const cairn_entity balls = put(&place, "lead_balls", 0, 0.5F);
        cairn_describe_query stack = {0};
        CAIRN_ASK(estate_host(&place), balls, cairn_describe_query, &stack);
        total += stack.count;
        CAIRN_SEND(estate_host(&place), cairn_game_player(place.game), cairn_take_event, .item = balls);
        estate_wait(&place, 3);
    }
    uint32_t logged = 0;
    for (uint32_t i = 0; i < log->entries.count; i++) {
        logged += log->entries.items[i].kind == CAIRN_ENTRY_GAINED ? log->entries.items[i].count : 0;
    }
    assert_true(total > 2);
    assert_int_equal(logged, total);
    estate_close(&place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_death_by_fire_is_followed_back_through_two_casks),
        cmocka_unit_test(a_bite_is_followed_back_through_a_call_to_a_shot_whatever_else_goes_on),
        cmocka_unit_test(a_run_is_won_in_the_frame_of_a_death_but_not_after_it),
        cmocka_unit_test(an_objective_leads_to_its_landmark_and_is_struck_off),
        cmocka_unit_test(a_hint_with_no_words_withdraws_the_last_until_it_is_given_again),
        cmocka_unit_test(an_objective_with_no_words_leaves_the_journal_and_is_not_logged),
        cmocka_unit_test(other_wounds_that_read_alike_are_told_once),
        cmocka_unit_test(the_log_counts_what_is_gained_though_it_joins_a_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
