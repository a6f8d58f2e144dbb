// Scenes drawn off screen, judged by their pixels. Most tests run at both qualities.
#include "looks_fixture.h"
#include "render/plate.h"
#include "render/renderer.h"
#include "render/tools.h"
#include "studio.h"
#include "support/scratch_folder.h"

#include <cairn/render.h>
#include <cairn/vision/fog.h>

#include <epoxy/gl.h>
#include <stb_image.h>
#include <stdlib.h>
#include <string.h>

static const cairn_lamp lantern = {
    .position = {0, 1, 0}, .color = {255, 170, 90, 255}, .radius = 9, .intensity = 2};

TEST(the_lanterns_pool_is_warm_and_bright_in_cool_moonlight)
{
    cairn_scene scene = scene_of("clear", NULL, 0);
    scene.lamps = &lantern;
    scene.lamp_count = 1;
    draw(scene);
    const pixel near = seen_at(2, 0, 0);
    const pixel far = seen_at(11, 0, 0);
    assert_true(near.red > near.blue + 20);
    assert_true(far.blue > far.red + 20);
    assert_true(near.red > far.red + 50);
}

TEST(only_the_nearest_lamps_shine_when_there_are_too_many)
{
    cairn_lamp lamps[28];
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(lamps); i++) {
        lamps[i] = (cairn_lamp){{i < 12 ? -9 : 5, 1, 0}, {255, 0, 0, 255}, .radius = 4, .intensity = 1};
    }
    cairn_scene scene = scene_of("dark", NULL, 0);
    scene.lamps = lamps;
    scene.lamp_count = CAIRN_COUNT_OF(lamps);
    draw(scene);
    assert_true(is_red(seen_at(5, 0, 1)));
    assert_false(is_red(seen_at(-9, 0, 1)));
}

TEST(a_trunk_casts_a_long_shadow_from_the_lantern)
{
    const cairn_figure trunk = figure_at("pillar", 2.5F, 0);
    cairn_scene scene = scene_of("dark", &trunk, 1);
    scene.lamps = &lantern;
    scene.lamp_count = 1;
    draw(scene);
    assert_true(seen_at(5, 0, 0).red * 3 < seen_at(-5, 0, 0).red * 2);
}

TEST(the_moons_shadows_fall_away_from_it_even_from_out_of_sight)
{
    const cairn_figure trunk = figure_at("pillar", -15.5F, 0);
    draw(scene_of("clear", NULL, 0));
    const pixel lit = seen_at(-11, 0, 0);
    draw(scene_of("clear", &trunk, 1));
    assert_true(seen_at(-11, 0, 0).blue < lit.blue - 15);
}

TEST(fog_hides_what_is_far_from_the_focus)
{
    const cairn_figure balls[] = {figure_at("ball", 0, 0), figure_at("ball", 9.4F, 0)};
    draw(scene_of("foggy", balls, 2));
    assert_true(is_red(seen_at(0, 0.9F, 0)));
    assert_in_range(seen_at(9.4F, 0.9F, 0).blue, 0xc0 - 3, 0xc0 + 3);
    assert_in_range(pixel_at(0, 0).green, 0x20 - 1, 0x20 + 1);
    assert_true(seen_at(0, 0, -7).red > seen_at(0, 0, -3).red + 40);
}

TEST(a_figure_appears_where_the_camera_puts_it_with_north_up)
{
    const cairn_figure figures[] = {figure_at("ball", 30006, -20004), figure_at("undefined", 30000, -20000)};
    cairn_scene scene = scene_of("clear", figures, 2);
    scene.focus = cairn_vec2_make(30000, -20000);
    draw(scene);
    assert_true(is_red(seen_at(6, 0.9F, -4)));
    assert_false(is_red(seen_at(6.9F, 0.9F, -4)) || is_red(seen_at(-6, 0.9F, -4)) ||
                 is_red(seen_at(6, 0.9F, 4)));
}

static void expose(cairn_plate** plate, cairn_exposure exposure)
{
    cairn_renderer_set_quality(studio.renderer, studio.fine ? CAIRN_QUALITY_FINE : CAIRN_QUALITY_FAST);
    assert_int_equal(cairn_plate_draw(studio.renderer, plate, &exposure, NULL), CAIRN_OK);
    assert_int_equal(glGetError(), GL_NO_ERROR);
}

// It must be WIDTH by HEIGHT.
static pixel on_plate(const cairn_plate* plate, cairn_vec2 at)
{
    static uint8_t texels[HEIGHT][WIDTH][4];
    glBindTexture(GL_TEXTURE_2D, cairn_plate_texture(plate));
    glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
    assert_true(at.x >= 0 && at.x < WIDTH && at.y >= 0 && at.y < HEIGHT);
    const uint8_t* texel = texels[HEIGHT - 1 - (int)at.y][(int)at.x];
    assert_int_equal(texel[3], 255);
    return (pixel){texel[0], texel[1], texel[2]};
}

