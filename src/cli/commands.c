// The program's commands, in the order that its help lists them.
#include "cli/cli.h"

const cli_command* const cli_commands[] = {
    &cli_play_command, &cli_new_command,   &cli_edit_command,   &cli_sim_command, &cli_check_command,
    &cli_show_command, &cli_rig_command,   &cli_hear_command,   &cli_gen_command, &cli_roll_command,
    &cli_path_command, &cli_fov_command,   &cli_talk_command,   &cli_why_command, &cli_test_command,
    &cli_soak_command, &cli_lines_command, &cli_schema_command,
};
const uint32_t cli_command_count = CAIRN_COUNT_OF(cli_commands);
