// Working out expressions. As in Yarn Spinner, numbers are floats, and
// both sides of `and` and `or` are always evaluated.
#include "base/check.h"
#include "base/number.h"
#include "dialogue/machine.h"

#include <math.h>
#include <string.h>

enum {
    LEAST_WORK = 2000000, // Statements and ops in one call. A large program gets more.
    WORK_PER_PART = 4,
    BYTES_PER_WORK = 16,
};

yarn_machine cairn_yarn_machine(const cairn_dialogue* program, const cairn_dialogue_state* state,
                                const cairn_dialogue_host* host, cairn_report* report)
{
    CAIRN_ASSERT(host->names != NULL);
    const uint64_t parts = (uint64_t)program->statements.count + program->ops.count;
    return (yarn_machine){.program = program,
                          .state = state,
                          .host = host,
                          .report = report,
                          .work_left = LEAST_WORK + WORK_PER_PART * parts,
                          .strings = {.allocator = host->allocator}};
}

cairn_status cairn_yarn_finish(yarn_machine* machine)
{
    cairn_yarn_settle_variables(machine);
    CAIRN_ARRAY_FREE(machine->host->allocator, &machine->newcomers);
    cairn_table_free(machine->host->allocator, &machine->newcomer_of_name);
    CAIRN_ARRAY_FREE(machine->host->allocator, &machine->stack);
    cairn_arena_free(&machine->strings);
    return machine->status;
}

void cairn_yarn_fail(yarn_machine* machine, cairn_status status, cairn_place place, const char* format, ...)
{
    if (machine->status == CAIRN_OK) {
        va_list arguments;
        va_start(arguments, format);
        cairn_report_add_list(machine->report, CAIRN_ERROR, place, format, arguments);
        va_end(arguments);
        machine->status = status;
    }
}

bool cairn_yarn_spend(yarn_machine* machine, uint64_t work, cairn_place place)
{
    if (work > machine->work_left) {
        cairn_yarn_fail(
            machine, CAIRN_OVER_LIMIT, place,
            "the dialogue ran for too long without a line, a command or an option; is this an endless loop?");
    } else {
        machine->work_left -= work;
    }
    return machine->status == CAIRN_OK;
}

void cairn_yarn_limit_string(yarn_machine* machine, size_t length, cairn_place place)
{
    if (length > CAIRN_DIALOGUE_MAX_STRING) {
        cairn_yarn_fail(machine, CAIRN_OVER_LIMIT, place, "this string would be longer than %d bytes",
                        CAIRN_DIALOGUE_MAX_STRING);
    }
}

static const char* join(yarn_machine* machine, const char* first, const char* second)
{
    const size_t first_length = strlen(first);
    const size_t second_size = strlen(second) + 1;
    char* joined = cairn_arena_allocate(&machine->strings, first_length + second_size);
    if (joined == NULL) {
        cairn_yarn_allocated(machine, false);
        return "";
    }
    memcpy(joined, first, first_length + 1);
    memcpy(joined + first_length, second, second_size);
    return joined;
}

const char* cairn_yarn_spell(yarn_machine* machine, cairn_dialogue_value value)
{
    if (value.type == CAIRN_DIALOGUE_BOOL) {
        return value.truth ? "True" : "False";
    }
    // Adding 0 turns -0 into 0.
    return value.type == CAIRN_DIALOGUE_STRING
               ? value.text
               : join(machine, cairn_format_float(value.number + 0.0F).text, "");
}

cairn_name cairn_yarn_name(yarn_machine* machine, const char* text)
{
    cairn_name name = {0};
    const cairn_status status = cairn_names_add(machine->host->names, text, strlen(text), &name);
    if (cairn_yarn_allocated(machine, status != CAIRN_OUT_OF_MEMORY) && status != CAIRN_OK) {
        cairn_yarn_fail(machine, status, (cairn_place){0}, "the text '%s' has the same hash as another",
                        text);
    }
    return name;
}

static bool are_equal(cairn_dialogue_value a, cairn_dialogue_value b)
{
    if (a.type == CAIRN_DIALOGUE_STRING) {
        return strcmp(a.text, b.text) == 0;
    }
    return a.type == CAIRN_DIALOGUE_BOOL ? a.truth == b.truth : a.number == b.number;
}

static bool decide(yarn_opcode code, cairn_dialogue_value a, cairn_dialogue_value b)
{
    switch (code) {
    case OP_NOT:
        return !a.truth;
    case OP_LESS:
        return a.number < b.number;
    case OP_AT_MOST:
        return a.number <= b.number;
    case OP_GREATER:
        return a.number > b.number;
    case OP_AT_LEAST:
        return a.number >= b.number;
    case OP_EQUAL:
        return are_equal(a, b);
    case OP_AND:
        return a.truth && b.truth;
    case OP_OR:
        return a.truth || b.truth;
    default:
        return !are_equal(a, b);
    }
}

