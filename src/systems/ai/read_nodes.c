// Nodes, and the branches that are grafted among them.
#include "content/reference.h"
#include "content/registered.h"
#include "content/test_folder.h"
#include "systems/ai/forms.h"
#include "systems/ai/reader.h"

#include <string.h>

#define LONGEST_TIME 86400 // Seconds.

const cairn_tree_form cairn_tree_forms[] = {
    {"sequence", CAIRN_TAKES_NODES, false, "Runs its children in turn, until one fails."},
    {"selector", CAIRN_TAKES_NODES, false, "Runs its children in turn, until one succeeds."},
    {"reactive_sequence", CAIRN_TAKES_NODES, false,
     "A sequence that begins at its first child at every thought."},
    {"reactive_selector", CAIRN_TAKES_NODES, false,
     "A selector that begins at its first child at every thought."},
    {"parallel", CAIRN_TAKES_PARALLEL, false, "Runs its children at once."},
    {"invert", CAIRN_TAKES_NODE, false, "Turns its child's success into failure, and the reverse."},
    {"force_success", CAIRN_TAKES_NODE, false, "Succeeds however its child ends."},
    {"force_failure", CAIRN_TAKES_NODE, false, "Fails however its child ends."},
    {"repeat", CAIRN_TAKES_TIMES, true, "Runs its child this many times, or forever, while it succeeds."},
    {"retry", CAIRN_TAKES_TIMES, true, "Runs its child this many times, or forever, while it fails."},
    {"cooldown", CAIRN_TAKES_SECONDS, true, "Fails for this many seconds after its child has run."},
    {"time_limit", CAIRN_TAKES_SECONDS, true, "Aborts its child and fails after this many seconds."},
    {"chance", CAIRN_TAKES_CHANCE, true, "Runs its child with this chance, from 0 to 1, or else fails."},
    {"guard", CAIRN_TAKES_TEST, true, "Runs its child for as long as a test passes."},
    {"compare", CAIRN_TAKES_TEST, false, "Succeeds if a test passes."},
    {"set", CAIRN_TAKES_ASSIGNMENT, false, "Sets a key to a value or to another key."},
    {"wait", CAIRN_TAKES_SECONDS, false, "Succeeds after this many seconds."},
    {"subtree", CAIRN_TAKES_TREE, false, "Runs another tree."},
    {.word = NULL},
};

typedef CAIRN_ARRAY(cairn_behavior_node_def) node_list;

static void add_node(cairn_tree_reader* reader, node_list* list, const cairn_node* yaml, const char* id);

static void read_children(cairn_tree_reader* reader, const cairn_node* yaml, cairn_behavior_node_def* node)
{
    node_list children = {0};
    for (uint32_t i = 0; i < cairn_node_one_or_many(yaml); i++) {
        add_node(reader, &children, cairn_node_one_of(yaml, i), NULL);
    }
    node->children = children.items;
    node->child_count = children.count;
}

static double read_number(cairn_content* content, const cairn_field* field, const cairn_node* body)
{
    const void* value = cairn_read_literal(content, field, body);
    return value != NULL ? cairn_value_get_number(field->type, value) : 0;
}

// `$key` alone, for a test.
static void read_bare_test(cairn_tree_reader* reader, const cairn_node* body, cairn_behavior_node_def* node)
{
    const cairn_behavior_key_def* key =
        cairn_need_key(reader->content, &reader->tree, body->text, body->place);
    node->key = key != NULL ? key->name : NULL;
    if (key != NULL && key->type == CAIRN_BEHAVIOR_BOOL) {
        node->test = CAIRN_BEHAVIOR_EQUAL;
        node->value = (cairn_behavior_value){.type = CAIRN_BEHAVIOR_BOOL, .truth = true};
    }
}

