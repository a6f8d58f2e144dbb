#include "inspect.h"

#include "support/test.h"

#include <stdlib.h>

enum {
    BORDER = 2
};

typedef struct raster {
    uint16_t* owners; // A room's index plus 1, or 0.
    int32_t stride;
} raster;

static const int32_t outward[CAIRN_SIDE_COUNT][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

static uint16_t* cell_at(const raster* map, int32_t x, int32_t y)
{
    return &map->owners[(y + BORDER) * map->stride + x + BORDER];
}

static bool owns(const raster* map, uint32_t room, int32_t x, int32_t y)
{
    return *cell_at(map, x, y) == room + 1;
}

static void paint_room(const raster* map, const cairn_floor* floor, uint32_t index)
{
    const cairn_floor_room* room = &floor->rooms[index];
    assert_true(room->x >= 0 && room->x + room->width <= floor->width);
    assert_true(room->y >= 0 && room->y + room->height <= floor->height);
    for (int32_t y = room->y; y < room->y + room->height; y++) {
        for (int32_t x = room->x; x < room->x + room->width; x++) {
            if (cairn_floor_room_has(floor, index, x, y)) {
                assert_int_equal(*cell_at(map, x, y), 0);
                *cell_at(map, x, y) = (uint16_t)(index + 1);
            }
        }
    }
}

static void inspect_template(const raster* map, const cairn_room_template* source,
                             const cairn_floor_room* room, uint32_t index)
{
    const uint8_t allowed = source->orientations != 0 ? source->orientations : CAIRN_UNTURNED;
    assert_true(allowed & cairn_orientation_bit(room->orientation));
    assert_int_equal(room->width * room->height, strlen(source->rows.items[0]) * source->rows.count);
    for (uint32_t y = 0; y < source->rows.count; y++) {
        for (uint32_t x = 0; source->rows.items[y][x] != '\0'; x++) {
            const cairn_vec2 point =
                cairn_floor_room_point(room, cairn_vec2_make((float)x + 0.5F, (float)y + 0.5F));
            assert_int_equal(owns(map, index, (int32_t)point.x, (int32_t)point.y),
                             source->rows.items[y][x] == '#');
        }
    }
}

static bool has_wall(const raster* map, uint32_t room, int32_t x, int32_t y, cairn_side side)
{
    return owns(map, room, x, y) && !owns(map, room, x + outward[side][0], y + outward[side][1]);
}

// A made corridor has no side of length 1, and each of its cells is in a square of 4 that is all its own.
static void inspect_corridor_cell(const raster* map, const cairn_floor* floor, uint32_t room, int32_t x,
                                  int32_t y)
{
    for (cairn_side side = CAIRN_NORTH; side < CAIRN_SIDE_COUNT; side++) {
        const int32_t* step = outward[(side + 1) % CAIRN_SIDE_COUNT];
        assert_true(!has_wall(map, room, x, y, side) || has_wall(map, room, x + step[0], y + step[1], side) ||
                    has_wall(map, room, x - step[0], y - step[1], side));
    }
    bool wide = false;
    for (int32_t square = 0; square < 16 && !wide; square++) {
        wide = true;
        for (int32_t i = 0; i < 16 && wide; i++) {
            wide = cairn_floor_room_has(floor, room, x - square % 4 + i % 4, y - square / 4 + i / 4);
        }
    }
    assert_true(wide);
}

static uint32_t flood(const raster* map, uint32_t room, int32_t x, int32_t y, uint16_t mark)
{
    if (!owns(map, room, x, y)) {
        return 0;
    }
    *cell_at(map, x, y) = mark;
    uint32_t count = 1;
    for (cairn_side side = CAIRN_NORTH; side < CAIRN_SIDE_COUNT; side++) {
        count += flood(map, room, x + outward[side][0], y + outward[side][1], mark);
    }
    return count;
}

static void inspect_corridor(const raster* map, const cairn_floor* floor, uint32_t index)
{
    const cairn_floor_room* room = &floor->rooms[index];
    uint32_t cells = 0;
    int32_t last[2] = {0, 0};
    for (int32_t y = room->y; y < room->y + room->height; y++) {
        for (int32_t x = room->x; x < room->x + room->width; x++) {
            if (owns(map, index, x, y)) {
                inspect_corridor_cell(map, floor, index, x, y);
                cells++;
                last[0] = x;
                last[1] = y;
            }
        }
    }
    assert_int_equal(flood(map, index, last[0], last[1], UINT16_MAX), cells);
    flood(map, UINT16_MAX - 1, last[0], last[1], (uint16_t)(index + 1));
}

static bool socket_holds(const cairn_floor_room* room, const cairn_room_socket* socket, cairn_vec2 middle)
{
    const cairn_floor_door first = {.x = socket->x, .y = socket->y, .side = socket->side};
    for (uint32_t slide = 0; slide == 0 || slide + CAIRN_DOORWAY_WIDTH <= socket->length; slide++) {
        cairn_vec2 point = cairn_floor_door_middle(&first);
        *(socket->side % 2 == 0 ? &point.x : &point.y) += (float)slide;
        if (cairn_vec2_distance(cairn_floor_room_point(room, point), middle) == 0.0F) {
            return true;
        }
    }
    return false;
}

static void inspect_doorway(const raster* map, const cairn_floor_plan* plan, const cairn_floor* floor,
                            const cairn_floor_door* door, uint32_t which)
{
    const cairn_room_socket wall = cairn_floor_door_socket(door, which);
    const uint32_t index = door->rooms[which];
    for (int32_t i = -1; i <= CAIRN_DOORWAY_WIDTH; i++) {
        const int32_t x = wall.x + (wall.side % 2 == 0 ? i : 0);
        const int32_t y = wall.y + (wall.side % 2 == 0 ? 0 : i);
        assert_true(has_wall(map, index, x, y, wall.side));
        assert_true(owns(map, door->rooms[1 - which], x + outward[wall.side][0], y + outward[wall.side][1]));
    }
    const cairn_floor_room* room = &floor->rooms[index];
    if (room->template_index != CAIRN_FLOOR_NONE) {
        const cairn_room_template* source = &plan->templates[room->template_index];
        bool allowed = source->socket_count == 0;
        for (uint32_t i = 0; i < source->socket_count; i++) {
            allowed = allowed || socket_holds(room, &source->sockets[i], cairn_floor_door_middle(door));
        }
        assert_true(allowed);
    }
}

void inspect_geometry(const cairn_floor_plan* plan, const cairn_floor* floor)
{
    raster map = {.stride = floor->width + 2 * BORDER};
    map.owners = calloc((size_t)map.stride * (size_t)(floor->height + 2 * BORDER), sizeof *map.owners);
    assert_non_null(map.owners);
    for (uint32_t i = 0; i < floor->room_count; i++) {
        paint_room(&map, floor, i);
    }
    for (uint32_t i = 0; i < floor->room_count; i++) {
        const cairn_floor_room* room = &floor->rooms[i];
        if (room->template_index != CAIRN_FLOOR_NONE) {
            inspect_template(&map, &plan->templates[room->template_index], room, i);
        } else {
            inspect_corridor(&map, floor, i);
        }
    }
    for (uint32_t i = 0; i < 2 * floor->door_count; i++) {
        inspect_doorway(&map, plan, floor, &floor->doors[i / 2], i % 2);
    }
    free(map.owners);
}
