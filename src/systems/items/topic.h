// The systems of this folder, for registering them.
#ifndef CAIRN_SRC_SYSTEMS_ITEMS_TOPIC_H
#define CAIRN_SRC_SYSTEMS_ITEMS_TOPIC_H

#include "systems/standard.h"

extern const cairn_system_def cairn_bag_system;
extern const cairn_system_def cairn_belongings_system;
extern const cairn_system_def cairn_clinging_system;
extern const cairn_system_def cairn_consumable_system;
extern const cairn_system_def cairn_description_system;
extern const cairn_system_def cairn_disguise_system;
extern const cairn_system_def cairn_encumbrance_system;
extern const cairn_system_def cairn_hands_system;
extern const cairn_system_def cairn_item_system;
extern const cairn_system_def cairn_key_system;
extern const cairn_system_def cairn_outfit_system;
extern const cairn_system_def cairn_pockets_system;
extern const cairn_system_def cairn_restorative_system;

/// These refuse a preset whose system of that name asks for what cannot be.
cairn_status cairn_check_item(const cairn_check* check);
cairn_status cairn_check_belongings(const cairn_check* check);

/// Reports a name, within the value being checked, that is no slot's.
void cairn_check_slot(const cairn_check* check, const cairn_name* name);

/// The model that the running instance's entity is drawn with, if any.
CAIRN_INLINE cairn_name cairn_model_of_self(cairn_self* self)
{
    cairn_appearance_query looks = {.blend = 1, .scale = 1};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_appearance_query, &looks);
    return looks.model;
}

/// What a store passes on: a sword in a pocket has a name and a weight, but does not strike.
#define CAIRN_STORE_RELAYS                                                                   \
    CAIRN_EVENTS(CAIRN_EVENT_DEF(cairn_describe_query), CAIRN_EVENT_DEF(cairn_weight_query), \
                 CAIRN_EVENT_DEF(cairn_supply_query), CAIRN_EVENT_DEF(cairn_spend_event),    \
                 CAIRN_EVENT_DEF(cairn_means_query))

#endif
