// Ticking and aborting.
//
// A reactive node cannot know whether an earlier child will take over until it has ticked it, and by then a
// leaf would have started. So it leaves its running child as the `rival`, which is aborted by the first leaf
// to start, or the first node to keep running. Until then the newcomers write nothing to their slots, which
// are the rival's. There is only ever one rival, since nothing runs among the children that challenge it.
#include "base/check.h"
#include "behavior/tree.h"

#include <string.h>

typedef struct ticker {
    const cairn_behavior_tree* tree;
    const tree_node* nodes;
    cairn_behavior_state* state;
    const cairn_behavior_host* host;
    uint32_t rival;
} ticker;

static cairn_behavior_result tick_node(ticker* run, uint32_t index, bool resumed);

static cairn_behavior_result result_of(bool success)
{
    return success ? CAIRN_BEHAVIOR_SUCCESS : CAIRN_BEHAVIOR_FAILURE;
}

static void observe(const ticker* run, uint32_t index, cairn_behavior_result result)
{
    if (run->host->observe != NULL) {
        run->host->observe(run->host->context, index, result);
    }
}

static cairn_behavior_call call_of(const ticker* run, uint32_t index, leaf_state* own)
{
    const tree_node* node = &run->nodes[index];
    return (cairn_behavior_call){.context = run->host->context,
                                 .frame = run->host->frame,
                                 .leaf = node->leaf,
                                 .settings = node->settings,
                                 .state = node->leaf->state != NULL ? own : NULL,
                                 .tree = run->tree,
                                 .node = index,
                                 .owner = run->state};
}

static void load_fields(const ticker* run, const tree_node* node, leaf_state* own)
{
    const cairn_type* type = node->leaf->state;
    if (type == NULL) {
        return;
    }
    memset(own, 0, type->size);
    for (uint32_t i = 0; i < type->field_count; i++) {
        cairn_behavior_unpack(&type->fields[i], own, &run->state->fields.items[node->store + i].value);
    }
}

static void store_fields(const ticker* run, const tree_node* node, const leaf_state* own)
{
    for (uint32_t i = 0; i < leaf_field_count(node->leaf); i++) {
        run->state->fields.items[node->store + i] = (cairn_behavior_field){
            node->id, node->field_names[i], cairn_behavior_pack(&node->leaf->state->fields[i], own)};
    }
}

static void clear_fields(const ticker* run, const tree_node* node)
{
    for (uint32_t i = 0; i < leaf_field_count(node->leaf); i++) {
        run->state->fields.items[node->store + i] = (cairn_behavior_field){0};
    }
}

static void start_cooldown(const ticker* run, const tree_node* node)
{
    run->state->cooldowns.items[node->store].until = (int64_t)((uint64_t)run->host->frame + node->amount);
}

static void abort_leaf(const ticker* run, uint32_t index)
{
    const tree_node* node = &run->nodes[index];
    if (node->leaf->abort != NULL) {
        leaf_state own;
        load_fields(run, node, &own);
        const cairn_behavior_call call = call_of(run, index, &own);
        node->leaf->abort(&call);
    }
    clear_fields(run, node);
}

static void stop_node(const ticker* run, uint32_t index);

static void stop_children(const ticker* run, uint32_t index)
{
    for (uint32_t child = index + 1; child < run->nodes[index].end; child = run->nodes[child].end) {
        stop_node(run, child);
    }
}

// Aborts a node if it is running, and frees its slot if it holds one.
static void stop_node(const ticker* run, uint32_t index)
{
    const tree_node* node = &run->nodes[index];
    cairn_behavior_slot* slot = &run->state->slots.items[node->slot];
    if (!cairn_name_equals(slot->node, node->id)) {
        return;
    }
    if (slot->result == CAIRN_BEHAVIOR_RUNNING) {
        stop_children(run, index);
        if (node->kind == NODE_LEAF) {
            abort_leaf(run, index);
        } else if (node->kind == NODE_COOLDOWN) {
            start_cooldown(run, node);
        }
        observe(run, index, CAIRN_BEHAVIOR_ABORTED);
    }
    *slot = (cairn_behavior_slot){0};
}

