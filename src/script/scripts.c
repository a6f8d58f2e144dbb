// Making the scripts, and giving them their mods.
#include "base/check.h"
#include "content/tools.h"
#include "script/library.h"

#include <stdio.h>

static bool make_lock(pthread_mutex_t* lock)
{
    pthread_mutexattr_t attributes;
    if (pthread_mutexattr_init(&attributes) != 0) {
        return false;
    }
    const bool is_made = pthread_mutexattr_settype(&attributes, PTHREAD_MUTEX_RECURSIVE) == 0 &&
                         pthread_mutex_init(lock, &attributes) == 0;
    pthread_mutexattr_destroy(&attributes);
    return is_made;
}

cairn_scripts* cairn_scripts_create(const cairn_scripts_def* def)
{
    CAIRN_ASSERT(def->registry != NULL);
    cairn_scripts* scripts = cairn_allocate(def->allocator, sizeof *scripts);
    if (scripts == NULL || !make_lock(&scripts->lock)) {
        cairn_free(def->allocator, scripts, sizeof *scripts);
        return NULL;
    }
    scripts->def = *def;
    scripts->names = cairn_registry_names(def->registry);
    scripts->arena.allocator = def->allocator;
    scripts->text.allocator = def->allocator;
    scripts->locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (scripts->locale == (locale_t)0) {
        cairn_scripts_destroy(scripts);
        return NULL;
    }
    return scripts;
}

void cairn_scripts_destroy(cairn_scripts* scripts)
{
    if (scripts == NULL) {
        return;
    }
    const cairn_allocator allocator = scripts->def.allocator;
    for (uint32_t i = 0; i < scripts->mods.count; i++) {
        cairn_lua_close_mod(scripts->mods.items[i]);
    }
    CAIRN_ARRAY_FREE(allocator, &scripts->mods);
    CAIRN_ARRAY_FREE(allocator, &scripts->systems);
    CAIRN_ARRAY_FREE(allocator, &scripts->declarations);
    CAIRN_ARRAY_FREE(allocator, &scripts->kinds);
    cairn_table_free(allocator, &scripts->declared);
    cairn_nav_query_destroy(scripts->nav_query);
    cairn_text_free(&scripts->text);
    cairn_arena_free(&scripts->arena);
    if (scripts->locale != (locale_t)0) {
        freelocale(scripts->locale);
    }
    pthread_mutex_destroy(&scripts->lock);
    cairn_free(allocator, scripts, sizeof *scripts);
}

locale_t cairn_lua_enter(cairn_scripts* scripts)
{
    pthread_mutex_lock(&scripts->lock);
    return uselocale(scripts->locale);
}

void cairn_lua_leave(cairn_scripts* scripts, locale_t before)
{
    uselocale(before);
    pthread_mutex_unlock(&scripts->lock);
}

const cairn_kind_def* cairn_lua_find_kind(const cairn_scripts* scripts, const char* key)
{
    for (uint32_t i = 0; i < scripts->kinds.count; i++) {
        if (strcmp(scripts->kinds.items[i].key, key) == 0) {
            return &scripts->kinds.items[i];
        }
    }
    return NULL;
}

static const char* keep(cairn_scripts* scripts, const char* text)
{
    const char* copy = cairn_arena_copy_text(&scripts->arena, text, strlen(text));
    scripts->status = copy != NULL ? scripts->status : CAIRN_OUT_OF_MEMORY;
    return copy;
}

// Lua cuts a long chunk name short in its messages, after which two files might look alike.
static const char* name_chunk(const cairn_lua_mod* mod, const char* name, uint32_t index)
{
    enum {
        LONGEST_TAIL = LUA_IDSIZE / 2
    };
    char chunk[LUA_IDSIZE];
    if (snprintf(chunk, sizeof chunk, "=%s/%s", mod->id, name) >= (int)sizeof chunk) {
        const size_t length = strlen(name);
        (void)snprintf(chunk, sizeof chunk, "=%u.%u/%s", mod->scripts->mods.count, index,
                       name + (length > LONGEST_TAIL ? length - LONGEST_TAIL : 0));
    }
    return keep(mod->scripts, chunk);
}

static void add_file(cairn_lua_mod* mod, const cairn_script_file* source)
{
    cairn_scripts* scripts = mod->scripts;
    cairn_text code = {.allocator = scripts->def.allocator};
    cairn_lua_prepare_code(&code, source->text);
    scripts->status = code.failed ? CAIRN_OUT_OF_MEMORY : scripts->status;
    mod->files[mod->file_count] = (cairn_lua_file){
        {keep(scripts, source->path), keep(scripts, source->name), keep(scripts, source->text),
         source->length},
        keep(scripts, cairn_text_string(&code)),
        name_chunk(mod, source->name, mod->file_count),
    };
    mod->file_count++;
    cairn_text_free(&code);
}

