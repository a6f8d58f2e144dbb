// Walls and floors, judged by drawing their pieces on a grid of half metres.
#include "rooms/walls/roles.h"
#include "support/counting_allocator.h"
#include "support/test.h"

#include <cairn/base/random.h>
#include <cairn/rooms/walls.h>

#include <stdlib.h>

enum {
    SIZE = 28,
    FINE = 2 * SIZE,
    MOST_DOORWAYS = 16,
    WEST = -40, // Where the mask lies.
    NORTH = 1000,
};

static const cairn_wall_piece kit[] = {
    {CAIRN_PIECE_STRAIGHT, 1, 1},     {CAIRN_PIECE_DOORWAY, 0, 1},  {CAIRN_PIECE_INNER_CORNER, 0, 1},
    {CAIRN_PIECE_OUTER_CORNER, 0, 1}, {CAIRN_PIECE_COLUMN, 0, 1},   {CAIRN_PIECE_FLOOR, 1, 1},
    {CAIRN_PIECE_STRAIGHT, 2, 1},     {CAIRN_PIECE_STRAIGHT, 3, 1}, {CAIRN_PIECE_STRAIGHT, 5, 1},
    {CAIRN_PIECE_WINDOW, 1, 1},       {CAIRN_PIECE_WINDOW, 3, 2},   {CAIRN_PIECE_FLOOR, 2, 1},
    {CAIRN_PIECE_FLOOR, 5, 1},
};
static const uint32_t needed_count = 6; // The first of `kit`.
static const int outward[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

typedef struct sketch {
    uint8_t cells[SIZE][SIZE];
    uint8_t outside[SIZE][SIZE];
    bool is_column[SIZE][SIZE];
    cairn_doorway doorways[MOST_DOORWAYS];
    uint32_t doorway_count;
} sketch;

typedef struct raster {
    uint8_t counts[CAIRN_PIECE_ROLE_COUNT][FINE][FINE];
} raster;

static cairn_walled_room room_of(const sketch* drawn)
{
    return (cairn_walled_room){WEST,
                               NORTH,
                               SIZE,
                               SIZE,
                               (const uint8_t*)drawn->cells,
                               (const uint8_t*)drawn->outside,
                               drawn->doorways,
                               drawn->doorway_count};
}

static bool is_floor(const sketch* drawn, int x, int y)
{
    return x >= 0 && y >= 0 && x < SIZE && y < SIZE && (drawn->cells[y][x] != 0 || drawn->is_column[y][x]);
}

static void fill(sketch* drawn, int west, int north, int width, int height, uint8_t value)
{
    for (int y = north; y < north + height; y++) {
        memset(&drawn->cells[y][west], value, (size_t)width);
    }
}

static void try_column(sketch* drawn, int x, int y)
{
    bool is_clear = true;
    for (int i = 0; i < 9; i++) {
        is_clear = is_clear && drawn->cells[y + i / 3 - 1][x + i % 3 - 1] != 0;
    }
    if (is_clear) {
        drawn->cells[y][x] = 0;
        drawn->is_column[y][x] = true;
    }
}

static void try_doorway(sketch* drawn, cairn_doorway doorway)
{
    const int* out = outward[doorway.side];
    bool fits = drawn->doorway_count < MOST_DOORWAYS;
    for (int i = -1; i <= 4; i++) {
        const int x = (int)doorway.x + (out[0] == 0 ? i : 0);
        const int y = (int)doorway.y + (out[0] == 0 ? 0 : i);
        fits = fits && is_floor(drawn, x, y) && !is_floor(drawn, x + out[0], y + out[1]);
    }
    for (uint32_t i = 0; i < drawn->doorway_count; i++) {
        const cairn_doorway other = drawn->doorways[i];
        const int apart = abs((int)other.x - (int)doorway.x) + abs((int)other.y - (int)doorway.y);
        fits = fits && (other.side != doorway.side || apart >= 4);
    }
    if (fits) {
        drawn->doorways[drawn->doorway_count++] = doorway;
    }
}

// Blocks of 2 to 5 cells, each in or out by chance, so it has holes, islands and corners that touch.
static void sketch_at_random(sketch* drawn, cairn_random* random)
{
    memset(drawn, 0, sizeof *drawn);
    const cairn_random widths = {cairn_random_bits(random)};
    for (int y = 0, height = 2; y + height <= SIZE;
         y += height, height = 2 + (int)cairn_random_below(random, 4)) {
        cairn_random again = widths;
        for (int x = 0, width = 2; x + width <= SIZE;
             x += width, width = 2 + (int)cairn_random_below(&again, 4)) {
            fill(drawn, x, y, width, height, cairn_random_below(random, 4) > 0 ? 7 : 0);
        }
    }
    for (int i = 0; i < 10; i++) {
        const int x = 1 + (int)cairn_random_below(random, SIZE - 2);
        try_column(drawn, x, 1 + (int)cairn_random_below(random, SIZE - 2));
    }
    for (uint32_t i = 0; i < SIZE * SIZE; i++) {
        drawn->outside[i / SIZE][i % SIZE] =
            cairn_random_below(random, 5) > 0 ? 15 : (uint8_t)cairn_random_below(random, 16);
        try_doorway(drawn, (cairn_doorway){i % SIZE, i / SIZE, cairn_random_below(random, 4)});
    }
}

// The rectangle is in half metres from the piece's origin, before it is turned.
static void stamp(raster* drawn, const cairn_wall_pose* pose, int west, int north, int east, int south)
{
    const int* along = outward[(pose->turns + 1) % 4];
    const cairn_vec2 origin = cairn_vec2_subtract(pose->position, cairn_vec2_make(WEST, NORTH));
    for (int y = north; y < south; y++) {
        for (int x = west; x < east; x++) {
            const cairn_vec2 offset = cairn_vec2_turn(cairn_vec2_make((float)x + 0.5F, (float)y + 0.5F),
                                                      cairn_vec2_make((float)along[0], (float)along[1]));
            const cairn_vec2 at = cairn_vec2_add(cairn_vec2_scale(origin, 2), offset);
            assert_true(at.x > 0 && at.y > 0 && at.x < FINE && at.y < FINE);
            assert_true(at.x - floorf(at.x) == 0.5F && at.y - floorf(at.y) == 0.5F);
            drawn->counts[kit[pose->piece].role][(int)at.y][(int)at.x]++;
        }
    }
}

static void draw_piece(raster* drawn, const cairn_wall_pose* pose)
{
    const int length = (int)kit[pose->piece].length;
    switch (kit[pose->piece].role) {
    case CAIRN_PIECE_DOORWAY:
        stamp(drawn, pose, -4, 0, 4, 1);
        break;
    case CAIRN_PIECE_INNER_CORNER:
        stamp(drawn, pose, 0, 0, 2, 1);
        stamp(drawn, pose, 0, 1, 1, 2);
        break;
    case CAIRN_PIECE_OUTER_CORNER:
        stamp(drawn, pose, -1, 0, 2, 1);
        stamp(drawn, pose, -1, -2, 0, 0);
        break;
    case CAIRN_PIECE_COLUMN:
        stamp(drawn, pose, -1, -1, 1, 1);
        break;
    case CAIRN_PIECE_FLOOR:
        stamp(drawn, pose, -length, -length, length, length);
        break;
    default:
        stamp(drawn, pose, -length, 0, length, 1);
        break;
    }
}

// Whether the floor ends one step from a half-metre square.
static bool ends_beyond(const sketch* drawn, int x, int y, int east, int south)
{
    return !is_floor(drawn, (x + east + 2) / 2 - 1, (y + south + 2) / 2 - 1);
}

static bool is_in_doorway(const sketch* drawn, int x, int y)
{
    for (uint32_t i = 0; i < drawn->doorway_count; i++) {
        const cairn_doorway doorway = drawn->doorways[i];
        const int* out = outward[doorway.side];
        if ((uint32_t)x / 2 - doorway.x < (out[0] == 0 ? 4U : 1U) &&
            (uint32_t)y / 2 - doorway.y < (out[0] == 0 ? 1U : 4U) &&
            ends_beyond(drawn, x, y, out[0], out[1])) {
            return true;
        }
    }
    return false;
}

static void judge_square(const sketch* drawn, const raster* pieces, int x, int y)
{
    bool is_lining = false;
    for (int i = 0; i < 9; i++) {
        is_lining = is_lining || ends_beyond(drawn, x, y, i % 3 - 1, i / 3 - 1);
    }
    int walls = 0;
    for (cairn_piece_role role = 0; role < CAIRN_PIECE_COLUMN; role++) {
        walls += pieces->counts[role][y][x];
    }
    assert_int_equal(walls, is_lining && is_floor(drawn, x / 2, y / 2));
    assert_int_equal(pieces->counts[CAIRN_PIECE_FLOOR][y][x], is_floor(drawn, x / 2, y / 2));
    assert_int_equal(pieces->counts[CAIRN_PIECE_COLUMN][y][x], drawn->is_column[y / 2][x / 2]);
    assert_int_equal(pieces->counts[CAIRN_PIECE_DOORWAY][y][x], is_in_doorway(drawn, x, y));
    for (uint32_t side = 0; side < 4 && pieces->counts[CAIRN_PIECE_WINDOW][y][x] > 0; side++) {
        assert_true(!ends_beyond(drawn, x, y, outward[side][0], outward[side][1]) ||
                    (drawn->outside[y / 2][x / 2] & 1U << side) != 0);
    }
}

TEST(pieces_cover_any_outline_and_floor_exactly_once)
{
    static sketch drawn;
    static raster pieces;
    uint32_t uses[CAIRN_COUNT_OF(kit)] = {0};
    cairn_random random = {1};
    cairn_wall_poses poses = {0};
    for (uint64_t seed = 0; seed < 300; seed++) {
        sketch_at_random(&drawn, &random);
        const cairn_walled_room room = room_of(&drawn);
        poses.count = 0;
        assert_int_equal(cairn_walls_fit(&(cairn_walls_def){.room = &room,
                                                            .pieces = kit,
                                                            .piece_count = CAIRN_COUNT_OF(kit),
                                                            .seed = seed},
                                         &poses, NULL),
                         CAIRN_OK);
        assert_int_equal(cairn_walls_fit_floor(&(cairn_walls_def){.room = &room,
                                                                  .pieces = kit,
                                                                  .piece_count = CAIRN_COUNT_OF(kit),
                                                                  .seed = seed},
                                               &poses, NULL),
                         CAIRN_OK);
        memset(&pieces, 0, sizeof pieces);
        for (uint32_t i = 0; i < poses.count; i++) {
            draw_piece(&pieces, &poses.items[i]);
            uses[poses.items[i].piece]++;
        }
        for (int i = 0; i < FINE * FINE; i++) {
            judge_square(&drawn, &pieces, i % FINE, i / FINE);
        }
    }
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(kit); i++) {
        assert_true(uses[i] > 100);
    }
    cairn_wall_poses_free(&poses);
}

