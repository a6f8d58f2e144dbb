#include "game/forest/sample.h"

#include "game/forest/laying.h"

#include <cairn/base/random.h>

typedef struct sampling {
    const cairn_forest_sample* sample;
    const cell_plan* plans;
    uint32_t cell_count;
    ground_claim* claims;
    cairn_placement* things;
    ground_claim* obstacles; // Those scattered so far, from the sample's middle.
    uint32_t obstacle_count;
} sampling;

static bool make_room(sampling* work, cairn_arena* arena)
{
    size_t claims = 1;
    size_t things = 1;
    for (uint32_t i = 0; i < work->cell_count; i++) {
        claims += (size_t)work->plans[i].claims.count + work->plans[i].most_obstacles;
        things += (size_t)work->plans[i].things.count + work->plans[i].most_scattered;
    }
    work->claims = cairn_arena_allocate(arena, claims * sizeof *work->claims);
    work->obstacles = cairn_arena_allocate(arena, claims * sizeof *work->obstacles);
    work->things = cairn_arena_allocate(arena, things * sizeof *work->things);
    return work->claims != NULL && work->obstacles != NULL && work->things != NULL;
}

static laid_cell cell_at(const sampling* work, uint32_t index)
{
    const cairn_forest_sample* sample = work->sample;
    return (laid_cell){&work->plans[index], sample->orientation, cairn_mix(sample->seed, index),
                       sample->seed};
}

static cairn_vec2 middle_of(const sampling* work, uint32_t index)
{
    const cairn_forest_sample* sample = work->sample;
    return cairn_orient(sample->orientation,
                        cairn_furnishings_middle(&sample->furnishings, sample->tile_size, index));
}

static bool lay_cell(sampling* work, uint32_t index, cairn_placements* placements)
{
    static const ground_claim nowhere = {.position = {HUGE_VALF, HUGE_VALF}};
    const cairn_vec2 middle = middle_of(work, index);
    cell_ground ground = {.cell = cell_at(work, index),
                          .tile_size = work->sample->tile_size,
                          .claims = work->claims,
                          .things = work->things};
    for (uint32_t i = 0; i < work->cell_count; i++) {
        const laid_cell other = cell_at(work, i);
        cairn_ground_claim_plan(&ground, &other, cairn_vec2_subtract(middle_of(work, i), middle));
    }
    for (uint32_t i = 0; i < work->obstacle_count; i++) {
        ground_claim claim = work->obstacles[i];
        claim.position = cairn_vec2_subtract(claim.position, middle);
        cairn_ground_claim(&ground, claim);
    }
    const uint32_t first = ground.claim_count;
    cairn_lay_fixed(&ground, &nowhere);
    for (uint32_t i = 0; i < ground.cell.plan->scatters.count; i++) {
        cairn_lay_scatter(&ground, &ground.cell.plan->scatters.items[i]);
    }
    for (uint32_t i = first; i < ground.claim_count; i++) {
        ground.claims[i].position = cairn_vec2_add(ground.claims[i].position, middle);
        work->obstacles[work->obstacle_count++] = ground.claims[i];
    }
    for (uint32_t i = 0; i < ground.thing_count; i++) {
        cairn_placement thing = ground.things[i];
        thing.position = cairn_vec2_add(cairn_vec2_add(thing.position, middle), work->sample->middle);
        if (!cairn_placements_add(placements, thing)) {
            return false;
        }
    }
    return true;
}

cairn_status cairn_furnish_sample(const cairn_forest_sample* sample, cairn_placements* placements)
{
    static const cairn_scatter_list no_scatter = {0};
    cairn_furnishings furnishings = sample->furnishings;
    if (cairn_furnishings_count(&furnishings) > CAIRN_MAX_THINGS_IN_A_LANDMARK) {
        return CAIRN_OVER_LIMIT;
    }
    for (uint32_t i = 0; i < furnishings.scatter->count; i++) {
        if (furnishings.scatter->items[i].presets.count == 0) {
            furnishings.scatter = &no_scatter;
        }
    }
    cairn_arena arena = {.allocator = placements->allocator};
    sampling work = {.sample = sample,
                     .plans = cairn_plan_cells(&arena, sample->registry, &furnishings, sample->tile_size),
                     .cell_count = furnishings.width * furnishings.height};
    bool is_done = work.plans != NULL && make_room(&work, &arena);
    for (uint32_t i = 0; i < work.cell_count && is_done; i++) {
        is_done = lay_cell(&work, i, placements);
    }
    cairn_arena_free(&arena);
    return is_done ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}
