// Values to and from Lua. Whatever a script writes is checked as content is: for its type and its range.
#include "base/number.h"
#include "base/range.h"
#include "script/library.h"
#include "script/view.h"

#include <stdio.h>

cairn_lua_spot cairn_lua_field_spot(const cairn_lua_spot* owner, const cairn_field* field)
{
    return (cairn_lua_spot){field->type, owner->type->is_vector ? owner->field : field,
                            cairn_field_in(field, owner->value), owner->lock};
}

cairn_lua_spot cairn_lua_item_spot(const cairn_lua_spot* container, void* item)
{
    const cairn_type* type = container->type->item;
    if (container->type->form == CAIRN_FORM_MAP) {
        item = cairn_field_in(&type->fields[1], item);
        type = type->fields[1].type;
    }
    return (cairn_lua_spot){type, container->field, item, container->lock};
}

static void push_color(lua_State* lua, const cairn_color* color)
{
    char text[sizeof "#rrggbbaa"];
    (void)snprintf(text, sizeof text, "#%02x%02x%02x%02x", color->red, color->green, color->blue,
                   color->alpha);
    lua_pushlstring(lua, text, color->alpha == UINT8_MAX ? strlen("#rrggbb") : strlen(text));
}

bool cairn_lua_push_scalar(lua_State* lua, const cairn_type* type, const void* value)
{
    switch (type->form) {
    case CAIRN_FORM_BOOL:
        lua_pushboolean(lua, *(const bool*)value);
        return true;
    case CAIRN_FORM_INT32:
        lua_pushinteger(lua, *(const int32_t*)value);
        return true;
    case CAIRN_FORM_UINT32:
        lua_pushinteger(lua, *(const uint32_t*)value);
        return true;
    case CAIRN_FORM_INT64:
        lua_pushinteger(lua, *(const int64_t*)value);
        return true;
    case CAIRN_FORM_FLOAT:
        lua_pushnumber(lua, (double)*(const float*)value);
        return true;
    case CAIRN_FORM_DOUBLE:
        lua_pushnumber(lua, *(const double*)value);
        return true;
    case CAIRN_FORM_NAME:
        cairn_lua_push_name(lua, *(const cairn_name*)value);
        return true;
    case CAIRN_FORM_ENTITY:
        cairn_lua_push_entity(lua, *(const cairn_entity*)value);
        return true;
    case CAIRN_FORM_COLOR:
        push_color(lua, value);
        return true;
    case CAIRN_FORM_ENUM: {
        const uint32_t choice = *(const uint32_t*)value;
        lua_pushstring(lua, choice < type->choice_count ? type->choices[choice] : NULL);
        return true;
    }
    default:
        return false;
    }
}

void cairn_lua_push_copy(lua_State* lua, const cairn_type* type, const void* value)
{
    cairn_lua_spend(lua, 1);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    if (cairn_lua_push_scalar(lua, type, value)) {
        return;
    }
    const cairn_list list = type->item != NULL ? cairn_list_read(value) : (cairn_list){0};
    lua_createtable(lua, 0, (int)type->field_count);
    for (uint32_t i = 0; i < type->field_count; i++) {
        cairn_lua_push_copy(lua, type->fields[i].type, cairn_field_in(&type->fields[i], value));
        lua_setfield(lua, -2, type->fields[i].name);
    }
    for (uint32_t i = 0; i < list.count; i++) {
        void* item = cairn_list_item(list, type->item->size, i);
        const cairn_lua_spot part = cairn_lua_item_spot(&(cairn_lua_spot){.type = type}, item);
        if (type->form == CAIRN_FORM_MAP) {
            cairn_lua_push_copy(lua, type->item->fields[0].type, item);
        } else {
            lua_pushinteger(lua, (lua_Integer)i + 1);
        }
        if (lua_isnil(lua, -1)) { // An entry for no entity has no key in Lua.
            lua_pop(lua, 1);
            continue;
        }
        cairn_lua_push_copy(lua, part.type, part.value);
        lua_rawset(lua, -3);
    }
}

static _Noreturn void refuse(lua_State* lua, int index, const cairn_lua_spot* spot, const char* wanted)
{
    const int type = lua_type(lua, index);
    const char* quote = type == LUA_TSTRING ? "'" : "";
    cairn_lua_fail(lua, "'%s' must be %s, not %s%.80s%s",
                   spot->field != NULL ? spot->field->name : "the fields", wanted,
                   type == LUA_TTABLE || type == LUA_TFUNCTION ? "a " : quote,
                   cairn_lua_push_plain_text(lua, index), quote);
}

