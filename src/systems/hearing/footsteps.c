#include "systems/hearing/hearing.h"
#include "systems/surroundings.h"

CAIRN_STRUCT(footsteps_settings,
             (float, stride, "How far it goes for each step.", .initial = 1.5, .unit = "m",
              CAIRN_RANGE(0.05, 100)),
             (float, loudness, "How far off a step is heard.", .initial = 6, .unit = "m",
              CAIRN_RANGE(0, CAIRN_LOUDEST)),
             (float, sneaking, "Multiplies that while it sneaks.", .initial = 0.25, CAIRN_RANGE(0, 100)),
             (float, sprinting, "Multiplies that while it sprints.", .initial = 2, CAIRN_RANGE(0, 100)));

CAIRN_STRUCT(footsteps_state, (float, gone, "How far it has come since its last step.", .unit = "m"));

static void set_foot_down(cairn_self* self)
{
    const footsteps_settings* settings = self->settings;
    cairn_gait_query going = {.gait = CAIRN_GAIT_WALK};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_gait_query, &going);
    const float hurried = going.gait == CAIRN_GAIT_SPRINT ? settings->sprinting : 1;
    const float factor = going.gait == CAIRN_GAIT_SNEAK ? settings->sneaking : hurried;
    const cairn_locate_query here = cairn_locate_self(self);
    if (here.found && !cairn_is_held(self)) {
        CAIRN_RAISE(self, cairn_noise_event, .position = here.position,
                    .loudness = settings->loudness * factor, .kind = cairn_name_of("step"));
    }
}

// By now the event says how far it really went, so pushing at a wall is silent.
CAIRN_ON(cairn_displace_event, pace_out)
{
    const footsteps_settings* settings = self->settings;
    footsteps_state* state = self->state;
    state->gone += cairn_vec2_length(event->delta);
    if (!(state->gone < settings->stride)) {
        state->gone = state->gone < 2 * settings->stride ? state->gone - settings->stride : 0;
        set_foot_down(self);
    }
}

const cairn_system_def cairn_footsteps_system = {
    .name = "footsteps",
    .help = "Makes a noise for each stride that the entity goes, as loud as its gait.",
    .order = CAIRN_ORDER_PLACE + 10,
    .settings = CAIRN_TYPE(footsteps_settings),
    .state = CAIRN_TYPE(footsteps_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&pace_out),
};
