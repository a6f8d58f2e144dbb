// Games and mods as packages: their folders, what their manifests say, and what they need.
#ifndef CAIRN_SRC_CONTENT_PACKAGE_H
#define CAIRN_SRC_CONTENT_PACKAGE_H

#include "content/node.h"

/// What a patch of the game's settings is called.
#define CAIRN_SETTINGS_PATCH "game/settings"

/// An item of `needs` or `optional`.
struct cairn_need {
    const char* id;
    const char* constraint; // Well formed; "" for any version.
    cairn_place place;
    bool is_optional;
    cairn_author* met_by; // Null if no such package is loaded.
};

CAIRN_INLINE cairn_author cairn_new_author(void)
{
    return (cairn_author){.package = {.id = "", .version = "", .folder = ""}};
}

/// Why a path is not the folder of a mod, or of a game; null if it is one. The text is static.
const char* cairn_package_folder_fault(const char* folder, bool is_mod);

/// Lists a package's folder, and adds the documents of its manifest. False if there is nothing more to read.
bool cairn_open_package(cairn_content* content, cairn_author* author, const char* folder);

/// Takes the id, version and needs from the documents from `first` on.
void cairn_read_manifest(cairn_content* content, cairn_author* author, uint32_t first);

/// Reads the rest of an opened package's files.
void cairn_read_package(cairn_content* content, cairn_author* author);

/// The keys that `cairn_read_manifest` reads in a mod, or in a game, ended by a null.
const char* const* cairn_manifest_keys(bool is_mod);
bool cairn_is_manifest_key(const char* key, bool is_mod);

/// False if a document or a patch of the current author has an `only_with` that names an absent mod.
bool cairn_is_switched_on(cairn_content* content, const cairn_node* body);

#endif
