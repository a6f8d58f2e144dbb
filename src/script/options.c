#include "script/options.h"

#include "script/view.h"

enum {
    LONGEST_NAME = 100, // Bytes.
};

void* cairn_lua_keep_bytes(lua_State* lua, size_t size)
{
    cairn_lua_mod* mod = cairn_lua_mod_of(lua);
    cairn_lua_need_room(lua, size);
    void* bytes = cairn_arena_allocate(&mod->scripts->arena, size);
    if (bytes == NULL) {
        cairn_lua_halt_call(lua, CAIRN_LUA_HOST_IS_FULL);
    }
    mod->kept_bytes += size;
    return bytes;
}

const char* cairn_lua_keep_text(lua_State* lua, const char* text)
{
    const size_t size = strlen(text) + 1;
    return memcpy(cairn_lua_keep_bytes(lua, size), text, size);
}

const char* cairn_lua_join(lua_State* lua, const char* owner, const char* part)
{
    const char* joined = cairn_lua_keep_text(lua, lua_pushfstring(lua, "%s.%s", owner, part));
    lua_pop(lua, 1);
    return joined;
}

void cairn_lua_check_spelling(lua_State* lua, const char* name)
{
    const size_t length = strlen(name);
    bool is_plain = length > 0 && length <= LONGEST_NAME;
    for (size_t at = 0; at < length && is_plain;) {
        uint32_t letter = 0;
        const size_t size = cairn_utf8_decode(name + at, length - at, &letter);
        const uint32_t lower = letter | 0x20U;
        is_plain = size > 0 && (letter > 0xA0U || (lower >= 'a' && lower <= 'z') || letter == '_' ||
                                (at > 0 && ((letter >= '0' && letter <= '9') || letter == '-')));
        at += size;
    }
    if (!is_plain) {
        cairn_lua_fail(
            lua,
            "'%.100s' will not do as a name: begin with a letter, and use up to %d letters, digits, "
            "'_' and '-'",
            name, LONGEST_NAME);
    }
}

static void check_key(const cairn_lua_options* options, const char* const* keys)
{
    lua_State* lua = options->lua;
    if (lua_type(lua, -1) != LUA_TSTRING) {
        cairn_lua_fail(lua, "each part of %s needs a key, as in help = \"...\"", options->owner);
    }
    cairn_suggestion suggestion = {.typed = lua_tostring(lua, -1)};
    for (uint32_t i = 0; keys[i] != NULL; i++) {
        if (strcmp(keys[i], suggestion.typed) == 0) {
            return;
        }
    }
    for (uint32_t i = 0; keys[i] != NULL; i++) {
        cairn_suggestion_offer(&suggestion, keys[i]);
    }
    lua_pushstring(lua, cairn_suggestion_hint(&suggestion).text);
    for (uint32_t i = 0; keys[i] != NULL && suggestion.best == NULL; i++) {
        lua_pushfstring(lua, "%s%s", i == 0 ? "; it takes " : ", ", keys[i]);
        lua_concat(lua, 2);
    }
    cairn_lua_fail(lua, "%s cannot have '%.80s'%s", options->owner, suggestion.typed, lua_tostring(lua, -1));
}

cairn_lua_options cairn_lua_open_options(lua_State* lua, const char* owner, const char* const* keys)
{
    const cairn_lua_options options = {lua, lua_gettop(lua), owner};
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    if (!lua_istable(lua, -1)) {
        cairn_lua_fail(lua, "%s must be a table, not a %s", owner, luaL_typename(lua, -1));
    }
    const uint32_t count = cairn_lua_push_keys(lua, options.index);
    for (uint32_t i = 1; i <= count; i++) {
        lua_rawgeti(lua, -1, i);
        check_key(&options, keys);
        lua_pop(lua, 1);
    }
    lua_pop(lua, 1);
    return options;
}

