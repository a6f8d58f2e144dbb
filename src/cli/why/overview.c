#include "cli/why/overview.h"

#include "game/why/phrase.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct tally {
    const char* event;
    uint32_t raised;
    uint32_t cancelled;
    uint32_t waiting;
    uint64_t first_frame;
} tally;

typedef CAIRN_ARRAY(tally) tally_array;

static int compare_tallies(const void* a, const void* b)
{
    return strcmp(((const tally*)a)->event, ((const tally*)b)->event);
}

static bool count_events(const cairn_history* history, tally_array* tallies)
{
    cairn_table rows = {0};
    bool has_memory = true;
    for (uint32_t at = 1; at < history->entries.count && has_memory; at++) {
        const cairn_why_record* record = &history->entries.items[at].record;
        if (!cairn_is_event(history, at) || record->event == NULL) {
            continue;
        }
        uint64_t row = cairn_table_get(&rows, (uintptr_t)record->event);
        if (row == CAIRN_ABSENT) {
            row = tallies->count;
            has_memory = cairn_table_set(history->allocator, &rows, (uintptr_t)record->event, row) &&
                         CAIRN_ARRAY_PUSH(history->allocator, tallies,
                                          (tally){.event = record->event, .first_frame = record->frame});
        }
        if (row < tallies->count) {
            const cairn_why_record* stop = cairn_history_stop(history, at);
            tallies->items[row].raised += record->kind == CAIRN_TRACE_RAISED ? 1U : 0U;
            tallies->items[row].waiting += record->kind == CAIRN_TRACE_DEFERRED ? 1U : 0U;
            tallies->items[row].cancelled += stop != NULL && stop->kind == CAIRN_TRACE_CANCELLED ? 1U : 0U;
        }
    }
    cairn_table_free(history->allocator, &rows);
    return has_memory;
}

static void add_table(cairn_text* text, const tally_array* tallies)
{
    cairn_text_add(text, "\n     raised  cancelled    not due  first frame  event\n");
    for (uint32_t i = 0; i < tallies->count; i++) {
        const tally* row = &tallies->items[i];
        cairn_text_format(text, "%11u%11u%11u%13" PRIu64 "  ", row->raised, row->cancelled, row->waiting,
                          row->first_frame);
        cairn_text_add_printable(text, row->event);
        cairn_text_add(text, "\n");
    }
}

// The rarest type makes the most telling example.
static void add_advice(cairn_text* text, const tally_array* tallies, const char* path)
{
    const tally* rarest = tallies->items;
    for (uint32_t i = 1; i < tallies->count; i++) {
        rarest = tallies->items[i].raised < rarest->raised ? &tallies->items[i] : rarest;
    }
    cairn_text_add(
        text, "\nAsk further with --event TYPE, --entity E, --frame N or --id N, such as:\n  cairn why ");
    cairn_text_add_printable(text, path);
    cairn_text_add(text, " --event ");
    cairn_text_add_printable(text, rarest->event);
    cairn_text_add(text, "\n");
}

static void add_overview(cairn_history* history, tally_array* tallies, const char* path)
{
    cairn_text* text = &history->answer;
    uint32_t raised = 0;
    uint32_t cancelled = 0;
    for (uint32_t i = 0; i < tallies->count; i++) {
        raised += tallies->items[i].raised;
        cancelled += tallies->items[i].cancelled;
    }
    cairn_text_format(text, "Frames %" PRIu64 " to %" PRIu64 ": %u event%s, %u cancelled.\n",
                      history->first_frame, history->last_frame, raised, cairn_plural(raised), cancelled);
    if (tallies->count > 0) {
        qsort(tallies->items, tallies->count, sizeof *tallies->items, compare_tallies);
        add_table(text, tallies);
    }
    cairn_tell_troubles(history, 0, UINT64_MAX, "\nFaults:\n");
    if (tallies->count > 0) {
        add_advice(text, tallies, path);
    }
}

cli_exit cli_print_trace_overview(cairn_history* history, const char* path)
{
    tally_array tallies = {0};
    const bool has_memory = count_events(history, &tallies);
    cairn_text_free(&history->answer);
    add_overview(history, &tallies, path);
    CAIRN_ARRAY_FREE(history->allocator, &tallies);
    if (!has_memory || history->answer.failed) {
        return cli_error("%s", cairn_status_text(CAIRN_OUT_OF_MEMORY));
    }
    cli_print("%s", cairn_text_string(&history->answer));
    return CLI_EXIT_SUCCESS;
}
