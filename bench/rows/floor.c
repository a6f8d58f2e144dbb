// floor: lays out 40 authored rooms with three loops and two locks. The figure is the mean of many seeds.
// floor_worst: the same, for the one of those seeds that takes the most work.
#include "figures.h"

#include <cairn/rooms.h>

#include <stdlib.h>

enum {
    SEEDS = 1000,
    BUDGET_MILLISECONDS = 5,
    AUTHORED_ROOMS = 40,
    LOOPS = 3,
    LARGEST_SIDE = 20,
};

// Rectangles. Those with `doors` have a fixed doorway in the middle of so many sides, and no others.
static const struct {
    const char* name;
    const char* kind;
    int32_t width;
    int32_t height;
    uint32_t doors;
} sketches[] = {
    {"lobby", "entry", 12, 10, 3},    {"stairs", "exit", 8, 8, 1},       {"passage", "way", 14, 6, 0},
    {"gallery", "way", 20, 6, 0},     {"slype", "way", 18, 4, 0},        {"great_hall", "way", 20, 14, 4},
    {"commons", "way", 12, 12, 0},    {"library", "sight", 18, 16, 4},   {"study", "room", 8, 8, 0},
    {"classroom", "room", 12, 10, 3}, {"laboratory", "room", 14, 10, 2}, {"dormitory", "room", 14, 8, 0},
    {"office", "room", 10, 8, 2},     {"closet", "room", 6, 6, 1},       {"vault", "treasure", 8, 10, 1},
};

enum {
    ENTRY,
    FRONT,
    MIDDLE,
    FIRST_KEY,
    WING,
    LIBRARY,
    SECOND_KEY,
    TOWER,
};

typedef struct builder {
    cairn_floor_generator* generator;
    uint64_t worst_seed;
} builder;

static cairn_floor_generator* create_generator(const cairn_room_template* templates)
{
    const cairn_room_words ways = CAIRN_ROOM_WORDS("way");
    const cairn_room_words rooms = CAIRN_ROOM_WORDS("room");
    const cairn_room_words vault = CAIRN_ROOM_WORDS("vault");
    // clang-format off
    const cairn_floor_node nodes[] = {
        {"entry", .length = {1, 1}, .rooms = CAIRN_ROOM_WORDS("lobby")},
        {"front", .after = ENTRY, .length = {3, 3}, .rooms = ways},
        {"middle", .after = FRONT, .length = {4, 4}, .rooms = ways},
        {"first_key", CAIRN_NODE_BRANCH, MIDDLE, .count = {1, 1}, .length = {3, 3}, .rooms = rooms,
         .last = vault},
        {"wing", .after = MIDDLE, .length = {5, 5}, .rooms = ways, .locked = true, .key_in = FIRST_KEY},
        {"library", .after = WING, .length = {1, 1}, .rooms = CAIRN_ROOM_WORDS("library")},
        {"second_key", CAIRN_NODE_BRANCH, WING, .count = {1, 1}, .length = {2, 2}, .rooms = rooms,
         .last = vault},
        {"tower", .after = LIBRARY, .length = {3, 3}, .rooms = ways, .last = CAIRN_ROOM_WORDS("stairs"),
         .locked = true, .key_in = SECOND_KEY},
        {"front_rooms", CAIRN_NODE_BRANCH, FRONT, .count = {3, 3}, .length = {1, 1}, .rooms = rooms},
        {"side_rooms", CAIRN_NODE_BRANCH, MIDDLE, .count = {4, 4}, .length = {1, 1}, .rooms = rooms},
        {"wing_rooms", CAIRN_NODE_BRANCH, WING, .count = {4, 4}, .length = {2, 2}, .rooms = rooms},
        {"round", CAIRN_NODE_LOOP, MIDDLE, FRONT, .count = {1, 1}, .length = {2, 2}, .rooms = ways},
        {"back_way", CAIRN_NODE_LOOP, LIBRARY, WING, .count = {1, 1}, .length = {1, 1}, .rooms = ways},
        {"shortcut", CAIRN_NODE_LOOP, WING, WING, .count = {1, 1}},
    };
    // clang-format on
    const cairn_floor_plan plan = {.templates = templates,
                                   .template_count = CAIRN_COUNT_OF(sketches),
                                   .nodes = nodes,
                                   .node_count = CAIRN_COUNT_OF(nodes),
                                   .exit = TOWER};
    cairn_floor_generator* generator = NULL;
    if (cairn_floor_generator_create(&(cairn_floor_generator_def){.plan = &plan}, &generator, NULL) !=
        CAIRN_OK) {
        bench_fail("floor: the plan was refused");
    }
    return generator;
}

static cairn_floor lay_out(builder* work, uint64_t seed)
{
    cairn_floor floor;
    if (cairn_floor_generate(work->generator, seed, &floor, NULL) != CAIRN_OK) {
        bench_fail("floor: a seed gave no floor");
    }
    return floor;
}

