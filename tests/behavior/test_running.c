#include "puppet.h"

#define assert_tick(self, expected) assert_string_equal(puppet_tick(self), expected)

TEST(a_patrol_is_aborted_once_before_the_chase_starts)
{
    puppet guard = {0};
    puppet_learn(&guard, &(node_def)NODE("reactive_selector",
                                         OVER(NODE("sequence", OVER(ALARMED, ACT('c', 2))), ACT('p', 99))));
    assert_tick(&guard, "+p p1");
    assert_tick(&guard, "p2");
    puppet_set_alarm(&guard, true);
    assert_tick(&guard, "!p2 +c c1");
    puppet_set_alarm(&guard, false);
    assert_tick(&guard, "c2");
    assert_int_equal(guard.result, CAIRN_BEHAVIOR_SUCCESS);
    assert_tick(&guard, "+p p1");
    assert_string_equal(puppet_halt(&guard), "!p1");
    assert_string_equal(puppet_halt(&guard), "");
    puppet_free(&guard);
}

TEST(a_parallel_aborts_its_children_before_what_follows_it_starts)
{
    puppet self = {0};
    const node_def race = NODE("parallel", .succeed_on_any = true, .fail_on_all = true,
                               OVER(ACT('a', 9), FAIL('b', 1), ACT('c', 3), ACT('d', 9)));
    puppet_learn(&self, &(node_def)NODE("sequence", OVER(race, ACT('e', 9))));
    assert_tick(&self, "+a a1 +b b1 +c c1 +d d1");
    assert_tick(&self, "a2 c2 d2");
    assert_tick(&self, "a3 c3 !a3 !d2 +e e1");
    puppet_free(&self);
}

static void note_abort(void* context, uint32_t node, cairn_behavior_result result)
{
    puppet* self = context;
    const size_t length = strlen(self->log);
    if (result == CAIRN_BEHAVIOR_ABORTED) {
        self->log[length] = (char)('A' + node);
        self->log[length + 1] = '\0';
    }
}

TEST(halting_aborts_the_innermost_first)
{
    puppet self = {.host.observe = note_abort};
    puppet_learn(&self, &(node_def)NODE("parallel", OVER(NODE("invert", OVER(ACT('a', 9))), ACT('b', 9))));
    assert_tick(&self, "+a a1 +b b1");
    assert_true(cairn_behavior_is_running(self.tree, &self.state, 2));
    assert_string_equal(puppet_halt(&self), "!a1CB !b1DA");
    assert_false(cairn_behavior_is_running(self.tree, &self.state, 2));
    puppet_free(&self);
}

TEST(time_is_counted_in_frames_and_not_in_ticks)
{
    puppet self = {0};
    const node_def limited = NODE("time_limit", .frames = 10, OVER(ACT('a', 99)));
    puppet_learn(
        &self, &(node_def)NODE("selector", OVER(NODE("cooldown", .frames = 20, OVER(limited)), ACT('b', 1))));
    assert_tick(&self, "+a a1");
    self.host.frame = 9;
    assert_tick(&self, "a2");
    assert_tick(&self, "!a2 +b b1");
    self.host.frame = 29;
    assert_tick(&self, "+b b1");
    assert_tick(&self, "+a a1");
    puppet_free(&self);
}

TEST(an_endless_repeat_does_one_round_in_a_tick)
{
    puppet self = {0};
    puppet_learn(&self, &(node_def)NODE("repeat", OVER(NODE("repeat", OVER(ACT('a', 1))))));
    assert_tick(&self, "+a a1");
    assert_tick(&self, "+a a1");
    assert_int_equal(self.result, CAIRN_BEHAVIOR_RUNNING);
    puppet_free(&self);
}

CAIRN_STRUCT(every_type, (bool, truth, "."), (int32_t, small, ".", .initial = -3), (uint32_t, count, "."),
             (int64_t, large, "."), (float, single, "."), (double, number, "."), (cairn_name, name, "."),
             (cairn_entity, entity, "."), (cairn_vec2, vec2, "."));

// Succeeds if it finds its state as it left it.
static cairn_behavior_result remember(const cairn_behavior_call* call)
{
    const every_type kept = {true, INT32_MIN, UINT32_MAX, INT64_MAX - 1, 0.1F, 0.1, {77}, {4, 5}, {6, 7}};
    every_type* state = call->state;
    if (state->small == -3) {
        *state = kept;
        return CAIRN_BEHAVIOR_RUNNING;
    }
    return cairn_value_equals(CAIRN_TYPE(every_type), state, &kept) ? CAIRN_BEHAVIOR_SUCCESS
                                                                    : CAIRN_BEHAVIOR_FAILURE;
}

