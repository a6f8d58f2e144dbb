// Inferring and checking types.
//
// Each variable and each op has a slot, and slots that must be of one type are joined into a set. So a
// variable takes its type from any use in any file, in one pass. Declarations go first, so that a clash is
// blamed on a use. What cannot be judged until all is known waits for a second pass.
#include "dialogue/built_ins.h"
#include "dialogue/compiler.h"
#include "dialogue/format.h"
#include "dialogue/markup.h"

#include <inttypes.h>
#include <string.h>

// A type is a cairn_dialogue_type, one of these, or FIRST_ENUM plus the index of an enum.
enum {
    UNKNOWN = CAIRN_DIALOGUE_STRING + 1,
    FAULTY, // Already reported. It fits anything.
    FIRST_ENUM,
};

typedef struct slot {
    uint32_t leader;
    uint32_t type; // Counts only in a leader.
} slot;

typedef struct checker {
    yarn_compiler* compiler;
    cairn_dialogue* program;
    slot* slots;                 // The variables', then the ops'.
    bool has_all_statements;     // None was left out for a fault.
    CAIRN_ARRAY(uint32_t) stack; // Of ops, each the last of an operand. It has room for all.
} checker;

static slot* leader_of(const checker* work, uint32_t index)
{
    slot* slots = work->slots;
    while (slots[index].leader != index) {
        slots[index].leader = slots[slots[index].leader].leader;
        index = slots[index].leader;
    }
    return &slots[index];
}

static slot* slot_of(const checker* work, uint32_t op)
{
    return leader_of(work, work->program->variables.count + op);
}

typedef struct type_text {
    const char* article;
    const char* name;
} type_text;

static type_text describe(const checker* work, uint32_t type)
{
    return type >= FIRST_ENUM ? (type_text){"a case of", work->compiler->enums.items[type - FIRST_ENUM].name}
                              : (type_text){"a", CAIRN_TYPE(cairn_dialogue_type)->choices[type]};
}

static void require(const checker* work, slot* given, uint32_t type, cairn_place place, const char* subject)
{
    if (given->type == UNKNOWN) {
        given->type = type;
    } else if (given->type != type && given->type != FAULTY && type != FAULTY && type != UNKNOWN) {
        const type_text wanted = describe(work, type);
        const type_text found = describe(work, given->type);
        cairn_yarn_fault(work->compiler, place, "'%s' needs %s %s here, not %s %s", subject, wanted.article,
                         wanted.name, found.article, found.name);
    }
}

static void unify(const checker* work, slot* first, slot* second, cairn_place place, const char* subject)
{
    require(work, second, first->type, place, subject);
    if (first->type == UNKNOWN) {
        first->leader = second->leader;
    }
}

static void note_use(const checker* work, const yarn_op* op, const uint32_t* operands)
{
    cairn_dialogue_use use = {.function = &work->program->functions.items[op->index], .place = op->place};
    for (uint32_t i = 0; i < op->operand_count; i++) {
        const yarn_op* operand = &work->program->ops.items[operands[i]];
        use.strings[i] = operand->code == OP_CONSTANT ? operand->value.text : NULL;
    }
    cairn_yarn_has_memory(work->compiler,
                          CAIRN_ARRAY_PUSH(work->compiler->allocator, &work->program->uses, use));
}

static void check_pattern(const checker* work, const yarn_op* pattern)
{
    if (pattern->code == OP_CONSTANT && pattern->value.text != NULL &&
        !cairn_yarn_format(NULL, pattern->value.text, (cairn_dialogue_value){0}, "")) {
        cairn_yarn_fault(work->compiler, pattern->place, YARN_FORMAT_REFUSAL, pattern->value.text);
    }
}

static uint32_t check_call(const checker* work, const yarn_op* op, const uint32_t* operands)
{
    const bool is_host = op->code == OP_HOST_CALL;
    const cairn_dialogue_function* function =
        is_host ? &work->program->functions.items[op->index] : &cairn_yarn_built_ins[op->index];
    if (op->operand_count != function->parameter_count) {
        cairn_yarn_fault(work->compiler, op->place, "'%s' takes %" PRIu32 " argument%s, not %" PRIu32,
                         function->name, function->parameter_count, cairn_plural(function->parameter_count),
                         op->operand_count);
        return function->result;
    }
    for (uint32_t i = 0; i < op->operand_count; i++) {
        slot* given = slot_of(work, operands[i]);
        if (!is_host && yarn_takes_any_type(op->index, i)) {
            continue;
        }
        // A case passes for its raw value.
        if (given->type < FIRST_ENUM ||
            work->compiler->enums.items[given->type - FIRST_ENUM].raw_type != function->parameters[i]) {
            require(work, given, function->parameters[i], work->program->ops.items[operands[i]].place,
                    function->name);
        }
    }
    if (is_host) {
        note_use(work, op, operands);
    } else if (op->index == BUILT_IN_FORMAT) {
        check_pattern(work, &work->program->ops.items[operands[0]]);
    }
    return function->result;
}

