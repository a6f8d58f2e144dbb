#include "base/file.h"

#include <cairn/base/name.h>

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    READ_SIZE = 16 * 1024,
    NEW_FILE_MODE = 0666,
    PERMISSION_BITS = 0777,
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
    case EDQUOT:
        return "the disk is full";
    case EFBIG:
        return "the file would be larger than the system allows";
    case EROFS:
        return "the disk is read-only";
    case ENAMETOOLONG:
        return "the path is too long";
    case ELOOP:
        return "its links go round in a circle";
    default:
        return "the system reported an error";
    }
}

static cairn_status fail(cairn_report* report, const char* path, const char* verb, int error)
{
    cairn_report_error(report, (cairn_place){.file = path}, "cannot %s this file: %s", verb, explain(error));
    return CAIRN_FILE_ERROR;
}

static cairn_status read_all(int file, const char* path, size_t limit, cairn_text* contents,
                             cairn_report* report)
{
    struct stat facts;
    size_t total = fstat(file, &facts) == 0 && (uint64_t)facts.st_size > limit ? limit + 1 : 0;
    while (total <= limit) {
        char bytes[READ_SIZE];
        const ssize_t count = read(file, bytes, sizeof bytes);
        if (count < 0 && errno == EINTR) {
            continue;
        }
        if (count < 0) {
            return fail(report, path, "read", errno);
        }
        cairn_text_add_bytes(contents, bytes, (size_t)count);
        if (contents->failed) {
            cairn_report_error(report, (cairn_place){.file = path}, "out of memory");
            return CAIRN_OUT_OF_MEMORY;
        }
        if (count == 0) {
            return CAIRN_OK;
        }
        total += (size_t)count;
    }
    cairn_report_error(report, (cairn_place){.file = path}, "this file is larger than the limit of %zu MiB",
                       limit / CAIRN_MEBIBYTE);
    return CAIRN_OVER_LIMIT;
}

cairn_status cairn_file_read(const char* path, size_t limit, cairn_text* contents, cairn_report* report)
{
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return fail(report, path, "read", errno);
    }
    const cairn_status status = read_all(file, path, limit, contents, report);
    close(file);
    return status;
}

// Writes and closes an open file. Returns 0 or an errno.
static int write_and_close(int file, const uint8_t* bytes, size_t size, bool to_disk)
{
    int error = 0;
    while (size > 0 && error == 0) {
        const ssize_t count = write(file, bytes, size);
        if (count >= 0) {
            bytes += count;
            size -= (size_t)count;
        } else if (errno != EINTR) {
            error = errno;
        }
    }
    if (error == 0 && to_disk && fsync(file) != 0) {
        error = errno;
    }
    return close(file) != 0 && error == 0 ? errno : error;
}

static int replace(const char* path, const void* bytes, size_t size, const struct stat* old,
                   cairn_write_options options)
{
    // The file's own name may already be as long as a name can be, so the draft's is made from its hash.
    char draft[PATH_MAX];
    const char* slash = strrchr(path, '/');
    const int folder_length = slash != NULL ? (int)(slash + 1 - path) : 0;
    if (snprintf(draft, sizeof draft, "%.*s%016" PRIx64 ".%ld.part", folder_length, path,
                 cairn_name_of(path).hash, (long)getpid()) >= (int)sizeof draft) {
        return ENAMETOOLONG;
    }
    const int file = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, NEW_FILE_MODE);
    if (file < 0) {
        return errno;
    }
    if (old != NULL) {
        fchmod(file, old->st_mode & PERMISSION_BITS);
    }
    int error = write_and_close(file, bytes, size, !options.is_hasty);
    if (error == 0 && options.may_replace != NULL && !options.may_replace(options.context)) {
        error = ECANCELED;
    }
    if (error == 0 && rename(draft, path) != 0) {
        error = errno;
    }
    if (error != 0) {
        unlink(draft);
    }
    return error;
}

cairn_status cairn_file_write_with(const char* path, const void* bytes, size_t size,
                                   cairn_write_options options, cairn_report* report)
{
    struct stat old;
    char target[PATH_MAX];
    int error = 0;
    if (stat(path, &old) != 0) {
        error = replace(path, bytes, size, NULL, options);
    } else if (S_ISREG(old.st_mode)) {
        // A link keeps pointing where it did.
        error = realpath(path, target) != NULL ? replace(target, bytes, size, &old, options) : errno;
    } else {
        const int file = open(path, O_WRONLY | O_CLOEXEC);
        error = file >= 0 ? write_and_close(file, bytes, size, false) : errno;
    }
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
    char folder[PATH_MAX];
    for (const char* slash = strchr(path, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        if (snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path) < (int)sizeof folder) {
            mkdir(folder, S_IRWXU | S_IRWXG | S_IRWXO);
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
