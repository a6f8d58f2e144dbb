#include "systems/effects/effects.h"
#include "systems/items/merits.h"
#include "systems/surroundings.h"

CAIRN_STRUCT(charm_settings,
             (float, range, "How far it reaches.", .initial = 8, .unit = "m", CAIRN_RANGE(0, 100)),
             (float, arc, "How wide it looks.", .initial = 120, .unit = "degrees", CAIRN_RANGE(0, 360)),
             (float, seconds, "How long the player stays; 0 for as long as both live.", .initial = 15,
              .unit = "s", CAIRN_RANGE(0, 1e6)),
             (cairn_name, gauge, "Which of the user's it drains when it finds a mind.",
              .initial_text = "sanity"),
             (float, cost, "By how much.", CAIRN_RANGE(0, 1e9)));

CAIRN_ON(cairn_used_event, beguile_the_nearest)
{
    const charm_settings* settings = self->settings;
    const cairn_locate_query here = cairn_locate_self(self);
    cairn_hit near[CAIRN_MOST_EXPOSED];
    const uint32_t count = here.found ? cairn_find_exposed(self, here.position, settings->range, near) : 0;
    const float least_alignment = cairn_cos(settings->arc / 2 * CAIRN_RADIANS_PER_DEGREE);
    for (uint32_t i = 0; i < count; i++) {
        if (near[i].layer == CAIRN_LAYER_COLLIDERS && !cairn_entity_equals(near[i].entity, event->user) &&
            -cairn_vec2_dot(near[i].normal, event->direction) >= least_alignment) {
            CAIRN_SEND(self, event->user, cairn_possess_event, .body = near[i].entity,
                       .seconds = settings->seconds);
            CAIRN_SEND(self, event->user, cairn_replenish_event, .gauge = settings->gauge,
                       .amount = -settings->cost);
            return;
        }
    }
    CAIRN_SEND(self, event->user, cairn_tell_event, .text = cairn_name_of("refusal.no_mind"),
               .tone = CAIRN_TONE_WARNING);
    cairn_cancel(self, "there is nobody to charm");
}

CAIRN_ON(cairn_appraise_query, tell_merits)
{
    const charm_settings* settings = self->settings;
    cairn_add_merit(self, event, "merit.range", settings->range, "hud.metres", (cairn_name){0});
    if (settings->seconds > 0) {
        cairn_add_merit(self, event, "merit.lasts", settings->seconds, "reading.seconds", (cairn_name){0});
    }
    if (settings->cost > 0) {
        cairn_add_merit(self, event, "merit.restores", -settings->cost, "reading.change", settings->gauge);
    }
}

const cairn_system_def cairn_charm_system = {
    .name = "charm",
    .help = "Lets whoever uses the entity possess the nearest thing that they face.",
    .order = CAIRN_ORDER_ABILITY + 5, // It may refuse, so it comes before what else a use does.
    .settings = CAIRN_TYPE(charm_settings),
    .own = CAIRN_HANDLERS(&beguile_the_nearest, &tell_merits),
};