// Null when out of memory. It has room to need every mod before it.
static cairn_lua_mod* add_mod(cairn_scripts* scripts, const char* id, const cairn_script_file* files,
                              uint32_t count)
{
    cairn_lua_mod* mod = cairn_arena_allocate(&scripts->arena, sizeof *mod);
    if (mod != NULL) {
        mod->scripts = scripts;
        mod->id = keep(scripts, id);
        mod->noun = "mod";
        mod->files = cairn_arena_allocate(&scripts->arena, count * sizeof(cairn_lua_file));
        mod->needs = cairn_arena_allocate(&scripts->arena, scripts->mods.count * sizeof(cairn_lua_mod*));
    }
    if (mod == NULL || mod->id == NULL || mod->files == NULL || mod->needs == NULL ||
        !CAIRN_ARRAY_PUSH(scripts->def.allocator, &scripts->mods, mod)) {
        scripts->status = CAIRN_OUT_OF_MEMORY;
        return NULL;
    }
    for (uint32_t i = 0; i < count; i++) {
        add_file(mod, &files[i]);
    }
    return scripts->status != CAIRN_OUT_OF_MEMORY ? mod : NULL;
}

static locale_t begin_loading(cairn_scripts* scripts, cairn_report* report)
{
    locale_t before = cairn_lua_enter(scripts);
    CAIRN_ASSERT(scripts->call == NULL && "scripts cannot be loaded while one runs");
    scripts->report = report;
    scripts->status = CAIRN_OK;
    return before;
}

static cairn_status end_loading(cairn_scripts* scripts, locale_t before)
{
    const cairn_status status = scripts->status;
    scripts->report = NULL;
    cairn_lua_leave(scripts, before);
    return status;
}

static void learn_kinds(cairn_scripts* scripts, const cairn_content* content)
{
    const cairn_kind_def* kind = NULL;
    for (uint32_t i = 0; (kind = cairn_content_kind_at(content, i)) != NULL; i++) {
        const cairn_kind_def copy = {
            .key = keep(scripts, kind->key), .noun = keep(scripts, kind->noun), .type = kind->type};
        if (copy.key == NULL || !CAIRN_ARRAY_PUSH(scripts->def.allocator, &scripts->kinds, copy)) {
            scripts->status = CAIRN_OUT_OF_MEMORY;
        }
    }
}

cairn_status cairn_scripts_load(cairn_scripts* scripts, cairn_content* content, cairn_report* report)
{
    locale_t before = begin_loading(scripts, report);
    const uint32_t first = scripts->mods.count;
    learn_kinds(scripts, content);
    const cairn_package* package = NULL;
    for (uint32_t i = 0; (package = cairn_content_package_at(content, i)) != NULL; i++) {
        cairn_lua_mod* mod = add_mod(scripts, package->id, package->scripts, package->script_count);
        if (mod == NULL) {
            break;
        }
        mod->noun = i == 0 ? "game" : mod->noun;
        for (uint32_t earlier = 0; earlier < i; earlier++) {
            if (cairn_package_builds_on(package, cairn_content_package_at(content, earlier))) {
                mod->needs[mod->need_count++] = scripts->mods.items[first + earlier];
            }
        }
        cairn_lua_open_mod(mod);
    }
    if (scripts->systems.count > 0 &&
        cairn_content_add_preset_check(content, cairn_lua_check_defaults, scripts, report) != CAIRN_OK) {
        scripts->status = CAIRN_OUT_OF_MEMORY;
    }
    return end_loading(scripts, before);
}

cairn_status cairn_scripts_load_text(cairn_scripts* scripts, const char* mod, const char* file,
                                     const char* text, cairn_report* report)
{
    locale_t before = begin_loading(scripts, report);
    cairn_lua_mod* added = add_mod(scripts, mod, &(cairn_script_file){file, file, text, strlen(text)}, 1);
    if (added != NULL) {
        for (; added->need_count + 1 < scripts->mods.count; added->need_count++) {
            added->needs[added->need_count] = scripts->mods.items[added->need_count];
        }
        cairn_lua_open_mod(added);
    }
    return end_loading(scripts, before);
}

uint32_t cairn_scripts_file_count(const cairn_scripts* scripts)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < scripts->mods.count; i++) {
        count += scripts->mods.items[i]->file_count;
    }
    return count;
}

cairn_status cairn_scripts_rebuild(cairn_scripts* scripts, cairn_report* report)
{
    locale_t before = begin_loading(scripts, report);
    for (uint32_t i = 0; i < scripts->mods.count; i++) {
        cairn_lua_mod* mod = scripts->mods.items[i];
        if (!mod->is_fresh) {
            cairn_lua_close_mod(mod);
            cairn_lua_open_mod(mod);
        }
    }
    return end_loading(scripts, before);
}
