// A mod's Lua state: making it, running each file once, and sharing code between files.
#include "script/library.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    FILE_BUDGET = 20000000, // Steps.
    DECIMAL = 10,
};

void cairn_lua_report(cairn_lua_mod* mod, cairn_place place, const char* format, ...)
{
    cairn_scripts* scripts = mod->scripts;
    char text[2 * CAIRN_LUA_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    cairn_report_error(scripts->report, place, "in the %s '%s': %s", mod->noun, mod->id, text);
    scripts->status = scripts->status == CAIRN_OK ? CAIRN_BAD_INPUT : scripts->status;
}

bool cairn_lua_run_loading(cairn_lua_mod* mod, int argument_count, cairn_place place)
{
    lua_State* lua = mod->lua;
    cairn_lua_call* outer = mod->scripts->call;
    cairn_lua_call call = {.mod = mod, .budget = outer != NULL ? outer->steps : FILE_BUDGET, .place = place};
    const int handler = lua_gettop(lua) - argument_count;
    lua_pushcfunction(lua, cairn_lua_note_error);
    lua_insert(lua, handler);
    const bool has_run = cairn_lua_protect(&call, argument_count, 1, handler);
    lua_remove(lua, handler);
    if (call.halt == CAIRN_LUA_HOST_IS_FULL) {
        mod->scripts->status = CAIRN_OUT_OF_MEMORY;
    } else if (!has_run && call.halt != CAIRN_LUA_REPORTED) {
        const cairn_lua_fault fault = cairn_lua_explain(&call);
        cairn_lua_report(mod, fault.place, "%s", fault.text);
    }
    if (outer != NULL && call.halt != CAIRN_LUA_RUNNING) {
        cairn_lua_halt_call(lua, CAIRN_LUA_REPORTED);
    }
    if (outer != NULL) {
        cairn_lua_spend(lua, (uint64_t)(call.budget - call.steps) + CAIRN_LUA_HOOK_PERIOD);
    }
    return has_run;
}

// Lua gives no column, but it quotes the token that it stopped at. Returns 0 unless the line has it once.
static uint32_t find_column(const char* text, uint32_t line, const char* message)
{
    static const char near[] = " near '";
    const char* token = strstr(message, near);
    for (; line > 1 && *text != '\0'; text++) {
        line -= *text == '\n' ? 1 : 0;
    }
    if (token == NULL || strlen(token) <= sizeof near) {
        return 0;
    }
    token += strlen(near);
    uint32_t found = 0;
    uint32_t count = 0;
    for (uint32_t column = 1; *text != '\0' && *text != '\n'; text++) {
        if (strncmp(text, token, strlen(token) - 1) == 0) {
            found = column;
            count++;
        }
        column += ((uint8_t)*text & 0xC0U) != 0x80U ? 1 : 0;
    }
    return count == 1 ? found : 0;
}

// Lua gives only the first byte of a character that is not ASCII, as in "near '<\194>'".
static const char* hint_for(const char* message)
{
    static const char near[] = " near '<\\";
    const char* byte = strstr(message, near);
    return byte != NULL && strtoul(byte + strlen(near), NULL, DECIMAL) > SCHAR_MAX
               ? "; outside strings and comments Lua takes only ASCII, so look for an accent, a curly quote "
                 "or a no-break space"
               : "";
}

static int compile_and_run(lua_State* lua)
{
    const cairn_lua_file* file = lua_touserdata(lua, 1);
    const int status = luaL_loadbufferx(lua, file->code, strlen(file->code), file->chunk, "t");
    cairn_lua_pass_halt(lua, status);
    if (status != LUA_OK) {
        cairn_lua_fault fault = cairn_lua_explain(cairn_lua_call_of(lua));
        fault.place.column = find_column(file->source.text, fault.place.line, fault.text);
        cairn_lua_report(cairn_lua_mod_of(lua), fault.place, "%s%s", fault.text, hint_for(fault.text));
        cairn_lua_halt_call(lua, CAIRN_LUA_REPORTED);
    }
    lua_call(lua, 0, 1);
    return 1;
}

// What is known of a file lies in CAIRN_LUA_FILE_RESULTS: its progress, and under another key its result.
typedef enum progress {
    NOT_BEGUN,
    RUNNING,
    FAILED,
    FINISHED,
} progress;

static progress progress_of(lua_State* lua, const cairn_lua_file* file)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, CAIRN_LUA_FILE_RESULTS);
    lua_rawgetp(lua, -1, &file->chunk);
    const progress found = (progress)lua_tointeger(lua, -1);
    lua_pop(lua, 2);
    return found;
}

