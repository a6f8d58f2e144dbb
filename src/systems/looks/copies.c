// Where each copy of a part lies. The renderer builds meshes from this, and checks measure shapes by it.
// All chance comes from the part's name and seed, so changing one part leaves the others as they were.
#include "systems/looks/parts.h"

#include <cairn/systems/looks.h>

static const float half = 0.5F;
static const float half_turn = 180.0F; // Degrees.
static const float golden_angle = 2.39996323F;
static const float least_bend = 0.01F; // Radians.

// What a `vary` of 1 does to a copy.
static const float vary_size = 0.6F;
static const float vary_degrees = 35.0F;
static const float vary_shade = 0.6F;

// And to one in a row, which only ever gives up room, so that it stays inside the part's size.
static const float row_vary_width = 0.45F; // Of the average, for each of its sides.
static const float row_vary_height = 0.5F;
static const float row_vary_length = 0.3F;
static const float row_vary_shade = 0.3F;
static const float row_set_chance = 0.4F; // That it matches its neighbor in height and color.
enum {
    LONGEST_SET = 5
};

static float stray(cairn_random* random, float amount)
{
    return cairn_random_between(random, -amount, amount);
}

static cairn_vec3 add_scaled(cairn_vec3 to, cairn_vec3 direction, float distance)
{
    return (cairn_vec3){to.x + direction.x * distance, to.y + direction.y * distance,
                        to.z + direction.z * distance};
}

// Turns two axes in their plane, the first toward the second.
static void turn_axes(cairn_vec3* first, cairn_vec3* second, float radians)
{
    const cairn_vec2 turn = cairn_vec2_from_angle(radians);
    const cairn_vec3 was = *first;
    *first = add_scaled(add_scaled((cairn_vec3){0}, was, turn.x), *second, turn.y);
    *second = add_scaled(add_scaled((cairn_vec3){0}, was, -turn.y), *second, turn.x);
}

static void turn_copy(cairn_part_copy* copy, cairn_vec3 degrees)
{
    turn_axes(&copy->axes[2], &copy->axes[0], degrees.y * CAIRN_RADIANS_PER_DEGREE);
    turn_axes(&copy->axes[0], &copy->axes[1], degrees.z * CAIRN_RADIANS_PER_DEGREE);
    turn_axes(&copy->axes[1], &copy->axes[2], degrees.x * CAIRN_RADIANS_PER_DEGREE);
}

static cairn_color draw_color(const cairn_model_part* part, cairn_random* random)
{
    return part->colors.count > 0 ? part->colors.items[cairn_random_below(random, part->colors.count)]
                                  : part->color;
}

static void lay_around(cairn_part_copy* copy, uint32_t index, float shrink, cairn_random* random)
{
    const cairn_part_copies* copies = &copy->part->copies;
    const float spacing = 2 * CAIRN_PI / (float)copies->count;
    float angle = (float)index * (copies->pattern == CAIRN_COPY_RING ? spacing : golden_angle);
    angle += stray(random, copies->vary * spacing / 2);
    float radius = copies->radius * shrink;
    cairn_vec3 turn = copy->part->turn;
    turn.x += stray(random, copies->vary * vary_degrees / 2);
    turn.z += stray(random, copies->vary * vary_degrees);
    if (copies->pattern == CAIRN_COPY_SCATTER) {
        const float outward = (float)(index % copies->count) + cairn_random_fraction(random);
        radius = copies->radius * sqrtf(outward / (float)copies->count);
        turn.y += stray(random, copies->vary * half_turn);
    }
    turn_axes(&copy->axes[2], &copy->axes[0], angle);
    copy->origin = add_scaled(copy->origin, copy->axes[0], radius);
    turn_copy(copy, turn);
    const float scale = shrink * (1 + stray(random, copies->vary * vary_size));
    copy->size = add_scaled((cairn_vec3){0}, copy->size, scale);
    copy->shade = 1 + stray(random, copies->vary * vary_shade);
    copy->seed = cairn_random_bits(random);
    copy->color = draw_color(copy->part, random);
}

// Where the copy before `place` ends and that one begins, from 0 to 1 along a row. `seed` is the tier's.
static float row_boundary(const cairn_part_copies* copies, uint64_t seed, uint32_t place)
{
    cairn_random random = {cairn_mix(~seed, place)};
    const bool is_end = place == 0 || place == copies->count;
    return ((float)place + (is_end ? 0 : stray(&random, copies->vary * row_vary_width))) /
           (float)copies->count;
}

// The stream of the first in a set of like neighbors, as volumes of one work are.
static cairn_random row_set(uint64_t seed, uint32_t place)
{
    cairn_random random = {cairn_mix(seed, place)};
    for (uint32_t back = 1;
         back <= place && back < LONGEST_SET && cairn_random_fraction(&random) < row_set_chance; back++) {
        random.state = cairn_mix(seed, place - back);
    }
    random.state = cairn_scramble(random.state);
    return random;
}

