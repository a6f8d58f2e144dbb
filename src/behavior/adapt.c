// Carries a state over to another version of its tree.
//
// Only the nodes at the tips of what was running have to be found again. Whatever now lies above them is
// marked as running, so a leaf goes on even when the branch around it was rebuilt.
#include "behavior/tree.h"

typedef struct adapter {
    const cairn_behavior_tree* tree;
    const cairn_behavior_host* host;
    const cairn_behavior_state* old;
    cairn_behavior_state next;
} adapter;

static bool allocate_lists(adapter* work)
{
    const cairn_behavior_tree* tree = work->tree;
    const cairn_allocator allocator = work->host->allocator;
    cairn_behavior_state* next = &work->next;
    if (!CAIRN_ARRAY_RESERVE(allocator, &next->slots, tree->slot_count) ||
        !CAIRN_ARRAY_RESERVE(allocator, &next->board, tree->keys.count) ||
        !CAIRN_ARRAY_RESERVE(allocator, &next->fields, tree->field_count) ||
        !CAIRN_ARRAY_RESERVE(allocator, &next->cooldowns, tree->cooldown_count)) {
        return false;
    }
    while (next->slots.count < tree->slot_count) {
        next->slots.items[next->slots.count++] = (cairn_behavior_slot){0};
    }
    while (next->fields.count < tree->field_count) {
        next->fields.items[next->fields.count++] = (cairn_behavior_field){0};
    }
    for (; next->board.count < tree->keys.count; next->board.count++) {
        const tree_key* key = &tree->keys.items[next->board.count];
        next->board.items[next->board.count] = (cairn_behavior_entry){key->name, key->initial};
    }
    for (uint32_t i = 0; next->cooldowns.count < tree->cooldown_count; i++) {
        if (tree->nodes[i].kind == NODE_COOLDOWN) {
            next->cooldowns.items[next->cooldowns.count++] = (cairn_behavior_cooldown){tree->nodes[i].id, 0};
        }
    }
    return true;
}

static void carry_board_and_cooldowns(adapter* work)
{
    const cairn_behavior_tree* tree = work->tree;
    for (uint32_t i = 0; i < work->old->board.count; i++) {
        const cairn_behavior_entry* entry = &work->old->board.items[i];
        cairn_behavior_set(tree, &work->next, cairn_behavior_find_key(tree, entry->key), entry->value);
    }
    for (uint32_t i = 0; i < work->old->cooldowns.count; i++) {
        const cairn_behavior_cooldown* cooldown = &work->old->cooldowns.items[i];
        const uint32_t index = cairn_behavior_find_node(tree, cooldown->node);
        if (index != CAIRN_BEHAVIOR_NONE && tree->nodes[index].kind == NODE_COOLDOWN) {
            work->next.cooldowns.items[tree->nodes[index].store] = *cooldown;
        }
    }
}

// The node that an old slot stood for, if it is still of the same kind.
static uint32_t find_successor(const adapter* work, const cairn_behavior_slot* old)
{
    const uint32_t index = cairn_behavior_find_node(work->tree, old->node);
    return index != CAIRN_BEHAVIOR_NONE && cairn_name_equals(work->tree->nodes[index].kind_name, old->kind)
               ? index
               : CAIRN_BEHAVIOR_NONE;
}

// Marks a node and all above it as running, unless it cannot run beside what has been marked already.
static bool claim_path(adapter* work, uint32_t index)
{
    const cairn_behavior_tree* tree = work->tree;
    cairn_behavior_slot* slots = work->next.slots.items;
    for (uint32_t at = index; at != CAIRN_BEHAVIOR_NONE; at = tree->descriptions[at].parent) {
        const cairn_name holder = slots[tree->nodes[at].slot].node;
        if (!cairn_name_is_empty(holder) && !cairn_name_equals(holder, tree->nodes[at].id)) {
            return false;
        }
    }
    for (uint32_t at = index; at != CAIRN_BEHAVIOR_NONE; at = tree->descriptions[at].parent) {
        const tree_node* node = &tree->nodes[at];
        slots[node->slot] = (cairn_behavior_slot){node->id, node->kind_name, CAIRN_BEHAVIOR_RUNNING,
                                                  first_count(node, work->host->frame)};
    }
    return true;
}

// A field that is new, or cannot hold its old value, takes its default.
static void recall_leaf(const adapter* work, cairn_name id, const cairn_type* type, leaf_state* own)
{
    cairn_value_reset(type, own);
    for (uint32_t i = 0; i < type->field_count; i++) {
        const cairn_name name = cairn_name_of(type->fields[i].name);
        for (uint32_t j = 0; j < work->old->fields.count; j++) {
            const cairn_behavior_field* old = &work->old->fields.items[j];
            cairn_behavior_value value;
            if (cairn_name_equals(old->node, id) && cairn_name_equals(old->name, name) &&
                cairn_behavior_convert(cairn_behavior_type_for(type->fields[i].type), &old->value, &value)) {
                cairn_behavior_unpack(&type->fields[i], own, &value);
            }
        }
    }
}

