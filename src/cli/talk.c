// `cairn talk`: plays Yarn files, with no game behind them.
#include "base/file.h"
#include "base/number.h"
#include "cli/stand_ins.h"

#include <cairn/dialogue.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum {
    MOST_FILES = 256,
    MOST_STEPS = 100000, // Between choices, beyond one for each line and command of the program.
    CHOICE_SIZE = 32,
};

typedef struct talk {
    const cli_call* call;
    cli_stand_ins stand_ins;
    cairn_dialogue* program;
    cairn_dialogue_state state;
    cairn_dialogue_host host;
    cairn_dialogue_view view;
    cairn_report report;
    const char* choices; // What is left of --choose.
    uint32_t steps_left;
    bool is_over;
} talk;

// Reads a number that ends at a comma or with the text, and moves past it.
static bool take_choice(const char** list, int64_t* choice)
{
    char digits[CHOICE_SIZE] = "";
    const char* start = *list + strspn(*list, " ");
    const size_t length = strcspn(start, ", \r\n");
    const char* end = start + length + strspn(start + length, " \r\n");
    memcpy(digits, start, length < sizeof digits ? length : 0);
    *list = end + (*end == ',' ? 1 : 0);
    return cairn_parse_int64(digits, choice) && *choice >= 0 && *choice < UINT32_MAX &&
           (*end == ',' || *end == '\0');
}

static cairn_status compile(talk* session)
{
    cairn_text texts[MOST_FILES] = {0};
    cairn_dialogue_source sources[MOST_FILES];
    cairn_dialogue_def def = {.sources = sources};
    cairn_status status = cli_open_stand_ins(session->call, &session->stand_ins, &session->report);
    def.functions = session->stand_ins.functions.items;
    def.function_count = session->stand_ins.functions.count;
    for (uint32_t i = 0; cli_operand(session->call, i) != NULL; i++) {
        const char* path = cli_operand(session->call, i);
        const cairn_status read = cairn_file_read(path, CAIRN_TEXT_FILE_LIMIT, &texts[i], &session->report);
        status = status == CAIRN_OK ? read : status;
        sources[def.source_count++] = (cairn_dialogue_source){path, texts[i].bytes, texts[i].length};
    }
    status = status == CAIRN_OK ? cairn_dialogue_compile(&def, &session->program, &session->report) : status;
    for (uint32_t i = 0; i < def.source_count; i++) {
        cairn_text_free(&texts[i]);
    }
    return status;
}

static cli_exit print_json(const cairn_dialogue_view* view)
{
    if (view->phase == CAIRN_DIALOGUE_LINE) {
        return cli_print_json(json_pack("{so}", "line", cli_json_text(view->line.full_text)));
    }
    if (view->phase == CAIRN_DIALOGUE_COMMAND) {
        return cli_print_json(json_pack("{so}", "command", cli_json_text(view->command.text)));
    }
    json_t* options = json_array();
    for (uint32_t i = 0; i < view->option_count; i++) {
        json_t* option = json_pack("{sosb}", "text", cli_json_text(view->options[i].full_text), "enabled",
                                   (int)view->options[i].is_enabled);
        if (json_array_append_new(options, option) != 0) {
            json_decref(options);
            return cli_print_json(NULL);
        }
    }
    return cli_print_json(json_pack("{so}", "options", options));
}

static cli_exit print_plainly(const cairn_dialogue_view* view)
{
    if (view->phase == CAIRN_DIALOGUE_LINE) {
        cli_print("%s\n", view->line.full_text);
    } else if (view->phase == CAIRN_DIALOGUE_COMMAND) {
        cli_print("<<%s>>\n", view->command.text);
    }
    for (uint32_t i = 0; i < view->option_count; i++) {
        cli_print("  %" PRIu32 ". %s%s\n", i + 1, view->options[i].full_text,
                  view->options[i].is_enabled ? "" : " (unavailable)");
    }
    return CLI_EXIT_SUCCESS;
}

static bool choose(talk* session, int64_t choice)
{
    return cairn_dialogue_choose(&session->state, &session->host,
                                 choice > 0 ? (uint32_t)choice - 1 : CAIRN_DIALOGUE_NO_OPTION);
}

// Asks until it has an answer. False if nobody is there, or the input ends.
static bool ask(talk* session)
{
    char typed[CHOICE_SIZE];
    while (isatty(STDIN_FILENO) != 0 && !cli_has(session->call, "json")) {
        cli_print("> ");
        fflush(stdout);
        const char* list = fgets(typed, sizeof typed, stdin);
        int64_t choice = 0;
        if (list == NULL) {
            break;
        }
        if (take_choice(&list, &choice) && choose(session, choice)) {
            return true;
        }
        cli_print("Type the number of an available option.\n");
    }
    return false;
}

