#include "systems/combat/combat.h"

CAIRN_STRUCT(corpse_settings,
             (float, lies, "How long it lies there once it has fallen.", .initial = 6, .unit = "s",
              CAIRN_RANGE(0, 1e6)),
             (float, fades, "How long it then takes to fade.", .initial = 1.5, .unit = "s",
              CAIRN_RANGE(0.02, 600)));

CAIRN_STRUCT(corpse_state, (bool, has_fallen, "It was told whose it is. Otherwise it does nothing."),
             (cairn_fall_event, fall, "What it was told."), (uint32_t, age, "How many frames ago that was."));

static float seconds_to_fall(const cairn_self* self)
{
    const corpse_state* state = self->state;
    const cairn_move* move = CAIRN_DEFINITION(self, cairn_move, state->fall.move);
    return move != NULL ? move->duration : CAIRN_FRAME_SECONDS;
}

CAIRN_ON(cairn_fall_event, take_its_likeness)
{
    *(corpse_state*)self->state = (corpse_state){.has_fallen = true, .fall = *event};
}

CAIRN_TICK(decay)
{
    const corpse_settings* settings = self->settings;
    corpse_state* state = self->state;
    if (state->has_fallen &&
        ++state->age >= cairn_frames_in(seconds_to_fall(self) + settings->lies + settings->fades)) {
        cairn_perish(self, (cairn_entity){0});
    }
}

CAIRN_ON(cairn_appearance_query, show_the_fall)
{
    const corpse_settings* settings = self->settings;
    const corpse_state* state = self->state;
    if (!state->has_fallen) {
        return;
    }
    const cairn_appearance_query* alive = &state->fall.look;
    const cairn_move* move = CAIRN_DEFINITION(self, cairn_move, state->fall.move);
    const float seconds = ((float)state->age - 1 + event->blend) * CAIRN_FRAME_SECONDS;
    const float fall = seconds_to_fall(self);
    event->model = alive->model;
    event->rig = alive->rig;
    event->scale = alive->scale;
    event->variation = alive->variation;
    event->stretch = alive->stretch;
    event->dyes = alive->dyes;
    event->clip = move != NULL && !cairn_name_is_empty(move->clip) ? move->clip : state->fall.move;
    event->clip_phase = cairn_clamp(seconds / fall, 0, 1);
    event->faded = cairn_clamp((seconds - fall - settings->lies) / settings->fades, 0, 1);
}

const cairn_system_def cairn_corpse_system = {
    .name = "corpse",
    .help = "Shows one that has died falling, lying and fading, and then destroys the entity.",
    .order = CAIRN_ORDER_PRESENT + 10,
    .settings = CAIRN_TYPE(corpse_settings),
    .state = CAIRN_TYPE(corpse_state),
    .own = CAIRN_HANDLERS(&take_its_likeness, &show_the_fall),
    .tick = decay,
};
