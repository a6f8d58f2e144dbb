// The stack as a list: a row for each system, which unfolds into its form.
#include "editor/presets/page.h"
#include "editor/view/widget.h"

#include <stdio.h>
#include <string.h>

// In ems.
static const float row_height = 2.45F;
static const float order_width = 2.1F;
static const float rail_place = 2.9F;
static const float name_place = 3.7F;
static const float bead_radius = 0.22F;
static const float small_print = 0.87F;

static const float origin_share = 0.3F; // Of a row's width, at most.
static const cairn_color rail_color = {255, 255, 255, 26};

enum {
    MOST_PROBLEMS_SHOWN = 3
};

static bool is_unfolded(const cairn_stack_panel* panel, const char* system)
{
    return cairn_table_get(&panel->unfolded, cairn_name_of(system).hash) != CAIRN_ABSENT;
}

static void unfold(cairn_editor* editor, cairn_stack_panel* panel, const char* system)
{
    if (!cairn_table_set(editor->allocator, &panel->unfolded, cairn_name_of(system).hash, 0)) {
        cairn_editor_say(editor, CAIRN_ERROR, cairn_status_text(CAIRN_OUT_OF_MEMORY));
    }
}

void cairn_stack_panel_seek(cairn_editor* editor, cairn_stack_panel* panel, const char* system)
{
    unfold(editor, panel, system);
    panel->sought = cairn_name_of(system);
    panel->filter[0] = '\0';
}

static bool list_problems(cairn_editor* editor, cairn_stack_panel* panel, const cairn_definition* preset)
{
    const cairn_report* report = cairn_workspace_problems(editor->workspace);
    bool listed = true;
    panel->problems.count = 0;
    for (uint32_t i = 0; i < report->count && listed; i++) {
        const char* kind = NULL;
        const char* id = NULL;
        if (report->messages[i].severity != CAIRN_NOTE &&
            cairn_workspace_locate(editor->workspace, report->messages[i].place, &kind, &id) &&
            strcmp(kind, "presets") == 0 && strcmp(id, preset->id) == 0) {
            listed = CAIRN_ARRAY_PUSH(editor->allocator, &panel->problems, i);
        }
    }
    return listed;
}

static bool list_absent(cairn_editor* editor, cairn_stack_panel* panel)
{
    const cairn_system_def* system = NULL;
    panel->absent.count = 0;
    for (uint32_t i = 0; (system = cairn_registry_system_at(cairn_editor_registry(editor), i)) != NULL; i++) {
        const cairn_stack_row* row = cairn_stack_find(&panel->stack, system->name);
        if (row != NULL && row->dropped_by == NULL) {
            continue;
        }
        if (!CAIRN_ARRAY_PUSH(editor->allocator, &panel->absent, system)) {
            return false;
        }
        uint32_t at = panel->absent.count - 1;
        for (; at > 0 && strcmp(panel->absent.items[at - 1]->name, system->name) > 0; at--) {
            panel->absent.items[at] = panel->absent.items[at - 1];
        }
        panel->absent.items[at] = system;
    }
    return true;
}

// What was unfolded stays so, for comparing one preset with the next. Failing that, the first that it writes
// is.
static void unfold_one(cairn_editor* editor, cairn_stack_panel* panel)
{
    const cairn_stack_row* first = NULL;
    for (uint32_t i = 0; i < panel->stack.count; i++) {
        const cairn_stack_row* row = &panel->stack.items[i];
        if (is_unfolded(panel, row->name)) {
            return;
        }
        if (first == NULL && row->written != NULL && row->system != NULL && row->system->settings != NULL) {
            first = row;
        }
    }
    if (first != NULL) {
        unfold(editor, panel, first->name);
    }
}

bool cairn_stack_panel_refresh(cairn_editor* editor, cairn_stack_panel* panel, const cairn_definition* preset,
                               bool is_another)
{
    const bool traced =
        cairn_stack_trace(editor->allocator, cairn_editor_content(editor), preset, &panel->stack);
    if (is_another) {
        unfold_one(editor, panel);
    }
    return list_problems(editor, panel, preset) && list_absent(editor, panel) && traced;
}

void cairn_stack_panel_free(cairn_editor* editor, cairn_stack_panel* panel)
{
    CAIRN_ARRAY_FREE(editor->allocator, &panel->stack);
    CAIRN_ARRAY_FREE(editor->allocator, &panel->problems);
    CAIRN_ARRAY_FREE(editor->allocator, &panel->absent);
    cairn_table_free(editor->allocator, &panel->unfolded);
}

