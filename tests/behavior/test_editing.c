// A state meets another version of its tree, as after loading a save or reloading content.
#include "puppet.h"

#define assert_tick(self, expected) assert_string_equal(puppet_tick(self), expected)

TEST(a_leaf_goes_on_when_siblings_are_inserted_above_it)
{
    puppet self = {0};
    puppet_learn(&self, &(node_def)NODE("sequence", OVER(ACT('a', 1), ACT('b', 3), ACT('c', 9))));
    assert_tick(&self, "+a a1 +b b1");
    const cairn_name id = cairn_behavior_node_at(self.tree, 2)->id;
    puppet_learn(&self, &(node_def)NODE("sequence", OVER(ACT('x', 1), ACT('a', 1), ACT('y', 3), ACT('b', 3),
                                                         ACT('c', 9))));
    assert_int_equal(cairn_behavior_find_node(self.tree, id), 4);
    assert_tick(&self, "b2");
    assert_tick(&self, "b3 +c c1");
    puppet_free(&self);
}

TEST(a_wait_is_not_mistaken_for_its_twin_in_a_new_branch)
{
    puppet self = {0};
    const node_def wait = NODE("wait", .frames = 2);
    const node_def first = NODE("sequence", OVER(ACT('a', 1), wait, ACT('b', 1)));
    const node_def second = NODE("sequence", OVER(ACT('c', 1), wait, ACT('d', 1)));
    const node_def added = NODE("sequence", OVER(ACT('e', 1), wait, ACT('f', 1)));
    puppet_learn(&self, &(node_def)NODE("selector", OVER(first, second)));
    assert_tick(&self, "+a a1");
    puppet_learn(&self, &(node_def)NODE("selector", OVER(added, first, second)));
    assert_tick(&self, "");
    assert_tick(&self, "+b b1");
    puppet_free(&self);
}

TEST(twins_that_cannot_be_told_apart_are_dropped_when_they_gain_another)
{
    puppet self = {0};
    puppet_learn(&self, &(node_def)NODE("sequence", OVER(ACT('a', 2), ACT('a', 2))));
    assert_tick(&self, "+a a1");
    puppet_learn(&self, &(node_def)NODE("sequence", OVER(ACT('a', 2), ACT('a', 2), ACT('a', 2))));
    assert_tick(&self, "?1 +a a1");
    puppet_free(&self);
}

TEST(a_leaf_that_is_gone_is_dropped_once_with_its_state_before_anything_starts)
{
    puppet self = {0};
    puppet_learn(&self, &(node_def)NODE("parallel", OVER(ACT('a', 9), ACT('b', 9), ACT('c', 1))));
    puppet_tick(&self);
    assert_tick(&self, "a2 b2");
    puppet_learn(&self, &(node_def)NODE("parallel", OVER(ACT('a', 9), ACT('n', 9), ACT('c', 1))));
    assert_tick(&self, "?2 a3 +n n1");
    puppet_learn(&self, &(node_def)NODE("sequence", OVER(ACT('a', 9), ACT('n', 9))));
    assert_string_equal(puppet_halt(&self), "?1 !a3");
    puppet_free(&self);
}

TEST(a_given_id_outlasts_new_settings_and_a_move_but_not_a_new_kind)
{
    puppet self = {0};
    puppet_learn(&self, &(node_def)NODE("act", .id = "walk", .settings = &(act_settings){'a', 9, false}));
    assert_tick(&self, "+a a1");
    const node_def moved = NODE("act", .id = "walk", .settings = &(act_settings){'b', 7, false});
    self.host.frame = 100;
    puppet_learn(&self, &(node_def)NODE("time_limit", .frames = 5, OVER(moved)));
    assert_tick(&self, "b2");
    puppet_learn(&self, &(node_def)NODE("wait", .id = "walk", .frames = 5));
    assert_tick(&self, "?2");
    puppet_free(&self);
}

TEST(rounds_and_cooldowns_are_kept)
{
    puppet self = {0};
    const node_def rested = NODE("cooldown", .frames = 50, OVER(ACT('a', 1)));
    const node_def rounds = NODE("repeat", .times = 3, OVER(ACT('b', 1)));
    puppet_learn(&self, &(node_def)NODE("sequence", OVER(rested, rounds)));
    assert_tick(&self, "+a a1 +b b1");
    assert_tick(&self, "+b b1");
    puppet_learn(&self, &(node_def)NODE("sequence", OVER(ACT('x', 1), rested, rounds, ACT('z', 1))));
    assert_tick(&self, "+b b1 +z z1");
    assert_tick(&self, "+x x1");
    puppet_free(&self);
}

CAIRN_STRUCT(later_state, (float, added, "New.", .initial = 4), (int64_t, ticks, "Wider, and moved."));

static cairn_behavior_result tick_later(const cairn_behavior_call* call)
{
    const later_state* state = call->state;
    return state->added == 4 && state->ticks == 1 ? CAIRN_BEHAVIOR_SUCCESS : CAIRN_BEHAVIOR_FAILURE;
}

