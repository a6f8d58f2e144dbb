// The folder at the top of each package that holds its tests. Play never reads it, so what it defines may
// neither take an id from another package nor be needed by the rest.
#ifndef CAIRN_SRC_CONTENT_TEST_FOLDER_H
#define CAIRN_SRC_CONTENT_TEST_FOLDER_H

#include "content/node.h"

/// Names the folder, and says whether to read it. Call it before reading; the name must outlive that.
void cairn_content_set_test_folder(cairn_content* content, const char* name, bool is_read);

/// Whether to read a file of the current author's. It notes those that are in the folder.
bool cairn_admit_file(cairn_content* content, const char* path, const char* path_in_package);

/// Notes a file of the current author's as one that play does not read.
void cairn_note_test_file(cairn_content* content, const char* path);

/// Whether a definition is in its package's test folder.
bool cairn_is_for_tests(const cairn_content* content, const cairn_definition* definition);

/// Gives an entry of a test folder the id "package:id", which leaves its own to another package.
void cairn_set_entry_aside(cairn_content* content, cairn_entry* entry);

/// The id that a scalar stands for: itself, unless it is in a test folder that has had it set aside. `kind`
/// may be null.
const cairn_node* cairn_id_meant(cairn_content* content, const cairn_kind* kind, const cairn_node* id);

/// Blames a place that play reads for naming an entry that it does not.
void cairn_blame_if_for_tests(cairn_content* content, const cairn_entry* named, cairn_place place);

#endif
