// The steps of loading in their order, and those that are about no entity: timers and resources.
#include "core/events.h"
#include "core/shortage.h"
#include "save/loader.h"
#include "save/packages.h"

// No run counts so far, and what is below it has room to go on counting.
#define COUNT_LIMIT (INT64_C(1) << 60U)

static bool is_count(int64_t number)
{
    return number >= 0 && number < COUNT_LIMIT;
}

static bool create_world(cairn_loader* load, cairn_world_def def)
{
    const cairn_saved_world* outline = &load->outline;
    if (!cairn_reader_expect(&load->reader,
                             is_count(outline->frame) && is_count(outline->event_count) &&
                                 is_count(outline->timer_count),
                             "one of its counters is below zero, or beyond any run")) {
        return false;
    }
    def.seed = (uint64_t)outline->seed;
    cairn_world* world = cairn_world_create(&def);
    load->world = world;
    if (world != NULL) {
        world->frame = (uint64_t)outline->frame;
        world->earlier_events = (uint64_t)outline->event_count;
        world->timer_sequence = (uint64_t)outline->timer_count;
        world->host.private_draws = outline->host_draws;
    }
    return cairn_reader_got(&load->reader, world != NULL);
}

// Sets a timer whose fields are the defaults, and returns them; or null.
static void* load_timer(cairn_loader* load, const cairn_event_type* event, const cairn_saved_timer* saved)
{
    cairn_world* world = load->world;
    cairn_reader* reader = &load->reader;
    if (world->timers.count >= world->limits.waiting_events) {
        cairn_reader_fail(reader, CAIRN_OVER_LIMIT, "this save passes the limit of %u waiting events",
                          world->limits.waiting_events);
    }
    if (!cairn_reader_expect(
            reader, saved->sequence >= 0 && saved->sequence < load->outline.timer_count && saved->due >= 0,
            "a timer is due before the first frame, or was never set")) {
        return NULL;
    }
    const cairn_timer timer = {
        .due = (uint64_t)saved->due,
        .sequence = (uint64_t)saved->sequence,
        .event = event,
        .fields = cairn_reallocate(world->heap, NULL, 0, event->def->type->size),
        .target = saved->target,
        .sender = cairn_reader_find(reader, CAIRN_RENAME_SYSTEM, saved->sender),
        .source = saved->source,
        .cause = {(uint64_t)saved->cause},
        .delay = saved->delay,
    };
    if (!cairn_reader_got(reader, timer.fields != NULL && cairn_push_timer(world, timer))) {
        cairn_free(world->heap, timer.fields, event->def->type->size);
        return NULL;
    }
    cairn_value_reset(event->def->type, timer.fields);
    return timer.fields;
}

static bool load_event(cairn_loader* load, const cairn_saved_event* saved)
{
    cairn_reader* reader = &load->reader;
    const uint32_t count = saved->timers.count;
    const cairn_event_type* event = cairn_reader_find(reader, CAIRN_RENAME_EVENT, saved->name);
    if (event == NULL) {
        cairn_reader_lose(reader, CAIRN_RENAME_EVENT, saved->name, "", "those that were waiting are dropped");
        return cairn_read_block(reader, &(cairn_destination){.column = {.count = count}});
    }
    cairn_world* world = load->world;
    cairn_reader_got(reader,
                     CAIRN_ARRAY_RESERVE(world->heap, &world->timers, (uint64_t)world->timers.count + count));
    cairn_span* spans = cairn_reader_allocate(reader, count, sizeof *spans);
    for (uint32_t i = 0; i < count && spans != NULL && cairn_reader_is_well(reader); i++) {
        spans[i] = (cairn_span){load_timer(load, event, &saved->timers.items[i]), 1};
    }
    const cairn_column column = {.spans = spans, .span_count = count, .count = count};
    return cairn_read_block(reader,
                            &(cairn_destination){event->def->type, column, load->world->heap,
                                                 cairn_rename_key(CAIRN_RENAME_EVENT), event->def->name});
}

// Matching a block's types takes time and memory, which a file could multiply by repeating an event.
static bool load_timers(cairn_loader* load)
{
    cairn_reader* reader = &load->reader;
    cairn_table seen = {0};
    bool is_well = true;
    for (uint32_t i = 0; i < load->outline.events.count && is_well; i++) {
        const cairn_saved_event* saved = &load->outline.events.items[i];
        is_well = cairn_reader_expect(reader, cairn_table_get(&seen, saved->name.hash) == CAIRN_ABSENT,
                                      "an event is listed twice") &&
                  cairn_reader_got(reader, cairn_table_set(reader->allocator, &seen, saved->name.hash, 0)) &&
                  load_event(load, saved);
    }
    cairn_table_free(reader->allocator, &seen);
    return is_well;
}

