// Beside the stage: the form of what is selected, and a list of all the parts.
#include "editor/places/stage.h"
#include "editor/view/form.h"
#include "game/halls/pieces.h"

static void show_lock(cairn_stage* stage, const cairn_stage_part* part, const cairn_origin* origin)
{
    cairn_gui* gui = stage->editor->gui;
    cairn_gui_paragraph(gui, CAIRN_INK_DIM,
                        cairn_worded("It is in a list that comes from %s.", origin->definition).text);
    if (cairn_gui_button_pressed(gui, "Edit it there")) {
        cairn_editor_reveal(stage->editor, cairn_stage_kind(stage->form), origin->definition, origin->place);
    }
    cairn_gui_explain(gui, "A change there reaches everything that extends it.");
    cairn_gui_same_line(gui);
    if (cairn_gui_button_pressed(gui, "Override the list")) {
        cairn_stage_unlock(stage);
    }
    cairn_gui_explain(gui, "Copy the whole list here. It then no longer follows the one that it came from.");
    if (!part->type->is_vector) {
        cairn_show_value_form(gui, &(cairn_value_form){.registry = cairn_stage_registry(stage),
                                                       .type = part->type,
                                                       .value = part->value,
                                                       .is_read_only = true});
    }
}

static void show_part_form(cairn_stage* stage, cairn_handle handle)
{
    const cairn_staged written = cairn_stage_written(stage);
    const char* const hidden[] = {cairn_shelf_of(handle.shelf)->points, NULL};
    cairn_stage_part part;
    cairn_part_spot found;
    if (!cairn_staged_find(written, handle, &part)) {
        return;
    }
    cairn_gui_push_number(stage->editor->gui, handle.point);
    if (cairn_locate_part(stage->editor, written, handle, &found)) {
        if (!part.type->is_vector) {
            cairn_show_content_form(stage->editor, &(cairn_content_form){.spot = found.spot,
                                                                         .type = part.type,
                                                                         .value = part.value,
                                                                         .hidden = hidden});
        }
    } else if (cairn_handle_equals(handle, stage->selected)) {
        show_lock(stage, &part, cairn_part_origin(stage->editor, written, found.lock));
    }
    cairn_gui_pop_id(stage->editor->gui);
}

static void show_actions(cairn_stage* stage)
{
    cairn_gui* gui = stage->editor->gui;
    const cairn_shelf shelf = stage->selected.shelf;
    if (shelf == CAIRN_SHELF_STAIRS) {
        return;
    }
    if (cairn_shelf_of(shelf)->points != NULL) {
        if (cairn_gui_toggle(gui, shelf == CAIRN_SHELF_ROUTES ? "Add waypoints" : "Add points",
                             stage->tool == CAIRN_TOOL_POINTS)) {
            stage->tool = stage->tool == CAIRN_TOOL_POINTS ? CAIRN_TOOL_SELECT : CAIRN_TOOL_POINTS;
        }
        cairn_gui_explain(gui, "Each click on the ground then adds one, after the one that is selected.");
        cairn_gui_same_line(gui);
    }
    if (cairn_gui_button_pressed(gui, "Make a copy")) {
        cairn_stage_duplicate(stage);
    }
    cairn_gui_explain(gui, "Ctrl+D");
    cairn_gui_same_line(gui);
    if (cairn_gui_button_pressed(gui, "Remove")) {
        cairn_stage_delete(stage);
    }
    cairn_gui_explain(gui, "The Delete key");
}

static void show_selected(cairn_stage* stage)
{
    cairn_gui* gui = stage->editor->gui;
    const cairn_staged subject = cairn_stage_subject(stage);
    const cairn_handle handle = stage->selected;
    cairn_gui_text(gui, CAIRN_INK_ACCENT,
                   cairn_part_caption(cairn_stage_registry(stage), subject, handle).text);
    cairn_stage_part part;
    if (handle.shelf == CAIRN_SHELF_FURNITURE && cairn_staged_find(subject, handle, &part) &&
        cairn_furniture_count(part.value) > 1) {
        cairn_gui_paragraph(gui, CAIRN_INK_DIM,
                            "It repeats or is mirrored, so its copies move and turn with the first.");
    }
    show_actions(stage);
    if (stage->revision == 0) {
        return;
    }
    cairn_gui_push_id(
        gui, cairn_worded("%s %u %u", stage->id, (uint32_t)handle.shelf, (uint32_t)handle.entry).text);
    show_part_form(stage, handle);
    if (handle.point > 0 &&
        cairn_gui_heading(gui, cairn_worded("The whole %s", cairn_shelf_of(handle.shelf)->noun).text, true)) {
        show_part_form(stage, cairn_handle_entry(handle));
    }
    cairn_gui_pop_id(gui);
}

