// Asking a program what it holds.
#include "dialogue/program.h"

void cairn_dialogue_destroy(cairn_dialogue* program)
{
    if (program == NULL) {
        return;
    }
    const cairn_allocator allocator = program->arena.allocator;
    CAIRN_ARRAY_FREE(allocator, &program->statements);
    CAIRN_ARRAY_FREE(allocator, &program->ops);
    CAIRN_ARRAY_FREE(allocator, &program->titles);
    CAIRN_ARRAY_FREE(allocator, &program->variables);
    CAIRN_ARRAY_FREE(allocator, &program->lines);
    CAIRN_ARRAY_FREE(allocator, &program->commands);
    CAIRN_ARRAY_FREE(allocator, &program->uses);
    CAIRN_ARRAY_FREE(allocator, &program->headers);
    CAIRN_ARRAY_FREE(allocator, &program->functions);
    cairn_table_free(allocator, &program->title_of_name);
    cairn_table_free(allocator, &program->variable_of_name);
    cairn_table_free(allocator, &program->statement_of_mark);
    cairn_arena_free(&program->arena);
    cairn_free(allocator, program, sizeof *program);
}

const cairn_dialogue_header* cairn_dialogue_header_at(const cairn_dialogue* program, uint32_t index)
{
    return index < program->headers.count ? &program->headers.items[index] : NULL;
}

const cairn_dialogue_line* cairn_dialogue_line_at(const cairn_dialogue* program, uint32_t index)
{
    return index < program->lines.count ? &program->lines.items[index] : NULL;
}

const cairn_dialogue_command* cairn_dialogue_command_at(const cairn_dialogue* program, uint32_t index)
{
    return index < program->commands.count ? &program->commands.items[index] : NULL;
}

const cairn_dialogue_use* cairn_dialogue_use_at(const cairn_dialogue* program, uint32_t index)
{
    return index < program->uses.count ? &program->uses.items[index] : NULL;
}

const char* cairn_dialogue_node_at(const cairn_dialogue* program, uint32_t index)
{
    return index < program->titles.count ? program->titles.items[index].text : NULL;
}

bool cairn_dialogue_has_node(const cairn_dialogue* program, const char* title)
{
    return yarn_look_up(&program->title_of_name, title) != YARN_NONE;
}

cairn_hint cairn_yarn_title_hint(const cairn_dialogue* program, const char* typed)
{
    cairn_suggestion suggestion = {.typed = typed};
    for (uint32_t i = 0; i < program->titles.count; i++) {
        cairn_suggestion_offer(&suggestion, program->titles.items[i].text);
    }
    return cairn_suggestion_hint(&suggestion);
}

uint32_t cairn_yarn_find(const cairn_dialogue* program, cairn_dialogue_mark mark)
{
    const uint64_t by_alias = cairn_table_get(&program->statement_of_mark, (uint64_t)mark.alias);
    if (by_alias != CAIRN_ABSENT) {
        return (uint32_t)by_alias;
    }
    const uint64_t by_key = cairn_table_get(&program->statement_of_mark, (uint64_t)mark.key);
    const bool is_found =
        by_key != CAIRN_ABSENT && program->statements.items[by_key].mark.twins == mark.twins;
    return is_found ? (uint32_t)by_key : 0;
}

uint32_t cairn_yarn_find_said(const cairn_dialogue* program, const cairn_dialogue_said* said,
                              cairn_dialogue_phase phase)
{
    const uint32_t found = cairn_yarn_find(program, said->mark);
    const yarn_statement* statement = &program->statements.items[found];
    switch (statement->kind) {
    case YARN_COMMAND:
        return phase == CAIRN_DIALOGUE_COMMAND &&
                       program->commands.items[statement->index].value_count == said->values.count
                   ? found
                   : 0;
    case YARN_LINE:
    case YARN_ITEM:
    case YARN_OPTION:
        return phase == (statement->kind == YARN_OPTION ? CAIRN_DIALOGUE_OPTIONS : CAIRN_DIALOGUE_LINE) &&
                       program->lines.items[statement->index].value_count == said->values.count
                   ? found
                   : 0;
    default:
        return 0;
    }
}
