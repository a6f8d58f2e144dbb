// The systems of this folder, for registering them.
#ifndef CAIRN_SRC_SYSTEMS_ITEMS_TOPIC_H
#define CAIRN_SRC_SYSTEMS_ITEMS_TOPIC_H

#include "systems/standard.h"

extern const cairn_system_def cairn_bag_system;
extern const cairn_system_def cairn_hands_system;
extern const cairn_system_def cairn_item_system;
extern const cairn_system_def cairn_outfit_system;
extern const cairn_system_def cairn_pockets_system;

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
                 CAIRN_EVENT_DEF(cairn_supply_query), CAIRN_EVENT_DEF(cairn_spend_event))

#endif
