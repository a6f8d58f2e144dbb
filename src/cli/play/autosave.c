#include "cli/play/autosave.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

enum {
    FRAMES_BETWEEN_SAVES = 60 * CAIRN_FRAMES_PER_SECOND
};

typedef struct previous_path {
    char text[CLI_PATH_SIZE + sizeof CAIRN_SAVE_PREVIOUS_SUFFIX];
} previous_path;

static previous_path previous_of(const cli_autosave* autosave)
{
    previous_path path;
    snprintf(path.text, sizeof path.text, "%s%s", autosave->file.path, CAIRN_SAVE_PREVIOUS_SUFFIX);
    return path;
}

bool cli_autosave_is_ours(const cli_autosave* autosave)
{
    return autosave->file.is_writable && !autosave->is_locked_out;
}

// Two copies of one run would overwrite each other, and the one could undo the other's death. The system
// drops the lock however the program ends. A file system that has no locks is used without.
static void take_lock(cli_autosave* autosave)
{
    if (autosave->has_lock || !autosave->file.is_writable) {
        return;
    }
    cli_user_file copy = autosave->file;
    autosave->lock = open(dirname(copy.path), O_RDONLY | O_CLOEXEC);
    autosave->has_lock = autosave->lock >= 0;
    autosave->is_locked_out =
        autosave->has_lock && flock(autosave->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (autosave->is_locked_out) {
        cli_autosave_close(autosave);
    }
}

void cli_autosave_close(cli_autosave* autosave)
{
    if (autosave->has_lock) {
        close(autosave->lock);
        autosave->has_lock = false;
    }
}

// Memory that runs out is no fault of the file's, which must then be kept as it is.
static bool try_to_look(cli_autosave* autosave, cli_session* session, cairn_likeness* saved)
{
    cairn_game* game = NULL;
    const cairn_status status = cli_load_beside(session, autosave->file.path, &game);
    if (status == CAIRN_OK && cairn_game_outcome(game) == CAIRN_OUTCOME_RUNNING) {
        cairn_take_likeness(game, saved);
        saved->name = cairn_name_is_empty(saved->name) ? cairn_name_of("cause.something") : saved->name;
    } else if (status == CAIRN_OUT_OF_MEMORY) {
        autosave->file.is_writable = false;
        cli_warn_of_file(session->content.library.registry, "file.left_alone", "", &session->report);
    } else if (status != CAIRN_OK) {
        cli_set_aside(&autosave->file, session->content.library.registry, &session->report);
    }
    cairn_game_destroy(game);
    return status == CAIRN_OK;
}

void cli_autosave_look(cli_autosave* autosave, cli_session* session, cairn_likeness* saved)
{
    cli_autosave_wait(autosave, session);
    saved->name = (cairn_name){0};
    take_lock(autosave);
    if (autosave->is_locked_out) {
        cli_warn_of_file(session->content.library.registry, "file.in_use", "", &session->report);
        return;
    }
    if (!cli_user_file_exists(&autosave->file) || try_to_look(autosave, session, saved)) {
        return;
    }
    if (autosave->file.is_writable && rename(previous_of(autosave).text, autosave->file.path) == 0 &&
        try_to_look(autosave, session, saved)) {
        cli_warn_of_file(session->content.library.registry, "file.older_save", "", &session->report);
    }
}

static void* write_data(void* context)
{
    cli_autosave* autosave = context;
    autosave->status = cairn_save_data_write(&autosave->data, autosave->file.path, &autosave->report);
    atomic_store(&autosave->is_done, true);
    return NULL;
}

// A disk that stays full is spoken of once, and not every minute.
static void finish(cli_autosave* autosave, cli_session* session)
{
    if (autosave->status != CAIRN_OK && !autosave->has_failed) {
        for (uint32_t i = 0; i < autosave->report.count; i++) {
            const cairn_message message = autosave->report.messages[i];
            cairn_report_add(&session->report, message.severity, message.place, "%s", message.text);
        }
        cli_warn_of_file(session->content.library.registry, "file.not_saved", "", &session->report);
    }
    autosave->has_failed = autosave->status != CAIRN_OK;
    cairn_report_free(&autosave->report);
    cairn_save_data_free(&autosave->data);
}

void cli_autosave_wait(cli_autosave* autosave, cli_session* session)
{
    if (autosave->is_writing) {
        pthread_join(autosave->writer, NULL);
        autosave->is_writing = false;
        finish(autosave, session);
    }
}

void cli_autosave_write(cli_autosave* autosave, cli_session* session)
{
    cli_autosave_wait(autosave, session);
    cairn_world* world = cairn_game_world(session->game);
    autosave->frame = cairn_world_frame(world);
    autosave->level = cairn_game_level(session->game);
    autosave->depth = cairn_game_depth(session->game);
    if (!cli_autosave_is_ours(autosave)) {
        return;
    }
    const cairn_save_options options = cairn_library_save_options(&session->content.library);
    autosave->status = cairn_save_to_memory(world, &options, &autosave->data, &autosave->report);
    if (autosave->status == CAIRN_OK) {
        atomic_store(&autosave->is_done, false);
        autosave->is_writing = pthread_create(&autosave->writer, NULL, write_data, autosave) == 0;
        if (autosave->is_writing) {
            return;
        }
        write_data(autosave);
    }
    finish(autosave, session);
}

void cli_autosave_keep_up(cli_autosave* autosave, cli_session* session)
{
    const cairn_game* game = session->game;
    if (atomic_load(&autosave->is_done)) {
        cli_autosave_wait(autosave, session);
    }
    if (cairn_world_frame(cairn_game_world(game)) >= autosave->frame + FRAMES_BETWEEN_SAVES ||
        !cairn_name_equals(cairn_game_level(game), autosave->level) ||
        cairn_game_depth(game) != autosave->depth) {
        cli_autosave_write(autosave, session);
    }
}

static void erase(const char* path, cairn_report* report)
{
    if (unlink(path) != 0 && errno != ENOENT) {
        cairn_report_add(report, CAIRN_WARNING, (cairn_place){.file = path}, "cannot remove this: %s",
                         strerror(errno));
    }
}

void cli_autosave_erase(cli_autosave* autosave, cli_session* session)
{
    cli_autosave_wait(autosave, session);
    if (cli_autosave_is_ours(autosave)) {
        erase(previous_of(autosave).text, &session->report);
        erase(autosave->file.path, &session->report);
    }
}

void cli_autosave_clear(cli_autosave* autosave, cli_session* session, bool was_shown)
{
    cli_autosave_wait(autosave, session);
    if (!was_shown && cli_autosave_is_ours(autosave) && cli_user_file_exists(&autosave->file)) {
        cli_set_aside(&autosave->file, session->content.library.registry, &session->report);
    }
    cli_autosave_erase(autosave, session);
}
