#include "render/hud.h"

static void draw_mark(cairn_ink* ink, const cairn_typeface* faces, const cairn_mark* mark)
{
    const cairn_box box = mark->box;
    const cairn_vec2* at = mark->points;
    if (mark->kind == CAIRN_MARK_TEXT) {
        cairn_ink_text(
            ink,
            (cairn_lettering){mark->font, (int32_t)box.height, faces != NULL ? &faces[mark->font] : NULL},
            cairn_vec2_make(box.left, box.top), mark->text, mark->color);
    } else if (mark->kind == CAIRN_MARK_LINE) {
        cairn_ink_line(ink, CAIRN_STROKE_ROUND_LINE, at[0], at[1], mark->rim, mark->color);
    } else if (mark->kind == CAIRN_MARK_TRIANGLE) {
        cairn_ink_stroke(ink,
                         (cairn_stroke){{{at[0].x, at[0].y, 1}, {at[1].x, at[1].y, 1}, {at[2].x, at[2].y, 1}},
                                        mark->color,
                                        CAIRN_STROKE_TRIANGLE});
    } else {
        cairn_ink_stroke(ink, (cairn_stroke){{{box.left, box.top, 0},
                                              {box.width, box.height, 0},
                                              {mark->radius, mark->rim, mark->softness}},
                                             mark->color,
                                             CAIRN_STROKE_BOX});
    }
}

// An icon that is new has to be drawn first, which the ink must make way for.
static cairn_status draw_icon(cairn_pipeline* pipeline, const cairn_scene* scene, const cairn_mark* mark,
                              cairn_vec2 size, cairn_report* report)
{
    GLuint texture = 0;
    cairn_ink_end(&pipeline->ink);
    const cairn_status status = cairn_icons_get_for(pipeline->icons, scene->registry, mark, &texture, report);
    cairn_ink_begin(&pipeline->ink, pipeline->programs, size);
    if (status == CAIRN_OK) {
        cairn_ink_picture(&pipeline->ink, mark->box, texture, mark->color);
    }
    return status;
}

cairn_status cairn_hud_draw(cairn_pipeline* pipeline, const cairn_scene* scene, cairn_vec2 size,
                            cairn_report* report)
{
    if (scene->marks.count == 0) {
        return CAIRN_OK;
    }
    cairn_status status = CAIRN_OK;
    cairn_ink_begin(&pipeline->ink, pipeline->programs, size);
    for (uint32_t i = 0; i < scene->marks.count && status == CAIRN_OK; i++) {
        const cairn_mark* mark = &scene->marks.items[i];
        if (mark->kind == CAIRN_MARK_ICON) {
            status = draw_icon(pipeline, scene, mark, size, report);
        } else {
            draw_mark(&pipeline->ink, scene->marks.private_faces, mark);
        }
    }
    cairn_ink_end(&pipeline->ink);
    return status;
}
