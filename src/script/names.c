// Entities and names in Lua, and the errors for names that name nothing.
#include "script/view.h"

#include <inttypes.h>
#include <stdio.h>

enum {
    BYTES_PER_NAME = 64,    // What the registry's table takes for each, beside its text.
    SUGGESTION_STEPS = 200, // What looking for a near name costs.
};

void cairn_lua_push_entity(lua_State* lua, cairn_entity entity)
{
    if (cairn_entity_is_null(entity)) {
        lua_pushnil(lua);
    } else {
        lua_pushinteger(lua, (lua_Integer)cairn_entity_key(entity));
    }
}

bool cairn_lua_to_entity(lua_State* lua, int index, cairn_entity* entity)
{
    const cairn_entity given =
        cairn_entity_from_key(lua_isinteger(lua, index) != 0 ? (uint64_t)lua_tointeger(lua, index) : 0);
    if ((given.index == 0 || given.generation == 0) && !lua_isnoneornil(lua, index)) {
        return false;
    }
    *entity = given;
    return true;
}

void cairn_lua_push_name(lua_State* lua, cairn_name name)
{
    char unknown[sizeof "#0123456789abcdef"];
    const char* text = cairn_names_find(cairn_lua_scripts_of(lua)->names, name);
    if (text == NULL) {
        (void)snprintf(unknown, sizeof unknown, "#%016" PRIx64, name.hash);
    }
    lua_pushstring(lua, text != NULL ? text : unknown);
}

const char* cairn_lua_check_text(lua_State* lua, int index)
{
    size_t length = 0;
    luaL_checktype(lua, index, LUA_TSTRING);
    const char* text = lua_tolstring(lua, index, &length);
    cairn_lua_spend(lua, length / CAIRN_LUA_BYTES_PER_STEP);
    for (size_t at = 0; at < length;) {
        uint32_t letter = (uint8_t)text[at];
        const size_t size = letter <= INT8_MAX ? 1 : cairn_utf8_decode(text + at, length - at, &letter);
        if (size == 0 || letter == 0) {
            cairn_lua_fail(lua, "a name must be UTF-8 text, with no zero byte");
        }
        at += size;
    }
    return text;
}

cairn_name cairn_lua_keep_name(lua_State* lua, int index)
{
    if (lua_isnoneornil(lua, index)) {
        return (cairn_name){0};
    }
    cairn_lua_mod* mod = cairn_lua_mod_of(lua);
    const char* text = cairn_lua_check_text(lua, index);
    const size_t length = strlen(text);
    cairn_name name = cairn_name_of_bytes(text, length);
    const char* known = cairn_names_find(mod->scripts->names, name);
    if (known != NULL && strcmp(known, text) != 0) {
        cairn_lua_fail(lua, "the name '%.80s' has the same hash as '%.80s'; change one", text, known);
    }
    if (known == NULL) {
        cairn_lua_need_room(lua, length + BYTES_PER_NAME);
        if (cairn_names_add(mod->scripts->names, text, length, &name) != CAIRN_OK) {
            cairn_lua_halt_call(lua, CAIRN_LUA_HOST_IS_FULL);
        }
        mod->kept_bytes += length + BYTES_PER_NAME;
    }
    return name;
}

void cairn_lua_fail_unknown(lua_State* lua, const char* noun, const cairn_suggestion* suggestion)
{
    cairn_lua_spend(lua, SUGGESTION_STEPS);
    cairn_lua_fail(lua, "there is no %s named '%.80s'%s", noun, suggestion->typed,
                   cairn_suggestion_hint(suggestion).text);
}

const cairn_kind_def* cairn_lua_check_kind(lua_State* lua, const char* key)
{
    const cairn_scripts* scripts = cairn_lua_scripts_of(lua);
    const cairn_kind_def* kind = cairn_lua_find_kind(scripts, key);
    if (kind != NULL) {
        return kind;
    }
    cairn_suggestion suggestion = {.typed = key};
    for (uint32_t i = 0; i < scripts->kinds.count; i++) {
        cairn_suggestion_offer(&suggestion, scripts->kinds.items[i].key);
    }
    cairn_lua_fail_unknown(lua, "kind of content", &suggestion);
}

static const char* id_at(const cairn_registry* registry, const cairn_type* type, uint32_t index)
{
    if (type == NULL) {
        const cairn_preset* preset = cairn_registry_preset_at(registry, index);
        return preset != NULL ? preset->name : NULL;
    }
    uint32_t count = 0;
    const cairn_named_value* values = cairn_registry_definitions(registry, type, &count);
    return index < count ? values[index].text : NULL;
}

bool cairn_lua_is_defined(const cairn_registry* registry, const cairn_kind_def* kind, const char* id)
{
    const cairn_name name = cairn_name_of(id);
    return cairn_name_is_empty(name) ||
           (kind->type != NULL ? cairn_registry_find(registry, kind->type, name)
                               : cairn_registry_find_preset(registry, name)) != NULL;
}

uint32_t cairn_lua_suggest_id(const cairn_registry* registry, const cairn_kind_def* kind,
                              cairn_suggestion* suggestion)
{
    uint32_t count = 0;
    for (const char* id = NULL; (id = id_at(registry, kind->type, count)) != NULL; count++) {
        cairn_suggestion_offer(suggestion, id);
    }
    return count;
}

void cairn_lua_check_reference(lua_State* lua, const char* kind, const char* id)
{
    static const cairn_kind_def presets = {.key = "presets", .noun = "preset"};
    const cairn_scripts* scripts = cairn_lua_scripts_of(lua);
    const cairn_kind_def* def =
        strcmp(kind, presets.key) == 0 ? &presets : cairn_lua_find_kind(scripts, kind);
    if (def != NULL && !cairn_lua_is_defined(scripts->def.registry, def, id)) {
        cairn_suggestion suggestion = {.typed = id};
        cairn_lua_spend(lua, cairn_lua_suggest_id(scripts->def.registry, def, &suggestion));
        cairn_lua_fail_unknown(lua, def->noun, &suggestion);
    }
}

cairn_suggestion cairn_lua_suggest_event(const cairn_registry* registry, const char* typed)
{
    cairn_suggestion suggestion = {.typed = typed};
    const cairn_event_def* event = NULL;
    for (uint32_t i = 0; (event = cairn_registry_event_at(registry, i)) != NULL; i++) {
        cairn_suggestion_offer(&suggestion, event->name);
    }
    return suggestion;
}
