// This follows content/index.c and content/patch.c, but tells of no fault.
#include "editor/model/layers.h"

#include "content/package.h"
#include "content/tools.h"

#include <cairn/base/random.h>

#include <string.h>

static const char presets[] = "presets";
static const char patches[] = "patches";
static const char settings[] = "settings";

typedef struct address {
    const char* kind;
    const char* id;
} address;

static const cairn_content* content_of(const cairn_workspace* workspace)
{
    return cairn_workspace_library(workspace)->content;
}

// The game has one definition, whatever it is called.
static uint64_t hash_of(address at)
{
    return cairn_mix(cairn_name_of(at.kind).hash,
                     strcmp(at.kind, CAIRN_GAME_SETTINGS) == 0 ? 0 : cairn_name_of(at.id).hash);
}

static address address_of_patch(const cairn_workspace* workspace, const char* key)
{
    if (strcmp(key, CAIRN_SETTINGS_PATCH) == 0) {
        return (address){CAIRN_GAME_SETTINGS, settings};
    }
    const size_t length = strcspn(key, "/");
    const cairn_kind_def* kind = NULL;
    for (uint32_t i = 0;
         key[length] == '/' && (kind = cairn_content_kind_at(content_of(workspace), i)) != NULL; i++) {
        if (strlen(kind->key) == length && strncmp(kind->key, key, length) == 0) {
            return (address){kind->key, key + length + 1};
        }
    }
    return (address){presets, key};
}

const char* cairn_work_patch_key(cairn_workspace* workspace, const char* kind, const char* id)
{
    if (strcmp(kind, CAIRN_GAME_SETTINGS) == 0) {
        return CAIRN_SETTINGS_PATCH;
    }
    if (strcmp(kind, presets) == 0 && address_of_patch(workspace, id).id == id) {
        return id;
    }
    cairn_text key = {.allocator = cairn_arena_allocator(&workspace->scratch)};
    cairn_text_format(&key, "%s/%s", kind, id);
    return cairn_work_has_memory(workspace, !key.failed) ? key.bytes : NULL;
}

static bool is_switched_on(const cairn_workspace* workspace, const cairn_node* body)
{
    const cairn_pair* condition = cairn_node_find(body, "only_with");
    for (uint32_t i = 0; condition != NULL && i < cairn_node_one_or_many(condition->value); i++) {
        const cairn_node* id = cairn_node_one_of(condition->value, i);
        if (id->form != CAIRN_NODE_SCALAR || cairn_table_get(&content_of(workspace)->packages_by_id,
                                                             cairn_node_name(id).hash) == CAIRN_ABSENT) {
            return false;
        }
    }
    return true;
}

static void add_layer(cairn_workspace* workspace, address at, cairn_work_layer layer)
{
    cairn_work_definition* definition = cairn_table_get_pointer(&workspace->definitions, hash_of(at));
    const bool is_addition = layer.is_patch || layer.top == NULL;
    if (definition != NULL && !is_addition) {
        definition->replaced =
            layer.file == NULL && definition->first->file != NULL ? layer.body : definition->replaced;
        return;
    }
    if (definition == NULL && layer.is_patch) {
        return;
    }
    cairn_work_layer* added = cairn_arena_allocate(&workspace->layers, sizeof *added);
    if (!cairn_work_has_memory(workspace, added != NULL)) {
        return;
    }
    *added = layer;
    if (definition != NULL) {
        definition->last->next = added;
        definition->last = added;
        return;
    }
    definition = cairn_arena_allocate(&workspace->layers, sizeof *definition);
    if (cairn_work_has_memory(workspace,
                              definition != NULL &&
                                  cairn_table_set_pointer(workspace->allocator, &workspace->definitions,
                                                          hash_of(at), definition))) {
        *definition = (cairn_work_definition){.first = added, .last = added};
    }
}

// `from` has the document's file, its number, its root as the body, and whether patches are wanted.
static void index_document(cairn_workspace* workspace, cairn_work_layer from)
{
    const cairn_node* root = from.body;
    if (root->form != CAIRN_NODE_MAPPING || !is_switched_on(workspace, root)) {
        return;
    }
    if (!from.is_patch && from.file != NULL && from.file->folder == workspace->folders &&
        cairn_work_is_manifest(workspace, from.file)) {
        add_layer(workspace, (address){CAIRN_GAME_SETTINGS, settings}, from);
    }
    for (uint32_t i = 0; i < root->count; i++) {
        const char* top = root->pairs[i].key->text;
        const cairn_node* all = root->pairs[i].value;
        const bool is_wanted = from.is_patch ? strcmp(top, patches) == 0
                                             : cairn_content_find_kind(content_of(workspace), top) != NULL;
        for (uint32_t k = 0; is_wanted && all->form == CAIRN_NODE_MAPPING && k < all->count; k++) {
            cairn_work_layer layer = from;
            layer.top = top;
            layer.key = all->pairs[k].key->text;
            layer.body = all->pairs[k].value;
            layer.is_conditional = from.is_patch && (cairn_node_find(root, "only_with") != NULL ||
                                                     cairn_node_find(layer.body, "only_with") != NULL);
            if (!from.is_patch) {
                add_layer(workspace, (address){top, layer.key}, layer);
            } else if (is_switched_on(workspace, layer.body)) {
                add_layer(workspace, address_of_patch(workspace, layer.key), layer);
            }
        }
    }
}

