// A model's bones and clips, in one form whether they come from primitives or from a file.
// Nothing here needs OpenGL.
#ifndef CAIRN_SRC_RENDER_SKELETON_H
#define CAIRN_SRC_RENDER_SKELETON_H

#include "base/arena.h"
#include "base/table.h"
#include "gltf/asset.h"

#include <cairn/systems/looks.h>

#include <cglm/struct.h>

#define CAIRN_NO_BONE UINT32_MAX

/// A bone in its parent's space. The rotation is a quaternion, which need not have length 1.
typedef struct cairn_bone_pose {
    vec4s rotation;
    vec4s translation;
    vec4s scale;
} cairn_bone_pose;

/// Where a bone is at rest, in the model's space, and the way back.
typedef struct cairn_bone_rest {
    mat4s placed;
    mat4s undone;
} cairn_bone_rest;

/// Ties vertices to a bone. For primitives there is one for each joint, in the model's order.
typedef struct cairn_bind {
    mat4s inverse; // From a vertex's space to the bone's.
    uint32_t bone;
} cairn_bind;

/// A clip as whole poses at even steps, so that sampling it searches for nothing.
typedef struct cairn_reel {
    cairn_bone_pose* frames; // One pose for each bone, frame after frame.
    bool* moves;             // For each bone, whether the clip has a track for it.
    uint32_t frame_count;    // At least 2.
    float period;            // As a primitive clip's is; or a file's, in seconds, which may be 0.
} cairn_reel;

/// Zeroed, it has no bones. Parents come before their children.
typedef struct cairn_skeleton {
    cairn_arena arena;
    uint32_t* parents; // Or CAIRN_NO_BONE.
    cairn_bone_pose* rest_pose;
    cairn_bone_rest* rests;
    cairn_bind* binds;
    cairn_reel* reels;
    uint32_t bone_count;
    uint32_t bind_count;
    cairn_table bone_names; // To their indices.
    cairn_table reel_names;
    bool is_imported;
} cairn_skeleton;

/// These fill an empty skeleton. False when out of memory; free it either way. A file's clips lose any travel
/// over the ground, since the simulation does the travelling.
CAIRN_MUST_USE bool cairn_skeleton_from_joints(cairn_allocator allocator, const cairn_model* model,
                                               cairn_skeleton* skeleton);
CAIRN_MUST_USE bool cairn_skeleton_from_asset(cairn_allocator allocator, const cairn_asset* asset,
                                              cairn_skeleton* skeleton);

void cairn_skeleton_free(cairn_skeleton* skeleton);

/// CAIRN_NO_BONE or null if there is none.
uint32_t cairn_skeleton_find_bone(const cairn_skeleton* skeleton, cairn_name name);
const cairn_reel* cairn_skeleton_find_reel(const cairn_skeleton* skeleton, cairn_name name);

// For the two builders.

CAIRN_MUST_USE bool cairn_skeleton_allocate(cairn_allocator allocator, cairn_skeleton* skeleton,
                                            uint32_t bone_count, uint32_t bind_count, uint32_t reel_count);

/// The first of a name keeps it.
CAIRN_MUST_USE bool cairn_skeleton_name(const cairn_skeleton* skeleton, cairn_table* names, cairn_name name,
                                        uint32_t index);

/// Gives a reel its frames, each at rest.
CAIRN_MUST_USE bool cairn_reel_allocate(cairn_skeleton* skeleton, cairn_reel* reel, uint32_t frame_count);

/// Puts each rotation on the near side of the one a frame before.
void cairn_reel_smooth(const cairn_skeleton* skeleton, cairn_reel* reel);

#endif
