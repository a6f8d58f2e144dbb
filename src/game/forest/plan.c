#include "game/forest/plan.h"

#include "game/forest/trail.h"

#define AREA_SAMPLES 8U               // Along each side of a box.
#define CLEARINGS_ACROSS_A_TILE 16.0F // The most that a lane needs.
#define MOST_CELLS (CAIRN_MAX_LANDMARK_SIDE * CAIRN_MAX_LANDMARK_SIDE)

typedef struct planning {
    cairn_arena* arena;
    const cairn_registry* registry;
    const cairn_furnishings* furnishings;
    float tile_size;
    cairn_vec2 corner;
    cell_plan* cells;
    uint32_t cell_count;
    bool out_of_memory;
} planning;

#define PLAN_PUSH(work, array, item) \
    ((work)->out_of_memory =         \
         !CAIRN_ARRAY_PUSH(cairn_arena_allocator((work)->arena), array, item) || (work)->out_of_memory)

static cairn_vec2 middle_of(const planning* work, uint32_t cell)
{
    return cairn_furnishings_middle(work->furnishings, work->tile_size, cell);
}

// A point outside them all belongs to the nearest cell.
static uint32_t cell_at(const planning* work, cairn_vec2 point)
{
    const uint32_t width = work->furnishings->width;
    const float column = cairn_clamp((point.x + work->corner.x) / work->tile_size, 0.0F, (float)(width - 1));
    const float row = cairn_clamp((point.y + work->corner.y) / work->tile_size, 0.0F,
                                  (float)(work->furnishings->height - 1));
    return (uint32_t)row * width + (uint32_t)column;
}

static planned_preset look_up(const planning* work, cairn_name name, cairn_placement_role role)
{
    const bool is_tree = role == CAIRN_PLACED_SCENERY && cairn_preset_has(work->registry, name, "tree");
    const cairn_shape footprint = cairn_preset_footprint(work->registry, name);
    return (planned_preset){name, footprint, cairn_shape_reach(footprint),
                            is_tree ? CAIRN_PLACED_TREE : role};
}

// Each cell that the circle reaches gets a copy, so that it binds all over a large landmark.
static void add_claim(planning* work, cairn_vec2 position, float radius, claim_kind kind)
{
    const uint32_t owner = cell_at(work, position);
    const float limit = work->tile_size / 2.0F + radius;
    for (uint32_t i = 0; i < work->cell_count && radius > 0.0F; i++) {
        const ground_claim claim = {
            .position = cairn_vec2_subtract(position, middle_of(work, i)), .radius = radius, .kind = kind};
        if (i == owner || (fabsf(claim.position.x) < limit && fabsf(claim.position.y) < limit)) {
            PLAN_PUSH(work, &work->cells[i].claims, claim);
        }
    }
}

static void add_thing(planning* work, planned_thing thing)
{
    add_claim(work, thing.position, thing.preset.reach * thing.scale.y, CLAIM_OBSTACLE);
    const uint32_t owner = cell_at(work, thing.position);
    thing.position = cairn_vec2_subtract(thing.position, middle_of(work, owner));
    PLAN_PUSH(work, &work->cells[owner].things, thing);
}

static void add_ground_and_marker(planning* work)
{
    const cairn_furnishings* furnishings = work->furnishings;
    const planned_thing ground = {.preset = {.name = furnishings->ground, .role = CAIRN_PLACED_GROUND},
                                  .scale = {1.0F, 1.0F},
                                  .turning = FACING_STAYS};
    for (uint32_t i = 0; i < work->cell_count && !cairn_name_is_empty(furnishings->ground); i++) {
        PLAN_PUSH(work, &work->cells[i].things, ground);
    }
    if (!cairn_name_is_empty(furnishings->marker)) {
        add_thing(work, (planned_thing){.preset = look_up(work, furnishings->marker, CAIRN_PLACED_LANDMARK),
                                        .label = furnishings->name,
                                        .scale = {1.0F, 1.0F}});
    }
}

static void add_things(planning* work, const cairn_tile_thing_list* things, cairn_placement_role role)
{
    for (uint32_t i = 0; i < things->count; i++) {
        const cairn_tile_thing* thing = &things->items[i];
        add_thing(work, (planned_thing){
                            .preset = look_up(work, thing->preset, role),
                            .position = thing->at,
                            .scale = {thing->scale, thing->scale},
                            .facing = thing->turn * CAIRN_RADIANS_PER_DEGREE,
                            .route = cairn_give_route(work->furnishings->routes, thing->route, thing->at)});
        add_claim(work, thing->at, thing->clear, CLAIM_CLEARING);
    }
}

