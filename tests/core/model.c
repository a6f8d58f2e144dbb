#include "model.h"

#include "base/check.h"

#include <stdlib.h>
#include <string.h>

static const cairn_allocator heap = {0};

#define PUSH(array, ...) ((void)(CAIRN_ARRAY_PUSH(heap, array, __VA_ARGS__) || (abort(), false)))

typedef struct running {
    model* world;
    int system;
    bool cancelled;
} running;

static bool is_live(const model* world, int entity, int system)
{
    const model_instance* instance = &world->entities[entity].systems[system];
    return instance->grant_count > 0 && instance->mutes == 0;
}

int model_next_item(const model* world, int holder, int after)
{
    const uint64_t since = after != NOBODY ? world->entities[after].attached_at : 0;
    int next = NOBODY;
    for (int i = 0; i < world->entity_count; i++) {
        const model_entity* item = &world->entities[i];
        if (item->holder == holder && item->attached_at > since &&
            (next == NOBODY || item->attached_at < world->entities[next].attached_at)) {
            next = i;
        }
    }
    return next;
}

static uint32_t perform(void* context, const act* deed);

static bool call(model* world, int system, int entity, message* event, bool carried, bool asked)
{
    model_instance* instance = &world->entities[entity].systems[system];
    running context = {world, system, false};
    play_cue(&(cue){world->plot, world->frame, system, entity, world->entity_count,
                    instance->grants[0].setting, &instance->state, event, carried, asked, &world->log,
                    perform, &context});
    return context.cancelled;
}

static void visit(model* world, int system, int entity, model_event* event, bool asked)
{
    const plot_system* rules = &world->plot->systems[system];
    const bool carried = entity != event->target;
    if (!event->cancelled && is_live(world, entity, system) &&
        (carried ? rules->carried : rules->own)[event->type]) {
        event->cancelled = call(world, system, entity, &event->fields, carried, asked);
    }
    for (int item = NOBODY;
         rules->carried[event->type] && (item = model_next_item(world, entity, item)) != NOBODY;) {
        const int slot = world->entities[item].slot;
        if (is_live(world, entity, slot) && world->plot->systems[slot].relays[event->type]) {
            visit(world, system, item, event, asked);
        }
    }
}

static void send(model* world, int sender, const act* deed)
{
    const int32_t opens = world->plot->opens[deed->event];
    const model_entity* target = &world->entities[deed->entity];
    const bool must_wait =
        (opens != 0 && world->plot->systems[sender].order >= opens) || (target->alive && !target->born);
    const uint32_t delay = deed->kind == ACT_DEFER ? deed->delay : (uint32_t)must_wait;
    const model_event event = {deed->event,          deed->entity, delay > 0 ? -1 : sender,
                               world->frame + delay, false,        deed->sent};
    if (delay > 0) {
        PUSH(&world->waiting, event);
    } else {
        PUSH(&world->events, event);
    }
}

static uint32_t perform(void* context, const act* deed)
{
    running* now = context;
    model* world = now->world;
    if (deed->kind == ACT_SEND || deed->kind == ACT_DEFER) {
        send(world, now->system, deed);
    } else if (deed->kind == ACT_CANCEL) {
        now->cancelled = true;
    } else if (deed->kind == ACT_ASK) {
        model_event query = {.type = deed->event, .target = deed->entity, .fields = deed->sent};
        for (int system = 0; system < SYSTEMS; system++) {
            visit(world, system, deed->entity, &query, true);
        }
        world->applied[ACT_ASK]++;
        return query.fields.value + (world->entities[deed->entity].alive && !query.cancelled);
    } else {
        act request = *deed;
        if (deed->kind == ACT_SPAWN) {
            request.entity = world->entity_count++;
            world->entities[request.entity] = (model_entity){.alive = true, .holder = NOBODY};
        }
        PUSH(&world->requests, request);
        return 0;
    }
    world->applied[deed->kind]++;
    return 0;
}

static int levels_within(const model* world, int holder)
{
    int most = 0;
    for (int item = NOBODY; (item = model_next_item(world, holder, item)) != NOBODY;) {
        const int levels = 1 + levels_within(world, item);
        most = levels > most ? levels : most;
    }
    return most;
}

static bool attach(model* world, int item, int holder, int slot)
{
    uint32_t filled = 0;
    for (int other = NOBODY; (other = model_next_item(world, holder, other)) != NOBODY;) {
        filled += world->entities[other].slot == slot;
    }
    int depth = levels_within(world, item);
    bool is_cycle = false;
    for (int outer = holder; outer != NOBODY; outer = world->entities[outer].holder) {
        is_cycle = is_cycle || outer == item;
        depth++;
    }
    if (world->entities[item].holder != NOBODY || world->entities[holder].systems[slot].grant_count == 0 ||
        filled >= world->plot->systems[slot].slot_capacity || is_cycle || depth > DEPTH_LIMIT) {
        return false;
    }
    world->entities[item].holder = holder;
    world->entities[item].slot = slot;
    world->entities[item].attached_at = ++world->attachments;
    return true;
}

// Takes a system away, and gives it with its items to `heir` unless that is NOBODY.
static void take_system(model* world, int entity, int system, int heir)
{
    if (heir != NOBODY) {
        world->entities[heir].systems[system] = world->entities[entity].systems[system];
    }
    world->entities[entity].systems[system] = (model_instance){0};
    for (int item = model_next_item(world, entity, NOBODY); item != NOBODY;) {
        const int next = model_next_item(world, entity, item);
        if (world->entities[item].slot == system) {
            world->entities[item].holder = NOBODY;
            if (heir != NOBODY) {
                attach(world, item, heir, system);
            }
        }
        item = next;
    }
}

