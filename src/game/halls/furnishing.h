// Turns a floor's layout into placements, one room at a time.
//
// No search for a way runs here. A room's check has shown that, with all its furniture in place, its
// doorways, its spots and all its open ground are connected. Furnishing keeps that true by three local rules:
// - A piece that is left out still holds its ground, so the room is never more crowded than it was checked.
// - Keys and population go on spots, or on open ground.
// - A scattered obstacle leaves a walker's width on every side but a wall's, so any way can go round it.
// Obstacles also keep off the lanes of the room's routes, whose walkers may be wider.
#ifndef CAIRN_SRC_GAME_HALLS_FURNISHING_H
#define CAIRN_SRC_GAME_HALLS_FURNISHING_H

#include "base/array.h"
#include "game/halls/gather.h"
#include "game/halls/ground.h"

#include <cairn/base/random.h>

/// How often a random place is drawn for one thing before it is left out.
#define CAIRN_TRIES_FOR_A_PLACE 30U

/// Ground that later things must respect.
typedef struct cairn_room_claim {
    cairn_plot plot;
    bool is_solid; // An obstacle. If not, it is ground that is kept bare.
} cairn_room_claim;

typedef struct cairn_furnishing {
    const cairn_registry* registry;
    const cairn_halls_settings* settings;
    const cairn_gathered_plan* plan;
    cairn_halls_change stage;
    cairn_halls_floor* floor;
    uint64_t seed;
    bool out_of_memory;

    // The room in hand.
    uint32_t index;
    const cairn_named_value* named; // Never null: a passage has a room made up for it.
    const cairn_room* room;
    cairn_room_ground ground;
    CAIRN_ARRAY(cairn_room_socket) doorways;
    CAIRN_ARRAY(cairn_room_claim) claims;
} cairn_furnishing;

/// Furnishes every room, and sets the floor's start and exit. Set the members down to `seed` first.
CAIRN_MUST_USE cairn_status cairn_furnish_floor(cairn_furnishing* work, cairn_report* report);

// Its steps, for the room in hand.

CAIRN_MUST_USE cairn_status cairn_furnish_walls(cairn_furnishing* work, cairn_report* report);
void cairn_furnish_keys(cairn_furnishing* work);
void cairn_furnish_population(cairn_furnishing* work);
void cairn_furnish_scatter(cairn_furnishing* work);

// What the steps share.

/// Each `use` has numbers of its own in each room, so that changing one part of a room leaves the rest.
cairn_random cairn_furnishing_random(const cairn_furnishing* work, const char* use, cairn_name part);

/// A whole number in a range, both ends included.
uint32_t cairn_furnishing_count(cairn_random* random, cairn_vec2 range);

/// Any point in the box around the room.
cairn_vec2 cairn_furnishing_point(const cairn_furnishing* work, cairn_random* random);

/// Metres that a walker needs to pass between two things.
float cairn_furnishing_way_width(const cairn_furnishing* work);

/// The role of something that a room's content names, which follows from its systems.
cairn_placement_role cairn_furnishing_role(const cairn_furnishing* work, cairn_name preset);

/// The room's route of that name, as it lies, for a thing at `position`. None if it has no such route.
cairn_placed_route cairn_furnishing_route(const cairn_furnishing* work, cairn_name name, cairn_vec2 position);

/// An empty preset places nothing.
void cairn_furnishing_place(cairn_furnishing* work, cairn_placement placement);
void cairn_furnishing_claim(cairn_furnishing* work, cairn_plot plot, bool is_solid);

/// Whether a plot is `gap` metres from every obstacle, and off all ground that is kept bare.
bool cairn_furnishing_is_free(const cairn_furnishing* work, const cairn_plot* plot, float gap);

/// Whether a plot is off the lanes of the room's routes, as an obstacle must be.
bool cairn_furnishing_is_off_lanes(const cairn_furnishing* work, const cairn_plot* plot);

#endif
