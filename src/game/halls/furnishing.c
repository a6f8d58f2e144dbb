#include "game/halls/furnishing.h"

#include "game/routes/lanes.h"

cairn_random cairn_furnishing_random(const cairn_furnishing* work, const char* use, cairn_name part)
{
    const uint64_t room = cairn_mix(work->seed, work->index);
    return (cairn_random){cairn_mix(cairn_mix(room, cairn_name_of(use).hash), part.hash)};
}

uint32_t cairn_furnishing_count(cairn_random* random, cairn_vec2 range)
{
    const uint32_t least = (uint32_t)range.x;
    const uint32_t most = (uint32_t)cairn_max(range.x, range.y);
    return least + cairn_random_below(random, most - least + 1);
}

cairn_vec2 cairn_furnishing_point(const cairn_furnishing* work, cairn_random* random)
{
    const cairn_floor_room* box = &work->ground.box;
    const float x = cairn_random_between(random, (float)box->x, (float)(box->x + box->width));
    const float y = cairn_random_between(random, (float)box->y, (float)(box->y + box->height));
    return cairn_vec2_make(x, y);
}

float cairn_furnishing_way_width(const cairn_furnishing* work)
{
    return 2.0F * (work->room->walker_radius + CAIRN_TOUCH);
}

cairn_placement_role cairn_furnishing_role(const cairn_furnishing* work, cairn_name preset)
{
    const cairn_preset* found = cairn_registry_find_preset(work->registry, preset);
    if (found == NULL || cairn_preset_find_system(found, cairn_name_of("body")) != NULL) {
        return CAIRN_PLACED_SCENERY;
    }
    if (cairn_preset_find_system(found, cairn_name_of("spawner")) != NULL) {
        return CAIRN_PLACED_SPAWNER;
    }
    return cairn_preset_find_system(found, cairn_name_of("sound")) != NULL ? CAIRN_PLACED_SOUND
                                                                           : CAIRN_PLACED_SCENERY;
}

cairn_placed_route cairn_furnishing_route(const cairn_furnishing* work, cairn_name name, cairn_vec2 position)
{
    const cairn_vec2 corner = cairn_floor_room_point(&work->ground.box, cairn_vec2_make(0.0F, 0.0F));
    cairn_placed_route route =
        cairn_give_route(&work->room->routes, name, cairn_vec2_subtract(position, corner));
    route.orientation = work->ground.box.orientation;
    return route;
}

void cairn_furnishing_place(cairn_furnishing* work, cairn_placement placement)
{
    if (!cairn_name_is_empty(placement.preset) &&
        !cairn_placements_add(&work->floor->placements, placement)) {
        work->out_of_memory = true;
    }
}

void cairn_furnishing_claim(cairn_furnishing* work, cairn_plot plot, bool is_solid)
{
    if (!cairn_plot_is_point(&plot) &&
        !CAIRN_ARRAY_PUSH(work->floor->allocator, &work->claims, (cairn_room_claim){plot, is_solid})) {
        work->out_of_memory = true;
    }
}

bool cairn_furnishing_is_free(const cairn_furnishing* work, const cairn_plot* plot, float gap)
{
    for (uint32_t i = 0; i < work->claims.count; i++) {
        const cairn_room_claim* claim = &work->claims.items[i];
        if (cairn_plot_gap(plot, &claim->plot) < (claim->is_solid ? gap : 0.0F)) {
            return false;
        }
    }
    return true;
}

bool cairn_furnishing_is_off_lanes(const cairn_furnishing* work, const cairn_plot* plot)
{
    if (work->room->routes.count == 0) {
        return true;
    }
    const cairn_lane_list lanes = cairn_lanes_of(work->registry, CAIRN_ROUTES_OF_A_ROOM, work->named->name);
    for (uint32_t i = 0; i < lanes.count; i++) {
        const cairn_vec2 from = cairn_floor_room_point(&work->ground.box, lanes.items[i].from);
        const cairn_vec2 to = cairn_floor_room_point(&work->ground.box, lanes.items[i].to);
        const cairn_plot line = cairn_plot_line(from, to);
        if (cairn_plot_gap(plot, &line) < lanes.items[i].radius) {
            return false;
        }
    }
    return true;
}
