// Turns a settled change into a C value, and finds the faults that only a final value can have.
#include "base/value.h"
#include "content/change.h"

#include <stdlib.h>

typedef struct oven {
    cairn_content* content;
    bool is_final; // The value will be used, so it must be whole and in range.
} oven;

static void bake(const oven* baker, const cairn_change* change, void* value);

static void* add_block(const oven* baker, const cairn_change* change, size_t count, size_t size)
{
    void* block = cairn_content_allocate(baker->content, count, size);
    if (block != NULL && count * size > 0) {
        CAIRN_CONTENT_PUSH(baker->content, &baker->content->blocks,
                           (cairn_block){(uintptr_t)block, count * size, change});
    }
    return block;
}

static bool rests_on_default(const cairn_change* change)
{
    const cairn_origin* origin = &change->origin;
    while (origin->earlier != NULL) {
        origin = origin->earlier;
    }
    return origin->edit == CAIRN_EDIT_TIMES || origin->edit == CAIRN_EDIT_PLUS;
}

// `given` is null for a struct that nothing was written for, inside `written`.
static void expect_required(cairn_content* content, const cairn_type* type, const char* name,
                            const cairn_change* given, const cairn_change* written)
{
    for (uint32_t i = 0; i < type->field_count; i++) {
        const cairn_field* field = &type->fields[i];
        const cairn_change* part = given != NULL ? cairn_find_part(given, i) : NULL;
        if (field->required && part == NULL) {
            cairn_blame(content, written->origin.place, "%s needs '%s', which is missing",
                        cairn_quote(name).text, field->name);
        } else if (field->required && rests_on_default(part)) {
            cairn_blame(content, part->origin.place, "'%s' has no default, and inherits no number to change",
                        field->name);
        } else if (part == NULL) {
            expect_required(content, field->type, field->name, NULL, written);
        }
    }
}

static void bake_struct(const oven* baker, const cairn_change* change, void* value)
{
    const cairn_type* type = change->target.type;
    for (uint32_t i = 0; i < change->part_count; i++) {
        bake(baker, change->parts[i], cairn_field_in(&type->fields[change->parts[i]->target.key], value));
    }
    if (baker->is_final) {
        expect_required(baker->content, type, change->target.field->name, change, change);
    }
}

static void bake_items(const oven* baker, const cairn_change* change, void* value)
{
    const cairn_type* item_type = change->target.type->item;
    const uint32_t count = change->part_count;
    const cairn_list list = {count > 0 ? add_block(baker, change, count, item_type->size) : NULL, count,
                             count};
    if (list.items == NULL) {
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        void* item = cairn_list_item(list, item_type->size, i);
        cairn_value_reset(item_type, item);
        if (change->target.type->form == CAIRN_FORM_MAP) {
            memcpy(item, &change->parts[i]->target.key, sizeof(uint64_t));
            item = cairn_field_in(&item_type->fields[1], item);
        }
        bake(baker, change->parts[i], item);
    }
    cairn_list_write(value, list);
}

// `value` holds its defaults.
static void bake(const oven* baker, const cairn_change* change, void* value)
{
    const cairn_type* type = change->target.type;
    if (type->form == CAIRN_FORM_STRUCT) {
        bake_struct(baker, change, value);
    } else if (type->item != NULL) {
        bake_items(baker, change, value);
    } else if (change->origin.edit == CAIRN_EDIT_SET) {
        memcpy(value, change->bytes, type->size);
    } else if (baker->is_final && !(change->target.field->required && rests_on_default(change))) {
        cairn_store_number(baker->content, change, change->number, "comes to", value);
    } else {
        cairn_value_set_number(type, value, change->number);
    }
}

static void* bake_new(const oven* baker, const cairn_change* change)
{
    void* value = add_block(baker, change, 1, change->target.type->size);
    if (value != NULL) {
        cairn_value_reset(change->target.type, value);
        bake(baker, change, value);
    }
    return value;
}

static const cairn_preset* bake_preset(const oven* baker, const cairn_entry* entry)
{
    const cairn_change* stack = entry->merged;
    cairn_preset* preset = cairn_content_allocate(baker->content, 1, sizeof *preset);
    cairn_preset_system* systems = add_block(baker, stack, stack->part_count, sizeof *systems);
    if (preset == NULL || systems == NULL) {
        return NULL;
    }
    for (uint32_t i = 0; i < stack->part_count; i++) {
        const cairn_change* part = stack->parts[i];
        systems[i].system = cairn_registry_system_at(baker->content->registry, (uint32_t)part->target.key);
        systems[i].settings = systems[i].system->settings != NULL ? bake_new(baker, part) : NULL;
    }
    *preset = (cairn_preset){entry->definition.id, systems, stack->part_count};
    return preset;
}

static int compare_blocks(const void* first, const void* second)
{
    const cairn_block* a = first;
    const cairn_block* b = second;
    return (a->start > b->start) - (a->start < b->start);
}

void cairn_bake_entry(cairn_content* content, cairn_entry* entry)
{
    const oven baker = {content, .is_final = !entry->definition.is_abstract};
    content->blocks.count = 0;
    const void* value = cairn_entry_is_preset(content, entry) ? (const void*)bake_preset(&baker, entry)
                                                              : bake_new(&baker, entry->merged);
    entry->blocks = cairn_content_allocate(content, content->blocks.count, sizeof(cairn_block));
    if (entry->blocks == NULL || entry->is_faulty) {
        return;
    }
    entry->definition.value = value;
    entry->block_count = content->blocks.count;
    if (entry->block_count > 0) {
        memcpy(entry->blocks, content->blocks.items, entry->block_count * sizeof(cairn_block));
        qsort(entry->blocks, entry->block_count, sizeof(cairn_block), compare_blocks);
    }
}

const void* cairn_bake_value(cairn_content* content, const cairn_change* change)
{
    content->blocks.count = 0;
    return bake_new(&(oven){content, .is_final = true}, change);
}

uint64_t cairn_hash_change(cairn_content* content, const cairn_change* change)
{
    const void* value = bake_new(&(oven){content, .is_final = false}, change);
    return value != NULL ? cairn_value_hash(change->target.type, value, 1) : 0;
}

// An item has no other use for its key, so the hash is kept there.
uint64_t cairn_identity_of_item(cairn_content* content, cairn_change* item)
{
    if (item->target.key == 0) {
        item->target.key = cairn_hash_change(content, item);
    }
    return item->target.key;
}
