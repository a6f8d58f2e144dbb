#include "systems/standard.h"
#include "systems/surroundings.h"

enum {
    MOST_TARGETS = 32
};

CAIRN_STRUCT(attack_settings,
             (cairn_name, move, "How it attacks.", .initial_text = "swing", .refers_to = "moves"),
             (float, damage, "What a blow takes.", .initial = 5, .unit = "hp", CAIRN_RANGE(0, 1e9)),
             (float, reach, "From its center to the edge of what it can hit.", .initial = 1.6, .unit = "m",
              CAIRN_RANGE(0, 100)),
             (float, arc, "How wide a blow sweeps.", .initial = 140, .unit = "degrees", CAIRN_RANGE(0, 360)));

CAIRN_ON(cairn_attack_event, fill_in_move)
{
    const attack_settings* settings = self->settings;
    event->move = settings->move;
}

CAIRN_ON(cairn_strike_event, hurt_whatever_is_in_the_arc)
{
    const attack_settings* settings = self->settings;
    const cairn_locate_query here = cairn_locate_self(self);
    if (!here.found) {
        return;
    }
    cairn_hit hits[MOST_TARGETS];
    const uint32_t count =
        cairn_space_nearest(cairn_space_of(self), here.position, settings->reach * here.scale,
                            cairn_others_in(self, 1U << CAIRN_LAYER_COLLIDERS), hits, MOST_TARGETS);
    const float least_alignment = cairn_cos(settings->arc / 2 * CAIRN_RADIANS_PER_DEGREE);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_vec2 toward = cairn_vec2_scale(hits[i].normal, -1);
        if (cairn_vec2_dot(toward, event->direction) >= least_alignment) {
            CAIRN_SEND(self, hits[i].entity, cairn_damage_event, .amount = settings->damage,
                       .direction = toward, .attacker = cairn_entity_of(self));
        }
    }
}

const cairn_system_def cairn_attack_system = {
    .name = "attack",
    .help = "Lets the entity strike what is in front of it.",
    .order = CAIRN_ORDER_ABILITY,
    .settings = CAIRN_TYPE(attack_settings),
    .own = CAIRN_HANDLERS(&fill_in_move, &hurt_whatever_is_in_the_arc),
};
