// The preset is spawned alone in an empty world. The studio's light and its measuring rod are added to the
// registry as content would be, under ids that no file can have.
#include "cli/studio.h"

#ifdef CAIRN_HAS_GRAPHICS

#include <cairn/platform.h>
#include <cairn/render.h>
#include <cairn/systems/moves.h>

#include <string.h>

#define STUDIO_ID "<studio>"

enum {
    SETTLING_FRAMES = 3, // For its gear to be made and put on.
    USUAL_SIDE = 640,
    BANDS_IN_A_METRE = 10,
    MOST_BANDS = 200,
    CENTIMETRES = 100,
};

static const float usual_turn = 35;  // Degrees.
static const float usual_pitch = 25; // Degrees.
static const float usual_phase = 0.5F;
static const float eye_level = 0.9F;   // Metres above the focus that the renderer's camera looks at.
static const float least_distance = 4; // Metres.
static const float distance_in_radii = 6;
static const float breathing_room = 1.1F;
static const float rod_thickness = 0.02F; // Of the subject's size.
static const float rod_gap = 0.12F;

typedef struct shoot {
    const cli_call* call;
    cairn_registry* registry;
    cairn_portrait portrait;
    cairn_figure figures[CAIRN_PORTRAIT_FIGURES + 1];
    cairn_scene scene;
    cairn_extent bounds;
    cairn_report report;
} shoot;

