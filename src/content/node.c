#include "content/node.h"

#include <string.h>

bool cairn_node_is(const cairn_node* node, const char* text)
{
    return node->form == CAIRN_NODE_SCALAR && strcmp(node->text, text) == 0;
}

bool cairn_node_is_null(const cairn_node* node)
{
    return node->is_plain && (node->count == 0 || cairn_node_is(node, "~") || cairn_node_is(node, "null") ||
                              cairn_node_is(node, "Null") || cairn_node_is(node, "NULL"));
}

const cairn_pair* cairn_node_find(const cairn_node* node, const char* key)
{
    for (uint32_t i = 0; node->form == CAIRN_NODE_MAPPING && i < node->count; i++) {
        if (cairn_node_is(node->pairs[i].key, key)) {
            return &node->pairs[i];
        }
    }
    return NULL;
}

uint32_t cairn_node_one_or_many(const cairn_node* node)
{
    if (node->form == CAIRN_NODE_SEQUENCE) {
        return node->count;
    }
    return cairn_node_is_null(node) ? 0 : 1;
}

const cairn_node* cairn_node_one_of(const cairn_node* node, uint32_t index)
{
    return node->form == CAIRN_NODE_SEQUENCE ? node->items[index] : node;
}

cairn_quoted cairn_node_describe(const cairn_node* node)
{
    if (node->form != CAIRN_NODE_SCALAR) {
        return node->form == CAIRN_NODE_SEQUENCE ? (cairn_quoted){"a list"} : (cairn_quoted){"a mapping"};
    }
    return node->is_plain && node->count == 0 ? (cairn_quoted){"nothing"} : cairn_quote(node->text);
}

uint32_t cairn_expect_pairs(cairn_content* content, const cairn_node* node, const char* owner)
{
    if (node->form == CAIRN_NODE_MAPPING) {
        return node->count;
    }
    if (!cairn_node_is_null(node)) {
        const cairn_suggestion none = {.typed = node->form == CAIRN_NODE_SCALAR ? node->text : ""};
        cairn_blame(content, node->place, "%s takes 'key: value' pairs, not %s%s", cairn_quote(owner).text,
                    cairn_node_describe(node).text,
                    node->form == CAIRN_NODE_SEQUENCE ? "; leave out the dashes or the [ ]"
                                                      : cairn_hint_for(&none).text);
    }
    return 0;
}

void cairn_expect_new_key(cairn_content* content, const cairn_pair* pair)
{
    if (pair->repeats != NULL) {
        const cairn_place first = pair->repeats->place;
        cairn_blame(content, pair->key->place, "the key %s is repeated; it is first given at %s:%u:%u",
                    cairn_quote(pair->key->text).text, first.file, first.line, first.column);
    }
}

// Building a mapping.

enum {
    LARGEST_SCANNED_MAPPING = 8,
};

typedef struct mapping_builder {
    cairn_content* content;
    cairn_node* mapping;
    bool is_large; // Then keys are found through the table.
    cairn_table keys;
} mapping_builder;

static const cairn_node* find_key(const mapping_builder* builder, const cairn_node* key)
{
    if (builder->is_large) {
        return cairn_table_get_pointer(&builder->keys, cairn_node_name(key).hash);
    }
    for (uint32_t i = 0; i < builder->mapping->count; i++) {
        if (cairn_node_is(builder->mapping->pairs[i].key, key->text)) {
            return builder->mapping->pairs[i].key;
        }
    }
    return NULL;
}

static void add_pair(mapping_builder* builder, cairn_pair pair)
{
    builder->mapping->pairs[builder->mapping->count++] = pair;
    if (builder->is_large && pair.repeats == NULL) {
        cairn_content_set(builder->content, &builder->keys, cairn_node_name(pair.key).hash,
                          (uintptr_t)pair.key);
    }
}

static bool is_merge_key(const cairn_node* key)
{
    return key->is_plain && cairn_node_is(key, "<<");
}

