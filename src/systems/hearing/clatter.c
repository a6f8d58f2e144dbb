#include "systems/hearing/hearing.h"
#include "systems/surroundings.h"

CAIRN_STRUCT(clatter_settings,
             (float, landing, "How far off the end of its flight is heard.", .initial = 8, .unit = "m",
              CAIRN_RANGE(0, CAIRN_LOUDEST)),
             (float, struck, "How far off a blow or a missile on it is heard.", .initial = 9, .unit = "m",
              CAIRN_RANGE(0, CAIRN_LOUDEST)));

static void ring_out(cairn_self* self, cairn_vec2 position, float loudness)
{
    if (loudness > 0) {
        CAIRN_RAISE(self, cairn_noise_event, .position = position, .loudness = loudness,
                    .kind = cairn_name_of("impact"));
    }
}

CAIRN_ON(cairn_impact_event, land)
{
    const clatter_settings* settings = self->settings;
    ring_out(self, event->position, settings->landing);
}

CAIRN_ON(cairn_damage_event, be_struck)
{
    const clatter_settings* settings = self->settings;
    if (event->delivery == CAIRN_DELIVERY_BLOW || event->delivery == CAIRN_DELIVERY_MISSILE) {
        const cairn_locate_query here = cairn_locate_self(self);
        ring_out(self, here.position, here.found ? settings->struck : 0);
    }
}

const cairn_system_def cairn_clatter_system = {
    .name = "clatter",
    .help = "Makes a noise when the entity lands or is struck.",
    .order = CAIRN_ORDER_HARM + 50,
    .settings = CAIRN_TYPE(clatter_settings),
    .own = CAIRN_HANDLERS(&land, &be_struck),
};
