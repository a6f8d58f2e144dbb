#include "systems/standard.h"
#include "systems/surroundings.h"

CAIRN_STRUCT(animation_state, (cairn_name, move, "What it is playing, if anything.", .refers_to = "moves"),
             (uint32_t, frame, "How many frames of that have been played."),
             (cairn_vec2, direction, "Where the move goes, with length 1."));

static const cairn_move* playing(const cairn_self* self)
{
    const animation_state* state = self->state;
    return cairn_name_is_empty(state->move) ? NULL : CAIRN_DEFINITION(self, cairn_move, state->move);
}

// True in the part of a move that only a higher priority can interrupt.
static bool is_committed(const cairn_self* self, const cairn_move* move)
{
    const animation_state* state = self->state;
    return move != NULL && move->priority != CAIRN_PRIORITY_IDLE &&
           state->frame < cairn_frames_in(move->unskippable);
}

// Pays the stamina that a move costs, if the entity has that much.
static bool pay_for(cairn_self* self, const cairn_move* move)
{
    cairn_effort_query effort = {.cost = move->stamina};
    if (effort.cost > 0 && CAIRN_ASK(self, cairn_entity_of(self), cairn_effort_query, &effort) &&
        !effort.too_tired) {
        CAIRN_RAISE(self, cairn_replenish_event, .gauge = cairn_name_of("stamina"), .amount = -effort.cost);
    }
    return !effort.too_tired;
}

static void play(cairn_self* self, cairn_name name, cairn_vec2 direction)
{
    animation_state* state = self->state;
    const cairn_move* wanted = CAIRN_DEFINITION(self, cairn_move, name);
    const cairn_move* current = playing(self);
    if (wanted == NULL) {
        cairn_cancel(self,
                     cairn_name_is_empty(name) ? "no system filled in a move" : "there is no such move");
    } else if (current != NULL && wanted->priority == CAIRN_PRIORITY_IDLE) {
        cairn_cancel(self, "an idle interrupts nothing");
    } else if (is_committed(self, current) && wanted->priority <= current->priority) {
        cairn_cancel(self, current->priority == CAIRN_PRIORITY_STAGGER ? "a stagger is playing"
                                                                       : "another action is playing");
    } else if (!pay_for(self, wanted)) {
        cairn_cancel(self, "it is too tired");
    } else {
        direction = cairn_vec2_is_zero(direction) ? cairn_vec2_from_angle(cairn_locate_self(self).facing)
                                                  : cairn_vec2_normalize(direction);
        *state = (animation_state){.move = name, .direction = direction};
    }
}

CAIRN_ON(cairn_dodge_event, play_dodge)
{
    play(self, event->move, event->direction);
}

CAIRN_ON(cairn_attack_event, play_attack)
{
    play(self, event->move, event->direction);
}

CAIRN_ON(cairn_perform_event, play_other)
{
    play(self, event->move, event->direction);
}

CAIRN_ON(cairn_move_event, yield_to_walking)
{
    animation_state* state = self->state;
    if (is_committed(self, playing(self))) {
        cairn_cancel(self, "a move is playing");
    } else {
        *state = (animation_state){0};
    }
}

CAIRN_ON(cairn_activity_query, tell_activity)
{
    const animation_state* state = self->state;
    event->move = state->move;
    event->frames = state->frame;
    event->busy = event->busy || is_committed(self, playing(self));
}

CAIRN_ON(cairn_appearance_query, show_clip)
{
    const animation_state* state = self->state;
    const cairn_move* move = playing(self);
    if (move != NULL) {
        event->clip = cairn_name_is_empty(move->clip) ? state->move : move->clip;
        event->clip_phase = cairn_clamp(
            ((float)state->frame - 1 + event->blend) * CAIRN_FRAME_SECONDS / move->duration, 0, 1);
    }
}

// The share of a move's distance that is behind it after a number of frames. It starts fast, and ends at half
// its average speed.
static float share_travelled(uint32_t frame, uint32_t frame_count)
{
    const float time = frame < frame_count ? (float)frame / (float)frame_count : 1;
    return time * (3 - time) / 2;
}

CAIRN_TICK(advance)
{
    animation_state* state = self->state;
    const cairn_move* move = playing(self);
    if (move == NULL || state->frame >= cairn_frames_in(move->duration)) {
        *state = (animation_state){0};
        return;
    }
    const uint32_t travel_frames = cairn_frames_in(move->unskippable);
    const float share =
        share_travelled(state->frame + 1, travel_frames) - share_travelled(state->frame, travel_frames);
    if (state->frame == 0 || share > 0) {
        CAIRN_RAISE(self, cairn_displace_event,
                    .delta = cairn_vec2_scale(state->direction, move->distance * share),
                    .face = state->direction, .turn = CAIRN_PI);
    }
    state->frame++;
    if (move->strike > 0 && state->frame == cairn_frames_in(cairn_max(move->strike, CAIRN_FRAME_SECONDS))) {
        CAIRN_RAISE(self, cairn_strike_event, .direction = state->direction, .move = state->move);
    }
}

const cairn_system_def cairn_animation_system = {
    .name = "animation",
    .help = "Plays a filled-in move if its priority and the entity's stamina allow.",
    .order = CAIRN_ORDER_ANIMATE,
    .state = CAIRN_TYPE(animation_state),
    .fleeting = true,
    .own =
        CAIRN_HANDLERS(&play_dodge, &play_attack, &play_other, &yield_to_walking, &tell_activity, &show_clip),
    .tick = advance,
};
