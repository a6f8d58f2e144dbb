#include "cli/stand_ins.h"

#include "base/number.h"
#include "cli/call.h"
#include "content/registered.h"

#include <cairn/content/yarn.h>
#include <cairn/game.h>

#include <string.h>

static const cairn_allocator heap = {0};

static const char* next_answer(const cairn_text* answers, const char* after)
{
    const char* next = after != NULL ? after + strlen(after) + 1 : answers->bytes;
    return answers->length > 0 && next < answers->bytes + answers->length ? next : NULL;
}

// False unless the answer is for this function, and of its type.
static bool read_answer(const cairn_dialogue_function* function, const char* answer,
                        cairn_dialogue_value* value)
{
    const size_t length = strlen(function->name);
    if (strncmp(answer, function->name, length) != 0 || answer[length] != '=') {
        return false;
    }
    const char* text = answer + length + 1;
    double number = 0;
    const bool is_number = cairn_parse_double(text, &number) && isfinite((float)number);
    *value = (cairn_dialogue_value){function->result, strcmp(text, "true") == 0, (float)number, text};
    return function->result == CAIRN_DIALOGUE_BOOL ? value->truth || strcmp(text, "false") == 0
                                                   : is_number || function->result == CAIRN_DIALOGUE_STRING;
}

static cairn_dialogue_value stand_in(const cairn_dialogue_call* call)
{
    static const char* const defaults[] = {
        [CAIRN_DIALOGUE_BOOL] = "false", [CAIRN_DIALOGUE_NUMBER] = "0", [CAIRN_DIALOGUE_STRING] = "\"\""};
    cli_stand_ins* stand_ins = call->context;
    const cairn_dialogue_function* function = call->function;
    cairn_dialogue_value value = {function->result, .text = ""};
    for (const char* each = NULL; (each = next_answer(&stand_ins->answers, each)) != NULL;) {
        if (read_answer(function, each, &value)) {
            return value;
        }
    }
    const uint64_t key = cairn_name_of(function->name).hash;
    if (cairn_table_get(&stand_ins->noted, key) == CAIRN_ABSENT &&
        cairn_table_set(heap, &stand_ins->noted, key, 0)) {
        cairn_report report = {0};
        cairn_report_add(&report, CAIRN_NOTE, (cairn_place){0},
                         "only a running game can answer %s(), so it gives %s; try --answer %s=VALUE",
                         function->name, defaults[function->result], function->name);
        cli_print_report(&report);
        cairn_report_free(&report);
    }
    return value;
}

static cairn_status load(const cli_call* call, cli_game* game, cairn_report* report)
{
    if (cli_has(call, "game") || cli_has(call, "mod")) {
        return cli_try_to_load_game(call, NULL, 0, game, report);
    }
    cairn_library* library = &game->library;
    library->registry = cairn_registry_create(&(cairn_registry_def){.allocator = heap});
    library->content =
        library->registry != NULL
            ? cairn_content_create(&(cairn_content_def){.allocator = heap, .registry = library->registry})
            : NULL;
    const cairn_status status =
        library->content != NULL ? cairn_game_add_content(library->content, report) : CAIRN_OUT_OF_MEMORY;
    const cairn_program_def* program = &call->program;
    return status == CAIRN_OK && program->add_content != NULL
               ? program->add_content(program->context, library->content, report)
               : status;
}

static bool list_function(cli_stand_ins* stand_ins, const cairn_yarn_def* def)
{
    cairn_dialogue_function function = {def->name, def->gives, cairn_yarn_parameter_count(def),
                                        .call = stand_in};
    for (uint32_t i = 0; i < function.parameter_count; i++) {
        function.parameters[i] = def->parameters[i].type;
    }
    return CAIRN_ARRAY_PUSH(heap, &stand_ins->functions, function);
}

static cairn_status check_answer(const cli_stand_ins* stand_ins, const char* answer, cairn_report* report)
{
    cairn_dialogue_value value;
    for (uint32_t i = 0; i < stand_ins->functions.count; i++) {
        if (read_answer(&stand_ins->functions.items[i], answer, &value)) {
            return CAIRN_OK;
        }
    }
    return cairn_report_error(report, (cairn_place){0},
                              "--answer takes a game's function and a value of its type, such as wears=true, "
                              "not '%s'",
                              answer);
}

cairn_status cli_open_stand_ins(const cli_call* call, cli_stand_ins* stand_ins, cairn_report* report)
{
    cairn_status status = load(call, &stand_ins->game, report);
    const cairn_registry* registry = stand_ins->game.library.registry;
    for (uint32_t i = 0; status == CAIRN_OK && cairn_registry_yarn_at(registry, i) != NULL; i++) {
        const cairn_yarn_def* def = cairn_registry_yarn_at(registry, i);
        status = !def->is_function || list_function(stand_ins, def) ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
    }
    cairn_text* answers = &stand_ins->answers;
    for (const char* at = cli_text(call, "answer", ""); *at != '\0'; at++) {
        cairn_text_add_bytes(answers, *at == ',' ? "" : at, 1);
    }
    status = answers->failed ? CAIRN_OUT_OF_MEMORY : status;
    for (const char* each = NULL; status == CAIRN_OK && (each = next_answer(answers, each)) != NULL;) {
        status = check_answer(stand_ins, each, report);
    }
    return status;
}

void cli_close_stand_ins(cli_stand_ins* stand_ins)
{
    cairn_table_free(heap, &stand_ins->noted);
    cairn_text_free(&stand_ins->answers);
    CAIRN_ARRAY_FREE(heap, &stand_ins->functions);
    cli_free_game(&stand_ins->game);
}