TEST(a_plate_shows_a_figure_at_the_pixel_that_its_camera_gives_from_however_far)
{
    cairn_figure ball = figure_at("ball", 132, -78);
    ball.scale = 6;
    cairn_scene scene = scene_of("clear", &ball, 1);
    scene.focus = cairn_vec2_make(100, -50);
    cairn_ambience far = cairn_scene_ambience(&scene);
    far.camera_distance = 130;
    far.camera_pitch = 80;
    const cairn_camera camera = {scene.focus, 80, 130, far.field_of_view, {0, 0, WIDTH, HEIGHT}};
    cairn_plate* plates[2] = {0};
    expose(&plates[0], (cairn_exposure){&scene, &far, 1, WIDTH, HEIGHT, true});
    expose(&plates[1], (cairn_exposure){&scene, NULL, 1, 50, 70, false});
    const cairn_vec2 at = cairn_camera_pixel_of(&camera, ball.position, 5.4F);
    assert_true(is_red(on_plate(plates[0], at)));
    for (uint32_t side = 0; side < 4; side++) {
        const cairn_vec2 step = cairn_vec2_from_angle((float)side * CAIRN_PI / 2);
        assert_true(is_red(on_plate(plates[0], cairn_vec2_add(at, cairn_vec2_scale(step, 2)))));
        assert_false(is_red(on_plate(plates[0], cairn_vec2_add(at, cairn_vec2_scale(step, 7)))));
    }
    cairn_plate_destroy(studio.renderer, plates[0]);
    cairn_plate_destroy(studio.renderer, plates[1]);
}

TEST(a_camera_agrees_with_the_renderers_matrix_and_undoes_itself)
{
    cairn_random random = {7};
    const cairn_scene scene = scene_of("clear", NULL, 0);
    cairn_ambience ambience = cairn_scene_ambience(&scene);
    for (uint32_t i = 0; i < 200; i++) {
        ambience.camera_pitch = cairn_random_between(&random, 30, 89);
        ambience.camera_distance = cairn_random_between(&random, 4, 300);
        const cairn_camera camera = {{0, 0},
                                     ambience.camera_pitch,
                                     ambience.camera_distance,
                                     ambience.field_of_view,
                                     {30, 20, 800, 500}};
        const cairn_vec2 at = {cairn_random_between(&random, 30, 830),
                               cairn_random_between(&random, 20, 520)};
        const cairn_vec2 ground = cairn_camera_ground_at(&camera, at);
        assert_true(cairn_vec2_distance(cairn_camera_pixel_of(&camera, ground, 0), at) < 0.05F);
        cairn_view view;
        cairn_view_frame(&view, &scene, &ambience, NULL, 800, 500);
        const vec4s clip = glms_mat4_mulv(view.transform, (vec4s){{ground.x, 1.5F, ground.y, 1}});
        const cairn_vec2 drawn = {430 + 400 * clip.x / clip.w, 270 - 250 * clip.y / clip.w};
        assert_true(cairn_vec2_distance(cairn_camera_pixel_of(&camera, ground, 1.5F), drawn) < 0.05F);
    }
}

TEST(after_a_reload_a_plate_builds_only_the_models_that_changed)
{
#define KEPT "models:\n  kept: {parts: {a: {size: [2, 2, 2]}}}\n"
    static const char* const versions[] = {
        KEPT "  lump: {parts: {a: {size: [3, 3, 3], color: '#ff0000', glow: 1}}}\n",
        KEPT "  lump: {parts: {a: {size: [3, 3, 3], color: '#ff0000', glow: 1}}}\n  other:\n",
        KEPT "  lump: {parts: {a: {size: [3, 3, 3], color: '#00ff00', glow: 1}}}\n", KEPT};
    static const uint64_t remade[] = {0, 0, 1, 2};
    const cairn_figure figures[] = {figure_at("lump", 0, 0), figure_at("kept", 5, 0)};
    const uint64_t before = studio.renderer->gallery.remade;
    uint64_t looks_of[4];
    cairn_plate* plate = NULL;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(versions); i++) {
        cairn_registry* registry = load_looks(versions[i]);
        const cairn_scene scene = {.registry = registry, .figures = figures, .figure_count = 2};
        expose(&plate, (cairn_exposure){&scene, NULL, i + 1, WIDTH, HEIGHT, false});
        const pixel middle = on_plate(plate, cairn_vec2_make(WIDTH / 2.0F, HEIGHT / 2.0F));
        assert_int_equal(is_red(middle), i < 2);
        assert_int_equal(is_green(middle), i == 2);
        assert_int_equal(studio.renderer->gallery.remade - before, remade[i]);
        looks_of[i] = cairn_look_fingerprint(registry, figures, 2);
        cairn_registry_destroy(registry);
    }
    assert_true(looks_of[0] == looks_of[1] && looks_of[1] != looks_of[2]);
    cairn_plate_destroy(studio.renderer, plate);
}

