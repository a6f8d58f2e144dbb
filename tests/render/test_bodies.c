// One preset in bodies from glTF files: how each is posed and drawn, and that the fight is the same.
#include "game/portrait.h"
#include "platform/machine.h"
#include "render/tools.h"
#include "support/counting_allocator.h"
#include "support/figure_file.h"
#include "support/test.h"

#include <cairn/game.h>
#include <cairn/render.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    SIDE = 96,
    FIGHT_FRAMES = 240,
    BODY = 0,
    SWORD = 1,
};

static const char own_bodies[] =
    "ambiences:\n"
    "  plain: {vignette: 0, ground_roughness: 0, camera_distance: 8, camera_pitch: 30, moon_bearing: 180,\n"
    "          moon_elevation: 45, moon_color: '#ffffff', sky_color: '#ffffff', ground_color: '#808080'}\n"
    "models:\n"
    "  blade: {parts: {a: {position: [0.5, 0, 0], size: [1, 0.02, 0.02]}}}\n"
    "  post: {parts: {a: {size: [0.4, 1, 0.4]}}}\n"
    "  figure: {file: figure.gltf, hide: [spare_sword]}\n"
    "  statue: {parts: {a: {file: figure.gltf, position: [0, 1, 2], size: [1, 4, 2], mirror: true}}}\n"
    "rigs:\n"
    "  figure:\n"
    "    height: 1\n"
    "    sockets: {right_hand: {bone: hand.R}}\n"
    "    moves: {idle: Idle, swing: Attack, reload: Pose}\n"
    "  post: {sockets: {right_hand: {}}}\n"
    "  mistaken: {sockets: {right_hand: {bone: paw}}, moves: {swing: Bite}}\n"
    "presets:\n"
    "  figure: {extends: duelist, systems: {body: {model: figure}}}\n"
    "  candle: {extends: item, systems: {body: {model: post}, light: {offset: [0, 1, 0]}}}\n"
    "  ghost:\n"
    "    extends: figure\n"
    "    systems:\n"
    "      pockets:\n"
    "      tinge: {tint: '#ff000080', aura: blade}\n"
    "      belongings: {items: [{preset: candle, slot: pockets}, {preset: candle, slot: right_hand}]}\n"
    "  post: {extends: duelist, systems: {body: {model: post}}}\n";

typedef struct theater {
    scratch_path folder;
    cairn_library library;
    cairn_portrait portrait;
    cairn_scene scene;
    cairn_extent boxes[2];
    cairn_report report;
} theater;

static void copy_in(const theater* place, const char* from, const char* folder, const char* name)
{
    scratch_path source;
    snprintf(source.text, sizeof source.text, "%s/%s", from, folder);
    size_t size = 0;
    char* bytes = scratch_read(&source, name, &size);
    scratch_write_bytes(&place->folder, name, bytes, size);
    free(bytes);
}

static void load_game(theater* place)
{
    scratch_write(&place->folder, "game.yaml", "id: duel");
    copy_in(place, CAIRN_SOURCE_DIR, "tests/render", "duel.yaml");
    if (cairn_library_load(&(cairn_library_def){.folder = place->folder.text}, &place->library,
                           &place->report) != CAIRN_OK) {
        fail_msg("%s", place->report.messages[0].text);
    }
}

static void open_theater(theater* place)
{
    *place = (theater){.folder = scratch_create()};
    figure_write(&place->folder, "figure.gltf", FIGURE_APART);
    scratch_write(&place->folder, "bodies.yaml", own_bodies);
    load_game(place);
}

static void close_theater(theater* place)
{
    cairn_report_free(&place->report);
    cairn_library_free(&place->library);
    scratch_remove(&place->folder);
}

static cairn_world* make_world(const theater* place)
{
    const cairn_world_def def = cairn_world_defaults(place->library.registry);
    return cairn_world_create(&def);
}

