// Running the hooks of instances.
#include "core/commit.h"
#include "core/guard.h"

void cairn_run_hook(cairn_world* world, const cairn_store* store, uint32_t entity, cairn_hook_kind kind,
                    cairn_event_id cause)
{
    const cairn_system_def* def = store->system->def;
    cairn_hook* const hooks[] = {
        [CAIRN_HOOK_START] = def->start,       [CAIRN_HOOK_STOP] = def->stop,
        [CAIRN_HOOK_ENTER] = def->enter,       [CAIRN_HOOK_LEAVE] = def->leave,
        [CAIRN_HOOK_ATTACHED] = def->attached, [CAIRN_HOOK_DETACHING] = def->detaching,
        [CAIRN_HOOK_PAUSE] = def->pause,
    };
    if (hooks[kind] == NULL) {
        return;
    }
    const bool is_for_caches = kind == CAIRN_HOOK_ENTER || kind == CAIRN_HOOK_LEAVE;
    cairn_call call = {.world = world,
                       .lane = world->lanes,
                       .system = store->system,
                       .kind = is_for_caches ? CAIRN_CALL_CACHE : CAIRN_CALL_HOOK,
                       .salt = kind,
                       .cause = cause};
    const cairn_batch batch = {.columns = store->columns, .outbox = &world->shut_outbox, .call = &call};
    cairn_self self = cairn_self_of_row(&batch, *cairn_store_row(store, entity));
    if (is_for_caches) {
        cairn_state_guard guard;
        cairn_guard_state(&call, &guard, self.state);
        hooks[kind](&self);
        cairn_check_state(&call, &guard);
    } else {
        hooks[kind](&self);
    }
}

void cairn_run_hook_if_held(cairn_world* world, const cairn_store* store, uint32_t entity,
                            cairn_hook_kind kind, cairn_event_id cause)
{
    if (cairn_holder_at(world, entity) != 0) {
        cairn_run_hook(world, store, entity, kind, cause);
    }
}

static bool is_yet_to_start(const cairn_world* world, uint32_t entity, const cairn_store* store)
{
    if ((cairn_record_at(world, entity)->flags & CAIRN_STARTING) == 0) {
        return false;
    }
    const cairn_start* starts = world->starts.items;
    uint32_t index = world->details.items[entity].newest_start;
    while (starts[index].store != store && starts[index].earlier != index) {
        index = starts[index].earlier;
    }
    return starts[index].store == store;
}

void cairn_run_hooks_of(cairn_world* world, uint32_t entity, cairn_hook_kind kind, cairn_event_id cause)
{
    for (uint32_t word = 0; word < world->mask_words; word++) {
        for (uint64_t bits = cairn_all_systems(world, entity, word); bits != 0;) {
            const cairn_store* store = &world->stores[cairn_take_rank(&bits, word)];
            if (!is_yet_to_start(world, entity, store)) {
                cairn_run_hook(world, store, entity, kind, cause);
            }
        }
    }
}

void cairn_pause_instance(cairn_world* world, uint32_t rank, uint32_t entity, cairn_event_id cause)
{
    if (cairn_mask_has(cairn_record_at(world, entity)->live, rank)) {
        cairn_run_hook(world, &world->stores[rank], entity, CAIRN_HOOK_PAUSE, cause);
    }
}

void cairn_end_instance(cairn_world* world, const cairn_store* store, uint32_t entity, cairn_event_id cause)
{
    cairn_run_hook_if_held(world, store, entity, CAIRN_HOOK_DETACHING, cause);
    if (cairn_mask_has(cairn_record_at(world, entity)->live, store->system->listing.rank)) {
        cairn_run_hook(world, store, entity, CAIRN_HOOK_LEAVE, cause);
    }
    cairn_run_hook(world, store, entity, CAIRN_HOOK_STOP, cause);
}

static void start(cairn_world* world, uint32_t index)
{
    const cairn_start pending = world->starts.items[index];
    if (pending.store != NULL) {
        world->starts.items[index].store = NULL;
        cairn_record_at(world, pending.entity)->flags &= ~(uint32_t)CAIRN_STARTING;
        cairn_run_hook(world, pending.store, pending.entity, CAIRN_HOOK_START, pending.cause);
        cairn_run_hook(world, pending.store, pending.entity, CAIRN_HOOK_ENTER, pending.cause);
        cairn_run_hook_if_held(world, pending.store, pending.entity, CAIRN_HOOK_ATTACHED, pending.cause);
    }
}

static void start_chain(cairn_world* world, uint32_t index)
{
    if (world->starts.items[index].earlier != index) {
        start_chain(world, world->starts.items[index].earlier);
    }
    start(world, index);
}

void cairn_start_instances_of(cairn_world* world, uint32_t entity)
{
    start_chain(world, world->details.items[entity].newest_start);
}

void cairn_start_instances(cairn_world* world)
{
    for (uint32_t i = 0; i < world->starts.count; i++) {
        start(world, i);
    }
    world->starts.count = 0;
}
