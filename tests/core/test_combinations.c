// Faults that engines of this kind are known for, each played out with small systems.
#include "rig.h"

CAIRN_STRUCT(damage, (int32_t, amount, "How much."), (cairn_entity, attacker, "Who."),
             (bool, reflected, "It came from thorns."));
CAIRN_EVENT(damage, "damage", "A hit.", .opens = 20, .closes = 40);
CAIRN_STRUCT(dodge, (bool, left, "Which way."));
CAIRN_EVENT(dodge, "dodge", "A dodge.");
CAIRN_STRUCT(died, (cairn_entity, killer, "Who."));
CAIRN_EVENT(died, "died", "A death.", .optional = true);
CAIRN_STRUCT(sense, (int32_t, range, "How far it sees."), (int32_t, health, "What it has left."));
CAIRN_EVENT(sense, "sense", "A question.", .askable = true);
CAIRN_STRUCT(aim, (cairn_entity, at, "Whom it acts on."));
CAIRN_STRUCT(points, (int32_t, value, "How many.", .initial = 10));

static const cairn_system_def outfit = {
    .name = "outfit",
    .order = 90,
    .slots = CAIRN_SLOTS({"worn", 3, .relays = CAIRN_EVENTS(CAIRN_EVENT_DEF(damage))})};
static const cairn_system_def bag = {
    .name = "bag", .order = 1, .slots = CAIRN_SLOTS({"inside", UINT32_MAX, .relays_all = true})};

CAIRN_ON(damage, soak)
{
    note(self, "armor");
    event->amount--;
}

static const cairn_system_def armor = {
    .name = "armor", .order = 20, .own = CAIRN_HANDLERS(&soak), .carried = CAIRN_HANDLERS(&soak)};

CAIRN_ON(damage, shatter)
{
    note(self, "shatter");
    cairn_destroy(self, cairn_entity_of(self));
}

static const cairn_system_def brittle = {.name = "brittle", .order = 10, .carried = CAIRN_HANDLERS(&shatter)};

CAIRN_ON(damage, take_hit)
{
    points* state = self->state;
    const bool was_alive = state->value > 0;
    state->value -= event->amount;
    if (was_alive && state->value <= 0) {
        CAIRN_RAISE(self, died, .killer = event->attacker);
        cairn_destroy(self, cairn_entity_of(self));
    }
}

CAIRN_ON(sense, tell_health)
{
    event->health = ((const points*)self->state)->value;
}

static const cairn_system_def health = {.name = "health",
                                        .order = 40,
                                        .state = CAIRN_TYPE(points),
                                        .own = CAIRN_HANDLERS(&take_hit, &tell_health)};

static int32_t health_of(const rig* bench, cairn_entity entity)
{
    return ((const points*)rig_state(bench, entity, "health"))->value;
}

TEST(when_one_worn_item_shatters_the_others_still_hear_the_hit_once)
{
    rig bench = RIG(&outfit, &armor, &brittle, &health);
    const cairn_entity knight = rig_spawn(&bench, "outfit health");
    const cairn_entity items[] = {rig_spawn(&bench, "armor health"), rig_spawn(&bench, "brittle"),
                                  rig_spawn(&bench, "armor")};
    for (int i = 0; i < 3; i++) {
        rig_attach(&bench, items[i], knight, "worn");
    }
    CAIRN_SEND(bench.host, knight, damage, .amount = 5);
    rig_step(&bench, 2);
    assert_notes("shatter@3 armor@2 armor@4 ");
    assert_int_equal(health_of(&bench, knight), 7);
    assert_int_equal(health_of(&bench, items[0]), 10); // The helmet does not take its wearer's damage.
    assert_false(cairn_world_is_alive(bench.world, items[1]));
    assert_true(cairn_entity_equals(cairn_world_next_item(bench.world, knight, items[0]), items[2]));
    rig_destroy(&bench);
}

