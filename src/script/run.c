// The callbacks of every system in Lua: each instance in a batch is a protected call of its own.
//
// A system that overruns its budget on many instances would cost that budget many times a frame. So each
// overrun quarters what the system's later calls get, until the frame ends. The count is kept in the world,
// and no save falls within a frame, so nothing is lost with it. Asks and hooks can run between frames, and
// any number of times, so they have small, fixed budgets instead.
//
// Calls that each keep their budget can still multiply, so a system's spawns and deferred events are counted
// too.
#include "core/world.h"
#include "script/view.h"

#include <stdio.h>

enum {
    FRAME_BUDGET = 1000000, // Steps, all of these.
    LEAST_BUDGET = 500,
    HOOK_BUDGET = 100000,
    ASK_BUDGET = 20000,
    OVERRUN_DIVISOR = 4,
    STACK_NEEDED = 8,
    SMALL_BUDGET_DISCOUNT = 10,
    MOST_SPAWNS = 16384,    // For one commit.
    MOST_BRED = 512,        // Past so many of those, none may breed.
    MOST_DEFERRALS = 32768, // In one frame.
};

typedef struct allowance {
    uint64_t frame;
    int64_t budget;
    uint32_t deferrals;
} allowance;

// A system's spawns in the world's queue. Each commit empties that, so the count holds only while the latest
// is still there.
typedef struct brood {
    cairn_entity latest;
    uint32_t position;
    uint32_t count;
} brood;

typedef struct overruns {
    cairn_allocator allocator;
    allowance systems[CAIRN_MAX_SYSTEMS];
    brood broods[CAIRN_MAX_SYSTEMS];
} overruns;

static void* create_overruns(cairn_allocator allocator)
{
    overruns* cache = cairn_allocate(allocator, sizeof *cache);
    if (cache != NULL) {
        cache->allocator = allocator;
    }
    return cache;
}

static void destroy_overruns(void* cache)
{
    cairn_free(((overruns*)cache)->allocator, cache, sizeof(overruns));
}

const cairn_resource_def cairn_lua_overruns_resource = {
    .name = "lua_overruns",
    .help = "What is left of each Lua system's budget in this frame.",
    .create_cache = create_overruns,
    .destroy_cache = destroy_overruns,
};

void cairn_lua_spend_on_effect(lua_State* lua, uint64_t steps)
{
    const cairn_self* self = cairn_lua_call_of(lua)->self;
    const bool is_small = self != NULL && self->private_call->kind != CAIRN_CALL_FRAME;
    cairn_lua_spend(lua, is_small ? steps / SMALL_BUDGET_DISCOUNT : steps);
}

// Whether a hook is spawning the preset of its own entity, which this system has only just spawned. Such
// entities tend to lie in one heap, where a frame costs the square of their number.
static bool is_breeding(const cairn_self* self, cairn_name preset)
{
    const cairn_entity parent = cairn_entity_of(self);
    if (self->private_call->kind != CAIRN_CALL_HOOK || cairn_name_is_empty(preset) ||
        cairn_world_preset_of(self->private_call->world, parent).hash != preset.hash) {
        return false;
    }
    for (uint32_t i = 0; i < self->private_call->lane->requests.count; i++) {
        if (cairn_is_spawn_of(self->private_call, i, parent)) {
            return true;
        }
    }
    return false;
}

cairn_entity cairn_lua_spawn(lua_State* lua, cairn_self* self, cairn_name preset)
{
    const cairn_lua_system* system = cairn_lua_call_of(lua)->system;
    overruns* cache = cairn_resource(self, &cairn_lua_overruns_resource);
    brood* spawned = &cache->broods[system->index];
    const uint32_t count =
        cairn_is_spawn_of(self->private_call, spawned->position, spawned->latest) ? spawned->count : 0;
    if (count >= MOST_SPAWNS) {
        cairn_lua_fail(lua, "a system may spawn only %d entities in a frame; does what it spawns spawn more?",
                       MOST_SPAWNS);
    }
    if (count >= MOST_BRED && is_breeding(self, preset)) {
        cairn_lua_fail(lua, "each new entity spawns its own preset again; this was stopped after %d spawns",
                       MOST_BRED);
    }
    const cairn_entity entity = cairn_spawn(self, preset);
    if (!cairn_entity_is_null(entity)) {
        *spawned = (brood){entity, self->private_call->lane->requests.count - 1, count + 1};
    }
    return entity;
}

