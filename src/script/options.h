// Reading the tables that declarations are made of. What these return lives as long as the scripts.
#ifndef CAIRN_SRC_SCRIPT_OPTIONS_H
#define CAIRN_SRC_SCRIPT_OPTIONS_H

#include "script/library.h"

/// A table at an absolute stack index.
typedef struct cairn_lua_options {
    lua_State* lua;
    int index;
    const char* owner; // What it describes, for messages: "thorns.settings.share".
} cairn_lua_options;

// options.c

/// Takes the table on top of the stack, which may have only these keys. A null ends them.
cairn_lua_options cairn_lua_open_options(lua_State* lua, const char* owner, const char* const* keys);

/// The same for a method's argument, which may also be a view or a frozen table. It pushes the table.
cairn_lua_options cairn_lua_open_argument(lua_State* lua, int index, const char* owner,
                                          const char* const* keys);

/// Pushes an option, which must be of this Lua type. Pushes nothing and returns false if it is absent.
bool cairn_lua_push_option(const cairn_lua_options* options, const char* key, int type);

/// Each gives null, 0 or false for one that is absent.
const char* cairn_lua_text_option(const cairn_lua_options* options, const char* key);
int32_t cairn_lua_count_option(const cairn_lua_options* options, const char* key);
bool cairn_lua_flag_option(const cairn_lua_options* options, const char* key);

/// A list of strings, with a null after them.
const char* const* cairn_lua_words_option(const cairn_lua_options* options, const char* key, uint32_t* count);

/// Pushes an option that is a table with names for keys, and then the list of those in order. Returns how
/// many there are. One that is absent is taken as empty.
uint32_t cairn_lua_push_named(const cairn_lua_options* options, const char* key);

/// Pushes the value of entry `index`, from 0, of what `cairn_lua_push_named` left on top. Returns its name.
const char* cairn_lua_push_entry(lua_State* lua, uint32_t index);

/// Raises an error unless a name is one that content can spell without quotes.
void cairn_lua_check_spelling(lua_State* lua, const char* name);

/// Zeroed bytes, and texts. They count against the mod's memory.
void* cairn_lua_keep_bytes(lua_State* lua, size_t size);
const char* cairn_lua_keep_text(lua_State* lua, const char* text);
const char* cairn_lua_join(lua_State* lua, const char* owner, const char* part);

// leaves.c

/// The list under "ports", ended by a null name.
const cairn_leaf_port* cairn_lua_ports_option(const cairn_lua_options* options);

// yarn.c

/// Reads "takes", and a function's "gives".
void cairn_lua_read_signature(const cairn_lua_options* options, cairn_yarn_def* def);

// fields.c

/// Makes a struct from the fields under `key`, in the order of their names. It has none if they are absent.
const cairn_type* cairn_lua_struct_option(const cairn_lua_options* options, const char* key,
                                          const char* name);

#endif
