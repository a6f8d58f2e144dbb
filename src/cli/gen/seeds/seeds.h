// `cairn gen --seeds`: tries each seed, and reports on them all.
#ifndef CAIRN_SRC_CLI_GEN_SEEDS_SEEDS_H
#define CAIRN_SRC_CLI_GEN_SEEDS_SEEDS_H

#include "cli/gen/request.h"
#include "cli/gen/seeds/tally.h"

/// Generates with the tally's seed in hand, and adds what it made. A failure is reported.
typedef cairn_status cli_gen_trial(const void* source, cli_gen_tally* tally, cairn_report* report);

cli_exit cli_gen_report_on_seeds(const cli_gen_request* request, const char* subject, cli_gen_trial* trial,
                                 const void* source);

#endif
