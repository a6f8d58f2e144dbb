// `raise` and the `ask_` functions, which reach any event by its reflection.
#include "base/number.h"
#include "base/range.h"
#include "base/suggest.h"
#include "base/value.h"
#include "systems/conversation/playbook.h"

#include <stdio.h>

enum {
    WHO,
    EVENT,
    FIELD,
    LONGEST_WORD = 256, // Bytes, of a field's name or of a word of a question.
};

// An event whose fields are being set. With no `self` they are only tried out.
typedef struct draft {
    const cairn_yarn_words* words;
    cairn_self* self;
    const cairn_yarn_call* call;
    const cairn_event_def* event;
    cairn_allocator allocator;
    void* fields;
} draft;

typedef struct word {
    char text[LONGEST_WORD];
} word;

// Takes what comes before the first of some separators, and moves past it and them.
static word take_word(const char** text, const char* separators)
{
    word taken;
    const size_t length = strcspn(*text, separators);
    (void)snprintf(taken.text, sizeof taken.text, "%.*s", (int)length, *text);
    *text += length + strspn(*text + length, separators);
    return taken;
}

static const cairn_event_def* event_in(const cairn_yarn_words* words)
{
    const char* text = words->items[EVENT];
    return text != NULL
               ? cairn_registry_find_event(words->registry, cairn_name_of(take_word(&text, " ").text))
               : NULL;
}

// False if there is no such event, or no memory.
static bool begin_draft(draft* made, cairn_self* self, const cairn_yarn_call* call,
                        const cairn_yarn_words* words)
{
    *made = (draft){words, self, call, event_in(words), words->report->allocator, NULL};
    if (made->event == NULL) {
        return false;
    }
    made->fields = cairn_allocate(made->allocator, made->event->type->size + 1);
    if (made->fields == NULL) {
        cairn_report_error(words->report, words->place, "%s", cairn_status_text(CAIRN_OUT_OF_MEMORY));
        return false;
    }
    cairn_value_reset(made->event->type, made->fields);
    return true;
}

static void end_draft(const draft* made)
{
    cairn_value_free(made->allocator, made->event->type, made->fields);
    cairn_free(made->allocator, made->fields, made->event->type->size + 1);
}

static const cairn_field* find_field(const cairn_yarn_words* words, const cairn_event_def* event,
                                     const char* name)
{
    const cairn_field* field = cairn_type_find_field(event->type, name);
    if (field == NULL) {
        cairn_suggestion suggestion = {.typed = name};
        for (uint32_t i = 0; i < event->type->field_count; i++) {
            cairn_suggestion_offer(&suggestion, event->type->fields[i].name);
        }
        cairn_report_error(words->report, words->place, "the event '%s' has no field named '%.100s'%s",
                           event->name, name, cairn_suggestion_hint(&suggestion).text);
    }
    return field;
}

static bool set_number(const cairn_type* type, cairn_range range, void* value, const char* text)
{
    double number = 0;
    return cairn_parse_double(text, &number) && cairn_range_holds(range, type, number) &&
           cairn_value_set_number(type, value, number);
}

static bool set_vector(const cairn_field* field, void* value, const char* text)
{
    bool is_sound = true;
    for (uint32_t i = 0; i < field->type->field_count && is_sound; i++) {
        const cairn_field* part = &field->type->fields[i];
        is_sound =
            set_number(part->type, field->range, cairn_field_in(part, value), take_word(&text, ",").text);
    }
    return is_sound && *text == '\0';
}

static bool set_field(const draft* made, const cairn_field* field, const char* text)
{
    void* value = cairn_field_in(field, made->fields);
    switch (field->type->form) {
    case CAIRN_FORM_BOOL:
        *(bool*)value = strcmp(text, "true") == 0 || strcmp(text, "True") == 0;
        return *(bool*)value || strcmp(text, "false") == 0 || strcmp(text, "False") == 0;
    case CAIRN_FORM_NAME:
        if (made->self != NULL) {
            *(cairn_name*)value = cairn_keep_text(made->self, text);
        } else if (field->refers_to != NULL) {
            cairn_vet_reference(made->words, field->refers_to, text);
        }
        return true;
    case CAIRN_FORM_ENTITY:
        if (made->self != NULL) {
            *(cairn_entity*)value = cairn_find_who(made->self, made->call, text);
        } else {
            cairn_vet_who_in(made->words, text);
        }
        return true;
    case CAIRN_FORM_COLOR:
        return cairn_color_parse(text, value);
    case CAIRN_FORM_ENUM:
        return cairn_type_find_choice(field->type, text) < field->type->choice_count &&
               cairn_value_set_number(field->type, value, cairn_type_find_choice(field->type, text));
    default:
        return field->type->is_vector
                   ? set_vector(field, value, text)
                   : cairn_type_is_number(field->type) && set_number(field->type, field->range, value, text);
    }
}

static void assign(const draft* made, const char* assignment)
{
    const cairn_yarn_words* words = made->words;
    if (strchr(assignment, '=') == NULL) {
        cairn_report_error(words->report, words->place, "'%.100s' should be written FIELD=VALUE", assignment);
        return;
    }
    const cairn_field* field = find_field(words, made->event, take_word(&assignment, "=").text);
    if (field != NULL && !set_field(made, field, assignment)) {
        cairn_report_error(words->report, words->place, "%s.%s cannot be '%.100s'", made->event->name,
                           field->name, assignment);
    }
}

// Raising.

