#include "render/primitives.h"

#define HALF 0.5F

static const float notch_lift = 0.45F;   // How far a cone's notches rise, for each unit of jag.
static const float leaflet_sweep = 1.1F; // How far a frond's leaflets point forward, in segments.
static const float arch_crown = 0.9F;    // The part of an arch's height that its opening reaches.

typedef struct cutter {
    const cairn_model_part* part;
    cairn_triangle* triangles;
    uint32_t count;
} cutter;

static vec3s point(float x, float y, float z)
{
    return (vec3s){{x, y, z}};
}

static void add_triangle(cutter* cut, vec3s a, vec3s b, vec3s c)
{
    cut->triangles[cut->count++] = (cairn_triangle){{a, b, c}};
}

static void add_quad(cutter* cut, vec3s a, vec3s b, vec3s c, vec3s d)
{
    add_triangle(cut, a, b, c);
    add_triangle(cut, a, c, d);
}

static uint32_t count_sides(const cairn_model_part* part)
{
    return part->shape == CAIRN_PRIMITIVE_BOX ? 4 : part->sides;
}

// Corner `index` of a level ring. They run counterclockwise as seen from above.
static vec3s ring_corner(const cairn_model_part* part, uint32_t index, float width, float height)
{
    const uint32_t sides = count_sides(part);
    const uint32_t corner = index % sides;
    const bool is_box = part->shape == CAIRN_PRIMITIVE_BOX;
    const float notch = corner % 2 == 1 ? part->jag : 0.0F;
    const float angle = ((float)corner + (is_box ? HALF : 0.0F)) * 2 * CAIRN_PI / (float)sides;
    const float radius = (is_box ? sqrtf(HALF) : HALF) * width * (1 - notch);
    const float lift = part->shape == CAIRN_PRIMITIVE_CONE ? notch * notch_lift * (1 - height) : 0.0F;
    return point(radius * cairn_cos(angle), height + lift, -radius * cairn_sin(angle));
}

// Joins a ring to one point, facing up or down.
static void add_fan(cutter* cut, float width, float height, float hub_height, bool faces_up)
{
    for (uint32_t i = 0; i < count_sides(cut->part); i++) {
        add_triangle(cut, ring_corner(cut->part, faces_up ? i : i + 1, width, height),
                     ring_corner(cut->part, faces_up ? i + 1 : i, width, height), point(0, hub_height, 0));
    }
}

// Closes the top or the base. A box's four corners need no hub.
static void add_lid(cutter* cut, float width, float height, bool is_top)
{
    const cairn_model_part* part = cut->part;
    if (part->shape == CAIRN_PRIMITIVE_BOX) {
        add_quad(cut, ring_corner(part, 0, width, height), ring_corner(part, is_top ? 1 : 3, width, height),
                 ring_corner(part, 2, width, height), ring_corner(part, is_top ? 3 : 1, width, height));
    } else {
        add_fan(cut, width, height, is_top ? 1.0F : 0.0F, is_top);
    }
}

// A box, a cylinder or a cone: rings joined by walls, and closed at each end.
static void cut_column(cutter* cut)
{
    const cairn_model_part* part = cut->part;
    const bool is_cone = part->shape == CAIRN_PRIMITIVE_CONE;
    const float top_width = is_cone ? 0.0F : part->taper;
    const uint32_t walls = is_cone ? part->segments - 1 : part->segments;
    float low = 0;
    for (uint32_t wall = 1; wall <= walls; wall++) {
        const float high = (float)wall / (float)part->segments;
        const float low_width = cairn_lerp(1, top_width, low);
        const float high_width = cairn_lerp(1, top_width, high);
        for (uint32_t i = 0; i < count_sides(part); i++) {
            add_quad(cut, ring_corner(part, i, low_width, low), ring_corner(part, i + 1, low_width, low),
                     ring_corner(part, i + 1, high_width, high), ring_corner(part, i, high_width, high));
        }
        low = high;
    }
    add_lid(cut, cairn_lerp(1, top_width, low), low, true);
    add_lid(cut, 1, 0, false);
}

// A point of the sphere over a face. On an edge only two weights are not zero, so both faces sum it alike.
static vec3s sphere_corner(const vec3s face[3], uint32_t steps, uint32_t toward_b, uint32_t toward_c)
{
    vec3s sum = glms_vec3_scale(face[0], (float)(steps - toward_b - toward_c));
    sum = glms_vec3_add(sum, glms_vec3_scale(face[1], (float)toward_b));
    sum = glms_vec3_add(sum, glms_vec3_scale(face[2], (float)toward_c));
    return glms_vec3_scale_as(sum, HALF);
}

static void add_sphere_face(cutter* cut, vec3s a, vec3s b, vec3s c)
{
    const vec3s face[] = {a, b, c};
    const uint32_t steps = cut->part->segments;
    for (uint32_t i = 0; i < steps; i++) {
        for (uint32_t j = 0; i + j < steps; j++) {
            const vec3s along_b = sphere_corner(face, steps, i + 1, j);
            const vec3s along_c = sphere_corner(face, steps, i, j + 1);
            add_triangle(cut, sphere_corner(face, steps, i, j), along_b, along_c);
            if (i + j + 1 < steps) {
                add_triangle(cut, along_b, sphere_corner(face, steps, i + 1, j + 1), along_c);
            }
        }
    }
}

// The ten corners between an icosahedron's poles zigzag around it, the even ones above.
static vec3s belt_corner(uint32_t index)
{
    const float angle = (float)(index % 10) * CAIRN_PI / 5;
    return glms_vec3_normalize(point(cairn_cos(angle), index % 2 == 0 ? HALF : -HALF, -cairn_sin(angle)));
}

