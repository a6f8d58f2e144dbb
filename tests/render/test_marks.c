// What is drawn over a scene, judged by its pixels: marks, icons and gizmos.
#include "render/tools.h"
#include "studio.h"

#include <epoxy/gl.h>
#include <stdlib.h>

static int count_ink(int first_row, int end_row)
{
    int count = 0;
    for (int i = first_row * WIDTH; i < end_row * WIDTH; i++) {
        count += pixel_at(i % WIDTH, i / WIDTH).blue > 200;
    }
    return count;
}

TEST(marks_are_drawn_in_order_on_exactly_their_pixels)
{
    const cairn_mark marks[] = {
        {CAIRN_MARK_BOX, {10, 20, 100, 30}, .color = {255, 0, 0, 255}},
        {CAIRN_MARK_BOX, {60, 20, 50, 30}, .color = {0, 255, 0, 255}, .radius = 8, .rim = 2},
        {CAIRN_MARK_TEXT, {12, 24, 40, 16}, .color = {255, 255, 255, 255}, .text = "\xc3\xa9t\xc3\xa9 \xff"},
    };
    cairn_scene scene = scene_of("dark", NULL, 0);
    scene.marks = (cairn_marks){.items = marks, .count = CAIRN_COUNT_OF(marks)};
    draw(scene);
    assert_true(is_red(pixel_at(10, 20)) && is_red(pixel_at(109, 49)));
    assert_false(is_red(pixel_at(9, 20)) || is_red(pixel_at(10, 19)) || is_red(pixel_at(110, 49)));
    assert_true(is_green(pixel_at(85, 21)) && is_red(pixel_at(85, 22)));
    assert_in_range(count_ink(24, 40), 15, 200);
    assert_int_equal(count_ink(0, 24) + count_ink(40, HEIGHT), 0);
}

TEST(an_icon_shows_its_model_within_its_box_and_leaves_the_ink_usable)
{
    const cairn_figure pillar = figure_at("pillar", 0, 0);
    const cairn_mark marks[] = {
        {CAIRN_MARK_ICON, {10, 10, 40, 40}, {255, 255, 255, 255}, .figures = &pillar, .figure_count = 1},
        {CAIRN_MARK_TEXT, {60, 60, 40, 16}, .color = {255, 255, 255, 255}, .text = "After"},
    };
    cairn_scene scene = scene_of("dark", NULL, 0);
    scene.marks = (cairn_marks){.items = marks, .count = CAIRN_COUNT_OF(marks)};
    draw(scene);
    const pixel middle = pixel_at(30, 30);
    const pixel corner = pixel_at(11, 11);
    assert_true(middle.red + middle.green + middle.blue > corner.red + corner.green + corner.blue + 60);
    assert_in_range(count_ink(60, 76), 15, 200);
}

static const cairn_color gizmo_red = {255, 0, 0, 255};

static void draw_gizmos(const cairn_gizmo* gizmos, uint32_t count, cairn_vec2 focus)
{
    cairn_figure wall = figure_at("wall", focus.x, focus.y + 1);
    cairn_scene scene = scene_of("uncut", &wall, 1);
    scene.focus = focus;
    scene.gizmos = gizmos;
    scene.gizmo_count = count;
    draw(scene);
}

static int count_red(int left, int top, int width, int height)
{
    int count = 0;
    for (int i = 0; i < width * height; i++) {
        count += is_red(pixel_at(left + i % width, top + i / width)) ? 1 : 0;
    }
    return count;
}

// In so small a picture, a gizmo has three quarters of its width.
TEST(a_line_has_one_width_near_and_far_and_shows_through_a_wall)
{
    const cairn_vec2 far_away = {50000, -50000};
    const cairn_gizmo line = {CAIRN_GIZMO_LINE, gizmo_red, {{50000, -900000}, {50000, 900000}}, .width = 8};
    draw_gizmos(&line, 1, far_away);
    for (int row = 0; row < HEIGHT; row++) {
        assert_int_equal(count_red(0, row, WIDTH, 1), 6);
        assert_int_equal(count_red(WIDTH / 2 - 3, row, 6, 1), 6);
    }
}

TEST(circles_arrows_and_fills_lie_on_the_ground)
{
    const cairn_gizmo gizmos[] = {
        {CAIRN_GIZMO_CIRCLE, gizmo_red, {{-6, 0}}, .radius = 3, .width = 4},
        {CAIRN_GIZMO_TRIANGLE, gizmo_red, .points = {{4, -6}, {9, -6}, {4, 0}}},
        {CAIRN_GIZMO_ARROW, gizmo_red, {{0, 4}, {6, 4}}, .width = 3},
        {CAIRN_GIZMO_LINE, gizmo_red, {{-5, 90}, {5, 90}}, .width = 32}, // Behind the camera.
    };
    draw_gizmos(gizmos, CAIRN_COUNT_OF(gizmos), cairn_vec2_make(0, 0));
    assert_true(is_red(seen_at(-9, 0, 0)) && is_red(seen_at(-6, 0, 3)) && !is_red(seen_at(-6, 0, 0)));
    assert_true(is_red(seen_at(5, 0, -4)) && !is_red(seen_at(8, 0, -1)));
    const int tip = WIDTH / 2 + (int)project(6, 0, 4).x;
    assert_true(count_red(tip - 10, HEIGHT / 2, 1, HEIGHT / 2) >=
                2 * count_red(tip - 30, HEIGHT / 2, 1, HEIGHT / 2));
    assert_int_equal(count_red(WIDTH / 2 - 10, 0, 20, HEIGHT / 2), 0);
}

