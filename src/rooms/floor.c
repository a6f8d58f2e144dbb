// Questions about a finished floor, and copies of one.
#include <cairn/rooms.h>

#include "base/check.h"
#include "rooms/sides.h"

#include <string.h>

static size_t copy_size(const cairn_floor* floor)
{
    return floor->row_count * sizeof(*floor->rows) + floor->room_count * sizeof(*floor->rooms) +
           floor->door_count * sizeof(*floor->doors) + floor->key_count * sizeof(*floor->keys);
}

static const void* append(char** cursor, const void* items, size_t size)
{
    const void* start = *cursor;
    if (size > 0) {
        memcpy(*cursor, items, size);
    }
    *cursor += size;
    return start;
}

cairn_status cairn_floor_copy(cairn_allocator allocator, const cairn_floor* floor, cairn_floor* copy)
{
    CAIRN_ASSERT(floor->room_count > 0);
    const cairn_floor source = *floor;
    char* cursor = cairn_allocate(allocator, copy_size(&source));
    if (cursor == NULL) {
        *copy = (cairn_floor){0};
        return CAIRN_OUT_OF_MEMORY;
    }
    // The rows need the widest alignment, so they head the block.
    *copy = source;
    copy->rows = append(&cursor, source.rows, source.row_count * sizeof(*source.rows));
    copy->rooms = append(&cursor, source.rooms, source.room_count * sizeof(*source.rooms));
    copy->doors = append(&cursor, source.doors, source.door_count * sizeof(*source.doors));
    copy->keys = append(&cursor, source.keys, source.key_count * sizeof(*source.keys));
    return CAIRN_OK;
}

void cairn_floor_free(cairn_allocator allocator, cairn_floor* copy)
{
    cairn_free(allocator, (void*)copy->rows, copy_size(copy));
    *copy = (cairn_floor){0};
}

bool cairn_floor_room_has(const cairn_floor* floor, uint32_t room, int32_t x, int32_t y)
{
    CAIRN_ASSERT(room < floor->room_count);
    const cairn_floor_room* box = &floor->rooms[room];
    if (x < box->x || y < box->y || x >= box->x + box->width || y >= box->y + box->height) {
        return false;
    }
    return (floor->rows[box->first_row + (uint32_t)(y - box->y)] >> (uint32_t)(x - box->x) & 1U) != 0;
}

uint32_t cairn_floor_room_at(const cairn_floor* floor, int32_t x, int32_t y)
{
    for (uint32_t room = 0; room < floor->room_count; room++) {
        if (cairn_floor_room_has(floor, room, x, y)) {
            return room;
        }
    }
    return CAIRN_FLOOR_NONE;
}

cairn_vec2 cairn_floor_room_point(const cairn_floor_room* room, cairn_vec2 point)
{
    const bool sideways = room->orientation.turns % 2U == 1;
    cairn_vec2 size = {(float)(sideways ? room->height : room->width),
                       (float)(sideways ? room->width : room->height)};
    if (room->orientation.flipped) {
        point.x = size.x - point.x;
    }
    for (uint32_t turn = 0; turn < room->orientation.turns; turn++) {
        point = cairn_vec2_make(size.y - point.y, point.x);
        size = cairn_vec2_make(size.y, size.x);
    }
    return cairn_vec2_make(point.x + (float)room->x, point.y + (float)room->y);
}

float cairn_floor_room_facing(const cairn_floor_room* room, float facing)
{
    const float mirrored = room->orientation.flipped ? CAIRN_PI - facing : facing;
    return cairn_wrap_angle(mirrored + (float)room->orientation.turns * (CAIRN_PI / 2.0F));
}

cairn_room_socket cairn_floor_door_socket(const cairn_floor_door* door, uint32_t which)
{
    CAIRN_ASSERT(which < 2);
    if (which == 0) {
        return (cairn_room_socket){door->x, door->y, door->side, CAIRN_DOORWAY_WIDTH};
    }
    int32_t cell[2] = {door->x, door->y};
    cell[across(door->side)] += outward(door->side);
    return (cairn_room_socket){cell[0], cell[1], opposite(door->side), CAIRN_DOORWAY_WIDTH};
}

cairn_vec2 cairn_floor_door_middle(const cairn_floor_door* door)
{
    int32_t point[2] = {door->x, door->y};
    point[along(door->side)] += CAIRN_DOORWAY_WIDTH / 2;
    point[across(door->side)] += outward(door->side) > 0 ? 1 : 0;
    return cairn_vec2_make((float)point[0], (float)point[1]);
}
