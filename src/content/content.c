// Making a content, teaching it kinds, and looking things up in it.
#include "content/content.h"

#include "base/check.h"
#include "base/file.h"
#include "content/change.h"
#include "content/package.h"
#include "content/section.h"

#include <string.h>

#define FIRST_ALLOWANCE (512 * CAIRN_MEBIBYTE)

static const cairn_place nowhere = {0};

bool cairn_content_has_memory(cairn_content* content, bool succeeded)
{
    if (!succeeded) {
        content->halted = true;
        content->status = CAIRN_OUT_OF_MEMORY;
    }
    return succeeded;
}

bool cairn_content_set(cairn_content* content, cairn_table* table, uint64_t key, uint64_t value)
{
    return cairn_content_has_memory(content, cairn_table_set(content->allocator, table, key, value));
}

bool cairn_content_spend(cairn_content* content, uint64_t bytes)
{
    if (bytes <= content->allowance) {
        content->allowance -= bytes;
    } else {
        cairn_fault_as(content, CAIRN_OVER_LIMIT,
                       content->current != NULL ? content->current->definition.place
                                                : content->game_author.manifest,
                       "aliases and inheritance expand the content past the limit of %zu MiB; let fewer "
                       "definitions share the longest lists and the longest lines of ancestors",
                       FIRST_ALLOWANCE / CAIRN_MEBIBYTE);
        content->halted = true;
    }
    return !content->halted;
}

void* cairn_content_allocate(cairn_content* content, size_t count, size_t size)
{
    if (!cairn_content_spend(content, (uint64_t)count * size)) {
        return NULL;
    }
    void* block = cairn_arena_allocate(&content->arena, count * size);
    cairn_content_has_memory(content, block != NULL);
    return block;
}

char* cairn_content_copy_text(cairn_content* content, const char* text, size_t length)
{
    char* copy = cairn_arena_copy_text(&content->arena, text, length);
    cairn_content_has_memory(content, copy != NULL);
    return copy;
}

static bool keep_kind(cairn_content* content, const cairn_kind_def* def)
{
    cairn_kind* kind = cairn_arena_allocate(&content->arena, sizeof *kind);
    if (kind == NULL) {
        return false;
    }
    kind->def = *def;
    return CAIRN_ARRAY_PUSH(content->allocator, &content->kinds, kind);
}

cairn_content* cairn_content_create_for_nodes(cairn_allocator allocator)
{
    cairn_content* content = cairn_allocate(allocator, sizeof *content);
    if (content == NULL) {
        return NULL;
    }
    *content = (cairn_content){
        .allocator = allocator,
        .arena = {.allocator = allocator},
        .allowance = FIRST_ALLOWANCE,
        .game = {.def = {.key = CAIRN_GAME_SETTINGS, .noun = "game", .type = &cairn_no_settings}},
        .game_author = cairn_new_author(),
        .standard_author = cairn_new_author(),
        .loose_author = cairn_new_author(),
    };
    content->loose_author.package.index = UINT32_MAX;
    const cairn_kind_def presets = {.key = "presets",
                                    .noun = "preset",
                                    .help = "What entities are made from: systems and their settings."};
    if (!keep_kind(content, &presets)) {
        cairn_content_destroy(content);
        return NULL;
    }
    return content;
}

cairn_content* cairn_content_create(const cairn_content_def* def)
{
    CAIRN_ASSERT(def->registry != NULL);
    cairn_content* content = cairn_content_create_for_nodes(def->allocator);
    if (content != NULL) {
        content->registry = def->registry;
    }
    return content;
}

static void free_kind(cairn_allocator allocator, cairn_kind* kind)
{
    CAIRN_ARRAY_FREE(allocator, &kind->entries);
    cairn_table_free(allocator, &kind->entries_by_id);
}

static void free_author(cairn_allocator allocator, cairn_author* author)
{
    CAIRN_ARRAY_FREE(allocator, &author->listing.files);
    CAIRN_ARRAY_FREE(allocator, &author->wishes);
}

