// `cairn test`: runs scenarios, and prints a line for each.
#include "base/array.h"
#include "base/suggest.h"
#include "cli/cli.h"
#include "game/scenario.h"
#include "script/script.h"

#include <stdio.h>
#include <string.h>

static void print_line(const char* indent, const char* line, size_t length)
{
    cairn_text raw = {0};
    cairn_text safe = {0};
    cairn_text_add_bytes(&raw, line, length);
    cairn_text_add_printable(&safe, cairn_text_string(&raw));
    cli_print("%s%s\n", length > 0 ? indent : "", cairn_text_string(&safe));
    cairn_text_free(&raw);
    cairn_text_free(&safe);
}

// An error starts its line, where editors look for places. The notes that explain it are indented below.
static void print_failure(const cairn_report* report)
{
    for (uint32_t i = 0; i < report->count; i++) {
        const cairn_message message = report->messages[i];
        if (message.severity == CAIRN_NOTE) {
            for (const char* line = message.text; *line != '\0';) {
                const size_t length = strcspn(line, "\n");
                print_line("    ", line, length);
                line += length + (line[length] == '\n' ? 1 : 0);
            }
        } else {
            cairn_text line = {0};
            cli_add_message(&line, message);
            print_line("", cairn_text_string(&line), strcspn(cairn_text_string(&line), "\n"));
            cairn_text_free(&line);
        }
    }
}

static bool passes(const cli_game* game, const cairn_scenario* scenario)
{
    cairn_scripts* scripts = game->library.private_.scripts;
    const cairn_scenario_run_def def = {.scripts = cairn_scripts_file_count(scripts) > 0 ? scripts : NULL};
    cairn_report report = {0};
    const cairn_status status = cairn_scenario_run(scenario, &def, &report);
    if (status != CAIRN_OK && status != CAIRN_BAD_INPUT) {
        cairn_report_error(&report, scenario->place, "%s", cairn_status_text(status));
    }
    cli_print("%s", status == CAIRN_OK ? "ok    " : "FAIL  ");
    print_line("", scenario->name, strlen(scenario->name));
    print_failure(&report);
    (void)fflush(stdout);
    cairn_report_free(&report);
    return status == CAIRN_OK;
}

static bool is_in_scope(const cli_call* call, const cairn_scenario* scenario)
{
    return cli_operand(call, 0) == NULL || scenario->was_asked_for;
}

static cli_exit explain_idleness(const cli_call* call, const cli_game* game, cairn_scenarios scenarios)
{
    cairn_suggestion suggestion = {.typed = cli_text(call, "only", "")};
    uint32_t count = 0;
    for (uint32_t i = 0; i < scenarios.count; i++) {
        if (is_in_scope(call, &scenarios.items[i])) {
            cairn_suggestion_offer(&suggestion, scenarios.items[i].name);
            count++;
        }
    }
    if (count > 0) {
        return cli_error("no scenario has '%s' in its name%s", suggestion.typed,
                         cairn_suggestion_hint(&suggestion).text);
    }
    if (cli_operand(call, 0) != NULL) {
        return cli_error("there are no scenarios to run: the files given have none under a 'scenarios' key");
    }
    return cli_error("there are no scenarios to run: no file of the game '%s' has a 'scenarios' key",
                     cairn_content_game_id(game->library.content));
}

static cli_exit run_scenarios(const cli_call* call, const cli_game* game)
{
    cairn_report report = {0};
    cairn_scenarios scenarios;
    if (cli_finish(cairn_scenarios_read(game->library.content, &scenarios, &report), &report) !=
        CLI_EXIT_SUCCESS) {
        return CLI_EXIT_FAILURE;
    }
    uint32_t passed = 0;
    uint32_t failed = 0;
    for (uint32_t i = 0; i < scenarios.count; i++) {
        const cairn_scenario* scenario = &scenarios.items[i];
        if (is_in_scope(call, scenario) && strstr(scenario->name, cli_text(call, "only", "")) != NULL) {
            *(passes(game, scenario) ? &passed : &failed) += 1;
        }
    }
    if (passed + failed == 0) {
        return explain_idleness(call, game, scenarios);
    }
    cli_print("%u passed, %u failed\n", passed, failed);
    return failed == 0 ? CLI_EXIT_SUCCESS : CLI_EXIT_FAILURE;
}

static cli_exit run(const cli_call* call)
{
    const cairn_allocator allocator = {0};
    CAIRN_ARRAY(const char*) files = {0};
    bool has_memory = true;
    for (uint32_t i = 0; cli_operand(call, i) != NULL && has_memory; i++) {
        has_memory = CAIRN_ARRAY_PUSH(allocator, &files, cli_operand(call, i));
    }
    cli_exit result = has_memory ? CLI_EXIT_FAILURE : cli_error("%s", cairn_status_text(CAIRN_OUT_OF_MEMORY));
    cli_game game;
    if (has_memory && cli_load_game_with_files(call, files.items, files.count, &game)) {
        result = run_scenarios(call, &game);
        cli_free_game(&game);
    }
    CAIRN_ARRAY_FREE(allocator, &files);
    return result;
}

const cli_command cli_test_command = {
    .name = "test",
    .summary = "Runs scenarios: tests of content that are written in YAML.",
    .usage = "[FILE...]",
    .details = "With no FILE it runs the scenarios of the game and of each --mod. Each is played\n"
               "plainly, with a save and a load at every frame, on two threads, and with the Lua\n"
               "state rebuilt at every frame, and must give the same state every time. A failure\n"
               "says what was expected, what was found, and why. The exit code is 1 if any fails,\n"
               "or if there is none to run.",
    .example = "cairn test\ncairn test --mod my_mod --only poison\ncairn test my_scenarios.yaml",
    .most_operands = UINT32_MAX,
    .reads_content = true,
    .options = CLI_OPTIONS({.name = "only",
                            .form = CLI_TEXT,
                            .value_name = "TEXT",
                            .help = "Run only the scenarios that have this in their names."}),
    .run = run,
};