static void* start(CAIRN_MAYBE_UNUSED uint32_t parameter)
{
    static const char cells[LARGEST_SIDE + 1] = "####################";
    cairn_room_template templates[CAIRN_COUNT_OF(sketches)];
    cairn_room_socket sockets[CAIRN_COUNT_OF(sketches)][CAIRN_SIDE_COUNT];
    const char* rows[CAIRN_COUNT_OF(sketches)][LARGEST_SIDE];
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(sketches); i++) {
        const int32_t width = sketches[i].width;
        const int32_t height = sketches[i].height;
        for (int32_t y = 0; y < height; y++) {
            rows[i][y] = cells + LARGEST_SIDE - width;
        }
        sockets[i][0] = (cairn_room_socket){(width - CAIRN_DOORWAY_WIDTH) / 2, 0, CAIRN_NORTH, 0};
        sockets[i][1] = (cairn_room_socket){sockets[i][0].x, height - 1, CAIRN_SOUTH, 0};
        sockets[i][2] = (cairn_room_socket){0, (height - CAIRN_DOORWAY_WIDTH) / 2, CAIRN_WEST, 0};
        sockets[i][3] = (cairn_room_socket){width - 1, sockets[i][2].y, CAIRN_EAST, 0};
        templates[i] = (cairn_room_template){.name = sketches[i].name,
                                             .kinds = {&sketches[i].kind, 1},
                                             .rows = {rows[i], (uint32_t)height},
                                             .sockets = sockets[i],
                                             .socket_count = sketches[i].doors,
                                             .weight = 1,
                                             .orientations = CAIRN_ANY_TURN_OR_FLIP};
    }
    builder* work = bench_allocate(1, sizeof *work);
    work->generator = create_generator(templates);
    uint32_t most_trials = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        const uint32_t trials = lay_out(work, seed).effort.trials;
        work->worst_seed = trials > most_trials ? seed : work->worst_seed;
        most_trials = trials > most_trials ? trials : most_trials;
    }
    return work;
}

static void lay_out_all(void* state)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        lay_out(state, seed);
    }
}

static void lay_out_worst(void* state)
{
    builder* work = state;
    lay_out(work, work->worst_seed);
}

static bool has_overlap(const cairn_floor* floor)
{
    for (uint32_t i = 0; i < floor->room_count; i++) {
        const cairn_floor_room* room = &floor->rooms[i];
        for (int32_t cell = 0; cell < room->width * room->height; cell++) {
            const int32_t x = room->x + cell % room->width;
            const int32_t y = room->y + cell / room->width;
            if (cairn_floor_room_has(floor, i, x, y) && cairn_floor_room_at(floor, x, y) != i) {
                return true;
            }
        }
    }
    return false;
}

static uint32_t count_reached(const cairn_floor* floor)
{
    bool reached[AUTHORED_ROOMS + LOOPS] = {false};
    reached[floor->start] = true;
    uint32_t count = 1;
    for (uint32_t i = 0; i < floor->room_count * floor->door_count; i++) {
        const cairn_floor_door* door = &floor->doors[i % floor->door_count];
        if (reached[door->rooms[0]] && !reached[door->rooms[1]] &&
            (door->lock == CAIRN_FLOOR_NONE || reached[floor->keys[door->lock].room])) {
            reached[door->rooms[1]] = true;
            count++;
        }
    }
    return count;
}

// A budget has no result to agree with, so the hardest floor is checked instead.
static uint64_t check_floor(void* state)
{
    builder* work = state;
    const cairn_floor floor = lay_out(work, work->worst_seed);
    if (floor.room_count < AUTHORED_ROOMS || floor.room_count > AUTHORED_ROOMS + LOOPS ||
        floor.key_count != 2 || floor.door_count != floor.room_count - 1 + LOOPS || has_overlap(&floor) ||
        count_reached(&floor) != floor.room_count) {
        bench_fail("floor: the floor is not sound");
    }
    return 0;
}

static void stop(void* state)
{
    builder* work = state;
    cairn_floor_generator_destroy(work->generator);
    free(work);
}

static const bench_contestant all = {
    .start = start, .round = lay_out_all, .checksum = check_floor, .stop = stop};
static const bench_contestant worst = {
    .start = start, .round = lay_out_worst, .checksum = check_floor, .stop = stop};

const bench_row floor_row = {
    .name = "floor",
    .unit = BENCH_MILLISECONDS,
    .rounds = 1,
    .entries = {{"cairn", &all, 0, SEEDS}, {"budget", &bench_budget, BUDGET_MILLISECONDS, 1}},
};

const bench_row floor_worst_row = {
    .name = "floor_worst",
    .unit = BENCH_MILLISECONDS,
    .rounds = 4,
    .entries = {{"cairn", &worst, 0, 1}, {"budget", &bench_budget, BUDGET_MILLISECONDS, 1}},
};
