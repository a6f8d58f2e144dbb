// Adds, moves and deletes nodes by the smallest edits, so that comments stay with them.
//
// Inherited nodes are added to and taken out by `branches` where there is an id to go by, so that the tree
// goes on following its parent. Otherwise the workspace copies the whole root in.
#include "editor/trees/tree.h"

#include <stdio.h>
#include <string.h>

static cairn_workspace* workspace_of(const cairn_tree_model* tree)
{
    return tree->editor->workspace;
}

static const cairn_node* written_at(const cairn_tree_model* tree, const cairn_spot* spot)
{
    return cairn_workspace_written(workspace_of(tree), spot);
}

static bool is_list(const cairn_node* node)
{
    return node != NULL && node->form == CAIRN_NODE_SEQUENCE;
}

static bool is_head(const cairn_tree_model* tree, const cairn_twig* twig)
{
    return twig == tree->twigs.items[CAIRN_HEAD];
}

static bool refuse(const cairn_tree_model* tree, const char* why)
{
    cairn_editor_say(tree->editor, CAIRN_WARNING, why);
    return false;
}

bool cairn_twig_is_own(const cairn_tree_model* tree, const cairn_twig* twig)
{
    return cairn_workspace_own(workspace_of(tree), &twig->spot) != NULL;
}

// Keeping the twigs true.

static void shift_slots(const cairn_tree_model* tree, const cairn_twig* parent, uint32_t first, int32_t by)
{
    for (uint32_t i = 0; i < tree->twigs.count; i++) {
        cairn_twig* each = tree->twigs.items[i];
        if (each->parent == parent && each->slot >= first) {
            each->slot += (uint32_t)by;
            each->spot.index = each->spot.key == NULL ? each->slot : 0;
        }
    }
}

static void leave_parent(const cairn_tree_model* tree, cairn_twig* twig)
{
    const cairn_twig* parent = twig->parent;
    twig->parent = NULL;
    if (twig->spot.key == NULL) {
        shift_slots(tree, parent, twig->slot + 1, -1);
    }
}

// `spot` is as things stood before the twig left its old place.
static void settle_at(const cairn_tree_model* tree, cairn_twig* twig, cairn_twig* parent, cairn_spot spot)
{
    const bool was_earlier =
        twig->spot.key == NULL && spot.key == NULL && twig->parent == parent && twig->slot < spot.index;
    leave_parent(tree, twig);
    spot.index -= was_earlier ? 1 : 0;
    if (spot.key == NULL) {
        shift_slots(tree, parent, spot.index, 1);
    }
    twig->spot = spot;
    twig->slot = spot.index;
    twig->parent = parent;
    twig->graft = NULL;
}

// Taking out.

// `invert: X` would lose its kind with its child, so the child is first put under `do`.
static bool loosen(const cairn_tree_model* tree, cairn_twig* twig)
{
    const cairn_twig* parent = twig->parent;
    if (parent == NULL || twig->graft != NULL || twig->spot.key == NULL ||
        strcmp(twig->spot.key, parent->word) != 0) {
        return true;
    }
    const bool is_loose = cairn_workspace_rename(workspace_of(tree), &twig->spot, "do") &&
                          cairn_workspace_set(workspace_of(tree), &twig->spot, "[]");
    twig->spot.key = "do";
    return is_loose;
}

static bool take_out_by_branch(cairn_tree_model* tree, const char* id)
{
    char wanted[CAIRN_ID_SIZE];
    (void)snprintf(wanted, sizeof wanted, "no_%s", id);
    const cairn_spot* branch =
        CAIRN_KEY(&tree->branches, cairn_graph_claim(&tree->graph, &tree->ids, wanted));
    return !tree->graph.failed &&
           cairn_write_text(tree->editor, CAIRN_KEY(branch, cairn_anchor_words[CAIRN_ANCHOR_INSTEAD]), id);
}

// What it replaced stays out of the tree.
static bool drop_graft(cairn_tree_model* tree, const cairn_graft* graft)
{
    return (graft->anchor != CAIRN_ANCHOR_INSTEAD || graft->target == NULL ||
            take_out_by_branch(tree, graft->target)) &&
           cairn_workspace_remove(workspace_of(tree), &graft->spot);
}

static bool is_inherited_root(const cairn_tree_model* tree, const cairn_twig* twig)
{
    return twig->graft == NULL && is_head(tree, twig->parent) && !cairn_twig_is_own(tree, twig);
}

