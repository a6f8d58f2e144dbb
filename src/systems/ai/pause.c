#include "systems/standard.h"

#include <cairn/systems/ai.h>

CAIRN_STRUCT(pause_settings,
             (float, seconds, "How long, on average.", .initial = 1, .unit = "s", CAIRN_RANGE(0, 86400)),
             (float, spread, "The share by which it may be shorter or longer.", CAIRN_RANGE(0, 1)));

CAIRN_STRUCT(pause_state, (int64_t, until, "The frame in which it ends."));

CAIRN_LEAF_HOOK(choose_length)
{
    const pause_settings* settings = self->settings;
    pause_state* state = self->state;
    cairn_random random = cairn_draw(self);
    const float share = cairn_random_between(&random, 1 - settings->spread, 1 + settings->spread);
    state->until = cairn_this_frame(self) + cairn_frames_in(settings->seconds * share);
}

CAIRN_LEAF(sit_out)
{
    const pause_state* state = self->state;
    return cairn_this_frame(self) < state->until ? CAIRN_BEHAVIOR_RUNNING : CAIRN_BEHAVIOR_SUCCESS;
}

const cairn_leaf_def cairn_pause_leaf = {
    .name = "pause",
    .help = "Waits for a time that can come from a key, and vary.",
    .settings = CAIRN_TYPE(pause_settings),
    .state = CAIRN_TYPE(pause_state),
    .start = choose_length,
    .tick = sit_out,
};
