// From a world to a save. Nothing that is written depends on an address, or on how the world came to be as it
// is, so the same world gives the same bytes.
#include "core/slots.h"
#include "core/store.h"
#include "save/packages.h"

#include <stdlib.h>

// It repeats what timers are sorted by, so that sorting reads nothing else.
typedef struct listed_timer {
    uint32_t rank;
    uint64_t sequence;
    const cairn_timer* timer;
} listed_timer;

typedef struct saver {
    const cairn_world* world;
    cairn_writer writer;
    cairn_saved_world outline;
    cairn_table listed_presets;
    CAIRN_ARRAY(listed_timer) timers; // By type, and then in the order set.
} saver;

#define RESERVE(save, list, needed) \
    (CAIRN_ARRAY_RESERVE((save)->writer.allocator, list, needed) || cairn_writer_got(&(save)->writer, false))
#define PUSH(save, list, ...)                                         \
    (CAIRN_ARRAY_PUSH((save)->writer.allocator, list, __VA_ARGS__) || \
     cairn_writer_got(&(save)->writer, false))

static cairn_name preset_of_settings(const void* settings)
{
    return settings != NULL ? cairn_settings_around(settings)->preset : (cairn_name){0};
}

static bool outline_preset(saver* save, const cairn_preset_record* record)
{
    if (cairn_table_get(&save->listed_presets, record->name.hash) != CAIRN_ABSENT) {
        return true;
    }
    cairn_saved_preset_list* presets = &save->outline.presets;
    if (!PUSH(save, presets, (cairn_saved_preset){.name = record->name})) {
        return false;
    }
    for (uint32_t i = 0; i < record->preset.system_count; i++) {
        if (!PUSH(save, &presets->items[presets->count - 1].systems, record->types[i]->listing.name)) {
            return false;
        }
    }
    return cairn_writer_got(
        &save->writer, cairn_table_set(save->writer.allocator, &save->listed_presets, record->name.hash, 0));
}

// Until `outline_systems` is done, the outline has a system for every rank.
static bool outline_ties(saver* save, uint32_t entity, const cairn_ties* ties)
{
    const cairn_world* world = save->world;
    for (uint32_t i = 0; i < ties->grants.count; i++) {
        const cairn_grant_record* grant = &ties->grants.items[i];
        const cairn_saved_grant saved = {entity, grant->source.entity, grant->source.name,
                                         preset_of_settings(grant->settings), (int64_t)grant->cause.number};
        if (!PUSH(save, &save->outline.systems.items[grant->system->listing.rank].grants, saved)) {
            return false;
        }
    }
    for (uint32_t item = cairn_first_item(world, entity); item != 0; item = cairn_next_item(world, item)) {
        const cairn_saved_item saved = {item, entity, cairn_ties_at(world, item)->slot->name};
        if (!PUSH(save, &save->outline.items, saved)) {
            return false;
        }
    }
    return true;
}

static bool outline_entities(saver* save)
{
    const cairn_world* world = save->world;
    cairn_saved_world* outline = &save->outline;
    if (!RESERVE(save, &outline->entities, world->records.count)) {
        return false;
    }
    for (uint32_t index = 1; index < world->records.count; index++) {
        const cairn_details* details = &world->details.items[index];
        outline->entities.items[outline->entities.count++] = (cairn_saved_entity){
            .generation = cairn_record_at(world, index)->generation,
            .preset = details->preset != NULL ? details->preset->name : (cairn_name){0},
            .cause = (int64_t)details->cause.number,
        };
        if ((details->preset != NULL && !outline_preset(save, details->preset)) ||
            (details->ties != NULL && !outline_ties(save, index, details->ties)) ||
            (cairn_is_stowed(world, index) && !PUSH(save, &outline->stowed, index))) {
            return false;
        }
    }
    for (uint32_t i = 0; i < world->free_indices.count; i++) {
        if (!PUSH(save, &outline->free_indices, world->free_indices.items[i])) {
            return false;
        }
    }
    return true;
}

static bool outline_rows(saver* save, const cairn_store* store)
{
    const cairn_system_type* system = store->system;
    cairn_saved_system saved = {.name = system->listing.name, .has_settings = system->def->settings != NULL};
    if (store->count > 0 && !RESERVE(save, &saved.rows, store->count)) {
        return false;
    }
    for (uint32_t row = 0; row < store->count; row++) {
        const uint32_t entity = store->columns.entities[row];
        saved.rows.items[saved.rows.count++] = (cairn_saved_row){
            .entity = entity,
            .mutes = row < store->live_count ? 0 : cairn_find_mute(save->world, entity, system)->count,
            .settings = preset_of_settings(cairn_store_settings(store, row)),
        };
    }
    save->outline.systems.items[save->outline.systems.count++] = saved;
    return true;
}

// Systems that no entity has are left out, so that they can be removed from the content freely.
static bool outline_systems(saver* save)
{
    const cairn_world* world = save->world;
    cairn_saved_system_list* systems = &save->outline.systems;
    bool is_whole = RESERVE(save, systems, world->system_count + 1);
    for (uint32_t rank = 0; rank < world->system_count && is_whole; rank++) {
        is_whole = outline_rows(save, &world->stores[rank]);
    }
    if (!is_whole || !outline_entities(save)) {
        return false;
    }
    systems->count = 0;
    for (uint32_t rank = 0; rank < world->system_count; rank++) {
        if (world->stores[rank].count > 0) {
            systems->items[systems->count++] = systems->items[rank];
        }
    }
    return true;
}

