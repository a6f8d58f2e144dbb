// Markup: [spans], the markers that choose words, and the speaker's name.
#include "dialogue/markup.h"

#include "base/array.h"
#include "base/number.h"
#include "base/text.h"

#include <math.h>
#include <string.h>

#define NO_COLON SIZE_MAX

typedef struct markup {
    cairn_arena* arena;
    const cairn_dialogue_host* host;
    const char* at;
    const char* fault;
    cairn_text text;
    size_t colon; // The first in `text` that was not escaped.
    CAIRN_ARRAY(cairn_dialogue_span) spans;
    uint32_t open[CAIRN_DIALOGUE_MAX_NESTING];
    uint32_t open_count;
} markup;

static int lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool cairn_yarn_same_word(const char* a, const char* b)
{
    for (; *a != '\0' && lower(*a) == lower(*b); a++) {
        b++;
    }
    return *a == *b;
}

static bool refuse(markup* work, const char* fault)
{
    work->fault = fault;
    return false;
}

static bool take(markup* work, char symbol)
{
    work->at += strspn(work->at, " \t");
    const bool is_there = *work->at == symbol;
    work->at += is_there ? 1 : 0;
    return is_there;
}

// A name or a value; null on failure.
static const char* read_word(markup* work)
{
    const bool is_quoted = take(work, '"');
    const char* start = work->at;
    while (*work->at != '\0' && strchr(is_quoted ? "\"" : " \t=/[]\"", *work->at) == NULL) {
        work->at += work->at[0] == '\\' && work->at[1] != '\0' ? 2 : 1;
    }
    const size_t length = (size_t)(work->at - start);
    if (is_quoted ? !take(work, '"') : length == 0) {
        refuse(work, "a marker is malformed, or has no closing ]");
        return NULL;
    }
    char* word = cairn_arena_allocate(work->arena, length + 1);
    for (size_t from = 0, to = 0; word != NULL && from < length; from++) {
        from += start[from] == '\\' && from + 1 < length && start[from + 1] != '%' ? 1 : 0;
        word[to++] = start[from];
    }
    return word;
}

// Reads up to the marker's closing / or ].
static bool read_properties(markup* work, cairn_dialogue_span* span)
{
    CAIRN_ARRAY(cairn_dialogue_property) properties = {0};
    for (work->at += strspn(work->at, " \t"); *work->at != '/' && *work->at != ']';
         work->at += strspn(work->at, " \t")) {
        cairn_dialogue_property property = {.name = *work->at == '=' ? span->name : read_word(work)};
        if (property.name == NULL) {
            return false;
        }
        if (!take(work, '=')) {
            return refuse(work, "a marker's property has no value");
        }
        property.value = read_word(work);
        if (property.value == NULL ||
            !CAIRN_ARRAY_PUSH(cairn_arena_allocator(work->arena), &properties, property)) {
            return false;
        }
    }
    span->properties = properties.items;
    span->property_count = properties.count;
    return true;
}

static const char* property_of(const cairn_dialogue_span* span, const char* name)
{
    for (uint32_t i = 0; i < span->property_count; i++) {
        if (cairn_yarn_same_word(span->properties[i].name, name)) {
            return span->properties[i].value;
        }
    }
    return NULL;
}

static const char* english_class(double number, bool is_ordinal)
{
    static const char* const ordinals[] = {"other", "one", "two", "few"};
    const double size = fabs(number);
    if (!is_ordinal) {
        return size == 1 ? "one" : "other";
    }
    const double last = fmod(size, 10);
    return last == floor(last) && last <= 3 && fmod(size, 100) - last != 10 ? ordinals[(int32_t)last]
                                                                            : "other";
}

