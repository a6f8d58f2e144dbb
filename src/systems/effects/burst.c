#include "systems/effects/effects.h"
#include "systems/items/merits.h"
#include "systems/surroundings.h"

CAIRN_STRUCT(burst_settings, (bool, on_use, "It goes off when it is used, and spares its user."),
             (bool, on_impact, "It goes off when its flight ends, and is destroyed."),
             (bool, on_death, "It goes off when it dies."),
             (float, radius, "How far it reaches.", .initial = 2, .unit = "m", CAIRN_RANGE(0, 100)),
             (float, damage, "What it takes from each thing.", .unit = "hp", CAIRN_RANGE(0, 1e9)),
             (cairn_name, type, "Of that damage.", .refers_to = "damage_types"),
             (float, force, "How far it knocks back.", .unit = "m", CAIRN_RANGE(0, 100)),
             (float, noise, "How far off it is heard.", .unit = "m", CAIRN_RANGE(0, 10000)),
             (cairn_name, effect, "What each thing gains, hurt or not.", .refers_to = "effects"),
             (float, seconds, "How long that lasts; 0 for its own time.", .unit = "s", CAIRN_RANGE(0, 1e6)),
             (cairn_name_list, spoiled_by, "With any of these, it does nothing.", .refers_to = "effects"),
             (cairn_name, leaves, "What is spawned where it goes off, such as a flash.",
              .refers_to = "presets"));

static bool is_spoiled(cairn_self* self)
{
    const burst_settings* settings = self->settings;
    cairn_spoilage_query spoilage = {.is_spoiled = cairn_has_any_effect(self, &settings->spoiled_by)};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_spoilage_query, &spoilage);
    return spoilage.is_spoiled;
}

static void hit(cairn_self* self, const cairn_hit* victim, cairn_entity culprit)
{
    const burst_settings* settings = self->settings;
    if (settings->damage > 0) {
        CAIRN_SEND(self, victim->entity, cairn_damage_event, .amount = settings->damage,
                   .direction = cairn_vec2_scale(victim->normal, -1), .attacker = culprit,
                   .weapon = cairn_entity_of(self), .type = settings->type, .delivery = CAIRN_DELIVERY_BLAST,
                   .force = settings->force);
    }
    if (!cairn_name_is_empty(settings->effect)) {
        CAIRN_SEND(self, victim->entity, cairn_afflict_event, .effect = settings->effect,
                   .seconds = settings->seconds, .source = culprit, .means = cairn_entity_of(self));
    }
}

static void go_off(cairn_self* self, cairn_entity culprit, cairn_entity spared)
{
    const burst_settings* settings = self->settings;
    const cairn_locate_query here = cairn_locate_self(self);
    if (!here.found || is_spoiled(self)) {
        return;
    }
    cairn_hit near[CAIRN_MOST_EXPOSED];
    const uint32_t count = cairn_find_exposed(self, here.position, settings->radius, near);
    for (uint32_t i = 0; i < count; i++) {
        if (!cairn_entity_equals(near[i].entity, spared)) {
            hit(self, &near[i], culprit);
        }
    }
    if (settings->noise > 0) {
        CAIRN_RAISE(self, cairn_noise_event, .position = here.position, .loudness = settings->noise,
                    .kind = cairn_name_of("impact"));
    }
    if (!cairn_name_is_empty(settings->leaves)) {
        CAIRN_BRIEF(self, cairn_spawn(self, settings->leaves), cairn_teleport_event,
                    .position = here.position);
    }
}

CAIRN_ON(cairn_used_event, go_off_in_hand)
{
    if (((const burst_settings*)self->settings)->on_use) {
        go_off(self, event->user, event->user);
    }
}

CAIRN_ON(cairn_impact_event, shatter)
{
    if (((const burst_settings*)self->settings)->on_impact) {
        go_off(self, event->sender, (cairn_entity){0});
        cairn_vanish(self);
    }
}

// A thing dies once, so a chain of these ends.
CAIRN_ON(cairn_died_event, blow_up)
{
    if (((const burst_settings*)self->settings)->on_death) {
        go_off(self, event->killer, (cairn_entity){0});
    }
}

CAIRN_ON(cairn_appraise_query, tell_merits)
{
    const burst_settings* settings = self->settings;
    if (settings->on_use || settings->on_impact) {
        cairn_add_merit(self, event, settings->on_use ? "merit.bursts" : "merit.splashes", settings->radius,
                        "hud.metres", (cairn_name){0});
        if (settings->damage > 0) {
            cairn_add_merit(self, event, "merit.blast", settings->damage, NULL, (cairn_name){0});
        }
        cairn_add_effect_merit(self, event, "merit.spreads", settings->effect);
    }
}

const cairn_system_def cairn_burst_system = {
    .name = "burst",
    .help = "Hurts or afflicts all that is around the entity when it is used, lands or dies.",
    .order = CAIRN_ORDER_PRESENT + 15, // After `transient`, so that the two make a fuse.
    .settings = CAIRN_TYPE(burst_settings),
    .own = CAIRN_HANDLERS(&go_off_in_hand, &shatter, &blow_up, &tell_merits),
};