TEST(a_tree_that_would_hide_the_focus_is_cut_away)
{
    const cairn_figure figures[] = {figure_at("ball", 0, 0), figure_at("pillar", 0, 3),
                                    figure_at("pillar", 7, 3)};
    draw(scene_of("uncut", figures, 3));
    assert_true(is_green(seen_at(0, 0.9F, 0)));
    draw(scene_of("clear", figures, 3));
    assert_true(is_red(seen_at(0, 0.9F, 0)));
    assert_true(is_green(seen_at(0, 0.4F, 3.6F)));
    assert_true(is_green(seen_at(7, 4, 3)));
}

TEST(indoors_a_wall_before_the_focus_is_cut_and_one_behind_it_is_not)
{
    const cairn_figure figures[] = {figure_at("ball", 0, 0), figure_at("wall", 0, 0.9F),
                                    figure_at("wall", 0, -0.7F)};
    draw(scene_of("clear", figures, 3));
    assert_true(is_green(seen_at(0, 0.9F, 0)));
    draw(scene_of("indoors", figures, 3));
    assert_true(is_red(seen_at(0, 0.9F, 0)));
    assert_true(is_green(seen_at(1.2F, 1.5F, -0.5F)));
}

enum {
    FOG_SIDE = 48 // Cells of half a metre.
};

// The ground has one state north of a line, and another south of it. A wall may lie along the line.
static cairn_fog_map fog_split_at(float south, uint8_t to_north, uint8_t to_south, bool has_wall)
{
    static uint8_t states[FOG_SIDE][FOG_SIDE];
    static uint8_t cover[FOG_SIDE][FOG_SIDE];
    const int line = FOG_SIDE / 2 + (int)(2 * south);
    for (int row = 0; row < FOG_SIDE; row++) {
        memset(states[row], row <= line ? to_north : to_south, FOG_SIDE);
        memset(cover[row], row == line && has_wall ? CAIRN_VISION_FULL_HEIGHT : 0, FOG_SIDE);
    }
    return (cairn_fog_map){{-12, -12},           0.5F, FOG_SIDE, FOG_SIDE, (const uint8_t*)states,
                           (const uint8_t*)cover};
}

TEST(what_is_remembered_is_drained_but_legible_and_what_is_unseen_is_not_there)
{
    const cairn_figure figures[] = {figure_at("ball", 4, -4), figure_at("dull_ball", 4, 4)};
    cairn_scene scene = scene_of("unlit", figures, 2);
    scene.fog = fog_split_at(0, CAIRN_FOG_VISIBLE, CAIRN_FOG_REMEMBERED, false);
    draw(scene);
    assert_true(is_red(seen_at(4, 0.9F, -4)) && !is_red(seen_at(4, 0.9F, 4)));
    assert_true(seen_at(-4, 0, -4).green < 5 && seen_at(-4, 0, 4).green > 30);
    assert_true(seen_at(4, 0.9F, 4).red > seen_at(-4, 0, 4).red + 8);
    scene.fog = fog_split_at(0, CAIRN_FOG_VISIBLE, CAIRN_FOG_UNSEEN, false);
    draw(scene);
    assert_in_range(seen_at(4, 0.9F, 4).blue, 0x40 - 1, 0x40 + 1);
    assert_in_range(seen_at(4, 0.9F, 4).red, 0, 1);
    assert_in_range(seen_at(-4, 0, 4).blue, 0x40 - 1, 0x40 + 1);
}

TEST(a_wall_far_from_the_focus_shows_visible_ground_behind_it_and_no_other)
{
    const cairn_figure figures[] = {figure_at("wall", 7, 2.25F), figure_at("red_rug", 7, 0)};
    cairn_scene scene = scene_of("indoors", figures, 2);
    scene.fog = fog_split_at(2, CAIRN_FOG_VISIBLE, CAIRN_FOG_VISIBLE, true);
    draw(scene);
    const pixel through = seen_at(7, 2, 2.45F);
    assert_true(through.red > 50 && through.green > 50);
    assert_true(seen_at(7, 0.2F, 2.45F).red < 3);
    const uint8_t others[] = {CAIRN_FOG_REMEMBERED, CAIRN_FOG_UNSEEN};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(others); i++) {
        scene.fog = fog_split_at(2, others[i], CAIRN_FOG_VISIBLE, true);
        draw(scene);
        assert_true(seen_at(7, 2, 2.45F).red < 3 && seen_at(7, 2, 2.45F).green > through.green + 50);
    }
}

