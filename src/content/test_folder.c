#include "content/test_folder.h"

#include <stdio.h>
#include <string.h>

void cairn_content_set_test_folder(cairn_content* content, const char* name, bool is_read)
{
    content->test_folder = name;
    content->reads_test_folder = is_read;
}

void cairn_note_test_file(cairn_content* content, const char* path)
{
    cairn_content_set(content, &content->authors_by_test_file, cairn_name_of(path).hash,
                      (uintptr_t)content->author);
}

bool cairn_admit_file(cairn_content* content, const char* path, const char* path_in_package)
{
    const char* folder = content->test_folder;
    if (folder == NULL || strncmp(path_in_package, folder, strlen(folder)) != 0 ||
        path_in_package[strlen(folder)] != '/') {
        return true;
    }
    if (content->reads_test_folder) {
        cairn_note_test_file(content, path);
    }
    return content->reads_test_folder;
}

// Null for a place that play reads.
static const cairn_author* tester_of(const cairn_content* content, cairn_place place)
{
    return content->reads_test_folder && place.file != NULL
               ? cairn_table_get_pointer(&content->authors_by_test_file, cairn_name_of(place.file).hash)
               : NULL;
}

bool cairn_is_for_tests(const cairn_content* content, const cairn_definition* definition)
{
    const cairn_author* author = tester_of(content, definition->place);
    return author != NULL && author != &content->loose_author;
}

// Null when out of memory.
static const char* qualify(cairn_content* content, const cairn_author* author, const char* id)
{
    const size_t size = strlen(author->package.id) + strlen(id) + sizeof ":";
    char* text = cairn_content_allocate(content, size, 1);
    if (text != NULL) {
        (void)snprintf(text, size, "%s:%s", author->package.id, id);
    }
    return text;
}

void cairn_set_entry_aside(cairn_content* content, cairn_entry* entry)
{
    const char* id = qualify(content, entry->own.author, entry->definition.id);
    if (id != NULL) {
        entry->definition.id = id;
        content->has_set_any_aside = true;
    }
}

const cairn_node* cairn_id_meant(cairn_content* content, const cairn_kind* kind, const cairn_node* id)
{
    const cairn_author* author =
        content->has_set_any_aside && kind != NULL ? tester_of(content, id->place) : NULL;
    const char* text = author != NULL ? qualify(content, author, id->text) : NULL;
    if (text == NULL || cairn_table_get(&kind->entries_by_id, cairn_name_of(text).hash) == CAIRN_ABSENT) {
        return id;
    }
    // Nodes may be shared with other loads, so this one cannot be changed.
    cairn_node* meant = cairn_content_allocate(content, 1, sizeof *meant);
    if (meant == NULL) {
        return id;
    }
    *meant = *id;
    meant->text = text;
    meant->count = (uint32_t)strlen(text);
    return meant;
}

void cairn_blame_if_for_tests(cairn_content* content, const cairn_entry* named, cairn_place place)
{
    // Play leaves sections unread, and keeps the standard definitions that a test folder replaces.
    const bool is_in_section = content->current != NULL && content->current->kind == NULL;
    if (cairn_is_for_tests(content, &named->definition) && tester_of(content, place) == NULL &&
        !is_in_section && content->author != &content->standard_author) {
        const cairn_place defined = named->definition.place;
        cairn_blame(
            content, place,
            "the %s %s is defined at %s:%u:%u, in a '%s' folder, which play does not read; move it out",
            named->kind->def.noun, cairn_quote(named->definition.id).text, defined.file, defined.line,
            defined.column, content->test_folder);
    }
}
