#include "dialogue/built_ins.h"

#include "base/number.h"
#include "dialogue/format.h"
#include "dialogue/machine.h"
#include "dialogue/markup.h"

#include <float.h>
#include <math.h>

enum {
    MOST_PLACES = 15
};

#define SIGNATURE(word, gives, count, takes)                                                          \
    {                                                                                                 \
        .name = (word), .result = CAIRN_DIALOGUE_##gives, .parameter_count = (count), .parameters = { \
            CAIRN_DIALOGUE_##takes,                                                                   \
            CAIRN_DIALOGUE_##takes                                                                    \
        }                                                                                             \
    }

const cairn_dialogue_function cairn_yarn_built_ins[BUILT_IN_COUNT] = {
    [BUILT_IN_STRING] = SIGNATURE("string", STRING, 1, STRING),
    [BUILT_IN_NUMBER] = SIGNATURE("number", NUMBER, 1, NUMBER),
    [BUILT_IN_BOOL] = SIGNATURE("bool", BOOL, 1, BOOL),
    [BUILT_IN_VISITED] = SIGNATURE("visited", BOOL, 1, STRING),
    [BUILT_IN_VISITED_COUNT] = SIGNATURE("visited_count", NUMBER, 1, STRING),
    [BUILT_IN_HAS_ANY_CONTENT] = SIGNATURE("has_any_content", BOOL, 1, STRING),
    [BUILT_IN_FORMAT] = SIGNATURE("format", STRING, 2, STRING),
    [BUILT_IN_FORMAT_INVARIANT] = SIGNATURE("format_invariant", STRING, 1, NUMBER),
    [BUILT_IN_RANDOM] = SIGNATURE("random", NUMBER, 0, NUMBER),
    [BUILT_IN_RANDOM_RANGE] = SIGNATURE("random_range", NUMBER, 2, NUMBER),
    [BUILT_IN_RANDOM_RANGE_FLOAT] = SIGNATURE("random_range_float", NUMBER, 2, NUMBER),
    [BUILT_IN_DICE] = SIGNATURE("dice", NUMBER, 1, NUMBER),
    [BUILT_IN_MIN] = SIGNATURE("min", NUMBER, 2, NUMBER),
    [BUILT_IN_MAX] = SIGNATURE("max", NUMBER, 2, NUMBER),
    [BUILT_IN_ROUND] = SIGNATURE("round", NUMBER, 1, NUMBER),
    [BUILT_IN_ROUND_PLACES] = SIGNATURE("round_places", NUMBER, 2, NUMBER),
    [BUILT_IN_FLOOR] = SIGNATURE("floor", NUMBER, 1, NUMBER),
    [BUILT_IN_CEIL] = SIGNATURE("ceil", NUMBER, 1, NUMBER),
    [BUILT_IN_INC] = SIGNATURE("inc", NUMBER, 1, NUMBER),
    [BUILT_IN_DEC] = SIGNATURE("dec", NUMBER, 1, NUMBER),
    [BUILT_IN_DECIMAL] = SIGNATURE("decimal", NUMBER, 1, NUMBER),
    [BUILT_IN_INT] = SIGNATURE("int", NUMBER, 1, NUMBER),
};

static float draw_fraction(const yarn_machine* machine)
{
    return machine->host->random != NULL ? cairn_random_fraction(machine->host->random) : 0;
}

static float draw_whole(yarn_machine* machine, const yarn_op* op, float low, float high)
{
    const double count = (double)truncf(high) - (double)truncf(low) + 1;
    if (count < 1 || count > UINT32_MAX) {
        cairn_yarn_fail(machine, CAIRN_BAD_INPUT, op->place, "'%s' cannot draw a number from %s to %s",
                        op->value.text, cairn_format_float(low).text, cairn_format_float(high).text);
        return 0;
    }
    cairn_random* random = machine->host->random;
    return truncf(low) + (random != NULL ? (float)cairn_random_below(random, (uint32_t)count) : 0);
}

static float round_places(float number, float places)
{
    double scale = 1;
    for (int32_t i = 1; i <= MOST_PLACES && (float)i <= places; i++) {
        scale *= 10;
    }
    return (float)(rint((double)number * scale) / scale);
}

