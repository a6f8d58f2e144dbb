#include "systems/combat/combat.h"

CAIRN_STRUCT(weapon_settings,
             (cairn_name, move, "How its wielder attacks.", .initial_text = "swing", .refers_to = "moves"),
             (float, damage, "What a blow takes.", .initial = 5, .unit = "hp", CAIRN_RANGE(0, 1e9)),
             (cairn_name, type, "Of that damage.", .refers_to = "damage_types"),
             (float, reach, "From its wielder's center to the edge of what it can hit.", .initial = 1.6,
              .unit = "m", CAIRN_RANGE(0, 100)),
             (float, arc, "How wide a blow sweeps.", .initial = 140, .unit = "degrees", CAIRN_RANGE(0, 360)),
             (float, force, "How far a blow knocks back.", .unit = "m", CAIRN_RANGE(0, 100)),
             (cairn_name, effect, "What a blow inflicts, if anything.", .refers_to = "effects"),
             (cairn_name, slot, "Where it must be held.", .initial_text = "right_hand"));

CAIRN_ON(cairn_attack_event, replace_move)
{
    const weapon_settings* settings = self->settings;
    if (!cairn_name_is_empty(event->move) && cairn_is_in_slot(self, settings->slot)) {
        event->move = settings->move;
    }
}

static void fill_in(const cairn_self* self, cairn_blow_query* blow)
{
    const weapon_settings* settings = self->settings;
    *blow = (cairn_blow_query){.move = blow->move,
                               .damage = settings->damage,
                               .type = settings->type,
                               .reach = settings->reach,
                               .arc = settings->arc,
                               .force = settings->force,
                               .effect = settings->effect,
                               .weapon = cairn_entity_of(self),
                               .first_move = settings->move};
}

CAIRN_ON(cairn_blow_query, replace_blow)
{
    const weapon_settings* settings = self->settings;
    if (cairn_is_in_slot(self, settings->slot)) {
        fill_in(self, event);
    }
}

// So that it can be judged while it is in a pocket.
CAIRN_ON(cairn_blow_query, tell_own_blow)
{
    fill_in(self, event);
}

const cairn_system_def cairn_weapon_system = {
    .name = "weapon",
    .help = "Gives whoever wields the entity another attack and another blow.",
    .order = CAIRN_ORDER_ABILITY + 5,
    .settings = CAIRN_TYPE(weapon_settings),
    .own = CAIRN_HANDLERS(&tell_own_blow),
    .carried = CAIRN_HANDLERS(&replace_move, &replace_blow),
};
