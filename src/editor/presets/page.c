// The page "Presets": the list, the chosen one on a turntable with its family, and its stack.
#include "editor/presets/page.h"

#include "editor/pages.h"
#include "editor/view/widget.h"

#include <stdio.h>
#include <string.h>

// Shares of the page's width.
static const float list_share = 0.19F;
static const float stage_share = 0.38F;

// In ems.
static const float title_size = 1.5F;
static const float family_height = 9.5F;
static const float least_list = 14.5F;
static const float least_picture = 8;

typedef struct presets_page {
    cairn_browser browser;
    float list_width;
    float stage_width;
    float page_width;
    uint64_t revision; // These two are what the parts were refreshed for.
    cairn_name shown;
    cairn_turntable table;
    cairn_family family;
    cairn_stack_panel panel;
} presets_page;

// The one with the most systems has the most to show.
static void choose_first(const cairn_editor* editor, presets_page* page)
{
    const cairn_definition* preset = NULL;
    uint32_t most = 0;
    for (uint32_t i = 0;
         (preset = cairn_content_definition_at(cairn_editor_content(editor), "presets", i)) != NULL; i++) {
        const cairn_preset* value = preset->value;
        const uint32_t count = value != NULL && !preset->is_abstract ? value->system_count + 1 : 0;
        if (cairn_editor_lists(editor, preset) && (page->browser.chosen[0] == '\0' || count > most)) {
            most = count;
            snprintf(page->browser.chosen, sizeof page->browser.chosen, "%s", preset->id);
        }
    }
}

static const cairn_definition* refresh(cairn_editor* editor, presets_page* page)
{
    const cairn_definition* preset =
        cairn_content_find(cairn_editor_content(editor), "presets", page->browser.chosen);
    const uint64_t revision = cairn_mix(cairn_workspace_revision(editor->workspace), editor->shows_scenarios);
    const bool is_another = !cairn_name_equals(page->shown, cairn_name_of(page->browser.chosen));
    if (preset == NULL || (!is_another && revision == page->revision)) {
        return preset;
    }
    page->revision = revision;
    page->shown = cairn_name_of(preset->id);
    const bool has_family = cairn_family_trace(editor, &page->family, preset);
    if (!cairn_stack_panel_refresh(editor, &page->panel, preset, is_another) || !has_family) {
        cairn_editor_say(editor, CAIRN_ERROR, cairn_status_text(CAIRN_OUT_OF_MEMORY));
    }
    const cairn_definition* sitter =
        preset->is_abstract && page->family.heir != NULL ? page->family.heir : preset;
    cairn_turntable_seat(editor, &page->table, sitter->id);
    return preset;
}

static void show_title(cairn_gui* gui, const cairn_definition* preset)
{
    const float em = cairn_gui_em(gui);
    const cairn_box room = cairn_gui_room(gui);
    const char* slash = strrchr(preset->place.file, '/');
    char place[CAIRN_CAPTION_SIZE];
    snprintf(place, sizeof place, "%s:%u", slash != NULL ? slash + 1 : preset->place.file,
             preset->place.line);
    const float used = cairn_draw_line_of_text(gui, cairn_vec2_make(room.left, room.top), title_size * em,
                                               room.width, CAIRN_INK_TEXT, preset->id) +
                       em;
    cairn_draw_line_of_text(
        gui, cairn_vec2_make(floorf(room.left + used), floorf(room.top + (title_size - 1) * em * 3 / 4)), 0,
        room.width - used, CAIRN_INK_DIM, place);
    cairn_gui_space(gui, cairn_vec2_make(room.width, title_size * em));
    cairn_gui_explain(gui, preset->place.file);
}

static void show_actions(cairn_editor* editor, presets_page* page, const cairn_definition* preset)
{
    cairn_gui* gui = editor->gui;
    const cairn_box room = cairn_gui_room(gui);
    const bool can_spawn = !preset->is_abstract && preset->value != NULL;
    cairn_gui_begin_disabled(gui, !can_spawn);
    if (cairn_gui_toggle(gui, "Try in the arena", can_spawn)) {
        cairn_editor_try_preset(editor, preset->id);
    }
    cairn_gui_end_disabled(gui);
    cairn_gui_explain(gui, can_spawn ? "Drops it into a running game, with your edits."
                                     : "One that is abstract, or has errors, cannot be spawned.");
    cairn_flow_on(gui, room.left + room.width, "Make a child");
    cairn_offer_child(editor, &page->family, preset);
    cairn_flow_on(gui, room.left + room.width, "Abstract");
    if (cairn_gui_toggle(gui, "Abstract", preset->is_abstract)) {
        const cairn_spot* spot = CAIRN_KEY(CAIRN_PRESET_SPOT(preset->id), "abstract");
        if (preset->is_abstract && cairn_workspace_own(editor->workspace, spot) != NULL) {
            cairn_workspace_revert(editor->workspace, spot);
        } else {
            cairn_workspace_set(editor->workspace, spot, preset->is_abstract ? "false" : "true");
        }
        cairn_workspace_end_step(editor->workspace, "Set abstract");
    }
    cairn_gui_explain(gui, "An abstract preset is only for others to extend, and is never spawned.");
}

