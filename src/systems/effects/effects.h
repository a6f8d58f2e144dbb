// The systems of this folder, and what several of them need.
#ifndef CAIRN_SRC_SYSTEMS_EFFECTS_EFFECTS_H
#define CAIRN_SRC_SYSTEMS_EFFECTS_EFFECTS_H

#include "systems/standard.h"

extern const cairn_system_def cairn_conditions_system;

/// Grants an entity each of a preset's systems. The preset may be empty.
void cairn_grant_preset(cairn_self* self, cairn_entity entity, cairn_name preset, cairn_source source);

/// Takes that back.
void cairn_revoke_preset(cairn_self* self, cairn_entity entity, cairn_name preset, cairn_source source);

/// What the running instance's entity answers about one effect. It is zeroed if the entity lacks that.
cairn_condition cairn_own_condition(cairn_self* self, cairn_name effect);

bool cairn_is_listed(const cairn_name_list* names, cairn_name name);

#endif
