// Folders that are found from the executable's own place, so that an installed tree can be moved.
#ifndef CAIRN_SRC_CLI_DATA_FOLDER_H
#define CAIRN_SRC_CLI_DATA_FOLDER_H

#include <cairn/base/report.h>

/// The real path of a folder that is named from the executable's own, unless it is absolute. The caller frees
/// it with `free`. Null, with an error reported, if there is none.
char* cli_find_program_folder(const char* folder, cairn_report* report);

/// The same, for one of the games that come with Cairn.
char* cli_find_bundled_game(const char* name, cairn_report* report);

#endif
