// `cairn soak`: the autopilot plays many seeds, and each frame is checked.
#include "cli/folder.h"
#include "cli/hash_text.h"
#include "cli/soak/crew.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    DEFAULT_FRAMES = 60 * 60 * CAIRN_FRAMES_PER_SECOND
};

typedef struct tally {
    bool prints_json;
    bool has_failed;
    uint64_t runs;
    uint64_t endings[SOAK_ENDING_COUNT];
} tally;

static const char* const ending_words[SOAK_ENDING_COUNT] = {[SOAK_RUNNING] = "running",
                                                            [SOAK_WON] = "won",
                                                            [SOAK_DIED] = "died",
                                                            [SOAK_STUCK] = "stuck",
                                                            [SOAK_FAULT] = "fault"};

static json_t* text_or_null(const char* text)
{
    return text != NULL && text[0] != '\0' ? cli_json_text(text) : json_null();
}

static json_t* json_of(const cli_soak_result* result, const char* replay)
{
    const cli_hash_text hash = cli_spell_hash(result->hash);
    return json_pack("{s:I, s:s, s:I, s:s?, s:o, s:o, s:o, s:i, s:i, s:o}", "seed", (json_int_t)result->seed,
                     "outcome", ending_words[result->ending], "frames", (json_int_t)result->frames, "hash",
                     result->is_finished ? hash.text : NULL, "fault",
                     result->ending == SOAK_FAULT ? cli_json_text(result->fault) : json_null(), "replay",
                     text_or_null(replay), "level", text_or_null(result->level), "depth", (int)result->depth,
                     "kills", (int)result->kills, "killer", text_or_null(result->killer));
}

static void print_run(void* context, const cli_soak_result* result, const char* replay)
{
    tally* sum = context;
    sum->runs++;
    sum->endings[result->ending]++;
    if (sum->prints_json) {
        sum->has_failed = cli_print_json(json_of(result, replay)) != CLI_EXIT_SUCCESS || sum->has_failed;
    } else {
        cli_print("seed %" PRIu64 ": %s in frame %" PRIu64 "%s%s\n", result->seed,
                  ending_words[result->ending], result->frames, result->ending == SOAK_FAULT ? ": " : "",
                  result->fault);
    }
    if (!sum->prints_json && replay != NULL) {
        cli_print("    its replay is %s\n", replay);
    }
    fflush(stdout);
}

static cli_exit print_total(const tally* sum)
{
    const uint64_t* endings = sum->endings;
    if (sum->prints_json) {
        return cli_print_json(json_pack("{s:I, s:I, s:I, s:I, s:I}", "runs", (json_int_t)sum->runs, "won",
                                        (json_int_t)endings[SOAK_WON], "died", (json_int_t)endings[SOAK_DIED],
                                        "stuck", (json_int_t)endings[SOAK_STUCK], "faults",
                                        (json_int_t)endings[SOAK_FAULT]));
    }
    cli_print("%" PRIu64 " run%s: %" PRIu64 " won, %" PRIu64 " died, %" PRIu64 " stuck, %" PRIu64
              " with a fault\n",
              sum->runs, sum->runs == 1 ? "" : "s", endings[SOAK_WON], endings[SOAK_DIED],
              endings[SOAK_STUCK], endings[SOAK_FAULT]);
    return CLI_EXIT_SUCCESS;
}

static uint32_t count_cores(void)
{
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores < 1 ? 1 : cores > (long)SOAK_MOST_JOBS ? SOAK_MOST_JOBS : (uint32_t)cores;
}

// Found out now, rather than after hours of play.
static bool can_play(const cli_soak_plan* plan, const cli_game* game)
{
    if (plan->level != NULL && cli_find_definition(game, "levels", plan->level) == NULL) {
        return false;
    }
    const cairn_game_settings* settings = cairn_game_settings_of(game->library.registry);
    if (cairn_name_is_empty(settings->level) || cairn_name_is_empty(settings->player)) {
        cli_error("this game cannot be played yet: its game.yaml needs a 'level' and a 'player'");
        return false;
    }
    const int error = cli_make_folder(plan->replay_folder);
    if (error != 0) {
        cli_error("cannot use '%s' as a folder for replays: %s", plan->replay_folder, strerror(error));
        return false;
    }
    return true;
}

static cli_exit run(const cli_call* call)
{
    int64_t ends[2];
    if (!cli_integers(call, "seeds", ends)) {
        return cli_usage_error(call, "give the seeds to play, such as --seeds 1..100");
    }
    cli_game game;
    if (!cli_load_game(call, &game)) {
        return CLI_EXIT_FAILURE;
    }
    const cli_soak_plan plan = {.library = &game.library,
                                .level = cli_text(call, "level", NULL),
                                .depth = (uint32_t)cli_integer(call, "depth", 1),
                                .frames = (uint64_t)cli_integer(call, "frames", DEFAULT_FRAMES),
                                .must_end = !cli_has(call, "frames"),
                                .is_chaotic = cli_has(call, "chaos"),
                                .replay_folder = cli_text(call, "replays", ".")};
    tally sum = {.prints_json = cli_has(call, "json")};
    const bool has_played =
        can_play(&plan, &game) &&
        cli_soak_play_all(&plan, (uint64_t)ends[0], (uint64_t)(ends[1] - ends[0]) + 1,
                          (uint32_t)cli_integer(call, "jobs", count_cores()), print_run, &sum);
    cli_free_game(&game);
    const bool is_clean = has_played && print_total(&sum) == CLI_EXIT_SUCCESS && !sum.has_failed;
    return is_clean && sum.endings[SOAK_FAULT] + sum.endings[SOAK_STUCK] == 0 ? CLI_EXIT_SUCCESS
                                                                              : CLI_EXIT_FAILURE;
}

const cli_command cli_soak_command = {
    .name = "soak",
    .summary = "Lets the autopilot play many seeds, and checks every frame.",
    .details =
        "A fault is a number that is not finite, a body inside a wall, an item lost or\ndoubled, an event "
        "storm, a fault of the world's, a crash or a hang. Each leaves a\nreplay, and makes the exit status "
        "1, as a run that is stuck does.",
    .example = "cairn soak --seeds 1..100 --frames 600 --chaos\ncairn soak --seeds 1..8 --level halls --json",
    .reads_content = true,
    .options = CLI_OPTIONS(
        {"seeds", CLI_INTEGERS, "A..B", "Play these seeds, A and B included.", CAIRN_AT_LEAST(0),
         .separator = "..", .count = 2},
        {"frames", CLI_INTEGER, "N", "Stop each run after N frames, rather than at its end.",
         CAIRN_AT_LEAST(0)},
        {"chaos", CLI_FLAG, .help = "Also grant and remove random systems on random entities."},
        {"jobs", CLI_INTEGER, "N", "How many runs at once. One for each core, by default.",
         CAIRN_RANGE(1, SOAK_MOST_JOBS)},
        {"level", CLI_TEXT, "LEVEL", .help = "Go straight to this level."},
        {"depth", CLI_INTEGER, "N", "Go straight to this floor.", CAIRN_RANGE(1, CAIRN_MAX_LEVEL_DEPTH)},
        {"replays", CLI_TEXT, "DIR", .help = "Where to leave replays. The current folder, by default."},
        {"json", CLI_FLAG, .help = "Print a line of JSON for each run, and one of totals."}),
    .run = run,
};
