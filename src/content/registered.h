// The leaves, and Yarn's commands and functions, that a registry has been given.
#ifndef CAIRN_SRC_CONTENT_REGISTERED_H
#define CAIRN_SRC_CONTENT_REGISTERED_H

#include <cairn/content/leaf.h>
#include <cairn/content/yarn.h>

/// Leaves in the order added. An index past the end gives null.
const cairn_leaf_def* cairn_registry_leaf_at(const cairn_registry* registry, uint32_t index);

uint32_t cairn_yarn_parameter_count(const cairn_yarn_def* def);

/// Null if there is none.
const cairn_yarn_def* cairn_registry_find_yarn(const cairn_registry* registry, const char* name);

/// Commands and functions in the order added. An index past the end gives null.
const cairn_yarn_def* cairn_registry_yarn_at(const cairn_registry* registry, uint32_t index);

#endif
