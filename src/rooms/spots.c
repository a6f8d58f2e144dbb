// Places are sampled, not listed. Most samples line a corner of the room up with a corner of its host, or
// push it against the nearest neighbor, since those are the places that share walls. The template is drawn
// before its place is judged, so the weights hold however well each shape packs.
#include "rooms/spots.h"

enum {
    TRIALS_PER_CHOICE = 4,
    LEAST_TRIALS = 24,
    SLIVER_COST = 3, // For each cell of wall that faces a gap too narrow for a corridor.
    SLIVER_WIDTH = 3,
    SPRAWL_COST = 3, // For each cell that the room reaches from the middle of the floor.
    JUT_COST = 4,    // For each cell that it juts from the box around the floor.
    MEETING_MERIT = 400,
    REACH = LINE_CELLS / 2,
};

typedef enum alignment {
    FLUSH_WITH_START,
    FLUSH_WITH_END,
    AGAINST_LOWER,
    AGAINST_HIGHER,
    ANYWHERE,
    ALIGNMENT_COUNT,
} alignment;

// Where along the host's wall the room's own wall would begin.
static int32_t aligned_start(cairn_site* site, const cairn_opening* opening, int32_t doorway, int32_t length)
{
    const cairn_shape_socket* host = &opening->socket;
    const alignment way = (alignment)site_draw(site, ALIGNMENT_COUNT);
    if (way == ANYWHERE) {
        return doorway + (CAIRN_DOORWAY_WIDTH - length) / 2;
    }
    if (way == AGAINST_LOWER || way == AGAINST_HIGHER) {
        const cairn_side side = host->stretch.side;
        const int32_t line = host->stretch.line + outward(side);
        const uint64_t taken =
            site_read(site, along(side), line, doorway - REACH) |
            site_read(site, along(side), line + SLIVER_WIDTH * outward(side), doorway - REACH);
        const uint64_t lower = taken & first_cells(REACH);
        if (way == AGAINST_LOWER && lower != 0) {
            return doorway - REACH + highest_cell(lower) + 1;
        }
        if (way == AGAINST_HIGHER && taken != lower) {
            return doorway - REACH + lowest_cell(taken & ~lower) - length;
        }
    }
    return way == FLUSH_WITH_START || way == AGAINST_LOWER ? host->wall_start
                                                           : host->wall_start + host->wall_length - length;
}

// False if the room has no socket on the side that was drawn.
static bool sample(cairn_site* site, const cairn_room_form* form, const cairn_openings* openings,
                   cairn_spot* spot)
{
    const cairn_opening* opening = &openings->items[site_draw(site, openings->count)];
    const cairn_stretch* host = &opening->socket.stretch;
    const cairn_side side = opposite(host->side);
    const cairn_shape* shape = NULL;
    uint32_t socket_count = 0;
    for (uint32_t i = site_draw(site, form->shape_count), left = form->shape_count; socket_count == 0;
         left--) {
        if (left == 0) {
            return false;
        }
        shape = &form->shapes[i];
        socket_count = shape->first_socket[side + 1] - shape->first_socket[side];
        i = i + 1 < form->shape_count ? i + 1 : 0;
    }
    const cairn_shape_socket* own =
        &shape->sockets[shape->first_socket[side] + site_draw(site, socket_count)];
    const int32_t drawn = (int32_t)site_draw(site, (uint32_t)(host->length - CAIRN_DOORWAY_WIDTH + 1));
    const int32_t doorway = host->start + nearest_cell(opening->starts, drawn);

    // The room slides no farther than keeps its socket across from an open part of the host's.
    const int32_t wanted = aligned_start(site, opening, doorway, own->wall_length) - own->wall_start;
    const int32_t slack = own->stretch.length - CAIRN_DOORWAY_WIDTH;
    const bool meets =
        (opening->starts & moved(first_cells(slack + 1), wanted + own->stretch.start - host->start)) != 0;
    const int32_t most = doorway - own->stretch.start;
    *spot = (cairn_spot){.shape = shape, .opening = opening};
    spot->at[along(side)] = meets ? wanted : greater(most - slack, lesser(wanted, most));
    spot->at[across(side)] = host->line + outward(host->side) - own->stretch.line;
    return true;
}

