// Reads a model and the files that it names, and nothing outside the folders that it may use.
#include "base/array.h"
#include "base/file.h"
#include "base/sort.h"
#include "gltf/choices.h"
#include "gltf/document.h"

#include <dirent.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool is_allowed(const cairn_gltf* file, const char* real_path)
{
    for (uint32_t i = 0; i < file->folder_count; i++) {
        char folder[PATH_MAX];
        if (realpath(file->folders[i], folder) != NULL && cairn_path_is_inside(real_path, folder)) {
            return true;
        }
    }
    return file->folder_count == 0;
}

static void list_folder(cairn_gltf* file, const char* folder, const char* missing, cairn_text* why)
{
    DIR* entries = opendir(folder);
    if (entries == NULL) {
        return;
    }
    CAIRN_ARRAY(const char*) names = {0};
    for (const struct dirent* item = readdir(entries); item != NULL; item = readdir(entries)) {
        if (item->d_name[0] != '.') {
            const char* name = cairn_arena_copy_text(&file->scratch, item->d_name, strlen(item->d_name));
            why->failed |= name == NULL || !CAIRN_ARRAY_PUSH(why->allocator, &names, name);
        }
    }
    closedir(entries);
    cairn_sort_texts(names.items, names.count);
    cairn_add_choices(why, missing, "The folder", names.items, names.count);
    CAIRN_ARRAY_FREE(why->allocator, &names);
}

// Cuts `path` back until it exists, and puts where that really is in `real_path`. Returns the first name that
// does not exist, or null if all do.
static const char* resolve(char* path, char real_path[PATH_MAX])
{
    const char* missing = NULL;
    while (realpath(path, real_path) == NULL) {
        char* slash = strrchr(path, '/');
        if (slash == NULL || slash == path) {
            if (realpath(slash == NULL ? "." : "/", real_path) == NULL) {
                real_path[0] = '\0';
            }
            return slash == NULL ? path : slash + 1;
        }
        *slash = '\0';
        missing = slash + 1;
    }
    return missing;
}

static cairn_gltf_bytes read_whole(cairn_gltf* file, const char* path, cairn_text* why)
{
    cairn_text contents = {.allocator = why->allocator};
    cairn_report report = {.allocator = why->allocator};
    const cairn_status status = cairn_file_read(path, CAIRN_IMAGE_FILE_LIMIT, &contents, &report);
    uint8_t* kept = NULL;
    if (cairn_gltf_has_memory(file, status != CAIRN_OUT_OF_MEMORY) && status == CAIRN_OK) {
        file->bytes_read += contents.length;
        kept = cairn_gltf_scratch(file, contents.length, 1);
    } else if (report.count > 0) {
        cairn_text_add(why, report.messages[0].text);
    }
    const cairn_gltf_bytes bytes = {kept, kept != NULL ? contents.length : 0};
    if (kept != NULL) {
        memcpy(kept, cairn_text_string(&contents), bytes.size);
    }
    cairn_report_free(&report);
    cairn_text_free(&contents);
    return bytes;
}

// What lies outside gets the same answer whether or not it exists.
cairn_gltf_bytes cairn_gltf_fetch_path(cairn_gltf* file, const char* path, cairn_text* why)
{
    char trimmed[PATH_MAX];
    char real_path[PATH_MAX];
    if (strlen(path) >= sizeof trimmed) {
        cairn_text_add(why, "the path is too long");
        return (cairn_gltf_bytes){0};
    }
    memcpy(trimmed, path, strlen(path) + 1);
    const char* missing = resolve(trimmed, real_path);
    struct stat facts;
    if (!is_allowed(file, real_path)) {
        cairn_text_add(why, "it leads outside the folders of its game or mod and of those that it needs, "
                            "where nothing is read; copy the file inside");
    } else if (missing != NULL) {
        cairn_text_format(why, "there is no '%.80s'", missing);
        list_folder(file, real_path, missing, why);
    } else if (stat(real_path, &facts) != 0 || !S_ISREG(facts.st_mode)) {
        cairn_text_add(why, "it is a folder, a pipe or a device, not a regular file");
    } else if (cairn_gltf_is_within(
                   file, (file->bytes_read + (uint64_t)facts.st_size + CAIRN_MEBIBYTE - 1) / CAIRN_MEBIBYTE,
                   CAIRN_IMAGE_FILE_LIMIT / CAIRN_MEBIBYTE, "MiB, with its other files")) {
        return read_whole(file, real_path, why);
    }
    return (cairn_gltf_bytes){0};
}

static cairn_gltf_bytes decode_data(cairn_gltf* file, const char* uri, cairn_text* why)
{
    static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    static const char marker[] = ";base64,";
    const char* start = strstr(uri, marker);
    const char* digits = start != NULL ? start + strlen(marker) : "";
    const size_t count = strspn(digits, alphabet);
    if (start == NULL || digits[count + strspn(digits + count, "=")] != '\0') {
        cairn_text_add(why, "its data is not base64");
        return (cairn_gltf_bytes){0};
    }
    uint8_t worth[UINT8_MAX + 1] = {0};
    for (uint32_t i = 0; alphabet[i] != '\0'; i++) {
        worth[(uint8_t)alphabet[i]] = (uint8_t)i;
    }
    uint8_t* bytes = cairn_gltf_scratch(file, count, 1);
    size_t size = 0;
    uint32_t bits = 0;
    for (size_t i = 0; bytes != NULL && i < count; i++) {
        bits = bits << 6U | worth[(uint8_t)digits[i]];
        if (i % 4 != 0) {
            bytes[size++] = (uint8_t)(bits >> (6 - 2 * (i % 4)));
        }
    }
    return (cairn_gltf_bytes){bytes, size};
}

// A % that starts no escape stands for itself, as exporters that do not encode mean it to.
static void add_unescaped(cairn_text* path, const char* uri)
{
    for (const char* at = uri; *at != '\0'; at++) {
        char letter = *at;
        if (letter == '%' && strspn(at + 1, "0123456789abcdefABCDEF") >= 2 && strncmp(at, "%00", 3) != 0) {
            letter = (char)strtoul((const char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        }
        cairn_text_add_bytes(path, letter == '\\' ? "/" : &letter, 1);
    }
}

cairn_gltf_bytes cairn_gltf_fetch_uri(cairn_gltf* file, const char* uri, cairn_text* why)
{
    if (strncmp(uri, "data:", strlen("data:")) == 0) {
        return decode_data(file, uri, why);
    }
    const char* slash = strrchr(file->path, '/');
    const size_t folder_length = slash != NULL ? (size_t)(slash + 1 - file->path) : 0;
    cairn_text path = {.allocator = why->allocator};
    cairn_text_add_bytes(&path, file->path, folder_length);
    if (strlen(uri) < PATH_MAX) {
        add_unescaped(&path, uri);
    }
    cairn_gltf_bytes bytes = {0};
    if (cairn_gltf_has_memory(file, !path.failed)) {
        if (cairn_path_is_relative(cairn_text_string(&path) + folder_length)) {
            bytes = cairn_gltf_fetch_path(file, cairn_text_string(&path), why);
        } else {
            cairn_text_add(why, "it is not a path relative to the model; copy the file beside the model");
        }
    }
    cairn_text_free(&path);
    return bytes;
}
