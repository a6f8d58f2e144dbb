// Keys, values and tests.
#include "base/value.h"
#include "systems/ai/reader.h"

#include <string.h>

const char* cairn_key_in(const cairn_node* node)
{
    return node->form == CAIRN_NODE_SCALAR && node->text[0] == '$' ? node->text + 1 : NULL;
}

const cairn_behavior_key_def* cairn_need_key(cairn_content* content, const cairn_behavior_tree_def* tree,
                                             const char* name, cairn_place place)
{
    cairn_suggestion suggestion = {.typed = name + (name[0] == '$' ? 1 : 0)};
    for (uint32_t i = 0; i < tree->key_count; i++) {
        if (strcmp(tree->keys[i].name, suggestion.typed) == 0) {
            return tree->keys[i].type != CAIRN_BEHAVIOR_UNSET ? &tree->keys[i] : NULL;
        }
    }
    for (uint32_t i = 0; i < tree->key_count; i++) {
        cairn_offer(content, &suggestion, tree->keys[i].name);
    }
    const cairn_hint hint = cairn_hint_for(&suggestion);
    cairn_blame(content, place, "the tree %s has no key %s%s", cairn_quote(tree->name).text,
                cairn_quote(suggestion.typed).text,
                hint.text[0] != '\0' ? hint.text : "; declare it under 'keys'");
    return NULL;
}

void cairn_read_binding(cairn_tree_reader* reader, const char* port, const cairn_node* node)
{
    if (cairn_key_in(node) == NULL) {
        cairn_blame(reader->content, node->place, "%s must be a key such as $foe, not %s",
                    cairn_quote(port).text, cairn_node_describe(node).text);
    } else if (cairn_need_key(reader->content, &reader->tree, node->text, node->place) != NULL) {
        CAIRN_READER_PUSH(reader, &reader->bindings, (cairn_behavior_binding){port, cairn_key_in(node)});
    }
}

const void* cairn_read_literal(cairn_content* content, const cairn_field* field, const cairn_node* node)
{
    if (cairn_key_in(node) != NULL) {
        cairn_blame(content, node->place, "%s cannot come from a key%s", cairn_quote(field->name).text,
                    strcmp(field->name, "wait") == 0 ? "; write pause: {seconds: $key}" : "");
        return NULL;
    }
    const uint32_t first = content->steps.count;
    cairn_read_value(content, (cairn_target){field->type, field, 0}, node, node->place);
    const cairn_change* change = cairn_merge(content, NULL, first);
    return change != NULL ? cairn_bake_value(content, change) : NULL;
}

cairn_field cairn_field_of_key(const cairn_behavior_key_def* key)
{
    static const cairn_type* const types[] = {
        [CAIRN_BEHAVIOR_BOOL] = CAIRN_TYPE(bool),           [CAIRN_BEHAVIOR_INTEGER] = CAIRN_TYPE(int64_t),
        [CAIRN_BEHAVIOR_NUMBER] = CAIRN_TYPE(double),       [CAIRN_BEHAVIOR_NAME] = CAIRN_TYPE(cairn_name),
        [CAIRN_BEHAVIOR_ENTITY] = CAIRN_TYPE(cairn_entity), [CAIRN_BEHAVIOR_VEC2] = CAIRN_TYPE(cairn_vec2),
    };
    return (cairn_field){.name = key->name, .type = types[key->type]};
}

cairn_behavior_value cairn_read_key_value(cairn_content* content, const cairn_field* field,
                                          const cairn_node* node)
{
    if (node->form == CAIRN_NODE_MAPPING) {
        cairn_blame(content, node->place, "%s takes a plain value here, not a mapping",
                    cairn_quote(field->name).text);
        return (cairn_behavior_value){0};
    }
    const void* value = cairn_node_is_null(node) ? NULL : cairn_read_literal(content, field, node);
    return value != NULL ? cairn_value_of_field(&(cairn_field){.type = field->type}, value)
                         : (cairn_behavior_value){0};
}

cairn_operand cairn_read_operand(cairn_tree_reader* reader, const cairn_field* field, const cairn_node* node)
{
    if (cairn_key_in(node) == NULL) {
        return (cairn_operand){.value = cairn_read_key_value(reader->content, field, node)};
    }
    (void)cairn_need_key(reader->content, &reader->tree, node->text, node->place);
    return (cairn_operand){.key = cairn_key_in(node)};
}

uint32_t cairn_expect_words(cairn_content* content, const cairn_node* mapping, const char* owner,
                            const char* const* words)
{
    const uint32_t count = cairn_expect_pairs(content, mapping, owner);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_node* key = mapping->pairs[i].key;
        cairn_expect_new_key(content, &mapping->pairs[i]);
        cairn_suggestion suggestion = {.typed = key->text};
        cairn_text known = {.allocator = content->allocator};
        const char* const* word = words;
        for (; *word != NULL && !cairn_node_is(key, *word); word++) {
            cairn_suggestion_offer(&suggestion, *word);
            cairn_text_format(&known, "%s%s", word == words ? "; it takes " : ", ", *word);
        }
        if (*word == NULL) {
            const cairn_hint hint = cairn_hint_for(&suggestion);
            cairn_blame(content, key->place, "unknown key %s in %s%s", cairn_quote(key->text).text,
                        cairn_quote(owner).text,
                        hint.text[0] != '\0' ? hint.text : cairn_text_string(&known));
        }
        cairn_content_has_memory(content, !known.failed);
        cairn_text_free(&known);
    }
    return count;
}

