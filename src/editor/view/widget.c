#include "editor/view/widget.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_GLYPH_LINES = 5,
    LONGEST_FITTED = 256,
    CONTINUATION_MASK = 0xC0,
    CONTINUATION = 0x80,
};

static const float glyph_reach = 0.26F; // In ems, from its center.
static const float glyph_stroke = 0.09F;

// Typing.

static cairn_draft* find_draft(cairn_widget_memory* memory, uint32_t field)
{
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(memory->drafts); i++) {
        if (memory->drafts[i].field == field) {
            return &memory->drafts[i];
        }
    }
    return NULL;
}

static void begin_draft(cairn_widget_memory* memory, uint32_t field, const char* original)
{
    cairn_draft* earlier = &memory->drafts[memory->newest];
    earlier->field = earlier->is_kept ? 0 : earlier->field;
    memory->newest ^= 1U;
    cairn_draft* draft = &memory->drafts[memory->newest];
    draft->field = field;
    draft->original = cairn_name_of(original);
    draft->is_kept = false;
    memcpy(draft->text, memory->shown, strlen(memory->shown) + 1);
}

const char* cairn_enter_text(cairn_gui* gui, const char* id, const char* text, float width, float height)
{
    cairn_widget_memory* memory = cairn_widget_memory_of(gui);
    if (memory == NULL || strlen(text) >= CAIRN_DRAFT_SIZE) {
        cairn_gui_label(gui, CAIRN_INK_DIM, "Too long to edit here");
        return NULL;
    }
    const uint32_t field = cairn_gui_id(gui, id);
    cairn_draft* draft = find_draft(memory, field);
    char* buffer = draft != NULL ? draft->text : memcpy(memory->shown, text, strlen(text) + 1);
    if (height > 0) {
        cairn_gui_text_area(gui, id, buffer, CAIRN_DRAFT_SIZE, (cairn_vec2){width, height});
    } else {
        cairn_gui_next_width(gui, width);
        cairn_gui_value_field(gui, id, buffer, CAIRN_DRAFT_SIZE);
    }
    const bool is_held = cairn_gui_last(gui).is_held;
    if (draft == NULL) {
        if (is_held) {
            begin_draft(memory, field, text);
        }
        return NULL;
    }
    draft->is_kept = draft->is_kept && !is_held;
    if (is_held || draft->is_kept) {
        return NULL;
    }
    draft->field = 0;
    const bool is_same = cairn_name_equals(cairn_name_of(draft->text), draft->original);
    if (is_same || (height <= 0 && cairn_gui_key_pressed(gui, CAIRN_GUI_ESCAPE))) {
        return NULL;
    }
    memory->note.row = 0;
    return draft->text;
}

void cairn_keep_draft(cairn_gui* gui, const char* id, const char* typed)
{
    cairn_widget_memory* memory = cairn_widget_memory_of(gui);
    for (uint32_t i = 0; memory != NULL && i < CAIRN_COUNT_OF(memory->drafts); i++) {
        if (memory->drafts[i].text == typed) {
            memory->drafts[i].field = cairn_gui_id(gui, id);
            memory->drafts[i].is_kept = true;
        }
    }
}

void cairn_drop_draft(cairn_gui* gui, const char* id)
{
    cairn_widget_memory* memory = cairn_widget_memory_of(gui);
    cairn_draft* draft = memory != NULL ? find_draft(memory, cairn_gui_id(gui, id)) : NULL;
    if (draft != NULL) {
        draft->field = 0;
    }
}

// Drawing.

bool cairn_click_area(cairn_gui* gui, const char* id, cairn_box box)
{
    cairn_gui_move_to(gui, (cairn_vec2){box.left, box.top});
    return cairn_gui_blank_button(gui, id, (cairn_vec2){cairn_max(box.width, 1), cairn_max(box.height, 1)});
}

