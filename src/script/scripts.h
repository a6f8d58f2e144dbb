// What the scripts are made of.
//
// A Lua error is a longjmp. It never crosses the core, because every way into Lua goes through
// `cairn_lua_protect`, and code that Lua calls holds no memory but Lua's own and its call's.
#ifndef CAIRN_SRC_SCRIPT_SCRIPTS_H
#define CAIRN_SRC_SCRIPT_SCRIPTS_H

#include "base/arena.h"
#include "base/array.h"
#include "base/file.h"
#include "base/suggest.h"
#include "base/table.h"
#include "base/value.h"
#include "script/script.h"

#include <cairn/content/leaf.h>
#include <cairn/content/yarn.h>
#include <cairn/core.h>

#include <lauxlib.h>
#include <lua.h>

#include <locale.h>
#include <pthread.h>

#define CAIRN_LUA_MEMORY_LIMIT (64 * CAIRN_MEBIBYTE)

enum {
    CAIRN_LUA_FIELD_CACHE_SIZE = 256,
    CAIRN_LUA_MESSAGE_SIZE = 400,
};

typedef struct cairn_lua_mod cairn_lua_mod;

typedef struct cairn_lua_file {
    cairn_script_file source;
    const char* code;  // The text as it is compiled.
    const char* chunk; // "=mod/name". Scripts can see it in errors, so it holds nothing of this machine.
} cairn_lua_file;

/// A function that a system declared. It lies in the registry of the mod's state, under this address.
typedef struct cairn_lua_callback {
    cairn_place place; // Its file is null if there is no such function.
} cairn_lua_callback;

typedef struct cairn_lua_handler {
    cairn_handler def;
    const char* event;
    cairn_lua_callback callback;
} cairn_lua_handler;

typedef struct cairn_lua_handlers {
    cairn_lua_handler* items;
    const cairn_handler** defs; // Ended by a null.
    uint32_t count;
} cairn_lua_handlers;

/// The events that a slot passes on.
typedef struct cairn_lua_relays {
    const char* const* names;
    const cairn_event_def** defs; // Ended by a null.
    uint32_t count;
} cairn_lua_relays;

/// A system, a leaf of behavior trees, or a command or function of Yarn's, whose `run` is kept as `tick`. Of
/// the `def` of those last, only the name, settings and state are used.
typedef struct cairn_lua_system {
    cairn_system_def def;
    cairn_leaf_def leaf; // Its name is null unless it is one,
    cairn_yarn_def yarn; // and so is this one's.
    cairn_lua_mod* mod;
    uint32_t index; // Among all the systems in Lua.
    cairn_place place;
    cairn_lua_handlers own;
    cairn_lua_handlers carried;
    cairn_lua_callback tick;
    cairn_lua_callback start;
    cairn_lua_callback stop;
    cairn_lua_callback pause;
    cairn_lua_callback attached;
    cairn_lua_callback detaching;
    cairn_lua_callback abort;
    cairn_lua_relays* relays;
    uint32_t slot_count;
} cairn_lua_system;

/// Something that a script declared, for finding it again.
typedef struct cairn_lua_declaration {
    cairn_place place;
    void* def;
} cairn_lua_declaration;

/// Which field of a type a Lua string names. The state keeps the string alive, so its address is a sure key.
/// It repeats what a use of the field needs, so that most look no further.
typedef struct cairn_lua_cached_field {
    const void* key;
    const cairn_type* type;
    const cairn_field* field;
    uint32_t offset;
    cairn_form form;
    double low;  // Numbers in this range are written with no other check. It is empty unless the field is a
    double high; // float, an int32 or a uint32.
} cairn_lua_cached_field;

struct cairn_lua_mod {
    cairn_scripts* scripts;
    const char* id;
    const char* noun; // "game" or "mod".
    cairn_lua_file* files;
    uint32_t file_count;
    const cairn_lua_mod** needs; // At any remove.
    uint32_t need_count;