static void read_key_pair(cairn_tree_reader* reader, bool is_test, const cairn_node* body,
                          cairn_behavior_node_def* node)
{
    if (is_test && cairn_key_in(body) != NULL) {
        read_bare_test(reader, body, node);
        return;
    }
    if (body->form != CAIRN_NODE_MAPPING || body->count != 1) {
        cairn_blame(reader->content, body->place, "'%s' takes one key, as in %s", node->kind,
                    is_test ? "$foe or {$health: {below: 5}}" : "{$mood: angry}");
        return;
    }
    const cairn_pair* pair = body->pairs;
    const cairn_behavior_key_def* key =
        cairn_need_key(reader->content, &reader->tree, pair->key->text, pair->key->place);
    if (key == NULL) {
        return;
    }
    const cairn_field field = cairn_field_of_key(key);
    cairn_operand operand = {0};
    if (is_test) {
        node->test = cairn_read_test(reader, &field, pair->value, &operand);
    } else {
        operand = cairn_read_operand(reader, &field, pair->value);
    }
    node->key = key->name;
    node->other_key = operand.key;
    node->value = operand.value;
}

static void read_subtree(cairn_tree_reader* reader, const cairn_node* body, cairn_behavior_node_def* node)
{
    static const char* const words[] = {"tree", "with", NULL};
    cairn_content* content = reader->content;
    const cairn_pair* named = cairn_node_find(body, "tree");
    const cairn_pair* with = cairn_node_find(body, "with");
    const cairn_node* name = named != NULL ? named->value : body;
    if (body->form == CAIRN_NODE_MAPPING) {
        cairn_expect_words(content, body, node->kind, words);
    }
    if (!cairn_expect_name(content, "tree", name)) {
        return;
    }
    name = cairn_id_meant(content, cairn_content_find_kind(content, "trees"), name);
    node->tree = name->text;
    cairn_check_reference(content, "trees", name);
    if (cairn_registry_find(content->registry, CAIRN_TYPE(cairn_tree_source), cairn_node_name(name)) ==
        NULL) {
        cairn_fail_quietly(content); // Its own fault has been told.
    }
    CAIRN_READER_PUSH(reader, &reader->bindings, (cairn_behavior_binding){CAIRN_SELF_KEY, CAIRN_SELF_KEY});
    const uint32_t count = with != NULL ? cairn_expect_pairs(content, with->value, "with") : 0;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_pair* pair = &with->value->pairs[i];
        cairn_read_binding(
            reader, cairn_key_in(pair->key) != NULL ? cairn_key_in(pair->key) : pair->key->text, pair->value);
    }
}

static void read_rules(cairn_content* content, const cairn_node* body, cairn_behavior_node_def* node)
{
    static const char* const words[] = {"succeed_on_any", "fail_on_all", NULL};
    bool* const rules[] = {&node->succeed_on_any, &node->fail_on_all};
    cairn_expect_words(content, body, node->kind, words);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(rules); i++) {
        const cairn_pair* pair = cairn_node_find(body, words[i]);
        if (pair != NULL) {
            cairn_read_bool(content, words[i], pair->value, rules[i]);
        }
    }
}

// Reads what follows the colon of a kind whose children, if it has any, are under `do`.
static void read_argument(cairn_tree_reader* reader, cairn_node_takes takes, const cairn_node* body,
                          cairn_behavior_node_def* node)
{
    cairn_content* content = reader->content;
    cairn_field field = {.name = node->kind, .type = CAIRN_TYPE(float), CAIRN_RANGE(0, 1)};
    if (takes == CAIRN_TAKES_TIMES) {
        field = (cairn_field){.name = node->kind, .type = CAIRN_TYPE(uint32_t), CAIRN_AT_LEAST(1)};
        node->times = cairn_node_is(body, "forever") ? 0 : (uint32_t)read_number(content, &field, body);
    } else if (takes == CAIRN_TAKES_SECONDS) {
        field.range.high = LONGEST_TIME;
        field.unit = "s";
        node->frames = cairn_frames_in((float)read_number(content, &field, body));
    } else if (takes == CAIRN_TAKES_CHANCE) {
        node->chance = (float)read_number(content, &field, body);
    } else if (takes == CAIRN_TAKES_PARALLEL) {
        read_rules(content, body, node);
    } else if (takes == CAIRN_TAKES_TREE) {
        read_subtree(reader, body, node);
    } else {
        read_key_pair(reader, takes == CAIRN_TAKES_TEST, body, node);
    }
}

