// The game and the mods that a save or a replay was made with.
#ifndef CAIRN_SRC_SAVE_PACKAGES_H
#define CAIRN_SRC_SAVE_PACKAGES_H

#include "save/outline.h"
#include "save/reader.h"
#include "save/writer.h"

typedef struct cairn_packages {
    const cairn_save_package* items;
    uint32_t count;
} cairn_packages;

/// Fills a list of an outline, from the writer's allocator.
void cairn_outline_packages(cairn_writer* writer, cairn_packages packages, cairn_saved_package_list* list);

/// The opposite. They last as long as the reader.
cairn_packages cairn_read_packages(cairn_reader* reader, const cairn_saved_package_list* list);

/// Refuses another game. Names each missing mod: in an error or, if the options drop it, in a warning.
cairn_status cairn_check_packages(cairn_packages saved, const cairn_save_options* options,
                                  cairn_container_kind kind, cairn_place place, cairn_report* report);

/// Notes each package whose version is not the saved one.
void cairn_note_versions(cairn_packages saved, const cairn_save_options* options, cairn_place place,
                         cairn_report* report);

#endif
