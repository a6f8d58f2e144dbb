// The program's commands, in the order that its help lists them.
#include "cli/call.h"

static const cli_command* const commands[] = {
    &cli_play_command, &cli_new_command,   &cli_edit_command,   &cli_sim_command, &cli_check_command,
    &cli_show_command, &cli_rig_command,   &cli_hear_command,   &cli_gen_command, &cli_roll_command,
    &cli_path_command, &cli_fov_command,   &cli_talk_command,   &cli_why_command, &cli_test_command,
    &cli_soak_command, &cli_lines_command, &cli_schema_command,
};

const cli_command* cli_command_at(const cli_call* call, uint32_t index)
{
    // An executable with a game of its own does not come with the starter.
    const cli_command* left_out = call->program.folder != NULL ? &cli_new_command : NULL;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(commands); i++) {
        if (commands[i] != left_out && index-- == 0) {
            return commands[i];
        }
    }
    return NULL;
}
