// The row of tools above the stage.
#include "editor/places/stage.h"
#include "editor/view/form.h"

static const float widest_tool = 7; // Heights of text.

// The row wraps in a narrow window.
static void next_tool(cairn_gui* gui)
{
    const cairn_box last = cairn_gui_last(gui).box;
    const cairn_box room = cairn_gui_room(gui);
    if (last.left + last.width + widest_tool * cairn_gui_em(gui) < room.left + room.width) {
        cairn_gui_same_line(gui);
    }
}

static bool show_switch(cairn_gui* gui, const char* label, bool* is_on, const char* help)
{
    next_tool(gui);
    const bool is_clicked = cairn_gui_toggle(gui, label, *is_on);
    cairn_gui_explain(gui, help);
    *is_on = *is_on != is_clicked;
    return is_clicked;
}

static void show_additions(cairn_stage* stage)
{
    static const struct {
        cairn_shelf shelf;
        const char* label;
        const char* help;
    } additions[] = {
        {CAIRN_SHELF_ROUTES, "Route", "Waypoints to patrol. The selected creature or spawner is given it."},
        {CAIRN_SHELF_SCATTER, "Scatter", "Things in random places, which differ in each copy."},
        {CAIRN_SHELF_TRAILS, "Trail", "A curve of pieces, such as a path, a stream or a fence."},
        {CAIRN_SHELF_CLEARINGS, "Clearing", "A circle in which no obstacle is scattered."},
        {CAIRN_SHELF_DOORS, "Place for doors", "A stretch of wall in which doorways may lie."},
        {CAIRN_SHELF_KEY_SPOTS, "Spot for a key", "Where a key lies, if the room has one."},
        {CAIRN_SHELF_POPULATION_SPOTS, "Spot for a creature", "Where the room's population stands."},
    };
    cairn_gui* gui = stage->editor->gui;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(additions); i++) {
        const cairn_shelf shelf = additions[i].shelf;
        if (cairn_type_find_field(cairn_stage_subject(stage).type, cairn_shelf_of(shelf)->field) == NULL) {
            continue;
        }
        if (shelf != CAIRN_SHELF_SCATTER && shelf != CAIRN_SHELF_TRAILS) {
            if (cairn_gui_menu_item(gui, additions[i].label, NULL, true)) {
                cairn_stage_add(stage, shelf, (cairn_name){0});
            }
            cairn_gui_explain(gui, additions[i].help);
        } else if (cairn_gui_begin_menu(gui, additions[i].label)) {
            cairn_gui_text(gui, CAIRN_INK_DIM, additions[i].help);
            const char* preset = cairn_pick_definition(stage->editor, "presets");
            if (preset != NULL) {
                cairn_stage_add(stage, shelf, cairn_name_of(preset));
            }
            cairn_gui_end_menu(gui);
        }
    }
}

static void show_brushes(cairn_stage* stage)
{
    static const struct {
        char brush;
        const char* label;
    } brushes[] = {{'#', "Floor"}, {'D', "Floor by a door"}, {'o', "Column"}, {'.', "Nothing"}};
    cairn_gui* gui = stage->editor->gui;
    next_tool(gui);
    if (cairn_gui_toggle(gui, "Paint walls", stage->tool == CAIRN_TOOL_PAINT)) {
        if (stage->tool != CAIRN_TOOL_PAINT) {
            cairn_gui_open_popup(gui, "brushes");
        }
        stage->tool = CAIRN_TOOL_SELECT;
    }
    cairn_gui_explain(gui, "Change the room's shape, a square metre at a time. Walls follow its outline.");
    if (cairn_gui_begin_popup(gui, "brushes")) {
        for (uint32_t i = 0; i < CAIRN_COUNT_OF(brushes); i++) {
            if (cairn_gui_menu_item(gui, brushes[i].label, NULL, true)) {
                stage->brush = brushes[i].brush;
                stage->tool = CAIRN_TOOL_PAINT;
            }
        }
        cairn_gui_end_popup(gui);
    }
}

void cairn_show_stage_tools(cairn_stage* stage)
{
    cairn_gui* gui = stage->editor->gui;
    if (stage->tool == CAIRN_TOOL_POINTS && cairn_shelf_of(stage->selected.shelf)->points == NULL) {
        stage->tool = CAIRN_TOOL_SELECT;
    }
    if (cairn_gui_button_pressed(gui, "Add...")) {
        cairn_gui_open_popup(gui, "additions");
    }
    cairn_gui_explain(gui, "Add a route, scatter and the like. Things come from the palette on the left.");
    if (stage->form == CAIRN_STAGE_ROOM) {
        show_brushes(stage);
    }
    show_switch(gui, "Snap", &stage->snaps,
                "Move by half metres, and turn by 15 degrees. Hold Ctrl for the opposite.");
    if (show_switch(gui, "Mesh", &stage->shows_mesh,
                    "Always show where a walker's middle can be, and not only while a route is selected.")) {
        stage->is_stale = true;
    }
    show_switch(gui, "Game light", &stage->has_game_light, "Show it in its level's own light and fog.");
    next_tool(gui);
    if (cairn_gui_button_pressed(gui, "Reroll")) {
        stage->seed++;
        stage->is_stale = true;
    }
    cairn_gui_explain(gui, "Show another copy, with other scatter. Nothing is changed.");
    next_tool(gui);
    if (cairn_gui_button_pressed(gui, "Fit")) {
        stage->framed = (cairn_vec2){0};
    }
    cairn_gui_explain(gui, "Show all of it (F). The wheel zooms, and the right button pans.");
    next_tool(gui);
    if (stage->form == CAIRN_STAGE_ROOM) {
        cairn_gui_label(
            gui, CAIRN_INK_DIM,
            cairn_worded("%u by %u m", stage->layout.outline.width, stage->layout.outline.height).text);
        cairn_gui_explain(gui, "Its size, walls included. Doorways may lie where the outline is green.");
    } else {
        cairn_show_density(stage);
    }
    if (cairn_gui_begin_popup(gui, "additions")) {
        show_additions(stage);
        cairn_gui_end_popup(gui);
    }
}
