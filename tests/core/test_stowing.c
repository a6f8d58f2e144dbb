// Putting entities away, and telling whether they have changed.
#include "rig.h"

CAIRN_STRUCT(knock, (int32_t, value, "A number."));
CAIRN_EVENT(knock, "knock", "A plain event.", .askable = true);
CAIRN_STRUCT(heard, (int32_t, digits, "Each knock's value, as a digit."), (int32_t, ticks, "Frames lived."));

static int live_count; // Of instances that have entered and not left.

static void on_enter(cairn_self* self)
{
    (void)self;
    live_count++;
}

static void on_leave(cairn_self* self)
{
    (void)self;
    live_count--;
}

CAIRN_ON(knock, hear)
{
    heard* state = self->state;
    state->digits = state->digits * 10 + event->value;
}

CAIRN_TICK(age)
{
    ((heard*)self->state)->ticks++;
}

static const cairn_system_def ear = {.name = "ear",
                                     .order = 1,
                                     .state = CAIRN_TYPE(heard),
                                     .own = CAIRN_HANDLERS(&hear),
                                     .enter = on_enter,
                                     .leave = on_leave};
static const cairn_system_def clock_system = {.name = "clock",
                                              .order = 2,
                                              .state = CAIRN_TYPE(heard),
                                              .fleeting = true,
                                              .tick = age,
                                              .enter = on_enter,
                                              .leave = on_leave};
static const cairn_system_def bag = {.name = "bag",
                                     .order = 3,
                                     .slots = CAIRN_SLOTS({"inside", UINT32_MAX, NULL, true}),
                                     .enter = on_enter,
                                     .leave = on_leave};

static heard state_of(const rig* bench, cairn_entity entity, const char* system)
{
    return *(heard*)rig_state(bench, entity, system);
}

TEST(a_stowed_entity_and_its_items_stand_still_and_come_back_as_they_were)
{
    live_count = 0;
    rig bench = RIG(&ear, &clock_system, &bag);
    const cairn_entity holder = rig_spawn(&bench, "ear clock bag");
    const cairn_entity item = rig_spawn(&bench, "ear clock");
    rig_attach(&bench, item, holder, "inside");
    cairn_mute(bench.host, item, cairn_name_of("ear"));
    rig_step(&bench, 2);
    const uint64_t fingerprint = cairn_world_fingerprint(bench.world, holder);

    cairn_stow(bench.host, item); // It is held, so this lapses.
    cairn_world_commit(bench.world);
    assert_false(cairn_world_is_stowed(bench.world, item));
    cairn_stow(bench.host, holder);
    cairn_stow(bench.host, holder);
    rig_step(&bench, 5);
    assert_true(cairn_world_is_stowed(bench.world, item) && cairn_world_is_alive(bench.world, item));
    assert_int_equal(live_count, 0);
    assert_int_equal(state_of(&bench, item, "clock").ticks, 2);
    assert_int_equal(cairn_world_fingerprint(bench.world, holder), fingerprint);

    cairn_unstow(bench.host, holder);
    rig_step(&bench, 1);
    assert_int_equal(live_count, 4);
    assert_int_equal(state_of(&bench, item, "clock").ticks, 3);
    assert_int_equal(cairn_world_instance(bench.world, item, cairn_name_of("ear")).mute_count, 1);
    assert_int_equal(cairn_world_fingerprint(bench.world, holder), fingerprint);
    rig_destroy(&bench);
}

TEST(timers_wait_for_a_stowed_entity_and_arrive_in_the_order_they_fell_due)
{
    rig bench = RIG(&ear);
    const cairn_entity entity = rig_spawn(&bench, "ear");
    const cairn_entity other = rig_spawn(&bench, "ear");
    CAIRN_DEFER(bench.host, entity, 30, knock, .value = 3);
    CAIRN_DEFER(bench.host, entity, 8, knock, .value = 2);
    CAIRN_DEFER(bench.host, entity, 4, knock, .value = 1);
    CAIRN_DEFER(bench.host, other, 12, knock, .value = 7);
    cairn_stow(bench.host, entity);
    rig_step(&bench, 20);
    assert_int_equal(state_of(&bench, entity, "ear").digits, 0);
    assert_int_equal(state_of(&bench, other, "ear").digits, 7);
    cairn_unstow(bench.host, entity);
    rig_step(&bench, 1);
    assert_int_equal(state_of(&bench, entity, "ear").digits, 12);
    rig_step(&bench, 9);
    assert_int_equal(state_of(&bench, entity, "ear").digits, 123);
    rig_destroy(&bench);
}

