// The libraries that the files resolve to. Each keeps the versions of the files that its nodes lie in.
#include "base/check.h"
#include "editor/model/state.h"
#include "game/source.h"

#include <string.h>

struct cairn_work_edition {
    cairn_library library;
    cairn_workspace* workspace;
    cairn_report problems;
    CAIRN_ARRAY(cairn_source_file*) versions;
    uint32_t hold_count;
    bool is_sound;
    bool is_tried;
    bool is_inspected;
};

static bool list_file(cairn_work_edition* edition, const cairn_work_file* file, cairn_allocator allocator,
                      cairn_file_listing* listing)
{
    cairn_found found = {.path = file->path,
                         .identity = file->found.path != NULL ? file->found.identity
                                                              : cairn_name_of(file->path).hash};
    if (file->is_unreadable) {
        found.fault = file->found.fault;
    } else if (file->version == NULL) {
        return true;
    } else if (CAIRN_ARRAY_PUSH(allocator, &edition->versions, file->version)) {
        found.source = cairn_source_file_retain(file->version);
    } else {
        return false;
    }
    return CAIRN_ARRAY_PUSH(allocator, &listing->files, found);
}

static bool list(void* context, const char* folder, cairn_allocator allocator, cairn_file_listing* listing)
{
    cairn_work_edition* edition = context;
    const cairn_workspace* workspace = edition->workspace;
    bool is_listed = true;
    *listing = (cairn_file_listing){0};
    for (uint32_t i = 0; i < workspace->files.count && is_listed; i++) {
        const cairn_work_file* file = workspace->files.items[i];
        if (strcmp(file->folder->path, folder) == 0) {
            listing->prefix_length = strlen(file->folder->prefix);
            is_listed = list_file(edition, file, allocator, listing);
        }
    }
    return is_listed;
}

static void free_edition(cairn_workspace* workspace, cairn_work_edition* edition)
{
    cairn_library_free(&edition->library);
    cairn_report_free(&edition->problems);
    for (uint32_t i = 0; i < edition->versions.count; i++) {
        cairn_source_file_release(edition->versions.items[i]);
    }
    CAIRN_ARRAY_FREE(workspace->allocator, &edition->versions);
    cairn_free(workspace->allocator, edition, sizeof *edition);
}

static void free_unused(cairn_workspace* workspace)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < workspace->editions.count; i++) {
        cairn_work_edition* edition = workspace->editions.items[i];
        if (edition->hold_count > 0 || edition == workspace->newest || edition == workspace->sound ||
            edition == workspace->proven) {
            workspace->editions.items[kept++] = edition;
        } else {
            free_edition(workspace, edition);
        }
    }
    workspace->editions.count = kept;
}

// Null when out of memory.
static cairn_work_edition* load(cairn_workspace* workspace, bool with_trials)
{
    cairn_work_edition* edition = cairn_allocate(workspace->allocator, sizeof *edition);
    if (edition == NULL) {
        return NULL;
    }
    *edition = (cairn_work_edition){
        .workspace = workspace, .problems = {.allocator = workspace->allocator}, .is_tried = with_trials};
    const cairn_content_source source = {list, edition, .skips_trials = !with_trials};
    const cairn_status status =
        cairn_library_load_from(&workspace->def, &source, &edition->library, &edition->problems);
    edition->is_sound = status == CAIRN_OK;
    if (status == CAIRN_OUT_OF_MEMORY ||
        !CAIRN_ARRAY_PUSH(workspace->allocator, &workspace->editions, edition)) {
        free_edition(workspace, edition);
        return NULL;
    }
    return edition;
}

static void adopt(cairn_workspace* workspace, cairn_work_edition* edition)
{
    workspace->newest = edition;
    workspace->sound = edition->is_sound ? edition : workspace->sound;
    workspace->proven = edition->is_sound && edition->is_tried ? edition : workspace->proven;
    workspace->is_indexed = false;
    workspace->revision++;
    cairn_work_list_problems(workspace, &edition->problems);
    free_unused(workspace);
}

bool cairn_work_load(cairn_workspace* workspace, bool with_trials)
{
    cairn_work_edition* edition = load(workspace, with_trials || workspace->failed_trial_count > 0);
    if (!cairn_work_has_memory(workspace, edition != NULL)) {
        return false;
    }
    workspace->is_changed = false;
    if (edition->problems.count < workspace->failed_trial_count) {
        workspace->failed_trial_count = 0;
    }
    adopt(workspace, edition);
    return true;
}

// Trials only add problems. If they add none, the newest library stays, and nothing has to be made again.
static bool run_trials(cairn_workspace* workspace)
{
    cairn_work_edition* hasty = workspace->newest;
    cairn_work_edition* tried = load(workspace, true);
    if (tried == NULL) {
        return false;
    }
    if (tried->problems.count == hasty->problems.count && tried->is_sound == hasty->is_sound) {
        hasty->is_tried = true;
        workspace->proven = hasty->is_sound ? hasty : workspace->proven;
        free_unused(workspace);
        return false;
    }
    workspace->failed_trial_count = tried->problems.count;
    workspace->sound = workspace->proven;
    adopt(workspace, tried);
    return true;
}

bool cairn_work_try(cairn_workspace* workspace)
{
    cairn_work_edition* newest = workspace->newest;
    if (!newest->is_tried) {
        return run_trials(workspace);
    }
    const bool has_news =
        !newest->is_inspected && cairn_work_inspect(workspace, &newest->library, newest->is_sound);
    newest->is_inspected = true;
    if (has_news) {
        cairn_work_list_problems(workspace, &newest->problems);
        workspace->revision++;
    }
    return has_news;
}

void cairn_work_free_editions(cairn_workspace* workspace)
{
    for (uint32_t i = 0; i < workspace->editions.count; i++) {
        CAIRN_ASSERT(workspace->editions.items[i]->hold_count == 0 &&
                     "a library is released before its workspace closes");
        free_edition(workspace, workspace->editions.items[i]);
    }
    CAIRN_ARRAY_FREE(workspace->allocator, &workspace->editions);
}

const cairn_package* cairn_work_package(const cairn_workspace* workspace, const cairn_work_folder* folder)
{
    const cairn_package* package = NULL;
    for (uint32_t i = 0; (package = cairn_content_package_at(workspace->newest->library.content, i)) != NULL;
         i++) {
        if (strcmp(package->folder, folder->path) == 0) {
            break;
        }
    }
    return package;
}

const cairn_library* cairn_workspace_library(const cairn_workspace* workspace)
{
    return &workspace->newest->library;
}

bool cairn_workspace_is_settled(const cairn_workspace* workspace)
{
    return !workspace->is_changed && workspace->newest->is_inspected;
}

const cairn_library* cairn_workspace_hold(cairn_workspace* workspace)
{
    if (workspace->sound == NULL) {
        return NULL;
    }
    workspace->sound->hold_count++;
    return &workspace->sound->library;
}

void cairn_workspace_release(cairn_workspace* workspace, const cairn_library* library)
{
    for (uint32_t i = 0; i < workspace->editions.count; i++) {
        if (&workspace->editions.items[i]->library == library) {
            CAIRN_ASSERT(workspace->editions.items[i]->hold_count > 0);
            workspace->editions.items[i]->hold_count--;
        }
    }
    free_unused(workspace);
}
