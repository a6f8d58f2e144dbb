// The kinds of node: built-in ones, verbs, and the registry's leaves.
#include "base/value.h"
#include "content/registered.h"
#include "editor/trees/tree.h"

#include <string.h>

#define INK_SEQUENCE ((cairn_color){58, 100, 156, 255})
#define INK_SELECTOR ((cairn_color){112, 82, 160, 255})
#define INK_DECORATOR ((cairn_color){150, 100, 48, 255})
#define INK_CONDITION ((cairn_color){40, 122, 128, 255})
#define INK_ACTION ((cairn_color){68, 120, 70, 255})
#define INK_SUBTREE ((cairn_color){150, 70, 104, 255})
#define INK_UNKNOWN ((cairn_color){84, 86, 96, 255})

const char* const cairn_anchor_words[CAIRN_ANCHOR_COUNT] = {"before", "instead_of", "after"};

static const cairn_verb_form verbs[CAIRN_VERB_COUNT] = {
    [CAIRN_VERB_RAISE] = {"event", "to", "Raises any event, and succeeds.", {true, false, false}},
    [CAIRN_VERB_ASK] = {"query",
                        "of",
                        "Asks any query, and succeeds if the answer is as expected.",
                        {true, true, true}},
    [CAIRN_VERB_RECEIVED] = {"event",
                             NULL,
                             "Succeeds if an event reached the creature in this frame.",
                             {false, true, true}},
};

static cairn_node_kind kind_of_form(const cairn_tree_form* form)
{
    cairn_node_kind kind = {.form = form, .help = form->help, .color = INK_ACTION};
    if (form->takes == CAIRN_TAKES_NODES || form->takes == CAIRN_TAKES_PARALLEL) {
        kind.family = CAIRN_FAMILY_MANY;
        kind.color = strstr(form->word, "selector") != NULL ? INK_SELECTOR : INK_SEQUENCE;
    } else if (form->takes == CAIRN_TAKES_NODE || form->has_do) {
        kind.family = CAIRN_FAMILY_ONE;
        kind.color = INK_DECORATOR;
    } else if (form->takes == CAIRN_TAKES_TEST) {
        kind.color = INK_CONDITION;
    } else if (form->takes == CAIRN_TAKES_TREE) {
        kind.color = INK_SUBTREE;
    }
    return kind;
}

cairn_node_kind cairn_node_kind_of(const cairn_registry* registry, const char* word)
{
    for (const cairn_tree_form* form = cairn_tree_forms; form->word != NULL; form++) {
        if (strcmp(form->word, word) == 0) {
            return kind_of_form(form);
        }
    }
    for (uint32_t i = 0; i < CAIRN_VERB_COUNT; i++) {
        if (strcmp(cairn_verb_words[i], word) == 0) {
            return (cairn_node_kind){.verb = &verbs[i],
                                     .help = verbs[i].help,
                                     .color = i == CAIRN_VERB_RAISE ? INK_ACTION : INK_CONDITION};
        }
    }
    for (uint32_t i = 0; cairn_registry_leaf_at(registry, i) != NULL; i++) {
        const cairn_leaf_def* leaf = cairn_registry_leaf_at(registry, i);
        if (strcmp(leaf->name, word) == 0) {
            return (cairn_node_kind){
                .leaf = leaf, .help = leaf->help, .color = leaf->instant ? INK_CONDITION : INK_ACTION};
        }
    }
    return (cairn_node_kind){.color = INK_UNKNOWN};
}

const char* cairn_node_kind_at(const void* context, uint32_t index, const char** help)
{
    for (const cairn_tree_form* form = cairn_tree_forms; form->word != NULL; form++) {
        if (index-- == 0) {
            *help = form->help;
            return form->word;
        }
    }
    if (index < CAIRN_VERB_COUNT) {
        *help = verbs[index].help;
        return cairn_verb_words[index];
    }
    const cairn_leaf_def* leaf = cairn_registry_leaf_at(context, index - CAIRN_VERB_COUNT);
    *help = leaf != NULL ? leaf->help : NULL;
    return leaf != NULL ? leaf->name : NULL;
}

