#include "systems/standard.h"

CAIRN_STRUCT(dodge_settings,
             (cairn_name, move, "How it dodges.", .initial_text = "roll", .refers_to = "moves"));

CAIRN_ON(cairn_dodge_event, fill_in_move)
{
    const dodge_settings* settings = self->settings;
    event->move = settings->move;
}

const cairn_system_def cairn_dodge_system = {
    .name = "dodge",
    .help = "Lets the entity dodge.",
    .order = CAIRN_ORDER_ABILITY,
    .settings = CAIRN_TYPE(dodge_settings),
    .own = CAIRN_HANDLERS(&fill_in_move),
};
