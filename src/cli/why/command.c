// `cairn why`: explains the events of a trace file.
#include "base/suggest.h"
#include "cli/why/file.h"
#include "cli/why/overview.h"
#include "game/why/phrase.h"
#include "game/why/spelling.h"

#include <inttypes.h>
#include <string.h>

enum {
    DEFAULT_LIMIT = 5
};

// Takes "12", "12.1", "#12.1" and "wolf #12.1" as handles, and anything else as a preset's name.
static void read_entity(const char* text, cairn_why_query* query)
{
    const char* sign = strrchr(text, '#');
    const char* handle = sign != NULL ? sign + 1 : text;
    const size_t length = cairn_read_handle(handle, &query->entity);
    if (length == 0 || handle[length] != '\0') {
        query->entity = (cairn_entity){0};
        query->name = text;
    }
}

static cairn_why_query read_query(const cli_call* call)
{
    const uint64_t frame = (uint64_t)cli_integer(call, "frame", 0);
    cairn_why_query query = {
        .event = cli_text(call, "event", NULL),
        .first_frame = frame,
        .last_frame = frame,
        .id = {(uint64_t)cli_integer(call, "id", 0)},
        .limit = (uint32_t)cli_integer(call, "limit", DEFAULT_LIMIT),
        .newest = cli_has(call, "last"),
    };
    if (cli_has(call, "entity")) {
        read_entity(cli_text(call, "entity", NULL), &query);
    }
    return query;
}

// Whether any record is of a type of event, or names a preset. If not, the suggestion has the nearest.
static bool has_word(const cairn_history* history, bool is_preset, cairn_suggestion* suggestion)
{
    const char* last = NULL;
    for (uint32_t at = 1; at < history->entries.count; at++) {
        const cairn_why_record* record = &history->entries.items[at].record;
        const char* preset = record->kind == CAIRN_WHY_NAMED ? record->name : NULL;
        const char* word = is_preset ? preset : record->event;
        if (word == NULL || word == last) {
            continue;
        }
        if (strcmp(word, suggestion->typed) == 0) {
            return true;
        }
        cairn_suggestion_offer(suggestion, word);
        last = word;
    }
    return false;
}

// The entity if any record has it; else another of the same index; else null.
static cairn_entity find_handle(const cairn_history* history, cairn_entity wanted)
{
    cairn_entity found = {0};
    for (uint32_t at = 1; at < history->entries.count && !cairn_entity_equals(found, wanted); at++) {
        const cairn_why_record* record = &history->entries.items[at].record;
        found = record->entity.index == wanted.index ? record->entity : found;
        const bool is_better = record->other.index == wanted.index && !cairn_entity_equals(found, wanted);
        found = is_better ? record->other : found;
    }
    return found;
}

static cli_exit check_handle(const cairn_history* history, cairn_entity wanted)
{
    const cairn_entity found = find_handle(history, wanted);
    if (cairn_entity_is_null(found)) {
        return cli_error("the trace has no entity #%u; it holds only those that an event or a change touched",
                         wanted.index);
    }
    if (wanted.generation != 0 && wanted.generation != found.generation) {
        return cli_error("the trace has no entity #%u.%u; did you mean #%u.%u?", wanted.index,
                         wanted.generation, found.index, found.generation);
    }
    return CLI_EXIT_SUCCESS;
}

// A type or an entity that the trace does not have at all is probably a slip.
static cli_exit check_subjects(const cairn_history* history, const cairn_why_query* query)
{
    cairn_suggestion event = {.typed = query->event};
    if (query->event != NULL && !has_word(history, false, &event)) {
        return cli_error("the trace has no event of the type '%s'%s", query->event,
                         event.best != NULL ? cairn_suggestion_hint(&event).text
                                            : "; leave out the options to list those that it has");
    }
    cairn_suggestion preset = {.typed = query->name};
    if (query->name != NULL && !has_word(history, true, &preset)) {
        return cli_error("the trace has no entity of the preset '%s'%s", query->name,
                         preset.best != NULL
                             ? cairn_suggestion_hint(&preset).text
                             : "; give a preset, an index such as 12, or a handle such as 12.1");
    }
    return cairn_entity_is_null(query->entity) ? CLI_EXIT_SUCCESS : check_handle(history, query->entity);
}

