#include "support/counting_allocator.h"

#include "base/check.h"

#include <stdlib.h>

typedef union prefix {
    size_t size;
    max_align_t alignment;
} prefix;

static void* reallocate(void* context, void* block, size_t old_size, size_t new_size)
{
    allocation_counts* counts = context;
    prefix* old = block != NULL ? (prefix*)block - 1 : NULL;
    CAIRN_ASSERT(old_size == (old != NULL ? old->size : 0));
    if (new_size == 0) {
        counts->bytes -= old_size;
        free(old);
        return NULL;
    }
    prefix* resized = ++counts->calls == counts->fail_at ? NULL : realloc(old, sizeof(prefix) + new_size);
    if (resized == NULL) {
        return NULL;
    }
    resized->size = new_size;
    counts->bytes += new_size - old_size;
    counts->peak_bytes = counts->bytes > counts->peak_bytes ? counts->bytes : counts->peak_bytes;
    return resized + 1;
}

cairn_allocator counting_allocator(allocation_counts* counts)
{
    return (cairn_allocator){reallocate, counts};
}
