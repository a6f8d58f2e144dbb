// A binary heap of what a search has yet to look at, least first.
//
// The least of the latest entries is held outside the heap. A search that is heading the right way takes that
// one next, and so saves sifting it all the way up and its successor all the way down.
#ifndef CAIRN_SRC_NAV_PATH_OPEN_LIST_H
#define CAIRN_SRC_NAV_PATH_OPEN_LIST_H

#include "base/array.h"

typedef struct cairn_open_entry {
    double priority;
    uint32_t index;
    bool is_root;
} cairn_open_entry;

/// Zeroed, it is empty.
typedef struct cairn_open_list {
    CAIRN_ARRAY(cairn_open_entry) heap;
    cairn_open_entry held;
    bool is_holding;
} cairn_open_list;

/// False when out of memory.
CAIRN_INLINE bool cairn_open_list_add(cairn_allocator allocator, cairn_open_list* list,
                                      cairn_open_entry entry)
{
    if (!list->is_holding) {
        list->held = entry;
        list->is_holding = true;
        return true;
    }
    if (!CAIRN_ARRAY_RESERVE(allocator, &list->heap, (uint64_t)list->heap.count + 1)) {
        return false;
    }
    if (entry.priority <= list->held.priority) {
        const cairn_open_entry former = list->held;
        list->held = entry;
        entry = former;
    }
    cairn_open_entry* heap = list->heap.items;
    uint32_t at = list->heap.count++;
    for (; at > 0 && entry.priority < heap[(at - 1) / 2].priority; at = (at - 1) / 2) {
        heap[at] = heap[(at - 1) / 2];
    }
    heap[at] = entry;
    return true;
}

/// False when it is empty.
CAIRN_INLINE bool cairn_open_list_take(cairn_open_list* list, cairn_open_entry* least)
{
    cairn_open_entry* heap = list->heap.items;
    const bool was_holding = list->is_holding;
    list->is_holding = false;
    if (list->heap.count == 0 || (was_holding && list->held.priority <= heap[0].priority)) {
        *least = list->held;
        return was_holding;
    }
    *least = heap[0];
    const cairn_open_entry sinking = was_holding ? list->held : heap[--list->heap.count];
    const size_t count = list->heap.count;
    size_t at = 0;
    for (size_t child = 1; child < count; child = 2 * at + 1) {
        child += child + 1 < count ? (size_t)(heap[child + 1].priority < heap[child].priority) : 0;
        if (sinking.priority <= heap[child].priority) {
            break;
        }
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = sinking;
    return true;
}

#endif
