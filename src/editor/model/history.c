// Undo and redo. A step holds, for each file, the stretch of bytes that differs. That is exact only because
// every change to a file that some step has touched is itself a step, even one that came from the disk.
#include "base/file.h"
#include "editor/model/state.h"

#include <string.h>

enum {
    MOST_STEPS = 10000,
};

#define HISTORY_LIMIT (64 * CAIRN_MEBIBYTE)

static const char general_title[] = "Edit";

typedef struct stretch {
    bool has_file;
    const char* bytes;
    size_t size;
} stretch;

typedef struct difference {
    cairn_work_file* file;
    size_t offset;
    stretch before;
    stretch after;
} difference;

// One block, with the bytes of its stretches and its title after the differences.
struct cairn_work_step {
    size_t size;
    const char* title;
    uint32_t count;
    difference differences[];
};

static stretch whole(const cairn_source_file* version)
{
    return version != NULL ? (stretch){true, cairn_text_string(&version->bytes), version->bytes.length}
                           : (stretch){false, "", 0};
}

static bool is_in_open_step(const cairn_work_file* file)
{
    return file->before_step.is_set && !cairn_work_is_same(file->before_step.version, file->version);
}

static difference difference_of(cairn_work_file* file)
{
    difference found = {file, 0, whole(file->before_step.version), whole(file->version)};
    stretch* a = &found.before;
    stretch* b = &found.after;
    while (a->size > 0 && b->size > 0 && a->bytes[0] == b->bytes[0]) {
        *a = (stretch){true, a->bytes + 1, a->size - 1};
        *b = (stretch){true, b->bytes + 1, b->size - 1};
        found.offset++;
    }
    while (a->size > 0 && b->size > 0 && a->bytes[a->size - 1] == b->bytes[b->size - 1]) {
        a->size--;
        b->size--;
    }
    return found;
}

static const char* keep(char** room, const char* bytes, size_t size)
{
    const char* kept = memcpy(*room, bytes, size);
    *room += size;
    return kept;
}

static uint32_t count_open_files(const cairn_workspace* workspace)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < workspace->files.count; i++) {
        count += is_in_open_step(workspace->files.items[i]) ? 1 : 0;
    }
    return count;
}

static cairn_work_step* make_step(cairn_workspace* workspace, const char* title, uint32_t count)
{
    size_t size = sizeof(cairn_work_step) + count * sizeof(difference) + strlen(title) + 1;
    for (uint32_t i = 0; i < workspace->files.count; i++) {
        if (is_in_open_step(workspace->files.items[i])) {
            const difference found = difference_of(workspace->files.items[i]);
            size += found.before.size + found.after.size;
        }
    }
    cairn_work_step* step = cairn_allocate(workspace->allocator, size);
    if (step == NULL) {
        return NULL;
    }
    char* room = (char*)(step->differences + count);
    *step = (cairn_work_step){.size = size};
    step->title = keep(&room, title, strlen(title) + 1);
    for (uint32_t i = 0; i < workspace->files.count; i++) {
        if (is_in_open_step(workspace->files.items[i])) {
            difference found = difference_of(workspace->files.items[i]);
            found.before.bytes = keep(&room, found.before.bytes, found.before.size);
            found.after.bytes = keep(&room, found.after.bytes, found.after.size);
            step->differences[step->count++] = found;
        }
    }
    return step;
}

static void drop_steps(cairn_workspace* workspace, uint32_t first, uint32_t end)
{
    cairn_work_history* history = &workspace->history;
    for (uint32_t i = first; i < end; i++) {
        history->size -= history->steps.items[i]->size;
        cairn_free(workspace->allocator, history->steps.items[i], history->steps.items[i]->size);
    }
    for (uint32_t i = end; i < history->steps.count; i++) {
        history->steps.items[i - (end - first)] = history->steps.items[i];
    }
    history->steps.count -= end - first;
    history->done_count = history->steps.count;
}

void cairn_work_forget_history(cairn_workspace* workspace)
{
    drop_steps(workspace, 0, workspace->history.steps.count);
    CAIRN_ARRAY_FREE(workspace->allocator, &workspace->history.steps);
}

static void add_step(cairn_workspace* workspace, cairn_work_step* step)
{
    cairn_work_history* history = &workspace->history;
    drop_steps(workspace, history->done_count, history->steps.count);
    if (step == NULL || !CAIRN_ARRAY_PUSH(workspace->allocator, &history->steps, step)) {
        cairn_free(workspace->allocator, step, step != NULL ? step->size : 0);
        cairn_work_forget_history(workspace);
        cairn_work_refuse(workspace, NULL, "memory ran out, so the edits so far cannot be undone");
        return;
    }
    history->done_count++;
    history->size += step->size;
    while (history->steps.count > MOST_STEPS || (history->size > HISTORY_LIMIT && history->steps.count > 1)) {
        drop_steps(workspace, 0, 1);
    }
}

