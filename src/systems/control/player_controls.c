#include "systems/standard.h"
#include "systems/surroundings.h"

CAIRN_STRUCT(player_controls_settings,
             (float, swap_range, "How far the swap key reaches for another body; 0 turns the key off.",
              .unit = "m", CAIRN_RANGE(0, 100)));

CAIRN_STRUCT(queued_command, (bool, waiting, "It was pressed, and has not begun."),
             (cairn_vec2, direction, "Where it was aimed."));

CAIRN_STRUCT(player_controls_state, (queued_command, dodge, "A dodge that waits for the entity to be free."),
             (queued_command, attack, "An attack that waits for the entity to be free, and for any dodge."),
             (bool, interrupted, "Another move begins in this frame."));

static void swap_bodies(cairn_self* self)
{
    const player_controls_settings* settings = self->settings;
    const cairn_locate_query here = cairn_locate_self(self);
    cairn_hit nearest;
    if (here.found && settings->swap_range > 0 &&
        cairn_space_nearest(cairn_space_of(self), here.position, settings->swap_range,
                            cairn_others_in(self, 1U << CAIRN_LAYER_COLLIDERS), &nearest, 1) > 0) {
        cairn_move_system(self, cairn_entity_of(self), nearest.entity,
                          cairn_name_of(cairn_player_controls_system.name));
    }
}

static bool is_busy(cairn_self* self)
{
    cairn_activity_query activity = {0};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_activity_query, &activity);
    return activity.busy;
}

CAIRN_TICK(turn_input_into_events)
{
    player_controls_state* state = self->state;
    const cairn_input* input = cairn_resource(self, &cairn_input_resource);
    const cairn_vec2 walk = cairn_vec2_limit(input->walk, 1);
    if (input->dodge) {
        state->dodge = (queued_command){true, walk};
    }
    if (input->attack) {
        state->attack = (queued_command){true, cairn_vec2_is_zero(input->aim) ? walk : input->aim};
    }

    const bool is_free =
        (state->dodge.waiting || state->attack.waiting) && !state->interrupted && !is_busy(self);
    state->interrupted = false;
    if (is_free && state->dodge.waiting) {
        CAIRN_RAISE(self, cairn_dodge_event,
                    .direction = cairn_vec2_is_zero(walk) ? state->dodge.direction : walk);
        state->dodge = (queued_command){0};
    } else if (is_free) {
        CAIRN_RAISE(self, cairn_attack_event, .direction = state->attack.direction);
        state->attack = (queued_command){0};
    }
    if (!cairn_vec2_is_zero(walk)) {
        CAIRN_RAISE(self, cairn_move_event, .direction = walk);
    }
    if (input->swap) {
        swap_bodies(self);
    }
}

// A move that was asked for in the last frame has not been played yet, so the entity only seems free.
CAIRN_ON(cairn_perform_event, hold_commands)
{
    player_controls_state* state = self->state;
    state->interrupted = true;
}

CAIRN_ON(cairn_activity_query, claim_the_entity)
{
    event->is_player = true;
}

const cairn_system_def cairn_player_controls_system = {
    .name = "player_controls",
    .help = "Makes the entity the player: turns input into events, and queues what must wait.",
    .order = CAIRN_ORDER_DECIDE,
    .settings = CAIRN_TYPE(player_controls_settings),
    .state = CAIRN_TYPE(player_controls_state),
    .own = CAIRN_HANDLERS(&hold_commands, &claim_the_entity),
    .tick = turn_input_into_events,
};