// Sets the scene to a preset as it spawns, facing east.
static void cast(theater* place, const char* preset)
{
    cairn_world* world = make_world(place);
    const cairn_entity entity = cairn_spawn(cairn_host(world), cairn_name_of(preset));
    cairn_world_step(world);
    cairn_portray(world, entity, 1, &place->portrait);
    cairn_world_destroy(world);
    assert_int_equal(place->portrait.figure_count, 2);
    place->scene = (cairn_scene){.registry = place->library.registry,
                                 .ambience = cairn_name_of("plain"),
                                 .figures = place->portrait.figures,
                                 .figure_count = 2};
}

static void pose(theater* place, const char* move, float phase)
{
    cairn_figure* body = &place->portrait.figures[BODY];
    body->move = body->clip = cairn_name_of(move);
    body->clip_phase = phase;
    assert_int_equal(cairn_scene_measure((cairn_allocator){0}, &place->scene, place->boxes, &place->report),
                     CAIRN_OK);
}

static float difference(cairn_extent a, cairn_extent b)
{
    return fabsf(a.low.x - b.low.x) + fabsf(a.low.y - b.low.y) + fabsf(a.low.z - b.low.z) +
           fabsf(a.high.x - b.high.x) + fabsf(a.high.y - b.high.y) + fabsf(a.high.z - b.high.z);
}

// Two of a preset walk up to each other and trade blows and dodges. Gives a hash of every frame's places and
// health.
static uint64_t fight(const theater* place, const char* preset)
{
    cairn_world* world = make_world(place);
    cairn_self* host = cairn_host(world);
    const cairn_entity pair[] = {cairn_spawn(host, cairn_name_of(preset)),
                                 cairn_spawn(host, cairn_name_of(preset))};
    CAIRN_BRIEF(host, pair[1], cairn_teleport_event, .position = {3, 0.2F});
    uint64_t course = 0;
    for (uint32_t frame = 0; frame < FIGHT_FRAMES; frame++) {
        cairn_world_step(world);
        cairn_locate_query places[2] = {0};
        for (uint32_t i = 0; i < 2; i++) {
            cairn_vitals_query vitals = {0};
            CAIRN_ASK(host, pair[i], cairn_locate_query, &places[i]);
            CAIRN_ASK(host, pair[i], cairn_vitals_query, &vitals);
            course = cairn_value_hash(CAIRN_TYPE(cairn_locate_query), &places[i], course);
            course = cairn_value_hash(CAIRN_TYPE(cairn_vitals_query), &vitals, course);
        }
        for (uint32_t i = 0; i < 2; i++) {
            const cairn_vec2 toward = cairn_vec2_subtract(places[1 - i].position, places[i].position);
            if (i == 1 && frame == 40) {
                CAIRN_SEND(host, pair[i], cairn_dodge_event, .direction = {0, 1});
            } else if (cairn_vec2_length(toward) > 1.2F) {
                CAIRN_SEND(host, pair[i], cairn_move_event, .direction = cairn_vec2_normalize(toward));
            } else if (frame % (3 + 20 * i) == 0) {
                CAIRN_SEND(host, pair[i], cairn_attack_event, .direction = toward);
            }
        }
    }
    assert_false(cairn_world_is_alive(world, pair[0]) && cairn_world_is_alive(world, pair[1]));
    cairn_world_destroy(world);
    return course;
}

TEST(a_rig_sizes_and_turns_a_file_and_its_hand_carries_the_sword)
{
    theater place;
    open_theater(&place);
    cast(&place, "figure");
    pose(&place, "reload", 0.5F); // A clip of 0 s, which swells the head.
    assert_float_equal(place.boxes[BODY].high.y, 1.2F, 0.01F);
    pose(&place, "", 0);
    assert_float_equal(place.boxes[BODY].high.y - place.boxes[BODY].low.y, 1, 0.01F);
    assert_float_equal(place.boxes[BODY].high.x, 0.1F, 0.01F); // Its own sword is hidden.
    assert_float_equal(place.boxes[BODY].high.z, 0.45F, 0.01F);
    assert_float_equal(place.boxes[SWORD].low.z, 0.44F, 0.01F);
    assert_float_equal(place.boxes[SWORD].high.x, 1, 0.01F);
    pose(&place, "swing", 0.9F); // The arm is nearly forward, so the sword points to the left.
    assert_float_equal(place.boxes[SWORD].low.x, 0.29F, 0.03F);
    assert_true(place.boxes[SWORD].low.z < -0.7F);
    assert_int_equal(place.report.count, 0);
    assert_int_equal(fight(&place, "figure"), fight(&place, "post"));
    close_theater(&place);
}

