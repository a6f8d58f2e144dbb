#include "content/section.h"

#include "base/check.h"
#include "content/change.h"

#include <string.h>

cairn_section* cairn_content_find_section(const cairn_content* content, const char* key)
{
    for (uint32_t i = 0; i < content->sections.count; i++) {
        if (strcmp(content->sections.items[i].key, key) == 0) {
            return &content->sections.items[i];
        }
    }
    return NULL;
}

const cairn_section* cairn_section_at(const cairn_content* content, uint32_t index)
{
    return index < content->sections.count ? &content->sections.items[index] : NULL;
}

const cairn_section_part* cairn_section_part_at(const cairn_content* content, const char* key, uint32_t index)
{
    const cairn_section* section = cairn_content_find_section(content, key);
    return section != NULL && index < section->parts.count ? &section->parts.items[index] : NULL;
}

const void* cairn_read_node_as_field(cairn_content* content, const cairn_field* field, const cairn_node* node)
{
    CAIRN_ASSERT(content->resolved);
    // Reading is always on behalf of an entry, which the definitions that it names then point to.
    cairn_entry* reader = cairn_content_allocate(content, 1, sizeof *reader);
    if (reader == NULL) {
        return NULL;
    }
    reader->definition = (cairn_definition){.id = field->name, .place = node->place};
    content->current = reader;
    content->author = &content->loose_author;
    const uint32_t first = content->steps.count;
    cairn_read_value(content, (cairn_target){field->type, field, 0}, node, node->place);
    const cairn_change* change = cairn_merge(content, NULL, first);
    const void* value = change != NULL && !reader->is_faulty ? cairn_bake_value(content, change) : NULL;
    content->current = NULL;
    return reader->is_faulty || content->halted ? NULL : value;
}

const void* cairn_read_node(cairn_content* content, const cairn_type* type, const char* name,
                            const cairn_node* node)
{
    return cairn_read_node_as_field(content, &(cairn_field){.name = name, .type = type}, node);
}

cairn_status cairn_content_take_faults(cairn_content* content, cairn_report* report)
{
    const cairn_status status = content->status;
    cairn_report_faults(content, report);
    content->messages.count = 0;
    cairn_table_free(content->allocator, &content->messages_told);
    content->has_reported_error = cairn_content_has_failed(content);
    content->status = content->halted ? status : CAIRN_OK;
    return status;
}