static void end_step(cairn_editor* editor, const char* verb, const char* system)
{
    char title[CAIRN_CAPTION_SIZE];
    snprintf(title, sizeof title, "%s %s", verb, system);
    cairn_workspace_end_step(editor->workspace, title);
}

static const char* help_of(const cairn_stack_row* row)
{
    if (row->system == NULL) {
        return "There is no such system.";
    }
    return row->system->help != NULL ? row->system->help : "";
}

static const cairn_message* problem_at(const cairn_editor* editor, const cairn_stack_panel* panel,
                                       uint32_t index)
{
    return &cairn_workspace_problems(editor->workspace)->messages[panel->problems.items[index]];
}

static cairn_color ink_of(const cairn_editor* editor, const cairn_stack_panel* panel,
                          const cairn_stack_row* row)
{
    for (uint32_t i = 0; i < panel->problems.count; i++) {
        if (cairn_stack_row_at(&panel->stack, problem_at(editor, panel, i)->place) == row) {
            return cairn_problem_ink(problem_at(editor, panel, i)->severity);
        }
    }
    return row->written != NULL ? CAIRN_INK_ACCENT : CAIRN_INK_DIM;
}

static void describe_origin(char* text, const cairn_stack_row* row, const cairn_definition* preset)
{
    if (row->dropped_by == preset) {
        snprintf(text, CAIRN_CAPTION_SIZE, "removed here");
    } else if (row->dropped_by != NULL) {
        snprintf(text, CAIRN_CAPTION_SIZE, "removed by %s", row->dropped_by->id);
    } else if (row->added_by == preset) {
        snprintf(text, CAIRN_CAPTION_SIZE, "added here");
    } else {
        snprintf(text, CAIRN_CAPTION_SIZE, "from %s%s", row->added_by->id,
                 row->written != NULL ? ", changed" : "");
    }
}

// A bead on a rail, beside its order. It is filled if the preset itself writes something of the system.
static void draw_bead(cairn_gui* gui, cairn_box box, const cairn_stack_row* row, cairn_color ink)
{
    const float em = cairn_gui_em(gui);
    const cairn_vec2 bead = {floorf(box.left + rail_place * em), box.top + em * 2 / 3};
    const float gap = 2 * bead_radius * em;
    char order[CAIRN_ID_SIZE] = "?";
    if (row->system != NULL) {
        snprintf(order, sizeof order, "%d", row->system->order);
    }
    const float width = cairn_gui_measure(gui, small_print * em, order).x;
    cairn_gui_draw_text(gui, cairn_vec2_make(floorf(box.left + order_width * em - width), box.top + em / 4),
                        small_print * em, CAIRN_INK_DIM, order);
    cairn_gui_draw_circle(gui, bead, bead_radius * em, ink, row->written != NULL ? 0 : 1);
    cairn_gui_draw_line(gui, cairn_vec2_make(bead.x, bead.y + gap),
                        cairn_vec2_make(bead.x, cairn_gui_room(gui).top + em * 2 / 3 - gap), rail_color, 1);
}

static void draw_row(cairn_gui* gui, cairn_box box, const cairn_stack_row* row, cairn_color ink,
                     const char* origin)
{
    const float em = cairn_gui_em(gui);
    const float small = small_print * em;
    const float left = floorf(box.left + name_place * em);
    const float right = box.left + box.width - em / 2;
    const float origin_width = cairn_min(
        cairn_gui_measure(gui, small, origin).x + 1,
        cairn_max(box.width * origin_share, right - left - em - cairn_gui_measure(gui, 0, row->name).x));
    draw_bead(gui, box, row, ink);
    cairn_draw_line_of_text(gui, cairn_vec2_make(left, box.top + em / 8), 0, right - left - origin_width,
                            row->dropped_by != NULL ? CAIRN_INK_DIM : CAIRN_INK_TEXT, row->name);
    cairn_draw_line_of_text(gui, cairn_vec2_make(floorf(right - origin_width), box.top + em / 4), small,
                            origin_width, ink, origin);
    cairn_gui_announce(gui, origin, (cairn_box){right - origin_width, box.top, origin_width, em});
    cairn_draw_line_of_text(gui, cairn_vec2_make(left, box.top + em * 5 / 4), small, right - left,
                            CAIRN_INK_DIM, help_of(row));
}