static void drop(const adapter* work, const cairn_behavior_slot* old)
{
    cairn_behavior_dropped dropped = {.id = old->node, .kind = old->kind};
    for (uint32_t i = 0; i < work->tree->leaf_count; i++) {
        if (cairn_name_equals(cairn_name_of(work->tree->leaves[i].name), old->kind)) {
            dropped.leaf = &work->tree->leaves[i];
        }
    }
    leaf_state own;
    if (dropped.leaf != NULL && dropped.leaf->state != NULL) {
        recall_leaf(work, old->node, dropped.leaf->state, &own);
        dropped.state = &own;
    }
    if (work->host->drop != NULL) {
        work->host->drop(work->host->context, &dropped);
    }
}

static void carry_tip(adapter* work, const cairn_behavior_slot* old)
{
    const uint32_t index = find_successor(work, old);
    const tree_node* node = index != CAIRN_BEHAVIOR_NONE ? &work->tree->nodes[index] : NULL;
    if (node == NULL || (node->leaf != NULL && node->leaf->instant) || !claim_path(work, index)) {
        drop(work, old);
    } else if (node->leaf != NULL && node->leaf->state != NULL) {
        const cairn_type* type = node->leaf->state;
        leaf_state own;
        recall_leaf(work, node->id, type, &own);
        for (uint32_t i = 0; i < type->field_count; i++) {
            work->next.fields.items[node->store + i] = (cairn_behavior_field){
                node->id, node->field_names[i], cairn_behavior_pack(&type->fields[i], &own)};
        }
    }
}

// Gives a running node its count back, or a running parallel the result of a child.
static void carry_progress(adapter* work, const cairn_behavior_slot* old, uint32_t index)
{
    const tree_node* nodes = work->tree->nodes;
    const uint32_t parent = work->tree->descriptions[index].parent;
    cairn_behavior_slot* slot = &work->next.slots.items[nodes[index].slot];
    const bool belongs = old->result == CAIRN_BEHAVIOR_RUNNING
                             ? node_is_running(&nodes[index], &work->next)
                             : parent != CAIRN_BEHAVIOR_NONE && nodes[parent].kind == NODE_PARALLEL &&
                                   node_is_running(&nodes[parent], &work->next) &&
                                   cairn_name_is_empty(slot->node);
    if (belongs) {
        *slot = *old;
    }
}

static void carry_slots(adapter* work)
{
    const cairn_behavior_slot* slots = work->old->slots.items;
    const uint32_t count = work->old->slots.count;
    for (uint32_t i = 0; i < count; i++) {
        if (slots[i].result == CAIRN_BEHAVIOR_RUNNING && !cairn_behavior_has_children(slots[i].kind)) {
            carry_tip(work, &slots[i]);
        }
    }
    // Between two rounds, a repeat or a retry is a tip too. It gives way to the leaves.
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t index = find_successor(work, &slots[i]);
        if (index != CAIRN_BEHAVIOR_NONE && slots[i].result == CAIRN_BEHAVIOR_RUNNING &&
            (work->tree->nodes[index].kind == NODE_REPEAT || work->tree->nodes[index].kind == NODE_RETRY)) {
            claim_path(work, index);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t index = find_successor(work, &slots[i]);
        if (index != CAIRN_BEHAVIOR_NONE) {
            carry_progress(work, &slots[i], index);
        }
    }
}

cairn_status cairn_behavior_mend(const cairn_behavior_tree* tree, cairn_behavior_state* state,
                                 const cairn_behavior_host* host)
{
    adapter work = {tree, host, state, {.layout = tree->layout}};
    if (!allocate_lists(&work)) {
        cairn_value_free(host->allocator, CAIRN_TYPE(cairn_behavior_state), &work.next);
        return CAIRN_OUT_OF_MEMORY;
    }
    carry_board_and_cooldowns(&work);
    carry_slots(&work);
    cairn_value_free(host->allocator, CAIRN_TYPE(cairn_behavior_state), state);
    *state = work.next;
    return CAIRN_OK;
}

cairn_status cairn_behavior_adapt(const cairn_behavior_tree* tree, cairn_behavior_state* state,
                                  const cairn_behavior_host* host)
{
    return state_fits(tree, state) ? CAIRN_OK : cairn_behavior_mend(tree, state, host);
}
