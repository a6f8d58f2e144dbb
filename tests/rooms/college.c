#include "college.h"

#include <string.h>

typedef struct sketch {
    const char* name;
    const char* kind;
    int32_t width;
    int32_t height;
    int32_t notch; // A square of this size is cut from the south-east corner.
    bool columns;
    uint32_t fixed_sides; // If not 0, it has a socket on this many sides, and no others.
    float weight;
    uint32_t most_per_floor;
} sketch;

static const sketch sketches[COLLEGE_TEMPLATE_COUNT] = {
    {"lobby", "entry", 12, 10, 0, false, 3, 1, 1},     {"stairs", "exit", 8, 8, 0, false, 1, 1, 1},
    {"passage", "corridor", 14, 6, 0, false, 0, 2, 0}, {"gallery", "corridor", 20, 6, 0, false, 0, 3, 0},
    {"bend", "corridor", 14, 14, 8, false, 0, 1, 0},   {"slype", "corridor", 18, 4, 0, false, 0, 1, 0},
    {"great_hall", "hall", 20, 14, 0, true, 4, 1, 1},  {"refectory", "hall", 16, 12, 0, false, 4, 1, 2},
    {"common_room", "hall", 12, 12, 0, true, 0, 2, 0}, {"library", "special", 18, 16, 6, true, 4, 0, 1},
    {"study", "room", 8, 8, 0, false, 0, 3, 0},        {"classroom", "room", 12, 10, 0, false, 3, 3, 0},
    {"laboratory", "room", 14, 10, 4, false, 2, 1, 3}, {"dormitory", "room", 14, 8, 0, false, 0, 2, 0},
    {"office", "room", 10, 8, 0, false, 2, 2, 0},      {"closet", "store", 6, 6, 0, false, 1, 2, 0},
    {"archive", "store", 9, 7, 0, false, 1, 1, 0},     {"vault", "treasure", 8, 10, 0, false, 1, 1, 2},
};

static const char* const words[] = {"corridor", "hall", "room",     "store",
                                    "entry",    "exit", "treasure", "library"};

// clang-format off
#define CORRIDORS {words, 1}
#define WAYS {words, 2}
#define ROOMS {words + 2, 1}
#define ROOMS_OR_STORES {words + 2, 2}

static const cairn_floor_node nodes[COLLEGE_NODE_COUNT] = {
    {.name = "entry", .length = {1, 1}, .rooms = {words + 4, 1}},
    {.name = "front", .after = COLLEGE_ENTRY, .length = {3, 3}, .rooms = CORRIDORS},
    {.name = "middle", .after = COLLEGE_FRONT, .length = {3, 4}, .rooms = WAYS},
    {.name = "side_rooms", .type = CAIRN_NODE_BRANCH, .after = COLLEGE_MIDDLE, .count = {3, 5}, .length = {1, 2},
     .rooms = ROOMS, .last = ROOMS_OR_STORES},
    {.name = "porter", .type = CAIRN_NODE_BRANCH, .after = COLLEGE_MIDDLE, .count = {1, 1}, .length = {2, 3},
     .rooms = ROOMS, .last = {words + 6, 1}},
    {.name = "round", .type = CAIRN_NODE_LOOP, .after = COLLEGE_MIDDLE, .to = COLLEGE_FRONT, .count = {1, 2},
     .length = {1, 3}, .rooms = {words, 3}},
    {.name = "wing", .after = COLLEGE_MIDDLE, .length = {4, 5}, .rooms = WAYS, .locked = true,
     .key_in = COLLEGE_PORTER},
    {.name = "reading", .after = COLLEGE_WING, .length = {1, 1}, .rooms = {words + 7, 1}},
    {.name = "wing_rooms", .type = CAIRN_NODE_BRANCH, .after = COLLEGE_WING, .count = {3, 5}, .length = {1, 2},
     .rooms = ROOMS, .last = ROOMS_OR_STORES},
    {.name = "bursar", .type = CAIRN_NODE_BRANCH, .after = COLLEGE_WING, .count = {1, 1}, .length = {2, 2},
     .rooms = ROOMS, .last = {words + 6, 1}},
    {.name = "shortcut", .type = CAIRN_NODE_LOOP, .after = COLLEGE_READING, .to = COLLEGE_WING, .count = {1, 1},
     .length = {0, 1}, .rooms = CORRIDORS},
    {.name = "tower", .after = COLLEGE_READING, .length = {3, 3}, .rooms = WAYS, .last = {words + 5, 1},
     .locked = true, .key_in = COLLEGE_BURSAR},
    {.name = "front_rooms", .type = CAIRN_NODE_BRANCH, .after = COLLEGE_FRONT, .count = {2, 5}, .length = {1, 1},
     .rooms = ROOMS_OR_STORES},
};
// clang-format on

static void draw(college* result, uint32_t index)
{
    const sketch* room = &sketches[index];
    for (int32_t y = 0; y < room->height; y++) {
        char* row = result->cells[index][y];
        for (int32_t x = 0; x < room->width; x++) {
            const bool cut = x >= room->width - room->notch && y >= room->height - room->notch;
            const bool column = room->columns && (x == 3 || x == 8) && (y == 3 || y == 8);
            row[x] = cut || column ? '.' : '#';
        }
        result->rows[index][y] = row;
    }
}

// Each socket is in the middle of its side. Returns how many there are.
static uint32_t fix_sockets(const sketch* room, uint32_t sides, cairn_room_socket* sockets)
{
    const cairn_room_socket middles[] = {
        {(room->width - 4) / 2, 0, CAIRN_NORTH, 0},
        {(room->width - room->notch - 4) / 2, room->height - 1, CAIRN_SOUTH, 0},
        {room->width - 1, (room->height - room->notch - 4) / 2, CAIRN_EAST, 0},
        {0, (room->height - 4) / 2, CAIRN_WEST, 0},
    };
    const uint32_t count = room->height < 6 && sides > 2 ? 2 : sides;
    memcpy(sockets, middles, count * sizeof *sockets);
    return count;
}

void college_make(college* result, bool fixed_doors)
{
    memset(result, 0, sizeof *result);
    memcpy(result->nodes, nodes, sizeof nodes);
    for (uint32_t i = 0; i < COLLEGE_TEMPLATE_COUNT; i++) {
        const sketch* room = &sketches[i];
        const uint32_t sides = room->fixed_sides == 0 && fixed_doors ? CAIRN_SIDE_COUNT : room->fixed_sides;
        draw(result, i);
        result->templates[i] = (cairn_room_template){
            .name = room->name,
            .kinds = {&room->kind, 1},
            .rows = {result->rows[i], (uint32_t)room->height},
            .sockets = result->sockets[i],
            .socket_count = fix_sockets(room, sides, result->sockets[i]),
            .weight = room->weight,
            .orientations = CAIRN_ANY_TURN_OR_FLIP,
            .most_per_floor = room->most_per_floor,
        };
    }
    result->plan = (cairn_floor_plan){.templates = result->templates,
                                      .template_count = COLLEGE_TEMPLATE_COUNT,
                                      .nodes = result->nodes,
                                      .node_count = COLLEGE_NODE_COUNT,
                                      .start = COLLEGE_ENTRY,
                                      .exit = COLLEGE_TOWER};
}
