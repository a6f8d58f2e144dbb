// The kind `trees`. Every tree is read as it is derived, and compiled as it is checked, when all its subtrees
// have been read.
#include "core/registry.h"
#include "systems/ai/reader.h"

#include <string.h>

static const cairn_type orchard_type = {
    .name = "orchard", .form = CAIRN_FORM_STRUCT, .size = sizeof(cairn_orchard)};
static const cairn_type compiled_type = {
    .name = "compiled tree", .form = CAIRN_FORM_STRUCT, .size = sizeof(cairn_compiled_tree)};

// It stands for a tree with a fault, so that those which use it are not blamed too.
static const cairn_behavior_node_def stump = {.kind = "wait"};

static const char kind_key[] = "trees";

const cairn_orchard* cairn_orchard_of(const cairn_registry* registry)
{
    return cairn_registry_find(registry, &orchard_type, cairn_name_of(kind_key));
}

static cairn_name tree_named_by(const cairn_ai_settings* settings)
{
    return cairn_name_is_empty(settings->tree) ? cairn_name_of(CAIRN_IDLE_TREE) : settings->tree;
}

const cairn_compiled_tree* cairn_tree_for(const cairn_registry* registry, const cairn_ai_settings* settings)
{
    return cairn_registry_find(registry, &compiled_type, tree_named_by(settings));
}

static cairn_allocator allocator_of(const cairn_orchard* orchard)
{
    return cairn_arena_allocator(&orchard->registry->arena);
}

static bool keep_name(const cairn_orchard* orchard, const char* text, cairn_name* name)
{
    return text == NULL || cairn_names_add(cairn_registry_names(orchard->registry), text, strlen(text),
                                           name) != CAIRN_OUT_OF_MEMORY;
}

static bool are_keys_sound(const cairn_behavior_tree_def* tree)
{
    bool is_sound = true;
    for (uint32_t i = 0; i < tree->key_count; i++) {
        is_sound = is_sound && tree->keys[i].type != CAIRN_BEHAVIOR_UNSET;
    }
    return is_sound;
}

static cairn_status read_tree(const cairn_check* check)
{
    cairn_orchard* orchard = check->context;
    if (orchard->leaves == NULL && !cairn_gather_leaves(orchard)) {
        return CAIRN_OUT_OF_MEMORY;
    }
    cairn_tree_reader reader = {.check = check,
                                .content = check->content,
                                .orchard = orchard,
                                .tree = {.name = check->id, .place = cairn_check_place(check, NULL)}};
    cairn_read_keys(&reader);
    reader.tree.root = cairn_read_root(&reader);
    if (check->content->current->is_faulty || check->content->halted) {
        reader.tree.root = &stump;
    }
    orchard->has_unsound_keys = orchard->has_unsound_keys || !are_keys_sound(&reader.tree);
    return CAIRN_ARRAY_PUSH(allocator_of(orchard), &orchard->drafts, reader.tree) ? CAIRN_OK
                                                                                  : CAIRN_OUT_OF_MEMORY;
}

// "the node 'raise dodge' in 'duck' of the tree 'sentry' (trees.yaml:12:15)"
static bool make_note(const cairn_orchard* orchard, const cairn_behavior_tree* tree, uint32_t index,
                      cairn_name* note)
{
    const cairn_behavior_node* node = &tree->descriptions[index];
    const cairn_behavior_node* named = node;
    while (named->given_id == NULL && named->parent != CAIRN_BEHAVIOR_NONE) {
        named = &tree->descriptions[named->parent];
    }
    cairn_text text = {.allocator = orchard->registry->allocator};
    cairn_text_format(&text, "the node '%s'", node->kind);
    if (named->given_id != NULL) {
        cairn_text_format(&text, " in '%s'", named->given_id);
    }
    cairn_text_format(&text, " of the tree '%s' (%s:%u:%u)", node->tree, node->place.file, node->place.line,
                      node->place.column);
    const bool is_kept = !text.failed && keep_name(orchard, text.bytes, note);
    cairn_text_free(&text);
    return is_kept;
}

static bool await(const cairn_orchard* orchard, cairn_event_list* list, const cairn_event_def* event)
{
    return cairn_is_awaited(list, event) || CAIRN_ARRAY_PUSH(allocator_of(orchard), list, event);
}

// An event that a tree waits for is heard, though no system may handle it.
static void look_for(const cairn_orchard* orchard, const cairn_event_def* event)
{
    cairn_event_type* type = cairn_table_get_pointer(&orchard->registry->by_def, (uintptr_t)event);
    type->is_looked_for = true;
}

static cairn_status publish(cairn_orchard* orchard, const char* id, const cairn_behavior_tree* tree)
{
    cairn_name* notes = cairn_arena_allocate(&orchard->registry->arena, tree->node_count * sizeof *notes);
    cairn_compiled_tree compiled = {.tree = tree, .notes = notes};
    bool has_memory = notes != NULL;
    for (uint32_t i = 0; i < tree->node_count && has_memory; i++) {
        const cairn_behavior_node* node = cairn_behavior_node_at(tree, i);
        const cairn_behavior_leaf* leaf = tree->nodes[i].leaf;
        cairn_name name;
        has_memory = keep_name(orchard, node->kind, &name) && keep_name(orchard, node->given_id, &name) &&
                     keep_name(orchard, node->place.file, &name) &&
                     (leaf == NULL || make_note(orchard, tree, i, &notes[i]));
        if (has_memory && leaf != NULL && leaf->tick == cairn_tick_received) {
            const cairn_event_def* event = ((const cairn_leaf_data*)leaf->data)->event;
            look_for(orchard, event);
            has_memory = await(orchard, &compiled.awaited, event) && await(orchard, &orchard->awaited, event);
        }
    }
    return has_memory ? cairn_registry_define(orchard->registry, &compiled_type, id, &compiled, NULL)
                      : CAIRN_OUT_OF_MEMORY;
}

