// The `ai` system.
//
// It hears no event by a handler, since a tree may wait for one of any type. Instead it looks through the
// frame's events once, for the types that some tree names.
#include "base/prefetch.h"
#include "core/notes.h"
#include "systems/activity.h"
#include "systems/ai/trees.h"
#include "systems/standard.h"

#include <string.h>

enum {
    NEAR_AHEAD = 4, // Rows.
    FAR_AHEAD = 12,
    MOST_FETCHED = 2048, // Bytes of a list.
};

// What is remembered of one creature, only to save work.
typedef struct mind {
    const cairn_ai_settings* settings; // What the next two were found for. Null once it has entered.
    const cairn_compiled_tree* compiled;
    uint32_t period;  // Frames.
    int64_t heard_in; // The frame that the next two are about.
    uint32_t first_tiding;
    uint32_t last_tiding;
} mind;

typedef struct minds {
    cairn_allocator allocator;
    CAIRN_ARRAY(mind) by_entity;
    CAIRN_ARRAY(cairn_tiding) tidings;
    int64_t gathered_in; // The frame.
    cairn_entity watched;
    const cairn_behavior_tree* watched_tree;
    uint8_t endings[CAIRN_BEHAVIOR_MAX_NODES];
} minds;

static void* create_minds(cairn_allocator allocator)
{
    minds* cache = cairn_allocate(allocator, sizeof *cache);
    if (cache != NULL) {
        cache->allocator = allocator;
    }
    return cache;
}

static void destroy_minds(void* memory)
{
    minds* cache = memory;
    CAIRN_ARRAY_FREE(cache->allocator, &cache->by_entity);
    CAIRN_ARRAY_FREE(cache->allocator, &cache->tidings);
    cairn_free(cache->allocator, cache, sizeof *cache);
}

const cairn_resource_def cairn_minds_resource = {
    .name = "minds",
    .help = "Each creature's compiled tree, and the events that it got in this frame.",
    .create_cache = create_minds,
    .destroy_cache = destroy_minds,
};

static void lack_memory(const cairn_self* self)
{
    cairn_note_no_memory(cairn_world_of(self), self->private_call->system);
}

// Null only if memory ran out when it entered.
static mind* mind_at(const minds* cache, uint32_t entity)
{
    return entity < cache->by_entity.count ? &cache->by_entity.items[entity] : NULL;
}

static void enter(cairn_self* self)
{
    minds* cache = cairn_resource(self, &cairn_minds_resource);
    while (cache->by_entity.count <= self->private_entity) {
        if (!CAIRN_ARRAY_PUSH(cache->allocator, &cache->by_entity, (mind){0})) {
            lack_memory(self);
            return;
        }
    }
    cache->by_entity.items[self->private_entity] = (mind){0};
}

static cairn_behavior_host host_of(cairn_thinker* thinker)
{
    return (cairn_behavior_host){.allocator = cairn_heap(thinker->self),
                                 .context = thinker,
                                 .frame = cairn_this_frame(thinker->self),
                                 .drop = cairn_drop_leaf};
}

// What a key starts with: its preset's value, or else its tree's. Null if neither gives one.
static const cairn_behavior_value* first_value_of(const cairn_self* self, const tree_key* key)
{
    const cairn_ai_settings* settings = self->settings;
    const cairn_key_map_entry* given = cairn_map_find(&settings->keys, sizeof *given, key->name.hash);
    if (given == NULL) {
        return key->initial.type != CAIRN_BEHAVIOR_UNSET ? &key->initial : NULL;
    }
    const cairn_orchard* orchard = cairn_orchard_of(cairn_world_registry(cairn_world_of(self)));
    return cairn_table_get_pointer(&orchard->first_values, cairn_first_value_key(given->value, key->type));
}

// A key starts again when its first value changes, as it may in a reload. The others keep what they hold.
static bool give_keys(const cairn_self* self, const cairn_behavior_tree* tree)
{
    cairn_ai_state* state = self->state;
    cairn_key_marks marks = {0};
    for (uint32_t i = 0; i < tree->keys.count; i++) {
        const tree_key* key = &tree->keys.items[i];
        const cairn_behavior_value* first = first_value_of(self, key);
        const cairn_key_marks_entry* old = cairn_map_find(&state->started_from, sizeof *old, key->name.hash);
        if (first == NULL) {
            if (old != NULL) {
                cairn_behavior_set(tree, &state->behavior, i, key->initial);
            }
            continue;
        }
        cairn_key_marks_entry* mark =
            cairn_map_insert(cairn_heap(self), &marks, sizeof *mark, key->name.hash);
        if (mark == NULL) {
            cairn_value_free(cairn_heap(self), CAIRN_TYPE(cairn_key_marks), &marks);
            return false;
        }
        mark->value = (uint32_t)cairn_value_hash(CAIRN_TYPE(cairn_behavior_value), first, 0);
        if (old == NULL || old->value != mark->value) {
            cairn_behavior_set(tree, &state->behavior, i, *first);
        }
    }
    cairn_value_free(cairn_heap(self), CAIRN_TYPE(cairn_key_marks), &state->started_from);
    state->started_from = marks;
    return true;
}

