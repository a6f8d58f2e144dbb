#include "editor/model/cursor.h"

#include <string.h>

cairn_work_cursor cairn_work_down(cairn_work_cursor cursor, cairn_spot step)
{
    cairn_spot* spot = cairn_work_scratch(cursor.workspace, sizeof *spot);
    if (spot != NULL) {
        *spot = (cairn_spot){cursor.spot, step.key, step.index};
        cursor.spot = spot;
    }
    return cursor;
}

cairn_work_cursor cairn_work_at_key(cairn_work_cursor cursor, const char* key)
{
    return cairn_work_down(cursor, (cairn_spot){.key = key});
}

cairn_work_cursor cairn_work_at_item(cairn_work_cursor cursor, uint32_t index)
{
    return cairn_work_down(cursor, (cairn_spot){.index = index});
}

cairn_work_cursor cairn_work_up(cairn_work_cursor cursor)
{
    cursor.spot = cursor.spot != NULL ? cursor.spot->parent : NULL;
    return cursor;
}

const cairn_node* cairn_work_read(cairn_work_cursor cursor)
{
    if (cursor.spot != NULL) {
        return cairn_work_child(cairn_work_read(cairn_work_up(cursor)), *cursor.spot);
    }
    const cairn_source_file* yaml = cairn_work_yaml(cursor.workspace, cursor.file);
    return yaml != NULL && cursor.document < yaml->documents.count ? yaml->documents.items[cursor.document]
                                                                   : NULL;
}

bool cairn_work_is_hollow(cairn_work_cursor cursor)
{
    const cairn_node* node = cairn_work_read(cursor);
    return node != NULL && (node->form == CAIRN_NODE_SCALAR ? cairn_node_is_null(node) : node->count == 0);
}

bool cairn_work_may_change(cairn_workspace* workspace, const cairn_work_file* file)
{
    if (file->folder != workspace->home) {
        return cairn_work_refuse(workspace, file->path, "this file cannot be changed, as edits go to %s",
                                 workspace->home->path);
    }
    return !file->is_unreadable ||
           cairn_work_refuse(workspace, file->path, "this file cannot be changed, as it cannot be read");
}

// The file's outline, or null.
static cairn_outline* begin(cairn_work_cursor cursor)
{
    cairn_workspace* workspace = cursor.workspace;
    cairn_source_file* version = cursor.file->version;
    if (workspace->lacks_memory || !cairn_work_may_change(workspace, cursor.file)) {
        return NULL;
    }
    if (workspace->outline == NULL || version == NULL || workspace->outlined != version) {
        cairn_outline_destroy(workspace->outline);
        cairn_source_file_release(workspace->outlined);
        workspace->outlined = cairn_source_file_retain(version);
        workspace->outline = cairn_outline_create(workspace->allocator, cursor.file->path,
                                                  version != NULL ? cairn_text_string(&version->bytes) : "",
                                                  version != NULL ? version->bytes.length : 0);
        cairn_work_has_memory(workspace, workspace->outline != NULL);
    }
    return workspace->outline;
}

static bool finish(cairn_work_cursor cursor, cairn_status status)
{
    cairn_workspace* workspace = cursor.workspace;
    if (status != CAIRN_OK) {
        cairn_work_has_memory(workspace, status != CAIRN_OUT_OF_MEMORY);
        return false;
    }
    const cairn_text* bytes = cairn_outline_bytes(workspace->outline);
    const bool is_put = cairn_work_put_bytes(workspace, cursor.file, cairn_text_string(bytes), bytes->length);
    cairn_source_file_release(workspace->outlined);
    workspace->outlined = is_put ? cairn_source_file_retain(cursor.file->version) : NULL;
    return is_put;
}

bool cairn_work_write_after(cairn_work_cursor cursor, const char* after, const char* value)
{
    cairn_outline* outline = value != NULL ? begin(cursor) : NULL;
    return outline != NULL &&
           finish(cursor, cairn_outline_set_after(outline, cursor.document, cursor.spot, after, value,
                                                  &cursor.workspace->notices));
}

bool cairn_work_write(cairn_work_cursor cursor, const char* value)
{
    return cairn_work_write_after(cursor, NULL, value);
}

