// Flattens each tree that is reached, and follows its subtrees to find circles and excess.
#include "behavior/draft.h"

#include "base/text.h"

static void refuse_depth(drafter* work, draft_tree* tree, cairn_place place)
{
    tree->too_large = true;
    cairn_behavior_refuse(work, CAIRN_OVER_LIMIT, place, "nodes are nested more than %d deep",
                          CAIRN_BEHAVIOR_MAX_DEPTH);
}

static void refuse_size(drafter* work, draft_tree* tree, cairn_place place)
{
    tree->too_large = true;
    cairn_behavior_refuse(work, CAIRN_OVER_LIMIT, place,
                          "tree '%s' has more than %d nodes, counting each use of a subtree", tree->def->name,
                          CAIRN_BEHAVIOR_MAX_NODES);
}

static void flatten(drafter* work, draft_tree* tree, const cairn_behavior_node_def* def, uint32_t parent,
                    uint32_t depth)
{
    const uint32_t index = tree->nodes.count;
    if (depth > CAIRN_BEHAVIOR_MAX_DEPTH) {
        refuse_depth(work, tree, def->place);
        return;
    }
    if (index == CAIRN_BEHAVIOR_MAX_NODES) {
        refuse_size(work, tree, def->place);
        return;
    }
    draft_node node = {.def = def, .subtree = CAIRN_BEHAVIOR_NONE, .parent = parent, .depth = depth};
    cairn_behavior_check_node(work, tree->def, &node);
    if (!CAIRN_ARRAY_PUSH(cairn_arena_allocator(&work->scratch), &tree->nodes, node)) {
        work->status = CAIRN_OUT_OF_MEMORY;
        return;
    }
    tree->height = depth > tree->height ? depth : tree->height;
    for (uint32_t i = 0; i < def->child_count && !tree->too_large && work->status != CAIRN_OUT_OF_MEMORY;
         i++) {
        flatten(work, tree, &def->children[i], index, depth + 1);
    }
    tree->nodes.items[index].end = tree->nodes.count;
}

static void refuse_circle(drafter* work, const draft_node* node)
{
    const char* name = work->library->trees[node->subtree].name;
    cairn_text chain = {.allocator = work->scratch.allocator};
    bool begun = false;
    for (uint32_t i = 0; i < work->chain_length; i++) {
        begun = begun || work->chain[i] == node->subtree;
        if (begun) {
            cairn_text_format(&chain, "%s > ", work->library->trees[work->chain[i]].name);
        }
    }
    cairn_behavior_refuse(work, CAIRN_BAD_INPUT, node->def->place, "tree '%s' includes itself: %s%s", name,
                          cairn_text_string(&chain), name);
    cairn_text_free(&chain);
}

static void include(drafter* work, draft_tree* tree, const draft_node* node)
{
    const draft_tree* inner = &work->trees[node->subtree];
    if (inner->open) {
        refuse_circle(work, node);
        return;
    }
    if (work->chain_length == CAIRN_BEHAVIOR_MAX_DEPTH) {
        refuse_depth(work, tree, node->def->place);
        return;
    }
    cairn_behavior_draft(work, node->subtree);
    tree->too_large = tree->too_large || inner->too_large;
    if (tree->too_large) {
        return;
    }
    const uint32_t height = node->depth + inner->height;
    tree->height = height > tree->height ? height : tree->height;
    tree->size += inner->size;
    if (tree->height > CAIRN_BEHAVIOR_MAX_DEPTH) {
        refuse_depth(work, tree, node->def->place);
    } else if (tree->size > CAIRN_BEHAVIOR_MAX_NODES) {
        refuse_size(work, tree, node->def->place);
    }
}

void cairn_behavior_draft(drafter* work, uint32_t index)
{
    draft_tree* tree = &work->trees[index];
    if (tree->def != NULL) {
        return;
    }
    tree->def = &work->library->trees[index];
    cairn_behavior_check_keys(work, tree->def);
    if (tree->def->root == NULL) {
        cairn_behavior_refuse(work, CAIRN_BAD_INPUT, tree->def->place, "tree '%s' has no root",
                              tree->def->name);
        return;
    }
    flatten(work, tree, tree->def->root, CAIRN_BEHAVIOR_NONE, 1);
    cairn_behavior_assign_ids(work, tree);
    tree->size = tree->nodes.count;
    tree->open = true;
    work->chain[work->chain_length++] = index;
    for (uint32_t i = 0; i < tree->nodes.count; i++) {
        if (tree->nodes.items[i].subtree != CAIRN_BEHAVIOR_NONE) {
            include(work, tree, &tree->nodes.items[i]);
        }
    }
    work->chain_length--;
    tree->open = false;
}