static cairn_wall_poses line_square(const cairn_wall_piece* pieces, uint32_t count, uint64_t seed)
{
    sketch drawn = {0};
    fill(&drawn, 0, 0, SIZE, SIZE, 1);
    cairn_walled_room room = room_of(&drawn);
    room.outside = NULL;
    cairn_wall_poses poses = {0};
    assert_int_equal(
        cairn_walls_fit(
            &(cairn_walls_def){.room = &room, .pieces = pieces, .piece_count = count, .seed = seed}, &poses,
            NULL),
        CAIRN_OK);
    return poses;
}

TEST(looks_follow_their_weights_and_seldom_repeat)
{
    const cairn_wall_piece pieces[] = {{CAIRN_PIECE_STRAIGHT, 1, 0}, {CAIRN_PIECE_WINDOW, 1, 9},
                                       {CAIRN_PIECE_STRAIGHT, 2, 1}, {CAIRN_PIECE_STRAIGHT, 2, 1},
                                       {CAIRN_PIECE_STRAIGHT, 2, 4}, {CAIRN_PIECE_INNER_CORNER, 0, 0}};
    uint32_t uses[CAIRN_COUNT_OF(pieces)] = {0};
    uint32_t repeats = 0;
    for (uint64_t seed = 0; seed < 50; seed++) {
        cairn_wall_poses poses = line_square(pieces, CAIRN_COUNT_OF(pieces), seed);
        for (uint32_t i = 1; i < poses.count; i++) {
            uses[poses.items[i].piece]++;
            repeats += poses.items[i].piece == poses.items[i - 1].piece;
        }
        cairn_wall_poses_free(&poses);
    }
    assert_int_equal(uses[0] + uses[1], 0);
    assert_true(uses[4] * 4 > uses[2] * 5 && uses[2] > 500);
    assert_true(repeats < 130); // Of 2,600. Plain chance would give about 1,200.
}

