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

CAIRN_ON(cairn_capacity_query, tell_ease)
{
    const encumbrance_settings* settings = self->settings;
    event->max += cairn_name_equals(event->gauge, cairn_name_of("load")) ? settings->ease : 0;
}

const cairn_system_def cairn_encumbrance_system = {
    .name = "encumbrance",
    .help = "Slows the entity when it carries much. It tells how much is easy as the `capacity` for `load`.",
    .order = CAIRN_ORDER_ANIMATE + 50,
    .settings = CAIRN_TYPE(encumbrance_settings),
    .own = CAIRN_HANDLERS(&slow_down, &tell_ease),
};
