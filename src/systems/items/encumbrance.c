#include "systems/items/berths.h"
#include "systems/items/topic.h"

CAIRN_STRUCT(encumbrance_settings,
             (float, ease, "The most that it carries at full speed.", .initial = 18, .unit = "kg",
              CAIRN_RANGE(0, 1e6)),
             (float, strain, "How much more halves its speed.", .initial = 20, .unit = "kg",
              CAIRN_RANGE(0.001, 1e6)));

CAIRN_ON(cairn_move_event, slow_down)
{
    const encumbrance_settings* settings = self->settings;
    const float excess = cairn_weigh(self, cairn_entity_of(self)) - settings->ease;
    if (excess > 0) {
        cairn_scale_pace(event, settings->strain / (settings->strain + excess));
    }
}

const cairn_system_def cairn_encumbrance_system = {
    .name = "encumbrance",
    .help = "Slows the entity when it carries much.",
    .order = CAIRN_ORDER_ANIMATE + 50,
    .settings = CAIRN_TYPE(encumbrance_settings),
    .own = CAIRN_HANDLERS(&slow_down),
};
