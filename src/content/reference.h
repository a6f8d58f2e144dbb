// Names that stand for other definitions.
#ifndef CAIRN_SRC_CONTENT_REFERENCE_H
#define CAIRN_SRC_CONTENT_REFERENCE_H

#include "content/node.h"

/// The entry that the current one names as a parent. Null after a fault.
cairn_entry* cairn_find_parent(cairn_content* content, const cairn_node* name);

/// Checks that a name in the current entry is something that can be used, under a key such as "moves".
void cairn_check_reference(cairn_content* content, const char* key, const cairn_node* name);

/// Warns if the current mod uses an entry of a mod that it does not ask for.
void cairn_warn_if_foreign(cairn_content* content, const cairn_entry* named, cairn_place place);

/// Marks each entry that is faulty or leads to one that is.
void cairn_spread_taint(cairn_content* content);

#endif
