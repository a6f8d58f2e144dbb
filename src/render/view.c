#include "render/view.h"

#include "render/mesh.h"

#include <cairn/render.h>

static const float near_plane = 1.0F;     // Metres.
static const float moon_depth = 120.0F;   // Metres each way from the focus.
static const float moonlit_height = 7.0F; // Metres of the nearest trees that the moon's map makes room for.
static const float reach_margin = 9.0F;   // Metres, for things whose middles are out of sight.
static const float map_margin = 1.0F;     // Metres.
static const float lamp_fade = 2.0F;   // Metres over which a lamp dims before a nearer one takes its place.
static const float arms_length = 1.2F; // Metres.
static const float least_dip = 0.02F;  // Keeps a ray that misses the ground from dividing by zero.

static const cairn_color night_vision_color = {150, 200, 185, 255};
static const float night_vision_light = 0.6F;
static const cairn_color dread_color = {150, 110, 190, 255};
static const float dread_tinge = 0.6F;
static const float reel_roll = 0.022F; // Radians.
static const float reel_zoom = 0.03F;
static const double roll_rate = 0.83; // Radians a second.
static const double zoom_rate = 1.37;

// Where the ray through the picture's top (1) or bottom (-1) right corner meets the ground.
static cairn_vec2 ground_corner(const cairn_view* view, float edge)
{
    const float pitch = view->ambience.camera_pitch * CAIRN_RADIANS_PER_DEGREE;
    const float spread = tanf(view->ambience.field_of_view * CAIRN_RADIANS_PER_DEGREE / 2);
    const float depth = view->eye.y / cairn_max(sinf(pitch) - edge * spread * cosf(pitch), least_dip);
    const float south = view->eye.z - depth * (cosf(pitch) + edge * spread * sinf(pitch));
    const float limit = view->ambience.fog_end;
    return cairn_vec2_make(cairn_min(depth * spread * view->aspect, limit),
                           cairn_clamp(south, -limit, limit));
}

static void aim_camera(cairn_view* view, const cairn_scene* scene, const cairn_ambience* given,
                       uint32_t width, uint32_t height)
{
    *view =
        (cairn_view){.ambience = given != NULL ? *given : cairn_scene_ambience(scene), .focus = scene->focus};
    const cairn_ambience* ambience = &view->ambience;
    const float pitch = ambience->camera_pitch * CAIRN_RADIANS_PER_DEGREE;
    const vec3s target = {{0, CAIRN_FOCUS_HEIGHT, 0}};
    view->aspect = (float)width / (float)height;
    view->eye = glms_vec3_muladds((vec3s){{0, sinf(pitch), cosf(pitch)}}, ambience->camera_distance, target);
    view->projection =
        glms_perspective(ambience->field_of_view * CAIRN_RADIANS_PER_DEGREE, view->aspect, near_plane,
                         ambience->camera_distance + ambience->fog_end + reach_margin);
    view->transform = glms_mat4_mul(view->projection, glms_lookat(view->eye, target, (vec3s){{0, 1, 0}}));
    glms_frustum_planes(view->transform, view->planes);
    const cairn_vec2 top = ground_corner(view, 1);
    view->ground_low = cairn_vec2_make(-top.x, top.y);
    view->ground_high = cairn_vec2_make(top.x, ground_corner(view, -1).y);
}

static cairn_color tinge(cairn_color color, cairn_color toward, float share)
{
    const vec4s mixed = glms_vec4_scale(
        glms_vec4_lerpc(cairn_display_color(color), cairn_display_color(toward), share), UINT8_MAX);
    return (cairn_color){(uint8_t)lrintf(mixed.x), (uint8_t)lrintf(mixed.y), (uint8_t)lrintf(mixed.z),
                         color.alpha};
}

