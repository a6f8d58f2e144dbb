#include "systems/effects/effects.h"

CAIRN_STRUCT(tinge_settings,
             (cairn_color, tint, "A color over all of it, as strong as it is opaque.",
              .initial_text = "#00000000"),
             (cairn_name, aura, "A model to draw along with it.", .refers_to = "models"));

CAIRN_ON(cairn_appearance_query, show_tinge)
{
    for (cairn_grant_cursor grant = {0}; cairn_next_grant(self, &grant);) {
        const tinge_settings* settings = grant.settings;
        if (settings->tint.alpha > event->tint.alpha) {
            event->tint = settings->tint;
        }
        if (!cairn_name_is_empty(settings->aura)) {
            event->aura = settings->aura;
        }
    }
}

const cairn_system_def cairn_tinge_system = {
    .name = "tinge",
    .help =
        "Colors the entity, or gives it an aura. Of its grants, the strongest tint and the newest aura show.",
    .order = CAIRN_ORDER_PRESENT + 10,
    .settings = CAIRN_TYPE(tinge_settings),
    .own = CAIRN_HANDLERS(&show_tinge),
};
