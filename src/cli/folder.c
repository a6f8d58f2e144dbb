#include "cli/folder.h"

#include "base/disk.h"

#include <errno.h>
#include <sys/stat.h>

int cli_make_folder(const char* path)
{
    const int error = cairn_disk_make_folder(path);
    if (error != EEXIST) {
        return error;
    }
    struct stat found;
    if (stat(path, &found) != 0) {
        return errno;
    }
    return S_ISDIR(found.st_mode) ? 0 : ENOTDIR;
}
