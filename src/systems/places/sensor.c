#include "systems/standard.h"
#include "systems/surroundings.h"

// The player must go this much farther to leave than to come, so that standing on the rim raises nothing.
#define LEEWAY 1.1F

// A key that is still held from the last floor must not walk the player straight into the stairs back.
#define SECONDS_TO_SETTLE 1.0F

CAIRN_STRUCT(sensor_settings, (float, range, "How near the player must come.", .initial = 2, .unit = "m",
                               CAIRN_RANGE(0, 1000)));

CAIRN_STRUCT(sensor_state,
             (int64_t, next_look, "The frame after the one in which it last looked for the player."),
             (int64_t, settled_in, "Before this frame, a player who comes near counts as having been there."),
             (bool, is_near, "The player was within its range when it last looked."));

CAIRN_TICK(look)
{
    const sensor_settings* settings = self->settings;
    sensor_state* state = self->state;
    const cairn_sighting player = cairn_sight_player(self);
    if (cairn_entity_is_null(player.entity)) {
        return;
    }
    // After a gap, as when it was stowed, it starts afresh.
    const int64_t frame = cairn_this_frame(self);
    if (state->next_look != frame) {
        state->settled_in = frame + cairn_frames_in(SECONDS_TO_SETTLE);
    }
    const bool is_near = player.distance <= settings->range * (state->is_near ? LEEWAY : 1);
    if (is_near && !state->is_near) {
        CAIRN_RAISE(self, cairn_approach_event, .visitor = player.entity,
                    .was_there = frame < state->settled_in);
    } else if (!is_near && state->is_near) {
        CAIRN_RAISE(self, cairn_depart_event, .visitor = player.entity);
    }
    state->next_look = frame + 1;
    state->is_near = is_near;
}

const cairn_system_def cairn_sensor_system = {
    .name = "sensor",
    .help = "Raises `approach` when the player comes near, and `depart` when they go.",
    .order = CAIRN_ORDER_ABILITY + 20,
    .settings = CAIRN_TYPE(sensor_settings),
    .state = CAIRN_TYPE(sensor_state),
    .fleeting = true,
    .tick = look,
};
