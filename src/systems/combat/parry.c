#include "systems/combat/combat.h"

CAIRN_STRUCT(parry_settings,
             (float, window, "How long after its guard goes up it parries.", .initial = 0.15, .unit = "s",
              CAIRN_RANGE(0, 10)),
             (float, rest, "How long its guard must have been down before that.", .initial = 0.5, .unit = "s",
              CAIRN_RANGE(0, 600)),
             (cairn_name, move, "How the attacker reels.", .initial_text = "stagger", .refers_to = "moves"));

CAIRN_ON(cairn_damage_event, turn_aside)
{
    const parry_settings* settings = self->settings;
    cairn_guard_query guard;
    if (event->delivery == CAIRN_DELIVERY_BLOW && cairn_meets_guard(self, event, &guard) &&
        guard.frames_up < cairn_frames_in(settings->window + guard.parry) &&
        guard.frames_down >= cairn_frames_in(settings->rest)) {
        CAIRN_RAISE(self, cairn_clash_event, .attacker = event->attacker, .outcome = CAIRN_CLASH_PARRIED);
        CAIRN_SEND(self, event->attacker, cairn_perform_event, .direction = event->direction,
                   .move = settings->move);
        cairn_cancel(self, "it was parried");
    }
}

const cairn_system_def cairn_parry_system = {
    .name = "parry",
    .help = "Turns aside a blow that meets the entity's guard just as it goes up, and staggers the attacker.",
    .order = CAIRN_ORDER_PARRY,
    .settings = CAIRN_TYPE(parry_settings),
    .own = CAIRN_HANDLERS(&turn_aside),
};
