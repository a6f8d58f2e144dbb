#include "core/notes.h"
#include "systems/frames.h"
#include "systems/hearing/audience.h"
#include "systems/hearing/echo.h"
#include "systems/surroundings.h"

#define SECONDS_TO_FADE 1.0F

CAIRN_STRUCT(ears_settings,
             (float, keenness, "Multiplies the distance at which it hears.", .initial = 1, CAIRN_RANGE(0, 4)),
             (cairn_name_list, familiar, "The kinds of noise that it ignores when its own side makes them."));

CAIRN_STRUCT(ears_state, (float, din, "The loudest noise that it has made of late.", .unit = "m"),
             (int64_t, din_in, "The frame in which it made that."));

static void prick_up(cairn_self* self)
{
    const ears_settings* settings = self->settings;
    cairn_join_audience(self, settings->keenness, &settings->familiar);
}

// They are deferred, so that a system of any order can act on them.
CAIRN_TICK(listen)
{
    cairn_event_id noise;
    for (cairn_hear_event heard; cairn_take_hearing(self, &heard, &noise);) {
        cairn_defer_because_of(self, noise, CAIRN_EVENT_DEF(cairn_hear_event), &heard);
    }
}

static float din_now(const cairn_self* self)
{
    const ears_state* state = self->state;
    const float age = cairn_frames_since(self, state->din_in) * CAIRN_FRAME_SECONDS;
    const float faded = cairn_clamp(age / SECONDS_TO_FADE, 0, 1);
    return state->din * (1 - faded * faded);
}

CAIRN_ON(cairn_noise_event, hear_itself)
{
    ears_state* state = self->state;
    if (event->loudness >= din_now(self)) {
        *state = (ears_state){cairn_min(event->loudness, CAIRN_LOUDEST), cairn_this_frame(self)};
    }
}

CAIRN_ON(cairn_din_query, tell_din)
{
    event->loudness = din_now(self);
}

// It may be asked on any thread, so it brings its own room to work in.
CAIRN_ON(cairn_earshot_query, tell_strength)
{
    const ears_settings* settings = self->settings;
    const cairn_locate_query here = cairn_locate_self(self);
    if (here.found && !cairn_is_held(self)) {
        const cairn_noise_event noise = {.position = event->position, .loudness = event->loudness};
        cairn_echo_goal goal = {
            .entity = cairn_entity_of(self), .position = here.position, .keenness = settings->keenness};
        cairn_echo echo = {.allocator = cairn_heap(self)};
        cairn_echo_spread(self, &echo, &noise, &goal, 1);
        cairn_echo_free(&echo);
        event->strength = goal.strength;
    }
}

const cairn_system_def cairn_ears_system = {
    .name = "ears",
    .help = "Raises `hear` for each noise of another's that reaches the entity.",
    .order = CAIRN_ORDER_HEAR,
    .settings = CAIRN_TYPE(ears_settings),
    .state = CAIRN_TYPE(ears_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&hear_itself, &tell_din, &tell_strength),
    .tick = listen,
    .enter = prick_up,
    .leave = cairn_leave_audience,
};
