// Opening, closing, and what happens before each picture.
#include "content/package.h"
#include "editor/model/pace.h"
#include "editor/model/state.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define POLL_SECONDS 0.25
#define PAUSE_SECONDS 0.3 // Without an edit, before the slow checks run.

static bool is_same_folder(const char* a, const char* b)
{
    char real_a[PATH_MAX];
    char real_b[PATH_MAX];
    return realpath(a, real_a) != NULL && realpath(b, real_b) != NULL && strcmp(real_a, real_b) == 0;
}

// The prefix is the one that a listing gives.
static bool add_folder(cairn_workspace* workspace, const char* path)
{
    cairn_text prefix = {.allocator = cairn_arena_allocator(&workspace->arena)};
    if (strcmp(path, ".") != 0) {
        cairn_text_format(&prefix, "%s%s", path, path[strlen(path) - 1] == '/' ? "" : "/");
    }
    const char* kept = cairn_arena_copy_text(&workspace->arena, path, strlen(path));
    workspace->folders[workspace->folder_count++] = (cairn_work_folder){kept, cairn_text_string(&prefix), 0};
    return kept != NULL && !prefix.failed;
}

static cairn_status add_folders(cairn_workspace* workspace, const cairn_workspace_def* def,
                                cairn_report* report)
{
    const uint32_t count = def->library.mod_count + 1;
    const char** paths = cairn_arena_allocate(&workspace->arena, count * sizeof(const char*));
    workspace->folders = cairn_arena_allocate(&workspace->arena, count * sizeof *workspace->folders);
    if (paths == NULL || workspace->folders == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    for (uint32_t i = 0; i < count; i++) {
        const char* path = i == 0 ? def->library.folder : def->library.mods[i - 1];
        const char* fault = cairn_package_folder_fault(path, i > 0);
        if (fault != NULL) {
            cairn_report_error(report, (cairn_place){.file = path}, "%s", fault);
            return CAIRN_FILE_ERROR;
        }
        if (!add_folder(workspace, path)) {
            return CAIRN_OUT_OF_MEMORY;
        }
        paths[i] = workspace->folders[i].path;
        if (workspace->home == NULL && (def->work_in == NULL || is_same_folder(def->work_in, path))) {
            workspace->home = &workspace->folders[i];
        }
    }
    workspace->def.folder = paths[0];
    workspace->def.mods = paths + 1;
    return workspace->home != NULL
               ? CAIRN_OK
               : cairn_report_error(report, (cairn_place){.file = def->work_in},
                                    "this folder cannot be worked in, as it is not among the mods");
}

static cairn_status start(cairn_workspace* workspace, const cairn_workspace_def* def, cairn_report* report)
{
    const cairn_status status = add_folders(workspace, def, report);
    if (status != CAIRN_OK) {
        return status;
    }
    cairn_work_poll(workspace);
    if (workspace->lacks_memory) {
        return CAIRN_OUT_OF_MEMORY;
    }
    if (def->recovery_folder != NULL) {
        cairn_work_recover(workspace, def->recovery_folder);
    }
    if (!cairn_work_load(workspace, true)) {
        return CAIRN_OUT_OF_MEMORY;
    }
    cairn_work_try(workspace);
    workspace->revision = 1;
    return CAIRN_OK;
}

cairn_status cairn_workspace_open(const cairn_workspace_def* def, cairn_workspace** workspace,
                                  cairn_report* report)
{
    const cairn_allocator allocator = def->library.allocator;
    cairn_workspace* opened = cairn_allocate(allocator, sizeof *opened);
    cairn_status status = CAIRN_OUT_OF_MEMORY;
    if (opened != NULL) {
        *opened = (cairn_workspace){.allocator = allocator,
                                    .arena = {.allocator = allocator},
                                    .def = def->library,
                                    .notices = {.allocator = allocator},
                                    .polled_at = -HUGE_VAL,
                                    .problems = {.allocator = allocator},
                                    .check_files = def->check_files,
                                    .layers = {.allocator = allocator},
                                    .scratch = {.allocator = allocator}};
        status = start(opened, def, report);
    }
    if (status == CAIRN_OUT_OF_MEMORY) {
        cairn_report_error(report, (cairn_place){0}, "%s", cairn_status_text(status));
    }
    if (status != CAIRN_OK) {
        cairn_workspace_close(opened);
    }
    *workspace = status == CAIRN_OK ? opened : NULL;
    return status;
}

void cairn_workspace_close(cairn_workspace* workspace)
{
    if (workspace == NULL) {
        return;
    }
    if (workspace->recovery.is_hasty) {
        cairn_work_keep_edits(workspace, false);
    }
    cairn_work_end_recovery(workspace);
    cairn_work_free_editions(workspace);
    cairn_work_forget_history(workspace);
    cairn_work_free_files(workspace);
    cairn_outline_destroy(workspace->outline);
    cairn_source_file_release(workspace->outlined);
    cairn_table_free(workspace->allocator, &workspace->definitions);
    cairn_report_free(&workspace->notices);
    cairn_report_free(&workspace->problems);
    cairn_report_free(&workspace->findings);
    cairn_arena_free(&workspace->layers);
    cairn_arena_free(&workspace->arena);
    cairn_free(workspace->allocator, workspace, sizeof *workspace);
}

bool cairn_workspace_settle(cairn_workspace* workspace, double now)
{
    const bool is_edited = workspace->is_changed;
    cairn_work_sweep(workspace);
    if (fabs(now - workspace->polled_at) >= POLL_SECONDS) {
        workspace->polled_at = now;
        cairn_work_poll(workspace);
    }
    if (workspace->is_changed) {
        workspace->loaded_at = now;
        return cairn_work_load(workspace, !is_edited);
    }
    if (fabs(now - workspace->loaded_at) < PAUSE_SECONDS) {
        return false;
    }
    if (workspace->recovery.is_hasty) {
        cairn_work_keep_edits(workspace, false);
    }
    return cairn_work_try(workspace);
}

bool cairn_workspace_is_behind(const cairn_workspace* workspace)
{
    return workspace->is_changed;
}

void cairn_workspace_put_off_checks(cairn_workspace* workspace, double now)
{
    workspace->loaded_at = now;
}

uint64_t cairn_workspace_revision(const cairn_workspace* workspace)
{
    return workspace->revision;
}

cairn_report* cairn_workspace_notices(cairn_workspace* workspace)
{
    return &workspace->notices;
}
