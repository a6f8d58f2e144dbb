// Helpers for code that walks reflected values.
#ifndef CAIRN_SRC_BASE_VALUE_H
#define CAIRN_SRC_BASE_VALUE_H

#include "base/text.h"

#include <cairn/base/declare.h>
#include <cairn/base/reflect.h>

#include <string.h>

/// Typed lists share cairn_list's layout but not its type, so they are read and written as bytes.
CAIRN_INLINE cairn_list cairn_list_read(const void* value)
{
    cairn_list list;
    memcpy(&list, value, sizeof list);
    return list;
}

CAIRN_INLINE void cairn_list_write(void* value, cairn_list list)
{
    memcpy(value, &list, sizeof list);
}

CAIRN_INLINE void* cairn_list_item(cairn_list list, size_t item_size, uint32_t index)
{
    return (uint8_t*)list.items + index * item_size;
}

/// Where a field lies in its struct. It is as constant as the struct is.
CAIRN_INLINE void* cairn_field_in(const cairn_field* field, const void* owner)
{
    return (uint8_t*)owner + field->offset;
}

/// True for a name, and for a list of them at any depth.
bool cairn_type_holds_names(const cairn_type* type);

/// Writes the default that a field declares. False if it does not suit the field's type.
bool cairn_field_set_default(const cairn_field* field, void* value);

/// The index of an enum's word, or `choice_count` if it has no such word.
uint32_t cairn_type_find_choice(const cairn_type* type, const char* word);

/// Writes a value on one line for people to read, much as content spells it. Users' text is made printable.
void cairn_text_add_value(cairn_text* text, const cairn_type* type, const void* value, cairn_names* names);

CAIRN_INLINE bool cairn_is_listed(const cairn_name_list* names, cairn_name name)
{
    for (uint32_t i = 0; i < names->count; i++) {
        if (cairn_name_equals(names->items[i], name)) {
            return true;
        }
    }
    return false;
}

#endif
