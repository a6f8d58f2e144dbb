// Paths go to the wide functions in their full form, so neither the code page nor MAX_PATH limits them.
#include "base/disk.h"

#ifdef _WIN32

#include <cairn/base/name.h>

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <windows.h>

enum {
    PATH_CAPACITY = 4096,
    LONGEST_NAME = 255,
    DRAFT_NAME_CAPACITY = 40,
    MOST_DRAFTS = 1024, // Of one file at one time.
    LARGEST_WRITE = 1 << 24,
    SHARE_ALL = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
};

typedef struct wide_path {
    wchar_t text[PATH_CAPACITY + DRAFT_NAME_CAPACITY];
} wide_path;

static int last_error(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
        return ENOENT;
    case ERROR_ALREADY_EXISTS:
        return EEXIST;
    case ERROR_ACCESS_DENIED:
        return EACCES;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION:
        return EBUSY;
    case ERROR_DIRECTORY:
        return ENOTDIR;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return ENOSPC;
    case ERROR_FILE_TOO_LARGE:
        return EFBIG;
    case ERROR_WRITE_PROTECT:
        return EROFS;
    case ERROR_FILENAME_EXCED_RANGE:
    case ERROR_INSUFFICIENT_BUFFER:
        return ENAMETOOLONG;
    case ERROR_INVALID_NAME:
    case ERROR_NO_UNICODE_TRANSLATION:
        return EILSEQ;
    case ERROR_CANT_RESOLVE_FILENAME:
        return ELOOP;
    default:
        return EIO;
    }
}

static wchar_t* name_in(wide_path* path)
{
    wchar_t* slash = wcsrchr(path->text, L'\\');
    return slash != NULL ? slash + 1 : path->text;
}

// C:\a becomes \\?\C:\a, and \\server\a becomes \\?\UNC\server\a. A device, such as \\.\NUL, stays.
static int widen(const char* path, wide_path* wide)
{
    wchar_t given[PATH_CAPACITY];
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given, PATH_CAPACITY) == 0) {
        return last_error();
    }
    wchar_t full[PATH_CAPACITY - sizeof "\\\\?\\UNC"];
    const DWORD length = GetFullPathNameW(given, CAIRN_COUNT_OF(full), full, NULL);
    if (length == 0 || length >= CAIRN_COUNT_OF(full)) {
        return length == 0 ? ENOENT : ENAMETOOLONG;
    }
    const bool is_on_drive = full[0] != L'\\';
    const bool is_on_server = !is_on_drive && wcsncmp(full, L"\\\\.\\", 4) != 0 && full[2] != L'?';
    wcscpy(wide->text, is_on_drive ? L"\\\\?\\" : is_on_server ? L"\\\\?\\UNC" : L"");
    wcscat(wide->text, is_on_server ? full + 1 : full);
    return wcslen(name_in(wide)) > LONGEST_NAME ? ENAMETOOLONG : 0;
}

static int open_existing(const wide_path* path, DWORD access, HANDLE* file)
{
    *file = CreateFileW(path->text, access, SHARE_ALL, NULL, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, NULL);
    if (*file != INVALID_HANDLE_VALUE) {
        return 0;
    }
    const int error = last_error();
    const DWORD attributes = GetFileAttributesW(path->text);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? EISDIR
                                                                                                 : error;
}

int cairn_disk_open(const char* path, cairn_open_file* file)
{
    wide_path wide;
    HANDLE handle = NULL;
    int error = widen(path, &wide);
    error = error != 0 ? error : open_existing(&wide, GENERIC_READ, &handle);
    LARGE_INTEGER size;
    const bool has_size = error == 0 && GetFileType(handle) == FILE_TYPE_DISK && GetFileSizeEx(handle, &size);
    *file = (cairn_open_file){(intptr_t)handle, has_size ? (uint64_t)size.QuadPart : 0};
    return error;
}

int cairn_disk_read(cairn_open_file file, char* bytes, uint32_t capacity, size_t* count)
{
    DWORD taken = 0;
    // A pipe ends with an error, when its writer has gone.
    const bool is_read =
        ReadFile((HANDLE)file.handle, bytes, capacity, &taken, NULL) || GetLastError() == ERROR_BROKEN_PIPE;
    *count = taken;
    return is_read ? 0 : last_error();
}

