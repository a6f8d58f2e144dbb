// The small widgets that forms, pickers and browsers share.
#ifndef CAIRN_SRC_EDITOR_VIEW_WIDGET_H
#define CAIRN_SRC_EDITOR_VIEW_WIDGET_H

#include "editor/view/form.h"

#define CAIRN_INK_HOVER ((cairn_color){255, 255, 255, 22})

enum {
    CAIRN_DRAFT_SIZE = 64 * 1024,
    CAIRN_NOTE_SIZE = 192,
};

/// What is being typed in a field, which is no part of any value until it is entered.
typedef struct cairn_draft {
    uint32_t field;      ///< Its id in the gui. 0 is none.
    cairn_name original; ///< Of the text that it began as.
    bool is_kept;        ///< It was refused, and waits to be mended.
    char text[CAIRN_DRAFT_SIZE];
} cairn_draft;

/// What must last from picture to picture. The user does one thing at a time, so there is one of each.
typedef struct cairn_widget_memory {
    /// A field may take the keys before the one that had them is laid out, so each has a draft.
    cairn_draft drafts[2];
    uint32_t newest;
    char shown[CAIRN_DRAFT_SIZE];
    struct {
        uint32_t field; ///< That of a number which is pressed, or of a color which is changing.
        bool has_begun;
        double from;
        double distance;
    } drag;
    struct {
        uint32_t row;
        uint64_t revision; ///< The workspace's last at which it still holds.
        char text[CAIRN_NOTE_SIZE];
    } note; ///< Why what was last entered was refused or changed.
    char asked[CAIRN_ID_SIZE];
    uint32_t highlighted;
    bool was_refused;
} cairn_widget_memory;

/// Null when out of memory.
CAIRN_INLINE cairn_widget_memory* cairn_widget_memory_of(cairn_gui* gui)
{
    return cairn_gui_memory(gui, sizeof(cairn_widget_memory));
}

/// A field that shows `text` until it is typed in. Returns what was typed, on Enter or on leaving, if that
/// differs; or null. With a `height` it has several lines.
const char* cairn_enter_text(cairn_gui* gui, const char* id, const char* text, float width, float height);

/// Leaves what that call returned in its field, to be mended.
void cairn_keep_draft(cairn_gui* gui, const char* id, const char* typed);
void cairn_drop_draft(cairn_gui* gui, const char* id);

/// An area to draw in. True if it was clicked.
bool cairn_click_area(cairn_gui* gui, const char* id, cairn_box box);

typedef enum cairn_glyph {
    CAIRN_GLYPH_ADD,
    CAIRN_GLYPH_REMOVE,
    CAIRN_GLYPH_UP,
    CAIRN_GLYPH_DOWN,
    CAIRN_GLYPH_CLOSED,
    CAIRN_GLYPH_GO,
    CAIRN_GLYPH_REVERT,
    CAIRN_GLYPH_WRITE,
    CAIRN_GLYPH_RENAME,
} cairn_glyph;

void cairn_draw_glyph(cairn_gui* gui, cairn_glyph glyph, cairn_box box, cairn_color color);

/// One line from the left of a box, midway down, cut short with dots if it does not fit.
void cairn_draw_fitted(cairn_gui* gui, cairn_box box, cairn_color color, const char* text);

/// The same from a corner, at any size. Returns how wide it came out.
float cairn_draw_line_of_text(cairn_gui* gui, cairn_vec2 corner, float size, float room, cairn_color color,
                              const char* text);

/// Stays on the line if there is room before `right` for a button with this label.
void cairn_flow_on(cairn_gui* gui, float right, const char* label);

/// "max_speed" as "Max speed".
void cairn_write_as_words(char* words, size_t capacity, const char* name);

/// Whether each word of a search is somewhere in a text, whatever the case.
bool cairn_search_matches(const char* search, const char* text);

/// Orders texts as people do: whatever the case, and with wolf_2 before wolf_10.
int cairn_compare_naturally(const char* a, const char* b);

#endif
