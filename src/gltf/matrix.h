// The little algebra that loading needs. Matrices are affine.
#ifndef CAIRN_SRC_GLTF_MATRIX_H
#define CAIRN_SRC_GLTF_MATRIX_H

#include "gltf/asset.h"

extern const cairn_asset_matrix cairn_asset_identity;

cairn_asset_matrix cairn_asset_matrix_of(const cairn_asset_transform* transform);

/// Does `inner` first.
cairn_asset_matrix cairn_asset_multiply(const cairn_asset_matrix* outer, const cairn_asset_matrix* inner);

cairn_vec3 cairn_asset_move_point(const cairn_asset_matrix* matrix, cairn_vec3 point);

/// A normal stays square to its surface, however unevenly that is stretched. It comes out with length 1.
cairn_vec3 cairn_asset_move_normal(const cairn_asset_matrix* matrix, cairn_vec3 normal);

/// Whether it turns shapes inside out.
bool cairn_asset_is_mirrored(const cairn_asset_matrix* matrix);

/// The normal of an anticlockwise triangle.
cairn_vec3 cairn_asset_face_normal(cairn_vec3 a, cairn_vec3 b, cairn_vec3 c);

/// The same direction with length 1. Zero becomes up.
cairn_vec3 cairn_asset_normalize(cairn_vec3 vector);

/// The same for a quaternion. Zero becomes no rotation.
void cairn_asset_normalize_rotation(float rotation[4]);

/// Widens a box to hold a point.
void cairn_asset_enclose(cairn_vec3* low, cairn_vec3* high, cairn_vec3 point);

#endif
