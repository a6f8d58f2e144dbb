#include "model.h"

enum {
    SEEDS = 600,
    TICKS = 80,
    TREES = 3,
    MOST_WRITTEN = 400,
    MAIN_DEPTH = 4,
    SUBTREE_DEPTH = 2,
};

typedef struct grower {
    cairn_random random;
    node_def nodes[MOST_WRITTEN];
    act_settings settings[MOST_WRITTEN];
    uint32_t count;
    cairn_behavior_tree_def trees[TREES];
} grower;

static uint32_t below(grower* work, uint32_t bound)
{
    return cairn_random_below(&work->random, bound);
}

static void grow_operands(grower* work, node_def* node)
{
    const bool sets = strcmp(node->kind, "set") == 0;
    node->key = puppet_keys[below(work, MODEL_KEYS)].name;
    node->test = below(work, CAIRN_BEHAVIOR_AT_LEAST + 1);
    if (node->test >= CAIRN_BEHAVIOR_EQUAL && below(work, 3) == 0) {
        node->other_key = puppet_keys[below(work, MODEL_KEYS)].name;
    } else if (node->test >= CAIRN_BEHAVIOR_EQUAL || (sets && below(work, 2) == 0)) {
        node->value = (cairn_behavior_value)INTEGER(below(work, 3));
    }
}

static void grow(grower* work, uint32_t index, uint32_t depth, uint32_t tree)
{
    static const char* const many[] = {"sequence", "selector", "reactive_sequence", "reactive_selector",
                                       "parallel"};
    static const char* const one[] = {"invert",   "force_success", "force_failure", "repeat", "retry",
                                      "cooldown", "time_limit",    "chance",        "guard"};
    static const char* const none[] = {"act",  "act", "act",     "ask",    "ask",
                                       "wait", "set", "compare", "subtree"};
    static const cairn_behavior_binding bindings[] = {
        {"out", "score"}, {"alarm", "score"}, {"alarm", "alarm"}};
    node_def* node = &work->nodes[index];
    const uint32_t shape = depth == 0 ? 0 : below(work, 7) + (depth == MAIN_DEPTH ? 3 : 0);
    if (shape == 0) {
        node->kind = none[below(work, CAIRN_COUNT_OF(none) - (tree == TREES - 1))];
    } else {
        node->kind =
            shape < 3 ? one[below(work, CAIRN_COUNT_OF(one))] : many[below(work, CAIRN_COUNT_OF(many))];
        node->child_count = shape < 3 ? 1 : 2 + below(work, 2);
    }
    node->frames = below(work, 6) + (strcmp(node->kind, "time_limit") == 0);
    node->times = below(work, 4);
    node->chance = 0.6F;
    node->succeed_on_any = below(work, 2);
    node->fail_on_all = below(work, 2);
    work->settings[index].letter = 'a' + below(work, 26);
    work->settings[index].ticks = 1 + (int32_t)below(work, 6);
    work->settings[index].fails = below(work, 3) == 0;
    node->settings = &work->settings[index];
    if (strstr("set compare guard", node->kind) != NULL) {
        grow_operands(work, node);
    } else if (strcmp(node->kind, "subtree") == 0) {
        node->tree = work->trees[tree + 1].name;
        node->bindings = &bindings[1 + below(work, 2)];
        node->binding_count = below(work, 2);
    } else if (strcmp(node->kind, "act") == 0) {
        node->bindings = bindings;
        node->binding_count = below(work, 2);
    }
    const uint32_t first = work->count;
    node->children = &work->nodes[first];
    work->count += node->child_count;
    for (uint32_t i = 0; i < node->child_count; i++) {
        grow(work, first + i, depth - 1, tree);
    }
}

