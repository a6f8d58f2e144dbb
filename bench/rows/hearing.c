// hearing: what ears and footsteps add to a frame in which 2,000 creatures walk about rooms. The same frame
// with neither is the row's other entry.
#include "stage.h"

#include <cairn/systems.h>

enum {
    WALKERS = 2000,
    ROOMS_ACROSS = 14,
    PIECES_TO_A_WALL = 5, // The middle one is a doorway.
    RANGE_OF_A_SIDE = 3,  // Rooms across.
    WARM_UP_FRAMES = 120,
    FRAMES_BETWEEN_TURNS = 40,
    // In an average frame.
    FEWEST_STEPS = WALKERS / 40,
    FEWEST_HEARD = WALKERS / 100,
};

#define PIECE_METRES 2.0F
#define ROOM_METRES (PIECE_METRES * PIECES_TO_A_WALL)

static const char cast[] = "presets:\n"
                           "  wall: {systems: {place: {}, obstacle: {shape: box, size: [2, 0.3]}}}\n"
                           "  deaf: {systems: {place: {}, collider: {}, movement: {}, stroller: {}}}\n"
                           "  hearing: {extends: deaf, systems: {ears: {familiar: [step]}, footsteps: {}}}\n";

CAIRN_STRUCT(stroller_state, (cairn_vec2, way, "Where it goes."), (uint32_t, frames_left, "Until it turns."),
             (cairn_name, side, "Whose side it is on."));

CAIRN_TICK(stroll)
{
    stroller_state* state = self->state;
    if (state->frames_left == 0) {
        cairn_random random = cairn_draw(self);
        state->way = cairn_vec2_from_angle(cairn_random_between(&random, -CAIRN_PI, CAIRN_PI));
        state->frames_left = 1 + cairn_random_below(&random, 2 * FRAMES_BETWEEN_TURNS);
    }
    state->frames_left--;
    CAIRN_RAISE(self, cairn_move_event, .direction = state->way);
}

// Two sides hold the rooms in turn, as the squares of a chessboard.
CAIRN_ON(cairn_teleport_event, take_a_side)
{
    stroller_state* state = self->state;
    const float square = ROOM_METRES * RANGE_OF_A_SIDE;
    const int32_t sum = (int32_t)(event->position.x / square) + (int32_t)(event->position.y / square);
    state->side = cairn_name_of(sum % 2 == 0 ? "black" : "white");
}

CAIRN_ON(cairn_allegiance_query, tell_side)
{
    const stroller_state* state = self->state;
    event->faction = state->side;
    event->loyalty = state->side;
}

static const cairn_system_def stroller_system = {
    .name = "stroller",
    .order = CAIRN_ORDER_DECIDE,
    .state = CAIRN_TYPE(stroller_state),
    .own = CAIRN_HANDLERS(&take_a_side, &tell_side),
    .tick = stroll,
};

static void put(const bench_stage* stage, const char* preset, float x, float y, float facing)
{
    cairn_self* host = cairn_host(stage->world);
    CAIRN_BRIEF(host, cairn_spawn(host, cairn_name_of(preset)), cairn_teleport_event, .position = {x, y},
                .facing = facing);
}

static void build_rooms(const bench_stage* stage)
{
    for (uint32_t line = 0; line <= ROOMS_ACROSS; line++) {
        for (uint32_t piece = 0; piece < ROOMS_ACROSS * PIECES_TO_A_WALL; piece++) {
            const float along = ((float)piece + 0.5F) * PIECE_METRES;
            if (line % ROOMS_ACROSS == 0 || piece % PIECES_TO_A_WALL != PIECES_TO_A_WALL / 2) {
                put(stage, "wall", along, (float)line * ROOM_METRES, 0);
                put(stage, "wall", (float)line * ROOM_METRES, along, CAIRN_PI / 2);
            }
        }
    }
}

static void* start_with(const char* walker, uint32_t seed)
{
    bench_stage* stage = bench_allocate(1, sizeof *stage);
    bench_stage_open(stage, WALKERS);
    bench_stage_load(stage, &stroller_system, cast);
    bench_stage_make_world(stage, NULL);
    build_rooms(stage);
    cairn_random random = {seed};
    for (uint32_t i = 0; i < WALKERS; i++) {
        const float x = cairn_random_between(&random, 1, ROOMS_ACROSS * ROOM_METRES - 1);
        put(stage, walker, x, cairn_random_between(&random, 1, ROOMS_ACROSS * ROOM_METRES - 1), 0);
    }
    for (uint32_t i = 0; i < WARM_UP_FRAMES; i++) {
        cairn_world_step(stage->world);
    }
    return stage;
}

static void* start_hearing(uint32_t seed)
{
    return start_with("hearing", seed);
}

static void* start_deaf(uint32_t seed)
{
    return start_with("deaf", seed);
}

// Watches one more second, to see that what was timed was hearing. Ears change nobody's walk.
static uint64_t check_the_noise(void* state)
{
    const bench_stage* stage = state;
    uint32_t moves = 0;
    uint32_t steps = 0;
    uint32_t heard = 0;
    for (uint32_t frame = 0; frame < CAIRN_FRAMES_PER_SECOND; frame++) {
        cairn_world_step(stage->world);
        moves += bench_stage_count_events(stage, CAIRN_EVENT_DEF(cairn_displace_event));
        steps += bench_stage_count_events(stage, CAIRN_EVENT_DEF(cairn_noise_event));
        heard += bench_stage_count_events(stage, CAIRN_EVENT_DEF(cairn_hear_event));
    }
    if (cairn_world_instances(stage->world, cairn_name_of("ears"), NULL, 0) > 0 &&
        (steps < FEWEST_STEPS * CAIRN_FRAMES_PER_SECOND || heard < FEWEST_HEARD * CAIRN_FRAMES_PER_SECOND)) {
        bench_fail("hearing: too few steps were made or heard");
    }
    return moves;
}

static const bench_contestant hearing = {
    .start = start_hearing, .round = bench_stage_step, .checksum = check_the_noise, .stop = bench_stage_stop};
static const bench_contestant deaf = {
    .start = start_deaf, .round = bench_stage_step, .checksum = check_the_noise, .stop = bench_stage_stop};

const bench_row hearing_row = {
    .name = "hearing",
    .unit = BENCH_MILLISECONDS,
    .rounds = 30,
    .entries = {{"cairn", &hearing, 1, 1}, {"deaf", &deaf, 1, 1}},
};
