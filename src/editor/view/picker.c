// The insides of popups that ask for a name: one of a list, or a new one.
#include "editor/view/widget.h"

#include "base/array.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Lengths are in ems.
static const float popup_width = 22;
static const float line_height = 1.45F;
static const float gap = 0.5F;

enum {
    LINES_SHOWN = 11,
};

typedef struct match {
    const char* name;
    const char* help;
} match;

typedef struct picking {
    cairn_gui* gui;
    cairn_widget_memory* memory;
    CAIRN_ARRAY(match) matches;
} picking;

static int compare_matches(const void* a, const void* b)
{
    return cairn_compare_naturally(((const match*)a)->name, ((const match*)b)->name);
}

// False when out of memory.
static bool find_matches(picking* pick, cairn_choice_at* choice_at, const void* context, uint32_t leading)
{
    uint32_t fixed = 0;
    match next = {0};
    for (uint32_t i = 0; (next.name = choice_at(context, i, &next.help)) != NULL; i++) {
        if (*next.name != '\0' && cairn_search_matches(pick->memory->asked, next.name) &&
            !CAIRN_ARRAY_PUSH(cairn_gui_allocator(pick->gui), &pick->matches, next)) {
            return false;
        }
        fixed = i < leading ? pick->matches.count : fixed;
        next.help = NULL;
    }
    if (pick->matches.count > fixed) {
        qsort(pick->matches.items + fixed, pick->matches.count - fixed, sizeof next, compare_matches);
    }
    return true;
}

// The shortest match is the likeliest to be meant.
static uint32_t likeliest(const picking* pick)
{
    const match* matches = pick->matches.items;
    uint32_t best = 0;
    for (uint32_t i = 1; i < pick->matches.count && pick->memory->asked[0] != '\0'; i++) {
        best = strlen(matches[i].name) < strlen(matches[best].name) ? i : best;
    }
    return best;
}

static bool show_choice(cairn_gui* gui, const char* name, const char* help, bool is_highlighted, float height)
{
    const cairn_box room = cairn_gui_room(gui);
    const cairn_box box = {room.left, room.top, room.width, height};
    const bool is_clicked = cairn_click_area(gui, name, box);
    const float margin = gap * cairn_gui_em(gui);
    if (is_highlighted || cairn_gui_last(gui).is_hovered) {
        cairn_gui_draw_box(gui, box, CAIRN_INK_HOVER, margin / 2, 0);
    }
    cairn_box words = {box.left + margin, box.top, box.width - 2 * margin, height};
    cairn_draw_fitted(gui, words, is_highlighted ? CAIRN_INK_ACCENT : CAIRN_INK_TEXT, name);
    if (help != NULL && *help != '\0') {
        cairn_gui_explain(gui, help);
        const float taken = cairn_gui_measure(gui, 0, name).x + 2 * margin;
        words.left += taken;
        words.width -= taken;
        cairn_draw_fitted(gui, words, CAIRN_INK_DIM, help);
    }
    cairn_gui_move_to(gui, (cairn_vec2){room.left, room.top + height});
    return is_clicked;
}

static const char* show_choices(const picking* pick, uint32_t count, bool has_moved)
{
    cairn_gui* gui = pick->gui;
    const float height = floorf(line_height * cairn_gui_em(gui));
    const uint32_t highlighted = pick->memory->highlighted;
    const bool is_entered = cairn_gui_key_pressed(gui, CAIRN_GUI_ENTER) && !cairn_gui_is_appearing(gui);
    if (has_moved) {
        cairn_gui_scroll_to(gui, cairn_max((float)highlighted - (float)(LINES_SHOWN - 1) / 2, 0) * height);
    }
    const cairn_gui_rows rows = cairn_gui_begin_rows(gui, count, height);
    const char* chosen = is_entered && highlighted < count ? pick->matches.items[highlighted].name : NULL;
    for (uint32_t i = rows.first; i < rows.end && i < count; i++) {
        const match* each = &pick->matches.items[i];
        cairn_gui_push_number(gui, i);
        if (show_choice(gui, each->name, each->help, i == highlighted, height)) {
            chosen = each->name;
        }
        cairn_gui_pop_id(gui);
    }
    cairn_gui_end_rows(gui, rows);
    return chosen;
}

const char* cairn_pick(cairn_gui* gui, cairn_choice_at* choice_at, const void* context)
{
    return cairn_pick_after(gui, choice_at, context, 0);
}

