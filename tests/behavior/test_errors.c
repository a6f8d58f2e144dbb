#include "puppet.h"

#include <stdio.h>

static cairn_report refuse(const cairn_behavior_tree_def* trees, uint32_t count, cairn_status expected)
{
    const cairn_behavior_library library = {trees, count, puppet_leaves, 2};
    cairn_behavior_tree* tree = NULL;
    cairn_report report = {0};
    assert_int_equal(cairn_behavior_compile(&(cairn_behavior_def){.library = &library, .name = trees[0].name},
                                            &tree, &report),
                     expected);
    assert_null(tree);
    return report;
}

TEST(every_bad_node_is_reported_in_one_go_at_its_place)
{
    const cairn_behavior_binding twice[] = {{"out", "alarm"}, {"out", "score"}};
    const struct {
        node_def node;
        const char* error;
    } cases[] = {
        {NODE("sequense"), "unknown node 'sequense'; did you mean 'sequence'?"},
        {NODE("acts"), "unknown node 'acts'; did you mean 'act'?"},
        {NODE(NULL), "unknown node ''"},
        {NODE("compare", .key = "alarn"), "unknown key 'alarn' in tree 'main'; did you mean 'alarm'?"},
        {NODE("set", .key = "home", .value = INTEGER(1)),
         "'home' is of type vec2, but the value is of type integer"},
        {NODE("set", .key = "home", .other_key = "score"),
         "'home' is of type vec2, but 'score' is of type integer"},
        {NODE("set", .key = "home", .value = {CAIRN_BEHAVIOR_VEC2, .vec2 = {NAN, 0}}), "not finite"},
        {NODE("compare", .key = "home", .test = CAIRN_BEHAVIOR_LESS, .other_key = "home"), "has no order"},
        {NODE("compare", .key = "score", .test = CAIRN_BEHAVIOR_EQUAL), "needs a value or another key"},
        {NODE("compare", .key = "score", .value = INTEGER(1)), "no test that uses it"},
        {NODE("set", .key = "score", .other_key = "alarm", .value = INTEGER(1)),
         "a value or another key, not both"},
        {NODE("act", BIND("out", "home")), "'home' is of type vec2, but 'out' is of type integer"},
        {NODE("act", BIND("outs", "score")), "'act' has no port 'outs'; did you mean 'out'?"},
        {NODE("act", .bindings = twice, .binding_count = 2), "'out' is bound twice"},
        {NODE("subtree", .tree = "iner"), "unknown tree 'iner'; did you mean 'inner'?"},
        {NODE("subtree", .tree = "inner", BIND("home", "score")), "but 'home' is of type vec2"},
        {NODE("subtree", .tree = "inner", BIND("hone", "home")), "unknown key 'hone' in tree 'inner'"},
        {NODE("selector"), "'selector' needs at least one child"},
        {NODE("invert", OVER(ALARMED, ALARMED)), "'invert' takes one child, not 2"},
        {NODE("wait", OVER(ALARMED)), "'wait' takes no children"},
        {NODE("chance", .chance = NAN, OVER(ALARMED)), "from 0 to 1"},
        {NODE("time_limit", OVER(ALARMED)), "at least one frame"},
        {NODE("wait", .id = "top"), "id 'top' is used twice in tree 'main'"},
    };
    node_def children[CAIRN_COUNT_OF(cases)];
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        children[i] = cases[i].node;
    }
    const node_def root =
        NODE("sequence", .id = "top", .children = children, .child_count = CAIRN_COUNT_OF(cases));
    const cairn_behavior_tree_def trees[] = {{"main", &root, puppet_keys, 3, HERE},
                                             {"inner", &(node_def)ALARMED, puppet_keys, 3, HERE}};
    cairn_report report = refuse(trees, 2, CAIRN_BAD_INPUT);
    assert_int_equal(report.count, CAIRN_COUNT_OF(cases));
    for (uint32_t i = 0; i < report.count; i++) {
        assert_contains(report.messages[i].text, cases[i].error);
        assert_string_equal(report.messages[i].place.file, "trees.c");
        assert_int_equal(report.messages[i].place.line, cases[i].node.place.line);
    }
    cairn_report_free(&report);
}

TEST(a_tree_that_includes_itself_is_named_with_the_chain)
{
    const cairn_behavior_tree_def trees[] = {
        {.name = "main", .root = &(node_def)NODE("subtree", .tree = "hunt")},
        {.name = "hunt", .root = &(node_def)NODE("subtree", .tree = "search")},
        {.name = "search", .root = &(node_def)NODE("subtree", .tree = "hunt")},
    };
    cairn_report report = refuse(trees, 3, CAIRN_BAD_INPUT);
    assert_int_equal(report.count, 1);
    assert_string_equal(report.messages[0].text, "tree 'hunt' includes itself: hunt > search > hunt");
    assert_int_equal(report.messages[0].place.line, trees[2].root->place.line);
    cairn_report_free(&report);
}

static void assert_over_limit(const cairn_behavior_tree_def* trees, uint32_t count, const char* error)
{
    cairn_report report = refuse(trees, count, CAIRN_OVER_LIMIT);
    assert_int_equal(report.count, 1);
    assert_contains(report.messages[0].text, error);
    assert_int_not_equal(report.messages[0].place.line, 0);
    cairn_report_free(&report);
}