static void set_progress(lua_State* lua, const cairn_lua_file* file, progress reached)
{
    lua_rawgeti(lua, LUA_REGISTRYINDEX, CAIRN_LUA_FILE_RESULTS);
    lua_pushinteger(lua, reached);
    lua_rawsetp(lua, -2, &file->chunk);
    lua_pop(lua, 1);
}

static int run_file(lua_State* lua)
{
    const cairn_lua_file* file = lua_touserdata(lua, 1);
    if (progress_of(lua, file) == NOT_BEGUN) {
        set_progress(lua, file, RUNNING);
        lua_rawgeti(lua, LUA_REGISTRYINDEX, CAIRN_LUA_FILE_RESULTS);
        lua_pushcfunction(lua, compile_and_run);
        lua_pushvalue(lua, 1);
        const bool has_run =
            cairn_lua_run_loading(cairn_lua_mod_of(lua), 1, (cairn_place){file->source.path, 1, 0});
        lua_rawsetp(lua, -2, file);
        set_progress(lua, file, has_run ? FINISHED : FAILED);
    }
    return 0;
}

// Runs a file unless that has been done. Whatever goes wrong, it is not left as running.
static int load_file(lua_State* lua)
{
    lua_pushcfunction(lua, run_file);
    lua_pushvalue(lua, 1);
    const int status = lua_pcall(lua, 1, 0, 0);
    if (status != LUA_OK) {
        set_progress(lua, lua_touserdata(lua, 1), FAILED);
        cairn_lua_pass_halt(lua, status);
        return lua_error(lua);
    }
    return 0;
}

static const cairn_lua_mod* find_mod(const cairn_lua_mod* mod, const char* id, size_t length)
{
    for (uint32_t i = 0; i <= mod->need_count; i++) {
        const cairn_lua_mod* known = i < mod->need_count ? mod->needs[i] : mod;
        if (strlen(known->id) == length && memcmp(known->id, id, length) == 0) {
            return known;
        }
    }
    return NULL;
}

int cairn_lua_has_mod(lua_State* lua)
{
    size_t length = 0;
    const char* id = luaL_checklstring(lua, 1, &length);
    lua_pushboolean(lua, find_mod(cairn_lua_mod_of(lua), id, length) != NULL);
    return 1;
}

// Pushes a file's name as `require` spells it: "lib.dice" for "lib/dice.lua".
static const char* push_module_name(lua_State* lua, const cairn_lua_file* file)
{
    const char* dot = strrchr(file->source.name, '.');
    lua_pushlstring(lua, file->source.name,
                    dot != NULL ? (size_t)(dot - file->source.name) : strlen(file->source.name));
    const char* name = luaL_gsub(lua, lua_tostring(lua, -1), "/", ".");
    lua_remove(lua, -2);
    return name;
}

static const cairn_lua_file* find_module(lua_State* lua, const cairn_lua_mod* owner, const char* name)
{
    cairn_suggestion suggestion = {.typed = luaL_gsub(lua, name, "/", ".")};
    cairn_lua_spend(lua, owner->file_count);
    luaL_checkstack(lua, (int)owner->file_count + LUA_MINSTACK, NULL);
    for (uint32_t i = 0; i < owner->file_count; i++) {
        const char* candidate = push_module_name(lua, &owner->files[i]);
        if (strcmp(candidate, suggestion.typed) == 0) {
            return &owner->files[i];
        }
        cairn_suggestion_offer(&suggestion, candidate);
    }
    cairn_lua_fail(lua, "the %s '%s' has no Lua file for '%s'%s", owner->noun, owner->id, name,
                   cairn_suggestion_hint(&suggestion).text);
}

