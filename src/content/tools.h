// What the game and the engine's tools ask of content, beyond what a host does.
#ifndef CAIRN_SRC_CONTENT_TOOLS_H
#define CAIRN_SRC_CONTENT_TOOLS_H

#include <cairn/content.h>

/// Makes a key legal at the top of any file, and keeps the YAML under it for the engine's own tools, such as
/// scenarios. It is no part of `cairn_content_hash`. The texts must outlive the content. Adding the same
/// section again does nothing.
CAIRN_MUST_USE cairn_status cairn_content_add_section(cairn_content* content, const char* key,
                                                      const char* help);

/// The name under which the game's settings are defined in the registry.
#define CAIRN_GAME_SETTINGS "game"

/// Declares the settings that game.yaml may have at its top level beside `id` and `version`: a struct with no
/// required field. `check` may be null. They are always defined, with their defaults if there is no
/// game.yaml.
CAIRN_MUST_USE cairn_status cairn_content_set_game_type(cairn_content* content, const cairn_type* type,
                                                        cairn_check_callback* check, cairn_report* report);

/// The type of the game's settings: a struct with no fields, if none was set.
const cairn_type* cairn_content_game_type(const cairn_content* content);

/// Whether a folder has a game.yaml, however its extension is spelt.
bool cairn_is_game_folder(const char* folder);

/// Says that some systems may be missing from the registry because of a fault that has been reported already,
/// such as one in a script. Resolving then fails at an unknown system without blaming the file that names it.
void cairn_content_excuse_missing_systems(cairn_content* content);

/// Whether an error has been found so far. `cairn_content_resolve` will then fail, and report it.
bool cairn_content_has_failed(const cairn_content* content);

/// How many files and texts were read, not counting standard ones.
uint32_t cairn_content_file_count(const cairn_content* content);

/// Whether a package needs another, directly or not. Every mod builds on the game.
bool cairn_package_builds_on(const cairn_package* package, const cairn_package* other);

/// A fingerprint of the files that a game's or a mod's folder has for loading, models included: their names,
/// sizes, times and inodes. It opens none, so it is cheap enough to poll. It is 0 only if memory ran out.
uint64_t cairn_folder_stamp(const char* folder);

typedef enum cairn_edit {
    CAIRN_EDIT_SET,
    CAIRN_EDIT_MERGE, ///< Some of the fields of a struct, or of the entries of a map.
    CAIRN_EDIT_TIMES,
    CAIRN_EDIT_PLUS,
    CAIRN_EDIT_APPEND,
    CAIRN_EDIT_REMOVE,
} cairn_edit;

/// One step that made a value what it is.
typedef struct cairn_origin {
    cairn_edit edit;
    double number; ///< The number that was written, if one was.
    cairn_place place;
    const char* definition;             ///< The id of the definition that it was written in.
    const char* mod;                    ///< The id of the game or mod that it is in, or "".
    const struct cairn_origin* earlier; ///< The step that this one builds on. Null: on the default.
} cairn_origin;

/// The last step that made a part of a definition's value, or null if that part is a default. `part` points
/// into `definition->value` at a value of `type`; a null type asks about a cairn_preset_system.
const cairn_origin* cairn_definition_origin(const cairn_definition* definition, const cairn_type* type,
                                            const void* part);

#endif
