#include "systems/frames.h"
#include "systems/shooting/shooting.h"
#include "systems/sight/lamps.h"

CAIRN_STRUCT(flash_settings,
             (cairn_name, model, "What is drawn along with the entity.", .refers_to = "models"),
             (float, seconds, "For how long.", .initial = 0.07, .unit = "s", CAIRN_RANGE(0, 10)),
             (float, afterglow, "How long the light then takes to die down, so that a watcher may catch it.",
              .initial = 0.15, .unit = "s", CAIRN_RANGE(0, 10)),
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

// The frames of flame that are left, which go on below 0.
static float flame_left(const cairn_self* self)
{
    const flash_settings* settings = self->settings;
    const flash_state* state = self->state;
    return state->fired_in > 0
               ? (float)cairn_frames_in(settings->seconds) - cairn_frames_since(self, state->fired_in)
               : -INFINITY;
}

CAIRN_ON(cairn_appearance_query, show_flame)
{
    const flash_settings* settings = self->settings;
    if (flame_left(self) > 0) {
        event->aura = settings->model;
    }
}

CAIRN_ON(cairn_glow_query, shine)
{
    const flash_settings* settings = self->settings;
    const float fading = (float)cairn_frames_in(settings->afterglow);
    const float intensity =
        settings->intensity * cairn_clamp((flame_left(self) + fading) / (fading + 1), 0, 1);
    if (settings->radius > 0 && intensity > event->intensity) {
        *event =
            (cairn_glow_query){.color = settings->color, .radius = settings->radius, .intensity = intensity};
    }
}

static void join_lamps(cairn_self* self)
{
    const flash_settings* settings = self->settings;
    cairn_add_lamp(self, CAIRN_LAMP_FLASH, settings->radius, (cairn_vec2){0});
}

static void leave_lamps(cairn_self* self)
{
    cairn_remove_lamp(self, CAIRN_LAMP_FLASH);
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
    .attached = cairn_note_lamp_moved,
    .detaching = cairn_note_lamp_moved,
    .enter = join_lamps,
    .leave = leave_lamps,
};