static bool keep_root(const cairn_tree_model* tree)
{
    return refuse(tree, "This root is inherited. To replace it, link another node to Root.");
}

bool cairn_twig_delete(cairn_tree_model* tree, cairn_twig* twig)
{
    bool is_gone = false;
    if (twig->graft != NULL) {
        is_gone = drop_graft(tree, twig->graft);
    } else if (is_inherited_root(tree, twig)) {
        return keep_root(tree);
    } else if (twig->parent == NULL || is_head(tree, twig->parent)) {
        is_gone = cairn_workspace_revert(workspace_of(tree), &twig->spot);
    } else if (twig->id != NULL && !cairn_twig_is_own(tree, twig)) {
        twig->parent = NULL;
        return take_out_by_branch(tree, twig->id);
    } else {
        is_gone = loosen(tree, twig) && cairn_workspace_remove(workspace_of(tree), &twig->spot);
    }
    leave_parent(tree, twig);
    return is_gone;
}

// Moves what is written, and no more.
static bool carry(const cairn_tree_model* tree, cairn_twig* twig, cairn_twig* parent, cairn_spot to)
{
    if (tree->graph.failed || !loosen(tree, twig) ||
        !cairn_workspace_move(workspace_of(tree), &twig->spot, &to)) {
        return false;
    }
    settle_at(tree, twig, parent, to);
    return true;
}

static cairn_spot spare_spot(cairn_tree_model* tree, const char* word)
{
    return *CAIRN_KEY(&tree->spare,
                      cairn_graph_claim(&tree->graph, &tree->spare_names, word[0] != '\0' ? word : "node"));
}

// Makes a node that is only a word into a mapping, so that it can have more.
static bool open_up(const cairn_tree_model* tree, const cairn_twig* twig)
{
    const cairn_node* yaml = written_at(tree, &twig->spot);
    if (yaml == NULL || yaml->form != CAIRN_NODE_SCALAR) {
        return true;
    }
    cairn_text text = {.allocator = tree->editor->allocator};
    cairn_text_add(&text, "{");
    cairn_spell_text(&text, twig->word);
    cairn_text_add(&text, ": {}}");
    const bool is_set = !text.failed && cairn_workspace_set(workspace_of(tree), &twig->spot, text.bytes);
    cairn_text_free(&text);
    return is_set;
}

bool cairn_twig_set_id(const cairn_tree_model* tree, const cairn_twig* twig, const char* id)
{
    if (id == NULL) {
        const cairn_spot* spot = CAIRN_KEY(&twig->spot, "id");
        return written_at(tree, spot) == NULL || cairn_workspace_remove(workspace_of(tree), spot);
    }
    return open_up(tree, twig) && cairn_write_text(tree->editor, CAIRN_KEY(&twig->spot, "id"), id);
}

// Moves a node to a spot that is no branch's. One that was a branch keeps its name, as its id.
static bool transplant(cairn_tree_model* tree, cairn_twig* twig, cairn_twig* parent, cairn_spot to)
{
    const cairn_graft* graft = twig->graft;
    return carry(tree, twig, parent, to) &&
           (graft == NULL || (drop_graft(tree, graft) && cairn_twig_set_id(tree, twig, graft->spot.key)));
}

// Making room.

static cairn_twig* written_child_of(const cairn_tree_model* tree, const cairn_twig* parent)
{
    for (uint32_t i = 0; i < tree->twigs.count; i++) {
        if (tree->twigs.items[i]->parent == parent && tree->twigs.items[i]->graft == NULL) {
            return tree->twigs.items[i];
        }
    }
    return NULL;
}

static bool make_list(cairn_tree_model* tree, cairn_twig* parent)
{
    if (is_list(written_at(tree, &parent->holder))) {
        return true;
    }
    cairn_twig* only = written_child_of(tree, parent);
    return (only == NULL || carry(tree, only, NULL, spare_spot(tree, only->word))) && open_up(tree, parent) &&
           cairn_workspace_set(workspace_of(tree), &parent->holder, "[]") &&
           (only == NULL || carry(tree, only, parent, *CAIRN_ITEM(&parent->holder, 0)));
}