static void free_packages(cairn_content* content)
{
    const cairn_allocator allocator = content->allocator;
    for (uint32_t i = 0; i < content->given_mods.count; i++) {
        free_author(allocator, content->given_mods.items[i]);
    }
    free_author(allocator, &content->game_author);
    CAIRN_ARRAY_FREE(allocator, &content->given_mods);
    CAIRN_ARRAY_FREE(allocator, &content->mods);
    cairn_table_free(allocator, &content->packages_by_id);
    cairn_table_free(allocator, &content->paths_by_identity);
    cairn_table_free(allocator, &content->paths_asked_for);
    cairn_table_free(allocator, &content->authors_by_test_file);
}

void cairn_content_destroy(cairn_content* content)
{
    if (content == NULL) {
        return;
    }
    const cairn_allocator allocator = content->allocator;
    for (uint32_t i = 0; i < content->kinds.count; i++) {
        free_kind(allocator, content->kinds.items[i]);
    }
    free_kind(allocator, &content->game);
    for (uint32_t i = 0; i < content->sections.count; i++) {
        CAIRN_ARRAY_FREE(allocator, &content->sections.items[i].parts);
    }
    free_packages(content);
    CAIRN_ARRAY_FREE(allocator, &content->sections);
    CAIRN_ARRAY_FREE(allocator, &content->yarn_files);
    CAIRN_ARRAY_FREE(allocator, &content->patches);
    CAIRN_ARRAY_FREE(allocator, &content->kinds);
    CAIRN_ARRAY_FREE(allocator, &content->preset_checks);
    CAIRN_ARRAY_FREE(allocator, &content->documents);
    CAIRN_ARRAY_FREE(allocator, &content->entries);
    CAIRN_ARRAY_FREE(allocator, &content->steps);
    CAIRN_ARRAY_FREE(allocator, &content->blocks);
    CAIRN_ARRAY_FREE(allocator, &content->removals);
    CAIRN_ARRAY_FREE(allocator, &content->messages);
    cairn_table_free(allocator, &content->lost_ids);
    cairn_table_free(allocator, &content->targets_by_system);
    cairn_table_free(allocator, &content->messages_told);
    cairn_arena_free(&content->arena);
    cairn_free(allocator, content, sizeof *content);
}

cairn_registry* cairn_content_registry(const cairn_content* content)
{
    return content->registry;
}

cairn_kind* cairn_content_find_kind(const cairn_content* content, const char* key)
{
    for (uint32_t i = 0; i < content->kinds.count; i++) {
        if (strcmp(content->kinds.items[i]->def.key, key) == 0) {
            return content->kinds.items[i];
        }
    }
    return NULL;
}

static cairn_status check_type(const cairn_content* content, const cairn_type* type, cairn_report* report)
{
    static const char* const reserved[] = {"abstract", "extends", "only_with", "without"};
    CAIRN_ASSERT(!content->resolved && type != NULL);
    if (type->form != CAIRN_FORM_STRUCT || type->is_vector) {
        return cairn_report_error(report, nowhere, "%s cannot be a kind of content, as it is not a struct",
                                  type->name);
    }
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(reserved); i++) {
        if (cairn_type_find_field(type, reserved[i]) != NULL) {
            return cairn_report_error(report, nowhere, "%s has a field named '%s', which content reserves",
                                      type->name, reserved[i]);
        }
    }
    for (uint32_t i = 0; i < content->kinds.count; i++) {
        if (content->kinds.items[i]->def.type == type) {
            return cairn_report_error(report, nowhere, "%s is already the type of '%s'", type->name,
                                      content->kinds.items[i]->def.key);
        }
    }
    return cairn_type_check(type, cairn_registry_names(content->registry), report);
}

