#include "support/counting_allocator.h"

#include "base/check.h"
#include "support/test.h"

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
    const bool fails = ++counts->calls == counts->fail_at || (counts->keeps_failing && has_run_out(counts));
    prefix* resized = fails ? NULL : realloc(old, sizeof(prefix) + new_size);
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

bool has_run_out(const allocation_counts* counts)
{
    return counts->fail_at != 0 && counts->calls >= counts->fail_at;
}

bool next_failure(allocation_counts* counts)
{
    if (counts->bytes != 0) {
        fail_msg("%zu bytes leak when call %lu fails%s", counts->bytes, (unsigned long)counts->fail_at,
                 counts->keeps_failing ? ", and those after it" : "");
    }
    if (counts->fail_at != 0 && !has_run_out(counts)) {
        assert_true(counts->fail_at > 1); // Or else the allocator was never used.
        return false;
    }
    const bool repeats = counts->fail_at != 0 && !counts->keeps_failing;
    *counts = (allocation_counts){.fail_at = counts->fail_at + (repeats ? 0 : 1), .keeps_failing = repeats};
    return true;
}