static void abort_rival(ticker* run)
{
    if (run->rival != CAIRN_BEHAVIOR_NONE) {
        stop_node(run, run->rival);
        run->rival = CAIRN_BEHAVIOR_NONE;
    }
}

static cairn_behavior_result tick_leaf(ticker* run, uint32_t index, bool resumed)
{
    const tree_node* node = &run->nodes[index];
    const cairn_behavior_leaf* leaf = node->leaf;
    leaf_state own;
    const cairn_behavior_call call = call_of(run, index, &own);
    if (leaf->instant) {
        return result_of(leaf->tick(&call) == CAIRN_BEHAVIOR_SUCCESS);
    }
    if (resumed) {
        load_fields(run, node, &own);
    } else {
        abort_rival(run);
        if (leaf->state != NULL) {
            cairn_value_reset(leaf->state, &own);
        }
        if (leaf->start != NULL) {
            leaf->start(&call);
        }
    }
    const cairn_behavior_result result = leaf->tick(&call);
    if (result == CAIRN_BEHAVIOR_RUNNING) {
        store_fields(run, node, &own);
        return result;
    }
    clear_fields(run, node);
    return result_of(result == CAIRN_BEHAVIOR_SUCCESS);
}

static uint32_t find_running_child(const ticker* run, uint32_t index)
{
    for (uint32_t child = index + 1; child < run->nodes[index].end; child = run->nodes[child].end) {
        if (node_is_running(&run->nodes[child], run->state)) {
            return child;
        }
    }
    return CAIRN_BEHAVIOR_NONE;
}

// Ticks the children from `first` until one returns something other than `go_on`.
static cairn_behavior_result tick_in_turn(ticker* run, uint32_t first, uint32_t end, uint32_t resumed_child,
                                          cairn_behavior_result go_on)
{
    for (uint32_t child = first; child < end; child = run->nodes[child].end) {
        const cairn_behavior_result result = tick_node(run, child, child == resumed_child);
        if (result != go_on) {
            return result;
        }
    }
    return go_on;
}

static cairn_behavior_result tick_composite(ticker* run, uint32_t index, bool resumed)
{
    const tree_node* node = &run->nodes[index];
    const cairn_behavior_result go_on =
        result_of(node->kind == NODE_SEQUENCE || node->kind == NODE_REACTIVE_SEQUENCE);
    const uint32_t current = resumed ? find_running_child(run, index) : CAIRN_BEHAVIOR_NONE;
    if (current == CAIRN_BEHAVIOR_NONE) {
        return tick_in_turn(run, index + 1, node->end, CAIRN_BEHAVIOR_NONE, go_on);
    }
    if (node->kind == NODE_SEQUENCE || node->kind == NODE_SELECTOR) {
        return tick_in_turn(run, current, node->end, current, go_on);
    }
    run->rival = current;
    const cairn_behavior_result earlier = tick_in_turn(run, index + 1, current, CAIRN_BEHAVIOR_NONE, go_on);
    if (earlier != go_on) {
        abort_rival(run);
        return earlier;
    }
    const uint32_t survivor = run->rival;
    run->rival = CAIRN_BEHAVIOR_NONE;
    return tick_in_turn(run, current, node->end, survivor, go_on);
}

// Leaves each finished child's result in its slot, so that it is not run again.
static void keep_results(const ticker* run, uint32_t index, const cairn_behavior_result* results)
{
    for (uint32_t child = index + 1; child < run->nodes[index].end; child = run->nodes[child].end) {
        const tree_node* node = &run->nodes[child];
        if (*results != CAIRN_BEHAVIOR_RUNNING) {
            run->state->slots.items[node->slot] =
                (cairn_behavior_slot){node->id, node->kind_name, *results, 0};
        }
        results++;
    }
}