bool cairn_work_write_node(cairn_work_cursor cursor, const cairn_node* node)
{
    return cairn_work_write(cursor, cairn_work_spell(cursor.workspace, node));
}

bool cairn_work_insert(cairn_work_cursor item, const char* value)
{
    const cairn_work_cursor list = cairn_work_up(item);
    if (item.spot->key == NULL && item.spot->index == 0 &&
        (cairn_work_read(list) == NULL || cairn_work_is_hollow(list))) {
        return cairn_work_write(list, cairn_work_in_brackets(item.workspace, value));
    }
    cairn_outline* outline = value != NULL ? begin(item) : NULL;
    return outline != NULL && finish(item, cairn_outline_insert(outline, item.document, item.spot, value,
                                                                &item.workspace->notices));
}

bool cairn_work_move(cairn_work_cursor from, cairn_work_cursor to)
{
    cairn_outline* outline = begin(from);
    return outline != NULL && finish(from, cairn_outline_move(outline, from.document, from.spot, to.spot,
                                                              &from.workspace->notices));
}

bool cairn_work_rename(cairn_work_cursor cursor, const char* key)
{
    cairn_outline* outline = begin(cursor);
    return outline != NULL && finish(cursor, cairn_outline_rename(outline, cursor.document, cursor.spot, key,
                                                                  &cursor.workspace->notices));
}

bool cairn_work_erase(cairn_work_cursor cursor)
{
    if (cairn_work_read(cursor) == NULL) {
        return true;
    }
    cairn_outline* outline = begin(cursor);
    return outline != NULL && finish(cursor, cairn_outline_remove(outline, cursor.document, cursor.spot,
                                                                  &cursor.workspace->notices));
}

// Spelling.

static cairn_text scratch_text(cairn_workspace* workspace)
{
    return (cairn_text){.allocator = cairn_arena_allocator(&workspace->scratch)};
}

static const char* string_of(cairn_workspace* workspace, const cairn_text* text)
{
    return cairn_work_has_memory(workspace, !text->failed) ? cairn_text_string(text) : NULL;
}

const char* cairn_work_spell(cairn_workspace* workspace, const cairn_node* node)
{
    if (node == NULL) {
        return NULL;
    }
    cairn_text text = scratch_text(workspace);
    cairn_spell_node(&text, node);
    return string_of(workspace, &text);
}

const char* cairn_work_in_brackets(cairn_workspace* workspace, const char* item)
{
    if (item == NULL) {
        return NULL;
    }
    cairn_text text = scratch_text(workspace);
    cairn_text_format(&text, "[%s]", *item != '\0' ? item : "~");
    return string_of(workspace, &text);
}

const cairn_node* cairn_work_parse(cairn_workspace* workspace, const char* value)
{
    cairn_source_file* file =
        cairn_source_file_create(cairn_arena_allocator(&workspace->scratch), "", value, strlen(value));
    if (!cairn_work_has_memory(workspace, file != NULL && cairn_source_file_parse(file))) {
        return NULL;
    }
    return file->is_sound && file->documents.count == 1 ? file->documents.items[0] : NULL;
}

// Names.

bool cairn_work_add_name(cairn_work_cursor names, const char* name)
{
    const cairn_node* old = cairn_work_read(names);
    if (cairn_work_index_of(old, name) != UINT32_MAX) {
        return true;
    }
    const uint32_t count = old != NULL ? cairn_node_one_or_many(old) : 0;
    if (count > 0 && old->form != CAIRN_NODE_SEQUENCE &&
        !cairn_work_write(names,
                          cairn_work_in_brackets(names.workspace, cairn_work_spell(names.workspace, old)))) {
        return false;
    }
    cairn_text text = scratch_text(names.workspace);
    cairn_spell_text(&text, name);
    return cairn_work_insert(cairn_work_at_item(names, count), string_of(names.workspace, &text));
}

bool cairn_work_drop_name(cairn_work_cursor names, const char* name)
{
    const cairn_node* old = cairn_work_read(names);
    const uint32_t index = cairn_work_index_of(old, name);
    return index == UINT32_MAX ||
           cairn_work_erase(cairn_node_one_or_many(old) > 1 ? cairn_work_at_item(names, index) : names);
}
