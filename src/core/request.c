// Asking for changes of structure. Names are resolved now; handles and preconditions when they are applied.
//
// A loop that spawns, destroys, adds a system or removes one makes the same request of entity after entity.
// So a lane remembers the wording of its last request, and one that differs only in its entity is a repeat:
// the same caller has passed the same checks and the names are resolved, so only the entity is queued.
#include "core/commit.h"
#include "core/events.h"

#include <inttypes.h>

enum {
    CALL_KINDS = CAIRN_CALL_CACHE + 1
};

static const cairn_name no_name = {0};

void cairn_abandon_request(cairn_world* world, const cairn_request* request)
{
    if (request->kind == CAIRN_REQUEST_SPAWN) {
        cairn_release_entity(world, request->entity.index);
    } else if (request->kind == CAIRN_REQUEST_BRIEF) {
        cairn_free_fields(world, request->event, request->fields);
    }
}

void cairn_drain_requests(cairn_world* world, cairn_lane* lane, uint32_t first, cairn_request_action* act)
{
    for (uint32_t position = first; position < lane->requests.count; position++) {
        cairn_request request = lane->requests.items[position];
        act(world, &request);
        for (uint32_t i = request.first_repeat; i < cairn_end_of_repeats(lane, position); i++) {
            request.entity = lane->repeats.items[i];
            act(world, &request);
        }
    }
    lane->requests.count = 0;
    lane->repeats.count = 0;
    lane->wording.kinds = 0;
}

bool cairn_is_spawn_of(const cairn_call* call, uint32_t position, cairn_entity entity)
{
    const cairn_lane* lane = call->lane;
    const cairn_request* request = position < lane->requests.count ? &lane->requests.items[position] : NULL;
    if (request == NULL || request->kind != CAIRN_REQUEST_SPAWN ||
        cairn_sender_of(call->world, request) != call->system) {
        return false;
    }
    for (uint32_t i = cairn_end_of_repeats(lane, position); i > request->first_repeat; i--) {
        if (cairn_entity_equals(lane->repeats.items[i - 1], entity)) {
            return true;
        }
    }
    return cairn_entity_equals(request->entity, entity);
}

// How many more requests a sender may put in a lane. When that is none, it is a fault.
static uint32_t check_limit(cairn_world* world, const cairn_lane* lane, const cairn_system_type* sender)
{
    const uint32_t limit = world->limits.requests_per_frame;
    const uint32_t used = cairn_count_requests(lane) - world->host_requests;
    if (sender != NULL && used >= limit) {
        cairn_note_fault(world, CAIRN_FAULT_TOO_MANY_REQUESTS, sender, 0,
                         "asked for a change of structure past the limit of %u in a frame", limit);
        return 0;
    }
    return sender != NULL ? limit - used : UINT32_MAX;
}

// Room for one more request in a lane; or null, with a fault.
static inline cairn_request* add_request(cairn_world* world, cairn_lane* lane,
                                         const cairn_system_type* sender)
{
    if (check_limit(world, lane, sender) == 0) {
        return NULL;
    }
    if (!CAIRN_ARRAY_RESERVE(world->heap, &lane->requests, (uint64_t)lane->requests.count + 1)) {
        cairn_note_no_memory(world, sender);
        return NULL;
    }
    lane->wording.kinds = 0;
    return &lane->requests.items[lane->requests.count++];
}

void cairn_queue_request(cairn_world* world, const cairn_request* request)
{
    cairn_request* room = add_request(world, world->lanes, cairn_sender_of(world, request));
    if (room != NULL) {
        *room = *request;
        room->first_repeat = world->lanes->repeats.count;
    } else {
        cairn_abandon_request(world, request);
    }
}

// Queues a request for the caller to complete; or returns null, with a fault.
static inline cairn_request* begin_request(const cairn_self* self, cairn_request_kind kind,
                                           cairn_entity entity)
{
    const cairn_call* call = self->private_call;
    cairn_request* request = cairn_may_change(call, "change structure")
                                 ? add_request(call->world, call->lane, call->system)
                                 : NULL;
    if (request != NULL) {
        *request =
            (cairn_request){.kind = kind,
                            .entity = entity,
                            .cause = cairn_event_behind(self),
                            .first_repeat = call->lane->repeats.count,
                            .sender = (uint16_t)(call->system != NULL ? call->system->listing.rank + 1 : 0)};
    }
    return request;
}

