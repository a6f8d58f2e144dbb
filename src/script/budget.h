// Calling into Lua within a budget, and saying where a call went wrong.
#ifndef CAIRN_SRC_SCRIPT_BUDGET_H
#define CAIRN_SRC_SCRIPT_BUDGET_H

#include "script/scripts.h"

enum {
    CAIRN_LUA_HOOK_PERIOD = 100,    // Instructions.
    CAIRN_LUA_BYTES_PER_STEP = 16,  // For the library's work on strings.
    CAIRN_LUA_BYTES_PER_MOVE = 512, // What one step can move within a list.
};

/// The allocator of a mod's state. `context` is the mod.
void* cairn_lua_allocate(void* context, void* block, size_t old_size, size_t new_size);

/// The message handler for `cairn_lua_protect`.
int cairn_lua_note_error(lua_State* lua);

/// Runs the function under its arguments with `call->budget` steps. `handler` is the stack index of
/// `cairn_lua_note_error`. After a failure, the error is on the stack in place of the results.
bool cairn_lua_protect(cairn_lua_call* call, int argument_count, int result_count, int handler);

typedef struct cairn_lua_fault {
    cairn_place place;
    char text[CAIRN_LUA_MESSAGE_SIZE];
} cairn_lua_fault;

/// What the call that just failed did wrong, from the error on top of the stack.
cairn_lua_fault cairn_lua_explain(const cairn_lua_call* call);

/// The line that is running, or `otherwise` if no Lua function is.
cairn_place cairn_lua_locate(lua_State* lua, cairn_place otherwise);

/// Where the function at a stack index begins, or `otherwise` if it is not written in Lua.
cairn_place cairn_lua_locate_function(lua_State* lua, int index, cairn_place otherwise);

/// Raises an error that a script may catch.
_Noreturn CAIRN_PRINTF(2, 3) void cairn_lua_fail(lua_State* lua, const char* format, ...);

/// Raises one that it may not.
_Noreturn void cairn_lua_halt_call(lua_State* lua, cairn_lua_halt halt);

/// For a function that caught an error with this status: raises it again if it may not be caught.
void cairn_lua_pass_halt(lua_State* lua, int status);

/// Halts unless the mod has room for `size` more bytes.
void cairn_lua_need_room(lua_State* lua, size_t size);

/// The steps that one instruction costs, as it may compare the longest string that the call can have.
int64_t cairn_lua_step_weight(const cairn_lua_call* call);

/// Charges the running call for work done in C, before it is done.
CAIRN_INLINE void cairn_lua_spend(lua_State* lua, uint64_t steps)
{
    cairn_lua_call* call = cairn_lua_call_of(lua);
    if (CAIRN_UNLIKELY(call->steps < 0 || steps > (uint64_t)call->steps)) {
        cairn_lua_halt_call(lua, CAIRN_LUA_OUT_OF_STEPS);
    }
    call->steps -= (int64_t)steps;
}

/// Room for a value, with its defaults, that lasts until the next is taken or the call ends. Its lists are
/// on the world's heap.
void* cairn_lua_take_scratch(lua_State* lua, const cairn_type* type);

#endif
