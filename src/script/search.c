// string.find, match, gmatch and gsub, as Lua's manual describes them, over the matcher that has a budget.
#include "script/library.h"
#include "script/pattern.h"

static void begin(cairn_lua_matcher* matcher, lua_State* lua, int text, int pattern)
{
    size_t length = 0;
    matcher->lua = lua;
    matcher->text = luaL_checklstring(lua, text, &length);
    matcher->text_end = matcher->text + length;
    matcher->pattern = luaL_checklstring(lua, pattern, &length);
    matcher->pattern_end = matcher->pattern + length;
    matcher->capture_count = 0;
}

static bool take_anchor(cairn_lua_matcher* matcher)
{
    const bool is_anchored = *matcher->pattern == '^';
    matcher->pattern += is_anchored ? 1 : 0;
    return is_anchored;
}

// The third argument as an offset from 0, which may lie past the end.
static lua_Integer check_start(const cairn_lua_matcher* matcher)
{
    const lua_Integer length = matcher->text_end - matcher->text;
    const lua_Integer start = luaL_optinteger(matcher->lua, 3, 1);
    if (start > 0) {
        return start - 1;
    }
    return start < 0 && start >= -length ? length + start : 0;
}

// With no captures, the first is the whole match.
static void push_capture(const cairn_lua_matcher* matcher, uint32_t index, const char* start, const char* end)
{
    if (index > 0 && index >= matcher->capture_count) {
        cairn_lua_fail(matcher->lua, "invalid capture index %%%u in replacement string", index + 1);
    }
    const cairn_lua_capture capture =
        matcher->capture_count > 0 ? matcher->captures[index] : (cairn_lua_capture){start, end, false};
    if (capture.end == NULL) {
        cairn_lua_fail(matcher->lua, "unfinished capture");
    }
    if (capture.is_position) {
        lua_pushinteger(matcher->lua, capture.start - matcher->text + 1);
    } else {
        lua_pushlstring(matcher->lua, capture.start, (size_t)(capture.end - capture.start));
    }
}

static int push_captures(const cairn_lua_matcher* matcher, const char* start, const char* end)
{
    const uint32_t count = matcher->capture_count > 0 ? matcher->capture_count : 1;
    luaL_checkstack(matcher->lua, (int)count, "too many captures");
    for (uint32_t i = 0; i < count; i++) {
        push_capture(matcher, i, start, end);
    }
    return (int)count;
}

static const char* match_plainly(const cairn_lua_matcher* matcher, const char* at)
{
    const size_t length = (size_t)(matcher->pattern_end - matcher->pattern);
    const bool may_match =
        (size_t)(matcher->text_end - at) >= length && (length == 0 || *at == *matcher->pattern);
    cairn_lua_spend(matcher->lua, 1 + (may_match ? length / CAIRN_LUA_BYTES_PER_STEP : 0));
    return may_match && memcmp(at, matcher->pattern, length) == 0 ? at + length : NULL;
}

static bool has_no_magic(const cairn_lua_matcher* matcher)
{
    cairn_lua_spend(matcher->lua, (uint64_t)(matcher->pattern_end - matcher->pattern));
    for (const char* at = matcher->pattern; at < matcher->pattern_end; at++) {
        if (*at != '\0' && strchr("^$*+?.([%-", *at) != NULL) {
            return false;
        }
    }
    return true;
}

static int search(lua_State* lua, bool gives_place)
{
    cairn_lua_matcher matcher;
    begin(&matcher, lua, 1, 2);
    const bool is_plain = gives_place && (lua_toboolean(lua, 4) != 0 || has_no_magic(&matcher));
    const bool is_anchored = !is_plain && take_anchor(&matcher);
    for (lua_Integer offset = check_start(&matcher); offset <= matcher.text_end - matcher.text; offset++) {
        const char* start = matcher.text + offset;
        const char* end = is_plain ? match_plainly(&matcher, start) : cairn_lua_match(&matcher, start);
        if (end != NULL && !gives_place) {
            return push_captures(&matcher, start, end);
        }
        if (end != NULL) {
            lua_pushinteger(lua, offset + 1);
            lua_pushinteger(lua, end - matcher.text);
            return 2 + (matcher.capture_count > 0 ? push_captures(&matcher, start, end) : 0);
        }
        if (is_anchored) {
            break;
        }
    }
    lua_pushnil(lua);
    return 1;
}

static int find(lua_State* lua)
{
    return search(lua, true);
}

static int match(lua_State* lua)
{
    return search(lua, false);
}

