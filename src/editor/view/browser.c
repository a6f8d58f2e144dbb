// A kind's definitions are sorted once for each library, and sifted once for each search.
#include "editor/view/widget.h"

#include "base/array.h"
#include "content/test_folder.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Lengths are in ems.
static const float plain_height = 1.55F;
static const float pictured_height = 2.9F;
static const float gap = 0.4F;

typedef struct listed {
    const cairn_definition* definition;
    bool has_error;
    bool is_of_a_scenario;
} listed;

typedef struct cairn_browser_index {
    uint64_t revision;
    cairn_name kind;
    bool shows_scenarios;
    CAIRN_ARRAY(listed) all;
    CAIRN_ARRAY(uint32_t) matches;
    char search[CAIRN_ID_SIZE];
    cairn_name followed; // The choice that was last brought into view.
} cairn_browser_index;

static int compare_listed(const void* a, const void* b)
{
    return cairn_compare_naturally(((const listed*)a)->definition->id, ((const listed*)b)->definition->id);
}

// A check's error leaves a definition its value, so those are found by their places.
static void mark_errors(cairn_editor* editor, cairn_browser_index* index, const char* kind)
{
    const cairn_report* problems = cairn_workspace_problems(editor->workspace);
    for (uint32_t i = 0; i < problems->count; i++) {
        const char* its_kind = NULL;
        cairn_definition sought = {0};
        if (problems->messages[i].severity == CAIRN_ERROR &&
            cairn_workspace_locate(editor->workspace, problems->messages[i].place, &its_kind, &sought.id) &&
            strcmp(its_kind, kind) == 0) {
            listed* found = bsearch(&(listed){.definition = &sought}, index->all.items, index->all.count,
                                    sizeof *found, compare_listed);
            if (found != NULL) {
                found->has_error = true;
            }
        }
    }
}

// A scenario's definition shows while it has an error, or has been gone to.
static bool is_offered(const cairn_browser_index* index, const listed* row)
{
    return !row->is_of_a_scenario || index->shows_scenarios || row->has_error ||
           cairn_name_equals(index->followed, cairn_name_of(row->definition->id));
}

static void sift(cairn_editor* editor, cairn_browser_index* index)
{
    index->matches.count = 0;
    for (uint32_t i = 0; i < index->all.count; i++) {
        if (is_offered(index, &index->all.items[i]) &&
            cairn_search_matches(index->search, index->all.items[i].definition->id) &&
            !CAIRN_ARRAY_PUSH(editor->allocator, &index->matches, i)) {
            return;
        }
    }
}

static void refresh(cairn_editor* editor, cairn_browser_index* index, const char* kind)
{
    const uint64_t revision = cairn_workspace_revision(editor->workspace);
    const bool is_same_kind = cairn_name_equals(index->kind, cairn_name_of(kind));
    if (index->revision == revision && is_same_kind && index->shows_scenarios == editor->shows_scenarios) {
        return;
    }
    if (!is_same_kind) {
        index->search[0] = '\0';
    }
    index->revision = revision;
    index->shows_scenarios = editor->shows_scenarios;
    index->kind = cairn_name_of(kind);
    index->all.count = 0;
    const cairn_content* content = cairn_editor_content(editor);
    const cairn_definition* definition = cairn_content_definition_at(content, kind, 0);
    while (definition != NULL && CAIRN_ARRAY_PUSH(editor->allocator, &index->all,
                                                  (listed){definition, definition->value == NULL,
                                                           cairn_is_for_tests(content, definition)})) {
        definition = cairn_content_definition_at(content, kind, index->all.count);
    }
    if (index->all.count > 0) {
        qsort(index->all.items, index->all.count, sizeof *index->all.items, compare_listed);
        mark_errors(editor, index, kind);
    }
    sift(editor, index);
}

static const listed* match_at(const cairn_browser_index* index, uint32_t position)
{
    return &index->all.items[index->matches.items[position]];
}

// Where the chosen one is among the matches, or their count.
static uint32_t position_of(const cairn_browser* browser)
{
    uint32_t position = 0;
    while (position < browser->index->matches.count &&
           strcmp(match_at(browser->index, position)->definition->id, browser->chosen) != 0) {
        position++;
    }
    return position;
}