void cairn_lua_count_deferral(lua_State* lua, const cairn_self* self)
{
    if (self->private_call->kind != CAIRN_CALL_FRAME) {
        return; // A hook may run between frames, where a save would lose the count.
    }
    const cairn_lua_system* system = cairn_lua_call_of(lua)->system;
    overruns* cache = cairn_resource(self, &cairn_lua_overruns_resource);
    allowance* allowed = &cache->systems[system->index];
    if (allowed->deferrals >= MOST_DEFERRALS) {
        cairn_lua_fail(lua, "a system may defer only %d events in a frame; does each one defer more?",
                       MOST_DEFERRALS);
    }
    allowed->deferrals++;
}

// What the calls of one batch share.
typedef struct session {
    cairn_lua_call call;
    const cairn_lua_callback* callback;
    lua_State* lua; // Null if nothing can run.
    locale_t locale;
    int handler;
    int result_count; // They are left on the stack.
    allowance fixed;
    allowance* allowed;
} session;

static void find_allowance(session* run, const cairn_lua_system* system, const cairn_self* self)
{
    const cairn_lua_call* asker = system->mod->scripts->call;
    run->allowed = &run->fixed;
    if (self->private_call->kind == CAIRN_CALL_ASK) {
        // Leaving the asker half puts the blame for a loop on the answerer alone.
        run->fixed.budget = asker != NULL && asker->steps / 2 < ASK_BUDGET ? asker->steps / 2 : ASK_BUDGET;
    } else if (self->private_call->kind != CAIRN_CALL_FRAME) {
        run->fixed.budget = HOOK_BUDGET;
    } else {
        const uint64_t frame = cairn_world_frame(cairn_world_of(self));
        overruns* cache = cairn_resource(self, &cairn_lua_overruns_resource);
        run->allowed = &cache->systems[system->index];
        *run->allowed = run->allowed->frame == frame ? *run->allowed : (allowance){frame, FRAME_BUDGET, 0};
    }
}

static void complain(cairn_self* self, const cairn_lua_mod* mod, cairn_place place, const char* cause)
{
    enum {
        LONGEST_PATH = 160 // A fault's text is short, and must have room for the cause.
    };
    const size_t length = strlen(place.file);
    char text[sizeof(cairn_fault)];
    (void)snprintf(text, sizeof text, "%s%s:%u: in the %s '%s': %s", length > LONGEST_PATH ? "..." : "",
                   place.file + (length > LONGEST_PATH ? length - LONGEST_PATH : 0), place.line, mod->noun,
                   mod->id, cause);
    // A cause may differ at every frame, so it is the place that tells one fault from another.
    cairn_note_fault(self->private_call->world, CAIRN_FAULT_COMPLAINT, self->private_call->system,
                     cairn_mix(cairn_name_of(place.file).hash, place.line), "reports: %s", text);
}

static void begin(session* run, const cairn_lua_system* system, cairn_self* self,
                  const cairn_lua_callback* callback)
{
    cairn_lua_mod* mod = system->mod;
    *run = (session){.call = {.mod = mod, .system = system, .layer = self->private_call->system->def->name},
                     .callback = callback,
                     .locale = cairn_lua_enter(mod->scripts)};
    if (mod->lua == NULL || lua_checkstack(mod->lua, STACK_NEEDED) == 0) {
        complain(self, mod, callback->place, "its Lua state failed to load, or has no room left");
        return;
    }
    run->lua = mod->lua;
    find_allowance(run, system, self);
    run->call.roots[CAIRN_LUA_SETTINGS] =
        (cairn_lua_spot){.type = system->def.settings, .lock = "settings never change in play; use state"};
    run->call.roots[CAIRN_LUA_STATE] =
        (cairn_lua_spot){.type = system->def.state, .lock = cairn_is_asked(self) ? CAIRN_LUA_ASK_LOCK : NULL};
    lua_pushcfunction(run->lua, cairn_lua_note_error);
    run->handler = lua_gettop(run->lua);
    lua_rawgetp(run->lua, LUA_REGISTRYINDEX, callback);
}

static void end(session* run)
{
    if (run->lua != NULL) {
        lua_settop(run->lua, run->handler - 1);
    }
    cairn_lua_leave(run->call.mod->scripts, run->locale);
}

