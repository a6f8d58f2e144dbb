// The ways through a floor, as dotted lines. A room's `distance` gives the door that leads back toward the
// start. Within a room, a line follows a search over its cells and is then pulled straight wherever it stays
// clear of the walls. It is a picture of the order of rooms, and takes no notice of furniture.
#include "cli/gen/draw/symbol.h"
#include "cli/gen/floors/floor.h"

#define SIDE ((int32_t)CAIRN_MAX_ROOM_SIZE)
#define MOST_CELLS (CAIRN_MAX_ROOM_SIZE * CAIRN_MAX_ROOM_SIZE)

static const float clearance = 1.2F;   // Metres from the outline.
static const float threshold = 1.5F;   // Metres in front of a door.
static const float sample_step = 0.5F; // Metres.
static const float dot_gap = 7;        // Pixels.
static const int32_t steps[CAIRN_SIDE_COUNT][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

typedef struct walker {
    const gen_map* map;
    const cairn_floor* layout;
    cairn_color color;
    float radius;      // Of a dot, in pixels.
    cairn_vec2 at;     // Metres.
    float to_next_dot; // Pixels.
} walker;

// The steps from each cell of a room's box to the nearest of some cells, plus 1. 0 where none leads.
typedef struct flood {
    uint16_t depth[SIDE][SIDE];
    uint16_t queue[MOST_CELLS];
    uint32_t count;
} flood;

static bool has_cell(const cairn_floor* layout, uint32_t room, int32_t x, int32_t y)
{
    return cairn_floor_room_has(layout, room, layout->rooms[room].x + x, layout->rooms[room].y + y);
}

static void reach(flood* water, int32_t x, int32_t y, uint32_t depth)
{
    water->depth[y][x] = (uint16_t)depth;
    water->queue[water->count++] = (uint16_t)(y * SIDE + x);
}

static void spread(flood* water, const cairn_floor* layout, uint32_t room)
{
    for (uint32_t i = 0; i < water->count; i++) {
        const int32_t x = water->queue[i] % SIDE;
        const int32_t y = water->queue[i] / SIDE;
        for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
            const int32_t next_x = x + steps[side][0];
            const int32_t next_y = y + steps[side][1];
            if (has_cell(layout, room, next_x, next_y) && water->depth[next_y][next_x] == 0) {
                reach(water, next_x, next_y, water->depth[y][x] + 1U);
            }
        }
    }
}

static cairn_vec2 middle_of(const cairn_floor_room* box, int32_t x, int32_t y)
{
    return cairn_vec2_make((float)(box->x + x) + 0.5F, (float)(box->y + y) + 0.5F);
}

static bool is_open(const cairn_floor* layout, uint32_t room, cairn_vec2 point, float margin)
{
    bool open = true;
    for (uint32_t corner = 0; corner < 4 && open; corner++) {
        open = cairn_floor_room_has(layout, room,
                                    (int32_t)floorf(point.x + (corner % 2 == 0 ? -margin : margin)),
                                    (int32_t)floorf(point.y + (corner < 2 ? -margin : margin)));
    }
    return open;
}

cairn_vec2 gen_room_heart(const cairn_floor* layout, uint32_t room)
{
    const cairn_floor_room* box = &layout->rooms[room];
    const cairn_vec2 middle = {(float)box->x + (float)box->width / 2, (float)box->y + (float)box->height / 2};
    cairn_vec2 best = middle;
    float least_cost = is_open(layout, room, middle, clearance) ? 0 : INFINITY;
    for (int32_t i = 0; i < box->width * box->height; i++) {
        const cairn_vec2 point = middle_of(box, i % box->width, i / box->width);
        const float penalty = is_open(layout, room, point, 2 * clearance) ? 0 : 2 * clearance;
        const float cost = cairn_vec2_distance(point, middle) + penalty;
        if (cost < least_cost && is_open(layout, room, point, 0) && is_open(layout, room, point, clearance)) {
            least_cost = cost;
            best = point;
        }
    }
    return best;
}

static bool is_in_sight(const cairn_floor* layout, uint32_t room, cairn_vec2 from, cairn_vec2 to)
{
    const int32_t samples = (int32_t)(cairn_vec2_distance(from, to) / sample_step);
    bool clear = true;
    for (int32_t i = 1; i < samples && clear; i++) {
        const cairn_vec2 point = cairn_vec2_lerp(from, to, (float)i / (float)samples);
        clear = is_open(layout, room, point, 0) && is_open(layout, room, point, clearance);
    }
    return clear;
}