TEST(a_crown_is_as_well_seen_as_its_foot_and_a_walls_far_side_as_the_floor_there)
{
    const cairn_figure figures[] = {figure_at("parasol", -6, -1), figure_at("wall", 7, 0.25F)};
    cairn_scene scene = scene_of("solid", figures, 2);
    scene.fog = fog_split_at(0, CAIRN_FOG_VISIBLE, CAIRN_FOG_UNSEEN, true);
    draw(scene);
    assert_true(is_green(seen_at(-6, 3.2F, 1.5F)));
    assert_true(is_green(seen_at(7, 3, 0.2F)) && seen_at(7, 1.5F, 0.45F).green < 15);
}

TEST(a_rooms_wall_and_a_door_show_whole_and_the_next_rooms_wall_does_not)
{
    cairn_figure figures[] = {figure_at("lining", -5, 0.25F), figure_at("lining", 5, 0.5F),
                              figure_at("door", 0, 0.25F)};
    figures[0].facing = -CAIRN_PI / 2;
    figures[1].facing = CAIRN_PI / 2;
    cairn_scene scene = scene_of("solid", figures, 3);
    scene.fog = fog_split_at(0, CAIRN_FOG_VISIBLE, CAIRN_FOG_UNSEEN, true);
    draw(scene);
    assert_true(seen_at(-5, 3, 0.25F).green > 150 && seen_at(-5, 1.5F, 0.5F).green > 150);
    assert_true(seen_at(0, 1.5F, 0.35F).green > 150);
    assert_true(!is_green(seen_at(5, 3, 0.5F)) && !is_green(seen_at(5, 1.5F, 0.75F)));
}

TEST(a_watched_creature_shows_on_unseen_ground_and_a_memory_is_dim_even_with_no_map)
{
    cairn_figure figures[] = {figure_at("ball", -4, 4), figure_at("ball", 4, 4)};
    figures[0].is_watched = true;
    figures[1].is_remembered = true;
    cairn_scene scene = scene_of("clear", figures, 2);
    draw(scene);
    assert_true(seen_at(4, 0.9F, 4).red < seen_at(-4, 0.9F, 4).red * 3 / 4);
    scene.fog = fog_split_at(0, CAIRN_FOG_VISIBLE, CAIRN_FOG_UNSEEN, false);
    draw(scene);
    assert_true(is_red(seen_at(-4, 0.9F, 4)) && !is_red(seen_at(4, 0.9F, 4)));
}

TEST(a_wall_stops_the_light_of_a_lamp_that_is_not_the_nearest)
{
    const cairn_lamp lamps[] = {{{0, 1, 0}, {0, 0, 255, 255}, .radius = 1, .intensity = 1},
                                {{6, 1, -2}, {255, 0, 0, 255}, .radius = 8, .intensity = 3}};
    cairn_scene scene = scene_of("unlit", NULL, 0);
    scene.lamps = lamps;
    scene.lamp_count = CAIRN_COUNT_OF(lamps);
    scene.fog = fog_split_at(0, CAIRN_FOG_VISIBLE, CAIRN_FOG_VISIBLE, false);
    draw(scene);
    const pixel before = seen_at(6, 0, -1);
    assert_true(seen_at(6, 0, 1.5F).red > 60);
    scene.fog = fog_split_at(0, CAIRN_FOG_VISIBLE, CAIRN_FOG_VISIBLE, true);
    draw(scene);
    assert_true(seen_at(6, 0, 1.5F).red < 5);
    assert_int_equal(seen_at(6, 0, -1).red, before.red);
}

static void keep_picture(uint8_t kept[BYTES], cairn_scene scene)
{
    draw(scene);
    memcpy(kept, studio.pixels, BYTES);
}

static int count_changes(const uint8_t kept[BYTES], cairn_scene scene)
{
    draw(scene);
    int count = 0;
    for (int i = 0; i < BYTES; i += 3) {
        count += abs(kept[i + 1] - studio.pixels[i + 1]) > 5;
    }
    return count;
}

static int contrast_along(float up, float south)
{
    int low = UINT8_MAX;
    int high = 0;
    for (int step = -30; step <= 30; step++) {
        const int green = seen_at((float)step / 10, up, south).green;
        low = green < low ? green : low;
        high = green > high ? green : high;
    }
    return high - low;
}

