#include "render/hud.h"

static void draw_mark(cairn_ink* ink, const cairn_mark* mark)
{
    const cairn_box box = mark->box;
    if (mark->kind == CAIRN_MARK_TEXT) {
        cairn_ink_text(ink, (cairn_lettering){mark->font, (int32_t)box.height},
                       cairn_vec2_make(box.left, box.top), mark->text, mark->color);
    } else if (mark->kind == CAIRN_MARK_BOX) {
        cairn_ink_stroke(
            ink,
            (cairn_stroke){{{box.left, box.top, 0}, {box.width, box.height, 0}, {mark->radius, mark->rim, 0}},
                           mark->color,
                           CAIRN_STROKE_BOX});
    }
}

void cairn_hud_draw(cairn_ink* ink, GLuint program, cairn_marks marks, cairn_vec2 size)
{
    if (marks.count == 0) {
        return;
    }
    cairn_ink_begin(ink, program, size);
    for (uint32_t i = 0; i < marks.count; i++) {
        draw_mark(ink, &marks.items[i]);
    }
    cairn_ink_end(ink);
}
