// In Lua, a variable keeps its table when the field that held it is set to another. Views do the same: what
// is overwritten or removed is retired, not freed, and lasts until the call ends.
//
// Which views still live is known only to the collector, so none is told. The call lists what it has retired
// and the way that led there, and a view reads the new part of that list at its next use.
//
// A retired value is read-only. It may have been copied elsewhere, as in a swap, and a write that was meant
// for that copy would be lost without a word.
#include "script/way.h"

enum {
    COMPARISONS_PER_STEP = 8
};

typedef struct cairn_lua_retired {
    const cairn_type* type;
    void* value;
    cairn_lua_view* way; // To where it was.
} cairn_lua_retired;

static size_t size_of_way(uint32_t hop_count)
{
    return sizeof(cairn_lua_view) + hop_count * sizeof(cairn_lua_hop);
}

void cairn_lua_retire(lua_State* lua, const cairn_lua_view* parent, const cairn_lua_spot* part,
                      const cairn_lua_hop* last, size_t offset)
{
    cairn_lua_call* call = cairn_lua_call_of(lua);
    const cairn_allocator heap = cairn_heap(call->self);
    const size_t size = part->type->size;
    const uint32_t hop_count = parent != NULL ? parent->hop_count + (last != NULL ? 1 : 0) : 0;
    cairn_lua_spend(lua, 1 + size / CAIRN_LUA_BYTES_PER_STEP);
    call->holds_memory = true;
    const bool has_room = CAIRN_ARRAY_RESERVE(heap, &call->retired, (uint64_t)call->retired.count + 1);
    cairn_lua_view* way = has_room ? cairn_allocate(heap, size_of_way(hop_count) + size) : NULL;
    if (way == NULL) {
        cairn_lua_halt_call(lua, CAIRN_LUA_HOST_IS_FULL);
    }
    *way = (cairn_lua_view){.spot = *part, .hop_count = hop_count};
    if (parent != NULL) {
        way->spot.value = parent->spot.value;
        way->offset = last != NULL ? offset : parent->offset + offset;
        memcpy(way->hops, parent->hops, parent->hop_count * sizeof(cairn_lua_hop));
        if (last != NULL) {
            way->hops[parent->hop_count] = *last;
        }
    }
    void* value = (uint8_t*)way + size_of_way(hop_count);
    memcpy(value, part->value, size);
    memset(part->value, 0, size);
    call->retired.items[call->retired.count++] = (cairn_lua_retired){part->type, value, way};
}

// Where a way stands after so many hops: at first an address, and then an offset into an item.
static uintptr_t position_after(const cairn_lua_view* way, uint32_t hop_count)
{
    return (hop_count == 0 ? (uintptr_t)way->spot.value : 0) +
           (hop_count < way->hop_count ? way->hops[hop_count].offset : way->offset);
}

// A struct begins where its first field does, and may be no larger.
static bool can_hold(const cairn_type* whole, const cairn_type* part)
{
    while (whole != part && whole->size == part->size && whole->field_count > 0) {
        whole = whole->fields[0].type;
    }
    return whole == part || whole->size > part->size;
}

static bool lies_within(const cairn_lua_view* view, const cairn_lua_retired* retired)
{
    const cairn_lua_view* way = retired->way;
    if (view->hop_count < way->hop_count) {
        return false;
    }
    for (uint32_t i = 0; i < way->hop_count; i++) {
        if (view->hops[i].key != way->hops[i].key || position_after(view, i) != position_after(way, i)) {
            return false;
        }
    }
    const uintptr_t offset = position_after(view, way->hop_count) - position_after(way, way->hop_count);
    return offset < retired->type->size &&
           (offset > 0 || view->hop_count > way->hop_count || can_hold(retired->type, view->spot.type));
}

static void lead_to(cairn_lua_view* view, const cairn_lua_retired* retired)
{
    const uint32_t passed = retired->way->hop_count;
    const size_t offset = position_after(view, passed) - position_after(retired->way, passed);
    view->spot.value = retired->value;
    view->spot.lock = "this is an old value, since replaced, moved or removed; read the field again";
    view->hop_count -= passed;
    memmove(view->hops, view->hops + passed, view->hop_count * sizeof(cairn_lua_hop));
    *(view->hop_count > 0 ? &view->hops[0].offset : &view->offset) = offset;
}

void cairn_lua_update_view(lua_State* lua, cairn_lua_view* view)
{
    const cairn_lua_call* call = cairn_lua_call_of(lua);
    uint32_t next = view->retired_count;
    while (next < call->retired.count && !lies_within(view, &call->retired.items[next])) {
        next++;
    }
    cairn_lua_spend(lua, (next - view->retired_count) / COMPARISONS_PER_STEP);
    if (next < call->retired.count) {
        lead_to(view, &call->retired.items[next]);
    }
    view->retired_count = call->retired.count;
}

void cairn_lua_free_retired(cairn_lua_call* call)
{
    const cairn_allocator heap = cairn_heap(call->self);
    for (uint32_t i = 0; i < call->retired.count; i++) {
        const cairn_lua_retired* retired = &call->retired.items[i];
        cairn_value_free(heap, retired->type, retired->value);
        cairn_free(heap, retired->way, size_of_way(retired->way->hop_count) + retired->type->size);
    }
    CAIRN_ARRAY_FREE(heap, &call->retired);
}