CAIRN_INLINE uint32_t join_kinds(cairn_request_kind kind, cairn_call_kind call_kind)
{
    return 1 + (uint32_t)kind * CALL_KINDS + (uint32_t)call_kind;
}

// Lets the request that has just been queued, if any, be repeated.
CAIRN_INLINE void note_wording(const cairn_self* self, const cairn_request* request, cairn_name system,
                               cairn_name preset)
{
    const cairn_call* call = self->private_call;
    if (request != NULL) {
        call->lane->wording = (cairn_wording){.kinds = join_kinds(request->kind, call->kind),
                                              .sender = call->system,
                                              .cause = request->cause,
                                              .system = system,
                                              .preset = preset};
    }
}

CAIRN_INLINE bool is_repeat(const cairn_self* self, cairn_request_kind kind, cairn_name system,
                            cairn_name preset)
{
    const cairn_call* call = self->private_call;
    const cairn_wording* last = &call->lane->wording;
    if (CAIRN_UNLIKELY(last->kinds != join_kinds(kind, call->kind) ||
                       !cairn_name_equals(last->system, system) ||
                       ((kind == CAIRN_REQUEST_SPAWN || kind == CAIRN_REQUEST_GRANT) &&
                        !cairn_name_equals(last->preset, preset)))) {
        return false;
    }
    // The host is no system, and has no cause.
    if (CAIRN_UNLIKELY(call->kind != CAIRN_CALL_HOST)) {
        return last->sender == call->system && last->cause.number == cairn_event_behind(self).number;
    }
    return true;
}

// Makes room for at least one more repeat. False, with a fault, if there can be none.
static bool widen_room(const cairn_call* call)
{
    cairn_lane* lane = call->lane;
    const uint32_t allowed = check_limit(call->world, lane, call->system);
    if (allowed == 0) {
        return false;
    }
    if (!CAIRN_ARRAY_RESERVE(call->world->heap, &lane->repeats, (uint64_t)lane->repeats.count + 1)) {
        cairn_note_no_memory(call->world, call->system);
        return false;
    }
    const uint32_t spare = lane->repeats.capacity - lane->repeats.count;
    lane->wording.room = lane->repeats.count + (spare < allowed ? spare : allowed);
    return true;
}

CAIRN_INLINE bool has_room(const cairn_lane* lane)
{
    return lane->repeats.count < lane->wording.room;
}

CAIRN_INLINE void add_repeat(cairn_lane* lane, cairn_entity entity)
{
    lane->repeats.items[lane->repeats.count++] = entity;
}

CAIRN_OUT_OF_LINE void widen_and_repeat(const cairn_call* call, cairn_entity entity)
{
    if (widen_room(call)) {
        add_repeat(call->lane, entity);
    }
}

CAIRN_INLINE void repeat(const cairn_call* call, cairn_entity entity)
{
    if (CAIRN_UNLIKELY(!has_room(call->lane))) {
        widen_and_repeat(call, entity);
    } else {
        add_repeat(call->lane, entity);
    }
}

static void note_unknown(const cairn_self* self, const char* noun, cairn_name name)
{
    const cairn_call* call = self->private_call;
    const char* text = cairn_names_find(call->world->registry->names, name);
    if (text != NULL) {
        cairn_note_fault(call->world, CAIRN_FAULT_UNKNOWN_NAME, call->system, name.hash,
                         "named the %s '%s', which does not exist", noun, text);
    } else {
        cairn_note_fault(call->world, CAIRN_FAULT_UNKNOWN_NAME, call->system, name.hash,
                         "named a %s that does not exist (name %016" PRIx64 ")", noun, name.hash);
    }
}