TEST(the_seed_alone_decides)
{
    cairn_wall_poses poses[] = {line_square(kit, CAIRN_COUNT_OF(kit), 5),
                                line_square(kit, CAIRN_COUNT_OF(kit), 5),
                                line_square(kit, CAIRN_COUNT_OF(kit), 6)};
    assert_int_equal(poses[0].count, poses[1].count);
    assert_memory_equal(poses[0].items, poses[1].items, poses[0].count * sizeof(cairn_wall_pose));
    assert_memory_not_equal(poses[0].items, poses[2].items, 20 * sizeof(cairn_wall_pose));
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(poses); i++) {
        cairn_wall_poses_free(&poses[i]);
    }
}

TEST(a_floor_takes_the_largest_squares)
{
    sketch drawn = {0};
    fill(&drawn, 0, 0, 12, 10, 1);
    try_column(&drawn, 3, 3);
    const cairn_walled_room room = room_of(&drawn);
    cairn_wall_poses poses = {0};
    assert_int_equal(
        cairn_walls_fit_floor(
            &(cairn_walls_def){.room = &room, .pieces = kit, .piece_count = CAIRN_COUNT_OF(kit), .seed = 1},
            &poses, NULL),
        CAIRN_OK);
    assert_int_equal(poses.count, 4 + 5);
    cairn_wall_poses_free(&poses);
}

