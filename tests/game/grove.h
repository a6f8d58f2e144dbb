// Loads forests from text, over a few presets and edges, and gathers what their cells hold.
#ifndef TESTS_GAME_GROVE_H
#define TESTS_GAME_GROVE_H

#include "base/text.h"
#include "game/forest.h"
#include "support/test.h"

#include <cairn/content.h>
#include <cairn/game/library.h>
#include <cairn/nav/mesh.h>

#define FIR_RADIUS 0.5F
#define ALL_WOOD "edges: {north: wood, east: wood, south: wood, west: wood}"
#define WOOD_SIDES "edges: {north: [wood], east: [wood], south: [wood], west: [wood]}"

typedef struct grove {
    cairn_registry* registry;
    cairn_content* content;
    cairn_library library; // Of the bundled game, where it owns those two.
    cairn_status status;
    cairn_text messages; // A line to each: "line:column: severity: cause".
} grove;

/// The text may use the presets fir (a tree), moss, den (a spawner), hoot (a sound) and fence, the edges
/// wood, road and brook, and the groups all and rare. Null loads the bundled game.
grove grove_load(const char* text);
void grove_unload(grove* loaded);

/// Adds a report's messages to the grove's, and clears it.
void grove_hear(grove* loaded, cairn_report* report);

/// An @ in the content marks the place of the message.
typedef struct grove_told {
    const char* content;
    const char* message;
} grove_told;

/// Loads the content, and asserts that it gets that one message and no other.
void grove_assert_told(grove_told one);
void grove_assert_each_told(const grove_told* cases, uint32_t count);

/// Loads sound content again and again, failing each allocation in turn.
void grove_assert_survives_any_failure(const char* text);

/// Makes the level "woods", unless `def` names another. Any message so far fails the test.
cairn_forest* grove_plant(grove* loaded, cairn_forest_def def);

/// What an area holds, in metres from the middle of the cell (x, y). The caller frees it.
cairn_placements grove_gather(cairn_forest* forest, cairn_tile_area area, int32_t x, int32_t y);

uint32_t grove_count_near(const cairn_placements* things, cairn_placement_role role, cairn_vec2 point,
                          float distance);

/// A mesh from `low` to `high`, round the things' footprints. The caller destroys it.
cairn_navmesh* grove_mesh(const cairn_registry* registry, const cairn_placements* things, float radius,
                          cairn_vec2 low, cairn_vec2 high);

/// Of all that a cell is and holds.
uint64_t grove_hash_cell(cairn_forest* forest, int32_t x, int32_t y);

#endif
