#define CAIRN_COMBAT_TABLES 1
#include "systems/combat/gauge.h"

static const char standard_content[] = "damage_types:\n"
                                       "  slash: {title: slashing, color: '#e8e8f0'}\n"
                                       "  pierce: {title: piercing, color: '#c8d0d8', armor: 0.5}\n"
                                       "  blunt: {title: crushing, color: '#c8b090', armor: 0.75}\n"
                                       "  fire: {title: fire, color: '#ff8a3c', armor: 0}\n"
                                       "  frost: {title: frost, color: '#9cdcff', armor: 0}\n"
                                       "  shock: {title: shock, color: '#fff078', armor: 0}\n"
                                       "  poison: {title: poison, color: '#8cd050', armor: 0}\n"
                                       "  mind: {title: horror, color: '#b48cf0', armor: 0, gauge: sanity}\n"
                                       "presets:\n"
                                       "  corpse: {systems: {place: {}, body: {}, corpse: {}}}\n";

static cairn_status add_content(cairn_content* content, cairn_report* report)
{
    const cairn_kind_def damage_types = {
        .key = "damage_types",
        .noun = "damage type",
        .help = "A kind of harm, which armor and resistances tell from others.",
        .type = CAIRN_TYPE(cairn_damage_type),
    };
    cairn_content_read_standard(content, "<standard>", standard_content);
    const cairn_status status = cairn_content_add_kind(content, &damage_types, report);
    return status == CAIRN_OK ? cairn_loot_add_content(content, report) : status;
}

const cairn_topic cairn_combat_topic = {
    .systems = CAIRN_SYSTEMS(&cairn_armor_system, &cairn_block_system, &cairn_brittle_system,
                             &cairn_combo_system, &cairn_corpse_system, &cairn_dreadful_system,
                             &cairn_evasion_system, &cairn_fortify_system, &cairn_guard_system,
                             &cairn_knockback_system, &cairn_loot_system, &cairn_parry_system,
                             &cairn_remains_system, &cairn_resistance_system, &cairn_sanity_system,
                             &cairn_shield_system, &cairn_stamina_system, &cairn_weapon_system),
    .events = CAIRN_EVENTS(CAIRN_EVENT_DEF(cairn_clash_event), CAIRN_EVENT_DEF(cairn_despair_event)),
    .add_content = add_content,
};
