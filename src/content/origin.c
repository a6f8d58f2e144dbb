// From a pointer into a value back to where that part was written. The pointer lies in one of the entry's
// blocks, and its offset there picks the item and the field.
#include "base/check.h"
#include "content/change.h"
#include "content/verbatim.h"

// What a search has found.
typedef struct trail {
    const cairn_type* wanted;
    const cairn_change* innermost; // The innermost written value that holds the pointer.
    const cairn_change* exact;     // The written value of the wanted type that starts there.
} trail;

static const cairn_block* find_block(const cairn_entry* entry, uintptr_t address)
{
    uint32_t low = 0;
    uint32_t high = entry->block_count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        const cairn_block* block = &entry->blocks[middle];
        if (address < block->start) {
            high = middle;
        } else if (address - block->start >= block->size) {
            low = middle + 1;
        } else {
            return block;
        }
    }
    return NULL;
}

static void descend(trail* found, const cairn_change* change, size_t offset)
{
    const cairn_type* type = change->target.type;
    CAIRN_ASSERT(type != NULL && "a settled change drops nothing");
    found->innermost = change;
    if (offset == 0 && type == found->wanted) {
        found->exact = change;
    }
    for (uint32_t i = 0; i < type->field_count; i++) {
        const cairn_field* field = &type->fields[i];
        const bool holds_it = offset >= field->offset && offset - field->offset < field->type->size;
        const cairn_change* part = holds_it ? cairn_find_part(change, i) : NULL;
        if (part != NULL) {
            descend(found, part, offset - field->offset);
        }
    }
}

static trail follow(const cairn_entry* entry, const cairn_type* wanted, const void* part)
{
    trail found = {.wanted = wanted};
    const cairn_block* block = find_block(entry, (uintptr_t)part);
    if (block == NULL) {
        return found;
    }
    const cairn_change* change = block->change;
    const cairn_type* type = change->target.type;
    const size_t offset = (uintptr_t)part - block->start;
    if (type == &cairn_system_stack) {
        found.innermost = change->parts[offset / sizeof(cairn_preset_system)];
        found.exact = found.innermost;
    } else if (type->item == NULL) {
        descend(&found, change, offset);
    } else {
        const cairn_change* item = change->parts[offset / type->item->size];
        const size_t within = offset % type->item->size;
        const size_t value_offset = type->form == CAIRN_FORM_MAP ? type->item->fields[1].offset : 0;
        if (within >= value_offset) {
            descend(&found, item, within - value_offset);
        } else {
            found = (trail){wanted, item, item};
        }
    }
    return found;
}

const cairn_origin* cairn_definition_origin(const cairn_definition* definition, const cairn_type* type,
                                            const void* part)
{
    CAIRN_ASSERT(definition->value != NULL);
    const cairn_change* exact = follow((const cairn_entry*)definition, type, part).exact;
    return exact != NULL ? &exact->origin : NULL;
}

cairn_place cairn_check_place(const cairn_check* check, const void* part)
{
    const cairn_entry* entry = check->content->current;
    const cairn_change* innermost = follow(entry, NULL, part).innermost;
    return innermost != NULL ? innermost->origin.place : entry->definition.place;
}

const cairn_node* cairn_check_verbatim(const cairn_check* check, const cairn_verbatim* part)
{
    const cairn_change* written = follow(check->content->current, NULL, part).innermost;
    if (written == NULL || written->source == NULL) {
        return NULL;
    }
    check->content->author = written->source->author;
    return written->source->node;
}

void cairn_check_error(const cairn_check* check, const void* part, const char* format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    cairn_content_tell(check->content, CAIRN_ERROR, cairn_check_place(check, part), format, arguments);
    va_end(arguments);
}

void cairn_check_warning(const cairn_check* check, const void* part, const char* format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    cairn_content_tell(check->content, CAIRN_WARNING, cairn_check_place(check, part), format, arguments);
    va_end(arguments);
}