static _Noreturn void refuse_range(lua_State* lua, const cairn_field* field, double number)
{
    const bool has_top = isfinite(field->range.high);
    cairn_lua_fail(lua, "'%s' cannot be %s: it must be %s %s%s%s", field->name,
                   cairn_format_double(number).text, has_top ? "from" : "at least",
                   cairn_format_double(field->range.low).text, has_top ? " to " : "",
                   has_top ? cairn_format_double(field->range.high).text : "");
}

static void fill_number(lua_State* lua, int index, const cairn_lua_spot* spot)
{
    if (lua_type(lua, index) != LUA_TNUMBER) {
        refuse(lua, index, spot, "a number");
    }
    const double number = lua_tonumber(lua, index);
    if (!isfinite(number)) {
        refuse(lua, index, spot, "a finite number");
    }
    if (!cairn_range_holds(spot->field->range, spot->type, number)) {
        refuse_range(lua, spot->field, number);
    }
    if (spot->type->form == CAIRN_FORM_INT64 && lua_isinteger(lua, index) != 0) {
        *(int64_t*)spot->value = lua_tointeger(lua, index);
    } else if (!cairn_value_set_number(spot->type, spot->value, number)) {
        const char* kind = spot->type->form == CAIRN_FORM_FLOAT ? "a number" : "a whole number";
        refuse(lua, index, spot, lua_pushfstring(lua, "%s that fits its type, %s", kind, spot->type->name));
    }
}

static void fill_name(lua_State* lua, int index, const cairn_lua_spot* spot, const char* refers_to)
{
    if (lua_type(lua, index) != LUA_TSTRING && !lua_isnil(lua, index)) {
        refuse(lua, index, spot, "a string");
    }
    if (refers_to != NULL && !lua_isnil(lua, index)) {
        cairn_lua_check_reference(lua, refers_to, lua_tostring(lua, index));
    }
    *(cairn_name*)spot->value = cairn_lua_keep_name(lua, index);
}

static void fill_choice(lua_State* lua, int index, const cairn_lua_spot* spot)
{
    const cairn_type* type = spot->type;
    if (lua_type(lua, index) != LUA_TSTRING) {
        refuse(lua, index, spot, "a string");
    }
    cairn_suggestion suggestion = {.typed = lua_tostring(lua, index)};
    if (!cairn_value_set_number(type, spot->value, cairn_type_find_choice(type, suggestion.typed))) {
        for (uint32_t i = 0; i < type->choice_count; i++) {
            cairn_suggestion_offer(&suggestion, type->choices[i]);
        }
        cairn_lua_fail_unknown(lua, lua_pushfstring(lua, "choice of '%s'", spot->field->name), &suggestion);
    }
}

static void fill_scalar(lua_State* lua, int index, const cairn_lua_spot* spot)
{
    switch (spot->type->form) {
    case CAIRN_FORM_BOOL:
        if (!lua_isboolean(lua, index)) {
            refuse(lua, index, spot, "true or false");
        }
        *(bool*)spot->value = lua_toboolean(lua, index) != 0;
        break;
    case CAIRN_FORM_NAME:
        fill_name(lua, index, spot, spot->field->refers_to);
        break;
    case CAIRN_FORM_ENTITY:
        if (!cairn_lua_to_entity(lua, index, spot->value)) {
            refuse(lua, index, spot, "an entity or nil");
        }
        break;
    case CAIRN_FORM_COLOR:
        if (lua_type(lua, index) != LUA_TSTRING ||
            !cairn_color_parse(lua_tostring(lua, index), spot->value)) {
            refuse(lua, index, spot, "a color such as '#ffb45e'");
        }
        break;
    case CAIRN_FORM_ENUM:
        fill_choice(lua, index, spot);
        break;
    default:
        fill_number(lua, index, spot);
    }
}

const cairn_field* cairn_lua_check_field(lua_State* lua, int index, const cairn_type* type)
{
    if (lua_type(lua, index) != LUA_TSTRING) {
        cairn_lua_fail(lua, "the fields of %s go by name, not by %s", type->name, luaL_typename(lua, index));
    }
    cairn_suggestion suggestion = {.typed = lua_tostring(lua, index)};
    const cairn_field* field = cairn_type_find_field(type, suggestion.typed);
    if (field != NULL) {
        return field;
    }
    for (uint32_t i = 0; i < type->field_count; i++) {
        cairn_suggestion_offer(&suggestion, type->fields[i].name);
    }
    cairn_lua_fail_unknown(lua, lua_pushfstring(lua, "field of %s", type->name), &suggestion);
}

