#include "base/file.h"

#include "base/disk.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum {
    READ_SIZE = 16 * 1024,
    LONGEST_PATH = 4096,
};

// strerror's text follows the locale and is not safe on several threads.
static const char* explain(int error)
{
    switch (error) {
    case ENOENT:
        return "there is no such file or folder";
    case EACCES:
    case EPERM:
        return "permission is denied";
    case EISDIR:
        return "it is a folder";
    case ENOTDIR:
        return "part of the path is not a folder";
    case ENOSPC:
#ifdef EDQUOT
    case EDQUOT:
#endif
        return "the disk is full";
    case EFBIG:
        return "the file would be larger than the system allows";
    case EROFS:
        return "the disk is read-only";
    case ENAMETOOLONG:
        return "the path is too long";
    case ELOOP:
        return "its links go round in a circle";
    case EBUSY:
        return "another program is using it";
    case EILSEQ:
        return "the system does not allow such a name";
    default:
        return "the system reported an error";
    }
}

static cairn_status fail(cairn_report* report, const char* path, const char* verb, int error)
{
    cairn_report_error(report, (cairn_place){.file = path}, "cannot %s this file: %s", verb, explain(error));
    return CAIRN_FILE_ERROR;
}

static cairn_status read_all(cairn_open_file file, const char* path, size_t limit, cairn_text* contents,
                             cairn_report* report)
{
    size_t total = file.size > limit ? limit + 1 : 0;
    // Room for it all spares the copies of growing. Its size is only a hint: a pipe has none.
    const size_t length = contents->length;
    if (total <= limit && file.size > READ_SIZE && cairn_text_extend(contents, (size_t)file.size) != NULL) {
        cairn_text_truncate(contents, length);
    }
    while (total <= limit) {
        char bytes[READ_SIZE];
        size_t count = 0;
        const int error = cairn_disk_read(file, bytes, sizeof bytes, &count);
        if (error != 0) {
            return fail(report, path, "read", error);
        }
        cairn_text_add_bytes(contents, bytes, count);
        if (contents->failed) {
            cairn_report_error(report, (cairn_place){.file = path}, "out of memory");
            return CAIRN_OUT_OF_MEMORY;
        }
        if (count == 0) {
            return CAIRN_OK;
        }
        total += count;
    }
    cairn_report_error(report, (cairn_place){.file = path}, "this file is larger than the limit of %zu MiB",
                       limit / CAIRN_MEBIBYTE);
    return CAIRN_OVER_LIMIT;
}

cairn_status cairn_file_read(const char* path, size_t limit, cairn_text* contents, cairn_report* report)
{
    cairn_open_file file = {0};
    const int error = cairn_disk_open(path, &file);
    if (error != 0) {
        return fail(report, path, "read", error);
    }
    const cairn_status status = read_all(file, path, limit, contents, report);
    cairn_disk_close(file);
    return status;
}

cairn_status cairn_file_write_with(const char* path, const void* bytes, size_t size,
                                   cairn_write_options options, cairn_report* report)
{
    const int error = cairn_disk_write(path, bytes, size, options);
    if (error == ECANCELED) {
        return CAIRN_FILE_ERROR;
    }
    return error == 0 ? CAIRN_OK : fail(report, path, "write", error);
}

cairn_status cairn_file_write(const char* path, const void* bytes, size_t size, cairn_report* report)
{
    return cairn_file_write_with(path, bytes, size, (cairn_write_options){0}, report);
}

void cairn_file_make_folders(const char* path)
{
    char folder[LONGEST_PATH];
    for (const char* slash = strchr(path, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        if (snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path) < (int)sizeof folder) {
            cairn_disk_make_folder(folder);
        }
    }
}

bool cairn_path_is_inside(const char* path, const char* folder)
{
    const size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0' || length == 1);
}

bool cairn_path_is_relative(const char* path)
{
    const size_t first = strcspn(path, "/\\:");
    return first > 0 && path[first] != ':';
}
