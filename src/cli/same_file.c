#include "cli/cli.h"

#include <string.h>
#include <sys/stat.h>

bool cli_is_same_file(const char* a, const char* b)
{
    struct stat first;
    struct stat second;
    if (a == NULL || b == NULL) {
        return false;
    }
    if (stat(a, &first) != 0 || stat(b, &second) != 0) {
        return strcmp(a, b) == 0;
    }
    return S_ISREG(first.st_mode) && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}
