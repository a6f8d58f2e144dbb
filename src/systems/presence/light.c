#include "systems/items/merits.h"
#include "systems/sight/lamps.h"
#include "systems/standard.h"
#include "systems/surroundings.h"

CAIRN_STRUCT(light_settings, (cairn_color, color, "The light's color.", .initial_text = "#ffb866"),
             (float, radius, "Where it has faded out.", .initial = 8, .unit = "m", CAIRN_RANGE(0.1, 100)),
             (float, intensity, "How bright it is.", .initial = 1, CAIRN_RANGE(0, 1000)),
             (float, flicker, "From 0, steady, to 1.", CAIRN_RANGE(0, 1)),
             (cairn_vec3, offset, "Forward, up and right of the entity.", .unit = "m",
              CAIRN_RANGE(-100, 100)));

CAIRN_ON(cairn_glow_query, shine)
{
    const light_settings* settings = self->settings;
    *event = (cairn_glow_query){settings->color, settings->radius, settings->intensity, settings->flicker,
                                settings->offset};
}

static void kindle(cairn_self* self)
{
    const light_settings* settings = self->settings;
    cairn_occupy(self, CAIRN_LAYER_LIGHTS, (cairn_shape){.radius = settings->radius});
    cairn_add_lamp(self, CAIRN_LAMP_STEADY, settings->radius,
                   cairn_vec2_make(settings->offset.x, settings->offset.z));
}

static void put_out(cairn_self* self)
{
    cairn_vacate(self, CAIRN_LAYER_LIGHTS);
    cairn_remove_lamp(self, CAIRN_LAMP_STEADY);
}

CAIRN_ON(cairn_appraise_query, tell_merits)
{
    const light_settings* settings = self->settings;
    cairn_add_merit(self, event, "merit.light", settings->radius, "hud.metres", (cairn_name){0});
}

const cairn_system_def cairn_light_system = {
    .name = "light",
    .help = "Makes the entity shine, so that what is near it can be seen from farther off.",
    .order = CAIRN_ORDER_PRESENT,
    .settings = CAIRN_TYPE(light_settings),
    .own = CAIRN_HANDLERS(&shine, &tell_merits),
    .attached = cairn_note_lamp_moved,
    .detaching = cairn_note_lamp_moved,
    .enter = kindle,
    .leave = put_out,
};
