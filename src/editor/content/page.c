// The page "Content": any kind of content as a list and a form, and the game's settings.
#include "editor/view/form.h"

#include "content/tools.h"
#include "editor/view/widget.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#define SETTINGS_ID "settings"

// Lengths are in ems.
static const float kinds_width = 11;
static const float list_width = 17;
static const float title_size = 1.35F;

typedef struct content_page {
    char kind[CAIRN_ID_SIZE];
    cairn_browser browser;
    float kinds_width;
    float list_width;
    char sought_file[PATH_MAX];
    cairn_place sought;
    bool follows_kind; // The list of kinds is to scroll to the chosen one.
} content_page;

static bool is_settings(const char* kind)
{
    return strcmp(kind, CAIRN_GAME_SETTINGS) == 0;
}

static void turn_to_kind(cairn_editor* editor, content_page* page, const char* kind)
{
    const cairn_content* content = cairn_editor_content(editor);
    const char* first = NULL;
    const cairn_definition* definition = NULL;
    for (uint32_t i = 0; (definition = cairn_content_definition_at(content, kind, i)) != NULL; i++) {
        if (cairn_editor_lists(editor, definition) &&
            (first == NULL || cairn_compare_naturally(definition->id, first) < 0)) {
            first = definition->id;
        }
    }
    (void)snprintf(page->kind, sizeof page->kind, "%s", kind);
    (void)snprintf(page->browser.chosen, sizeof page->browser.chosen, "%s", first != NULL ? first : "");
}

// The kinds.

// The one whose key comes next after this key, or null.
static const cairn_kind_def* next_kind(const cairn_content* content, const char* after)
{
    const cairn_kind_def* next = NULL;
    const cairn_kind_def* kind = NULL;
    for (uint32_t i = 1; (kind = cairn_content_kind_at(content, i)) != NULL; i++) { // Presets have a page.
        if (strcmp(kind->key, after) > 0 && (next == NULL || strcmp(kind->key, next->key) < 0)) {
            next = kind;
        }
    }
    return next;
}

static void show_kind(cairn_editor* editor, content_page* page, const char* key, const char* label,
                      const char* help)
{
    const bool is_chosen = strcmp(page->kind, key) == 0;
    if (cairn_gui_choice(editor->gui, label, is_chosen) && !is_chosen) {
        turn_to_kind(editor, page, key);
    }
    cairn_gui_explain(editor->gui, help != NULL ? help : label);
    if (is_chosen && page->follows_kind) {
        cairn_gui_scroll_here(editor->gui);
        page->follows_kind = false;
    }
}

static void show_kinds(cairn_editor* editor, content_page* page)
{
    const cairn_content* content = cairn_editor_content(editor);
    show_kind(editor, page, CAIRN_GAME_SETTINGS, "Game settings", "What game.yaml says of the whole game.");
    cairn_gui_separator(editor->gui);
    for (const cairn_kind_def* kind = next_kind(content, ""); kind != NULL;
         kind = next_kind(content, kind->key)) {
        char label[CAIRN_ID_SIZE];
        cairn_write_as_words(label, sizeof label, kind->key);
        show_kind(editor, page, kind->key, label, kind->help);
    }
}

// A definition.

static void show_title(cairn_gui* gui, const char* title, const char* detail)
{
    const cairn_box room = cairn_gui_room(gui);
    const float size = floorf(title_size * cairn_gui_em(gui));
    const cairn_vec2 extent = cairn_gui_measure(gui, size, title);
    cairn_gui_draw_text(gui, (cairn_vec2){room.left, room.top}, size, CAIRN_INK_TEXT, title);
    const cairn_box rest = {room.left + extent.x + size, room.top, room.width - extent.x - size, size};
    cairn_draw_fitted(gui, rest, CAIRN_INK_DIM, detail);
    cairn_gui_space(gui, (cairn_vec2){0, size});
}

// Those that are about no one row, such as a missing field.
static void show_problems_at(cairn_editor* editor, cairn_place place)
{
    const cairn_report* problems = cairn_workspace_problems(editor->workspace);
    for (uint32_t i = 0; place.file != NULL && i < problems->count; i++) {
        const cairn_message* message = &problems->messages[i];
        if (message->place.line == place.line && message->place.column == place.column &&
            message->place.file != NULL && strcmp(message->place.file, place.file) == 0) {
            cairn_gui_paragraph(editor->gui, cairn_problem_ink(message->severity), message->text);
        }
    }
}