static void choose(cairn_browser* browser, const char* id)
{
    (void)snprintf(browser->chosen, sizeof browser->chosen, "%s", id);
}

// Adding and deleting.

static void end_step(cairn_editor* editor, const char* verb, const char* id)
{
    char title[2 * CAIRN_ID_SIZE];
    (void)snprintf(title, sizeof title, "%s %s", verb, id);
    cairn_workspace_end_step(editor->workspace, title);
    editor->is_moving = true;
}

static void say_where(cairn_editor* editor, const char* kind, const char* id)
{
    const cairn_node* node = cairn_workspace_own(editor->workspace, CAIRN_SPOT_OF(kind, id));
    if (node != NULL && node->place.file != NULL) {
        const char* slash = strrchr(node->place.file, '/');
        char news[3 * CAIRN_ID_SIZE];
        (void)snprintf(news, sizeof news, "Added %s to %s", id, slash != NULL ? slash + 1 : node->place.file);
        cairn_editor_say(editor, CAIRN_NOTE, news);
    }
}

static void define(cairn_editor* editor, cairn_browser* browser, const char* kind, const char* id,
                   const char* value)
{
    if (cairn_workspace_define(editor->workspace, kind, id, value,
                               browser->chosen[0] != '\0' ? browser->chosen : NULL)) {
        end_step(editor, "Add", id);
        say_where(editor, kind, id);
        choose(browser, id);
        browser->index->search[0] = '\0';
    }
}

static void duplicate(cairn_editor* editor, cairn_browser* browser, const char* kind, const char* id)
{
    const cairn_definition* original =
        cairn_content_find(cairn_editor_content(editor), kind, browser->chosen);
    const cairn_node* node = cairn_workspace_own(editor->workspace, CAIRN_SPOT_OF(kind, browser->chosen));
    cairn_text yaml = {.allocator = editor->allocator};
    if (original != NULL && node != NULL && node->place.file != NULL && original->place.file != NULL &&
        strcmp(node->place.file, original->place.file) == 0) {
        cairn_spell_node(&yaml, node);
    } else { // It is another package's, which may change, so the copy follows it.
        cairn_text_add(&yaml, "{extends: ");
        cairn_spell_text(&yaml, browser->chosen);
        cairn_text_add(&yaml, "}");
    }
    if (!yaml.failed) {
        define(editor, browser, kind, id, yaml.length > 0 ? yaml.bytes : "{}");
    }
    cairn_text_free(&yaml);
}

static void delete_chosen(cairn_editor* editor, cairn_browser* browser, const char* kind)
{
    if (!cairn_workspace_remove(editor->workspace, CAIRN_SPOT_OF(kind, browser->chosen))) {
        return;
    }
    char news[2 * CAIRN_ID_SIZE];
    (void)snprintf(news, sizeof news, "Deleted %s. Undo brings it back.", browser->chosen);
    cairn_editor_say(editor, CAIRN_NOTE, news);
    end_step(editor, "Delete", browser->chosen);
    const uint32_t position = position_of(browser);
    const uint32_t count = browser->index->matches.count;
    const uint32_t neighbor = position + 1 < count ? position + 1 : position - 1;
    choose(browser, neighbor < count ? match_at(browser->index, neighbor)->definition->id : "");
}

static const char* ask_after_button(cairn_editor* editor, const char* label, const char* help,
                                    const char* kind, const char* initial)
{
    if (cairn_gui_button_pressed(editor->gui, label)) {
        cairn_gui_open_popup(editor->gui, label);
    }
    cairn_gui_explain(editor->gui, help);
    if (!cairn_gui_begin_popup(editor->gui, label)) {
        return NULL;
    }
    const char* id = cairn_ask_id(editor, kind, initial);
    cairn_gui_end_popup(editor->gui);
    return id;
}

