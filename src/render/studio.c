#include "render/studio.h"

#include "render/camera.h"
#include "render/tools.h"

#include <cairn/systems/moves.h>

enum {
    SETTLING_FRAMES = 3 // For its gear to be made and put on.
};

static const float usual_phase = 0.5F;
static const float least_distance = 4; // Metres.
static const float distance_in_radii = 6;
static const float breathing_room = 1.1F;

bool cairn_studio_sit(cairn_allocator allocator, const cairn_registry* registry, cairn_name preset,
                      uint64_t seed, cairn_portrait* portrait)
{
    portrait->figure_count = 0;
    portrait->lamp_count = 0;
    if (cairn_registry_find_preset(registry, preset) == NULL) {
        return true;
    }
    cairn_world_def def = cairn_world_defaults(registry);
    def.allocator = allocator;
    def.seed = seed;
    cairn_world* world = cairn_world_create(&def);
    if (world == NULL) {
        return false;
    }
    const cairn_entity sitter = cairn_spawn(cairn_host(world), preset);
    for (uint32_t i = 0; i < SETTLING_FRAMES && (i == 0 || cairn_world_is_alive(world, sitter)); i++) {
        cairn_world_commit(world);
        cairn_portray(world, sitter, 1, portrait);
        cairn_world_step(world);
    }
    cairn_world_destroy(world);
    return true;
}

float cairn_studio_climax(const cairn_registry* registry, cairn_name move)
{
    const cairn_move* found = cairn_registry_find(registry, CAIRN_TYPE(cairn_move), move);
    return found != NULL && found->strike > 0 ? found->strike / found->duration : usual_phase;
}

// A gait is shown as a move is, so that a phase means the same for both.
cairn_scene cairn_studio_direct(const cairn_registry* registry, const cairn_portrait* portrait,
                                cairn_studio_pose pose, cairn_figure* figures)
{
    const cairn_move* move = cairn_registry_find(registry, CAIRN_TYPE(cairn_move), pose.move);
    for (uint32_t i = 0; i < portrait->figure_count; i++) {
        cairn_figure* figure = &figures[i];
        *figure = portrait->figures[i];
        figure->position = cairn_vec2_make(0, 0);
        figure->facing = CAIRN_PI / 2 - pose.turn * CAIRN_RADIANS_PER_DEGREE;
        figure->speed = 0;
        figure->entity = (cairn_entity){0};
        figure->move = pose.move;
        figure->clip = move != NULL && !cairn_name_is_empty(move->clip) ? move->clip : pose.move;
        figure->clip_phase = pose.phase;
        figure->stance = cairn_name_is_empty(pose.stance) ? figure->stance : pose.stance;
    }
    return (cairn_scene){.registry = registry, .figures = figures, .figure_count = portrait->figure_count};
}

cairn_status cairn_studio_measure(cairn_allocator allocator, const cairn_scene* scene, cairn_extent* bounds)
{
    cairn_extent extents[CAIRN_PORTRAIT_FIGURES];
    const cairn_status status = cairn_scene_measure(allocator, scene, extents, NULL);
    cairn_extent all = {0};
    for (uint32_t i = 0, found = 0; i < scene->figure_count && status == CAIRN_OK; i++) {
        const cairn_extent one = extents[i];
        if (one.low.x <= one.high.x) {
            all = found++ == 0 ? one : all;
            all.low = (cairn_vec3){cairn_min(all.low.x, one.low.x), 0, cairn_min(all.low.z, one.low.z)};
            all.high = (cairn_vec3){cairn_max(all.high.x, one.high.x), cairn_max(all.high.y, one.high.y),
                                    cairn_max(all.high.z, one.high.z)};
        }
    }
    *bounds = all;
    return status;
}

// The camera looks at a fixed height over the focus, so the focus is moved along the line of sight.
cairn_ambience cairn_studio_light(cairn_extent bounds, float pitch, cairn_scene* scene)
{
    const cairn_vec3 low = bounds.low;
    const cairn_vec3 high = bounds.high;
    const cairn_vec2 slope = cairn_vec2_from_angle(pitch * CAIRN_RADIANS_PER_DEGREE);
    const float radius =
        breathing_room * cairn_max(high.x - low.x, high.y * slope.x + (high.z - low.z) * slope.y) / 2;
    const float distance = cairn_max(distance_in_radii * radius, least_distance);
    const float along = (high.y / 2 - CAIRN_FOCUS_HEIGHT) / slope.y;
    scene->focus = cairn_vec2_make((low.x + high.x) / 2, (low.z + high.z) / 2 - along * slope.x);
    return (cairn_ambience){
        .moon_color = {255, 246, 230, 255},
        .moon_intensity = 1.5F,
        .moon_bearing = 125,
        .moon_elevation = 50,
        .sky_color = {225, 232, 255, 255},
        .sky_intensity = 0.65F,
        .fog_color = {96, 100, 108, 255},
        .fog_start = distance + fabsf(along),
        .fog_end = 2 * (distance + fabsf(along)),
        .ground_color = {104, 108, 112, 255},
        .exposure = 1,
        .camera_pitch = pitch,
        .camera_distance = distance + along,
        .field_of_view = 2 * cairn_atan2(radius, distance - (high.z - low.z) / 2) / CAIRN_RADIANS_PER_DEGREE,
        .cutaway_height = 2 * distance,
    };
}
