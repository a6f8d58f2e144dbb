// Figures of primitives as they are posed, judged by where a small marker on each ends up.
#include "looks_fixture.h"
#include "render/tools.h"
#include "render/troupe.h"
#include "support/counting_allocator.h"
#include "support/test.h"

#include <cairn/render.h>

static const char looks[] =
    "moves:\n"
    "  bow: {duration: 1}\n"
    "  flip: {duration: 1}\n"
    "  curtsey: {duration: 1, fallback: bow}\n"
    "  salaam: {duration: 1, fallback: bow}\n"
    "  jab: {duration: 1, strike: 0.5}\n"
    "  quick_jab: {duration: 2, strike: 0.5, fallback: jab}\n"
    "models:\n"
    "  marker: {parts: {a: {shape: gem, sides: 4, size: [0.01, 0.01, 0.01]}}}\n"
    "  puppet:\n"
    "    joints: {body: {pivot: [0, 1, 0]}, hand: {pivot: [1, 1, 0], parent: body}}\n"
    "    parts: {tip: {shape: gem, sides: 4, position: [2, 1, 0], size: [0.01, 0.01, 0.01], joint: hand}}\n"
    "    clips:\n"
    "      idle: {joints: {hand: {move: [[0, 0, 0.5]]}}}\n"
    "      walk: {period: 2, joints: {body: {move: [[0, 0, 0], [0, 1, 0], [0, 0, 0]]}}}\n"
    "      flip: {joints: {body: {turn: [[0, 0, 0], [0, 0, 180], [0, 0, 360]]}}}\n"
    "      bow: {joints: {body: {turn: [[0, 0, -90]]}, hand: {scale: [[2, 2, 2]]}}}\n"
    "      jab: {joints: {hand: {move: [[0, 0, 0], [1, 0, 0], [0, 0, 0]]}}}\n"
    "      guard: {joints: {hand: {move: [[0, 0, -1]]}}}\n"
    "  runner: {extends: puppet, clips: {run: {period: 4, joints: {body: {move: [[0, 0, 0], [0, 3, 0], [0, "
    "0, 0]]}}}}}\n"
    "  creeper: {extends: puppet, clips: {crouch: {joints: {body: {move: [[0, -0.5, 0]]}}},\n"
    "                                     sneak: {joints: {body: {move: [[0, 0, 0], [1, 0, 0], [0, 0, "
    "0]]}}}}}\n"
    "  post: {parts: {a: {size: [0.4, 2, 0.4]}}}\n"
    "  plank: {parts: {a: {position: [0.5, -0.2, 0], size: [1, 0.4, 0.05]}}}\n"
    "  boots: {parts: {a: {socket: left, size: [0.3, 0.3, 0.2]}, b: {socket: right, size: [0.3, 0.3, "
    "0.2]}}}\n"
    "rigs:\n"
    "  puppet:\n"
    "    sockets: {right: {bone: hand, position: [2, 1, 0], turn: [0, 0, 90]}, left: {position: [0, 0, "
    "-3]}}\n"
    "    fallbacks: {salaam: flip}\n"
    "  plank: {sockets: {tip: {position: [1, 0, 0]}}}\n"
    "  swapped: {moves: {bow: flip}, strikes: {jab: 0.25}, upper_body: body}\n"
    "  turned: {scale: 2, facing: +z}\n";

static cairn_registry* registry;

static int load(__attribute__((unused)) void** state)
{
    registry = load_looks(looks);
    return 0;
}

static int unload(__attribute__((unused)) void** state)
{
    cairn_registry_destroy(registry);
    return 0;
}

#define FIGURE(name, ...) ((cairn_figure){.model = cairn_name_of(name), .scale = 1, __VA_ARGS__})
#define HELD(name, back, place) FIGURE(name, .holder = (back), .socket = cairn_name_of(place))
#define PLAYING(name, move_name, phase, ...)                                                                \
    FIGURE(name, .move = cairn_name_of(move_name), .clip = cairn_name_of(move_name), .clip_phase = (phase), \
           __VA_ARGS__)

// The box that the last of these figures fills.
#define BOX_OF(...) box_of((cairn_figure[]){__VA_ARGS__}, CAIRN_COUNT_OF(((cairn_figure[]){__VA_ARGS__})))
static cairn_extent box_of(const cairn_figure* figures, uint32_t count)
{
    cairn_extent extents[4];
    const cairn_scene scene = {
        .registry = registry, .focus = {3, 4}, .figures = figures, .figure_count = count};
    assert_int_equal(cairn_scene_measure((cairn_allocator){0}, &scene, extents, NULL), CAIRN_OK);
    return extents[count - 1];
}