// The empty name gives a null preset. False, with a fault, for a name that is no preset's.
static bool find_preset(const cairn_self* self, cairn_name name, const cairn_preset_record** preset)
{
    *preset = cairn_name_is_empty(name) ? NULL
                                        : cairn_find_preset_record(self->private_call->world->registry, name);
    if (*preset == NULL && !cairn_name_is_empty(name)) {
        note_unknown(self, "preset", name);
        return false;
    }
    return true;
}

// Null, with a fault, when out of memory.
static cairn_entity reserve_for(const cairn_call* call, const cairn_preset_record* preset)
{
    const cairn_entity entity = cairn_reserve_entity(call->world);
    if (cairn_entity_is_null(entity)) {
        cairn_note_no_memory(call->world, call->system);
    } else {
        call->world->details.items[entity.index].preset = preset;
    }
    return entity;
}

static cairn_entity spawn_again(const cairn_call* call)
{
    cairn_lane* lane = call->lane;
    if (!has_room(lane) && !widen_room(call)) {
        return (cairn_entity){0};
    }
    const cairn_entity entity = reserve_for(call, lane->requests.items[lane->requests.count - 1].preset);
    if (!cairn_entity_is_null(entity)) {
        add_repeat(lane, entity);
    }
    return entity;
}

cairn_entity cairn_spawn(cairn_self* self, cairn_name preset)
{
    const cairn_call* call = self->private_call;
    if (is_repeat(self, CAIRN_REQUEST_SPAWN, no_name, preset)) {
        return spawn_again(call);
    }
    if (call->kind == CAIRN_CALL_PARALLEL) {
        cairn_note_fault(
            call->world, CAIRN_FAULT_NOT_PARALLEL, call->system, 0,
            "tried to spawn in a parallel tick, where the handle would depend on the threads' timing");
        return (cairn_entity){0};
    }
    const cairn_preset_record* record = NULL;
    cairn_request* request = find_preset(self, preset, &record)
                                 ? begin_request(self, CAIRN_REQUEST_SPAWN, (cairn_entity){0})
                                 : NULL;
    if (request == NULL) {
        return (cairn_entity){0};
    }
    request->entity = reserve_for(call, record);
    request->preset = record;
    if (cairn_entity_is_null(request->entity)) {
        call->lane->requests.count--;
    } else {
        note_wording(self, request, no_name, preset);
    }
    return request->entity;
}

void cairn_brief(cairn_self* self, cairn_entity entity, const cairn_event_def* event, const void* fields)
{
    const cairn_call* call = self->private_call;
    const cairn_record* record = cairn_living(call->world, entity);
    if (record == NULL) {
        return;
    }
    if ((record->flags & CAIRN_UNBORN) == 0 && call->kind != CAIRN_CALL_HOST) {
        cairn_send(self, entity, 1, event, fields);
        return;
    }
    const cairn_event_type* type = cairn_need_event_type(call, event);
    cairn_request* request = type != NULL ? begin_request(self, CAIRN_REQUEST_BRIEF, entity) : NULL;
    if (request == NULL) {
        return;
    }
    request->event = type;
    request->fields = cairn_copy_fields(call->world, type, fields);
    if (request->fields == NULL) {
        call->lane->requests.count--;
        cairn_note_no_memory(call->world, call->system);
    }
}

void cairn_stow(cairn_self* self, cairn_entity entity)
{
    begin_request(self, CAIRN_REQUEST_STOW, entity);
}

void cairn_unstow(cairn_self* self, cairn_entity entity)
{
    begin_request(self, CAIRN_REQUEST_UNSTOW, entity);
}

void cairn_attach(cairn_self* self, cairn_entity item, cairn_entity holder, cairn_name slot)
{
    const cairn_slot_type* type = cairn_find_slot_type(self->private_call->world->registry, slot);
    if (type == NULL) {
        note_unknown(self, "slot", slot);
        return;
    }
    cairn_request* request = begin_request(self, CAIRN_REQUEST_ATTACH, item);
    if (request != NULL) {
        request->other = holder;
        request->slot = type;
    }
}

void cairn_detach(cairn_self* self, cairn_entity item, cairn_entity holder)
{
    cairn_request* request = begin_request(self, CAIRN_REQUEST_DETACH, item);
    if (request != NULL) {
        request->other = holder;
    }
}

