#include "game/why/phrase.h"

#include "base/check.h"
#include "game/why/spelling.h"

#include <string.h>

static void say_entity(cairn_history* history, uint32_t at, cairn_entity entity)
{
    if (cairn_entity_is_null(entity)) {
        cairn_text_add(&history->answer, "nobody");
        return;
    }
    const char* name = cairn_history_label_of(history, entity);
    name = name != NULL ? name : cairn_history_preset(history, entity, at);
    cairn_text_add_printable(&history->answer, name != NULL ? name : "entity");
    cairn_text_format(&history->answer, " #%u.%u", entity.index, entity.generation);
}

// Puts a name before each handle that is not within quotes.
static void say_values(cairn_history* history, uint32_t at, const char* values)
{
    cairn_text safe = {.allocator = history->allocator};
    cairn_text_add_printable(&safe, values);
    bool is_quoted = false;
    for (const char* next = cairn_text_string(&safe); *next != '\0'; next++) {
        cairn_entity entity = {0};
        const size_t length = *next == '#' && !is_quoted ? cairn_read_handle(next + 1, &entity) : 0;
        if (entity.generation != 0) {
            say_entity(history, at, entity);
            next += length;
        } else {
            is_quoted = is_quoted != (*next == '"');
            cairn_text_add_bytes(&history->answer, next, 1);
        }
    }
    history->answer.failed = history->answer.failed || safe.failed;
    cairn_text_free(&safe);
}

static bool is_mark(const char* pattern, const char* mark)
{
    return strncmp(pattern, mark, strlen(mark)) == 0;
}

static const char* or_else(const char* text, const char* fallback)
{
    return text != NULL ? text : fallback;
}

static bool say_plain_mark(cairn_text* answer, const cairn_why_record* record, const char* mark)
{
    const struct {
        const char* mark;
        const char* text; // Null for a number.
        uint64_t number;
    } marks[] = {
        {"{id}", NULL, record->id},
        {"{cause}", NULL, record->cause},
        {"{frame}", NULL, record->frame},
        {"{due}", NULL, record->frame + record->count},
        {"{count}", NULL, record->count},
        {"{s}", cairn_plural(record->count), 0},
        {"{event}", or_else(record->event, "an event"), 0},
        {"{name}", or_else(record->name, ""), 0},
        {"{text}", or_else(record->text, ""), 0},
        {"{system}", or_else(record->system, "the host"), 0},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(marks); i++) {
        if (!is_mark(mark, marks[i].mark)) {
            continue;
        }
        if (marks[i].text != NULL) {
            cairn_text_add_printable(answer, marks[i].text);
        } else {
            cairn_spell_count(answer, marks[i].number);
        }
        return true;
    }
    return false;
}

static void say_mark(cairn_history* history, uint32_t at, const char* mark)
{
    const cairn_why_record* record = &history->entries.items[at].record;
    if (is_mark(mark, "{entity}")) {
        say_entity(history, at, record->entity);
    } else if (is_mark(mark, "{other}")) {
        say_entity(history, at, record->other);
    } else if (is_mark(mark, "{fields}")) {
        say_values(history, at, or_else(record->text, ""));
    } else if (is_mark(mark, "{state}")) {
        say_values(history, at, or_else(record->state, ""));
    } else {
        const bool is_known = say_plain_mark(&history->answer, record, mark);
        CAIRN_ASSERT(is_known && "a pattern has only the marks that phrase.h lists");
    }
}

void cairn_say(cairn_history* history, uint32_t at, const char* pattern)
{
    for (const char* mark = strchr(pattern, '{'); mark != NULL; mark = strchr(pattern, '{')) {
        cairn_text_add_bytes(&history->answer, pattern, (size_t)(mark - pattern));
        say_mark(history, at, mark);
        pattern = mark + strcspn(mark, "}") + 1;
    }
    cairn_text_add(&history->answer, pattern);
}

void cairn_say_miss(cairn_history* history, uint32_t at)
{
    static const char* const reasons[] = {
        [CAIRN_MISS_NONE] = "missed it.\n",
        [CAIRN_MISS_DEAD] = "no longer existed. Send it sooner, or check that the target is alive.\n",
        [CAIRN_MISS_TOO_EARLY] =
            "does not run after the sender, so its turn was over.\n"
            "      Give it a later order, or defer the event, which every system then hears.\n",
        [CAIRN_MISS_MUTED] = "was muted. It hears nothing until each mute has had its unmute.\n",
        [CAIRN_MISS_CANCELLED] = "comes after the system that cancelled it.\n"
                                 "      To hear it all the same, it needs an earlier order than that one.\n",
        [CAIRN_MISS_NOT_RELAYED] = "is behind the slot '{name}', which did not pass it on.\n"
                                   "      List the event in that slot's relays, or use another slot. A muted "
                                   "system relays nothing.\n",
        [CAIRN_MISS_NOT_OWN] = "hears only its own entity's events, and this was its holder's.\n"
                               "      To hear a holder's, it needs a 'carried' handler.\n",
        [CAIRN_MISS_NOT_CARRIED] = "hears only a holder's events, and this was its own entity's.\n"
                                   "      Put it on something that is held, or give it an 'own' handler.\n",
    };
    cairn_say(history, at, reasons[history->entries.items[at].record.miss]);
}

void cairn_say_change(cairn_history* history, uint32_t at)
{
    static const char* const changes[CAIRN_WHY_KIND_COUNT] = {
        [CAIRN_TRACE_SPAWNED] = "{system} spawned {entity}",
        [CAIRN_TRACE_DESTROYED] = "{system} destroyed {entity}",
        [CAIRN_TRACE_ADDED] = "{entity} gained the system {system}",
        [CAIRN_TRACE_REMOVED] = "{entity} lost the system {system}",
        [CAIRN_TRACE_MOVED] = "the system {system} moved from {other} to {entity}",
        [CAIRN_TRACE_MUTED] = "the system {system} was muted on {entity}",
        [CAIRN_TRACE_UNMUTED] = "the system {system} was unmuted on {entity}",
        [CAIRN_TRACE_ATTACHED] = "{entity} went into the slot '{name}' of {other}",
        [CAIRN_TRACE_DETACHED] = "{entity} left the slot '{name}' of {other}",
    };
    cairn_say(history, at, or_else(changes[history->entries.items[at].record.kind], ""));
    cairn_say_source(history, at);
}

void cairn_say_source(cairn_history* history, uint32_t at)
{
    const cairn_why_record* record = &history->entries.items[at].record;
    if (record->kind == CAIRN_TRACE_ADDED) {
        cairn_say(history, at, cairn_entity_is_null(record->other) ? "" : ", granted by {other}");
        cairn_say(history, at, record->name == NULL ? "" : ", as '{name}'");
    }
}
