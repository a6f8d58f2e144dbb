// The keys and names in a scenario, and what to say of one that is unknown.
#include "game/scenario/reader.h"

uint32_t cairn_index_of_key(const char* const* keys, const cairn_node* key)
{
    uint32_t index = 0;
    while (keys[index] != NULL && !cairn_node_is(key, keys[index])) {
        index++;
    }
    return index;
}

const cairn_node* cairn_value_under(const cairn_node* mapping, const char* key)
{
    for (uint32_t i = 0; mapping->form == CAIRN_NODE_MAPPING && i < mapping->count; i++) {
        if (cairn_node_is(mapping->pairs[i].key, key)) {
            return mapping->pairs[i].value;
        }
    }
    return NULL;
}

uint32_t cairn_reader_pairs(cairn_reader* reader, const cairn_node* node, const char* owner)
{
    const uint32_t count = cairn_expect_pairs(reader->content, node, owner);
    for (uint32_t i = 0; i < count; i++) {
        cairn_expect_new_key(reader->content, &node->pairs[i]);
    }
    return count;
}

static void expect_something(cairn_reader* reader, const cairn_node* node, const char* owner)
{
    if (node->form == CAIRN_NODE_SCALAR ? cairn_node_is_null(node) : node->count == 0) {
        cairn_blame(reader->content, node->place, "there is nothing under %s", cairn_quote(owner).text);
    }
}

uint32_t cairn_reader_some_pairs(cairn_reader* reader, const cairn_node* node, const char* owner)
{
    expect_something(reader, node, owner);
    return cairn_reader_pairs(reader, node, owner);
}

uint32_t cairn_reader_some(cairn_reader* reader, const cairn_node* node, const char* owner)
{
    expect_something(reader, node, owner);
    return cairn_node_one_or_many(node);
}

void cairn_reader_offer_keys(cairn_reader* reader, cairn_suggestion* suggestion, const char* const* keys)
{
    for (uint32_t i = 0; keys != NULL && keys[i] != NULL; i++) {
        cairn_offer(reader->content, suggestion, keys[i]);
    }
}

void cairn_reader_blame_key(cairn_reader* reader, const cairn_node* key, const char* owner,
                            const char* const* keys, cairn_suggestion* suggestion)
{
    cairn_reader_offer_keys(reader, suggestion, keys);
    cairn_text advice = {.allocator = reader->content->allocator};
    cairn_text_add(&advice, cairn_hint_for(suggestion).text);
    const bool has_hint = advice.length > 0;
    for (uint32_t i = 0; keys[i] != NULL && !has_hint; i++) {
        cairn_text_format(&advice, "%s%s", i == 0 ? "; it takes " : ", ", keys[i]);
    }
    cairn_blame(reader->content, key->place, "unknown key %s in %s%s", cairn_quote(key->text).text,
                cairn_quote(owner).text, cairn_text_string(&advice));
    cairn_content_has_memory(reader->content, !advice.failed);
    cairn_text_free(&advice);
}

void cairn_reader_expect_keys(cairn_reader* reader, const cairn_node* node, const char* owner,
                              const char* const* keys, uint32_t needed)
{
    const uint32_t count = cairn_reader_pairs(reader, node, owner);
    // A key that is missing because it is misspelt is one fault, not two.
    bool is_clean = node->form == CAIRN_NODE_MAPPING || cairn_node_is_null(node);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_node* key = node->pairs[i].key;
        if (keys[cairn_index_of_key(keys, key)] == NULL) {
            cairn_reader_blame_key(reader, key, owner, keys, &(cairn_suggestion){.typed = key->text});
            is_clean = false;
        }
    }
    for (uint32_t i = 0; i < needed && is_clean; i++) {
        if (cairn_value_under(node, keys[i]) == NULL) {
            cairn_blame(reader->content, node->place, "%s needs '%s'", cairn_quote(owner).text, keys[i]);
        }
    }
}

// Names.

static bool is_name(cairn_reader* reader, const cairn_node* node, const char* noun)
{
    if (node != NULL && (node->form != CAIRN_NODE_SCALAR || node->count == 0)) {
        cairn_blame(reader->content, node->place, "the name of one %s belongs here, not %s", noun,
                    cairn_node_describe(node).text);
        return false;
    }
    return node != NULL;
}

static void blame_name(cairn_reader* reader, const cairn_node* name, const char* noun,
                       const cairn_suggestion* suggestion)
{
    cairn_blame(reader->content, name->place, "there is no %s named %s%s", noun, cairn_quote(name->text).text,
                cairn_hint_for(suggestion).text);
}

cairn_label cairn_reader_declare(cairn_reader* reader, const cairn_node* name)
{
    static const char* const reserved[] = {"nobody", "anyone", "count", "resources", "fault", NULL};
    cairn_content* content = reader->content;
    if (!is_name(reader, name, "label")) {
        return CAIRN_NOBODY;
    }
    const uint64_t earlier = cairn_table_get(&reader->labels_by_name, cairn_node_name(name).hash);
    if (earlier != CAIRN_ABSENT) {
        cairn_blame(content, name->place, "the label %s is taken; it is first given on line %u",
                    cairn_quote(name->text).text, reader->labels.items[earlier].node->place.line);
        return (cairn_label)earlier;
    }
    if (reserved[cairn_index_of_key(reserved, name)] != NULL) {
        cairn_blame(content, name->place, "'%s' has a meaning of its own, so it cannot be a label",
                    name->text);
    }
    const cairn_label label = reader->labels.count;
    const bool is_kept =
        CAIRN_CONTENT_PUSH(content, &reader->labels, (cairn_declared_label){name, reader->cue->first}) &&
        cairn_content_set(content, &reader->labels_by_name, cairn_node_name(name).hash, label);
    return is_kept ? label : CAIRN_NOBODY;
}

