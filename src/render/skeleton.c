#include "render/skeleton.h"

#include <string.h>

bool cairn_skeleton_allocate(cairn_allocator allocator, cairn_skeleton* skeleton, uint32_t bone_count,
                             uint32_t bind_count, uint32_t reel_count)
{
    cairn_arena* arena = &skeleton->arena;
    arena->allocator = allocator;
    skeleton->parents = cairn_arena_allocate(arena, bone_count * sizeof(uint32_t));
    skeleton->rest_pose = cairn_arena_allocate(arena, bone_count * sizeof(cairn_bone_pose));
    skeleton->rests = cairn_arena_allocate(arena, bone_count * sizeof(cairn_bone_rest));
    skeleton->binds = cairn_arena_allocate(arena, bind_count * sizeof(cairn_bind));
    skeleton->reels = cairn_arena_allocate(arena, reel_count * sizeof(cairn_reel));
    skeleton->bone_count = bone_count;
    skeleton->bind_count = bind_count;
    return skeleton->parents != NULL && skeleton->rest_pose != NULL && skeleton->rests != NULL &&
           skeleton->binds != NULL && skeleton->reels != NULL;
}

bool cairn_skeleton_name(const cairn_skeleton* skeleton, cairn_table* names, cairn_name name, uint32_t index)
{
    return cairn_table_get(names, name.hash) != CAIRN_ABSENT ||
           cairn_table_set(skeleton->arena.allocator, names, name.hash, index);
}

bool cairn_reel_allocate(cairn_skeleton* skeleton, cairn_reel* reel, uint32_t frame_count)
{
    const size_t frame_size = skeleton->bone_count * sizeof(cairn_bone_pose);
    reel->frames = cairn_arena_allocate(&skeleton->arena, frame_count * frame_size);
    reel->moves = cairn_arena_allocate(&skeleton->arena, skeleton->bone_count * sizeof(bool));
    reel->frame_count = frame_count;
    for (size_t frame = 0; frame < frame_count && reel->frames != NULL; frame++) {
        memcpy(&reel->frames[frame * skeleton->bone_count], skeleton->rest_pose, frame_size);
    }
    return reel->frames != NULL && reel->moves != NULL;
}

void cairn_reel_smooth(const cairn_skeleton* skeleton, cairn_reel* reel)
{
    for (size_t i = skeleton->bone_count; i < (size_t)reel->frame_count * skeleton->bone_count; i++) {
        vec4s* rotation = &reel->frames[i].rotation;
        if (glms_vec4_dot(*rotation, reel->frames[i - skeleton->bone_count].rotation) < 0) {
            *rotation = glms_vec4_negate(*rotation);
        }
    }
}

void cairn_skeleton_free(cairn_skeleton* skeleton)
{
    cairn_table_free(skeleton->arena.allocator, &skeleton->bone_names);
    cairn_table_free(skeleton->arena.allocator, &skeleton->reel_names);
    cairn_arena_free(&skeleton->arena);
    *skeleton = (cairn_skeleton){0};
}

uint32_t cairn_skeleton_find_bone(const cairn_skeleton* skeleton, cairn_name name)
{
    const uint64_t index = cairn_table_get(&skeleton->bone_names, name.hash);
    return index != CAIRN_ABSENT ? (uint32_t)index : CAIRN_NO_BONE;
}

const cairn_reel* cairn_skeleton_find_reel(const cairn_skeleton* skeleton, cairn_name name)
{
    const uint64_t index = cairn_table_get(&skeleton->reel_names, name.hash);
    return index != CAIRN_ABSENT ? &skeleton->reels[index] : NULL;
}
