// Asking for memory before it is needed. It changes no result.
#ifndef CAIRN_SRC_BASE_PREFETCH_H
#define CAIRN_SRC_BASE_PREFETCH_H

#include <cairn/base/config.h>

#include <stddef.h>
#include <stdint.h>

#define CAIRN_CACHE_LINE 64U // Bytes.

CAIRN_INLINE void cairn_prefetch(const void* start, size_t size)
{
    const char* bytes = start;
    for (size_t at = 0; at < size; at += CAIRN_CACHE_LINE) {
        __builtin_prefetch(bytes + at);
    }
    if (size > 0) {
        __builtin_prefetch(bytes + size - 1);
    }
}

/// The same for the item that lies some way on in an array, which need not reach so far.
CAIRN_INLINE void cairn_prefetch_later(const void* item, size_t size, size_t ahead)
{
    const uintptr_t first = (uintptr_t)item + ahead * size;
    for (uintptr_t at = first; at < first + size; at += CAIRN_CACHE_LINE) {
        __builtin_prefetch((const void*)at); // NOLINT(performance-no-int-to-ptr)
    }
}

#endif
