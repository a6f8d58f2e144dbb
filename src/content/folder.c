// Finds a game's files, and reads them in an order that no file system affects.
//
// Links are followed last, and only to places inside the folder that have not been seen by their own name.
// So a loop of links ends, and no file is read twice.
#include "base/check.h"
#include "base/file.h"
#include "content/node.h"

#include <cairn/base/random.h>

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef CAIRN_ARRAY(const char*) path_list;

typedef struct walk {
    cairn_content* content;
    size_t prefix_length; // Of the folder's own path, at the start of every other.
    char real_root[PATH_MAX];
    cairn_table seen;
    path_list folders;
    path_list links;
    path_list files;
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

static bool is_game_name(const char* name)
{
    return matches_in_any_case(name, "game", strlen("game")) && is_yaml_extension(name + strlen("game"));
}

bool cairn_is_game_folder(const char* folder)
{
    DIR* listing = opendir(folder);
    if (listing == NULL) {
        return false;
    }
    const struct dirent* item = readdir(listing);
    while (item != NULL && !is_game_name(item->d_name)) {
        item = readdir(listing);
    }
    const bool found = item != NULL;
    closedir(listing);
    return found;
}

static void give_up_on(cairn_content* content, const char* path, const char* cause)
{
    cairn_fault_as(content, CAIRN_FILE_ERROR, (cairn_place){.file = path}, "%s", cause);
    content->lost_any_id = true;
}

static int compare_paths(const void* a, const void* b)
{
    return strcmp(*(const char* const*)a, *(const char* const*)b);
}

static void sort_paths(path_list* paths)
{
    if (paths->count > 1) {
        qsort(paths->items, paths->count, sizeof *paths->items, compare_paths);
    }
}

static const char* join(cairn_content* content, const char* folder, const char* name)
{
    const size_t length = strlen(folder);
    cairn_text path = {.allocator = content->allocator};
    cairn_text_format(&path, "%s%s%s", folder, length == 0 || folder[length - 1] == '/' ? "" : "/", name);
    const char* kept = cairn_content_has_memory(content, !path.failed)
                           ? cairn_content_copy_text(content, cairn_text_string(&path), path.length)
                           : NULL;
    cairn_text_free(&path);
    return kept;
}

static void take(walk* search, const char* path, const struct stat* facts)
{
    cairn_content* content = search->content;
    const uint64_t identity = cairn_mix(cairn_mix(0, facts->st_dev), facts->st_ino);
    const bool is_new = cairn_table_get(&search->seen, identity) == CAIRN_ABSENT;
    if (!S_ISDIR(facts->st_mode) && !S_ISREG(facts->st_mode)) {
        give_up_on(content, path, "this is a pipe, a socket or a device, not a regular file");
    } else if (is_new && cairn_content_set(content, &search->seen, identity, 0)) {
        path_list* list = S_ISDIR(facts->st_mode) ? &search->folders : &search->files;
        CAIRN_CONTENT_PUSH(content, list, path);
    }
}

static bool is_inside(const char* path, const char* folder)
{
    const size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0' || length == 1);
}

static void follow_link(walk* search, const char* path)
{
    char target[PATH_MAX];
    struct stat facts;
    if (realpath(path, target) == NULL || stat(target, &facts) != 0) {
        if (is_yaml_name(path)) {
            give_up_on(search->content, path, "this link leads nowhere, or round in a circle");
        }
    } else if (S_ISDIR(facts.st_mode) || is_yaml_name(path)) {
        if (is_inside(target, search->real_root)) {
            take(search, path, &facts);
        } else {
            give_up_on(
                search->content, path,
                "this link leads outside the game's folder, where nothing is read; copy what it leads to");
        }
    }
}

static void look_at(walk* search, const char* path)
{
    struct stat facts;
    if (lstat(path, &facts) != 0) {
        give_up_on(search->content, path,
                   errno == ENAMETOOLONG ? "cannot read this: the path is too long" : "cannot read this");
    } else if (S_ISLNK(facts.st_mode) && is_game_name(path + search->prefix_length)) {
        follow_link(search, path);
    } else if (S_ISLNK(facts.st_mode)) {
        CAIRN_CONTENT_PUSH(search->content, &search->links, path);
    } else if (S_ISDIR(facts.st_mode) || is_yaml_name(path)) {
        take(search, path, &facts);
    }
}

// Hidden names are skipped: they are version control's, editors' locks, and macOS's "._" companions.
static void list_folder(walk* search, const char* folder)
{
    cairn_content* content = search->content;
    DIR* listing = opendir(*folder != '\0' ? folder : ".");
    if (listing == NULL) {
        give_up_on(content, folder,
                   errno == EACCES ? "cannot read this folder: permission is denied"
                                   : "cannot read this folder");
        return;
    }
    path_list paths = {0};
    for (const struct dirent* item = readdir(listing); item != NULL; item = readdir(listing)) {
        const char* path = item->d_name[0] != '.' ? join(content, folder, item->d_name) : NULL;
        if (path != NULL) {
            CAIRN_CONTENT_PUSH(content, &paths, path);
        }
    }
    closedir(listing);
    sort_paths(&paths);
    for (uint32_t i = 0; i < paths.count; i++) {
        look_at(search, paths.items[i]);
    }
    CAIRN_ARRAY_FREE(content->allocator, &paths);
}

static void find_files(walk* search)
{
    uint32_t next_folder = 0;
    uint32_t next_link = 0;
    while (!search->content->halted) {
        if (next_folder < search->folders.count) {
            list_folder(search, search->folders.items[next_folder++]);
        } else if (next_link < search->links.count) {
            follow_link(search, search->links.items[next_link++]);
        } else {
            break;
        }
    }
    sort_paths(&search->files);
}

static void read_file(cairn_content* content, const char* path, bool is_game)
{
    cairn_text bytes = {.allocator = content->allocator};
    cairn_report report = {.allocator = content->allocator};
    const cairn_status status = cairn_file_read(path, CAIRN_TEXT_FILE_LIMIT, &bytes, &report);
    cairn_adopt_faults(content, status, &report, (cairn_place){.file = path});
    if (status == CAIRN_OK) {
        content->game_file = is_game ? (cairn_place){path, 1, 1} : content->game_file;
        cairn_read_yaml(content, path, is_game ? CAIRN_SOURCE_GAME_FILE : CAIRN_SOURCE_FILE,
                        cairn_text_string(&bytes), bytes.length);
    } else {
        content->lost_any_id = true;
    }
    cairn_text_free(&bytes);
}

static void read_files(const walk* search, bool game_files)
{
    for (uint32_t i = 0; i < search->files.count && !search->content->halted; i++) {
        const char* path = search->files.items[i];
        if (is_game_name(path + search->prefix_length) == game_files) {
            read_file(search->content, path, game_files);
        }
    }
}

// Why a path is not a game's folder, or null if it is one.
static const char* inspect_root(const char* folder, struct stat* facts, char* real_root)
{
    if (realpath(folder, real_root) == NULL || stat(folder, facts) != 0) {
        return errno == EACCES ? "cannot read this folder: permission is denied" : "there is no such folder";
    }
    if (!S_ISDIR(facts->st_mode)) {
        return "this is a file; give the folder that holds game.yaml";
    }
    return cairn_is_game_folder(folder) ? NULL : "this folder has no game.yaml, so it is not a game";
}

void cairn_content_read_folder(cairn_content* content, const char* folder)
{
    CAIRN_ASSERT(!content->resolved && folder != NULL);
    walk search = {.content = content};
    struct stat facts;
    const char* fault = inspect_root(folder, &facts, search.real_root);
    if (fault != NULL) {
        give_up_on(content, cairn_content_copy_text(content, folder, strlen(folder)), fault);
        return;
    }
    const char* prefix = strcmp(folder, ".") != 0 ? join(content, folder, "") : "";
    if (prefix != NULL) {
        search.prefix_length = strlen(prefix);
        take(&search, prefix, &facts);
        find_files(&search);
        read_files(&search, true);
        read_files(&search, false);
    }
    cairn_table_free(content->allocator, &search.seen);
    CAIRN_ARRAY_FREE(content->allocator, &search.folders);
    CAIRN_ARRAY_FREE(content->allocator, &search.links);
    CAIRN_ARRAY_FREE(content->allocator, &search.files);
}

static void read_memory(cairn_content* content, const char* file, cairn_source source, const char* text,
                        size_t length)
{
    CAIRN_ASSERT(!content->resolved);
    const char* name = cairn_content_copy_text(content, file, strlen(file));
    if (length > CAIRN_TEXT_FILE_LIMIT) {
        cairn_fault_as(content, CAIRN_OVER_LIMIT, (cairn_place){.file = name},
                       "this file is larger than the limit of %zu MiB",
                       CAIRN_TEXT_FILE_LIMIT / CAIRN_MEBIBYTE);
        content->lost_any_id = true;
    } else if (name != NULL) {
        cairn_read_yaml(content, name, source, text, length);
    }
}

void cairn_content_read_text(cairn_content* content, const char* file, const char* text, size_t length)
{
    read_memory(content, file, is_game_name(file) ? CAIRN_SOURCE_GAME_FILE : CAIRN_SOURCE_FILE, text, length);
}

void cairn_content_read_standard(cairn_content* content, const char* label, const char* text)
{
    read_memory(content, label, CAIRN_SOURCE_STANDARD, text, strlen(text));
}
