// Maps are read back. To find a label, it is drawn alone with the program's font and sought pixel by pixel.
#include "generated.h"

#include "cli/gen/draw/image.h"
#include "cli/gen/draw/labels.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    TITLE = 26, // Sizes of text, in pixels.
    PLACE = 16,
    LEGEND = 15,
    ROOM = 15,
    NUMBER = 13,
    TILE = 12,
    MOST_PROBES = 4096,
};

static const cairn_color black = {0, 0, 0, 255};

// A pixel of a label that is nearly all ink, or that is beside the ink and has none.
typedef struct probe {
    int32_t x;
    int32_t y;
    bool is_ink;
} probe;

// Takes the result of a run that wrote a.png.
static cairn_raster read_picture(const scratch_path* folder, program_result result)
{
    assert_exit(result, 0);
    program_result_free(&result);
    const scratch_path path = scratch_path_of(folder, "a.png");
    cairn_raster picture = {0};
    assert_true(cli_gen_image_load(&(cairn_tiled_image){.path = path.text}, &picture, NULL));
    return picture;
}

#define DRAW(place, ...)                                                                               \
    read_picture(place, RUN_CAIRN_WITH((program_setting){.folder = (place)->text}, "gen", __VA_ARGS__, \
                                       "--png=a.png"))

static size_t list_probes(const cairn_raster* label, probe* probes)
{
    size_t count = 0;
    for (int32_t x = 1; x < label->width; x++) {
        for (int32_t y = 0; y < label->height && count < MOST_PROBES; y++) {
            const uint8_t ink = cairn_raster_at(label, x, y)->alpha;
            if (ink > 190 || (ink == 0 && cairn_raster_at(label, x - 1, y)->alpha > 128)) {
                probes[count++] = (probe){x, y, ink > 0};
            }
        }
    }
    return count;
}

static bool is_dark(const cairn_color* color)
{
    return color->red + color->green + color->blue < 3 * 150;
}

static bool shows(const cairn_raster* picture, const char* text, int32_t size, bool is_bold)
{
    cli_gen_font font = cli_gen_font_load();
    const cli_gen_text_style style = {.size = size, .is_bold = is_bold, .ink = black};
    cairn_raster label = cairn_raster_create(cli_gen_text_width(&font, style, text), size);
    cli_gen_draw_text(&label, &font, style, 0, 0, text);
    probe probes[MOST_PROBES];
    const size_t count = list_probes(&label, probes);
    assert_true(count > 10);
    size_t agreed = 0;
    for (int32_t y = 0; y + label.height <= picture->height && agreed < count; y++) {
        for (int32_t x = 0; x + label.width <= picture->width && agreed < count; x++) {
            agreed = 0;
            while (agreed < count &&
                   is_dark(cairn_raster_at(picture, x + probes[agreed].x, y + probes[agreed].y)) ==
                       probes[agreed].is_ink) {
                agreed++;
            }
        }
    }
    cairn_raster_free(&label);
    cli_gen_font_free(&font);
    return agreed == count;
}

static size_t count_pixels(const cairn_raster* picture, cairn_color color)
{
    size_t count = 0;
    for (int32_t i = 0; i < picture->width * picture->height; i++) {
        count += memcmp(&picture->pixels[i], &color, sizeof color) == 0 ? 1U : 0U;
    }
    return count;
}

