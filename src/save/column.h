// What the writer and the reader share: little-endian numbers, and where a column's values lie in memory.
#ifndef CAIRN_SRC_SAVE_COLUMN_H
#define CAIRN_SRC_SAVE_COLUMN_H

#include <cairn/base/reflect.h>

enum {
    CAIRN_MAX_SAVED_DEPTH = 64, // Types within types.
};

// The format holds these numbers.
_Static_assert(CAIRN_FORM_BOOL == 0 && CAIRN_FORM_NAME == 6 && CAIRN_FORM_MAP == 12,
               "forms keep their order");

CAIRN_INLINE uint32_t cairn_get_32(const uint8_t* bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8U | (uint32_t)bytes[2] << 16U | (uint32_t)bytes[3] << 24U;
}

CAIRN_INLINE uint64_t cairn_get_64(const uint8_t* bytes)
{
    return cairn_get_32(bytes) | (uint64_t)cairn_get_32(bytes + sizeof(uint32_t)) << 32U;
}

CAIRN_INLINE void cairn_put_32(uint8_t* bytes, uint32_t number)
{
    bytes[0] = (uint8_t)number;
    bytes[1] = (uint8_t)(number >> 8U);
    bytes[2] = (uint8_t)(number >> 16U);
    bytes[3] = (uint8_t)(number >> 24U);
}

CAIRN_INLINE void cairn_put_64(uint8_t* bytes, uint64_t number)
{
    cairn_put_32(bytes, (uint32_t)number);
    cairn_put_32(bytes + sizeof(uint32_t), (uint32_t)(number >> 32U));
}

/// The bytes that a file gives to one value of a form, leaving out fields and items.
CAIRN_INLINE size_t cairn_saved_width(cairn_form form)
{
    switch (form) {
    case CAIRN_FORM_BOOL:
    case CAIRN_FORM_STRUCT: // Only if it has no fields, so that no count is larger than its data.
        return 1;
    case CAIRN_FORM_INT64:
    case CAIRN_FORM_DOUBLE:
    case CAIRN_FORM_ENTITY:
        return sizeof(uint64_t);
    default:
        return sizeof(uint32_t);
    }
}

/// Values that lie one after another.
typedef struct cairn_span {
    uint8_t* first;
    uint32_t count;
} cairn_span;

/// The same part of each value in some spans.
typedef struct cairn_column {
    const cairn_span* spans;
    size_t span_count;
    size_t count;  // In all the spans.
    size_t stride; // Bytes from one value to the next.
    size_t offset; // Of the part within a value.
} cairn_column;

CAIRN_INLINE cairn_column cairn_column_of_span(const cairn_span* span, const cairn_type* type)
{
    return (cairn_column){.spans = span, .span_count = 1, .count = span->count, .stride = type->size};
}

CAIRN_INLINE cairn_column cairn_column_of_field(cairn_column owner, const cairn_field* field)
{
    owner.offset += field->offset;
    return owner;
}

/// A place in a column. Zeroed, it is the first.
typedef struct cairn_column_cursor {
    size_t span;
    uint32_t index;
} cairn_column_cursor;

/// The value at the cursor, which then moves on. Call it `column->count` times. No span may be empty.
CAIRN_INLINE void* cairn_column_next(const cairn_column* column, cairn_column_cursor* cursor)
{
    const cairn_span span = column->spans[cursor->span];
    uint8_t* value = span.first + cursor->index * column->stride + column->offset;
    if (++cursor->index == span.count) {
        *cursor = (cairn_column_cursor){.span = cursor->span + 1};
    }
    return value;
}

/// Whether the keys of a map rise from each entry to the next.
bool cairn_keys_rise(cairn_span entries, size_t entry_size);

void cairn_sort_by_key(cairn_span entries, size_t entry_size);

#endif
