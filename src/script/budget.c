// A budget is counted in steps, never in time, so a call is stopped at the same point on every machine. Three
// things spend it: Lua's count hook, the library's functions before they work, and the making of long
// strings. Other allocations are free, as they depend on what the collector has left and so on the past.
//
// A halted call cannot go on: `pcall` raises the error again, and the hook then fires at every instruction,
// which ends `__close` methods too.
#include "script/budget.h"

#include "script/way.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    LONG_STRING = 256,        // Bytes. Lua shares shorter strings, but always makes these anew.
    BYTES_PER_WEIGHT = 16384, // What one instruction may compare at no extra cost.
    MOST_VARARGS = 8192,      // One instruction copies them all.
    MOST_DEPTH = 1000,        // Functions that have yet to return.
};

static void count_steps(lua_State* lua, lua_Debug* frame);

static const cairn_lua_file* find_file(const cairn_lua_mod* mod, const char* label, size_t length)
{
    for (uint32_t need = 0; need <= mod->need_count; need++) {
        const cairn_lua_mod* owner = need < mod->need_count ? mod->needs[need] : mod;
        for (uint32_t i = 0; i < owner->file_count; i++) {
            const char* known = owner->files[i].chunk + 1;
            if (strncmp(known, label, length) == 0 && known[length] == '\0') {
                return &owner->files[i];
            }
        }
    }
    return NULL;
}

static cairn_place place_in(lua_State* lua, const lua_Debug* frame, int line, cairn_place otherwise)
{
    const cairn_lua_file* file = find_file(cairn_lua_mod_of(lua), frame->source + 1, frame->srclen - 1);
    return file != NULL && line > 0 ? (cairn_place){file->source.path, (uint32_t)line, 0} : otherwise;
}

cairn_place cairn_lua_locate(lua_State* lua, cairn_place otherwise)
{
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame) != 0; level++) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.currentline > 0) {
            return place_in(lua, &frame, frame.currentline, otherwise);
        }
    }
    return otherwise;
}

cairn_place cairn_lua_locate_function(lua_State* lua, int index, cairn_place otherwise)
{
    lua_Debug frame;
    lua_pushvalue(lua, index);
    lua_getinfo(lua, ">S", &frame);
    return place_in(lua, &frame, frame.linedefined, otherwise);
}

static bool has_room(const cairn_lua_mod* mod, size_t size)
{
    return size <= CAIRN_LUA_MEMORY_LIMIT && mod->bytes + mod->kept_bytes + size <= CAIRN_LUA_MEMORY_LIMIT;
}

// Lua collects and tries again, so this is not yet a fault. Its stack can be read unless it is being moved.
static void note_refusal(const cairn_lua_mod* mod, const void* block, bool is_host_full)
{
    cairn_lua_call* call = mod->scripts->call;
    if (call != NULL && call->mod == mod && call->halt == CAIRN_LUA_RUNNING) {
        call->is_host_full = is_host_full;
        call->place = block == NULL ? cairn_lua_locate(mod->lua, call->place) : call->place;
    }
}

static void charge_for_string(cairn_lua_mod* mod, size_t size)
{
    cairn_lua_call* call = mod->scripts->call;
    if (mod->is_loading && size > mod->longest_string) {
        mod->longest_string = size;
    }
    if (call == NULL || call->mod != mod) {
        return;
    }
    call->longest_string = size > call->longest_string ? size : call->longest_string;
    call->steps -= (int64_t)(size / LONG_STRING);
    if (call->steps < 0) {
        lua_sethook(mod->lua, count_steps, LUA_MASKCOUNT, 1);
    }
}

void* cairn_lua_allocate(void* context, void* block, size_t old_size, size_t new_size)
{
    cairn_lua_mod* mod = context;
    const size_t held = block != NULL ? old_size : 0; // For a new block, `old_size` says what it is for.
    if (new_size == 0) {
        cairn_free(mod->scripts->def.allocator, block, held);
        mod->bytes -= held;
        return NULL;
    }
    const bool is_allowed = new_size <= held || has_room(mod, new_size - held);
    void* moved = is_allowed ? cairn_reallocate(mod->scripts->def.allocator, block, held, new_size) : NULL;
    if (moved == NULL) {
        note_refusal(mod, block, is_allowed);
        return NULL;
    }
    mod->bytes = mod->bytes - held + new_size;
    if (block == NULL && old_size == LUA_TSTRING && new_size >= LONG_STRING) {
        charge_for_string(mod, new_size);
    }
    return moved;
}

