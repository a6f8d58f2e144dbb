// Changing an entity's stack of systems: grants, removal, moves and mutes.
#include "core/commit.h"
#include "core/slots.h"
#include "core/store.h"

static void trace_change(cairn_world* world, cairn_trace_kind kind, const cairn_request* request)
{
    if (cairn_is_tracing(world)) {
        const bool is_move = kind == CAIRN_TRACE_MOVED;
        cairn_trace_add(world, &(cairn_trace_record){
                                   .kind = kind,
                                   .cause = request->cause,
                                   .system = world->stores[request->rank].system->def,
                                   .entity = is_move ? request->other : request->entity,
                                   .other = is_move ? request->entity : request->other,
                                   .name = request->source_name,
                               });
    }
}

cairn_grant_record* cairn_oldest_grant(const cairn_world* world, uint32_t entity,
                                       const cairn_system_type* system)
{
    const cairn_ties* ties = cairn_ties_at(world, entity);
    for (uint32_t i = 0; ties != NULL && i < ties->grants.count; i++) {
        if (ties->grants.items[i].system == system) {
            return &ties->grants.items[i];
        }
    }
    return NULL;
}

static cairn_grant_record* find_grant(const cairn_world* world, uint32_t entity,
                                      const cairn_system_type* system, cairn_source source)
{
    const cairn_ties* ties = cairn_ties_at(world, entity);
    for (uint32_t i = 0; ties != NULL && i < ties->grants.count; i++) {
        cairn_grant_record* grant = &ties->grants.items[i];
        if (grant->system == system && cairn_entity_equals(grant->source.entity, source.entity) &&
            cairn_name_equals(grant->source.name, source.name)) {
            return grant;
        }
    }
    return NULL;
}

static bool is_repeat(const cairn_ties* ties, uint32_t index)
{
    const cairn_grant_record* grants = ties->grants.items;
    for (uint32_t i = 0; i < index; i++) {
        if (grants[i].system == grants[index].system && grants[i].settings == grants[index].settings) {
            return true;
        }
    }
    return false;
}

bool cairn_next_grant(const cairn_self* self, cairn_grant_cursor* cursor)
{
    const cairn_system_type* system = self->private_call->system;
    CAIRN_ASSERT(system != NULL && "the host has no grants");
    const cairn_ties* ties = cairn_ties_at(self->private_call->world, self->private_entity);
    for (uint32_t i = cursor->private_next; ties != NULL && i < ties->grants.count; i++) {
        const cairn_grant_record* grant = &ties->grants.items[i];
        if (grant->system == system && !is_repeat(ties, i)) {
            *cursor = (cairn_grant_cursor){grant->settings, grant->source, i + 1};
            return true;
        }
    }
    const bool is_implied = cursor->private_next == 0;
    *cursor = (cairn_grant_cursor){.settings = self->settings, .private_next = UINT32_MAX};
    return is_implied;
}

static cairn_source source_of(const cairn_request* request)
{
    return (cairn_source){request->other, request->source_name};
}

// An entity's ties, with room for this many more grants and mutes; null when out of memory.
static cairn_ties* make_room(cairn_world* world, uint32_t entity, uint32_t grant_count, uint32_t mute_count)
{
    cairn_ties* ties = cairn_need_ties(world, entity);
    const bool has_room = ties != NULL &&
                          CAIRN_ARRAY_RESERVE(world->heap, &ties->grants, ties->grants.count + grant_count) &&
                          CAIRN_ARRAY_RESERVE(world->heap, &ties->mutes, ties->mutes.count + mute_count);
    return has_room ? ties : NULL;
}

// Puts on record the single grant that an instance has when it has none there. There must be room.
static void record_implied_grant(cairn_world* world, const cairn_store* store, uint32_t entity,
                                 cairn_ties* ties)
{
    const void* settings = cairn_store_settings(store, *cairn_store_row(store, entity));
    ties->grants.items[ties->grants.count++] = (cairn_grant_record){
        .system = store->system, .settings = settings, .cause = world->details.items[entity].cause};
}

static bool grant_first(cairn_world* world, cairn_store* store, const cairn_request* request)
{
    const uint32_t entity = request->entity.index;
    const bool is_implied = cairn_is_own_nature(source_of(request)) && request->cause.number == 0 &&
                            (cairn_record_at(world, entity)->flags & CAIRN_HAS_CAUSE) == 0;
    cairn_ties* ties = is_implied ? NULL : make_room(world, entity, 1, 0);
    if ((!is_implied && ties == NULL) ||
        !cairn_add_instance(world, store, entity, request->settings, request->cause)) {
        return false;
    }
    if (ties != NULL) {
        ties->grants.items[ties->grants.count++] =
            (cairn_grant_record){store->system, source_of(request), request->settings, request->cause};
    }
    trace_change(world, CAIRN_TRACE_ADDED, request);
    return true;
}

