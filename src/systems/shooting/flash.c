#include "systems/shooting/shooting.h"

CAIRN_STRUCT(flash_settings,
             (cairn_name, model, "What is drawn along with the entity.", .refers_to = "models"),
             (float, seconds, "For how long.", .initial = 0.07, .unit = "s", CAIRN_RANGE(0, 10)),
             (cairn_color, color, "The light's color.", .initial_text = "#ffd28a"),
             (float, radius, "Where the light has faded out; 0 for none.", .initial = 7, .unit = "m",
              CAIRN_RANGE(0, 100)),
             (float, intensity, "How bright it is.", .initial = 2, CAIRN_RANGE(0, 1000)));

CAIRN_STRUCT(flash_state, (int64_t, fired_in, "The frame of the last shot, or 0."));

CAIRN_ON(cairn_shot_event, note_shot)
{
    flash_state* state = self->state;
    state->fired_in = cairn_this_frame(self);
}

static bool is_flashing(const cairn_self* self)
{
    const flash_settings* settings = self->settings;
    const flash_state* state = self->state;
    return state->fired_in > 0 &&
           cairn_this_frame(self) - state->fired_in < cairn_frames_in(settings->seconds);
}

CAIRN_ON(cairn_appearance_query, show_flame)
{
    const flash_settings* settings = self->settings;
    if (is_flashing(self)) {
        event->aura = settings->model;
    }
}

CAIRN_ON(cairn_glow_query, shine)
{
    const flash_settings* settings = self->settings;
    if (settings->radius > 0 && is_flashing(self)) {
        *event = (cairn_glow_query){
            .color = settings->color, .radius = settings->radius, .intensity = settings->intensity};
    }
}

const cairn_system_def cairn_flash_system = {
    .name = "flash",
    .help =
        "Shows a flame and a light for a moment when the entity, or the gun that it is fitted to, goes off.",
    .order = CAIRN_ORDER_PRESENT + 10,
    .settings = CAIRN_TYPE(flash_settings),
    .state = CAIRN_TYPE(flash_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&note_shot, &show_flame, &shine),
    .carried = CAIRN_HANDLERS(&note_shot),
};