#define assert_point(point, east, up, south)     \
    do {                                         \
        const cairn_vec3 got = point;            \
        assert_float_equal(got.x, east, 0.03F);  \
        assert_float_equal(got.y, up, 0.03F);    \
        assert_float_equal(got.z, south, 0.03F); \
    } while (false)
#define assert_fingertip(figure, east, up, south) assert_point(BOX_OF(figure).low, east, up, south)

TEST(a_figure_at_rest_idles_where_it_stands)
{
    assert_fingertip(FIGURE("puppet", .lift = 0), 2, 1, 0.5F);
    cairn_figure figure = FIGURE("puppet", .position = {10, 20}, .facing = CAIRN_PI / 2);
    figure.scale = 2;
    assert_fingertip(figure, 9, 2, 24); // Facing south, its right is to the west.
    assert_fingertip(FIGURE("puppet", .lift = 3, .stretch = {1, 0.5F}), 4, 4.5F, 1);
    assert_fingertip(FIGURE("puppet", .rig = cairn_name_of("turned")), 1, 2, -4);
}

TEST(walking_follows_the_stride_and_blends_from_idle_to_run_with_speed)
{
    assert_fingertip(FIGURE("puppet", .speed = 5, .stride = 1), 2, 2, 0);
    assert_fingertip(FIGURE("puppet", .speed = 5, .stride = 102), 2, 1, 0);
    assert_fingertip(FIGURE("puppet", .speed = 1, .stride = 1), 2, 1.5F, 0.25F);
    assert_fingertip(FIGURE("runner", .speed = 2, .stride = 1), 2, 2, 0);
    assert_fingertip(FIGURE("runner", .speed = 3.5F, .stride = 1.5F), 2, 3, 0); // Both gaits peak together.
    assert_fingertip(FIGURE("runner", .speed = 5, .stride = 2), 2, 4, 0);
}

TEST(a_joint_carries_its_children_about_its_pivot)
{
    assert_fingertip(PLAYING("puppet", "bow", 0.5F, .lift = 0), 0, -2, 0);
    assert_fingertip(PLAYING("puppet", "flip", 0.5F, .lift = 0), -2, 1, 0);
}

TEST(a_move_begins_and_ends_in_the_resting_pose_and_a_somersault_does_not_unwind)
{
    assert_fingertip(PLAYING("puppet", "bow", 0, .lift = 0), 2, 1, 0.5F);
    assert_fingertip(PLAYING("puppet", "bow", 1, .lift = 0), 2, 1, 0.5F);
    assert_fingertip(PLAYING("puppet", "flip", 0.95F, .lift = 0), 1.99F, 0.81F, 0.25F);
}

TEST(a_stance_holds_the_upper_body_while_the_rest_walks)
{
    const cairn_name guard = cairn_name_of("guard");
    assert_fingertip(FIGURE("puppet", .speed = 5, .stride = 1, .stance = guard), 2, 2, -1);
    assert_fingertip(
        FIGURE("puppet", .speed = 5, .stride = 1, .stance = guard, .rig = cairn_name_of("swapped")), 2, 1,
        -1);
}

TEST(a_crouch_is_shown_by_its_clips_or_else_by_stooping)
{
    assert_fingertip(FIGURE("creeper", .crouch = 1), 2, 0.5F, 0);
    assert_fingertip(FIGURE("creeper", .crouch = 1, .speed = 5, .stride = 1), 3, 1, 0);
    const cairn_extent stooped = BOX_OF(FIGURE("post", .crouch = 1));
    assert_true(stooped.high.y < 1.5F && stooped.high.x > 0.4F && fabsf(stooped.low.y) < 0.1F);
}

TEST(a_move_is_shown_by_the_rigs_clip_or_its_fallback_before_the_moves_own)
{
    assert_fingertip(PLAYING("puppet", "bow", 0.5F, .rig = cairn_name_of("swapped")), -2, 1, 0);
    assert_fingertip(PLAYING("puppet", "salaam", 0.5F, .lift = 0), -2, 1, 0);
    assert_fingertip(PLAYING("puppet", "curtsey", 0.5F, .lift = 0), 0, -2, 0);
    assert_fingertip(PLAYING("puppet", "no_such_move", 0.5F, .lift = 0), 2, 1, 0.5F);
}

