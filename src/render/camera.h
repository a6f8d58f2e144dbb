// Between a picture's pixels and the world, for tools. Nothing here needs OpenGL.
#ifndef CAIRN_SRC_RENDER_CAMERA_H
#define CAIRN_SRC_RENDER_CAMERA_H

#include <cairn/game/scene.h>
#include <cairn/systems/looks.h>

#define CAIRN_FOCUS_HEIGHT 0.9F // Metres above the ground that the camera looks at.

/// What a scene with no mood is drawn through.
typedef struct cairn_camera {
    cairn_vec2 focus;
    float pitch; ///< These three are as an ambience has them.
    float distance;
    float field_of_view;
    cairn_box box; ///< The picture, in pixels.
} cairn_camera;

/// The one that a scene names, or the defaults.
cairn_ambience cairn_scene_ambience(const cairn_scene* scene);

/// A pixel above the horizon gives ground that is far off.
cairn_vec2 cairn_camera_ground_at(const cairn_camera* camera, cairn_vec2 pixel);

/// A point behind the camera gives a pixel that is far outside the picture.
cairn_vec2 cairn_camera_pixel_of(const cairn_camera* camera, cairn_vec2 ground, float height);

#endif
