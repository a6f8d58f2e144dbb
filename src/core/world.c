// Making and freeing a world.
#include "core/commit.h"
#include "core/events.h"

enum {
    SHARES_PER_THREAD = 4, // More shares than threads evens out rows that take unequal time.
    DEFAULT_EVENT_LIMIT = 1000000,
    DEFAULT_REQUEST_LIMIT = 1000000,
    DEFAULT_DEPTH_LIMIT = 16,
    DEFAULT_SMALLEST_SHARE = 16,
    DEFAULT_ROUND_LIMIT = 64,
};

cairn_world_def cairn_world_defaults(const cairn_registry* registry)
{
    return (cairn_world_def){
        .registry = registry,
        .thread_count = 1,
        .smallest_share = DEFAULT_SMALLEST_SHARE,
        .limits =
            {
                .events_per_frame = DEFAULT_EVENT_LIMIT,
                .waiting_events = DEFAULT_EVENT_LIMIT,
                .requests_per_frame = DEFAULT_REQUEST_LIMIT,
                .ask_depth = DEFAULT_DEPTH_LIMIT,
                .containment_depth = DEFAULT_DEPTH_LIMIT,
                .hook_rounds = DEFAULT_ROUND_LIMIT,
            },
    };
}

static size_t size_of_subscribers(const cairn_world* world)
{
    return (size_t)world->event_type_count * 2 * world->mask_words * sizeof *world->subscribers;
}

static void subscribe(cairn_world* world, uint32_t rank, const cairn_handler* const* handlers, bool carried)
{
    for (uint32_t i = 0; handlers != NULL && handlers[i] != NULL; i++) {
        const cairn_event_type* event = cairn_find_event_type(world->registry, handlers[i]->event);
        cairn_mask_set((uint64_t*)cairn_subscribers(world, event, carried), rank);
    }
}

static bool create_stores(cairn_world* world)
{
    const cairn_registry* registry = world->registry;
    world->stores = cairn_allocate(world->allocator, world->system_count * sizeof *world->stores);
    world->subscribers = cairn_allocate(world->allocator, size_of_subscribers(world));
    if (world->stores == NULL || world->subscribers == NULL) {
        return false;
    }
    for (uint32_t rank = 0; rank < world->system_count; rank++) {
        const cairn_system_type* system = (const cairn_system_type*)registry->systems.ranked.items[rank];
        cairn_store_start(&world->stores[rank], system);
        subscribe(world, rank, system->def->own, false);
        subscribe(world, rank, system->def->carried, true);
        if (system->def->stop != NULL || system->def->leave != NULL || system->def->detaching != NULL) {
            cairn_mask_set(world->ends_with_hook, rank);
        }
        world->largest_state =
            system->state_size > world->largest_state ? system->state_size : world->largest_state;
    }
    for (uint32_t i = 0; i < world->event_type_count; i++) {
        const uint32_t stride = ((const cairn_event_type*)registry->events.ranked.items[i])->stride;
        world->largest_event = stride > world->largest_event ? stride : world->largest_event;
    }
    world->snapshots = cairn_allocate(world->allocator, (size_t)world->largest_event + world->largest_state);
    return world->snapshots != NULL;
}

static bool create_resources(cairn_world* world)
{
    world->resources = cairn_allocate(world->allocator, world->resource_count * sizeof *world->resources);
    for (uint32_t i = 0; world->resources != NULL && i < world->resource_count; i++) {
        const cairn_resource_def* def = cairn_registry_resource_at(world->registry, i);
        world->resources[i] = def->type != NULL ? cairn_allocate(world->allocator, def->type->size)
                                                : def->create_cache(world->allocator);
        if (world->resources[i] == NULL) {
            return false;
        }
        if (def->type != NULL) {
            cairn_value_reset(def->type, world->resources[i]);
        }
    }
    return world->resources != NULL;
}

static bool create_lanes(cairn_world* world, const cairn_world_def* def)
{
    CAIRN_ASSERT(def->smallest_share >= 1);
    world->smallest_share = def->smallest_share;
    world->tasks = def->tasks;
    if (def->tasks.run == NULL && def->thread_count > 1) {
        world->pool = cairn_thread_pool_create(
            &(cairn_thread_pool_def){.allocator = world->allocator, .thread_count = def->thread_count});
        if (world->pool == NULL) {
            return false;
        }
        world->tasks = cairn_thread_pool_tasks(world->pool);
    }
    const uint32_t threads =
        world->tasks.thread_count < CAIRN_MAX_THREADS ? world->tasks.thread_count : CAIRN_MAX_THREADS;
    const uint32_t lane_count =
        1 + (world->tasks.run != NULL && threads > 1 ? threads * SHARES_PER_THREAD : 0);
    world->lanes = cairn_allocate(world->allocator, lane_count * sizeof *world->lanes);
    world->lane_count = world->lanes != NULL ? lane_count : 0;
    return world->lanes != NULL;
}

