// `pairs`, `next` and `table.sort`, in an order that is the same in every run.
//
// Lua's own order of keys depends on addresses. Here false comes before true, then numbers rise, then strings
// follow by their bytes. Other keys have no order, and are refused. What these cost must not depend on Lua's
// order either, so sorting keys has a fixed price.
#include "script/library.h"
#include "script/view.h"

// Sorts the positions of the values in the list at `values`.
typedef struct sorter {
    lua_State* lua;
    int values;
    bool (*is_before)(lua_State* lua); // Of the top two on the stack: is the lower before the upper?
    uint32_t* positions;
    uint32_t* spare;
} sorter;

static bool comes_before(const sorter* sort, uint32_t a, uint32_t b)
{
    lua_rawgeti(sort->lua, sort->values, a);
    lua_rawgeti(sort->lua, sort->values, b);
    const bool is_before = sort->is_before(sort->lua);
    lua_pop(sort->lua, 2);
    return is_before;
}

// A merge sort is stable, and ends after n log n comparisons whatever they answer.
static void sort_range(const sorter* sort, uint32_t first, uint32_t end)
{
    const uint32_t middle = first + (end - first) / 2;
    if (middle == first) {
        return;
    }
    sort_range(sort, first, middle);
    sort_range(sort, middle, end);
    uint32_t* positions = sort->positions;
    if (!comes_before(sort, positions[middle], positions[middle - 1])) {
        return;
    }
    memcpy(sort->spare + first, positions + first, (middle - first) * sizeof *positions);
    uint32_t left = first;
    uint32_t right = middle;
    for (uint32_t at = first; left < middle; at++) {
        const bool takes_right = right < end && comes_before(sort, positions[right], sort->spare[left]);
        positions[at] = takes_right ? positions[right++] : sort->spare[left++];
    }
}

// Replaces the list on top of the stack with a sorted one.
static void sort_list(lua_State* lua, uint32_t count, bool (*is_before)(lua_State* lua))
{
    const uint64_t weight = (uint64_t)cairn_lua_step_weight(cairn_lua_call_of(lua));
    for (uint32_t rest = count; rest > 1; rest /= 2) {
        cairn_lua_spend(lua, 2 * weight * count);
    }
    sorter sort = {lua, lua_gettop(lua), is_before, NULL, NULL};
    sort.positions = lua_newuserdatauv(lua, 2 * sizeof(uint32_t) * count, 0);
    sort.spare = sort.positions + count;
    for (uint32_t i = 0; i < count; i++) {
        sort.positions[i] = i + 1;
    }
    sort_range(&sort, 0, count);
    lua_createtable(lua, (int)count, 0);
    for (uint32_t i = 0; i < count; i++) {
        lua_rawgeti(lua, sort.values, sort.positions[i]);
        lua_rawseti(lua, -2, (lua_Integer)i + 1);
    }
    lua_replace(lua, sort.values);
    lua_pop(lua, 1);
}

static bool is_key_before(lua_State* lua, int a, int b)
{
    const int type = lua_type(lua, a);
    if (type != lua_type(lua, b)) {
        return type < lua_type(lua, b); // Lua numbers its types nil, boolean, number, string.
    }
    return type == LUA_TBOOLEAN ? lua_toboolean(lua, a) < lua_toboolean(lua, b)
                                : lua_compare(lua, a, b, LUA_OPLT) != 0;
}

static bool is_lower_key_before(lua_State* lua)
{
    return is_key_before(lua, -2, -1);
}

static bool has_order(int type)
{
    return type == LUA_TBOOLEAN || type == LUA_TNUMBER || type == LUA_TSTRING;
}

uint32_t cairn_lua_count_keys(lua_State* lua, int table)
{
    uint32_t count = 0;
    bool is_ordered = true;
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        is_ordered = is_ordered && has_order(lua_type(lua, -2));
        count++;
    }
    cairn_lua_spend(lua, 2 * (uint64_t)count);
    if (!is_ordered) {
        cairn_lua_fail(lua, "a table with tables or functions as keys has no reproducible order; use numbers "
                            "or strings as keys, or keep a list");
    }
    return count;
}

