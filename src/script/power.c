// A reproducible `^`. Lua calls the C library's pow for two numbers, and offers no way to change that.
//
// So each `a ^ b` is compiled as `a ^true^ b`. The operator binds to the right, so `true ^ b` runs first: the
// booleans' `__pow` puts b aside and gives false. Then `a ^ false` runs, and the same method works the power
// out. Precedence, the order of evaluation and line numbers all stay as they were.
#include "script/library.h"

enum {
    POWER_STEPS = 8
};

// The end of the long bracket, such as [==[ ... ]==], that opens at `text`; or `text` if none does.
static const char* skip_long_bracket(const char* text)
{
    const size_t level = text[0] == '[' ? strspn(text + 1, "=") : 0;
    if (text[0] != '[' || text[level + 1] != '[') {
        return text;
    }
    for (text += level + 2; *text != '\0'; text++) {
        if (*text == ']' && strspn(text + 1, "=") == level && text[level + 1] == ']') {
            return text + level + 2;
        }
    }
    return text;
}

static const char* skip_quoted(const char* text)
{
    const char quote = *text++;
    while (*text != '\0' && *text != quote) {
        text += text[0] == '\\' && text[1] != '\0' ? 2 : 1;
    }
    return *text != '\0' ? text + 1 : text;
}

// Passes a string, a comment, or else one character.
static const char* skip_piece(const char* text)
{
    if (*text == '"' || *text == '\'') {
        return skip_quoted(text);
    }
    const bool is_comment = text[0] == '-' && text[1] == '-';
    const char* start = is_comment ? text + 2 : text;
    const char* end = skip_long_bracket(start);
    if (end != start) {
        return end;
    }
    return is_comment ? text + strcspn(text, "\r\n") : text + 1;
}

void cairn_lua_prepare_code(cairn_text* code, const char* text)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    text += strncmp(text, byte_order_mark, strlen(byte_order_mark)) == 0 ? strlen(byte_order_mark) : 0;
    text += *text == '#' ? strcspn(text, "\r\n") : 0; // Lua's own loader skips such a first line too.
    const char* copied = text;
    for (; *text != '\0'; text = skip_piece(text)) {
        if (*text == '^') {
            cairn_text_add_bytes(code, copied, (size_t)(text - copied));
            cairn_text_add(code, "^true");
            copied = text;
        }
    }
    cairn_text_add(code, copied);
}

static int raise_to_power(lua_State* lua)
{
    if (lua_isboolean(lua, 1) && lua_toboolean(lua, 1) != 0) {
        lua_rawseti(lua, LUA_REGISTRYINDEX, CAIRN_LUA_EXPONENT);
        lua_pushboolean(lua, 0);
        return 1;
    }
    cairn_lua_spend(lua, POWER_STEPS);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, CAIRN_LUA_EXPONENT);
    lua_replace(lua, 2);
    if (lua_isnumber(lua, 1) != 0 && lua_isnumber(lua, 2) != 0) {
        lua_pushnumber(lua, cairn_lua_power(lua_tonumber(lua, 1), lua_tonumber(lua, 2)));
        return 1;
    }
    if (luaL_getmetafield(lua, 1, CAIRN_LUA_POWER_METHOD) == LUA_TNIL &&
        luaL_getmetafield(lua, 2, CAIRN_LUA_POWER_METHOD) == LUA_TNIL) {
        cairn_lua_fail(lua, "attempt to perform arithmetic on a %s value",
                       luaL_typename(lua, lua_isnumber(lua, 1) != 0 ? 2 : 1));
    }
    lua_insert(lua, 1);
    lua_call(lua, 2, 1);
    return 1;
}

void cairn_lua_open_power(lua_State* lua)
{
    lua_pushboolean(lua, 1);
    lua_newtable(lua);
    lua_pushcfunction(lua, raise_to_power);
    lua_setfield(lua, -2, "__pow");
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
}