// It needs every role but a window.
static sketch sketch_study(void)
{
    sketch drawn = {.doorways = {{1, 0, CAIRN_NORTH}}, .doorway_count = 1};
    fill(&drawn, 0, 0, 12, 9, 1);
    fill(&drawn, 9, 6, 3, 3, 0);
    try_column(&drawn, 3, 3);
    return drawn;
}

static void assert_refused(const sketch* drawn, const cairn_wall_piece* pieces, uint32_t count,
                           const char* cause)
{
    const cairn_walled_room room = room_of(drawn);
    cairn_wall_poses poses = {0};
    cairn_report report = {0};
    if (cairn_walls_fit(&(cairn_walls_def){.room = &room, .pieces = pieces, .piece_count = count, .seed = 1},
                        &poses, &report) == CAIRN_OK) {
        poses.count = 0;
        assert_int_equal(
            cairn_walls_fit_floor(
                &(cairn_walls_def){.room = &room, .pieces = pieces, .piece_count = count, .seed = 1}, &poses,
                &report),
            CAIRN_BAD_INPUT);
    }
    assert_int_equal(poses.count, 0);
    assert_int_equal(report.error_count, 1);
    assert_contains(report.messages[0].text, cause);
    cairn_report_free(&report);
    cairn_wall_poses_free(&poses);
}

