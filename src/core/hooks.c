// Running the start, stop, enter and leave hooks.
#include "core/commit.h"
#include "core/store.h"

void cairn_run_hook(cairn_world* world, const cairn_store* store, uint32_t entity, cairn_hook_kind kind,
                    cairn_event_id cause)
{
    const cairn_system_def* def = store->system->def;
    cairn_hook* const hooks[] = {
        [CAIRN_HOOK_START] = def->start,
        [CAIRN_HOOK_STOP] = def->stop,
        [CAIRN_HOOK_ENTER] = def->enter,
        [CAIRN_HOOK_LEAVE] = def->leave,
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
    hooks[kind](&self);
}

void cairn_end_instance(cairn_world* world, const cairn_store* store, uint32_t entity, cairn_event_id cause)
{
    if (cairn_mask_has(cairn_record_at(world, entity)->live, store->system->listing.rank)) {
        cairn_run_hook(world, store, entity, CAIRN_HOOK_LEAVE, cause);
    }
    cairn_run_hook(world, store, entity, CAIRN_HOOK_STOP, cause);
}

void cairn_start_instances(cairn_world* world)
{
    for (uint32_t i = 0; i < world->starts.count; i++) {
        const cairn_start start = world->starts.items[i];
        cairn_record_at(world, start.entity)->flags &= ~(uint32_t)CAIRN_STARTING;
        cairn_run_hook(world, start.store, start.entity, CAIRN_HOOK_START, start.cause);
        cairn_run_hook(world, start.store, start.entity, CAIRN_HOOK_ENTER, start.cause);
    }
    world->starts.count = 0;
}
