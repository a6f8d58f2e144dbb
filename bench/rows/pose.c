// pose: characters taken from what they are doing to the matrices that skin them. Each is between a walk and
// a run, and fading into a swing, so three clips are blended.
#include "figures.h"

#include <cairn/game/fog.h>

#ifdef BENCH_HAS_RENDER

#include "render/acting.h"

#include <cairn/systems/moves.h>

#include <stdlib.h>

enum {
    CHARACTERS = 200,
    BONES = 41,
    LIMB_LENGTH = 5,
    KEYS = 31,
    CLIPS = 4,
    FRAMES_OF_FADE = 5,
    BUDGET_MICROSECONDS = 1000,
};

typedef struct parade {
    cairn_registry* registry;
    cairn_skeleton skeleton;
    cairn_rig rig;
    cairn_figure figures[CHARACTERS];
    cairn_actor_memory memories[CHARACTERS];
    mat4s bones[CHARACTERS][BONES];
    cairn_rows binds[CHARACTERS][BONES];
    uint32_t frame;
} parade;

typedef struct blueprint {
    cairn_asset_bone bones[BONES];
    cairn_asset_bind binds[BONES];
    cairn_asset_key turns[CLIPS][BONES][KEYS];
    cairn_asset_channel channels[CLIPS][BONES];
    cairn_asset_clip clips[CLIPS];
} blueprint;

static void make_skeleton(cairn_skeleton* skeleton)
{
    static const char* const names[CLIPS] = {"idle", "walk", "run", "swing"};
    const cairn_asset_matrix identity = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
    blueprint* plan = bench_allocate(1, sizeof *plan);
    cairn_random random = {1};
    for (uint32_t bone = 0; bone < BONES; bone++) {
        const uint32_t parent = bone == 0 ? CAIRN_ASSET_NONE : (bone % LIMB_LENGTH == 1 ? 0 : bone - 1);
        plan->bones[bone] =
            (cairn_asset_bone){"bone", parent, {{0, 0.1F, 0}, {0, 0, 0, 1}, {1, 1, 1}}, identity};
        plan->binds[bone] = (cairn_asset_bind){bone, identity};
        for (uint32_t clip = 0; clip < CLIPS; clip++) {
            cairn_asset_key* keys = plan->turns[clip][bone];
            for (uint32_t key = 0; key < KEYS; key++) {
                keys[key] =
                    (cairn_asset_key){(float)key / (KEYS - 1),
                                      {cairn_random_fraction(&random), cairn_random_fraction(&random), 0, 1}};
            }
            plan->channels[clip][bone] = (cairn_asset_channel){.bone = bone, .rotation = {keys, KEYS}};
            plan->clips[clip] = (cairn_asset_clip){names[clip], 1, plan->channels[clip], BONES};
        }
    }
    const cairn_asset asset = {.bones = plan->bones,
                               .bone_count = BONES,
                               .binds = plan->binds,
                               .bind_count = BONES,
                               .clips = plan->clips,
                               .clip_count = CLIPS,
                               .high = {1, 1, 1}};
    if (!cairn_skeleton_from_asset((cairn_allocator){0}, &asset, skeleton)) {
        bench_fail("there is no memory for a skeleton");
    }
    free(plan);
}

static void* start(CAIRN_MAYBE_UNUSED uint32_t parameter)
{
    parade* show = bench_allocate(1, sizeof *show);
    const cairn_move swing = {.duration = 1, .strike = 0.4F};
    show->registry = cairn_registry_create(NULL);
    if (show->registry == NULL ||
        cairn_registry_define(show->registry, CAIRN_TYPE(cairn_move), "swing", &swing, NULL) != CAIRN_OK) {
        bench_fail("there is no memory for a move");
    }
    make_skeleton(&show->skeleton);
    cairn_value_reset(CAIRN_TYPE(cairn_rig), &show->rig);
    for (uint32_t i = 0; i < CHARACTERS; i++) {
        show->figures[i] = (cairn_figure){.scale = 1,
                                          .variation = i,
                                          .speed = 3 + (float)i / CHARACTERS,
                                          .stride = (float)i,
                                          .move = cairn_name_of("swing"),
                                          .clip = cairn_name_of("swing")};
    }
    return show;
}

static void pose_all(void* state)
{
    parade* show = state;
    const cairn_role role = {show->registry, &show->skeleton, &show->rig, 1};
    const double time = (double)++show->frame / CAIRN_FRAMES_PER_SECOND;
    for (uint32_t i = 0; i < CHARACTERS; i++) {
        cairn_figure* figure = &show->figures[i];
        figure->stride += figure->speed * CAIRN_FRAME_SECONDS;
        figure->clip_phase = (float)(1 + i % FRAMES_OF_FADE) * CAIRN_FRAME_SECONDS;
        const cairn_acting acting = cairn_act(&role, figure, time, &show->memories[i]);
        const mat4s root = glms_rotate_y(glms_translate_make((vec3s){{figure->stride, 0, 0}}), (float)i);
        cairn_pose_bones(&show->skeleton, acting.layers, CAIRN_ACTING_LAYERS, &root, show->bones[i]);
        cairn_pose_binds(&show->skeleton, show->bones[i], show->binds[i]);
    }
}

// A budget has no result to compare with, so this checks that each character ends in a pose of its own.
static uint64_t checksum(void* state)
{
    const parade* show = state;
    uint64_t faults = 0;
    for (uint32_t i = 1; i < CHARACTERS && show->frame > 0; i++) {
        const vec4s row = show->binds[i][BONES - 1].rows[1];
        faults +=
            !glms_vec4_isvalid(row) || glms_vec4_eqv(row, show->binds[i - 1][BONES - 1].rows[1]) ? 1 : 0;
    }
    return faults;
}

static void stop(void* state)
{
    parade* show = state;
    cairn_skeleton_free(&show->skeleton);
    cairn_registry_destroy(show->registry);
    free(show);
}

static const bench_contestant ours = {.start = start, .round = pose_all, .checksum = checksum, .stop = stop};

const bench_row pose_row = {
    .name = "pose",
    .unit = BENCH_MICROSECONDS,
    .rounds = 10,
    .entries = {{"cairn", &ours, 0, 1}, {"budget", &bench_budget, BUDGET_MICROSECONDS, 1}},
};

#endif
