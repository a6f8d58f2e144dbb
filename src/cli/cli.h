// What a command of the `cairn` program is made of. A command is a table and a function:
//
//     static cli_exit run(const cli_call* call)
//     {
//         cli_game game;
//         if (!cli_load_game(call, &game)) {
//             return CLI_EXIT_FAILURE;
//         }
//         cli_print("%" PRId64 " frames\n", cli_integer(call, "frames", 600));
//         cli_free_game(&game);
//         return CLI_EXIT_SUCCESS;
//     }
//
//     const cli_command cli_wait_command = {
//         .name = "wait",
//         .summary = "Lets time pass.",
//         .example = "cairn wait --frames 60",
//         .reads_content = true,
//         .options = CLI_OPTIONS({"frames", CLI_INTEGER, "N", "How long.", CAIRN_AT_LEAST(0)}),
//         .run = run,
//     };
//
// The frame handles --help and wrong usage before `run`, and a failure to write stdout after it.
#ifndef CAIRN_SRC_CLI_CLI_H
#define CAIRN_SRC_CLI_CLI_H

#include "base/text.h"

#include <cairn/base/declare.h>
#include <cairn/game/library.h>

#include <jansson.h>

typedef enum cli_exit {
    CLI_EXIT_SUCCESS = 0,
    CLI_EXIT_FAILURE = 1, ///< Bad input or a failed check.
    CLI_EXIT_USAGE = 2,
} cli_exit;

typedef enum cli_form {
    CLI_FLAG,     ///< Takes no value.
    CLI_TEXT,     ///< Any text but the empty one.
    CLI_INTEGER,  ///< A whole number.
    CLI_NUMBER,   ///< A finite number.
    CLI_SEED,     ///< A whole number from 0 to 2^64 - 1.
    CLI_INTEGERS, ///< `count` whole numbers with `separator` between them: 64x64, -3,0,8,8 or 1..100.
} cli_form;

typedef struct cli_option {
    const char* name; ///< Without the dashes.
    cli_form form;
    const char* value_name; ///< For the help: "N", "FILE", "WxH". Null for a flag.
    const char* help;
    cairn_range range; ///< For each number: CAIRN_RANGE(-1, 1) or CAIRN_AT_LEAST(0).
    const char* separator;
    uint32_t count;
    bool repeats; ///< It may be given more than once.
} cli_option;

/// A table of options, ended by a null.
#define CLI_OPTIONS(...) ((const cli_option[]){__VA_ARGS__, {.name = NULL}})

/// A command line that fits its command's table.
typedef struct cli_call cli_call;

typedef struct cli_command {
    const char* name;
    const char* summary; ///< One sentence.
    const char* usage;   ///< Its operands, such as "PRESET" or "[LEVEL]". Null for none.
    const char* details; ///< More for --help, in lines of at most 80 characters. May be null.
    const char* example; ///< Whole command lines, one to a line.
    uint32_t least_operands;
    uint32_t most_operands;
    bool reads_content;        ///< It takes --game and --mod, and can call `cli_load_game`.
    const cli_option* options; ///< May be null.
    cli_exit (*run)(const cli_call* call);
} cli_command;

/// The program's commands, in the order that --help lists them. Null past the last.
const cli_command* cli_command_at(const cli_call* call, uint32_t index);

extern const cli_command cli_play_command;
extern const cli_command cli_new_command;
extern const cli_command cli_edit_command;
extern const cli_command cli_sim_command;
extern const cli_command cli_check_command;
extern const cli_command cli_show_command;
extern const cli_command cli_rig_command;
extern const cli_command cli_lines_command;
extern const cli_command cli_hear_command;
extern const cli_command cli_gen_command;
extern const cli_command cli_roll_command;
extern const cli_command cli_path_command;
extern const cli_command cli_fov_command;
extern const cli_command cli_talk_command;
extern const cli_command cli_why_command;
extern const cli_command cli_test_command;
extern const cli_command cli_soak_command;
extern const cli_command cli_schema_command;

// Reading the command line. Asking for an option that is not in the table, or as another form, asserts.