cairn_lua_options cairn_lua_open_argument(lua_State* lua, int index, const char* owner,
                                          const char* const* keys)
{
    cairn_lua_detach(lua, index);
    cairn_lua_unwrap(lua, index);
    lua_pushvalue(lua, index);
    return cairn_lua_open_options(lua, owner, keys);
}

bool cairn_lua_push_option(const cairn_lua_options* options, const char* key, int type)
{
    lua_State* lua = options->lua;
    lua_pushstring(lua, key);
    const int found = lua_rawget(lua, options->index);
    if (found == LUA_TNIL) {
        lua_pop(lua, 1);
    } else if (found != type) {
        cairn_lua_fail(lua, "'%s' of %s must be a %s, not a %s", key, options->owner, lua_typename(lua, type),
                       lua_typename(lua, found));
    }
    return found != LUA_TNIL;
}

const char* cairn_lua_text_option(const cairn_lua_options* options, const char* key)
{
    if (!cairn_lua_push_option(options, key, LUA_TSTRING)) {
        return NULL;
    }
    const char* text = cairn_lua_keep_text(options->lua, cairn_lua_check_text(options->lua, -1));
    lua_pop(options->lua, 1);
    return text;
}

int32_t cairn_lua_count_option(const cairn_lua_options* options, const char* key)
{
    if (!cairn_lua_push_option(options, key, LUA_TNUMBER)) {
        return 0;
    }
    const lua_Integer count = lua_tointeger(options->lua, -1);
    if (count < 1 || count > INT32_MAX) {
        cairn_lua_fail(options->lua, "'%s' of %s must be a whole number from 1 to %d", key, options->owner,
                       INT32_MAX);
    }
    lua_pop(options->lua, 1);
    return (int32_t)count;
}

bool cairn_lua_flag_option(const cairn_lua_options* options, const char* key)
{
    if (!cairn_lua_push_option(options, key, LUA_TBOOLEAN)) {
        return false;
    }
    const bool flag = lua_toboolean(options->lua, -1) != 0;
    lua_pop(options->lua, 1);
    return flag;
}

const char* const* cairn_lua_words_option(const cairn_lua_options* options, const char* key, uint32_t* count)
{
    lua_State* lua = options->lua;
    const int top = lua_gettop(lua);
    *count = cairn_lua_push_option(options, key, LUA_TTABLE) ? cairn_lua_count_keys(lua, top + 1) : 0;
    const char** words = cairn_lua_keep_bytes(lua, (*count + 1) * sizeof(const char*));
    for (uint32_t i = 0; i < *count; i++) {
        if (lua_rawgeti(lua, top + 1, (lua_Integer)i + 1) != LUA_TSTRING) {
            cairn_lua_fail(lua, "'%s' of %s must be a list of strings", key, options->owner);
        }
        words[i] = cairn_lua_keep_text(lua, cairn_lua_check_text(lua, -1));
        lua_pop(lua, 1);
    }
    lua_settop(lua, top);
    return words;
}

uint32_t cairn_lua_push_named(const cairn_lua_options* options, const char* key)
{
    lua_State* lua = options->lua;
    if (!cairn_lua_push_option(options, key, LUA_TTABLE)) {
        lua_newtable(lua);
    }
    const uint32_t count = cairn_lua_push_keys(lua, lua_gettop(lua));
    if (count > 0 && lua_rawgeti(lua, -1, 1) != LUA_TSTRING) { // Strings sort last.
        cairn_lua_fail(lua, "each entry in '%s' of %s needs a name, as in { name = ... }", key,
                       options->owner);
    }
    lua_pop(lua, count > 0 ? 1 : 0);
    return count;
}

const char* cairn_lua_push_entry(lua_State* lua, uint32_t index)
{
    lua_rawgeti(lua, -1, (lua_Integer)index + 1);
    const char* name = cairn_lua_check_text(lua, -1);
    lua_rawget(lua, -3);
    return name;
}
