#include "game/forest/laying.h"

#define TRIES_PER_THING 40U
#define QUARTER_TURN (CAIRN_PI / 2.0F)

void cairn_ground_place(forest_ground* ground, cairn_placement placement)
{
    cairn_whole_forest* forest = ground->forest;
    CAIRN_ARRAY(cairn_placement)
    all = {forest->placements, forest->placement_count, forest->placement_capacity};
    ground->out_of_memory = ground->out_of_memory || !CAIRN_ARRAY_PUSH(forest->allocator, &all, placement);
    forest->placements = all.items;
    forest->placement_count = all.count;
    forest->placement_capacity = all.capacity;
}

// Null for a cell that is off the ground.
static uint32_t* claim_list(const forest_ground* ground, int32_t x, int32_t y)
{
    const int32_t column = x - ground->cells.x;
    const int32_t row = y - ground->cells.y;
    const bool inside = column >= 0 && column < ground->cells.width && row >= 0 && row < ground->cells.height;
    return inside ? &ground->claim_lists[row * ground->cells.width + column] : NULL;
}

void cairn_ground_claim(forest_ground* ground, int32_t x, int32_t y, ground_claim claim)
{
    uint32_t* list = claim_list(ground, x, y);
    if (list == NULL || claim.radius <= 0.0F) {
        return;
    }
    claim.older = *list;
    if (CAIRN_ARRAY_PUSH(ground->forest->allocator, &ground->claims, claim)) {
        *list = ground->claims.count;
    } else {
        ground->out_of_memory = true;
    }
}

static cairn_vec2 to_world(const forest_ground* ground, const laid_tile* laid, cairn_vec2 point)
{
    point.x = laid->orientation.flipped ? -point.x : point.x;
    for (uint32_t i = 0; i < laid->orientation.turns; i++) {
        point = cairn_vec2_make(-point.y, point.x);
    }
    const cairn_vec2 cell = {(float)laid->x, (float)laid->y};
    return cairn_vec2_add(cairn_vec2_scale(cell, ground->tile_size), point);
}

static float facing_in_world(const laid_tile* laid, float degrees)
{
    const float facing = degrees * CAIRN_RADIANS_PER_DEGREE;
    const float mirrored = laid->orientation.flipped ? CAIRN_PI - facing : facing;
    return cairn_wrap_angle(mirrored + (float)laid->orientation.turns * QUARTER_TURN);
}

static cairn_placement_role scenery_role(const forest_ground* ground, cairn_name preset)
{
    return cairn_forest_preset_has(ground->registry, preset, "tree") ? CAIRN_PLACED_TREE
                                                                     : CAIRN_PLACED_SCENERY;
}

static void lay_things(forest_ground* ground, const laid_tile* laid, const cairn_tile_thing_list* things,
                       cairn_placement_role role)
{
    for (uint32_t i = 0; i < things->count; i++) {
        const cairn_tile_thing* thing = &things->items[i];
        const cairn_vec2 position = to_world(ground, laid, thing->at);
        const float reach = cairn_forest_preset_reach(ground->registry, thing->preset) * thing->scale;
        if (reach > 0.0F &&
            cairn_vec2_distance(position, ground->forest->start) < reach + ground->start_clear) {
            continue;
        }
        const cairn_placement placement = {
            .preset = thing->preset,
            .position = position,
            .facing = facing_in_world(laid, thing->turn),
            .scale = thing->scale,
            .role = role == CAIRN_PLACED_SCENERY ? scenery_role(ground, thing->preset) : role};
        cairn_ground_place(ground, placement);
        cairn_ground_claim(ground, laid->x, laid->y,
                           (ground_claim){.position = position, .radius = reach, .kind = CLAIM_OBSTACLE});
        cairn_ground_claim(
            ground, laid->x, laid->y,
            (ground_claim){.position = position, .radius = thing->clear, .kind = CLAIM_CLEARING});
    }
}