void cairn_workspace_end_step(cairn_workspace* workspace, const char* title)
{
    const uint32_t count = count_open_files(workspace);
    if (count > 0) {
        add_step(workspace, make_step(workspace, title, count));
    }
    for (uint32_t i = 0; i < workspace->files.count; i++) {
        cairn_work_clear_mark(&workspace->files.items[i]->before_step);
    }
}

void cairn_work_close_step(cairn_workspace* workspace)
{
    cairn_workspace_end_step(workspace, general_title);
}

void cairn_workspace_cancel_step(cairn_workspace* workspace)
{
    const bool has_edits = count_open_files(workspace) > 0;
    for (uint32_t i = 0; i < workspace->files.count; i++) {
        cairn_work_file* file = workspace->files.items[i];
        if (file->before_step.is_set) {
            cairn_work_show(workspace, file, file->before_step.version);
            cairn_work_clear_mark(&file->before_step);
        }
    }
    if (has_edits) {
        cairn_work_keep_edits(workspace, true);
    }
}

void cairn_work_step_to(cairn_workspace* workspace, cairn_work_file* file, cairn_source_file* version,
                        const char* verb)
{
    cairn_work_close_step(workspace);
    cairn_text title = {.allocator = workspace->allocator};
    cairn_text_format(&title, "%s %s", verb, cairn_work_name(file));
    file->before_step = (cairn_work_mark){true, cairn_source_file_retain(file->version)};
    cairn_work_show(workspace, file, version);
    cairn_workspace_end_step(workspace, cairn_text_string(&title));
    cairn_text_free(&title);
}

static bool is_in_steps(const cairn_work_history* history, uint32_t first, uint32_t end,
                        const cairn_work_file* file)
{
    for (uint32_t i = first; i < end; i++) {
        for (uint32_t k = 0; k < history->steps.items[i]->count; k++) {
            if (history->steps.items[i]->differences[k].file == file) {
                return true;
            }
        }
    }
    return false;
}

void cairn_work_follow_disk(cairn_workspace* workspace, cairn_work_file* file)
{
    const cairn_work_history* history = &workspace->history;
    if (file->before_step.is_set || is_in_steps(history, 0, history->done_count, file)) {
        cairn_work_step_to(workspace, file, file->on_disk, "Reload");
        return;
    }
    if (is_in_steps(history, history->done_count, history->steps.count, file)) {
        drop_steps(workspace, history->done_count, history->steps.count);
    }
    cairn_work_show(workspace, file, file->on_disk);
}

static bool exchange(cairn_workspace* workspace, const difference* change, stretch old, stretch fresh)
{
    if (!fresh.has_file) {
        cairn_work_put(workspace, change->file, NULL);
        return true;
    }
    const stretch file = whole(change->file->version);
    const size_t end = change->offset + old.size;
    cairn_text text = {.allocator = workspace->allocator};
    cairn_text_add_bytes(&text, file.bytes, change->offset);
    cairn_text_add_bytes(&text, fresh.bytes, fresh.size);
    cairn_text_add_bytes(&text, file.bytes + end, file.size - end);
    const bool is_put = cairn_work_has_memory(workspace, !text.failed) &&
                        cairn_work_put_bytes(workspace, change->file, cairn_text_string(&text), text.length);
    cairn_text_free(&text);
    return is_put;
}

static bool replay(cairn_workspace* workspace, const cairn_work_step* step, bool is_forward)
{
    bool is_done = true;
    cairn_work_forgive(workspace);
    for (uint32_t i = 0; i < step->count && is_done; i++) {
        const difference* change = &step->differences[i];
        is_done = is_forward ? exchange(workspace, change, change->before, change->after)
                             : exchange(workspace, change, change->after, change->before);
    }
    is_done = cairn_work_end_edit(workspace, is_done);
    for (uint32_t i = 0; i < step->count; i++) {
        cairn_work_clear_mark(&step->differences[i].file->before_step);
    }
    return is_done;
}

bool cairn_workspace_undo(cairn_workspace* workspace)
{
    cairn_work_history* history = &workspace->history;
    cairn_work_close_step(workspace);
    if (history->done_count == 0 ||
        !replay(workspace, history->steps.items[history->done_count - 1], false)) {
        return false;
    }
    history->done_count--;
    return true;
}

bool cairn_workspace_redo(cairn_workspace* workspace)
{
    cairn_work_history* history = &workspace->history;
    cairn_work_close_step(workspace);
    if (history->done_count == history->steps.count ||
        !replay(workspace, history->steps.items[history->done_count], true)) {
        return false;
    }
    history->done_count++;
    return true;
}

const char* cairn_workspace_undo_title(const cairn_workspace* workspace)
{
    const cairn_work_history* history = &workspace->history;
    if (count_open_files(workspace) > 0) {
        return general_title;
    }
    return history->done_count > 0 ? history->steps.items[history->done_count - 1]->title : NULL;
}

const char* cairn_workspace_redo_title(const cairn_workspace* workspace)
{
    const cairn_work_history* history = &workspace->history;
    return history->done_count < history->steps.count && count_open_files(workspace) == 0
               ? history->steps.items[history->done_count]->title
               : NULL;
}
