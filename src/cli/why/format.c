#include "cli/why/format.h"

#include <errno.h>
#include <string.h>

static const cli_column frame = {"frame", CLI_COLUMN_NUMBER, offsetof(cairn_why_record, frame)};
static const cli_column id = {"id", CLI_COLUMN_NUMBER, offsetof(cairn_why_record, id)};
static const cli_column cause = {"cause", CLI_COLUMN_NUMBER, offsetof(cairn_why_record, cause)};
static const cli_column count = {"count", CLI_COLUMN_COUNT, offsetof(cairn_why_record, count)};
static const cli_column wait = {"wait", CLI_COLUMN_COUNT, offsetof(cairn_why_record, count)};
static const cli_column entity = {"entity", CLI_COLUMN_ENTITY, offsetof(cairn_why_record, entity)};
static const cli_column other = {"other", CLI_COLUMN_ENTITY, offsetof(cairn_why_record, other)};
static const cli_column event = {"event", CLI_COLUMN_TEXT, offsetof(cairn_why_record, event)};
static const cli_column by = {"system", CLI_COLUMN_TEXT, offsetof(cairn_why_record, system)};
static const cli_column name = {"name", CLI_COLUMN_TEXT, offsetof(cairn_why_record, name)};
static const cli_column text = {"text", CLI_COLUMN_TEXT, offsetof(cairn_why_record, text)};
static const cli_column state = {"state", CLI_COLUMN_TEXT, offsetof(cairn_why_record, state)};
static const cli_column miss = {"miss", CLI_COLUMN_MISS, offsetof(cairn_why_record, miss)};

const cli_line_format cli_line_formats[CAIRN_WHY_KIND_COUNT] = {
    [CAIRN_TRACE_RAISED] = {"raised", 3, {&id, &event, &entity, &by, &other, &text, &cause, &wait, &name}},
    [CAIRN_TRACE_DEFERRED] = {"deferred", 3, {&wait, &event, &entity, &by, &other, &text, &cause, &name}},
    [CAIRN_TRACE_HANDLED] = {"met", 3, {&id, &by, &entity, &text, &state}},
    [CAIRN_TRACE_CANCELLED] = {"cancelled", 3, {&id, &by, &entity, &text}},
    [CAIRN_TRACE_MISSED] = {"missed", 4, {&id, &by, &entity, &miss, &name}},
    [CAIRN_TRACE_SPAWNED] = {"spawned", 1, {&entity, &by, &cause}},
    [CAIRN_TRACE_DESTROYED] = {"destroyed", 1, {&entity, &by, &cause}},
    [CAIRN_TRACE_ADDED] = {"added", 2, {&entity, &by, &cause, &other, &name}},
    [CAIRN_TRACE_REMOVED] = {"removed", 2, {&entity, &by, &cause}},
    [CAIRN_TRACE_MOVED] = {"moved", 2, {&entity, &by, &cause, &other}},
    [CAIRN_TRACE_MUTED] = {"muted", 2, {&entity, &by, &cause}},
    [CAIRN_TRACE_UNMUTED] = {"unmuted", 2, {&entity, &by, &cause}},
    [CAIRN_TRACE_ATTACHED] = {"attached", 3, {&entity, &other, &name, &cause}},
    [CAIRN_TRACE_DETACHED] = {"detached", 3, {&entity, &other, &name, &cause}},
    [CAIRN_WHY_FRAME] = {"frame", 1, {&frame}},
    [CAIRN_WHY_NAMED] = {"preset", 2, {&entity, &name}},
    [CAIRN_WHY_FAULT] = {"fault", 2, {&count, &text}},
    [CAIRN_WHY_LOST] = {"lost", 1, {&count}},
};

const char* const cli_miss_words[CLI_MISS_COUNT] = {
    [CAIRN_MISS_NONE] = "",
    [CAIRN_MISS_DEAD] = "dead",
    [CAIRN_MISS_TOO_EARLY] = "too_early",
    [CAIRN_MISS_MUTED] = "muted",
    [CAIRN_MISS_CANCELLED] = "cancelled",
    [CAIRN_MISS_NOT_RELAYED] = "not_relayed",
    [CAIRN_MISS_NOT_OWN] = "not_own",
    [CAIRN_MISS_NOT_CARRIED] = "not_carried",
};

cairn_status cli_blame_trace_file(cairn_report* report, const char* path, int error)
{
    cairn_report_error(report, (cairn_place){.file = path}, "cannot write this trace: %s",
                       error == ENOSPC || error == EDQUOT ? "the disk is full" : strerror(error));
    return CAIRN_FILE_ERROR;
}