// Fits the state to its tree if it may have been loaded, moved or given other settings. That changes nothing
// in a state that was sound, so it does not matter how often the cache is rebuilt. False if it cannot think.
static bool prepare(cairn_self* self, mind* own)
{
    if (own == NULL || own->settings == self->settings) {
        return own != NULL && own->compiled != NULL;
    }
    const cairn_ai_settings* settings = self->settings;
    cairn_ai_state* state = self->state;
    cairn_thinker thinker = {self, .compiled =
                                       cairn_tree_for(cairn_world_registry(cairn_world_of(self)), settings)};
    const cairn_behavior_host host = host_of(&thinker);
    const cairn_behavior_tree* tree = thinker.compiled != NULL ? thinker.compiled->tree : NULL;
    if (tree != NULL &&
        (cairn_behavior_mend(tree, &state->behavior, &host) != CAIRN_OK || !give_keys(self, tree))) {
        lack_memory(self);
        return false;
    }
    own->settings = settings;
    own->compiled = thinker.compiled;
    own->period = cairn_frames_in(settings->every);
    return own->compiled != NULL;
}

static void halt(cairn_self* self)
{
    mind* own = mind_at(cairn_resource(self, &cairn_minds_resource), self->private_entity);
    cairn_ai_state* state = self->state;
    if (prepare(self, own)) {
        cairn_thinker thinker = {self, .compiled = own->compiled};
        const cairn_behavior_host host = host_of(&thinker);
        if (cairn_behavior_halt(own->compiled->tree, &state->behavior, &host) != CAIRN_OK) {
            lack_memory(self);
        }
    }
}

// A muted instance was halted when it paused, and after a load it has not entered.
static void stop(cairn_self* self)
{
    enter(self);
    halt(self);
    // Its leaves have halted the creature, and no other will now send it back to its own ways.
    CAIRN_RAISE(self, cairn_resume_patrol_event, .from_nearest = false);
}

static void keep_tiding(const cairn_self* self, minds* cache, mind* hearer, cairn_tiding tiding)
{
    if (!CAIRN_ARRAY_PUSH(cache->allocator, &cache->tidings, tiding)) {
        lack_memory(self);
        return;
    }
    if (hearer->heard_in == cache->gathered_in) {
        cache->tidings.items[hearer->last_tiding - 1].next = cache->tidings.count;
    } else {
        hearer->heard_in = cache->gathered_in;
        hearer->first_tiding = cache->tidings.count;
    }
    hearer->last_tiding = cache->tidings.count;
}

// The events do not move while it thinks, since all that it raises is deferred.
static void gather_tidings(const cairn_self* self, minds* cache)
{
    const cairn_world* world = cairn_world_of(self);
    const cairn_orchard* orchard = cairn_orchard_of(cairn_world_registry(world));
    cache->gathered_in = cairn_this_frame(self);
    cache->tidings.count = 0;
    for (uint32_t i = 0; orchard != NULL && i < orchard->awaited.count; i++) {
        const cairn_event_def* event = orchard->awaited.items[i];
        for (cairn_event_cursor each = {0}; cairn_world_next_event(world, event, &each);) {
            mind* hearer = mind_at(cache, each.target.index);
            if (hearer != NULL) {
                keep_tiding(self, cache, hearer, (cairn_tiding){event, each.fields, 0});
            }
        }
    }
}

static bool is_turn_of(const mind* own, uint32_t entity, int64_t frame)
{
    return own->period <= 1 || ((uint64_t)frame + entity) % own->period == 0;
}

// Creatures that think seldom take turns, but an event that their tree waits for makes them think at once.
static bool is_due(const cairn_thinker* thinker, const mind* own, int64_t frame)
{
    bool is_its_turn = is_turn_of(own, thinker->self->private_entity, frame);
    for (uint32_t at = thinker->first_tiding; at != 0 && !is_its_turn; at = thinker->tidings[at - 1].next) {
        is_its_turn = cairn_is_awaited(&own->compiled->awaited, thinker->tidings[at - 1].event);
    }
    return is_its_turn;
}