cairn_behavior_test cairn_read_test(cairn_tree_reader* reader, const cairn_field* field,
                                    const cairn_node* node, cairn_operand* operand)
{
    static const char* const words[] = {"set", "is", "not", "below", "at_most", "above", "at_least", NULL};
    static const cairn_behavior_test tests[] = {
        CAIRN_BEHAVIOR_IS_SET,  CAIRN_BEHAVIOR_EQUAL,   CAIRN_BEHAVIOR_NOT_EQUAL, CAIRN_BEHAVIOR_LESS,
        CAIRN_BEHAVIOR_AT_MOST, CAIRN_BEHAVIOR_GREATER, CAIRN_BEHAVIOR_AT_LEAST};
    cairn_content* content = reader->content;
    cairn_behavior_test test = CAIRN_BEHAVIOR_EQUAL;
    if (node->form == CAIRN_NODE_MAPPING) {
        if (cairn_expect_words(content, node, field->name, words) != 1) {
            cairn_blame(content, node->place,
                        "a test takes one word, as in {below: 5}; for more, add a node");
            return test;
        }
        for (uint32_t i = 0; i < CAIRN_COUNT_OF(tests); i++) {
            test = cairn_node_is(node->pairs[0].key, words[i]) ? tests[i] : test;
        }
        node = node->pairs[0].value;
    }
    bool is_set = true;
    if (test == CAIRN_BEHAVIOR_IS_SET) {
        return cairn_read_bool(content, "set", node, &is_set) && !is_set ? CAIRN_BEHAVIOR_IS_UNSET : test;
    }
    if (cairn_node_is_null(node)) {
        cairn_blame(content, node->place,
                    "%s needs something to be compared with; for unset, write {set: false}",
                    cairn_quote(field->name).text);
    } else if (test >= CAIRN_BEHAVIOR_LESS && !cairn_type_is_number(field->type)) {
        cairn_blame(content, node->place, "%s is not a number, so it has no order",
                    cairn_quote(field->name).text);
    } else {
        *operand = cairn_read_operand(reader, field, node);
    }
    return test;
}

static void read_key(cairn_content* content, const cairn_node* node, cairn_behavior_key_def* key)
{
    const bool has_value = node->form == CAIRN_NODE_MAPPING && node->count == 1;
    const cairn_node* word = has_value ? node->pairs[0].key : node;
    const cairn_type* types = CAIRN_TYPE(cairn_behavior_type);
    const uint32_t type = cairn_type_find_choice(types, word->form == CAIRN_NODE_SCALAR ? word->text : "");
    if (strcmp(key->name, CAIRN_SELF_KEY) == 0) {
        cairn_blame(content, key->place, "every tree has the key '" CAIRN_SELF_KEY "' already");
    } else if (key->name[0] == '$') {
        cairn_blame(content, key->place, "leave out the $ where a key is declared");
    } else if (type == CAIRN_BEHAVIOR_UNSET || type == types->choice_count) {
        cairn_blame(content, word->place,
                    "the key %s must be a bool, integer, number, name, entity or vec2, not %s; give a first "
                    "value as {number: 5}",
                    cairn_quote(key->name).text, cairn_node_describe(word).text);
    } else {
        key->type = (cairn_behavior_type)type;
    }
    if (key->type != CAIRN_BEHAVIOR_UNSET && has_value) {
        const cairn_field field = cairn_field_of_key(key);
        key->initial = cairn_read_key_value(content, &field, node->pairs[0].value);
    }
}

void cairn_read_keys(cairn_tree_reader* reader)
{
    const cairn_key_map* written = &((const cairn_tree_source*)reader->check->value)->keys;
    cairn_behavior_key_def* keys = cairn_content_allocate(reader->content, written->count + 1, sizeof *keys);
    if (keys == NULL) {
        return;
    }
    keys[CAIRN_SELF_INDEX] = (cairn_behavior_key_def){.name = CAIRN_SELF_KEY, .type = CAIRN_BEHAVIOR_ENTITY};
    for (uint32_t i = 0; i < written->count; i++) {
        const cairn_node* node = cairn_check_verbatim(reader->check, &written->items[i].value);
        keys[i + 1].name = cairn_registry_spell(reader->check->registry, written->items[i].key);
        keys[i + 1].place = node->place;
        read_key(reader->content, node, &keys[i + 1]);
    }
    reader->tree.keys = keys;
    reader->tree.key_count = written->count + 1;
}
