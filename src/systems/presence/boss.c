#define CAIRN_BOSS_TABLES 1
#include <cairn/systems/boss.h>

#include "systems/standard.h"

CAIRN_STRUCT(boss_settings, (cairn_name, epithet, "The words beneath its name, if any."));

CAIRN_ON(cairn_boss_query, declare_itself)
{
    const boss_settings* settings = self->settings;
    cairn_vitals_query vitals = {0};
    cairn_awareness_query mind = {.alertness = CAIRN_ALERTNESS_ALERT};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_vitals_query, &vitals);
    CAIRN_ASK(self, cairn_entity_of(self), cairn_awareness_query, &mind);
    event->is_boss = mind.alertness == CAIRN_ALERTNESS_ALERT || vitals.health < vitals.max_health;
    event->epithet = settings->epithet;
}

const cairn_system_def cairn_boss_system = {
    .name = "boss",
    .help = "Gives a creature a large bar of health on the HUD, with its title, once it is roused or hurt.",
    .order = CAIRN_ORDER_PRESENT,
    .settings = CAIRN_TYPE(boss_settings),
    .own = CAIRN_HANDLERS(&declare_itself),
};
