#include "rooms/loops.h"

#include "rooms/corridor.h"

#include <stdlib.h>

enum {
    CELLS_PER_DOOR = 8, // How much farther a target may lie for each door that it adds to the cycle.
    AMPLE_CYCLE = 7,
    AIM_SCATTER = 16,
    GOAL_DISTANCE = 3,
};

// The rooms on the way between two rooms, both included, as they were built onto each other.
static uint32_t rooms_between(const cairn_site* site, uint32_t a, uint32_t b)
{
    uint32_t count = 1;
    for (; a != b; count++) {
        if (site->rooms[a].depth > site->rooms[b].depth) {
            a = site->rooms[a].parent;
        } else {
            b = site->rooms[b].parent;
        }
    }
    return count;
}

// Whether a door joins the rooms, or a made corridor does, so that another would only be its twin.
static bool are_joined(const cairn_site* site, uint32_t a, uint32_t b)
{
    for (uint32_t i = 0; i < site->door_count; i++) {
        const cairn_floor_door* door = &site->doors[i];
        const cairn_placed* first = &site->rooms[door->rooms[0]];
        const uint32_t from = first->form == NONE ? first->parent : door->rooms[0];
        if (door->closes_loop && ((from == a && door->rooms[1] == b) || (from == b && door->rooms[1] == a))) {
            return true;
        }
    }
    return false;
}

static void list_targets(cairn_site* site, uint32_t from, uint32_t node, uint32_t least_between,
                         cairn_porch porch, cairn_openings* targets)
{
    targets->count = 0;
    targets->seen = 0;
    for (uint32_t room = site->latest[node]; room != NONE; room = site->rooms[room].earlier) {
        if (rooms_between(site, from, room) >= least_between && !are_joined(site, from, room)) {
            cairn_site_add_openings(site, room, porch, targets);
        }
    }
}

static void choose_goal(cairn_site* site, uint32_t from, const cairn_openings* targets, int32_t goal[2])
{
    int32_t best = INT32_MIN;
    for (uint32_t i = 0; i < targets->count; i++) {
        const cairn_opening* target = &targets->items[i];
        const cairn_stretch doorway = cairn_opening_doorway(target, target->starts);
        int32_t cell[2];
        cell[along(doorway.side)] = doorway.start + CAIRN_DOORWAY_WIDTH / 2;
        cell[across(doorway.side)] = doorway.line + GOAL_DISTANCE * outward(doorway.side);
        const int32_t merit =
            CELLS_PER_DOOR * lesser((int32_t)rooms_between(site, from, target->room), AMPLE_CYCLE) -
            abs(cell[0] - placed_middle(&site->rooms[from], 0)) -
            abs(cell[1] - placed_middle(&site->rooms[from], 1)) + (int32_t)site_draw(site, AIM_SCATTER);
        if (merit > best) {
            best = merit;
            goal[0] = cell[0];
            goal[1] = cell[1];
        }
    }
}

bool cairn_loop_aim(cairn_site* site, uint32_t from, uint32_t node, uint32_t least_between,
                    cairn_openings* targets, int32_t goal[2])
{
    list_targets(site, from, node, least_between, site_least_porch(site), targets);
    choose_goal(site, from, targets, goal);
    return targets->count > 0;
}

bool cairn_loop_close_by_door(cairn_site* site, uint32_t loop, uint32_t from, uint32_t least_cycle)
{
    if (!site_takes_door(site, from)) {
        return false;
    }
    site->trials++;
    cairn_openings targets;
    list_targets(site, from, site->graph->nodes[loop].to, least_cycle, (cairn_porch){CAIRN_DOORWAY_WIDTH, 0},
                 &targets);
    const cairn_placed* room = &site->rooms[from];
    const uint32_t first = site_draw(site, targets.count);
    for (uint32_t i = 0; i < targets.count; i++) {
        const cairn_opening* target = &targets.items[(first + i) % targets.count];
        const uint64_t starts = cairn_opening_met_by(target, room->shape, room->at);
        if (starts != 0) {
            const cairn_stretch doorway = stretch_from_beyond(cairn_opening_doorway(target, starts));
            cairn_site_add_door(site, from, target->room, doorway)->closes_loop = true;
            return true;
        }
    }
    return false;
}

bool cairn_loop_close_by_corridor(cairn_site* site, uint32_t loop, uint32_t from, uint32_t least_cycle,
                                  int32_t longest)
{
    cairn_openings sources;
    sources.count = 0;
    sources.seen = 0;
    cairn_site_add_openings(site, from, CORRIDOR_PORCH, &sources);
    cairn_openings targets;
    list_targets(site, from, site->graph->nodes[loop].to, least_cycle - 1, CORRIDOR_PORCH, &targets);
    if (sources.count == 0 || targets.count == 0) {
        return false;
    }
    int32_t middle[2] = {0, 0};
    choose_goal(site, from, &targets, middle);
    const cairn_opening* source = &sources.items[site_draw(site, sources.count)];
    const cairn_stretch doorway = cairn_opening_doorway(source, source->starts);
    middle[along(doorway.side)] = (middle[along(doorway.side)] + doorway.start) / 2;
    middle[across(doorway.side)] = (middle[across(doorway.side)] + doorway.line) / 2;

    cairn_route route;
    cairn_made_corridor* corridor = &site->corridors[site->corridor_count];
    if (!cairn_route_corridor(site, &sources, &targets, middle, longest, &route, corridor)) {
        return false;
    }
    const uint32_t made = cairn_site_add_room(site, (cairn_placed){.shape = &corridor->shape,
                                                                   .at = {route.at[0], route.at[1]},
                                                                   .form = NONE,
                                                                   .node = loop,
                                                                   .parent = from,
                                                                   .is_spine = true});
    cairn_site_add_door(site, from, made, route.doorways[0]);
    cairn_site_add_door(site, made, route.rooms[1], stretch_from_beyond(route.doorways[1]))->closes_loop =
        true;
    return true;
}
