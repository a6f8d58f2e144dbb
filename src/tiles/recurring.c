// Landmarks that recur without end. Think of darts thrown at the whole plane, one after another, of which
// each sticks unless it is too near one that has stuck. That shows no lattice, and keeps every spacing. The
// darts and their order are hashes of position, so whether one sticks depends only on earlier darts nearby,
// and on theirs: a chain that is nearly always short. Kinds with a wide spacing go first, or they would find
// no room.
#include "tiles/landmarks.h"

#include <math.h>

#define DARTS_PER_PLOT 4U
#define CHANCE_BITS 16U
#define HALF_BITS 32U
#define MAX_INQUIRIES \
    400 // For one dart. Past it the dart falls, which is safe, since it still repels others.

// Discs that are thrown until no more fit keep clear 2.19 times the plane, counting overlaps.
#define JAMMED_COVER 2.19
#define MAX_CROWDING 0.65 // Of jammed. The last places take too many darts to find.
#define CROWDING_STEPS 16
#define LATTICE_ALLOWANCE 0.3 // The cells that are nearer than r fill a disc of about r less this.
#define PI 3.141592653589793

// How many first cells of kind b a landmark of kind a rules out.
static double area_kept_clear(const cairn_landmark_def* a, const cairn_landmark_def* b)
{
    const double radius = (a->spacing > b->spacing ? a->spacing : b->spacing) - LATTICE_ALLOWANCE;
    const double core = (a->width + a->height + b->width + b->height) / 2.0 - 2.0;
    return core * core + 4.0 * core * radius + PI * radius * radius;
}

// A dart's chance to stick. The series matches the exact 1 - c + 0.207 c^2 for a light cover c, and the cube
// with which room runs out at jamming.
static double chance_to_stick(double crowding)
{
    const double x = fmin(crowding, MAX_CROWDING);
    return (1.0 - x) * (1.0 - x) * (1.0 - x) * (1.0 + x * (0.81 + x * 0.42));
}

// Landmarks to a cell, as far as a kind's own spacing allows.
static double density_of(const cairn_landmark_def* def)
{
    return fmin(1.0 / def->one_in, MAX_CROWDING * JAMMED_COVER / area_kept_clear(def, def));
}

// Throws more darts than there are to be landmarks, to make up for those that will fall.
static void count_darts(landmark_plan* plan, uint32_t order)
{
    landmark_kind* kind = &plan->kinds[plan->recurring[order]];
    double earlier = 0;
    for (uint32_t i = 0; i < order; i++) {
        const cairn_landmark_def* other = &plan->kinds[plan->recurring[i]].def;
        earlier += density_of(other) * area_kept_clear(other, &kind->def) / JAMMED_COVER;
    }
    const double own = density_of(&kind->def) * area_kept_clear(&kind->def, &kind->def) / JAMMED_COVER;
    double darts = 0;
    for (int32_t step = 0; step < CROWDING_STEPS; step++) {
        const double crowding = earlier + own * (step + 0.5) / CROWDING_STEPS;
        darts += density_of(&kind->def) / CROWDING_STEPS / chance_to_stick(crowding);
    }
    darts = fmin(darts, 1.0);
    kind->plot_side = greater((int32_t)sqrt(1.0 / darts), 1);
    kind->dart_chance =
        (uint32_t)(darts * kind->plot_side * kind->plot_side / DARTS_PER_PLOT * (1U << CHANCE_BITS));
}

bool cairn_plan_recurring(cairn_arena* arena, landmark_plan* plan)
{
    plan->recurring = cairn_arena_allocate(arena, (plan->kind_count + 1) * sizeof *plan->recurring);
    if (plan->recurring == NULL) {
        return false;
    }
    for (uint32_t kind = 0; kind < plan->kind_count; kind++) {
        const cairn_landmark_def* def = &plan->kinds[kind].def;
        if (def->one_in == 0) {
            continue;
        }
        uint32_t at = plan->recurring_count++;
        for (; at > 0 && plan->kinds[plan->recurring[at - 1]].def.spacing < def->spacing; at--) {
            plan->recurring[at] = plan->recurring[at - 1];
        }
        plan->recurring[at] = kind;
    }
    for (uint32_t order = 0; order < plan->recurring_count; order++) {
        count_darts(plan, order);
    }
    return true;
}

