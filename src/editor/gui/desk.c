#include "editor/gui/desk.h"

#include "font/system_font.h"

#include <string.h>

// How many pictures ImGui needs.
enum {
    TO_HOVER = 1,  // For the topmost of overlapping widgets to be known.
    TO_DROP = 2,   // For a drag to begin, and then to find its target.
    TO_SETTLE = 4, // For a popup to open, take its size, and give a field the keys.
};

_Static_assert((int)CAIRN_DESKTOP_F1 == (int)CAIRN_GUI_F1, "The gui names the platform's keys.");

static void listen(void* desk, const cairn_desktop_event* event)
{
    cairn_desk_take(desk, *event);
}

static const char* read_clipboard(void* platform)
{
    return cairn_platform_clipboard(platform);
}

static void write_clipboard(void* platform, const char* text)
{
    cairn_platform_set_clipboard(platform, text);
}

cairn_status cairn_desk_open(cairn_desk* desk, cairn_allocator allocator, cairn_platform* platform,
                             cairn_report* report)
{
    char font[CAIRN_FONT_PATH_SIZE];
    char mono_font[CAIRN_FONT_PATH_SIZE];
    cairn_gui_def def = {
        .allocator = allocator,
        .font_file = cairn_find_system_font("Sans", font) ? font : NULL,
        .mono_font_file = cairn_find_system_font("SansMono", mono_font) ? mono_font : NULL,
        .scale = 1,
    };
    if (platform != NULL) {
        def.is_drawn = true;
        def.scale = cairn_platform_density(platform);
        def.help_delay = CAIRN_HELP_DELAY;
        def.read_clipboard = read_clipboard;
        def.write_clipboard = write_clipboard;
        def.context = platform;
        cairn_platform_listen(platform, listen, desk);
    }
    *desk = (cairn_desk){.allocator = allocator, .platform = platform, .gui = cairn_gui_create(&def)};
    if (desk->gui == NULL) {
        cairn_report_add(report, CAIRN_ERROR, (cairn_place){0},
                         "Dear ImGui cannot start; it needs libGL.so.1 (on Debian: install libgl1)");
        return CAIRN_UNAVAILABLE;
    }
    return CAIRN_OK;
}

void cairn_desk_close(cairn_desk* desk)
{
    if (desk->platform != NULL) {
        cairn_platform_listen(desk->platform, NULL, NULL);
    }
    cairn_gui_destroy(desk->gui);
    CAIRN_ARRAY_FREE(desk->allocator, &desk->queue);
    *desk = (cairn_desk){0};
}

void cairn_desk_take(cairn_desk* desk, cairn_desktop_event event)
{
    desk->was_closed |= event.kind == CAIRN_DESKTOP_CLOSE;
    // A held key must not run on after it is let go.
    const bool is_surplus = event.kind == CAIRN_DESKTOP_KEY && event.is_repeat && desk->queue.count > 0;
    if (!is_surplus) {
        (void)CAIRN_ARRAY_PUSH(desk->allocator, &desk->queue, event);
    }
}

// What has been fed for this picture.
typedef struct feeding {
    bool has_button;
    bool has_key;
    bool has_named_key; // One that edits text, such as Backspace.
    bool has_text;
    bool has_wheel;
} feeding;

// Letters wait for a field that the last press may yet open.
static bool may_type(const cairn_desk* desk)
{
    return desk->since_press >= TO_SETTLE || cairn_gui_input_of(desk->gui).is_in_field;
}

static bool must_wait(const cairn_desk* desk, const feeding* fed, const cairn_desktop_event* event)
{
    const bool has_any = fed->has_button || fed->has_key || fed->has_text || fed->has_wheel;
    switch (event->kind) {
    case CAIRN_DESKTOP_POINTER:
        return has_any;
    case CAIRN_DESKTOP_WHEEL:
        return fed->has_button || fed->has_key || desk->since_move < TO_HOVER;
    case CAIRN_DESKTOP_BUTTON:
        return has_any || desk->since_move < (event->is_down ? TO_HOVER : TO_DROP) ||
               (event->is_down && !event->is_repeat && desk->since_press < TO_SETTLE);
    case CAIRN_DESKTOP_KEY:
        return has_any || (event->is_down && !event->is_repeat && !may_type(desk));
    case CAIRN_DESKTOP_TEXT:
        return fed->has_button || fed->has_named_key || (!fed->has_key && !may_type(desk));
    default:
        return false;
    }
}

static void feed_key(cairn_desk* desk, feeding* fed, const cairn_desktop_event* event)
{
    const bool is_press = event->is_down && event->code != CAIRN_DESKTOP_OTHER_KEY;
    cairn_gui_feed_modifiers(desk->gui, event->control, event->shift, event->alt);
    cairn_gui_feed_key(desk->gui, event->code, event->is_down);
    fed->has_key |= is_press;
    fed->has_named_key |= is_press && event->code < ' ';
    desk->since_press = is_press ? 0 : desk->since_press;
}

static void feed(cairn_desk* desk, feeding* fed, const cairn_desktop_event* event)
{
    switch (event->kind) {
    case CAIRN_DESKTOP_POINTER:
        desk->pointer = event->pointer;
        desk->since_move = 0;
        cairn_gui_feed_pointer(desk->gui, desk->pointer, 0);
        break;
    case CAIRN_DESKTOP_WHEEL:
        fed->has_wheel = true;
        desk->since_press = 0;
        cairn_gui_feed_pointer(desk->gui, desk->pointer, event->wheel);
        break;
    case CAIRN_DESKTOP_BUTTON:
        fed->has_button = true;
        desk->since_press = 0;
        cairn_gui_feed_button(desk->gui, (cairn_gui_button)event->code, event->is_down);
        if (event->is_down && event->is_repeat) {
            cairn_gui_feed_second_click(desk->gui);
        }
        break;
    case CAIRN_DESKTOP_KEY:
        feed_key(desk, fed, event);
        break;
    case CAIRN_DESKTOP_TEXT:
        fed->has_text = true;
        desk->since_press = 0;
        cairn_gui_feed_text(desk->gui, event->text);
        break;
    default:
        desk->since_move = 0;
        break;
    }
}

void cairn_desk_feed(cairn_desk* desk)
{
    desk->since_move += desk->since_move < TO_SETTLE ? 1 : 0;
    desk->since_press += desk->since_press < TO_SETTLE ? 1 : 0;
    feeding fed = {0};
    uint32_t taken = 0;
    for (; taken < desk->queue.count && !must_wait(desk, &fed, &desk->queue.items[taken]); taken++) {
        feed(desk, &fed, &desk->queue.items[taken]);
    }
    if (taken > 0) {
        desk->queue.count -= taken;
        memmove(desk->queue.items, desk->queue.items + taken, desk->queue.count * sizeof *desk->queue.items);
    }
}

bool cairn_desk_is_busy(const cairn_desk* desk)
{
    return desk->queue.count > 0 || desk->since_move < TO_DROP || desk->since_press < TO_SETTLE;
}
