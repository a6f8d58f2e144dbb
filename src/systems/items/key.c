#include "systems/items/item.h"

CAIRN_STRUCT(key_settings,
             (cairn_name, lock,
              "The label of the locks that it fits on any floor, unless a level gives it one."));

CAIRN_STRUCT(key_state, (cairn_name, lock, "The label that it shares with its lock, if a level placed it."),
             (int64_t, floor, "The floor that this lock is on; 0 for any."));

CAIRN_ON(cairn_placed_event, learn_lock)
{
    key_state* state = self->state;
    *state = (key_state){event->label, cairn_name_is_empty(event->label) ? 0 : event->floor};
}

CAIRN_ON(cairn_means_query, try_in_lock)
{
    const key_settings* settings = self->settings;
    const key_state* state = self->state;
    const cairn_name label = cairn_name_is_empty(state->lock) ? settings->lock : state->lock;
    event->has_key |= !cairn_name_is_empty(label) && cairn_name_equals(label, event->lock.label) &&
                      (state->floor == 0 || state->floor == event->lock.floor);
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
    .help = "Lets whoever carries the item work its lock. Keys of different locks do not stack.",
    .order = CAIRN_ORDER_ABILITY,
    .settings = CAIRN_TYPE(key_settings),
    .state = CAIRN_TYPE(key_state),
    .own = CAIRN_HANDLERS(&learn_lock, &copy_lock),
    .carried = CAIRN_HANDLERS(&try_in_lock),
};
