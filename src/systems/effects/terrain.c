#include "systems/effects/effects.h"
#include "systems/surroundings.h"

CAIRN_STRUCT(
    terrain_settings,
    (cairn_name, effect, "What it gives those who wade it; empty for dry footing.", .refers_to = "effects"),
    (float, radius, "The size of its circle, or of its box's corners.", .unit = "m", CAIRN_RANGE(0, 1000)),
    (cairn_vec2, size, "A box's length along its facing, and its width.", .unit = "m", CAIRN_RANGE(0, 1000)));

CAIRN_ON(cairn_footing_query, tell_footing)
{
    const terrain_settings* settings = self->settings;
    event->effect = settings->effect;
}

static void spread_out(cairn_self* self)
{
    const terrain_settings* settings = self->settings;
    cairn_occupy(self, CAIRN_LAYER_TERRAIN,
                 (cairn_shape){cairn_vec2_scale(settings->size, 0.5F), settings->radius});
}

static void dry_up(cairn_self* self)
{
    cairn_vacate(self, CAIRN_LAYER_TERRAIN);
}

const cairn_system_def cairn_terrain_system = {
    .name = "terrain",
    .help = "Makes the entity a patch of ground that has an effect, or a dry way over such ground.",
    .order = CAIRN_ORDER_COLLIDE,
    .settings = CAIRN_TYPE(terrain_settings),
    .own = CAIRN_HANDLERS(&tell_footing),
    .enter = spread_out,
    .leave = dry_up,
};