CAIRN_ON(dodge, roll)
{
    note(self, "roll");
}

static const cairn_system_def dodger = {.name = "dodger", .order = 5, .own = CAIRN_HANDLERS(&roll)};

CAIRN_TICK(think_ahead)
{
    if (cairn_world_frame(cairn_world_of(self)) == 1) {
        CAIRN_DEFER(self, cairn_entity_of(self), 1, dodge, .left = true);
    }
}

CAIRN_TICK(think_too_late)
{
    CAIRN_RAISE(self, dodge, .left = true);
}

static const cairn_system_def wise_ai = {.name = "wise_ai", .order = 80, .tick = think_ahead};
static const cairn_system_def rash_ai = {.name = "rash_ai", .order = 80, .tick = think_too_late};

TEST(a_deferred_event_from_late_in_the_stack_arrives_once_in_the_next_frame)
{
    rig bench = RIG(&dodger, &wise_ai);
    rig_spawn(&bench, "dodger wise_ai");
    rig_step(&bench, 1);
    assert_notes("");
    rig_step(&bench, 1);
    assert_notes("roll@1 ");
    rig_step(&bench, 3);
    assert_notes("");
    rig_destroy(&bench);
}

TEST(an_event_that_no_later_system_could_hear_is_reported)
{
    rig bench = RIG(&dodger, &rash_ai);
    rig_spawn(&bench, "dodger rash_ai");
    rig_step(&bench, 3);
    assert_notes("");
    assert_fault(&bench, CAIRN_FAULT_UNHEARD_EVENT,
                 "the system 'rash_ai' raised 'dodge', which no later system handles; defer it");
    rig_destroy(&bench);
}

static rig rig_with_deaths(const cairn_system_def* const* systems)
{
    rig bench = rig_prepare(systems);
    assert_int_equal(cairn_registry_add_event(bench.registry, CAIRN_EVENT_DEF(died), NULL), CAIRN_OK);
    rig_start(&bench);
    return bench;
}

TEST(a_hit_meant_for_the_dead_never_reaches_what_reuses_their_index)
{
    rig bench = rig_with_deaths(SYSTEM_LIST(&health));
    const cairn_entity rat = rig_spawn(&bench, "health");
    CAIRN_SEND(bench.host, rat, damage, .amount = 10);
    CAIRN_DEFER(bench.host, rat, 3, damage, .amount = 4);
    rig_step(&bench, 1);
    const cairn_entity chest = rig_spawn(&bench, "health");
    assert_int_equal(chest.index, rat.index);
    assert_false(cairn_world_is_alive(bench.world, rat));

    cairn_event_cursor death = {0};
    assert_true(cairn_world_next_event(bench.world, CAIRN_EVENT_DEF(died), &death));
    assert_true(cairn_entity_is_null(death.target));

    CAIRN_SEND(bench.host, rat, damage, .amount = 4);
    CAIRN_SEND(bench.host, ((cairn_entity){chest.index, 0}), damage, .amount = 4);
    CAIRN_SEND(bench.host, ((cairn_entity){99999, 1}), damage, .amount = 4);
    cairn_destroy(bench.host, rat);
    rig_step(&bench, 4);
    assert_int_equal(health_of(&bench, chest), 10);
    assert_false(CAIRN_ASK(bench.host, rat, sense, &(sense){0}));
    rig_destroy(&bench);
}

CAIRN_ON(sense, see_far)
{
    event->range = ((const points*)self->settings)->value;
}

static const cairn_system_def night_vision = {
    .name = "night_vision", .order = 30, .settings = CAIRN_TYPE(points), .own = CAIRN_HANDLERS(&see_far)};

static int32_t sight_of(const rig* bench, cairn_entity entity)
{
    cairn_world_commit(bench->world);
    sense query = {0};
    CAIRN_ASK(bench->host, entity, sense, &query);
    return query.range;
}

