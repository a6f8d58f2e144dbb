#include "game/halls/outline.h"

#include "base/number.h"
#include "base/text.h"

#include <string.h>

typedef struct reading {
    const cairn_room* room;
    const cairn_check* check; // May be null.
    cairn_room_outline* outline;
    uint64_t door_rows[CAIRN_MAX_ROOM_SIZE]; // The cells that are drawn as D.
} reading;

#define REFUSE(work, part, ...) \
    ((work)->check != NULL ? cairn_check_error((work)->check, (part), __VA_ARGS__) : (void)0, false)

static bool read_size(reading* work)
{
    const cairn_vec2* size = &work->room->size;
    if (size->x < 2.0F || size->y < 2.0F || floorf(size->x) != size->x || floorf(size->y) != size->y ||
        size->x > (float)CAIRN_MAX_ROOM_SIZE || size->y > (float)CAIRN_MAX_ROOM_SIZE) {
        return REFUSE(work, size, "a room's size is in whole metres, from 2 to %u each way",
                      CAIRN_MAX_ROOM_SIZE);
    }
    cairn_room_outline* outline = work->outline;
    outline->width = (uint32_t)size->x;
    outline->height = (uint32_t)size->y;
    for (uint32_t y = 0; y < outline->height; y++) {
        outline->rows[y] = UINT64_MAX >> (CAIRN_MAX_ROOM_SIZE - outline->width);
    }
    return true;
}

static bool read_cell(reading* work, const char* text, uint32_t x, uint32_t y)
{
    const cairn_name* part = &work->room->shape;
    if (strchr("#Do.", *text) == NULL) {
        uint32_t code_point = 0;
        const size_t size = cairn_utf8_decode(text, strlen(text), &code_point);
        return REFUSE(
            work, part,
            "row %u of the shape has '%.*s' at column %u; draw floor with #, floor by a door with D, "
            "a column with o and nothing with a dot",
            y + 1, (int)size, text, x + 1);
    }
    if (x >= CAIRN_MAX_ROOM_SIZE || y >= CAIRN_MAX_ROOM_SIZE) {
        return REFUSE(work, part, "the shape is larger than the limit of %u cells each way",
                      CAIRN_MAX_ROOM_SIZE);
    }
    cairn_room_outline* outline = work->outline;
    outline->width = x < outline->width ? outline->width : x + 1;
    outline->height = y + 1;
    outline->rows[y] |= *text == '#' || *text == 'D' ? 1ULL << x : 0U;
    work->door_rows[y] |= *text == 'D' ? 1ULL << x : 0U;
    return true;
}

static bool read_shape(reading* work, const char* text)
{
    uint32_t x = 0;
    uint32_t y = 0;
    bool has_tab = false; // In this row. At its end, one does no harm.
    for (text += strspn(text, "\n"); *text != '\0'; text++) {
        has_tab = *text != '\n' && (has_tab || *text == '\t');
        if (has_tab && strchr(" \t", *text) == NULL) {
            return REFUSE(work, &work->room->shape, "row %u of the shape has a tab; use dots or spaces",
                          y + 1);
        }
        if (strchr("\n \t", *text) == NULL && !read_cell(work, text, x, y)) {
            return false;
        }
        x = *text == '\n' ? 0 : x + 1;
        y += *text == '\n' ? 1U : 0U;
    }
    return work->outline->height >= 2 ||
           REFUSE(work, &work->room->shape,
                  "a shape has at least two rows; start it with | to keep its lines");
}

static bool add_socket(reading* work, cairn_room_socket socket)
{
    cairn_room_outline* outline = work->outline;
    if (outline->socket_count == CAIRN_MAX_ROOM_SOCKETS) {
        return REFUSE(work, NULL, "a room has at most %u places for doors", CAIRN_MAX_ROOM_SOCKETS);
    }
    outline->sockets[outline->socket_count++] = socket;
    return true;
}

