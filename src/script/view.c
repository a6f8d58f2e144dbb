// A view lets a script read and write a reflected value where it lies.
//
// No view holds a pointer that can go stale. Each has the id of its call, and is refused in any other. One
// that lies within a list or a map holds the way there, by index and key, and follows it anew at each use.
#include "script/view.h"

#include "script/way.h"

enum {
    VIEW_STEPS = 4,      // What making one costs.
    METATABLE_ROOM = 64, // Lua looks in one at each use of a field. With room, its keys seldom collide.
};

typedef cairn_lua_hop hop;
typedef cairn_lua_view view;
typedef cairn_lua_cached_field cached_field;

static _Noreturn void refuse_stale(lua_State* lua)
{
    cairn_lua_fail(lua,
                   "this belongs to another call: self, an event, state and their parts can be used only "
                   "until the callback returns. Copy what must last into state");
}

static cairn_lua_root check_root(lua_State* lua, const cairn_lua_call* call, int index)
{
    const uintptr_t root = (uintptr_t)lua_touserdata(lua, index) - call->id * CAIRN_LUA_ROOT_COUNT;
    if (CAIRN_UNLIKELY(root >= CAIRN_LUA_ROOT_COUNT)) {
        refuse_stale(lua);
    }
    return (cairn_lua_root)root;
}

cairn_self* cairn_lua_check_self(lua_State* lua)
{
    const cairn_lua_call* call = cairn_lua_call_of(lua);
    if (!lua_islightuserdata(lua, 1) || check_root(lua, call, 1) != CAIRN_LUA_SELF) {
        cairn_lua_fail(lua, "call this method with a colon, as in self:raise(...)");
    }
    return call->self;
}

static void* find_item(const cairn_type* container, const void* value, uint64_t key)
{
    if (container->form == CAIRN_FORM_MAP) {
        return cairn_map_find(value, container->item->size, key);
    }
    const cairn_list list = cairn_list_read(value);
    return key < list.count ? cairn_list_item(list, container->item->size, (uint32_t)key) : NULL;
}

static cairn_lua_spot follow(lua_State* lua, view* seen)
{
    const cairn_lua_call* call = cairn_lua_call_of(lua);
    if (seen->call != call->id) {
        refuse_stale(lua);
    }
    if (CAIRN_UNLIKELY(seen->retired_count != call->retired.count)) {
        cairn_lua_update_view(lua, seen);
    }
    cairn_lua_spot spot = seen->spot;
    uint8_t* at = spot.value;
    for (uint32_t i = 0; i < seen->hop_count; i++) {
        at = find_item(seen->hops[i].container, at + seen->hops[i].offset, seen->hops[i].key);
        if (at == NULL) {
            cairn_lua_fail(lua, "this item is no longer in its list or map");
        }
    }
    spot.value = at + seen->offset;
    return spot;
}

bool cairn_lua_to_spot(lua_State* lua, int index, cairn_lua_spot* spot)
{
    const cairn_lua_call* call = cairn_lua_call_of(lua);
    if (lua_type(lua, index) == LUA_TUSERDATA) { // Scripts can reach no other kind.
        *spot = follow(lua, lua_touserdata(lua, index));
        return true;
    }
    *spot = call->roots[lua_islightuserdata(lua, index) ? check_root(lua, call, index) : CAIRN_LUA_SELF];
    return spot->type != NULL;
}

void cairn_lua_detach(lua_State* lua, int index)
{
    cairn_lua_spot spot;
    index = lua_absindex(lua, index);
    if (cairn_lua_to_spot(lua, index, &spot)) {
        cairn_lua_push_copy(lua, spot.type, spot.value);
        lua_replace(lua, index);
    }
}

static view* push_view(lua_State* lua, const cairn_lua_spot* spot, uint32_t hop_count)
{
    cairn_lua_spend(lua, VIEW_STEPS);
    view* made = lua_newuserdatauv(lua, sizeof *made + hop_count * sizeof(hop), 0);
    const cairn_lua_call* call = cairn_lua_call_of(lua);
    *made =
        (view){.call = call->id, .spot = *spot, .hop_count = hop_count, .retired_count = call->retired.count};
    lua_rawgeti(lua, LUA_REGISTRYINDEX, CAIRN_LUA_VIEW_METATABLE);
    lua_setmetatable(lua, -2);
    return made;
}

void cairn_lua_push_view(lua_State* lua, const cairn_lua_spot* spot)
{
    push_view(lua, spot, 0);
}