static void note_failure(session* run)
{
    const cairn_lua_call* call = &run->call;
    const cairn_lua_fault fault = cairn_lua_explain(call);
    complain(call->self, call->mod, fault.place, fault.text);
    lua_pop(run->lua, 1);
    if (call->halt != CAIRN_LUA_RUNNING) {
        const int64_t less = run->allowed->budget / OVERRUN_DIVISOR;
        run->allowed->budget = less > LEAST_BUDGET ? less : LEAST_BUDGET;
    }
    if (call->halt == CAIRN_LUA_OVER_MEMORY) {
        lua_gc(run->lua, LUA_GCCOLLECT);
    }
}

// Returns whether it ran to its end.
static bool call_instance(session* run, cairn_self* self)
{
    cairn_lua_call* call = &run->call;
    call->self = self;
    call->id = ++call->mod->scripts->last_call;
    call->budget = run->allowed->budget;
    call->place = run->callback->place;
    call->roots[CAIRN_LUA_SETTINGS].value = (void*)self->settings;
    call->roots[CAIRN_LUA_STATE].value = self->state;
    lua_pushvalue(run->lua, run->handler + 1);
    cairn_lua_push_root(run->lua, call, CAIRN_LUA_SELF);
    if (self->private_envelope != NULL) {
        call->roots[CAIRN_LUA_EVENT].value = self->private_envelope + 1;
        cairn_lua_push_root(run->lua, call, CAIRN_LUA_EVENT);
    }
    const bool has_ended =
        cairn_lua_protect(call, self->private_envelope != NULL ? 2 : 1, run->result_count, run->handler);
    if (!has_ended) {
        note_failure(run);
    }
    if (call->outer != NULL) {
        call->outer->steps -= call->budget - call->steps + CAIRN_LUA_HOOK_PERIOD;
    }
    call->self = NULL;
    return has_ended;
}

// A call is too long for the processor to look past it by itself. An event leads to a row and that to a
// state, so each is fetched one call before it is needed for the next.
CAIRN_INLINE void prefetch_after(const cairn_batch* batch, uint32_t index)
{
    const uint32_t left = batch->end - index;
    if (left > 3) {
        __builtin_prefetch(batch->events + batch->deliveries[index + 3]);
    }
    if (left > 2) {
        const cairn_envelope* envelope = (const void*)(batch->events + batch->deliveries[index + 2]);
        __builtin_prefetch(cairn_row_of(&batch->columns, envelope->target));
    }
    if (left > 1) {
        __builtin_prefetch(cairn_self_of_delivery(batch, index + 1).state);
    }
}

static void run_handlers(const cairn_batch* batch, bool is_carried)
{
    if (batch->first == batch->end) {
        return;
    }
    cairn_self self = cairn_self_of_delivery(batch, batch->first);
    const cairn_lua_system* system = cairn_system_context(&self);
    const cairn_event_def* event = batch->call->event->def;
    const cairn_lua_handler* handler = is_carried ? system->carried.items : system->own.items;
    while (handler->def.event != event) {
        handler++;
    }
    session run;
    begin(&run, system, &self, &handler->callback);
    const bool is_closed = event->closes != 0 && system->def.order >= event->closes;
    run.call.roots[CAIRN_LUA_EVENT] = (cairn_lua_spot){
        .type = event->type,
        .lock = is_closed ? "the event has closed by this system's order; give it an earlier one" : NULL};
    for (uint32_t i = batch->first; i < batch->end && run.lua != NULL; i++) {
        self = cairn_self_of_delivery(batch, i);
        prefetch_after(batch, i);
        call_instance(&run, &self);
    }
    end(&run);
}

void cairn_lua_run_own(const cairn_batch* batch)
{
    run_handlers(batch, false);
}

void cairn_lua_run_carried(const cairn_batch* batch)
{
    run_handlers(batch, true);
}

void cairn_lua_run_tick(const cairn_batch* batch)
{
    cairn_self self = cairn_self_of_row(batch, batch->first);
    const cairn_lua_system* system = cairn_system_context(&self);
    session run;
    begin(&run, system, &self, &system->tick);
    for (uint32_t row = batch->first; row < batch->end && run.lua != NULL; row++) {
        self = cairn_self_of_row(batch, row);
        call_instance(&run, &self);
    }
    end(&run);
}

