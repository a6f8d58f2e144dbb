// How far a long job has got, on stderr: a bar that is redrawn on a terminal, and a few plain lines
// elsewhere.
#ifndef CAIRN_SRC_CLI_GEN_SEEDS_PROGRESS_H
#define CAIRN_SRC_CLI_GEN_SEEDS_PROGRESS_H

#include <cairn/base/config.h>

typedef struct cli_gen_progress {
    uint64_t total;
    uint64_t shown_step;
    bool is_redrawn;
} cli_gen_progress;

cli_gen_progress cli_gen_progress_begin(uint64_t total);

/// Call it after each seed. The last call ends the bar's line.
void cli_gen_progress_show(cli_gen_progress* progress, uint64_t done, uint64_t failed);

#endif
