#include "systems/awareness/awareness.h"

CAIRN_STRUCT(faction_settings, (cairn_name, side, "Which one.", .refers_to = "factions"));

CAIRN_ON(cairn_allegiance_query, tell_side)
{
    const faction_settings* settings = self->settings;
    event->faction = settings->side;
    event->loyalty = settings->side;
}

const cairn_system_def cairn_faction_system = {
    .name = "faction",
    .help = "Puts the entity on a side, where others look for friends and foes.",
    .order = CAIRN_ORDER_ABILITY,
    .settings = CAIRN_TYPE(faction_settings),
    .own = CAIRN_HANDLERS(&tell_side),
};
