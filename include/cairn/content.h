// Content: YAML files in; presets and definitions in a registry out. docs/content.md describes the format.
//
//     CAIRN_STRUCT(potion, (float, strength, "Hit points restored.", .initial = 5, CAIRN_AT_LEAST(0)));
//     static const cairn_kind_def potions = {.key = "potions", .noun = "potion", .type = CAIRN_TYPE(potion)};
//
// Make a content over a registry, give it the kind with `cairn_content_add_kind`, and then:
//
//     cairn_status status = cairn_content_load_folder(content, "my_game", &report);
//     const potion* tonic = cairn_registry_find(registry, CAIRN_TYPE(potion), cairn_name_of("tonic"));
//
// The registry gets copies of everything, so the content can be destroyed once it is loaded. Keep it to ask
// where a value came from.
//
// Threads: one thread at a time uses a content. While it is being given kinds or resolved, no other may use
// its registry. Checks run on the thread that resolves.
#ifndef CAIRN_CONTENT_H
#define CAIRN_CONTENT_H

#include <cairn/core/registry.h>

typedef struct cairn_content cairn_content;

/// Only `registry` is needed.
typedef struct cairn_content_def {
    cairn_allocator allocator;
    cairn_registry* registry; ///< It must outlive the content.
} cairn_content_def;

/// The caller owns the content. Returns null when out of memory.
CAIRN_API cairn_content* cairn_content_create(const cairn_content_def* def);

/// Leaves the registry as it is. Null is ignored.
CAIRN_API void cairn_content_destroy(cairn_content* content);

/// The registry that it was made over. Presets can use every system that is in it when they are resolved.
CAIRN_API cairn_registry* cairn_content_registry(const cairn_content* content);

// Checks: rules that a type's fields cannot state.

/// What a check is given. It is valid during the call.
typedef struct cairn_check {
    cairn_content* content;
    const cairn_registry* registry; ///< Holds whatever a name written in `value` leads to, at any remove.
    cairn_allocator allocator;      ///< For the check's own use.
    const char* id;
    const void* value; ///< A value of the kind's type; for a preset, a cairn_preset.
    void* context;     ///< As it was registered.
    /// False if some definition has a fault, and so is missing from the registry. Skip a rule that surveys
    /// other definitions then, or it will blame this one for that fault.
    bool is_complete;
} cairn_check;

/// Runs on each definition that is not abstract and has no fault, once all of those are in the registry.
/// Returns CAIRN_OK, whatever it found, or CAIRN_OUT_OF_MEMORY.
typedef cairn_status cairn_check_callback(const cairn_check* check);

/// Where a part of `check->value` was written. `part` points into the value at any depth, such as
/// `&model->parts.items[3].size`; in a preset, into a system's settings or at its cairn_preset_system.
/// A default gives the nearest written value around it, and null gives the definition's id.
CAIRN_API cairn_place cairn_check_place(const cairn_check* check, const void* part);

/// Reports a fault at the place of `part`. A fault that many definitions inherit is told once if its text
/// is the same, so leave the definition's id out of the text where the place says enough.
CAIRN_API CAIRN_PRINTF(3, 4) void cairn_check_error(const cairn_check* check, const void* part,
                                                    const char* format, ...);
CAIRN_API CAIRN_PRINTF(3, 4) void cairn_check_warning(const cairn_check* check, const void* part,
                                                      const char* format, ...);

// Kinds of content. Add them before resolving. Defs are copied; their texts and types must outlive the
// content. A key or a type that is already another kind's, or a malformed type, is CAIRN_BAD_INPUT.

/// Only `key`, `noun` and `type` are needed.
typedef struct cairn_kind_def {
    const char* key;  ///< Its key at the top of a file, such as "moves". A field's `refers_to` names this.
    const char* noun; ///< One of them, for messages: "move".
    const char* help;
    const cairn_type* type;      ///< A struct, with no field named abstract, extends, only_with or without.
    cairn_check_callback* check; ///< May be null.
    void* context;               ///< For `check` and `derive`, as `check->context`.
    /// Adds to the registry what follows from a definition, such as presets. It runs as a check does, but
    /// before any check. What it adds is no definition of the content, so files cannot name it. May be null.
    cairn_check_callback* derive;
} cairn_kind_def;

/// Its definitions go to `cairn_registry_define`. Adding the same kind again does nothing.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_content_add_kind(cairn_content* content,
                                                             const cairn_kind_def* kind,
                                                             cairn_report* report);

/// Adds a check of every preset. Presets themselves are built in, under the key "presets".
CAIRN_API CAIRN_MUST_USE cairn_status cairn_content_add_preset_check(cairn_content* content,
                                                                     cairn_check_callback* check,
                                                                     void* context, cairn_report* report);