static float calculate(yarn_machine* machine, const yarn_op* op, float a, float b)
{
    switch (op->index) {
    case BUILT_IN_RANDOM:
        return draw_fraction(machine);
    case BUILT_IN_RANDOM_RANGE:
        return draw_whole(machine, op, a, b);
    case BUILT_IN_RANDOM_RANGE_FLOAT:
        return a + (b - a) * draw_fraction(machine);
    case BUILT_IN_DICE:
        return draw_whole(machine, op, 1, a);
    case BUILT_IN_MIN:
        return a < b ? a : b;
    case BUILT_IN_MAX:
        return a > b ? a : b;
    case BUILT_IN_ROUND:
        return rintf(a); // Halves go to the even number, as in Yarn Spinner.
    case BUILT_IN_ROUND_PLACES:
        return round_places(a, b);
    case BUILT_IN_FLOOR:
        return floorf(a);
    case BUILT_IN_CEIL:
        return ceilf(a);
    case BUILT_IN_INC:
        return floorf(a) + 1;
    case BUILT_IN_DEC:
        return ceilf(a) - 1;
    case BUILT_IN_DECIMAL:
        return a - truncf(a);
    default:
        return truncf(a);
    }
}

// What `number` and `bool` make of a value. A bool is 0 or 1.
static float convert(yarn_machine* machine, const yarn_op* op, cairn_dialogue_value value)
{
    if (value.type != CAIRN_DIALOGUE_STRING) {
        return value.type == CAIRN_DIALOGUE_BOOL ? (float)value.truth : value.number;
    }
    const bool is_true = cairn_yarn_same_word(value.text, "true");
    double number = is_true ? 1 : 0;
    const bool is_valid = op->index == BUILT_IN_BOOL
                              ? is_true || cairn_yarn_same_word(value.text, "false")
                              : cairn_parse_double(value.text, &number) && fabs(number) <= (double)FLT_MAX;
    if (!is_valid) {
        cairn_yarn_fail(machine, CAIRN_BAD_INPUT, op->place, "\"%s\" is not a %s", value.text,
                        op->value.text);
    }
    return is_valid ? (float)number : 0;
}

static bool has_any_content(yarn_machine* machine, const char* title)
{
    const cairn_dialogue* program = machine->program;
    const uint32_t index = yarn_look_up(&program->title_of_name, title);
    uint32_t node = index != YARN_NONE ? program->titles.items[index].first : 0;
    while (node != 0 && machine->status == CAIRN_OK && !cairn_yarn_is_open(machine, node)) {
        node = program->statements.items[node].next;
    }
    return node != 0;
}

static float count_visits(const yarn_machine* machine, const char* title)
{
    const cairn_dialogue_visits_entry* entry =
        cairn_map_find(&machine->state->visits, sizeof *entry, cairn_name_of(title).hash);
    return entry != NULL ? (float)entry->value : 0;
}

static const char* format(yarn_machine* machine, const yarn_op* op, const char* pattern,
                          cairn_dialogue_value value)
{
    cairn_text text = {.allocator = cairn_arena_allocator(&machine->strings)};
    if (!cairn_yarn_format(&text, pattern, value, cairn_yarn_spell(machine, value))) {
        cairn_yarn_fail(machine, CAIRN_BAD_INPUT, op->place, YARN_FORMAT_REFUSAL, pattern);
    }
    cairn_yarn_allocated(machine, !text.failed);
    cairn_yarn_limit_string(machine, text.length, op->place);
    return cairn_text_string(&text);
}

cairn_dialogue_value cairn_yarn_call_built_in(yarn_machine* machine, const yarn_op* op,
                                              const cairn_dialogue_value* arguments)
{
    const cairn_dialogue_value first =
        op->operand_count > 0 ? arguments[0] : (cairn_dialogue_value){.text = ""};
    cairn_dialogue_value result = {.type = cairn_yarn_built_ins[op->index].result};
    switch (op->index) {
    case BUILT_IN_STRING:
    case BUILT_IN_FORMAT_INVARIANT:
        result.text = cairn_yarn_spell(machine, first);
        break;
    case BUILT_IN_FORMAT:
        result.text = format(machine, op, first.text, arguments[1]);
        break;
    case BUILT_IN_NUMBER:
    case BUILT_IN_BOOL:
        result.number = convert(machine, op, first);
        break;
    case BUILT_IN_VISITED:
    case BUILT_IN_VISITED_COUNT:
        result.number = count_visits(machine, first.text);
        break;
    case BUILT_IN_HAS_ANY_CONTENT:
        result.number = (float)has_any_content(machine, first.text);
        break;
    default:
        result.number = calculate(machine, op, first.number, op->operand_count > 1 ? arguments[1].number : 0);
    }
    result.truth = result.number != 0;
    return result;
}
