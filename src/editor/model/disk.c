// Follows the files on disk, and saves. A file's times only say when to read it again: it is its bytes that
// decide whether it has changed.
#include "base/file.h"
#include "content/tools.h"
#include "editor/model/state.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void tell(cairn_workspace* workspace, cairn_severity severity, const cairn_work_file* file,
                 const char* text)
{
    if (workspace->revision > 0) {
        cairn_report_add(&workspace->notices, severity, (cairn_place){.file = file->path}, "%s", text);
    }
}

static void take_from_disk(cairn_workspace* workspace, cairn_work_file* file, cairn_source_file* version)
{
    if (cairn_work_is_same(version, file->on_disk)) {
        return;
    }
    const bool had_edits = cairn_work_is_unsaved(file);
    const bool is_new = file->on_disk == NULL;
    cairn_source_file_release(file->on_disk);
    file->on_disk = cairn_source_file_retain(version);
    if (!cairn_work_is_unsaved(file)) {
        file->base = cairn_work_hash(version);
    } else if (!had_edits) {
        cairn_work_follow_disk(workspace, file);
        tell(workspace, CAIRN_NOTE, file,
             version == NULL ? "this file is gone from the disk"
             : is_new        ? "this new file was loaded"
                             : "this file changed on disk, and was reloaded");
    } else if (cairn_work_is_in_conflict(file)) {
        tell(workspace, CAIRN_WARNING, file, "this file changed on disk while it had unsaved edits");
    }
    if (had_edits) {
        cairn_work_keep_edits(workspace, true);
    }
}

// False if there is something at the path that cannot be read. A null version is no file.
static bool read_version(cairn_workspace* workspace, const cairn_work_file* file, cairn_source_file** version)
{
    struct stat facts;
    *version = NULL;
    if (lstat(file->path, &facts) != 0) {
        return errno == ENOENT;
    }
    cairn_text bytes = {.allocator = workspace->allocator};
    if (stat(file->path, &facts) == 0 && S_ISREG(facts.st_mode) &&
        cairn_file_read(file->path, CAIRN_TEXT_FILE_LIMIT, &bytes, NULL) == CAIRN_OK) {
        *version = cairn_source_file_create(workspace->allocator, file->path, cairn_text_string(&bytes),
                                            bytes.length);
    }
    cairn_text_free(&bytes);
    return *version != NULL;
}

static void reread(cairn_workspace* workspace, cairn_work_file* file)
{
    cairn_source_file* version = NULL;
    file->is_unreadable = file->found.fault != NULL || !read_version(workspace, file, &version);
    if (!file->is_unreadable) {
        take_from_disk(workspace, file, version);
    }
    cairn_source_file_release(version);
}

// True if the listing says something new of the file, other than its times.
static bool take_found(cairn_workspace* workspace, cairn_work_file* file, cairn_found found)
{
    const cairn_found old = file->found;
    const bool was_unreadable = file->is_unreadable;
    file->found = found;
    file->found.path = found.path != NULL ? file->path : NULL;
    if (found.path == NULL) {
        file->is_unreadable = false;
        take_from_disk(workspace, file, NULL);
    } else if (old.path == NULL || old.stamp != found.stamp || old.fault != found.fault || was_unreadable) {
        reread(workspace, file);
    }
    return old.fault != found.fault || was_unreadable != file->is_unreadable;
}

// Only models count here, as they are all that a folder's stamp has beyond its listing.
static bool has_other_news(cairn_work_folder* folder, bool has_listed_news)
{
    const uint64_t stamp = cairn_folder_stamp(folder->path);
    const bool has_news = stamp != folder->stamp && !has_listed_news;
    folder->stamp = stamp;
    return has_news;
}

static void poll_folder(cairn_workspace* workspace, cairn_work_folder* folder)
{
    cairn_arena arena = {.allocator = workspace->allocator};
    cairn_file_listing listing;
    bool is_listed = cairn_list_folder(&arena, folder->path, &listing);
    for (uint32_t i = 0; i < listing.files.count && is_listed; i++) {
        is_listed = cairn_work_file_in(workspace, folder,
                                       listing.files.items[i].path + listing.prefix_length) != NULL;
    }
    // Both lists are in the order of their paths.
    uint32_t next = 0;
    bool has_news = false;
    for (uint32_t i = 0; i < workspace->files.count && is_listed; i++) {
        cairn_work_file* file = workspace->files.items[i];
        const bool is_there =
            next < listing.files.count && strcmp(listing.files.items[next].path, file->path) == 0;
        const cairn_found found = is_there ? listing.files.items[next++] : (cairn_found){0};
        if (file->folder == folder) {
            has_news = has_news || found.stamp != file->found.stamp;
            workspace->is_changed = take_found(workspace, file, found) || workspace->is_changed;
        }
    }
    workspace->is_changed = has_other_news(folder, has_news) || workspace->is_changed;
    CAIRN_ARRAY_FREE(workspace->allocator, &listing.files);
    cairn_arena_free(&arena);
}