TEST(a_file_as_a_part_fills_the_parts_box)
{
    theater place;
    open_theater(&place);
    cast(&place, "post");
    place.portrait.figures[BODY].model = cairn_name_of("statue");
    pose(&place, "", 0);
    assert_true(difference(place.boxes[BODY], (cairn_extent){{-0.5F, 1, -3}, {0.5F, 5, 3}}) < 0.01F);
    close_theater(&place);
}

TEST(a_portrait_has_what_is_in_a_socket_with_its_light_and_nothing_from_a_pocket)
{
    theater place;
    open_theater(&place);
    cairn_world* world = make_world(&place);
    const cairn_entity ghost = cairn_spawn(cairn_host(world), cairn_name_of("ghost"));
    const cairn_entity loose = cairn_spawn(cairn_host(world), cairn_name_of("candle"));
    cairn_world_step(world);
    const cairn_figure* figures = place.portrait.figures;
    cairn_portray(world, ghost, 1, &place.portrait);
    assert_int_equal(place.portrait.figure_count, 3);
    assert_false(figures[0].lies);
    assert_true(cairn_name_equals(figures[1].model, cairn_name_of("blade")) && figures[1].holder == 1);
    assert_true(cairn_name_equals(figures[2].socket, cairn_name_of("right_hand")) && figures[2].holder == 2);
    assert_true(figures[2].tint.red == UINT8_MAX && figures[1].tint.alpha == 0);
    assert_int_equal(place.portrait.lamp_count, 1);
    assert_int_equal(place.portrait.lamps[0].figure, 3);

    cairn_portray(world, loose, 1, &place.portrait);
    assert_true(place.portrait.figure_count == 1 && figures[0].lies);
    assert_true(place.portrait.lamp_count == 1 && place.portrait.lamps[0].figure == 1);
    cairn_world_destroy(world);
    close_theater(&place);
}

static struct {
    cairn_platform* platform;
    cairn_renderer* renderer;
    allocation_counts counts;
    uint8_t pixels[SIDE * SIDE][3];
} studio;

static int open_studio(__attribute__((unused)) void** state)
{
    const cairn_platform_def window = {.width = SIDE, .height = SIDE, .off_screen = true};
    const cairn_renderer_def def = {counting_allocator(&studio.counts), CAIRN_QUALITY_FINE};
    assert_int_equal(cairn_platform_create(&window, &studio.platform, NULL), CAIRN_OK);
    assert_int_equal(cairn_renderer_create(&def, &studio.renderer, NULL), CAIRN_OK);
    return 0;
}

static int close_studio(__attribute__((unused)) void** state)
{
    cairn_renderer_destroy(studio.renderer);
    cairn_platform_destroy(studio.platform);
    return studio.counts.bytes == 0 ? 0 : 1;
}

static void draw(theater* place)
{
    assert_int_equal(
        cairn_renderer_capture(studio.renderer, &place->scene, SIDE, SIDE, studio.pixels[0], &place->report),
        CAIRN_OK);
}

// The pixels in which one channel is far stronger than another.
static uint32_t count_pixels(uint32_t strong, uint32_t weak)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < SIDE * SIDE; i++) {
        count += studio.pixels[i][strong] > 2 * studio.pixels[i][weak] + 10 ? 1 : 0;
    }
    return count;
}

static uint32_t count_shadowed(void)
{
    const int lit = studio.pixels[SIDE * SIDE - 1][0];
    uint32_t count = 0;
    for (uint32_t i = SIDE * SIDE / 2; i < SIDE * SIDE; i++) {
        const uint8_t* pixel = studio.pixels[i];
        count += pixel[0] < lit - 15 && abs(pixel[0] - pixel[1]) < 5 && abs(pixel[0] - pixel[2]) < 5 ? 1 : 0;
    }
    return count;
}

