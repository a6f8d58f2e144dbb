// Dear ImGui for C. The functions are ImGui's own, so its manual applies, with these differences: text is
// never a format string, a label is shown whole even if it holds "##", and a widget is known by its label and
// the ids that are pushed. Lengths are in pixels. gui.cpp is the only file that sees ImGui, and holds no
// logic.
#ifndef CAIRN_SRC_EDITOR_GUI_GUI_H
#define CAIRN_SRC_EDITOR_GUI_GUI_H

#include "base/internal.h"

#include <cairn/base/mark.h>
#include <cairn/base/memory.h>

/// There is one at a time.
typedef struct cairn_gui cairn_gui;

typedef struct cairn_texture {
    uint32_t name; ///< OpenGL's, whose rows run from the bottom up. 0 is none.
} cairn_texture;

typedef struct cairn_gui_def {
    cairn_allocator allocator;
    bool is_drawn;         ///< With the current OpenGL context. Otherwise it is only laid out.
    const char* font_file; ///< Null for ImGui's own.
    const char* mono_font_file;
    float scale;      ///< Pixels to a point.
    float help_delay; ///< Seconds that the pointer rests on a widget before it is explained.
    /// The system's clipboard. With nulls it keeps one of its own.
    const char* (*read_clipboard)(void* context);
    void (*write_clipboard)(void* context, const char* text);
    void* context;
} cairn_gui_def;

/// Null if it is out of memory or cannot reach OpenGL. desk.h makes one for a window, and feeds it.
CAIRN_INTERNAL cairn_gui* cairn_gui_create(const cairn_gui_def* def);
CAIRN_INTERNAL void cairn_gui_destroy(cairn_gui* gui);

CAIRN_INTERNAL void cairn_gui_begin_frame(cairn_gui* gui, cairn_vec2 size, float seconds);

/// Draws over whatever the bound framebuffer holds.
CAIRN_INTERNAL void cairn_gui_end_frame(cairn_gui* gui);

/// The next picture is laid out, but not drawn.
CAIRN_INTERNAL void cairn_gui_skip_drawing(cairn_gui* gui);

// Input.

typedef enum cairn_gui_key {
    CAIRN_GUI_TAB,
    CAIRN_GUI_LEFT,
    CAIRN_GUI_RIGHT,
    CAIRN_GUI_UP,
    CAIRN_GUI_DOWN,
    CAIRN_GUI_HOME,
    CAIRN_GUI_END,
    CAIRN_GUI_DELETE,
    CAIRN_GUI_BACKSPACE,
    CAIRN_GUI_ENTER,
    CAIRN_GUI_ESCAPE,
    CAIRN_GUI_PAGE_UP,
    CAIRN_GUI_PAGE_DOWN,
    CAIRN_GUI_F1,          ///< The other function keys follow.
    CAIRN_GUI_SPACE = ' ', ///< Each printable key is its character in lower case, in the keyboard's layout.
    CAIRN_GUI_KEY_COUNT = 128,
} cairn_gui_key;

typedef enum cairn_gui_button {
    CAIRN_GUI_LEFT_BUTTON,
    CAIRN_GUI_RIGHT_BUTTON,
    CAIRN_GUI_MIDDLE_BUTTON,
    CAIRN_GUI_BUTTON_COUNT,
} cairn_gui_button;

typedef struct cairn_gui_press {
    bool is_down;
    bool went_down;
    bool went_up;
    bool is_double;
    bool has_dragged; ///< It has moved more than a little since it went down. It holds as it goes up, too.
    cairn_vec2 origin;
} cairn_gui_press;

typedef struct cairn_gui_input {
    cairn_vec2 pointer;
    cairn_vec2 moved;
    float wheel;
    cairn_gui_press buttons[CAIRN_GUI_BUTTON_COUNT];
    bool control;
    bool shift;
    bool alt;
    bool is_typing;     ///< A text field has the keys, or a popup does.
    bool is_in_field;   ///< A text field has.
    bool wants_pointer; ///< It is over some window.
} cairn_gui_input;

CAIRN_INTERNAL cairn_gui_input cairn_gui_input_of(const cairn_gui* gui);

/// `key` is a cairn_gui_key or a character. A key that is held repeats.
CAIRN_INTERNAL bool cairn_gui_key_pressed(const cairn_gui* gui, uint32_t key);

CAIRN_INTERNAL cairn_allocator cairn_gui_allocator(const cairn_gui* gui);

CAIRN_INTERNAL const char* cairn_gui_clipboard(const cairn_gui* gui);
CAIRN_INTERNAL void cairn_gui_set_clipboard(cairn_gui* gui, const char* text);

// Driving it from a program. What is fed shows in the next frame.

