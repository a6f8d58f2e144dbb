#include "systems/combat/combat.h"

enum {
    LONGEST_COMBO = 32
};

CAIRN_STRUCT(combo_settings, (float, grace, "How long after a move's end its follower may still begin.",
                              .initial = 0.15, .unit = "s", CAIRN_RANGE(0, 60)));

CAIRN_STRUCT(combo_state, (cairn_name, last, "The move that last struck.", .refers_to = "moves"),
             (int64_t, until, "The last frame in which its follower may begin."));

CAIRN_ON(cairn_strike_event, open_the_window)
{
    const combo_settings* settings = self->settings;
    combo_state* state = self->state;
    const cairn_move* move = CAIRN_DEFINITION(self, cairn_move, event->move);
    if (move != NULL) {
        const uint32_t frames = cairn_frames_in(move->duration - move->strike + settings->grace);
        *state = (combo_state){event->move, cairn_this_frame(self) + frames};
    }
}

// It goes on only along the chain that begins with the move wanted, so a change of weapon starts afresh.
CAIRN_ON(cairn_attack_event, follow_up)
{
    const combo_state* state = self->state;
    cairn_name link = event->move;
    for (uint32_t i = 0; i < LONGEST_COMBO && cairn_this_frame(self) <= state->until; i++) {
        const cairn_move* move = CAIRN_DEFINITION(self, cairn_move, link);
        if (move == NULL || cairn_name_is_empty(move->next)) {
            return;
        }
        if (cairn_name_equals(link, state->last)) {
            event->move = move->next;
            return;
        }
        link = move->next;
    }
}

CAIRN_ON(cairn_perform_event, lose_the_thread)
{
    const cairn_move* move = CAIRN_DEFINITION(self, cairn_move, event->move);
    if (move != NULL && move->priority == CAIRN_PRIORITY_STAGGER) {
        *(combo_state*)self->state = (combo_state){0};
    }
}

const cairn_system_def cairn_combo_system = {
    .name = "combo",
    .help = "Turns an attack that comes soon after another into that move's `next`.",
    .order = CAIRN_ORDER_ABILITY + 40,
    .settings = CAIRN_TYPE(combo_settings),
    .state = CAIRN_TYPE(combo_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&open_the_window, &follow_up, &lose_the_thread),
};