TEST(a_forests_map_has_its_title_names_axes_and_edges_unless_it_is_bare)
{
    const cairn_color road = CAIRN_RGB(0xff00fe);
    const scratch_path folder = write_small_game();
    cairn_raster map = DRAW(&folder, "wilds", "--seed=3", "--region=-10,-10,21,21", "--scale=16");
    assert_true(shows(&map, "wilds, seed 3", TITLE, true) && !shows(&map, "wilds, seed 4", TITLE, true));
    assert_true(shows(&map, "21x21 cells from (-10, -10) of an endless world, bias 0", LEGEND, false));
    assert_true(shows(&map, "Ch\xC3\xA2teau <%s>", PLACE, true) && shows(&map, "Start", PLACE, true));
    assert_true(shows(&map, "Ch\xC3\xA2teau <%s> (1)", LEGEND, false) && shows(&map, "100 m", LEGEND, false));
    cairn_raster_free(&map);

    map = DRAW(&folder, "wilds", "--region=1000000,-8,8,8", "--scale=70");
    assert_true(shows(&map, "copse", TILE, false) && shows(&map, "1000002", NUMBER, false));
    assert_true(count_pixels(&map, road) > 200 && !shows(&map, "Start", PLACE, true));
    cairn_raster_free(&map);

    map = DRAW(&folder, "wilds", "--region=1000000,-8,8,8", "--scale=70", "--bare");
    assert_true(map.width == 8 * 70 && map.height == 8 * 70);
    assert_true(count_pixels(&map, road) == 0 && !shows(&map, "copse", TILE, false));
    cairn_raster_free(&map);
    scratch_remove(&folder);
}

TEST(the_land_is_drawn_alike_in_two_regions_at_the_end_of_the_world)
{
    const scratch_path folder = scratch_create();
    cairn_raster whole =
        DRAW(&folder, "forest", "--region=1999999995,-2000000000,6,6", "--scale=32", "--bare");
    cairn_raster part =
        DRAW(&folder, "forest", "--region=1999999997,-1999999999,3,3", "--scale=32", "--bare");
    int32_t in_place = 0;
    int32_t out_of_place = 0;
    for (int32_t i = 0; i < part.width * part.height; i++) {
        const int32_t x = i % part.width;
        const int32_t y = i / part.width;
        in_place += abs(part.pixels[i].green - cairn_raster_at(&whole, x + 64, y + 32)->green);
        out_of_place += abs(part.pixels[i].green - cairn_raster_at(&whole, x, y)->green);
    }
    assert_true(in_place * 100 < out_of_place);
    cairn_raster_free(&whole);
    cairn_raster_free(&part);
    scratch_remove(&folder);
}

TEST(a_large_region_is_shaded_by_density)
{
    const scratch_path folder = write_small_game();
    cairn_raster map = DRAW(&folder, "wilds", "--region=-100,-50,200,100", "--scale=2");
    assert_true(shows(&map, "6 trees to a tile", LEGEND, false) && shows(&map, "Start", PLACE, true));
    assert_true(count_pixels(&map, (cairn_color)CAIRN_RGB(0x235436)) > 200 * 100);
    cairn_raster_free(&map);
    scratch_remove(&folder);
}

TEST(a_tiled_set_with_no_artwork_gets_a_legend_of_its_colors)
{
    const scratch_path folder = write_small_game();
    cairn_raster map = DRAW(&folder, "--tileset=roads.tsx", "--region=-5,-5,10,10");
    assert_true(shows(&map, "Roads, seed 1", TITLE, true) && shows(&map, "2 Cobbles", LEGEND, false));
    assert_true(count_pixels(&map, (cairn_color)CAIRN_RGB(0x808080)) > 1000);
    cairn_raster_free(&map);
    scratch_remove(&folder);
}

TEST(a_floors_map_names_every_room_and_key)
{
    const scratch_path folder = scratch_create();
    json_t* floor = take_json(RUN_CAIRN("gen", "halls", "--seed=2", "--json"));
    cairn_raster map = DRAW(&folder, "halls", "--seed=2", "--scale=14");
    assert_true(shows(&map, "halls, depth 1, seed 2", TITLE, true));
    assert_true(shows(&map, "Start", PLACE, true) && shows(&map, "Exit", PLACE, true));
    const json_t* rooms = json_object_get(floor, "rooms");
    for (size_t i = 0; i < json_array_size(rooms); i++) {
        assert_true(shows(&map, text_in(json_array_get(rooms, i), "template"), ROOM, false));
    }
    char key[128];
    snprintf(key, sizeof key, "key to %s", text_in(json_array_get(json_object_get(floor, "keys"), 0), "id"));
    assert_true(shows(&map, key, LEGEND, false));
    assert_true(shows(&map, "the shortest walk", LEGEND, false) &&
                !shows(&map, "blocked before its end", LEGEND, false));
    cairn_raster_free(&map);
    json_decref(floor);
    scratch_remove(&folder);
}

