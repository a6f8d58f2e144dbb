#include "base/array.h"

#include <cairn/base/reflect.h>

#include <string.h>

enum {
    FIRST_CAPACITY = 4,
    LARGE_CAPACITY = 4096
};

uint32_t cairn_grown_capacity(uint32_t capacity, uint64_t needed)
{
    uint64_t grown = (uint64_t)capacity + (capacity < LARGE_CAPACITY ? capacity : capacity / 8);
    if (grown < FIRST_CAPACITY) {
        grown = FIRST_CAPACITY;
    }
    if (grown < needed) {
        grown = needed;
    }
    return grown < UINT32_MAX ? (uint32_t)grown : UINT32_MAX;
}

bool cairn_array_grow(cairn_allocator allocator, void* array, size_t item_size, uint64_t needed)
{
    // Typed arrays share cairn_list's layout but not its type, so they are read and written as bytes.
    cairn_list list;
    memcpy(&list, array, sizeof list);
    const uint32_t capacity = cairn_grown_capacity(list.capacity, needed);
    if (capacity < needed || (item_size > 0 && capacity > SIZE_MAX / item_size)) {
        return false;
    }
    list.items = cairn_reallocate(allocator, list.items, list.capacity * item_size, capacity * item_size);
    if (list.items == NULL) {
        return false;
    }
    list.capacity = capacity;
    memcpy(array, &list, sizeof list);
    return true;
}
