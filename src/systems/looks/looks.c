// The reflection of models and ambiences, and what can be told about a model without drawing it.
#define CAIRN_LOOKS_TABLES 1

#include "systems/looks/parts.h"

#include <cairn/systems/looks.h>

enum {
    BOX_SIDES = 4,
    SPHERE_FACES = 20,
    SLAB_TRIANGLES = 8,
    ARCH_QUADS = 3, // Front, back and underside for each side; and the top and the two ends.
    SQUARE_TRIANGLES = 2
};

static uint32_t count_primitive_triangles(const cairn_model_part* part)
{
    switch (part->shape) {
    case CAIRN_PRIMITIVE_BOX:
        return SQUARE_TRIANGLES * (BOX_SIDES * part->segments + 2);
    case CAIRN_PRIMITIVE_CYLINDER:
        return 2 * part->sides * (part->segments + 1);
    case CAIRN_PRIMITIVE_CONE:
        return 2 * part->sides * part->segments;
    case CAIRN_PRIMITIVE_SPHERE:
        return SPHERE_FACES * part->segments * part->segments;
    case CAIRN_PRIMITIVE_GEM:
        return 2 * part->sides;
    case CAIRN_PRIMITIVE_DISC:
        return part->sides;
    case CAIRN_PRIMITIVE_BLADE:
        return 2 * part->segments - 1;
    case CAIRN_PRIMITIVE_FROND:
        return 2 * part->segments;
    case CAIRN_PRIMITIVE_SLAB:
        return SLAB_TRIANGLES;
    case CAIRN_PRIMITIVE_ARCH:
        return ARCH_QUADS * SQUARE_TRIANGLES * (part->sides + 1);
    case CAIRN_PRIMITIVE_FLOOR:
    case CAIRN_PRIMITIVE_PATCH:
        break;
    }
    return SQUARE_TRIANGLES;
}

uint32_t cairn_part_triangle_count(const cairn_model_part* part)
{
    return count_primitive_triangles(part) * cairn_part_copy_count(part) * (part->mirror ? 2 : 1);
}

bool cairn_primitive_is_centered(cairn_primitive shape)
{
    return shape == CAIRN_PRIMITIVE_SPHERE || shape == CAIRN_PRIMITIVE_GEM;
}

uint32_t cairn_model_find_joint(const cairn_model* model, cairn_name joint)
{
    const cairn_model_joint_map_entry* entry = cairn_map_find(&model->joints, sizeof *entry, joint.hash);
    return entry != NULL ? (uint32_t)(entry - model->joints.items) : model->joints.count;
}