// A file's `require` looks in its own mod, even when it runs in the state of one that borrowed it.
static const cairn_lua_mod* find_caller(lua_State* lua)
{
    const cairn_lua_mod* mod = cairn_lua_mod_of(lua);
    const char* path = cairn_lua_locate(lua, (cairn_place){0}).file;
    for (uint32_t need = 0; need < mod->need_count; need++) {
        for (uint32_t i = 0; i < mod->needs[need]->file_count; i++) {
            if (mod->needs[need]->files[i].source.path == path) {
                return mod->needs[need];
            }
        }
    }
    return mod;
}

int cairn_lua_require(lua_State* lua)
{
    cairn_lua_mod* mod = cairn_lua_mod_of(lua);
    const char* name = luaL_checkstring(lua, 1);
    const char* colon = strchr(name, ':');
    if (!mod->is_loading) {
        cairn_lua_fail(lua, "'require' works only while files load; call it at the top of the file");
    }
    const cairn_lua_mod* owner = find_caller(lua);
    owner = colon != NULL ? find_mod(owner, name, (size_t)(colon - name)) : owner;
    if (owner == NULL) {
        cairn_lua_fail(lua, "'%s' is not in a mod that this one needs; list that mod under 'needs'", name);
    }
    const cairn_lua_file* file = find_module(lua, owner, colon != NULL ? colon + 1 : name);
    if (progress_of(lua, file) == RUNNING) {
        cairn_lua_fail(lua, "'%s' is still loading: these files require each other in a circle", name);
    }
    const bool was_borrowing = mod->is_borrowing;
    mod->is_borrowing = owner != mod;
    lua_pushcfunction(lua, load_file);
    lua_pushlightuserdata(lua, (void*)file);
    const int status = lua_pcall(lua, 1, 0, 0);
    mod->is_borrowing = was_borrowing;
    if (status != LUA_OK) {
        cairn_lua_pass_halt(lua, status);
        return lua_error(lua);
    }
    if (progress_of(lua, file) == FAILED) {
        cairn_lua_halt_call(lua, CAIRN_LUA_REPORTED);
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, CAIRN_LUA_FILE_RESULTS);
    lua_rawgetp(lua, -1, file);
    return 1;
}

static bool run_stage(cairn_lua_mod* mod, lua_CFunction stage, const cairn_lua_file* file)
{
    lua_pushcfunction(mod->lua, stage);
    lua_pushlightuserdata(mod->lua, (void*)file);
    const bool has_run = cairn_lua_run_loading(mod, 1, (cairn_place){file->source.path, 1, 0});
    lua_settop(mod->lua, 0);
    return has_run;
}

static bool run_files(cairn_lua_mod* mod)
{
    if (!run_stage(mod, cairn_lua_open_library, mod->files)) {
        return false;
    }
    for (uint32_t i = 0; i < mod->file_count; i++) {
        run_stage(mod, load_file, &mod->files[i]);
    }
    return run_stage(mod, cairn_lua_freeze_globals, mod->files);
}

void cairn_lua_open_mod(cairn_lua_mod* mod)
{
    cairn_scripts* scripts = mod->scripts;
    if (mod->file_count == 0) {
        return;
    }
    mod->lua = lua_newstate(cairn_lua_allocate, mod);
    if (mod->lua == NULL) {
        scripts->status = CAIRN_OUT_OF_MEMORY;
        return;
    }
    *(cairn_lua_mod**)lua_getextraspace(mod->lua) = mod;
    const uint32_t first_system = scripts->systems.count;
    mod->is_loading = true;
    const bool is_whole = run_files(mod) && scripts->status != CAIRN_OUT_OF_MEMORY;
    mod->is_loading = false;
    mod->is_declared = true;
    mod->is_fresh = is_whole;
    for (uint32_t i = first_system; i < scripts->systems.count && scripts->status != CAIRN_OUT_OF_MEMORY;
         i++) {
        cairn_lua_link_system(scripts->systems.items[i]);
    }
    if (!is_whole) {
        cairn_lua_close_mod(mod);
    }
}

void cairn_lua_close_mod(cairn_lua_mod* mod)
{
    if (mod->lua != NULL) {
        lua_close(mod->lua);
    }
    mod->lua = NULL;
    mod->longest_string = 0;
    memset(mod->fields, 0, sizeof mod->fields);
}
