// Asking for changes of structure. Names are resolved now; handles and preconditions when they are applied.
#include "core/commit.h"
#include "core/events.h"

#include <inttypes.h>

void cairn_abandon_request(cairn_world* world, const cairn_request* request)
{
    if (request->kind == CAIRN_REQUEST_SPAWN) {
        cairn_release_entity(world, request->entity.index);
    } else if (request->kind == CAIRN_REQUEST_BRIEF) {
        cairn_free_fields(world, request->event, request->fields);
    }
}

// Room for one more request in a lane; or null, with a fault.
static inline cairn_request* add_request(cairn_world* world, cairn_lane* lane,
                                         const cairn_system_type* sender)
{
    if (sender != NULL && lane->requests.count - world->host_requests >= world->limits.requests_per_frame) {
        cairn_note_fault(world, CAIRN_FAULT_TOO_MANY_REQUESTS, sender, 0,
                         "asked for a change of structure past the limit of %u in a frame",
                         world->limits.requests_per_frame);
        return NULL;
    }
    if (!CAIRN_ARRAY_RESERVE(world->heap, &lane->requests, (uint64_t)lane->requests.count + 1)) {
        cairn_note_no_memory(world, sender);
        return NULL;
    }
    return &lane->requests.items[lane->requests.count++];
}

void cairn_queue_request(cairn_world* world, const cairn_request* request)
{
    cairn_request* room = add_request(world, world->lanes, cairn_sender_of(world, request));
    if (room != NULL) {
        *room = *request;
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
                            .sender = (uint16_t)(call->system != NULL ? call->system->listing.rank + 1 : 0)};
    }
    return request;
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

cairn_entity cairn_spawn(cairn_self* self, cairn_name preset)
{
    const cairn_call* call = self->private_call;
    cairn_world* world = call->world;
    if (call->kind == CAIRN_CALL_PARALLEL) {
        cairn_note_fault(
            world, CAIRN_FAULT_NOT_PARALLEL, call->system, 0,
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
    const cairn_entity entity = cairn_reserve_entity(world);
    if (cairn_entity_is_null(entity)) {
        call->lane->requests.count--;
        cairn_note_no_memory(world, call->system);
        return entity;
    }
    request->entity = entity;
    world->details.items[entity.index].preset = record;
    return entity;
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

void cairn_destroy(cairn_self* self, cairn_entity entity)
{
    begin_request(self, CAIRN_REQUEST_DESTROY, entity);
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

void cairn_grant(cairn_self* self, cairn_entity entity, cairn_name system, cairn_name preset,
                 cairn_source source)
{
    const cairn_preset_record* record = NULL;
    cairn_request* request = find_preset(self, preset, &record)
                                 ? request_for_system(self, CAIRN_REQUEST_GRANT, entity, system, source)
                                 : NULL;
    if (request != NULL) {
        const cairn_system_type* type = self->private_call->world->stores[request->rank].system;
        request->settings = record != NULL ? cairn_settings_for(record, type) : type->default_settings;
    }
}

void cairn_revoke(cairn_self* self, cairn_entity entity, cairn_name system, cairn_source source)
{
    request_for_system(self, CAIRN_REQUEST_REVOKE, entity, system, source);
}

void cairn_add_system(cairn_self* self, cairn_entity entity, cairn_name system, cairn_name preset)
{
    cairn_grant(self, entity, system, preset, (cairn_source){0});
}

void cairn_remove_system(cairn_self* self, cairn_entity entity, cairn_name system)
{
    request_for_system(self, CAIRN_REQUEST_REMOVE, entity, system, (cairn_source){0});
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