dart_walk cairn_darts_in(const landmark_plan* plan, uint32_t order, cairn_tile_area area)
{
    const int32_t side = plan->kinds[plan->recurring[order]].plot_side;
    const int32_t left = floor_divide(area.x, side);
    const int32_t top = floor_divide(area.y, side);
    const cairn_tile_area plots = {left, top, floor_divide(area.x + area.width - 1, side) - left + 1,
                                   floor_divide(area.y + area.height - 1, side) - top + 1};
    return (dart_walk){plan, order, area, plots, .plot_x = left - 1, .plot_y = top, .slot = DARTS_PER_PLOT};
}

static bool enter_next_plot(dart_walk* walk)
{
    walk->plot_x++;
    if (walk->plot_x == walk->plots.x + walk->plots.width) {
        walk->plot_x = walk->plots.x;
        walk->plot_y++;
    }
    const uint64_t plot = (uint64_t)(uint32_t)walk->plot_x << HALF_BITS | (uint32_t)walk->plot_y;
    walk->hash = cairn_mix(cairn_mix(walk->plan->key, walk->plan->recurring[walk->order]), plot);
    walk->slot = 0;
    return walk->plot_y < walk->plots.y + walk->plots.height;
}

bool cairn_next_dart(dart_walk* walk, landmark_dart* dart)
{
    const uint32_t index = walk->plan->recurring[walk->order];
    const landmark_kind* kind = &walk->plan->kinds[index];
    while (walk->slot < DARTS_PER_PLOT || enter_next_plot(walk)) {
        const uint32_t slot = walk->slot++;
        if ((uint16_t)(walk->hash >> (slot * CHANCE_BITS)) >= kind->dart_chance) {
            continue;
        }
        cairn_random random = {cairn_mix(walk->hash, slot)};
        const int32_t side = kind->plot_side;
        const int32_t x = walk->plot_x * side + (int32_t)cairn_random_below(&random, (uint32_t)side);
        const int32_t y = walk->plot_y * side + (int32_t)cairn_random_below(&random, (uint32_t)side);
        if (area_contains(walk->area, area_of_cell(x, y))) {
            const uint64_t rank = cairn_random_bits(&random);
            *dart =
                (landmark_dart){cairn_site_make(walk->plan, index, (uint32_t)rank, x, y), walk->order, rank};
            return true;
        }
    }
    return false;
}

// The answer means nothing once the inquiries have run out.
static bool sticks(const landmark_plan* plan, const landmark_dart* dart, int32_t* inquiries)
{
    if (--*inquiries < 0 ||
        !cairn_site_is_free(plan, &dart->site, plan->kinds[dart->site.kind].def.distance)) {
        return false;
    }
    for (uint32_t order = 0; order <= dart->order; order++) {
        const cairn_landmark_def* def = &plan->kinds[plan->recurring[order]].def;
        const int32_t reach = (int32_t)def->spacing + greater((int32_t)def->width, (int32_t)def->height) - 2;
        dart_walk walk = cairn_darts_in(plan, order, area_grown(dart->site.area, reach));
        for (landmark_dart other; cairn_next_dart(&walk, &other);) {
            const bool is_earlier = order < dart->order || other.rank < dart->rank;
            if (is_earlier && cairn_sites_clash(plan, &dart->site, &other.site) &&
                (sticks(plan, &other, inquiries) || *inquiries < 0)) {
                return false;
            }
        }
    }
    return true;
}

bool cairn_dart_sticks(const landmark_plan* plan, const landmark_dart* dart)
{
    int32_t inquiries = MAX_INQUIRIES;
    return sticks(plan, dart, &inquiries);
}
