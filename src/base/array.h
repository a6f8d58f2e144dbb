// Growable arrays of any type. Zeroed, an array is empty. The macros evaluate their arguments more than once.
#ifndef CAIRN_SRC_BASE_ARRAY_H
#define CAIRN_SRC_BASE_ARRAY_H

#include <cairn/base/memory.h>

#define CAIRN_ARRAY(Item)  \
    struct {               \
        Item* items;       \
        uint32_t count;    \
        uint32_t capacity; \
    }

/// The capacity to grow to, at least `needed`. Large arrays grow by an eighth, to waste little.
uint32_t cairn_grown_capacity(uint32_t capacity, uint64_t needed);

/// The slow half of CAIRN_ARRAY_RESERVE.
CAIRN_MUST_USE bool cairn_array_grow(cairn_allocator allocator, void* array, size_t item_size,
                                     uint64_t needed);

// The static analyzer cannot tell that an array with room has items.
#ifdef __clang_analyzer__
#define CAIRN_ARRAY_HAS_ROOM(array, needed) \
    ((array)->items != NULL && (uint64_t)(needed) <= (array)->capacity)
#else
#define CAIRN_ARRAY_HAS_ROOM(array, needed) ((uint64_t)(needed) <= (array)->capacity)
#endif

// NOLINTBEGIN(bugprone-sizeof-expression): the items may well be pointers.

/// Makes room for `needed` items in all. False when out of memory, with the array unchanged.
#define CAIRN_ARRAY_RESERVE(allocator, array, needed) \
    (CAIRN_ARRAY_HAS_ROOM(array, needed) ||           \
     cairn_array_grow((allocator), (array), sizeof *(array)->items, (needed)))

/// Appends a value. False when out of memory.
#define CAIRN_ARRAY_PUSH(allocator, array, ...)                                     \
    (CAIRN_ARRAY_RESERVE(allocator, array, (uint64_t)(array)->count + 1)            \
         ? ((array)->items[(array)->count] = (__VA_ARGS__), (array)->count++, true) \
         : false)

/// Frees the items and leaves the array empty.
#define CAIRN_ARRAY_FREE(allocator, array)                                                       \
    (cairn_free((allocator), (void*)(array)->items, (array)->capacity * sizeof *(array)->items), \
     (array)->items = NULL, (array)->count = 0, (void)((array)->capacity = 0))

// NOLINTEND(bugprone-sizeof-expression)

#endif