void cairn_lua_need_room(lua_State* lua, size_t size)
{
    if (!has_room(cairn_lua_mod_of(lua), size) && size <= CAIRN_LUA_MEMORY_LIMIT) {
        lua_gc(lua, LUA_GCCOLLECT);
    }
    if (!has_room(cairn_lua_mod_of(lua), size)) {
        cairn_lua_halt_call(lua, CAIRN_LUA_OVER_MEMORY);
    }
}

int64_t cairn_lua_step_weight(const cairn_lua_call* call)
{
    return 1 + (int64_t)(call->longest_string / BYTES_PER_WEIGHT);
}

static void count_steps(lua_State* lua, lua_Debug* frame)
{
    cairn_lua_call* call = cairn_lua_call_of(lua);
    if (call->halt != CAIRN_LUA_RUNNING || lua_getlocal(lua, frame, -MOST_VARARGS) != NULL) {
        cairn_lua_halt_call(lua, CAIRN_LUA_OUT_OF_STEPS);
    }
    lua_Debug deepest;
    if (lua_getstack(lua, MOST_DEPTH, &deepest) != 0) {
        cairn_lua_halt_call(lua, CAIRN_LUA_TOO_DEEP);
    }
    if (call->mod->bytes > CAIRN_LUA_MEMORY_LIMIT / 4) { // A table that cannot grow leaves no other trace.
        call->place = cairn_lua_locate(lua, call->place);
    }
    cairn_lua_spend(lua, (uint64_t)(CAIRN_LUA_HOOK_PERIOD * cairn_lua_step_weight(call)));
}

static _Noreturn void raise_error(lua_State* lua)
{
    lua_error(lua);
    abort(); // It does not return, but its prototype does not say so.
}