// The mapping's own keys win, and then those of the earlier source.
static void add_merged_pairs(mapping_builder* builder, const cairn_node* sources)
{
    for (uint32_t i = 0; i < cairn_node_one_or_many(sources); i++) {
        const cairn_node* source = cairn_node_one_of(sources, i);
        if (source->form != CAIRN_NODE_MAPPING) {
            cairn_blame(builder->content, source->place, "'<<' takes a mapping, such as *name, not %s",
                        cairn_node_describe(source).text);
            continue;
        }
        for (uint32_t j = 0; j < source->count; j++) {
            cairn_expect_new_key(builder->content, &source->pairs[j]);
            if (find_key(builder, source->pairs[j].key) == NULL) {
                add_pair(builder, source->pairs[j]);
            }
        }
    }
}

static size_t count_merged_pairs(const cairn_node* sources)
{
    size_t count = 0;
    for (uint32_t i = 0; i < cairn_node_one_or_many(sources); i++) {
        const cairn_node* source = cairn_node_one_of(sources, i);
        count += source->form == CAIRN_NODE_MAPPING ? source->count : 0;
    }
    return count;
}

// YAML reads {max: 1,5} as max: 1, and a key 5 with no value. Joined again, the number gets the right
// message.
static void rejoin_decimal_comma(cairn_content* content, cairn_pair* pair, const cairn_node* fraction)
{
    const cairn_node* whole = pair->value;
    cairn_node* joined = cairn_content_allocate(content, 1, sizeof *joined);
    char* text = cairn_content_allocate(content, (size_t)whole->count + fraction->count + 2, 1);
    if (joined != NULL && text != NULL) {
        memcpy(text, whole->text, whole->count);
        text[whole->count] = ',';
        memcpy(text + whole->count + 1, fraction->text, fraction->count);
        *joined = *whole;
        joined->text = text;
        joined->count = whole->count + 1 + fraction->count;
        pair->value = joined;
    }
}

static bool may_be_cut_off(const cairn_pair* last, const cairn_node* key, const cairn_node* value)
{
    const bool follows_text =
        last != NULL && (last->may_be_cut_off || (last->value->is_plain && !cairn_node_is_null(last->value)));
    return follows_text && last->value->place.line == key->place.line && value->is_plain &&
           cairn_node_is(value, "");
}

static void add_own_pairs(mapping_builder* builder, const cairn_node* const* nodes, uint32_t node_count)
{
    cairn_node* mapping = builder->mapping;
    for (uint32_t i = 0; i < node_count; i += 2) {
        const cairn_node* key = nodes[i];
        cairn_pair* last = i > 0 && mapping->count > 0 ? &mapping->pairs[mapping->count - 1] : NULL;
        if (key->form != CAIRN_NODE_SCALAR) {
            cairn_blame(builder->content, key->place, "a key must be a word, not %s",
                        cairn_node_describe(key).text);
        } else if (key->is_after_tight_comma && cairn_node_is_null(nodes[i + 1]) && last != NULL &&
                   last->value == nodes[i - 1] && last->value->is_plain) {
            rejoin_decimal_comma(builder->content, last, key);
        } else if (!is_merge_key(key)) {
            add_pair(builder, (cairn_pair){key, nodes[i + 1], find_key(builder, key),
                                           may_be_cut_off(last, key, nodes[i + 1])});
        }
    }
}

bool cairn_node_set_pairs(cairn_content* content, cairn_node* mapping, const cairn_node* const* nodes,
                          uint32_t node_count)
{
    size_t room = 0;
    for (uint32_t i = 0; i < node_count; i += 2) {
        room += is_merge_key(nodes[i]) ? count_merged_pairs(nodes[i + 1]) : 1;
    }
    mapping->pairs = cairn_content_allocate(content, room, sizeof *mapping->pairs);
    if (mapping->pairs == NULL) {
        return false;
    }
    mapping_builder builder = {content, mapping, .is_large = room > LARGEST_SCANNED_MAPPING};
    add_own_pairs(&builder, nodes, node_count);
    for (uint32_t i = 0; i < node_count; i += 2) {
        if (is_merge_key(nodes[i])) {
            add_merged_pairs(&builder, nodes[i + 1]);
        }
    }
    cairn_table_free(content->allocator, &builder.keys);
    return !content->halted;
}