static cairn_status sit(shoot* work, const cairn_definition* preset)
{
    cairn_world_def def = cairn_world_defaults(work->registry);
    def.seed = cli_seed(work->call, "seed", 1);
    cairn_world* world = cairn_world_create(&def);
    if (world == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    const cairn_entity sitter = cairn_spawn(cairn_host(world), cairn_name_of(preset->id));
    for (uint32_t i = 0; i < SETTLING_FRAMES && (i == 0 || cairn_world_is_alive(world, sitter)); i++) {
        cairn_world_commit(world);
        cairn_portray(world, sitter, 1, &work->portrait);
        cairn_world_step(world);
    }
    cairn_world_destroy(world);
    return work->portrait.figure_count > 0
               ? CAIRN_OK
               : cairn_report_error(&work->report, preset->place, "'%s' has no model to draw; give it a body",
                                    preset->id);
}

// A gait is shown as a move is, so that a phase means the same for both.
static void direct(shoot* work)
{
    const char* text = cli_text(work->call, "move", NULL);
    const cairn_name name = cairn_name_of(text);
    const cairn_move* move = cairn_registry_find(work->registry, CAIRN_TYPE(cairn_move), name);
    const float strike = move != NULL && move->strike > 0 ? move->strike / move->duration : usual_phase;
    for (uint32_t i = 0; i < work->portrait.figure_count; i++) {
        cairn_figure* figure = &work->figures[i];
        *figure = work->portrait.figures[i];
        figure->position = cairn_vec2_make(0, 0);
        figure->facing = CAIRN_PI / 2 -
                         (float)cli_number(work->call, "turn", (double)usual_turn) * CAIRN_RADIANS_PER_DEGREE;
        figure->speed = 0;
        figure->move = name;
        figure->clip = move != NULL && !cairn_name_is_empty(move->clip) ? move->clip : name;
        figure->clip_phase = (float)cli_number(work->call, "phase", (double)strike);
        figure->stance = cli_has(work->call, "stance") ? cairn_name_of(cli_text(work->call, "stance", NULL))
                                                       : figure->stance;
    }
    work->scene = (cairn_scene){
        .registry = work->registry, .figures = work->figures, .figure_count = work->portrait.figure_count};
}

// The box that it fills as it faces east, or as it is turned for the picture.
static cairn_status measure(shoot* work, bool is_turned)
{
    cairn_extent extents[CAIRN_PORTRAIT_FIGURES];
    const float facing = work->figures[0].facing;
    work->figures[0].facing = is_turned ? facing : 0;
    const cairn_status status = cairn_scene_measure((cairn_allocator){0}, &work->scene, extents, NULL);
    work->figures[0].facing = facing;
    cairn_extent* all = &work->bounds;
    *all = (cairn_extent){0};
    for (uint32_t i = 0, found = 0; i < work->scene.figure_count && status == CAIRN_OK; i++) {
        const cairn_extent one = extents[i];
        if (one.low.x <= one.high.x) {
            *all = found++ == 0 ? one : *all;
            all->low = (cairn_vec3){cairn_min(all->low.x, one.low.x), 0, cairn_min(all->low.z, one.low.z)};
            all->high = (cairn_vec3){cairn_max(all->high.x, one.high.x), cairn_max(all->high.y, one.high.y),
                                     cairn_max(all->high.z, one.high.z)};
        }
    }
    return status;
}

static cairn_status add_rod(shoot* work)
{
    static const cairn_color colors[] = {{235, 235, 230, 255}, {40, 40, 46, 255}, {220, 50, 40, 255}};
    cairn_extent* bounds = &work->bounds;
    const float band = 1.0F / BANDS_IN_A_METRE;
    const float size = cairn_max(cairn_max(bounds->high.y, bounds->high.x - bounds->low.x), band);
    const uint32_t count = (uint32_t)cairn_clamp(ceilf(bounds->high.y / band), 1, MOST_BANDS);
    cairn_part_map_entry bands[MOST_BANDS];
    for (uint32_t i = 0; i < count; i++) {
        cairn_part* part = &bands[i].value;
        bands[i].key = (cairn_name){i + 1};
        cairn_value_reset(CAIRN_TYPE(cairn_part), part);
        part->position.y = (float)i * band;
        part->size = (cairn_vec3){size * rod_thickness, band, size * rod_thickness};
        part->color = colors[(i + 1) % BANDS_IN_A_METRE == 0 ? 2 : i % 2];
        part->shadow = false;
    }
    bounds->high.x += size * rod_gap;
    bounds->high.y = cairn_max(bounds->high.y, (float)count * band);
    work->figures[work->scene.figure_count++] =
        (cairn_figure){.model = cairn_name_of(STUDIO_ID),
                       .position = {bounds->high.x, (bounds->low.z + bounds->high.z) / 2},
                       .scale = 1};
    const cairn_model rod = {.parts = {bands, count, count}};
    return cairn_registry_define(work->registry, CAIRN_TYPE(cairn_model), STUDIO_ID, &rod, &work->report);
}

// The camera looks at a fixed height over the focus, so the focus is moved along the line of sight.
static cairn_status set_lights(shoot* work)
{
    const cairn_vec3 low = work->bounds.low;
    const cairn_vec3 high = work->bounds.high;
    const float degrees = (float)cli_number(work->call, "pitch", (double)usual_pitch);
    const cairn_vec2 slope = cairn_vec2_from_angle(degrees * CAIRN_RADIANS_PER_DEGREE);
    const float radius =
        breathing_room * cairn_max(high.x - low.x, high.y * slope.x + (high.z - low.z) * slope.y) / 2;
    const float distance = cairn_max(distance_in_radii * radius, least_distance);
    const float along = (high.y / 2 - eye_level) / slope.y;
    const cairn_ambience studio = {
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
        .camera_pitch = degrees,
        .camera_distance = distance + along,
        .field_of_view = 2 * cairn_atan2(radius, distance - (high.z - low.z) / 2) / CAIRN_RADIANS_PER_DEGREE,
        .cutaway_height = 2 * distance,
    };
    work->scene.ambience = cairn_name_of(STUDIO_ID);
    work->scene.focus = cairn_vec2_make((low.x + high.x) / 2, (low.z + high.z) / 2 - along * slope.x);
    return cairn_registry_define(work->registry, CAIRN_TYPE(cairn_ambience), STUDIO_ID, &studio,
                                 &work->report);
}

static cairn_status expose(shoot* work, const char* path)
{
    const uint32_t side = (uint32_t)cli_integer(work->call, "size", USUAL_SIDE);
    const cairn_platform_def window = {.title = "", .width = side, .height = side, .off_screen = true};
    cairn_platform* platform = NULL;
    cairn_renderer* renderer = NULL;
    cairn_status status = cairn_platform_create(&window, &platform, &work->report);
    if (status == CAIRN_OK) {
        status = cairn_renderer_create(&(cairn_renderer_def){.quality = CAIRN_QUALITY_FINE}, &renderer,
                                       &work->report);
    }
    if (status == CAIRN_OK) {
        status = cli_has(work->call, "icon")
                     ? cairn_renderer_save_icon(renderer, &work->scene, side, path, &work->report)
                     : cairn_renderer_screenshot(renderer, &work->scene, side, side, path, &work->report);
    }
    cairn_renderer_destroy(renderer);
    cairn_platform_destroy(platform);
    return status;
}

static bool names_a_move(const cli_call* call, const cli_game* game)
{
    const char* move = cli_text(call, "move", "idle");
    return strcmp(move, "idle") == 0 || strcmp(move, "walk") == 0 || strcmp(move, "run") == 0 ||
           cli_find_definition(game, "moves", move) != NULL;
}

cli_exit cli_take_portrait(const cli_call* call, const cli_game* game, const cairn_definition* preset)
{
    if (preset->is_abstract) {
        return cli_error("'%s' is abstract, so it cannot be spawned and drawn", preset->id);
    }
    if (!names_a_move(call, game)) {
        return CLI_EXIT_FAILURE;
    }
    const char* path = cli_text(call, "png", NULL);
    shoot work = {.call = call, .registry = game->library.registry};
    cairn_status status = sit(&work, preset);
    direct(&work);
    status = status == CAIRN_OK ? measure(&work, false) : status;
    const cairn_extent own = work.bounds;
    status = status == CAIRN_OK ? measure(&work, true) : status;
    status = status == CAIRN_OK ? add_rod(&work) : status;
    status = status == CAIRN_OK ? set_lights(&work) : status;
    status = status == CAIRN_OK ? expose(&work, path) : status;
    if (status == CAIRN_OK && !cli_has(call, "json")) {
        cli_print("Wrote %s. It is %ld cm tall, %ld long and %ld wide.\n", path,
                  lrintf(own.high.y * CENTIMETRES), lrintf((own.high.x - own.low.x) * CENTIMETRES),
                  lrintf((own.high.z - own.low.z) * CENTIMETRES));
    }
    return cli_finish(status, &work.report);
}

#else

cli_exit cli_take_portrait(CAIRN_MAYBE_UNUSED const cli_call* call, CAIRN_MAYBE_UNUSED const cli_game* game,
                           CAIRN_MAYBE_UNUSED const cairn_definition* preset)
{
    return cli_error("this cairn was built without graphics, so it cannot draw");
}

#endif