void cairn_disk_close(cairn_open_file file)
{
    CloseHandle((HANDLE)file.handle);
}

static int write_all(HANDLE file, const uint8_t* bytes, size_t size)
{
    while (size > 0) {
        DWORD count = 0;
        if (!WriteFile(file, bytes, size < LARGEST_WRITE ? (DWORD)size : LARGEST_WRITE, &count, NULL)) {
            return last_error();
        }
        bytes += count;
        size -= count;
    }
    return 0;
}

// A draft takes the first number that no writer has open, so one that a killed writer left is used again. The
// file's own name may already be as long as a name can be, so the draft's is made from its hash.
static int open_draft(const wide_path* path, HANDLE* file)
{
    wide_path draft = *path;
    wchar_t* name = name_in(&draft);
    const uint64_t hash = cairn_name_of_bytes((const char*)name, wcslen(name) * sizeof *name).hash;
    int error = EBUSY;
    for (int number = 0; number < MOST_DRAFTS && error == EBUSY; number++) {
        char narrow[DRAFT_NAME_CAPACITY];
        (void)snprintf(narrow, sizeof narrow, "%016" PRIx64 ".%d.part", hash, number);
        MultiByteToWideChar(CP_UTF8, 0, narrow, -1, name, DRAFT_NAME_CAPACITY);
        *file = CreateFileW(draft.text, GENERIC_WRITE | DELETE, FILE_SHARE_READ, NULL, CREATE_ALWAYS,
                            FILE_ATTRIBUTE_NORMAL, NULL);
        error = *file == INVALID_HANDLE_VALUE ? last_error() : 0;
    }
    return error;
}

// By its handle, so that no other writer can take the draft first.
static int rename_over(HANDLE file, const wide_path* path)
{
    union {
        FILE_RENAME_INFO facts;
        char room[sizeof(FILE_RENAME_INFO) + sizeof(wide_path)];
    } request = {.room = {0}};
    request.facts.ReplaceIfExists = TRUE;
    request.facts.FileNameLength = (DWORD)(wcslen(path->text) * sizeof(wchar_t));
    memcpy(request.room + offsetof(FILE_RENAME_INFO, FileName), path->text, request.facts.FileNameLength);
    return SetFileInformationByHandle(file, FileRenameInfo, &request, sizeof request) ? 0 : last_error();
}

static int replace(const wide_path* path, const void* bytes, size_t size, cairn_write_options options)
{
    HANDLE file = NULL;
    int error = open_draft(path, &file);
    if (error != 0) {
        return error;
    }
    error = write_all(file, bytes, size);
    if (error == 0 && !options.is_hasty && !FlushFileBuffers(file)) {
        error = last_error();
    }
    if (error == 0 && options.may_replace != NULL && !options.may_replace(options.context)) {
        error = ECANCELED;
    }
    error = error != 0 ? error : rename_over(file, path);
    if (error != 0) {
        FILE_DISPOSITION_INFO removal = {TRUE};
        SetFileInformationByHandle(file, FileDispositionInfo, &removal, sizeof removal);
    }
    CloseHandle(file);
    return error;
}

int cairn_disk_write(const char* path, const void* bytes, size_t size, cairn_write_options options)
{
    wide_path wide;
    int error = widen(path, &wide);
    if (error != 0) {
        return error;
    }
    HANDLE old = NULL;
    error = open_existing(&wide, GENERIC_WRITE, &old);
    if (error != 0) {
        return error == ENOENT ? replace(&wide, bytes, size, options) : error;
    }
    if (GetFileType(old) != FILE_TYPE_DISK) {
        error = write_all(old, bytes, size);
        CloseHandle(old);
        return error;
    }
    // A link keeps pointing where it did. Some drives cannot give a final path, and those have no links.
    wide_path target;
    const DWORD length = GetFinalPathNameByHandleW(old, target.text, PATH_CAPACITY, 0);
    CloseHandle(old);
    return replace(length > 0 && length < PATH_CAPACITY ? &target : &wide, bytes, size, options);
}

int cairn_disk_make_folder(const char* path)
{
    wide_path wide;
    const int error = widen(path, &wide);
    return error != 0 || CreateDirectoryW(wide.text, NULL) ? error : last_error();
}

#endif
