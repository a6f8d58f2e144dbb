// Reflected values as scripts see them, and `self`.
#ifndef CAIRN_SRC_SCRIPT_VIEW_H
#define CAIRN_SRC_SCRIPT_VIEW_H

#include "script/budget.h"

#define CAIRN_LUA_ASK_LOCK "while answering an ask, only the query may change"

// view.c

/// Gives a new state the metatables of views.
void cairn_lua_open_views(lua_State* lua);

/// `self`, its settings and state, and the event are light userdata: a call's id and which of them it is.
CAIRN_INLINE void cairn_lua_push_root(lua_State* lua, const cairn_lua_call* call, cairn_lua_root root)
{
    // NOLINTNEXTLINE(performance-no-int-to-ptr): it is never followed.
    lua_pushlightuserdata(lua, (void*)(call->id * CAIRN_LUA_ROOT_COUNT + root));
}

/// Pushes a view of a struct that stays where it is until the call ends.
void cairn_lua_push_view(lua_State* lua, const cairn_lua_spot* spot);

/// What the view at a stack index shows now. False if that is no view; an error if it is out of date.
bool cairn_lua_to_spot(lua_State* lua, int index, cairn_lua_spot* spot);

/// The running instance, if the first argument is its `self`; else an error.
cairn_self* cairn_lua_check_self(lua_State* lua);

/// Replaces a view at a stack index with a plain copy. Anything else is left.
void cairn_lua_detach(lua_State* lua, int index);

// value.c

/// Pushes a value that is neither struct, list nor map. Pushes nothing and returns false for those.
bool cairn_lua_push_scalar(lua_State* lua, const cairn_type* type, const void* value);

/// Pushes any value, as plain tables.
void cairn_lua_push_copy(lua_State* lua, const cairn_type* type, const void* value);

/// Checks the Lua value at an absolute stack index, and writes it over a value that holds no items.
void cairn_lua_fill(lua_State* lua, int index, const cairn_lua_spot* spot);

/// Whether a type is neither struct, list nor map.
CAIRN_INLINE bool cairn_lua_is_scalar(const cairn_type* type)
{
    return type->form != CAIRN_FORM_STRUCT && type->item == NULL;
}

/// A field of a struct, or an item of a list, or the key or the value of a map's entry.
cairn_lua_spot cairn_lua_field_spot(const cairn_lua_spot* owner, const cairn_field* field);
cairn_lua_spot cairn_lua_item_spot(const cairn_lua_spot* container, void* item);

/// The bits of a map's key. With `is_kept`, a name's text is remembered, and it must name something real.
uint64_t cairn_lua_check_key(lua_State* lua, int index, const cairn_lua_spot* map, bool is_kept);

/// Adds a zeroed item to a list, or an entry with this key to a map, and returns it.
void* cairn_lua_grow(lua_State* lua, const cairn_lua_spot* container, uint64_t key);

/// The field that the Lua value at a stack index names; an error, with a suggestion, if there is none.
const cairn_field* cairn_lua_check_field(lua_State* lua, int index, const cairn_type* type);

// names.c

/// An entity is an integer, or nil for none.
void cairn_lua_push_entity(lua_State* lua, cairn_entity entity);
bool cairn_lua_to_entity(lua_State* lua, int index, cairn_entity* entity);

void cairn_lua_push_name(lua_State* lua, cairn_name name);

/// The name of the string at a stack index, whose text the registry then knows. Nil gives the empty name.
cairn_name cairn_lua_keep_name(lua_State* lua, int index);

/// The kind of content with this key; an error if there is none.
const cairn_kind_def* cairn_lua_check_kind(lua_State* lua, const char* key);

/// Whether an id is empty, or one that content of a kind defines.
bool cairn_lua_is_defined(const cairn_registry* registry, const cairn_kind_def* kind, const char* id);

/// Offers every id of a kind, and returns how many there are.
uint32_t cairn_lua_suggest_id(const cairn_registry* registry, const cairn_kind_def* kind,
                              cairn_suggestion* suggestion);

/// Raises an error unless this is empty, or content defines it. A kind that is not known allows anything.
void cairn_lua_check_reference(lua_State* lua, const char* kind, const char* id);

/// A string of UTF-8 with no zero byte. A number will not do.
const char* cairn_lua_check_text(lua_State* lua, int index);

/// Raises "there is no NOUN named TYPED", with the suggestion's hint.
_Noreturn void cairn_lua_fail_unknown(lua_State* lua, const char* noun, const cairn_suggestion* suggestion);

/// The registered event that is nearest to a misspelt name.
cairn_suggestion cairn_lua_suggest_event(const cairn_registry* registry, const char* typed);

// self.c

/// Gives a new state the methods of `self`.
void cairn_lua_open_self(lua_State* lua);

/// Pushes `self[key]`, where the key is the second argument.
int cairn_lua_index_self(lua_State* lua, cairn_lua_call* call);

/// The methods in events.c, structure.c, space.c, gizmos.c, navigation.c, sight.c, leaves.c and yarn.c.
extern const luaL_Reg cairn_lua_event_methods[];
extern const luaL_Reg cairn_lua_structure_methods[];
extern const luaL_Reg cairn_lua_space_methods[];
extern const luaL_Reg cairn_lua_gizmo_methods[];
extern const luaL_Reg cairn_lua_navigation_methods[];
extern const luaL_Reg cairn_lua_leaf_methods[];
extern const luaL_Reg cairn_lua_sight_methods[];
extern const luaL_Reg cairn_lua_variable_methods[];

/// `cairn_lua_check_self` for a method that changes the world.
cairn_self* cairn_lua_check_actor(lua_State* lua);

/// The same for one that leaves the world work for later: a request or a deferred event.
cairn_self* cairn_lua_check_requester(lua_State* lua);

/// An argument that is an entity or nil.
cairn_entity cairn_lua_check_entity(lua_State* lua, int index);

// space.c

#define CAIRN_LUA_FARTHEST 1e6F ///< Metres.

/// Arguments in metres. `name` is for the error.
cairn_vec2 cairn_lua_check_point(lua_State* lua, int index, const char* name);
float cairn_lua_check_distance(lua_State* lua, int index, const char* name, float most);

#endif