TEST(a_clips_blow_lands_when_the_moves_does)
{
    assert_fingertip(PLAYING("puppet", "quick_jab", 0.25F, .lift = 0), 3, 1, 0);
    // This rig puts the blow a quarter through, so the clip's middle comes a third of the way from there on.
    assert_fingertip(PLAYING("puppet", "jab", 2 / 3.0F, .rig = cairn_name_of("swapped")), 3, 1, 0);
}

TEST(a_body_with_no_clips_lunges_tumbles_reels_and_falls)
{
    assert_true(BOX_OF(PLAYING("post", "jab", 0.5F, .lift = 0)).high.x > 0.9F);
    assert_true(BOX_OF(PLAYING("post", "stagger", 0.25F, .lift = 0)).low.x < -0.6F);
    assert_true(BOX_OF(PLAYING("post", "roll", 0.33F, .lift = 0)).high.y < 1.5F);
    assert_point(BOX_OF(PLAYING("post", "roll", 1, .lift = 0)).high, 0.2F, 2, 0.2F);
    const cairn_extent fallen = BOX_OF(PLAYING("post", "die", 1, .lift = 0));
    assert_point(fallen.low, -0.2F, 0, -1);
    assert_point(fallen.high, 0.2F, 0.4F, 1);
}

TEST(what_is_held_follows_its_socket_at_its_own_size_to_any_depth)
{
    const cairn_figure plank = HELD("plank", 1, "right");
    const cairn_figure marker = HELD("marker", 1, "tip");
    cairn_figure puppet = FIGURE("puppet", .position = {10, 0});
    assert_point(BOX_OF(puppet, plank, marker).low, 12, 2, 0.5F);
    puppet.scale = 2;
    assert_point(BOX_OF(puppet, plank, marker).low, 14, 3, 1);
    assert_point(BOX_OF(PLAYING("puppet", "flip", 0.5F, .lift = 0), plank, marker).low, -2, 0, 0);
    const cairn_extent nothing = BOX_OF(puppet, HELD("plank", 1, "pockets"), marker);
    assert_true(nothing.low.x > nothing.high.x);
}

TEST(worn_parts_ride_on_their_own_sockets_and_lie_side_by_side_when_loose)
{
    const cairn_extent worn = BOX_OF(FIGURE("puppet", .lift = 0), HELD("boots", 1, "left"));
    assert_point(worn.low, -0.15F, 0, -3.1F);
    assert_point(worn.high, 2, 1.15F, 0.6F);
    assert_point(BOX_OF(FIGURE("boots", .lies = true)).high, 0.15F, 0.3F, 0.21F);
}

TEST(a_loose_item_lies_on_its_broad_side_and_a_round_one_stands)
{
    const cairn_extent plank = BOX_OF(FIGURE("plank", .lies = true));
    assert_point(plank.low, -0.5F, 0, -0.2F);
    assert_point(plank.high, 0.5F, 0.05F, 0.2F);
    assert_point(BOX_OF(FIGURE("post", .lies = true)).high, 0.2F, 2, 0.2F);
}

TEST(an_aura_stands_upright_where_its_holder_is)
{
    const cairn_figure aura = FIGURE("post", .holder = 1);
    assert_point(BOX_OF(PLAYING("post", "die", 1, .position = {5, 6}, .lift = 1), aura).high, 5.2F, 3, 6.2F);
}

// Where a file's only bone is halfway through a clip that takes it by way of (1, 1, 0) to `end`.
static cairn_vec3 halfway_to(float end)
{
    const cairn_asset_matrix identity = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
    const cairn_asset_bone bone = {"root", CAIRN_ASSET_NONE, {{0, 0, 0}, {0, 0, 0, 1}, {1, 1, 1}}, identity};
    const cairn_asset_bind bind = {0, identity};
    const cairn_asset_key keys[] = {{0, {0}}, {1, {1, 1}}, {2, {end}}};
    const cairn_asset_channel channel = {.translation = {keys, 3}};
    const cairn_asset_clip clip = {"hop", 2, &channel, 1};
    const cairn_asset asset = {.bones = &bone,
                               .bone_count = 1,
                               .binds = &bind,
                               .bind_count = 1,
                               .clips = &clip,
                               .clip_count = 1,
                               .high = {1, 2, 1}};
    cairn_skeleton skeleton = {0};
    assert_true(cairn_skeleton_from_asset((cairn_allocator){0}, &asset, &skeleton));
    const mat4s root = glms_mat4_identity();
    mat4s posed;
    cairn_pose_bones(&skeleton, &(cairn_layer_pose){.reel = skeleton.reels, .phase = 0.5F, .weight = 1}, 1,
                     &root, &posed);
    cairn_skeleton_free(&skeleton);
    return (cairn_vec3){posed.m30, posed.m31, posed.m32};
}

