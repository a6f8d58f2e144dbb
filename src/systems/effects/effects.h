// The systems of this folder, and what several of them need.
#ifndef CAIRN_SRC_SYSTEMS_EFFECTS_EFFECTS_H
#define CAIRN_SRC_SYSTEMS_EFFECTS_EFFECTS_H

#include "systems/standard.h"

extern const cairn_system_def cairn_ailment_system;
extern const cairn_system_def cairn_bestow_system;
extern const cairn_system_def cairn_burst_system;
extern const cairn_system_def cairn_charm_system;
extern const cairn_system_def cairn_conditions_system;
extern const cairn_system_def cairn_contagion_system;
extern const cairn_system_def cairn_dose_system;
extern const cairn_system_def cairn_fear_system;
extern const cairn_system_def cairn_immunity_system;
extern const cairn_system_def cairn_lifesteal_system;
extern const cairn_system_def cairn_might_system;
extern const cairn_system_def cairn_pace_system;
extern const cairn_system_def cairn_possession_system;
extern const cairn_system_def cairn_regeneration_system;
extern const cairn_system_def cairn_terrain_system;
extern const cairn_system_def cairn_thorns_system;
extern const cairn_system_def cairn_tinder_system;
extern const cairn_system_def cairn_tinge_system;
extern const cairn_system_def cairn_trance_system;
extern const cairn_system_def cairn_transient_system;
extern const cairn_system_def cairn_veil_system;
extern const cairn_system_def cairn_wading_system;
extern const cairn_system_def cairn_wick_system;

/// Whether something that happens every so many seconds falls due at an age in frames.
CAIRN_INLINE bool cairn_is_beat(uint32_t age, float every)
{
    return age % cairn_frames_in(cairn_max(every, CAIRN_FRAME_SECONDS)) == 0;
}

// grants.c

/// Grants an entity each of a preset's systems. The preset may be empty.
void cairn_grant_preset(cairn_self* self, cairn_entity entity, cairn_name preset, cairn_source source);

/// Takes that back.
void cairn_revoke_preset(cairn_self* self, cairn_entity entity, cairn_name preset, cairn_source source);

/// What the running instance's entity answers about one effect. It is zeroed if the entity lacks that.
cairn_condition cairn_own_condition(cairn_self* self, cairn_name effect);

bool cairn_has_any_effect(cairn_self* self, const cairn_name_list* effects);

// exposure.c

#define CAIRN_MOST_EXPOSED 48U

/// Finds the other entities within `radius` metres of a point that no obstacle shelters, and returns how
/// many: the solid ones and then the rest, each nearest first. `hits` has room for CAIRN_MOST_EXPOSED.
uint32_t cairn_find_exposed(const cairn_self* self, cairn_vec2 point, float radius, cairn_hit* hits);

#endif
