#include "systems/effects/effects.h"

CAIRN_STRUCT(veil_settings,
             (float, hidden, "How hard it is to see, from 0 to 1.", .initial = 1, CAIRN_RANGE(0, 1)),
             (float, faded, "How faint it is drawn, from 0 to 1.", .initial = 0.75, CAIRN_RANGE(0, 1)),
             (float, lapse, "How long an attack shows it, if that does not end the veil.", .initial = 3,
              .unit = "s", CAIRN_RANGE(0, 3600)));

CAIRN_STRUCT(veil_state, (int64_t, shown_until, "The first frame in which it is hidden again."));

static bool is_drawn(const cairn_self* self)
{
    const veil_state* state = self->state;
    return cairn_this_frame(self) >= state->shown_until;
}

// The source of an effect's grant has the effect's name.
static void give_itself_away(cairn_self* self)
{
    const veil_settings* settings = self->settings;
    veil_state* state = self->state;
    state->shown_until = cairn_this_frame(self) + cairn_frames_in(settings->lapse);
    for (cairn_grant_cursor grant = {0}; cairn_next_grant(self, &grant);) {
        if (CAIRN_DEFINITION(self, cairn_effect_type, grant.source.name) != NULL) {
            CAIRN_RAISE(self, cairn_cure_event, .effect = grant.source.name);
        }
    }
}

CAIRN_ON(cairn_attack_event, show_to_attack)
{
    give_itself_away(self);
}

CAIRN_ON(cairn_keep_attacking_event, show_to_keep_on)
{
    give_itself_away(self);
}

CAIRN_ON(cairn_concealment_query, hide)
{
    const veil_settings* settings = self->settings;
    event->hidden = cairn_max(event->hidden, is_drawn(self) ? settings->hidden : 0);
}

CAIRN_ON(cairn_appearance_query, fade)
{
    const veil_settings* settings = self->settings;
    event->faded = cairn_max(event->faded, is_drawn(self) ? settings->faded : 0);
}

const cairn_system_def cairn_veil_system = {
    .name = "veil",
    .help = "Hides the entity until it attacks, which ends any effect that granted this.",
    .order = CAIRN_ORDER_ABILITY,
    .settings = CAIRN_TYPE(veil_settings),
    .state = CAIRN_TYPE(veil_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&show_to_attack, &show_to_keep_on, &hide, &fade),
};
