// Trace files, which `--trace` writes and `cairn why` reads. docs/why.md describes the format.
#ifndef CAIRN_SRC_CLI_WHY_FILE_H
#define CAIRN_SRC_CLI_WHY_FILE_H

#include "game/why.h"

/// Writes a world's trace as it is made, in bounded memory. Each call prints its own errors.
typedef struct cli_trace cli_trace;

/// Makes the file, and turns the world's trace on. Null after an error. `path` must outlive the trace.
cli_trace* cli_open_trace(const char* path, cairn_world* world);

/// Writes what is new. Call it after each step and before faults are cleared, and at once on a world that
/// replaces the old one. False from the first error on, which is printed once. A null trace is ignored.
bool cli_drain_trace(cli_trace* trace, cairn_world* world);

/// Finishes the file and frees the trace. False if anything could not be written. A null trace is ignored.
bool cli_close_trace(cli_trace* trace);

/// Adds a file's records to a history. What is wrong with the file goes in the report, with its place.
CAIRN_MUST_USE cairn_status cli_read_trace(const char* path, cairn_history* history, cairn_report* report);

#endif