TEST(a_pattern_runs_on_across_figures_and_stops_under_a_rug)
{
    static uint8_t whole[BYTES];
    const cairn_figure one[] = {figure_at("wide_paving", 0.3F, 0), figure_at("rug", 0, 0)};
    const cairn_figure two[] = {figure_at("paving", -1.7F, 0), figure_at("paving", 2.3F, 0)};
    keep_picture(whole, scene_of("indoors", one, 1));
    assert_true(contrast_along(0, 0.4F) > 15 && contrast_along(1, -2) > 10);
    assert_true(count_changes(whole, scene_of("indoors", two, 2)) < 30);
    draw(scene_of("indoors", one, 2));
    assert_true(contrast_along(0, 0.4F) < 3);
}

// Patterns repeat every 40 m, so there the picture is the same.
TEST(the_picture_is_as_exact_50_km_from_the_origin)
{
    static uint8_t near[BYTES];
    cairn_figure figure = figure_at("square", 0, 0);
    cairn_scene scene = scene_of("indoors", &figure, 1);
    keep_picture(near, scene);
    scene.focus = figure.position = cairn_vec2_make(50000, -50000);
    assert_true(count_changes(near, scene) < 10);
    scene = scene_of("clear", NULL, 0);
    scene.focus = figure.position;
    keep_picture(near, scene);
    assert_true(contrast_along(0, 0) > 8);
    scene.focus.x += 1.0F / 256; // The least step there is.
    assert_true(count_changes(near, scene) < 100);
}

TEST(a_shadowless_part_casts_none_and_as_a_slab_is_not_drawn_from_behind)
{
    cairn_figure figures[] = {figure_at("ghost", -5, 0), figure_at("books", 5, 0)};
    draw(scene_of("indoors", NULL, 0));
    const pixel lit = seen_at(-2, 0, 0);
    figures[1].facing = CAIRN_PI / 2;
    draw(scene_of("indoors", figures, 2));
    assert_int_equal(seen_at(-2, 0, 0).blue, lit.blue);
    assert_true(is_green(seen_at(-5, 2, 0)) && is_red(seen_at(5, 2, 0)));
    figures[1].facing = -CAIRN_PI / 2;
    draw(scene_of("indoors", figures, 2));
    assert_false(is_red(seen_at(5, 2, 0)));
}

TEST(dust_shows_only_in_lamplight)
{
    static uint8_t clean[BYTES];
    for (uint32_t lamps = 0; lamps < 2; lamps++) {
        cairn_scene scene = scene_of("indoors", NULL, 0);
        scene.lamps = &lantern;
        scene.lamp_count = lamps;
        keep_picture(clean, scene);
        scene.ambience = cairn_name_of("dusty");
        assert_int_equal(count_changes(clean, scene) > 0, lamps > 0);
    }
}

TEST(patches_cover_floors_and_lower_layers_in_any_order)
{
    const cairn_figure figures[] = {figure_at("over", 0, 0), figure_at("under", 0, 0),
                                    figure_at("over", 9, 0)};
    draw(scene_of("clear", figures, 3));
    assert_true(is_red(seen_at(0, 0, 0)));
    assert_true(is_green(seen_at(3, 0, 0)));
    assert_false(is_green(seen_at(5, 0, 0)));
}

TEST(a_hurt_figure_flashes)
{
    cairn_figure figure = figure_at("pillar", 0, 0);
    figure.hurt = 1;
    cairn_scene scene = scene_of("clear", &figure, 1);
    draw(scene);
    assert_true(seen_at(0, 2, 0).red > 200);
}

TEST(the_same_scene_gives_the_same_picture_and_allocates_nothing)
{
    static uint8_t first[BYTES];
    const cairn_figure figures[] = {figure_at("ball", 1, 0), figure_at("pillar", 3, 2),
                                    figure_at("over", 0, 0)};
    const cairn_scene scene = scene_of("lively", figures, 3);
    cairn_scene later = scene;
    later.time = 1.5;
    draw(scene);
    memcpy(first, studio.pixels, BYTES);
    const uint64_t calls = studio.counts.calls;
    draw(later);
    assert_memory_not_equal(first, studio.pixels, BYTES);
    draw(scene);
    assert_memory_equal(first, studio.pixels, BYTES);
    assert_int_equal(studio.counts.calls, calls);
}

TEST(the_view_tells_its_reach_and_the_direction_of_a_click)
{
    const cairn_scene scene = scene_of("clear", NULL, 0);
    const float reach = cairn_scene_reach(&scene, WIDTH, HEIGHT);
    for (int degrees = 0; degrees < 360; degrees += 5) {
        const cairn_vec2 way = cairn_vec2_from_angle((float)degrees * CAIRN_RADIANS_PER_DEGREE);
        const cairn_vec2 rim = project(way.x * (reach - 3), 0, way.y * (reach - 3));
        assert_true(fabsf(rim.x) > WIDTH / 2.0F || fabsf(rim.y) > HEIGHT / 2.0F);
        const cairn_vec2 found = cairn_scene_ground_direction(&scene, project(way.x * 4, 0.9F, way.y * 4));
        assert_true(cairn_vec2_distance(found, way) < 1e-3F);
    }
    assert_true(reach < 40);
}