static bool load_resource(cairn_loader* load, cairn_name name, bool* is_loaded)
{
    cairn_reader* reader = &load->reader;
    const cairn_resource_type* resource = cairn_reader_find(reader, CAIRN_RENAME_RESOURCE, name);
    if (resource == NULL) {
        cairn_reader_lose(reader, CAIRN_RENAME_RESOURCE, name, "", "it is dropped");
        return cairn_read_block(reader, &(cairn_destination){.column = {.count = 1}});
    }
    const cairn_resource_def* def = resource->def;
    if (is_loaded[resource->listing.rank]) {
        cairn_reader_fail(reader, CAIRN_BAD_INPUT, "two of this save's resources are both '%s' now",
                          def->name);
    }
    is_loaded[resource->listing.rank] = true;
    const cairn_span span = {load->world->resources[resource->listing.rank], 1};
    return cairn_read_block(reader, &(cairn_destination){def->type, cairn_column_of_span(&span, def->type),
                                                         load->world->heap,
                                                         cairn_rename_key(CAIRN_RENAME_RESOURCE), def->name});
}

static bool load_resources(cairn_loader* load)
{
    bool* is_loaded = cairn_reader_allocate(&load->reader, load->world->resource_count, sizeof *is_loaded);
    bool is_well = is_loaded != NULL;
    for (uint32_t i = 0; i < load->outline.resources.count && is_well; i++) {
        is_well = load_resource(load, load->outline.resources.items[i], is_loaded);
    }
    return is_well;
}

static void enter_all(cairn_world* world)
{
    world->busy = true;
    for (uint32_t rank = 0; rank < world->system_count; rank++) {
        const cairn_store* store = &world->stores[rank];
        for (uint32_t row = 0; row < store->live_count && store->system->def->enter != NULL; row++) {
            cairn_run_hook(world, store, store->columns.entities[row], CAIRN_HOOK_ENTER, (cairn_event_id){0});
        }
    }
    world->busy = false;
}

// A world that lacked memory for a cache or an instance would go on differently.
static void wake(cairn_loader* load)
{
    enter_all(load->world);
    cairn_catch_up(load);
    cairn_reader_got(&load->reader, !cairn_world_has_lacked_memory(load->world));
}

static void load_world(cairn_loader* load, const cairn_world_def* def, const cairn_save_options* options)
{
    cairn_reader* reader = &load->reader;
    const cairn_packages packages = cairn_read_packages(reader, &load->outline.packages);
    if (cairn_reader_is_well(reader)) {
        reader->status = cairn_check_packages(packages, options, reader->kind, reader->place, reader->report);
    }
    if (cairn_reader_is_well(reader) && create_world(load, *def) && cairn_compare_presets(load) &&
        cairn_load_entities(load) && cairn_load_instances(load) && cairn_load_items(load) &&
        cairn_load_stowed(load) && cairn_drop_entities(load) && cairn_load_grants(load) &&
        load_timers(load) && load_resources(load) && cairn_reader_accept(reader, def->registry->names)) {
        wake(load);
    }
    if (reader->losses.count > 0) {
        cairn_note_versions(packages, options, reader->place, reader->report);
    }
}

cairn_status cairn_load_from_memory(const cairn_world_def* def, const cairn_save_options* options,
                                    const void* bytes, size_t size, cairn_world** world, cairn_report* report)
{
    const cairn_save_options given = options != NULL ? *options : (cairn_save_options){0};
    cairn_loader load = {.reader = {.allocator = def->allocator,
                                    .kind = CAIRN_CONTAINER_SAVE,
                                    .place = {.file = given.label},
                                    .report = report,
                                    .registry = def->registry,
                                    .drop_missing = given.drop_missing}};
    if (cairn_reader_open(&load.reader, bytes, size) &&
        cairn_read_outline(&load.reader, CAIRN_TYPE(cairn_saved_world), &load.outline)) {
        load_world(&load, def, &given);
    }
    cairn_value_free(def->allocator, CAIRN_TYPE(cairn_saved_world), &load.outline);
    cairn_table_free(def->allocator, &load.changes);
    const cairn_status status = cairn_reader_close(&load.reader);
    if (status != CAIRN_OK) {
        cairn_world_destroy(load.world);
    }
    *world = status == CAIRN_OK ? load.world : NULL;
    return status;
}

cairn_status cairn_load_from_file(const cairn_world_def* def, const cairn_save_options* options,
                                  const char* path, cairn_world** world, cairn_report* report)
{
    cairn_save_options labeled = options != NULL ? *options : (cairn_save_options){0};
    labeled.label = path;
    *world = NULL;
    cairn_save_data data;
    cairn_status status = cairn_save_data_read(def->allocator, path, &data, report);
    if (status == CAIRN_OK) {
        status = cairn_load_from_memory(def, &labeled, data.bytes, data.size, world, report);
    }
    cairn_save_data_free(&data);
    return status;
}