// What a parent of one child has already becomes spare.
static bool evict(cairn_tree_model* tree, const cairn_twig* parent, const cairn_twig* newcomer)
{
    for (uint32_t i = 0; i < tree->twigs.count; i++) {
        cairn_twig* child = tree->twigs.items[i];
        if (child->parent == parent && child != newcomer && !is_inherited_root(tree, child)) {
            if (!transplant(tree, child, NULL, spare_spot(tree, child->word))) {
                return false;
            }
            cairn_editor_say(tree->editor, CAIRN_NOTE,
                             "It has room for one child, so the old one is now unlinked.");
        }
    }
    return true;
}

// Finds the spot for a gap.
static bool make_room(cairn_tree_model* tree, const cairn_gap* gap, const cairn_twig* twig, cairn_spot* spot)
{
    cairn_twig* parent = gap->parent;
    if (parent == NULL) {
        *spot = spare_spot(tree, twig->word);
        return true;
    }
    const bool has_many = parent->kind.family == CAIRN_FAMILY_MANY;
    if (has_many ? !make_list(tree, parent) : !(evict(tree, parent, twig) && open_up(tree, parent))) {
        return false;
    }
    const cairn_node* list = written_at(tree, &parent->holder);
    if (!is_list(list) || (!has_many && list->count == 0)) {
        *spot = parent->holder;
    } else {
        *spot = *CAIRN_ITEM(&parent->holder, has_many && gap->next != NULL ? gap->next->slot : list->count);
    }
    return true;
}

// Branches.

// The neighbor that a branch can be placed by, or null if the gap is not one for a branch.
static const cairn_twig* find_anchor(const cairn_tree_model* tree, const cairn_gap* gap)
{
    const cairn_twig* previous = gap->previous != NULL && gap->previous->id != NULL ? gap->previous : NULL;
    const cairn_twig* next = gap->next != NULL && gap->next->id != NULL ? gap->next : NULL;
    if (gap->parent == NULL || gap->parent->kind.family != CAIRN_FAMILY_MANY) {
        return NULL;
    }
    // Branches at one place go by their names, so one that is beside a branch is placed by that branch.
    const bool follows_graft = previous != NULL && previous->graft != NULL;
    const bool precedes_graft = next != NULL && next->graft != NULL;
    if (cairn_twig_is_own(tree, gap->parent) && !(follows_graft && precedes_graft)) {
        return NULL;
    }
    return follows_graft || next == NULL ? previous : next;
}

static bool write_anchor(const cairn_tree_model* tree, const cairn_gap* gap, cairn_graft* graft,
                         const cairn_twig* anchor)
{
    graft->anchor = anchor == gap->next ? CAIRN_ANCHOR_BEFORE : CAIRN_ANCHOR_AFTER;
    graft->target = anchor->id;
    return cairn_write_text(tree->editor, CAIRN_KEY(&graft->spot, cairn_anchor_words[graft->anchor]),
                            anchor->id);
}

// Writes a branch with no node yet.
static cairn_graft* begin_graft(cairn_tree_model* tree, const cairn_gap* gap, const cairn_twig* anchor,
                                const char* name)
{
    cairn_graft* graft = cairn_graph_allocate(&tree->graph, sizeof *graft);
    if (graft == NULL) {
        return NULL;
    }
    graft->spot = *CAIRN_KEY(&tree->branches, name);
    return write_anchor(tree, gap, graft, anchor) ? graft : NULL;
}

static void become_graft(cairn_twig* twig, const cairn_gap* gap, cairn_graft* graft)
{
    twig->graft = graft;
    twig->id = graft->spot.key;
    twig->spot = *CAIRN_KEY(&graft->spot, "node");
    twig->parent = gap->parent;
}

static bool regraft(cairn_tree_model* tree, const cairn_gap* gap, cairn_twig* twig, const cairn_twig* anchor)
{
    cairn_graft* graft = twig->graft;
    const cairn_graft old = *graft;
    twig->parent = gap->parent;
    return write_anchor(tree, gap, graft, anchor) &&
           (old.target == NULL || old.anchor == graft->anchor ||
            cairn_workspace_remove(workspace_of(tree),
                                   CAIRN_KEY(&graft->spot, cairn_anchor_words[old.anchor]))) &&
           (old.target == NULL || old.anchor != CAIRN_ANCHOR_INSTEAD || take_out_by_branch(tree, old.target));
}

static bool graft_twig(cairn_tree_model* tree, const cairn_gap* gap, cairn_twig* twig,
                       const cairn_twig* anchor)
{
    const char* name = twig->id != NULL ? twig->id : cairn_graph_claim(&tree->graph, &tree->ids, twig->word);
    cairn_graft* graft = begin_graft(tree, gap, anchor, name);
    if (graft == NULL || !carry(tree, twig, NULL, *CAIRN_KEY(&graft->spot, "node"))) {
        return false;
    }
    become_graft(twig, gap, graft);
    return cairn_twig_set_id(tree, twig, NULL);
}

