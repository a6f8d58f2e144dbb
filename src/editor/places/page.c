// The pages "Tiles" and "Rooms": a list and a palette, the stage, and the forms.
#include "editor/places/missing.h"
#include "editor/places/stage.h"
#include "editor/view/form.h"

#include <stdio.h>
#include <string.h>

// Heights of text.
static const float left_width = 16;
static const float right_width = 25;

// Shares of the page's height.
static const float list_share = 0.48F;
static const float form_share = 0.6F;

typedef struct places_page {
    cairn_stage stage;
    cairn_stage_form form;
    cairn_browser browsers[CAIRN_STAGE_ROOM + 1];
    cairn_missing missing;
    float left;
    float middle;
    float page_width;
    float list_height;
    float form_height;
} places_page;

static void choose(places_page* page, cairn_stage_form form, const char* id)
{
    page->form = form;
    snprintf(page->browsers[form].chosen, sizeof page->browsers[form].chosen, "%s", id);
}

static void spell_starter(const cairn_registry* registry, cairn_stage_form form, cairn_text* yaml)
{
    uint32_t count = 0;
    const cairn_named_value* edges =
        cairn_registry_definitions(registry, CAIRN_TYPE(cairn_edge_type), &count);
    if (form == CAIRN_STAGE_ROOM) {
        cairn_text_add(yaml, "{size: [12, 10]}");
    } else if (count == 0) {
        cairn_text_add(yaml, "{}");
    } else if (form == CAIRN_STAGE_TILE) {
        cairn_spell_new_tile(registry, &(cairn_tile_lack){0}, yaml);
    } else {
        for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
            cairn_text_format(yaml, "%s%s: [", side == 0 ? "{edges: {" : "], ", cairn_side_text(side));
            cairn_spell_text(yaml, edges[0].text);
        }
        cairn_text_add(yaml, "]}}");
    }
}

static void choose_first(const cairn_editor* editor, places_page* page)
{
    const cairn_definition* definition = NULL;
    for (uint32_t i = 0; page->browsers[page->form].chosen[0] == '\0' &&
                         (definition = cairn_content_definition_at(cairn_editor_content(editor),
                                                                   cairn_stage_kind(page->form), i)) != NULL;
         i++) {
        choose(page, page->form, definition->is_abstract ? "" : definition->id);
    }
}

static void show_list(cairn_editor* editor, places_page* page)
{
    cairn_gui* gui = editor->gui;
    if (page->form != CAIRN_STAGE_ROOM) {
        page->form = cairn_gui_toggle(gui, "Plain tiles", page->form == CAIRN_STAGE_TILE) ? CAIRN_STAGE_TILE
                                                                                          : page->form;
        cairn_gui_same_line(gui);
        page->form = cairn_gui_toggle(gui, "Landmarks", page->form == CAIRN_STAGE_LANDMARK)
                         ? CAIRN_STAGE_LANDMARK
                         : page->form;
    }
    choose_first(editor, page);
    cairn_text starter = {.allocator = editor->allocator};
    spell_starter(cairn_editor_registry(editor), page->form, &starter);
    cairn_browser_def def = {.kind = cairn_stage_kind(page->form),
                             .starter = starter.failed ? NULL : cairn_text_string(&starter)};
    if (page->form != CAIRN_STAGE_LANDMARK) {
        def.draw = page->form == CAIRN_STAGE_TILE ? cairn_draw_tile_diagram : cairn_draw_room_diagram;
    }
    cairn_gui_push_id(gui, def.kind);
    cairn_show_browser(editor, &page->browsers[page->form], &def);
    cairn_gui_pop_id(gui);
    cairn_text_free(&starter);
}

static void show_left(cairn_editor* editor, places_page* page)
{
    cairn_gui* gui = editor->gui;
    if (cairn_gui_begin_pane(gui, "list", cairn_vec2_make(0, page->list_height), CAIRN_GUI_UNSCROLLED)) {
        show_list(editor, page);
        cairn_gui_end_pane(gui);
    }
    cairn_split_down(gui, "list bar", &page->list_height);
    if (cairn_gui_begin_pane(gui, "palette", (cairn_vec2){0}, CAIRN_GUI_UNSCROLLED)) {
        cairn_show_palette(&page->stage);
        cairn_gui_end_pane(gui);
    }
}