void cairn_lua_fail(lua_State* lua, const char* format, ...)
{
    char text[CAIRN_LUA_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    luaL_checkstack(lua, 2, NULL);
    luaL_where(lua, 1);
    lua_pushstring(lua, text);
    lua_concat(lua, 2);
    raise_error(lua);
}

void cairn_lua_halt_call(lua_State* lua, cairn_lua_halt halt)
{
    cairn_lua_call* call = cairn_lua_call_of(lua);
    if (call->halt == CAIRN_LUA_RUNNING) {
        call->halt = halt;
        call->place = cairn_lua_locate(lua, call->place);
    }
    lua_sethook(lua, count_steps, LUA_MASKCOUNT, 1);
    luaL_checkstack(lua, 1, NULL);
    lua_pushboolean(lua, 0);
    raise_error(lua);
}

static void note_status(cairn_lua_call* call, int status)
{
    if (status == LUA_ERRMEM && call->halt == CAIRN_LUA_RUNNING) {
        call->halt = call->is_host_full ? CAIRN_LUA_HOST_IS_FULL : CAIRN_LUA_OVER_MEMORY;
    }
}

void cairn_lua_pass_halt(lua_State* lua, int status)
{
    cairn_lua_call* call = cairn_lua_call_of(lua);
    note_status(call, status);
    if (call->halt != CAIRN_LUA_RUNNING) {
        cairn_lua_halt_call(lua, call->halt);
    }
}

int cairn_lua_note_error(lua_State* lua)
{
    cairn_lua_call* call = cairn_lua_call_of(lua);
    if (call->halt == CAIRN_LUA_RUNNING) {
        call->place = cairn_lua_locate(lua, call->place);
    }
    return 1;
}

static void free_scratch(cairn_lua_call* call)
{
    if (call->scratch.value != NULL) {
        cairn_value_free(cairn_heap(call->self), call->scratch.type, call->scratch.value);
        cairn_free(cairn_heap(call->self), call->scratch.value, call->scratch.type->size);
        call->scratch.value = NULL;
    }
}

void* cairn_lua_take_scratch(lua_State* lua, const cairn_type* type)
{
    cairn_lua_call* call = cairn_lua_call_of(lua);
    free_scratch(call);
    call->holds_memory = true;
    call->scratch.type = type;
    call->scratch.value = cairn_allocate(cairn_heap(call->self), type->size);
    if (call->scratch.value == NULL) {
        cairn_lua_halt_call(lua, CAIRN_LUA_HOST_IS_FULL);
    }
    cairn_value_reset(type, call->scratch.value);
    return call->scratch.value;
}

bool cairn_lua_protect(cairn_lua_call* call, int argument_count, int result_count, int handler)
{
    cairn_lua_mod* mod = call->mod;
    call->outer = mod->scripts->call;
    call->steps = call->budget;
    call->longest_string = mod->longest_string;
    call->halt = CAIRN_LUA_RUNNING;
    call->has_random = false;
    mod->scripts->call = call;
    mod->is_fresh = false;
    lua_sethook(mod->lua, count_steps, LUA_MASKCOUNT, CAIRN_LUA_HOOK_PERIOD);
    const int status = lua_pcall(mod->lua, argument_count, result_count, handler);
    mod->scripts->call = call->outer;
    if (call->holds_memory) {
        free_scratch(call);
        cairn_lua_free_retired(call);
        call->holds_memory = false;
    }
    if (CAIRN_UNLIKELY(status != LUA_OK)) {
        note_status(call, status);
        lua_sethook(mod->lua, count_steps, LUA_MASKCOUNT, CAIRN_LUA_HOOK_PERIOD);
    }
    return status == LUA_OK;
}

// Lua begins a message with "chunk:line: ". Returns the rest.
static const char* take_place(const cairn_lua_mod* mod, const char* message, cairn_place* place)
{
    for (size_t at = 0; at < LUA_IDSIZE && message[at] != '\0'; at++) {
        const cairn_lua_file* file = message[at] == ':' ? find_file(mod, message, at) : NULL;
        char* end = NULL;
        const unsigned long line = file != NULL ? strtoul(message + at + 1, &end, 10) : 0;
        if (line > 0 && line <= UINT32_MAX && strncmp(end, ": ", 2) == 0) {
            *place = (cairn_place){file->source.path, (uint32_t)line, 0};
            return end + 2;
        }
    }
    return message;
}

cairn_lua_fault cairn_lua_explain(const cairn_lua_call* call)
{
    lua_State* lua = call->mod->lua;
    cairn_lua_fault fault = {.place = call->place};
    if (call->halt == CAIRN_LUA_OUT_OF_STEPS) {
        (void)snprintf(
            fault.text, sizeof fault.text,
            "it ran past its budget of steps, which was %lld, and was stopped; is there an endless loop?",
            (long long)call->budget);
    } else if (call->halt == CAIRN_LUA_TOO_DEEP) {
        (void)snprintf(fault.text, sizeof fault.text,
                       "its calls went more than %d deep and it was stopped; is there an endless recursion?",
                       MOST_DEPTH);
    } else if (call->halt == CAIRN_LUA_OVER_MEMORY) {
        (void)snprintf(fault.text, sizeof fault.text,
                       "it ran past its memory limit of %zu MiB and was stopped",
                       CAIRN_LUA_MEMORY_LIMIT / CAIRN_MEBIBYTE);
    } else if (call->halt == CAIRN_LUA_HOST_IS_FULL) {
        (void)snprintf(fault.text, sizeof fault.text, "%s", cairn_status_text(CAIRN_OUT_OF_MEMORY));
    } else if (lua_type(lua, -1) == LUA_TSTRING) {
        (void)snprintf(fault.text, sizeof fault.text, "%s",
                       take_place(call->mod, lua_tostring(lua, -1), &fault.place));
    } else {
        (void)snprintf(fault.text, sizeof fault.text, "it raised an error that is a %s, and not a message",
                       luaL_typename(lua, -1));
    }
    return fault;
}
