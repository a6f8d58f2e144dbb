#include "base/value.h"

#include "base/check.h"

#include <cairn/base/declare.h>
#include <cairn/base/random.h>

#include <float.h>

uint32_t cairn_type_find_choice(const cairn_type* type, const char* word)
{
    uint32_t choice = 0;
    while (choice < type->choice_count && strcmp(type->choices[choice], word) != 0) {
        choice++;
    }
    return choice;
}

static bool set_from_text(const cairn_type* type, void* value, const char* text)
{
    switch (type->form) {
    case CAIRN_FORM_NAME:
        *(cairn_name*)value = cairn_name_of(text);
        return true;
    case CAIRN_FORM_COLOR:
        return cairn_color_parse(text, value);
    case CAIRN_FORM_ENUM:
        return cairn_value_set_number(type, value, cairn_type_find_choice(type, text));
    default:
        return false;
    }
}

bool cairn_field_set_default(const cairn_field* field, void* value)
{
    const cairn_type* type = field->type;
    if (field->initial_text != NULL) {
        return set_from_text(type, value, field->initial_text);
    }
    if (!type->is_vector) {
        return cairn_value_set_number(type, value, field->initial);
    }
    bool fits = true;
    for (uint32_t i = 0; i < type->field_count; i++) {
        fits = cairn_value_set_number(CAIRN_TYPE(float), cairn_field_in(&type->fields[i], value),
                                      field->initial);
    }
    return fits;
}

void cairn_value_reset(const cairn_type* type, void* value)
{
    memset(value, 0, type->size);
    for (uint32_t i = 0; i < type->field_count; i++) {
        const cairn_field* field = &type->fields[i];
        if (field->initial != 0 || field->initial_text != NULL) {
            cairn_field_set_default(field, cairn_field_in(field, value));
        } else if (field->type->form == CAIRN_FORM_STRUCT) {
            cairn_value_reset(field->type, cairn_field_in(field, value));
        }
    }
}

// Gives a value that was copied as bytes lists of its own.
static bool unshare(cairn_allocator allocator, const cairn_type* type, void* value)
{
    bool whole = true;
    for (uint32_t i = 0; i < type->field_count; i++) {
        const cairn_field* field = &type->fields[i];
        if (field->type->field_count > 0 || field->type->item != NULL) {
            whole = unshare(allocator, field->type, cairn_field_in(field, value)) && whole;
        }
    }
    if (type->item == NULL) {
        return whole;
    }
    const cairn_list shared = cairn_list_read(value);
    const size_t size = (size_t)shared.count * type->item->size;
    const cairn_list own = {shared.count > 0 ? cairn_reallocate(allocator, NULL, 0, size) : NULL,
                            shared.count, shared.count};
    if (own.items == NULL) {
        cairn_list_write(value, (cairn_list){0});
        return shared.count == 0;
    }
    memcpy(own.items, shared.items, size);
    cairn_list_write(value, own);
    const uint32_t deep_count = cairn_type_is_plain(type->item) ? 0 : own.count;
    for (uint32_t i = 0; i < deep_count; i++) {
        whole = unshare(allocator, type->item, cairn_list_item(own, type->item->size, i)) && whole;
    }
    return whole;
}

bool cairn_value_copy(cairn_allocator allocator, const cairn_type* type, void* to, const void* from)
{
    memmove(to, from, type->size);
    return unshare(allocator, type, to);
}

void cairn_value_free(cairn_allocator allocator, const cairn_type* type, void* value)
{
    for (uint32_t i = 0; i < type->field_count; i++) {
        cairn_value_free(allocator, type->fields[i].type, cairn_field_in(&type->fields[i], value));
    }
    if (type->item == NULL) {
        return;
    }
    const cairn_list list = cairn_list_read(value);
    const uint32_t deep_count = cairn_type_is_plain(type->item) ? 0 : list.count;
    for (uint32_t i = 0; i < deep_count; i++) {
        cairn_value_free(allocator, type->item, cairn_list_item(list, type->item->size, i));
    }
    cairn_free(allocator, list.items, (size_t)list.capacity * type->item->size);
    cairn_list_write(value, (cairn_list){0});
}