static void walk_straight(walker* pen, cairn_vec2 to)
{
    const cairn_vec2 start = gen_view_point(&pen->map->view, pen->at);
    const cairn_vec2 end = gen_view_point(&pen->map->view, to);
    const float length = cairn_vec2_distance(start, end);
    while (pen->to_next_dot < length) {
        const cairn_vec2 dot = cairn_vec2_lerp(start, end, pen->to_next_dot / length);
        gen_draw_disc(&pen->map->view.canvas, dot, pen->radius + 1, gen_fade(gen_white, 0.8F));
        gen_draw_disc(&pen->map->view.canvas, dot, pen->radius, pen->color);
        gen_labels_avoid(&pen->map->labels, dot, pen->radius, GEN_SLIGHT);
        pen->to_next_dot += dot_gap;
    }
    pen->to_next_dot -= length;
    pen->at = to;
}

// Moves one cell nearer the flood's source, by an open cell if there is one.
static void step_down(const flood* water, const cairn_floor* layout, uint32_t room, int32_t cell[2])
{
    const int32_t x = cell[0];
    const int32_t y = cell[1];
    bool found_open = false;
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT && !found_open; side++) {
        const int32_t next_x = x + steps[side][0];
        const int32_t next_y = y + steps[side][1];
        if (has_cell(layout, room, next_x, next_y) && water->depth[next_y][next_x] < water->depth[y][x]) {
            cell[0] = next_x;
            cell[1] = next_y;
            found_open = is_open(layout, room, middle_of(&layout->rooms[room], next_x, next_y), clearance);
        }
    }
}

static void walk_within(walker* pen, uint32_t room, cairn_vec2 to)
{
    const cairn_floor* layout = pen->layout;
    const cairn_floor_room* box = &layout->rooms[room];
    if (is_open(layout, room, to, 0) && is_open(layout, room, pen->at, 0)) {
        flood water = {0};
        reach(&water, (int32_t)to.x - box->x, (int32_t)to.y - box->y, 1);
        spread(&water, layout, room);
        int32_t cell[2] = {(int32_t)pen->at.x - box->x, (int32_t)pen->at.y - box->y};
        cairn_vec2 corner = pen->at;
        while (water.depth[cell[1]][cell[0]] > 1 && !is_in_sight(layout, room, pen->at, to)) {
            step_down(&water, layout, room, cell);
            const cairn_vec2 next = middle_of(box, cell[0], cell[1]);
            if (is_open(layout, room, next, clearance)) {
                if (!is_in_sight(layout, room, pen->at, next)) {
                    walk_straight(pen, corner);
                }
                corner = next;
            }
        }
    }
    walk_straight(pen, to);
}

static const cairn_floor_door* door_back_from(const cairn_floor* layout, uint32_t room)
{
    for (uint32_t i = 0; i < layout->door_count; i++) {
        const uint32_t* rooms = layout->doors[i].rooms;
        const uint32_t other = rooms[0] == room ? rooms[1] : rooms[0];
        if ((rooms[0] == room || rooms[1] == room) &&
            layout->rooms[other].distance < layout->rooms[room].distance) {
            return &layout->doors[i];
        }
    }
    return NULL;
}

// Walks toward the start until it enters a room that is marked, or the start's. Marks the rooms on the way.
static void walk_back(walker* pen, uint32_t room, bool* is_marked)
{
    for (const cairn_floor_door* door;
         !is_marked[room] && (door = door_back_from(pen->layout, room)) != NULL;) {
        const float way = door->rooms[0] == room ? threshold : -threshold;
        const cairn_vec2 onward = {(float)steps[door->side][0] * way, (float)steps[door->side][1] * way};
        const cairn_vec2 middle = cairn_floor_door_middle(door);
        is_marked[room] = true;
        walk_within(pen, room, cairn_vec2_subtract(middle, onward));
        walk_straight(pen, cairn_vec2_add(middle, onward));
        room = door->rooms[0] == room ? door->rooms[1] : door->rooms[0];
    }
}

void gen_draw_ways(const gen_map* map, const cairn_halls_floor* floor, cairn_color color)
{
    const cairn_floor* layout = &floor->layout;
    bool is_marked[CAIRN_MAX_FLOOR_ROOMS] = {0};
    walker main_way = {map, layout, color, .radius = 2.1F, .at = floor->exit};
    walk_back(&main_way, layout->exit, is_marked);
    walk_within(&main_way, layout->start, floor->start);
    for (uint32_t i = 0; i < floor->placements.count; i++) {
        const cairn_placement* thing = &floor->placements.items[i];
        for (uint32_t key = 0; key < layout->key_count && thing->role == CAIRN_PLACED_KEY; key++) {
            if (cairn_name_equals(thing->label, cairn_name_of(floor->keys[key]))) {
                walker side_way = {map, layout, gen_distinct_color(key), .radius = 1.8F,
                                   .at = thing->position};
                walk_back(&side_way, layout->keys[key].room, is_marked);
            }
        }
    }
}
