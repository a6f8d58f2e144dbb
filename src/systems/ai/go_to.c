#include "systems/standard.h"
#include "systems/surroundings.h"

#include <cairn/systems/ai.h>

#define SLACK 0.25F // Metres that it may drift between arriving and next thinking.

CAIRN_STRUCT(
    go_to_settings,
    (cairn_vec2, position, "Where to. It follows a key that changes.", .unit = "m", .required = true),
    (float, within, "How near counts as there.", .initial = 0.5, .unit = "m", CAIRN_RANGE(0.01, 100)),
    (float, pace, "The share of its full speed at which to go.", .initial = 1, CAIRN_RANGE(0.01, 1)));

CAIRN_STRUCT(go_to_state, (cairn_vec2, goal, "Where it has sent the creature.", .unit = "m"),
             (int64_t, sent_in, "The frame in which it did."));

CAIRN_LEAF_HOOK(set_out)
{
    const go_to_settings* settings = self->settings;
    *(go_to_state*)self->state = (go_to_state){settings->position, cairn_this_frame(self)};
    CAIRN_RAISE(self, cairn_go_to_event, .position = settings->position, .threshold = settings->within,
                .pace = settings->pace);
}

CAIRN_LEAF(keep_going)
{
    const go_to_settings* settings = self->settings;
    const go_to_state* state = self->state;
    if (cairn_vec2_distance(state->goal, settings->position) > settings->within) {
        set_out(self, leaf);
    }
    cairn_journey_query journey = {0};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_journey_query, &journey);
    if (journey.is_going || state->sent_in == cairn_this_frame(self)) {
        return CAIRN_BEHAVIOR_RUNNING;
    }
    const cairn_locate_query here = cairn_locate_self(self);
    return cairn_succeed_if(here.found &&
                            cairn_vec2_distance(here.position, state->goal) <= settings->within + SLACK);
}

CAIRN_LEAF_HOOK(stop_going)
{
    CAIRN_RAISE(self, cairn_halt_event, .caller = cairn_entity_of(self));
}

const cairn_leaf_def cairn_go_to_leaf = {
    .name = "go_to",
    .help = "Sends the creature's agent to a point. It fails if the agent stops anywhere else.",
    .settings = CAIRN_TYPE(go_to_settings),
    .state = CAIRN_TYPE(go_to_state),
    .start = set_out,
    .tick = keep_going,
    .abort = stop_going,
};