static void blame_kind(cairn_tree_reader* reader, const cairn_node* word)
{
    cairn_content* content = reader->content;
    cairn_suggestion suggestion = {.typed = word->text};
    for (const cairn_tree_form* form = cairn_tree_forms; form->word != NULL; form++) {
        cairn_offer(content, &suggestion, form->word);
    }
    for (uint32_t i = 0; i < CAIRN_VERB_COUNT; i++) {
        cairn_offer(content, &suggestion, cairn_verb_words[i]);
    }
    for (uint32_t i = 0; cairn_registry_leaf_at(content->registry, i) != NULL; i++) {
        cairn_offer(content, &suggestion, cairn_registry_leaf_at(content->registry, i)->name);
    }
    if (content->lost_any_system) {
        cairn_fail_quietly(content);
    } else {
        cairn_blame(content, word->place, "unknown node %s%s", cairn_quote(word->text).text,
                    cairn_hint_for(&suggestion).text);
    }
}

static void read_node(cairn_tree_reader* reader, cairn_pair kind, const cairn_pair* under,
                      cairn_behavior_node_def* node)
{
    const cairn_tree_form* form = cairn_tree_forms;
    while (form->word != NULL && !cairn_node_is(kind.key, form->word)) {
        form++;
    }
    const bool is_parallel = form->word != NULL && form->takes == CAIRN_TAKES_PARALLEL;
    const bool has_do = form->has_do || (is_parallel && kind.value->form != CAIRN_NODE_SEQUENCE);
    const cairn_node* children = under != NULL ? under->value : NULL;
    memset(&reader->bindings, 0, sizeof reader->bindings);
    bool is_known = true;
    if (form->word == NULL) {
        is_known = cairn_read_leaf(reader, kind.key, kind.value, node);
    } else if (form->takes <= CAIRN_TAKES_PARALLEL && !has_do) {
        children = kind.value;
    } else {
        read_argument(reader, form->takes, kind.value, node);
    }
    node->bindings = reader->bindings.items;
    node->binding_count = reader->bindings.count;
    if (!is_known) {
        blame_kind(reader, kind.key);
    } else if (has_do && under == NULL) {
        cairn_blame(reader->content, node->place,
                    "'%s' has no child: it needs a 'do' beside it, with what it runs", node->kind);
    } else if (!has_do && under != NULL) {
        cairn_blame(reader->content, under->key->place, "'%s' takes no 'do'", kind.key->text);
    }
    if (children != NULL) {
        read_children(reader, children, node);
    }
}

// The pair that says a node's kind. Its key is null after a fault.
static cairn_pair find_kind(cairn_content* content, const cairn_node* yaml, const cairn_node* nothing)
{
    if (yaml->form == CAIRN_NODE_SCALAR && !cairn_node_is_null(yaml)) {
        return (cairn_pair){.key = yaml, .value = nothing};
    }
    cairn_pair kind = {0};
    for (uint32_t i = 0; yaml->form == CAIRN_NODE_MAPPING && i < yaml->count; i++) {
        const cairn_pair* pair = &yaml->pairs[i];
        cairn_expect_new_key(content, pair);
        if (pair->repeats != NULL || cairn_node_is(pair->key, "id") || cairn_node_is(pair->key, "do")) {
            continue;
        }
        if (kind.key != NULL) {
            cairn_blame(content, pair->key->place,
                        "this node is already a %s, so it cannot also have %s; indent a setting, or start "
                        "another node with '- '",
                        cairn_quote(kind.key->text).text, cairn_quote(pair->key->text).text);
        } else {
            kind = *pair;
        }
    }
    if (kind.key == NULL) {
        cairn_blame(content, yaml->place, "a node needs a kind, such as 'sequence' or 'wait', and this is %s",
                    yaml->form == CAIRN_NODE_MAPPING ? "without one" : cairn_node_describe(yaml).text);
    }
    return kind;
}