static void show_events(cairn_gui* gui, const char* heading, const cairn_handler* const* handlers)
{
    if (handlers == NULL || handlers[0] == NULL) {
        return;
    }
    const cairn_box room = cairn_gui_room(gui);
    cairn_gui_text(gui, CAIRN_INK_DIM, heading);
    for (; *handlers != NULL; handlers++) {
        const cairn_event_def* event = (*handlers)->event;
        char item[CAIRN_CAPTION_SIZE];
        snprintf(item, sizeof item, "%s%s", event->name, handlers[1] != NULL ? "," : "");
        cairn_flow_on(gui, room.left + room.width, item);
        cairn_gui_text(gui, CAIRN_INK_TEXT, item);
        if (event->help != NULL) {
            cairn_gui_explain(gui, event->help);
        }
    }
}

static void show_actions(cairn_editor* editor, const cairn_stack_row* row, const cairn_definition* preset)
{
    cairn_gui* gui = editor->gui;
    const cairn_box room = cairn_gui_room(gui);
    if (row->dropped_by != NULL) {
        if (cairn_gui_button_pressed(gui, "Restore") &&
            cairn_stack_add(editor->workspace, preset->id, row->name)) {
            end_step(editor, "Restore", row->name);
        }
        cairn_gui_explain(gui, "Puts it back in the stack.");
        return;
    }
    if (cairn_gui_button_pressed(gui, "Remove") &&
        cairn_workspace_remove(editor->workspace, CAIRN_SYSTEM_SPOT(preset->id, row->name))) {
        end_step(editor, "Remove", row->name);
    }
    cairn_gui_explain(
        gui, "Takes it out of the stack. One that is inherited can be restored, at the foot of the list.");
    if (row->added_by != preset) {
        char label[CAIRN_CAPTION_SIZE];
        snprintf(label, sizeof label, "Go to %s", row->added_by->id);
        cairn_flow_on(gui, room.left + room.width, label);
        if (cairn_gui_button_pressed(gui, label)) {
            cairn_editor_reveal(editor, "presets", row->added_by->id, (cairn_place){0});
        }
    }
}

static void show_details(cairn_editor* editor, const cairn_stack_row* row, const cairn_definition* preset)
{
    cairn_gui* gui = editor->gui;
    const float em = cairn_gui_em(gui);
    const float inset = row->dropped_by != NULL ? name_place * em : em;
    cairn_gui_indent(gui, inset);
    if (row->system != NULL && row->dropped_by == NULL) {
        show_events(gui, "Hears", row->system->own);
        show_events(gui, "Hears while it is carried", row->system->carried);
        if (row->system->tick != NULL) {
            cairn_gui_text(gui, CAIRN_INK_DIM, "Runs every frame.");
        }
        if (row->system->settings != NULL) {
            const cairn_content_form form = {.spot = CAIRN_SYSTEM_SPOT(preset->id, row->name),
                                             .type = row->system->settings,
                                             .value = row->settings};
            cairn_show_content_form(editor, &form);
            cairn_offer_to_drop_keys(editor, row, preset);
        }
    }
    show_actions(editor, row, preset);
    cairn_gui_indent(gui, -inset);
    cairn_gui_space(gui, cairn_vec2_make(0, em / 4));
}

static void show_row(cairn_editor* editor, cairn_stack_panel* panel, const cairn_stack_row* row,
                     const cairn_definition* preset)
{
    cairn_gui* gui = editor->gui;
    const cairn_name name = cairn_name_of(row->name);
    const bool is_open = is_unfolded(panel, row->name);
    if (cairn_gui_blank_choice(gui, row->name, false, row_height * cairn_gui_em(gui))) {
        if (is_open) {
            cairn_table_remove(&panel->unfolded, name.hash);
        } else {
            unfold(editor, panel, row->name);
        }
    }
    if (cairn_name_equals(panel->sought, name)) {
        panel->sought = (cairn_name){0};
        cairn_gui_scroll_here(gui);
    }
    char origin[CAIRN_CAPTION_SIZE];
    describe_origin(origin, row, preset);
    if (*help_of(row) != '\0') {
        cairn_gui_explain(gui, help_of(row));
    }
    if (is_open) {
        cairn_gui_draw_box(gui, cairn_gui_last(gui).box, CAIRN_INK_HOVER, bead_radius * cairn_gui_em(gui), 0);
    }
    draw_row(gui, cairn_gui_last(gui).box, row, ink_of(editor, panel, row), origin);
    if (is_open || row->dropped_by == preset) {
        cairn_gui_push_id(gui, row->name);
        show_details(editor, row, preset);
        cairn_gui_pop_id(gui);
    }
}

