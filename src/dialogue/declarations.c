// Reading <<declare>> and <<enum>>, which hold for the whole program wherever they stand.
#include "dialogue/compiler.h"

#include <inttypes.h>
#include <string.h>

// Whether the code is one value written out, which may be a negative number.
static bool is_literal(const cairn_dialogue* program, yarn_code code)
{
    const yarn_op* ops = &program->ops.items[code.first];
    return (code.count == 1 && (ops[0].code == OP_CONSTANT || ops[0].code == OP_CASE)) ||
           (code.count == 2 && ops[0].code == OP_CONSTANT && ops[1].code == OP_NEGATE);
}

bool cairn_yarn_read_declaration(yarn_compiler* compiler)
{
    cairn_dialogue* program = compiler->program;
    yarn_reader* reader = &compiler->reader;
    const cairn_place place = cairn_yarn_place(reader);
    const uint32_t index = cairn_yarn_read_variable(compiler);
    if (index == YARN_NONE) {
        return false;
    }
    yarn_variable* variable = &program->variables.items[index];
    if (variable->is_declared) {
        return cairn_yarn_fault(compiler, place, "%s is already declared at %s:%" PRIu32, variable->name,
                                variable->place.file != NULL ? variable->place.file : "",
                                variable->place.line);
    }
    variable->is_declared = true;
    variable->place = place;
    const uint32_t first = program->ops.count;
    if (!(cairn_yarn_take(reader, "to") || cairn_yarn_expect(compiler, "=")) ||
        !cairn_yarn_read_expression(compiler)) {
        return false;
    }
    variable = &program->variables.items[index];
    variable->code = cairn_yarn_code_since(compiler, first);
    variable->is_smart = !is_literal(program, variable->code);
    if (cairn_yarn_take(reader, "as")) {
        variable->declared = cairn_yarn_take_word(compiler, "a type");
        return variable->declared != NULL;
    }
    return true;
}

static bool read_raw_value(yarn_compiler* compiler, cairn_dialogue_value* value)
{
    const cairn_place place = cairn_yarn_place(&compiler->reader);
    const uint32_t first = compiler->program->ops.count;
    if (!cairn_yarn_read_expression(compiler)) {
        return false;
    }
    const yarn_code code = cairn_yarn_code_since(compiler, first);
    *value = compiler->program->ops.items[first].value;
    value->number = code.count == 2 ? -value->number : value->number;
    const bool is_string = value->type == CAIRN_DIALOGUE_STRING && code.count == 1;
    return (is_literal(compiler->program, code) && (value->type == CAIRN_DIALOGUE_NUMBER || is_string)) ||
           cairn_yarn_fault(compiler, place, "a case's value must be a plain number or string");
}

typedef struct enum_draft {
    yarn_enum made;
    bool has_raw_values;
    cairn_table values;
} enum_draft;

static bool add_case(yarn_compiler* compiler, enum_draft* draft, yarn_case added, cairn_place place)
{
    cairn_text_format(&compiler->text, "%s.%s", draft->made.name, added.name);
    const char* full_name = cairn_yarn_keep_text(compiler);
    uint32_t bits = 0;
    memcpy(&bits, &added.value.number, sizeof bits);
    const uint64_t key = cairn_mix(cairn_name_of(added.value.text).hash, bits);
    if (yarn_is_out_of_memory(compiler) || yarn_look_up(&compiler->case_of_name, full_name) != YARN_NONE) {
        return cairn_yarn_fault(compiler, place, "%s is defined twice", full_name);
    }
    if (cairn_table_get(&draft->values, key) != CAIRN_ABSENT) {
        return cairn_yarn_fault(compiler, place, "%s has the same value as an earlier case", full_name);
    }
    const uint32_t index = compiler->cases.count;
    const char* short_name = full_name + strlen(draft->made.name);
    const bool is_shared = yarn_look_up(&compiler->case_of_name, short_name) != YARN_NONE;
    draft->made.case_count++;
    return cairn_yarn_has_memory(compiler,
                                 CAIRN_ARRAY_PUSH(compiler->allocator, &compiler->cases, added) &&
                                     cairn_table_set(compiler->allocator, &draft->values, key, index)) &&
           cairn_yarn_enter(compiler, &compiler->case_of_name, full_name, index) &&
           cairn_yarn_enter(compiler, &compiler->case_of_name, short_name,
                            is_shared ? YARN_SHARED_CASE : index);
}

static bool read_case(yarn_compiler* compiler, enum_draft* draft)
{
    const cairn_place place = cairn_yarn_place(&compiler->reader);
    yarn_case added = {.name = cairn_yarn_take_word(compiler, "the case's name"),
                       .owner = compiler->enums.count,
                       .value = {.type = CAIRN_DIALOGUE_NUMBER, .number = (float)draft->made.case_count}};
    const bool has_raw_value = added.name != NULL && cairn_yarn_take(&compiler->reader, "=");
    if (added.name == NULL || (has_raw_value && !read_raw_value(compiler, &added.value))) {
        return false;
    }
    if (draft->made.case_count == 0) {
        draft->made.raw_type = added.value.type;
        draft->has_raw_values = has_raw_value;
    }
    if (draft->has_raw_values != has_raw_value || draft->made.raw_type != added.value.type) {
        return cairn_yarn_fault(compiler, place,
                                "give all the cases of an enum values of one type, or give none a value");
    }
    return add_case(compiler, draft, added, place) && cairn_yarn_expect(compiler, ">>");
}

// True if it found the <<endenum>>.
static bool read_cases(yarn_compiler* compiler, enum_draft* draft)
{
    yarn_reader* reader = &compiler->reader;
    while (!yarn_is_out_of_memory(compiler)) {
        if (cairn_yarn_is_at_line_end(reader)) {
            cairn_yarn_next_line(reader);
        }
        const yarn_reader before = *reader;
        const bool is_command = cairn_yarn_take(reader, "<<");
        if (is_command && cairn_yarn_take(reader, "endenum")) {
            return true;
        }
        if (!is_command || !cairn_yarn_take(reader, "case")) {
            *reader = before;
            break;
        }
        if (!read_case(compiler, draft)) {
            cairn_yarn_next_line(reader);
        }
    }
    return false;
}

void cairn_yarn_read_enum(yarn_compiler* compiler)
{
    const cairn_place place = cairn_yarn_place(&compiler->reader);
    const char* name = cairn_yarn_take_word(compiler, "the enum's name");
    if (name == NULL || !cairn_yarn_expect(compiler, ">>")) {
        cairn_yarn_next_line(&compiler->reader);
    }
    enum_draft draft = {.made = {.name = name != NULL ? name : "", .first_case = compiler->cases.count}};
    if (yarn_look_up(&compiler->enum_of_name, draft.made.name) != YARN_NONE) {
        cairn_yarn_fault(compiler, place, "the enum '%s' is defined twice", draft.made.name);
    }
    if (!read_cases(compiler, &draft)) {
        cairn_yarn_fault(compiler, place, "this <<enum>> has no <<endenum>> after its cases");
    } else if (!cairn_yarn_expect(compiler, ">>")) {
        cairn_yarn_next_line(&compiler->reader);
    } else if (draft.made.case_count == 0) {
        cairn_yarn_fault(compiler, place, "an enum needs at least one <<case>>");
    }
    cairn_table_free(compiler->allocator, &draft.values);
    if (cairn_yarn_has_memory(compiler,
                              CAIRN_ARRAY_PUSH(compiler->allocator, &compiler->enums, draft.made))) {
        cairn_yarn_enter(compiler, &compiler->enum_of_name, draft.made.name, compiler->enums.count - 1);
    }
}
