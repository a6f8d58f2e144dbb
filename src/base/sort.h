// Sorting that several modules need.
#ifndef CAIRN_SRC_BASE_SORT_H
#define CAIRN_SRC_BASE_SORT_H

#include <cairn/base/config.h>

#include <stdlib.h>
#include <string.h>

CAIRN_INLINE int cairn_compare_texts(const void* a, const void* b)
{
    return strcmp(*(const char* const*)a, *(const char* const*)b);
}

/// In byte order. `texts` may be null if there are none.
CAIRN_INLINE void cairn_sort_texts(const char** texts, size_t count)
{
    if (count > 1) {
        qsort((void*)texts, count, sizeof *texts, cairn_compare_texts);
    }
}

#endif