TEST(a_skinned_figure_shows_its_texture_and_pose_and_casts_a_shadow)
{
    theater place;
    open_theater(&place);
    cast(&place, "figure");
    cairn_figure* body = &place.portrait.figures[BODY];
    place.scene.figure_count = 1;
    body->facing = CAIRN_PI / 2;
    body->scale = 2;
    draw(&place);
    draw(&place);
    assert_true(count_pixels(0, 1) > 200 && count_pixels(1, 0) > 30 && count_shadowed() > 80);
    const uint32_t arm = count_pixels(2, 0);
    pose(&place, "swing", 0.9F); // The arm points at the camera.
    const uint64_t calls = studio.counts.calls;
    draw(&place);
    assert_in_range(count_pixels(2, 0), 5, arm - 5);
    assert_int_equal(studio.counts.calls, calls);
    cairn_renderer_forget_models(studio.renderer);
    close_theater(&place);
}

TEST(a_missing_bone_clip_texture_or_file_gives_a_placeholder_and_one_warning)
{
    theater place;
    open_theater(&place);
    cast(&place, "figure");
    place.portrait.figures[BODY].rig = cairn_name_of("mistaken");
    assert_int_equal(remove(scratch_path_of(&place.folder, "skin.png").text), 0);
    pose(&place, "swing", 0.36F);
    assert_true(place.boxes[BODY].high.x > 0.8F); // It lunges.
    assert_true(place.boxes[SWORD].low.x > 0 && place.boxes[SWORD].high.x < 3);
    cairn_report_free(&place.report);
    for (place.scene.level_stamp = 1; place.scene.level_stamp < 3; place.scene.level_stamp++) {
        draw(&place);
    }
    assert_int_equal(place.report.warning_count, 3);
    assert_contains(place.report.messages[0].text, "skin.png");
    assert_contains(place.report.messages[1].text, "no bone 'paw'");
    assert_contains(place.report.messages[2].text, "no clip 'Bite'");

    cairn_report_free(&place.report);
    cairn_renderer_forget_models(studio.renderer);
    scratch_write(&place.folder, "figure.gltf", "{\"asset\": ");
    draw(&place);
    draw(&place);
    assert_true(count_pixels(0, 1) > 100 && count_pixels(2, 1) > 100);
    assert_int_equal(place.report.count, 1);
    assert_int_equal(place.report.error_count, 0);
    assert_contains(place.report.messages[0].text, "placeholder");
    cairn_renderer_forget_models(studio.renderer);
    close_theater(&place);
}

TEST(a_failed_allocation_while_loading_a_file_leaks_nothing)
{
    theater place;
    open_theater(&place);
    cast(&place, "figure");
    cairn_status status = CAIRN_OUT_OF_MEMORY;
    uint64_t failing = 0;
    while (status == CAIRN_OUT_OF_MEMORY) {
        allocation_counts counts = {.fail_at = ++failing};
        status = cairn_scene_measure(counting_allocator(&counts), &place.scene, place.boxes, NULL);
        assert_int_equal(counts.bytes, 0);
        status = counts.calls >= failing ? CAIRN_OUT_OF_MEMORY : status;
    }
    assert_true(status == CAIRN_OK && failing > 10);
    close_theater(&place);
}

static void assert_stands_moves_and_holds(theater* place, const char* preset, float height)
{
    cast(place, preset);
    pose(place, "", 0);
    const cairn_extent body = place->boxes[BODY];
    const cairn_extent sword = place->boxes[SWORD];
    assert_float_equal(body.low.y, 0, 0.06F);
    assert_float_equal(body.high.y, height, 0.07F * height); // Idling, a fox lowers its head.
    // The sword is in a hand on its right, and points ahead.
    assert_true(sword.low.x < body.high.x && sword.high.x > sword.low.x + 0.6F);
    assert_true(sword.low.z + sword.high.z > 0 && sword.low.z < body.high.z);
    assert_true(sword.high.y > 0.05F && sword.low.y < height / 2);

    pose(place, "swing", 0.45F);
    assert_true(difference(place->boxes[BODY], body) > 0.05F &&
                difference(place->boxes[SWORD], sword) > 0.4F);
    pose(place, "roll", 0.4F);
    assert_true(difference(place->boxes[BODY], body) > 0.1F);
    place->portrait.figures[BODY].speed = 5;
    place->portrait.figures[BODY].stride = 0.6F;
    pose(place, "", 0);
    assert_true(difference(place->boxes[BODY], body) > 0.05F);
    assert_int_equal(place->report.count, 0);
}