TEST(a_potion_wearing_off_leaves_the_elf_its_own_night_vision)
{
    rig bench = RIG(&night_vision);
    rig_add_preset(&bench, "elf", &night_vision, &(points){30});
    rig_add_preset(&bench, "potion", &night_vision, &(points){12});
    const cairn_entity elf = cairn_spawn(bench.host, cairn_name_of("elf"));
    const cairn_entity dwarf = rig_spawn(&bench, "");
    const cairn_name system = cairn_name_of("night_vision");
    const cairn_source potion = {.name = cairn_name_of("potion")};
    cairn_grant(bench.host, elf, system, potion.name, potion);
    cairn_grant(bench.host, dwarf, system, potion.name, potion);
    assert_int_equal(sight_of(&bench, elf), 30);
    assert_int_equal(sight_of(&bench, dwarf), 12);
    cairn_revoke(bench.host, elf, system, potion);
    cairn_revoke(bench.host, elf, system, potion); // One too many takes nothing else.
    cairn_revoke(bench.host, dwarf, system, potion);
    assert_int_equal(sight_of(&bench, elf), 30);
    assert_int_equal(sight_of(&bench, dwarf), 0);
    rig_destroy(&bench);
}

static void copy_health(cairn_self* self)
{
    sense query = {0};
    CAIRN_ASK(self, cairn_entity_of(self), sense, &query);
    ((points*)self->state)->value = query.health + query.range;
}

static const cairn_system_def fitted_armor = {
    .name = "fitted_armor", .order = 2, .state = CAIRN_TYPE(points), .start = copy_health};

TEST(a_start_hook_sees_the_fields_of_systems_after_it)
{
    rig bench = RIG(&fitted_armor, &night_vision, &health);
    const cairn_preset_system systems[] = {
        {&fitted_armor, NULL}, {&night_vision, &(points){7}}, {&health, NULL}};
    assert_int_equal(cairn_registry_add_preset(bench.registry, &(cairn_preset){"knight", systems, 3}, NULL),
                     CAIRN_OK);
    const cairn_entity from_preset = cairn_spawn(bench.host, cairn_name_of("knight"));
    const cairn_entity piece_by_piece = rig_spawn(&bench, "fitted_armor health");
    assert_int_equal(((points*)rig_state(&bench, from_preset, "fitted_armor"))->value, 17);
    assert_int_equal(((points*)rig_state(&bench, piece_by_piece, "fitted_armor"))->value, 10);
    rig_destroy(&bench);
}

CAIRN_ON(damage, prick)
{
    if (event->amount > 0) {
        CAIRN_SEND(self, event->attacker, damage, .amount = event->amount / 2,
                   .attacker = cairn_entity_of(self));
    }
}

static const cairn_system_def thorns = {.name = "thorns", .order = 30, .own = CAIRN_HANDLERS(&prick)};

TEST(thorns_against_thorns_meet_armor_each_time_and_come_to_an_end)
{
    rig bench = RIG(&armor, &thorns, &health);
    const cairn_entity first = rig_spawn(&bench, "armor thorns health");
    const cairn_entity second = rig_spawn(&bench, "armor thorns health");
    CAIRN_SEND(bench.host, first, damage, .amount = 9, .attacker = second);
    rig_step(&bench, 10);
    assert_notes("armor@1 armor@2 armor@1 "); // 9 - 1, then 4 - 1, then 1 - 1.
    assert_int_equal(health_of(&bench, first), 2);
    assert_int_equal(health_of(&bench, second), 7);
    rig_destroy(&bench);
}

CAIRN_ON(died, explode)
{
    note(self, "boom");
    CAIRN_SEND(self, ((const aim*)self->state)->at, damage, .amount = 50);
}

static const cairn_system_def barrel = {
    .name = "barrel", .order = 50, .state = CAIRN_TYPE(aim), .own = CAIRN_HANDLERS(&explode)};