cairn_world* cairn_world_create(const cairn_world_def* def)
{
    CAIRN_ASSERT(def->registry != NULL && def->thread_count >= 1 && def->thread_count <= CAIRN_MAX_THREADS &&
                 "start from cairn_world_defaults");
    CAIRN_ASSERT((uint64_t)def->limits.events_per_frame + def->limits.waiting_events < CAIRN_CANCELLED_BIT);
    cairn_world* world = cairn_allocate(def->allocator, sizeof *world);
    if (world == NULL) {
        return NULL;
    }
    world->registry = def->registry;
    world->allocator = def->allocator;
    world->heap = cairn_recycler_start(&world->recycler, def->allocator);
    cairn_lock_start(&world->fault_lock);
    world->limits = def->limits;
    world->seed = def->seed;
    world->system_count = def->registry->systems.ranked.count;
    world->event_type_count = def->registry->events.ranked.count;
    world->resource_count = def->registry->resources.ranked.count;
    world->mask_words = world->system_count > 0 ? (world->system_count - 1) / CAIRN_MASK_BITS + 1 : 1;
    world->record_size = (uint32_t)(sizeof(cairn_record) + world->mask_words * sizeof(uint64_t));
    if (!create_stores(world) || !create_resources(world) || !create_lanes(world, def) ||
        !cairn_reserve_indices(world, 1)) {
        cairn_world_destroy(world);
        return NULL;
    }
    memset(cairn_record_at(world, 0), 0, world->record_size);
    world->details.items[0] = (cairn_details){0};
    world->details.count = ++world->records.count;
    world->host_call = (cairn_call){.world = world, .lane = world->lanes, .kind = CAIRN_CALL_HOST};
    world->host = (cairn_self){.private_call = &world->host_call, .private_outbox = &world->shut_outbox};
    return world;
}

static void free_lanes(cairn_world* world)
{
    for (uint32_t i = 0; i < world->lane_count; i++) {
        cairn_lane* lane = &world->lanes[i];
        cairn_drain_requests(world, lane, 0, cairn_abandon_request);
        CAIRN_ARRAY_FREE(world->heap, &lane->requests);
        CAIRN_ARRAY_FREE(world->heap, &lane->repeats);
        CAIRN_ARRAY_FREE(world->heap, &lane->runs);
        CAIRN_ARRAY_FREE(world->heap, &lane->bytes);
    }
    cairn_free(world->allocator, world->lanes, world->lane_count * sizeof *world->lanes);
    cairn_thread_pool_destroy(world->pool);
}

static void free_events(cairn_world* world)
{
    cairn_drop_events(world);
    for (uint32_t i = 0; i < world->timers.count; i++) {
        cairn_free_fields(world, world->timers.items[i].event, world->timers.items[i].fields);
    }
    CAIRN_ARRAY_FREE(world->heap, &world->timers);
    CAIRN_ARRAY_FREE(world->heap, &world->events);
    CAIRN_ARRAY_FREE(world->heap, &world->event_runs);
    CAIRN_ARRAY_FREE(world->heap, &world->released_causes);
    CAIRN_ARRAY_FREE(world->heap, &world->effects);
    cairn_free(world->allocator, world->subscribers, size_of_subscribers(world));
    cairn_free(world->allocator, world->snapshots, (size_t)world->largest_event + world->largest_state);
}

static void free_resources(cairn_world* world)
{
    for (uint32_t i = 0; world->resources != NULL && i < world->resource_count && world->resources[i] != NULL;
         i++) {
        const cairn_resource_def* def = cairn_registry_resource_at(world->registry, i);
        if (def->type != NULL) {
            cairn_value_free(world->heap, def->type, world->resources[i]);
            cairn_free(world->allocator, world->resources[i], def->type->size);
        } else {
            def->destroy_cache(world->resources[i]);
        }
    }
    cairn_free(world->allocator, world->resources, world->resource_count * sizeof *world->resources);
}

static void free_entities(cairn_world* world)
{
    for (uint32_t rank = 0; world->stores != NULL && rank < world->system_count; rank++) {
        cairn_store_free(world, &world->stores[rank]);
    }
    for (uint32_t index = 1; index < world->records.count; index++) {
        if (cairn_ties_at(world, index) != NULL) {
            cairn_release_entity(world, index);
        }
    }
    cairn_free(world->allocator, world->stores, world->system_count * sizeof *world->stores);
    cairn_free(world->allocator, world->records.items, (size_t)world->records.capacity * world->record_size);
    CAIRN_ARRAY_FREE(world->allocator, &world->details);
    CAIRN_ARRAY_FREE(world->allocator, &world->free_indices);
    CAIRN_ARRAY_FREE(world->heap, &world->starts);
}

void cairn_world_destroy(cairn_world* world)
{
    if (world == NULL) {
        return;
    }
    const bool trace_is_off = cairn_world_set_trace(world, NULL);
    CAIRN_ASSERT(trace_is_off);
    free_lanes(world);
    free_events(world);
    free_resources(world);
    free_entities(world);
    cairn_arena_free(&world->own_settings);
    cairn_recycler_stop(&world->recycler);
    cairn_lock_stop(&world->fault_lock);
    cairn_free(world->allocator, world, sizeof *world);
}

cairn_self* cairn_host(cairn_world* world)
{
    return &world->host;
}

uint64_t cairn_world_frame(const cairn_world* world)
{
    return world->frame;
}

uint64_t cairn_world_seed(const cairn_world* world)
{
    return world->seed;
}

const cairn_registry* cairn_world_registry(const cairn_world* world)
{
    return world->registry;
}