// Its upvalues are the text, the pattern, the offset to go on from, and whether a match ended there.
static int continue_matches(lua_State* lua)
{
    cairn_lua_matcher matcher;
    begin(&matcher, lua, lua_upvalueindex(1), lua_upvalueindex(2));
    const lua_Integer first = lua_tointeger(lua, lua_upvalueindex(3));
    const char* last_end = lua_toboolean(lua, lua_upvalueindex(4)) != 0 ? matcher.text + first : NULL;
    for (lua_Integer offset = first; offset <= matcher.text_end - matcher.text; offset++) {
        const char* end = cairn_lua_match(&matcher, matcher.text + offset);
        if (end != NULL && end != last_end) {
            lua_pushinteger(lua, end - matcher.text);
            lua_replace(lua, lua_upvalueindex(3));
            lua_pushboolean(lua, 1);
            lua_replace(lua, lua_upvalueindex(4));
            return push_captures(&matcher, matcher.text + offset, end);
        }
    }
    return 0;
}

static int match_all(lua_State* lua)
{
    cairn_lua_matcher matcher;
    begin(&matcher, lua, 1, 2);
    const lua_Integer start = check_start(&matcher);
    lua_settop(lua, 2);
    lua_pushinteger(lua, start);
    lua_pushboolean(lua, 0);
    lua_pushcclosure(lua, continue_matches, 4);
    return 1;
}

static void add_template(const cairn_lua_matcher* matcher, luaL_Buffer* result, const char* start,
                         const char* end)
{
    size_t length = 0;
    const char* text = lua_tolstring(matcher->lua, 3, &length);
    cairn_lua_spend(matcher->lua, length);
    for (size_t at = 0; at < length; at++) {
        if (text[at] != '%' || text[++at] == '%') {
            luaL_addchar(result, text[at]);
        } else if (text[at] == '0') {
            luaL_addlstring(result, start, (size_t)(end - start));
        } else if (text[at] >= '1' && text[at] <= '9') {
            push_capture(matcher, (uint32_t)(text[at] - '1'), start, end);
            luaL_addvalue(result);
        } else {
            cairn_lua_fail(matcher->lua, "invalid use of '%%' in replacement string");
        }
    }
}

static void add_replacement(const cairn_lua_matcher* matcher, luaL_Buffer* result, const char* start,
                            const char* end)
{
    lua_State* lua = matcher->lua;
    if (lua_isstring(lua, 3) != 0) {
        add_template(matcher, result, start, end);
        return;
    }
    if (lua_isfunction(lua, 3)) {
        lua_pushvalue(lua, 3);
        lua_call(lua, push_captures(matcher, start, end), 1);
    } else {
        push_capture(matcher, 0, start, end);
        lua_gettable(lua, 3);
    }
    if (lua_toboolean(lua, -1) == 0) {
        lua_pop(lua, 1);
        luaL_addlstring(result, start, (size_t)(end - start));
    } else if (lua_isstring(lua, -1) != 0) {
        luaL_addvalue(result);
    } else {
        cairn_lua_fail(lua, "invalid replacement value (a %s)", luaL_typename(lua, -1));
    }
}

static int substitute(lua_State* lua)
{
    cairn_lua_matcher matcher;
    begin(&matcher, lua, 1, 2);
    const lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER);
    luaL_argexpected(lua, lua_isstring(lua, 3) != 0 || lua_isfunction(lua, 3) || lua_istable(lua, 3), 3,
                     "string/function/table");
    const bool is_anchored = take_anchor(&matcher);
    const char* at = matcher.text;
    const char* last_end = NULL;
    lua_Integer count = 0;
    luaL_Buffer result;
    luaL_buffinit(lua, &result);
    for (bool goes_on = true; goes_on && count < most; goes_on = !is_anchored) {
        const char* end = cairn_lua_match(&matcher, at);
        if (end != NULL && end != last_end) {
            add_replacement(&matcher, &result, at, end);
            count++;
            at = end;
            last_end = end;
        } else if (at < matcher.text_end) {
            luaL_addchar(&result, *at++);
        } else {
            break;
        }
    }
    luaL_addlstring(&result, at, (size_t)(matcher.text_end - at));
    luaL_pushresult(&result);
    lua_pushinteger(lua, count);
    return 2;
}

const luaL_Reg cairn_lua_search_functions[] = {
    {"find", find}, {"match", match}, {"gmatch", match_all}, {"gsub", substitute}, {NULL, NULL},
};