static void show_definition(cairn_editor* editor, content_page* page, const cairn_kind_def* kind)
{
    const cairn_definition* definition =
        cairn_content_find(cairn_editor_content(editor), kind->key, page->browser.chosen);
    if (definition == NULL) {
        cairn_gui_paragraph(editor->gui, CAIRN_INK_TEXT, kind->help != NULL ? kind->help : kind->key);
        cairn_gui_paragraph(editor->gui, CAIRN_INK_DIM, "Choose one from the list, or add one with New.");
        return;
    }
    const char* file = definition->place.file != NULL ? definition->place.file : "";
    const char* slash = strrchr(file, '/');
    char detail[2 * CAIRN_ID_SIZE];
    (void)snprintf(detail, sizeof detail, "%s, in %s:%u", kind->noun, slash != NULL ? slash + 1 : file,
                   definition->place.line);
    if (*file == '<') {
        (void)snprintf(detail, sizeof detail, "standard %s, which every game has", kind->noun);
    }
    show_title(editor->gui, definition->id, detail);
    show_problems_at(editor, definition->place);
    cairn_show_lineage(editor, kind->key, definition);
    cairn_gui_separator(editor->gui);
    cairn_show_content_form(editor, &(cairn_content_form){.spot = CAIRN_SPOT_OF(kind->key, definition->id),
                                                          .type = kind->type,
                                                          .value = definition->value,
                                                          .sought = page->sought});
}

static void show_settings(cairn_editor* editor, const content_page* page)
{
    const cairn_type* type = cairn_content_game_type(cairn_editor_content(editor));
    const void* value =
        cairn_registry_find(cairn_editor_registry(editor), type, cairn_name_of(CAIRN_GAME_SETTINGS));
    show_title(editor->gui, "Game settings", "in game.yaml");
    cairn_gui_separator(editor->gui);
    cairn_show_content_form(editor,
                            &(cairn_content_form){.spot = CAIRN_SPOT_OF(CAIRN_GAME_SETTINGS, SETTINGS_ID),
                                                  .type = type,
                                                  .value = value,
                                                  .sought = page->sought});
}

static void show(cairn_editor* editor, void* state)
{
    content_page* page = state;
    cairn_gui* gui = editor->gui;
    if (page->kinds_width == 0) {
        page->kinds_width = floorf(kinds_width * cairn_gui_em(gui));
        page->list_width = floorf(list_width * cairn_gui_em(gui));
    }
    if (cairn_find_kind(editor, page->kind) == NULL) {
        turn_to_kind(editor, page, CAIRN_GAME_SETTINGS);
    }
    if (cairn_gui_begin_pane(gui, "kinds", (cairn_vec2){page->kinds_width, 0}, CAIRN_GUI_BORDERED)) {
        show_kinds(editor, page);
        cairn_gui_end_pane(gui);
    }
    cairn_split_across(gui, "beside kinds", &page->kinds_width);
    const cairn_kind_def* kind = cairn_find_kind(editor, page->kind);
    if (kind != NULL) {
        if (cairn_gui_begin_pane(gui, "list", (cairn_vec2){page->list_width, 0}, CAIRN_GUI_BORDERED)) {
            cairn_show_browser(editor, &page->browser,
                               &(cairn_browser_def){.kind = kind->key, .starter = "{}"});
            cairn_gui_end_pane(gui);
        }
        cairn_split_across(gui, "beside list", &page->list_width);
    }
    cairn_gui_push_id(gui, page->kind); // Each kind keeps its own scrolling.
    if (cairn_gui_begin_pane(gui, "form", (cairn_vec2){0, 0}, CAIRN_GUI_BORDERED)) {
        if (kind != NULL) {
            show_definition(editor, page, kind);
        } else {
            show_settings(editor, page);
        }
        page->sought = (cairn_place){0};
        cairn_gui_end_pane(gui);
    }
    cairn_gui_pop_id(gui);
}

static bool reveal(cairn_editor* editor, void* state, const char* kind, const char* id, cairn_place place)
{
    content_page* page = state;
    const cairn_kind_def* def = cairn_find_kind(editor, kind);
    if (!is_settings(kind) &&
        (def == NULL || def == cairn_content_kind_at(cairn_editor_content(editor), 0))) {
        return false;
    }
    (void)snprintf(page->kind, sizeof page->kind, "%s", kind);
    (void)snprintf(page->browser.chosen, sizeof page->browser.chosen, "%s", id);
    (void)snprintf(page->sought_file, sizeof page->sought_file, "%s", place.file != NULL ? place.file : "");
    page->sought = (cairn_place){place.file != NULL ? page->sought_file : NULL, place.line, place.column};
    page->follows_kind = true;
    return true;
}

static void free_page(cairn_editor* editor, void* state)
{
    cairn_browser_free(editor, &((content_page*)state)->browser);
}

const cairn_editor_page cairn_content_page = {.title = "Content",
                                              .state_size = sizeof(content_page),
                                              .show = show,
                                              .reveal = reveal,
                                              .free = free_page};