const uint8_t* cairn_watch_endings(cairn_world* world, cairn_entity entity, const cairn_behavior_tree* tree)
{
    minds* cache = cairn_resource(cairn_host(world), &cairn_minds_resource);
    if (!cairn_entity_equals(cache->watched, entity) || cache->watched_tree != tree) {
        cache->watched = entity;
        cache->watched_tree = tree;
        memset(cache->endings, 0, sizeof cache->endings);
    }
    return cache->endings;
}

static void note_ending(void* context, uint32_t node, cairn_behavior_result result)
{
    minds* cache = cairn_resource(((const cairn_thinker*)context)->self, &cairn_minds_resource);
    if (result != CAIRN_BEHAVIOR_RUNNING) {
        cache->endings[node] = (uint8_t)(1 + result);
    }
}

static void think(cairn_self* self, const minds* cache)
{
    mind* own = mind_at(cache, self->private_entity);
    if (!prepare(self, own)) {
        return;
    }
    cairn_thinker thinker = {self, own->compiled, cache->tidings.items,
                             own->heard_in == cache->gathered_in ? own->first_tiding : 0};
    if (!is_due(&thinker, own, cache->gathered_in)) {
        return;
    }
    const cairn_activity_query activity = cairn_activity_of(self, cairn_entity_of(self));
    if (activity.is_player) {
        halt(self);
        return;
    }
    cairn_ai_state* state = self->state;
    cairn_behavior_set(
        own->compiled->tree, &state->behavior, CAIRN_SELF_INDEX,
        (cairn_behavior_value){.type = CAIRN_BEHAVIOR_ENTITY, .entity = cairn_entity_of(self)});
    cairn_random random = cairn_draw(self);
    cairn_behavior_host host = host_of(&thinker);
    host.random = &random;
    host.observe = self->private_entity == cache->watched.index ? note_ending : NULL;
    if (cairn_behavior_tick(own->compiled->tree, &state->behavior, &host, NULL) != CAIRN_OK) {
        lack_memory(self);
    }
}

CAIRN_INLINE void fetch_list(const void* items, size_t size)
{
    cairn_prefetch(items, size < MOST_FETCHED ? size : MOST_FETCHED);
}

// A tree's state lies in blocks of its own, which have left the cache since it last thought. What leads to
// them is fetched earlier still.
CAIRN_INLINE void fetch_ahead(const minds* cache, const cairn_batch* batch, uint32_t row)
{
    if (row + FAR_AHEAD >= batch->end) {
        return;
    }
    const cairn_self far = cairn_self_of_row(batch, row + FAR_AHEAD);
    __builtin_prefetch(mind_at(cache, far.private_entity));
    cairn_prefetch(far.state, sizeof(cairn_ai_state));

    const cairn_self near = cairn_self_of_row(batch, row + NEAR_AHEAD);
    const mind* own = mind_at(cache, near.private_entity);
    if (own != NULL && is_turn_of(own, near.private_entity, cache->gathered_in)) {
        const cairn_behavior_state* state = &((const cairn_ai_state*)near.state)->behavior;
        __builtin_prefetch(&batch->call->world->details.items[near.private_entity].draws);
        fetch_list(state->board.items, state->board.count * sizeof *state->board.items);
        fetch_list(state->slots.items, state->slots.count * sizeof *state->slots.items);
        fetch_list(state->fields.items, state->fields.count * sizeof *state->fields.items);
        fetch_list(state->cooldowns.items, state->cooldowns.count * sizeof *state->cooldowns.items);
    }
}

static void think_all(const cairn_batch* batch)
{
    minds* cache = NULL;
    for (uint32_t row = batch->first; row < batch->end; row++) {
        cairn_self self = cairn_self_of_row(batch, row);
        if (cache == NULL) {
            cache = cairn_resource(&self, &cairn_minds_resource);
        }
        if (cache->gathered_in != cairn_this_frame(&self)) {
            gather_tidings(&self, cache);
        }
        fetch_ahead(cache, batch, row);
        think(&self, cache);
    }
}

CAIRN_ON(cairn_roaming_query, tell_roaming)
{
    event->roams = true;
}

CAIRN_ON(cairn_thoughts_query, tell_thoughts)
{
    cairn_tell_thoughts(self, event);
}

CAIRN_ON(cairn_gizmos_query, draw_thoughts)
{
    cairn_draw_thoughts(self);
}

const cairn_system_def cairn_ai_system = {
    .name = "ai",
    .help = "Runs a behavior tree, which acts by raising the player's own events. It rests while the player "
            "steers.",
    .order = CAIRN_ORDER_THINK,
    .settings = CAIRN_TYPE(cairn_ai_settings),
    .state = CAIRN_TYPE(cairn_ai_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&tell_roaming, &tell_thoughts, &draw_thoughts),
    .tick = think_all,
    .stop = stop,
    .pause = halt,
    .enter = enter,
};
