// One system on the selected entity: its grants, its state and its settings.
#include "editor/inspector/parts.h"

#include "base/arena.h"
#include "editor/view/form.h"

#include <inttypes.h>
#include <string.h>

static bool is_locked(const cairn_inspector* inspector)
{
    return inspector->is_read_only || cairn_world_is_stowed(inspector->world, inspector->selected);
}

static void show_grant(cairn_inspector* inspector, cairn_grant_view grant, cairn_entity* followed)
{
    cairn_gui* gui = inspector->gui;
    const cairn_registry* registry = cairn_world_registry(inspector->world);
    const bool has_giver = !cairn_entity_is_null(grant.source.entity);
    cairn_text text = {.allocator = inspector->allocator};
    if (has_giver) {
        cairn_text_format(&text, "Granted by %s", cairn_caption_entity(inspector, grant.source.entity).text);
    } else {
        cairn_text_add(&text, cairn_name_is_empty(grant.source.name) ? "Its own by nature" : "Granted");
    }
    if (!cairn_name_is_empty(grant.source.name)) {
        cairn_text_format(&text, " as '%s'", cairn_registry_spell(registry, grant.source.name));
    }
    if (grant.cause.number != 0) {
        cairn_text_format(&text, ", after event %" PRIu64, grant.cause.number);
    }
    cairn_gui_paragraph(gui, has_giver ? CAIRN_INK_LINK : CAIRN_INK_DIM, cairn_text_string(&text));
    if (has_giver && cairn_gui_last(gui).is_hovered &&
        cairn_gui_input_of(gui).buttons[CAIRN_GUI_LEFT_BUTTON].went_down) {
        *followed = grant.source.entity;
    }
    cairn_text_free(&text);
}

// The form works on a copy, so that the world sees only what is allowed, and its caches see the change.
static void show_value(cairn_inspector* inspector, const cairn_instance* instance, bool is_settings,
                       cairn_entity* followed)
{
    const cairn_type* type = is_settings ? instance->system->settings : instance->system->state;
    cairn_arena arena = {.allocator = inspector->allocator};
    const cairn_value_form form = {.registry = cairn_world_registry(inspector->world),
                                   .world = inspector->world,
                                   .allocator = cairn_arena_allocator(&arena),
                                   .type = type,
                                   .value = cairn_arena_allocate(&arena, type->size),
                                   .is_read_only = is_locked(inspector),
                                   .followed = followed};
    cairn_gui_push_id(inspector->gui, is_settings ? "settings" : "state");
    if (form.value != NULL &&
        cairn_value_copy(form.allocator, type, form.value,
                         is_settings ? instance->settings : instance->state) &&
        cairn_show_value_form(inspector->gui, &form)) {
        cairn_inspector_write(inspector, inspector->selected, instance->system, is_settings, form.value);
    }
    cairn_gui_pop_id(inspector->gui);
    cairn_arena_free(&arena);
}

// Whether an instance's settings differ from those that it would have. `shared` has room for those.
static bool has_own_settings(const cairn_inspector* inspector, const cairn_instance* instance, void* shared)
{
    const cairn_type* type = instance->system->settings;
    const cairn_preset* preset =
        cairn_registry_find_preset(cairn_world_registry(inspector->world), instance->preset);
    const cairn_preset_system* entry =
        preset != NULL ? cairn_preset_find_system(preset, cairn_name_of(instance->system->name)) : NULL;
    if (entry != NULL) {
        memcpy(shared, entry->settings, type->size);
    } else {
        cairn_value_reset(type, shared);
    }
    return !cairn_value_equals(type, shared, instance->settings);
}

static void show_settings(cairn_inspector* inspector, const cairn_instance* instance, cairn_entity* followed)
{
    cairn_gui* gui = inspector->gui;
    const cairn_type* type = instance->system->settings;
    const char* preset = cairn_registry_spell(cairn_world_registry(inspector->world), instance->preset);
    void* shared = cairn_allocate(inspector->allocator, type->size);
    const bool are_own = shared != NULL && has_own_settings(inspector, instance, shared);
    cairn_gui_text(gui, CAIRN_INK_TEXT,
                   cairn_caption_of("Settings, from %s", *preset != '\0' ? preset : "the defaults").text);
    cairn_gui_paragraph(gui, are_own ? CAIRN_INK_ACCENT : CAIRN_INK_DIM,
                        are_own ? "Changed for this entity alone, until the content or a save is next loaded."
                                : "A change here is a trial, on this entity alone. No file is written.");
    show_value(inspector, instance, true, followed);
    if (are_own && !is_locked(inspector) && cairn_gui_button_pressed(gui, "Put back")) {
        cairn_inspector_write(inspector, inspector->selected, instance->system, true, shared);
    }
    cairn_free(inspector->allocator, shared, type->size);
}

typedef void system_request(cairn_self* self, cairn_entity entity, cairn_name system);

static system_request* show_buttons(const cairn_inspector* inspector, const cairn_instance* instance)
{
    cairn_gui* gui = inspector->gui;
    const bool is_muted = instance->mute_count > 0;
    system_request* request = NULL;
    cairn_gui_begin_disabled(gui, is_locked(inspector));
    if (cairn_gui_button_pressed(gui, is_muted ? "Unmute" : "Mute")) {
        request = is_muted ? cairn_unmute : cairn_mute;
    }
    cairn_gui_explain(gui, "A muted system keeps its state, but neither ticks, hears nor answers.");
    cairn_gui_same_line(gui);
    request = cairn_gui_button_pressed(gui, "Remove") ? cairn_remove_system : request;
    cairn_gui_explain(gui, "Takes it off this entity, whatever grants it. Its state is lost.");
    cairn_gui_end_disabled(gui);
    if (instance->mute_count > 1) {
        cairn_gui_same_line(gui);
        cairn_gui_label(gui, CAIRN_INK_WARNING,
                        cairn_caption_of("Muted %u times", instance->mute_count).text);
    }
    return request;
}

void cairn_show_instance(cairn_inspector* inspector, const cairn_instance* instance)
{
    cairn_gui* gui = inspector->gui;
    const cairn_system_def* system = instance->system;
    const cairn_name name = cairn_name_of(system->name);
    cairn_entity followed = {0};
    system_request* request = show_buttons(inspector, instance);
    for (uint32_t i = 0; i < instance->grant_count; i++) {
        show_grant(inspector, cairn_world_grant_at(inspector->world, inspector->selected, name, i),
                   &followed);
    }
    if (instance->state != NULL) {
        cairn_gui_text(gui, CAIRN_INK_TEXT, "State");
        show_value(inspector, instance, false, &followed);
    }
    if (instance->settings != NULL) {
        show_settings(inspector, instance, &followed);
    }
    if (inspector->refused_system == system) {
        cairn_gui_paragraph(gui, CAIRN_INK_ERROR, inspector->refusal);
    }
    cairn_gui_separator(gui);
    if (request != NULL) {
        cairn_inspector_begin_edit(inspector);
        request(cairn_host(inspector->world), inspector->selected, name);
        cairn_inspector_end_edit(inspector);
    }
    if (!cairn_entity_is_null(followed)) {
        cairn_inspector_select(inspector, followed);
    }
}
