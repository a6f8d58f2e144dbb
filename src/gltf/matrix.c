#include "gltf/matrix.h"

const cairn_asset_matrix cairn_asset_identity = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};

cairn_asset_matrix cairn_asset_matrix_of(const cairn_asset_transform* transform)
{
    const float x = transform->rotation[0];
    const float y = transform->rotation[1];
    const float z = transform->rotation[2];
    const float w = transform->rotation[3];
    const cairn_vec3 by = transform->scale;
    const cairn_vec3 to = transform->translation;
    return (cairn_asset_matrix){{
        {by.x * (1 - 2 * (y * y + z * z)), by.x * 2 * (x * y + z * w), by.x * 2 * (x * z - y * w), 0},
        {by.y * 2 * (x * y - z * w), by.y * (1 - 2 * (x * x + z * z)), by.y * 2 * (y * z + x * w), 0},
        {by.z * 2 * (x * z + y * w), by.z * 2 * (y * z - x * w), by.z * (1 - 2 * (x * x + y * y)), 0},
        {to.x, to.y, to.z, 1},
    }};
}

cairn_asset_matrix cairn_asset_multiply(const cairn_asset_matrix* outer, const cairn_asset_matrix* inner)
{
    cairn_asset_matrix product = {0};
    for (uint32_t column = 0; column < 4; column++) {
        for (uint32_t k = 0; k < 4; k++) {
            for (uint32_t row = 0; row < 4; row++) {
                product.at[column][row] += outer->at[k][row] * inner->at[column][k];
            }
        }
    }
    return product;
}

static cairn_vec3 column_of(const cairn_asset_matrix* matrix, uint32_t column)
{
    return (cairn_vec3){matrix->at[column][0], matrix->at[column][1], matrix->at[column][2]};
}

static cairn_vec3 cross(cairn_vec3 a, cairn_vec3 b)
{
    return (cairn_vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static cairn_vec3 combine(cairn_vec3 a, cairn_vec3 b, cairn_vec3 c, cairn_vec3 by)
{
    return (cairn_vec3){a.x * by.x + b.x * by.y + c.x * by.z, a.y * by.x + b.y * by.y + c.y * by.z,
                        a.z * by.x + b.z * by.y + c.z * by.z};
}

cairn_vec3 cairn_asset_move_point(const cairn_asset_matrix* matrix, cairn_vec3 point)
{
    const cairn_vec3 at = combine(column_of(matrix, 0), column_of(matrix, 1), column_of(matrix, 2), point);
    return (cairn_vec3){at.x + matrix->at[3][0], at.y + matrix->at[3][1], at.z + matrix->at[3][2]};
}

bool cairn_asset_is_mirrored(const cairn_asset_matrix* matrix)
{
    const cairn_vec3 normal = cross(column_of(matrix, 0), column_of(matrix, 1));
    const cairn_vec3 z = column_of(matrix, 2);
    return normal.x * z.x + normal.y * z.y + normal.z * z.z < 0;
}

cairn_vec3 cairn_asset_move_normal(const cairn_asset_matrix* matrix, cairn_vec3 normal)
{
    const cairn_vec3 x = column_of(matrix, 0);
    const cairn_vec3 y = column_of(matrix, 1);
    const cairn_vec3 z = column_of(matrix, 2);
    if (cairn_asset_is_mirrored(matrix)) {
        normal = (cairn_vec3){-normal.x, -normal.y, -normal.z};
    }
    return cairn_asset_normalize(combine(cross(y, z), cross(z, x), cross(x, y), normal));
}

cairn_vec3 cairn_asset_face_normal(cairn_vec3 a, cairn_vec3 b, cairn_vec3 c)
{
    return cairn_asset_normalize(
        cross((cairn_vec3){b.x - a.x, b.y - a.y, b.z - a.z}, (cairn_vec3){c.x - a.x, c.y - a.y, c.z - a.z}));
}

cairn_vec3 cairn_asset_normalize(cairn_vec3 vector)
{
    const float length = hypotf(hypotf(vector.x, vector.y), vector.z);
    return isnormal(length) ? (cairn_vec3){vector.x / length, vector.y / length, vector.z / length}
                            : (cairn_vec3){0, 1, 0};
}

void cairn_asset_normalize_rotation(float rotation[4])
{
    const float length = hypotf(hypotf(rotation[0], rotation[1]), hypotf(rotation[2], rotation[3]));
    for (uint32_t i = 0; i < 4; i++) {
        rotation[i] = isnormal(length) ? rotation[i] / length : (float)(i == 3);
    }
}

void cairn_asset_enclose(cairn_vec3* low, cairn_vec3* high, cairn_vec3 point)
{
    *low = (cairn_vec3){cairn_min(low->x, point.x), cairn_min(low->y, point.y), cairn_min(low->z, point.z)};
    *high =
        (cairn_vec3){cairn_max(high->x, point.x), cairn_max(high->y, point.y), cairn_max(high->z, point.z)};
}
