// For a system that reads many other instances of itself, as an agent does its neighbors.
#ifndef CAIRN_SRC_CORE_PEERS_H
#define CAIRN_SRC_CORE_PEERS_H

#include "core/store.h"

/// The state of the running system on another entity; null unless it is live there.
CAIRN_INLINE const void* cairn_peer_state(const cairn_self* self, cairn_entity entity)
{
    const cairn_world* world = self->private_call->world;
    const uint32_t rank = self->private_call->system->listing.rank;
    const cairn_record* record = cairn_living(world, entity);
    const cairn_store* store = &world->stores[rank];
    return record != NULL && cairn_mask_has(record->live, rank)
               ? cairn_store_state(store, *cairn_store_row(store, entity.index))
               : NULL;
}

#endif
