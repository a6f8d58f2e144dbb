#include "systems/awareness/awareness.h"
#include "systems/combat/combat.h"

CAIRN_STRUCT(guise_settings, (cairn_name, side, "What it is taken for.", .refers_to = "factions"),
             (bool, is_heartfelt, "It also takes that side's friends and foes for its own, as if charmed."));

static void pass_off(const cairn_self* self, cairn_allegiance_query* allegiance)
{
    const guise_settings* settings = self->settings;
    allegiance->faction = settings->side;
    allegiance->loyalty = settings->is_heartfelt ? settings->side : allegiance->loyalty;
}

CAIRN_ON(cairn_allegiance_query, pass_itself_off)
{
    pass_off(self, event);
}

CAIRN_ON(cairn_allegiance_query, pass_its_wearer_off)
{
    if (cairn_is_worn(self)) {
        pass_off(self, event);
    }
}

const cairn_system_def cairn_guise_system = {
    .name = "guise",
    .help = "Has the entity, or its wearer, taken for a member of another faction.",
    .order = CAIRN_ORDER_ABILITY + 50,
    .settings = CAIRN_TYPE(guise_settings),
    .own = CAIRN_HANDLERS(&pass_itself_off),
    .carried = CAIRN_HANDLERS(&pass_its_wearer_off),
};