/// Whether an option of any form was given.
bool cli_has(const cli_call* call, const char* name);

/// An option's value, or `fallback` if it was not given.
const char* cli_text(const cli_call* call, const char* name, const char* fallback);
int64_t cli_integer(const cli_call* call, const char* name, int64_t fallback);
double cli_number(const cli_call* call, const char* name, double fallback);
uint64_t cli_seed(const cli_call* call, const char* name, uint64_t fallback);

/// Fills the option's `count` numbers. False, with nothing written, if it was not given.
bool cli_integers(const cli_call* call, const char* name, int64_t* numbers);

/// The values of a text option that repeats, in the order given. Null past the end.
const char* cli_text_at(const cli_call* call, const char* name, uint32_t index);

/// The words that are not options. Null past the end.
const char* cli_operand(const cli_call* call, uint32_t index);

/// Whether writing to one path would overwrite the other. Either may be null, or not exist yet.
bool cli_is_same_file(const char* a, const char* b);

// Messages, on stderr. Their text is made safe for a terminal. Format fractions with `cairn_format_double`.

/// For wrong usage that a table cannot state. Points to --help, and returns CLI_EXIT_USAGE.
CAIRN_PRINTF(2, 3) cli_exit cli_usage_error(const cli_call* call, const char* format, ...);

/// Prints "cairn: error: ..." and returns CLI_EXIT_FAILURE.
CAIRN_PRINTF(1, 2) cli_exit cli_error(const char* format, ...);

/// Adds a message to a text, as `cli_print_report` prints it.
void cli_add_message(cairn_text* line, cairn_message message);

/// Prints each message as "file:line:column: error: cause", and clears the report.
void cli_print_report(cairn_report* report);

/// Prints and clears the report, and explains a failure that it does not. Success only for CAIRN_OK with no
/// error in the report.
cli_exit cli_finish(cairn_status status, cairn_report* report);

// Results, on stdout.

/// Like printf, but whatever could upset a terminal is escaped, except line breaks.
CAIRN_PRINTF(1, 2) void cli_print(const char* format, ...);

/// Prints a value on one line, and releases it. Null, which Jansson gives when out of memory, is an error.
cli_exit cli_print_json(json_t* value);

/// A number that prints in its shortest form: 0.1 for 0.1F, and 20 for 20.0. JSON's null if it is not finite.
/// These all return a new reference, or null when out of memory.
json_t* cli_json_float(float number);
json_t* cli_json_double(double number);

/// A string, with U+FFFD for any bytes that are not UTF-8.
json_t* cli_json_text(const char* text);

/// A reflected value, as content spells it: names, enums and colors as strings, and vectors as arrays.
json_t* cli_json_value(const cairn_type* type, const void* value, cairn_names* names);

// Content.

typedef struct cli_game {
    cairn_library library;
    const char** mods; ///< What its def points to.
    char* folder;      ///< The same, if the program had to find it.
} cli_game;

/// Fills in only the library's def, as `cli_try_to_load_game` would. Free the game whatever it returns.
cairn_status cli_describe_game(const cli_call* call, cli_game* game, cairn_report* report);

/// Loads each --mod over --game, else over the current folder if it has a game.yaml, else over the
/// program's own game, and prints the faults and warnings. After a failure there is nothing to free.
bool cli_load_game(const cli_call* call, cli_game* game);

/// The same, with YAML files that belong to no package. Their names must outlive the game.
bool cli_load_game_with_files(const cli_call* call, const char* const* files, uint32_t file_count,
                              cli_game* game);

/// Loads as far as it can, and leaves the faults in the report. Free the game whatever it returns.
cairn_status cli_try_to_load_game(const cli_call* call, const char* const* files, uint32_t file_count,
                                  cli_game* game, cairn_report* report);

void cli_free_game(cli_game* game);

/// Opens the model and sound files that a library names, and reports their faults.
cairn_status cli_check_files(const cairn_library* library, cairn_report* report);

/// The definition that the user named, under a key such as "levels". If there is none it prints an error,
/// with a suggestion, and returns null.
const cairn_definition* cli_find_definition(const cli_game* game, const char* key, const char* id);

#endif