// Pushes a part of what `parent` shows, which lies `offset` bytes past that, or past the item of `last`.
static void push_part(lua_State* lua, const view* parent, const cairn_lua_spot* part, const hop* last,
                      size_t offset)
{
    view* made = push_view(lua, part, parent->hop_count + (last != NULL ? 1 : 0));
    made->spot.value = parent->spot.value;
    memcpy(made->hops, parent->hops, parent->hop_count * sizeof(hop));
    made->offset = last != NULL ? offset : parent->offset + offset;
    if (last != NULL) {
        made->hops[parent->hop_count] = *last;
    }
}

static cached_field describe_field(const void* key, const cairn_type* type, const cairn_field* field)
{
    const cairn_form form = field->type->form;
    cached_field known = {key, type, field, field->offset, form, INFINITY, -INFINITY};
    // A vector's parts have the range of whichever field holds it.
    if (!type->is_vector &&
        (form == CAIRN_FORM_FLOAT || form == CAIRN_FORM_INT32 || form == CAIRN_FORM_UINT32)) {
        const double least = form == CAIRN_FORM_UINT32 ? 0 : -INT32_MAX;
        known.low = field->range.bounded ? fmax(field->range.low, least) : least;
        known.high = field->range.bounded ? fmin(field->range.high, INT32_MAX) : INT32_MAX;
    }
    return known;
}

static const cached_field* learn_field(lua_State* lua, const cairn_type* type, size_t slot)
{
    // A key whose slot is taken uses the one beside it, so that two busy keys do not keep evicting each
    // other.
    cached_field* cache = cairn_lua_mod_of(lua)->fields;
    slot ^= cache[slot].key != NULL ? 1U : 0U;
    if (cache[slot].key == lua_topointer(lua, 2) && cache[slot].type == type) {
        return &cache[slot];
    }
    const cairn_field* field = cairn_lua_check_field(lua, 2, type);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, CAIRN_LUA_FIELD_KEYS);
    lua_pushvalue(lua, 2);
    lua_rawseti(lua, -2, (lua_Integer)slot + 1);
    lua_pop(lua, 1);
    cache[slot] = describe_field(lua_topointer(lua, 2), type, field);
    return &cache[slot];
}

// The field that the second argument names. It is good until the next is found.
CAIRN_INLINE const cached_field* find_field(lua_State* lua, const cairn_type* type)
{
    const void* key = lua_topointer(lua, 2);
    const size_t slot =
        (size_t)(((uint64_t)((uintptr_t)key ^ (uintptr_t)type) * 0x9e3779b97f4a7c15ULL) >> 32U) %
        CAIRN_LUA_FIELD_CACHE_SIZE;
    const cached_field* cached = &cairn_lua_mod_of(lua)->fields[slot];
    return CAIRN_UNLIKELY(cached->key != key || cached->type != type) ? learn_field(lua, type, slot) : cached;
}

// Most reads are of a plain number. False, with nothing pushed, for any other.
CAIRN_INLINE bool push_plain_number(lua_State* lua, const cached_field* known, const void* owner)
{
    const void* value = (const uint8_t*)owner + known->offset;
    if (known->form == CAIRN_FORM_FLOAT) {
        lua_pushnumber(lua, (double)*(const float*)value);
    } else if (known->form == CAIRN_FORM_UINT32) {
        lua_pushinteger(lua, *(const uint32_t*)value);
    } else if (known->form == CAIRN_FORM_INT32) {
        lua_pushinteger(lua, *(const int32_t*)value);
    } else {
        return false;
    }
    return true;
}

// The second argument as a key of a map, or as an index from 0.
static uint64_t check_position(lua_State* lua, const cairn_lua_spot* container, bool is_kept)
{
    if (container->type->form == CAIRN_FORM_MAP) {
        return cairn_lua_check_key(lua, 2, container, is_kept);
    }
    int is_whole = 0;
    const lua_Integer position = lua_type(lua, 2) == LUA_TNUMBER ? lua_tointegerx(lua, 2, &is_whole) : 0;
    if (is_whole == 0) {
        cairn_lua_fail(lua, "'%s' is a list, so its keys are whole numbers", container->field->name);
    }
    return (uint64_t)position - 1;
}

