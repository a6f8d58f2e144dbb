// The selected entity: what holds it, what it holds, and its stack.
#include "editor/inspector/parts.h"

#include "editor/view/widget.h"

static void show_link(cairn_inspector* inspector, cairn_entity entity, const char* tag,
                      cairn_entity* followed)
{
    if (cairn_gui_choice(inspector->gui, cairn_caption_entity(inspector, entity).text, false)) {
        *followed = entity;
    }
    cairn_tag_last(inspector->gui, CAIRN_INK_DIM, tag);
}

static void show_slot(cairn_inspector* inspector, const cairn_slot_def* slot, cairn_entity* followed)
{
    const cairn_world* world = inspector->world;
    for (cairn_entity item = cairn_world_next_item(world, inspector->selected, (cairn_entity){0});
         !cairn_entity_is_null(item); item = cairn_world_next_item(world, inspector->selected, item)) {
        if (cairn_name_equals(cairn_world_slot_of(world, item), cairn_name_of(slot->name))) {
            show_link(inspector, item, slot->name, followed);
        }
    }
}

static void show_contents(cairn_inspector* inspector, cairn_entity* followed)
{
    const cairn_world* world = inspector->world;
    const cairn_entity entity = inspector->selected;
    const cairn_entity holder = cairn_world_holder_of(world, entity);
    if (!cairn_entity_is_null(holder) && cairn_gui_heading(inspector->gui, "Held by", true)) {
        show_link(inspector, holder,
                  cairn_registry_spell(cairn_world_registry(world), cairn_world_slot_of(world, entity)),
                  followed);
    }
    uint32_t count = 0;
    for (cairn_entity item = cairn_world_next_item(world, entity, (cairn_entity){0});
         !cairn_entity_is_null(item); item = cairn_world_next_item(world, entity, item)) {
        count++;
    }
    if (count == 0) {
        return;
    }
    const bool is_open = cairn_gui_heading(inspector->gui, "Holds", false);
    cairn_tag_last(inspector->gui, CAIRN_INK_DIM,
                   cairn_caption_of("%u thing%s", count, cairn_plural(count)).text);
    for (cairn_instance at = cairn_world_next_instance(world, entity, NULL); is_open && at.system != NULL;
         at = cairn_world_next_instance(world, entity, at.system)) {
        for (const cairn_slot_def* slot = at.system->slots; slot != NULL && slot->name != NULL; slot++) {
            show_slot(inspector, slot, followed);
        }
    }
}

static const char* system_to_add(const void* context, uint32_t index, const char** help)
{
    const cairn_inspector* inspector = context;
    const cairn_system_def* system = NULL;
    for (uint32_t rank = 0;
         (system = cairn_registry_system_at(cairn_world_registry(inspector->world), rank)) != NULL; rank++) {
        if (!cairn_world_has_system(inspector->world, inspector->selected, cairn_name_of(system->name)) &&
            index-- == 0) {
            *help = system->help;
            return system->name;
        }
    }
    return NULL;
}

// Settings that content must give have no default to stand in, so some preset's are borrowed.
static cairn_name lender_of(const cairn_inspector* inspector, cairn_name name)
{
    const cairn_registry* registry = cairn_world_registry(inspector->world);
    const cairn_name own = cairn_world_preset_of(inspector->world, inspector->selected);
    const cairn_preset* preset = cairn_registry_find_preset(registry, own);
    if (preset != NULL && cairn_preset_find_system(preset, name) != NULL) {
        return own;
    }
    const cairn_type* type = cairn_registry_find_system(registry, name)->settings;
    bool needs_some = false;
    for (uint32_t i = 0; type != NULL && i < type->field_count; i++) {
        needs_some = needs_some || type->fields[i].required;
    }
    for (uint32_t i = 0; needs_some && (preset = cairn_registry_preset_at(registry, i)) != NULL; i++) {
        if (cairn_preset_find_system(preset, name) != NULL) {
            return cairn_name_of(preset->name);
        }
    }
    return (cairn_name){0};
}

static void show_adding(cairn_inspector* inspector)
{
    cairn_gui* gui = inspector->gui;
    if (cairn_gui_button_pressed(gui, "Add system")) {
        cairn_gui_open_popup(gui, "systems");
    }
    cairn_gui_explain(gui, "Gives this one entity a system. Its preset stays as it is.");
    if (cairn_gui_begin_popup(gui, "systems")) {
        const cairn_name name = cairn_name_of(cairn_pick(gui, system_to_add, inspector));
        cairn_gui_end_popup(gui);
        if (!cairn_name_is_empty(name)) {
            cairn_inspector_begin_edit(inspector);
            cairn_add_system(cairn_host(inspector->world), inspector->selected, name,
                             lender_of(inspector, name));
            cairn_inspector_end_edit(inspector);
        }
    }
}

