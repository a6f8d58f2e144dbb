// Stable ids.
//
// A derived id comes from what the node does and from the nearest id given above it, never from where it
// stands. Nodes that are alike in both are told apart by their parents, and failing that by their order and
// their number. Adding another of them then changes all their ids: a creature had better start again than
// go on in the wrong branch.
#include "behavior/draft.h"

static uint64_t mix_word(uint64_t hash, const char* word)
{
    return cairn_mix(hash, cairn_name_of(word).hash);
}

// Defaults are left out, so that a leaf can gain a setting without its nodes changing their ids.
static uint64_t hash_settings(drafter* work, const cairn_type* type, const void* settings)
{
    char* defaults = cairn_arena_allocate(&work->scratch, type->size + 1);
    if (defaults == NULL) {
        work->status = CAIRN_OUT_OF_MEMORY;
        return 0;
    }
    cairn_value_reset(type, defaults);
    uint64_t sum = 0;
    for (uint32_t i = 0; i < type->field_count; i++) {
        const cairn_field* field = &type->fields[i];
        const char* value = (const char*)settings + field->offset;
        if (!cairn_value_equals(field->type, value, defaults + field->offset)) {
            sum += cairn_value_hash(field->type, value, cairn_name_of(field->name).hash);
        }
    }
    return sum;
}

// Tuning a decorator's numbers does not make it another node, since its child tells it apart.
static uint64_t own_signature(drafter* work, const draft_node* node)
{
    const cairn_behavior_node_def* def = node->def;
    uint64_t hash = mix_word(mix_word(mix_word(mix_word(0, def->kind), def->tree), def->key), def->other_key);
    hash = cairn_mix(cairn_mix(hash, def->test), node->kind == NODE_WAIT ? def->frames : 0);
    hash = cairn_value_hash(CAIRN_TYPE(cairn_behavior_value), &def->value, hash);
    for (uint32_t i = 0; i < def->binding_count; i++) {
        hash += mix_word(mix_word(0, def->bindings[i].name), def->bindings[i].key);
    }
    if (node->leaf != NULL && node->leaf->settings != NULL && def->settings != NULL) {
        hash += hash_settings(work, node->leaf->settings, def->settings);
    }
    return hash;
}

static bool has_given_id(const draft_node* node)
{
    return node->def->id != NULL && node->def->id[0] != '\0';
}

static const char* nearest_given_id(const draft_tree* tree, uint32_t index)
{
    while (index != CAIRN_BEHAVIOR_NONE && !has_given_id(&tree->nodes.items[index])) {
        index = tree->nodes.items[index].parent;
    }
    return index != CAIRN_BEHAVIOR_NONE ? tree->nodes.items[index].def->id : NULL;
}

// Returns how many times the id had been counted before.
static uint64_t count_id(drafter* work, cairn_table* counts, uint64_t id)
{
    const uint64_t found = cairn_table_get(counts, id);
    const uint64_t before = found == CAIRN_ABSENT ? 0 : found;
    if (!cairn_table_set(cairn_arena_allocator(&work->scratch), counts, id, before + 1)) {
        work->status = CAIRN_OUT_OF_MEMORY;
    }
    return before;
}

static void separate_twins(drafter* work, draft_tree* tree, bool by_order)
{
    cairn_table totals = {0};
    cairn_table seen = {0};
    for (uint32_t i = 0; i < tree->nodes.count; i++) {
        count_id(work, &totals, tree->nodes.items[i].id);
    }
    for (uint32_t i = 1; i < tree->nodes.count; i++) {
        draft_node* node = &tree->nodes.items[i];
        const uint64_t total = cairn_table_get(&totals, node->id);
        if (total > 1 && !has_given_id(node)) {
            node->id = cairn_mix(node->id, by_order ? cairn_mix(total, count_id(work, &seen, node->id))
                                                    : tree->nodes.items[node->parent].signature);
        }
    }
}

void cairn_behavior_assign_ids(drafter* work, draft_tree* tree)
{
    for (uint32_t i = tree->nodes.count; i-- > 0;) {
        draft_node* node = &tree->nodes.items[i];
        const uint64_t first_child = node->end > i + 1 ? node[1].signature : 0;
        node->signature = has_given_id(node) ? cairn_name_of(node->def->id).hash
                                             : cairn_mix(own_signature(work, node), first_child);
        node->id =
            has_given_id(node) ? node->signature : mix_word(node->signature, nearest_given_id(tree, i));
    }
    separate_twins(work, tree, false);
    separate_twins(work, tree, true);
    cairn_table given = {0};
    for (uint32_t i = 0; i < tree->nodes.count; i++) {
        const draft_node* node = &tree->nodes.items[i];
        if (has_given_id(node) && count_id(work, &given, node->id) > 0) {
            cairn_behavior_refuse(work, CAIRN_BAD_INPUT, node->def->place,
                                  "id '%s' is used twice in tree '%s'", node->def->id, tree->def->name);
        }
    }
}
