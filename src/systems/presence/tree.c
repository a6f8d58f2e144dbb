#include "systems/standard.h"

const cairn_system_def cairn_tree_system = {
    .name = "tree",
    .help = "Makes the entity count toward its tile's density.",
    .order = CAIRN_ORDER_PRESENT,
};
