#include "base/recycler.h"

#include <string.h>

#if defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(block, size) ((void)(block), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(block, size) ((void)(block), (void)(size))
#endif

#define SMALLEST_BLOCK ((size_t)16)

static uint32_t class_of(size_t size)
{
    uint32_t size_class = 0;
    while (size_class < CAIRN_RECYCLER_CLASSES && SMALLEST_BLOCK << size_class < size) {
        size_class++;
    }
    return size_class;
}

static void* take(cairn_recycler* recycler, size_t size)
{
    const uint32_t size_class = class_of(size);
    if (size_class == CAIRN_RECYCLER_CLASSES) {
        return cairn_reallocate(recycler->arena.allocator, NULL, 0, size);
    }
    void* block = recycler->free_blocks[size_class];
    if (block == NULL) {
        return cairn_arena_allocate(&recycler->arena, SMALLEST_BLOCK << size_class);
    }
    ASAN_UNPOISON_MEMORY_REGION(block, SMALLEST_BLOCK << size_class);
    memcpy(&recycler->free_blocks[size_class], block, sizeof(void*));
    return block;
}

static void give(cairn_recycler* recycler, void* block, size_t size)
{
    const uint32_t size_class = class_of(size);
    if (size_class == CAIRN_RECYCLER_CLASSES) {
        cairn_free(recycler->arena.allocator, block, size);
        return;
    }
    memcpy(block, &recycler->free_blocks[size_class], sizeof(void*));
    recycler->free_blocks[size_class] = block;
    ASAN_POISON_MEMORY_REGION(block, SMALLEST_BLOCK << size_class);
}

static void* resize(cairn_recycler* recycler, void* block, size_t old_size, size_t new_size)
{
    const uint32_t size_class = class_of(new_size);
    if (size_class == class_of(old_size)) {
        return size_class < CAIRN_RECYCLER_CLASSES
                   ? block
                   : cairn_reallocate(recycler->arena.allocator, block, old_size, new_size);
    }
    void* moved = take(recycler, new_size);
    if (moved != NULL) {
        memcpy(moved, block, old_size < new_size ? old_size : new_size);
        give(recycler, block, old_size);
    }
    return moved;
}

static void* reallocate(void* context, void* block, size_t old_size, size_t new_size)
{
    cairn_recycler* recycler = context;
    void* result = NULL;
    cairn_lock_take(&recycler->lock);
    if (block == NULL) {
        result = take(recycler, new_size);
    } else if (new_size == 0) {
        give(recycler, block, old_size);
    } else {
        result = resize(recycler, block, old_size, new_size);
    }
    cairn_lock_release(&recycler->lock);
    return result;
}

cairn_allocator cairn_recycler_start(cairn_recycler* recycler, cairn_allocator host)
{
    *recycler = (cairn_recycler){.arena = {.allocator = host}};
    cairn_lock_start(&recycler->lock);
    return (cairn_allocator){reallocate, recycler};
}

void cairn_recycler_stop(cairn_recycler* recycler)
{
    // Taking each block back lifts its poison, which a host's allocator would otherwise inherit.
    for (uint32_t size_class = 0; size_class < CAIRN_RECYCLER_CLASSES; size_class++) {
        while (recycler->free_blocks[size_class] != NULL) {
            take(recycler, SMALLEST_BLOCK << size_class);
        }
    }
    cairn_arena_free(&recycler->arena);
    cairn_lock_stop(&recycler->lock);
}