TEST(nesting_stops_at_64_within_a_tree_and_through_subtrees)
{
    node_def nodes[CAIRN_BEHAVIOR_MAX_DEPTH + 1];
    for (uint32_t i = 0; i < CAIRN_BEHAVIOR_MAX_DEPTH; i++) {
        nodes[i] = (node_def)NODE("invert", .children = &nodes[i + 1], .child_count = 1);
    }
    nodes[CAIRN_BEHAVIOR_MAX_DEPTH] = (node_def)ACT('a', 9);
    puppet self = {0};
    puppet_learn(&self, &nodes[1]);
    assert_string_equal(puppet_tick(&self), "+a a1");
    puppet_free(&self);
    assert_over_limit(&(cairn_behavior_tree_def){.name = "main", .root = nodes}, 1, "more than 64 deep");
    const cairn_behavior_tree_def trees[] = {
        {.name = "main", .root = &(node_def)NODE("subtree", .tree = "deep")},
        {.name = "deep", .root = &nodes[1]}};
    assert_over_limit(trees, 2, "more than 64 deep");
}

TEST(subtrees_that_multiply_or_go_on_and_on_are_refused)
{
    enum {
        COUNT = 100,
        DOUBLINGS = 30
    };
    char names[COUNT][8];
    node_def uses[COUNT][2];
    node_def roots[COUNT];
    cairn_behavior_tree_def trees[COUNT];
    for (uint32_t i = 0; i < COUNT; i++) {
        snprintf(names[i], sizeof names[i], "t%u", i);
        uses[i][0] = uses[i][1] = (node_def)NODE("subtree", .tree = names[(i + 1) % COUNT]);
        roots[i] = uses[i][0];
        trees[i] = (cairn_behavior_tree_def){.name = names[i], .root = &roots[i]};
    }
    assert_over_limit(trees, COUNT, "more than 64 deep");
    for (uint32_t i = 0; i < DOUBLINGS; i++) {
        roots[i] = (node_def)NODE("sequence", .children = uses[i], .child_count = 2);
    }
    roots[DOUBLINGS] = (node_def)NODE("wait");
    assert_over_limit(trees, COUNT, "more than 4096 nodes");
}

TEST(bad_leaves_keys_and_trees_are_named)
{
    const cairn_behavior_port ports[] = {{"goal", CAIRN_BEHAVIOR_VEC2, false},
                                         {.name = "pace", .optional = true}};
    const cairn_behavior_leaf leaves[] = {
        {.name = "wait", .tick = puppet_leaves[1].tick},
        {.name = "go", .ports = ports, .port_count = 2},
        {.name = "see",
         .instant = true,
         .state = CAIRN_TYPE(cairn_behavior_entry),
         .tick = puppet_leaves[1].tick},
    };
    const cairn_behavior_key_def keys[] = {
        puppet_keys[0],
        puppet_keys[0],
        {.name = "typeless"},
        {.name = "flag", .type = CAIRN_BEHAVIOR_BOOL, .initial = INTEGER(1)}};
    const node_def root = NODE("sequence", OVER(NODE("go"), NODE("subtree", .tree = "bare")));
    const cairn_behavior_tree_def trees[] = {
        {"main", &root, keys, 4, HERE}, {.name = "bare"}, {.name = "bare"}};
    const char* const errors[] = {"'wait' needs a name of its own",
                                  "'go' has no tick",
                                  "port 'pace' of leaf 'go' needs a name and a type",
                                  "'see' is instant",
                                  "'value' in the state of leaf 'see'",
                                  "'alarm' is declared twice",
                                  "needs a name and a type",
                                  "'flag' is of type bool",
                                  "needs a key for its port 'goal'",
                                  "'bare' is defined twice",
                                  "'bare' has no root"};
    cairn_behavior_tree* tree = NULL;
    cairn_report report = {0};
    assert_int_equal(
        cairn_behavior_compile(
            &(cairn_behavior_def){.library = &(cairn_behavior_library){trees, 3, leaves, 3}, .name = "main"},
            &tree, &report),
        CAIRN_BAD_INPUT);
    assert_int_equal(report.count, CAIRN_COUNT_OF(errors));
    for (uint32_t i = 0; i < report.count; i++) {
        assert_contains(report.messages[i].text, errors[i]);
    }
    cairn_report_free(&report);
}

TEST(compiling_survives_any_failed_allocation)
{
    node_def uses[200];
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(uses); i++) {
        uses[i] = (node_def)NODE("subtree", .tree = "inner");
    }
    const node_def root = NODE("sequence", .children = uses, .child_count = CAIRN_COUNT_OF(uses));
    const node_def inner =
        NODE("guard", .key = "score", .test = CAIRN_BEHAVIOR_EQUAL, .value = INTEGER(1), OVER(ACT('a', 1)));
    const cairn_behavior_tree_def trees[] = {{"main", &root, puppet_keys, 3, HERE},
                                             {"inner", &inner, puppet_keys, 3, HERE}};
    const cairn_behavior_library library = {trees, 2, puppet_leaves, 2};
    for (allocation_counts counts = {0}; next_failure(&counts);) {
        cairn_behavior_tree* tree = NULL;
        const cairn_status status = cairn_behavior_compile(
            &(cairn_behavior_def){
                .allocator = counting_allocator(&counts), .library = &library, .name = "main"},
            &tree, NULL);
        assert_int_equal(status, has_run_out(&counts) ? CAIRN_OUT_OF_MEMORY : CAIRN_OK);
        cairn_behavior_tree_destroy(tree);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_bad_node_is_reported_in_one_go_at_its_place),
        cmocka_unit_test(a_tree_that_includes_itself_is_named_with_the_chain),
        cmocka_unit_test(nesting_stops_at_64_within_a_tree_and_through_subtrees),
        cmocka_unit_test(subtrees_that_multiply_or_go_on_and_on_are_refused),
        cmocka_unit_test(bad_leaves_keys_and_trees_are_named),
        cmocka_unit_test(compiling_survives_any_failed_allocation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