CAIRN_INTERNAL void cairn_gui_feed_pointer(cairn_gui* gui, cairn_vec2 at, float wheel);
CAIRN_INTERNAL void cairn_gui_feed_button(cairn_gui* gui, cairn_gui_button button, bool is_down);
CAIRN_INTERNAL void cairn_gui_feed_second_click(cairn_gui* gui); ///< The press just fed ends a double click.
CAIRN_INTERNAL void cairn_gui_feed_key(cairn_gui* gui, uint32_t key, bool is_down);
CAIRN_INTERNAL void cairn_gui_feed_modifiers(cairn_gui* gui, bool control, bool shift, bool alt);
CAIRN_INTERNAL void cairn_gui_feed_text(cairn_gui* gui, const char* text);

/// Is told of each widget and text that shows, as it is laid out.
typedef void cairn_gui_observer(void* context, const char* label, cairn_box box);
CAIRN_INTERNAL void cairn_gui_observe(cairn_gui* gui, cairn_gui_observer* observer, void* context);

/// Tells the observer of something that the caller draws itself, such as a node.
CAIRN_INTERNAL void cairn_gui_announce(cairn_gui* gui, const char* label, cairn_box box);

// Windows and layout. Call each `end` only if its `begin` returned true.

typedef enum cairn_gui_style {
    CAIRN_GUI_PLAIN = 0,
    CAIRN_GUI_BORDERED = 1U << 0U, ///< With padding.
    CAIRN_GUI_UNSCROLLED = 1U << 1U,
    CAIRN_GUI_SCROLLS_ACROSS = 1U << 2U,
    CAIRN_GUI_MENU_BAR = 1U << 3U,
} cairn_gui_style;

/// A window that stays where it is put. Styles are combined with |.
CAIRN_INTERNAL bool cairn_gui_begin_window(cairn_gui* gui, const char* id, cairn_box box, uint32_t style);
CAIRN_INTERNAL void cairn_gui_end_window(cairn_gui* gui);

/// A size of 0 takes all the room, and a negative one leaves that much.
CAIRN_INTERNAL bool cairn_gui_begin_pane(cairn_gui* gui, const char* id, cairn_vec2 size, uint32_t style);
CAIRN_INTERNAL void cairn_gui_end_pane(cairn_gui* gui);
CAIRN_INTERNAL bool cairn_gui_pane_has_focus(const cairn_gui* gui);

/// From where the next widget would go to the far corner of its pane.
CAIRN_INTERNAL cairn_box cairn_gui_room(const cairn_gui* gui);
CAIRN_INTERNAL void cairn_gui_move_to(cairn_gui* gui, cairn_vec2 at);
CAIRN_INTERNAL void cairn_gui_same_line(cairn_gui* gui);
CAIRN_INTERNAL void cairn_gui_space(cairn_gui* gui, cairn_vec2 size);
CAIRN_INTERNAL void cairn_gui_separator(cairn_gui* gui);
CAIRN_INTERNAL void cairn_gui_indent(cairn_gui* gui, float by); ///< It may be negative.
CAIRN_INTERNAL void cairn_gui_next_width(cairn_gui* gui, float width);
CAIRN_INTERNAL void cairn_gui_next_takes_keys(cairn_gui* gui);
CAIRN_INTERNAL void cairn_gui_let_go(cairn_gui* gui); ///< Leaves the field that has the keys, as Enter does.
CAIRN_INTERNAL void cairn_gui_let_go_of(cairn_gui* gui, const char* id); ///< Only if it is that one.
CAIRN_INTERNAL void cairn_gui_scroll_here(cairn_gui* gui);
CAIRN_INTERNAL void cairn_gui_scroll_to(cairn_gui* gui, float y);
CAIRN_INTERNAL float cairn_gui_em(const cairn_gui* gui);         ///< The height of text.
CAIRN_INTERNAL float cairn_gui_row_height(const cairn_gui* gui); ///< That of a button and the gap below.
CAIRN_INTERNAL float cairn_gui_bar_height(const cairn_gui* gui); ///< That of the menu bar being laid out.

CAIRN_INTERNAL void cairn_gui_push_id(cairn_gui* gui, const char* id);
CAIRN_INTERNAL void cairn_gui_push_number(cairn_gui* gui, uint32_t id);
CAIRN_INTERNAL void cairn_gui_pop_id(cairn_gui* gui);
CAIRN_INTERNAL void cairn_gui_begin_disabled(cairn_gui* gui, bool is_disabled);
CAIRN_INTERNAL void cairn_gui_end_disabled(cairn_gui* gui);
CAIRN_INTERNAL void cairn_gui_begin_mono(cairn_gui* gui);
CAIRN_INTERNAL void cairn_gui_end_mono(cairn_gui* gui);

