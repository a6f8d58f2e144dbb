// What can be wrong with one node, one key or one leaf.
#include "base/suggest.h"
#include "behavior/draft.h"

static const char* const kind_words[NODE_LEAF] = {
    [NODE_SEQUENCE] = "sequence",
    [NODE_SELECTOR] = "selector",
    [NODE_REACTIVE_SEQUENCE] = "reactive_sequence",
    [NODE_REACTIVE_SELECTOR] = "reactive_selector",
    [NODE_PARALLEL] = "parallel",
    [NODE_INVERT] = "invert",
    [NODE_FORCE_SUCCESS] = "force_success",
    [NODE_FORCE_FAILURE] = "force_failure",
    [NODE_REPEAT] = "repeat",
    [NODE_RETRY] = "retry",
    [NODE_COOLDOWN] = "cooldown",
    [NODE_TIME_LIMIT] = "time_limit",
    [NODE_CHANCE] = "chance",
    [NODE_GUARD] = "guard",
    [NODE_SUBTREE] = "subtree",
    [NODE_WAIT] = "wait",
    [NODE_SET] = "set",
    [NODE_COMPARE] = "compare",
};

#define REFUSE(work, ...) cairn_behavior_refuse(work, CAIRN_BAD_INPUT, __VA_ARGS__)

void cairn_behavior_refuse(drafter* work, cairn_status status, cairn_place place, const char* format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    cairn_report_add_list(work->report, CAIRN_ERROR, place, format, arguments);
    va_end(arguments);
    work->status = work->status == CAIRN_OK ? status : work->status;
}

bool cairn_behavior_has_children(cairn_name kind)
{
    for (uint32_t i = 0; i <= NODE_SUBTREE; i++) {
        if (cairn_name_equals(cairn_name_of(kind_words[i]), kind)) {
            return true;
        }
    }
    return false;
}

static const char* or_empty(const char* text)
{
    return text != NULL ? text : "";
}

static bool is_type(cairn_behavior_type type)
{
    return type >= CAIRN_BEHAVIOR_BOOL && type <= CAIRN_BEHAVIOR_VEC2;
}

static const char* type_word(cairn_behavior_type type)
{
    return is_type(type) ? CAIRN_TYPE(cairn_behavior_type)->choices[type] : "none";
}

static node_kind built_in_kind(const char* word)
{
    for (uint32_t i = 0; i < NODE_LEAF; i++) {
        if (same_word(kind_words[i], word)) {
            return (node_kind)i;
        }
    }
    return NODE_UNKNOWN;
}

static void check_leaf_state(drafter* work, const cairn_behavior_leaf* leaf)
{
    const cairn_place nowhere = {0};
    if (leaf->state->form != CAIRN_FORM_STRUCT || leaf->state->size > CAIRN_BEHAVIOR_MAX_LEAF_STATE) {
        REFUSE(work, nowhere, "the state of leaf '%s' must be a struct of at most %d bytes",
               or_empty(leaf->name), CAIRN_BEHAVIOR_MAX_LEAF_STATE);
    }
    for (uint32_t i = 0; i < leaf->state->field_count; i++) {
        if (cairn_behavior_type_for(leaf->state->fields[i].type) == CAIRN_BEHAVIOR_UNSET) {
            REFUSE(work, nowhere,
                   "'%s' in the state of leaf '%s' must be a bool, a number, a name, an entity or a vec2",
                   leaf->state->fields[i].name, or_empty(leaf->name));
        }
    }
}

void cairn_behavior_check_leaves(drafter* work)
{
    const cairn_place nowhere = {0};
    for (uint32_t i = 0; i < work->library->leaf_count; i++) {
        const cairn_behavior_leaf* leaf = &work->library->leaves[i];
        const char* name = or_empty(leaf->name);
        bool taken = built_in_kind(name) != NODE_UNKNOWN;
        for (uint32_t j = 0; j < i; j++) {
            taken = taken || same_word(work->library->leaves[j].name, name);
        }
        if (taken || name[0] == '\0') {
            REFUSE(work, nowhere, "leaf '%s' needs a name of its own", name);
        }
        if (leaf->tick == NULL) {
            REFUSE(work, nowhere, "leaf '%s' has no tick", name);
        }
        if (leaf->instant && (leaf->start != NULL || leaf->abort != NULL || leaf->state != NULL)) {
            REFUSE(work, nowhere, "leaf '%s' is instant, so it can have no start, abort or state", name);
        }
        for (uint32_t j = 0; j < leaf->port_count; j++) {
            const char* port = or_empty(leaf->ports[j].name);
            if (port[0] == '\0' || !is_type(leaf->ports[j].type)) {
                REFUSE(work, nowhere, "port '%s' of leaf '%s' needs a name and a type", port, name);
            }
        }
        if (leaf->state != NULL) {
            check_leaf_state(work, leaf);
        }
    }
}

static void check_value(drafter* work, cairn_place place, const cairn_behavior_key_def* key,
                        const cairn_behavior_value* value)
{
    cairn_behavior_value converted;
    if (cairn_behavior_convert(key->type, value, &converted)) {
        return;
    }
    if (value->type == key->type) {
        REFUSE(work, place, "the value for key '%s' is not finite", key->name);
    } else {
        REFUSE(work, place, "key '%s' is of type %s, but the value is of type %s", key->name,
               type_word(key->type), type_word(value->type));
    }
}

