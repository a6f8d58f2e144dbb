// A behavior tree on its own. Link it with cairn::behavior.
//
// A guard walks to his post until he hears a noise, and then walks to that instead.
#include <cairn/behavior.h>

#include <stdio.h>

CAIRN_STRUCT(walk_state, (int32_t, steps, "Taken so far."));

enum {
    GOAL = 0, // The walk's only port.
    NOISE_FRAME = 3,
};

static void start_walk(const cairn_behavior_call* call)
{
    const cairn_vec2 goal = cairn_behavior_read(call, GOAL).vec2;
    printf("%s: sets off for %d, %d\n", cairn_behavior_node_at(call->tree, call->node)->given_id, (int)goal.x,
           (int)goal.y);
}

static cairn_behavior_result tick_walk(const cairn_behavior_call* call)
{
    walk_state* state = call->state;
    state->steps++;
    const bool arrived = (float)state->steps >= cairn_vec2_length(cairn_behavior_read(call, GOAL).vec2);
    return arrived ? CAIRN_BEHAVIOR_SUCCESS : CAIRN_BEHAVIOR_RUNNING;
}

static void abort_walk(const cairn_behavior_call* call)
{
    const walk_state* state = call->state;
    printf("%s: gives up after %d steps\n", cairn_behavior_node_at(call->tree, call->node)->given_id,
           state->steps);
}

static cairn_status compile_guard(cairn_behavior_tree** tree, cairn_report* report)
{
    static const cairn_behavior_port goal = {.name = "goal", .type = CAIRN_BEHAVIOR_VEC2};
    static const cairn_behavior_leaf walk = {.name = "walk",
                                             .state = CAIRN_TYPE(walk_state),
                                             .ports = &goal,
                                             .port_count = 1,
                                             .start = start_walk,
                                             .tick = tick_walk,
                                             .abort = abort_walk};
    const cairn_behavior_key_def keys[] = {
        {.name = "post",
         .type = CAIRN_BEHAVIOR_VEC2,
         .initial = {.type = CAIRN_BEHAVIOR_VEC2, .vec2 = {20, 0}}},
        {.name = "noise", .type = CAIRN_BEHAVIOR_VEC2},
    };
    const cairn_behavior_binding to_post = {.name = "goal", .key = "post"};
    const cairn_behavior_binding to_noise = {.name = "goal", .key = "noise"};
    const cairn_behavior_node_def look = {
        .kind = "walk", .id = "investigate", .bindings = &to_noise, .binding_count = 1};
    const cairn_behavior_node_def choices[] = {
        {.kind = "guard", .key = "noise", .test = CAIRN_BEHAVIOR_IS_SET, .children = &look, .child_count = 1},
        {.kind = "walk", .id = "patrol", .bindings = &to_post, .binding_count = 1},
    };
    const cairn_behavior_node_def root = {.kind = "reactive_selector", .children = choices, .child_count = 2};
    const cairn_behavior_tree_def guard = {.name = "guard", .root = &root, .keys = keys, .key_count = 2};
    const cairn_behavior_library library = {
        .trees = &guard, .tree_count = 1, .leaves = &walk, .leaf_count = 1};
    return cairn_behavior_compile(&(cairn_behavior_def){.library = &library, .name = "guard"}, tree, report);
}

int main(void)
{
    cairn_behavior_tree* tree = NULL;
    cairn_report report = {0};
    cairn_status status = compile_guard(&tree, &report);
    cairn_behavior_state state = {0};
    cairn_behavior_host host = {0};
    for (; host.frame < 5 && status == CAIRN_OK; host.frame++) {
        if (host.frame == NOISE_FRAME) {
            cairn_behavior_set(tree, &state, cairn_behavior_find_key(tree, cairn_name_of("noise")),
                               (cairn_behavior_value){.type = CAIRN_BEHAVIOR_VEC2, .vec2 = {3, 4}});
        }
        status = cairn_behavior_tick(tree, &state, &host, NULL);
    }
    if (status == CAIRN_OK) {
        status = cairn_behavior_halt(tree, &state, &host);
    }
    for (uint32_t i = 0; i < report.count; i++) {
        fprintf(stderr, "%s\n", report.messages[i].text);
    }
    cairn_report_free(&report);
    cairn_value_free(host.allocator, CAIRN_TYPE(cairn_behavior_state), &state);
    cairn_behavior_tree_destroy(tree);
    return status == CAIRN_OK ? 0 : 1;
}
