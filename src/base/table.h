// A hash table from 64-bit keys to 64-bit values. It cannot be iterated, so its order never leaks.
#ifndef CAIRN_SRC_BASE_TABLE_H
#define CAIRN_SRC_BASE_TABLE_H

#include <cairn/base/memory.h>

typedef struct cairn_table_slot {
    uint64_t key;
    uint64_t value_plus_one; // 0 marks a free slot.
} cairn_table_slot;

/// Zeroed, it is empty.
typedef struct cairn_table {
    cairn_table_slot* slots;
    uint32_t count;
    uint32_t capacity; // A power of two, at least twice the count.
} cairn_table;

/// What `cairn_table_get` returns for a key that is absent. It cannot be stored.
#define CAIRN_ABSENT UINT64_MAX

CAIRN_INLINE uint32_t cairn_table_home(const cairn_table* table, uint64_t key)
{
    return (uint32_t)(((key ^ (key >> 32U)) * 0x9e3779b97f4a7c15ULL) >> 32U) & (table->capacity - 1);
}

CAIRN_INLINE cairn_table_slot* cairn_table_probe(const cairn_table* table, uint64_t key)
{
    uint32_t at = cairn_table_home(table, key);
    while (table->slots[at].key != key && table->slots[at].value_plus_one != 0) {
        at = (at + 1) & (table->capacity - 1);
    }
    return &table->slots[at];
}

CAIRN_INLINE uint64_t cairn_table_get(const cairn_table* table, uint64_t key)
{
    return table->capacity == 0 ? CAIRN_ABSENT : cairn_table_probe(table, key)->value_plus_one - 1;
}

/// Adds or replaces. False when out of memory; replacing never fails.
CAIRN_MUST_USE bool cairn_table_set(cairn_allocator allocator, cairn_table* table, uint64_t key,
                                    uint64_t value);

void cairn_table_remove(cairn_table* table, uint64_t key);
/// Empties it, and keeps its memory.
void cairn_table_clear(cairn_table* table);

void cairn_table_free(cairn_allocator allocator, cairn_table* table);

#endif