void cairn_work_poll(cairn_workspace* workspace)
{
    for (uint32_t i = 0; i < workspace->folder_count; i++) {
        poll_folder(workspace, &workspace->folders[i]);
    }
}

// Saving.

typedef struct saving {
    cairn_workspace* workspace;
    cairn_work_file* file;
} saving;

static bool is_still_safe(void* context)
{
    const saving* save = context;
    reread(save->workspace, save->file);
    return !save->file->is_unreadable && !cairn_work_is_in_conflict(save->file);
}

// Renaming over a file needs no permission to write it, so that is asked for first.
static bool write_file(cairn_workspace* workspace, cairn_work_file* file)
{
    if (file->on_disk != NULL && access(file->path, W_OK) != 0) {
        return cairn_work_refuse(workspace, file->path, "cannot save this file: it is read-only");
    }
    if (file->version == NULL) {
        return unlink(file->path) == 0 || cairn_work_refuse(workspace, file->path, "cannot delete this file");
    }
    if (file->on_disk == NULL) {
        cairn_file_make_folders(file->path);
    }
    const cairn_text* bytes = &file->version->bytes;
    const cairn_write_options options = {.may_replace = is_still_safe, .context = &(saving){workspace, file}};
    return cairn_file_write_with(file->path, cairn_text_string(bytes), bytes->length, options,
                                 &workspace->notices) == CAIRN_OK;
}

static bool save_file(cairn_workspace* workspace, cairn_work_file* file)
{
    if (is_still_safe(&(saving){workspace, file}) &&
        (!cairn_work_is_unsaved(file) || write_file(workspace, file))) {
        cairn_source_file_release(file->on_disk);
        file->on_disk = cairn_source_file_retain(file->version);
        file->base = cairn_work_hash(file->version);
        return true;
    }
    if (file->is_unreadable) {
        cairn_work_refuse(workspace, file->path, "this file was not saved: what is on disk cannot be read");
    } else if (cairn_work_is_in_conflict(file)) {
        cairn_work_refuse(workspace, file->path,
                          "this file was not saved: it has changed on disk, so choose which version to keep");
    }
    return false;
}

bool cairn_workspace_save(cairn_workspace* workspace)
{
    bool is_saved = true;
    cairn_work_poll(workspace);
    for (uint32_t i = 0; i < workspace->files.count; i++) {
        cairn_work_file* file = workspace->files.items[i];
        is_saved = (!cairn_work_is_unsaved(file) || save_file(workspace, file)) && is_saved;
    }
    cairn_work_keep_edits(workspace, false);
    return is_saved;
}

void cairn_workspace_discard(cairn_workspace* workspace)
{
    cairn_work_poll(workspace);
    cairn_work_close_step(workspace);
    cairn_work_forgive(workspace);
    for (uint32_t i = 0; i < workspace->files.count; i++) {
        cairn_work_put(workspace, workspace->files.items[i], workspace->files.items[i]->on_disk);
    }
    cairn_work_end_edit(workspace, true);
    cairn_workspace_end_step(workspace, "Discard edits");
}

// Conflicts.

const char* cairn_workspace_conflict(const cairn_workspace* workspace)
{
    for (uint32_t i = 0; i < workspace->files.count; i++) {
        if (cairn_work_is_in_conflict(workspace->files.items[i])) {
            return workspace->files.items[i]->path;
        }
    }
    return NULL;
}

// Keeping one's own goes by way of theirs, which is what undoing it then brings back.
void cairn_workspace_decide(cairn_workspace* workspace, cairn_conflict_side side)
{
    cairn_work_file* file = cairn_work_find_file(workspace, cairn_workspace_conflict(workspace));
    if (file == NULL) {
        return;
    }
    cairn_source_file* mine = cairn_source_file_retain(file->version);
    cairn_work_step_to(workspace, file, file->on_disk, "Reload");
    if (side == CAIRN_KEEP_MINE) {
        cairn_work_step_to(workspace, file, mine, "Keep my");
    }
    cairn_source_file_release(mine);
    cairn_work_keep_edits(workspace, true);
}
