#include "save/column.h"

#include <stdlib.h>
#include <string.h>

static int compare_keys(const void* a, const void* b)
{
    uint64_t first = 0;
    uint64_t second = 0;
    memcpy(&first, a, sizeof first);
    memcpy(&second, b, sizeof second);
    return (first > second ? 1 : 0) - (first < second ? 1 : 0);
}

bool cairn_keys_rise(cairn_span entries, size_t entry_size)
{
    for (uint32_t i = 1; i < entries.count; i++) {
        if (compare_keys(entries.first + (i - 1) * entry_size, entries.first + i * entry_size) >= 0) {
            return false;
        }
    }
    return true;
}

void cairn_sort_by_key(cairn_span entries, size_t entry_size)
{
    qsort(entries.first, entries.count, entry_size, compare_keys);
}
