// A temporary folder for a test's files. Any failure fails the test.
#ifndef TESTS_SUPPORT_SCRATCH_FOLDER_H
#define TESTS_SUPPORT_SCRATCH_FOLDER_H

#include <stddef.h>

/// Returned by value, so that `scratch_path_of(&folder, "a").text` can stand in an argument list.
typedef struct scratch_path {
    char text[1024];
} scratch_path;

/// Makes an empty folder under TMPDIR.
scratch_path scratch_create(void);

/// Removes it with all that it holds. Links are not followed.
void scratch_remove(const scratch_path* folder);

scratch_path scratch_path_of(const scratch_path* folder, const char* name);

/// Writes a file, and makes the folders in its name. Returns its path.
scratch_path scratch_write(const scratch_path* folder, const char* name, const char* text);
scratch_path scratch_write_bytes(const scratch_path* folder, const char* name, const void* bytes,
                                 size_t size);

/// A file's bytes with a terminator, for the caller to free(). `size` may be null.
char* scratch_read(const scratch_path* folder, const char* name, size_t* size);

#endif