static void show_stage(cairn_editor* editor, presets_page* page, const cairn_definition* preset)
{
    cairn_gui* gui = editor->gui;
    const float em = cairn_gui_em(gui);
    show_title(gui, preset);
    show_actions(editor, page, preset);
    char stand_in[CAIRN_CAPTION_SIZE];
    const char* remark = NULL;
    if (page->table.library != NULL && cairn_workspace_problems(editor->workspace)->error_count > 0) {
        remark = "As it was before the errors";
    } else if (preset->is_abstract && page->family.heir != NULL) {
        snprintf(stand_in, sizeof stand_in, "Abstract, so shown as %s", page->family.heir->id);
        remark = stand_in;
    }
    const cairn_box room = cairn_gui_room(gui);
    const float height = room.height - 2 * cairn_gui_row_height(gui) - family_height * em;
    cairn_show_turntable(editor, &page->table,
                         floorf(cairn_max(cairn_min(height, room.width), least_picture * em)), remark);
    cairn_gui_separator(gui);
    cairn_show_family(editor, &page->family, preset);
}

static void show(cairn_editor* editor, void* state)
{
    static const cairn_browser_def list = {.kind = "presets", .starter = "{}", .draw = cairn_draw_thumbnail};
    presets_page* page = state;
    cairn_gui* gui = editor->gui;
    const float width = cairn_max(cairn_gui_room(gui).width, 1);
    if (page->page_width == 0 && page->browser.chosen[0] == '\0') {
        choose_first(editor, page);
    }
    page->list_width = page->page_width > 0 ? page->list_width * (width / page->page_width)
                                            : cairn_max(list_share * width, least_list * cairn_gui_em(gui));
    page->stage_width =
        page->page_width > 0 ? page->stage_width * (width / page->page_width) : stage_share * width;
    page->page_width = width;
    if (cairn_gui_begin_pane(gui, "list", cairn_vec2_make(page->list_width, 0), CAIRN_GUI_BORDERED)) {
        cairn_show_browser(editor, &page->browser, &list);
        cairn_gui_end_pane(gui);
    }
    cairn_split_across(gui, "after the list", &page->list_width);
    const cairn_definition* preset = refresh(editor, page);
    if (preset == NULL) {
        cairn_gui_label(
            gui, CAIRN_INK_DIM,
            "Choose a preset, or make a new one. A preset is a stack of systems, and makes a kind of thing.");
        return;
    }
    if (cairn_gui_begin_pane(gui, "stage", cairn_vec2_make(page->stage_width, 0),
                             CAIRN_GUI_BORDERED | CAIRN_GUI_UNSCROLLED)) {
        show_stage(editor, page, preset);
        cairn_gui_end_pane(gui);
    }
    cairn_split_across(gui, "after the stage", &page->stage_width);
    if (cairn_gui_begin_pane(gui, "stack", (cairn_vec2){0}, CAIRN_GUI_BORDERED | CAIRN_GUI_UNSCROLLED)) {
        cairn_gui_push_id(gui, preset->id);
        cairn_show_stack(editor, &page->panel, preset);
        cairn_gui_pop_id(gui);
        cairn_gui_end_pane(gui);
    }
}

static bool reveal(cairn_editor* editor, void* state, const char* kind, const char* id, cairn_place place)
{
    presets_page* page = state;
    if (strcmp(kind, "presets") != 0) {
        return false;
    }
    snprintf(page->browser.chosen, sizeof page->browser.chosen, "%s", id);
    const cairn_stack_row* row = place.file != NULL && refresh(editor, page) != NULL
                                     ? cairn_stack_row_at(&page->panel.stack, place)
                                     : NULL;
    if (row != NULL) {
        cairn_stack_panel_seek(editor, &page->panel, row->name);
    }
    return true;
}

static void free_page(cairn_editor* editor, void* state)
{
    presets_page* page = state;
    cairn_browser_free(editor, &page->browser);
    cairn_turntable_free(editor, &page->table);
    cairn_family_free(editor, &page->family);
    cairn_stack_panel_free(editor, &page->panel);
}

const cairn_editor_page cairn_presets_page = {.title = "Presets",
                                              .state_size = sizeof(presets_page),
                                              .show = show,
                                              .reveal = reveal,
                                              .free = free_page};