static uint32_t check_operator(const checker* work, uint32_t index, const uint32_t* operands)
{
    const yarn_op* op = &work->program->ops.items[index];
    if (op->code == OP_ADD || op->code == OP_EQUAL || op->code == OP_UNEQUAL) {
        unify(work, slot_of(work, operands[0]), slot_of(work, operands[1]), op->place, op->value.text);
        if (op->code == OP_ADD) {
            slot_of(work, index)->leader = slot_of(work, operands[0])->leader;
        }
        return CAIRN_DIALOGUE_BOOL;
    }
    const bool is_logical = op->code == OP_NOT || yarn_joins_bools(op->code);
    for (uint32_t i = 0; i < op->operand_count; i++) {
        require(work, slot_of(work, operands[i]), is_logical ? CAIRN_DIALOGUE_BOOL : CAIRN_DIALOGUE_NUMBER,
                op->place, op->value.text);
    }
    return yarn_gives_bool(op->code) ? CAIRN_DIALOGUE_BOOL : CAIRN_DIALOGUE_NUMBER;
}

static uint32_t check_case(const checker* work, const yarn_op* op)
{
    const uint32_t found = yarn_look_up(&work->compiler->case_of_name, op->value.text);
    if (found == YARN_SHARED_CASE) {
        return UNKNOWN;
    }
    if (found != YARN_NONE) {
        return FIRST_ENUM + work->compiler->cases.items[found].owner;
    }
    const char* point = strchr(op->value.text, '.');
    cairn_suggestion suggestion = {.typed = point != NULL ? point + 1 : ""};
    const uint32_t count = cairn_yarn_may_hint(work->compiler) ? work->compiler->cases.count : 0;
    for (uint32_t i = 0; i < count; i++) {
        cairn_suggestion_offer(&suggestion, work->compiler->cases.items[i].name);
    }
    cairn_yarn_fault(work->compiler, op->place, "there is no enum case '%s'%s", op->value.text,
                     cairn_suggestion_hint(&suggestion).text);
    return FAULTY;
}

// An op that has joined another set keeps a type in its own slot, which no longer counts.
static uint32_t check_op(const checker* work, uint32_t index, const uint32_t* operands)
{
    const yarn_op* op = &work->program->ops.items[index];
    switch (op->code) {
    case OP_CONSTANT:
        return op->value.type;
    case OP_CASE:
        return check_case(work, op);
    case OP_VARIABLE:
        slot_of(work, index)->leader = op->index;
        return UNKNOWN;
    case OP_HOST_CALL:
    case OP_BUILT_IN_CALL:
        return check_call(work, op, operands);
    case OP_UNKNOWN_CALL:
        return FAULTY;
    default:
        return check_operator(work, index, operands);
    }
}

// Gives the slot of the last value, or null if there is no code.
static slot* check_code(checker* work, yarn_code code)
{
    work->stack.count = 0;
    for (uint32_t i = code.first; i < code.first + code.count; i++) {
        work->stack.count -= work->program->ops.items[i].operand_count;
        work->slots[work->program->variables.count + i].type =
            check_op(work, i, &work->stack.items[work->stack.count]);
        work->stack.items[work->stack.count++] = i;
    }
    return code.count > 0 ? slot_of(work, code.first + code.count - 1) : NULL;
}

static uint32_t find_type(const checker* work, const yarn_variable* variable)
{
    const uint32_t found = yarn_look_up(&work->compiler->enum_of_name, variable->declared);
    for (uint32_t type = 0; type < UNKNOWN && found == YARN_NONE; type++) {
        if (cairn_yarn_same_word(describe(work, type).name, variable->declared)) {
            return type;
        }
    }
    if (found == YARN_NONE) {
        cairn_yarn_fault(work->compiler, variable->place,
                         "there is no type '%s'; use bool, number, string or an enum", variable->declared);
    }
    return found != YARN_NONE ? FIRST_ENUM + found : FAULTY;
}

static void check_declarations(checker* work, bool are_smart)
{
    for (uint32_t i = 0; i < work->program->variables.count; i++) {
        const yarn_variable* variable = &work->program->variables.items[i];
        if (!variable->is_declared || variable->is_smart != are_smart) {
            continue;
        }
        if (variable->declared != NULL || variable->code.count == 0) {
            require(work, leader_of(work, i), variable->code.count > 0 ? find_type(work, variable) : FAULTY,
                    variable->place, variable->name);
        }
        slot* value = check_code(work, variable->code);
        if (value != NULL) {
            unify(work, leader_of(work, i), value, variable->place, variable->name);
        }
    }
}

