#include "cli/play/user_files.h"
#include "platform/machine.h"

#include <cairn/systems/words.h>

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    NAME_ROOM = 64, // Bytes that are kept for a file's name, with any suffix.
    MOST_SET_ASIDE = 100000,
};

void cli_warn_of_file(const cairn_registry* registry, const char* id, const char* path, cairn_report* report)
{
    char words[2 * CLI_PATH_SIZE];
    cairn_words_fill(words, sizeof words, cairn_words_of(registry, cairn_name_of(id)),
                     CAIRN_WORDS_BLANKS({"path", path}));
    cairn_report_add(report, CAIRN_WARNING, (cairn_place){0}, "%s", words);
}

// An id may be any text, and must not lead out of the folder.
static void name_folder(const char* id, char* name, size_t size)
{
    snprintf(name, size, "%s%s", *id == '\0' || *id == '.' ? "_" : "", id);
    for (char* sign = name; (sign = strpbrk(sign, "/\\:")) != NULL;) {
        *sign = '_';
    }
}

bool cli_find_user_files(const cairn_library* library, cli_user_file* settings, cli_user_file* autosave,
                         cairn_report* report)
{
    char name[FILENAME_MAX];
    char folder[CLI_PATH_SIZE - NAME_ROOM];
    name_folder(cairn_content_game_id(library->content), name, sizeof name);
    if (!cairn_platform_user_folder(name, folder, sizeof folder)) {
        cli_warn_of_file(library->registry, "file.no_folder", "", report);
        return false;
    }
    snprintf(settings->path, sizeof settings->path, "%ssettings.yaml", folder);
    snprintf(autosave->path, sizeof autosave->path, "%sauto.save", folder);
    settings->is_writable = true;
    autosave->is_writable = true;
    return true;
}

bool cli_user_file_exists(const cli_user_file* file)
{
    struct stat facts;
    return lstat(file->path, &facts) == 0;
}

// A name is claimed before it is used, since a rename would overwrite whatever had it.
static bool claim_name(const char* path, cairn_text* name)
{
    for (uint32_t number = 1; number <= MOST_SET_ASIDE; number++) {
        cairn_text_truncate(name, 0);
        cairn_text_format(name, "%s.set-aside-%u", path, number);
        if (name->failed) {
            return false;
        }
        const int claim = open(name->bytes, O_WRONLY | O_CREAT | O_EXCL, S_IRUSR | S_IWUSR);
        if (claim >= 0) {
            close(claim);
            return true;
        }
        if (errno != EEXIST) {
            return false;
        }
    }
    return false;
}

void cli_set_aside(cli_user_file* file, const cairn_registry* registry, cairn_report* report)
{
    cairn_text name = {0};
    const bool is_claimed = claim_name(file->path, &name);
    file->is_writable = is_claimed && rename(file->path, name.bytes) == 0;
    if (is_claimed && !file->is_writable) {
        unlink(name.bytes);
    }
    cli_warn_of_file(registry, file->is_writable ? "file.set_aside" : "file.left_alone",
                     cairn_text_string(&name), report);
    cairn_text_free(&name);
}