static void show_buttons(cairn_editor* editor, cairn_browser* browser, const cairn_browser_def* def)
{
    cairn_gui* gui = editor->gui;
    const char* id = ask_after_button(editor, "New", "Add a definition, after the chosen one and in its file",
                                      def->kind, NULL);
    if (id != NULL) {
        define(editor, browser, def->kind, id, def->starter);
    }
    cairn_gui_same_line(gui);
    cairn_gui_begin_disabled(
        gui, cairn_content_find(cairn_editor_content(editor), def->kind, browser->chosen) == NULL);
    char copy[2 * CAIRN_ID_SIZE];
    (void)snprintf(copy, sizeof copy, "%s_copy", browser->chosen);
    id = ask_after_button(editor, "Duplicate", "Add a copy of the chosen one", def->kind, copy);
    if (id != NULL) {
        duplicate(editor, browser, def->kind, id);
    }
    cairn_gui_same_line(gui);
    if (cairn_gui_button_pressed(gui, "Delete")) {
        delete_chosen(editor, browser, def->kind);
    }
    cairn_gui_explain(gui, "Delete the chosen one");
    cairn_gui_end_disabled(gui);
}

// The list.

static bool show_row(cairn_editor* editor, const cairn_browser_def* def, const listed* row, bool is_chosen,
                     cairn_box box)
{
    cairn_gui* gui = editor->gui;
    const cairn_definition* definition = row->definition;
    const float margin = floorf(gap * cairn_gui_em(gui));
    const bool is_clicked = cairn_click_area(gui, definition->id, box);
    const bool is_hovered = cairn_gui_last(gui).is_hovered;
    cairn_gui_offer(gui, def->kind, definition->id);
    if (is_chosen || is_hovered) {
        cairn_gui_draw_box(gui, box, CAIRN_INK_HOVER, margin / 2, 0);
    }
    cairn_box words = {box.left + margin, box.top, box.width - 2 * margin, box.height};
    if (def->draw != NULL) {
        def->draw(editor, (cairn_box){box.left + 2, box.top + 2, box.height - 4, box.height - 4},
                  definition->id);
        words.left += box.height;
        words.width -= box.height;
    }
    if (row->has_error || row->is_of_a_scenario || definition->is_abstract) {
        const char* sort = row->is_of_a_scenario ? "scenario" : "abstract";
        const char* mark = row->has_error ? "error" : sort;
        const float width = cairn_gui_measure(gui, 0, mark).x;
        words.width -= width + margin;
        const cairn_box end = {words.left + words.width + margin, box.top, width + 1, box.height};
        cairn_draw_fitted(gui, end, row->has_error ? CAIRN_INK_ERROR : CAIRN_INK_DIM, mark);
        cairn_gui_announce(gui, mark, end);
    }
    if (is_hovered && cairn_gui_measure(gui, 0, definition->id).x > words.width) {
        cairn_gui_explain(gui, definition->id);
    }
    const cairn_color usual = definition->is_abstract ? CAIRN_INK_DIM : CAIRN_INK_TEXT;
    cairn_draw_fitted(gui, words, is_chosen ? CAIRN_INK_ACCENT : usual, definition->id);
    return is_clicked;
}

static void follow_keys(cairn_gui* gui, cairn_browser* browser, bool is_entered)
{
    const bool is_down = cairn_gui_key_pressed(gui, CAIRN_GUI_DOWN);
    const bool is_up = cairn_gui_key_pressed(gui, CAIRN_GUI_UP);
    const uint32_t count = browser->index->matches.count;
    if (count == 0 || !(is_down || is_up || is_entered)) {
        return;
    }
    for (uint32_t i = 0; is_entered && i < count; i++) {
        if (strcmp(match_at(browser->index, i)->definition->id, browser->index->search) == 0) {
            choose(browser, browser->index->search);
        }
    }
    uint32_t position = position_of(browser);
    if (position == count) {
        position = 0;
    } else if (is_down && position + 1 < count) {
        position++;
    } else if (is_up && position > 0) {
        position--;
    }
    choose(browser, match_at(browser->index, position)->definition->id);
}