static void show_right(cairn_editor* editor, places_page* page)
{
    cairn_gui* gui = editor->gui;
    cairn_stage* stage = &page->stage;
    if (cairn_gui_begin_pane(gui, "form", cairn_vec2_make(0, page->form_height), CAIRN_GUI_BORDERED)) {
        if (page->form != CAIRN_STAGE_ROOM && stage->selected.shelf == CAIRN_SHELF_NONE) {
            const cairn_words started = cairn_show_missing(editor, &page->missing);
            if (started.text[0] != '\0') {
                choose(page, CAIRN_STAGE_TILE, started.text);
            }
        }
        cairn_show_stage_form(stage);
        cairn_gui_end_pane(gui);
    }
    cairn_split_down(gui, "form bar", &page->form_height);
    if (cairn_gui_begin_pane(gui, "contents", (cairn_vec2){0}, CAIRN_GUI_BORDERED)) {
        cairn_show_stage_contents(stage);
        cairn_gui_end_pane(gui);
    }
}

// The stage takes up any change in the window's width.
static void size_panes(const cairn_gui* gui, places_page* page)
{
    const cairn_box room = cairn_gui_room(gui);
    if (page->page_width == 0) {
        page->left = left_width * cairn_gui_em(gui);
        page->middle = -(left_width + right_width) * cairn_gui_em(gui);
        page->list_height = list_share * room.height;
        page->form_height = form_share * room.height;
    }
    page->middle = cairn_max(page->middle + room.width - page->page_width, page->left);
    page->page_width = room.width;
}

static void show(cairn_editor* editor, places_page* page)
{
    cairn_gui* gui = editor->gui;
    page->stage.editor = editor;
    size_panes(gui, page);
    if (cairn_gui_begin_pane(gui, "left", cairn_vec2_make(page->left, 0), CAIRN_GUI_UNSCROLLED)) {
        show_left(editor, page);
        cairn_gui_end_pane(gui);
    }
    cairn_stage_open(&page->stage, page->form, page->browsers[page->form].chosen);
    const float left = page->left;
    cairn_split_across(gui, "left bar", &page->left);
    page->middle -= page->left - left;
    if (cairn_gui_begin_pane(gui, "middle", cairn_vec2_make(page->middle, 0), CAIRN_GUI_UNSCROLLED)) {
        cairn_show_stage(&page->stage);
        cairn_gui_end_pane(gui);
    }
    cairn_split_across(gui, "right bar", &page->middle);
    if (cairn_gui_begin_pane(gui, "right", (cairn_vec2){0}, CAIRN_GUI_UNSCROLLED)) {
        show_right(editor, page);
        cairn_gui_end_pane(gui);
    }
}

static void show_tiles(cairn_editor* editor, void* state)
{
    show(editor, state);
}

static void show_rooms(cairn_editor* editor, void* state)
{
    places_page* page = state;
    page->form = CAIRN_STAGE_ROOM;
    show(editor, page);
}

static bool reveal(cairn_editor* editor, places_page* page, cairn_stage_form form, const char* kind,
                   const char* id, cairn_place place)
{
    if (strcmp(kind, cairn_stage_kind(form)) != 0) {
        return false;
    }
    choose(page, form, id);
    page->stage.editor = editor;
    cairn_stage_open(&page->stage, form, id);
    cairn_stage_select_at(&page->stage, place);
    return true;
}

static bool reveal_tile(cairn_editor* editor, void* state, const char* kind, const char* id,
                        cairn_place place)
{
    places_page* page = state;
    if (editor->problem != NULL && (strcmp(kind, "levels") == 0 || strcmp(kind, "tiles") == 0)) {
        const cairn_words started = cairn_mend_missing(editor, &page->missing, editor->problem);
        if (started.text[0] != '\0') {
            choose(page, CAIRN_STAGE_TILE, started.text);
            return true;
        }
    }
    return reveal(editor, page, CAIRN_STAGE_TILE, kind, id, place) ||
           reveal(editor, page, CAIRN_STAGE_LANDMARK, kind, id, place);
}

static bool reveal_room(cairn_editor* editor, void* state, const char* kind, const char* id,
                        cairn_place place)
{
    return reveal(editor, state, CAIRN_STAGE_ROOM, kind, id, place);
}

static void free_page(cairn_editor* editor, void* state)
{
    places_page* page = state;
    page->stage.editor = editor;
    cairn_stage_free(&page->stage);
    cairn_missing_free(&page->missing);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(page->browsers); i++) {
        cairn_browser_free(editor, &page->browsers[i]);
    }
}

const cairn_editor_page cairn_tiles_page = {.title = "Tiles",
                                            .state_size = sizeof(places_page),
                                            .show = show_tiles,
                                            .reveal = reveal_tile,
                                            .free = free_page};
const cairn_editor_page cairn_rooms_page = {.title = "Rooms",
                                            .state_size = sizeof(places_page),
                                            .show = show_rooms,
                                            .reveal = reveal_room,
                                            .free = free_page};