static int compare_timers(const void* a, const void* b)
{
    const listed_timer* first = a;
    const listed_timer* second = b;
    if (first->rank != second->rank) {
        return first->rank < second->rank ? -1 : 1;
    }
    return (first->sequence > second->sequence ? 1 : 0) - (first->sequence < second->sequence ? 1 : 0);
}

static cairn_saved_timer outline_timer(const cairn_timer* timer)
{
    return (cairn_saved_timer){
        .due = (int64_t)timer->due,
        .sequence = (int64_t)timer->sequence,
        .target = timer->target,
        .sender = timer->sender != NULL ? timer->sender->listing.name : (cairn_name){0},
        .source = timer->source,
        .cause = (int64_t)timer->cause.number,
        .delay = timer->delay,
    };
}

static bool outline_timers(saver* save)
{
    const cairn_world* world = save->world;
    cairn_saved_event_list* events = &save->outline.events;
    if (!RESERVE(save, &save->timers, world->timers.count + 1)) {
        return false;
    }
    for (uint32_t i = 0; i < world->timers.count; i++) {
        const cairn_timer* timer = &world->timers.items[i];
        save->timers.items[save->timers.count++] =
            (listed_timer){timer->event->listing.rank, timer->sequence, timer};
    }
    qsort(save->timers.items, save->timers.count, sizeof(listed_timer), compare_timers);
    for (uint32_t i = 0; i < save->timers.count; i++) {
        const cairn_timer* timer = save->timers.items[i].timer;
        const bool is_first = i == 0 || save->timers.items[i - 1].timer->event != timer->event;
        if ((is_first && !PUSH(save, events, (cairn_saved_event){.name = timer->event->listing.name})) ||
            !PUSH(save, &events->items[events->count - 1].timers, outline_timer(timer))) {
            return false;
        }
    }
    return true;
}

static bool outline_resources(saver* save)
{
    for (uint32_t i = 0; i < save->world->resource_count; i++) {
        const cairn_resource_def* def = cairn_registry_resource_at(save->world->registry, i);
        if (def->type != NULL && !PUSH(save, &save->outline.resources, cairn_name_of(def->name))) {
            return false;
        }
    }
    return true;
}

static void write_timer_fields(saver* save)
{
    const size_t size = save->timers.count * sizeof(cairn_span);
    cairn_span* spans = cairn_reallocate(save->writer.allocator, NULL, 0, size);
    if (spans == NULL) {
        cairn_writer_got(&save->writer, false);
        return;
    }
    for (uint32_t i = 0; i < save->timers.count; i++) {
        spans[i] = (cairn_span){save->timers.items[i].timer->fields, 1};
    }
    for (uint32_t group = 0, first = 0; group < save->outline.events.count; group++) {
        const uint32_t count = save->outline.events.items[group].timers.count;
        cairn_write_block(&save->writer, save->timers.items[first].timer->event->def->type,
                          (cairn_column){.spans = spans + first, .span_count = count, .count = count});
        first += count;
    }
    cairn_free(save->writer.allocator, spans, size);
}

static void write_blocks(saver* save)
{
    const cairn_world* world = save->world;
    cairn_write_array(&save->writer, CAIRN_TYPE(cairn_saved_world), &save->outline, 1);
    for (uint32_t rank = 0; rank < world->system_count; rank++) {
        const cairn_store* store = &world->stores[rank];
        if (store->count > 0) {
            cairn_write_array(&save->writer, store->system->def->state, store->columns.states, store->count);
        }
    }
    write_timer_fields(save);
    for (uint32_t i = 0; i < world->resource_count; i++) {
        const cairn_type* type = cairn_registry_resource_at(world->registry, i)->type;
        if (type != NULL) {
            cairn_write_array(&save->writer, type, world->resources[i], 1);
        }
    }
}

cairn_status cairn_save_to_memory(cairn_world* world, const cairn_save_options* options,
                                  cairn_save_data* data, cairn_report* report)
{
    cairn_world_commit(world);
    const cairn_allocator allocator = world->allocator;
    saver save = {
        .world = world,
        .writer = cairn_writer_start(allocator, CAIRN_CONTAINER_SAVE, world->registry->names, report),
        .outline = {.seed = (int64_t)world->seed,
                    .frame = (int64_t)world->frame,
                    .event_count = (int64_t)(world->earlier_events + world->last_serial),
                    .timer_count = (int64_t)world->timer_sequence,
                    .host_draws = world->host.private_draws},
    };
    if (options != NULL) {
        cairn_outline_packages(&save.writer, (cairn_packages){options->packages, options->package_count},
                               &save.outline.packages);
    }
    if (outline_systems(&save) && outline_timers(&save) && outline_resources(&save)) {
        write_blocks(&save);
    }
    cairn_value_free(allocator, CAIRN_TYPE(cairn_saved_world), &save.outline);
    cairn_table_free(allocator, &save.listed_presets);
    CAIRN_ARRAY_FREE(allocator, &save.timers);
    return cairn_writer_finish(&save.writer, data);
}

cairn_status cairn_save_to_file(cairn_world* world, const cairn_save_options* options, const char* path,
                                cairn_report* report)
{
    cairn_save_data data;
    cairn_status status = cairn_save_to_memory(world, options, &data, report);
    status = status == CAIRN_OK ? cairn_save_data_write(&data, path, report) : status;
    cairn_save_data_free(&data);
    return status;
}
