#include "support/scratch_folder.h"

#include "base/file.h"
#include "support/test.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    OPEN_FOLDER_LIMIT = 16,
};

scratch_path scratch_create(void)
{
    scratch_path folder;
#ifdef _WIN32
    (void)snprintf(folder.text, sizeof folder.text, "%s/cairn-test-XXXXXX", getenv("TEMP"));
    assert_true(_mktemp(folder.text) != NULL && mkdir(folder.text) == 0);
#else
    const char* parent = getenv("TMPDIR");
    (void)snprintf(folder.text, sizeof folder.text, "%s/cairn-test-XXXXXX", parent != NULL ? parent : "/tmp");
    assert_non_null(mkdtemp(folder.text));
#endif
    return folder;
}

static int remove_entry(const char* path, const struct stat* facts, int type, struct FTW* position)
{
    (void)facts;
    (void)position;
    return type == FTW_DP ? rmdir(path) : unlink(path);
}

void scratch_remove(const scratch_path* folder)
{
    assert_int_equal(nftw(folder->text, remove_entry, OPEN_FOLDER_LIMIT, FTW_DEPTH | FTW_PHYS), 0);
}

scratch_path scratch_path_of(const scratch_path* folder, const char* name)
{
    scratch_path path;
    const int length = snprintf(path.text, sizeof path.text, "%s/%s", folder->text, name);
    assert_in_range(length, 1, sizeof path.text - 1);
    return path;
}

scratch_path scratch_write_bytes(const scratch_path* folder, const char* name, const void* bytes, size_t size)
{
    const scratch_path path = scratch_path_of(folder, name);
    cairn_file_make_folders(path.text);
    FILE* file = fopen(path.text, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

scratch_path scratch_write(const scratch_path* folder, const char* name, const char* text)
{
    return scratch_write_bytes(folder, name, text, strlen(text));
}

char* scratch_read(const scratch_path* folder, const char* name, size_t* size)
{
    const scratch_path path = scratch_path_of(folder, name);
    cairn_text contents = {0};
    assert_int_equal(cairn_file_read(path.text, CAIRN_IMAGE_FILE_LIMIT, &contents, NULL), CAIRN_OK);
    char* bytes = malloc(contents.length + 1);
    assert_non_null(bytes);
    memcpy(bytes, cairn_text_string(&contents), contents.length + 1);
    if (size != NULL) {
        *size = contents.length;
    }
    cairn_text_free(&contents);
    return bytes;
}