void cairn_draw_glyph(cairn_gui* gui, cairn_glyph glyph, cairn_box box, cairn_color color)
{
    // The ends of each line, in quarters of the reach.
    static const int8_t lines[][MOST_GLYPH_LINES][4] = {
        [CAIRN_GLYPH_ADD] = {{-4, 0, 4, 0}, {0, -4, 0, 4}},
        [CAIRN_GLYPH_REMOVE] = {{-3, -3, 3, 3}, {-3, 3, 3, -3}},
        [CAIRN_GLYPH_UP] = {{-4, 2, 0, -2}, {0, -2, 4, 2}},
        [CAIRN_GLYPH_DOWN] = {{-4, -2, 0, 2}, {0, 2, 4, -2}},
        [CAIRN_GLYPH_CLOSED] = {{-2, -4, 2, 0}, {2, 0, -2, 4}},
        [CAIRN_GLYPH_GO] = {{-4, 0, 4, 0}, {1, -3, 4, 0}, {1, 3, 4, 0}},
        [CAIRN_GLYPH_REVERT] =
            {{-4, -2, 2, -2}, {2, -2, 4, 1}, {4, 1, 2, 4}, {-1, -5, -4, -2}, {-4, -2, -1, 1}},
        [CAIRN_GLYPH_WRITE] =
            {{-4, 4, -4, 1}, {-4, 1, 1, -4}, {1, -4, 4, -1}, {4, -1, -1, 4}, {-1, 4, -4, 4}},
        [CAIRN_GLYPH_RENAME] = {{0, -4, 0, 4}, {-2, -4, 2, -4}, {-2, 4, 2, 4}},
    };
    const float em = cairn_gui_em(gui);
    const float unit = em * glyph_reach / 4;
    const cairn_vec2 center = {floorf(box.left + box.width / 2), floorf(box.top + box.height / 2)};
    for (uint32_t i = 0; i < MOST_GLYPH_LINES; i++) {
        const int8_t* line = lines[glyph][i];
        if (line[0] != line[2] || line[1] != line[3]) {
            const cairn_vec2 from = {center.x + unit * (float)line[0], center.y + unit * (float)line[1]};
            const cairn_vec2 to = {center.x + unit * (float)line[2], center.y + unit * (float)line[3]};
            cairn_gui_draw_line(gui, from, to, color, em * glyph_stroke);
        }
    }
}

float cairn_draw_line_of_text(cairn_gui* gui, cairn_vec2 corner, float size, float room, cairn_color color,
                              const char* text)
{
    static const char dots[] = "...";
    char line[LONGEST_FITTED + sizeof dots];
    size_t length = strcspn(text, "\n");
    length = length < LONGEST_FITTED ? length : LONGEST_FITTED;
    memcpy(line, text, length);
    line[length] = '\0';
    float width = cairn_gui_measure(gui, size, line).x;
    while (length > 0 && width > room) {
        const size_t likely = (size_t)((float)length * cairn_max(room, 0) / width);
        length = likely < length ? likely : length - 1;
        while (length > 0 && ((uint8_t)text[length] & CONTINUATION_MASK) == CONTINUATION) {
            length--;
        }
        memcpy(line + length, dots, sizeof dots);
        width = cairn_gui_measure(gui, size, line).x;
    }
    if (width > room) {
        return 0;
    }
    cairn_gui_draw_text(gui, (cairn_vec2){floorf(corner.x), floorf(corner.y)}, size, color, line);
    return width;
}

void cairn_draw_fitted(cairn_gui* gui, cairn_box box, cairn_color color, const char* text)
{
    const cairn_vec2 corner = {box.left, box.top + (box.height - cairn_gui_em(gui)) / 2};
    cairn_draw_line_of_text(gui, corner, 0, box.width, color, text);
}

void cairn_flow_on(cairn_gui* gui, float right, const char* label)
{
    const cairn_box last = cairn_gui_last(gui).box;
    if (last.left + last.width + cairn_gui_measure(gui, 0, label).x + 2 * cairn_gui_em(gui) < right) {
        cairn_gui_same_line(gui);
    }
}

void cairn_write_as_words(char* words, size_t capacity, const char* name)
{
    (void)snprintf(words, capacity, "%s", name);
    for (char* at = strchr(words, '_'); at != NULL; at = strchr(at, '_')) {
        *at = ' ';
    }
    if (*words >= 'a' && *words <= 'z') {
        *words = (char)(*words - 'a' + 'A');
    }
}

// Searching and sorting.

static int fold(char character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : (uint8_t)character;
}

static bool holds_word(const char* text, const char* word, size_t length)
{
    for (const char* at = text; *at != '\0'; at++) {
        size_t same = 0;
        while (same < length && fold(at[same]) == fold(word[same])) {
            same++;
        }
        if (same == length) {
            return true;
        }
    }
    return false;
}

bool cairn_search_matches(const char* search, const char* text)
{
    for (const char* word = search; *word != '\0';) {
        size_t length = 0;
        while (word[length] != '\0' && word[length] != ' ') {
            length++;
        }
        if (length > 0 && !holds_word(text, word, length)) {
            return false;
        }
        word += length > 0 ? length : 1;
    }
    return true;
}

static size_t count_digits(const char* text)
{
    size_t count = 0;
    while (text[count] >= '0' && text[count] <= '9') {
        count++;
    }
    return count;
}

int cairn_compare_naturally(const char* a, const char* b)
{
    for (size_t i = 0; a[i] != '\0' || b[i] != '\0'; i++) {
        const size_t digits_a = count_digits(a + i);
        const size_t digits_b = count_digits(b + i);
        if (digits_a != digits_b && digits_a > 0 && digits_b > 0) {
            return digits_a < digits_b ? -1 : 1;
        }
        if (fold(a[i]) != fold(b[i])) {
            return fold(a[i]) - fold(b[i]);
        }
    }
    return strcmp(a, b);
}