static void grow_trees(grower* work, uint64_t seed)
{
    static const char* const names[TREES] = {"0", "1", "2"};
    *work = (grower){.random = {seed}};
    for (uint32_t i = TREES; i-- > 0;) {
        work->trees[i] =
            (cairn_behavior_tree_def){names[i], &work->nodes[work->count], puppet_keys, MODEL_KEYS, HERE};
        grow(work, work->count++, i == 0 ? MAIN_DEPTH : SUBTREE_DEPTH, i);
    }
}

static void learn(puppet* self, const grower* work)
{
    puppet_learn_library(self, &(cairn_behavior_library){work->trees, TREES, puppet_leaves, 2});
}

typedef struct watched_puppet {
    puppet puppet; // First, since it is the context.
    uint64_t seen;
} watched_puppet;

static void see(void* context, uint32_t node, cairn_behavior_result result)
{
    watched_puppet* self = context;
    self->seen = cairn_mix(cairn_mix(self->seen, node), result);
}

// Goes on from a copy. Mending must leave it just as it was.
static void swap_for_copy(puppet* self, bool mend)
{
    const cairn_type* type = CAIRN_TYPE(cairn_behavior_state);
    cairn_behavior_state copy;
    assert_true(cairn_value_copy(self->host.allocator, type, &copy, &self->state));
    if (mend) {
        assert_int_equal(cairn_behavior_mend(self->tree, &copy, &self->host), CAIRN_OK);
    }
    assert_true(cairn_value_equals(type, &copy, &self->state));
    cairn_value_free(self->host.allocator, type, &self->state);
    self->state = copy;
}

static void assert_alike(const watched_puppet* watched, const model* plain)
{
    const puppet* self = &watched->puppet;
    assert_string_equal(self->log, plain->log);
    assert_int_equal(watched->seen, plain->seen);
    assert_int_equal(self->random.state, plain->random.state);
    for (uint32_t i = 0; i < plain->node_count; i++) {
        assert_int_equal(cairn_behavior_is_running(self->tree, &self->state, i), plain->nodes[i].running);
    }
    for (uint32_t i = 0; i < MODEL_KEYS; i++) {
        const cairn_behavior_value value = puppet_get(self, puppet_keys[i].name);
        assert_true(cairn_value_equals(CAIRN_TYPE(cairn_behavior_value), &value, plain->nodes[0].keys[i]));
    }
}

TEST(random_trees_run_as_a_plain_interpreter_runs_them_and_allocate_nothing)
{
    static grower work;
    static model plain;
    uint32_t takeovers = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        grow_trees(&work, seed);
        plain = (model){0};
        model_build(&plain, work.trees);
        watched_puppet watched = {.puppet.host.observe = see};
        puppet* self = &watched.puppet;
        learn(self, &work);
        puppet_halt(self);
        for (uint32_t tick = 0; tick < TICKS; tick++) {
            const uint64_t calls = self->counts.calls;
            plain.frame = self->host.frame += below(&work, 8) == 0 ? 3 : 0;
            if (below(&work, 30) == 0) {
                model_halt(&plain);
                puppet_halt(self);
            } else {
                puppet_tick(self);
                assert_int_equal(self->result, model_tick(&plain));
            }
            assert_int_equal(self->counts.calls, calls);
            assert_alike(&watched, &plain);
            const char* aborted = strchr(self->log, '!');
            takeovers += aborted != NULL && strchr(aborted, '+') != NULL;
            if (below(&work, 8) == 0) {
                swap_for_copy(self, below(&work, 2));
            }
        }
        puppet_free(self);
    }
    assert_true(takeovers > SEEDS);
}

static int32_t count_running_acts(const puppet* self)
{
    int32_t count = 0;
    for (uint32_t i = 0; cairn_behavior_node_at(self->tree, i) != NULL; i++) {
        const cairn_behavior_node* node = cairn_behavior_node_at(self->tree, i);
        assert_int_equal(cairn_behavior_find_node(self->tree, node->id), i);
        if (cairn_behavior_is_running(self->tree, &self->state, i)) {
            assert_true(i == 0 || cairn_behavior_is_running(self->tree, &self->state, node->parent));
            count += strcmp(node->kind, "act") == 0;
        }
    }
    return count;
}

