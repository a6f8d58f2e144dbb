#include "systems/combat/combat.h"

CAIRN_STRUCT(flinch_settings,
             (cairn_name, move, "How it reels.", .initial_text = "stagger", .refers_to = "moves"),
             (float, poise, "How much it can take in a flurry without reeling.", .unit = "hp",
              CAIRN_RANGE(0, 1e9)),
             (float, recovery, "How long a lull gives it back its poise.", .initial = 2, .unit = "s",
              CAIRN_RANGE(0, 3600)));

CAIRN_STRUCT(flinch_state, (float, strain, "What it has taken in this flurry.", .unit = "hp"),
             (int64_t, until, "The frame in which that is forgotten."));

CAIRN_ON(cairn_damage_event, reel)
{
    const flinch_settings* settings = self->settings;
    flinch_state* state = self->state;
    if (event->is_blocked || event->delivery == CAIRN_DELIVERY_AILMENT ||
        !cairn_damage_drains(self, event, "health")) {
        return;
    }
    const int64_t frame = cairn_this_frame(self);
    const float strain = event->amount + (frame < state->until ? state->strain : 0);
    if (strain <= settings->poise) {
        *state = (flinch_state){strain, frame + cairn_frames_in(settings->recovery)};
        return;
    }
    *state = (flinch_state){0};
    CAIRN_RAISE(self, cairn_perform_event, .direction = cairn_vec2_scale(event->direction, -1),
                .move = settings->move);
}

const cairn_system_def cairn_flinch_system = {
    .name = "flinch",
    .help = "Makes the entity reel from hits that overcome its poise, facing where the last came from.",
    .order = CAIRN_ORDER_HARM + 10,
    .settings = CAIRN_TYPE(flinch_settings),
    .state = CAIRN_TYPE(flinch_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&reel),
};