TEST(a_screenshot_is_the_picture_as_a_png_or_a_reported_failure)
{
    const scratch_path folder = scratch_create();
    const scratch_path file = scratch_path_of(&folder, "picture.png");
    const char* path = file.text;
    const cairn_figure figure = figure_at("ball", 2, 3);
    const cairn_scene scene = scene_of("", &figure, 1);
    draw(scene);
    assert_int_equal(cairn_renderer_screenshot(studio.renderer, &scene, WIDTH, HEIGHT, path, NULL), CAIRN_OK);
    int size[2] = {0};
    uint8_t* loaded = stbi_load(path, &size[0], &size[1], NULL, 3);
    assert_true(size[0] == WIDTH && size[1] == HEIGHT);
    assert_memory_equal(loaded, studio.pixels, BYTES);
    stbi_image_free(loaded);
    scratch_remove(&folder);

    cairn_report report = {0};
    assert_int_equal(cairn_renderer_screenshot(studio.renderer, &scene, 9, 7, path, &report),
                     CAIRN_FILE_ERROR);
    assert_int_equal(cairn_renderer_screenshot(studio.renderer, &scene, 9000, 1, path, &report),
                     CAIRN_OVER_LIMIT);
    assert_int_equal(report.error_count, 2);
    cairn_report_free(&report);
}

TEST(a_failed_allocation_leaves_the_renderer_usable_and_leaks_nothing)
{
    const cairn_figure figures[] = {figure_at("ball", 0, 0), figure_at("under", 0, 0)};
    const cairn_scene scene = scene_of("clear", figures, 2);
    allocation_counts counts = {0};
    const cairn_renderer_def def = {counting_allocator(&counts), CAIRN_QUALITY_FAST};
    cairn_renderer* renderer = NULL;
    assert_int_equal(cairn_renderer_create(&def, &renderer, NULL), CAIRN_OK);
    uint64_t failures = 0;
    cairn_status status = CAIRN_OUT_OF_MEMORY;
    while (status == CAIRN_OUT_OF_MEMORY) {
        counts.fail_at = counts.calls + ++failures;
        status = cairn_renderer_draw(renderer, &scene, WIDTH, HEIGHT, NULL);
    }
    assert_int_equal(status, CAIRN_OK);
    assert_true(failures > 4);
    cairn_renderer_destroy(renderer);
    assert_int_equal(counts.bytes, 0);
}

TEST(a_dye_replaces_only_its_own_parts_color_and_a_tint_covers_all)
{
    const cairn_color green = {0, 255, 0, 255};
    cairn_figure figures[] = {figure_at("dyed", -4, 0), figure_at("dyed", -2, 0), figure_at("ball", 2, 0),
                              figure_at("ball", 4, 0)};
    figures[0].dyes.cloth = figures[1].dyes.hair = figures[2].dyes.cloth = figures[3].tint = green;
    draw(scene_of("clear", figures, 4));
    assert_true(is_green(seen_at(-4, 0.9F, 0)) && is_green(seen_at(4, 0.9F, 0)));
    assert_true(is_red(seen_at(-2, 0.9F, 0)) && is_red(seen_at(2, 0.9F, 0)));
}

static int redness_of(cairn_figure figure, float faded)
{
    figure.faded = faded;
    draw(scene_of("clear", &figure, 1));
    int sum = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const pixel color = pixel_at(i % WIDTH, i / WIDTH);
        sum += color.red > color.green ? color.red - color.green : 0;
    }
    return sum;
}

TEST(a_figure_thins_as_it_fades)
{
    cairn_figure ball = figure_at("ball", 0, 0);
    ball.scale = 3;
    const int solid = redness_of(ball, 0);
    assert_in_range(redness_of(ball, 0.5F), solid * 2 / 5, solid * 3 / 5);
    assert_int_equal(redness_of(ball, 1), 0);
}

TEST(bursts_emitting_parts_and_wind_ups_are_drawn)
{
    const cairn_figure brazier = figure_at("brazier", -6, 0);
    const cairn_burst burst = {.particles = cairn_name_of("flare"), .position = {6, 0}, .direction = {1, 0}};
    const cairn_swing swing = {.reach = 3, .arc = 2, .strike = 0.5F, .age = 0.49F};
    cairn_scene scene = scene_of("dark", &brazier, 1);
    scene.bursts = &burst;
    scene.burst_count = 1;
    scene.swings = &swing;
    scene.swing_count = 1;
    scene.time = 0.1;
    draw(scene);
    assert_true(is_green(seen_at(6, 1, 0)));
    assert_true(is_green(seen_at(-6, 1, 0)));
    assert_true(seen_at(2.4F, 0, 0).red > seen_at(-2.4F, 0, 0).red + 60);
    scene.time = 1.1;
    draw(scene);
    assert_false(is_green(seen_at(6, 1, 0)));
    assert_true(is_green(seen_at(-6, 1, 0)));
}