TEST(barrels_that_set_each_other_off_each_explode_once)
{
    rig bench = RIG(&health, &barrel);
    const cairn_entity barrels[] = {rig_spawn(&bench, "health barrel"), rig_spawn(&bench, "health barrel")};
    ((aim*)rig_state(&bench, barrels[0], "barrel"))->at = barrels[1];
    ((aim*)rig_state(&bench, barrels[1], "barrel"))->at = barrels[0];
    CAIRN_SEND(bench.host, barrels[0], damage, .amount = 50);
    CAIRN_SEND(bench.host, barrels[0], damage, .amount = 50);
    rig_step(&bench, 10);
    assert_notes("boom@1 boom@2 ");
    assert_int_equal(cairn_world_entity_count(bench.world), 0);
    rig_destroy(&bench);
}

TEST(bags_within_bags_get_one_delivery_each_and_cannot_hold_themselves)
{
    rig bench = RIG(&bag, &armor);
    const cairn_entity inner = rig_spawn(&bench, "bag armor");
    const cairn_entity middle = rig_spawn(&bench, "bag armor");
    const cairn_entity outer = rig_spawn(&bench, "bag armor");
    rig_attach(&bench, inner, middle, "inside");
    rig_attach(&bench, middle, outer, "inside");
    rig_attach(&bench, outer, inner, "inside");
    rig_attach(&bench, outer, outer, "inside");
    assert_true(cairn_entity_is_null(cairn_world_holder_of(bench.world, outer)));
    CAIRN_SEND(bench.host, outer, damage, .amount = 9);
    rig_step(&bench, 1);
    assert_notes("armor@3 armor@2 armor@1 ");
    cairn_destroy(bench.host, outer);
    rig_step(&bench, 1);
    assert_int_equal(cairn_world_entity_count(bench.world), 0);
    rig_destroy(&bench);
}

CAIRN_TICK(grab)
{
    cairn_attach(self, ((const aim*)self->state)->at, cairn_entity_of(self), cairn_name_of("inside"));
}

static const cairn_system_def greedy = {.name = "greedy", .order = 3, .state = CAIRN_TYPE(aim), .tick = grab};

TEST(of_two_who_grab_one_potion_the_first_gets_it)
{
    rig bench = RIG(&bag, &greedy);
    const cairn_entity potion = rig_spawn(&bench, "");
    const cairn_entity first = rig_spawn(&bench, "bag greedy");
    const cairn_entity second = rig_spawn(&bench, "bag greedy");
    ((aim*)rig_state(&bench, first, "greedy"))->at = potion;
    ((aim*)rig_state(&bench, second, "greedy"))->at = potion;
    rig_step(&bench, 2);
    assert_true(cairn_entity_equals(cairn_world_holder_of(bench.world, potion), first));
    assert_true(cairn_entity_is_null(cairn_world_next_item(bench.world, second, (cairn_entity){0})));
    rig_destroy(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(when_one_worn_item_shatters_the_others_still_hear_the_hit_once),
        cmocka_unit_test(a_deferred_event_from_late_in_the_stack_arrives_once_in_the_next_frame),
        cmocka_unit_test(an_event_that_no_later_system_could_hear_is_reported),
        cmocka_unit_test(a_hit_meant_for_the_dead_never_reaches_what_reuses_their_index),
        cmocka_unit_test(a_potion_wearing_off_leaves_the_elf_its_own_night_vision),
        cmocka_unit_test(a_start_hook_sees_the_fields_of_systems_after_it),
        cmocka_unit_test(thorns_against_thorns_meet_armor_each_time_and_come_to_an_end),
        cmocka_unit_test(barrels_that_set_each_other_off_each_explode_once),
        cmocka_unit_test(bags_within_bags_get_one_delivery_each_and_cannot_hold_themselves),
        cmocka_unit_test(of_two_who_grab_one_potion_the_first_gets_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