static void cut_sphere(cutter* cut)
{
    for (uint32_t i = 0; i < 10; i += 2) {
        add_sphere_face(cut, belt_corner(i), belt_corner(i + 2), point(0, 1, 0));
        add_sphere_face(cut, belt_corner(i), belt_corner(i + 1), belt_corner(i + 2));
        add_sphere_face(cut, belt_corner(i + 1), belt_corner(i + 3), belt_corner(i + 2));
        add_sphere_face(cut, belt_corner(i + 3), belt_corner(i + 1), point(0, -1, 0));
    }
}

// Half the width of a leaf, which swells from a narrow base to its middle, and ends in a point.
static float leaf_reach(float height)
{
    return HALF * (1 - height) * (HALF + 3 * height);
}

static void cut_blade(cutter* cut)
{
    const uint32_t segments = cut->part->segments;
    for (uint32_t i = 0; i < segments; i++) {
        const float low = (float)i / (float)segments;
        const float high = (float)(i + 1) / (float)segments;
        const float reach = segments == 1 ? HALF : leaf_reach(low);
        add_triangle(cut, point(0, low, -reach), point(0, low, reach), point(0, high, leaf_reach(high)));
        if (i + 1 < segments) {
            add_triangle(cut, point(0, low, -reach), point(0, high, leaf_reach(high)),
                         point(0, high, -leaf_reach(high)));
        }
    }
}

static void cut_frond(cutter* cut)
{
    const float step = 1.0F / (float)cut->part->segments;
    for (uint32_t i = 0; i < cut->part->segments; i++) {
        const vec3s low = point(0, (float)i * step, 0);
        const vec3s high = point(0, (float)(i + 1) * step, 0);
        const float reach = leaf_reach(low.y + step * HALF);
        const float tip = cairn_min(low.y + step * leaflet_sweep, 1 - step * HALF);
        add_triangle(cut, low, point(HALF, tip, reach), high);
        add_triangle(cut, low, high, point(HALF, tip, -reach));
    }
}

static void add_top_and_ends(cutter* cut)
{
    add_quad(cut, point(HALF, 1, HALF), point(HALF, 1, -HALF), point(-HALF, 1, -HALF), point(-HALF, 1, HALF));
    add_quad(cut, point(-HALF, 0, HALF), point(HALF, 0, HALF), point(HALF, 1, HALF), point(-HALF, 1, HALF));
    add_quad(cut, point(HALF, 0, -HALF), point(-HALF, 0, -HALF), point(-HALF, 1, -HALF),
             point(HALF, 1, -HALF));
}

// A box with no back and no base.
static void cut_slab(cutter* cut)
{
    add_quad(cut, point(HALF, 0, HALF), point(HALF, 0, -HALF), point(HALF, 1, -HALF), point(HALF, 1, HALF));
    add_top_and_ends(cut);
}

// Corner `index` of half an ellipse that springs from the base, from +z to -z.
static vec3s arch_corner(const cairn_model_part* part, uint32_t index, float x)
{
    const float angle = (float)index * CAIRN_PI / (float)part->sides;
    const bool springs = index == 0 || index == part->sides;
    return point(x, springs ? 0 : arch_crown * cairn_sin(angle), HALF * cairn_cos(angle));
}

static vec3s top_over(vec3s corner)
{
    return point(corner.x, 1, corner.z);
}

// A box with an opening through it along x.
static void cut_arch(cutter* cut)
{
    for (uint32_t i = 0; i < cut->part->sides; i++) {
        const vec3s front[] = {arch_corner(cut->part, i, HALF), arch_corner(cut->part, i + 1, HALF)};
        const vec3s back[] = {arch_corner(cut->part, i, -HALF), arch_corner(cut->part, i + 1, -HALF)};
        add_quad(cut, front[0], front[1], top_over(front[1]), top_over(front[0]));
        add_quad(cut, back[1], back[0], top_over(back[0]), top_over(back[1]));
        add_quad(cut, back[0], back[1], front[1], front[0]);
    }
    add_top_and_ends(cut);
}

uint32_t cairn_primitive_cut(const cairn_model_part* part, cairn_triangle* triangles)
{
    cutter cut = {.part = part, .triangles = triangles};
    switch (part->shape) {
    case CAIRN_PRIMITIVE_BOX:
    case CAIRN_PRIMITIVE_CYLINDER:
    case CAIRN_PRIMITIVE_CONE:
        cut_column(&cut);
        break;
    case CAIRN_PRIMITIVE_SPHERE:
        cut_sphere(&cut);
        break;
    case CAIRN_PRIMITIVE_GEM:
        add_fan(&cut, 1, 0, HALF, true);
        add_fan(&cut, 1, 0, -HALF, false);
        break;
    case CAIRN_PRIMITIVE_DISC:
        add_fan(&cut, 1, 0, 0, true);
        break;
    case CAIRN_PRIMITIVE_BLADE:
        cut_blade(&cut);
        break;
    case CAIRN_PRIMITIVE_FROND:
        cut_frond(&cut);
        break;
    case CAIRN_PRIMITIVE_SLAB:
        cut_slab(&cut);
        break;
    case CAIRN_PRIMITIVE_ARCH:
        cut_arch(&cut);
        break;
    case CAIRN_PRIMITIVE_FLOOR:
    case CAIRN_PRIMITIVE_PATCH:
        add_quad(&cut, point(-HALF, 0, -HALF), point(-HALF, 0, HALF), point(HALF, 0, HALF),
                 point(HALF, 0, -HALF));
        break;
    }
    return cut.count;
}