static bool matches(const cairn_stack_row* row, const char* filter)
{
    const cairn_type* type = row->system != NULL ? row->system->settings : NULL;
    bool found = cairn_search_matches(filter, row->name);
    for (uint32_t i = 0; type != NULL && i < type->field_count && !found; i++) {
        found = cairn_search_matches(filter, type->fields[i].name);
    }
    return found;
}

static void show_rows(cairn_editor* editor, cairn_stack_panel* panel, const cairn_definition* preset)
{
    cairn_gui* gui = editor->gui;
    uint32_t shown = 0;
    bool is_past_live = false;
    for (uint32_t i = 0; i < panel->stack.count; i++) {
        const cairn_stack_row* row = &panel->stack.items[i];
        if (!matches(row, panel->filter)) {
            continue;
        }
        if (row->dropped_by != NULL && !is_past_live) {
            is_past_live = true;
            cairn_gui_separator(gui);
            cairn_gui_label(gui, CAIRN_INK_DIM, "Not inherited");
        }
        show_row(editor, panel, row, preset);
        shown++;
    }
    if (shown == 0) {
        cairn_gui_paragraph(
            gui, CAIRN_INK_DIM,
            panel->stack.count == 0
                ? "It has no systems yet. Each one that you add gives it something that it is, or does."
                : "None of its systems or their settings has that in its name.");
    }
}

static const char* absent_at(const void* context, uint32_t index, const char** help)
{
    const cairn_stack_panel* panel = context;
    *help = index < panel->absent.count ? panel->absent.items[index]->help : NULL;
    return index < panel->absent.count ? panel->absent.items[index]->name : NULL;
}

static void show_tools(cairn_editor* editor, cairn_stack_panel* panel, const cairn_definition* preset)
{
    cairn_gui* gui = editor->gui;
    if (cairn_gui_button_pressed(gui, "Add a system")) {
        cairn_gui_open_popup(gui, "systems");
    }
    if (cairn_gui_begin_popup(gui, "systems")) {
        const char* chosen = cairn_pick(gui, absent_at, panel);
        if (chosen != NULL && cairn_stack_add(editor->workspace, preset->id, chosen)) {
            end_step(editor, "Add", chosen);
            cairn_stack_panel_seek(editor, panel, chosen);
        }
        cairn_gui_end_popup(gui);
    }
    cairn_gui_same_line(gui);
    cairn_gui_next_width(gui, cairn_gui_room(gui).width);
    cairn_gui_text_field(gui, "stack filter", "Find a system or a setting", panel->filter,
                         sizeof panel->filter);
}

static void show_problems(cairn_editor* editor, const cairn_stack_panel* panel,
                          const cairn_definition* preset)
{
    for (uint32_t i = 0; i < panel->problems.count && i < MOST_PROBLEMS_SHOWN; i++) {
        const cairn_message* problem = problem_at(editor, panel, i);
        cairn_gui_paragraph(editor->gui, cairn_problem_ink(problem->severity), problem->text);
    }
    if (preset->value == NULL && panel->problems.count == 0) {
        cairn_gui_paragraph(editor->gui, CAIRN_INK_WARNING, "Something that it extends has an error.");
    }
}

void cairn_show_stack(cairn_editor* editor, cairn_stack_panel* panel, const cairn_definition* preset)
{
    cairn_gui* gui = editor->gui;
    uint32_t live = 0;
    while (live < panel->stack.count && panel->stack.items[live].dropped_by == NULL) {
        live++;
    }
    char heading[CAIRN_ID_SIZE];
    snprintf(heading, sizeof heading, "%u system%s, in running order", live, cairn_plural(live));
    cairn_gui_text(gui, CAIRN_INK_DIM, heading);
    cairn_gui_explain(
        gui, "An event passes down the stack, and each system that hears it may change or cancel it.");
    show_tools(editor, panel, preset);
    // The problems come last, so that the rows stay under the pointer while a value is dragged out of range.
    const uint32_t notes = preset->value == NULL || panel->problems.count > 0 ? MOST_PROBLEMS_SHOWN : 0;
    if (cairn_gui_begin_pane(gui, "rows", cairn_vec2_make(0, -(float)notes * cairn_gui_row_height(gui)),
                             CAIRN_GUI_PLAIN)) {
        show_rows(editor, panel, preset);
        cairn_gui_end_pane(gui);
    }
    if (notes > 0 && cairn_gui_begin_pane(gui, "problems", (cairn_vec2){0}, CAIRN_GUI_PLAIN)) {
        cairn_gui_separator(gui);
        show_problems(editor, panel, preset);
        cairn_gui_end_pane(gui);
    }
}
