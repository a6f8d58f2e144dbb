// A scene in a panel, drawn by the game's own renderer.
#ifndef CAIRN_SRC_EDITOR_VIEW_VIEWPORT_H
#define CAIRN_SRC_EDITOR_VIEW_VIEWPORT_H

#include "editor/editor.h"
#include "render/camera.h"
#include "render/plate.h"

/// It looks north at the scene's focus. Zeroed, it is the camera of the scene's ambience.
typedef struct cairn_lens {
    float pitch;    ///< Degrees below the horizon.
    float distance; ///< Metres.
} cairn_lens;

/// Zeroed, it is ready.
typedef struct cairn_viewport {
    cairn_box box; ///< Where it was last shown.
    cairn_lens lens;
    bool is_bright; ///< Even, white light and no fog, for working on a scene that is dark in play.
    bool cuts_away; ///< Tall things fade where they are in the way, as they do in play.
    bool is_smooth; ///< Its edges are smoothed even on a software rasterizer, which takes longer.
    const cairn_ambience* ambience; ///< Takes the place of the scene's. May be null.
    cairn_camera camera;            ///< The rest is the viewport's own.
    cairn_plate* plate;
    uint64_t drawn;
} cairn_viewport;

void cairn_viewport_free(cairn_editor* editor, cairn_viewport* viewport);

/// Lays out a surface, for `cairn_gui_last`, and shows the scene on it. It is drawn afresh only if `stamp`
/// differs from the last, or the size, the focus or the lens does. With no renderer only the camera is set.
void cairn_viewport_show(cairn_editor* editor, cairn_viewport* viewport, const char* id, cairn_vec2 size,
                         const cairn_scene* scene, uint64_t stamp);

/// What it draws a scene in.
cairn_ambience cairn_viewport_ambience(const cairn_viewport* viewport, const cairn_scene* scene);

/// Between pixels of the window and metres, as it was last shown.
cairn_vec2 cairn_viewport_ground_at(const cairn_viewport* viewport, cairn_vec2 pixel);
cairn_vec2 cairn_viewport_pixel_of(const cairn_viewport* viewport, cairn_vec2 ground, float height);

/// Call it next after showing. The wheel zooms about the pointer, and a drag with the right or middle button
/// pans.
void cairn_viewport_steer(cairn_editor* editor, cairn_viewport* viewport, cairn_vec2* focus);

// thumbnail.c

/// Draws a preset's icon. Only a few are made for each picture, so it may be a placeholder at first.
void cairn_draw_thumbnail(cairn_editor* editor, cairn_box box, const char* preset);

/// A faint pile of stones, for what has no look.
void cairn_draw_emblem(cairn_gui* gui, cairn_box box);

/// The shell calls it as it stops.
void cairn_thumbnails_free(cairn_editor* editor);

#endif