    lua_State* lua;
    size_t bytes;          // What the state holds.
    size_t kept_bytes;     // Its defs, and the names that it has added to the registry. They are never freed.
    size_t longest_string; // Of those made while loading.
    bool is_declared;      // Its files have run once, so running them again only finds their functions.
    bool is_loading;
    bool is_fresh;     // Nothing has run in its state since its files did.
    bool is_borrowing; // The file that is running is another mod's, whose declarations are made already.
    const void* settings_key; // The addresses of those two strings in the state.
    const void* state_key;
    cairn_lua_cached_field fields[CAIRN_LUA_FIELD_CACHE_SIZE];
};

/// A reflected value, and what a script may do with it.
typedef struct cairn_lua_spot {
    const cairn_type* type;
    const cairn_field* field; // Its name and range. For an item or a vector's part, the field that holds it.
    void* value;
    const char* lock; // Why it is read-only, or null.
} cairn_lua_spot;

typedef enum cairn_lua_root {
    CAIRN_LUA_SELF,
    CAIRN_LUA_SETTINGS,
    CAIRN_LUA_STATE,
    CAIRN_LUA_EVENT,
    CAIRN_LUA_ROOT_COUNT,
} cairn_lua_root;

/// Why a call was ended in a way that the script cannot catch.
typedef enum cairn_lua_halt {
    CAIRN_LUA_RUNNING,
    CAIRN_LUA_OUT_OF_STEPS,
    CAIRN_LUA_TOO_DEEP,
    CAIRN_LUA_OVER_MEMORY,
    CAIRN_LUA_HOST_IS_FULL,
    CAIRN_LUA_REPORTED, // It needs a file whose fault has been told.
} cairn_lua_halt;

/// One run of a callback or a file.
typedef struct cairn_lua_call {
    cairn_lua_mod* mod;
    struct cairn_lua_call* outer;
    cairn_self* self;               // Null for a file.
    const cairn_lua_system* system; // Whose callback it is.
    const cairn_leaf_call* leaf;    // Null unless that is a leaf.
    cairn_yarn_call* yarn;          // Null unless that is Yarn's.
    const char* layer;              // Of its gizmos, unless it names another.
    uintptr_t id;                   // Never used twice.
    int64_t budget;                 // Steps.
    int64_t steps;                  // What is left of them.
    size_t longest_string;
    cairn_lua_halt halt;
    bool is_host_full; // The last allocation that failed was refused by the host, and not by the limit.
    bool holds_memory; // It may have a scratch value, or retired ones.
    bool has_random;
    cairn_random random;
    cairn_place place; // Where it was last seen, or went wrong.
    cairn_lua_spot roots[CAIRN_LUA_ROOT_COUNT];
    cairn_lua_spot scratch;
    CAIRN_ARRAY(struct cairn_lua_retired) retired;
} cairn_lua_call;

struct cairn_scripts {
    cairn_scripts_def def;
    cairn_names* names;
    cairn_arena arena;
    CAIRN_ARRAY(cairn_lua_mod*) mods;
    CAIRN_ARRAY(cairn_lua_system*) systems;
    CAIRN_ARRAY(cairn_lua_declaration) declarations;
    cairn_table declared; // From a noun and a name to their index there.
    CAIRN_ARRAY(cairn_kind_def) kinds;
    cairn_text text;            // For one function at a time.
    cairn_nav_query* nav_query; // The same. Null until it is first needed.
    bool is_asking_gate;        // That query is in mid-search.

    pthread_mutex_t lock; // Recursive. It guards everything here.
    locale_t locale;
    cairn_lua_call* call;
    uintptr_t last_call;
    cairn_report* report; // While loading.
    cairn_status status;
};

CAIRN_INLINE cairn_lua_mod* cairn_lua_mod_of(lua_State* lua)
{
    return *(cairn_lua_mod**)lua_getextraspace(lua);
}

CAIRN_INLINE cairn_scripts* cairn_lua_scripts_of(lua_State* lua)
{
    return cairn_lua_mod_of(lua)->scripts;
}

CAIRN_INLINE cairn_lua_call* cairn_lua_call_of(lua_State* lua)
{
    return cairn_lua_scripts_of(lua)->call;
}

/// The one stream of a callback's random numbers.
CAIRN_INLINE cairn_random* cairn_lua_random_of(cairn_lua_call* call)
{
    if (!call->has_random) {
        call->random = cairn_draw(call->self);
        call->has_random = true;
    }
    return &call->random;
}

