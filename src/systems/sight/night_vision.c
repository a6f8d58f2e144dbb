#include "systems/sight/sight.h"

CAIRN_STRUCT(night_vision_settings, (float, range, "How far it sees what has no light on it.", .initial = 12,
                                     .unit = "m", CAIRN_RANGE(0, 100)));

CAIRN_ON(cairn_sight_query, see_in_the_dark)
{
    for (cairn_grant_cursor grant = {0}; cairn_next_grant(self, &grant);) {
        const night_vision_settings* settings = grant.settings;
        event->dark_range = cairn_max(event->dark_range, cairn_min(settings->range, event->range));
    }
}

const cairn_system_def cairn_night_vision_system = {
    .name = "night_vision",
    .help = "Lets the entity's eyes see farther in the dark. Of several grants, the best counts.",
    .order = CAIRN_ORDER_ABILITY,
    .settings = CAIRN_TYPE(night_vision_settings),
    .own = CAIRN_HANDLERS(&see_in_the_dark),
};
