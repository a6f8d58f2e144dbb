// A sweep against where targets stand is not enough: a small one that comes head on would hop over the
// projectile between two sweeps. So each collider is taken to repeat, during the step, the move that brought
// it to where it stands. Its path is then unbroken and one frame late, and the test is exact for both paths.
#include "systems/shooting/sweep.h"

#include "systems/motion/strides.h"
#include "systems/surroundings.h"

#define LONGEST_TRAIL 2.0F // Metres in a frame. A target that is faster still may be missed.

typedef struct search {
    cairn_self* self;
    cairn_sweep sweep;
    cairn_vec2 middle;
    float margin; // Metres that a collider may have come from.
    cairn_contact first;
} search;

// The share of `way` after which a point, `offset` from a circle's center, enters it; infinity for never.
static float entry(cairn_vec2 offset, cairn_vec2 way, float radius)
{
    const cairn_vec2 direction = cairn_vec2_normalize(way);
    const float ahead = -cairn_vec2_dot(offset, direction);
    const float aside = cairn_vec2_cross(offset, direction);
    if (ahead <= 0 || fabsf(aside) > radius) {
        return INFINITY;
    }
    return cairn_max(0, ahead - sqrtf(radius * radius - aside * aside)) / cairn_vec2_length(way);
}

// The space tells of colliders in no fixed order, so ties go by handle.
static bool comes_first(cairn_contact a, cairn_contact b)
{
    return a.share < b.share ||
           (a.share == b.share && (cairn_entity_is_null(b.entity) || a.entity.index < b.entity.index));
}

static bool is_safe(cairn_self* self, cairn_entity target)
{
    cairn_safety_query safety = {0};
    CAIRN_ASK(self, target, cairn_safety_query, &safety);
    return safety.is_safe;
}

static void test_collider(void* context, const cairn_hit* hit)
{
    search* best = context;
    const cairn_sweep* sweep = &best->sweep;
    const float reach = cairn_vec2_distance(best->middle, hit->position) - hit->distance + sweep->radius;
    const cairn_vec2 offset = cairn_vec2_subtract(sweep->from, hit->position);
    if (cairn_entity_equals(hit->entity, sweep->sender) ||
        fabsf(cairn_vec2_cross(offset, cairn_vec2_normalize(sweep->step))) > reach + best->margin) {
        return;
    }
    cairn_trail_query trail = {0};
    CAIRN_ASK(best->self, hit->entity, cairn_trail_query, &trail);
    const cairn_vec2 way = cairn_vec2_subtract(sweep->step, cairn_vec2_scale(trail.delta, sweep->duration));
    const cairn_contact contact = {hit->entity, entry(cairn_vec2_add(offset, trail.delta), way, reach)};
    if (comes_first(contact, best->first) && !is_safe(best->self, hit->entity)) {
        best->first = contact;
    }
}

static cairn_contact first_obstacle(cairn_self* self, cairn_sweep sweep)
{
    cairn_hit hits[2]; // One may be the sender.
    const uint32_t count =
        cairn_space_cast_circle(cairn_space_of(self), sweep.from, cairn_vec2_add(sweep.from, sweep.step),
                                sweep.radius, cairn_others_in(self, 1U << CAIRN_LAYER_OBSTACLES), hits, 2);
    for (uint32_t i = 0; i < count; i++) {
        if (!cairn_entity_equals(hits[i].entity, sweep.sender)) {
            return (cairn_contact){hits[i].entity,
                                   cairn_min(1, hits[i].distance / cairn_vec2_length(sweep.step))};
        }
    }
    return (cairn_contact){.share = 1};
}

cairn_contact cairn_first_contact(cairn_self* self, cairn_sweep sweep)
{
    const cairn_contact obstacle = first_obstacle(self, sweep);
    const cairn_vec2 half = cairn_vec2_scale(sweep.step, obstacle.share / 2);
    const float margin = cairn_min(cairn_longest_trail(self), LONGEST_TRAIL);
    search best = {self, sweep, cairn_vec2_add(sweep.from, half), margin, obstacle};
    cairn_space_visit(cairn_space_of(self), best.middle, cairn_vec2_length(half) + sweep.radius + margin,
                      cairn_others_in(self, 1U << CAIRN_LAYER_COLLIDERS), test_collider, &best);
    return best.first;
}