static bool clears_corners(const cairn_room_outline* outline, cairn_room_socket socket)
{
    const cairn_room_ground ground = cairn_outline_ground(outline);
    return cairn_ground_has_wall(&ground, socket, -1, (int32_t)socket.length);
}

static bool is_drawn_door(const reading* work, uint32_t x, uint32_t y)
{
    return x < CAIRN_MAX_ROOM_SIZE && y < CAIRN_MAX_ROOM_SIZE && (work->door_rows[y] >> x & 1U) != 0;
}

// Takes the run of Ds that starts at this cell out of `door_rows`.
static bool read_drawn_door(reading* work, uint32_t x, uint32_t y)
{
    const uint32_t east = is_drawn_door(work, x + 1, y) ? 1 : 0;
    const uint32_t south = 1 - east;
    cairn_room_socket socket = {(int32_t)x, (int32_t)y, east != 0 ? CAIRN_NORTH : CAIRN_WEST, 0};
    for (; is_drawn_door(work, x + socket.length * east, y + socket.length * south); socket.length++) {
        work->door_rows[y + socket.length * south] &= ~(1ULL << (x + socket.length * east));
    }
    if (!clears_corners(work->outline, socket)) {
        socket.side = east != 0 ? CAIRN_SOUTH : CAIRN_EAST;
    }
    if (socket.length < CAIRN_DOORWAY_WIDTH || !clears_corners(work->outline, socket)) {
        return REFUSE(
            work, &work->room->shape,
            "the door at row %u, column %u of the shape must be at least %d Ds along one wall, with a "
            "# between them and each corner",
            y + 1, x + 1, CAIRN_DOORWAY_WIDTH);
    }
    return add_socket(work, socket);
}

static bool read_drawn_doors(reading* work)
{
    for (uint32_t y = 0; y < work->outline->height; y++) {
        for (uint32_t x = 0; work->door_rows[y] != 0; x++) {
            if (is_drawn_door(work, x, y) && !read_drawn_door(work, x, y)) {
                return false;
            }
        }
    }
    return true;
}

static bool read_door(reading* work, const cairn_room_door* door)
{
    const cairn_room_outline* outline = work->outline;
    const float start = door->at - (float)door->length / 2.0F;
    if (floorf(start) != start) {
        return REFUSE(work, &door->at, "a door %u m long has its middle at a %s metre, so not at %s",
                      door->length, door->length % 2 == 0 ? "whole" : "half",
                      cairn_format_float(door->at).text);
    }
    const cairn_side side = (cairn_side)door->side;
    const bool runs_east = side == CAIRN_NORTH || side == CAIRN_SOUTH;
    const uint32_t across = runs_east ? outline->height : outline->width;
    for (uint32_t i = 0; i < across; i++) {
        const int32_t line = (int32_t)(side == CAIRN_NORTH || side == CAIRN_WEST ? i : across - 1 - i);
        const cairn_room_socket socket = {runs_east ? (int32_t)start : line,
                                          runs_east ? line : (int32_t)start, side, door->length};
        if (clears_corners(outline, socket)) {
            return add_socket(work, socket);
        }
    }
    return REFUSE(work, &door->at, "no %s wall runs straight from %s to %s m, with 1 m more to each corner",
                  cairn_side_text(side), cairn_format_float(start).text,
                  cairn_format_float(start + (float)door->length).text);
}

bool cairn_outline_read(const cairn_registry* registry, const cairn_room* room, const cairn_check* check,
                        cairn_room_outline* outline)
{
    *outline = (cairn_room_outline){0};
    reading work = {.room = room, .check = check, .outline = outline};
    const bool is_drawn = !cairn_name_is_empty(room->shape);
    if (is_drawn != cairn_vec2_is_zero(room->size)) {
        return REFUSE(&work, is_drawn ? &room->shape : NULL,
                      "a room needs exactly one of 'size' and 'shape'");
    }
    if (is_drawn ? !read_shape(&work, cairn_registry_spell(registry, room->shape)) : !read_size(&work)) {
        return false;
    }
    bool is_sound = read_drawn_doors(&work);
    for (uint32_t i = 0; i < room->doors.count; i++) {
        is_sound = read_door(&work, &room->doors.items[i].value) && is_sound;
    }
    return is_sound;
}