TEST(the_timers_of_an_entity_destroyed_while_stowed_do_not_wait_for_ever)
{
    uint64_t hashes[2];
    for (int stows = 0; stows < 2; stows++) {
        rig bench = RIG(&ear);
        const cairn_entity entity = rig_spawn(&bench, "ear");
        CAIRN_DEFER(bench.host, entity, 2, knock, .value = 1);
        cairn_stow(bench.host, stows ? entity : (cairn_entity){0});
        rig_step(&bench, 5);
        cairn_destroy(bench.host, entity);
        rig_step(&bench, 1);
        hashes[stows] = cairn_world_hash(bench.world);
        rig_destroy(&bench);
    }
    assert_int_equal(hashes[0], hashes[1]);
}

TEST(a_fingerprint_changes_with_state_systems_mutes_and_items_but_not_with_fleeting_state)
{
    rig bench = RIG(&ear, &clock_system, &bag);
    const cairn_entity entity = rig_spawn(&bench, "ear clock bag");
    const cairn_entity item = rig_spawn(&bench, "ear");
    uint64_t seen[8] = {cairn_world_fingerprint(bench.world, entity)};
    const uint64_t loose_item = cairn_world_fingerprint(bench.world, item);
    rig_step(&bench, 3);
    assert_int_equal(cairn_world_fingerprint(bench.world, entity), seen[0]);
    for (int change = 1; change < 8; change++) {
        switch (change) {
        case 1:
            CAIRN_SEND(bench.host, entity, knock, .value = 1);
            break;
        case 2:
            cairn_mute(bench.host, entity, cairn_name_of("clock"));
            break;
        case 3:
            cairn_grant(bench.host, entity, cairn_name_of("ear"), (cairn_name){0},
                        (cairn_source){.entity = item});
            break;
        case 4:
            cairn_attach(bench.host, item, entity, cairn_name_of("inside"));
            break;
        case 5:
            assert_int_not_equal(cairn_world_fingerprint(bench.world, item), loose_item);
            CAIRN_SEND(bench.host, item, knock, .value = 1);
            break;
        case 6:
            cairn_remove_system(bench.host, entity, cairn_name_of("clock"));
            break;
        default:
            cairn_destroy(bench.host, entity);
        }
        rig_step(&bench, 1);
        seen[change] = cairn_world_fingerprint(bench.world, entity);
        for (int earlier = 0; earlier < change; earlier++) {
            assert_int_not_equal(seen[change], seen[earlier]);
        }
    }
    assert_int_equal(seen[7], 0);
    rig_destroy(&bench);
}

enum {
    CAST = 8
};

static void request_at_random(const rig* bench, const cairn_entity* cast, cairn_random* random)
{
    const char* const systems[] = {"ear", "clock", "bag"};
    const cairn_name system = cairn_name_of(systems[cairn_random_below(random, 3)]);
    const cairn_entity one = cast[cairn_random_below(random, CAST)];
    const cairn_entity other = cast[cairn_random_below(random, CAST)];
    switch (cairn_random_below(random, 9)) {
    case 0:
        cairn_grant(bench->host, one, system, (cairn_name){0}, (cairn_source){.entity = other});
        break;
    case 1:
        cairn_revoke(bench->host, one, system, (cairn_source){.entity = other});
        break;
    case 2:
        cairn_remove_system(bench->host, one, system);
        break;
    case 3:
        cairn_move_system(bench->host, one, other, system);
        break;
    case 4:
        cairn_mute(bench->host, one, system);
        break;
    case 5:
        cairn_unmute(bench->host, one, system);
        break;
    case 6:
        cairn_detach(bench->host, one, cairn_world_holder_of(bench->world, one));
        break;
    default:
        cairn_attach(bench->host, one, other, cairn_name_of("inside"));
    }
}

