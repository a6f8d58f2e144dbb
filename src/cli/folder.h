// A folder for a command to write in.
#ifndef CAIRN_SRC_CLI_FOLDER_H
#define CAIRN_SRC_CLI_FOLDER_H

/// Makes a folder inside one that exists, unless it is there already. Returns 0, or the errno that says why
/// there is no such folder.
int cli_make_folder(const char* path);

#endif