// A room has a size or a shape. Null if it has both or neither.
static const char* unused_outline_field(const cairn_room* room)
{
    if (cairn_name_is_empty(room->shape) == cairn_vec2_is_zero(room->size)) {
        return NULL;
    }
    return cairn_name_is_empty(room->shape) ? "shape" : "size";
}

// With no stage to edit them on, the shelves are in the form too.
static void show_definition(cairn_stage* stage)
{
    const cairn_staged written = cairn_stage_written(stage);
    const cairn_definition* definition =
        cairn_content_find(cairn_editor_content(stage->editor), written.kind, written.id);
    if (definition == NULL) {
        return;
    }
    const char* hidden[CAIRN_SHELF_COUNT + 1] = {0};
    for (cairn_shelf shelf = CAIRN_SHELF_SCENERY; shelf < CAIRN_SHELF_COUNT && stage->has_draft; shelf++) {
        hidden[shelf - 1] = cairn_shelf_of(shelf)->field;
    }
    if (stage->has_draft && stage->form == CAIRN_STAGE_ROOM) {
        hidden[CAIRN_SHELF_COUNT - 1] = unused_outline_field(&stage->draft.room);
    }
    cairn_gui_text(stage->editor->gui, CAIRN_INK_ACCENT, stage->id);
    cairn_show_lineage(stage->editor, written.kind, definition);
    cairn_gui_push_id(stage->editor->gui, stage->id);
    cairn_show_content_form(stage->editor,
                            &(cairn_content_form){.spot = CAIRN_SPOT_OF(written.kind, written.id),
                                                  .type = written.type,
                                                  .value = written.value,
                                                  .hidden = hidden});
    cairn_gui_pop_id(stage->editor->gui);
}

void cairn_show_stage_form(cairn_stage* stage)
{
    if (stage->has_draft && stage->has_edge) {
        cairn_show_edge_panel(stage);
    } else if (stage->has_draft && stage->selected.shelf != CAIRN_SHELF_NONE) {
        show_selected(stage);
    } else {
        show_definition(stage);
    }
}

static void show_entry(cairn_stage* stage, const cairn_stage_part* part)
{
    cairn_gui* gui = stage->editor->gui;
    const cairn_staged subject = cairn_stage_subject(stage);
    const cairn_words caption = cairn_part_caption(cairn_stage_registry(stage), subject, part->handle);
    if (cairn_gui_choice(gui, caption.text,
                         cairn_handle_equals(part->handle, cairn_handle_entry(stage->selected)))) {
        cairn_stage_select(stage, part->handle);
    }
    const cairn_box box = cairn_gui_last(gui).box;
    const char* source = cairn_part_source(stage->editor, subject, part->handle);
    if (source == NULL) {
        return;
    }
    const cairn_words note = cairn_worded("from %s", source);
    const cairn_vec2 size = cairn_gui_measure(gui, 0, note.text);
    const float left =
        cairn_max(box.width - size.x - size.y / 2, cairn_gui_measure(gui, 0, caption.text).x + size.y);
    cairn_gui_draw_text(gui, cairn_vec2_make(box.left + left, box.top + (box.height - size.y) / 2), 0,
                        CAIRN_INK_DIM, note.text);
    cairn_gui_announce(gui, note.text, box);
}

void cairn_show_stage_contents(cairn_stage* stage)
{
    cairn_gui* gui = stage->editor->gui;
    const cairn_stage_parts* parts = &stage->layout.parts;
    if (stage->has_draft && cairn_gui_choice(gui, "Its own settings",
                                             stage->selected.shelf == CAIRN_SHELF_NONE && !stage->has_edge)) {
        cairn_stage_select(stage, (cairn_handle){0});
    }
    bool is_open = false;
    for (uint32_t i = 0; i < parts->count; i++) {
        const cairn_stage_part* part = &parts->items[i];
        if (i == 0 || parts->items[i - 1].handle.shelf != part->handle.shelf) {
            is_open = cairn_gui_heading(gui, cairn_shelf_of(part->handle.shelf)->heading, true);
        }
        if (is_open && part->handle.point == 0) {
            cairn_gui_push_number(gui, i);
            show_entry(stage, part);
            cairn_gui_pop_id(gui);
        }
    }
}