cairn_room_ground cairn_outline_ground(const cairn_room_outline* outline)
{
    return (cairn_room_ground){{.width = (int32_t)outline->width, .height = (int32_t)outline->height},
                               outline->rows};
}

uint32_t cairn_outline_count_sides(const cairn_room_outline* outline)
{
    return outline->width * outline->height * CAIRN_SIDE_COUNT;
}

cairn_room_socket cairn_outline_doorway_at(const cairn_room_outline* outline, uint32_t index)
{
    const uint32_t cell = index / CAIRN_SIDE_COUNT;
    return (cairn_room_socket){(int32_t)(cell % outline->width), (int32_t)(cell / outline->width),
                               (cairn_side)(index % CAIRN_SIDE_COUNT), CAIRN_DOORWAY_WIDTH};
}

bool cairn_outline_allows_doorway(const cairn_room_outline* outline, cairn_room_socket doorway)
{
    doorway.length = CAIRN_DOORWAY_WIDTH;
    if (!clears_corners(outline, doorway)) {
        return false;
    }
    const bool runs_east = doorway.side == CAIRN_NORTH || doorway.side == CAIRN_SOUTH;
    for (uint32_t i = 0; i < outline->socket_count; i++) {
        const cairn_room_socket* socket = &outline->sockets[i];
        const int32_t offset = runs_east ? doorway.x - socket->x : doorway.y - socket->y;
        if (socket->side == doorway.side && (runs_east ? socket->y == doorway.y : socket->x == doorway.x) &&
            offset >= 0 && offset + CAIRN_DOORWAY_WIDTH <= (int32_t)socket->length) {
            return true;
        }
    }
    return outline->socket_count == 0;
}

bool cairn_outline_to_template(cairn_arena* arena, const cairn_registry* registry,
                               const cairn_named_value* room, const cairn_room_outline* outline,
                               cairn_room_template* result)
{
    const cairn_room* value = room->value;
    const size_t stride = outline->width + 1U;
    char* cells = cairn_arena_allocate(arena, stride * outline->height);
    const char** rows = (const char**)cairn_arena_allocate(arena, outline->height * sizeof *rows);
    const char** kinds =
        (const char**)cairn_arena_allocate(arena, (value->tags.count + 1ULL) * sizeof *kinds);
    cairn_room_socket* sockets = cairn_arena_allocate(arena, (outline->socket_count + 1U) * sizeof *sockets);
    if (cells == NULL || rows == NULL || kinds == NULL || sockets == NULL) {
        return false;
    }
    for (uint32_t y = 0; y < outline->height; y++) {
        rows[y] = &cells[y * stride];
        for (uint32_t x = 0; x < outline->width; x++) {
            cells[y * stride + x] = (outline->rows[y] >> x & 1U) != 0 ? '#' : '.';
        }
    }
    uint32_t kind_count = 0;
    for (uint32_t i = 1; !cairn_name_is_empty(cairn_room_word(room, i)); i++) {
        if (!cairn_name_equals(cairn_room_word(room, i), room->name)) {
            kinds[kind_count++] = cairn_registry_spell(registry, cairn_room_word(room, i));
        }
    }
    memcpy(sockets, outline->sockets, outline->socket_count * sizeof *sockets);
    *result = (cairn_room_template){.name = room->text,
                                    .kinds = {kinds, kind_count},
                                    .rows = {rows, outline->height},
                                    .sockets = sockets,
                                    .socket_count = outline->socket_count,
                                    .weight = value->weight,
                                    .orientations = cairn_orientations(value->may_turn, value->may_flip),
                                    .most_per_floor = value->most_per_floor,
                                    .most_doors = value->most_doors};
    return true;
}
