#include "systems/standard.h"

CAIRN_STRUCT(flinch_settings,
             (cairn_name, move, "How it reels.", .initial_text = "stagger", .refers_to = "moves"));

CAIRN_ON(cairn_damage_event, reel)
{
    const flinch_settings* settings = self->settings;
    if (event->amount > 0) {
        CAIRN_RAISE(self, cairn_perform_event, .direction = cairn_vec2_scale(event->direction, -1),
                    .move = settings->move);
    }
}

const cairn_system_def cairn_flinch_system = {
    .name = "flinch",
    .help = "Makes the entity reel from a blow that hurts, facing where it came from.",
    .order = CAIRN_ORDER_HARM + 10,
    .settings = CAIRN_TYPE(flinch_settings),
    .own = CAIRN_HANDLERS(&reel),
};