static cairn_behavior_result tick_parallel(ticker* run, uint32_t index, bool resumed)
{
    const tree_node* node = &run->nodes[index];
    cairn_behavior_result results[CAIRN_BEHAVIOR_MAX_PARALLEL] = {0};
    uint32_t count = 0;
    bool any_running = false;
    bool any_failed = false;
    for (uint32_t child = index + 1; child < node->end; child = run->nodes[child].end) {
        const cairn_behavior_slot* slot = &run->state->slots.items[run->nodes[child].slot];
        const bool begun = resumed && cairn_name_equals(slot->node, run->nodes[child].id);
        const cairn_behavior_result result = begun && slot->result != CAIRN_BEHAVIOR_RUNNING
                                                 ? result_of(slot->result == CAIRN_BEHAVIOR_SUCCESS)
                                                 : tick_node(run, child, begun);
        if ((result == CAIRN_BEHAVIOR_SUCCESS && node->succeed_on_any) ||
            (result == CAIRN_BEHAVIOR_FAILURE && !node->fail_on_all)) {
            stop_children(run, index);
            return result;
        }
        any_running = any_running || result == CAIRN_BEHAVIOR_RUNNING;
        any_failed = any_failed || result == CAIRN_BEHAVIOR_FAILURE;
        results[count++] = result;
    }
    if (any_running) {
        keep_results(run, index, results);
        return CAIRN_BEHAVIOR_RUNNING;
    }
    stop_children(run, index);
    return result_of(!any_failed);
}

static bool is_due(const ticker* run, const tree_node* node, int64_t since)
{
    return (uint64_t)run->host->frame - (uint64_t)since >= node->amount;
}

// What is left is cut to the cooldown's length, which may have been shortened since it began.
static bool has_cooled(const ticker* run, const tree_node* node)
{
    const int64_t until = run->state->cooldowns.items[node->store].until;
    if (until > run->host->frame && (uint64_t)until - (uint64_t)run->host->frame > node->amount) {
        start_cooldown(run, node);
    }
    return run->host->frame >= run->state->cooldowns.items[node->store].until;
}

// Whether a decorator lets its child start, or go on.
static bool admits(const ticker* run, const tree_node* node, bool resumed, int64_t count)
{
    switch (node->kind) {
    case NODE_COOLDOWN:
        return resumed || has_cooled(run, node);
    case NODE_TIME_LIMIT:
        return !is_due(run, node, count);
    case NODE_CHANCE:
        CAIRN_ASSERT(run->host->random != NULL);
        return resumed || cairn_random_fraction(run->host->random) < node->chance;
    case NODE_GUARD:
        return cairn_behavior_passes(node, run->state->board.items);
    default:
        return true;
    }
}

// The next round begins at the next tick, which is what bounds the work of this one.
static bool has_another_round(const tree_node* node, int64_t* rounds)
{
    if (node->amount == 0) {
        return true;
    }
    if ((uint64_t)*rounds >= node->amount - 1) {
        return false;
    }
    ++*rounds;
    return true;
}

