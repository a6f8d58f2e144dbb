// Memory for many things that die together. Blocks never move.
#ifndef CAIRN_SRC_BASE_ARENA_H
#define CAIRN_SRC_BASE_ARENA_H

#include <cairn/base/memory.h>

/// Set `allocator` and leave the rest zeroed.
typedef struct cairn_arena {
    cairn_allocator allocator;
    struct cairn_arena_chunk* chunk;
    size_t used; // Bytes of the newest chunk.
} cairn_arena;

/// Zeroed bytes, aligned for any type, or null.
CAIRN_MUST_USE void* cairn_arena_allocate(cairn_arena* arena, size_t size);

/// A copy of `length` bytes with a terminator, or null.
CAIRN_MUST_USE char* cairn_arena_copy_text(cairn_arena* arena, const char* text, size_t length);

/// The arena as an allocator whose frees do nothing. The arena must not move while it is in use.
cairn_allocator cairn_arena_allocator(cairn_arena* arena);

/// Frees everything and leaves the arena usable.
void cairn_arena_free(cairn_arena* arena);

#endif