TEST(a_files_clip_loses_its_travel_and_keeps_its_hop_and_its_sway)
{
    assert_point(halfway_to(3), 0, 1, 0);
    assert_point(halfway_to(0.1F), 1, 1, 0);
}

// Pictures in a row, with a lamp to mark the socket.
static cairn_vec3 show(cairn_troupe* troupe, cairn_figure figure, double time)
{
    figure.entity = (cairn_entity){1, 1};
    const cairn_figure figures[] = {figure, HELD("", 1, "right")};
    const cairn_lamp lamp = {.radius = 1, .figure = 2};
    const cairn_scene scene = {.registry = registry,
                               .time = time,
                               .figures = figures,
                               .figure_count = 2,
                               .lamps = &lamp,
                               .lamp_count = 1};
    assert_true(cairn_troupe_place(troupe, &scene, NULL));
    return troupe->lamps.items[0].position;
}

TEST(a_move_that_is_cut_short_and_a_stance_fade_and_a_steady_picture_allocates_nothing)
{
    allocation_counts counts = {0};
    cairn_gallery gallery = {.allocator = counting_allocator(&counts)};
    cairn_troupe troupe = {.gallery = &gallery};
    assert_point(show(&troupe, PLAYING("puppet", "jab", 0.5F, .lift = 0), 1), 3, 1, 0);
    assert_point(show(&troupe, PLAYING("puppet", "bow", 0, .lift = 0), 1), 3, 1, 0);
    const uint64_t calls = counts.calls;
    assert_point(show(&troupe, PLAYING("puppet", "bow", 0, .lift = 0), 1.06), 2.5F, 1, 0.25F);
    assert_point(show(&troupe, FIGURE("puppet", .lift = 0), 1.2), 2, 1, 0.5F);
    assert_point(show(&troupe, FIGURE("puppet", .stance = cairn_name_of("guard")), 1.26), 2, 1, -0.25F);
    assert_point(show(&troupe, FIGURE("puppet", .stance = cairn_name_of("guard")), 1.4), 2, 1, -1);
    assert_point(show(&troupe, FIGURE("puppet", .lift = 0), 1.46), 2, 1, -0.25F);
    assert_int_equal(counts.calls, calls);
    cairn_troupe_free(&troupe);
    cairn_gallery_free(&gallery);
    assert_int_equal(counts.bytes, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_figure_at_rest_idles_where_it_stands),
        cmocka_unit_test(walking_follows_the_stride_and_blends_from_idle_to_run_with_speed),
        cmocka_unit_test(a_joint_carries_its_children_about_its_pivot),
        cmocka_unit_test(a_move_begins_and_ends_in_the_resting_pose_and_a_somersault_does_not_unwind),
        cmocka_unit_test(a_stance_holds_the_upper_body_while_the_rest_walks),
        cmocka_unit_test(a_crouch_is_shown_by_its_clips_or_else_by_stooping),
        cmocka_unit_test(a_move_is_shown_by_the_rigs_clip_or_its_fallback_before_the_moves_own),
        cmocka_unit_test(a_clips_blow_lands_when_the_moves_does),
        cmocka_unit_test(a_body_with_no_clips_lunges_tumbles_reels_and_falls),
        cmocka_unit_test(what_is_held_follows_its_socket_at_its_own_size_to_any_depth),
        cmocka_unit_test(worn_parts_ride_on_their_own_sockets_and_lie_side_by_side_when_loose),
        cmocka_unit_test(a_loose_item_lies_on_its_broad_side_and_a_round_one_stands),
        cmocka_unit_test(a_files_clip_loses_its_travel_and_keeps_its_hop_and_its_sway),
        cmocka_unit_test(an_aura_stands_upright_where_its_holder_is),
        cmocka_unit_test(a_move_that_is_cut_short_and_a_stance_fade_and_a_steady_picture_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
