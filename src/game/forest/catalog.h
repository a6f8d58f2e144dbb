// A level's tiles, landmarks and edges, numbered for the generator, and the world that it makes of them.
#ifndef CAIRN_SRC_GAME_FOREST_CATALOG_H
#define CAIRN_SRC_GAME_FOREST_CATALOG_H

#include "base/arena.h"
#include "base/array.h"
#include "base/table.h"
#include "game/forest/lacks.h"
#include "game/level/kind.h"

/// It must not move once it is made.
typedef struct forest_catalog {
    cairn_arena arena;
    const cairn_registry* registry;
    const cairn_level* level;
    const char* id;
    cairn_tile_wording wording;
    cairn_tile_set* set;
    cairn_table marks; // From an edge's name.
    CAIRN_ARRAY(cairn_forest_edge) edges;
    CAIRN_ARRAY(cairn_forest_piece) tiles;
    CAIRN_ARRAY(cairn_forest_piece) landmarks;
    CAIRN_ARRAY(cairn_landmark_def) landmark_defs; // For each of `landmarks`.
    cairn_tile_lacks* lacks;                       // Gets the tiles that messages ask for. May be null.
} forest_catalog;

// catalog.c

/// Reports a level that is missing, is made of rooms, or has no tiles or too many. Free it even after a
/// failure.
CAIRN_MUST_USE cairn_status cairn_catalog_make(cairn_allocator allocator, const cairn_registry* registry,
                                               const cairn_forest_def* def, forest_catalog* catalog,
                                               cairn_report* report);
void cairn_catalog_free(forest_catalog* catalog);

/// Writes an edge's mark, which it gives to one that is new. False when out of memory.
CAIRN_MUST_USE bool cairn_catalog_mark(forest_catalog* catalog, cairn_name edge, uint16_t* mark);

/// Adds a tile to the `lacks` of the catalog that is `context`, for the next message of their report.
void cairn_catalog_note_need(const void* context, const bool needed[CAIRN_SIDE_COUNT],
                             const cairn_tile_marks* marks);

/// Where a part of a definition was written, or else the definition. Unknown if `content` is null.
cairn_place cairn_forest_place(const cairn_content* content, const char* key, const char* id,
                               const cairn_type* type, size_t offset);

// catalog_landmarks.c

/// Adds the landmarks that the level lists. The seed deals a group's count among them. False when out of
/// memory.
CAIRN_MUST_USE bool cairn_catalog_add_landmarks(forest_catalog* catalog, const cairn_forest_def* def);

// catalog_world.c

/// Makes the level's tiles for one seed, and throws them away, to see whether it can be done. `lacks` may be
/// null.
CAIRN_MUST_USE cairn_status cairn_forest_try(cairn_allocator allocator, const cairn_registry* registry,
                                             const cairn_forest_def* def, cairn_tile_lacks* lacks,
                                             cairn_report* report);

/// Makes a world that the caller destroys before the catalog. It may change the landmarks' definitions to
/// suit another size than the level's own.
CAIRN_MUST_USE cairn_status cairn_catalog_make_world(forest_catalog* catalog, const cairn_forest_def* def,
                                                     cairn_tile_world** world, cairn_report* report);

#endif
