// The kinds of landmark in a world, and where they would lie if tiles fit around them.
#ifndef CAIRN_SRC_TILES_LANDMARKS_H
#define CAIRN_SRC_TILES_LANDMARKS_H

#include "tiles/tiler.h"

#define LEAST_SPACING 2 // Cells this far apart do not touch, even by a corner.

typedef struct landmark_kind {
    cairn_landmark_def def; // With its defaults filled in. Its pointers last only through creation.
    uint32_t first_tile; // Its cells are extra tiles of the set: by orientation, then row by row as they lie.
    int32_t plot_side;   // A recurring kind throws its darts in square plots of this many cells a side.
    uint32_t dart_chance; // Of each of a plot's darts, out of 65,536.
} landmark_kind;

/// A counted or required landmark.
typedef struct landmark_promise {
    cairn_landmark_site site;
    cairn_distance_range range;
    bool placed;
} landmark_promise;

typedef struct landmark_plan {
    landmark_kind* kinds;
    landmark_promise* promises;
    uint32_t* recurring;         // Kinds, the widest spacing first.
    const cairn_tile_cell* held; // In an endless world. A bounded one finds them in its grid.
    uint32_t kind_count;
    uint32_t promise_count;
    uint32_t recurring_count;
    uint32_t held_count;
    cairn_tile_area room; // Where landmarks may lie, if `is_bounded`.
    bool is_bounded;
    uint64_t key; // Seeds the recurring ones.
} landmark_plan;

// landmarks.c

/// Checks the definitions, and makes the plan and a set that has the landmarks' cells, which the caller owns.
cairn_status cairn_plan_landmarks(cairn_arena* arena, const cairn_tile_world_def* def, landmark_plan* plan,
                                  cairn_tile_set** set, cairn_report* report);

/// A landmark whose first cell is (x, y), in the kind's orientation number `choice`, counted round and round.
cairn_landmark_site cairn_site_make(const landmark_plan* plan, uint32_t kind, uint32_t choice, int32_t x,
                                    int32_t y);

/// The landmark that has this extra tile in cell (x, y).
cairn_landmark_site cairn_site_of_tile(const landmark_plan* plan, const cairn_tile_set* set, uint32_t tile,
                                       int32_t x, int32_t y);

/// What a grid holds in the landmark's first cell.
uint16_t cairn_site_first_cell(const landmark_plan* plan, const cairn_landmark_site* site);

/// Holds a landmark's cells in a grid, where they take up `area`.
void cairn_site_hold(const landmark_plan* plan, const cairn_landmark_site* site, cairn_tiler* tiler,
                     cairn_tile_area area);

/// The wording for a message about one kind, which `text` begins: "landmark 'tower' ".
cairn_tile_wording cairn_speak_of_kind(const cairn_tile_world_def* def, uint32_t kind, cairn_text* text);

/// Reports the first kind that no tiles can surround, in any orientation.
cairn_status cairn_check_surroundings(const cairn_tile_world_def* def, const landmark_plan* plan,
                                      const cairn_tile_set* set, cairn_report* report);

// promises.c

/// Whether two landmarks are nearer than the wider of their spacings.
bool cairn_sites_clash(const landmark_plan* plan, const cairn_landmark_site* a, const cairn_landmark_site* b);

/// Whether a site is in range and in the world, and clear of held cells and placed promises.
bool cairn_site_is_free(const landmark_plan* plan, const cairn_landmark_site* site,
                        cairn_distance_range range);

/// Lists the promises, none of them placed. False when out of memory.
CAIRN_MUST_USE bool cairn_list_promises(cairn_arena* arena, landmark_plan* plan);

/// Moves a promise to a free site. False, leaving it unplaced, if none is found.
bool cairn_place_promise(const landmark_plan* plan, landmark_promise* promise, cairn_random* random);

/// Reports a promise that found no room, or no tiles around it if there is a `gap`.
cairn_status cairn_report_promise(const cairn_tile_world_def* def, const cairn_tile_set* set,
                                  const landmark_promise* promise, const cairn_tile_gap* gap,
                                  cairn_report* report);

// recurring.c

/// Goes through one kind's darts whose first cell lies in an area. The members are private.
typedef struct dart_walk {
    const landmark_plan* plan;
    uint32_t order; // An index into `recurring`.
    cairn_tile_area area;
    cairn_tile_area plots;
    int32_t plot_x;
    int32_t plot_y;
    uint32_t slot;
    uint64_t hash;
} dart_walk;

/// A place where a recurring landmark may lie.
typedef struct landmark_dart {
    cairn_landmark_site site;
    uint32_t order;
    uint64_t rank; // Of two darts of one kind, the lower goes first.
} landmark_dart;

/// Orders the recurring kinds, and works out how many darts each needs. False when out of memory.
CAIRN_MUST_USE bool cairn_plan_recurring(cairn_arena* arena, landmark_plan* plan);

dart_walk cairn_darts_in(const landmark_plan* plan, uint32_t order, cairn_tile_area area);
bool cairn_next_dart(dart_walk* walk, landmark_dart* dart);

/// Whether a landmark lies there, tiles allowing.
bool cairn_dart_sticks(const landmark_plan* plan, const landmark_dart* dart);

#endif
