// A cairn_table whose values are pointers.
#ifndef CAIRN_SRC_BASE_POINTER_TABLE_H
#define CAIRN_SRC_BASE_POINTER_TABLE_H

#include "base/table.h"

/// Null for a key that is absent.
CAIRN_INLINE void* cairn_table_get_pointer(const cairn_table* table, uint64_t key)
{
    const uint64_t value = cairn_table_get(table, key);
    return value != CAIRN_ABSENT ? (void*)(uintptr_t)value : NULL; // NOLINT(performance-no-int-to-ptr)
}

/// False when out of memory.
CAIRN_INLINE bool cairn_table_set_pointer(cairn_allocator allocator, cairn_table* table, uint64_t key,
                                          const void* pointer)
{
    return cairn_table_set(allocator, table, key, (uintptr_t)pointer);
}

#endif
