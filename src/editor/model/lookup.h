// Looking into YAML that may not be there.
#ifndef CAIRN_SRC_EDITOR_MODEL_LOOKUP_H
#define CAIRN_SRC_EDITOR_MODEL_LOOKUP_H

#include "content/node.h"

/// The value of a key, or null. The mapping may be null.
CAIRN_INLINE const cairn_node* cairn_node_under(const cairn_node* mapping, const char* key)
{
    const cairn_pair* pair = mapping != NULL ? cairn_node_find(mapping, key) : NULL;
    return pair != NULL ? pair->value : NULL;
}

#endif