static int read_view(lua_State* lua)
{
    view* seen = lua_touserdata(lua, 1);
    const cairn_lua_spot spot = follow(lua, seen);
    if (spot.type->form == CAIRN_FORM_STRUCT) {
        const cached_field* known = find_field(lua, spot.type);
        if (push_plain_number(lua, known, spot.value)) {
            return 1;
        }
        const cairn_field* field = known->field;
        const cairn_lua_spot part = cairn_lua_field_spot(&spot, field);
        if (!cairn_lua_push_scalar(lua, part.type, part.value)) {
            push_part(lua, seen, &part, NULL, field->offset);
        }
        return 1;
    }
    const hop last = {spot.type, seen->offset, check_position(lua, &spot, false)};
    uint8_t* item = find_item(spot.type, spot.value, last.key);
    if (item == NULL) {
        return 0;
    }
    const cairn_lua_spot part = cairn_lua_item_spot(&spot, item);
    if (!cairn_lua_push_scalar(lua, part.type, part.value)) {
        push_part(lua, seen, &part, &last, (size_t)((uint8_t*)part.value - item));
    }
    return 1;
}

__attribute__((noinline)) static void push_field(lua_State* lua, const cairn_lua_spot* root,
                                                 const cairn_field* field)
{
    if (!cairn_lua_push_scalar(lua, field->type, cairn_field_in(field, root->value))) {
        const cairn_lua_spot part = cairn_lua_field_spot(root, field);
        cairn_lua_push_view(lua, &part);
    }
}

static int read_root(lua_State* lua)
{
    cairn_lua_call* call = cairn_lua_call_of(lua);
    const cairn_lua_root root = check_root(lua, call, 1);
    if (root == CAIRN_LUA_SELF) {
        return cairn_lua_index_self(lua, call);
    }
    const cairn_lua_spot* spot = &call->roots[root];
    const cached_field* known = find_field(lua, spot->type);
    if (!push_plain_number(lua, known, spot->value)) {
        push_field(lua, spot, known->field);
    }
    return 1;
}

// Most writes are of a plain number that fits. False, with nothing written, for any other.
CAIRN_INLINE bool write_plain_number(lua_State* lua, const cached_field* known, void* owner)
{
    if (lua_type(lua, 3) != LUA_TNUMBER) {
        return false;
    }
    const double number = lua_tonumber(lua, 3);
    if (!(number >= known->low && number <= known->high)) {
        return false;
    }
    void* value = (uint8_t*)owner + known->offset;
    if (known->form == CAIRN_FORM_FLOAT) {
        *(float*)value = (float)number;
        return true;
    }
    const int32_t whole = (int32_t)number;
    if (whole != number) {
        return false;
    }
    memcpy(value, &whole, sizeof whole);
    return true;
}

// Writes the third argument over a part of what `parent` shows. After an error, that is as it was.
static void assign(lua_State* lua, const view* parent, const cairn_lua_spot* part, const hop* last,
                   size_t offset)
{
    if (cairn_lua_is_scalar(part->type)) {
        cairn_lua_fill(lua, 3, part);
        return;
    }
    cairn_lua_spot made;
    if (cairn_lua_to_spot(lua, 3, &made) && made.value == part->value && made.type == part->type) {
        return; // Storing a view where it came from leaves it live.
    }
    made = *part;
    made.value = cairn_lua_take_scratch(lua, part->type);
    cairn_lua_fill(lua, 3, &made);
    cairn_lua_retire(lua, parent, part, last, offset);
    memcpy(part->value, made.value, part->type->size);
    memset(made.value, 0, part->type->size);
}

__attribute__((noinline)) static void assign_field(lua_State* lua, const view* seen,
                                                   const cairn_lua_spot* owner, const cairn_field* field)
{
    if (owner->lock != NULL) {
        cairn_lua_fail(lua, "'%s' is read-only: %s", field->name, owner->lock);
    }
    const cairn_lua_spot part = cairn_lua_field_spot(owner, field);
    assign(lua, seen, &part, NULL, field->offset);
}

// `seen` shows the owner, unless that is a root.
CAIRN_INLINE void write_field(lua_State* lua, const view* seen, const cairn_lua_spot* owner)
{
    const cached_field* known = find_field(lua, owner->type);
    if (owner->lock != NULL || !write_plain_number(lua, known, owner->value)) {
        assign_field(lua, seen, owner, known->field);
    }
}

