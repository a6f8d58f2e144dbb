// Instances: their rows, settings, mutes, state and grants.
#include "save/loader.h"

// Settings are not saved, only the preset that they were from. A system that had none then has them from the
// entity's own preset, where it is the entity's by nature.
static const void* settings_of(const cairn_loader* load, uint32_t at, uint32_t entity,
                               const cairn_preset_record* preset, cairn_source source)
{
    if (!load->outline.systems.items[at].has_settings && cairn_is_own_nature(source)) {
        preset = load->world->details.items[entity].preset;
    }
    return load->systems[at]->def->settings != NULL ? cairn_settings_for(preset, load->systems[at]) : NULL;
}

static bool load_mute(cairn_world* world, const cairn_system_type* system, const cairn_saved_row* row)
{
    cairn_ties* ties = cairn_need_ties(world, row->entity);
    return ties != NULL &&
           CAIRN_ARRAY_PUSH(world->heap, &ties->mutes, (cairn_mute_record){system, row->mutes});
}

static bool load_rows(cairn_loader* load, uint32_t at, cairn_store* store)
{
    cairn_world* world = load->world;
    cairn_reader* reader = &load->reader;
    const cairn_system_type* system = store->system;
    const cairn_saved_row_list* rows = &load->outline.systems.items[at].rows;
    if (!cairn_reader_got(reader, cairn_store_grow_rows(world, store, rows->count))) {
        return false;
    }
    uint32_t live_count = 0;
    for (uint32_t i = 0; i < rows->count; i++) {
        const cairn_saved_row* row = &rows->items[i];
        if (!cairn_reader_expect(reader, cairn_is_living_index(world, row->entity),
                                 "a system is on an entity that is not alive") ||
            !cairn_reader_expect(reader, !cairn_has_system(world, row->entity, system),
                                 "an entity has a system twice") ||
            !cairn_reader_expect(reader, row->mutes > 0 || live_count == i,
                                 "a live row follows a muted one") ||
            !cairn_reader_got(reader, cairn_store_reserve(world, store, row->entity) &&
                                          (row->mutes == 0 || load_mute(world, system, row)))) {
            return false;
        }
        const cairn_preset_record* preset = cairn_need_preset(load, row->settings);
        cairn_store_add(store, row->entity, settings_of(load, at, row->entity, preset, (cairn_source){0}),
                        system->initial_state);
        if (row->mutes == 0) {
            cairn_mask_set(cairn_record_at(world, row->entity)->live, system->listing.rank);
            live_count++;
        }
    }
    store->live_count = live_count;
    return true;
}

static bool load_system(cairn_loader* load, uint32_t at)
{
    cairn_reader* reader = &load->reader;
    const cairn_saved_system* saved = &load->outline.systems.items[at];
    const cairn_system_type* system = cairn_reader_find(reader, CAIRN_RENAME_SYSTEM, saved->name);
    load->systems[at] = system;
    if (system == NULL) {
        cairn_reader_lose(reader, CAIRN_RENAME_SYSTEM, saved->name, "", "it is dropped from every entity");
        return cairn_read_block(reader, &(cairn_destination){.column = {.count = saved->rows.count}});
    }
    cairn_store* store = &load->world->stores[system->listing.rank];
    if (store->count > 0) {
        cairn_reader_fail(reader, CAIRN_BAD_INPUT, "two of this save's systems are both '%s' now",
                          system->def->name);
    }
    if (!cairn_reader_expect(reader, saved->rows.count > 0, "a system has no rows") ||
        !load_rows(load, at, store)) {
        return false;
    }
    const cairn_span span = {store->columns.states, store->count};
    const cairn_column column = {
        .spans = &span, .span_count = 1, .count = span.count, .stride = store->columns.state_size};
    return cairn_read_block(reader,
                            &(cairn_destination){system->def->state, column, load->world->heap,
                                                 cairn_rename_key(CAIRN_RENAME_SYSTEM), system->def->name});
}

bool cairn_load_instances(cairn_loader* load)
{
    const uint32_t count = load->outline.systems.count;
    load->systems = (const cairn_system_type**)cairn_reader_allocate(&load->reader, count, sizeof(void*));
    bool is_well = load->systems != NULL;
    for (uint32_t at = 0; at < count && is_well; at++) {
        is_well = load_system(load, at);
    }
    return is_well;
}