// The picture is moved whole, and zooms only inward, so it takes in little that a steady one would not.
static void apply_mood(cairn_view* view, const cairn_mood* mood, double time)
{
    cairn_ambience* ambience = &view->ambience;
    ambience->sky_color = tinge(ambience->sky_color, night_vision_color, mood->night_vision);
    ambience->sky_intensity += night_vision_light * mood->night_vision;
    ambience->sky_color = tinge(ambience->sky_color, dread_color, dread_tinge * mood->dread);
    ambience->moon_color = tinge(ambience->moon_color, dread_color, dread_tinge * mood->dread);

    const float zoom = 1 + mood->reel * reel_zoom * (1 + (float)sin(time * zoom_rate));
    mat4s jolt = glms_scale_make((vec3s){{zoom / view->aspect, zoom, 1}});
    jolt = glms_translate(jolt, (vec3s){{2 * mood->shake.x, -2 * mood->shake.y, 0}});
    jolt = glms_rotate_z(jolt, mood->reel * reel_roll * (float)sin(time * roll_rate));
    view->transform = glms_mat4_mul(glms_scale(jolt, (vec3s){{view->aspect, 1, 1}}), view->transform);
}

// Three waves that never line up, so that the flame has no beat.
static float flicker(const cairn_lamp* lamp, double time)
{
    const double own = time + (double)(lamp->variation % 1024U);
    const double wave = 0.5 * sin(own * 7.3) + 0.3 * sin(own * 13.1) + 0.2 * sin(own * 23.9);
    return 1 + lamp->flicker * (float)wave / 2;
}

static float distance_from_focus(vec4s place)
{
    return cairn_vec2_length(cairn_vec2_make(place.x, place.z));
}

// Keeps the nearest lamps in order, as an insertion sort does.
static void offer_lamp(cairn_view* view, const cairn_lamp* lamp, double time)
{
    const vec4s place = {
        {lamp->position.x - view->focus.x, lamp->position.y, lamp->position.z - view->focus.y, lamp->radius}};
    if (lamp->radius <= 0 ||
        !cairn_view_sees(view, cairn_vec2_make(place.x, place.z), lamp->radius, place.y)) {
        return;
    }
    uint32_t at = view->lamp_count;
    for (; at > 0 && distance_from_focus(view->lamp_places[at - 1]) > distance_from_focus(place); at--) {
        if (at <= CAIRN_MAX_LAMPS) {
            view->lamp_places[at] = view->lamp_places[at - 1];
            view->lamp_colors[at] = view->lamp_colors[at - 1];
        }
    }
    if (at <= CAIRN_MAX_LAMPS) {
        const float brightness = lamp->intensity * flicker(lamp, time);
        view->lamp_places[at] = place;
        view->lamp_colors[at] = glms_vec4(glms_vec3_scale(cairn_linear_color(lamp->color), brightness), 0);
    }
    view->lamp_count += view->lamp_count <= CAIRN_MAX_LAMPS ? 1 : 0;
}

// Drops the lamp that is one too many, and dims those almost as far, so that none goes out at a stroke.
static void fade_far_lamps(cairn_view* view)
{
    const float furthest = distance_from_focus(view->lamp_places[CAIRN_MAX_LAMPS]);
    view->lamp_count = CAIRN_MAX_LAMPS;
    for (uint32_t i = 1; i < CAIRN_MAX_LAMPS; i++) {
        const float left = cairn_min((furthest - distance_from_focus(view->lamp_places[i])) / lamp_fade, 1);
        view->lamp_colors[i] = glms_vec4_scale(view->lamp_colors[i], left);
    }
}

void cairn_view_frame(cairn_view* view, const cairn_scene* scene, const cairn_ambience* ambience,
                      const cairn_lamp* lamps, uint32_t width, uint32_t height)
{
    aim_camera(view, scene, ambience, width, height);
    apply_mood(view, &scene->mood, scene->time);
    const float bearing = view->ambience.moon_bearing * CAIRN_RADIANS_PER_DEGREE;
    const float elevation = view->ambience.moon_elevation * CAIRN_RADIANS_PER_DEGREE;
    view->moon = (vec3s){{cosf(bearing) * cosf(elevation), sinf(elevation), sinf(bearing) * cosf(elevation)}};
    for (uint32_t i = 0; i < scene->lamp_count; i++) {
        offer_lamp(view, &lamps[i], scene->time);
    }
    for (uint32_t i = 0; i < scene->figure_count && view->creature_count < CAIRN_MAX_CREATURES; i++) {
        const cairn_figure* figure = &scene->figures[i];
        if (figure->is_watched && figure->holder == 0) {
            view->creatures[view->creature_count++] = cairn_vec2_subtract(figure->position, view->focus);
        }
    }
    if (view->lamp_count > CAIRN_MAX_LAMPS) {
        fade_far_lamps(view);
    }
    view->key_lamp_apart = cairn_clamp(distance_from_focus(view->lamp_places[0]) - arms_length, 0, 1);
}

