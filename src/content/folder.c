// Reads the files of a game or a mod, loose files, and text in memory.
#include "base/check.h"
#include "base/file.h"
#include "content/encoding.h"
#include "content/package.h"
#include "content/record.h"
#include "content/section.h"
#include "content/source.h"
#include "content/test_folder.h"
#include "content/tools.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

bool cairn_is_game_folder(const char* folder)
{
    return cairn_folder_has_yaml(folder, "game");
}

static void give_up_on(cairn_content* content, const char* path, const char* cause)
{
    cairn_fault_as(content, CAIRN_FILE_ERROR, (cairn_place){.file = path}, "%s", cause);
    content->lost_any_id = true;
}

static bool read_bytes(cairn_content* content, const cairn_found* file, cairn_text* bytes)
{
    if (file->source != NULL) {
        cairn_text_add_bytes(bytes, cairn_text_string(&file->source->bytes), file->source->bytes.length);
        return cairn_content_has_memory(content, !bytes->failed);
    }
    const char* path = file->path;
    cairn_report report = {.allocator = content->allocator};
    const cairn_status status = cairn_file_read(path, CAIRN_TEXT_FILE_LIMIT, bytes, &report);
    cairn_adopt_faults(content, status, &report, (cairn_place){.file = path});
    return status == CAIRN_OK;
}

static void read_yaml_file(cairn_content* content, const cairn_found* file, cairn_file_role role)
{
    cairn_text bytes = {.allocator = content->allocator};
    cairn_content_set(content, &content->paths_by_identity, file->identity, (uintptr_t)file->path);
    if (file->source != NULL || read_bytes(content, file, &bytes)) {
        if (role == CAIRN_ROLE_MANIFEST) {
            content->author->manifest = (cairn_place){file->path, 1, 1};
        }
        if (file->source != NULL) {
            cairn_read_source_file(content, file->source, role);
        } else {
            cairn_read_yaml(content, file->path, role, cairn_text_string(&bytes), bytes.length);
        }
    } else {
        content->lost_any_id = true;
    }
    cairn_text_free(&bytes);
}

// For Lua and Yarn alike. False after a fault.
static bool read_script(cairn_content* content, const cairn_found* file, const char* name,
                        cairn_script_file* script)
{
    const char* path = file->path;
    cairn_text bytes = {.allocator = content->allocator};
    cairn_text text = {.allocator = content->allocator};
    *script = (cairn_script_file){.path = path, .name = name};
    content->file_count++;
    if (read_bytes(content, file, &bytes) &&
        cairn_decode_script(content, path, cairn_text_string(&bytes), bytes.length, &text)) {
        script->text = cairn_content_copy_text(content, cairn_text_string(&text), text.length);
        script->length = text.length;
    }
    cairn_text_free(&text);
    cairn_text_free(&bytes);
    return script->text != NULL;
}

static bool is_manifest(const cairn_author* author, const cairn_found* file)
{
    return file->fault == NULL &&
           cairn_is_yaml_named(file->path + author->listing.prefix_length, author->is_mod ? "mod" : "game");
}

const char* cairn_package_folder_fault(const char* folder, bool is_mod)
{
    struct stat facts;
    if (stat(folder, &facts) != 0) {
        return errno == EACCES ? cairn_folder_failure(errno) : "there is no such folder";
    }
    if (!S_ISDIR(facts.st_mode)) {
        return is_mod ? "this is a file; give the folder that holds mod.yaml"
                      : "this is a file; give the folder that holds game.yaml";
    }
    errno = 0;
    if (cairn_folder_has_yaml(folder, is_mod ? "mod" : "game")) {
        return NULL;
    }
    if (errno == EACCES || errno == ENOMEM) {
        return cairn_folder_failure(errno);
    }
    if (cairn_folder_has_yaml(folder, is_mod ? "game" : "mod")) {
        return is_mod ? "this folder has no mod.yaml: it is a game, not a mod"
                      : "this folder has no game.yaml: it is a mod, not a game";
    }
    return is_mod ? "this folder has no mod.yaml, so it is not a mod"
                  : "this folder has no game.yaml, so it is not a game";
}

bool cairn_open_package(cairn_content* content, cairn_author* author, const char* folder)
{
    const char* kept = cairn_content_copy_text(content, folder, strlen(folder));
    if (kept == NULL) {
        return false;
    }
    author->package.folder = kept;
    const char* fault = cairn_package_folder_fault(folder, author->is_mod);
    if (fault != NULL) {
        give_up_on(content, kept, fault);
        return false;
    }
    CAIRN_ARRAY_FREE(content->allocator, &author->listing.files);
    const cairn_content_source* source = content->source;
    cairn_content_has_memory(
        content, source != NULL ? source->list(source->context, folder, content->allocator, &author->listing)
                                : cairn_list_folder(&content->arena, folder, &author->listing));
    content->author = author;
    for (uint32_t i = 0; i < author->listing.files.count && !content->halted; i++) {
        const cairn_found* file = &author->listing.files.items[i];
        if (file->fault != NULL) {
            give_up_on(content, file->path, file->fault);
        } else if (is_manifest(author, file)) {
            read_yaml_file(content, file, CAIRN_ROLE_MANIFEST);
        }
    }
    return !content->halted;
}

