#include "systems/gizmos/board.h"
#include "systems/gizmos/gather.h"

cairn_pen cairn_pen_for(const cairn_self* self, const char* layer)
{
    cairn_gizmo_board* board = cairn_resource(self, &cairn_gizmos_resource);
    if (!cairn_shows_any_layer(&board->shown)) {
        return (cairn_pen){0};
    }
    const cairn_name name = cairn_name_of(layer);
    if (!cairn_shows_layer(&board->shown, name)) {
        return (cairn_pen){0};
    }
    const cairn_gizmo_layer* added = CAIRN_DEFINITION(self, cairn_gizmo_layer, name);
    return (cairn_pen){board, added != NULL ? added->color : CAIRN_GIZMO_COLOR, CAIRN_GIZMO_WIDTH, 0};
}

void cairn_draw_gizmo(cairn_pen pen, const cairn_gizmo* gizmo)
{
    if (cairn_pen_shows(pen)) {
        cairn_gizmo_board_add(pen.private_board, gizmo, cairn_frames_in(pen.seconds));
    }
}

static void draw(cairn_pen pen, cairn_gizmo gizmo)
{
    gizmo.color = pen.color;
    gizmo.width = pen.width;
    cairn_draw_gizmo(pen, &gizmo);
}

void cairn_draw_line(cairn_pen pen, cairn_vec2 from, cairn_vec2 to)
{
    draw(pen, (cairn_gizmo){.kind = CAIRN_GIZMO_LINE, .points = {from, to}});
}

void cairn_draw_arrow(cairn_pen pen, cairn_vec2 from, cairn_vec2 to)
{
    draw(pen, (cairn_gizmo){.kind = CAIRN_GIZMO_ARROW, .points = {from, to}});
}

void cairn_draw_circle(cairn_pen pen, cairn_vec2 center, float radius)
{
    draw(pen, (cairn_gizmo){.kind = CAIRN_GIZMO_CIRCLE, .points = {center}, .radius = radius});
}

void cairn_draw_polygon(cairn_pen pen, const cairn_vec2* corners, uint32_t count)
{
    for (uint32_t i = 2; i < count; i++) {
        draw(pen,
             (cairn_gizmo){.kind = CAIRN_GIZMO_TRIANGLE, .points = {corners[0], corners[i - 1], corners[i]}});
    }
}

void cairn_draw_label(cairn_pen pen, cairn_vec2 position, const char* text)
{
    draw(pen, (cairn_gizmo){.kind = CAIRN_GIZMO_LABEL, .points = {position}, .text = text});
}