// Adding and moving.

static cairn_twig* make_twig(cairn_tree_model* tree, const cairn_node* yaml)
{
    const cairn_registry* registry = cairn_editor_registry(tree->editor);
    const cairn_node_parts parts = cairn_node_parts_of(registry, yaml);
    cairn_twig* twig = cairn_graph_allocate(&tree->graph, sizeof *twig);
    if (twig == NULL || !CAIRN_ARRAY_PUSH(cairn_arena_allocator(&tree->graph.arena), &tree->twigs, twig)) {
        return NULL;
    }
    *twig = (cairn_twig){.spot = {.key = ""},
                         .holder = {.parent = &twig->spot, .key = parts.holder},
                         .word = cairn_graph_keep(&tree->graph, parts.word),
                         .kind = cairn_node_kind_of(registry, parts.word)};
    return twig;
}

static bool write_node(cairn_tree_model* tree, const cairn_spot* spot, const cairn_node* yaml, bool has_id)
{
    cairn_text text = {.allocator = tree->editor->allocator};
    cairn_spell_fresh_node(&text, tree, yaml, has_id);
    const bool is_written =
        !text.failed && !tree->graph.failed &&
        (spot->key != NULL ? cairn_workspace_set(workspace_of(tree), spot, text.bytes)
                           : cairn_workspace_insert(workspace_of(tree), spot, text.bytes));
    cairn_text_free(&text);
    return is_written;
}

cairn_twig* cairn_twig_add(cairn_tree_model* tree, cairn_gap* gap, const cairn_node* yaml)
{
    cairn_twig* twig = make_twig(tree, yaml);
    const cairn_twig* anchor = find_anchor(tree, gap);
    cairn_spot spot = {0};
    if (twig != NULL && anchor != NULL) {
        const char* id = cairn_text_under(yaml, "id");
        cairn_graft* graft = begin_graft(
            tree, gap, anchor, cairn_graph_claim(&tree->graph, &tree->ids, id != NULL ? id : twig->word));
        if (graft == NULL || !write_node(tree, CAIRN_KEY(&graft->spot, "node"), yaml, false)) {
            return NULL;
        }
        become_graft(twig, gap, graft);
    } else if (twig != NULL && make_room(tree, gap, twig, &spot) && write_node(tree, &spot, yaml, true)) {
        settle_at(tree, twig, gap->parent, spot);
    } else {
        return NULL;
    }
    gap->previous = twig;
    return twig;
}

bool cairn_twig_move(cairn_tree_model* tree, cairn_gap* gap, cairn_twig* twig)
{
    for (const cairn_twig* above = gap->parent; above != NULL; above = above->parent) {
        if (above == twig) {
            return refuse(tree, "A node cannot hang from what hangs from it.");
        }
    }
    if (is_inherited_root(tree, twig)) {
        return keep_root(tree);
    }
    const cairn_twig* anchor = find_anchor(tree, gap);
    cairn_spot spot = {0};
    bool is_moved = false;
    if (anchor != NULL && twig->graft != NULL) {
        is_moved = regraft(tree, gap, twig, anchor);
    } else if (anchor != NULL && cairn_twig_is_own(tree, twig)) {
        is_moved = graft_twig(tree, gap, twig, anchor);
    } else {
        is_moved = make_room(tree, gap, twig, &spot) && transplant(tree, twig, gap->parent, spot);
    }
    gap->previous = twig;
    return is_moved;
}

cairn_twig* cairn_twig_wrap(cairn_tree_model* tree, cairn_twig* twig, const cairn_node* yaml)
{
    const cairn_twig old = *twig;
    cairn_twig* wrapper = make_twig(tree, yaml);
    if (wrapper == NULL || !carry(tree, twig, NULL, spare_spot(tree, twig->word)) ||
        !write_node(tree, &old.spot, yaml, true)) {
        return NULL;
    }
    settle_at(tree, wrapper, old.parent, old.spot);
    wrapper->graft = old.graft;
    twig->id = old.graft != NULL ? NULL : twig->id;
    return cairn_twig_move(tree, &(cairn_gap){.parent = wrapper}, twig) ? wrapper : NULL;
}
