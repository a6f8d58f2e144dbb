// Presets that have gained or lost systems since the save.
//
// A preset is compared with what it listed then, never with what its entities have. So a system that was
// moved away or removed in play stays away, and one that was added in play stays.
#include "save/loader.h"

static bool compare_preset(cairn_loader* load, const cairn_saved_preset* saved,
                           const cairn_preset_record* now)
{
    cairn_reader* reader = &load->reader;
    uint64_t had[CAIRN_MAX_MASK_WORDS] = {0};
    uint64_t has[CAIRN_MAX_MASK_WORDS] = {0};
    for (uint32_t i = 0; i < saved->systems.count; i++) {
        const cairn_system_type* system =
            cairn_reader_find(reader, CAIRN_RENAME_SYSTEM, saved->systems.items[i]);
        if (system != NULL) {
            cairn_mask_set(had, system->listing.rank);
        }
    }
    for (uint32_t i = 0; i < now->preset.system_count; i++) {
        cairn_mask_set(has, now->types[i]->listing.rank);
    }
    if (memcmp(had, has, sizeof had) == 0) {
        return true;
    }
    cairn_preset_change* change = cairn_reader_allocate(reader, 1, sizeof *change);
    for (uint32_t word = 0; word < CAIRN_MAX_MASK_WORDS && change != NULL; word++) {
        change->gained[word] = has[word] & ~had[word];
        change->lost[word] = had[word] & ~has[word];
    }
    return cairn_reader_got(reader,
                            change != NULL && cairn_table_set_pointer(reader->allocator, &load->changes,
                                                                      saved->name.hash, change));
}

bool cairn_compare_presets(cairn_loader* load)
{
    bool is_well = true;
    for (uint32_t i = 0; i < load->outline.presets.count && is_well; i++) {
        const cairn_saved_preset* saved = &load->outline.presets.items[i];
        const cairn_preset_record* now = cairn_need_preset(load, saved->name);
        is_well = now == NULL ||
                  (cairn_reader_expect(&load->reader,
                                       cairn_table_get(&load->changes, saved->name.hash) == CAIRN_ABSENT,
                                       "a preset is listed twice") &&
                   compare_preset(load, saved, now));
    }
    return cairn_reader_is_well(&load->reader);
}

// The grant of an entity's own nature, if it has one on record.
static const cairn_grant_record* natural_grant(const cairn_world* world, uint32_t entity,
                                               const cairn_system_type* system)
{
    const cairn_ties* ties = cairn_ties_at(world, entity);
    for (uint32_t i = 0; ties != NULL && i < ties->grants.count; i++) {
        const cairn_grant_record* grant = &ties->grants.items[i];
        if (grant->system == system && cairn_is_own_nature(grant->source)) {
            return grant;
        }
    }
    return NULL;
}

// The preset no longer has settings for the system, so an instance that came from it has the defaults by now.
// One with another preset's was added in play, or moved here.
static bool is_from_elsewhere(const cairn_world* world, uint32_t entity, const cairn_store* store)
{
    const cairn_grant_record* grant = natural_grant(world, entity, store->system);
    const void* settings =
        grant != NULL ? grant->settings : cairn_store_settings(store, *cairn_store_row(store, entity));
    return settings != store->system->default_settings;
}

static void request_changes(cairn_world* world, uint32_t index, const cairn_preset_change* change)
{
    const cairn_entity entity = cairn_handle_at(world, index);
    for (uint32_t word = 0; word < world->mask_words; word++) {
        for (uint64_t bits = change->lost[word] & cairn_all_systems(world, index, word); bits != 0;) {
            const cairn_store* store = &world->stores[cairn_take_rank(&bits, word)];
            if (!is_from_elsewhere(world, index, store)) {
                cairn_revoke(&world->host, entity, store->system->listing.name, (cairn_source){0});
            }
        }
    }
    for (uint32_t word = 0; word < world->mask_words; word++) {
        for (uint64_t bits = change->gained[word]; bits != 0;) {
            const cairn_system_type* system = world->stores[cairn_take_rank(&bits, word)].system;
            cairn_add_system(&world->host, entity, system->listing.name,
                             world->details.items[index].preset->name);
        }
    }
}

void cairn_catch_up(cairn_loader* load)
{
    cairn_world* world = load->world;
    for (uint32_t index = 1; index < world->records.count && load->changes.count > 0; index++) {
        const cairn_preset_change* change = cairn_change_for(load, index);
        if (change != NULL && cairn_is_living_index(world, index)) {
            request_changes(world, index, change);
        }
    }
    cairn_world_commit(world);
}
