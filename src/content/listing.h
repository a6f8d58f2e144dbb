// Which files a game's or a mod's folder holds.
#ifndef CAIRN_SRC_CONTENT_LISTING_H
#define CAIRN_SRC_CONTENT_LISTING_H

#include "base/arena.h"
#include "base/array.h"

struct stat;

typedef struct cairn_found {
    const char* path;
    const char* fault;                // Why it cannot be read, or null. The text is static.
    uint64_t identity;                // The same under any of its names.
    uint64_t stamp;                   // Changes when it is written or replaced.
    struct cairn_source_file* source; // Its bytes, if they are in memory.
} cairn_found;

typedef CAIRN_ARRAY(cairn_found) cairn_found_list;

typedef struct cairn_file_listing {
    cairn_found_list files; // YAML, Lua, Yarn and whatever has a fault, in the byte order of their paths.
    size_t prefix_length;   // Of the folder's own path, at the start of every other.
} cairn_file_listing;

/// Paths are kept in the arena, and `files` is the caller's to free with the arena's allocator. False when
/// out of memory.
CAIRN_MUST_USE bool cairn_list_folder(cairn_arena* arena, const char* folder, cairn_file_listing* listing);

uint64_t cairn_file_identity(const struct stat* facts);

/// Whether a name is `stem` and a YAML extension, in any case.
bool cairn_is_yaml_named(const char* name, const char* stem);
bool cairn_is_lua_name(const char* name);
bool cairn_is_yarn_name(const char* name);

/// Whether a folder has a YAML file called `stem`.
bool cairn_folder_has_yaml(const char* folder, const char* stem);

/// Why a folder could not be opened, by its errno. The text is static.
const char* cairn_folder_failure(int error);

#endif
