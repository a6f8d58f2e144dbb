// The hooks that run as an entity enters and leaves a slot.
#include "rig.h"

#include <cairn/base/random.h>

CAIRN_STRUCT(charm_state, (bool, has_started, "Its start hook has run."),
             (cairn_entity, holder, "From `attached` until `detaching`."));

static bool is_quiet;
static int held_count; // Of instances that have been attached, and are not yet detaching.

static cairn_entity holder_of(const cairn_self* self)
{
    return cairn_world_holder_of(cairn_world_of(self), cairn_entity_of(self));
}

static void tell(const cairn_self* self, const char* word)
{
    if (!is_quiet) {
        note(self, word);
    }
}

static void on_start(cairn_self* self)
{
    ((charm_state*)self->state)->has_started = true;
    tell(self, "start");
}

static void on_stop(cairn_self* self)
{
    assert_true(cairn_entity_is_null(((charm_state*)self->state)->holder));
    tell(self, "stop");
}

static void on_attached(cairn_self* self)
{
    charm_state* state = self->state;
    assert_true(state->has_started && cairn_entity_is_null(state->holder));
    state->holder = holder_of(self);
    assert_false(cairn_entity_is_null(state->holder));
    held_count++;
    tell(self, "attached");
}

static void on_detaching(cairn_self* self)
{
    charm_state* state = self->state;
    assert_true(cairn_world_is_alive(cairn_world_of(self), state->holder));
    assert_true(cairn_entity_equals(state->holder, holder_of(self)));
    state->holder = (cairn_entity){0};
    held_count--;
    tell(self, "detaching");
}

static const cairn_system_def charm = {.name = "charm",
                                       .order = 1,
                                       .state = CAIRN_TYPE(charm_state),
                                       .start = on_start,
                                       .stop = on_stop,
                                       .attached = on_attached,
                                       .detaching = on_detaching};
static const cairn_system_def belt = {
    .name = "belt", .order = 2, .slots = CAIRN_SLOTS({.name = "hook", .capacity = 2})};

#define CHARM cairn_name_of("charm")
#define BELT cairn_name_of("belt")
#define HOOK cairn_name_of("hook")

#define assert_commit(bench, expected) (cairn_world_commit((bench).world), assert_notes(expected))

TEST(an_item_that_is_attached_as_it_is_made_starts_first)
{
    rig bench = RIG(&charm, &belt);
    const cairn_entity holder = rig_spawn(&bench, "belt");
    const cairn_entity item = cairn_spawn(bench.host, (cairn_name){0});
    cairn_add_system(bench.host, item, CHARM, (cairn_name){0});
    cairn_attach(bench.host, item, holder, HOOK);
    assert_commit(bench, "start@2 attached@2 ");
    cairn_destroy(bench.host, holder);
    assert_commit(bench, "detaching@2 stop@2 ");
    rig_destroy(&bench);
}

TEST(items_hear_when_their_slot_is_moved_or_removed)
{
    rig bench = RIG(&charm, &belt);
    const cairn_entity holder = rig_spawn(&bench, "belt");
    const cairn_entity item = rig_spawn(&bench, "charm");
    const cairn_entity heir = rig_spawn(&bench, "");
    cairn_attach(bench.host, item, holder, HOOK);
    assert_commit(bench, "start@2 attached@2 ");
    cairn_move_system(bench.host, holder, heir, BELT);
    assert_commit(bench, "detaching@2 attached@2 ");
    cairn_remove_system(bench.host, heir, BELT);
    assert_commit(bench, "detaching@2 ");
    rig_destroy(&bench);
}

TEST(detaching_all_frees_what_was_attached_in_the_same_frame)
{
    rig bench = RIG(&charm, &belt);
    const cairn_entity holder = rig_spawn(&bench, "belt");
    const cairn_entity item = rig_spawn(&bench, "charm");
    cairn_attach(bench.host, item, holder, HOOK);
    cairn_destroy(bench.host, holder);
    cairn_detach_all(bench.host, holder);
    assert_commit(bench, "start@2 attached@2 detaching@2 ");
    assert_true(cairn_world_is_alive(bench.world, item));
    rig_destroy(&bench);
}

enum {
    CAST = 6,
    ACTS = 14,
};

static void act(const rig* bench, cairn_random* random, cairn_entity* cast)
{
    cairn_self* host = bench->host;
    cairn_entity* one = &cast[cairn_random_below(random, CAST)];
    const cairn_entity other = cast[cairn_random_below(random, CAST)];
    const cairn_name system = cairn_random_below(random, 2) == 0 ? CHARM : BELT;
    if (!cairn_world_is_alive(bench->world, *one)) {
        *one = cairn_spawn(host, (cairn_name){0});
    }
    void (*const on_entity[])(cairn_self*, cairn_entity) = {cairn_destroy, cairn_stow, cairn_unstow,
                                                            cairn_detach_all};
    void (*const on_system[])(cairn_self*, cairn_entity, cairn_name) = {cairn_remove_system, cairn_mute,
                                                                        cairn_unmute};
    const uint32_t choice = cairn_random_below(random, ACTS);
    if (choice < 2) {
        on_entity[cairn_random_below(random, CAIRN_COUNT_OF(on_entity))](host, *one);
    } else if (choice < 4) {
        on_system[cairn_random_below(random, CAIRN_COUNT_OF(on_system))](host, *one, system);
    } else if (choice == 4) {
        cairn_move_system(host, *one, other, system);
    } else if (choice == 5) {
        cairn_detach(host, *one, other);
    } else if (choice % 2 == 0) {
        cairn_add_system(host, *one, system, (cairn_name){0});
    } else {
        cairn_attach(host, *one, other, HOOK);
    }
}

TEST(the_hooks_come_in_pairs_whatever_is_asked_for)
{
    is_quiet = true;
    held_count = 0;
    rig bench = RIG(&charm, &belt);
    cairn_random random = {1};
    cairn_entity cast[CAST] = {0};
    int seen = 0;
    for (int turn = 0; turn < 3000; turn++) {
        for (uint32_t count = cairn_random_below(&random, 12); count > 0; count--) {
            act(&bench, &random, cast);
        }
        cairn_world_commit(bench.world);
        int held = 0;
        for (int i = 0; i < CAST; i++) {
            const charm_state* state = cairn_world_state(bench.world, cast[i], CHARM);
            const cairn_entity holder = cairn_world_holder_of(bench.world, cast[i]);
            assert_true(state == NULL || cairn_entity_equals(state->holder, holder));
            held += state != NULL && !cairn_entity_is_null(holder) ? 1 : 0;
        }
        assert_int_equal(held_count, held);
        seen += held;
    }
    assert_true(seen > 1000);
    rig_destroy(&bench);
    is_quiet = false;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_item_that_is_attached_as_it_is_made_starts_first),
        cmocka_unit_test(items_hear_when_their_slot_is_moved_or_removed),
        cmocka_unit_test(detaching_all_frees_what_was_attached_in_the_same_frame),
        cmocka_unit_test(the_hooks_come_in_pairs_whatever_is_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
