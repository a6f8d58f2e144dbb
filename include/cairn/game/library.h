// All that a game is made from, loaded in one call: its folder, its mods and their Lua.
#ifndef CAIRN_GAME_LIBRARY_H
#define CAIRN_GAME_LIBRARY_H

#include <cairn/content.h>
#include <cairn/save.h>
#include <cairn/script.h>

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
    cairn_script_printer* print; ///< For what scripts print. May be null.
    void* context;               ///< For both functions.
} cairn_library_def;

typedef struct cairn_library {
    cairn_library_def def;
    cairn_registry* registry;
    cairn_content* content;
    cairn_scripts* scripts;
    cairn_save_package* packages; ///< The game, and then the mods in load order.
    uint32_t package_count;
    uint64_t stamp;      ///< Of the folders, when they were last read, whether or not that succeeded.
    uint64_t seen_stamp; ///< The same, when they were last looked at.
} cairn_library;

/// Reports every fault. The caller frees the library, after its games; and after a failure too, when it holds
/// the types and whatever content was sound.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_library_load(const cairn_library_def* def, cairn_library* library,
                                                         cairn_report* report);

CAIRN_API void cairn_library_free(cairn_library* library);

/// For saving and loading worlds that are made from it. They point into the library.
CAIRN_API cairn_save_options cairn_library_save_options(const cairn_library* library);

/// Whether its files have changed since they were last read, and have been still since the last call, so that
/// one which is half written is not read. Call it a few times a second.
CAIRN_API bool cairn_library_is_stale(cairn_library* library);

#endif
