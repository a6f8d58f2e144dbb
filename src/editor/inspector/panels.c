// The clock's buttons, and the tabs of the side.
#include "editor/inspector/parts.h"

#include <inttypes.h>

static const float speed_width = 7.0F; // Ems.
static const float tag_margin = 0.4F;

void cairn_tag_last(cairn_gui* gui, cairn_color color, const char* text)
{
    const cairn_box row = cairn_gui_last(gui).box;
    const cairn_box room = cairn_gui_room(gui);
    const cairn_vec2 size = cairn_gui_measure(gui, 0, text);
    const cairn_vec2 corner = {room.left + room.width - size.x - tag_margin * cairn_gui_em(gui),
                               row.top + (row.height - size.y) / 2};
    cairn_gui_draw_text(gui, corner, 0, color, text);
    cairn_gui_announce(gui, text, (cairn_box){corner.x, corner.y, size.x, size.y});
}

static void show_speeds(cairn_inspector* inspector)
{
    static const char* const speeds[] = {"Full speed", "1/2 speed", "1/4 speed", "1/8 speed", "1/16 speed"};
    cairn_gui* gui = inspector->gui;
    cairn_gui_next_width(gui, speed_width * cairn_gui_em(gui));
    if (cairn_gui_begin_combo(gui, "Speed", speeds[inspector->slowness])) {
        for (uint32_t i = 0; i < CAIRN_COUNT_OF(speeds); i++) {
            inspector->slowness =
                cairn_gui_choice(gui, speeds[i], i == inspector->slowness) ? i : inspector->slowness;
        }
        cairn_gui_end_popup(gui);
    }
}

void cairn_inspector_show_clock(cairn_inspector* inspector)
{
    cairn_gui* gui = inspector->gui;
    const uint32_t pause_key = CAIRN_GUI_F1 + 5;
    const uint32_t step_key = CAIRN_GUI_F1 + 6;
    if (cairn_gui_toggle(gui, "Pause", inspector->is_paused) || cairn_gui_key_pressed(gui, pause_key)) {
        inspector->is_paused = !inspector->is_paused;
    }
    cairn_gui_explain(gui, "Stops the game, or lets it go on. (F6)");
    cairn_gui_same_line(gui);
    if (cairn_gui_button_pressed(gui, "Step") || cairn_gui_key_pressed(gui, step_key)) {
        inspector->is_paused = true;
        inspector->steps_asked++;
    }
    cairn_gui_explain(gui, "Plays one frame, with the keys that are held. (F7)");
    cairn_gui_same_line(gui);
    show_speeds(inspector);
    cairn_gui_same_line(gui);
    cairn_gui_label(gui, CAIRN_INK_DIM,
                    cairn_caption_of("Frame %" PRIu64, cairn_world_frame(inspector->world)).text);
}

void cairn_inspector_show_side(cairn_inspector* inspector)
{
    static const struct {
        cairn_inspector_tab tab;
        const char* title;
        void (*show)(cairn_inspector* inspector);
    } tabs[] = {
        {CAIRN_ENTITY_TAB, "Entity", cairn_show_entity_tab},
        {CAIRN_FIND_TAB, "Find", cairn_show_find_tab},
        {CAIRN_WHY_TAB, "Why", cairn_show_why_tab},
        {CAIRN_TIME_TAB, "Time", cairn_show_time_tab},
    };
    cairn_gui* gui = inspector->gui;
    const cairn_inspector_tab wanted = inspector->next_tab;
    inspector->next_tab = CAIRN_NO_TAB;
    if (!cairn_gui_begin_tabs(gui, "inspector")) {
        return;
    }
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(tabs); i++) {
        if (cairn_gui_begin_tab(gui, tabs[i].title, tabs[i].tab == wanted)) {
            if (cairn_gui_begin_pane(gui, "tab", cairn_vec2_make(0, 0), CAIRN_GUI_PLAIN)) {
                tabs[i].show(inspector);
                cairn_gui_end_pane(gui);
            }
            cairn_gui_end_tab(gui);
        }
    }
    cairn_gui_end_tabs(gui);
}
