#include "systems/combat/combat.h"
#include "systems/surroundings.h"

enum {
    FRAMES_BETWEEN_PULSES = 30,
    MOST_WITNESSES = 32,
};

CAIRN_STRUCT(dreadful_settings,
             (float, drain, "The sanity that it takes each second; negative for a comfort.", .initial = 2,
              CAIRN_RANGE(-1e9, 1e9)),
             (float, radius, "How near a witness must be.", .initial = 5, .unit = "m", CAIRN_RANGE(0, 100)));

CAIRN_TICK(weigh_on_witnesses)
{
    if (cairn_this_frame(self) % FRAMES_BETWEEN_PULSES != 0) {
        return;
    }
    const dreadful_settings* settings = self->settings;
    const cairn_locate_query here = cairn_locate_self(self);
    if (!here.found) {
        return;
    }
    cairn_hit hits[MOST_WITNESSES];
    const uint32_t count =
        cairn_space_nearest(cairn_space_of(self), here.position, settings->radius,
                            cairn_others_in(self, 1U << CAIRN_LAYER_COLLIDERS), hits, MOST_WITNESSES);
    for (uint32_t i = 0; i < count; i++) {
        if (!cairn_is_walled_off(self, here.position, &hits[i])) {
            CAIRN_SEND(self, hits[i].entity, cairn_replenish_event, .gauge = cairn_name_of("sanity"),
                       .amount = -settings->drain * FRAMES_BETWEEN_PULSES / CAIRN_FRAMES_PER_SECOND);
        }
    }
}

const cairn_system_def cairn_dreadful_system = {
    .name = "dreadful",
    .help = "Drains the sanity of those who are near, with no wall between.",
    .order = CAIRN_ORDER_ABILITY,
    .settings = CAIRN_TYPE(dreadful_settings),
    .tick = weigh_on_witnesses,
};
