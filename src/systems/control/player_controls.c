#include "systems/activity.h"
#include "systems/effects/possession.h"
#include "systems/standard.h"
#include "systems/surroundings.h"

#include <cairn/systems/sight.h>

CAIRN_STRUCT(player_controls_settings,
             (float, swap_range, "How far the `swap` input reaches for another body; 0 turns it off.",
              .unit = "m", CAIRN_RANGE(0, 100)));

CAIRN_STRUCT(queued_command, (bool, waiting, "It was pressed, and has not begun."),
             (bool, tried, "It was raised in the last frame, though the entity was busy."),
             (cairn_vec2, direction, "Where it was aimed."));

CAIRN_STRUCT(player_controls_state, (queued_command, dodge, "A dodge that waits for the entity to be free."),
             (queued_command, attack, "An attack that waits for the entity to be free, and for any dodge."),
             (bool, reloads, "A reload waits for the entity to be free, and for both of those."),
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

static void take_press(queued_command* command, const cairn_activity_query* activity, bool pressed,
                       cairn_vec2 direction)
{
    const bool has_begun = command->tried && activity->frames == 1;
    if (pressed || has_begun) {
        *command =
            (queued_command){.waiting = pressed, .direction = pressed ? direction : cairn_vec2_make(0, 0)};
    }
    command->tried = false;
}

// A press is raised at once, since only later systems know whether its move can interrupt. If the entity is
// busy it is kept as well, and raised again when the entity is free, unless it began after all.
static void raise_a_command(cairn_self* self, const cairn_input* input, cairn_vec2 walk, cairn_vec2 aim)
{
    player_controls_state* state = self->state;
    const cairn_activity_query activity = cairn_activity_of(self, cairn_entity_of(self));
    take_press(&state->dodge, &activity, input->dodge, walk);
    take_press(&state->attack, &activity, input->attack, aim);
    state->reloads = state->reloads || input->reload;

    const bool dodges = state->dodge.waiting;
    queued_command* command = dodges ? &state->dodge : &state->attack;
    const bool is_fresh = dodges ? input->dodge : input->attack;
    if (state->interrupted || (activity.busy && !is_fresh)) {
        return;
    }
    if (!command->waiting) {
        if (state->reloads) {
            CAIRN_RAISE(self, cairn_reload_event, .move = {0});
        }
        state->reloads = false;
        return;
    }
    if (dodges) {
        CAIRN_RAISE(self, cairn_dodge_event,
                    .direction = cairn_vec2_is_zero(walk) ? command->direction : walk);
    } else {
        CAIRN_RAISE(self, cairn_attack_event,
                    .direction = cairn_vec2_is_zero(input->aim) ? command->direction : aim);
    }
    *command = activity.busy ? (queued_command){true, true, command->direction} : (queued_command){0};
}

static void raise_a_deed(cairn_self* self, const cairn_input* input, cairn_vec2 aim)
{
    switch (input->deed) {
    case CAIRN_DEED_TAKE:
        CAIRN_RAISE(self, cairn_take_event, .item = input->item, .into = input->into, .slot = input->slot);
        break;
    case CAIRN_DEED_EQUIP:
        CAIRN_RAISE(self, cairn_equip_event, .item = input->item);
        break;
    case CAIRN_DEED_DROP:
        CAIRN_RAISE(self, cairn_drop_event, .item = input->item);
        break;
    case CAIRN_DEED_THROW:
        CAIRN_RAISE(self, cairn_throw_event, .item = input->item, .direction = aim);
        break;
    case CAIRN_DEED_USE:
        CAIRN_RAISE(self, cairn_use_event, .item = input->item, .direction = aim);
        break;
    case CAIRN_DEED_NONE:
        break;
    }
}

// Of several entities that have controls, the first counts.
static void note_whereabouts(cairn_self* self)
{
    cairn_whereabouts* player = cairn_resource(self, &cairn_player_resource);
    const int64_t frame = cairn_this_frame(self);
    const cairn_locate_query here = cairn_locate_self(self);
    if (player->frame != frame && here.found) {
        *player = (cairn_whereabouts){cairn_entity_of(self), here.position, frame};
    }
}

CAIRN_TICK(turn_input_into_events)
{
    player_controls_state* state = self->state;
    const cairn_input* input = cairn_resource(self, &cairn_input_resource);
    const cairn_vec2 walk = cairn_vec2_limit(input->walk, 1);
    const cairn_vec2 aim = cairn_vec2_is_zero(input->aim) ? walk : input->aim;
    note_whereabouts(self);
    raise_a_command(self, input, walk, aim);
    state->interrupted = false;
    raise_a_deed(self, input, aim);
    if (input->keep_attacking && !input->attack) {
        CAIRN_RAISE(self, cairn_keep_attacking_event, .direction = aim);
    }
    // Without an aim the guard stays where it is, so that one can back away behind it.
    if (input->block) {
        CAIRN_RAISE(self, cairn_block_event, .direction = input->aim);
    }
    if (input->reply) {
        CAIRN_RAISE(self, cairn_reply_event, .choice = input->choice);
    }
    if (input->interact) {
        CAIRN_RAISE(self, cairn_interact_event, .verb = input->verb);
    }
    if (input->sneak || input->sprint) {
        CAIRN_RAISE(self, cairn_tread_event, .gait = input->sneak ? CAIRN_GAIT_SNEAK : CAIRN_GAIT_SPRINT);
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

CAIRN_ON(cairn_possess_event, move_for_a_time)
{
    cairn_reach_for_a_mind(self, event);
}

CAIRN_ON(cairn_activity_query, claim_the_entity)
{
    event->is_player = true;
}

// The camera shows what is behind the player, whatever body they are in.
CAIRN_ON(cairn_sight_query, look_all_round)
{
    event->cone = CAIRN_SIGHT_ALL_ROUND;
}

const cairn_system_def cairn_player_controls_system = {
    .name = "player_controls",
    .help = "Makes the entity the player: turns input into events, and queues what must wait.",
    .order = CAIRN_ORDER_DECIDE,
    .settings = CAIRN_TYPE(player_controls_settings),
    .state = CAIRN_TYPE(player_controls_state),
    .own = CAIRN_HANDLERS(&hold_commands, &move_for_a_time, &claim_the_entity, &look_all_round),
    .tick = turn_input_into_events,
    .stop = cairn_outlive_the_body,
};