static cairn_status check_key_is_free(const cairn_content* content, const char* key, cairn_report* report)
{
    if (strcmp(key, "id") == 0 || strcmp(key, "version") == 0 || strcmp(key, "patches") == 0 ||
        strcmp(key, "only_with") == 0 || cairn_content_find_section(content, key) != NULL ||
        cairn_content_find_kind(content, key) != NULL ||
        cairn_type_find_field(content->game.def.type, key) != NULL) {
        return cairn_report_error(report, nowhere, "the top-level key '%s' is already in use", key);
    }
    return CAIRN_OK;
}

cairn_status cairn_content_add_kind(cairn_content* content, const cairn_kind_def* kind, cairn_report* report)
{
    CAIRN_ASSERT(kind->key != NULL && kind->noun != NULL && kind->type != NULL);
    const cairn_kind* known = cairn_content_find_kind(content, kind->key);
    if (known != NULL && known->def.type == kind->type) {
        return CAIRN_OK;
    }
    cairn_status status = check_key_is_free(content, kind->key, report);
    if (status == CAIRN_OK) {
        status = check_type(content, kind->type, report);
    }
    return status != CAIRN_OK || keep_kind(content, kind) ? status : CAIRN_OUT_OF_MEMORY;
}

cairn_status cairn_content_add_section(cairn_content* content, const char* key, const char* help)
{
    CAIRN_ASSERT(!content->resolved && key != NULL);
    if (cairn_content_find_section(content, key) != NULL) {
        return CAIRN_OK;
    }
    const cairn_status status = check_key_is_free(content, key, NULL);
    return status != CAIRN_OK || CAIRN_ARRAY_PUSH(content->allocator, &content->sections,
                                                  (cairn_section){.key = key, .help = help})
               ? status
               : CAIRN_OUT_OF_MEMORY;
}

cairn_status cairn_content_add_preset_check(cairn_content* content, cairn_check_callback* check,
                                            void* context, cairn_report* report)
{
    CAIRN_ASSERT(!content->resolved && check != NULL);
    if (!CAIRN_ARRAY_PUSH(content->allocator, &content->preset_checks,
                          (cairn_preset_check){check, context})) {
        cairn_report_error(report, nowhere, "%s", cairn_status_text(CAIRN_OUT_OF_MEMORY));
        return CAIRN_OUT_OF_MEMORY;
    }
    return CAIRN_OK;
}

cairn_status cairn_content_set_game_type(cairn_content* content, const cairn_type* type,
                                         cairn_check_callback* check, cairn_report* report)
{
    content->game.def.type = &cairn_no_settings;
    cairn_status status = check_type(content, type, report);
    for (uint32_t i = 0; i < type->field_count && status == CAIRN_OK; i++) {
        status = check_key_is_free(content, type->fields[i].name, report);
    }
    if (status == CAIRN_OK) {
        content->game.def.type = type;
        content->game.def.check = check;
    }
    return status;
}

const char* cairn_content_game_id(const cairn_content* content)
{
    return content->game_author.package.id;
}

const cairn_type* cairn_content_game_type(const cairn_content* content)
{
    return content->game.def.type;
}

bool cairn_content_has_failed(const cairn_content* content)
{
    return content->status != CAIRN_OK || content->has_reported_error;
}

uint32_t cairn_content_file_count(const cairn_content* content)
{
    return content->file_count;
}

const cairn_kind_def* cairn_content_kind_at(const cairn_content* content, uint32_t index)
{
    return index < content->kinds.count ? &content->kinds.items[index]->def : NULL;
}

const cairn_definition* cairn_content_definition_at(const cairn_content* content, const char* key,
                                                    uint32_t index)
{
    const cairn_kind* kind = cairn_content_find_kind(content, key);
    return kind != NULL && index < kind->entries.count ? &kind->entries.items[index]->definition : NULL;
}

const cairn_definition* cairn_content_find(const cairn_content* content, const char* key, const char* id)
{
    const cairn_kind* kind = cairn_content_find_kind(content, key);
    return kind != NULL ? cairn_table_get_pointer(&kind->entries_by_id, cairn_name_of(id).hash) : NULL;
}