// Adds the branches whose name at `offset` is `id`, in the order of their names. Returns whether there was
// any.
static bool graft(cairn_tree_reader* reader, node_list* list, const char* id, size_t offset)
{
    const cairn_branch_map* branches = &((const cairn_tree_source*)reader->check->value)->branches;
    for (bool found_any = false; id != NULL; found_any = true) {
        const char* name = NULL;
        uint32_t next = 0;
        for (uint32_t i = 0; i < branches->count; i++) {
            const cairn_name* anchor = (const void*)((const char*)&branches->items[i].value + offset);
            const char* each = cairn_registry_spell(reader->check->registry, branches->items[i].key);
            if (!reader->is_grafted[i] && cairn_name_equals(*anchor, cairn_name_of(id)) &&
                (name == NULL || strcmp(each, name) < 0)) {
                name = each;
                next = i;
            }
        }
        if (name == NULL) {
            return found_any;
        }
        reader->is_grafted[next] = true;
        cairn_author* author = reader->content->author;
        const cairn_node* yaml = cairn_check_verbatim(reader->check, &branches->items[next].value.node);
        if (yaml != NULL) {
            add_node(reader, list, yaml, name);
        }
        reader->content->author = author;
    }
    return false;
}

static const char* read_id(cairn_content* content, const cairn_node* yaml, const char* branch)
{
    const cairn_pair* given = cairn_node_find(yaml, "id");
    if (given == NULL || !cairn_expect_name(content, "id", given->value)) {
        return branch;
    }
    if (branch != NULL) {
        cairn_blame(content, given->key->place, "a branch's name is its id, so leave this out");
    }
    return given->value->text;
}

static void add_node(cairn_tree_reader* reader, node_list* list, const cairn_node* yaml, const char* id)
{
    cairn_content* content = reader->content;
    if (reader->node_count > CAIRN_BEHAVIOR_MAX_NODES || content->halted) {
        return;
    }
    if (++reader->node_count > CAIRN_BEHAVIOR_MAX_NODES || reader->depth == CAIRN_BEHAVIOR_MAX_DEPTH) {
        cairn_fault_as(content, CAIRN_OVER_LIMIT, yaml->place,
                       "a tree can have only %d nodes, and be %d deep", CAIRN_BEHAVIOR_MAX_NODES,
                       CAIRN_BEHAVIOR_MAX_DEPTH);
        return;
    }
    reader->depth++;
    id = read_id(content, yaml, id);
    graft(reader, list, id, offsetof(cairn_branch, before));
    const cairn_node nothing = {.place = yaml->place, .text = "", .is_plain = true};
    const cairn_pair kind = find_kind(content, yaml, &nothing);
    if (!graft(reader, list, id, offsetof(cairn_branch, instead_of)) && kind.key != NULL) {
        cairn_behavior_node_def node = {.kind = kind.key->text, .id = id, .place = kind.key->place};
        read_node(reader, kind, cairn_node_find(yaml, "do"), &node);
        CAIRN_READER_PUSH(reader, list, node);
    }
    graft(reader, list, id, offsetof(cairn_branch, after));
    reader->depth--;
}

// What a branch is placed by. Null unless it has exactly one.
static const cairn_name* anchor_of(const cairn_branch* branch)
{
    const cairn_name* const anchors[] = {&branch->before, &branch->after, &branch->instead_of};
    const cairn_name* anchor = NULL;
    uint32_t count = 0;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(anchors); i++) {
        anchor = cairn_name_is_empty(*anchors[i]) ? anchor : anchors[i];
        count += cairn_name_is_empty(*anchors[i]) ? 0 : 1;
    }
    return count == 1 ? anchor : NULL;
}

