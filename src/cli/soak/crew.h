// Playing runs in processes of their own, so that one which crashes or hangs is a result like any other.
#ifndef CAIRN_SRC_CLI_SOAK_CREW_H
#define CAIRN_SRC_CLI_SOAK_CREW_H

#include "cli/soak/run.h"

#define SOAK_MOST_JOBS 256U

/// `replay` is the path of the file that a fault left, or null.
typedef void cli_soak_listener(void* context, const cli_soak_result* result, const char* replay);

/// Plays `count` seeds from `first`, `jobs` at a time, and tells of each in order. Returns false, and prints
/// why, if it could not play them all.
bool cli_soak_play_all(const cli_soak_plan* plan, uint64_t first, uint64_t count, uint32_t jobs,
                       cli_soak_listener* listen, void* context);

#endif
