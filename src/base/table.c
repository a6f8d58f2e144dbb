#include "base/table.h"

enum {
    FIRST_CAPACITY = 16
};

static bool grow(cairn_allocator allocator, cairn_table* table)
{
    if (table->capacity > UINT32_MAX / 2) {
        return false;
    }
    cairn_table grown = {.count = table->count,
                         .capacity = table->capacity > 0 ? table->capacity * 2 : FIRST_CAPACITY};
    grown.slots = cairn_allocate(allocator, grown.capacity * sizeof *grown.slots);
    if (grown.slots == NULL) {
        return false;
    }
    for (uint32_t i = 0; i < table->capacity; i++) {
        if (table->slots[i].value_plus_one != 0) {
            *cairn_table_probe(&grown, table->slots[i].key) = table->slots[i];
        }
    }
    cairn_table_free(allocator, table);
    *table = grown;
    return true;
}

bool cairn_table_set(cairn_allocator allocator, cairn_table* table, uint64_t key, uint64_t value)
{
    if (cairn_table_get(table, key) == CAIRN_ABSENT) {
        if (table->count >= table->capacity / 2 && !grow(allocator, table)) {
            return false;
        }
        table->count++;
    }
    *cairn_table_probe(table, key) = (cairn_table_slot){key, value + 1};
    return true;
}

void cairn_table_remove(cairn_table* table, uint64_t key)
{
    if (cairn_table_get(table, key) == CAIRN_ABSENT) {
        return;
    }
    // Later slots of the same probe run move back into the hole, so no tombstones are needed.
    const uint32_t mask = table->capacity - 1;
    uint32_t hole = (uint32_t)(cairn_table_probe(table, key) - table->slots);
    for (uint32_t at = (hole + 1) & mask; table->slots[at].value_plus_one != 0; at = (at + 1) & mask) {
        const uint32_t home = cairn_table_home(table, table->slots[at].key);
        if (((at - home) & mask) >= ((at - hole) & mask)) {
            table->slots[hole] = table->slots[at];
            hole = at;
        }
    }
    table->slots[hole] = (cairn_table_slot){0};
    table->count--;
}

void cairn_table_clear(cairn_table* table)
{
    for (uint32_t i = 0; i < table->capacity; i++) {
        table->slots[i] = (cairn_table_slot){0};
    }
    table->count = 0;
}

void cairn_table_free(cairn_allocator allocator, cairn_table* table)
{
    cairn_free(allocator, table->slots, table->capacity * sizeof *table->slots);
    *table = (cairn_table){0};
}