static int32_t merit_of_walls(const cairn_site* site, const cairn_spot_wish* wish, const cairn_spot* spot)
{
    int32_t merit = 0;
    for (uint32_t i = 0; i < spot->shape->wall_count; i++) {
        const cairn_stretch* wall = &spot->shape->walls[i];
        const uint32_t axis = along(wall->side);
        const int32_t step = outward(wall->side);
        const int32_t line = spot->at[axis ^ 1U] + wall->line + step;
        const int32_t start = spot->at[axis] + wall->start;
        const uint64_t cells = first_cells(wall->length);
        const uint64_t shared = site_read(site, axis, line, start) & cells;
        const uint64_t near = site_read(site, axis, line + SLIVER_WIDTH * step, start) & cells;
        if ((shared | near) != 0) {
            const uint64_t spine = site_read_spine(site, axis, line, start) & cells;
            merit += wish->wall_merit * count_cells(shared & ~spine) +
                     wish->spine_merit * count_cells(spine) - SLIVER_COST * count_cells(near & ~shared);
        }
    }
    return merit;
}

static int32_t merit_of(const cairn_site* site, const cairn_spot_wish* wish, const cairn_spot* spot)
{
    int32_t merit = merit_of_walls(site, wish, spot);
    const cairn_placed* newest = &site->rooms[site->room_count - 1];
    int32_t reach[2];
    for (uint32_t axis = 0; axis < 2; axis++) {
        const int32_t low = spot->at[axis];
        const int32_t high = low + spot->shape->size[axis];
        const int32_t middle = newest->middle_sum[axis] / (int32_t)site->room_count;
        reach[axis] = greater(middle - low, high - middle);
        merit -= JUT_COST * greater(0, greater(newest->low[axis] - low, high - newest->high[axis]));
        merit -= wish->pull * greater(0, greater(low - wish->goal[axis], wish->goal[axis] - high));
    }
    for (uint32_t i = 0; wish->targets != NULL && i < wish->targets->count; i++) {
        const cairn_opening* target = &wish->targets->items[i];
        if (target->room != spot->opening->room && cairn_opening_met_by(target, spot->shape, spot->at) != 0) {
            merit += MEETING_MERIT;
            break;
        }
    }
    return merit - SPRAWL_COST * greater(reach[0], reach[1]);
}

static uint32_t rank(cairn_spot spots[MAX_SPOTS], uint32_t count, const cairn_spot* spot)
{
    uint32_t place = 0;
    while (place < count && spots[place].merit > spot->merit) {
        place++;
    }
    const bool repeats = place < count && spots[place].at[0] == spot->at[0] &&
                         spots[place].at[1] == spot->at[1] && spots[place].merit == spot->merit;
    if (place == MAX_SPOTS || repeats) {
        return count;
    }
    count += count < MAX_SPOTS ? 1 : 0;
    for (uint32_t i = count - 1; i > place; i--) {
        spots[i] = spots[i - 1];
    }
    spots[place] = *spot;
    return count;
}

uint32_t cairn_find_spots(cairn_site* site, const cairn_room_form* form, const cairn_spot_wish* wish,
                          cairn_spot spots[MAX_SPOTS])
{
    const uint32_t most_trials = LEAST_TRIALS + TRIALS_PER_CHOICE * wish->choices;
    uint32_t count = 0;
    for (uint32_t trial = 0, fitting = 0; trial < most_trials && fitting < wish->choices; trial++) {
        site->trials++;
        cairn_spot spot;
        if (sample(site, form, wish->openings, &spot) &&
            cairn_floor_site_is_free(site, spot.shape, spot.at)) {
            spot.merit = merit_of(site, wish, &spot);
            count = rank(spots, count, &spot);
            fitting++;
        }
    }
    return count;
}