void cairn_behavior_check_keys(drafter* work, const cairn_behavior_tree_def* tree)
{
    if (tree->key_count > CAIRN_BEHAVIOR_MAX_KEYS) {
        cairn_behavior_refuse(work, CAIRN_OVER_LIMIT, tree->place, "tree '%s' has more than %d keys",
                              tree->name, CAIRN_BEHAVIOR_MAX_KEYS);
        return;
    }
    for (uint32_t i = 0; i < tree->key_count; i++) {
        const cairn_behavior_key_def* key = &tree->keys[i];
        if (or_empty(key->name)[0] == '\0' || !is_type(key->type)) {
            REFUSE(work, key->place, "a key needs a name and a type");
        } else if (declared_key(tree, key->name) != i) {
            REFUSE(work, key->place, "key '%s' is declared twice", key->name);
        } else {
            check_value(work, key->place, key, &key->initial);
        }
    }
}

uint32_t cairn_behavior_find_tree(drafter* work, const char* name, cairn_place place)
{
    cairn_suggestion suggestion = {.typed = or_empty(name)};
    uint32_t found = CAIRN_BEHAVIOR_NONE;
    for (uint32_t i = 0; i < work->library->tree_count; i++) {
        if (!same_word(work->library->trees[i].name, name)) {
            continue;
        }
        if (found != CAIRN_BEHAVIOR_NONE) {
            REFUSE(work, work->library->trees[i].place, "tree '%s' is defined twice", name);
        }
        found = i;
    }
    if (found == CAIRN_BEHAVIOR_NONE) {
        for (uint32_t i = 0; i < work->library->tree_count; i++) {
            cairn_suggestion_offer(&suggestion, or_empty(work->library->trees[i].name));
        }
        REFUSE(work, place, "unknown tree '%s'%s", suggestion.typed, cairn_suggestion_hint(&suggestion).text);
    }
    return found;
}

static const cairn_behavior_key_def* need_key(drafter* work, const cairn_behavior_tree_def* tree,
                                              const char* name, cairn_place place)
{
    const uint32_t index = declared_key(tree, name);
    if (index != CAIRN_BEHAVIOR_NONE) {
        return &tree->keys[index];
    }
    cairn_suggestion suggestion = {.typed = or_empty(name)};
    for (uint32_t i = 0; i < tree->key_count; i++) {
        cairn_suggestion_offer(&suggestion, or_empty(tree->keys[i].name));
    }
    REFUSE(work, place, "unknown key '%s' in tree '%s'%s", suggestion.typed, tree->name,
           cairn_suggestion_hint(&suggestion).text);
    return NULL;
}

static void check_match(drafter* work, cairn_place place, const cairn_behavior_key_def* key,
                        const char* other, cairn_behavior_type other_type)
{
    if (key != NULL && key->type != other_type) {
        REFUSE(work, place, "key '%s' is of type %s, but '%s' is of type %s", key->name, type_word(key->type),
               other, type_word(other_type));
    }
}

static void check_operands(drafter* work, const cairn_behavior_tree_def* tree, const draft_node* node)
{
    const cairn_behavior_node_def* def = node->def;
    const cairn_behavior_key_def* key = need_key(work, tree, def->key, def->place);
    if (!has_operand(node)) {
        if (def->other_key != NULL || def->value.type != CAIRN_BEHAVIOR_UNSET) {
            REFUSE(work, def->place, "'%s' has something to compare with, but no test that uses it",
                   def->kind);
        }
        return;
    }
    if (def->other_key != NULL && def->value.type != CAIRN_BEHAVIOR_UNSET) {
        REFUSE(work, def->place, "'%s' takes a value or another key, not both", def->kind);
    } else if (def->other_key != NULL) {
        const cairn_behavior_key_def* other = need_key(work, tree, def->other_key, def->place);
        if (other != NULL) {
            check_match(work, def->place, key, other->name, other->type);
        }
    } else if (node->kind != NODE_SET && def->value.type == CAIRN_BEHAVIOR_UNSET) {
        REFUSE(work, def->place, "'%s' needs a value or another key to compare with", def->kind);
    } else if (key != NULL) {
        check_value(work, def->place, key, &def->value);
    }
    if (node->kind == NODE_SET || def->test < CAIRN_BEHAVIOR_LESS) {
        return;
    }
    if (def->test > CAIRN_BEHAVIOR_AT_LEAST) {
        REFUSE(work, def->place, "'%s' has an unknown test", def->kind);
    } else if (key != NULL && key->type != CAIRN_BEHAVIOR_INTEGER && key->type != CAIRN_BEHAVIOR_NUMBER) {
        REFUSE(work, def->place, "key '%s' is of type %s, which has no order", key->name,
               type_word(key->type));
    }
}

