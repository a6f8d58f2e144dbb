// What `cairn why` prints when it is asked nothing in particular.
#ifndef CAIRN_SRC_CLI_WHY_OVERVIEW_H
#define CAIRN_SRC_CLI_WHY_OVERVIEW_H

#include "cli/cli.h"
#include "game/why.h"

/// The frames, each type of event with its counts, the faults, and how to ask further.
cli_exit cli_print_trace_overview(cairn_history* history, const char* path);

#endif
