#include "base/disk.h"

#ifndef _WIN32

#include <cairn/base/name.h>

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    NEW_FILE_MODE = 0666,
    PERMISSION_BITS = 0777,
    MOST_DRAFTS = 1024, // Of one file at one time.
};

int cairn_disk_open(const char* path, cairn_open_file* file)
{
    const int handle = open(path, O_RDONLY | O_CLOEXEC);
    if (handle < 0) {
        return errno;
    }
    struct stat facts;
    *file = (cairn_open_file){handle, fstat(handle, &facts) == 0 ? (uint64_t)facts.st_size : 0};
    return 0;
}

int cairn_disk_read(cairn_open_file file, char* bytes, uint32_t capacity, size_t* count)
{
    ssize_t taken = 0;
    do {
        taken = read((int)file.handle, bytes, capacity);
    } while (taken < 0 && errno == EINTR);
    *count = taken > 0 ? (size_t)taken : 0;
    return taken < 0 ? errno : 0;
}

void cairn_disk_close(cairn_open_file file)
{
    close((int)file.handle);
}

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

static bool is_named(int file, const char* name)
{
    struct stat opened;
    struct stat named;
    return fstat(file, &opened) == 0 && lstat(name, &named) == 0 && opened.st_dev == named.st_dev &&
           opened.st_ino == named.st_ino;
}

// Whether this process has a new draft to itself. A file system that has no locks is used without.
static bool claim(int file, const char* draft)
{
    return (flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) && is_named(file, draft);
}

// The system drops a lock however its holder ends, so only getting it proves that the writer has gone. NFS
// gives it only for a file that is open for writing, which the draft of a read-only file cannot be.
static void remove_if_abandoned(const char* draft)
{
    const int flags = O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK;
    int file = open(draft, O_WRONLY | flags);
    if (file < 0 && errno == EACCES) {
        file = open(draft, O_RDONLY | flags);
    }
    if (file >= 0) {
        if (flock(file, LOCK_EX | LOCK_NB) == 0 && is_named(file, draft)) {
            unlink(draft);
        }
        close(file);
    }
}

// Returns a new, locked file beside `path`, or -1 with errno set. Drafts take the first free number, so one
// that a killed writer left is found and removed by the next. The file's own name may already be as long as a
// name can be, so the draft's is made from its hash.
static int open_draft(const char* path, int folder_length, char draft[PATH_MAX])
{
    const uint64_t hash = cairn_name_of(path + folder_length).hash;
    for (int number = 0; number < MOST_DRAFTS; number++) {
        if (snprintf(draft, PATH_MAX, "%.*s%016" PRIx64 ".%d.part", folder_length, path, hash, number) >=
            PATH_MAX) {
            errno = ENAMETOOLONG;
            return -1;
        }
        remove_if_abandoned(draft);
        const int file = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
        if (file >= 0 ? claim(file, draft) : errno != EEXIST) {
            return file;
        }
        if (file >= 0) {
            close(file);
        }
    }
    errno = EBUSY;
    return -1;
}

// Makes a rename outlast a loss of power, where the file system allows it.
static void flush_folder(const char* path, int folder_length)
{
    char name[PATH_MAX];
    snprintf(name, sizeof name, "%.*s.", folder_length, path);
    const int folder = open(name, O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

static int replace(const char* path, const void* bytes, size_t size, const struct stat* old,
                   cairn_write_options options)
{
    char draft[PATH_MAX];
    const char* slash = strrchr(path, '/');
    const int folder_length = slash != NULL ? (int)(slash + 1 - path) : 0;
    const int lock = open_draft(path, folder_length, draft);
    if (lock < 0) {
        return errno;
    }
    if (old != NULL) {
        fchmod(lock, old->st_mode & PERMISSION_BITS);
    }
    // Some errors show only on closing, and the lock must last until the draft has gone.
    const int file = fcntl(lock, F_DUPFD_CLOEXEC, 0);
    int error = file >= 0 ? write_and_close(file, bytes, size, !options.is_hasty) : errno;
    if (error == 0 && options.may_replace != NULL && !options.may_replace(options.context)) {
        error = ECANCELED;
    }
    if (error == 0 && rename(draft, path) != 0) {
        error = errno;
    }
    if (error != 0) {
        unlink(draft);
    } else if (!options.is_hasty) {
        flush_folder(path, folder_length);
    }
    close(lock);
    return error;
}

int cairn_disk_write(const char* path, const void* bytes, size_t size, cairn_write_options options)
{
    struct stat old;
    if (stat(path, &old) != 0) {
        return replace(path, bytes, size, NULL, options);
    }
    if (S_ISREG(old.st_mode)) {
        // A link keeps pointing where it did.
        char target[PATH_MAX];
        return realpath(path, target) != NULL ? replace(target, bytes, size, &old, options) : errno;
    }
    const int file = open(path, O_WRONLY | O_CLOEXEC);
    return file >= 0 ? write_and_close(file, bytes, size, false) : errno;
}

int cairn_disk_make_folder(const char* path)
{
    return mkdir(path, PERMISSION_BITS) == 0 ? 0 : errno;
}

#endif