static cairn_status compile_tree(const cairn_check* check)
{
    cairn_orchard* orchard = check->context;
    if (check->content->current->is_faulty || orchard->has_unsound_keys) {
        return CAIRN_OK;
    }
    const cairn_behavior_library library = {orchard->drafts.items, orchard->drafts.count, orchard->leaves,
                                            orchard->leaf_count};
    cairn_report report = {.allocator = check->allocator};
    cairn_behavior_tree* tree = NULL;
    cairn_status status = cairn_behavior_compile(
        &(cairn_behavior_def){.allocator = allocator_of(orchard), .library = &library, .name = check->id},
        &tree, &report);
    for (uint32_t i = 0; i < report.count; i++) {
        // The report's copy of a file's name is about to go.
        cairn_place place = report.messages[i].place;
        place.file = place.file != NULL
                         ? cairn_content_copy_text(check->content, place.file, strlen(place.file))
                         : NULL;
        cairn_fault_as(check->content, status, place.file != NULL ? place : cairn_check_place(check, NULL),
                       "%s", report.messages[i].text);
    }
    status = status != CAIRN_OK && report.count == 0 ? CAIRN_OUT_OF_MEMORY : status;
    cairn_report_free(&report);
    return status == CAIRN_OK ? publish(orchard, check->id, tree) : status;
}

static bool read_first_value(const cairn_check* check, const cairn_behavior_tree_def* tree,
                             const cairn_key_map_entry* entry)
{
    cairn_orchard* orchard = check->context;
    const cairn_node* yaml = cairn_check_verbatim(check, &entry->value);
    const cairn_behavior_key_def* key =
        cairn_need_key(check->content, tree, cairn_registry_spell(check->registry, entry->key), yaml->place);
    if (key == NULL) {
        return true;
    }
    if (!cairn_name_equals(cairn_name_of(key->name), entry->key)) {
        cairn_blame(check->content, yaml->place, "leave out the $ where a key is given its first value");
    }
    const cairn_field field = cairn_field_of_key(key);
    cairn_behavior_value* value = cairn_arena_allocate(&orchard->registry->arena, sizeof *value);
    if (value == NULL) {
        return false;
    }
    *value = cairn_read_key_value(check->content, &field, yaml);
    return cairn_table_set_pointer(allocator_of(orchard), &orchard->first_values,
                                   cairn_first_value_key(entry->value, key->type), value);
}

static cairn_status read_first_values(const cairn_check* check)
{
    const cairn_orchard* orchard = check->context;
    const cairn_preset_system* entry =
        cairn_preset_find_system(check->value, cairn_name_of(cairn_ai_system.name));
    const cairn_ai_settings* settings = entry != NULL ? entry->settings : NULL;
    bool has_memory = true;
    for (uint32_t i = 0; settings != NULL && i < orchard->drafts.count; i++) {
        const cairn_behavior_tree_def* tree = &orchard->drafts.items[i];
        const bool is_its_tree = cairn_name_equals(cairn_name_of(tree->name), tree_named_by(settings));
        for (uint32_t k = 0; is_its_tree && k < settings->keys.count && has_memory; k++) {
            has_memory = read_first_value(check, tree, &settings->keys.items[k]);
        }
    }
    return has_memory ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

cairn_status cairn_trees_add_content(cairn_content* content, cairn_report* report)
{
    cairn_registry* registry = cairn_content_registry(content);
    if (cairn_orchard_of(registry) != NULL) {
        return CAIRN_OK;
    }
    cairn_status status = cairn_registry_define(registry, &orchard_type, kind_key,
                                                &(cairn_orchard){.registry = registry}, report);
    cairn_orchard* orchard =
        (cairn_orchard*)cairn_orchard_of(registry); // It changes until content is resolved.
    const cairn_kind_def kind = {.key = kind_key,
                                 .noun = "tree",
                                 .help = "Behavior trees, for the `ai` system.",
                                 .type = CAIRN_TYPE(cairn_tree_source),
                                 .derive = read_tree,
                                 .check = compile_tree,
                                 .context = orchard};
    cairn_name name;
    if (status == CAIRN_OK &&
        !(keep_name(orchard, CAIRN_LOST_NODE, &name) && keep_name(orchard, CAIRN_SELF_KEY, &name))) {
        status = CAIRN_OUT_OF_MEMORY;
    }
    status = status == CAIRN_OK ? cairn_content_add_kind(content, &kind, report) : status;
    status = status == CAIRN_OK ? cairn_content_add_preset_check(content, read_first_values, orchard, report)
                                : status;
    cairn_content_read_standard(content, "<standard>", "trees: {" CAIRN_IDLE_TREE ": {root: {wait: 60}}}\n");
    return status;
}