static void vet_event(const cairn_yarn_words* words, uint32_t index)
{
    const char* text = words->items[index];
    if (event_in(words) == NULL) {
        const word name = take_word(&text, " ");
        cairn_suggestion suggestion = {.typed = name.text};
        for (uint32_t i = 0; cairn_registry_event_at(words->registry, i) != NULL; i++) {
            cairn_suggestion_offer(&suggestion, cairn_registry_event_at(words->registry, i)->name);
        }
        cairn_report_error(words->report, words->place, "there is no event named '%.100s'%s", name.text,
                           cairn_suggestion_hint(&suggestion).text);
    }
}

static void vet_assignment(const cairn_yarn_words* words, uint32_t index)
{
    draft trial;
    if (begin_draft(&trial, NULL, NULL, words)) {
        assign(&trial, words->items[index]);
        end_draft(&trial);
    }
}

CAIRN_YARN(raise_event)
{
    draft made;
    if (begin_draft(&made, self, call, call->words)) {
        for (uint32_t i = FIELD; i < call->words->count; i++) {
            assign(&made, call->words->items[i]);
        }
        cairn_send(self, cairn_find_who(self, call, call->arguments[WHO].text), 1, made.event, made.fields);
        end_draft(&made);
    }
}

// Asking. A question is the name of a query, and then any assignments.

static void pose(const draft* made)
{
    const char* text = made->words->items[EVENT];
    for (take_word(&text, " "); *text != '\0';) {
        assign(made, take_word(&text, " ").text);
    }
}

static void vet_question(const cairn_yarn_words* words, uint32_t index)
{
    draft trial;
    vet_event(words, index);
    if (begin_draft(&trial, NULL, NULL, words)) {
        if (!trial.event->askable) {
            cairn_report_error(words->report, words->place, "the event '%s' is not askable",
                               trial.event->name);
        }
        pose(&trial);
        end_draft(&trial);
    }
}

// The function that can read a field of this type, or null.
static const char* reader_of(const cairn_type* type)
{
    if (type->form == CAIRN_FORM_NAME || type->form == CAIRN_FORM_ENUM) {
        return "ask_text";
    }
    if (type->form == CAIRN_FORM_BOOL || type->form == CAIRN_FORM_ENTITY) {
        return "ask_bool";
    }
    return cairn_type_is_number(type) ? "ask_number" : NULL;
}

static void vet_answer(const cairn_yarn_words* words, uint32_t index, const char* function)
{
    const cairn_event_def* event = event_in(words);
    const cairn_field* field = event != NULL ? find_field(words, event, words->items[index]) : NULL;
    const char* reader = field != NULL ? reader_of(field->type) : function;
    if (reader == NULL || strcmp(reader, function) != 0) {
        cairn_report_error(words->report, words->place, "%s.%s is read with %s", event->name, field->name,
                           reader != NULL ? reader : "Lua, since Yarn has no such type");
    }
}

static void vet_number(const cairn_yarn_words* words, uint32_t index)
{
    vet_answer(words, index, "ask_number");
}

static void vet_text(const cairn_yarn_words* words, uint32_t index)
{
    vet_answer(words, index, "ask_text");
}

static void vet_bool(const cairn_yarn_words* words, uint32_t index)
{
    vet_answer(words, index, "ask_bool");
}

static void read_answer(const cairn_registry* registry, const cairn_type* type, const void* value,
                        cairn_dialogue_value* result)
{
    if (type->form == CAIRN_FORM_NAME) {
        result->text = cairn_registry_spell(registry, *(const cairn_name*)value);
    } else if (type->form == CAIRN_FORM_ENTITY) {
        result->truth = !cairn_entity_is_null(*(const cairn_entity*)value);
    } else {
        const double number = cairn_value_get_number(type, value);
        result->number = (float)number;
        result->truth = number != 0;
        result->text = number >= 0 && number < type->choice_count ? type->choices[(uint32_t)number] : "";
    }
}

CAIRN_YARN(ask)
{
    draft made;
    if (begin_draft(&made, self, call, call->words)) {
        const cairn_field* field = cairn_type_find_field(made.event->type, call->arguments[FIELD].text);
        pose(&made);
        if (cairn_ask(self, cairn_find_who(self, call, call->arguments[WHO].text), made.event, made.fields)) {
            read_answer(call->words->registry, field->type, cairn_field_in(field, made.fields),
                        &call->result);
        }
        end_draft(&made);
    }
}

#define ASKING(vet_field)                                                 \
    .parameters = {{"WHO", CAIRN_DIALOGUE_STRING, .vet = cairn_vet_who},  \
                   {"QUERY", CAIRN_DIALOGUE_STRING, .vet = vet_question}, \
                   {"FIELD", CAIRN_DIALOGUE_STRING, .vet = (vet_field)}}, \
    .is_function = true, .run = ask

const cairn_yarn_def cairn_reflected_yarn[] = {
    {"raise",
     .parameters = {{"WHO", CAIRN_DIALOGUE_STRING, .vet = cairn_vet_who},
                    {"EVENT", CAIRN_DIALOGUE_STRING, .vet = vet_event},
                    {"FIELD=VALUE", CAIRN_DIALOGUE_STRING, .vet = vet_assignment, .optional = true,
                     .repeats = true}},
     .run = raise_event},
    {"ask_number", .gives = CAIRN_DIALOGUE_NUMBER, ASKING(vet_number)},
    {"ask_text", .gives = CAIRN_DIALOGUE_STRING, ASKING(vet_text)},
    {"ask_bool", .gives = CAIRN_DIALOGUE_BOOL, ASKING(vet_bool)},
    {.name = NULL},
};
