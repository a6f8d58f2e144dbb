#include "rooms/walls/fitting.h"

#include "base/array.h"
#include "base/check.h"

// Parts of a piece's weight. They are not 0, so that a list with one look still fills a wall.
static const double chance_of_repeat = 0.02;
static const double chance_of_alternation = 0.25;
static const double least_weight = 1e-30;

static bool has_length(cairn_piece_role role)
{
    return role == CAIRN_PIECE_STRAIGHT || role == CAIRN_PIECE_WINDOW || role == CAIRN_PIECE_FLOOR;
}

const char* cairn_piece_needed(cairn_piece_role role)
{
    static const char* const texts[CAIRN_PIECE_ROLE_COUNT] = {
        [CAIRN_PIECE_STRAIGHT] = "a straight piece of length 1",
        [CAIRN_PIECE_WINDOW] = "a window",
        [CAIRN_PIECE_DOORWAY] = "a doorway",
        [CAIRN_PIECE_INNER_CORNER] = "an inner corner",
        [CAIRN_PIECE_OUTER_CORNER] = "an outer corner",
        [CAIRN_PIECE_COLUMN] = "a column",
        [CAIRN_PIECE_FLOOR] = "a floor of length 1",
    };
    CAIRN_ASSERT(role < CAIRN_PIECE_ROLE_COUNT);
    return texts[role];
}

uint32_t cairn_walls_lacking(const cairn_wall_piece* pieces, uint32_t piece_count)
{
    uint32_t lacking = ((1U << CAIRN_PIECE_ROLE_COUNT) - 1) & ~(1U << CAIRN_PIECE_WINDOW);
    for (uint32_t i = 0; i < piece_count; i++) {
        CAIRN_ASSERT(pieces[i].role < CAIRN_PIECE_ROLE_COUNT);
        if (!has_length(pieces[i].role) || pieces[i].length == 1) {
            lacking &= ~(1U << pieces[i].role);
        }
    }
    return lacking;
}

void cairn_wall_poses_free(cairn_wall_poses* poses)
{
    CAIRN_ARRAY_FREE(poses->allocator, poses);
}

bool cairn_walled_room_has_column(const cairn_walled_room* room, cairn_wall_cell cell)
{
    for (int32_t y = -1; y <= 1; y++) {
        for (int32_t x = -1; x <= 1; x++) {
            if (cairn_walled_room_has(room, (cairn_wall_cell){cell.x + x, cell.y + y}) ==
                (x == 0 && y == 0)) {
                return false;
            }
        }
    }
    return true;
}

static double chance_of(const cairn_fitting* fitting, cairn_piece_wish wish, uint32_t index)
{
    const cairn_wall_piece* piece = &fitting->pieces[index];
    const bool is_sized =
        !has_length(piece->role) || (piece->length >= wish.shortest && piece->length <= wish.longest);
    const bool is_window = piece->role == CAIRN_PIECE_WINDOW && piece->length <= wish.longest_window;
    if (!(piece->role == wish.role && is_sized) && !is_window) {
        return 0;
    }
    const double weight = piece->weight > 0 ? (double)piece->weight : is_window ? 0 : least_weight;
    if (index == fitting->recent[0]) {
        return weight * chance_of_repeat;
    }
    return index == fitting->recent[1] ? weight * chance_of_alternation : weight;
}

uint32_t cairn_fitting_choose(cairn_fitting* fitting, cairn_piece_wish wish)
{
    double total = 0;
    for (uint32_t i = 0; i < fitting->piece_count; i++) {
        total += chance_of(fitting, wish, i);
    }
    double left = total * (double)cairn_random_fraction(&fitting->random);
    uint32_t chosen = CAIRN_NO_PIECE;
    for (uint32_t i = 0; i < fitting->piece_count && left >= 0; i++) {
        const double chance = chance_of(fitting, wish, i);
        chosen = chance > 0 ? i : chosen;
        left -= chance;
    }
    fitting->recent[1] = fitting->recent[0];
    fitting->recent[0] = chosen;
    return chosen;
}

cairn_status cairn_fitting_pose(cairn_fitting* fitting, uint32_t piece, cairn_vec2 position, uint32_t turns)
{
    const cairn_vec2 origin = {(float)fitting->room->x, (float)fitting->room->y};
    const cairn_wall_pose pose = {piece, turns, cairn_vec2_add(origin, position)};
    return CAIRN_ARRAY_PUSH(fitting->poses->allocator, fitting->poses, pose) ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

cairn_status cairn_fitting_lack(const cairn_fitting* fitting, cairn_piece_role role)
{
    return cairn_report_error(fitting->report, (cairn_place){0}, "the kit lacks %s",
                              cairn_piece_needed(role));
}

static cairn_status check_input(const cairn_fitting* fitting)
{
    const cairn_walled_room* room = fitting->room;
    const cairn_place nowhere = {0};
    if (room->width > CAIRN_MAX_WALLED_SIZE || room->height > CAIRN_MAX_WALLED_SIZE) {
        cairn_report_add(fitting->report, CAIRN_ERROR, nowhere,
                         "the room is %u by %u cells, and the limit is %u on a side", room->width,
                         room->height, CAIRN_MAX_WALLED_SIZE);
        return CAIRN_OVER_LIMIT;
    }
    if (fitting->piece_count > CAIRN_MAX_WALL_PIECES) {
        cairn_report_add(fitting->report, CAIRN_ERROR, nowhere, "the kit has %u pieces, and the limit is %u",
                         fitting->piece_count, CAIRN_MAX_WALL_PIECES);
        return CAIRN_OVER_LIMIT;
    }
    for (uint32_t i = 0; i < fitting->piece_count; i++) {
        const cairn_wall_piece* piece = &fitting->pieces[i];
        CAIRN_ASSERT(piece->role < CAIRN_PIECE_ROLE_COUNT);
        if (has_length(piece->role) && (piece->length < 1 || piece->length > CAIRN_MAX_PIECE_LENGTH)) {
            return cairn_report_error(fitting->report, nowhere, "piece %u is %u long; it must be 1 to %u", i,
                                      piece->length, CAIRN_MAX_PIECE_LENGTH);
        }
        if (!isfinite(piece->weight) || piece->weight < 0) {
            return cairn_report_error(fitting->report, nowhere,
                                      "the weight of piece %u must be a finite number, 0 or more", i);
        }
    }
    return CAIRN_OK;
}

cairn_status cairn_fitting_run(const cairn_walls_def* def, cairn_wall_poses* poses, cairn_report* report,
                               cairn_fitting_job* job)
{
    cairn_fitting fitting = {.room = def->room,
                             .pieces = def->pieces,
                             .piece_count = def->piece_count,
                             .random = {def->seed},
                             .poses = poses,
                             .report = report};
    cairn_status status = check_input(&fitting);
    if (status != CAIRN_OK) {
        return status;
    }
    const size_t size = (size_t)fitting.room->width * fitting.room->height + 1;
    const uint32_t count = fitting.poses->count;
    fitting.recent[0] = CAIRN_NO_PIECE;
    fitting.recent[1] = CAIRN_NO_PIECE;
    fitting.marks = cairn_allocate(fitting.poses->allocator, size);
    status = fitting.marks != NULL ? job(&fitting) : CAIRN_OUT_OF_MEMORY;
    cairn_free(fitting.poses->allocator, fitting.marks, size);
    if (status != CAIRN_OK) {
        fitting.poses->count = count;
    }
    return status;
}