TEST(a_leaf_keeps_state_of_every_type)
{
    puppet self = {0};
    const cairn_behavior_leaf leaf = {.name = "remember", .state = CAIRN_TYPE(every_type), .tick = remember};
    const cairn_behavior_tree_def tree = {.name = "main", .root = &(node_def)NODE("remember")};
    puppet_learn_library(&self, &(cairn_behavior_library){&tree, 1, &leaf, 1});
    puppet_tick(&self);
    assert_int_equal(self.result, CAIRN_BEHAVIOR_RUNNING);
    puppet_tick(&self);
    assert_int_equal(self.result, CAIRN_BEHAVIOR_SUCCESS);
    puppet_free(&self);
}

TEST(keys_of_every_type_are_compared_and_refuse_other_types)
{
    const cairn_behavior_value values[] = {
        {CAIRN_BEHAVIOR_BOOL, .truth = true},      {CAIRN_BEHAVIOR_INTEGER, .integer = 2},
        {CAIRN_BEHAVIOR_NUMBER, .number = 2.5},    {CAIRN_BEHAVIOR_NAME, .name = {3}},
        {CAIRN_BEHAVIOR_ENTITY, .entity = {0, 1}}, {CAIRN_BEHAVIOR_VEC2, .vec2 = {0, 1}},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(values); i++) {
        puppet self = {0};
        const cairn_behavior_key_def key = {
            .name = "k", .type = values[i].type, .initial = {.type = values[i].type}};
        const node_def root = NODE("compare", .key = "k", .test = CAIRN_BEHAVIOR_EQUAL, .value = values[i]);
        const cairn_behavior_tree_def tree = {"main", &root, &key, 1, HERE};
        puppet_learn_library(&self, &(cairn_behavior_library){.trees = &tree, .tree_count = 1});
        assert_false(cairn_behavior_set(self.tree, &self.state, 0, values[i]));
        puppet_tick(&self);
        assert_int_equal(self.result, CAIRN_BEHAVIOR_FAILURE);
        assert_true(cairn_behavior_set(self.tree, &self.state, 0, values[i]));
        assert_false(cairn_behavior_set(self.tree, &self.state, 0, values[(i + 1) % CAIRN_COUNT_OF(values)]));
        assert_false(cairn_behavior_set(self.tree, &self.state, 0,
                                        (cairn_behavior_value){CAIRN_BEHAVIOR_NUMBER, .number = NAN}));
        puppet_tick(&self);
        assert_int_equal(self.result, CAIRN_BEHAVIOR_SUCCESS);
        assert_int_equal(cairn_behavior_set(self.tree, &self.state, 0, values[1]), i == 1 || i == 2);
        puppet_free(&self);
    }
}

TEST(a_key_can_be_set_before_the_first_tick_once_the_state_is_adapted)
{
    puppet self = {0};
    puppet_learn(&self, &(node_def)NODE("sequence", OVER(ALARMED, ACT('a', 9))));
    const cairn_behavior_value raised = INTEGER(1);
    const uint32_t key = cairn_behavior_find_key(self.tree, cairn_name_of("alarm"));
    assert_false(cairn_behavior_set(self.tree, &self.state, key, raised));
    assert_int_equal(cairn_behavior_adapt(self.tree, &self.state, &self.host), CAIRN_OK);
    assert_true(cairn_behavior_set(self.tree, &self.state, key, raised));
    assert_tick(&self, "+a a1");
    puppet_free(&self);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_patrol_is_aborted_once_before_the_chase_starts),
        cmocka_unit_test(a_parallel_aborts_its_children_before_what_follows_it_starts),
        cmocka_unit_test(halting_aborts_the_innermost_first),
        cmocka_unit_test(time_is_counted_in_frames_and_not_in_ticks),
        cmocka_unit_test(an_endless_repeat_does_one_round_in_a_tick),
        cmocka_unit_test(a_leaf_keeps_state_of_every_type),
        cmocka_unit_test(keys_of_every_type_are_compared_and_refuse_other_types),
        cmocka_unit_test(a_key_can_be_set_before_the_first_tick_once_the_state_is_adapted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
