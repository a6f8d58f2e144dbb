#include "systems/effects/effects.h"
#include "systems/surroundings.h"

enum {
    FRAMES_BETWEEN_LOOKS = 10,
    MOST_PATCHES = 16,
};

CAIRN_ON(cairn_displace_event, feel_the_ground)
{
    if (cairn_world_frame(cairn_world_of(self)) % FRAMES_BETWEEN_LOOKS != 0) {
        return;
    }
    const cairn_locate_query here = cairn_locate_self(self);
    cairn_hit patches[MOST_PATCHES];
    const uint32_t count = here.found ? cairn_space_nearest(cairn_space_of(self), here.position, 0,
                                                            cairn_others_in(self, 1U << CAIRN_LAYER_TERRAIN),
                                                            patches, MOST_PATCHES)
                                      : 0;
    cairn_name effect = {0};
    for (uint32_t i = 0; i < count; i++) {
        cairn_footing_query footing = {0};
        CAIRN_ASK(self, patches[i].entity, cairn_footing_query, &footing);
        if (cairn_name_is_empty(footing.effect)) {
            return;
        }
        effect = i == 0 ? footing.effect : effect;
    }
    if (count > 0) {
        CAIRN_RAISE(self, cairn_afflict_event, .effect = effect);
    }
}

const cairn_system_def cairn_wading_system = {
    .name = "wading",
    .help = "Gives the entity the effect of the terrain that it moves through, unless any there is dry.",
    .order = CAIRN_ORDER_PLACE + 10,
    .own = CAIRN_HANDLERS(&feel_the_ground),
};