static void remove_item(lua_State* lua, const view* seen, const cairn_lua_spot* container, const hop* last,
                        uint8_t* item)
{
    const cairn_list list = cairn_list_read(container->value);
    const cairn_type* type = container->type->item;
    const uint32_t index = (uint32_t)((size_t)(item - (uint8_t*)list.items) / type->size);
    if (container->type->form == CAIRN_FORM_LIST && index + 1 != list.count) {
        cairn_lua_fail(lua, "only the last item of '%s' can be set to nil; use table.remove",
                       container->field->name);
    }
    cairn_lua_spend(lua, (uint64_t)(list.count - index) * type->size / CAIRN_LUA_BYTES_PER_MOVE);
    const cairn_lua_spot part = cairn_lua_item_spot(container, item);
    if (!cairn_lua_is_scalar(part.type)) {
        cairn_lua_retire(lua, seen, &part, last, (size_t)((uint8_t*)part.value - item));
    }
    cairn_list_remove(container->value, type->size, index);
}

static void add_item(lua_State* lua, const cairn_lua_spot* container, uint64_t key)
{
    const uint32_t count = cairn_list_read(container->value).count;
    const bool is_list = container->type->form == CAIRN_FORM_LIST;
    if (is_list && key != count) {
        cairn_lua_fail(lua, "'%s' has %u items, so the next is number %u", container->field->name, count,
                       count + 1);
    }
    const cairn_type* type = container->type->item;
    uint8_t* made = cairn_lua_take_scratch(lua, type);
    const cairn_lua_spot part = cairn_lua_item_spot(container, made);
    cairn_lua_fill(lua, 3, &part);
    uint8_t* item = cairn_lua_grow(lua, container, key);
    memcpy(item + ((uint8_t*)part.value - made), part.value, part.type->size);
    memset(made, 0, type->size);
}

static int write_view(lua_State* lua)
{
    view* seen = lua_touserdata(lua, 1);
    const cairn_lua_spot spot = follow(lua, seen);
    if (spot.type->form == CAIRN_FORM_STRUCT) {
        write_field(lua, seen, &spot);
        return 0;
    }
    if (spot.lock != NULL) {
        cairn_lua_fail(lua, "'%s' is read-only: %s", spot.field->name, spot.lock);
    }
    const bool is_removal = lua_isnil(lua, 3);
    const hop last = {spot.type, seen->offset, check_position(lua, &spot, !is_removal)};
    uint8_t* item = find_item(spot.type, spot.value, last.key);
    if (item != NULL && is_removal) {
        remove_item(lua, seen, &spot, &last, item);
    } else if (item != NULL) {
        const cairn_lua_spot part = cairn_lua_item_spot(&spot, item);
        assign(lua, seen, &part, &last, (size_t)((uint8_t*)part.value - item));
    } else if (!is_removal) {
        add_item(lua, &spot, last.key);
    }
    return 0;
}

static int write_root(lua_State* lua)
{
    const cairn_lua_call* call = cairn_lua_call_of(lua);
    const cairn_lua_root root = check_root(lua, call, 1);
    if (root == CAIRN_LUA_SELF) {
        cairn_lua_fail(lua,
                       "self cannot be changed; declare a field under 'state', and set self.state.FIELD");
    }
    write_field(lua, NULL, &call->roots[root]);
    return 0;
}

static int count_items(lua_State* lua)
{
    cairn_lua_spot spot;
    if (!cairn_lua_to_spot(lua, 1, &spot) || spot.type->item == NULL) {
        cairn_lua_fail(lua, "only a list or a map has a length");
    }
    lua_pushinteger(lua, cairn_list_read(spot.value).count);
    return 1;
}

static void push_metatable(lua_State* lua, lua_CFunction read, lua_CFunction write)
{
    const luaL_Reg methods[] = {
        {"__index", read}, {"__newindex", write}, {"__len", count_items}, {NULL, NULL}};
    lua_createtable(lua, 0, METATABLE_ROOM);
    luaL_setfuncs(lua, methods, 0);
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
}

void cairn_lua_open_views(lua_State* lua)
{
    lua_createtable(lua, CAIRN_LUA_FIELD_CACHE_SIZE, 0);
    lua_rawseti(lua, LUA_REGISTRYINDEX, CAIRN_LUA_FIELD_KEYS);
    push_metatable(lua, read_view, write_view);
    lua_rawseti(lua, LUA_REGISTRYINDEX, CAIRN_LUA_VIEW_METATABLE);
    lua_pushlightuserdata(lua, NULL);
    push_metatable(lua, read_root, write_root);
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}