// A trail's direction at one of its points. It meets a tile's side squarely, to join the next without a kink.
static cairn_vec2 trail_tangent(const cairn_point_list* points, uint32_t index, float half_size)
{
    const cairn_vec2 point = points->items[index];
    const cairn_vec2 before = points->items[index > 0 ? index - 1 : index];
    const cairn_vec2 after = points->items[index + 1 < points->count ? index + 1 : index];
    const cairn_vec2 span = cairn_vec2_subtract(after, before);
    if (index > 0 && index + 1 < points->count) {
        return cairn_vec2_scale(span, 0.5F);
    }
    return cairn_vec2_make(fabsf(point.y) >= half_size ? 0.0F : span.x,
                           fabsf(point.x) >= half_size ? 0.0F : span.y);
}

// A point on the cubic curve from point `index` to the next.
static cairn_vec2 trail_point(const cairn_point_list* points, uint32_t index, float fraction, float half_size)
{
    const float rest = 1.0F - fraction;
    const float blend = fraction * fraction * (3.0F - 2.0F * fraction);
    const cairn_vec2 leaving =
        cairn_vec2_scale(trail_tangent(points, index, half_size), fraction * rest * rest);
    const cairn_vec2 arriving =
        cairn_vec2_scale(trail_tangent(points, index + 1, half_size), fraction * fraction * rest);
    const cairn_vec2 point = cairn_vec2_lerp(points->items[index], points->items[index + 1], blend);
    return cairn_vec2_add(point, cairn_vec2_subtract(leaving, arriving));
}

static cairn_placement draw_placement(laid_tile* laid, cairn_name preset, cairn_vec2 scale)
{
    cairn_placement placement = {.preset = preset};
    placement.facing = cairn_random_between(&laid->random, -CAIRN_PI, CAIRN_PI);
    placement.scale = cairn_random_between(&laid->random, scale.x, scale.y);
    return placement;
}

static void lay_trail(forest_ground* ground, laid_tile* laid, const cairn_trail* trail)
{
    for (uint32_t i = 0; i + 1 < trail->through.count; i++) {
        const uint32_t pieces = cairn_trail_count_pieces(trail, i);
        for (uint32_t k = 0; k < pieces; k++) {
            const float fraction = ((float)k + 0.5F) / (float)pieces;
            cairn_placement piece = draw_placement(laid, trail->preset, trail->scale);
            piece.role = CAIRN_PLACED_TRAIL;
            piece.position =
                to_world(ground, laid, trail_point(&trail->through, i, fraction, ground->tile_size / 2.0F));
            cairn_ground_place(ground, piece);
            cairn_ground_claim(ground, laid->x, laid->y,
                               (ground_claim){.position = piece.position,
                                              .radius = trail->width / 2.0F,
                                              .kind = CLAIM_TRAIL});
        }
    }
}

void cairn_lay_fixed(forest_ground* ground, laid_tile* laid)
{
    const cairn_tile* tile = laid->tile;
    if (!cairn_name_is_empty(tile->ground)) {
        const cairn_vec2 middle = to_world(ground, laid, cairn_vec2_make(0.0F, 0.0F));
        cairn_ground_place(ground,
                           (cairn_placement){tile->ground, middle, 0.0F, 1.0F, CAIRN_PLACED_GROUND, {0}});
    }
    for (uint32_t i = 0; i < tile->trails.count; i++) {
        lay_trail(ground, laid, &tile->trails.items[i]);
    }
    for (uint32_t i = 0; i < tile->keep_clear.count; i++) {
        const cairn_clearing* clearing = &tile->keep_clear.items[i];
        const ground_claim claim = {.position = to_world(ground, laid, clearing->at),
                                    .radius = clearing->radius,
                                    .kind = CLAIM_CLEARING};
        cairn_ground_claim(ground, laid->x, laid->y, claim);
    }
    lay_things(ground, laid, &tile->scenery, CAIRN_PLACED_SCENERY);
    lay_things(ground, laid, &tile->spawners, CAIRN_PLACED_SPAWNER);
    lay_things(ground, laid, &tile->sounds, CAIRN_PLACED_SOUND);
}

