#include "editor/view/widget.h"

// Lengths are in ems.
static const float thickness = 0.4F;
static const float smallest_pane = 6;

// `bar` is where its middle is, and `end` where the pane after it ends.
static void drag(cairn_gui* gui, float* size, float pointer, float bar, float end)
{
    const cairn_gui_item item = cairn_gui_last(gui);
    const float least = smallest_pane * cairn_gui_em(gui);
    if (item.is_held) {
        const float start = bar - *size;
        *size = floorf(cairn_max(cairn_min(pointer, end - least) - start, least));
    }
    if (item.is_held || item.is_hovered) {
        cairn_gui_draw_box(gui, item.box, item.is_held ? CAIRN_INK_ACCENT : CAIRN_INK_DIM, 2, 0);
    }
}

void cairn_split_across(cairn_gui* gui, const char* id, float* size)
{
    const cairn_box before = cairn_gui_last(gui).box;
    cairn_gui_same_line(gui);
    const cairn_box room = cairn_gui_room(gui);
    const cairn_box bar = {before.left + before.width, room.top, floorf(thickness * cairn_gui_em(gui)),
                           room.height};
    (void)cairn_click_area(gui, id, bar);
    drag(gui, size, cairn_gui_input_of(gui).pointer.x, bar.left + bar.width / 2, room.left + room.width);
    cairn_gui_same_line(gui);
    cairn_gui_move_to(gui, (cairn_vec2){bar.left + bar.width, bar.top});
}

void cairn_split_down(cairn_gui* gui, const char* id, float* size)
{
    const cairn_box before = cairn_gui_last(gui).box;
    const cairn_box room = cairn_gui_room(gui);
    const cairn_box bar = {room.left, before.top + before.height, room.width,
                           floorf(thickness * cairn_gui_em(gui))};
    (void)cairn_click_area(gui, id, bar);
    drag(gui, size, cairn_gui_input_of(gui).pointer.y, bar.top + bar.height / 2, room.top + room.height);
    cairn_gui_move_to(gui, (cairn_vec2){bar.left, bar.top + bar.height});
}