static bool grant_again(cairn_world* world, const cairn_store* store, const cairn_request* request)
{
    const uint32_t entity = request->entity.index;
    const cairn_source source = source_of(request);
    const bool is_implied = cairn_oldest_grant(world, entity, store->system) == NULL;
    if (cairn_is_own_nature(source) &&
        (is_implied || find_grant(world, entity, store->system, source) != NULL)) {
        return true;
    }
    cairn_ties* ties = make_room(world, entity, 2, 0);
    if (ties == NULL) {
        return false;
    }
    if (is_implied) {
        record_implied_grant(world, store, entity, ties);
    }
    ties->grants.items[ties->grants.count++] =
        (cairn_grant_record){store->system, source, request->settings, request->cause};
    return true;
}

void cairn_apply_grant(cairn_world* world, const cairn_request* request)
{
    cairn_store* store = &world->stores[request->rank];
    const bool has = cairn_has_system(world, request->entity.index, store->system);
    if (!(has ? grant_again(world, store, request) : grant_first(world, store, request))) {
        cairn_note_no_memory(world, cairn_sender_of(world, request));
    }
}

// Takes an instance's grants and mute off the record, and gives them to `heir`, which has room, or to nobody.
static void hand_over_ties(cairn_world* world, uint32_t entity, const cairn_system_type* system,
                           cairn_ties* heir)
{
    cairn_ties* ties = cairn_ties_at(world, entity);
    if (ties == NULL) {
        return;
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < ties->grants.count; i++) {
        const cairn_grant_record grant = ties->grants.items[i];
        if (grant.system != system) {
            ties->grants.items[kept++] = grant;
        } else if (heir != NULL) {
            heir->grants.items[heir->grants.count++] = grant;
        }
    }
    ties->grants.count = kept;
    cairn_mute_record* mute = cairn_find_mute(world, entity, system);
    if (mute != NULL) {
        if (heir != NULL) {
            heir->mutes.items[heir->mutes.count++] = *mute;
        }
        *mute = ties->mutes.items[--ties->mutes.count];
    }
}

CAIRN_INLINE void erase_instance(cairn_world* world, cairn_store* store, const cairn_request* request)
{
    const uint32_t entity = request->entity.index;
    if ((cairn_record_at(world, entity)->flags & CAIRN_HAS_TIES) != 0) {
        cairn_empty_slots(world, entity, store->system, 0, request);
        hand_over_ties(world, entity, store->system, NULL);
    }
    cairn_store_remove(world, store, entity);
    cairn_mask_clear(cairn_record_at(world, entity)->live, request->rank);
    trace_change(world, CAIRN_TRACE_REMOVED, request);
}

void cairn_erase_instance(cairn_world* world, const cairn_request* request)
{
    cairn_store* store = &world->stores[request->rank];
    for (uint32_t item = cairn_first_item(world, request->entity.index); item != 0;) {
        const uint32_t next = cairn_next_item(world, item);
        if (cairn_ties_at(world, item)->slot->system == store->system) {
            cairn_loosen(world, item, request->cause);
        }
        item = next;
    }
    erase_instance(world, store, request);
}

void cairn_apply_remove(cairn_world* world, const cairn_request* request)
{
    cairn_store* store = &world->stores[request->rank];
    const uint32_t entity = request->entity.index;
    if (!cairn_has_system(world, entity, store->system)) {
        return;
    }
    if (cairn_mask_has(world->ends_with_hook, request->rank)) {
        cairn_end_instance(world, store, entity, request->cause);
    }
    erase_instance(world, store, request);
}

