// Reads the top level of a definition or a patch: its parents, and its fields or, for a preset, its systems.
#include "content/change.h"

// A field that stands for something which no struct holds, so that messages can name it.
static const cairn_field* name_as_field(cairn_content* content, const char* name)
{
    static const cairn_field nameless = {.name = ""};
    cairn_field* field = cairn_content_allocate(content, 1, sizeof *field);
    if (field == NULL) {
        return &nameless;
    }
    field->name = name;
    return field;
}

void cairn_index_systems(cairn_content* content)
{
    const cairn_system_def* system = cairn_registry_system_at(content->registry, 0);
    for (uint32_t rank = 0; system != NULL; system = cairn_registry_system_at(content->registry, ++rank)) {
        cairn_target* target = cairn_content_allocate(content, 1, sizeof *target);
        if (target == NULL) {
            return;
        }
        *target = (cairn_target){system->settings != NULL ? system->settings : &cairn_no_settings,
                                 name_as_field(content, system->name), rank};
        cairn_content_set(content, &content->targets_by_system, cairn_name_of(system->name).hash,
                          (uintptr_t)target);
    }
}

static const cairn_target* find_system(const cairn_content* content, const cairn_node* name)
{
    return cairn_table_get_pointer(&content->targets_by_system, cairn_node_name(name).hash);
}

static bool is_preset_key(const cairn_node* key)
{
    return cairn_node_is(key, "abstract") || cairn_node_is(key, "extends") || cairn_node_is(key, "without");
}

static const cairn_target* expect_system(cairn_content* content, const cairn_node* name)
{
    const cairn_target* target = find_system(content, name);
    if (target != NULL) {
        return target;
    }
    if (content->lost_any_system) {
        cairn_fail_quietly(content);
        return NULL;
    }
    cairn_suggestion suggestion = {.typed = name->text};
    const cairn_system_def* system = cairn_registry_system_at(content->registry, 0);
    for (uint32_t i = 1; system != NULL && cairn_offer(content, &suggestion, system->name); i++) {
        system = cairn_registry_system_at(content->registry, i);
    }
    cairn_blame(content, name->place, "there is no system named %s%s", cairn_quote(name->text).text,
                is_preset_key(name) ? "; that key goes beside 'systems', not inside it"
                                    : cairn_hint_for(&suggestion).text);
    return NULL;
}

static void read_systems(cairn_content* content, const cairn_node* systems)
{
    const uint32_t count = cairn_expect_pairs(content, systems, "systems");
    for (uint32_t i = 0; i < count; i++) {
        const cairn_pair* pair = &systems->pairs[i];
        const cairn_target* target = expect_system(content, pair->key);
        cairn_expect_new_key(content, pair);
        if (target != NULL) {
            cairn_read_value(content, *target, pair->value, pair->key->place);
        }
    }
}

static void read_dropped_systems(cairn_content* content, const cairn_node* names)
{
    for (uint32_t i = 0; i < cairn_node_one_or_many(names); i++) {
        const cairn_node* name = cairn_node_one_of(names, i);
        const cairn_target* target =
            cairn_expect_name(content, "without", name) ? expect_system(content, name) : NULL;
        if (target != NULL) {
            cairn_push_drop(content, target->key, name->place);
        }
    }
}

static void read_preset_pair(cairn_content* content, const cairn_pair* pair)
{
    static const char* const keys[] = {"abstract", "extends", "systems", "without"};
    if (cairn_node_is(pair->key, "systems")) {
        read_systems(content, pair->value);
        return;
    }
    if (cairn_node_is(pair->key, "without")) {
        read_dropped_systems(content, pair->value);
        return;
    }
    cairn_suggestion suggestion = {.typed = pair->key->text};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(keys); i++) {
        cairn_offer(content, &suggestion, keys[i]);
    }
    cairn_hint hint = cairn_hint_for(&suggestion);
    if (find_system(content, pair->key) != NULL) {
        hint = (cairn_hint){"; a system goes, indented, under 'systems'"};
    }
    cairn_blame(content, pair->key->place, "unknown key %s in a preset%s", cairn_quote(pair->key->text).text,
                hint.text[0] != '\0' ? hint.text : "; it has abstract, extends, systems, without");
}

void cairn_read_abstract(cairn_content* content, cairn_entry* entry)
{
    for (const cairn_content_layer* layer = &entry->own; layer != NULL; layer = layer->next) {
        const cairn_pair* pair = cairn_node_find(layer->body, "abstract");
        if (pair != NULL && entry->kind == &content->game) {
            cairn_blame(content, pair->key->place, "the game's settings cannot be abstract");
        } else if (pair != NULL) {
            cairn_read_bool(content, "abstract", pair->value, &entry->definition.is_abstract);
        }
    }
}

// A definition that is nothing but one name, as a text is, may be written as that alone.
static bool is_written_alone(const cairn_content_layer* layer, const cairn_type* type)
{
    return type->field_count == 1 && type->fields[0].type->form == CAIRN_FORM_NAME &&
           layer->body->form == CAIRN_NODE_SCALAR && !cairn_node_is_null(layer->body);
}

static void read_layer(cairn_content* content, cairn_content_layer* layer, cairn_target target)
{
    static const char* const common_keys[] = {"abstract", "extends", "without", NULL};
    const cairn_entry* entry = content->current;
    const bool is_patch = layer != &entry->own;
    const bool is_alone = !cairn_entry_is_preset(content, entry) && is_written_alone(layer, target.type);
    const uint32_t count = is_alone ? 0 : cairn_expect_pairs(content, layer->body, entry->definition.id);
    content->author = layer->author;
    layer->change = cairn_push_change(content, target, CAIRN_EDIT_MERGE, layer->place);
    const uint32_t first = content->steps.count;
    if (is_alone) {
        const cairn_field* field = &target.type->fields[0];
        cairn_read_value(content, (cairn_target){field->type, field, 0}, layer->body, layer->body->place);
    }
    for (uint32_t i = 0; i < count && !content->halted; i++) {
        const cairn_pair* pair = &layer->body->pairs[i];
        cairn_expect_new_key(content, pair);
        if (cairn_node_is(pair->key, "abstract") || (is_patch && cairn_node_is(pair->key, "only_with"))) {
            continue;
        }
        if (cairn_node_is(pair->key, "extends")) {
            layer->parents = cairn_read_parents(content, pair, is_patch);
        } else if (cairn_node_is(pair->key, "only_with")) {
            cairn_blame(content, pair->key->place, "'only_with' goes in a patch, or at the top of a file");
        } else if (cairn_entry_is_preset(content, entry)) {
            read_preset_pair(content, pair);
        } else {
            cairn_read_field(content, target, pair, common_keys);
        }
    }
    cairn_pop_parts(content, layer->change, first);
    content->steps.count = 0;
}

void cairn_read_entry(cairn_content* content, cairn_entry* entry)
{
    const cairn_target target = {cairn_entry_is_preset(content, entry) ? &cairn_system_stack
                                                                       : entry->kind->def.type,
                                 name_as_field(content, entry->definition.id), 0};
    for (cairn_content_layer* layer = &entry->own; layer != NULL && !content->halted; layer = layer->next) {
        read_layer(content, layer, target);
    }
    cairn_settle_parents(content, entry);
}
