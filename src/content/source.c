#include "content/source.h"

#include "base/file.h"

// More than a file within its limits can spend.
#define PARSING_ALLOWANCE (512 * CAIRN_MEBIBYTE)

cairn_source_file* cairn_source_file_create(cairn_allocator allocator, const char* path, const char* bytes,
                                            size_t size)
{
    cairn_source_file* file = cairn_allocate(allocator, sizeof *file);
    if (file == NULL) {
        return NULL;
    }
    *file = (cairn_source_file){.path = path,
                                .bytes = {.allocator = allocator},
                                .hash = cairn_name_of_bytes(bytes, size).hash | 1U,
                                .user_count = 1};
    cairn_text_add_bytes(&file->bytes, bytes, size);
    if (file->bytes.failed) {
        cairn_source_file_release(file);
        return NULL;
    }
    return file;
}

cairn_source_file* cairn_source_file_retain(cairn_source_file* file)
{
    if (file != NULL) {
        file->user_count++;
    }
    return file;
}

void cairn_source_file_release(cairn_source_file* file)
{
    if (file == NULL || --file->user_count > 0) {
        return;
    }
    const cairn_allocator allocator = file->bytes.allocator;
    CAIRN_ARRAY_FREE(allocator, &file->documents);
    cairn_arena_free(&file->nodes);
    cairn_text_free(&file->bytes);
    cairn_free(allocator, file, sizeof *file);
}

// The parser needs a content to keep nodes and faults in. The file takes its arena.
bool cairn_source_file_parse(cairn_source_file* file)
{
    if (file->is_parsed) {
        return true;
    }
    const cairn_allocator allocator = file->bytes.allocator;
    cairn_content parser = {
        .allocator = allocator, .arena = {.allocator = allocator}, .allowance = PARSING_ALLOWANCE};
    cairn_read_yaml(&parser, file->path, CAIRN_ROLE_FILE, cairn_text_string(&file->bytes),
                    file->bytes.length);
    file->is_parsed = parser.status != CAIRN_OUT_OF_MEMORY;
    file->nodes = parser.arena;
    file->allowance = parser.allowance > PARSING_ALLOWANCE ? parser.allowance - PARSING_ALLOWANCE : 0;
    for (uint32_t i = 0; i < parser.documents.count && file->is_parsed; i++) {
        file->is_parsed = CAIRN_ARRAY_PUSH(allocator, &file->documents, parser.documents.items[i].root);
    }
    file->is_sound = file->is_parsed && parser.status == CAIRN_OK && parser.messages.count == 0;
    if (!file->is_parsed) {
        file->documents.count = 0;
        cairn_arena_free(&file->nodes);
    }
    CAIRN_ARRAY_FREE(allocator, &parser.documents);
    CAIRN_ARRAY_FREE(allocator, &parser.messages);
    cairn_table_free(allocator, &parser.messages_told);
    cairn_table_free(allocator, &parser.lost_ids);
    return file->is_parsed;
}

void cairn_read_source_file(cairn_content* content, cairn_source_file* file, cairn_file_role role)
{
    if (!cairn_source_file_parse(file) || !file->is_sound) {
        cairn_read_yaml(content, file->path, role, cairn_text_string(&file->bytes), file->bytes.length);
        return;
    }
    content->file_count++;
    content->allowance += file->allowance;
    for (uint32_t i = 0; i < file->documents.count; i++) {
        CAIRN_CONTENT_PUSH(content, &content->documents,
                           (cairn_document){file->documents.items[i], role, content->author});
    }
}
