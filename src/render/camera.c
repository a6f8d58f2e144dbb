#include "render/camera.h"

#include "base/box.h"

static const float least_dip = 0.001F;  // Keeps a ray that misses the ground from dividing by zero.
static const float least_depth = 0.01F; // Metres.

cairn_ambience cairn_scene_ambience(const cairn_scene* scene)
{
    const cairn_ambience* found =
        cairn_registry_find(scene->registry, CAIRN_TYPE(cairn_ambience), scene->ambience);
    cairn_ambience defaults;
    cairn_value_reset(CAIRN_TYPE(cairn_ambience), &defaults);
    return found != NULL ? *found : defaults;
}

// Pixels to a metre, a metre away.
static float focal_length(const cairn_camera* camera)
{
    return cairn_max(camera->box.height, 1) / 2 / tanf(camera->field_of_view * CAIRN_RADIANS_PER_DEGREE / 2);
}

cairn_vec2 cairn_camera_ground_at(const cairn_camera* camera, cairn_vec2 pixel)
{
    const float sine = sinf(camera->pitch * CAIRN_RADIANS_PER_DEGREE);
    const float cosine = cosf(camera->pitch * CAIRN_RADIANS_PER_DEGREE);
    const cairn_vec2 ray =
        cairn_vec2_scale(cairn_vec2_subtract(pixel, cairn_middle_of(camera->box)), 1 / focal_length(camera));
    const float depth =
        (CAIRN_FOCUS_HEIGHT + camera->distance * sine) / cairn_max(sine + ray.y * cosine, least_dip);
    const float south = camera->distance * cosine - depth * (cosine - ray.y * sine);
    return cairn_vec2_add(camera->focus, cairn_vec2_make(depth * ray.x, south));
}

cairn_vec2 cairn_camera_pixel_of(const cairn_camera* camera, cairn_vec2 ground, float height)
{
    const float sine = sinf(camera->pitch * CAIRN_RADIANS_PER_DEGREE);
    const float cosine = cosf(camera->pitch * CAIRN_RADIANS_PER_DEGREE);
    const cairn_vec2 away = cairn_vec2_subtract(ground, camera->focus);
    const float up = height - CAIRN_FOCUS_HEIGHT;
    const float depth = cairn_max(camera->distance - up * sine - away.y * cosine, least_depth);
    const cairn_vec2 seen = {away.x, away.y * sine - up * cosine};
    return cairn_vec2_add(cairn_middle_of(camera->box), cairn_vec2_scale(seen, focal_length(camera) / depth));
}