// A piece that faces along the curve lies on its chord, so that the ends of straight pieces meet.
static void pose_piece(planned_thing* piece, const cairn_trail_leg* leg, float from, float to)
{
    if (piece->turning == FACING_AT_RANDOM) {
        piece->position = cairn_trail_leg_point(leg, (from + to) / 2.0F);
        return;
    }
    const cairn_vec2 tail = cairn_trail_leg_point(leg, from);
    const cairn_vec2 head = cairn_trail_leg_point(leg, to);
    piece->position = cairn_vec2_lerp(tail, head, 0.5F);
    piece->facing = cairn_vec2_angle(cairn_vec2_subtract(head, tail));
}

static void add_trail(planning* work, const cairn_trail* trail)
{
    planned_thing piece = {.preset = look_up(work, trail->preset, CAIRN_PLACED_TRAIL),
                           .scale = trail->scale,
                           .turning = trail->face_along ? FACING_TURNS_WITH_CELL : FACING_AT_RANDOM};
    for (uint32_t i = 0; i + 1 < trail->through.count; i++) {
        const cairn_trail_leg leg = cairn_trail_measure_leg(trail, i, work->corner);
        const uint32_t count = cairn_trail_count_pieces(trail, i);
        for (uint32_t k = 0; k < count; k++) {
            pose_piece(&piece, &leg, (float)k / (float)count, (float)(k + 1) / (float)count);
            add_thing(work, piece);
            add_claim(work, piece.position, trail->width / 2.0F, CLAIM_TRAIL);
        }
    }
}

// Circles in a row cover it. Each is wider than the lane, so that the waist between two is not narrower.
static void add_lane(planning* work, const cairn_lane* lane)
{
    const float step = cairn_max(lane->radius, work->tile_size / CLEARINGS_ACROSS_A_TILE);
    const float length = cairn_vec2_distance(lane->from, lane->to);
    const uint32_t count = (uint32_t)(length / step) + 1;
    const float radius = cairn_vec2_length(cairn_vec2_make(lane->radius, length / (float)count / 2.0F));
    for (uint32_t i = 0; i <= count; i++) {
        add_claim(work, cairn_vec2_lerp(lane->from, lane->to, (float)i / (float)count), radius,
                  CLAIM_CLEARING);
    }
}

// About how much of a scatter's circle lies in a cell and is free for a thing, in square metres.
static double room_in_cell(const planning* work, uint32_t cell, const planned_scatter* whole,
                           ground_claim thing)
{
    const cell_plan* plan = &work->cells[cell];
    const cairn_vec2 at = cairn_vec2_subtract(whole->at, middle_of(work, cell));
    const float radius = whole->radius;
    const float half = work->tile_size / 2.0F;
    const cairn_vec2 low = {cairn_max(at.x - radius, -half), cairn_max(at.y - radius, -half)};
    const cairn_vec2 high = {cairn_min(at.x + radius, half), cairn_min(at.y + radius, half)};
    if (low.x >= high.x || low.y >= high.y) {
        return 0;
    }
    uint32_t inside = 0;
    for (uint32_t row = 0; row < AREA_SAMPLES; row++) {
        for (uint32_t column = 0; column < AREA_SAMPLES; column++) {
            thing.position =
                (cairn_vec2){cairn_lerp(low.x, high.x, ((float)column + 0.5F) / (float)AREA_SAMPLES),
                             cairn_lerp(low.y, high.y, ((float)row + 0.5F) / (float)AREA_SAMPLES)};
            const bool is_free = cairn_nearer_than(thing.position, at, radius) &&
                                 cairn_claims_allow(plan->claims.items, plan->claims.count, &thing);
            inside += is_free ? 1U : 0U;
        }
    }
    return (double)(high.x - low.x) * (double)(high.y - low.y) * inside / (AREA_SAMPLES * AREA_SAMPLES);
}

