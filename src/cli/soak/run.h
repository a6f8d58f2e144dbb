// One run of a soak.
#ifndef CAIRN_SRC_CLI_SOAK_RUN_H
#define CAIRN_SRC_CLI_SOAK_RUN_H

#include "cli/cli.h"

#include <cairn/game.h>

typedef struct cli_soak_plan {
    const cairn_library* library;
    const char* level; // Null for the game's first.
    uint32_t depth;
    uint64_t frames;
    bool must_end; // A run that is still going after `frames` is stuck.
    bool is_chaotic;
    const char* replay_folder;
} cli_soak_plan;

typedef enum cli_soak_ending {
    SOAK_RUNNING,
    SOAK_WON,
    SOAK_DIED,
    SOAK_STUCK,
    SOAK_FAULT,
    SOAK_ENDING_COUNT,
} cli_soak_ending;

/// It is kept up to date, so it tells how far a run got even if its process is killed.
typedef struct cli_soak_result {
    uint64_t seed;
    uint64_t frames; // That were begun.
    uint64_t hash;
    cli_soak_ending ending;
    bool is_finished; // The last of those frames ended.
    char fault[640];
    char level[64]; // Where it ended.
    uint32_t depth;
    uint32_t kills;
    char killer[64]; // The preset to blame for a death, or else the effect or the type of damage.
} cli_soak_result;

/// Plays `result->seed`, and fills in the rest.
void cli_soak_play(const cli_soak_plan* plan, cli_soak_result* result);

/// Plays a run again as far as it got, and writes its replay. A frame that never ended is recorded but not
/// played. Returns false, and prints why, if there is no file.
bool cli_soak_record(const cli_soak_plan* plan, const cli_soak_result* result, const char* path);

#endif