static void assert_stowed_ones_are_silent(const rig* bench, const cairn_entity* cast)
{
    int live = 0;
    for (int i = 0; i < CAST; i++) {
        const bool is_stowed = cairn_world_is_stowed(bench->world, cast[i]);
        const cairn_entity holder = cairn_world_holder_of(bench->world, cast[i]);
        assert_true(cairn_entity_is_null(holder) || cairn_world_is_stowed(bench->world, holder) == is_stowed);
        for (cairn_instance instance = cairn_world_next_instance(bench->world, cast[i], NULL);
             instance.system != NULL;
             instance = cairn_world_next_instance(bench->world, cast[i], instance.system)) {
            assert_true(!is_stowed || instance.mute_count > 0);
            live += instance.mute_count == 0;
        }
    }
    assert_int_equal(live_count, live);
}

// Returns a hash of every fingerprint after each commit.
static uint64_t play_at_random(uint64_t seed, bool stows)
{
    live_count = 0;
    rig bench = RIG(&ear, &clock_system, &bag);
    cairn_entity cast[CAST];
    for (int i = 0; i < CAST; i++) {
        cast[i] = rig_spawn(&bench, "ear clock bag");
    }
    cairn_random requests = {seed};
    cairn_random stowing = {~seed};
    uint64_t hash = 0;
    for (int commit = 0; commit < 40; commit++) {
        for (int i = 0; i < 3; i++) {
            const cairn_entity chosen = stows ? cast[cairn_random_below(&stowing, CAST)] : (cairn_entity){0};
            (cairn_random_below(&stowing, 3) > 0 ? cairn_stow : cairn_unstow)(bench.host, chosen);
            request_at_random(&bench, cast, &requests);
        }
        cairn_world_commit(bench.world);
        assert_stowed_ones_are_silent(&bench, cast);
        for (int i = 0; i < CAST; i++) {
            hash = cairn_mix(hash, cairn_world_fingerprint(bench.world, cast[i]));
        }
    }
    rig_destroy(&bench);
    return hash;
}

TEST(requests_have_the_same_effect_whether_their_entities_are_stowed_or_not)
{
    for (uint64_t seed = 1; seed <= 200; seed++) {
        assert_int_equal(play_at_random(seed, true), play_at_random(seed, false));
    }
}

TEST(an_entity_stays_stowed_through_a_request_unless_it_is_brought_back_too)
{
    rig bench = RIG(&ear, &clock_system);
    const cairn_entity entity = rig_spawn(&bench, "ear");
    cairn_stow(bench.host, entity);
    cairn_add_system(bench.host, entity, cairn_name_of("clock"), (cairn_name){0});
    rig_step(&bench, 2);
    assert_true(cairn_world_is_stowed(bench.world, entity));
    assert_int_equal(state_of(&bench, entity, "clock").ticks, 0);
    cairn_remove_system(bench.host, entity, cairn_name_of("ear"));
    cairn_unstow(bench.host, entity);
    rig_step(&bench, 2);
    assert_int_equal(state_of(&bench, entity, "clock").ticks, 2);
    rig_destroy(&bench);
}

TEST(the_hosts_briefing_reaches_a_living_entity_at_the_next_commit)
{
    rig bench = RIG(&ear);
    const cairn_entity entity = rig_spawn(&bench, "ear");
    CAIRN_BRIEF(bench.host, entity, knock, .value = 4);
    cairn_world_commit(bench.world);
    assert_int_equal(state_of(&bench, entity, "ear").digits, 4);
    rig_destroy(&bench);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stowed_entity_and_its_items_stand_still_and_come_back_as_they_were),
        cmocka_unit_test(timers_wait_for_a_stowed_entity_and_arrive_in_the_order_they_fell_due),
        cmocka_unit_test(the_timers_of_an_entity_destroyed_while_stowed_do_not_wait_for_ever),
        cmocka_unit_test(
            a_fingerprint_changes_with_state_systems_mutes_and_items_but_not_with_fleeting_state),
        cmocka_unit_test(requests_have_the_same_effect_whether_their_entities_are_stowed_or_not),
        cmocka_unit_test(an_entity_stays_stowed_through_a_request_unless_it_is_brought_back_too),
        cmocka_unit_test(the_hosts_briefing_reaches_a_living_entity_at_the_next_commit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
