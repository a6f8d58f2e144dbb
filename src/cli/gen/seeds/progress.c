#include "cli/gen/seeds/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    BAR_WIDTH = 30,
    PERCENT = 100,
    REDRAWS = 1000,
    PLAIN_LINES = 4,
};

static void draw(const cli_gen_progress* progress, uint64_t done, uint64_t failed)
{
    char bar[BAR_WIDTH + 1] = {0};
    memset(bar, '.', BAR_WIDTH);
    memset(bar, '#', (size_t)(done * BAR_WIDTH / progress->total));
    fprintf(stderr, "%s[%s] %3" PRIu64 "%%  %" PRIu64 " of %" PRIu64 " seeds, %" PRIu64 " failed%s",
            progress->is_redrawn ? "\r" : "", bar, done * PERCENT / progress->total, done, progress->total,
            failed, progress->is_redrawn && done < progress->total ? "" : "\n");
}

cli_gen_progress cli_gen_progress_begin(uint64_t total)
{
    const char* terminal = getenv("TERM");
    const bool is_dumb = terminal != NULL && strcmp(terminal, "dumb") == 0;
    const cli_gen_progress progress = {.total = total, .is_redrawn = isatty(STDERR_FILENO) != 0 && !is_dumb};
    if (progress.is_redrawn) {
        draw(&progress, 0, 0);
    }
    return progress;
}

void cli_gen_progress_show(cli_gen_progress* progress, uint64_t done, uint64_t failed)
{
    const uint64_t step = done * (progress->is_redrawn ? REDRAWS : PLAIN_LINES) / progress->total;
    if (step > progress->shown_step) {
        progress->shown_step = step;
        draw(progress, done, failed);
    }
}