static void check_statement(checker* work, const yarn_statement* statement)
{
    slot* condition = check_code(work, statement->condition);
    if (condition != NULL) {
        require(work, condition, CAIRN_DIALOGUE_BOOL,
                work->program->ops.items[statement->condition.first].place,
                statement->kind == YARN_NODE ? "when:" : "if");
    }
    slot* value = check_code(work, statement->values);
    if (value != NULL && statement->kind == YARN_SET) {
        unify(work, leader_of(work, statement->index), value, statement->place,
              work->program->variables.items[statement->index].name);
    } else if (value != NULL && (statement->kind == YARN_JUMP || statement->kind == YARN_DETOUR)) {
        require(work, value, CAIRN_DIALOGUE_STRING, statement->place,
                statement->kind == YARN_JUMP ? "jump" : "detour");
    }
}

static void settle_case(const checker* work, yarn_op* op, uint32_t type)
{
    yarn_compiler* compiler = work->compiler;
    uint32_t found = yarn_look_up(&compiler->case_of_name, op->value.text);
    if (found == YARN_SHARED_CASE && type >= FIRST_ENUM) {
        cairn_text_format(&compiler->text, "%s%s", compiler->enums.items[type - FIRST_ENUM].name,
                          op->value.text);
        found = yarn_look_up(&compiler->case_of_name, cairn_yarn_keep_text(compiler));
    }
    if (found < YARN_SHARED_CASE) {
        op->code = OP_CONSTANT;
        op->value = compiler->cases.items[found].value;
    } else if (type != FAULTY) {
        cairn_yarn_fault(compiler, op->place,
                         "it is not clear which enum '%s' is a case of; write the enum's name before it",
                         op->value.text);
    }
}

static void settle_code(const checker* work, yarn_code code)
{
    for (uint32_t i = code.first; i < code.first + code.count; i++) {
        yarn_op* op = &work->program->ops.items[i];
        const uint32_t type = slot_of(work, i)->type;
        if (op->code == OP_CASE) {
            settle_case(work, op, type);
        } else if (op->code == OP_ADD && (type == CAIRN_DIALOGUE_BOOL || type >= FIRST_ENUM)) {
            cairn_yarn_fault(work->compiler, op->place, "'%s' needs numbers or strings, not %s %s",
                             op->value.text, describe(work, type).article, describe(work, type).name);
        }
    }
}

static void settle_variable(const checker* work, uint32_t index)
{
    yarn_variable* variable = &work->program->variables.items[index];
    const uint32_t type = leader_of(work, index)->type;
    settle_code(work, variable->code);
    // A statement that had a fault may have been the one to give the type.
    if (type == UNKNOWN && work->has_all_statements) {
        cairn_yarn_fault(work->compiler, variable->place,
                         "the type of %s cannot be told from its uses; add <<declare %s = ...>>",
                         variable->name, variable->name);
    }
    if (work->compiler->status != CAIRN_OK) {
        return;
    }
    if (variable->is_declared && !variable->is_smart) {
        variable->initial = work->program->ops.items[variable->code.first].value;
        variable->initial.number *= variable->code.count > 1 ? -1.0F : 1.0F;
    } else if (type >= FIRST_ENUM) {
        variable->initial =
            work->compiler->cases.items[work->compiler->enums.items[type - FIRST_ENUM].first_case].value;
    } else {
        variable->initial = (cairn_dialogue_value){.type = (cairn_dialogue_type)type,
                                                   .text = type == CAIRN_DIALOGUE_STRING ? "" : NULL};
    }
}

static void check_all(checker* work)
{
    const cairn_dialogue* program = work->program;
    check_declarations(work, false);
    check_declarations(work, true);
    for (uint32_t i = 1; i < program->statements.count; i++) {
        check_statement(work, &program->statements.items[i]);
    }
    for (uint32_t i = 1; i < program->statements.count; i++) {
        settle_code(work, program->statements.items[i].condition);
        settle_code(work, program->statements.items[i].values);
    }
    for (uint32_t i = 0; i < program->variables.count; i++) {
        settle_variable(work, i);
    }
}

void cairn_yarn_check_types(yarn_compiler* compiler)
{
    const uint32_t count = compiler->program->variables.count + compiler->program->ops.count + 1;
    checker work = {.compiler = compiler,
                    .program = compiler->program,
                    .has_all_statements = compiler->status == CAIRN_OK,
                    .slots = cairn_allocate(compiler->allocator, count * sizeof(slot))};
    if (work.slots != NULL && CAIRN_ARRAY_RESERVE(compiler->allocator, &work.stack, count)) {
        for (uint32_t i = 0; i < count; i++) {
            work.slots[i] = (slot){i, UNKNOWN};
        }
        check_all(&work);
    } else {
        cairn_yarn_has_memory(compiler, false);
    }
    CAIRN_ARRAY_FREE(compiler->allocator, &work.stack);
    cairn_free(compiler->allocator, work.slots, count * sizeof(slot));
}
