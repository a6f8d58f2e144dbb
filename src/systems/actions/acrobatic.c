#include "systems/standard.h"

CAIRN_STRUCT(acrobatic_settings,
             (cairn_name, move, "How it dodges instead.", .initial_text = "cartwheel", .refers_to = "moves"));

CAIRN_ON(cairn_dodge_event, replace_move)
{
    const acrobatic_settings* settings = self->settings;
    if (!cairn_name_is_empty(event->move)) {
        event->move = settings->move;
    }
}

const cairn_system_def cairn_acrobatic_system = {
    .name = "acrobatic",
    .help = "Turns whatever dodge the entity has into a finer one.",
    .order = CAIRN_ORDER_ABILITY + 50,
    .settings = CAIRN_TYPE(acrobatic_settings),
    .own = CAIRN_HANDLERS(&replace_move),
};