TEST(a_floors_way_is_blocked_for_a_player_wider_than_its_doors)
{
    const scratch_path folder = scratch_create();
    scratch_write(&folder, "stout/mod.yaml", "id: stout\nneeds: [thornwick]\n");
    scratch_write(&folder, "stout/a.yaml", "patches: {adventurer: {systems: {collider: {radius: 1.2}}}}\n");
    cairn_raster map = DRAW(&folder, "halls", "--scale=6", "--mod=stout");
    assert_true(shows(&map, "blocked before its end", LEGEND, false));
    cairn_raster_free(&map);
    scratch_remove(&folder);
}

// In each tile of `yard`, a wall lies between two waypoints. In `rocky`, the next tile's boulder covers a
// third.
static scratch_path write_patrolled_game(void)
{
    const scratch_path folder = scratch_create();
    scratch_write(&folder, "game.yaml",
                  "id: patrolled\n"
                  "presets:\n"
                  "  wall: {systems: {place: , obstacle: {shape: box, size: [1, 5]}}}\n"
                  "  boulder: {systems: {place: , obstacle: {radius: 3}}}\n"
                  "  guard: {systems: {place: , movement: , collider: {radius: 0.5}, agent: , patrol: }}\n"
                  "  post: {systems: {place: , spawner: {preset: guard, radius: 0}}}\n"
                  "edges: {wood: }\n"
                  "tile_groups: {yard: , rocky: }\n"
                  "tiles:\n"
                  "  yard:\n"
                  "    group: yard\n"
                  "    may_turn: false\n"
                  "    may_flip: false\n"
                  "    edges: {north: wood, east: wood, south: wood, west: wood}\n"
                  "    scenery: [{preset: wall, at: [0, 0.5]}]\n"
                  "    spawners: [{preset: post, at: [-5, -5], route: beat}]\n"
                  "    routes: {beat: {mode: once, waypoints: [{at: [-4, 0]}, {at: [4, 0], wait: 2.5}]}}\n"
                  "  rocky:\n"
                  "    extends: yard\n"
                  "    group: rocky\n"
                  "    scenery: [{preset: boulder, at: [7.5, 5]}]\n"
                  "    routes: {beat: {waypoints: [{at: [0, 0]}, {at: [-7, 5]}]}}\n"
                  "levels: {yard: {tiles: {groups: [yard]}}, rocky: {tiles: {groups: [rocky]}}}\n");
    return folder;
}

static const cairn_color route_color = CAIRN_RGB(0x38177f);
static const cairn_color blocked_color = CAIRN_RGB(0xe01b1b);

// The pixels that are nearly a color, within 0.2 m of a point of a bare map of one tile at 20 to a metre.
static size_t count_near(const cairn_raster* map, float x, float y, cairn_color color)
{
    size_t count = 0;
    for (int32_t i = 0; i < 8 * 8; i++) {
        const cairn_color* pixel =
            cairn_raster_at(map, (int32_t)(20 * (x + 8)) - 4 + i % 8, (int32_t)(20 * (y + 8)) - 4 + i / 8);
        count +=
            abs(pixel->red - color.red) + abs(pixel->green - color.green) + abs(pixel->blue - color.blue) <
            120;
    }
    return count;
}

