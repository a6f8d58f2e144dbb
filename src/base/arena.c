#include "base/arena.h"

#include <stdalign.h>
#include <string.h>

enum {
    FIRST_CHUNK_SIZE = 4096,
    LARGEST_USUAL_CHUNK_SIZE = 1024 * 1024
};

typedef struct cairn_arena_chunk {
    struct cairn_arena_chunk* older;
    size_t size;
    alignas(max_align_t) uint8_t bytes[];
} chunk;

static bool add_chunk(cairn_arena* arena, size_t needed)
{
    size_t size = arena->chunk != NULL ? arena->chunk->size * 2 : FIRST_CHUNK_SIZE;
    size = size < LARGEST_USUAL_CHUNK_SIZE ? size : LARGEST_USUAL_CHUNK_SIZE;
    size = size > needed ? size : needed;
    chunk* added = cairn_reallocate(arena->allocator, NULL, 0, sizeof(chunk) + size);
    if (added == NULL) {
        return false;
    }
    added->older = arena->chunk;
    added->size = size;
    arena->chunk = added;
    arena->used = 0;
    return true;
}

void* cairn_arena_allocate(cairn_arena* arena, size_t size)
{
    if (size > SIZE_MAX / 4) {
        return NULL;
    }
    const size_t rounded = (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    if ((arena->chunk == NULL || arena->chunk->size - arena->used < rounded) && !add_chunk(arena, rounded)) {
        return NULL;
    }
    void* block = arena->chunk->bytes + arena->used;
    arena->used += rounded;
    return memset(block, 0, size);
}

char* cairn_arena_copy_text(cairn_arena* arena, const char* text, size_t length)
{
    char* copy = cairn_arena_allocate(arena, length + 1);
    return copy != NULL && length > 0 ? memcpy(copy, text, length) : copy;
}

static void* reallocate(void* context, void* block, size_t old_size, size_t new_size)
{
    if (new_size <= old_size) {
        return new_size > 0 ? block : NULL;
    }
    void* grown = cairn_arena_allocate(context, new_size);
    return grown != NULL && block != NULL ? memcpy(grown, block, old_size) : grown;
}

cairn_allocator cairn_arena_allocator(cairn_arena* arena)
{
    return (cairn_allocator){reallocate, arena};
}

void cairn_arena_free(cairn_arena* arena)
{
    while (arena->chunk != NULL) {
        chunk* older = arena->chunk->older;
        cairn_free(arena->allocator, arena->chunk, sizeof(chunk) + arena->chunk->size);
        arena->chunk = older;
    }
    arena->used = 0;
}