bool cairn_view_sees(const cairn_view* view, cairn_vec2 base, float radius, float height)
{
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(view->planes); i++) {
        const vec4s plane = view->planes[i];
        const cairn_vec2 level = {plane.x, plane.z};
        const float furthest_in = cairn_vec2_dot(level, base) + radius * cairn_vec2_length(level) +
                                  cairn_max(plane.y * height, 0) + plane.w;
        if (furthest_in < 0) {
            return false;
        }
    }
    return cairn_vec2_length(base) - radius < view->ambience.fog_end;
}

// Slides a map's low edge onto a grid of texels that is fixed in the world, so that nothing in it shimmers
// as the focus moves. `origin` is where the focus lies along the same axis.
static float snap_edge(float low, float span, float origin, uint32_t texels)
{
    const double texel = (double)span / texels;
    return (float)(floor(((double)low + (double)origin) / texel) * texel - (double)origin);
}

mat4s cairn_view_moon_transform(const cairn_view* view, uint32_t texels)
{
    const mat4s look = glms_lookat(view->moon, glms_vec3_zero(), (vec3s){{0, 1, 0}});
    const float lean = moonlit_height / tanf(view->ambience.camera_pitch * CAIRN_RADIANS_PER_DEGREE);
    vec3s low = glms_vec3_zero();
    vec3s high = glms_vec3_zero();
    for (uint32_t i = 0; i < 8; i++) {
        const bool raised = (i & 4U) != 0;
        const vec3s corner = {
            {(i & 1U) != 0 ? view->ground_low.x : view->ground_high.x, raised ? moonlit_height : 0,
             ((i & 2U) != 0 ? view->ground_low.y : view->ground_high.y) + (raised ? lean : 0)}};
        const vec3s seen = glms_mat4_mulv3(look, corner, 0);
        low = glms_vec3_minv(low, glms_vec3_subs(seen, map_margin));
        high = glms_vec3_maxv(high, glms_vec3_adds(seen, map_margin));
    }
    const vec3s span = glms_vec3_sub(high, low);
    const vec3s origin = glms_mat4_mulv3(look, (vec3s){{view->focus.x, 0, view->focus.y}}, 0);
    const float left = snap_edge(low.x, span.x, origin.x, texels);
    const float bottom = snap_edge(low.y, span.y, origin.y, texels);
    return glms_mat4_mul(glms_ortho(left, left + span.x, bottom, bottom + span.y, -moon_depth, moon_depth),
                         look);
}

vec4s cairn_view_paint_transform(const cairn_view* view, uint32_t columns, uint32_t rows)
{
    const float width = view->ground_high.x - view->ground_low.x + 2 * map_margin;
    const float depth = view->ground_high.y - view->ground_low.y + 2 * map_margin;
    const float west = snap_edge(view->ground_low.x - map_margin, width, view->focus.x, columns);
    const float north = snap_edge(view->ground_low.y - map_margin, depth, view->focus.y, rows);
    return (vec4s){{2 / width, 2 / depth, -1 - 2 * west / width, -1 - 2 * north / depth}};
}

float cairn_scene_reach(const cairn_scene* scene, uint32_t width, uint32_t height)
{
    cairn_view view;
    aim_camera(&view, scene, NULL, width, height);
    const float corner = cairn_max(cairn_vec2_length(view.ground_low), view.ground_high.y);
    return cairn_min(corner, view.ambience.fog_end) + reach_margin;
}

cairn_vec2 cairn_scene_ground_direction(const cairn_scene* scene, cairn_vec2 on_screen)
{
    const float pitch = cairn_scene_ambience(scene).camera_pitch * CAIRN_RADIANS_PER_DEGREE;
    return cairn_vec2_normalize(cairn_vec2_make(on_screen.x, on_screen.y / sinf(pitch)));
}
