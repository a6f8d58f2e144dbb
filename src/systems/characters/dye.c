#include "systems/characters/characters.h"

CAIRN_STRUCT(dye_colors,
             (cairn_color, cloth, "For parts dyed `cloth`, unless it is transparent.",
              .initial_text = "#00000000"),
             (cairn_color, trim, "The same for `trim`.", .initial_text = "#00000000"));

static cairn_color over(cairn_color top, cairn_color beneath)
{
    return top.alpha > 0 ? top : beneath;
}

CAIRN_ON(cairn_dye_event, take_dye)
{
    dye_colors* state = self->state;
    state->cloth = over(event->cloth, state->cloth);
    state->trim = over(event->trim, state->trim);
}

CAIRN_ON(cairn_appearance_query, show_dye)
{
    const dye_colors* settings = self->settings;
    const dye_colors* state = self->state;
    event->dyes.cloth = over(state->cloth, over(settings->cloth, event->dyes.cloth));
    event->dyes.trim = over(state->trim, over(settings->trim, event->dyes.trim));
}

const cairn_system_def cairn_dye_system = {
    .name = "dye",
    .help = "Gives the entity's dyed parts colors of their own, which it keeps whoever wears it.",
    .order = CAIRN_ORDER_PRESENT + 2,
    .settings = CAIRN_TYPE(dye_colors),
    .state = CAIRN_TYPE(dye_colors),
    .own = CAIRN_HANDLERS(&take_dye, &show_dye),
};
