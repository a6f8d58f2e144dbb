// Saves and replays on disk.
//
// The file to be replaced first gets a second name. The new one is then written atomically, and only after
// that does the second name become the previous file. So the path always holds a whole file, and up to the
// last step nothing has been given up.
#include <cairn/save.h>

#include "base/file.h"
#include "save/container.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#define DAMAGED_SUFFIX ".damaged"
#define KEPT_SUFFIX ".kept~" // Always the same, so that the next write removes what a killed one left.

void cairn_save_data_free(cairn_save_data* data)
{
    cairn_free(data->allocator, data->bytes, data->size);
    *data = (cairn_save_data){.allocator = data->allocator};
}

cairn_status cairn_save_data_read(cairn_allocator allocator, const char* path, cairn_save_data* data,
                                  cairn_report* report)
{
    *data = (cairn_save_data){.allocator = allocator};
    cairn_text contents = {.allocator = allocator};
    cairn_status status = cairn_file_read(path, CAIRN_MAX_SAVE_SIZE, &contents, report);
    if (status == CAIRN_OK) {
        data->bytes = cairn_reallocate(allocator, contents.bytes, contents.capacity, contents.length);
        if (data->bytes != NULL) {
            data->size = contents.length;
            return CAIRN_OK;
        }
        cairn_report_error(report, (cairn_place){.file = path}, "out of memory");
        status = CAIRN_OUT_OF_MEMORY;
    }
    cairn_text_free(&contents);
    return status;
}

// Not every file system has hard links.
static cairn_status link_or_copy(cairn_allocator allocator, const char* from, const char* to)
{
    unlink(to);
    if (link(from, to) == 0) {
        return CAIRN_OK;
    }
    cairn_save_data old;
    cairn_status status = cairn_save_data_read(allocator, from, &old, NULL);
    status = status == CAIRN_OK ? cairn_file_write(to, old.bytes, old.size, NULL) : status;
    cairn_save_data_free(&old);
    return status;
}

static cairn_status cannot_keep(const char* path, const char* cause, cairn_status status,
                                cairn_report* report)
{
    cairn_report_error(report, (cairn_place){.file = path},
                       "cannot write this file, as the one there now cannot be kept under '%s': %s",
                       CAIRN_SAVE_PREVIOUS_SUFFIX, cause);
    return status;
}

// A file that cannot be read is given the benefit of the doubt, unless it is not there.
static bool is_sound(cairn_allocator allocator, const char* path)
{
    cairn_save_data file;
    const bool is_read = cairn_save_data_read(allocator, path, &file, NULL) == CAIRN_OK;
    const bool sound = is_read ? cairn_container_is_whole(file.bytes, file.size) : access(path, F_OK) == 0;
    cairn_save_data_free(&file);
    return sound;
}

static cairn_status replace(const cairn_save_data* data, const char* path, const char* target,
                            cairn_report* report)
{
    char previous[PATH_MAX];
    char kept[PATH_MAX];
    if (snprintf(previous, sizeof previous, "%s%s", target, CAIRN_SAVE_PREVIOUS_SUFFIX) >=
            (int)sizeof previous ||
        snprintf(kept, sizeof kept, "%s%s", target, KEPT_SUFFIX) >= (int)sizeof kept) {
        return cannot_keep(path, "the path is too long", CAIRN_FILE_ERROR, report);
    }
    // A damaged file must not push out the last good one. Its own suffix is the shorter, so it fits.
    if (!is_sound(data->allocator, target) && is_sound(data->allocator, previous) &&
        snprintf(previous, sizeof previous, "%s%s", target, DAMAGED_SUFFIX) < 0) {
        return cannot_keep(path, "the path is too long", CAIRN_FILE_ERROR, report);
    }
    cairn_status status = link_or_copy(data->allocator, target, kept);
    if (status != CAIRN_OK) {
        const char* cause = status == CAIRN_FILE_ERROR
                                ? "the disk is full, the folder is read-only, or the name is too long"
                                : cairn_status_text(status);
        return cannot_keep(path, cause, status, report);
    }
    status = cairn_file_write(path, data->bytes, data->size, report);
    if (status != CAIRN_OK) {
        unlink(kept);
        return status;
    }
    // If it has gone, another writer of the same file has just done this.
    if (rename(kept, previous) != 0 && errno != ENOENT) {
        const char* cause = errno == ENOSPC || errno == EDQUOT
                                ? "the disk is full"
                                : "something else has that name, or it is too long";
        (void)rename(kept, target);
        return cannot_keep(path, cause, CAIRN_FILE_ERROR, report);
    }
    unlink(kept); // Renaming does nothing if the two were already links to one file.
    return CAIRN_OK;
}

cairn_status cairn_save_data_write(const cairn_save_data* data, const char* path, cairn_report* report)
{
    struct stat old;
    char target[PATH_MAX];
    const bool replaces = stat(path, &old) == 0 && S_ISREG(old.st_mode) && realpath(path, target) != NULL;
    return replaces ? replace(data, path, target, report)
                    : cairn_file_write(path, data->bytes, data->size, report);
}