// Brings a new choice into view, once the library has it. A search that hides it is cleared.
static void follow_choice(cairn_editor* editor, cairn_browser* browser, const char* kind, float height)
{
    cairn_browser_index* index = browser->index;
    if (cairn_name_equals(index->followed, cairn_name_of(browser->chosen)) ||
        cairn_content_find(cairn_editor_content(editor), kind, browser->chosen) == NULL) {
        return;
    }
    index->followed = cairn_name_of(browser->chosen);
    if (!cairn_search_matches(index->search, browser->chosen)) {
        index->search[0] = '\0';
    }
    sift(editor, index);
    const cairn_box view = cairn_gui_view(editor->gui);
    const float scrolled = view.top - cairn_gui_room(editor->gui).top;
    const float top = (float)position_of(browser) * height;
    if (top < scrolled - 2 * height || top > scrolled + view.height + height) {
        cairn_gui_scroll_to(editor->gui, cairn_max(top - view.height / 2, 0));
    } else if (top < scrolled || top + height > scrolled + view.height) {
        cairn_gui_scroll_to(editor->gui, top < scrolled ? top : top + height - view.height);
    }
}

static void show_rows(cairn_editor* editor, cairn_browser* browser, const cairn_browser_def* def)
{
    cairn_gui* gui = editor->gui;
    const cairn_browser_index* index = browser->index;
    const float height = floorf((def->draw != NULL ? pictured_height : plain_height) * cairn_gui_em(gui));
    follow_choice(editor, browser, def->kind, height);
    if (index->matches.count == 0) {
        const char* none = def->starter != NULL ? "There are none yet. New adds one." : "There are none.";
        cairn_gui_paragraph(gui, CAIRN_INK_DIM, index->search[0] != '\0' ? "Nothing matches." : none);
        return;
    }
    const cairn_box room = cairn_gui_room(gui);
    const cairn_gui_rows rows = cairn_gui_begin_rows(gui, index->matches.count, height);
    for (uint32_t i = rows.first; i < rows.end; i++) {
        const listed* row = match_at(index, i);
        const cairn_box box = {room.left, room.top + (float)i * height, room.width, height};
        if (show_row(editor, def, row, strcmp(row->definition->id, browser->chosen) == 0, box)) {
            choose(browser, row->definition->id);
        }
    }
    cairn_gui_end_rows(gui, rows);
}

bool cairn_show_browser(cairn_editor* editor, cairn_browser* browser, const cairn_browser_def* def)
{
    cairn_gui* gui = editor->gui;
    if (browser->index == NULL) {
        browser->index = cairn_allocate(editor->allocator, sizeof *browser->index);
    }
    cairn_browser_index* index = browser->index;
    if (index == NULL) {
        return false;
    }
    const cairn_name before = cairn_name_of(browser->chosen);
    refresh(editor, index, def->kind);
    cairn_gui_push_id(gui, def->kind);
    cairn_gui_next_width(gui, cairn_gui_room(gui).width);
    const bool has_searched =
        cairn_gui_text_field(gui, "Search", "Search", index->search, sizeof index->search);
    const cairn_gui_item field = cairn_gui_last(gui);
    if (has_searched) {
        sift(editor, index);
    }
    if (def->starter != NULL) {
        show_buttons(editor, browser, def);
    }
    if (cairn_gui_begin_pane(gui, "definitions", (cairn_vec2){0, 0}, CAIRN_GUI_PLAIN)) {
        const bool is_entered = field.is_done && cairn_gui_key_pressed(gui, CAIRN_GUI_ENTER);
        if (field.is_held || is_entered ||
            (cairn_gui_pane_has_focus(gui) && !cairn_gui_input_of(gui).is_typing)) {
            follow_keys(gui, browser, is_entered);
        }
        if (has_searched) {
            cairn_gui_scroll_to(gui, 0);
        }
        show_rows(editor, browser, def);
        cairn_gui_end_pane(gui);
    }
    cairn_gui_pop_id(gui);
    return !cairn_name_equals(before, cairn_name_of(browser->chosen));
}

void cairn_browser_free(cairn_editor* editor, cairn_browser* browser)
{
    if (browser->index != NULL) {
        CAIRN_ARRAY_FREE(editor->allocator, &browser->index->all);
        CAIRN_ARRAY_FREE(editor->allocator, &browser->index->matches);
        cairn_free(editor->allocator, browser->index, sizeof *browser->index);
        browser->index = NULL;
    }
}