TEST(a_lacking_piece_is_named)
{
    const char* const causes[] = {"lacks a straight piece of length 1",
                                  "lacks a doorway",
                                  "lacks an inner corner",
                                  "lacks an outer corner",
                                  "lacks a column",
                                  "lacks a floor of length 1"};
    const sketch drawn = sketch_study();
    assert_int_equal(cairn_walls_lacking(kit, needed_count), 0);
    for (uint32_t i = 0; i < needed_count; i++) {
        cairn_wall_piece pieces[CAIRN_COUNT_OF(kit)];
        memcpy(pieces, kit, sizeof kit);
        pieces[i] = kit[needed_count];
        assert_int_equal(cairn_walls_lacking(pieces, CAIRN_COUNT_OF(kit)), 1U << kit[i].role);
        assert_refused(&drawn, pieces, CAIRN_COUNT_OF(kit), causes[i]);
    }
}

TEST(a_broken_rule_is_told_with_its_cell)
{
    const struct {
        cairn_doorway doorway;
        const char* cause;
    } cases[] = {
        {{4, 0, CAIRN_NORTH}, "north side of cell (4, 0) overlaps another"},
        {{8, 0, CAIRN_NORTH}, "north side of cell (8, 0) needs 4 m of straight wall"},
        {{0, 0, CAIRN_WEST}, "west side of cell (0, 0) needs 4 m"},
        {{5, 2, CAIRN_EAST}, "east side of cell (5, 2) needs 4 m"},
        {{UINT32_MAX, 2, CAIRN_SOUTH}, "lies outside the room"},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(cases); i++) {
        sketch drawn = sketch_study();
        drawn.doorways[drawn.doorway_count++] = cases[i].doorway;
        assert_refused(&drawn, kit, needed_count, cases[i].cause);
    }
    sketch drawn = sketch_study();
    assert_refused(&drawn, &(cairn_wall_piece){CAIRN_PIECE_WINDOW, 0, 1}, 1, "piece 0 is 0 long");
    assert_refused(&drawn, &(cairn_wall_piece){CAIRN_PIECE_COLUMN, 0, NAN}, 1, "weight of piece 0");
    fill(&drawn, 12, 2, 2, 1, 1);
    assert_refused(&drawn, kit, needed_count, "east side of cell (13, 2) is 1 m long");
}

TEST(a_failed_allocation_leaves_the_list_as_it_was)
{
    const sketch drawn = sketch_study();
    const cairn_walled_room room = room_of(&drawn);
    allocation_counts counts = {0};
    for (cairn_status status = CAIRN_OUT_OF_MEMORY; status != CAIRN_OK;) {
        counts = (allocation_counts){.fail_at = counts.fail_at + 1};
        cairn_wall_poses poses = {.allocator = counting_allocator(&counts)};
        status = cairn_walls_fit(
            &(cairn_walls_def){.room = &room, .pieces = kit, .piece_count = needed_count, .seed = 1}, &poses,
            NULL);
        assert_true(status == CAIRN_OK || (status == CAIRN_OUT_OF_MEMORY && poses.count == 0));
        cairn_wall_poses_free(&poses);
        assert_int_equal(counts.bytes, 0);
    }
    assert_true(counts.fail_at > 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_cover_any_outline_and_floor_exactly_once),
        cmocka_unit_test(looks_follow_their_weights_and_seldom_repeat),
        cmocka_unit_test(the_seed_alone_decides),
        cmocka_unit_test(a_floor_takes_the_largest_squares),
        cmocka_unit_test(a_lacking_piece_is_named),
        cmocka_unit_test(a_broken_rule_is_told_with_its_cell),
        cmocka_unit_test(a_failed_allocation_leaves_the_list_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
