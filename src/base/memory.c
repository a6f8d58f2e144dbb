#include <cairn/base/memory.h>

#include <stdlib.h>
#include <string.h>

void* cairn_allocate(cairn_allocator allocator, size_t size)
{
    void* block = cairn_reallocate(allocator, NULL, 0, size);
    if (block != NULL) {
        memset(block, 0, size);
    }
    return block;
}

// A block of no bytes is asked for as one byte, since a size of 0 tells the allocator to free.
static size_t at_least_one(size_t size)
{
    return size > 0 ? size : 1;
}

void* cairn_reallocate(cairn_allocator allocator, void* block, size_t old_size, size_t new_size)
{
    if (allocator.reallocate == NULL) {
        return realloc(block, at_least_one(new_size));
    }
    const size_t held = block != NULL ? at_least_one(old_size) : 0;
    return allocator.reallocate(allocator.context, block, held, at_least_one(new_size));
}

void cairn_free(cairn_allocator allocator, void* block, size_t size)
{
    if (allocator.reallocate == NULL) {
        free(block);
    } else if (block != NULL) {
        allocator.reallocate(allocator.context, block, at_least_one(size), 0);
    }
}