// A value that is neither struct, list nor map, as a number. Machines differ in the bits of a NaN.
static uint64_t bits_of(const cairn_type* type, const void* value)
{
    uint32_t word = 0;
    uint64_t long_word = 0;
    switch (type->form) {
    case CAIRN_FORM_BOOL:
        return *(const bool*)value ? 1 : 0;
    case CAIRN_FORM_ENTITY:
        return cairn_entity_key(*(const cairn_entity*)value);
    case CAIRN_FORM_COLOR: {
        const cairn_color* color = value;
        return (uint32_t)color->red << 24U | (uint32_t)color->green << 16U | (uint32_t)color->blue << 8U |
               color->alpha;
    }
    case CAIRN_FORM_INT64:
    case CAIRN_FORM_NAME:
    case CAIRN_FORM_DOUBLE:
        memcpy(&long_word, value, sizeof long_word);
        return type->form == CAIRN_FORM_DOUBLE && isnan(*(const double*)value) ? UINT64_MAX : long_word;
    default:
        memcpy(&word, value, sizeof word);
        return type->form == CAIRN_FORM_FLOAT && isnan(*(const float*)value) ? UINT32_MAX : word;
    }
}

bool cairn_value_equals(const cairn_type* type, const void* a, const void* b)
{
    bool equal = true;
    if (type->form == CAIRN_FORM_STRUCT) {
        for (uint32_t i = 0; i < type->field_count && equal; i++) {
            const cairn_field* field = &type->fields[i];
            equal = cairn_value_equals(field->type, cairn_field_in(field, a), cairn_field_in(field, b));
        }
        return equal;
    }
    if (type->item == NULL) {
        return bits_of(type, a) == bits_of(type, b);
    }
    const cairn_list first = cairn_list_read(a);
    const cairn_list second = cairn_list_read(b);
    const size_t size = type->item->size;
    equal = first.count == second.count;
    for (uint32_t i = 0; i < first.count && equal; i++) {
        equal =
            cairn_value_equals(type->item, cairn_list_item(first, size, i), cairn_list_item(second, size, i));
    }
    return equal;
}

uint64_t cairn_value_hash(const cairn_type* type, const void* value, uint64_t hash)
{
    if (type->form == CAIRN_FORM_STRUCT) {
        for (uint32_t i = 0; i < type->field_count; i++) {
            hash = cairn_value_hash(type->fields[i].type, cairn_field_in(&type->fields[i], value), hash);
        }
        return hash;
    }
    if (type->item == NULL) {
        return cairn_mix(hash, bits_of(type, value));
    }
    const cairn_list list = cairn_list_read(value);
    hash = cairn_mix(hash, list.count);
    for (uint32_t i = 0; i < list.count; i++) {
        hash = cairn_value_hash(type->item, cairn_list_item(list, type->item->size, i), hash);
    }
    return hash;
}

double cairn_value_get_number(const cairn_type* type, const void* value)
{
    switch (type->form) {
    case CAIRN_FORM_INT32:
        return *(const int32_t*)value;
    case CAIRN_FORM_INT64:
        return (double)*(const int64_t*)value;
    case CAIRN_FORM_FLOAT:
        return (double)*(const float*)value;
    case CAIRN_FORM_DOUBLE:
        return *(const double*)value;
    default:
        CAIRN_ASSERT(type->form == CAIRN_FORM_BOOL || type->form == CAIRN_FORM_UINT32 ||
                     type->form == CAIRN_FORM_ENUM);
        return (double)bits_of(type, value);
    }
}

static bool is_whole_below(double number, double low, double end)
{
    return number >= low && number < end && floor(number) == number;
}

static bool can_hold(const cairn_type* type, double number)
{
    switch (type->form) {
    case CAIRN_FORM_BOOL:
        return is_whole_below(number, 0, 2);
    case CAIRN_FORM_INT32:
        return is_whole_below(number, -0x1p31, 0x1p31);
    case CAIRN_FORM_UINT32:
        return is_whole_below(number, 0, 0x1p32);
    case CAIRN_FORM_INT64:
        return is_whole_below(number, -0x1p63, 0x1p63);
    case CAIRN_FORM_ENUM:
        return is_whole_below(number, 0, type->choice_count);
    case CAIRN_FORM_FLOAT:
        return fabs(number) <= (double)FLT_MAX;
    case CAIRN_FORM_DOUBLE:
        return isfinite(number);
    default:
        return false;
    }
}

bool cairn_value_set_number(const cairn_type* type, void* value, double number)
{
    if (!can_hold(type, number)) {
        return false;
    }
    if (type->form == CAIRN_FORM_BOOL) {
        *(bool*)value = number != 0;
    } else if (type->form == CAIRN_FORM_FLOAT) {
        *(float*)value = (float)number;
    } else if (type->form == CAIRN_FORM_DOUBLE) {
        *(double*)value = number;
    } else if (type->form == CAIRN_FORM_INT64) {
        *(int64_t*)value = (int64_t)number;
    } else {
        const uint32_t word = (uint32_t)(int64_t)number;
        memcpy(value, &word, sizeof word);
    }
    return true;
}
