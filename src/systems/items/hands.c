#include "systems/items/topic.h"

const cairn_system_def cairn_hands_system = {
    .name = "hands",
    .help = "Lets the entity hold items.",
    .order = CAIRN_ORDER_ABILITY,
    .slots = CAIRN_SLOTS({"right_hand", 1, .relays_all = true}, {"left_hand", 1, .relays_all = true}),
};
