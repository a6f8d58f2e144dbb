#include "systems/standard.h"
#include "systems/surroundings.h"

// The player must go this much farther to leave than to come, so that standing on the rim raises nothing.
#define LEEWAY 1.1F

CAIRN_STRUCT(sensor_settings, (float, range, "How near the player must come.", .initial = 2, .unit = "m",
                               CAIRN_RANGE(0, 1000)));

CAIRN_STRUCT(sensor_state, (bool, has_looked, "It has looked for the player before."),
             (bool, is_near, "The player was within its range when it last looked."));

CAIRN_TICK(look)
{
    const sensor_settings* settings = self->settings;
    sensor_state* state = self->state;
    const cairn_sighting player = cairn_sight_player(self);
    if (cairn_entity_is_null(player.entity)) {
        return;
    }
    const bool is_near = player.distance <= settings->range * (state->is_near ? LEEWAY : 1);
    if (is_near && !state->is_near) {
        CAIRN_RAISE(self, cairn_approach_event, .visitor = player.entity, .was_there = !state->has_looked);
    } else if (!is_near && state->is_near) {
        CAIRN_RAISE(self, cairn_depart_event, .visitor = player.entity);
    }
    *state = (sensor_state){.has_looked = true, .is_near = is_near};
}

const cairn_system_def cairn_sensor_system = {
    .name = "sensor",
    .help = "Raises `approach` when the player comes near, and `depart` when they go.",
    .order = CAIRN_ORDER_DECIDE + 20,
    .settings = CAIRN_TYPE(sensor_settings),
    .state = CAIRN_TYPE(sensor_state),
    .fleeting = true,
    .tick = look,
};