// An entity that was alive in the save and is not now. Erasing it moved its generation on.
static bool was_dropped(const cairn_loader* load, uint32_t index)
{
    return index > 0 && index < load->world->records.count &&
           cairn_record_at(load->world, index)->generation !=
               load->outline.entities.items[index - 1].generation;
}

static bool is_missing_preset(cairn_loader* load, cairn_name name)
{
    return !cairn_name_is_empty(name) && cairn_need_preset(load, name) == NULL;
}

// Nothing would ever revoke a grant whose source is gone.
static bool has_lapsed(cairn_loader* load, const cairn_saved_grant* grant)
{
    const cairn_entity source = grant->source_entity;
    return is_missing_preset(load, grant->settings) ||
           cairn_reader_has_lost(&load->reader, CAIRN_RENAME_PRESET, grant->source_name) ||
           cairn_reader_has_lost(&load->reader, CAIRN_RENAME_SYSTEM, grant->source_name) ||
           (was_dropped(load, source.index) &&
            source.generation == load->outline.entities.items[source.index - 1].generation);
}

static bool load_grant(cairn_loader* load, uint32_t at, const cairn_saved_grant* saved)
{
    cairn_world* world = load->world;
    const cairn_system_type* system = load->systems[at];
    if (was_dropped(load, saved->entity) ||
        !cairn_reader_expect(&load->reader,
                             cairn_is_living_index(world, saved->entity) &&
                                 cairn_has_system(world, saved->entity, system),
                             "a grant is of a system that its entity lacks") ||
        has_lapsed(load, saved)) {
        return cairn_reader_is_well(&load->reader);
    }
    cairn_grant_record grant = {.system = system,
                                .source = {saved->source_entity, saved->source_name},
                                .cause = {(uint64_t)saved->cause}};
    grant.settings =
        settings_of(load, at, saved->entity, cairn_need_preset(load, saved->settings), grant.source);
    cairn_ties* ties = cairn_need_ties(world, saved->entity);
    return cairn_reader_got(&load->reader,
                            ties != NULL && CAIRN_ARRAY_PUSH(world->heap, &ties->grants, grant));
}

// An instance has the settings of its oldest grant, and goes when it has lost them all.
static void settle(cairn_world* world, const cairn_system_type* system, uint32_t entity)
{
    if (!cairn_is_living_index(world, entity) || !cairn_has_system(world, entity, system)) {
        return;
    }
    cairn_store* store = &world->stores[system->listing.rank];
    const cairn_grant_record* oldest = cairn_oldest_grant(world, entity, system);
    if (oldest != NULL) {
        cairn_store_set_settings(store, *cairn_store_row(store, entity), oldest->settings);
    } else {
        cairn_erase_instance(world, &(cairn_request){.kind = CAIRN_REQUEST_REMOVE,
                                                     .rank = (uint16_t)system->listing.rank,
                                                     .entity = cairn_handle_at(world, entity)});
    }
}

static bool load_grants_of(cairn_loader* load, uint32_t at)
{
    const cairn_saved_system* saved = &load->outline.systems.items[at];
    for (uint32_t i = 0; i < saved->grants.count; i++) {
        if (!load_grant(load, at, &saved->grants.items[i])) {
            return false;
        }
    }
    for (uint32_t i = 0; i < saved->grants.count; i++) {
        settle(load->world, load->systems[at], saved->grants.items[i].entity);
    }
    // A lone grant from an entity's own nature need not be on record.
    for (uint32_t i = 0; i < saved->rows.count && load->reader.losses.count > 0; i++) {
        if (is_missing_preset(load, saved->rows.items[i].settings)) {
            settle(load->world, load->systems[at], saved->rows.items[i].entity);
        }
    }
    return true;
}

bool cairn_load_grants(cairn_loader* load)
{
    bool is_well = true;
    for (uint32_t at = 0; at < load->outline.systems.count && is_well; at++) {
        is_well = load->systems[at] == NULL || load_grants_of(load, at);
    }
    return cairn_reader_is_well(&load->reader);
}