/// A long list of equal rows: lay out only those from `first` up to `end`, and then end it.
typedef struct cairn_gui_rows {
    uint32_t first;
    uint32_t end;
    float bottom;
} cairn_gui_rows;

CAIRN_INTERNAL cairn_gui_rows cairn_gui_begin_rows(cairn_gui* gui, uint32_t count, float row_height);
CAIRN_INTERNAL void cairn_gui_end_rows(cairn_gui* gui, cairn_gui_rows rows);

typedef struct cairn_gui_column {
    const char* heading; ///< With none in the first column, there is no row of headings.
    float width;         ///< A negative one is a share of what the others leave.
} cairn_gui_column;

CAIRN_INTERNAL bool cairn_gui_begin_table(cairn_gui* gui, const char* id, const cairn_gui_column* columns,
                                          uint32_t count);
CAIRN_INTERNAL void cairn_gui_next_cell(cairn_gui* gui); ///< Call it before each, the first too.
CAIRN_INTERNAL void cairn_gui_end_table(cairn_gui* gui);

CAIRN_INTERNAL bool cairn_gui_begin_tabs(cairn_gui* gui, const char* id);
CAIRN_INTERNAL void cairn_gui_end_tabs(cairn_gui* gui);
CAIRN_INTERNAL bool cairn_gui_begin_tab(cairn_gui* gui, const char* label, bool comes_forward);
CAIRN_INTERNAL void cairn_gui_end_tab(cairn_gui* gui);

/// What unfolds. A heading is a bar across its pane, and needs no end.
CAIRN_INTERNAL bool cairn_gui_heading(cairn_gui* gui, const char* label, bool starts_open);
CAIRN_INTERNAL bool cairn_gui_begin_branch(cairn_gui* gui, const char* label, bool starts_open);
CAIRN_INTERNAL void cairn_gui_end_branch(cairn_gui* gui);

// Menus and popups.

CAIRN_INTERNAL bool cairn_gui_begin_menu_bar(cairn_gui* gui);
CAIRN_INTERNAL void cairn_gui_end_menu_bar(cairn_gui* gui);
CAIRN_INTERNAL bool cairn_gui_begin_menu(cairn_gui* gui, const char* label);
CAIRN_INTERNAL void cairn_gui_end_menu(cairn_gui* gui);
CAIRN_INTERNAL bool cairn_gui_menu_item(cairn_gui* gui, const char* label, const char* shortcut,
                                        bool is_enabled);

CAIRN_INTERNAL void cairn_gui_open_popup(cairn_gui* gui, const char* id);
CAIRN_INTERNAL bool cairn_gui_begin_popup(cairn_gui* gui, const char* id);
CAIRN_INTERNAL bool cairn_gui_begin_dialog(cairn_gui* gui, const char* title); ///< It is opened by its title.
CAIRN_INTERNAL bool cairn_gui_begin_combo(cairn_gui* gui, const char* id, const char* shown_text);
CAIRN_INTERNAL bool cairn_gui_is_appearing(const cairn_gui* gui);
CAIRN_INTERNAL void cairn_gui_close_popup(cairn_gui* gui);
CAIRN_INTERNAL void cairn_gui_end_popup(cairn_gui* gui); ///< For any of the three.

// Widgets. An `id` is not shown. Those that take a value return whether they changed it.

/// A transparent color is the usual one. A label lines up with a widget beside it, and a paragraph wraps.
CAIRN_INTERNAL void cairn_gui_text(cairn_gui* gui, cairn_color color, const char* text);
CAIRN_INTERNAL void cairn_gui_label(cairn_gui* gui, cairn_color color, const char* text);
CAIRN_INTERNAL void cairn_gui_paragraph(cairn_gui* gui, cairn_color color, const char* text);

CAIRN_INTERNAL bool cairn_gui_button_pressed(cairn_gui* gui, const char* label);
CAIRN_INTERNAL bool cairn_gui_toggle(cairn_gui* gui, const char* label,
                                     bool is_on); ///< A button that can be lit.
CAIRN_INTERNAL bool cairn_gui_choice(cairn_gui* gui, const char* label, bool is_chosen);

/// A choice as a row of this height, for the caller to draw in.
CAIRN_INTERNAL bool cairn_gui_blank_choice(cairn_gui* gui, const char* id, bool is_chosen, float height);

CAIRN_INTERNAL bool cairn_gui_checkbox(cairn_gui* gui, const char* id, bool* value);

typedef struct cairn_gui_number_style {
    double low; ///< With `high` no greater, any number will do.
    double high;
    float speed; ///< For each pixel of a drag. At 0 it is a slider, which needs both ends.
    bool is_whole;
} cairn_gui_number_style;

/// It is dragged, or clicked and typed.
CAIRN_INTERNAL bool cairn_gui_number(cairn_gui* gui, const char* id, double* value,
                                     cairn_gui_number_style style);
