// For `cairn talk`: a game's Yarn functions, answered from the command line since there is no world to ask.
#ifndef CAIRN_SRC_CLI_STAND_INS_H
#define CAIRN_SRC_CLI_STAND_INS_H

#include "base/array.h"
#include "base/table.h"
#include "base/text.h"
#include "cli/cli.h"

#include <cairn/dialogue.h>

/// Zeroed, it is empty. It is the `context` of the host that runs the program.
typedef struct cli_stand_ins {
    cli_game game;
    CAIRN_ARRAY(cairn_dialogue_function) functions;
    cairn_text answers; // Each NAME=VALUE, with a terminator.
    cairn_table noted;  // The functions that have been found to have no answer.
} cli_stand_ins;

/// Lists the engine's functions, and with --game or --mod those of their Lua; and reads --answer.
cairn_status cli_open_stand_ins(const cli_call* call, cli_stand_ins* stand_ins, cairn_report* report);

void cli_close_stand_ins(cli_stand_ins* stand_ins);

#endif