// Whether a node with this id is written in some YAML, be it in the tree or not.
static bool has_id(const cairn_node* yaml, const char* id)
{
    if (yaml == NULL || yaml->form == CAIRN_NODE_SCALAR) {
        return false;
    }
    const cairn_pair* given = cairn_node_find(yaml, "id");
    bool is_found = given != NULL && cairn_node_is(given->value, id);
    for (uint32_t i = 0; i < yaml->count && !is_found; i++) {
        is_found = has_id(yaml->form == CAIRN_NODE_MAPPING ? yaml->pairs[i].value : yaml->items[i], id);
    }
    return is_found;
}

// The branch that has this id, or has a node with it. Null if there is none.
static const cairn_branch* find_bearer(const cairn_tree_reader* reader, cairn_name id)
{
    const cairn_branch_map* branches = &((const cairn_tree_source*)reader->check->value)->branches;
    const char* spelling = cairn_registry_spell(reader->check->registry, id);
    for (uint32_t i = 0; i < branches->count; i++) {
        const cairn_branch* branch = &branches->items[i].value;
        const cairn_node* yaml = cairn_check_verbatim(reader->check, &branch->node);
        if (yaml != NULL && (cairn_name_equals(branches->items[i].key, id) || has_id(yaml, spelling))) {
            return branch;
        }
    }
    return NULL;
}

// Says why a branch found no place. Two mods that each work must load together, so it is no error that one
// takes out what the other adds to.
static void explain_stray(const cairn_tree_reader* reader, const cairn_branch* stray)
{
    const cairn_check* check = reader->check;
    const cairn_tree_source* source = check->value;
    const cairn_name* own = anchor_of(stray);
    const char* id = cairn_registry_spell(check->registry, *own);
    const cairn_name* anchor = own;
    for (uint32_t steps = 0; anchor != NULL && steps < source->branches.count; steps++) {
        if (has_id(cairn_check_verbatim(check, &source->root),
                   cairn_registry_spell(check->registry, *anchor))) {
            cairn_check_warning(check, own,
                                "this branch is left out, since another takes %s out of the tree %s",
                                cairn_quote(id).text, cairn_quote(reader->tree.name).text);
            return;
        }
        const cairn_branch* bearer = find_bearer(reader, *anchor);
        if (bearer == stray) {
            cairn_check_error(check, own,
                              "%s is placed by this branch, so this branch cannot be placed by it",
                              cairn_quote(id).text);
            return;
        }
        if (bearer == NULL && anchor == own) {
            cairn_check_error(check, own, "no node of the tree %s has the id %s",
                              cairn_quote(reader->tree.name).text, cairn_quote(id).text);
        }
        anchor = bearer != NULL ? anchor_of(bearer) : NULL; // A fault further on is told for its own branch.
    }
}

static void check_branch(const cairn_tree_reader* reader, const cairn_branch* branch, bool is_grafted)
{
    const cairn_name* anchor = anchor_of(branch);
    if (anchor == NULL) {
        cairn_check_error(reader->check, branch, "a branch needs one of 'before', 'after' and 'instead_of'");
    } else if (anchor != &branch->instead_of && cairn_name_is_empty(branch->node)) {
        cairn_check_error(reader->check, anchor, "this branch needs a 'node' to put there");
    } else if (!is_grafted && reader->node_count <= CAIRN_BEHAVIOR_MAX_NODES) {
        explain_stray(reader, branch);
    }
}

const cairn_behavior_node_def* cairn_read_root(cairn_tree_reader* reader)
{
    const cairn_tree_source* source = reader->check->value;
    reader->is_grafted = cairn_content_allocate(reader->content, source->branches.count + 1, sizeof(bool));
    if (reader->is_grafted == NULL) {
        return NULL;
    }
    node_list roots = {0};
    add_node(reader, &roots, cairn_check_verbatim(reader->check, &source->root), NULL);
    for (uint32_t i = 0; i < source->branches.count; i++) {
        check_branch(reader, &source->branches.items[i].value, reader->is_grafted[i]);
    }
    if (roots.count != 1 && !reader->content->current->is_faulty) {
        cairn_check_error(reader->check, &source->root, "a tree has one root, and its branches leave %u",
                          roots.count);
    }
    return roots.items;
}
