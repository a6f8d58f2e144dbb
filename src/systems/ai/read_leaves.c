// The settings and ports of leaves, and the clauses of `raise`, `ask` and `received`.
#include "base/value.h"
#include "systems/ai/reader.h"

#include <string.h>

static bool suits_a_key(cairn_content* content, const cairn_field* field, cairn_place place)
{
    const bool suits = cairn_key_type_for(field->type) != CAIRN_BEHAVIOR_UNSET;
    if (!suits) {
        cairn_blame(content, place, "%s is of a type that no key can hold", cairn_quote(field->name).text);
    }
    return suits;
}

static const cairn_behavior_port* find_port(const cairn_behavior_port* ports, uint32_t count,
                                            const char* name)
{
    for (uint32_t i = 0; i < count; i++) {
        if (strcmp(ports[i].name, name) == 0) {
            return &ports[i];
        }
    }
    return NULL;
}

static const char* const* list_declared_ports(cairn_content* content, const cairn_behavior_leaf* leaf)
{
    const uint32_t count = ((const cairn_leaf_data*)leaf->data)->first_setting;
    const char** names = cairn_content_allocate(content, count + 1, sizeof *names);
    for (uint32_t i = 0; i < count && names != NULL; i++) {
        names[i] = leaf->ports[i].name;
    }
    return names;
}

// Binds what is written as a key, and returns a value with the rest. `ports` are those of its fields.
static const void* read_fields(cairn_tree_reader* reader, const cairn_behavior_leaf* leaf,
                               const cairn_behavior_port* ports, const cairn_node* mapping)
{
    cairn_content* content = reader->content;
    const cairn_leaf_data* data = leaf->data;
    const cairn_field owner = {.name = leaf->name};
    const cairn_target target = {&data->written, &owner, 0};
    const uint32_t count = cairn_expect_pairs(content, mapping, leaf->name);
    const uint32_t first = content->steps.count;
    cairn_change* change = cairn_push_change(content, target, CAIRN_EDIT_MERGE, mapping->place);
    for (uint32_t i = 0; i < count && !content->halted; i++) {
        const cairn_pair* pair = &mapping->pairs[i];
        const cairn_field* field = cairn_type_find_field(&data->written, pair->key->text);
        cairn_expect_new_key(content, pair);
        if (find_port(leaf->ports, data->first_setting, pair->key->text) != NULL) {
            cairn_read_binding(reader, pair->key->text, pair->value);
        } else if (field == NULL || cairn_key_in(pair->value) == NULL) {
            cairn_read_field(content, target, pair, list_declared_ports(content, leaf));
        } else if (suits_a_key(content, field, pair->value->place)) {
            cairn_read_binding(reader, ports[field - data->written.fields].name, pair->value);
        }
    }
    if (change == NULL) {
        return NULL;
    }
    cairn_pop_parts(content, change, first + 1);
    const cairn_change* merged = cairn_merge(content, NULL, first);
    return merged != NULL ? cairn_bake_value(content, merged) : NULL;
}

static void read_declared_leaf(cairn_tree_reader* reader, const cairn_behavior_leaf* leaf,
                               const cairn_node* body, cairn_behavior_node_def* node)
{
    const cairn_leaf_data* data = leaf->data;
    node->settings = read_fields(reader, leaf, leaf->ports + data->first_setting, body);
    for (uint32_t i = 0; i < data->written.field_count; i++) {
        const cairn_field* field = &leaf->settings->fields[i];
        if (field->required && cairn_node_find(body, field->name) == NULL) {
            cairn_blame(reader->content, node->place, "'%s' needs '%s', which is missing", leaf->name,
                        field->name);
        }
    }
}

// Verbs.

static const cairn_event_def* read_event(cairn_content* content, cairn_verb verb, const char* word,
                                         const cairn_node* name)
{
    if (!cairn_expect_name(content, word, name)) {
        return NULL;
    }
    const cairn_event_def* event = cairn_registry_find_event(content->registry, cairn_node_name(name));
    if (event == NULL && content->lost_any_system) {
        cairn_fail_quietly(content);
    } else if (event == NULL) {
        cairn_suggestion suggestion = {.typed = name->text};
        for (uint32_t i = 0; cairn_registry_event_at(content->registry, i) != NULL; i++) {
            cairn_offer(content, &suggestion, cairn_registry_event_at(content->registry, i)->name);
        }
        cairn_blame(content, name->place, "there is no %s named %s%s", word, cairn_quote(name->text).text,
                    cairn_hint_for(&suggestion).text);
    } else if (verb == CAIRN_VERB_ASK && !event->askable) {
        cairn_blame(content, name->place, "the event '%s' cannot be asked", event->name);
    } else if (event->type->size > CAIRN_MAX_LEAF_SETTINGS) {
        cairn_blame(content, name->place, "the event '%s' is larger than the %u bytes that a tree can use",
                    event->name, CAIRN_MAX_LEAF_SETTINGS);
    } else {
        return event;
    }
    return NULL;
}