static int find_grant(const model_instance* instance, int source)
{
    for (int i = 0; i < instance->grant_count; i++) {
        if (instance->grants[i].source == source) {
            return i;
        }
    }
    return -1;
}

static bool grant(model* world, int entity, int system, int preset, int source)
{
    model_instance* instance = &world->entities[entity].systems[system];
    if (source == 0 && find_grant(instance, 0) >= 0) {
        return false;
    }
    CAIRN_ASSERT(instance->grant_count < MOST_GRANTS);
    instance->grants[instance->grant_count++] =
        (model_grant){source, plot_setting(world->plot, preset, system)};
    return true;
}

static bool revoke(model* world, const act* request)
{
    model_instance* instance = &world->entities[request->entity].systems[request->system];
    const int index = find_grant(instance, request->source);
    if (index < 0) {
        return false;
    }
    memmove(&instance->grants[index], &instance->grants[index + 1],
            (size_t)(--instance->grant_count - index) * sizeof(model_grant));
    if (instance->grant_count == 0) {
        take_system(world, request->entity, request->system, NOBODY);
    }
    return true;
}

static void destroy(model* world, int entity)
{
    for (int item = 0; (item = model_next_item(world, entity, NOBODY)) != NOBODY;) {
        destroy(world, item);
    }
    world->entities[entity] = (model_entity){.holder = NOBODY};
}

static bool apply(model* world, const act* request)
{
    model_entity* entity = &world->entities[request->entity];
    model_instance* instance = &entity->systems[request->system];
    const model_entity* other = &world->entities[request->other];
    const bool has = instance->grant_count > 0;
    switch (entity->alive ? request->kind : ACT_KINDS) {
    case ACT_SPAWN:
        entity->born = true;
        for (int system = 0; system < SYSTEMS; system++) {
            (void)(world->plot->presets[request->preset][system] &&
                   grant(world, request->entity, system, request->preset, 0));
        }
        return true;
    case ACT_DESTROY:
        destroy(world, request->entity);
        return true;
    case ACT_ATTACH:
        return other->alive && attach(world, request->entity, request->other, request->system);
    case ACT_DETACH: // From whoever held it when the frame began, which `other` is set to.
        if (entity->holder != request->other) {
            return false;
        }
        entity->holder = NOBODY;
        return true;
    case ACT_GRANT:
        return grant(world, request->entity, request->system, request->preset, request->source);
    case ACT_REVOKE:
        return revoke(world, request);
    case ACT_REMOVE:
        take_system(world, request->entity, request->system, NOBODY);
        return has;
    case ACT_MOVE:
        if (!has || !other->alive || other->systems[request->system].grant_count > 0) {
            return false;
        }
        take_system(world, request->entity, request->system, request->other);
        return true;
    case ACT_MUTE:
        instance->mutes += has;
        return has;
    case ACT_UNMUTE:
        return instance->mutes > 0 && instance->mutes-- > 0;
    default:
        return false;
    }
}

static void commit(model* world)
{
    for (uint32_t i = 0; i < world->requests.count; i++) {
        act* request = &world->requests.items[i];
        if (request->kind == ACT_DETACH && world->entities[request->entity].holder != NOBODY) {
            request->other = world->entities[request->entity].holder;
        }
    }
    for (int destroying = 0; destroying < 2; destroying++) {
        for (uint32_t i = 0; i < world->requests.count; i++) {
            const act* request = &world->requests.items[i];
            if ((request->kind == ACT_DESTROY) == destroying) {
                world->applied[request->kind] += apply(world, request);
            }
        }
    }
    world->requests.count = 0;
}

void model_step(model* world, const tick_order* order)
{
    world->frame++;
    world->events.count = 0;
    uint32_t still_waiting = 0;
    for (uint32_t i = 0; i < world->waiting.count; i++) {
        if (world->waiting.items[i].due == world->frame) {
            PUSH(&world->events, world->waiting.items[i]);
        } else {
            world->waiting.items[still_waiting++] = world->waiting.items[i];
        }
    }
    world->waiting.count = still_waiting;
    for (int system = 0; system < SYSTEMS; system++) {
        for (uint32_t i = 0; i < world->events.count; i++) {
            model_event event = world->events.items[i];
            if (event.sender < system) {
                visit(world, system, event.target, &event, false);
                world->events.items[i] = event;
            }
        }
        for (int i = 0; world->plot->systems[system].ticks && i < order->count[system]; i++) {
            call(world, system, order->entities[system][i], NULL, false, false);
        }
    }
    commit(world);
}

model* model_create(const plot* story)
{
    model* world = calloc(1, sizeof *world);
    CAIRN_ASSERT(world != NULL);
    world->plot = story;
    for (uint32_t i = 0; i < story->first_entities; i++) {
        perform(&(running){world, 0, false}, &(act){.kind = ACT_SPAWN, .preset = (int)i % PRESETS});
    }
    commit(world);
    return world;
}

void model_destroy(model* world)
{
    CAIRN_ARRAY_FREE(heap, &world->events);
    CAIRN_ARRAY_FREE(heap, &world->waiting);
    CAIRN_ARRAY_FREE(heap, &world->requests);
    free(world);
}
