#include "render/gesture.h"

// Distances are parts of the body's height, and angles are radians.
static const float fall_drop = 0.5F;
static const float reel_angle = 0.4F;
static const float reel_step = 0.1F;
static const float lunge_angle = 0.45F;
static const float lunge_step = 0.25F;
static const float wind_up = 0.7F;     // The part of the time before a blow that is spent drawing back,
static const float draw_back = 0.4F;   // and how far, as a part of the lunge.
static const float tumble_tuck = 0.2F; // How much smaller it is in the middle.
static const float bow_angle = 0.25F;
static const float stoop_angle = 0.4F;
static const float stoop_squash = 0.32F;
static const float least_tumble = 1.5F; // Metres of travel.

static cairn_bone_pose pose_of(vec3s axis, float angle, float forward, float up, float size)
{
    return (cairn_bone_pose){glms_vec4(glms_vec3_scale(axis, sinf(angle / 2)), cosf(angle / 2)),
                             {{forward, up, 0, 0}},
                             {{size, size, size, 0}}};
}

// From 0, back to -draw_back, out to 1 as the blow lands, and home again.
static float reach_at(float phase, float strike)
{
    const float drawn = wind_up * strike;
    if (phase < drawn) {
        return -draw_back * glm_smoothstep(0, drawn, phase);
    }
    return phase <= strike ? cairn_lerp(-draw_back, 1, (phase - drawn) / (strike - drawn))
                           : 1 - glm_smoothstep(strike, 1, phase);
}

cairn_bone_pose cairn_gesture(const cairn_move* move, bool is_fatal, float phase)
{
    const vec3s backward = {{0, 0, 1}};
    const float swell = sinf(CAIRN_PI * phase);
    if (is_fatal) {
        const float fallen = glm_smoothstep(0, wind_up, phase);
        return pose_of((vec3s){{1, 0, 0}}, fallen * CAIRN_PI / 2, 0, -fall_drop * fallen, 1);
    }
    if (move->priority == CAIRN_PRIORITY_STAGGER) {
        const float jolt = sinf(CAIRN_PI * sqrtf(phase));
        return pose_of(backward, reel_angle * jolt, -reel_step * jolt, 0, 1);
    }
    if (move->strike > 0) {
        const float reach = reach_at(phase, move->strike / move->duration);
        return pose_of(backward, -lunge_angle * reach, lunge_step * reach, 0, 1);
    }
    if (fabsf(move->distance) >= least_tumble) {
        const float turned = copysignf(2 * CAIRN_PI, -move->distance) * glm_smoothstep(0, 1, phase);
        return pose_of(backward, turned, 0, 0, 1 - tumble_tuck * swell);
    }
    return pose_of(backward, -bow_angle * swell, 0, 0, 1);
}

cairn_bone_pose cairn_stoop(float depth)
{
    const float squash = stoop_squash * depth;
    cairn_bone_pose pose = pose_of((vec3s){{0, 0, 1}}, -stoop_angle * depth, 0, -squash / 2, 1);
    pose.scale.y = 1 - squash;
    return pose;
}