TEST(a_leg_goes_round_a_wall_by_its_walkers_radius_however_far_from_the_start)
{
    const scratch_path folder = write_patrolled_game();
    cairn_raster map =
        DRAW(&folder, "yard", "--region=1999999999,7,1,1", "--scale=320", "--bare", "--overlay=routes");
    assert_true(count_near(&map, 0, -2.5F, route_color) > 8 && count_near(&map, -4, 0, route_color) > 8);
    assert_int_equal(count_near(&map, -1, 0, route_color) + count_near(&map, 0, 3.5F, route_color), 0);
    assert_int_equal(count_pixels(&map, blocked_color), 0);
    cairn_raster_free(&map);
    map = DRAW(&folder, "yard", "--region=0,0,1,1", "--scale=320", "--bare");
    assert_int_equal(count_pixels(&map, route_color), 0);
    cairn_raster_free(&map);
    map = DRAW(&folder, "yard", "--region=0,0,2,2", "--scale=160");
    assert_true(shows(&map, "2.5 s", TILE, true) && shows(&map, "route, as it is walked", LEGEND, false));
    assert_false(shows(&map, "cannot reach its waypoint", LEGEND, false));
    cairn_raster_free(&map);
    scratch_remove(&folder);
}

TEST(a_leg_that_a_neighbor_blocks_is_red)
{
    const scratch_path folder = write_patrolled_game();
    cairn_raster map =
        DRAW(&folder, "rocky", "--region=3,3,1,1", "--scale=320", "--bare", "--overlay=routes");
    assert_true(count_near(&map, -7, 5, blocked_color) > 8 && count_near(&map, 0, 0, route_color) > 8);
    cairn_raster_free(&map);
    map = DRAW(&folder, "rocky", "--region=3,3,2,2");
    assert_true(shows(&map, "cannot reach its waypoint", LEGEND, false));
    cairn_raster_free(&map);
    scratch_remove(&folder);
}

TEST(the_meshs_outline_keeps_the_radius_from_a_wall)
{
    const cairn_color outline = CAIRN_RGB(0x0b5f8a);
    const scratch_path folder = write_patrolled_game();
    cairn_raster map =
        DRAW(&folder, "yard", "--region=-9,4,1,1", "--scale=320", "--bare", "--overlay=mesh", "--radius=2");
    assert_true(count_near(&map, 2.5F, 1, outline) > 4 && count_near(&map, 0, 5, outline) > 4);
    assert_int_equal(count_near(&map, 0.9F, 1, outline) + count_near(&map, 7.8F, 1, outline), 0);
    cairn_raster_free(&map);
    map = DRAW(&folder, "yard", "--region=0,0,2,2", "--overlay=mesh", "--radius=0.55");
    assert_true(shows(&map, "outline, for a radius of 0.6 m", LEGEND, false));
    cairn_raster_free(&map);
    scratch_remove(&folder);
}

static double area_covered(cairn_raster* canvas)
{
    double area = 0;
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        area += canvas->pixels[i].alpha / 255.0;
        canvas->pixels[i] = (cairn_color){0};
    }
    return area;
}

TEST(smooth_shapes_cover_their_true_areas_and_stop_at_the_rim)
{
    cairn_raster canvas = cairn_raster_create(100, 100);
    const cairn_raster_frame frame = {{50.3F, 49.6F}, {30, 10}, {0.6F, 0.8F}};
    cairn_raster_box(&canvas, frame, black);
    assert_float_equal(area_covered(&canvas), 60 * 20, 4);
    cairn_raster_oval(&canvas, frame, 0, black);
    assert_float_equal(area_covered(&canvas), CAIRN_PI * 30 * 10, 6);
    cairn_raster_line(&canvas, (cairn_vec2){10, 10}, (cairn_vec2){70, 90}, 3, black);
    assert_float_equal(area_covered(&canvas), 300 + CAIRN_PI * 2.25F, 4);
    cairn_raster_polygon(&canvas, (const cairn_vec2[]){{10, 10}, {90, 10}, {50, 30}, {10, 90}}, 4, 0, black);
    assert_float_equal(area_covered(&canvas), 800 + 1600, 6);
    cairn_raster_disc(&canvas, (cairn_vec2){100, 0}, 20, black);
    cairn_raster_disc(&canvas, (cairn_vec2){-1e12F, 1e12F}, 20, black);
    assert_float_equal(area_covered(&canvas), CAIRN_PI * 100, 3);
    cairn_raster_free(&canvas);
}

