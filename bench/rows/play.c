// play_*: the `cairn` program itself, off screen at 1280 x 720 with its HUD, on Mesa's software renderer with
// two threads and whatever quality it chooses. Its shader cache and its user's folder lie in the build
// folder.
#include "figures.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    START_BUDGET_MILLISECONDS = 1000,
    PICTURES_A_SECOND = 30,
    CORES = 2,
    MEMORY_BUDGET_MEGABYTES = 300,
    ENLARGEMENT_BUDGET_PERCENT = 200, // A scene of 640 x 360.
    LINE_SIZE = 512,
};

#define HOME CAIRN_BUILD_DIR "/bench-home"

typedef enum reading {
    READ_CARD,
    READ_START,
    READ_PICTURE,
    READ_PROCESSOR,
    READ_ENLARGEMENT,
    READ_MEMORY,
    READING_COUNT,
} reading;

typedef struct trial {
    const char* options;
    bool is_cold;
    reading reads;
} trial;

enum {
    CARD,
    COLD,
    WARM,
    FOREST,
    FOREST_PROCESSOR,
    FOREST_ENLARGEMENT,
    HALLS,
    HALLS_PROCESSOR,
    HALLS_ENLARGEMENT,
    MEMORY,
};

// The autopilot has walked from the start by the time that pictures are timed.
#define IN_THE_FOREST "--seed 7 --from 420 --frames 510"
#define IN_THE_HALLS "--seed 2 --level halls --from 420 --frames 510"

static const trial trials[] = {
    [CARD] = {"--seed 7 --frames 0", true, READ_CARD},
    [COLD] = {"--seed 7 --frames 0", true, READ_START},
    [WARM] = {"--seed 7 --frames 0", false, READ_START},
    [FOREST] = {IN_THE_FOREST, false, READ_PICTURE},
    [FOREST_PROCESSOR] = {IN_THE_FOREST, false, READ_PROCESSOR},
    [FOREST_ENLARGEMENT] = {IN_THE_FOREST, false, READ_ENLARGEMENT},
    [HALLS] = {IN_THE_HALLS, false, READ_PICTURE},
    [HALLS_PROCESSOR] = {IN_THE_HALLS, false, READ_PROCESSOR},
    [HALLS_ENLARGEMENT] = {IN_THE_HALLS, false, READ_ENLARGEMENT},
    [MEMORY] = {IN_THE_FOREST, true, READ_MEMORY}, // Compiling shaders takes the most.
};

// The shell must stay to fork it, or the system would count this program's memory as the game's.
static FILE* launch(const trial* plan)
{
    const char* const variables[][2] = {
        {"LIBGL_ALWAYS_SOFTWARE", "1"},   {"LP_NUM_THREADS", "2"},
        {"MESA_SHADER_CACHE_DIR", HOME},  {"MESA_SHADER_CACHE_DISABLE", plan->is_cold ? "true" : "false"},
        {"XDG_DATA_HOME", HOME},          {"XDG_CONFIG_HOME", HOME},
        {"BENCH_PROGRAM", CAIRN_PROGRAM}, {"BENCH_GAME", CAIRN_BUNDLED_GAME_DIR},
        {"BENCH_OPTIONS", plan->options},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(variables); i++) {
        setenv(variables[i][0], variables[i][1], 1);
    }
    // NOLINTNEXTLINE(cert-env33-c): the command is fixed.
    return popen(
        "\"$BENCH_PROGRAM\" play --game \"$BENCH_GAME\" --autopilot --timing $BENCH_OPTIONS 2>&1; exit $?",
        "r");
}

static void read_after(const char* line, const char* words, double* figure)
{
    const char* found = strstr(line, words);
    if (found != NULL) {
        *figure = strtod(found + strlen(words), NULL);
    }
}

// Not a number if there is no OpenGL.
static double run_the_game(const trial* plan)
{
    const double launched = bench_seconds();
    FILE* output = launch(plan);
    if (output == NULL) {
        bench_fail("play: the program could not be started");
    }
    double readings[READING_COUNT] = {0};
    bool lacks_graphics = false;
    for (char line[LINE_SIZE]; fgets(line, sizeof line, output) != NULL;) {
        if (strstr(line, "the game's name") != NULL) {
            readings[READ_CARD] = (bench_seconds() - launched) * 1e3;
        }
        if (strstr(line, "the first picture") != NULL) {
            readings[READ_START] = (bench_seconds() - launched) * 1e3;
        }
        read_after(line, "A picture took ", &readings[READ_PICTURE]);
        read_after(line, "and used ", &readings[READ_PROCESSOR]);
        read_after(line, "enlarged to ", &readings[READ_ENLARGEMENT]);
        read_after(line, "Memory peaked at ", &readings[READ_MEMORY]);
        lacks_graphics = lacks_graphics || strstr(line, "OpenGL") != NULL;
    }
    const bool ended_well = pclose(output) == 0;
    if (!ended_well && lacks_graphics) {
        return (double)NAN;
    }
    if (!ended_well || readings[plan->reads] <= 0) {
        bench_fail("play: `cairn play --timing` failed, or its run ended before anything was timed");
    }
    return readings[plan->reads];
}

// A row of processor time or enlargement follows one of the same pictures, which has warmed the cache.
static void* start(uint32_t parameter)
{
    trial* plan = bench_allocate(1, sizeof *plan);
    *plan = trials[parameter];
    if (!plan->is_cold && plan->reads != READ_PROCESSOR && plan->reads != READ_ENLARGEMENT) {
        run_the_game(plan);
    }
    return plan;
}

static double take_reading(void* state)
{
    return run_the_game(state);
}

static uint64_t no_checksum(CAIRN_MAYBE_UNUSED void* state)
{
    return 0;
}

static const bench_contestant ours = {
    .start = start, .figure = take_reading, .checksum = no_checksum, .stop = free};

#define PLAY_ROW(row, units, trial, budget, shares) \
    const bench_row row##_row = {                   \
        .name = #row,                               \
        .unit = {units, 0},                         \
        .rounds = 1,                                \
        .entries = {{"cairn", &ours, trial, 1}, {"budget", &bench_budget, budget, shares}}}

PLAY_ROW(play_start_card, "ms", CARD, START_BUDGET_MILLISECONDS, 1);
PLAY_ROW(play_start_cold, "ms", COLD, START_BUDGET_MILLISECONDS, 1);
PLAY_ROW(play_start_warm, "ms", WARM, START_BUDGET_MILLISECONDS, 1);
PLAY_ROW(play_forest, "ms", FOREST, 1000, PICTURES_A_SECOND);
PLAY_ROW(play_forest_cpu, "ms", FOREST_PROCESSOR, CORES * 1000, PICTURES_A_SECOND);
PLAY_ROW(play_forest_scale, "%", FOREST_ENLARGEMENT, ENLARGEMENT_BUDGET_PERCENT, 1);
PLAY_ROW(play_halls, "ms", HALLS, 1000, PICTURES_A_SECOND);
PLAY_ROW(play_halls_cpu, "ms", HALLS_PROCESSOR, CORES * 1000, PICTURES_A_SECOND);
PLAY_ROW(play_halls_scale, "%", HALLS_ENLARGEMENT, ENLARGEMENT_BUDGET_PERCENT, 1);
PLAY_ROW(play_memory, "MB", MEMORY, MEMORY_BUDGET_MEGABYTES, 1);
