// Where mishaps are kept.
#ifndef CAIRN_SRC_SYSTEMS_STORY_CHRONICLE_H
#define CAIRN_SRC_SYSTEMS_STORY_CHRONICLE_H

#include "base/internal.h"

#include <cairn/systems/chronicle.h>

CAIRN_INTERNAL_LIST(CAIRN_CHRONICLE_TABLES, cairn_mishap_list, cairn_mishap);
CAIRN_INTERNAL_STRUCT(CAIRN_CHRONICLE_TABLES, cairn_chronicle,
                      (cairn_mishap_list, mishaps, "The latest last."));

/// A cairn_chronicle.
extern const cairn_resource_def cairn_chronicle_resource;

#endif
