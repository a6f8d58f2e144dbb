#include "looks_fixture.h"
#include "render/pose.h"
#include "support/test.h"

static const char puppet[] =
    "models:\n"
    "  puppet:\n"
    "    joints: {body: {pivot: [0, 1, 0]}, hand: {pivot: [1, 1, 0], parent: body}}\n"
    "    clips:\n"
    "      idle: {joints: {hand: {move: [[0, 0, 0.5]]}}}\n"
    "      walk: {period: 2, joints: {body: {move: [[0, 0, 0], [0, 1, 0], [0, 0, 0]]}}}\n"
    "      flip: {joints: {body: {turn: [[0, 0, 0], [0, 0, 180], [0, 0, 360]]}}}\n"
    "      bow: {joints: {body: {turn: [[0, 0, -90]]}, hand: {scale: [[2, 2, 2]]}}}\n";

// Where the point (2, 1, 0) of the hand goes.
static void assert_fingertip(cairn_figure figure, float x, float y, float z)
{
    cairn_registry* registry = load_looks(puppet);
    const cairn_model* model = find_model(registry, "puppet");
    mat4s transforms[CAIRN_MAX_MODEL_JOINTS + 1];
    cairn_pose(model, &figure, 0, transforms);
    const mat4s hand = transforms[cairn_model_find_joint(model, cairn_name_of("hand"))];
    const vec3s tip = glms_mat4_mulv3(hand, (vec3s){{2, 1, 0}}, 1);
    assert_float_equal(tip.x, x, 0.02F);
    assert_float_equal(tip.y, y, 0.02F);
    assert_float_equal(tip.z, z, 0.02F);
    cairn_registry_destroy(registry);
}

static cairn_figure playing(const char* clip, float phase)
{
    return (cairn_figure){.scale = 1, .clip = cairn_name_of(clip), .clip_phase = phase};
}

TEST(a_figure_at_rest_idles_where_it_stands)
{
    assert_fingertip((cairn_figure){.scale = 1}, 2, 1, 0.5F);
    // Facing south, its right is to the west.
    assert_fingertip((cairn_figure){.position = {10, 20}, .facing = CAIRN_PI / 2, .scale = 2}, 9, 2, 24);
}

TEST(walking_follows_the_stride_and_blends_in_with_speed)
{
    assert_fingertip((cairn_figure){.scale = 1, .speed = 5, .stride = 1}, 2, 2, 0);
    assert_fingertip((cairn_figure){.scale = 1, .speed = 5, .stride = 102}, 2, 1, 0);
    assert_fingertip((cairn_figure){.scale = 1, .speed = 1, .stride = 1}, 2, 1.5F, 0.25F);
}

TEST(a_joint_carries_its_children_about_its_pivot)
{
    assert_fingertip(playing("bow", 0.5F), 0, -2, 0);
    assert_fingertip(playing("flip", 0.5F), -2, 1, 0);
}

TEST(a_move_begins_and_ends_in_the_resting_pose)
{
    assert_fingertip(playing("bow", 0), 2, 1, 0.5F);
    assert_fingertip(playing("bow", 1), 2, 1, 0.5F);
}

TEST(a_somersault_does_not_unwind_as_it_fades)
{
    assert_fingertip(playing("flip", 0.95F), 1.99F, 0.81F, 0.25F);
}

TEST(a_clip_that_the_model_lacks_is_ignored)
{
    assert_fingertip(playing("dance", 0.5F), 2, 1, 0.5F);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_figure_at_rest_idles_where_it_stands),
        cmocka_unit_test(walking_follows_the_stride_and_blends_in_with_speed),
        cmocka_unit_test(a_joint_carries_its_children_about_its_pivot),
        cmocka_unit_test(a_move_begins_and_ends_in_the_resting_pose),
        cmocka_unit_test(a_somersault_does_not_unwind_as_it_fades),
        cmocka_unit_test(a_clip_that_the_model_lacks_is_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
