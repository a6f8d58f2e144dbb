// Checking what refers to something defined elsewhere: nodes and variables.
#include "dialogue/built_ins.h"
#include "dialogue/compiler.h"

enum {
    BEING_MEASURED = UINT8_MAX
};

static cairn_hint title_hint(yarn_compiler* compiler, const char* title)
{
    return cairn_yarn_may_hint(compiler) ? cairn_yarn_title_hint(compiler->program, title) : (cairn_hint){""};
}

static void check_statement(yarn_compiler* compiler, const yarn_statement* statement)
{
    const cairn_dialogue* program = compiler->program;
    if (statement->kind == YARN_SET && program->variables.items[statement->index].is_smart) {
        cairn_yarn_fault(compiler, statement->place,
                         "%s is a smart variable, worked out from its declaration, so it cannot be set",
                         program->variables.items[statement->index].name);
    }
    if ((statement->kind == YARN_JUMP || statement->kind == YARN_DETOUR) && statement->values.count == 1) {
        const yarn_op* op = &program->ops.items[statement->values.first];
        if (op->code == OP_CONSTANT && op->value.text != NULL &&
            !cairn_dialogue_has_node(program, op->value.text)) {
            cairn_yarn_fault(compiler, op->place, "there is no node '%s'%s", op->value.text,
                             title_hint(compiler, op->value.text).text);
        }
    }
}

// Yarn allows a question about a node that does not exist, but it is most likely a slip.
static void check_questions(yarn_compiler* compiler)
{
    const cairn_dialogue* program = compiler->program;
    for (uint32_t i = 1; i < program->ops.count; i++) {
        const yarn_op* call = &program->ops.items[i];
        const yarn_op* argument = call - 1;
        const bool asks =
            call->code == OP_BUILT_IN_CALL && yarn_takes_a_title(call->index) && call->operand_count == 1;
        const char* title = asks && argument->code == OP_CONSTANT ? argument->value.text : NULL;
        if (title != NULL && !cairn_dialogue_has_node(program, title) &&
            yarn_look_up(&compiler->node_of_visit_name, title) == YARN_NONE) {
            cairn_report_add(compiler->report, CAIRN_WARNING, argument->place, "there is no node '%s'%s",
                             title, title_hint(compiler, title).text);
        }
    }
}

// Yarn gives a variable a type and a value from its use alone, so a misspelt one would pass unseen.
static void check_unset_variables(yarn_compiler* compiler)
{
    const yarn_variable* variables = compiler->program->variables.items;
    const uint32_t count = compiler->status == CAIRN_OK ? compiler->program->variables.count : 0;
    for (uint32_t i = 0; i < count; i++) {
        if (variables[i].is_declared || variables[i].is_set) {
            continue;
        }
        cairn_suggestion suggestion = {.typed = variables[i].name};
        const uint32_t offered = cairn_yarn_may_hint(compiler) ? count : 0;
        for (uint32_t other = 0; other < offered; other++) {
            if (variables[other].is_declared || variables[other].is_set) {
                cairn_suggestion_offer(&suggestion, variables[other].name);
            }
        }
        cairn_report_add(compiler->report, CAIRN_WARNING, variables[i].place,
                         "no script declares or sets %s%s", variables[i].name,
                         cairn_suggestion_hint(&suggestion).text);
    }
}

// How many smart variables deep a variable's value goes. `heights` keeps the answers.
static uint32_t measure(yarn_compiler* compiler, uint8_t* heights, uint32_t index, uint32_t depth)
{
    const yarn_variable* variable = &compiler->program->variables.items[index];
    if (heights[index] == BEING_MEASURED) {
        cairn_yarn_fault(compiler, variable->place, "the smart variable %s depends on itself",
                         variable->name);
        heights[index] = 1;
    }
    if (!variable->is_smart || heights[index] != 0) {
        return heights[index];
    }
    heights[index] = BEING_MEASURED;
    uint32_t height = 1;
    for (uint32_t i = 0; i < variable->code.count && depth < CAIRN_DIALOGUE_MAX_NESTING; i++) {
        const yarn_op* op = &compiler->program->ops.items[variable->code.first + i];
        const uint32_t below = op->code == OP_VARIABLE ? measure(compiler, heights, op->index, depth + 1) : 0;
        height = below + 1 > height ? below + 1 : height;
    }
    if (height > CAIRN_DIALOGUE_MAX_NESTING) {
        cairn_yarn_too_deep(compiler, variable->place, "smart variables");
        height = 1;
    }
    heights[index] = (uint8_t)height;
    return height;
}

void cairn_yarn_check_references(yarn_compiler* compiler)
{
    const cairn_dialogue* program = compiler->program;
    for (uint32_t i = 1; i < program->statements.count; i++) {
        check_statement(compiler, &program->statements.items[i]);
    }
    check_questions(compiler);
    check_unset_variables(compiler);
    uint8_t* heights = cairn_allocate(compiler->allocator, program->variables.count + 1);
    cairn_yarn_has_memory(compiler, heights != NULL);
    for (uint32_t i = 0; heights != NULL && i < program->variables.count; i++) {
        measure(compiler, heights, i, 0);
    }
    cairn_free(compiler->allocator, heights, program->variables.count + 1);
}