static cairn_behavior_result tick_decorator(ticker* run, uint32_t index, bool resumed, int64_t* count)
{
    const tree_node* node = &run->nodes[index];
    const bool child_runs = resumed && node_is_running(node + 1, run->state);
    if (!admits(run, node, resumed, *count)) {
        if (child_runs) {
            stop_node(run, index + 1);
        }
        return CAIRN_BEHAVIOR_FAILURE;
    }
    const cairn_behavior_result result = tick_node(run, index + 1, child_runs);
    if (result == CAIRN_BEHAVIOR_RUNNING) {
        return result;
    }
    const bool success = result == CAIRN_BEHAVIOR_SUCCESS;
    switch (node->kind) {
    case NODE_INVERT:
        return result_of(!success);
    case NODE_FORCE_SUCCESS:
        return CAIRN_BEHAVIOR_SUCCESS;
    case NODE_FORCE_FAILURE:
        return CAIRN_BEHAVIOR_FAILURE;
    case NODE_REPEAT:
        return success && has_another_round(node, count) ? CAIRN_BEHAVIOR_RUNNING : result;
    case NODE_RETRY:
        return !success && has_another_round(node, count) ? CAIRN_BEHAVIOR_RUNNING : result;
    case NODE_COOLDOWN:
        if (success || resumed) {
            start_cooldown(run, node);
        }
        return result;
    default:
        return result;
    }
}

static cairn_behavior_result tick_kind(ticker* run, uint32_t index, bool resumed, int64_t* count)
{
    const tree_node* node = &run->nodes[index];
    cairn_behavior_entry* board = run->state->board.items;
    switch (node->kind) {
    case NODE_SEQUENCE:
    case NODE_SELECTOR:
    case NODE_REACTIVE_SEQUENCE:
    case NODE_REACTIVE_SELECTOR:
        return tick_composite(run, index, resumed);
    case NODE_PARALLEL:
        return tick_parallel(run, index, resumed);
    case NODE_WAIT:
        return is_due(run, node, *count) ? CAIRN_BEHAVIOR_SUCCESS : CAIRN_BEHAVIOR_RUNNING;
    case NODE_SET:
        board[node->key].value =
            node->other_key == CAIRN_BEHAVIOR_NONE ? node->value : board[node->other_key].value;
        return CAIRN_BEHAVIOR_SUCCESS;
    case NODE_COMPARE:
        return result_of(cairn_behavior_passes(node, board));
    case NODE_LEAF:
        return tick_leaf(run, index, resumed);
    default:
        return tick_decorator(run, index, resumed, count);
    }
}

static cairn_behavior_result tick_node(ticker* run, uint32_t index, bool resumed)
{
    const tree_node* node = &run->nodes[index];
    cairn_behavior_slot* slot = &run->state->slots.items[node->slot];
    int64_t count = resumed ? slot->count : first_count(node, run->host->frame);
    const cairn_behavior_result result = tick_kind(run, index, resumed, &count);
    if (result == CAIRN_BEHAVIOR_RUNNING) {
        abort_rival(run);
        *slot = (cairn_behavior_slot){node->id, node->kind_name, result, count};
    } else if (resumed) {
        *slot = (cairn_behavior_slot){0};
    }
    observe(run, index, result);
    return result;
}

cairn_status cairn_behavior_tick(const cairn_behavior_tree* tree, cairn_behavior_state* state,
                                 const cairn_behavior_host* host, cairn_behavior_result* result)
{
    const cairn_status status = cairn_behavior_adapt(tree, state, host);
    if (status != CAIRN_OK) {
        return status;
    }
    ticker run = {tree, tree->nodes, state, host, CAIRN_BEHAVIOR_NONE};
    const cairn_behavior_result root = tick_node(&run, 0, node_is_running(tree->nodes, state));
    if (result != NULL) {
        *result = root;
    }
    return CAIRN_OK;
}

cairn_status cairn_behavior_halt(const cairn_behavior_tree* tree, cairn_behavior_state* state,
                                 const cairn_behavior_host* host)
{
    const cairn_status status = cairn_behavior_adapt(tree, state, host);
    if (status == CAIRN_OK) {
        const ticker run = {tree, tree->nodes, state, host, CAIRN_BEHAVIOR_NONE};
        stop_node(&run, 0);
    }
    return status;
}

bool cairn_behavior_is_running(const cairn_behavior_tree* tree, const cairn_behavior_state* state,
                               uint32_t node)
{
    return node < tree->node_count && state_fits(tree, state) && node_is_running(&tree->nodes[node], state);
}