static cli_exit answer(talk* session)
{
    const cairn_dialogue_view* view = &session->view;
    bool has_way = false;
    for (uint32_t i = 0; i < view->option_count; i++) {
        has_way = has_way || view->options[i].is_enabled;
    }
    const char* rest = session->choices;
    int64_t choice = 0;
    const bool is_given = take_choice(&rest, &choice);
    if (!has_way) {
        // There is nothing to decide, so this takes up a choice only if that is 0.
        session->choices = choice == 0 ? rest : session->choices;
        choose(session, 0);
        return CLI_EXIT_SUCCESS;
    }
    session->choices = rest;
    if (!is_given) {
        session->is_over = !ask(session);
        if (session->is_over) {
            cairn_report_add(&session->report, CAIRN_NOTE, view->options[0].source->place,
                             "stopped at these options; give more choices with --choose to go on");
        }
    } else if (choice > view->option_count) {
        return cli_error("--choose gives %" PRId64 " where the options run from 1 to %" PRIu32, choice,
                         view->option_count);
    } else if (!choose(session, choice)) {
        return cli_error("--choose gives %" PRId64 ", but the option '%s' is unavailable", choice,
                         view->options[choice - 1].full_text);
    } else if (choice > 0 && !cli_has(session->call, "json")) {
        cli_print("> %" PRId64 "\n", choice);
    }
    session->steps_left += MOST_STEPS;
    return CLI_EXIT_SUCCESS;
}

static cli_exit play(talk* session)
{
    const cairn_dialogue* program = session->program;
    session->steps_left = MOST_STEPS;
    for (uint32_t i = 0;
         cairn_dialogue_line_at(program, i) != NULL || cairn_dialogue_command_at(program, i) != NULL; i++) {
        session->steps_left += 2;
    }
    cairn_status status = cairn_dialogue_start(program, &session->state, &session->host,
                                               cli_text(session->call, "node", "Start"), &session->report);
    cli_exit code = CLI_EXIT_SUCCESS;
    while (status == CAIRN_OK && code == CLI_EXIT_SUCCESS && !session->is_over && ferror(stdout) == 0) {
        status = cairn_dialogue_advance(program, &session->state, &session->host, &session->report);
        status = status == CAIRN_OK
                     ? cairn_dialogue_look(program, &session->state, &session->host, &session->view)
                     : status;
        if (status != CAIRN_OK || session->view.phase == CAIRN_DIALOGUE_IDLE) {
            break;
        }
        if (session->steps_left-- == 0) {
            return cli_error("the dialogue went on for over %d steps with nothing to choose; is there an "
                             "endless loop in '%s'?",
                             MOST_STEPS, cairn_names_find(session->host.names, session->state.node));
        }
        code = cli_has(session->call, "json") ? print_json(&session->view) : print_plainly(&session->view);
        code = code == CLI_EXIT_SUCCESS && session->view.option_count > 0 ? answer(session) : code;
    }
    if (status == CAIRN_OK && code == CLI_EXIT_SUCCESS && *session->choices != '\0') {
        cairn_report_add(&session->report, CAIRN_WARNING, (cairn_place){0},
                         "the dialogue ended with choices left over: %s", session->choices);
    }
    return cli_finish(status, &session->report) == CLI_EXIT_SUCCESS ? code : CLI_EXIT_FAILURE;
}

static cli_exit run(const cli_call* call)
{
    cairn_random random = {cli_seed(call, "seed", 0)};
    talk session = {.call = call,
                    .choices = cli_text(call, "choose", ""),
                    .host = {.random = &random,
                             .saliency = cli_has(call, "seed") ? CAIRN_DIALOGUE_RANDOM_BEST_LEAST_SEEN
                                                               : CAIRN_DIALOGUE_BEST_LEAST_SEEN}};
    for (const char* list = session.choices; *list != '\0';) {
        int64_t choice = 0;
        if (!take_choice(&list, &choice)) {
            return cli_usage_error(call,
                                   "--choose takes numbers with commas between them, such as 1,2, not '%s'",
                                   session.choices);
        }
    }
    session.host.context = &session.stand_ins;
    session.host.names = cairn_names_create(NULL);
    cli_exit code =
        cli_finish(session.host.names != NULL ? compile(&session) : CAIRN_OUT_OF_MEMORY, &session.report);
    code = code == CLI_EXIT_SUCCESS ? play(&session) : code;
    cairn_report_free(&session.report);
    cairn_dialogue_view_free(&session.view);
    cairn_value_free(session.host.allocator, CAIRN_TYPE(cairn_dialogue_state), &session.state);
    cairn_dialogue_destroy(session.program);
    cairn_names_destroy(session.host.names);
    cli_close_stand_ins(&session.stand_ins);
    return code;
}

const cli_command cli_talk_command = {
    .name = "talk",
    .summary = "Plays a dialogue written in Yarn.",
    .usage = "F.yarn...",
    .details = "The files are one program, played from the node Start. Commands are printed,\n"
               "not carried out, and a game's functions give what --answer says; --game or --mod\n"
               "adds those in Lua. When the choices run out it asks at the terminal, or else\n"
               "stops at the options.",
    .example = "cairn talk porter.yarn\n"
               "cairn talk porter.yarn --choose 1,2 --json",
    .reads_content = true,
    .least_operands = 1,
    .most_operands = MOST_FILES,
    .options = CLI_OPTIONS(
        {.name = "choose",
         .form = CLI_TEXT,
         .value_name = "1,2",
         .help = "The options to pick, counting from 1; 0 picks none."},
        {.name = "answer",
         .form = CLI_TEXT,
         .value_name = "F=V,...",
         .help = "What the game's functions give, such as wears=true."},
        {.name = "node", .form = CLI_TEXT, .value_name = "TITLE", .help = "Start from this node."},
        {.name = "seed",
         .form = CLI_SEED,
         .value_name = "N",
         .help = "Seeds the dice, and has groups break ties at random."},
        {.name = "json", .form = CLI_FLAG, .help = "Print each step as a line of JSON."}),
    .run = run,
};