void cairn_apply_revoke(cairn_world* world, const cairn_request* request)
{
    cairn_store* store = &world->stores[request->rank];
    const uint32_t entity = request->entity.index;
    const cairn_grant_record* grant = find_grant(world, entity, store->system, source_of(request));
    if (grant != NULL) {
        cairn_ties* ties = cairn_ties_at(world, entity);
        cairn_list_remove(&ties->grants, sizeof *grant, (uint32_t)(grant - ties->grants.items));
    } else if (!cairn_is_own_nature(source_of(request)) ||
               cairn_oldest_grant(world, entity, store->system) != NULL) {
        return;
    }
    const cairn_grant_record* oldest = cairn_oldest_grant(world, entity, store->system);
    if (oldest == NULL) {
        cairn_apply_remove(world, request);
        return;
    }
    const uint32_t row = *cairn_store_row(store, entity);
    if (cairn_store_settings(store, row) == oldest->settings) {
        return;
    }
    // A cache may hold something that came from the old settings.
    const bool is_live = row < store->live_count;
    if (is_live) {
        cairn_run_hook(world, store, entity, CAIRN_HOOK_LEAVE, request->cause);
    }
    cairn_store_set_settings(store, row, oldest->settings);
    if (is_live) {
        cairn_run_hook(world, store, entity, CAIRN_HOOK_ENTER, request->cause);
    }
}

void cairn_apply_move(cairn_world* world, const cairn_request* request)
{
    cairn_store* store = &world->stores[request->rank];
    const uint32_t from = request->entity.index;
    const uint32_t to = request->other.index;
    if (!cairn_has_system(world, from, store->system) || cairn_has_system(world, to, store->system)) {
        return;
    }
    cairn_pause_instance(world, request->rank, from, request->cause);
    const cairn_ties* old_ties = cairn_ties_at(world, from);
    cairn_ties* heir = make_room(world, to, 1 + (old_ties != NULL ? old_ties->grants.count : 0), 1);
    if (heir == NULL || !cairn_store_reserve(world, store, to)) {
        cairn_note_no_memory(world, cairn_sender_of(world, request));
        return;
    }
    const uint32_t row = *cairn_store_row(store, from);
    const bool is_live = row < store->live_count;
    cairn_run_hook_if_held(world, store, from, CAIRN_HOOK_DETACHING, request->cause);
    if (is_live) {
        cairn_run_hook(world, store, from, CAIRN_HOOK_LEAVE, request->cause);
        cairn_mask_clear(cairn_record_at(world, from)->live, request->rank);
        cairn_mask_set(cairn_record_at(world, to)->live, request->rank);
    }
    if (cairn_oldest_grant(world, from, store->system) == NULL) {
        record_implied_grant(world, store, from, heir);
    }
    hand_over_ties(world, from, store->system, heir);
    store->columns.entities[row] = to;
    *cairn_store_row(store, to) = row;
    trace_change(world, CAIRN_TRACE_MOVED, request);
    cairn_empty_slots(world, from, store->system, to, request);
    if (is_live) {
        cairn_run_hook(world, store, to, CAIRN_HOOK_ENTER, request->cause);
    }
    cairn_run_hook_if_held(world, store, to, CAIRN_HOOK_ATTACHED, request->cause);
}

void cairn_apply_mute(cairn_world* world, const cairn_request* request)
{
    cairn_store* store = &world->stores[request->rank];
    const uint32_t entity = request->entity.index;
    cairn_mute_record* mute = cairn_find_mute(world, entity, store->system);
    if (mute != NULL) {
        mute->count += mute->count < UINT32_MAX ? 1 : 0;
        return;
    }
    if (!cairn_has_system(world, entity, store->system)) {
        return;
    }
    cairn_ties* ties = make_room(world, entity, 0, 1);
    if (ties == NULL) {
        cairn_note_no_memory(world, cairn_sender_of(world, request));
        return;
    }
    cairn_run_hook(world, store, entity, CAIRN_HOOK_LEAVE, request->cause);
    ties->mutes.items[ties->mutes.count++] = (cairn_mute_record){store->system, 1};
    cairn_store_mute(world, store, entity);
    trace_change(world, CAIRN_TRACE_MUTED, request);
}

bool cairn_lift_mute(cairn_world* world, cairn_store* store, uint32_t entity)
{
    cairn_mute_record* mute = cairn_find_mute(world, entity, store->system);
    if (mute == NULL || --mute->count > 0) {
        return false;
    }
    cairn_ties* ties = cairn_ties_at(world, entity);
    *mute = ties->mutes.items[--ties->mutes.count];
    cairn_store_unmute(world, store, entity);
    return true;
}

void cairn_finish_unmute(cairn_world* world, const cairn_request* request)
{
    trace_change(world, CAIRN_TRACE_UNMUTED, request);
    cairn_run_hook(world, &world->stores[request->rank], request->entity.index, CAIRN_HOOK_ENTER,
                   request->cause);
}

void cairn_apply_unmute(cairn_world* world, const cairn_request* request)
{
    if (cairn_lift_mute(world, &world->stores[request->rank], request->entity.index)) {
        cairn_finish_unmute(world, request);
    }
}