static const cairn_field* read_field_name(cairn_content* content, const cairn_event_def* event,
                                          const cairn_pair* pair)
{
    cairn_expect_new_key(content, pair);
    const cairn_field* field = cairn_type_find_field(event->type, pair->key->text);
    if (field != NULL) {
        return suits_a_key(content, field, pair->key->place) ? field : NULL;
    }
    cairn_suggestion suggestion = {.typed = pair->key->text};
    for (uint32_t i = 0; i < event->type->field_count; i++) {
        cairn_offer(content, &suggestion, event->type->fields[i].name);
    }
    cairn_blame(content, pair->key->place, "'%s' has no field %s%s", event->name,
                cairn_quote(pair->key->text).text, cairn_hint_for(&suggestion).text);
    return NULL;
}

// Reads `into` or `expect`.
static void read_clause(cairn_tree_reader* reader, const cairn_behavior_leaf* leaf, const cairn_node* body,
                        cairn_clause clause, cairn_expectations* expect)
{
    const cairn_event_def* event = ((const cairn_leaf_data*)leaf->data)->event;
    const cairn_pair* written = cairn_node_find(body, cairn_clause_words[clause]);
    const uint32_t count =
        written != NULL ? cairn_expect_pairs(reader->content, written->value, written->key->text) : 0;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_pair* pair = &written->value->pairs[i];
        const cairn_field* field = read_field_name(reader->content, event, pair);
        if (field == NULL) {
            continue;
        }
        const uint32_t index = (uint32_t)(field - event->type->fields);
        const char* port = leaf->ports[1 + clause * event->type->field_count + index].name;
        if (clause == CAIRN_CLAUSE_INTO) {
            cairn_read_binding(reader, port, pair->value);
            continue;
        }
        cairn_operand operand = {0};
        const cairn_behavior_test test = cairn_read_test(reader, field, pair->value, &operand);
        CAIRN_READER_PUSH(reader, expect, (cairn_expectation){index, test, operand.value});
        if (operand.key != NULL) {
            CAIRN_READER_PUSH(reader, &reader->bindings, (cairn_behavior_binding){port, operand.key});
        }
    }
}

static void read_clauses(cairn_tree_reader* reader, const cairn_behavior_leaf* leaf, const cairn_node* body,
                         cairn_behavior_node_def* node)
{
    const cairn_type* type = ((const cairn_leaf_data*)leaf->data)->event->type;
    cairn_verb_settings* settings = cairn_content_allocate(reader->content, 1, sizeof *settings);
    if (settings == NULL) {
        return;
    }
    const cairn_pair* target = cairn_node_find(body, leaf->ports[0].name);
    if (target != NULL) {
        cairn_read_binding(reader, leaf->ports[0].name, target->value);
    }
    const cairn_pair* with = cairn_node_find(body, cairn_clause_words[CAIRN_CLAUSE_WITH]);
    const void* fields = with != NULL ? read_fields(reader, leaf, leaf->ports + 1, with->value) : NULL;
    cairn_value_reset(type, settings->with);
    if (fields != NULL) {
        memcpy(settings->with, fields, type->size);
    }
    read_clause(reader, leaf, body, CAIRN_CLAUSE_INTO, &settings->expect);
    read_clause(reader, leaf, body, CAIRN_CLAUSE_EXPECT, &settings->expect);
    node->kind = leaf->name;
    node->settings = settings;
}

static void read_verb(cairn_tree_reader* reader, cairn_verb verb, const cairn_node* body,
                      cairn_behavior_node_def* node)
{
    static const char* const words[CAIRN_VERB_COUNT][6] = {
        [CAIRN_VERB_RAISE] = {"event", "to", "with"},
        [CAIRN_VERB_ASK] = {"query", "of", "with", "into", "expect"},
        [CAIRN_VERB_RECEIVED] = {"event", "into", "expect"},
    };
    cairn_content* content = reader->content;
    const cairn_node* name = body;
    if (body->form == CAIRN_NODE_MAPPING) {
        cairn_expect_words(content, body, node->kind, words[verb]);
        const cairn_pair* named = cairn_node_find(body, words[verb][0]);
        if (named == NULL) {
            cairn_blame(content, node->place, "'%s' needs '%s', which is missing", node->kind,
                        words[verb][0]);
            return;
        }
        name = named->value;
    }
    const cairn_event_def* event = read_event(content, verb, words[verb][0], name);
    const cairn_behavior_leaf* leaf = event != NULL ? cairn_leaf_of_verb(reader->orchard, verb, event) : NULL;
    if (event != NULL && cairn_content_has_memory(content, leaf != NULL) && leaf != NULL) {
        read_clauses(reader, leaf, body, node);
    }
}

bool cairn_read_leaf(cairn_tree_reader* reader, const cairn_node* word, const cairn_node* body,
                     cairn_behavior_node_def* node)
{
    for (uint32_t verb = 0; verb < CAIRN_VERB_COUNT; verb++) {
        if (cairn_node_is(word, cairn_verb_words[verb])) {
            read_verb(reader, (cairn_verb)verb, body, node);
            return true;
        }
    }
    for (uint32_t i = 0; i < reader->orchard->leaf_count; i++) {
        const cairn_behavior_leaf* leaf = &reader->orchard->leaves[i];
        if (((const cairn_leaf_data*)leaf->data)->def != NULL && cairn_node_is(word, leaf->name)) {
            read_declared_leaf(reader, leaf, body, node);
            return true;
        }
    }
    return false;
}
