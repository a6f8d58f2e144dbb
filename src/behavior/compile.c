// Writes checked drafts out as one tree, and lays out the state that it needs.
#include "behavior/draft.h"

typedef struct writer {
    cairn_behavior_tree* tree;
    const draft_tree* drafts;
    uint64_t layout;
    bool failed;
} writer;

// One use of a tree.
typedef struct instance {
    const draft_tree* draft;
    const char* name;
    cairn_name user; // The id of the subtree node; empty for the main tree.
    uint32_t* keys;  // The place on the blackboard of each key that it declares.
} instance;

// A position in a state's lists.
typedef struct extent {
    uint32_t slots;
    uint32_t fields;
} extent;

static void* allocate(writer* work, size_t count, size_t size)
{
    void* block = cairn_arena_allocate(&work->tree->arena, count * size + 1);
    work->failed = work->failed || block == NULL;
    return block;
}

static const char* copy_text(writer* work, const char* text)
{
    const char* copy = text != NULL ? cairn_arena_copy_text(&work->tree->arena, text, strlen(text)) : NULL;
    work->failed = work->failed || (text != NULL && copy == NULL);
    return copy;
}

static cairn_name name_within(const instance* use, uint64_t hash)
{
    return (cairn_name){cairn_name_is_empty(use->user) ? hash : cairn_mix(use->user.hash, hash)};
}

static uint32_t place_of_key(const instance* use, const char* name)
{
    const uint32_t index = declared_key(use->draft->def, name);
    return index != CAIRN_BEHAVIOR_NONE ? use->keys[index] : CAIRN_BEHAVIOR_NONE;
}

static uint32_t add_key(writer* work, const instance* use, const cairn_behavior_key_def* def)
{
    cairn_behavior_tree* tree = work->tree;
    const uint32_t index = tree->keys.count;
    tree_key key = {.name = name_within(use, cairn_name_of(def->name).hash), .type = def->type};
    cairn_behavior_convert(def->type, &def->initial, &key.initial);
    work->layout = cairn_mix(cairn_mix(work->layout, key.name.hash), key.type);
    work->failed = work->failed || !CAIRN_ARRAY_PUSH(tree->arena.allocator, &tree->keys, key) ||
                   !cairn_table_set(tree->arena.allocator, &tree->key_by_name, key.name.hash, index);
    return index;
}

// A key that `user` does not bind is private to this use.
static instance open_instance(writer* work, uint32_t draft, cairn_name id, const instance* outer,
                              const cairn_behavior_node_def* user)
{
    const cairn_behavior_tree_def* def = work->drafts[draft].def;
    const instance use = {&work->drafts[draft], copy_text(work, def->name), id,
                          allocate(work, def->key_count, sizeof(uint32_t))};
    for (uint32_t i = 0; i < def->key_count && use.keys != NULL; i++) {
        const char* bound = user != NULL ? bound_key(user, def->keys[i].name) : NULL;
        use.keys[i] = bound != NULL ? place_of_key(outer, bound) : add_key(work, &use, &def->keys[i]);
    }
    return use;
}

static void write_leaf(writer* work, const instance* use, const draft_node* draft, tree_node* node)
{
    const cairn_behavior_leaf* leaf = draft->leaf;
    uint32_t* port_keys = allocate(work, leaf->port_count, sizeof *port_keys);
    cairn_name* field_names = allocate(work, leaf_field_count(leaf), sizeof *field_names);
    void* settings = leaf->settings != NULL ? allocate(work, 1, leaf->settings->size) : NULL;
    if (work->failed) {
        return;
    }
    for (uint32_t i = 0; i < leaf->port_count; i++) {
        port_keys[i] = place_of_key(use, bound_key(draft->def, leaf->ports[i].name));
    }
    work->layout = cairn_mix(work->layout, leaf->instant);
    for (uint32_t i = 0; i < leaf_field_count(leaf); i++) {
        field_names[i] = cairn_name_of(leaf->state->fields[i].name);
        work->layout =
            cairn_mix(cairn_mix(work->layout, field_names[i].hash), leaf->state->fields[i].type->form);
    }
    if (settings != NULL && draft->def->settings == NULL) {
        cairn_value_reset(leaf->settings, settings);
    } else if (settings != NULL) {
        work->failed = !cairn_value_copy(cairn_arena_allocator(&work->tree->arena), leaf->settings, settings,
                                         draft->def->settings);
    }
    node->leaf = leaf;
    node->settings = settings;
    node->port_keys = port_keys;
    node->field_names = field_names;
}

static tree_node make_node(writer* work, const instance* use, const draft_node* draft, extent first)
{
    const cairn_behavior_node_def* def = draft->def;
    tree_node node = {
        .id = name_within(use, draft->id),
        .kind_name = cairn_name_of(def->kind),
        .kind = draft->kind,
        .slot = first.slots,
        .store = draft->kind == NODE_COOLDOWN ? work->tree->cooldown_count++ : first.fields,
        .amount = draft->kind == NODE_REPEAT || draft->kind == NODE_RETRY ? def->times : def->frames,
        .chance = def->chance,
        .succeed_on_any = def->succeed_on_any,
        .fail_on_all = def->fail_on_all,
        .test = def->test,
        .key = place_of_key(use, def->key),
        .other_key = place_of_key(use, def->other_key),
    };
    if (has_operand(draft)) {
        cairn_behavior_convert(work->tree->keys.items[node.key].type, &def->value, &node.value);
    }
    if (draft->leaf != NULL) {
        write_leaf(work, use, draft, &node);
    }
    return node;
}

