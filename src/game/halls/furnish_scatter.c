// Scatters things over a room, or along its walls.
#include "game/halls/furnishing.h"

#include <cairn/rooms/walls.h>

#define LOOSE_RADIUS 0.3F // Metres that a thing with no obstacle is taken to cover.

typedef struct scattering {
    cairn_furnishing* work;
    const cairn_room_scatter* scatter;
    cairn_random random;
    uint32_t first; // Its own things are the placements from here on.
} scattering;

// The thing in hand.
typedef struct loose_thing {
    cairn_placement placement;
    cairn_plot shape; // Unposed.
    cairn_plot plot;
    float gap; // What it leaves to walls and obstacles.
} loose_thing;

static void pose(loose_thing* thing, cairn_vec2 position, float facing)
{
    thing->placement.position = position;
    thing->placement.facing = facing;
    thing->plot = cairn_plot_pose(thing->shape, position, facing, thing->placement.scale);
}

static bool try_anywhere(scattering* state, loose_thing* thing)
{
    const cairn_vec2 point = cairn_furnishing_point(state->work, &state->random);
    pose(thing, point, cairn_random_between(&state->random, -CAIRN_PI, CAIRN_PI));
    return cairn_ground_holds(&state->work->ground, &thing->plot, thing->gap);
}

// Walks from a random cell to a wall. False if the cell is not the room's.
static bool draw_wall(scattering* state, cairn_room_socket* cell)
{
    const cairn_room_ground* ground = &state->work->ground;
    const cairn_vec2 point = cairn_furnishing_point(state->work, &state->random);
    const cairn_side side = (cairn_side)cairn_random_below(&state->random, CAIRN_SIDE_COUNT);
    const cairn_vec2 step = cairn_side_outward(side);
    *cell = (cairn_room_socket){(int32_t)point.x, (int32_t)point.y, side, 1};
    if (!cairn_ground_has(ground, cell->x, cell->y)) {
        return false;
    }
    while (cairn_ground_has(ground, cell->x + (int32_t)step.x, cell->y + (int32_t)step.y)) {
        cell->x += (int32_t)step.x;
        cell->y += (int32_t)step.y;
    }
    return true;
}

// The wall must run straight behind the thing and behind the way that is left round its other three sides.
static bool try_by_a_wall(scattering* state, loose_thing* thing)
{
    const cairn_room_ground* ground = &state->work->ground;
    const float half_depth = (thing->shape.half_size.x + thing->shape.radius) * thing->placement.scale;
    const float half_width = (thing->shape.half_size.y + thing->shape.radius) * thing->placement.scale;
    const int32_t cells = (int32_t)cairn_min(ceilf(half_width + thing->gap), (float)CAIRN_MAX_ROOM_SIZE);
    cairn_room_socket cell;
    if (!draw_wall(state, &cell) || !cairn_ground_has_wall(ground, cell, -cells, cells)) {
        return false;
    }
    const cairn_vec2 inward = cairn_vec2_scale(cairn_side_outward(cell.side), -1.0F);
    const float slide = cairn_random_between(&state->random, -0.5F, 0.5F);
    cairn_vec2 position = {(float)cell.x + 0.5F, (float)cell.y + 0.5F};
    position = cairn_vec2_add(position, cairn_vec2_scale(cairn_side_along(cell.side), slide));
    position = cairn_vec2_add(position, cairn_vec2_scale(inward, CAIRN_MAX_WALL_DEPTH - 0.5F + half_depth));
    pose(thing, position, cairn_vec2_angle(inward));
    const cairn_plot with_way = {.middle =
                                     cairn_vec2_add(position, cairn_vec2_scale(inward, thing->gap / 2.0F)),
                                 .forward = inward,
                                 .half_size = {half_depth + thing->gap / 2.0F, half_width + thing->gap}};
    return cairn_ground_holds(ground, &with_way, 0.0F);
}

static bool keeps_spacing(const scattering* state, cairn_vec2 position)
{
    const cairn_placements* placements = &state->work->floor->placements;
    for (uint32_t i = state->first; i < placements->count; i++) {
        if (cairn_vec2_distance(placements->items[i].position, position) < state->scatter->spacing) {
            return false;
        }
    }
    return true;
}

static void scatter_one(scattering* state)
{
    cairn_furnishing* work = state->work;
    const cairn_room_scatter* scatter = state->scatter;
    const cairn_name preset =
        scatter->presets.items[cairn_random_below(&state->random, scatter->presets.count)];
    loose_thing thing = {.placement = {.preset = preset, .role = cairn_furnishing_role(work, preset)},
                         .shape = cairn_plot_of(work->registry, preset)};
    const bool is_solid = !cairn_plot_is_point(&thing.shape);
    thing.placement.scale = cairn_random_between(&state->random, scatter->scale.x, scatter->scale.y);
    thing.shape.radius = is_solid ? thing.shape.radius : LOOSE_RADIUS;
    thing.gap = is_solid ? cairn_furnishing_way_width(work) : 0.0F;
    for (uint32_t i = 0; i < CAIRN_TRIES_FOR_A_PLACE; i++) {
        if ((scatter->by_walls ? try_by_a_wall(state, &thing) : try_anywhere(state, &thing)) &&
            keeps_spacing(state, thing.placement.position) &&
            cairn_furnishing_is_free(work, &thing.plot, thing.gap) &&
            (!is_solid || cairn_furnishing_is_off_lanes(work, &thing.plot))) {
            cairn_furnishing_place(work, thing.placement);
            cairn_furnishing_claim(work, thing.plot, is_solid);
            return;
        }
    }
}

void cairn_furnish_scatter(cairn_furnishing* work)
{
    for (uint32_t i = 0; i < work->room->scatter.count; i++) {
        const cairn_room_scatter_map_entry* entry = &work->room->scatter.items[i];
        scattering state = {work, &entry->value, cairn_furnishing_random(work, "scatter", entry->key),
                            work->floor->placements.count};
        const uint32_t count = cairn_furnishing_count(&state.random, entry->value.count);
        for (uint32_t k = 0; k < count && entry->value.presets.count > 0; k++) {
            scatter_one(&state);
        }
    }
}