// The manifest is read first.
static void index_folder(cairn_workspace* workspace, const cairn_work_folder* folder, bool wants_patches)
{
    for (uint32_t turn = 0; turn < 2; turn++) {
        for (uint32_t i = 0; i < workspace->files.count; i++) {
            cairn_work_file* file = workspace->files.items[i];
            const bool has_turn =
                file->folder == folder && cairn_work_is_manifest(workspace, file) == (turn == 0);
            const cairn_source_file* yaml = has_turn ? cairn_work_yaml(workspace, file) : NULL;
            for (uint32_t k = 0; yaml != NULL && k < yaml->documents.count; k++) {
                index_document(workspace, (cairn_work_layer){file, k, .body = yaml->documents.items[k],
                                                             .is_patch = wants_patches});
            }
        }
    }
}

// A mod that a fault has kept out of the load order comes last, so that it can be mended.
static void index_mods(cairn_workspace* workspace, bool wants_patches)
{
    for (uint32_t rank = 1; rank <= workspace->folder_count; rank++) {
        for (uint32_t i = 1; i < workspace->folder_count; i++) {
            const cairn_package* package = cairn_work_package(workspace, &workspace->folders[i]);
            if (rank == (package != NULL ? package->index : workspace->folder_count)) {
                index_folder(workspace, &workspace->folders[i], wants_patches);
            }
        }
    }
}

static void index_all(cairn_workspace* workspace)
{
    const cairn_content* content = content_of(workspace);
    cairn_table_clear(&workspace->definitions);
    cairn_arena_free(&workspace->layers);
    index_folder(workspace, workspace->folders, false);
    for (uint32_t i = 0; i < content->documents.count; i++) {
        if (content->documents.items[i].role == CAIRN_ROLE_STANDARD) {
            index_document(workspace, (cairn_work_layer){.body = content->documents.items[i].root});
        }
    }
    index_mods(workspace, false);
    index_mods(workspace, true);
    workspace->is_indexed = true;
}

cairn_work_definition* cairn_work_find_definition(cairn_workspace* workspace, const char* kind,
                                                  const char* id)
{
    if (!workspace->is_indexed) {
        index_all(workspace);
    }
    return cairn_table_get_pointer(&workspace->definitions, hash_of((address){kind, id}));
}

bool cairn_work_is_later(const cairn_workspace* workspace, const cairn_work_folder* folder)
{
    if (folder == workspace->home || folder == workspace->folders) {
        return false;
    }
    const cairn_package* home = cairn_work_package(workspace, workspace->home);
    const cairn_package* package = cairn_work_package(workspace, folder);
    return workspace->home == workspace->folders ||
           (home != NULL && package != NULL && cairn_package_builds_on(package, home));
}

// Locating.

static bool is_before(cairn_place a, cairn_place b)
{
    return a.line < b.line || (a.line == b.line && a.column < b.column);
}

// The pair that a place lies in: the last to start at or before it.
static const cairn_pair* pair_at(const cairn_node* mapping, cairn_place place)
{
    const cairn_pair* best = NULL;
    for (uint32_t i = 0; mapping->form == CAIRN_NODE_MAPPING && i < mapping->count; i++) {
        const cairn_place start = mapping->pairs[i].key->place;
        if (!is_before(place, start) && (best == NULL || is_before(best->key->place, start))) {
            best = &mapping->pairs[i];
        }
    }
    return best;
}

bool cairn_workspace_locate(cairn_workspace* workspace, cairn_place place, const char** kind, const char** id)
{
    const cairn_work_file* file = cairn_work_find_file(workspace, place.file);
    const cairn_source_file* yaml = file != NULL ? cairn_work_yaml(workspace, file) : NULL;
    const cairn_pair* top = NULL;
    place.column = place.column > 0 ? place.column : UINT32_MAX;
    for (uint32_t i = 0; yaml != NULL && i < yaml->documents.count; i++) {
        const cairn_pair* pair = pair_at(yaml->documents.items[i], place);
        top = pair != NULL ? pair : top;
    }
    if (top == NULL) {
        return false;
    }
    const cairn_pair* inner = pair_at(top->value, place);
    address found = {CAIRN_GAME_SETTINGS, settings};
    if (inner != NULL && cairn_node_is(top->key, patches)) {
        found = address_of_patch(workspace, inner->key->text);
    } else if (inner != NULL && cairn_content_find_kind(content_of(workspace), top->key->text) != NULL) {
        found = (address){top->key->text, inner->key->text};
    } else if (cairn_type_find_field(cairn_content_game_type(content_of(workspace)), top->key->text) ==
               NULL) {
        return false;
    }
    *kind = found.kind;
    *id = found.id;
    return cairn_work_find_definition(workspace, found.kind, found.id) != NULL;
}
