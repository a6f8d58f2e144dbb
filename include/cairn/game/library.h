// All that a game is made from, loaded in one call: its folder, its mods and their Lua.
//
//     cairn_library library;
//     if (cairn_library_load(&(cairn_library_def){.folder = "my_game"}, &library, &report) == CAIRN_OK) {
//         // Make games from library.registry, play them, and destroy them.
//     }
//     cairn_library_free(&library);
//
// Threads: one thread at a time calls these. Games on any threads may share a library that is loaded. One
// thread at a time runs its Lua, and the others wait.
#ifndef CAIRN_GAME_LIBRARY_H
#define CAIRN_GAME_LIBRARY_H

#include <cairn/content.h>
#include <cairn/save.h>

/// Only `folder` is needed. What the pointers lead to must outlive the library.
typedef struct cairn_library_def {
    cairn_allocator allocator;
    const char* folder;      ///< The game's.
    const char* const* mods; ///< Their folders, in any order.
    uint32_t mod_count;
    const char* const* files; ///< YAML files that belong to no package, such as scenarios.
    uint32_t file_count;
    bool with_scenarios; ///< Also reads each package's `scenarios` folder, which is no part of play.
    /// Registers the host's own systems and kinds of content, after the standard ones. May be null.
    cairn_status (*add_content)(void* context, cairn_content* content, cairn_report* report);
    /// Takes each line that a script prints. The texts are valid during the call, and `text` is as the script
    /// wrote it, so escape it for where it goes. It runs on the script's thread, one call at a time. May be
    /// null.
    void (*print)(void* context, const char* mod, cairn_place place, const char* text);
    void* context; ///< For both functions.
} cairn_library_def;

/// The caller gives it room, and only reads it. All that it points to is the library's, and a reload replaces
/// that.
typedef struct cairn_library {
    cairn_library_def def;
    cairn_registry* registry; ///< For a cairn_world_def.
    cairn_content* content;
    struct {
        struct cairn_scripts* scripts;
        cairn_save_package* packages; // The game, and then the mods in load order.
        uint32_t package_count;
        uint64_t stamp;      // Of the folders, when they were last read, whether or not that succeeded.
        uint64_t seen_stamp; // The same, when they were last looked at.
    } private_;
} cairn_library;

/// Reports every fault. The caller frees the library, after its games; and after a failure too, when it holds
/// the types and whatever content was sound.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_library_load(const cairn_library_def* def, cairn_library* library,
                                                         cairn_report* report);

/// Leaves it zeroed. A zeroed library is ignored.
CAIRN_API void cairn_library_free(cairn_library* library);

/// For saving and loading worlds that are made from it. They point into the library.
CAIRN_API cairn_save_options cairn_library_save_options(const cairn_library* library);

/// Whether its files have changed since they were last read, and have been still since the last call, so that
/// one which is half written is not read. Call it a few times a second.
CAIRN_API bool cairn_library_is_stale(cairn_library* library);

#endif