const char* cairn_pick_after(cairn_gui* gui, cairn_choice_at* choice_at, const void* context,
                             uint32_t leading)
{
    cairn_widget_memory* memory = cairn_widget_memory_of(gui);
    if (memory == NULL) {
        return NULL;
    }
    picking pick = {.gui = gui, .memory = memory};
    const float em = cairn_gui_em(gui);
    bool has_changed = cairn_gui_is_appearing(gui);
    if (has_changed) {
        memory->asked[0] = '\0';
        cairn_gui_next_takes_keys(gui);
    }
    cairn_gui_next_width(gui, popup_width * em);
    has_changed =
        cairn_gui_text_field(gui, "Find", "Search", memory->asked, sizeof memory->asked) || has_changed;
    const bool has_memory = find_matches(&pick, choice_at, context, leading);
    const uint32_t count = pick.matches.count;
    memory->highlighted = has_changed ? likeliest(&pick) : memory->highlighted;
    const uint32_t before = memory->highlighted;
    memory->highlighted += cairn_gui_key_pressed(gui, CAIRN_GUI_DOWN) && before + 1 < count ? 1 : 0;
    memory->highlighted -= cairn_gui_key_pressed(gui, CAIRN_GUI_UP) && before > 0 ? 1 : 0;
    const char* chosen = NULL;
    const cairn_vec2 size = {popup_width * em, LINES_SHOWN * floorf(line_height * em)};
    if (cairn_gui_begin_pane(gui, "choices", size, CAIRN_GUI_PLAIN)) {
        if (count == 0) {
            cairn_gui_text(gui, CAIRN_INK_DIM,
                           memory->asked[0] != '\0' ? "Nothing matches." : "There are none.");
        }
        chosen = show_choices(&pick, count, has_changed || memory->highlighted != before);
        cairn_gui_end_pane(gui);
    }
    CAIRN_ARRAY_FREE(cairn_gui_allocator(gui), &pick.matches);
    if (chosen != NULL || !has_memory || cairn_gui_key_pressed(gui, CAIRN_GUI_ESCAPE)) {
        cairn_gui_close_popup(gui);
    }
    return chosen;
}

typedef struct definitions {
    const cairn_editor* editor;
    const char* kind;
} definitions;

static const char* usable_at(const void* context, uint32_t index, const char** help)
{
    const definitions* of = context;
    const cairn_definition* definition =
        cairn_content_definition_at(cairn_editor_content(of->editor), of->kind, index);
    if (definition == NULL) {
        return NULL;
    }
    *help = definition->value == NULL ? "has errors" : NULL;
    return definition->is_abstract || !cairn_editor_lists(of->editor, definition) ? "" : definition->id;
}

const char* cairn_pick_definition(cairn_editor* editor, const char* kind)
{
    return cairn_pick(editor->gui, usable_at, &(definitions){editor, kind});
}

const cairn_kind_def* cairn_find_kind(const cairn_editor* editor, const char* key)
{
    const cairn_content* content = cairn_editor_content(editor);
    const cairn_kind_def* kind = cairn_content_kind_at(content, 0);
    for (uint32_t i = 1; kind != NULL && strcmp(kind->key, key) != 0; i++) {
        kind = cairn_content_kind_at(content, i);
    }
    return kind;
}

const char* cairn_ask_name(cairn_gui* gui, const cairn_question* question)
{
    cairn_widget_memory* memory = cairn_widget_memory_of(gui);
    if (memory == NULL) {
        return NULL;
    }
    char* name = memory->asked;
    const bool is_appearing = cairn_gui_is_appearing(gui);
    const bool is_entered = !is_appearing && cairn_gui_key_pressed(gui, CAIRN_GUI_ENTER);
    if (is_appearing) {
        (void)snprintf(name, sizeof memory->asked, "%s", question->initial != NULL ? question->initial : "");
    }
    cairn_gui_text(gui, CAIRN_INK_DIM, question->prompt);
    // Enter takes the keys from a field, and after a refusal they are wanted back.
    if (is_appearing || memory->was_refused) {
        cairn_gui_next_takes_keys(gui);
    }
    cairn_gui_next_width(gui, popup_width * cairn_gui_em(gui));
    cairn_gui_value_field(gui, "Name", name, sizeof memory->asked);
    const char* refusal = *name != '\0' ? question->refuse(question->context, name) : NULL;
    const bool is_good = *name != '\0' && refusal == NULL;
    memory->was_refused = is_entered && !is_good;
    if (refusal != NULL) {
        cairn_gui_text(gui, CAIRN_INK_ERROR, refusal);
    }
    cairn_gui_begin_disabled(gui, !is_good);
    const bool is_taken = (cairn_gui_button_pressed(gui, question->verb) || is_entered) && is_good;
    cairn_gui_end_disabled(gui);
    cairn_gui_same_line(gui);
    if (cairn_gui_button_pressed(gui, "Cancel") || is_taken || cairn_gui_key_pressed(gui, CAIRN_GUI_ESCAPE)) {
        cairn_gui_close_popup(gui);
    }
    return is_taken ? name : NULL;
}

static const char* refuse_id(const void* context, const char* id)
{
    static const char allowed[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
    const definitions* of = context;
    for (const char* at = id; *at != '\0'; at++) {
        if ((uint8_t)*at <= INT8_MAX && strchr(allowed, *at) == NULL) {
            return "Use letters, digits and _ - . / only.";
        }
    }
    if (cairn_node_is_null(&(cairn_node){.text = id, .count = (uint32_t)strlen(id), .is_plain = true})) {
        return "That word means none, so it cannot be an id.";
    }
    return cairn_content_find(cairn_editor_content(of->editor), of->kind, id) != NULL ? "That id is taken."
                                                                                      : NULL;
}

const char* cairn_ask_id(cairn_editor* editor, const char* kind, const char* initial)
{
    const definitions of = {editor, kind};
    const cairn_question question = {
        .prompt = "An id for it", .initial = initial, .verb = "Create", .refuse = refuse_id, .context = &of};
    return cairn_ask_name(editor->gui, &question);
}