// Writes where each cell's share ends. `least_reach` is that of the scatter's smallest thing.
static void share_out(const planning* work, const planned_scatter* whole, float least_reach,
                      double ends[MOST_CELLS])
{
    const ground_claim thing = {.radius = least_reach, .spacing = whole->scatter->spacing};
    double total = 0;
    for (uint32_t i = 0; i < work->cell_count && work->cell_count > 1; i++) {
        total += room_in_cell(work, i, whole, thing);
        ends[i] = total;
    }
    const uint32_t owner = cell_at(work, whole->at);
    for (uint32_t i = 0; i < work->cell_count; i++) {
        ends[i] = total > 0 ? ends[i] / total : (double)(i >= owner);
    }
}

static void add_share(planning* work, cell_plan* cell, planned_scatter share, float reach)
{
    const uint32_t count = share.scatter->count;
    const uint32_t rounded_up = (uint32_t)((share.share_to - share.share_from) * count) + 2;
    const uint32_t most = rounded_up < count ? rounded_up : count;
    cell->most_scattered += most;
    cell->most_obstacles += share.has_obstacles ? most : 0;
    cell->greatest_reach = cairn_max(cell->greatest_reach, reach);
    cell->greatest_spacing = cairn_max(cell->greatest_spacing, share.scatter->spacing);
    PLAN_PUSH(work, &cell->scatters, share);
}

static void add_scatter(planning* work, uint32_t index)
{
    const cairn_scatter* scatter = &work->furnishings->scatter->items[index];
    if (scatter->count == 0 || scatter->presets.count == 0) {
        return;
    }
    planned_preset* presets = cairn_arena_allocate(work->arena, scatter->presets.count * sizeof *presets);
    if (presets == NULL) {
        work->out_of_memory = true;
        return;
    }
    float reach = 0.0F;
    float least_reach = HUGE_VALF;
    for (uint32_t i = 0; i < scatter->presets.count; i++) {
        presets[i] = look_up(work, scatter->presets.items[i], CAIRN_PLACED_SCENERY);
        reach = cairn_max(reach, presets[i].reach * scatter->scale.y);
        least_reach = cairn_min(least_reach, presets[i].reach * scatter->scale.x);
    }
    const float everywhere = 2.0F * (work->corner.x + work->corner.y);
    planned_scatter share = {.scatter = scatter,
                             .presets = presets,
                             .has_obstacles = reach > 0.0F,
                             .index = index,
                             .at = scatter->at,
                             .radius = scatter->radius > 0.0F ? scatter->radius : everywhere};
    double ends[MOST_CELLS] = {0};
    share_out(work, &share, least_reach, ends);
    for (uint32_t i = 0; i < work->cell_count; i++) {
        share.at = cairn_vec2_subtract(scatter->at, middle_of(work, i));
        share.share_from = share.share_to;
        share.share_to = ends[i];
        if (share.share_to > share.share_from) {
            add_share(work, &work->cells[i], share, reach);
        }
    }
}

const cell_plan* cairn_plan_cells(cairn_arena* arena, const cairn_registry* registry,
                                  const cairn_furnishings* furnishings, float tile_size)
{
    planning work = {.arena = arena,
                     .registry = registry,
                     .furnishings = furnishings,
                     .tile_size = tile_size,
                     .corner = cairn_furnishings_corner(furnishings, tile_size),
                     .cell_count = furnishings->width * furnishings->height};
    work.cells = cairn_arena_allocate(arena, work.cell_count * sizeof *work.cells);
    if (work.cells == NULL) {
        return NULL;
    }
    add_ground_and_marker(&work);
    for (uint32_t i = 0; i < furnishings->trails->count; i++) {
        add_trail(&work, &furnishings->trails->items[i]);
    }
    for (uint32_t i = 0; i < furnishings->keep_clear->count; i++) {
        const cairn_clearing* clearing = &furnishings->keep_clear->items[i];
        add_claim(&work, clearing->at, clearing->radius, CLAIM_CLEARING);
    }
    add_things(&work, furnishings->scenery, CAIRN_PLACED_SCENERY);
    add_things(&work, furnishings->spawners, CAIRN_PLACED_SPAWNER);
    add_things(&work, furnishings->sounds, CAIRN_PLACED_SOUND);
    const cairn_lane_list lanes = cairn_lanes_of(registry, furnishings->home, furnishings->name);
    for (uint32_t i = 0; i < lanes.count; i++) {
        add_lane(&work, &lanes.items[i]);
    }
    for (uint32_t i = 0; i < furnishings->scatter->count; i++) {
        add_scatter(&work, i);
    }
    return work.out_of_memory ? NULL : work.cells;
}
