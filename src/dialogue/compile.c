// Compiling, from start to finish.
#include "base/check.h"
#include "base/recycler.h"
#include "dialogue/compiler.h"

#include <string.h>

enum {
    HINT_LIMIT = 100
};

bool cairn_yarn_fault(yarn_compiler* compiler, cairn_place place, const char* format, ...)
{
    // Once memory has run out, what seems a fault may be only a part that is missing.
    if (!yarn_is_out_of_memory(compiler)) {
        va_list arguments;
        va_start(arguments, format);
        cairn_report_add_list(compiler->report, CAIRN_ERROR, place, format, arguments);
        va_end(arguments);
    }
    compiler->status = compiler->status == CAIRN_OK ? CAIRN_BAD_INPUT : compiler->status;
    return false;
}

bool cairn_yarn_too_deep(yarn_compiler* compiler, cairn_place place, const char* subject)
{
    compiler->status = yarn_is_out_of_memory(compiler) ? compiler->status : CAIRN_OVER_LIMIT;
    return cairn_yarn_fault(compiler, place, "%s are nested more than %d deep here", subject,
                            CAIRN_DIALOGUE_MAX_NESTING);
}

bool cairn_yarn_has_memory(yarn_compiler* compiler, bool succeeded)
{
    compiler->status = succeeded ? compiler->status : CAIRN_OUT_OF_MEMORY;
    return succeeded;
}

const char* cairn_yarn_keep(yarn_compiler* compiler, const char* text, size_t length)
{
    const char* copy = cairn_arena_copy_text(&compiler->program->arena, text, length);
    cairn_yarn_has_memory(compiler, copy != NULL);
    return copy != NULL ? copy : "";
}

const char* cairn_yarn_keep_text(yarn_compiler* compiler)
{
    cairn_yarn_has_memory(compiler, !compiler->text.failed);
    const char* copy = cairn_yarn_keep(compiler, cairn_text_string(&compiler->text), compiler->text.length);
    cairn_text_truncate(&compiler->text, 0);
    return copy;
}

bool cairn_yarn_enter(yarn_compiler* compiler, cairn_table* table, const char* name, uint32_t index)
{
    return cairn_yarn_has_memory(
        compiler, cairn_table_set(compiler->allocator, table, cairn_name_of(name).hash, index));
}

bool cairn_yarn_may_hint(yarn_compiler* compiler)
{
    return compiler->hints_given++ < HINT_LIMIT;
}

static void add_functions(yarn_compiler* compiler, const cairn_dialogue_def* def)
{
    for (uint32_t i = 0; i < def->function_count && !yarn_is_out_of_memory(compiler); i++) {
        cairn_dialogue_function function = def->functions[i];
        CAIRN_ASSERT(function.name != NULL && function.call != NULL);
        CAIRN_ASSERT(function.parameter_count <= CAIRN_DIALOGUE_MAX_PARAMETERS);
        if (yarn_look_up(&compiler->function_of_name, function.name) != YARN_NONE) {
            cairn_yarn_fault(compiler, (cairn_place){0}, "the dialogue function '%s' is defined twice",
                             function.name);
        }
        function.name = cairn_yarn_keep(compiler, function.name, strlen(function.name));
        if (cairn_yarn_has_memory(
                compiler, CAIRN_ARRAY_PUSH(compiler->allocator, &compiler->program->functions, function))) {
            cairn_yarn_enter(compiler, &compiler->function_of_name, function.name, i);
        }
    }
}

static void run_stages(yarn_compiler* compiler, const cairn_dialogue_def* def)
{
    // Statement 0 stands for none.
    cairn_yarn_has_memory(
        compiler, CAIRN_ARRAY_PUSH(compiler->allocator, &compiler->program->statements, (yarn_statement){0}));
    add_functions(compiler, def);
    for (uint32_t i = 0; i < def->source_count && !yarn_is_out_of_memory(compiler); i++) {
        cairn_text text = {.allocator = compiler->allocator};
        if (cairn_yarn_open(compiler, &def->sources[i], &text)) {
            cairn_yarn_read_nodes(compiler);
        }
        cairn_text_free(&text);
    }
    void (*const stages[])(yarn_compiler*) = {cairn_yarn_check_shadows, cairn_yarn_check_types,
                                              cairn_yarn_check_references, cairn_yarn_make_marks};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(stages) && !yarn_is_out_of_memory(compiler); i++) {
        stages[i](compiler);
    }
}

cairn_status cairn_dialogue_compile(const cairn_dialogue_def* def, cairn_dialogue** program,
                                    cairn_report* report)
{
    const cairn_allocator allocator = def->allocator;
    *program = cairn_allocate(allocator, sizeof **program);
    if (*program == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    (*program)->arena.allocator = allocator;
    yarn_compiler compiler = {
        .program = *program, .allocator = allocator, .report = report, .text = {.allocator = allocator}};
    cairn_recycler recycler;
    compiler.scratch = cairn_recycler_start(&recycler, allocator);
    run_stages(&compiler, def);
    cairn_recycler_stop(&recycler);
    cairn_text_free(&compiler.text);
    CAIRN_ARRAY_FREE(allocator, &compiler.tags);
    CAIRN_ARRAY_FREE(allocator, &compiler.shadows);
    CAIRN_ARRAY_FREE(allocator, &compiler.enums);
    CAIRN_ARRAY_FREE(allocator, &compiler.cases);
    cairn_table_free(allocator, &compiler.enum_of_name);
    cairn_table_free(allocator, &compiler.case_of_name);
    cairn_table_free(allocator, &compiler.function_of_name);
    cairn_table_free(allocator, &compiler.line_of_id);
    cairn_table_free(allocator, &compiler.node_of_visit_name);
    if (compiler.status != CAIRN_OK) {
        cairn_dialogue_destroy(*program);
        *program = NULL;
    }
    return compiler.status;
}
