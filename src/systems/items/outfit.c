#include "systems/items/handling.h"
#include "systems/items/topic.h"

CAIRN_STRUCT(outfit_state, (int64_t, busy_until, "The last frame in which it dressed itself."));

// A beast with no hands can still nose its way into a hat.
CAIRN_ON(cairn_equip_event, wriggle_in)
{
    outfit_state* state = self->state;
    if (!event->is_handled &&
        cairn_take_turn(self, &state->busy_until, CAIRN_EVENT_DEF(cairn_equip_event), event)) {
        event->is_handled = true;
        cairn_equip_item(self, event->item, (float)CAIRN_USUAL_REACH);
    }
}

const cairn_system_def cairn_outfit_system = {
    .name = "outfit",
    .help = "Lets the entity wear things.",
    .order = CAIRN_ORDER_ABILITY + 1,
    .state = CAIRN_TYPE(outfit_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&wriggle_in),
    .slots = CAIRN_SLOTS({"head", 1, .relays_all = true}, {"neck", 1, .relays_all = true},
                         {"chest", 1, .relays_all = true}, {"back", 1, .relays_all = true},
                         {"gloves", 1, .relays_all = true}, {"legs", 1, .relays_all = true},
                         {"feet", 1, .relays_all = true}),
};
