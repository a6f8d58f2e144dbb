// Registering a mod's systems. It waits until all its files have run, so any of them may declare the events.
#include "script/view.h"

void cairn_lua_pass_on(cairn_lua_mod* mod, cairn_place place, cairn_status status, cairn_report* told)
{
    for (uint32_t i = 0; i < told->count; i++) {
        cairn_lua_report(mod, place, "%s", told->messages[i].text);
    }
    if (status == CAIRN_OUT_OF_MEMORY || (status != CAIRN_OK && told->count == 0)) {
        mod->scripts->status = CAIRN_OUT_OF_MEMORY;
    }
    cairn_report_free(told);
}

static const cairn_event_def* find_event(const cairn_lua_system* system, const char* name, cairn_place place)
{
    const cairn_scripts* scripts = system->mod->scripts;
    const cairn_event_def* event = cairn_registry_find_event(scripts->def.registry, cairn_name_of(name));
    if (event == NULL && cairn_lua_find_declaration(scripts, "event", name) == NULL) {
        const cairn_suggestion suggestion = cairn_lua_suggest_event(scripts->def.registry, name);
        cairn_lua_report(system->mod, place,
                         "the system '%s' names the event '%.100s', which does not exist%s", system->def.name,
                         name, cairn_suggestion_hint(&suggestion).text);
    }
    return event;
}

// A handler whose event is missing is left out, so that the presets which use the system can be checked.
static void link_handlers(const cairn_lua_system* system, const cairn_lua_handlers* handlers)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < handlers->count; i++) {
        cairn_lua_handler* handler = &handlers->items[i];
        handler->def.event = find_event(system, handler->event, handler->callback.place);
        if (handler->def.event != NULL) {
            handlers->defs[count++] = &handler->def;
        }
    }
}

void cairn_lua_link_system(cairn_lua_system* system)
{
    const cairn_scripts_def* def = &system->mod->scripts->def;
    link_handlers(system, &system->own);
    link_handlers(system, &system->carried);
    for (uint32_t slot = 0; slot < system->slot_count; slot++) {
        const cairn_lua_relays* relays = &system->relays[slot];
        for (uint32_t i = 0; i < relays->count; i++) {
            relays->defs[i] = find_event(system, relays->names[i], system->place);
        }
    }
    cairn_report told = {.allocator = def->allocator};
    cairn_status status = cairn_registry_add_resource(def->registry, &cairn_lua_overruns_resource, &told);
    if (status == CAIRN_OK && system->yarn.name != NULL) {
        status = cairn_registry_add_yarn(def->registry, &system->yarn, &told);
    } else if (status == CAIRN_OK) {
        status = system->leaf.name != NULL ? cairn_registry_add_leaf(def->registry, &system->leaf, &told)
                                           : cairn_registry_add_system(def->registry, &system->def, &told);
    }
    cairn_lua_pass_on(system->mod, system->place, status, &told);
}

static void check_default(const cairn_check* check, const cairn_preset_system* entry,
                          const cairn_field* field, const void* value)
{
    for (uint32_t i = 0; i < field->type->field_count; i++) {
        check_default(check, entry, &field->type->fields[i], cairn_field_in(&field->type->fields[i], value));
    }
    if (field->refers_to == NULL || field->initial_text == NULL ||
        !cairn_name_equals(*(const cairn_name*)value, cairn_name_of(field->initial_text))) {
        return;
    }
    const cairn_kind_def* kind = cairn_lua_find_kind(check->context, field->refers_to);
    if (kind != NULL && !cairn_lua_is_defined(check->registry, kind, field->initial_text)) {
        const cairn_lua_system* system = entry->system->context;
        cairn_suggestion suggestion = {.typed = field->initial_text};
        cairn_lua_suggest_id(check->registry, kind, &suggestion);
        cairn_check_error(check, entry, "the default of %s.%s (%s:%u) is '%s', and there is no such %s%s",
                          system->def.name, field->name, system->place.file, system->place.line,
                          field->initial_text, kind->noun, cairn_suggestion_hint(&suggestion).text);
    }
}

cairn_status cairn_lua_check_defaults(const cairn_check* check)
{
    const cairn_preset* preset = check->value;
    for (uint32_t i = 0; i < preset->system_count && check->is_complete; i++) {
        const cairn_preset_system* entry = &preset->systems[i];
        const cairn_lua_declaration* known =
            cairn_lua_find_declaration(check->context, "system", entry->system->name);
        if (known != NULL && known->def == entry->system->context && entry->system->settings != NULL) {
            check_default(check, entry, &(cairn_field){.type = entry->system->settings}, entry->settings);
        }
    }
    return CAIRN_OK;
}