static void fill_struct(lua_State* lua, int table, const cairn_lua_spot* spot)
{
    const cairn_type* type = spot->type;
    const bool is_by_position = type->is_vector && lua_rawlen(lua, table) == type->field_count;
    uint32_t used = 0;
    cairn_value_reset(type, spot->value);
    for (uint32_t i = 0; i < type->field_count; i++) {
        const cairn_lua_spot part = cairn_lua_field_spot(spot, &type->fields[i]);
        if (is_by_position) {
            lua_pushinteger(lua, (lua_Integer)i + 1);
        } else {
            lua_pushstring(lua, type->fields[i].name);
        }
        if (lua_rawget(lua, table) != LUA_TNIL) {
            cairn_lua_fill(lua, lua_gettop(lua), &part);
            used++;
        }
        lua_pop(lua, 1);
    }
    const uint32_t count = cairn_lua_count_keys(lua, table);
    if (type->is_vector && (used != count || used != type->field_count)) {
        cairn_lua_fail(lua, "'%s' must have just %s", spot->field->name,
                       type->field_count == 2 ? "x and y" : "x, y and z");
    }
    if (used != count) {
        cairn_lua_push_keys(lua, table);
        for (uint32_t i = 1; i <= count; i++) {
            lua_rawgeti(lua, -1, i);
            cairn_lua_check_field(lua, -1, type);
            lua_pop(lua, 1);
        }
    }
}

uint64_t cairn_lua_check_key(lua_State* lua, int index, const cairn_lua_spot* map, bool is_kept)
{
    const cairn_field* parts = map->type->item->fields;
    union {
        uint64_t bits;
        int64_t number;
        cairn_name name;
        cairn_entity entity;
    } key = {0};
    const cairn_lua_spot spot = {parts[0].type, &parts[0], &key, NULL};
    if (lua_isnil(lua, index)) {
        cairn_lua_fail(lua, "a key of '%s' cannot be nil", map->field->name);
    } else if (spot.type->form != CAIRN_FORM_NAME) {
        fill_scalar(lua, index, &spot);
    } else if (is_kept || lua_type(lua, index) != LUA_TSTRING) {
        fill_name(lua, index, &spot, parts[1].type->form != CAIRN_FORM_NAME ? map->field->refers_to : NULL);
    } else {
        key.name = cairn_name_of(cairn_lua_check_text(lua, index));
    }
    return key.bits;
}

void* cairn_lua_grow(lua_State* lua, const cairn_lua_spot* container, uint64_t key)
{
    const cairn_allocator heap = cairn_heap(cairn_lua_call_of(lua)->self);
    const size_t size = container->type->item->size;
    const size_t held = cairn_list_read(container->value).count * size;
    const bool is_map = container->type->form == CAIRN_FORM_MAP;
    if (held + size > CAIRN_LUA_MEMORY_LIMIT) {
        cairn_lua_halt_call(lua, CAIRN_LUA_OVER_MEMORY);
    }
    cairn_lua_spend(lua,
                    1 + size / CAIRN_LUA_BYTES_PER_STEP + (is_map ? held / CAIRN_LUA_BYTES_PER_MOVE / 2 : 0));
    void* item = is_map ? cairn_map_insert(heap, container->value, size, key)
                        : cairn_list_append(heap, container->value, size);
    if (item == NULL) {
        cairn_lua_halt_call(lua, CAIRN_LUA_HOST_IS_FULL);
    }
    return item;
}

static void fill_items(lua_State* lua, int table, const cairn_lua_spot* spot)
{
    const bool is_map = spot->type->form == CAIRN_FORM_MAP;
    const uint32_t count = is_map ? cairn_lua_push_keys(lua, table) : cairn_lua_count_keys(lua, table);
    const int keys = lua_gettop(lua);
    for (uint32_t i = 1; i <= count; i++) {
        uint64_t key = 0;
        if (is_map) {
            lua_rawgeti(lua, keys, i);
            key = cairn_lua_check_key(lua, keys + 1, spot, true);
            lua_rawget(lua, table);
        } else if (lua_rawgeti(lua, table, i) == LUA_TNIL) {
            cairn_lua_fail(lua, "'%s' must be a list, with no gaps and no other keys", spot->field->name);
        }
        const cairn_lua_spot part = cairn_lua_item_spot(spot, cairn_lua_grow(lua, spot, key));
        cairn_lua_fill(lua, keys + 1, &part);
        lua_settop(lua, keys);
    }
}

void cairn_lua_fill(lua_State* lua, int index, const cairn_lua_spot* spot)
{
    if (cairn_lua_is_scalar(spot->type)) {
        fill_scalar(lua, index, spot);
        return;
    }
    const int top = lua_gettop(lua);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    cairn_lua_spend(lua, 1 + spot->type->field_count);
    lua_pushvalue(lua, index);
    cairn_lua_detach(lua, -1);
    if (!lua_istable(lua, -1)) {
        refuse(lua, index, spot, "a table");
    }
    cairn_lua_unwrap(lua, top + 1);
    if (spot->type->item != NULL) {
        fill_items(lua, top + 1, spot);
    } else {
        fill_struct(lua, top + 1, spot);
    }
    lua_settop(lua, top);
}
