#include "systems/items/topic.h"

const cairn_system_def cairn_outfit_system = {
    .name = "outfit",
    .help = "Lets the entity wear things.",
    .order = CAIRN_ORDER_ABILITY,
    .slots = CAIRN_SLOTS({"head", 1, .relays_all = true}, {"neck", 1, .relays_all = true},
                         {"chest", 1, .relays_all = true}, {"back", 1, .relays_all = true},
                         {"gloves", 1, .relays_all = true}, {"legs", 1, .relays_all = true},
                         {"feet", 1, .relays_all = true}),
};