static void lay_in_row(cairn_part_copy* copy, uint32_t place, float shrink, uint64_t seed)
{
    const cairn_part_copies* copies = &copy->part->copies;
    const float begin = row_boundary(copies, seed, place);
    const float end = row_boundary(copies, seed, place + 1);
    const cairn_vec3 whole = copy->size;
    cairn_random set = row_set(seed, place);
    cairn_random own = {cairn_mix(seed + 1, place)};
    copy->size.x *= shrink * (1 - copies->vary * row_vary_length * cairn_random_fraction(&set));
    copy->size.y *= shrink * (1 - copies->vary * row_vary_height * cairn_random_fraction(&set));
    copy->size.z *= (end - begin) * (1 - copies->gap);
    turn_copy(copy, copy->part->turn);
    copy->origin = add_scaled(copy->origin, copy->axes[2], ((begin + end) * half - half) * whole.z);
    copy->color = draw_color(copy->part, &set);
    copy->shade = 1 + stray(&own, copies->vary * row_vary_shade);
    copy->seed = cairn_random_bits(&own);
}

uint32_t cairn_part_copy_count(const cairn_model_part* part)
{
    return part->copies.count * part->copies.tiers;
}

cairn_part_copy cairn_part_copy_at(const cairn_model_part* part, cairn_name name, uint32_t index)
{
    const cairn_part_copies* copies = &part->copies;
    const uint64_t seed = cairn_mix(name.hash, part->seed);
    const uint32_t tier = index / copies->count;
    const uint32_t steps = (copies->tiers > 1 ? copies->tiers : copies->count) - 1;
    const float along = steps > 0 ? (float)(copies->tiers > 1 ? tier : index) / (float)steps : 0.0F;
    const float shrink = cairn_lerp(1, copies->shrink, along);
    cairn_part_copy copy = {.part = part,
                            .origin = part->position,
                            .axes = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
                            .size = part->size};
    copy.origin.y += copies->rise * along;
    if (copies->pattern == CAIRN_COPY_ROW) {
        lay_in_row(&copy, index % copies->count, shrink, cairn_mix(seed, tier));
    } else {
        lay_around(&copy, index, shrink, &(cairn_random){cairn_mix(seed, index)});
    }
    return copy;
}

// Lays the vertical axis along an arc of the same length.
static cairn_vec3 curl(cairn_vec3 point, float height, float radians)
{
    if (fabsf(radians) < least_bend || height <= 0) {
        return point;
    }
    const float radius = height / radians;
    const float angle = point.y / radius;
    const float arm = radius - point.x;
    return (cairn_vec3){radius - arm * cairn_cos(angle), arm * cairn_sin(angle), point.z};
}

cairn_vec3 cairn_part_copy_point(const cairn_part_copy* copy, cairn_vec3 point)
{
    const cairn_vec3 sized = {point.x * copy->size.x, point.y * copy->size.y, point.z * copy->size.z};
    const cairn_vec3 bent = curl(sized, copy->size.y, copy->part->bend * CAIRN_RADIANS_PER_DEGREE);
    const cairn_vec3 forward = add_scaled(copy->origin, copy->axes[0], bent.x);
    return add_scaled(add_scaled(forward, copy->axes[1], bent.y), copy->axes[2], bent.z);
}

static void take_in(cairn_extent* extent, cairn_vec3 point)
{
    extent->low = (cairn_vec3){cairn_min(extent->low.x, point.x), cairn_min(extent->low.y, point.y),
                               cairn_min(extent->low.z, point.z)};
    extent->high = (cairn_vec3){cairn_max(extent->high.x, point.x), cairn_max(extent->high.y, point.y),
                                cairn_max(extent->high.z, point.z)};
}

cairn_extent cairn_part_copy_extent(const cairn_part_copy* copy)
{
    const cairn_model_part* part = copy->part;
    const bool is_paint = part->shape == CAIRN_PRIMITIVE_FLOOR || part->shape == CAIRN_PRIMITIVE_PATCH;
    const bool is_flat = is_paint || part->shape == CAIRN_PRIMITIVE_DISC;
    const bool tapers = part->shape == CAIRN_PRIMITIVE_BOX || part->shape == CAIRN_PRIMITIVE_CYLINDER;
    const float margin = is_paint ? 0 : part->rough * half;
    const float base = (cairn_primitive_is_centered(part->shape) ? -half : 0) - margin;
    const float top = base + (is_flat ? 0.0F : 1.0F) + 2 * margin;
    // A sphere's corners lie at every height, so it is measured more closely than it is cut.
    const uint32_t rings = cairn_primitive_is_centered(part->shape) ? 8 * part->segments : part->segments;
    cairn_extent extent = {{HUGE_VALF, HUGE_VALF, HUGE_VALF}, {-HUGE_VALF, -HUGE_VALF, -HUGE_VALF}};
    for (uint32_t ring = 0; ring <= rings; ring++) {
        const float along = (float)ring / (float)rings;
        const float reach = half * (tapers ? cairn_lerp(1, part->taper, along) : 1) + margin;
        for (uint32_t corner = 0; corner < 4; corner++) {
            const cairn_vec3 point = {corner < 2 ? reach : -reach, cairn_lerp(base, top, along),
                                      corner % 2 == 0 ? reach : -reach};
            take_in(&extent, cairn_part_copy_point(copy, point));
        }
    }
    return extent;
}
