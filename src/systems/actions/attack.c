#include "systems/combat/combat.h"
#include "systems/surroundings.h"

enum {
    MOST_TARGETS = 64
};

CAIRN_STRUCT(attack_settings,
             (cairn_name, move, "How it attacks.", .initial_text = "swing", .refers_to = "moves"),
             (float, damage, "What a blow takes.", .initial = 5, .unit = "hp", CAIRN_RANGE(0, 1e9)),
             (cairn_name, type, "Of that damage.", .refers_to = "damage_types"),
             (float, reach, "From its center to the edge of what it can hit.", .initial = 1.6, .unit = "m",
              CAIRN_RANGE(0, 100)),
             (float, arc, "How wide a blow sweeps.", .initial = 140, .unit = "degrees", CAIRN_RANGE(0, 360)),
             (float, force, "How far a blow knocks back.", .unit = "m", CAIRN_RANGE(0, 100)),
             (cairn_name, effect, "What a blow inflicts, if anything.", .refers_to = "effects"));

CAIRN_ON(cairn_attack_event, fill_in_move)
{
    const attack_settings* settings = self->settings;
    event->move = settings->move;
}

CAIRN_ON(cairn_blow_query, fill_in_blow)
{
    const attack_settings* settings = self->settings;
    *event = (cairn_blow_query){.move = event->move,
                                .damage = settings->damage,
                                .type = settings->type,
                                .reach = settings->reach,
                                .arc = settings->arc,
                                .force = settings->force,
                                .effect = settings->effect,
                                .first_move = settings->move};
}

// An obstacle counts only if it has health. One that is a collider too counts once, by its nearer shape.
static bool is_a_target(cairn_self* self, const cairn_hit* hits, uint32_t index)
{
    for (uint32_t i = 0; i < index; i++) {
        if (cairn_entity_equals(hits[i].entity, hits[index].entity)) {
            return false;
        }
    }
    cairn_vitals_query vitals = {0};
    return hits[index].layer == CAIRN_LAYER_COLLIDERS ||
           (CAIRN_ASK(self, hits[index].entity, cairn_vitals_query, &vitals) && vitals.max_health > 0);
}

CAIRN_ON(cairn_strike_event, hurt_whatever_is_in_the_arc)
{
    const cairn_move* move = CAIRN_DEFINITION(self, cairn_move, event->move);
    const cairn_locate_query here = cairn_locate_self(self);
    cairn_blow_query blow = {.move = event->move};
    if (move == NULL || move->power == 0 || !here.found ||
        !CAIRN_ASK(self, cairn_entity_of(self), cairn_blow_query, &blow)) {
        return;
    }
    cairn_hit hits[MOST_TARGETS];
    const uint32_t count = cairn_space_nearest(cairn_space_of(self), here.position, blow.reach * here.scale,
                                               cairn_others_in(self, CAIRN_SOLID_LAYERS), hits, MOST_TARGETS);
    for (uint32_t i = 0; i < count; i++) {
        const cairn_vec2 toward = cairn_vec2_scale(hits[i].normal, -1);
        if (cairn_is_in_arc(toward, event->direction, blow.arc * move->sweep) && is_a_target(self, hits, i) &&
            !cairn_is_walled_off(self, here.position, &hits[i])) {
            CAIRN_SEND(self, hits[i].entity, cairn_damage_event, .amount = blow.damage * move->power,
                       .direction = toward, .attacker = cairn_entity_of(self), .weapon = blow.weapon,
                       .type = blow.type, .force = blow.force * move->power, .effect = blow.effect);
        }
    }
}

const cairn_system_def cairn_attack_system = {
    .name = "attack",
    .help = "Lets the entity strike what is in front of it.",
    .order = CAIRN_ORDER_ABILITY,
    .settings = CAIRN_TYPE(attack_settings),
    .own = CAIRN_HANDLERS(&fill_in_move, &fill_in_blow, &hurt_whatever_is_in_the_arc),
};
