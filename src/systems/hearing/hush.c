#include "systems/combat/combat.h"
#include "systems/hearing/hearing.h"

CAIRN_STRUCT(hush_settings,
             (cairn_name, kind, "The kind of noise that it changes; empty for all.", .initial_text = "step"),
             (float, factor, "Multiplies the loudness; above 1 for what clanks.", .initial = 0.5,
              CAIRN_RANGE(0, 100)));

static void scale_noise(cairn_self* self, cairn_noise_event* noise)
{
    for (cairn_grant_cursor grant = {0}; cairn_next_grant(self, &grant);) {
        const hush_settings* settings = grant.settings;
        if (cairn_name_is_empty(settings->kind) || cairn_name_equals(settings->kind, noise->kind)) {
            noise->loudness = cairn_min(noise->loudness * settings->factor, CAIRN_LOUDEST);
        }
    }
}

CAIRN_ON(cairn_noise_event, scale_its_own)
{
    scale_noise(self, event);
}

CAIRN_ON(cairn_noise_event, scale_its_wearers)
{
    if (cairn_is_worn(self)) {
        scale_noise(self, event);
    }
}

const cairn_system_def cairn_hush_system = {
    .name = "hush",
    .help = "Makes the noises of the entity, or of its wearer, softer or louder. Its grants add up.",
    .order = CAIRN_ORDER_HUSH,
    .settings = CAIRN_TYPE(hush_settings),
    .own = CAIRN_HANDLERS(&scale_its_own),
    .carried = CAIRN_HANDLERS(&scale_its_wearers),
};
