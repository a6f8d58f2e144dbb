// A plan like a game's: 18 templates, about 40 rooms, loops and two locks.
#ifndef TESTS_ROOMS_COLLEGE_H
#define TESTS_ROOMS_COLLEGE_H

#include <cairn/rooms.h>

enum {
    COLLEGE_ENTRY,
    COLLEGE_FRONT,
    COLLEGE_MIDDLE,
    COLLEGE_SIDE_ROOMS,
    COLLEGE_PORTER,
    COLLEGE_ROUND,
    COLLEGE_WING,
    COLLEGE_READING,
    COLLEGE_WING_ROOMS,
    COLLEGE_BURSAR,
    COLLEGE_SHORTCUT,
    COLLEGE_TOWER,
    COLLEGE_FRONT_ROOMS,
    COLLEGE_NODE_COUNT,
    COLLEGE_TEMPLATE_COUNT = 18,
};

/// The plan points into the rest, so a college must stay where it was made.
typedef struct college {
    cairn_floor_plan plan;
    cairn_floor_node nodes[COLLEGE_NODE_COUNT];
    cairn_room_template templates[COLLEGE_TEMPLATE_COUNT];
    cairn_room_socket sockets[COLLEGE_TEMPLATE_COUNT][CAIRN_SIDE_COUNT];
    const char* rows[COLLEGE_TEMPLATE_COUNT][CAIRN_MAX_ROOM_SIZE];
    char cells[COLLEGE_TEMPLATE_COUNT][CAIRN_MAX_ROOM_SIZE][CAIRN_MAX_ROOM_SIZE + 1];
} college;

/// With `fixed_doors`, no doorway slides: a room has at most one place for a door on each side.
void college_make(college* result, bool fixed_doors);

#endif