TEST(a_creature_is_outlined_and_scenery_is_not)
{
    cairn_figure balls[] = {figure_at("ball", -4, 0), figure_at("ball", 4, 0)};
    balls[0].scale = balls[1].scale = 2;
    balls[1].is_watched = true;
    draw(scene_of("clear", balls, 2));
    int darkest[2] = {UINT8_MAX, UINT8_MAX};
    for (int column = 0; column < WIDTH; column++) {
        const pixel color = pixel_at(column, HEIGHT / 2 + (int)project(4, 2.4F, 0).y);
        const int side = column >= WIDTH / 2;
        const int peak = color.red > color.blue ? color.red : color.blue;
        darkest[side] = peak < darkest[side] ? peak : darkest[side];
    }
    assert_true(darkest[1] * 3 < darkest[0] * 2);
    assert_true(is_red(seen_at(4, 1.8F, 0)));
}

static void draw_mood(cairn_mood mood)
{
    const cairn_figure ball = figure_at("ball", 0, 0);
    cairn_scene scene = scene_of("clear", &ball, 1);
    scene.mood = mood;
    draw(scene);
}

TEST(a_mood_colors_the_edges_a_flash_covers_all_and_a_shake_moves_it)
{
    draw_mood((cairn_mood){0});
    const pixel corner = pixel_at(1, 1);
    const pixel near = seen_at(3, 0, 0);
    draw_mood((cairn_mood){.hurt = 1});
    assert_true(is_red(pixel_at(1, 1)));
    assert_int_equal(seen_at(3, 0, 0).red, near.red);
    draw_mood((cairn_mood){.dread = 1});
    assert_true(pixel_at(1, 1).green * 3 < corner.green);
    draw_mood((cairn_mood){.flash = {0, 255, 0, 200}});
    assert_true(is_green(seen_at(3, 0, 0)) && is_green(pixel_at(1, 1)));
    draw_mood((cairn_mood){.shake = {0.25F, 0}});
    assert_false(is_red(pixel_at(WIDTH / 2, HEIGHT / 2)));
    assert_true(is_red(pixel_at(WIDTH / 2 + HEIGHT / 4, HEIGHT / 2)));
}

TEST(a_software_rasterizer_gets_fast_quality_in_the_window_and_fine_in_a_screenshot)
{
    if (strstr((const char*)glGetString(GL_RENDERER), "llvmpipe") == NULL) {
        skip();
    }
    static uint8_t fast[BYTES];
    static uint8_t other[BYTES];
    const cairn_figure trunk = figure_at("pillar", 3, 0);
    const cairn_scene scene = scene_of("clear", &trunk, 1);
    const cairn_render_quality qualities[] = {CAIRN_QUALITY_FAST, CAIRN_QUALITY_FINE,
                                              CAIRN_QUALITY_AUTOMATIC};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(qualities); i++) {
        cairn_renderer_set_quality(studio.renderer, qualities[i]);
        assert_int_equal(cairn_renderer_draw(studio.renderer, &scene, WIDTH, HEIGHT, NULL), CAIRN_OK);
        glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGB, GL_UNSIGNED_BYTE, i == 0 ? fast : other);
        assert_true(i == 0 || (memcmp(fast, other, BYTES) == 0) == (qualities[i] != CAIRN_QUALITY_FINE));
    }
    assert_int_equal(cairn_renderer_capture(studio.renderer, &scene, WIDTH, HEIGHT, other, NULL), CAIRN_OK);
    draw(scene);
    assert_memory_equal(other, studio.pixels, BYTES);
}

// Returns how high the scene then is, in a window of 1280 x 720.
static uint32_t height_after(uint32_t pictures, double seconds_each)
{
    const cairn_scene scene = scene_of("clear", NULL, 0);
    for (uint32_t i = 0; i < pictures; i++) {
        cairn_renderer_keep_pace(studio.renderer, seconds_each);
    }
    assert_int_equal(cairn_renderer_draw(studio.renderer, &scene, 1280, 720, NULL), CAIRN_OK);
    return cairn_renderer_scene_height(studio.renderer);
}

