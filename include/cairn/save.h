// Saves and replays. docs/saves.md describes the format, and what happens when content has changed.
//
//     const cairn_save_package packages[] = {{"my_game", "1.0"}};
//     const cairn_save_options options = {.packages = packages, .package_count = 1};
//     cairn_status status = cairn_save_to_file(world, &options, "one.save", &report);
//
//     cairn_world* loaded = NULL;
//     status = cairn_load_from_file(&world_def, &options, "one.save", &loaded, &report);
//
// Threads: a world or a replay is used by one thread at a time. Different ones may be saved and loaded at
// once, under one registry too, but not to one path. zstd's working memory comes from the C library, and all
// else from the allocator.
#ifndef CAIRN_SAVE_H
#define CAIRN_SAVE_H

#include <cairn/content.h>
#include <cairn/core/world.h>

/// The version of the format that is written. Every version up to it can be read.
#define CAIRN_SAVE_VERSION 1U

/// The most that a save or a replay may hold, unpacked, in bytes.
#define CAIRN_MAX_SAVE_SIZE ((size_t)1024 * 1024 * 1024)

/// What is added to a file's path to name the one that it replaced.
#define CAIRN_SAVE_PREVIOUS_SUFFIX ".previous"

/// Registers the `renames` kind of content. Call it before resolving.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_save_add_content(cairn_content* content, cairn_report* report);

/// The game, or a mod.
typedef struct cairn_save_package {
    const char* id;
    const char* version; ///< Null counts as "".
} cairn_save_package;

/// A null pointer to options counts as zeroed ones.
typedef struct cairn_save_options {
    const cairn_save_package* packages; ///< Those in use, the game first.
    uint32_t package_count;
    /// On loading: drop the data of missing mods, and whatever else no longer exists, with a warning.
    /// Otherwise such a save is refused.
    bool drop_missing;
    const char* label; ///< What messages call bytes in memory. May be null.
} cairn_save_options;

/// The bytes of a file. Zeroed, it is empty.
typedef struct cairn_save_data {
    cairn_allocator allocator;
    uint8_t* bytes;
    size_t size;
} cairn_save_data;

/// Frees the bytes and leaves the data empty.
CAIRN_API void cairn_save_data_free(cairn_save_data* data);

/// Reads a whole file of up to CAIRN_MAX_SAVE_SIZE bytes, without looking at them. The caller owns the data.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_save_data_read(cairn_allocator allocator, const char* path,
                                                           cairn_save_data* data, cairn_report* report);

/// Writes a file atomically, and keeps the one that it replaces under CAIRN_SAVE_PREVIOUS_SUFFIX. After a
/// failure both are as they were.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_save_data_write(const cairn_save_data* data, const char* path,
                                                            cairn_report* report);

// Saving, between any two frames. It commits the host's requests, and changes nothing else.

/// The caller owns the data, which comes from the world's allocator. It is empty after a failure.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_save_to_memory(cairn_world* world,
                                                           const cairn_save_options* options,
                                                           cairn_save_data* data, cairn_report* report);

/// Writes as `cairn_save_data_write` does.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_save_to_file(cairn_world* world,
                                                         const cairn_save_options* options, const char* path,
                                                         cairn_report* report);

// Loading. It makes a new world from the def, with the save's seed and frame. No start hook or briefing runs
// again; `enter` runs for each live instance once all of them are in place. The last frame's events, the
// faults and the trace are not part of a save. The text of the save's names is added to the registry's.
// The caller owns the world, which is null after a failure. Warnings say what was dropped.

CAIRN_API CAIRN_MUST_USE cairn_status cairn_load_from_memory(const cairn_world_def* def,
                                                             const cairn_save_options* options,
                                                             const void* bytes, size_t size,
                                                             cairn_world** world, cairn_report* report);
CAIRN_API CAIRN_MUST_USE cairn_status cairn_load_from_file(const cairn_world_def* def,
                                                           const cairn_save_options* options,
                                                           const char* path, cairn_world** world,
                                                           cairn_report* report);

// Replays: where a run began, and then each frame's input and the state hash after it.

/// What a run began from.
typedef struct cairn_replay_origin {
    uint64_t seed;
    uint64_t content_hash;
    const cairn_save_package* packages; ///< The game first.
    uint32_t package_count;
    const void* save; ///< The bytes of the save that it began from, or null if it began from the seed.
    size_t save_size;
} cairn_replay_origin;

/// How a replay's inputs are held in memory. The type and the names must outlive the replay.
typedef struct cairn_replay_def {
    cairn_allocator allocator;
    const cairn_type* input; ///< A struct.
    cairn_names* names;      ///< Has, or gets, the text of any names in the inputs. May be null.
} cairn_replay_def;

typedef struct cairn_replay cairn_replay;

/// Begins a recording, with a copy of the origin. Returns null when out of memory.
CAIRN_API cairn_replay* cairn_replay_create(const cairn_replay_def* def, const cairn_replay_origin* origin);

/// Null is ignored.
CAIRN_API void cairn_replay_destroy(cairn_replay* replay);

/// Adds a frame: a copy of its input, and `cairn_world_hash` after it. A failure adds nothing.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_replay_record(cairn_replay* replay, const void* input,
                                                          uint64_t state_hash);

/// The caller owns the data, which is empty after a failure.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_replay_to_memory(const cairn_replay* replay,
                                                             cairn_save_data* data, cairn_report* report);

/// Writes as `cairn_save_data_write` does.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_replay_to_file(const cairn_replay* replay, const char* path,
                                                           cairn_report* report);

/// Reads a replay. Fields of the input that it lacks take their defaults. The caller owns the replay, which
/// is null after a failure. `label` is what messages call the bytes, and may be null.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_replay_from_memory(const cairn_replay_def* def, const void* bytes,
                                                               size_t size, const char* label,
                                                               cairn_replay** replay, cairn_report* report);
CAIRN_API CAIRN_MUST_USE cairn_status cairn_replay_from_file(const cairn_replay_def* def, const char* path,
                                                             cairn_replay** replay, cairn_report* report);

/// It belongs to the replay.
CAIRN_API const cairn_replay_origin* cairn_replay_origin_of(const cairn_replay* replay);

/// Refuses a replay of another game, or one that needs a missing mod, as loading does; and warns if
/// `content_hash` is not the recorded one.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_replay_check(const cairn_replay* replay,
                                                         const cairn_save_options* options,
                                                         uint64_t content_hash, cairn_report* report);

/// How many frames it has recorded.
CAIRN_API uint32_t cairn_replay_frame_count(const cairn_replay* replay);

/// The input of a recorded frame, counting from 0. It is valid until the next frame is recorded.
CAIRN_API const void* cairn_replay_input(const cairn_replay* replay, uint32_t index);

/// Whether this is the state hash that followed that frame when it was recorded. 32 bits are compared.
CAIRN_API bool cairn_replay_agrees(const cairn_replay* replay, uint32_t index, uint64_t state_hash);

#endif
