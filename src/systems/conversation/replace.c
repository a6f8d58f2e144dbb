// A mod's node takes the place of earlier ones with its title, unless it has a `when:` header. Those are
// overwritten with spaces, so that every place in the rest of their files stays as it was.
#include "content/fault.h"
#include "content/tools.h"
#include "systems/conversation/playbook.h"

#include <string.h>

static const char blanks[] = " \t";

typedef struct node {
    size_t start; // Bytes into its file.
    size_t end;
    uint32_t lines_read; // Of the file, by its end.
    uint32_t title_line;
    cairn_name title;
    bool is_grouped;
} node;

// What follows a header's colon; null if the line is not that header.
static const char* header_value(const char* line, const char* key)
{
    if (strncmp(line, key, strlen(key)) != 0) {
        return NULL;
    }
    const char* colon = line + strlen(key) + strspn(line + strlen(key), blanks);
    return *colon == ':' ? colon + 1 + strspn(colon + 1, blanks) : NULL;
}

// Moves a zeroed node to each of a file's. One that is never closed is left for the compiler to report.
static bool next_node(const char* text, node* each)
{
    *each = (node){.start = each->end, .end = each->end, .lines_read = each->lines_read};
    for (bool is_body = false; text[each->end] != '\0';) {
        const char* line = text + each->end + strspn(text + each->end, blanks);
        each->end += strcspn(text + each->end, "\n");
        each->end += text[each->end] == '\n' ? 1 : 0;
        each->lines_read++;
        const char* title = is_body ? NULL : header_value(line, "title");
        if (title != NULL) {
            each->title = cairn_name_of_bytes(title, strcspn(title, " \t\n/"));
            each->title_line = each->lines_read;
        }
        each->is_grouped = each->is_grouped || (!is_body && header_value(line, "when") != NULL);
        if (is_body && strncmp(line, "===", strlen("===")) == 0) {
            return true;
        }
        is_body = is_body || strncmp(line, "---", strlen("---")) == 0;
    }
    return false;
}

static void drop_replaced_nodes(cairn_content* content, const cairn_table* last_files,
                                const cairn_yarn_file* file, char* text)
{
    for (node each = {0}; next_node(file->source.text, &each);) {
        const uint64_t index = cairn_table_get(last_files, each.title.hash);
        const cairn_yarn_file* last = index != CAIRN_ABSENT ? &content->yarn_files.items[index] : file;
        if (last->package->index <= file->package->index) {
            continue;
        }
        for (size_t i = each.start; i < each.end; i++) {
            text[i] = text[i] == '\n' ? '\n' : ' ';
        }
        if (!cairn_package_builds_on(last->package, file->package)) {
            cairn_warn(content, (cairn_place){file->source.path, each.title_line, 1},
                       "this node is replaced in %s by the mod %s, which does not list %s in 'needs' or "
                       "'optional'",
                       last->source.path, cairn_quote(last->package->id).text,
                       cairn_quote(file->package->id).text);
        }
    }
}

const cairn_dialogue_source* cairn_sources_after_mods(cairn_content* content)
{
    const uint32_t count = content->yarn_files.count;
    cairn_table last_files = {0}; // By title: the index of the last file with such a node, ungrouped.
    for (uint32_t i = 0; i < count; i++) {
        for (node each = {0}; next_node(content->yarn_files.items[i].source.text, &each);) {
            if (!each.is_grouped && !cairn_name_is_empty(each.title)) {
                cairn_content_set(content, &last_files, each.title.hash, i);
            }
        }
    }
    cairn_dialogue_source* sources = cairn_content_allocate(content, count, sizeof *sources);
    for (uint32_t i = 0; sources != NULL && i < count; i++) {
        const cairn_yarn_file* file = &content->yarn_files.items[i];
        char* text = cairn_content_copy_text(content, file->source.text, file->source.length);
        if (text != NULL) {
            drop_replaced_nodes(content, &last_files, file, text);
            sources[i] = (cairn_dialogue_source){file->source.path, text, file->source.length};
        }
    }
    cairn_table_free(content->allocator, &last_files);
    return content->halted ? NULL : sources;
}