// Loading. A content is resolved once; to load again, make a new registry and a new content.

/// Reads game.yaml, and then every other YAML and Lua file below a folder in the byte order of their paths.
/// Faults are kept for `cairn_content_resolve`.
CAIRN_API void cairn_content_read_folder(cairn_content* content, const char* folder);

/// Reads mods, each a folder with a mod.yaml, in their load order: each after those that it needs, and
/// otherwise by id. The order of `folders` has no effect. Call it once, after reading the game.
CAIRN_API void cairn_content_read_mods(cairn_content* content, const char* const* folders, uint32_t count);

/// Reads one YAML file that belongs to no package, such as a scenario. It may define and patch, and comes
/// after all mods, so call this after reading them. A file that has been read already is not read again.
CAIRN_API void cairn_content_read_file(cairn_content* content, const char* path);

/// Reads `length` bytes as if they were a file of that name, which may be "game.yaml". Both are copied.
CAIRN_API void cairn_content_read_text(cairn_content* content, const char* file, const char* text,
                                       size_t length);

/// Reads a string of definitions that every game has, such as those that a system's defaults name. A game
/// can extend them, or replace one by defining its id. `label` stands for the file in places.
CAIRN_API void cairn_content_read_standard(cairn_content* content, const char* label, const char* text);

/// Merges and checks all that was read, and adds it to the registry, in the order read.
/// Reports every fault, sorted by place. After a failure the registry holds only part of the content.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_content_resolve(cairn_content* content, cairn_report* report);

/// Read and resolve in one call. The text is a string, and its file is called "game.yaml".
CAIRN_API CAIRN_MUST_USE cairn_status cairn_content_load_folder(cairn_content* content, const char* folder,
                                                                cairn_report* report);
CAIRN_API CAIRN_MUST_USE cairn_status cairn_content_load_text(cairn_content* content, const char* text,
                                                              cairn_report* report);

// Packages: the game and its mods. They can be looked at once they are read, and belong to the content.

/// A Lua file.
typedef struct cairn_script_file {
    const char* path; ///< As messages give it.
    const char* name; ///< Its path within the package, such as "traits/acrobatic.lua".
    const char* text; ///< UTF-8 with a terminator: no byte-order mark, no zero byte, and lines end in \n.
    size_t length;    ///< In bytes.
} cairn_script_file;

typedef struct cairn_package {
    const char* id;      ///< "" for a game that gave none.
    const char* version; ///< As it was written, or "".
    const char* folder;  ///< As it was given; "" for a game that is only text in memory.
    uint32_t index;      ///< In the load order. The game's is 0.
    /// The packages that it names, and that are loaded, optional ones too. All are earlier than it.
    const struct cairn_package* const* needs;
    uint32_t need_count;
    const cairn_script_file* scripts; ///< In the byte order of their names.
    uint32_t script_count;
} cairn_package;

/// The game, and then the mods in load order. Null past the end.
CAIRN_API const cairn_package* cairn_content_package_at(const cairn_content* content, uint32_t index);

// Looking at resolved content. Everything returned belongs to the content.

/// A hash of what affects play: every resolved value, and the Lua and Yarn. Where the folders lie, and the
/// YAML's comments, line ends and encoding have no effect on it; nor do unpatched standard definitions.
CAIRN_API uint64_t cairn_content_hash(const cairn_content* content);

/// The `id` in game.yaml, or "" if text in memory gave none.
CAIRN_API const char* cairn_content_game_id(const cairn_content* content);

/// Presets first, then the kinds in the order added. An index past the end gives null.
CAIRN_API const cairn_kind_def* cairn_content_kind_at(const cairn_content* content, uint32_t index);

/// One thing that a file defines, such as a preset.
typedef struct cairn_definition {
    const char* id;
    cairn_place place; ///< Of its id.
    const char* mod;  ///< The id of the game or mod that defines it; "" if it is standard or in a loose file.
    bool is_abstract; ///< Then it is not in the registry.
    const void* value; ///< A value of the kind's type, or a cairn_preset. Null if it has a fault.
    const struct cairn_definition* const* parents; ///< What it extends.
    uint32_t parent_count;
} cairn_definition;

/// The definitions under a key such as "presets", abstract ones too. Null past the end, or if there is none.
CAIRN_API const cairn_definition* cairn_content_definition_at(const cairn_content* content, const char* key,
                                                              uint32_t index);
CAIRN_API const cairn_definition* cairn_content_find(const cairn_content* content, const char* key,
                                                     const char* id);

#endif
