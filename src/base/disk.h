// What file.c needs of the system. disk_posix.c and disk_windows.c each supply it.
//
// Paths are UTF-8. A function that can fail returns 0, or the errno that is nearest to the cause.
#ifndef CAIRN_SRC_BASE_DISK_H
#define CAIRN_SRC_BASE_DISK_H

#include "base/file.h"

typedef struct cairn_open_file {
    intptr_t handle;
    uint64_t size; ///< In bytes; 0 for a device or a pipe.
} cairn_open_file;

/// Opens a file for reading.
int cairn_disk_open(const char* path, cairn_open_file* file);

/// Reads up to `capacity` bytes. A count of 0 is the end.
int cairn_disk_read(cairn_open_file file, char* bytes, uint32_t capacity, size_t* count);

void cairn_disk_close(cairn_open_file file);

/// Does what `cairn_file_write_with` promises. ECANCELED: `may_replace` refused.
int cairn_disk_write(const char* path, const void* bytes, size_t size, cairn_write_options options);

/// Makes one folder, inside one that exists.
int cairn_disk_make_folder(const char* path);

#endif