// [select], [plural] and [ordinal].
static bool replace(markup* work, const cairn_dialogue_span* span)
{
    const char* value = property_of(span, "value");
    if (value == NULL) {
        return refuse(work, "[select], [plural] and [ordinal] need a 'value'");
    }
    const char* class_name = value;
    if (strcmp(span->name, "select") != 0) {
        const bool is_ordinal = strcmp(span->name, "ordinal") == 0;
        double number = 0;
        if (!cairn_parse_double(value, &number)) {
            return refuse(work, "the value of [plural] or [ordinal] must be a number");
        }
        const bool asks = work->host != NULL && work->host->plural_class != NULL;
        class_name = asks ? work->host->plural_class(work->host->context, number, is_ordinal) : NULL;
        class_name = class_name != NULL ? class_name : english_class(number, is_ordinal);
    }
    const char* chosen = property_of(span, class_name);
    chosen = chosen != NULL ? chosen : property_of(span, "other");
    if (chosen == NULL) {
        return work->host == NULL || refuse(work, "a marker has no text for its value");
    }
    for (const char* at = chosen; *at != '\0'; at++) {
        if (*at == '%') {
            cairn_text_add(&work->text, value);
        } else {
            at += at[0] == '\\' && at[1] == '%' ? 1 : 0;
            cairn_text_add_bytes(&work->text, at, 1);
        }
    }
    // A long value at many a % would otherwise take the square of the line's size.
    return work->text.length <= CAIRN_DIALOGUE_MAX_STRING || refuse(work, "its markers make it too long");
}

static void copy_character(markup* work)
{
    if (work->at[0] == '\\' && work->at[1] != '\0') {
        work->at++;
    } else if (*work->at == ':' && work->colon == NO_COLON) {
        work->colon = work->text.length;
    }
    cairn_text_add_bytes(&work->text, work->at++, 1);
}

// Closes the innermost span with this name, or with null all of them.
static bool close_spans(markup* work, const char* name)
{
    for (uint32_t i = work->open_count; i-- > 0;) {
        cairn_dialogue_span* span = &work->spans.items[work->open[i]];
        if (name == NULL || strcmp(span->name, name) == 0) {
            span->length = (uint32_t)work->text.length - span->start;
            memmove(&work->open[i], &work->open[i + 1], (--work->open_count - i) * sizeof work->open[0]);
            if (name != NULL) {
                return true;
            }
        }
    }
    return name == NULL || refuse(work, "a marker is closed that was never opened");
}

static bool open_span(markup* work, cairn_dialogue_span span)
{
    if (work->open_count == CAIRN_DIALOGUE_MAX_NESTING) {
        return refuse(work, "markers are nested more than 64 deep");
    }
    work->open[work->open_count++] = work->spans.count;
    static const char end[] = "[/nomarkup]";
    while (strcmp(span.name, "nomarkup") == 0 && *work->at != '\0' &&
           strncmp(work->at, end, strlen(end)) != 0) {
        copy_character(work);
    }
    return CAIRN_ARRAY_PUSH(cairn_arena_allocator(work->arena), &work->spans, span);
}

static bool add_marker(markup* work, cairn_dialogue_span span, bool closes_itself)
{
    const bool replaces = strcmp(span.name, "select") == 0 || strcmp(span.name, "plural") == 0 ||
                          strcmp(span.name, "ordinal") == 0;
    // Unless it says otherwise, one that closes itself and stands between spaces leaves only one of them.
    const char* asked = property_of(&span, "trimwhitespace");
    const bool trims = asked != NULL ? cairn_yarn_same_word(asked, "true") : closes_itself && !replaces;
    const bool follows_space = span.start == 0 || cairn_text_string(&work->text)[span.start - 1] == ' ';
    work->at += trims && follows_space && *work->at == ' ' ? 1 : 0;
    if (replaces) {
        return closes_itself ? replace(work, &span)
                             : refuse(work, "[select], [plural] and [ordinal] must end in /]");
    }
    return closes_itself ? CAIRN_ARRAY_PUSH(cairn_arena_allocator(work->arena), &work->spans, span)
                         : open_span(work, span);
}