/// Places in each state's registry, after Lua's own.
enum {
    CAIRN_LUA_FIELD_KEYS = LUA_RIDX_LAST + 1,
    CAIRN_LUA_METHODS,
    CAIRN_LUA_VIEW_METATABLE,
    CAIRN_LUA_FILE_RESULTS,
    CAIRN_LUA_EXPONENT,
};

// scripts.c

/// Takes the lock, and gives this thread the C locale. Pass the result to `cairn_lua_leave`.
locale_t cairn_lua_enter(cairn_scripts* scripts);
void cairn_lua_leave(cairn_scripts* scripts, locale_t before);

/// The kind of content with this key, or null.
const cairn_kind_def* cairn_lua_find_kind(const cairn_scripts* scripts, const char* key);

// mod.c

/// Makes a mod's state and runs its files. Faults go to the scripts' report and status.
void cairn_lua_open_mod(cairn_lua_mod* mod);
void cairn_lua_close_mod(cairn_lua_mod* mod);

/// Reports a fault of a mod that is loading.
CAIRN_PRINTF(3, 4) void cairn_lua_report(cairn_lua_mod* mod, cairn_place place, const char* format, ...);

/// Runs a function as a call of its own while loading, and reports its fault. The stack holds the function
/// and its arguments, which one result replaces.
bool cairn_lua_run_loading(cairn_lua_mod* mod, int argument_count, cairn_place place);

int cairn_lua_require(lua_State* lua);
int cairn_lua_has_mod(lua_State* lua);

// declare.c

int cairn_lua_declare_event(lua_State* lua);
int cairn_lua_declare_system(lua_State* lua);
int cairn_lua_declare_leaf(lua_State* lua);
int cairn_lua_declare_yarn_command(lua_State* lua);
int cairn_lua_declare_yarn_function(lua_State* lua);
int cairn_lua_declare_resource(lua_State* lua);
int cairn_lua_declare_gizmo_layer(lua_State* lua);

/// What a script declared under this noun and name, or null.
const cairn_lua_declaration* cairn_lua_find_declaration(const cairn_scripts* scripts, const char* noun,
                                                        const char* name);

// link.c

/// Finds the events that a system names, and registers it.
void cairn_lua_link_system(cairn_lua_system* system);

/// A check of presets. Content checks the names that are written in it, but not those that are defaults.
cairn_status cairn_lua_check_defaults(const cairn_check* check);

/// Reports what the registry said of a declaration, at its place, and clears `told`.
void cairn_lua_pass_on(cairn_lua_mod* mod, cairn_place place, cairn_status status, cairn_report* told);

// run.c

extern const cairn_resource_def cairn_lua_overruns_resource;

/// Spawns within the running system's limit, or raises an error.
cairn_entity cairn_lua_spawn(lua_State* lua, cairn_self* self, cairn_name preset);

/// Counts a deferred event against the running system's limit, or raises an error.
void cairn_lua_count_deferral(lua_State* lua, const cairn_self* self);

/// Charges for what burdens the world or the host. Hooks and asks have small budgets, and pay a tenth.
void cairn_lua_spend_on_effect(lua_State* lua, uint64_t steps);

void cairn_lua_run_own(const cairn_batch* batch);
void cairn_lua_run_carried(const cairn_batch* batch);
void cairn_lua_run_tick(const cairn_batch* batch);
void cairn_lua_run_start(cairn_self* self);
void cairn_lua_run_stop(cairn_self* self);
void cairn_lua_run_pause(cairn_self* self);
void cairn_lua_run_attached(cairn_self* self);
void cairn_lua_run_detaching(cairn_self* self);
void cairn_lua_start_leaf(cairn_self* self, const cairn_leaf_call* leaf);
cairn_behavior_result cairn_lua_tick_leaf(cairn_self* self, const cairn_leaf_call* leaf);
void cairn_lua_abort_leaf(cairn_self* self, const cairn_leaf_call* leaf);
void cairn_lua_run_yarn(cairn_self* self, cairn_yarn_call* yarn);

// yarn.c

/// Takes `self`, and calls the running command's or function's `run` with that and its arguments.
int cairn_lua_call_yarn(lua_State* lua);

#endif
