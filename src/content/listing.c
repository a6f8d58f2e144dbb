// Finds a package's files, in an order that no file system affects.
//
// Links are followed last, and only to places inside the folder that have not been seen by their own name.
// So a loop of links ends, and no file is read twice.
#include "content/listing.h"

#include "base/file.h"
#include "base/table.h"
#include "content/tools.h"

#include <cairn/base/random.h>
#include <cairn/content.h>

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct walk {
    cairn_arena* arena;
    cairn_file_listing* listing;
    char real_root[PATH_MAX];
    cairn_table seen;
    cairn_found_list folders;
    cairn_found_list links;
    bool wants_models; // And the pictures that they might use.
    bool is_out_of_memory;
} walk;

// strcasecmp follows the locale.
static bool matches_in_any_case(const char* text, const char* lower, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if ((text[i] >= 'A' && text[i] <= 'Z' ? text[i] - 'A' + 'a' : text[i]) != lower[i]) {
            return false;
        }
    }
    return true;
}

static bool is_yaml_extension(const char* text)
{
    return matches_in_any_case(text, ".yaml", sizeof ".yaml") ||
           matches_in_any_case(text, ".yml", sizeof ".yml");
}

static bool is_yaml_name(const char* name)
{
    const char* dot = strrchr(name, '.');
    return dot != NULL && is_yaml_extension(dot);
}

bool cairn_is_yaml_named(const char* name, const char* stem)
{
    return matches_in_any_case(name, stem, strlen(stem)) && is_yaml_extension(name + strlen(stem));
}

static bool has_extension(const char* name, const char* extension)
{
    const char* dot = strrchr(name, '.');
    return dot != NULL && matches_in_any_case(dot, extension, strlen(extension) + 1);
}

bool cairn_is_lua_name(const char* name)
{
    return has_extension(name, ".lua");
}

bool cairn_is_yarn_name(const char* name)
{
    return has_extension(name, ".yarn");
}

static bool is_model_name(const char* name)
{
    return has_extension(name, ".gltf") || has_extension(name, ".glb");
}

static bool could_serve_a_model(const char* name)
{
    return has_extension(name, ".bin") || has_extension(name, ".png") || has_extension(name, ".jpg") ||
           has_extension(name, ".jpeg");
}

static bool is_wanted(const walk* search, const char* name)
{
    return is_yaml_name(name) || cairn_is_lua_name(name) || cairn_is_yarn_name(name) ||
           (search->wants_models && (is_model_name(name) || could_serve_a_model(name)));
}

const char* cairn_folder_failure(int error)
{
    return error == EACCES   ? "cannot read this folder: permission is denied"
           : error == ENOMEM ? "cannot read this folder: out of memory"
                             : "cannot read this folder";
}

bool cairn_folder_has_yaml(const char* folder, const char* stem)
{
    DIR* entries = opendir(folder);
    if (entries == NULL) {
        return false;
    }
    const struct dirent* item = readdir(entries);
    while (item != NULL && !cairn_is_yaml_named(item->d_name, stem)) {
        item = readdir(entries);
    }
    const bool found = item != NULL;
    closedir(entries);
    return found;
}

uint64_t cairn_file_identity(const struct stat* facts)
{
    return cairn_mix(cairn_mix(0, facts->st_dev), facts->st_ino);
}

// The time of the last change to the inode shows even an edit whose own time was put back.
static uint64_t stamp_of(const struct stat* facts)
{
    const int64_t parts[] = {facts->st_size, facts->st_mtim.tv_sec, facts->st_mtim.tv_nsec,
                             facts->st_ctim.tv_sec, facts->st_ctim.tv_nsec};
    uint64_t stamp = cairn_file_identity(facts);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(parts); i++) {
        stamp = cairn_mix(stamp, (uint64_t)parts[i]);
    }
    return stamp;
}

static void add(walk* search, cairn_found_list* list, cairn_found found)
{
    if (!CAIRN_ARRAY_PUSH(search->arena->allocator, list, found)) {
        search->is_out_of_memory = true;
    }
}

static void give_up_on(walk* search, const char* path, const char* cause)
{
    add(search, &search->listing->files, (cairn_found){.path = path, .fault = cause});
}

static int compare_paths(const void* a, const void* b)
{
    return strcmp(((const cairn_found*)a)->path, ((const cairn_found*)b)->path);
}

static void sort_paths(cairn_found_list* list)
{
    if (list->count > 1) {
        qsort(list->items, list->count, sizeof *list->items, compare_paths);
    }
}

static const char* join(walk* search, const char* folder, const char* name)
{
    const size_t length = strlen(folder);
    const size_t name_size = strlen(name) + 1;
    char* path = cairn_arena_allocate(search->arena, length + 1 + name_size);
    if (path == NULL) {
        search->is_out_of_memory = true;
        return NULL;
    }
    memcpy(path, folder, length + 1);
    path[length] = '/';
    memcpy(path + length + (length == 0 || folder[length - 1] == '/' ? 0 : 1), name, name_size);
    return path;
}

static void take(walk* search, const char* path, const struct stat* facts)
{
    const cairn_found found = {
        .path = path, .identity = cairn_file_identity(facts), .stamp = stamp_of(facts)};
    if (!S_ISDIR(facts->st_mode) && !S_ISREG(facts->st_mode)) {
        give_up_on(search, path, "this is a pipe, a socket or a device, not a regular file");
    } else if (cairn_table_get(&search->seen, found.identity) == CAIRN_ABSENT) {
        search->is_out_of_memory |=
            !cairn_table_set(search->arena->allocator, &search->seen, found.identity, 0);
        add(search, S_ISDIR(facts->st_mode) ? &search->folders : &search->listing->files, found);
    }
}