static bool read_marker(markup* work)
{
    if (*++work->at == '[') {
        return refuse(work, "[[links]] belong to Yarn 1, and are not supported (use -> and <<jump>>)");
    }
    const bool is_closing = take(work, '/');
    if (is_closing && take(work, ']')) {
        return close_spans(work, NULL);
    }
    cairn_dialogue_span span = {.name = read_word(work), .start = (uint32_t)work->text.length};
    if (span.name == NULL || (!is_closing && !read_properties(work, &span))) {
        return false;
    }
    const bool closes_itself = !is_closing && take(work, '/');
    if (!take(work, ']')) {
        return refuse(work, "a marker has no closing ]");
    }
    return is_closing ? close_spans(work, span.name) : add_marker(work, span, closes_itself);
}

static bool find_speaker(const markup* work, cairn_dialogue_speech* speech)
{
    const char* text = speech->full_text;
    speech->speaker = "";
    speech->text = text;
    for (uint32_t i = 0; i < speech->span_count; i++) {
        const cairn_dialogue_span* span = &speech->spans[i];
        const char* name = strcmp(span->name, "character") == 0 ? property_of(span, "name") : NULL;
        if (name != NULL) {
            speech->speaker = name;
            speech->text = text + (span->start == 0 ? span->length : 0);
            return true;
        }
    }
    if (work->colon != NO_COLON) {
        size_t length = work->colon;
        while (length > 0 && text[length - 1] == ' ') {
            length--;
        }
        speech->speaker = cairn_arena_copy_text(work->arena, text, length);
        speech->text = text + work->colon + 1 + strspn(text + work->colon + 1, " \t");
    }
    return speech->speaker != NULL;
}

cairn_status cairn_yarn_read_markup(cairn_arena* arena, const cairn_dialogue_host* host, const char* text,
                                    cairn_dialogue_speech* speech, const char** fault)
{
    markup work = {
        .arena = arena, .host = host, .at = text, .text = {.allocator = arena->allocator}, .colon = NO_COLON};
    bool is_sound = true;
    while (is_sound && *work.at != '\0') {
        if (*work.at == '[') {
            is_sound = read_marker(&work);
        } else {
            copy_character(&work);
        }
    }
    is_sound = is_sound && (work.open_count == 0 || refuse(&work, "a marker is opened and never closed")) &&
               !work.text.failed;
    if (is_sound) {
        speech->full_text = cairn_arena_copy_text(arena, cairn_text_string(&work.text), work.text.length);
        speech->spans = work.spans.items;
        speech->span_count = work.spans.count;
        is_sound = speech->full_text != NULL && find_speaker(&work, speech);
    }
    cairn_text_free(&work.text);
    *fault = work.fault;
    if (is_sound) {
        return CAIRN_OK;
    }
    return work.fault != NULL ? CAIRN_BAD_INPUT : CAIRN_OUT_OF_MEMORY;
}

bool cairn_yarn_split(cairn_arena* arena, cairn_dialogue_command* command)
{
    CAIRN_ARRAY(const char*) words = {0};
    char* to = cairn_arena_allocate(arena, strlen(command->text) + 1);
    if (to == NULL) {
        return false;
    }
    for (const char* at = command->text + strspn(command->text, " \t"); *at != '\0';
         at += strspn(at, " \t")) {
        if (!CAIRN_ARRAY_PUSH(cairn_arena_allocator(arena), &words, to)) {
            return false;
        }
        for (bool is_quoted = false; *at != '\0' && (is_quoted || (*at != ' ' && *at != '\t')); at++) {
            if (*at == '"') {
                is_quoted = !is_quoted;
            } else {
                at += is_quoted && at[0] == '\\' && (at[1] == '"' || at[1] == '\\') ? 1 : 0;
                *to++ = *at;
            }
        }
        *to++ = '\0';
    }
    command->words = words.items;
    command->word_count = words.count;
    return true;
}
