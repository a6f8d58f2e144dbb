// Each file's bytes in memory, and edits that happen whole or not at all.
#include "editor/model/state.h"

#include <string.h>

void cairn_work_run_out_of_memory(cairn_workspace* workspace)
{
    if (!workspace->lacks_memory) {
        workspace->lacks_memory = true;
        cairn_work_refuse(workspace, NULL, "%s", cairn_status_text(CAIRN_OUT_OF_MEMORY));
    }
}

void cairn_work_forgive(cairn_workspace* workspace)
{
    workspace->is_indexed = workspace->is_indexed && !workspace->lacks_memory;
    workspace->lacks_memory = false;
}

void* cairn_work_scratch(cairn_workspace* workspace, size_t size)
{
    void* block = cairn_arena_allocate(&workspace->scratch, size);
    cairn_work_has_memory(workspace, block != NULL);
    return block;
}

bool cairn_work_refuse(cairn_workspace* workspace, const char* path, const char* format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    cairn_report_add_list(&workspace->notices, CAIRN_ERROR, (cairn_place){.file = path}, format, arguments);
    va_end(arguments);
    return false;
}

// Where a path is among the files, or would be.
static uint32_t rank_of(const cairn_workspace* workspace, const char* path)
{
    uint32_t low = 0;
    uint32_t high = workspace->files.count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (strcmp(workspace->files.items[middle]->path, path) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

cairn_work_file* cairn_work_find_file(const cairn_workspace* workspace, const char* path)
{
    const uint32_t rank = path != NULL ? rank_of(workspace, path) : workspace->files.count;
    return rank < workspace->files.count && strcmp(workspace->files.items[rank]->path, path) == 0
               ? workspace->files.items[rank]
               : NULL;
}

static cairn_work_file* add_file(cairn_workspace* workspace, const cairn_work_folder* folder,
                                 const cairn_text* path)
{
    const uint32_t rank = rank_of(workspace, path->bytes);
    cairn_work_file* file = cairn_arena_allocate(&workspace->arena, sizeof *file);
    const char* kept = cairn_arena_copy_text(&workspace->arena, path->bytes, path->length);
    if (file == NULL || kept == NULL || !CAIRN_ARRAY_PUSH(workspace->allocator, &workspace->files, file)) {
        return NULL;
    }
    *file = (cairn_work_file){.path = kept, .folder = folder};
    for (uint32_t i = workspace->files.count - 1; i > rank; i--) {
        workspace->files.items[i] = workspace->files.items[i - 1];
    }
    workspace->files.items[rank] = file;
    return file;
}

cairn_work_file* cairn_work_file_in(cairn_workspace* workspace, const cairn_work_folder* folder,
                                    const char* name)
{
    cairn_text path = {.allocator = workspace->allocator};
    cairn_text_format(&path, "%s%s", folder->prefix, name);
    cairn_work_file* file = path.failed ? NULL : cairn_work_find_file(workspace, path.bytes);
    file = file == NULL && !path.failed ? add_file(workspace, folder, &path) : file;
    cairn_text_free(&path);
    cairn_work_has_memory(workspace, file != NULL);
    return file;
}

const char* cairn_work_name(const cairn_work_file* file)
{
    return file->path + strlen(file->folder->prefix);
}

bool cairn_work_is_plain_name(const char* name)
{
    return name[0] != '\0' && name[0] != '.' && name[0] != '/' && strstr(name, "/.") == NULL;
}

const cairn_source_file* cairn_work_yaml(cairn_workspace* workspace, const cairn_work_file* file)
{
    static const char scenarios[] = "scenarios/";
    if (file->version == NULL || cairn_is_lua_name(file->path) || cairn_is_yarn_name(file->path) ||
        (!workspace->def.with_scenarios &&
         strncmp(cairn_work_name(file), scenarios, strlen(scenarios)) == 0)) {
        return NULL;
    }
    return cairn_work_has_memory(workspace, cairn_source_file_parse(file->version)) ? file->version : NULL;
}

bool cairn_work_is_manifest(const cairn_workspace* workspace, const cairn_work_file* file)
{
    return cairn_is_yaml_named(cairn_work_name(file), file->folder == workspace->folders ? "game" : "mod");
}

bool cairn_work_is_same(const cairn_source_file* a, const cairn_source_file* b)
{
    return a == b ||
           (a != NULL && b != NULL && a->hash == b->hash && a->bytes.length == b->bytes.length &&
            memcmp(cairn_text_string(&a->bytes), cairn_text_string(&b->bytes), a->bytes.length) == 0);
}

bool cairn_work_is_unsaved(const cairn_work_file* file)
{
    return !cairn_work_is_same(file->version, file->on_disk);
}

bool cairn_work_is_in_conflict(const cairn_work_file* file)
{
    return file->base != cairn_work_hash(file->on_disk) && cairn_work_is_unsaved(file);
}

void cairn_work_show(cairn_workspace* workspace, cairn_work_file* file, cairn_source_file* version)
{
    cairn_source_file* old = file->version;
    if (cairn_work_is_same(old, version)) {
        return;
    }
    file->version = cairn_source_file_retain(version);
    if (old != NULL &&
        (!old->is_parsed || !CAIRN_ARRAY_PUSH(workspace->allocator, &workspace->retired, old))) {
        cairn_source_file_release(old);
    }
    if (!file->before_edit.is_set && !cairn_work_is_unsaved(file)) {
        file->base = cairn_work_hash(file->on_disk);
    }
    workspace->is_changed = true;
    workspace->is_indexed = false;
}

void cairn_work_put(cairn_workspace* workspace, cairn_work_file* file, cairn_source_file* version)
{
    if (!file->before_edit.is_set) {
        file->before_edit = (cairn_work_mark){true, cairn_source_file_retain(file->version)};
    }
    cairn_work_show(workspace, file, version);
}

bool cairn_work_put_bytes(cairn_workspace* workspace, cairn_work_file* file, const char* bytes, size_t size)
{
    cairn_source_file* version = cairn_source_file_create(workspace->allocator, file->path, bytes, size);
    if (!cairn_work_has_memory(workspace, version != NULL)) {
        return false;
    }
    cairn_work_put(workspace, file, version);
    cairn_source_file_release(version);
    return true;
}

void cairn_work_clear_mark(cairn_work_mark* mark)
{
    cairn_source_file_release(mark->version);
    *mark = (cairn_work_mark){0};
}

bool cairn_work_end_edit(cairn_workspace* workspace, bool succeeded)
{
    const bool is_kept = succeeded && !workspace->lacks_memory;
    bool has_changed = false;
    for (uint32_t i = 0; i < workspace->files.count; i++) {
        cairn_work_file* file = workspace->files.items[i];
        if (!file->before_edit.is_set) {
            continue;
        }
        if (!is_kept) {
            cairn_work_show(workspace, file, file->before_edit.version);
        } else if (!file->before_step.is_set) {
            file->before_step = (cairn_work_mark){true, cairn_source_file_retain(file->before_edit.version)};
        }
        has_changed = has_changed || !cairn_work_is_same(file->version, file->before_edit.version);
        file->base = cairn_work_is_unsaved(file) ? file->base : cairn_work_hash(file->on_disk);
        cairn_work_clear_mark(&file->before_edit);
    }
    cairn_work_forgive(workspace);
    if (has_changed) {
        cairn_work_keep_edits(workspace, true);
    }
    return is_kept;
}

void cairn_work_sweep(cairn_workspace* workspace)
{
    while (workspace->retired.count > 0) {
        cairn_source_file_release(workspace->retired.items[--workspace->retired.count]);
    }
    cairn_arena_free(&workspace->scratch);
    cairn_work_forgive(workspace);
}

void cairn_work_free_files(cairn_workspace* workspace)
{
    cairn_work_sweep(workspace);
    for (uint32_t i = 0; i < workspace->files.count; i++) {
        cairn_work_file* file = workspace->files.items[i];
        cairn_source_file_release(file->version);
        cairn_source_file_release(file->on_disk);
        cairn_work_clear_mark(&file->before_step);
    }
    CAIRN_ARRAY_FREE(workspace->allocator, &workspace->files);
    CAIRN_ARRAY_FREE(workspace->allocator, &workspace->retired);
}

const cairn_text* cairn_workspace_text(cairn_workspace* workspace, const char* path)
{
    const cairn_work_file* file = cairn_work_find_file(workspace, path);
    return file != NULL && file->version != NULL ? &file->version->bytes : NULL;
}

const char* cairn_workspace_unsaved_at(const cairn_workspace* workspace, uint32_t index)
{
    for (uint32_t i = 0; i < workspace->files.count; i++) {
        if (cairn_work_is_unsaved(workspace->files.items[i]) && index-- == 0) {
            return workspace->files.items[i]->path;
        }
    }
    return NULL;
}
