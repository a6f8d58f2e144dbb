#include "systems/items/item.h"

CAIRN_STRUCT(key_state, (cairn_name, lock, "The label that it shares with its lock, if a level placed it."));

CAIRN_ON(cairn_placed_event, learn_lock)
{
    key_state* state = self->state;
    state->lock = event->label;
}

CAIRN_ON(cairn_split_event, copy_lock)
{
    const key_state* of_stack =
        cairn_world_instance(cairn_world_of(self), event->stack, cairn_name_of(cairn_key_system.name)).state;
    if (of_stack != NULL) {
        *(key_state*)self->state = *of_stack;
    }
}

const cairn_system_def cairn_key_system = {
    .name = "key",
    .help = "Remembers which lock the item is for. Keys of different locks do not stack.",
    .order = CAIRN_ORDER_ABILITY,
    .state = CAIRN_TYPE(key_state),
    .own = CAIRN_HANDLERS(&learn_lock, &copy_lock),
};