static void run_hook(cairn_self* self, const cairn_lua_callback* callback)
{
    session run;
    begin(&run, cairn_system_context(self), self, callback);
    if (run.lua != NULL) {
        call_instance(&run, self);
    }
    end(&run);
}

void cairn_lua_run_start(cairn_self* self)
{
    run_hook(self, &((const cairn_lua_system*)cairn_system_context(self))->start);
}

void cairn_lua_run_stop(cairn_self* self)
{
    run_hook(self, &((const cairn_lua_system*)cairn_system_context(self))->stop);
}

void cairn_lua_run_pause(cairn_self* self)
{
    run_hook(self, &((const cairn_lua_system*)cairn_system_context(self))->pause);
}

void cairn_lua_run_attached(cairn_self* self)
{
    run_hook(self, &((const cairn_lua_system*)cairn_system_context(self))->attached);
}

void cairn_lua_run_detaching(cairn_self* self)
{
    run_hook(self, &((const cairn_lua_system*)cairn_system_context(self))->detaching);
}

// What a leaf's tick returned, from the top of the stack.
static cairn_behavior_result read_result(const session* run, cairn_self* self)
{
    if (lua_isboolean(run->lua, -1)) {
        return cairn_succeed_if(lua_toboolean(run->lua, -1) != 0);
    }
    const char* word = lua_type(run->lua, -1) == LUA_TSTRING ? lua_tostring(run->lua, -1) : "";
    const uint32_t result = cairn_type_find_choice(CAIRN_TYPE(cairn_behavior_result), word);
    if (result > CAIRN_BEHAVIOR_RUNNING ||
        (result == CAIRN_BEHAVIOR_RUNNING && run->call.leaf->def->instant)) {
        complain(self, run->call.mod, run->callback->place,
                 "a leaf's tick must return true, false, 'success', 'failure' or, unless it is instant, "
                 "'running'");
        return CAIRN_BEHAVIOR_ABORTED;
    }
    return (cairn_behavior_result)result;
}

// Gives CAIRN_BEHAVIOR_ABORTED after a fault.
static cairn_behavior_result run_leaf(cairn_self* self, const cairn_leaf_call* leaf,
                                      const cairn_lua_callback* callback)
{
    const cairn_lua_system* system = leaf->def->context;
    session run;
    begin(&run, system, self, callback);
    run.call.leaf = leaf;
    run.result_count = callback == &system->tick ? 1 : 0;
    cairn_behavior_result result = CAIRN_BEHAVIOR_ABORTED;
    if (run.lua != NULL && call_instance(&run, self)) {
        result = run.result_count > 0 ? read_result(&run, self) : CAIRN_BEHAVIOR_SUCCESS;
    }
    end(&run);
    return result;
}

void cairn_lua_start_leaf(cairn_self* self, const cairn_leaf_call* leaf)
{
    run_leaf(self, leaf, &((const cairn_lua_system*)leaf->def->context)->start);
}

void cairn_lua_abort_leaf(cairn_self* self, const cairn_leaf_call* leaf)
{
    run_leaf(self, leaf, &((const cairn_lua_system*)leaf->def->context)->abort);
}

// A tick that went wrong did not get to let go of what it holds.
cairn_behavior_result cairn_lua_tick_leaf(cairn_self* self, const cairn_leaf_call* leaf)
{
    const cairn_behavior_result result =
        run_leaf(self, leaf, &((const cairn_lua_system*)leaf->def->context)->tick);
    if (result == CAIRN_BEHAVIOR_ABORTED && leaf->def->abort != NULL) {
        cairn_lua_abort_leaf(self, leaf);
    }
    return result == CAIRN_BEHAVIOR_ABORTED ? CAIRN_BEHAVIOR_FAILURE : result;
}

void cairn_lua_run_yarn(cairn_self* self, cairn_yarn_call* yarn)
{
    const cairn_lua_system* system = yarn->def->context;
    session run;
    begin(&run, system, self, &system->tick);
    run.call.yarn = yarn;
    if (run.lua != NULL) {
        lua_pushcfunction(run.lua, cairn_lua_call_yarn);
        lua_replace(run.lua, run.handler + 1);
        call_instance(&run, self);
    }
    end(&run);
}