static bool nearer_than(cairn_vec2 a, cairn_vec2 b, float distance)
{
    const cairn_vec2 between = cairn_vec2_subtract(a, b);
    return cairn_vec2_dot(between, between) < distance * distance;
}

// How far from a claim's middle a scattered thing must stay. The thing is an obstacle if it has a radius.
static float distance_owed(const ground_claim* claim, const ground_claim* thing)
{
    const bool is_obstacle = thing->radius > 0.0F;
    if (claim->kind == CLAIM_OBSTACLE) {
        return claim->radius + thing->radius + cairn_max(thing->spacing, is_obstacle ? claim->spacing : 0.0F);
    }
    return is_obstacle || claim->kind == CLAIM_TRAIL ? claim->radius + thing->radius : 0.0F;
}

static bool respects_claims(const forest_ground* ground, const laid_tile* laid, const ground_claim* thing)
{
    for (int32_t y = laid->y - 1; y <= laid->y + 1; y++) {
        for (int32_t x = laid->x - 1; x <= laid->x + 1; x++) {
            const uint32_t* list = claim_list(ground, x, y);
            for (uint32_t at = list != NULL ? *list : 0; at != 0; at = ground->claims.items[at - 1].older) {
                const ground_claim* claim = &ground->claims.items[at - 1];
                if (nearer_than(claim->position, thing->position, distance_owed(claim, thing))) {
                    return false;
                }
            }
        }
    }
    return true;
}

// Draws a point of the square around the scatter's circle, cut to the tile. False if it is not in the circle.
static bool draw_point(const forest_ground* ground, laid_tile* laid, const cairn_scatter* scatter,
                       cairn_vec2* point)
{
    const float half = ground->tile_size / 2.0F;
    const float radius = scatter->radius > 0.0F ? scatter->radius : 2.0F * ground->tile_size;
    const cairn_vec2 at = scatter->at;
    point->x =
        cairn_random_between(&laid->random, cairn_max(at.x - radius, -half), cairn_min(at.x + radius, half));
    point->y =
        cairn_random_between(&laid->random, cairn_max(at.y - radius, -half), cairn_min(at.y + radius, half));
    return nearer_than(*point, at, radius);
}

// The scatter's own things are the placements from `first` on.
static bool find_room(const forest_ground* ground, laid_tile* laid, const cairn_scatter* scatter,
                      uint32_t first, ground_claim* thing)
{
    const cairn_whole_forest* forest = ground->forest;
    for (uint32_t attempt = 0; attempt < TRIES_PER_THING; attempt++) {
        cairn_vec2 point;
        bool fits = draw_point(ground, laid, scatter, &point);
        thing->position = to_world(ground, laid, point);
        for (uint32_t i = first; fits && i < forest->placement_count; i++) {
            fits = !nearer_than(forest->placements[i].position, thing->position, scatter->spacing);
        }
        if (fits && respects_claims(ground, laid, thing)) {
            return true;
        }
    }
    return false;
}

uint32_t cairn_lay_scatter(forest_ground* ground, laid_tile* laid, const cairn_scatter* scatter)
{
    const uint32_t first = ground->forest->placement_count;
    for (uint32_t i = 0; i < scatter->count && scatter->presets.count > 0; i++) {
        const cairn_name preset = scatter->presets.items[i % scatter->presets.count];
        cairn_placement placement = draw_placement(laid, preset, scatter->scale);
        ground_claim thing = {.radius = cairn_forest_preset_reach(ground->registry, preset) * placement.scale,
                              .spacing = scatter->spacing,
                              .kind = CLAIM_OBSTACLE};
        if (find_room(ground, laid, scatter, first, &thing)) {
            placement.position = thing.position;
            placement.role = scenery_role(ground, preset);
            cairn_ground_place(ground, placement);
            cairn_ground_claim(ground, laid->x, laid->y, thing);
        }
    }
    return ground->forest->placement_count - first;
}