// Points to the matches on either side of the frame that was asked for. Returns whether there are any.
static bool suggest_frames(const cairn_history* history, cairn_why_query query)
{
    const uint64_t frame = query.first_frame;
    uint64_t before = 0;
    uint64_t after = UINT64_MAX;
    query.first_frame = 0;
    query.last_frame = 0;
    for (uint32_t at = 1; at < history->entries.count; at++) {
        const uint64_t other = history->entries.items[at].record.frame;
        if (other > before && other < after && cairn_history_matches(history, &query, at)) {
            *(other < frame ? &before : &after) = other;
        }
    }
    if (before > 0 && after < UINT64_MAX) {
        cli_print("The nearest are at --frame %" PRIu64 " and --frame %" PRIu64 ".\n", before, after);
    } else if (before > 0 || after < UINT64_MAX) {
        cli_print("The nearest is at --frame %" PRIu64 ".\n", before > 0 ? before : after);
    }
    return before > 0 || after < UINT64_MAX;
}

static void suggest_further(cairn_history* history, const cairn_why_query* query)
{
    cli_print("No event matches. The trace runs from frame %" PRIu64 " to %" PRIu64 ".\n",
              history->first_frame, history->last_frame);
    if (query->first_frame == 0 || !suggest_frames(history, *query)) {
        cli_print("Leave out an option to see more, or all of them for an overview.\n");
    }
    if (query->first_frame != 0) {
        cairn_tell_troubles(history, query->first_frame, query->last_frame, "Faults in this frame:\n");
        cli_print("%s", cairn_text_string(&history->answer));
    }
}

static cli_exit explain(cairn_history* history, const cairn_why_query* query)
{
    cairn_why_answer answer;
    if (cairn_history_explain(history, query, &answer) != CAIRN_OK) {
        return cli_error("%s", cairn_status_text(CAIRN_OUT_OF_MEMORY));
    }
    if (answer.match_count == 0) {
        const cli_exit result = check_subjects(history, query);
        if (result == CLI_EXIT_SUCCESS) {
            suggest_further(history, query);
        }
        return result;
    }
    cli_print("%s", answer.text);
    const uint32_t more = answer.match_count - answer.shown_count;
    if (more > 0) {
        cli_print("\n%u %s. Narrow it with --event, --entity or --frame, or raise --limit.\n", more,
                  more == 1 ? "more event matches" : "more events match");
    }
    return CLI_EXIT_SUCCESS;
}

static bool asks_anything(const cli_call* call)
{
    bool asks = false;
    for (const cli_option* option = cli_why_command.options; option->name != NULL; option++) {
        asks = asks || cli_has(call, option->name);
    }
    return asks;
}

static cli_exit run(const cli_call* call)
{
    const char* path = cli_operand(call, 0);
    cairn_history* history = cairn_history_create((cairn_allocator){0});
    cairn_report report = {0};
    cli_exit result =
        cli_finish(history != NULL ? cli_read_trace(path, history, &report) : CAIRN_OUT_OF_MEMORY, &report);
    if (history != NULL && result == CLI_EXIT_SUCCESS) {
        const cairn_why_query query = read_query(call);
        result = asks_anything(call) ? explain(history, &query) : cli_print_trace_overview(history, path);
    }
    cairn_history_destroy(history);
    return result;
}

const cli_command cli_why_command = {
    .name = "why",
    .summary = "Explains the events in a trace.",
    .usage = "TRACE",
    .details = "For each event: who raised it and what caused that, what each system did with\n"
               "it, who never saw it and why, and what it went on to cause. With no option, it\n"
               "prints an overview. `sim` and `play` write a trace when given --trace.",
    .example = "cairn sim --frames 600 --trace run.trace\ncairn why run.trace --event dodge",
    .least_operands = 1,
    .most_operands = 1,
    .options = CLI_OPTIONS(
        {.name = "entity",
         .form = CLI_TEXT,
         .value_name = "E",
         .help = "Events that this entity raised, was sent or handled: 12, 12.1 or a preset's name."},
        {.name = "event", .form = CLI_TEXT, .value_name = "TYPE", .help = "Events of this type."},
        {.name = "frame",
         .form = CLI_INTEGER,
         .value_name = "N",
         .help = "Events of this frame. The first is 1.",
         CAIRN_AT_LEAST(1)},
        {.name = "id",
         .form = CLI_INTEGER,
         .value_name = "N",
         .help = "The event with this number.",
         CAIRN_AT_LEAST(1)},
        {.name = "limit",
         .form = CLI_INTEGER,
         .value_name = "N",
         .help = "Explain at most N events, or all for 0. 5 by default.",
         CAIRN_RANGE(0, UINT32_MAX)},
        {.name = "last", .form = CLI_FLAG, .help = "Explain the last that match, not the first."}),
    .run = run,
};