uint32_t cairn_lua_push_keys(lua_State* lua, int table)
{
    const uint32_t count = cairn_lua_count_keys(lua, table);
    lua_createtable(lua, (int)count, 0);
    lua_pushnil(lua);
    for (lua_Integer i = 1; lua_next(lua, table) != 0; i++) {
        lua_pop(lua, 1);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, i);
    }
    sort_list(lua, count, is_lower_key_before);
    return count;
}

// Makes the first argument a table that can be read raw.
static void check_table(lua_State* lua)
{
    cairn_lua_detach(lua, 1);
    luaL_checktype(lua, 1, LUA_TTABLE);
    cairn_lua_unwrap(lua, 1);
}

static int next_entry(lua_State* lua)
{
    enum {
        AFTER = 2,
        BEST = 3,
        KEY = 4
    };
    lua_settop(lua, AFTER);
    check_table(lua);
    luaL_argcheck(lua, lua_isnil(lua, AFTER) || has_order(lua_type(lua, AFTER)), AFTER,
                  "this key has no order");
    cairn_lua_spend(lua,
                    (uint64_t)cairn_lua_step_weight(cairn_lua_call_of(lua)) * cairn_lua_count_keys(lua, 1));
    lua_pushnil(lua);
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
        if (is_key_before(lua, AFTER, KEY) && (lua_isnil(lua, BEST) || is_key_before(lua, KEY, BEST))) {
            lua_copy(lua, KEY, BEST);
        }
    }
    if (lua_isnil(lua, BEST)) {
        return 1;
    }
    lua_pushvalue(lua, BEST);
    lua_rawget(lua, 1);
    return 2;
}

// Its upvalues are what is walked, the keys that this had at first, and how many are done.
static int continue_pairs(lua_State* lua)
{
    lua_Integer done = lua_tointeger(lua, lua_upvalueindex(3));
    while (lua_rawgeti(lua, lua_upvalueindex(2), ++done) != LUA_TNIL) {
        cairn_lua_spend(lua, 1);
        lua_pushvalue(lua, -1);
        const int source = lua_upvalueindex(1);
        if ((lua_istable(lua, source) ? lua_rawget(lua, source) : lua_gettable(lua, source)) != LUA_TNIL) {
            lua_pushinteger(lua, done);
            lua_replace(lua, lua_upvalueindex(3));
            return 2;
        }
        lua_pop(lua, 2);
    }
    return 1;
}

static int pairs(lua_State* lua)
{
    luaL_checkany(lua, 1);
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    lua_pushvalue(lua, 1);
    cairn_lua_unwrap(lua, -1);
    check_table(lua);
    cairn_lua_push_keys(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, continue_pairs, 3);
    return 1;
}

// The comparator, if there is one, is the second argument.
static bool is_value_before(lua_State* lua)
{
    if (lua_isnil(lua, 2)) {
        return lua_compare(lua, -2, -1, LUA_OPLT) != 0;
    }
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, -3);
    lua_pushvalue(lua, -3);
    lua_call(lua, 2, 1);
    const bool is_before = lua_toboolean(lua, -1) != 0;
    lua_pop(lua, 1);
    return is_before;
}

int cairn_lua_sort(lua_State* lua)
{
    const lua_Integer count = cairn_lua_check_length(lua);
    lua_settop(lua, 2);
    luaL_argexpected(lua, lua_isnil(lua, 2) || lua_isfunction(lua, 2), 2, "function");
    if (count < 2) {
        return 0;
    }
    cairn_lua_spend(lua, (uint64_t)count);
    lua_createtable(lua, (int)count, 0);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_geti(lua, 1, i);
        cairn_lua_detach_item(lua);
        lua_rawseti(lua, -2, i);
    }
    sort_list(lua, (uint32_t)count, is_value_before);
    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(lua, -1, i);
        lua_seti(lua, 1, i);
    }
    return 0;
}

const luaL_Reg cairn_lua_order_functions[] = {{"next", next_entry}, {"pairs", pairs}, {NULL, NULL}};