static void follow_link(walk* search, const char* path)
{
    char target[PATH_MAX];
    struct stat facts;
    if (realpath(path, target) == NULL || stat(target, &facts) != 0) {
        if (is_wanted(search, path)) {
            give_up_on(search, path, "this link leads nowhere, or round in a circle");
        }
    } else if (S_ISDIR(facts.st_mode) ? !cairn_folder_has_yaml(path, "mod") : is_wanted(search, path)) {
        if (cairn_path_is_inside(target, search->real_root)) {
            take(search, path, &facts);
        } else {
            give_up_on(search, path,
                       "this link leads outside the folder of its game or mod, where nothing is read; copy "
                       "what it leads to");
        }
    }
}

// A mod that is kept inside another package's folder is no part of that package.
static void look_at(walk* search, const char* path)
{
    const char* name = path + search->listing->prefix_length;
    struct stat facts;
    errno = 0;
    if (lstat(path, &facts) != 0) {
        give_up_on(search, path,
                   errno == ENAMETOOLONG ? "cannot read this: the path is too long" : "cannot read this");
    } else if (S_ISLNK(facts.st_mode) &&
               (cairn_is_yaml_named(name, "game") || cairn_is_yaml_named(name, "mod"))) {
        follow_link(search, path);
    } else if (S_ISLNK(facts.st_mode)) {
        add(search, &search->links, (cairn_found){.path = path});
    } else if (S_ISDIR(facts.st_mode) ? !cairn_folder_has_yaml(path, "mod") : is_wanted(search, path)) {
        search->is_out_of_memory = search->is_out_of_memory || errno == ENOMEM;
        take(search, path, &facts);
    }
}

// Hidden names are skipped: they are version control's, editors' locks, and macOS's "._" companions.
static void look_in(walk* search, const char* folder)
{
    DIR* entries = opendir(*folder != '\0' ? folder : ".");
    if (entries == NULL) {
        give_up_on(search, folder, cairn_folder_failure(errno));
        return;
    }
    cairn_found_list paths = {0};
    for (const struct dirent* item = readdir(entries); item != NULL; item = readdir(entries)) {
        const char* path = item->d_name[0] != '.' ? join(search, folder, item->d_name) : NULL;
        if (path != NULL) {
            add(search, &paths, (cairn_found){.path = path});
        }
    }
    closedir(entries);
    sort_paths(&paths);
    for (uint32_t i = 0; i < paths.count; i++) {
        look_at(search, paths.items[i].path);
    }
    CAIRN_ARRAY_FREE(search->arena->allocator, &paths);
}

static void find_files(walk* search)
{
    uint32_t next_folder = 0;
    uint32_t next_link = 0;
    while (!search->is_out_of_memory) {
        if (next_folder < search->folders.count) {
            look_in(search, search->folders.items[next_folder++].path);
        } else if (next_link < search->links.count) {
            follow_link(search, search->links.items[next_link++].path);
        } else {
            break;
        }
    }
    sort_paths(&search->listing->files);
}

static bool list(cairn_arena* arena, const char* folder, bool wants_models, cairn_file_listing* listing)
{
    *listing = (cairn_file_listing){0};
    walk search = {.arena = arena, .listing = listing, .wants_models = wants_models};
    const char* prefix = strcmp(folder, ".") != 0 ? join(&search, folder, "") : "";
    struct stat facts;
    if (prefix == NULL) {
        return false;
    }
    listing->prefix_length = strlen(prefix);
    if (realpath(folder, search.real_root) == NULL || stat(folder, &facts) != 0) {
        give_up_on(&search, prefix, "cannot read this folder");
    } else {
        take(&search, prefix, &facts);
        find_files(&search);
    }
    cairn_table_free(arena->allocator, &search.seen);
    CAIRN_ARRAY_FREE(arena->allocator, &search.folders);
    CAIRN_ARRAY_FREE(arena->allocator, &search.links);
    return !search.is_out_of_memory;
}

bool cairn_list_folder(cairn_arena* arena, const char* folder, cairn_file_listing* listing)
{
    return list(arena, folder, false, listing);
}

// Only a model can say which files it uses, so in a folder with any model, all that might be used count.
uint64_t cairn_folder_stamp(const char* folder)
{
    cairn_arena arena = {0};
    cairn_file_listing listing;
    const bool is_listed = list(&arena, folder, true, &listing);
    bool has_model = false;
    for (uint32_t i = 0; i < listing.files.count; i++) {
        has_model = has_model || is_model_name(listing.files.items[i].path);
    }
    uint64_t stamp = 0;
    for (uint32_t i = 0; i < listing.files.count; i++) {
        const cairn_found* file = &listing.files.items[i];
        if (has_model || !could_serve_a_model(file->path)) {
            stamp = cairn_mix(cairn_mix(stamp, cairn_name_of(file->path + listing.prefix_length).hash),
                              file->stamp);
        }
    }
    CAIRN_ARRAY_FREE(arena.allocator, &listing.files);
    cairn_arena_free(&arena);
    return is_listed ? stamp | 1U : 0;
}
