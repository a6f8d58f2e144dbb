// The presets that can be placed.
#include "content/test_folder.h"
#include "editor/places/stage.h"
#include "editor/view/widget.h"

#include <stdlib.h>
#include <string.h>

static const float row_size = 2; // Heights of text.

static int by_name(const void* a, const void* b)
{
    return strcmp((*(const cairn_preset* const*)a)->name, (*(const cairn_preset* const*)b)->name);
}

static bool belongs(const cairn_stage_palette* palette, const cairn_registry* registry,
                    const cairn_preset* preset)
{
    static const char* const systems[] = {"place", "body", "spawner", "sound"};
    const cairn_name name = cairn_name_of(preset->name);
    bool can_stand = false;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(systems) && !can_stand; i++) {
        can_stand = cairn_preset_find_system(preset, cairn_name_of(systems[i])) != NULL;
    }
    return can_stand && cairn_search_matches(palette->search, preset->name) &&
           (palette->shelf == CAIRN_SHELF_NONE || cairn_shelf_for(registry, name) == palette->shelf);
}

// Presets that the engine derives, such as a kit's walls, are no definitions, and files cannot name them.
static void list_presets(cairn_stage* stage)
{
    cairn_stage_palette* palette = &stage->palette;
    const uint64_t key =
        cairn_mix(cairn_mix(cairn_workspace_revision(stage->editor->workspace), palette->shelf),
                  cairn_name_of(palette->search).hash);
    if (key == palette->listed) {
        return;
    }
    palette->listed = key;
    palette->presets.count = 0;
    const cairn_registry* registry = cairn_stage_registry(stage);
    const cairn_definition* definition = NULL;
    for (uint32_t i = 0; (definition = cairn_content_definition_at(cairn_editor_content(stage->editor),
                                                                   "presets", i)) != NULL;
         i++) {
        const cairn_preset* preset = cairn_registry_find_preset(registry, cairn_name_of(definition->id));
        if (preset != NULL && belongs(palette, registry, preset) &&
            !cairn_is_for_tests(cairn_editor_content(stage->editor), definition) &&
            !CAIRN_ARRAY_PUSH(stage->editor->allocator, &palette->presets, preset)) {
            break;
        }
    }
    if (palette->presets.count > 1) {
        qsort((void*)palette->presets.items, palette->presets.count, sizeof(const cairn_preset*), by_name);
    }
}

static void show_row(cairn_stage* stage, const cairn_preset* preset, float height)
{
    cairn_gui* gui = stage->editor->gui;
    const cairn_name name = cairn_name_of(preset->name);
    const bool is_chosen = stage->tool == CAIRN_TOOL_PLACE && cairn_name_equals(stage->preset, name);
    if (cairn_gui_blank_choice(gui, cairn_worded("place %s", preset->name).text, is_chosen, height)) {
        stage->tool = is_chosen ? CAIRN_TOOL_SELECT : CAIRN_TOOL_PLACE;
        stage->preset = name;
    }
    const cairn_box box = cairn_gui_last(gui).box;
    cairn_gui_offer(gui, "presets", preset->name);
    const float em = cairn_gui_em(gui);
    const cairn_box picture = {box.left, box.top + (box.height - height) / 2, height, height};
    if (cairn_preset_has(cairn_stage_registry(stage), name, "body")) {
        cairn_draw_thumbnail(stage->editor, picture, preset->name);
    } else {
        const cairn_shelf shelf = cairn_shelf_for(cairn_stage_registry(stage), name);
        cairn_draw_marker(gui, cairn_vec2_make(picture.left + height / 2, picture.top + height / 2), shelf);
    }
    cairn_gui_draw_text(gui, cairn_vec2_make(box.left + height + em / 2, box.top + (box.height - em) / 2), 0,
                        CAIRN_INK_TEXT, preset->name);
}

static void show_filter(cairn_gui* gui, cairn_stage_palette* palette)
{
    static const cairn_shelf shelves[] = {CAIRN_SHELF_SCENERY, CAIRN_SHELF_SPAWNERS, CAIRN_SHELF_SOUNDS};
    cairn_gui_next_width(gui, cairn_gui_room(gui).width);
    cairn_gui_text_field(gui, "palette search", "Find a thing to place", palette->search,
                         sizeof palette->search);
    cairn_gui_explain(gui, "Click a preset and then the ground, or drag it there.");
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(shelves); i++) {
        if (i > 0) {
            cairn_gui_same_line(gui);
        }
        if (cairn_gui_toggle(gui, cairn_shelf_of(shelves[i])->heading, palette->shelf == shelves[i])) {
            palette->shelf = palette->shelf == shelves[i] ? CAIRN_SHELF_NONE : shelves[i];
        }
        cairn_gui_explain(gui, "List only these.");
    }
}

void cairn_show_palette(cairn_stage* stage)
{
    cairn_gui* gui = stage->editor->gui;
    cairn_stage_palette* palette = &stage->palette;
    show_filter(gui, palette);
    list_presets(stage);
    if (!cairn_gui_begin_pane(gui, "presets", (cairn_vec2){0}, CAIRN_GUI_PLAIN)) {
        return;
    }
    if (palette->presets.count == 0) {
        cairn_gui_paragraph(gui, CAIRN_INK_DIM, "No preset matches.");
    }
    const float height = floorf(row_size * cairn_gui_em(gui));
    const cairn_gui_rows rows = cairn_gui_begin_rows(gui, palette->presets.count, height);
    for (uint32_t i = rows.first; i < rows.end; i++) {
        show_row(stage, palette->presets.items[i], height);
    }
    cairn_gui_end_rows(gui, rows);
    cairn_gui_end_pane(gui);
}