TEST(labels_in_the_built_in_font_never_overlap_and_are_left_out_when_there_is_no_room)
{
    const cli_gen_font built_in = {0};
    const cli_gen_text_style style = {.size = 12, .ink = black};
    cairn_raster canvas = cairn_raster_create(200, 100);
    cli_gen_draw_text(&canvas, &built_in, style, 0, 0, "Chateau");
    const double one = area_covered(&canvas);
    cli_gen_labels labels = cli_gen_labels_create(&canvas, &built_in);
    cli_gen_labels_avoid(&labels, (cairn_vec2){100, 50}, 8, GEN_MAJOR);
    cli_gen_labels_avoid(&labels, (cairn_vec2){100, 50}, 100, GEN_MINOR);
    int placed = 0;
    for (int i = 0; i < 50; i++) {
        placed += cli_gen_labels_add(&labels, (cairn_vec2){100, 50}, (cli_gen_leeway){.reach = 40}, style,
                                     "Ch\xC3\xA2teau")
                      ? 1
                      : 0;
    }
    assert_in_range(placed, 8, 49);
    const cairn_raster sign = cairn_raster_part(&canvas, 92, 42, 16, 16);
    for (int32_t i = 0; i < 16 * 16; i++) {
        assert_int_equal(cairn_raster_at(&sign, i % 16, i / 16)->alpha, 0);
    }
    assert_true(one > 50);
    assert_float_equal(area_covered(&canvas), one * placed, 0.01);
    cli_gen_labels_free(&labels);
    cairn_raster_free(&canvas);
}

TEST(long_text_is_cut_and_any_bytes_can_be_drawn)
{
    cli_gen_font font = cli_gen_font_load();
    const cli_gen_text_style style = {
        .size = GEN_LARGEST_TEXT, .ink = black, .halo = black, .most_width = 100};
    cairn_raster canvas = cairn_raster_create(300, 40);
    cli_gen_draw_text(&canvas, &font, style, 0, 0,
                      "\xFF\n\x1B\xF0\x9F\x8C\xB2 a name that goes on and on \xC3");
    for (int32_t i = 0; i < 190 * 40; i++) {
        assert_int_equal(cairn_raster_at(&canvas, 110 + i % 190, i / 190)->alpha, 0);
    }
    assert_true(area_covered(&canvas) > 300);
    cairn_raster_free(&canvas);
    cli_gen_font_free(&font);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_forests_map_has_its_title_names_axes_and_edges_unless_it_is_bare),
        cmocka_unit_test(the_land_is_drawn_alike_in_two_regions_at_the_end_of_the_world),
        cmocka_unit_test(a_large_region_is_shaded_by_density),
        cmocka_unit_test(a_tiled_set_with_no_artwork_gets_a_legend_of_its_colors),
        cmocka_unit_test(a_floors_map_names_every_room_and_key),
        cmocka_unit_test(a_floors_way_is_blocked_for_a_player_wider_than_its_doors),
        cmocka_unit_test(a_leg_goes_round_a_wall_by_its_walkers_radius_however_far_from_the_start),
        cmocka_unit_test(a_leg_that_a_neighbor_blocks_is_red),
        cmocka_unit_test(the_meshs_outline_keeps_the_radius_from_a_wall),
        cmocka_unit_test(smooth_shapes_cover_their_true_areas_and_stop_at_the_rim),
        cmocka_unit_test(labels_in_the_built_in_font_never_overlap_and_are_left_out_when_there_is_no_room),
        cmocka_unit_test(long_text_is_cut_and_any_bytes_can_be_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