static cairn_caption tag_of(const cairn_inspector* inspector, const cairn_instance* instance)
{
    const cairn_source source =
        cairn_world_grant_at(inspector->world, inspector->selected, cairn_name_of(instance->system->name), 0)
            .source;
    const bool is_granted = instance->grant_count > 1 || !cairn_entity_is_null(source.entity) ||
                            !cairn_name_is_empty(source.name);
    return cairn_caption_of("%s%s%d", instance->mute_count > 0 ? "muted   " : "",
                            is_granted ? "granted   " : "", instance->system->order);
}

static void show_systems(cairn_inspector* inspector)
{
    cairn_gui* gui = inspector->gui;
    const cairn_entity entity = inspector->selected;
    cairn_gui_begin_disabled(gui, inspector->is_read_only || cairn_world_is_stowed(inspector->world, entity));
    show_adding(inspector);
    cairn_gui_end_disabled(gui);
    cairn_gui_same_line(gui);
    cairn_gui_next_width(gui, cairn_gui_room(gui).width);
    cairn_gui_text_field(gui, "System search", "Search its systems", inspector->system_search,
                         sizeof inspector->system_search);
    for (cairn_instance at = cairn_world_next_instance(inspector->world, entity, NULL); at.system != NULL;
         at = cairn_world_next_instance(inspector->world, entity, at.system)) {
        if (!cairn_search_matches(inspector->system_search, at.system->name)) {
            continue;
        }
        const bool is_open = cairn_gui_begin_branch(gui, at.system->name, false);
        if (at.system->help != NULL) {
            cairn_gui_explain(gui, at.system->help);
        }
        cairn_tag_last(gui, at.mute_count > 0 ? CAIRN_INK_WARNING : CAIRN_INK_DIM,
                       tag_of(inspector, &at).text);
        if (is_open) {
            cairn_show_instance(inspector, &at);
            cairn_gui_end_branch(gui);
        }
        if (!cairn_entity_equals(entity, inspector->selected)) {
            return;
        }
    }
}

static void show_title(cairn_inspector* inspector)
{
    cairn_gui* gui = inspector->gui;
    const cairn_world* world = inspector->world;
    const char* preset =
        cairn_registry_spell(cairn_world_registry(world), cairn_world_preset_of(world, inspector->selected));
    cairn_gui_label(gui, CAIRN_INK_ACCENT, cairn_caption_entity(inspector, inspector->selected).text);
    if (inspector->open_preset != NULL && *preset != '\0') {
        cairn_gui_same_line(gui);
        if (cairn_gui_button_pressed(gui, "Open preset")) {
            inspector->open_preset(inspector->context, preset);
        }
        cairn_gui_explain(gui, "Edits made there last, and reach every entity of the preset here.");
    }
    if (cairn_world_is_stowed(world, inspector->selected)) {
        cairn_gui_paragraph(gui, CAIRN_INK_WARNING,
                            "It is put away, far from the player, so all its systems are muted.");
    } else if (inspector->caution != NULL) {
        cairn_gui_paragraph(gui, CAIRN_INK_WARNING, inspector->caution);
    }
}

void cairn_show_entity_tab(cairn_inspector* inspector)
{
    cairn_gui* gui = inspector->gui;
    if (!cairn_world_is_alive(inspector->world, inspector->selected)) {
        if (!cairn_entity_is_null(inspector->selected)) {
            cairn_gui_label(gui, CAIRN_INK_ACCENT, cairn_caption_entity(inspector, inspector->selected).text);
            cairn_gui_paragraph(gui, CAIRN_INK_TEXT,
                                "It has been destroyed. The timeline still has its events.");
        }
        cairn_gui_paragraph(gui, CAIRN_INK_DIM, "Click something in the picture, or look for it under Find.");
        return;
    }
    cairn_entity followed = {0};
    show_title(inspector);
    show_contents(inspector, &followed);
    if (cairn_gui_heading(gui, "Systems, in the order they run", true)) {
        show_systems(inspector);
    }
    if (!cairn_entity_is_null(followed)) {
        cairn_inspector_select(inspector, followed);
    }
}
