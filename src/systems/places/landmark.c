#include "systems/places/companions.h"
#include "systems/standard.h"

CAIRN_STRUCT(landmark_state, (cairn_name, id, "The landmark that it marks.", .refers_to = "landmarks"),
             (bool, is_known, "The player has been here."));

CAIRN_ON(cairn_placed_event, learn_id)
{
    landmark_state* state = self->state;
    state->id = event->label;
}

CAIRN_ON(cairn_approach_event, tell_visitor)
{
    landmark_state* state = self->state;
    CAIRN_SEND(self, event->visitor, cairn_discover_event, .landmark = state->id,
               .marker = cairn_entity_of(self), .is_new = !state->is_known);
    state->is_known = true;
}

const cairn_system_def cairn_landmark_system = {
    .name = "landmark",
    .help = "Tells whoever approaches which landmark this is. It needs a sensor.",
    .order = CAIRN_ORDER_ABILITY + 30,
    .state = CAIRN_TYPE(landmark_state),
    .own = CAIRN_HANDLERS(&learn_id, &tell_visitor),
};

cairn_status cairn_check_landmark_system(const cairn_check* check)
{
    const cairn_preset_system* landmark =
        cairn_preset_find_system(check->value, cairn_name_of(cairn_landmark_system.name));
    if (landmark != NULL) {
        cairn_check_sensed(check, landmark, "landmark");
    }
    return CAIRN_OK;
}