// The type of the port, or of the subtree's key, that a binding names; unset if there is none.
static cairn_behavior_type need_port(drafter* work, const draft_node* node, const char* name)
{
    if (node->leaf == NULL) {
        const cairn_behavior_key_def* key =
            need_key(work, &work->library->trees[node->subtree], name, node->def->place);
        return key != NULL ? key->type : CAIRN_BEHAVIOR_UNSET;
    }
    cairn_suggestion suggestion = {.typed = or_empty(name)};
    for (uint32_t i = 0; i < node->leaf->port_count; i++) {
        if (same_word(node->leaf->ports[i].name, name)) {
            return node->leaf->ports[i].type;
        }
        cairn_suggestion_offer(&suggestion, or_empty(node->leaf->ports[i].name));
    }
    REFUSE(work, node->def->place, "'%s' has no port '%s'%s", node->leaf->name, suggestion.typed,
           cairn_suggestion_hint(&suggestion).text);
    return CAIRN_BEHAVIOR_UNSET;
}

static void check_bindings(drafter* work, const cairn_behavior_tree_def* tree, const draft_node* node)
{
    const cairn_behavior_node_def* def = node->def;
    for (uint32_t i = 0; i < def->binding_count; i++) {
        const cairn_behavior_binding* binding = &def->bindings[i];
        const cairn_behavior_type type = need_port(work, node, binding->name);
        const cairn_behavior_key_def* key = need_key(work, tree, binding->key, def->place);
        if (type != CAIRN_BEHAVIOR_UNSET) {
            check_match(work, def->place, key, binding->name, type);
        }
        for (uint32_t j = 0; j < i; j++) {
            if (same_word(def->bindings[j].name, binding->name)) {
                REFUSE(work, def->place, "'%s' is bound twice", binding->name);
                break;
            }
        }
    }
    for (uint32_t i = 0; node->leaf != NULL && i < node->leaf->port_count; i++) {
        const cairn_behavior_port* port = &node->leaf->ports[i];
        if (!port->optional && bound_key(def, port->name) == NULL) {
            REFUSE(work, def->place, "'%s' needs a key for its port '%s'", def->kind, or_empty(port->name));
        }
    }
}

static void find_kind(drafter* work, draft_node* node)
{
    const cairn_behavior_library* library = work->library;
    node->kind = built_in_kind(node->def->kind);
    for (uint32_t i = 0; i < library->leaf_count && node->kind == NODE_UNKNOWN; i++) {
        if (same_word(library->leaves[i].name, node->def->kind)) {
            node->kind = NODE_LEAF;
            node->leaf = &library->leaves[i];
        }
    }
    if (node->kind != NODE_UNKNOWN) {
        return;
    }
    cairn_suggestion suggestion = {.typed = or_empty(node->def->kind)};
    for (uint32_t i = 0; i < NODE_LEAF; i++) {
        cairn_suggestion_offer(&suggestion, kind_words[i]);
    }
    for (uint32_t i = 0; i < library->leaf_count; i++) {
        cairn_suggestion_offer(&suggestion, or_empty(library->leaves[i].name));
    }
    REFUSE(work, node->def->place, "unknown node '%s'%s", suggestion.typed,
           cairn_suggestion_hint(&suggestion).text);
}

static void check_child_count(drafter* work, const draft_node* node)
{
    const cairn_behavior_node_def* def = node->def;
    const uint32_t count = def->child_count;
    if (node->kind <= NODE_PARALLEL && count == 0) {
        REFUSE(work, def->place, "'%s' needs at least one child", def->kind);
    } else if (node->kind == NODE_PARALLEL && count > CAIRN_BEHAVIOR_MAX_PARALLEL) {
        cairn_behavior_refuse(work, CAIRN_OVER_LIMIT, def->place,
                              "'parallel' takes at most %d children, not %u", CAIRN_BEHAVIOR_MAX_PARALLEL,
                              count);
    } else if (node->kind > NODE_PARALLEL && node->kind < NODE_SUBTREE && count != 1) {
        REFUSE(work, def->place, "'%s' takes one child, not %u", def->kind, count);
    } else if (node->kind >= NODE_SUBTREE && node->kind != NODE_UNKNOWN && count != 0) {
        REFUSE(work, def->place, "'%s' takes no children", def->kind);
    }
}

void cairn_behavior_check_node(drafter* work, const cairn_behavior_tree_def* tree, draft_node* node)
{
    const cairn_behavior_node_def* def = node->def;
    find_kind(work, node);
    check_child_count(work, node);
    if (node->kind == NODE_SUBTREE) {
        node->subtree = cairn_behavior_find_tree(work, def->tree, def->place);
    }
    if (node->leaf != NULL || node->subtree != CAIRN_BEHAVIOR_NONE) {
        check_bindings(work, tree, node);
    } else if (node->kind == NODE_SET || node->kind == NODE_COMPARE || node->kind == NODE_GUARD) {
        check_operands(work, tree, node);
    } else if (node->kind == NODE_CHANCE && !(def->chance >= 0 && def->chance <= 1)) {
        REFUSE(work, def->place, "a chance must be from 0 to 1");
    } else if (node->kind == NODE_TIME_LIMIT && def->frames == 0) {
        REFUSE(work, def->place, "a time limit must be at least one frame");
    }
}
