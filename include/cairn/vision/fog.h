// Fog of war: which cells of an endless plane are visible, remembered or unseen. Only the chunks in which
// something is remembered take memory.
//
// Threads: any number may call the functions that take a const fog, while none is changing it.
#ifndef CAIRN_VISION_FOG_H
#define CAIRN_VISION_FOG_H

#include <cairn/vision/grid.h>

/// Cells along each side of a chunk.
#define CAIRN_FOG_CHUNK_SIDE 64

/// The values suit a texture.
typedef enum cairn_fog_state {
    CAIRN_FOG_UNSEEN = 0,
    CAIRN_FOG_REMEMBERED = 128,
    CAIRN_FOG_VISIBLE = 255,
} cairn_fog_state;

typedef struct cairn_fog cairn_fog;

typedef struct cairn_fog_def {
    cairn_allocator allocator;
} cairn_fog_def;

/// All is unseen. The caller owns it. `def` may be null. Returns null when out of memory.
CAIRN_API CAIRN_MUST_USE cairn_fog* cairn_fog_create(const cairn_fog_def* def);

/// Null is ignored.
CAIRN_API void cairn_fog_destroy(cairn_fog* fog);

/// Makes every visible cell a remembered one.
CAIRN_API void cairn_fog_dim(cairn_fog* fog);

/// Makes cells visible, beside those that already are. Rows with too few words for the box are ragged.
CAIRN_API CAIRN_MUST_USE cairn_vision_error cairn_fog_reveal(cairn_fog* fog, const cairn_vision_bits* cells);

CAIRN_API cairn_fog_state cairn_fog_at(const cairn_fog* fog, cairn_vision_cell cell);

/// Writes a `cairn_fog_state` for each of a box's `count` cells, in rows from the north.
CAIRN_API CAIRN_MUST_USE cairn_vision_error cairn_fog_read_box(const cairn_fog* fog, cairn_vision_box box,
                                                               uint8_t* bytes, size_t count);

/// What is kept of a chunk in a save. What is visible is not kept, as the next look finds it again.
typedef struct cairn_fog_chunk {
    int32_t x; ///< In chunks: its north-west cell is this times CAIRN_FOG_CHUNK_SIDE.
    int32_t y;
    uint64_t rows[CAIRN_FOG_CHUNK_SIDE]; ///< Cells that have been seen. The lowest bit is the western one.
} cairn_fog_chunk;

CAIRN_API uint32_t cairn_fog_chunk_count(const cairn_fog* fog);

/// Chunks are listed by y and then x, whatever order they came in. Null past the end. It belongs to the fog,
/// and lasts until that chunk is dropped.
CAIRN_API const cairn_fog_chunk* cairn_fog_chunk_at(const cairn_fog* fog, uint32_t index);

/// The chunk at a place, in chunks, or null if all of it is unseen.
CAIRN_API const cairn_fog_chunk* cairn_fog_find_chunk(const cairn_fog* fog, int32_t x, int32_t y);

/// Replaces a chunk with a copy of this one, whose cells are then remembered. An empty one is dropped.
/// Any rows are valid, so the only damage that it can notice is a place that is too far.
CAIRN_API CAIRN_MUST_USE cairn_vision_error cairn_fog_write_chunk(cairn_fog* fog,
                                                                  const cairn_fog_chunk* chunk);

/// Makes a chunk unseen, and frees it.
CAIRN_API void cairn_fog_drop_chunk(cairn_fog* fog, int32_t x, int32_t y);

#endif