void cairn_detach_all(cairn_self* self, cairn_entity holder)
{
    begin_request(self, CAIRN_REQUEST_DETACH_ALL, holder);
}

static inline cairn_request* request_for_system(const cairn_self* self, cairn_request_kind kind,
                                                cairn_entity entity, cairn_name system, cairn_source other)
{
    const cairn_system_type* type = cairn_find_system_type(self->private_call->world->registry, system);
    if (type == NULL) {
        note_unknown(self, "system", system);
        return NULL;
    }
    cairn_request* request = begin_request(self, kind, entity);
    if (request != NULL) {
        request->rank = (uint16_t)type->listing.rank;
        request->other = other.entity;
        request->source_name = other.name;
    }
    return request;
}

CAIRN_INLINE cairn_request* request_grant(const cairn_self* self, cairn_entity entity, cairn_name system,
                                          cairn_name preset, cairn_source source)
{
    const cairn_preset_record* record = NULL;
    cairn_request* request = find_preset(self, preset, &record)
                                 ? request_for_system(self, CAIRN_REQUEST_GRANT, entity, system, source)
                                 : NULL;
    if (request != NULL) {
        const cairn_system_type* type = self->private_call->world->stores[request->rank].system;
        request->settings = record != NULL ? cairn_settings_for(record, type) : type->default_settings;
    }
    return request;
}

void cairn_grant(cairn_self* self, cairn_entity entity, cairn_name system, cairn_name preset,
                 cairn_source source)
{
    request_grant(self, entity, system, preset, source);
}

void cairn_revoke(cairn_self* self, cairn_entity entity, cairn_name system, cairn_source source)
{
    request_for_system(self, CAIRN_REQUEST_REVOKE, entity, system, source);
}

CAIRN_OUT_OF_LINE void destroy_afresh(const cairn_self* self, cairn_entity entity)
{
    note_wording(self, begin_request(self, CAIRN_REQUEST_DESTROY, entity), no_name, no_name);
}

CAIRN_OUT_OF_LINE void add_system_afresh(const cairn_self* self, cairn_entity entity, cairn_name system,
                                         cairn_name preset)
{
    note_wording(self, request_grant(self, entity, system, preset, (cairn_source){0}), system, preset);
}

CAIRN_OUT_OF_LINE void remove_system_afresh(const cairn_self* self, cairn_entity entity, cairn_name system)
{
    note_wording(self, request_for_system(self, CAIRN_REQUEST_REMOVE, entity, system, (cairn_source){0}),
                 system, no_name);
}

void cairn_destroy(cairn_self* self, cairn_entity entity)
{
    if (is_repeat(self, CAIRN_REQUEST_DESTROY, no_name, no_name)) {
        repeat(self->private_call, entity);
    } else {
        destroy_afresh(self, entity);
    }
}

void cairn_add_system(cairn_self* self, cairn_entity entity, cairn_name system, cairn_name preset)
{
    if (is_repeat(self, CAIRN_REQUEST_GRANT, system, preset)) {
        repeat(self->private_call, entity);
    } else {
        add_system_afresh(self, entity, system, preset);
    }
}

void cairn_remove_system(cairn_self* self, cairn_entity entity, cairn_name system)
{
    if (is_repeat(self, CAIRN_REQUEST_REMOVE, system, no_name)) {
        repeat(self->private_call, entity);
    } else {
        remove_system_afresh(self, entity, system);
    }
}

void cairn_move_system(cairn_self* self, cairn_entity from, cairn_entity to, cairn_name system)
{
    request_for_system(self, CAIRN_REQUEST_MOVE, from, system, (cairn_source){.entity = to});
}

void cairn_mute(cairn_self* self, cairn_entity entity, cairn_name system)
{
    request_for_system(self, CAIRN_REQUEST_MUTE, entity, system, (cairn_source){0});
}

void cairn_unmute(cairn_self* self, cairn_entity entity, cairn_name system)
{
    request_for_system(self, CAIRN_REQUEST_UNMUTE, entity, system, (cairn_source){0});
}