// Writes a node and all below it, with their state from `first`. Returns where their state ends.
static extent write_node(writer* work, const instance* use, uint32_t at, uint32_t parent, extent first)
{
    if (work->failed) {
        return first;
    }
    cairn_behavior_tree* tree = work->tree;
    const draft_node* drafts = use->draft->nodes.items;
    const draft_node* draft = &drafts[at];
    const uint32_t index = tree->node_count++;
    tree_node node = make_node(work, use, draft, first);
    const extent inside = {first.slots + 1, first.fields + leaf_field_count(draft->leaf)};
    extent last = inside;
    if (draft->kind == NODE_SUBTREE) {
        const instance inner = open_instance(work, draft->subtree, node.id, use, draft->def);
        last = write_node(work, &inner, 0, index, inside);
    }
    for (uint32_t child = at + 1; child < draft->end; child = drafts[child].end) {
        const extent end = write_node(work, use, child, index, draft->kind == NODE_PARALLEL ? last : inside);
        last.slots = end.slots > last.slots ? end.slots : last.slots;
        last.fields = end.fields > last.fields ? end.fields : last.fields;
    }
    node.end = tree->node_count;
    tree->nodes[index] = node;
    const cairn_place place = draft->def->place;
    tree->descriptions[index] =
        (cairn_behavior_node){.id = node.id,
                              .kind = copy_text(work, draft->def->kind),
                              .given_id = copy_text(work, draft->def->id),
                              .tree = use->name,
                              .place = {copy_text(work, place.file), place.line, place.column},
                              .parent = parent,
                              .end = node.end};
    // Children are mixed in before their parents, so with the indices this covers the tree's shape.
    work->layout = cairn_mix(cairn_mix(cairn_mix(work->layout, node.id.hash), node.kind_name.hash), index);
    work->failed =
        work->failed || !cairn_table_set(tree->arena.allocator, &tree->node_by_id, node.id.hash, index);
    return last;
}

static cairn_behavior_tree* write_tree(const drafter* drafts, uint32_t root)
{
    cairn_behavior_tree* tree = cairn_allocate(drafts->scratch.allocator, sizeof *tree);
    if (tree == NULL) {
        return NULL;
    }
    tree->arena.allocator = drafts->scratch.allocator;
    tree->leaves = drafts->library->leaves;
    tree->leaf_count = drafts->library->leaf_count;
    writer work = {.tree = tree, .drafts = drafts->trees};
    tree->nodes = allocate(&work, drafts->trees[root].size, sizeof *tree->nodes);
    tree->descriptions = allocate(&work, drafts->trees[root].size, sizeof *tree->descriptions);
    const instance use = open_instance(&work, root, (cairn_name){0}, NULL, NULL);
    const extent end = write_node(&work, &use, 0, CAIRN_BEHAVIOR_NONE, (extent){0});
    if (work.failed) {
        cairn_behavior_tree_destroy(tree);
        return NULL;
    }
    tree->slot_count = end.slots;
    tree->field_count = end.fields;
    // Few enough bits to pass unchanged through a double, as it may in a script or in JSON.
    tree->layout = (int64_t)(work.layout >> 11U);
    return tree;
}

cairn_status cairn_behavior_compile(const cairn_behavior_def* def, cairn_behavior_tree** tree,
                                    cairn_report* report)
{
    *tree = NULL;
    drafter work = {.scratch = {.allocator = def->allocator}, .library = def->library, .report = report};
    cairn_behavior_check_leaves(&work);
    const uint32_t root = cairn_behavior_find_tree(&work, def->name, (cairn_place){0});
    if (root == CAIRN_BEHAVIOR_NONE) {
        return work.status;
    }
    work.trees = cairn_arena_allocate(&work.scratch, def->library->tree_count * sizeof *work.trees);
    if (work.trees == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    cairn_behavior_draft(&work, root);
    if (work.status == CAIRN_OK) {
        *tree = write_tree(&work, root);
        work.status = *tree != NULL ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
    }
    cairn_arena_free(&work.scratch);
    return work.status;
}

void cairn_behavior_tree_destroy(cairn_behavior_tree* tree)
{
    if (tree == NULL) {
        return;
    }
    const cairn_allocator allocator = tree->arena.allocator;
    CAIRN_ARRAY_FREE(allocator, &tree->keys);
    cairn_table_free(allocator, &tree->node_by_id);
    cairn_table_free(allocator, &tree->key_by_name);
    cairn_arena_free(&tree->arena);
    cairn_free(allocator, tree, sizeof *tree);
}

const cairn_behavior_node* cairn_behavior_node_at(const cairn_behavior_tree* tree, uint32_t index)
{
    return index < tree->node_count ? &tree->descriptions[index] : NULL;
}

// CAIRN_ABSENT narrows to CAIRN_BEHAVIOR_NONE.
uint32_t cairn_behavior_find_node(const cairn_behavior_tree* tree, cairn_name id)
{
    return (uint32_t)cairn_table_get(&tree->node_by_id, id.hash);
}

uint32_t cairn_behavior_find_key(const cairn_behavior_tree* tree, cairn_name name)
{
    return (uint32_t)cairn_table_get(&tree->key_by_name, name.hash);
}
