// The state hash. It covers what can affect play, by name and never by rank or address, so that registering
// a system that nothing uses leaves it unchanged. The ids of causes only explain, and are left out.
#include "core/slots.h"
#include "core/store.h"

static uint64_t hash_of_settings(const void* settings)
{
    return settings != NULL ? cairn_settings_around(settings)->hash : 0;
}

// A lone grant from an entity's own nature is on record only when it has a cause to remember, and grants of
// different systems are in no meaningful order. Neither may show in the hash.
static uint64_t hash_grants(const cairn_ties* ties)
{
    uint64_t sum = 0;
    for (uint32_t i = 0; i < ties->grants.count; i++) {
        const cairn_grant_record* grant = &ties->grants.items[i];
        uint32_t older = 0;
        uint32_t all = 0;
        for (uint32_t other = 0; other < ties->grants.count; other++) {
            all += ties->grants.items[other].system == grant->system ? 1 : 0;
            older = other < i ? all : older;
        }
        if (all > 1 || !cairn_is_own_nature(grant->source)) {
            uint64_t hash = cairn_mix(grant->system->listing.name.hash, older);
            hash =
                cairn_mix(cairn_mix(hash, cairn_entity_key(grant->source.entity)), grant->source.name.hash);
            sum += cairn_mix(hash, hash_of_settings(grant->settings));
        }
    }
    return sum;
}

static uint64_t hash_ties(const cairn_ties* ties, uint64_t hash)
{
    hash = cairn_mix(hash, (uint64_t)ties->holder << 32U | ties->next_item);
    hash = cairn_mix(hash, ties->slot != NULL ? ties->slot->name.hash : 0);
    hash = cairn_mix(hash, hash_grants(ties));
    uint64_t mutes = 0; // A sum, since their order means nothing.
    for (uint32_t i = 0; i < ties->mutes.count; i++) {
        mutes += cairn_mix(ties->mutes.items[i].system->listing.name.hash, ties->mutes.items[i].count);
    }
    return cairn_mix(hash, mutes);
}

static uint64_t hash_entities(const cairn_world* world, uint64_t hash)
{
    static const cairn_ties no_ties = {0};
    for (uint32_t index = 1; index < world->records.count; index++) {
        const cairn_record* record = cairn_record_at(world, index);
        hash = cairn_mix(hash, record->generation);
        if ((record->flags & CAIRN_ALIVE) != 0) {
            const cairn_details* details = &world->details.items[index];
            hash = cairn_mix(hash, details->preset != NULL ? details->preset->name.hash : 0);
            hash = hash_ties(details->ties != NULL ? details->ties : &no_ties, hash);
            hash = cairn_is_stowed(world, index) ? cairn_mix(hash, CAIRN_STOWED) : hash;
        }
    }
    for (uint32_t i = 0; i < world->free_indices.count; i++) {
        hash = cairn_mix(hash, world->free_indices.items[i]);
    }
    return hash;
}

static uint64_t hash_store(const cairn_store* store, uint64_t hash)
{
    const cairn_type* state = store->system->def->state;
    hash = cairn_mix(cairn_mix(hash, store->system->listing.name.hash), store->count);
    for (uint32_t row = 0; row < store->count; row++) {
        hash = cairn_mix(hash,
                         store->columns.entities[row] ^ hash_of_settings(cairn_store_settings(store, row)));
        hash = state != NULL ? cairn_value_hash(state, cairn_store_state(store, row), hash) : hash;
    }
    return hash;
}

// A sum, since where a timer lies in the heap means nothing.
static uint64_t hash_timers(const cairn_world* world)
{
    uint64_t sum = 0;
    for (uint32_t i = 0; i < world->timers.count; i++) {
        const cairn_timer* timer = &world->timers.items[i];
        uint64_t hash = cairn_mix(cairn_mix(timer->event->listing.name.hash, timer->due), timer->sequence);
        hash = cairn_mix(hash, cairn_entity_key(timer->target));
        sum += cairn_value_hash(timer->event->def->type, timer->fields, hash);
    }
    return sum;
}

uint64_t cairn_world_hash(const cairn_world* world)
{
    uint64_t hash = hash_entities(world, cairn_mix(cairn_scramble(world->seed), world->frame));
    for (uint32_t rank = 0; rank < world->system_count; rank++) {
        hash = world->stores[rank].count > 0 ? hash_store(&world->stores[rank], hash) : hash;
    }
    for (uint32_t i = 0; i < world->resource_count; i++) {
        const cairn_resource_def* resource = cairn_registry_resource_at(world->registry, i);
        if (resource->type != NULL && !resource->is_aside) {
            hash = cairn_value_hash(resource->type, world->resources[i],
                                    cairn_mix(hash, cairn_name_of(resource->name).hash));
        }
    }
    return cairn_mix(cairn_mix(hash, world->timer_sequence), hash_timers(world));
}

// Settings count by the preset that they are from, so that editing it does not seem to change its entities.
static uint64_t fingerprint_instance(const cairn_world* world, const cairn_store* store, uint32_t entity)
{
    const cairn_system_def* def = store->system->def;
    const uint32_t row = *cairn_store_row(store, entity);
    const void* settings = cairn_store_settings(store, row);
    const cairn_mute_record* mute = cairn_find_mute(world, entity, store->system);
    const uint32_t mutes = mute != NULL ? mute->count - (cairn_is_stowed(world, entity) ? 1 : 0) : 0;
    const uint64_t hash = cairn_mix(store->system->listing.name.hash + mutes,
                                    settings != NULL ? cairn_settings_around(settings)->preset.hash : 0);
    return def->state != NULL && !def->fleeting
               ? cairn_value_hash(def->state, cairn_store_state(store, row), hash)
               : hash;
}

static uint64_t fingerprint(const cairn_world* world, uint32_t entity)
{
    const cairn_ties* ties = cairn_ties_at(world, entity);
    uint64_t hash = ties != NULL ? hash_grants(ties) + ties->holder : 0;
    for (uint32_t word = 0; word < world->mask_words; word++) {
        for (uint64_t bits = cairn_all_systems(world, entity, word); bits != 0;) {
            hash += fingerprint_instance(world, &world->stores[cairn_take_rank(&bits, word)], entity);
        }
    }
    for (uint32_t item = cairn_first_item(world, entity); item != 0; item = cairn_next_item(world, item)) {
        hash = cairn_mix(cairn_mix(hash, cairn_entity_key(cairn_handle_at(world, item))),
                         fingerprint(world, item));
        hash = cairn_mix(hash, cairn_ties_at(world, item)->slot->name.hash);
    }
    return hash;
}

uint64_t cairn_world_fingerprint(const cairn_world* world, cairn_entity entity)
{
    return cairn_living(world, entity) != NULL ? fingerprint(world, entity.index) | 1U : 0;
}
