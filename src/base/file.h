// Whole files, read within a limit and written so that a failure harms nothing.
#ifndef CAIRN_SRC_BASE_FILE_H
#define CAIRN_SRC_BASE_FILE_H

#include "base/text.h"

#include <cairn/base/report.h>

#define CAIRN_MEBIBYTE ((size_t)1024 * 1024)
#define CAIRN_TEXT_FILE_LIMIT (16 * CAIRN_MEBIBYTE)
#define CAIRN_IMAGE_FILE_LIMIT (256 * CAIRN_MEBIBYTE)

/// Appends a file's bytes to `contents`. `limit` is in bytes, a whole number of MiB. Failures are reported.
CAIRN_MUST_USE cairn_status cairn_file_read(const char* path, size_t limit, cairn_text* contents,
                                            cairn_report* report);

/// Writes beside `path` and then renames, so the file is either as it was or complete. A path that is a
/// device or a pipe is written to directly. Failures are reported.
CAIRN_MUST_USE cairn_status cairn_file_write(const char* path, const void* bytes, size_t size,
                                             cairn_report* report);

typedef struct cairn_write_options {
    bool is_hasty; ///< Does not wait for the disk. The file still outlasts the program, if not a power cut.
    /// Asked at the last moment before the file is replaced. False leaves it, and the call fails with no
    /// message. May be null.
    bool (*may_replace)(void* context);
    void* context;
} cairn_write_options;

CAIRN_MUST_USE cairn_status cairn_file_write_with(const char* path, const void* bytes, size_t size,
                                                  cairn_write_options options, cairn_report* report);

/// Makes the folders above a path that are missing. A failure shows when the path is used.
void cairn_file_make_folders(const char* path);

/// Whether a path is a folder's, or below it. Both are absolute, with no links or dots.
bool cairn_path_is_inside(const char* path, const char* folder);

/// False for what is empty, starts at a root, or has a drive's letter or a URL's scheme.
bool cairn_path_is_relative(const char* path);

#endif