// Aborts and drops that come with a count of ticks: those of acts.
static int32_t count_let_go(const char* log)
{
    int32_t count = 0;
    for (; *log != '\0'; log++) {
        count += *log == '!' || (*log == '?' && log[1] != ' ' && log[1] != '\0');
    }
    return count;
}

TEST(under_random_edits_each_running_leaf_is_aborted_or_dropped_once)
{
    static grower work;
    uint32_t kept = 0;
    uint32_t dropped = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        grow_trees(&work, seed);
        puppet self = {0};
        learn(&self, &work);
        puppet_tick(&self);
        puppet_tick(&self);
        const int32_t running = count_running_acts(&self);
        for (uint32_t i = 0; i < work.count; i++) {
            if (work.nodes[i].child_count > 1 && below(&work, 3) == 0) {
                work.nodes[i].kind = below(&work, 2) == 0 ? "parallel" : "sequence";
                work.nodes[i].child_count -= below(&work, 2);
            }
        }
        learn(&self, &work);
        assert_int_equal(count_let_go(puppet_halt(&self)), running);
        kept += strchr(self.log, '!') != NULL;
        dropped += strchr(self.log, '?') != NULL;
        assert_int_equal(count_running_acts(&self), 0);
        puppet_free(&self);
    }
    assert_true(kept > SEEDS / 10 && dropped > SEEDS / 20);
}

static void damage(grower* work, puppet* self)
{
    static const int64_t counts[] = {INT64_MIN, -1, INT64_MAX};
    cairn_behavior_state* state = &self->state;
    uint32_t node_count = 1;
    while (cairn_behavior_node_at(self->tree, node_count) != NULL) {
        node_count++;
    }
    for (uint32_t i = 0; i < state->slots.count; i++) {
        const cairn_behavior_node* node = cairn_behavior_node_at(self->tree, below(work, node_count));
        const cairn_behavior_result result = below(work, CAIRN_BEHAVIOR_ABORTED + 2);
        const int64_t count = counts[below(work, CAIRN_COUNT_OF(counts))];
        if (below(work, 2) == 0) {
            state->slots.items[i] = (cairn_behavior_slot){node->id, cairn_name_of(node->kind), result, count};
        }
    }
    for (uint32_t i = 0; i < state->cooldowns.count; i++) {
        state->cooldowns.items[i].until = counts[below(work, CAIRN_COUNT_OF(counts))];
    }
    state->board.items[1].value = (cairn_behavior_value){CAIRN_BEHAVIOR_NUMBER, .number = NAN};
}

TEST(a_damaged_state_can_be_ticked_and_mending_makes_it_sound)
{
    static grower work;
    int32_t total = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        grow_trees(&work, seed);
        puppet self = {0};
        learn(&self, &work);
        puppet_tick(&self);
        damage(&work, &self);
        puppet_tick(&self);
        damage(&work, &self);
        assert_int_equal(cairn_behavior_mend(self.tree, &self.state, &self.host), CAIRN_OK);
        assert_int_equal(puppet_get(&self, "score").integer, puppet_keys[1].initial.integer);
        swap_for_copy(&self, true);
        const int32_t running = count_running_acts(&self);
        assert_int_equal(count_let_go(puppet_halt(&self)), running);
        for (uint32_t i = 0; i < self.state.slots.count; i++) {
            assert_true(cairn_name_is_empty(self.state.slots.items[i].node));
        }
        total += running;
        puppet_free(&self);
    }
    assert_true(total > SEEDS / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_trees_run_as_a_plain_interpreter_runs_them_and_allocate_nothing),
        cmocka_unit_test(under_random_edits_each_running_leaf_is_aborted_or_dropped_once),
        cmocka_unit_test(a_damaged_state_can_be_ticked_and_mending_makes_it_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