TEST(labels_on_one_spot_are_stacked_above_it_whatever_their_bytes)
{
    cairn_gizmo labels[] = {{CAIRN_GIZMO_LABEL, gizmo_red, .text = "HHHH"},
                            {CAIRN_GIZMO_LABEL, gizmo_red, .text = "HHHN"}};
    const int foot = HEIGHT / 2 + (int)project(0, 0, 0).y;
    draw_gizmos(labels, 1, cairn_vec2_make(0, 0));
    const int letters = count_red(0, 0, WIDTH, HEIGHT);
    assert_in_range(letters, 40, 300);
    assert_int_equal(count_red(WIDTH / 2 - 20, foot - 20, 40, 20), letters);
    draw_gizmos(labels, 2, cairn_vec2_make(0, 0));
    assert_in_range(count_red(0, 0, WIDTH, foot), 3 * letters / 2, 5 * letters / 2);
    labels[1].text = "%s%n\n\xff\xc3\xa9\xf0\x9f\x90\xba";
    const uint64_t calls = studio.counts.calls;
    draw_gizmos(labels, 2, cairn_vec2_make(0, 0));
    assert_true(count_red(0, 0, WIDTH, foot) > letters + 30);
    assert_int_equal(studio.counts.calls, calls);
}

TEST(a_label_is_the_same_after_more_letters_than_are_kept)
{
    static uint8_t alone[BYTES];
    static char letters[600][3];
    static cairn_gizmo labels[601];
    for (uint32_t i = 0; i < 600; i++) {
        letters[i][0] = (char)(0xC4U + i / 64);
        letters[i][1] = (char)(0x80U + i % 64);
        labels[i + 1] = (cairn_gizmo){CAIRN_GIZMO_LABEL, gizmo_red, {{8, 0}}, .text = letters[i]};
    }
    labels[0] = (cairn_gizmo){CAIRN_GIZMO_LABEL, gizmo_red, {{-8, 0}}, .text = "Wolf"};
    draw_gizmos(labels, 1, cairn_vec2_make(0, 0));
    memcpy(alone, studio.pixels, BYTES);
    draw_gizmos(labels, CAIRN_COUNT_OF(labels), cairn_vec2_make(0, 0));
    for (size_t row = 0; row < HEIGHT; row++) {
        assert_memory_equal(alone + row * WIDTH * 3, studio.pixels + row * WIDTH * 3, WIDTH * 3 / 2);
    }
}

TEST(an_icon_fills_its_frame_with_what_is_fitted_on_a_transparent_background)
{
    enum {
        SIDE = 50
    };
    cairn_figure figures[] = {figure_at("rod", 700, 0), figure_at("ball", 0, 0)};
    figures[1].holder = 1;
    figures[1].socket = cairn_name_of("tip");
    const cairn_scene scene = scene_of("foggy", figures, 2);
    assert_int_equal(cairn_renderer_capture_icon(studio.renderer, &scene, SIDE, studio.pixels, NULL),
                     CAIRN_OK);
    int left = SIDE;
    int right = 0;
    int covered = 0;
    int red_in_top_right = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const uint8_t* at = &studio.pixels[i * 4];
        if (at[3] > 0) {
            left = i % SIDE < left ? i % SIDE : left;
            right = i % SIDE > right ? i % SIDE : right;
            covered++;
            red_in_top_right +=
                is_red((pixel){at[0], at[1], at[2]}) && i / SIDE < SIDE / 2 && i % SIDE > SIDE / 2;
        }
    }
    assert_in_range(left, 1, 5);
    assert_in_range(right, SIDE - 6, SIDE - 2);
    assert_in_range(covered, SIDE * 3, SIDE * SIDE / 4);
    assert_true(red_in_top_right > 4);
}

TEST(marks_can_be_drawn_alone_on_black)
{
    const cairn_mark panel = {.box = {0, 0, 20, HEIGHT}, .color = {255, 0, 0, 255}};
    const cairn_scene scene = {.marks = {.items = &panel, .count = 1}};
    draw(scene_of("clear", NULL, 0));
    assert_int_equal(cairn_renderer_draw_marks(studio.renderer, &scene, WIDTH, HEIGHT, NULL), CAIRN_OK);
    glReadPixels(0, 0, WIDTH, HEIGHT, GL_RGB, GL_UNSIGNED_BYTE, studio.pixels);
    assert_true(is_red(pixel_at(10, 60)));
    assert_int_equal(pixel_at(30, 60).blue, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_BOTH_QUALITIES(marks_are_drawn_in_order_on_exactly_their_pixels),
        cmocka_unit_test_setup(an_icon_shows_its_model_within_its_box_and_leaves_the_ink_usable, use_fast),
        AT_BOTH_QUALITIES(a_line_has_one_width_near_and_far_and_shows_through_a_wall),
        AT_BOTH_QUALITIES(circles_arrows_and_fills_lie_on_the_ground),
        AT_BOTH_QUALITIES(labels_on_one_spot_are_stacked_above_it_whatever_their_bytes),
        cmocka_unit_test_setup(a_label_is_the_same_after_more_letters_than_are_kept, use_fast),
        cmocka_unit_test(an_icon_fills_its_frame_with_what_is_fitted_on_a_transparent_background),
        cmocka_unit_test_setup(marks_can_be_drawn_alone_on_black, use_fast),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
