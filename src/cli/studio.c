// The studio's light and its measuring rod are added to the
// registry as content would be, under ids that no file can have.
#include "cli/studio.h"
#include "render/tools.h"

#ifdef CAIRN_HAS_GRAPHICS

#include "render/studio.h"

#include "platform/machine.h"

#include <string.h>

#define STUDIO_ID "<studio>"

enum {
    USUAL_SIDE = 640,
    BANDS_IN_A_METRE = 10,
    MOST_BANDS = 200,
    CENTIMETRES = 100,
};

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
    if (!cairn_studio_sit((cairn_allocator){0}, work->registry, cairn_name_of(preset->id),
                          cli_seed(work->call, "seed", 1), &work->portrait)) {
        return CAIRN_OUT_OF_MEMORY;
    }
    return work->portrait.figure_count > 0
               ? CAIRN_OK
               : cairn_report_error(&work->report, preset->place, "'%s' has no model to draw; give it a body",
                                    preset->id);
}

// Poses it at a turn, and finds the box that it then fills.
static cairn_status direct(shoot* work, float turn)
{
    const cairn_name move = cairn_name_of(cli_text(work->call, "move", NULL));
    const cairn_studio_pose pose = {
        .move = move,
        .phase = (float)cli_number(work->call, "phase", (double)cairn_studio_climax(work->registry, move)),
        .stance = cairn_name_of(cli_text(work->call, "stance", NULL)),
        .turn = turn};
    work->scene = cairn_studio_direct(work->registry, &work->portrait, pose, work->figures);
    return cairn_studio_measure((cairn_allocator){0}, &work->scene, &work->bounds);
}

static cairn_status add_rod(shoot* work)
{
    static const cairn_color colors[] = {{235, 235, 230, 255}, {40, 40, 46, 255}, {220, 50, 40, 255}};
    cairn_extent* bounds = &work->bounds;
    const float band = 1.0F / BANDS_IN_A_METRE;
    const float size = cairn_max(cairn_max(bounds->high.y, bounds->high.x - bounds->low.x), band);
    const uint32_t count = (uint32_t)cairn_clamp(ceilf(bounds->high.y / band), 1, MOST_BANDS);
    cairn_model_part_map_entry bands[MOST_BANDS];
    for (uint32_t i = 0; i < count; i++) {
        cairn_model_part* part = &bands[i].value;
        bands[i].key = (cairn_name){i + 1};
        cairn_value_reset(CAIRN_TYPE(cairn_model_part), part);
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

static cairn_status set_lights(shoot* work)
{
    const float pitch = (float)cli_number(work->call, "pitch", (double)CAIRN_STUDIO_PITCH);
    const cairn_ambience studio = cairn_studio_light(work->bounds, pitch, &work->scene);
    work->scene.ambience = cairn_name_of(STUDIO_ID);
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
    status = status == CAIRN_OK ? direct(&work, CAIRN_STUDIO_SIDEWAYS) : status;
    const cairn_extent own = work.bounds;
    const float turn = (float)cli_number(call, "turn", (double)CAIRN_STUDIO_TURN);
    status = status == CAIRN_OK ? direct(&work, turn) : status;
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
