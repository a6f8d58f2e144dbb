// The geometry of a model's parts, for those who check, measure and draw them.
#ifndef CAIRN_SRC_SYSTEMS_LOOKS_PARTS_H
#define CAIRN_SRC_SYSTEMS_LOOKS_PARTS_H

#include <cairn/content.h>
#include <cairn/systems/looks.h>

/// Adds the kinds `models`, `rigs`, `particles` and `ambiences`, and their checks.
CAIRN_MUST_USE cairn_status cairn_looks_add_content(cairn_content* content, cairn_report* report);

/// The triangles that a part is drawn with, counting its copies and its mirror image.
uint32_t cairn_part_triangle_count(const cairn_model_part* part);

/// One copy of a part, in its model's space.
typedef struct cairn_part_copy {
    const cairn_model_part* part;
    cairn_vec3 origin;  ///< Metres.
    cairn_vec3 axes[3]; ///< Where its own x, y and z point. Each has length 1.
    cairn_vec3 size;    ///< Metres.
    cairn_color color;
    float shade;   ///< Multiplies its color.
    uint64_t seed; ///< For its roughness and mottling.
} cairn_part_copy;

/// A box along the axes, in metres.
typedef struct cairn_extent {
    cairn_vec3 low;
    cairn_vec3 high;
} cairn_extent;

/// The copies of a part, not counting its mirror image.
uint32_t cairn_part_copy_count(const cairn_model_part* part);

/// Works out one of them. Chance comes from `name`, which is the part's, and its seed.
cairn_part_copy cairn_part_copy_at(const cairn_model_part* part, cairn_name name, uint32_t index);

/// Sizes, bends, turns and places a point of the part's shape, which is one unit across.
cairn_vec3 cairn_part_copy_point(const cairn_part_copy* copy, cairn_vec3 point);

/// A box that holds all of the copy. It is tight unless the copy is rough, or round and turned.
cairn_extent cairn_part_copy_extent(const cairn_part_copy* copy);

/// True for a shape that spans y from -0.5 to 0.5. The others stand on y = 0.
bool cairn_primitive_is_centered(cairn_primitive shape);

/// Where a joint lies in a model's `joints`, or their count if it has no such joint.
uint32_t cairn_model_find_joint(const cairn_model* model, cairn_name joint);

#endif
