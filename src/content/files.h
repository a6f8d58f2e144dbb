// Turns a path, as it was written, into the name of a file.
#ifndef CAIRN_SRC_CONTENT_FILES_H
#define CAIRN_SRC_CONTENT_FILES_H

#include "content/node.h"

/// Defines the file's site in the registry, and gives its name. False after a fault.
bool cairn_read_file_name(cairn_content* content, const cairn_node* scalar, cairn_name* name);

#endif