void cairn_read_package(cairn_content* content, cairn_author* author)
{
    const cairn_file_listing* listing = &author->listing;
    cairn_script_file* scripts = cairn_content_allocate(content, listing->files.count, sizeof *scripts);
    author->package.scripts = scripts;
    author->package.script_count = 0;
    content->author = author;
    for (uint32_t i = 0; i < listing->files.count && !content->halted; i++) {
        const cairn_found* file = &listing->files.items[i];
        if (file->fault != NULL || is_manifest(author, file) ||
            !cairn_admit_file(content, file->path, file->path + listing->prefix_length)) {
            continue;
        }
        cairn_script_file script;
        if (!cairn_is_lua_name(file->path) && !cairn_is_yarn_name(file->path)) {
            read_yaml_file(content, file, CAIRN_ROLE_FILE);
        } else if (!read_script(content, file, file->path + listing->prefix_length, &script)) {
            content->lost_any_system = content->lost_any_system || cairn_is_lua_name(file->path);
        } else if (cairn_is_lua_name(file->path)) {
            scripts[author->package.script_count++] = script;
        } else {
            CAIRN_CONTENT_PUSH(content, &content->yarn_files, (cairn_yarn_file){script, &author->package});
        }
    }
}

void cairn_content_read_folder(cairn_content* content, const char* folder)
{
    CAIRN_ASSERT(!content->resolved && folder != NULL);
    const uint32_t first = content->documents.count;
    if (cairn_open_package(content, &content->game_author, folder)) {
        cairn_read_manifest(content, &content->game_author, first);
        cairn_read_package(content, &content->game_author);
    }
}

void cairn_content_read_file(cairn_content* content, const char* path)
{
    CAIRN_ASSERT(!content->resolved && path != NULL);
    struct stat facts;
    cairn_found file = {.identity =
                            stat(path, &facts) == 0 ? cairn_file_identity(&facts) : cairn_name_of(path).hash};
    file.path = cairn_table_get_pointer(&content->paths_by_identity, file.identity);
    if (file.path == NULL) {
        file.path = cairn_content_copy_text(content, path, strlen(path));
        if (file.path == NULL) {
            return;
        }
        content->author = &content->loose_author;
        cairn_note_test_file(content, file.path);
        read_yaml_file(content, &file, CAIRN_ROLE_FILE);
    }
    cairn_content_set(content, &content->paths_asked_for, (uintptr_t)file.path, 0);
}

static void read_memory(cairn_content* content, const char* file, cairn_file_role role, const char* text,
                        size_t length)
{
    CAIRN_ASSERT(!content->resolved);
    content->author = role == CAIRN_ROLE_STANDARD ? &content->standard_author : &content->game_author;
    const char* name = cairn_content_copy_text(content, file, strlen(file));
    if (length > CAIRN_TEXT_FILE_LIMIT) {
        cairn_fault_as(content, CAIRN_OVER_LIMIT, (cairn_place){.file = name},
                       "this file is larger than the limit of %zu MiB",
                       CAIRN_TEXT_FILE_LIMIT / CAIRN_MEBIBYTE);
        content->lost_any_id = true;
    } else if (name != NULL) {
        cairn_read_yaml(content, name, role, text, length);
    }
}

void cairn_content_read_text(cairn_content* content, const char* file, const char* text, size_t length)
{
    const uint32_t first = content->documents.count;
    const bool is_game = cairn_is_yaml_named(file, "game");
    read_memory(content, file, is_game ? CAIRN_ROLE_MANIFEST : CAIRN_ROLE_FILE, text, length);
    if (is_game) {
        cairn_read_manifest(content, &content->game_author, first);
    }
}

cairn_status cairn_content_load_record(cairn_content* content, const cairn_kind_def* kind, const char* file,
                                       const char* text, size_t length, cairn_report* report)
{
    content->game.def = *kind;
    read_memory(content, file, CAIRN_ROLE_RECORD, text, length);
    return cairn_content_resolve(content, report);
}

void cairn_content_read_standard(cairn_content* content, const char* label, const char* text)
{
    read_memory(content, label, CAIRN_ROLE_STANDARD, text, strlen(text));
}
