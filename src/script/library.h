// What scripts have in place of Lua's standard library: the part of it that is safe, made reproducible and
// made to pay for its work.
#ifndef CAIRN_SRC_SCRIPT_LIBRARY_H
#define CAIRN_SRC_SCRIPT_LIBRARY_H

#include "script/budget.h"

// library.c

/// Gives a new state its globals.
int cairn_lua_open_library(lua_State* lua);

/// Copies the functions with these names, ended by a null, from the table on top of the stack to the one
/// below it. With a `wrapper`, each becomes that, with the original as its upvalue.
void cairn_lua_adopt(lua_State* lua, const char* const* names, lua_CFunction wrapper);

/// For such a wrapper: runs the original on the arguments as they now are.
int cairn_lua_call_original(lua_State* lua);

// base.c

extern const luaL_Reg cairn_lua_base_functions[];

/// Pushes a value as text, without addresses. The plain form runs no `__tostring`.
const char* cairn_lua_push_text(lua_State* lua, int index);
const char* cairn_lua_push_plain_text(lua_State* lua, int index);

// freeze.c

extern const luaL_Reg cairn_lua_metatable_functions[];

/// Freezes the globals, what the files returned, and the tables that those lead to.
int cairn_lua_freeze_globals(lua_State* lua);

/// Replaces a frozen table at a stack index with the one that has its contents, which no script may get.
/// Returns false, and leaves it, if it is anything else.
bool cairn_lua_unwrap(lua_State* lua, int index);

// order.c

extern const luaL_Reg cairn_lua_order_functions[];

uint32_t cairn_lua_count_keys(lua_State* lua, int table);

/// Pushes the list of a table's keys in their order, and returns how many there are. `table` is absolute.
uint32_t cairn_lua_push_keys(lua_State* lua, int table);

int cairn_lua_sort(lua_State* lua);

// tables.c, strings.c and math.c. Each fills the table on top of the stack.

void cairn_lua_open_table(lua_State* lua);
void cairn_lua_open_string(lua_State* lua);
void cairn_lua_open_utf8(lua_State* lua);
void cairn_lua_open_math(lua_State* lua);

/// The length of the first argument, which must be a table or a view.
lua_Integer cairn_lua_check_length(lua_State* lua);

/// If that argument is a view, makes the item on top of the stack a copy, which stays as it is when items
/// move.
void cairn_lua_detach_item(lua_State* lua);

/// A wrapper that charges for the strings among the arguments, and for the results.
int cairn_lua_charge_for_text(lua_State* lua);

/// x to the power y, the same on every machine.
double cairn_lua_power(double x, double y);

// search.c

extern const luaL_Reg cairn_lua_search_functions[];

// power.c

/// The key under which a metatable has its `__pow`.
#define CAIRN_LUA_POWER_METHOD "power"

/// Appends a file's text as it is to be compiled. Its lines stay where they are.
void cairn_lua_prepare_code(cairn_text* code, const char* text);

/// Makes such code work in a new state.
void cairn_lua_open_power(lua_State* lua);

#endif