CAIRN_INTERNAL bool cairn_gui_text_field(cairn_gui* gui, const char* id, const char* hint, char* text,
                                         size_t capacity);
CAIRN_INTERNAL bool cairn_gui_text_area(cairn_gui* gui, const char* id, char* text, size_t capacity,
                                        cairn_vec2 size);

/// Gives the next text area the keys, and puts its caret before this byte.
CAIRN_INTERNAL void cairn_gui_next_caret(cairn_gui* gui, size_t offset);

/// Where the last text area's first line begins, as it is scrolled.
CAIRN_INTERNAL cairn_vec2 cairn_gui_text_origin(const cairn_gui* gui);

/// An empty area that takes all three buttons, for the caller to draw in. Later widgets may lie over it.
CAIRN_INTERNAL void cairn_gui_surface(cairn_gui* gui, const char* id, cairn_vec2 size);

/// The widget that was laid out last.
typedef struct cairn_gui_item {
    cairn_box box;
    bool is_hovered;
    bool is_held;
    bool is_done; ///< It has just been let go, after a change.
} cairn_gui_item;

CAIRN_INTERNAL cairn_gui_item cairn_gui_last(const cairn_gui* gui);

/// Shows a text at the pointer while that widget is hovered; or in any case.
CAIRN_INTERNAL void cairn_gui_explain(cairn_gui* gui, const char* text);
CAIRN_INTERNAL void cairn_gui_tooltip(cairn_gui* gui, const char* text);

/// Lets that widget be dragged, as a name of some kind; or takes such a name when it is dropped there.
CAIRN_INTERNAL void cairn_gui_offer(cairn_gui* gui, const char* kind, const char* name);
CAIRN_INTERNAL const char* cairn_gui_accept(cairn_gui* gui, const char* kind);

// For widgets that are built of those.

/// The number by which a widget is known, under the ids that are pushed.
CAIRN_INTERNAL uint32_t cairn_gui_id(cairn_gui* gui, const char* id);

/// A flag that the pane keeps under an id.
CAIRN_INTERNAL bool cairn_gui_recall(cairn_gui* gui, const char* id, bool initial);
CAIRN_INTERNAL void cairn_gui_remember(cairn_gui* gui, const char* id, bool value);

/// One block, zeroed at first, that lasts as long as the gui. Null when out of memory.
CAIRN_INTERNAL void* cairn_gui_memory(cairn_gui* gui, size_t size);

/// The part of the pane that shows.
CAIRN_INTERNAL cairn_box cairn_gui_view(const cairn_gui* gui);

/// A button for the caller to draw in. Unlike a surface, it leaves the wheel to its pane.
CAIRN_INTERNAL bool cairn_gui_blank_button(cairn_gui* gui, const char* id, cairn_vec2 size);

/// A text field whose text is all selected as it takes the keys.
CAIRN_INTERNAL void cairn_gui_value_field(cairn_gui* gui, const char* id, char* text, size_t capacity);

/// A square of color that opens a picker.
CAIRN_INTERNAL bool cairn_gui_swatch(cairn_gui* gui, const char* id, cairn_color* color);

// Drawing, in the current pane. A width of 0 fills.

CAIRN_INTERNAL void cairn_gui_begin_clip(cairn_gui* gui, cairn_box box);
CAIRN_INTERNAL void cairn_gui_end_clip(cairn_gui* gui);
CAIRN_INTERNAL void cairn_gui_draw_box(cairn_gui* gui, cairn_box box, cairn_color color, float radius,
                                       float width);
CAIRN_INTERNAL void cairn_gui_draw_circle(cairn_gui* gui, cairn_vec2 center, float radius, cairn_color color,
                                          float width);
CAIRN_INTERNAL void cairn_gui_draw_line(cairn_gui* gui, cairn_vec2 from, cairn_vec2 to, cairn_color color,
                                        float width);
CAIRN_INTERNAL void cairn_gui_draw_curve(cairn_gui* gui, const cairn_vec2 points[4], cairn_color color,
                                         float width);

/// It must be convex to be filled.
CAIRN_INTERNAL void cairn_gui_draw_polygon(cairn_gui* gui, const cairn_vec2* points, uint32_t count,
                                           cairn_color color, float width);

/// A size of 0 is the usual one.
CAIRN_INTERNAL void cairn_gui_draw_text(cairn_gui* gui, cairn_vec2 corner, float size, cairn_color color,
                                        const char* text);
CAIRN_INTERNAL cairn_vec2 cairn_gui_measure(const cairn_gui* gui, float size, const char* text);
CAIRN_INTERNAL void cairn_gui_draw_texture(cairn_gui* gui, cairn_box box, cairn_texture texture);

#endif
