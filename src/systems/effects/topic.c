// Effects as content, and the list of this folder's systems.
#define CAIRN_EFFECT_TABLES 1
#include "base/value.h"
#include "systems/effects/effects.h"

static cairn_status check_effect(const cairn_check* check)
{
    const cairn_effect_type* effect = check->value;
    if (cairn_is_listed(&effect->ends, cairn_name_of(check->id))) {
        cairn_check_error(
            check, &effect->ends,
            "an effect cannot end itself; to keep it from being renewed, list it in 'prevented_by'");
    }
    return CAIRN_OK;
}

static cairn_status add_content(cairn_content* content, cairn_report* report)
{
    const cairn_kind_def effects = {
        .key = "effects",
        .noun = "effect",
        .help = "Systems that an entity gains for a time; or, as a trait, for good.",
        .type = CAIRN_TYPE(cairn_effect_type),
        .check = check_effect,
    };
    return cairn_content_add_kind(content, &effects, report);
}

const cairn_topic cairn_effects_topic = {
    .systems = CAIRN_SYSTEMS(
        &cairn_ailment_system, &cairn_bestow_system, &cairn_burst_system, &cairn_charm_system,
        &cairn_conditions_system, &cairn_contagion_system, &cairn_dose_system, &cairn_fear_system,
        &cairn_immunity_system, &cairn_lifesteal_system, &cairn_might_system, &cairn_pace_system,
        &cairn_possession_system, &cairn_regeneration_system, &cairn_terrain_system, &cairn_thorns_system,
        &cairn_tinder_system, &cairn_tinge_system, &cairn_trance_system, &cairn_transient_system,
        &cairn_veil_system, &cairn_wading_system, &cairn_wick_system),
    .add_content = add_content,
};
