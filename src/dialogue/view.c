// Showing what a state has stopped at.
#include "base/text.h"
#include "dialogue/markup.h"
#include "dialogue/program.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_DIGITS = 9
};

// The length of the {N} that a text begins with, or 0.
static size_t read_placeholder(const char* text, uint32_t* index)
{
    const size_t digits = *text == '{' ? strspn(text + 1, "0123456789") : 0;
    if (digits == 0 || digits > MOST_DIGITS || text[digits + 1] != '}') {
        return 0;
    }
    *index = 0;
    for (size_t i = 1; i <= digits; i++) {
        *index = *index * 10 + (uint32_t)(text[i] - '0');
    }
    return digits + 2;
}

typedef struct filling {
    cairn_names* names;
    const cairn_name* values; // Null to put 0 for each.
    uint32_t value_count;
    bool is_line; // It has escapes.
} filling;

// As in Yarn Spinner, a value may hold markup. Its backslashes escape only brackets.
static void add_value(cairn_text* filled, const filling* with, uint32_t index)
{
    const char* value = with->values != NULL ? cairn_names_find(with->names, with->values[index]) : "0";
    for (const char* at = value; at != NULL && *at != '\0'; at++) {
        if (with->is_line && at[0] == '\\' && at[1] != '[' && at[1] != ']') {
            cairn_text_add(filled, "\\");
        }
        cairn_text_add_bytes(filled, at, 1);
    }
}

// Null when out of memory. `is_complete` is cleared if a { is not the start of one of the values.
static const char* fill(cairn_arena* arena, const char* text, const filling* with, bool* is_complete)
{
    cairn_text filled = {.allocator = arena->allocator};
    for (const char* at = text; *at != '\0';) {
        uint32_t index = 0;
        size_t length = read_placeholder(at, &index);
        if (length > 0 && index < with->value_count) {
            add_value(&filled, with, index);
        } else {
            *is_complete = *is_complete && *at != '{';
            length = with->is_line && at[0] == '\\' && at[1] != '\0' ? 2 : 1 + strcspn(at + 1, "\\{");
            cairn_text_add_bytes(&filled, at, length);
        }
        at += length;
    }
    const char* copy =
        filled.failed ? NULL : cairn_arena_copy_text(arena, cairn_text_string(&filled), filled.length);
    cairn_text_free(&filled);
    return copy;
}

cairn_status cairn_dialogue_check_translation(cairn_allocator allocator, const cairn_dialogue_line* line,
                                              const char* text, cairn_place place, cairn_report* report)
{
    if (strpbrk(text, "[{") == NULL) {
        return CAIRN_OK;
    }
    cairn_arena arena = {.allocator = allocator};
    bool is_complete = true;
    const char* filled =
        fill(&arena, text, &(filling){.value_count = line->value_count, .is_line = true}, &is_complete);
    cairn_dialogue_speech speech;
    const char* fault = NULL;
    cairn_status status =
        filled != NULL ? cairn_yarn_read_markup(&arena, NULL, filled, &speech, &fault) : CAIRN_OUT_OF_MEMORY;
    if (status == CAIRN_BAD_INPUT) {
        cairn_report_error(report, place, "in this line's markup, %s; for a plain bracket, write \\[", fault);
    } else if (status == CAIRN_OK && !is_complete) {
        status = cairn_report_error(report, place,
                                    "the line has %" PRIu32
                                    " value%s, numbered from {0}; for a plain brace, write \\{",
                                    line->value_count, cairn_plural(line->value_count));
    }
    cairn_arena_free(&arena);
    return status;
}

static const cairn_dialogue_speech silence = {.full_text = "", .speaker = "", .text = ""};

// Markup that a value has broken is shown as it stands, so that the player loses no words.
static bool show(const cairn_dialogue* program, const cairn_dialogue_host* host, cairn_arena* arena,
                 const cairn_dialogue_said* said, cairn_dialogue_phase phase, cairn_dialogue_speech* speech)
{
    *speech = silence;
    const uint32_t found = cairn_yarn_find_said(program, said, phase);
    if (found == 0) {
        return true;
    }
    const cairn_dialogue_line* line = &program->lines.items[program->statements.items[found].index];
    const char* translated = host->translate != NULL ? host->translate(host->context, line) : NULL;
    const filling with = {host->names, said->values.items, said->values.count, true};
    bool is_complete = true;
    const char* filled = fill(arena, translated != NULL ? translated : line->text, &with, &is_complete);
    *speech = (cairn_dialogue_speech){
        .source = line, .full_text = filled, .speaker = "", .text = filled, .is_enabled = said->is_enabled};
    const char* fault = NULL;
    return filled != NULL &&
           cairn_yarn_read_markup(arena, host, filled, speech, &fault) != CAIRN_OUT_OF_MEMORY;
}

static bool show_command(const cairn_dialogue* program, const cairn_dialogue_host* host,
                         const cairn_dialogue_said* said, cairn_dialogue_view* view)
{
    const uint32_t found = cairn_yarn_find_said(program, said, CAIRN_DIALOGUE_COMMAND);
    if (found == 0) {
        return true;
    }
    const cairn_dialogue_command* command = &program->commands.items[program->statements.items[found].index];
    const filling with = {host->names, said->values.items, said->values.count, false};
    bool is_complete = true;
    view->command = (cairn_dialogue_command){
        .text = fill(view->private_memory, command->text, &with, &is_complete), .place = command->place};
    return view->command.text != NULL && cairn_yarn_split(view->private_memory, &view->command);
}

static bool show_all(const cairn_dialogue* program, const cairn_dialogue_state* state,
                     const cairn_dialogue_host* host, cairn_dialogue_view* view)
{
    if (!show(program, host, view->private_memory, &state->line, CAIRN_DIALOGUE_LINE, &view->line)) {
        return false;
    }
    if (state->pending.count == 0) {
        return true;
    }
    if (state->phase != CAIRN_DIALOGUE_OPTIONS) {
        return state->phase != CAIRN_DIALOGUE_COMMAND ||
               show_command(program, host, &state->pending.items[0], view);
    }
    cairn_dialogue_speech* options =
        cairn_arena_allocate(view->private_memory, state->pending.count * sizeof *options);
    view->options = options;
    view->option_count = state->pending.count;
    bool succeeded = options != NULL;
    for (uint32_t i = 0; succeeded && i < state->pending.count; i++) {
        succeeded =
            show(program, host, view->private_memory, &state->pending.items[i], state->phase, &options[i]);
    }
    return succeeded;
}

cairn_status cairn_dialogue_look(const cairn_dialogue* program, const cairn_dialogue_state* state,
                                 const cairn_dialogue_host* host, cairn_dialogue_view* view)
{
    cairn_dialogue_view_free(view);
    view->private_memory = cairn_allocate(host->allocator, sizeof *view->private_memory);
    if (view->private_memory == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    view->private_memory->allocator = host->allocator;
    view->phase = state->phase;
    view->command.text = "";
    if (!show_all(program, state, host, view)) {
        cairn_dialogue_view_free(view);
        return CAIRN_OUT_OF_MEMORY;
    }
    return CAIRN_OK;
}

void cairn_dialogue_view_free(cairn_dialogue_view* view)
{
    if (view->private_memory != NULL) {
        const cairn_allocator allocator = view->private_memory->allocator;
        cairn_arena_free(view->private_memory);
        cairn_free(allocator, view->private_memory, sizeof *view->private_memory);
    }
    *view = (cairn_dialogue_view){0};
}
