// How a view finds its value, and keeps it when that is replaced.
#ifndef CAIRN_SRC_SCRIPT_WAY_H
#define CAIRN_SRC_SCRIPT_WAY_H

#include "script/budget.h"

/// From a value to an item of a list or map that lies `offset` bytes into it.
typedef struct cairn_lua_hop {
    const cairn_type* container;
    size_t offset;
    uint64_t key; // For a list, the index.
} cairn_lua_hop;

typedef struct cairn_lua_view {
    uintptr_t call;
    cairn_lua_spot spot; // Its value is where the way starts.
    size_t offset;       // After the last hop.
    uint32_t hop_count;
    uint32_t retired_count; // How many of its call's retired values it has been compared with.
    cairn_lua_hop hops[];
} cairn_lua_view;

/// Takes over a struct, list or map that is about to be overwritten or removed, and leaves zeros. The views
/// of it and of its parts go on showing it. It lies `offset` bytes past what `parent` shows, or past the item
/// of `last` if there is one. With no parent, it lies in no list or map.
void cairn_lua_retire(lua_State* lua, const cairn_lua_view* parent, const cairn_lua_spot* part,
                      const cairn_lua_hop* last, size_t offset);

/// Leads a view to its value, if that has been retired since the view was last used.
void cairn_lua_update_view(lua_State* lua, cairn_lua_view* view);

/// For the end of a call.
void cairn_lua_free_retired(cairn_lua_call* call);

#endif