void cairn_spell_new_node(cairn_text* yaml, const cairn_tree_model* tree, const char* word)
{
    static const char* const bodies[] = {[CAIRN_TAKES_NODES] = "[]",
                                         [CAIRN_TAKES_NODE] = "[]",
                                         [CAIRN_TAKES_PARALLEL] = "[]",
                                         [CAIRN_TAKES_TIMES] = "3",
                                         [CAIRN_TAKES_SECONDS] = "1",
                                         [CAIRN_TAKES_CHANCE] = "0.5",
                                         [CAIRN_TAKES_TEST] = ("$" CAIRN_SELF_KEY),
                                         [CAIRN_TAKES_ASSIGNMENT] = "{}",
                                         [CAIRN_TAKES_TREE] = CAIRN_IDLE_TREE};
    const cairn_tree_form* form = cairn_node_kind_of(cairn_editor_registry(tree->editor), word).form;
    if (form != NULL) {
        cairn_text_format(yaml, "{%s: %s}", word, bodies[form->takes]);
    } else {
        cairn_spell_text(yaml, word);
    }
}

cairn_node_parts cairn_node_parts_of(const cairn_registry* registry, const cairn_node* yaml)
{
    cairn_node_parts parts = {.word = "", .id = cairn_text_under(yaml, "id"), .holder = "do"};
    if (yaml == NULL) {
        return parts;
    }
    parts.word = yaml->form == CAIRN_NODE_SCALAR ? yaml->text : "";
    for (uint32_t i = 0; yaml->form == CAIRN_NODE_MAPPING && i < yaml->count && parts.body == NULL; i++) {
        const cairn_pair* pair = &yaml->pairs[i];
        if (!cairn_node_is(pair->key, "id") && !cairn_node_is(pair->key, "do")) {
            parts.word = pair->key->text;
            parts.body = pair->value;
        }
    }
    const cairn_tree_form* form = cairn_node_kind_of(registry, parts.word).form;
    const cairn_pair* under = cairn_node_find(yaml, "do");
    const bool is_plain_parallel = form != NULL && form->takes == CAIRN_TAKES_PARALLEL &&
                                   parts.body != NULL && parts.body->form == CAIRN_NODE_SEQUENCE;
    if (form != NULL && (form->takes < CAIRN_TAKES_PARALLEL || is_plain_parallel)) {
        parts.holder = form->word;
        parts.children = parts.body;
        parts.body = NULL;
    } else if (under != NULL) {
        parts.children = under->value;
    }
    parts.children = parts.children != NULL && cairn_node_is_null(parts.children) ? NULL : parts.children;
    parts.body = parts.body != NULL && cairn_node_is_null(parts.body) ? NULL : parts.body;
    return parts;
}

const char* cairn_subtree_named(const cairn_node* body)
{
    return body != NULL && body->form == CAIRN_NODE_SCALAR ? body->text : cairn_text_under(body, "tree");
}

cairn_behavior_type cairn_tree_key_type(cairn_workspace* workspace, const cairn_spot* keys, const char* name)
{
    name += name[0] == '$' ? 1 : 0;
    if (strcmp(name, CAIRN_SELF_KEY) == 0) {
        return CAIRN_BEHAVIOR_ENTITY;
    }
    const cairn_node* word = cairn_workspace_written(workspace, CAIRN_KEY(keys, name));
    if (word != NULL && word->form == CAIRN_NODE_MAPPING && word->count == 1) {
        word = word->pairs[0].key;
    }
    const cairn_type* types = CAIRN_TYPE(cairn_behavior_type);
    const uint32_t type =
        cairn_type_find_choice(types, word != NULL && word->form == CAIRN_NODE_SCALAR ? word->text : "");
    return type < types->choice_count ? (cairn_behavior_type)type : CAIRN_BEHAVIOR_UNSET;
}
