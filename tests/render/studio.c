#include "studio.h"

#include "looks_fixture.h"
#include "render/tools.h"

#include <epoxy/gl.h>

static const char looks[] =
    "ambiences:\n"
    "  clear: {vignette: 0, fog_start: 99, fog_end: 100, camera_pitch: 45, camera_distance: 20,\n"
    "          field_of_view: 40, ground_color: '#808080', moon_bearing: 180, moon_elevation: 45}\n"
    "  dark: {extends: clear, moon_intensity: 0}\n"
    "  foggy: {extends: clear, fog_start: 2, fog_end: 9, fog_color: '#c020c0'}\n"
    "  uncut: {extends: clear, cutaway: 0}\n"
    "  lively: {extends: clear, motes: 200, mist: 0.3}\n"
    "  indoors: {extends: clear, ground_roughness: 0, cutaway_height: 1.9}\n"
    "  dusty: {extends: indoors, motes: 512, mote_glow: 0}\n"
    "  unlit: {extends: dark, sky_intensity: 0, unseen_color: '#000040'}\n"
    "  solid: {extends: indoors, see_through: 0, cutaway: 0}\n"
    "models:\n"
    "  lining: {room_side: [1, 0], parts: {a: {size: [0.5, 3, 4], color: '#00ff00', glow: 1}}}\n"
    "  door: {extends: wall, parts: {a: {size: [2, 2.4, 0.2]}}}\n"
    "  dull_ball: {extends: ball, parts: {a: {glow: 0}}}\n"
    "  red_rug: {parts: {a: {shape: floor, size: [12, 0, 6], color: '#ff0000'}}}\n"
    "  parasol: {parts: {a: {size: [0.3, 3, 0.3]},\n"
    "                    b: {position: [0, 3, 0], size: [3, 0.2, 6], color: '#00ff00', glow: 1}}}\n"
    "  wall: {parts: {a: {size: [6, 3, 0.4], color: '#00ff00', glow: 1}}}\n"
    "  ghost: {extends: pillar, parts: {a: {shadow: false}}}\n"
    "  books: {parts: {a: {shape: slab, size: [2, 2, 2], color: '#ff0000', glow: 1, shadow: false}}}\n"
    "  paving: {parts: {a: {shape: floor, size: [4, 0, 4], pattern: flagstones},\n"
    "                   b: {position: [0, 0, -2.5], size: [4, 3, 1], pattern: ashlar, mottle: 0, shadow: "
    "false}}}\n"
    "  wide_paving: {extends: paving, parts: {a: {size: [8, 0, 4]}, b: {size: [8, 3, 1]}}}\n"
    "  square: {parts: {a: {shape: floor, size: [64, 0, 64], pattern: flagstones}}}\n"
    "  dyed: {extends: ball, parts: {a: {dye: cloth}}}\n"
    "  rod: {parts: {a: {position: [5, 0, 0], size: [10, 1, 1], color: '#00ff00'}}}\n"
    "  rug: {layer: 1, parts: {a: {shape: floor, size: [8, 0, 4]}}}\n"
    "  ball: {parts: {a: {shape: sphere, position: [0, 0.9, 0], color: '#ff0000', glow: 1}}}\n"
    "  pillar: {parts: {a: {shape: cylinder, size: [1.4, 6, 1.4], color: '#00ff00', glow: 1}}}\n"
    "  over: {layer: 2, parts: {a: {shape: patch, size: [4, 0, 4], color: '#ff0000'}}}\n"
    "  under: {layer: 1, parts: {a: {shape: floor, size: [8, 0, 8], color: '#00ff00'},\n"
    "                            b: {shape: patch, size: [4, 0, 4], color: '#0000ff'}}}\n"
    "  brazier: {parts: {a: {size: [0.1, 1, 0.1], emits: flare}}}\n"
    "particles:\n"
    "  flare: {sprays: {a: {count: 6, life: 1, vary: 0, size: 1.5, color: '#00ff00'}}}\n"
    "rigs:\n"
    "  rod: {sockets: {tip: {position: [11, 0, 0]}}}\n";

picture_studio studio;

int open_studio(__attribute__((unused)) void** state)
{
    const cairn_platform_def window = {.width = WIDTH, .height = HEIGHT, .off_screen = true};
    const cairn_renderer_def def = {counting_allocator(&studio.counts), CAIRN_QUALITY_FAST};
    studio.registry = load_looks(looks);
    assert_int_equal(cairn_platform_create(&window, &studio.platform, NULL), CAIRN_OK);
    assert_int_equal(cairn_renderer_create(&def, &studio.renderer, NULL), CAIRN_OK);
    return 0;
}

int close_studio(__attribute__((unused)) void** state)
{
    cairn_renderer_destroy(studio.renderer);
    cairn_platform_destroy(studio.platform);
    cairn_registry_destroy(studio.registry);
    return 0;
}

int use_fast(__attribute__((unused)) void** state)
{
    studio.fine = false;
    return 0;
}

int use_fine(__attribute__((unused)) void** state)
{
    studio.fine = true;
    return 0;
}

cairn_figure figure_at(const char* model, float x, float y)
{
    return (cairn_figure){.model = cairn_name_of(model), .position = {x, y}, .scale = 1};
}

cairn_scene scene_of(const char* ambience, const cairn_figure* figures, uint32_t count)
{
    return (cairn_scene){.registry = studio.registry,
                         .ambience = cairn_name_of(ambience),
                         .figures = figures,
                         .figure_count = count};
}

void draw(cairn_scene scene)
{
    cairn_renderer_set_quality(studio.renderer, studio.fine ? CAIRN_QUALITY_FINE : CAIRN_QUALITY_FAST);
    if (studio.fine) {
        assert_int_equal(cairn_renderer_capture(studio.renderer, &scene, WIDTH, HEIGHT, studio.pixels, NULL),
                         CAIRN_OK);
    } else {
        assert_int_equal(cairn_renderer_draw(studio.renderer, &scene, WIDTH, HEIGHT, NULL), CAIRN_OK);
        for (int row = 0; row < HEIGHT; row++) {
            glReadPixels(0, HEIGHT - 1 - row, WIDTH, 1, GL_RGB, GL_UNSIGNED_BYTE,
                         &studio.pixels[row * WIDTH * 3]);
        }
    }
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

pixel pixel_at(int column, int row)
{
    assert_in_range(column, 0, WIDTH - 1);
    assert_in_range(row, 0, HEIGHT - 1);
    const uint8_t* at = &studio.pixels[(row * WIDTH + column) * 3];
    return (pixel){at[0], at[1], at[2]};
}

cairn_vec2 project(float east, float up, float south)
{
    const float rise = (up - 0.9F - south) * sqrtf(0.5F);
    const float depth = 20 - (up - 0.9F + south) * sqrtf(0.5F);
    const float scale = HEIGHT / 2.0F / tanf(20 * CAIRN_RADIANS_PER_DEGREE) / depth;
    return cairn_vec2_make(east * scale, -rise * scale);
}

pixel seen_at(float east, float up, float south)
{
    const cairn_vec2 at = project(east, up, south);
    return pixel_at((int)(WIDTH / 2.0F + at.x), (int)(HEIGHT / 2.0F + at.y));
}

bool is_red(pixel color)
{
    return color.red > 2 * color.green && color.red > 2 * color.blue;
}

bool is_green(pixel color)
{
    return color.green > 2 * color.red && color.green > 2 * color.blue;
}
