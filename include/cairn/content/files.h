// Files that content names, such as models. Content gives a path relative to its YAML file in a field whose
// `refers_to` is CAIRN_FILES. The field then holds a name such as "my_mod:models/knight.glb", which is the
// same wherever the folders lie, and so is fit for hashes and saves.
//
//     const cairn_file_site* site = cairn_registry_find(registry, CAIRN_TYPE(cairn_file_site), model->file);
//
// Loading content opens none of these files, so they may not exist.
//
// Threads: it declares only data, which any thread may read.
#ifndef CAIRN_CONTENT_FILES_H
#define CAIRN_CONTENT_FILES_H

#include <cairn/base/declare.h>

/// The `refers_to` of a field that names a file.
#define CAIRN_FILES "files"

CAIRN_SHARED_STRUCT(CAIRN_FILE_TABLES, cairn_file_site, (cairn_name, path, "Where it lies on this machine."),
                    (cairn_name_list, folders, "Neither it nor a file that it names may lead outside these."),
                    (cairn_name, named_in, "The first YAML file that names it."),
                    (uint32_t, line, "Where in that file."), (uint32_t, column, "Where in that line."));

#endif
