// The log's entries, and any other text that may name keys, as words.
#include "systems/words/kinds.h"
#include "ui/hud/hud.h"
#include "ui/menus/stage.h"

#include <string.h>

static const char key_prefix[] = "key:";

static const cairn_color gain_color = {176, 216, 150, 255};
static const cairn_color warning_color = {244, 170, 120, 255};
static const cairn_color hint_color = {190, 214, 238, 255};

const cairn_log_entry_list* cairn_entries_of(const cairn_viewer* viewer)
{
    return &((const cairn_log*)cairn_resource(viewer->host, &cairn_log_resource))->entries;
}

// CAIRN_COMMAND_COUNT if a placeholder's name is neither "dodge" nor "key:dodge", or the like.
static cairn_command command_named(const char* name, size_t length)
{
    const size_t skipped = strncmp(name, key_prefix, sizeof key_prefix - 1) == 0 ? sizeof key_prefix - 1 : 0;
    cairn_command command = 0;
    while (command < CAIRN_COMMAND_COUNT &&
           (strlen(cairn_command_id(command)) != length - skipped ||
            memcmp(cairn_command_id(command), name + skipped, length - skipped) != 0)) {
        command++;
    }
    return command;
}

static void append(cairn_sentence* message, const char* words, const cairn_words_blank* blanks)
{
    const size_t used = strlen(message->text);
    cairn_words_fill(message->text + used, sizeof message->text - used, words, blanks);
}

// The spaces, which do not break, are the margins of its cap.
static void append_key(cairn_sentence* message, const char* words)
{
    const size_t start = strlen(message->text);
    append(message, "\u00a0{words}\u00a0", CAIRN_WORDS_BLANKS({"words", words}));
    if (message->span_count < CAIRN_MOST_KEYS_NAMED) {
        message->spans[message->span_count++] = (cairn_dialogue_span){
            "key", (uint32_t)start, .length = (uint32_t)(strlen(message->text) - start)};
    }
}

// What fills a blank is never read for more blanks.
cairn_sentence cairn_sentence_of(const cairn_world* world, const cairn_key_names* keys, cairn_name text,
                                 const cairn_words_blank* blanks)
{
    cairn_sentence message = {0};
    char pattern[CAIRN_SENTENCE_SIZE];
    cairn_words_fill(pattern, sizeof pattern, "{words}",
                     CAIRN_WORDS_BLANKS({"words", cairn_spelling(world, text)}));
    const char* rest = pattern;
    size_t length = 0;
    for (const char* at = rest; (at = cairn_words_next_blank(at, &length)) != NULL; at += length + 2) {
        const cairn_command command = command_named(at + 1, length);
        if (command < CAIRN_COMMAND_COUNT) {
            pattern[at - pattern] = '\0';
            append(&message, rest, blanks);
            const char* key = keys->names[command];
            append_key(&message,
                       *key != '\0' ? key : cairn_spelling(world, cairn_name_of("controls.unbound")));
            rest = at + length + 2;
        }
    }
    append(&message, rest, blanks);
    return message;
}

cairn_prose cairn_prose_of(const cairn_sentence* message, cairn_text_style style)
{
    return (cairn_prose){message->text, style, message->spans, message->span_count, 0};
}

static cairn_sentence message_of_mishap(const cairn_world* world, const cairn_key_names* keys,
                                        const cairn_mishap* mishap)
{
    const cairn_phrase sentence = cairn_tell_mishap(cairn_world_registry(world), mishap);
    const cairn_phrase amount = cairn_phrase_of_number(ceilf(mishap->amount));
    return cairn_sentence_of(
        world, keys, cairn_name_of(mishap->kind == CAIRN_MISHAP_WOUND ? "log.wound" : "log.affliction"),
        CAIRN_WORDS_BLANKS({"words", sentence.text}, {"amount", amount.text}));
}

static cairn_sentence message_of_speech(const cairn_world* world, const cairn_key_names* keys,
                                        const cairn_log_entry* entry)
{
    const cairn_registry* registry = cairn_world_registry(world);
    const char* speaker = cairn_registry_spell(registry, entry->subject);
    const char* id = cairn_name_is_empty(entry->subject) ? "log.narrated" : "log.said";
    return cairn_sentence_of(
        world, keys, cairn_name_of(entry->kind == CAIRN_ENTRY_ANSWERED ? "log.answered" : id),
        CAIRN_WORDS_BLANKS({"subject", speaker}, {"words", cairn_registry_spell(registry, entry->text)}));
}

cairn_sentence cairn_sentence_of_entry(const cairn_world* world, const cairn_key_names* keys,
                                       const cairn_log_entry* entry)
{
    if (entry->kind == CAIRN_ENTRY_SUFFERED) {
        return message_of_mishap(world, keys, &entry->mishap);
    }
    if (entry->kind == CAIRN_ENTRY_SAID || entry->kind == CAIRN_ENTRY_ANSWERED) {
        return message_of_speech(world, keys, entry);
    }
    const cairn_phrase count = cairn_phrase_of("%u", entry->count);
    cairn_phrase subject = cairn_phrase_of_name(world, entry->subject);
    if (entry->kind == CAIRN_ENTRY_TOLD) {
        cairn_sentence told = cairn_sentence_of(
            world, keys, entry->text, CAIRN_WORDS_BLANKS({"subject", cairn_spelling(world, entry->subject)}));
        if (entry->count > 1 && entry->tone != CAIRN_TONE_HINT) {
            append(&told, cairn_spelling(world, cairn_name_of("log.repeated")),
                   CAIRN_WORDS_BLANKS({"count", count.text}));
        }
        return told;
    }
    if (entry->kind == CAIRN_ENTRY_GAINED && entry->count > 1) {
        subject = cairn_phrase_of_text(world, "ui.stack",
                                       CAIRN_WORDS_BLANKS({"item", subject.text}, {"count", count.text}));
    } else if (entry->kind != CAIRN_ENTRY_GAINED && entry->kind != CAIRN_ENTRY_FOUND) {
        subject = cairn_phrase_of("%s", cairn_sentence_of(world, keys, entry->subject, NULL).text);
    }
    const cairn_phrase id = cairn_phrase_of("log.%s", CAIRN_TYPE(cairn_entry_kind)->choices[entry->kind]);
    return cairn_sentence_of(world, keys, cairn_name_of(id.text),
                             CAIRN_WORDS_BLANKS({"subject", subject.text}));
}

cairn_color cairn_color_of_entry(const cairn_log_entry* entry)
{
    const cairn_color tones[] = {[CAIRN_TONE_NEWS] = CAIRN_UI_PAPER,
                                 [CAIRN_TONE_GAIN] = gain_color,
                                 [CAIRN_TONE_WARNING] = warning_color,
                                 [CAIRN_TONE_HINT] = hint_color};
    const cairn_color kinds[] = {
        [CAIRN_ENTRY_TOLD] = tones[entry->tone], [CAIRN_ENTRY_GAINED] = gain_color,
        [CAIRN_ENTRY_FOUND] = CAIRN_UI_BRASS,    [CAIRN_ENTRY_OBJECTIVE] = CAIRN_UI_BRASS,
        [CAIRN_ENTRY_DONE] = CAIRN_UI_FADED,     [CAIRN_ENTRY_SAID] = CAIRN_UI_PAPER,
        [CAIRN_ENTRY_ANSWERED] = CAIRN_UI_FADED, [CAIRN_ENTRY_SUFFERED] = CAIRN_MENU_BLOOD};
    return kinds[entry->kind];
}