TEST(one_preset_stands_moves_holds_its_sword_and_fights_alike_in_four_outside_bodies)
{
    static const char* const files[][2] = {
        {"models/kaykit-adventurers", "Knight.glb"},
        {"models/kaykit-adventurers", "sword_1handed.gltf"},
        {"models/kaykit-adventurers", "sword_1handed.bin"},
        {"models/kaykit-adventurers", "knight_texture.png"},
        {"models/greenman", "greenman.glb"},
        {"models/kenney-arena", "character-soldier.glb"},
        {"models/kenney-arena", "Textures/colormap.png"},
        {"models/khronos-fox", "Fox.gltf"},
        {"models/khronos-fox", "Fox.bin"},
        {"models/khronos-fox", "Texture.png"},
    };
    static const struct {
        const char* preset;
        float height;
    } bodies[] = {{"knight", 1.8F}, {"greenman", 1.5F}, {"soldier", 1.6F}, {"fox", 0.9F}};
    const char* data = getenv("CAIRN_OUTSIDE_DATA");
    if (data == NULL) {
        skip();
    }
    theater place = {.folder = scratch_create()};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(files); i++) {
        copy_in(&place, data, files[i][0], files[i][1]);
    }
    copy_in(&place, CAIRN_SOURCE_DIR, "tests/render", "four_bodies.yaml");
    load_game(&place);
    const uint64_t without_a_body = fight(&place, "duelist");
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(bodies); i++) {
        assert_stands_moves_and_holds(&place, bodies[i].preset, bodies[i].height);
        assert_int_equal(fight(&place, bodies[i].preset), without_a_body);
    }
    close_theater(&place);
}

TEST(thornwicks_crate_dies_as_a_low_scatter_of_boards)
{
    theater place = {0};
    assert_int_equal(cairn_library_load(&(cairn_library_def){.folder = CAIRN_SOURCE_DIR "/games/thornwick"},
                                        &place.library, &place.report),
                     CAIRN_OK);
    place.portrait.figures[BODY] = (cairn_figure){.model = cairn_name_of("crate"), .scale = 1};
    place.scene = (cairn_scene){
        .registry = place.library.registry, .figures = place.portrait.figures, .figure_count = 1};
    pose(&place, "", 0);
    const cairn_extent whole = place.boxes[BODY];
    pose(&place, "die", 1);
    const cairn_extent broken = place.boxes[BODY];
    assert_true(broken.low.y >= -0.01F && broken.high.y < whole.high.y / 4);
    assert_true(broken.high.x - broken.low.x > 1.5F * (whole.high.x - whole.low.x));
    cairn_report_free(&place.report);
    cairn_library_free(&place.library);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rig_sizes_and_turns_a_file_and_its_hand_carries_the_sword),
        cmocka_unit_test(a_file_as_a_part_fills_the_parts_box),
        cmocka_unit_test(a_portrait_has_what_is_in_a_socket_with_its_light_and_nothing_from_a_pocket),
        cmocka_unit_test(a_skinned_figure_shows_its_texture_and_pose_and_casts_a_shadow),
        cmocka_unit_test(a_missing_bone_clip_texture_or_file_gives_a_placeholder_and_one_warning),
        cmocka_unit_test(a_failed_allocation_while_loading_a_file_leaks_nothing),
        cmocka_unit_test(one_preset_stands_moves_holds_its_sword_and_fights_alike_in_four_outside_bodies),
        cmocka_unit_test(thornwicks_crate_dies_as_a_low_scatter_of_boards),
    };
    return cmocka_run_group_tests(tests, open_studio, close_studio);
}
