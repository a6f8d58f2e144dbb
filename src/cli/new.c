// `cairn new`: a copy of the starter game, under a name of its own.
#include "base/file.h"
#include "cli/cli.h"
#include "cli/data_folder.h"
#include "cli/folder.h"
#include "content/listing.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

// Returns 0 if it is empty, and otherwise an errno.
static int check_vacancy(const char* folder)
{
    DIR* entries = opendir(folder);
    if (entries == NULL) {
        return errno;
    }
    // What is hidden is never content, and may be a repository made for the game.
    const struct dirent* item = readdir(entries);
    while (item != NULL && item->d_name[0] == '.') {
        item = readdir(entries);
    }
    closedir(entries);
    return item == NULL ? 0 : ENOTEMPTY;
}

// In double quotes, so that no name can be read as anything but text.
static void add_field(cairn_text* manifest, const char* key, const char* value)
{
    json_t* text = cli_json_text(value);
    char* quoted = json_dumps(text, JSON_ENCODE_ANY);
    cairn_text_format(manifest, "%s: %s\n", key, quoted != NULL ? quoted : "");
    manifest->failed = manifest->failed || quoted == NULL;
    free(quoted);
    json_decref(text);
}

// An id also names the folder of saves, so it drops punctuation. Other scripts are kept, or their games would
// share one.
static void add_id(cairn_text* manifest, const char* name)
{
    cairn_text id = {0};
    bool is_after_gap = false;
    for (const char* at = name; *at != '\0'; at++) {
        const char letter = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
        const bool is_kept = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                             (uint8_t)letter > INT8_MAX;
        if (is_kept) {
            cairn_text_add(&id, is_after_gap && id.length > 0 ? "_" : "");
            cairn_text_add_bytes(&id, &letter, 1);
        }
        is_after_gap = !is_kept;
    }
    add_field(manifest, "id", id.length > 0 ? id.bytes : "game");
    manifest->failed = manifest->failed || id.failed;
    cairn_text_free(&id);
}

static void rename_game(cairn_text* manifest, const char* name)
{
    cairn_text renamed = {.failed = manifest->failed};
    for (const char* line = cairn_text_string(manifest); *line != '\0';) {
        size_t length = strcspn(line, "\n");
        length += line[length] == '\n' ? 1 : 0;
        if (strncmp(line, "id:", strlen("id:")) == 0) {
            add_id(&renamed, name);
        } else if (strncmp(line, "title:", strlen("title:")) == 0) {
            add_field(&renamed, "title", name);
        } else {
            cairn_text_add_bytes(&renamed, line, length);
        }
        line += length;
    }
    cairn_text_free(manifest);
    *manifest = renamed;
}

// `folder` is a real path, and `below` is the file's path within the game.
static cairn_status copy_file(const char* from, const char* folder, const char* below, cairn_report* report)
{
    cairn_text contents = {0};
    cairn_text to = {0};
    cairn_text_format(&to, "%s/%s", folder, below);
    cairn_status status = cairn_file_read(from, CAIRN_TEXT_FILE_LIMIT, &contents, report);
    if (cairn_is_yaml_named(below, "game")) {
        rename_game(&contents, strrchr(folder, '/') + 1);
    }
    status = to.failed || contents.failed ? CAIRN_OUT_OF_MEMORY : status;
    if (status == CAIRN_OK) {
        cairn_file_make_folders(to.bytes);
        status = cairn_file_write(to.bytes, cairn_text_string(&contents), contents.length, report);
    }
    cairn_text_free(&to);
    cairn_text_free(&contents);
    return status;
}

static cairn_status copy_game(const char* starter, const char* folder, cairn_report* report)
{
    cairn_arena arena = {0};
    cairn_file_listing listing = {0};
    cairn_status status = cairn_list_folder(&arena, starter, &listing) ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
    for (uint32_t i = 0; i < listing.files.count && status == CAIRN_OK; i++) {
        const char* path = listing.files.items[i].path;
        status = copy_file(path, folder, path + listing.prefix_length, report);
    }
    CAIRN_ARRAY_FREE(arena.allocator, &listing.files);
    cairn_arena_free(&arena);
    return status;
}

// Returns its real path, which the caller frees, or null with an error reported.
static char* make_empty_folder(const char* folder, cairn_report* report)
{
    const cairn_place place = {.file = folder};
    // It is made first, since a path such as `absent/../mine` leads nowhere until then.
    cairn_file_make_folders(folder);
    int error = cli_make_folder(folder);
    error = error != 0 ? error : check_vacancy(folder);
    if (error == ENOTEMPTY) {
        cairn_report_add(report, CAIRN_ERROR, place, "a new game needs a folder that is new or empty");
        return NULL;
    }
    char* real = error == 0 ? realpath(folder, NULL) : NULL;
    if (real == NULL) {
        cairn_report_add(report, CAIRN_ERROR, place, "cannot make this folder: %s",
                         strerror(error != 0 ? error : errno));
    }
    return real;
}

static cli_exit run(const cli_call* call)
{
    cairn_report report = {0};
    char* starter = cli_find_bundled_game("starter", &report);
    char* folder = starter != NULL ? make_empty_folder(cli_operand(call, 0), &report) : NULL;
    const cli_exit code =
        cli_finish(folder != NULL ? copy_game(starter, folder, &report) : CAIRN_FILE_ERROR, &report);
    if (code == CLI_EXIT_SUCCESS) {
        cli_print("Made a game in %s. In that folder, try:\n"
                  "  cairn play     plays it, and takes up your changes as you save them\n"
                  "  cairn edit     opens it in the editor\n"
                  "  cairn check    lists its faults\n"
                  "  cairn test     runs its scenarios\n",
                  cli_operand(call, 0));
    }
    free(folder);
    free(starter);
    return code;
}

const cli_command cli_new_command = {
    .name = "new",
    .summary = "Writes a small, whole game to start your own from.",
    .usage = "DIR",
    .details = "The folder must be new or empty. The game takes its id and title from the\n"
               "folder's name.",
    .example = "cairn new my_game",
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};