TEST(keys_and_a_leafs_fields_are_kept_by_name)
{
    puppet self = {0};
    const node_def root = NODE("act", .id = "it");
    puppet_learn(&self, &root);
    puppet_tick(&self);
    puppet_set_alarm(&self, true);
    const cairn_behavior_key_def keys[] = {
        {.name = "score", .type = CAIRN_BEHAVIOR_NAME, .initial = {CAIRN_BEHAVIOR_NAME, .name = {8}}},
        puppet_keys[0]};
    const cairn_behavior_leaf leaf = {.name = "act", .state = CAIRN_TYPE(later_state), .tick = tick_later};
    const cairn_behavior_tree_def tree = {"main", &root, keys, 2, HERE};
    puppet_learn_library(&self, &(cairn_behavior_library){&tree, 1, &leaf, 1});
    assert_tick(&self, "");
    assert_int_equal(self.result, CAIRN_BEHAVIOR_SUCCESS);
    assert_int_equal(puppet_get(&self, "alarm").type, CAIRN_BEHAVIOR_INTEGER);
    assert_int_equal(puppet_get(&self, "score").name.hash, 8);
    assert_int_equal(puppet_get(&self, "home").type, CAIRN_BEHAVIOR_UNSET);
    puppet_free(&self);
}

TEST(adapting_without_memory_changes_nothing)
{
    puppet self = {0};
    puppet_learn(&self, &(node_def)ACT('a', 9));
    puppet_tick(&self);
    puppet_learn(&self, &(node_def)NODE("cooldown", OVER(ACT('b', 9))));
    self.log[0] = '\0';
    const uint64_t hash = cairn_value_hash(CAIRN_TYPE(cairn_behavior_state), &self.state, 0);
    for (uint32_t list = 1; list <= 4; list++) {
        self.counts.fail_at = self.counts.calls + list;
        assert_int_equal(cairn_behavior_tick(self.tree, &self.state, &self.host, NULL), CAIRN_OUT_OF_MEMORY);
        assert_int_equal(cairn_value_hash(CAIRN_TYPE(cairn_behavior_state), &self.state, 0), hash);
        assert_string_equal(self.log, "");
    }
    assert_tick(&self, "?1 +b b1");
    puppet_free(&self);
}

TEST(moving_a_node_out_of_its_parent_is_noticed_though_the_order_is_the_same)
{
    puppet self = {0};
    puppet_learn(&self, &(node_def)NODE("sequence", OVER(NODE("sequence", OVER(ACT('a', 1), ACT('b', 9))))));
    assert_tick(&self, "+a a1 +b b1");
    puppet_learn(&self, &(node_def)NODE("sequence", OVER(NODE("sequence", OVER(ACT('a', 1))), ACT('b', 9))));
    assert_tick(&self, "b2");
    puppet_free(&self);
}

TEST(a_cooldown_that_is_shortened_lasts_no_longer_than_its_new_length)
{
    puppet self = {0};
    puppet_learn(&self, &(node_def)NODE("cooldown", .frames = 1000, OVER(ACT('a', 1))));
    assert_tick(&self, "+a a1");
    puppet_learn(&self, &(node_def)NODE("cooldown", .frames = 2, OVER(ACT('a', 1))));
    assert_tick(&self, "");
    assert_tick(&self, "");
    assert_tick(&self, "+a a1");
    puppet_free(&self);
}

CAIRN_STRUCT(real_state, (float, ticks, "No longer an integer."));

static cairn_behavior_result tick_real(const cairn_behavior_call* call)
{
    const real_state* state = call->state;
    return state->ticks == 1 ? CAIRN_BEHAVIOR_SUCCESS : CAIRN_BEHAVIOR_FAILURE;
}

TEST(an_integer_field_that_becomes_a_number_keeps_its_value)
{
    puppet self = {0};
    const node_def root = NODE("act", .id = "it");
    puppet_learn(&self, &root);
    puppet_tick(&self);
    const cairn_behavior_leaf leaf = {.name = "act", .state = CAIRN_TYPE(real_state), .tick = tick_real};
    const cairn_behavior_tree_def tree = {.name = "main", .root = &root};
    puppet_learn_library(&self, &(cairn_behavior_library){&tree, 1, &leaf, 1});
    puppet_tick(&self);
    assert_int_equal(self.result, CAIRN_BEHAVIOR_SUCCESS);
    puppet_free(&self);
}

TEST(a_negative_count_of_rounds_does_not_repeat_for_ever)
{
    puppet self = {0};
    puppet_learn(&self, &(node_def)NODE("repeat", .times = 3, OVER(ACT('a', 1))));
    puppet_tick(&self);
    self.state.slots.items[0].count = INT64_MIN;
    puppet_tick(&self);
    assert_int_equal(self.result, CAIRN_BEHAVIOR_SUCCESS);
    puppet_free(&self);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_leaf_goes_on_when_siblings_are_inserted_above_it),
        cmocka_unit_test(a_wait_is_not_mistaken_for_its_twin_in_a_new_branch),
        cmocka_unit_test(twins_that_cannot_be_told_apart_are_dropped_when_they_gain_another),
        cmocka_unit_test(a_leaf_that_is_gone_is_dropped_once_with_its_state_before_anything_starts),
        cmocka_unit_test(a_given_id_outlasts_new_settings_and_a_move_but_not_a_new_kind),
        cmocka_unit_test(rounds_and_cooldowns_are_kept),
        cmocka_unit_test(keys_and_a_leafs_fields_are_kept_by_name),
        cmocka_unit_test(adapting_without_memory_changes_nothing),
        cmocka_unit_test(moving_a_node_out_of_its_parent_is_noticed_though_the_order_is_the_same),
        cmocka_unit_test(a_cooldown_that_is_shortened_lasts_no_longer_than_its_new_length),
        cmocka_unit_test(an_integer_field_that_becomes_a_number_keeps_its_value),
        cmocka_unit_test(a_negative_count_of_rounds_does_not_repeat_for_ever),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