static float calculate(yarn_opcode code, float a, float b)
{
    switch (code) {
    case OP_NEGATE:
        return -a;
    case OP_MULTIPLY:
        return a * b;
    case OP_DIVIDE:
        return b != 0 ? a / b : NAN;
    case OP_REMAINDER:
        return fmodf(rintf(a), rintf(b)); // Yarn takes it of whole numbers.
    case OP_SUBTRACT:
        return a - b;
    default:
        return a + b;
    }
}

static cairn_dialogue_value operate(yarn_machine* machine, const yarn_op* op,
                                    const cairn_dialogue_value* operands)
{
    const cairn_dialogue_value a = operands[0];
    const cairn_dialogue_value b = operands[op->operand_count - 1];
    if (yarn_gives_bool(op->code)) {
        return (cairn_dialogue_value){.type = CAIRN_DIALOGUE_BOOL, .truth = decide(op->code, a, b)};
    }
    if (a.type == CAIRN_DIALOGUE_NUMBER) {
        return (cairn_dialogue_value){.type = a.type, .number = calculate(op->code, a.number, b.number)};
    }
    cairn_yarn_limit_string(machine, strlen(a.text) + strlen(b.text), op->place);
    return (cairn_dialogue_value){.type = a.type, .text = join(machine, a.text, b.text)};
}

static cairn_dialogue_value call_host(yarn_machine* machine, const yarn_op* op,
                                      const cairn_dialogue_value* arguments)
{
    const cairn_dialogue_function* function = &machine->program->functions.items[op->index];
    const cairn_dialogue_call call = {machine->host->context, function, arguments};
    cairn_yarn_settle_variables(machine); // The host may look at them.
    cairn_dialogue_value result = function->call(&call);
    result.type = function->result;
    result.text =
        result.type == CAIRN_DIALOGUE_STRING && result.text != NULL ? join(machine, result.text, "") : "";
    return result;
}

static cairn_dialogue_value run_op(yarn_machine* machine, const yarn_op* op,
                                   const cairn_dialogue_value* operands)
{
    switch (op->code) {
    case OP_CONSTANT:
        return op->value;
    case OP_VARIABLE:
        return cairn_yarn_variable_value(machine, op->index);
    case OP_HOST_CALL:
        return call_host(machine, op, operands);
    case OP_BUILT_IN_CALL:
        return cairn_yarn_call_built_in(machine, op, operands);
    default:
        return operate(machine, op, operands);
    }
}

bool cairn_yarn_push_values(yarn_machine* machine, yarn_code code)
{
    // Smart variables are limited when compiled, but has_any_content can ask about any node, even its own.
    if (++machine->depth > 2 * CAIRN_DIALOGUE_MAX_NESTING && code.count > 0) {
        cairn_yarn_fail(machine, CAIRN_OVER_LIMIT, machine->program->ops.items[code.first].place,
                        "this condition depends on itself, through has_any_content");
    }
    for (uint32_t i = 0; i < code.count && machine->status == CAIRN_OK; i++) {
        const yarn_op* op = &machine->program->ops.items[code.first + i];
        if (!cairn_yarn_allocated(machine, CAIRN_ARRAY_RESERVE(machine->host->allocator, &machine->stack,
                                                               machine->stack.count + 1))) {
            break;
        }
        const uint32_t base = machine->stack.count - op->operand_count;
        const cairn_dialogue_value value = run_op(machine, op, &machine->stack.items[base]);
        if (value.type == CAIRN_DIALOGUE_NUMBER && !isfinite(value.number)) {
            cairn_yarn_fail(machine, CAIRN_BAD_INPUT, op->place, "%s",
                            op->code == OP_DIVIDE || op->code == OP_REMAINDER
                                ? "this divides by zero, or by nearly zero"
                                : "this gives a number that is too large");
        }
        cairn_yarn_spend(machine,
                         1 + (value.type == CAIRN_DIALOGUE_STRING ? strlen(value.text) / BYTES_PER_WORK : 0),
                         op->place);
        machine->stack.items[base] = value;
        machine->stack.count = base + 1;
    }
    machine->depth--;
    return machine->status == CAIRN_OK;
}

cairn_dialogue_value cairn_yarn_evaluate(yarn_machine* machine, yarn_code code)
{
    const uint32_t base = machine->stack.count;
    const bool succeeded = cairn_yarn_push_values(machine, code) && machine->stack.items != NULL;
    machine->stack.count = base;
    return succeeded ? machine->stack.items[base] : (cairn_dialogue_value){.text = ""};
}
