#include "game/forest/laying.h"

#include <cairn/base/random.h>

#define TRIES_PER_THING 40U
#define WORK_PER_TRY 8U
#define QUARTER_TURN (CAIRN_PI / 2.0F)

static float laid_facing(const laid_cell* cell, float facing)
{
    const float mirrored = cell->orientation.flipped ? CAIRN_PI - facing : facing;
    return cairn_wrap_angle(mirrored + (float)cell->orientation.turns * QUARTER_TURN);
}

void cairn_ground_claim(cell_ground* ground, ground_claim claim)
{
    const cell_plan* plan = ground->cell.plan;
    const float gap = claim.kind == CLAIM_OBSTACLE ? cairn_max(plan->greatest_spacing, claim.spacing) : 0.0F;
    const float limit = ground->tile_size / 2.0F + claim.radius + plan->greatest_reach + gap;
    if (fabsf(claim.position.x) <= limit && fabsf(claim.position.y) <= limit) {
        ground->claims[ground->claim_count++] = claim;
    }
    ground->work++;
}

void cairn_ground_claim_plan(cell_ground* ground, const laid_cell* cell, cairn_vec2 offset)
{
    for (uint32_t i = 0; i < cell->plan->claims.count; i++) {
        ground_claim claim = cell->plan->claims.items[i];
        claim.position = cairn_vec2_add(cairn_orient(cell->orientation, claim.position), offset);
        cairn_ground_claim(ground, claim);
    }
}

void cairn_lay_fixed(cell_ground* ground, const ground_claim* spared)
{
    const laid_cell* cell = &ground->cell;
    cairn_random random = {cell->key};
    for (uint32_t i = 0; i < cell->plan->things.count; i++) {
        const planned_thing* thing = &cell->plan->things.items[i];
        cairn_placement placed = {.preset = thing->preset.name,
                                  .position = cairn_orient(cell->orientation, thing->position),
                                  .scale = cairn_random_between(&random, thing->scale.x, thing->scale.y),
                                  .role = thing->preset.role,
                                  .label = thing->label,
                                  .route = cairn_orient_route(thing->route, cell->orientation)};
        if (thing->turning == FACING_AT_RANDOM) {
            placed.facing = cairn_random_between(&random, -CAIRN_PI, CAIRN_PI);
        } else if (thing->turning == FACING_TURNS_WITH_CELL) {
            placed.facing = laid_facing(cell, thing->facing);
        }
        const cairn_pose pose = {placed.position, placed.facing, placed.scale};
        const float reach = thing->preset.reach * placed.scale;
        if (reach <= 0.0F || !cairn_nearer_than(placed.position, spared->position, reach + spared->radius) ||
            cairn_shape_gap(thing->preset.footprint, pose, spared->position) >= spared->radius) {
            ground->things[ground->thing_count++] = placed;
        }
    }
}

// The scatter's own things are those from `first` on.
static bool has_room(cell_ground* ground, uint32_t first, const ground_claim* thing)
{
    ground->work += ground->thing_count - first + ground->claim_count;
    for (uint32_t i = first; i < ground->thing_count; i++) {
        if (cairn_nearer_than(ground->things[i].position, thing->position, thing->spacing)) {
            return false;
        }
    }
    return cairn_claims_allow(ground->claims, ground->claim_count, thing);
}

// Tries points of the square around the scatter's circle, cut to the cell.
static bool find_room(cell_ground* ground, const planned_scatter* planned, uint32_t first,
                      cairn_random* random, ground_claim* thing)
{
    const float half = ground->tile_size / 2.0F;
    const float radius = planned->radius;
    const cairn_vec2 at = cairn_orient(ground->cell.orientation, planned->at);
    const cairn_vec2 low = {cairn_max(at.x - radius, -half), cairn_max(at.y - radius, -half)};
    const cairn_vec2 high = {cairn_min(at.x + radius, half), cairn_min(at.y + radius, half)};
    for (uint32_t attempt = 0; attempt < TRIES_PER_THING; attempt++) {
        thing->position.x = cairn_random_between(random, low.x, high.x);
        thing->position.y = cairn_random_between(random, low.y, high.y);
        ground->work += WORK_PER_TRY;
        if (cairn_nearer_than(thing->position, at, radius) && has_room(ground, first, thing)) {
            return true;
        }
    }
    return false;
}

void cairn_lay_scatter(cell_ground* ground, const planned_scatter* planned)
{
    const cairn_scatter* scatter = planned->scatter;
    // A landmark's cells all round their shares by one fraction, so that they add up to the count.
    cairn_random shared = {cairn_mix(~ground->cell.piece_key, planned->index)};
    const double rounding = (double)cairn_random_fraction(&shared);
    const uint32_t from = (uint32_t)(planned->share_from * scatter->count + rounding);
    const uint32_t to = (uint32_t)(planned->share_to * scatter->count + rounding);

    cairn_random random = {cairn_mix(ground->cell.key, planned->index)};
    const uint32_t first = ground->thing_count;
    for (uint32_t i = from; i < to; i++) {
        const planned_preset* preset = &planned->presets[i % scatter->presets.count];
        cairn_placement placed = {.preset = preset->name, .role = preset->role};
        placed.facing = cairn_random_between(&random, -CAIRN_PI, CAIRN_PI);
        placed.scale = cairn_random_between(&random, scatter->scale.x, scatter->scale.y);
        ground_claim thing = {
            .radius = preset->reach * placed.scale, .spacing = scatter->spacing, .kind = CLAIM_OBSTACLE};
        if (!find_room(ground, planned, first, &random, &thing)) {
            continue;
        }
        placed.position = thing.position;
        ground->things[ground->thing_count++] = placed;
        if (thing.radius > 0.0F) {
            ground->claims[ground->claim_count++] = thing;
        }
    }
}