TEST(late_pictures_shrink_the_scene_at_automatic_quality_and_quick_ones_restore_it)
{
    if (strstr((const char*)glGetString(GL_RENDERER), "llvmpipe") == NULL) {
        skip();
    }
    cairn_renderer_set_quality(studio.renderer, CAIRN_QUALITY_AUTOMATIC);
    cairn_renderer_keep_pace(studio.renderer, 3); // One hitch changes nothing.
    assert_int_equal(height_after(9, 0.029), 450);
    assert_int_equal(height_after(5, 0.032), 405);
    assert_int_equal(height_after(100, 0.027), 405);
    assert_int_equal(height_after(100, 1), 270);
    assert_int_equal(height_after(60, 0.02), 315);
    cairn_renderer_set_quality(studio.renderer, CAIRN_QUALITY_FAST);
    assert_int_equal(height_after(100, 1), 450);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_BOTH_QUALITIES(the_lanterns_pool_is_warm_and_bright_in_cool_moonlight),
        AT_BOTH_QUALITIES(a_trunk_casts_a_long_shadow_from_the_lantern),
        AT_BOTH_QUALITIES(the_moons_shadows_fall_away_from_it_even_from_out_of_sight),
        AT_BOTH_QUALITIES(a_tree_that_would_hide_the_focus_is_cut_away),
        AT_BOTH_QUALITIES(indoors_a_wall_before_the_focus_is_cut_and_one_behind_it_is_not),
        AT_BOTH_QUALITIES(a_wall_far_from_the_focus_shows_visible_ground_behind_it_and_no_other),
        cmocka_unit_test_setup(what_is_remembered_is_drained_but_legible_and_what_is_unseen_is_not_there,
                               use_fast),
        cmocka_unit_test_setup(a_crown_is_as_well_seen_as_its_foot_and_a_walls_far_side_as_the_floor_there,
                               use_fast),
        cmocka_unit_test_setup(a_wall_stops_the_light_of_a_lamp_that_is_not_the_nearest, use_fast),
        cmocka_unit_test_setup(a_rooms_wall_and_a_door_show_whole_and_the_next_rooms_wall_does_not, use_fast),
        cmocka_unit_test_setup(a_watched_creature_shows_on_unseen_ground_and_a_memory_is_dim_even_with_no_map,
                               use_fast),
        AT_BOTH_QUALITIES(a_pattern_runs_on_across_figures_and_stops_under_a_rug),
        cmocka_unit_test_setup(the_picture_is_as_exact_50_km_from_the_origin, use_fast),
        cmocka_unit_test_setup(a_shadowless_part_casts_none_and_as_a_slab_is_not_drawn_from_behind, use_fast),
        cmocka_unit_test_setup(dust_shows_only_in_lamplight, use_fast),
        AT_BOTH_QUALITIES(the_same_scene_gives_the_same_picture_and_allocates_nothing),
        cmocka_unit_test_setup(only_the_nearest_lamps_shine_when_there_are_too_many, use_fast),
        cmocka_unit_test_setup(fog_hides_what_is_far_from_the_focus, use_fast),
        cmocka_unit_test_setup(a_figure_appears_where_the_camera_puts_it_with_north_up, use_fast),
        AT_BOTH_QUALITIES(a_plate_shows_a_figure_at_the_pixel_that_its_camera_gives_from_however_far),
        cmocka_unit_test(a_camera_agrees_with_the_renderers_matrix_and_undoes_itself),
        cmocka_unit_test_setup(after_a_reload_a_plate_builds_only_the_models_that_changed, use_fast),
        cmocka_unit_test_setup(patches_cover_floors_and_lower_layers_in_any_order, use_fast),
        cmocka_unit_test_setup(a_dye_replaces_only_its_own_parts_color_and_a_tint_covers_all, use_fast),
        AT_BOTH_QUALITIES(bursts_emitting_parts_and_wind_ups_are_drawn),
        AT_BOTH_QUALITIES(a_mood_colors_the_edges_a_flash_covers_all_and_a_shake_moves_it),
        cmocka_unit_test_setup(a_software_rasterizer_gets_fast_quality_in_the_window_and_fine_in_a_screenshot,
                               use_fine),
        AT_BOTH_QUALITIES(a_creature_is_outlined_and_scenery_is_not),
        AT_BOTH_QUALITIES(a_figure_thins_as_it_fades),
        cmocka_unit_test_setup(a_hurt_figure_flashes, use_fast),
        cmocka_unit_test_setup(a_screenshot_is_the_picture_as_a_png_or_a_reported_failure, use_fine),
        cmocka_unit_test(late_pictures_shrink_the_scene_at_automatic_quality_and_quick_ones_restore_it),
        cmocka_unit_test(the_view_tells_its_reach_and_the_direction_of_a_click),
        cmocka_unit_test(a_failed_allocation_leaves_the_renderer_usable_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
