// A player's own folder. Whatever goes wrong there is reported, and play goes on.
#ifndef CAIRN_SRC_CLI_PLAY_USER_FILES_H
#define CAIRN_SRC_CLI_PLAY_USER_FILES_H

#include "cli/cli.h"

#define CLI_PATH_SIZE 4096

/// Zeroed, it is nowhere: nothing is read from it or written to it.
typedef struct cli_user_file {
    char path[CLI_PATH_SIZE];
    bool is_writable; ///< False too when what is there could be neither used nor moved.
} cli_user_file;

/// False, with a warning, if there is no folder for them.
bool cli_find_user_files(const cairn_library* library, cli_user_file* settings, cli_user_file* autosave,
                         cairn_report* report);

bool cli_user_file_exists(const cli_user_file* file);

/// Moves a file that could not be used to a name that nothing has, and says so.
void cli_set_aside(cli_user_file* file, const cairn_registry* registry, cairn_report* report);

/// Adds a warning in the words of one of the texts, whose `{path}` is `path`.
void cli_warn_of_file(const cairn_registry* registry, const char* id, const char* path, cairn_report* report);

#endif
