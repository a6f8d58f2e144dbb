#include "cli/gen/seeds/seeds.h"

#include "cli/gen/seeds/progress.h"

#include <string.h>

#define MOST_REMARKS 20U

static void note_failure(cli_gen_tally* tally, cairn_status status, const cairn_report* report)
{
    const char* cause = cairn_status_text(status);
    for (uint32_t i = report->count; i > 0; i--) {
        cause = report->messages[i - 1].severity == CAIRN_ERROR ? report->messages[i - 1].text : cause;
    }
    cli_gen_tally_failure(tally, cause);
}

// Most notes and warnings are the same for every seed, so each is told once.
static void keep_remarks(cairn_report* remarks, const cairn_report* report)
{
    for (uint32_t i = 0; i < report->count && remarks->count < MOST_REMARKS; i++) {
        const cairn_message* message = &report->messages[i];
        bool is_new = message->severity != CAIRN_ERROR;
        for (uint32_t known = 0; is_new && known < remarks->count; known++) {
            is_new = strcmp(remarks->messages[known].text, message->text) != 0;
        }
        if (is_new) {
            cairn_report_add(remarks, message->severity, message->place, "%s", message->text);
        }
    }
}

cli_exit cli_gen_report_on_seeds(const cli_gen_request* request, const char* subject, cli_gen_trial* trial,
                                 const void* source)
{
    cli_gen_tally tally = cli_gen_tally_begin(subject, request->seed, request->seed_count);
    cli_gen_progress progress = cli_gen_progress_begin(request->seed_count);
    cairn_report remarks = {0};
    for (uint64_t done = 0; done < request->seed_count; done++) {
        cairn_report report = {0};
        tally.seed = request->seed + done;
        const cairn_status status = trial(source, &tally, &report);
        if (status != CAIRN_OK) {
            note_failure(&tally, status, &report);
        }
        keep_remarks(&remarks, &report);
        cairn_report_free(&report);
        cli_gen_progress_show(&progress, done + 1, tally.failed);
    }
    cli_print_report(&remarks);
    return cli_gen_tally_end(&tally, request->wants_json);
}