cairn_label cairn_reader_label(cairn_reader* reader, const cairn_node* name, const char* const* other_words)
{
    if (!is_name(reader, name, "label")) {
        return CAIRN_NOBODY;
    }
    const uint64_t label = cairn_table_get(&reader->labels_by_name, cairn_node_name(name).hash);
    if (label == CAIRN_ABSENT) {
        cairn_suggestion suggestion = {.typed = name->text};
        cairn_reader_offer_keys(reader, &suggestion, other_words);
        for (uint32_t i = CAIRN_NOBODY + 1; i < reader->labels.count; i++) {
            if (!cairn_offer(reader->content, &suggestion, reader->labels.items[i].node->text)) {
                break;
            }
        }
        blame_name(reader, name, "label", &suggestion);
        return CAIRN_NOBODY;
    }
    const uint32_t frame = reader->labels.items[label].frame;
    if (frame > reader->cue->first && reader->cue->first <= reader->cue->last) {
        cairn_blame(reader->content, name->place, "%s names nothing until frame %u, and this is frame %u",
                    cairn_quote(name->text).text, frame, reader->cue->first);
    }
    return (cairn_label)label;
}

const cairn_system_def* cairn_reader_system(cairn_reader* reader, const cairn_node* name)
{
    if (!is_name(reader, name, "system")) {
        return NULL;
    }
    const cairn_registry* registry = reader->plan->registry;
    const cairn_system_def* found = cairn_registry_find_system(registry, cairn_node_name(name));
    if (found == NULL) {
        cairn_suggestion suggestion = {.typed = name->text};
        for (uint32_t i = 0; cairn_registry_system_at(registry, i) != NULL; i++) {
            cairn_offer(reader->content, &suggestion, cairn_registry_system_at(registry, i)->name);
        }
        blame_name(reader, name, "system", &suggestion);
    }
    return found;
}

const cairn_system_def* cairn_reader_stateful_system(cairn_reader* reader, const cairn_node* name)
{
    const cairn_system_def* system = cairn_reader_system(reader, name);
    if (system != NULL && system->state == NULL) {
        cairn_blame(reader->content, name->place, "the system '%s' has no state%s", system->name,
                    system->settings != NULL ? "; its settings belong in a preset" : "");
        return NULL;
    }
    return system;
}

const cairn_event_def* cairn_reader_event(cairn_reader* reader, const cairn_node* name)
{
    if (!is_name(reader, name, "event")) {
        return NULL;
    }
    const cairn_registry* registry = reader->plan->registry;
    const cairn_event_def* found = cairn_registry_find_event(registry, cairn_node_name(name));
    if (found == NULL) {
        cairn_suggestion suggestion = {.typed = name->text};
        for (uint32_t i = 0; cairn_registry_event_at(registry, i) != NULL; i++) {
            cairn_offer(reader->content, &suggestion, cairn_registry_event_at(registry, i)->name);
        }
        blame_name(reader, name, "event", &suggestion);
    }
    return found;
}

const cairn_resource_def* cairn_reader_resource(cairn_reader* reader, const cairn_node* name)
{
    const cairn_registry* registry = reader->plan->registry;
    cairn_suggestion suggestion = {.typed = name->text};
    for (uint32_t i = 0; cairn_registry_resource_at(registry, i) != NULL; i++) {
        const cairn_resource_def* resource = cairn_registry_resource_at(registry, i);
        if (resource->type != NULL && cairn_node_is(name, resource->name)) {
            return resource;
        }
        if (resource->type != NULL) {
            cairn_suggestion_offer(&suggestion, resource->name);
        }
    }
    blame_name(reader, name, "resource", &suggestion);
    return NULL;
}

cairn_name cairn_reader_preset(cairn_reader* reader, const cairn_node* name)
{
    static const cairn_field field = {
        .name = "preset", .type = CAIRN_TYPE(cairn_name), .refers_to = "presets", .required = true};
    const cairn_name* preset =
        is_name(reader, name, "preset") ? cairn_read_node_as_field(reader->content, &field, name) : NULL;
    return preset != NULL ? *preset : (cairn_name){0};
}

cairn_name cairn_reader_slot(cairn_reader* reader, const cairn_node* name)
{
    if (!is_name(reader, name, "slot")) {
        return (cairn_name){0};
    }
    const cairn_registry* registry = reader->plan->registry;
    cairn_suggestion suggestion = {.typed = name->text};
    for (uint32_t i = 0; cairn_registry_system_at(registry, i) != NULL; i++) {
        const cairn_slot_def* slot = cairn_registry_system_at(registry, i)->slots;
        for (; slot != NULL && slot->name != NULL; slot++) {
            if (cairn_node_is(name, slot->name)) {
                return cairn_node_name(name);
            }
            cairn_suggestion_offer(&suggestion, slot->name);
        }
    }
    blame_name(reader, name, "slot", &suggestion);
    return (cairn_name){0};
}
