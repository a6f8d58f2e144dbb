#include "cli/data_folder.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

// Where the data lies, from the executable's folder: in a build folder, and once installed.
static const char* const data_folders[] = {"share/cairn", CAIRN_DATA_FROM_PROGRAM};

static void add_own_folder(cairn_text* path)
{
    char* executable = realpath("/proc/self/exe", NULL);
    if (executable != NULL) {
        cairn_text_add_bytes(path, executable, (size_t)(strrchr(executable, '/') - executable) + 1);
    }
    free(executable);
}

// Frees the path. `report` may be null.
static char* resolve(cairn_text* path, cairn_report* report)
{
    char* found = path->failed ? NULL : realpath(cairn_text_string(path), NULL);
    if (found == NULL) {
        cairn_report_add(report, CAIRN_ERROR, (cairn_place){.file = cairn_text_string(path)},
                         "this folder comes with the program, but is missing");
    }
    cairn_text_free(path);
    return found;
}

char* cli_find_program_folder(const char* folder, cairn_report* report)
{
    cairn_text path = {0};
    if (folder[0] != '/') {
        add_own_folder(&path);
    }
    cairn_text_add(&path, folder);
    return resolve(&path, report);
}

char* cli_find_bundled_game(const char* name, cairn_report* report)
{
    char* found = NULL;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(data_folders) && found == NULL; i++) {
        cairn_text path = {0};
        add_own_folder(&path);
        cairn_text_format(&path, "%s/games/%s", data_folders[i], name);
        found = resolve(&path, i + 1 == CAIRN_COUNT_OF(data_folders) ? report : NULL);
    }
    return found;
}
