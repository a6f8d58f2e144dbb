// The forest's kinds of content. Positions in a tile or a landmark are metres from its middle: x east, y
// south.
#ifndef CAIRN_SRC_GAME_FOREST_KINDS_H
#define CAIRN_SRC_GAME_FOREST_KINDS_H

#include "base/internal.h"
#include "game/forest.h"
#include "game/level/presets.h"
#include "game/routes/lanes.h"
#include "game/routes/routes.h"

#include <cairn/systems.h>

#define CAIRN_MAX_THINGS_IN_A_TILE 2000U
#define CAIRN_MAX_THINGS_IN_A_LANDMARK 8000U

// clang-format off
CAIRN_INTERNAL_STRUCT(CAIRN_FOREST_TABLES, cairn_edge_type,
    (cairn_color, color, "How maps draw it.", .initial_text = "#b0b0b0"));

CAIRN_INTERNAL_STRUCT(CAIRN_FOREST_TABLES, cairn_tile_group,
    (float, weight, "Multiplies the weight of each of its tiles.", .initial = 1, CAIRN_RANGE(0, 1e6)));

CAIRN_INTERNAL_STRUCT(CAIRN_FOREST_TABLES, cairn_tile_edges,
    (cairn_name, north, "The type of the north edge.", .refers_to = "edges", .required = true),
    (cairn_name, east, "The type of the east edge.", .refers_to = "edges", .required = true),
    (cairn_name, south, "The type of the south edge.", .refers_to = "edges", .required = true),
    (cairn_name, west, "The type of the west edge.", .refers_to = "edges", .required = true));

CAIRN_INTERNAL_STRUCT(CAIRN_FOREST_TABLES, cairn_tile_thing,
    (cairn_name, preset, "What to place.", .refers_to = "presets", .required = true),
    (cairn_vec2, at, "Where, from the middle.", .unit = "m"),
    (float, turn, "Its facing, clockwise from east.", .unit = "degrees", CAIRN_RANGE(-360, 360)),
    (float, scale, "Its size.", .initial = 1, CAIRN_RANGE(0.05, 20)),
    (float, clear, "No obstacle is scattered this near it.", .unit = "m", CAIRN_RANGE(0, 64)),
    (cairn_name, route, "Which of the `routes` it walks, or hands on to its brood."));
CAIRN_INTERNAL_LIST(CAIRN_FOREST_TABLES, cairn_tile_thing_list, cairn_tile_thing);

CAIRN_INTERNAL_STRUCT(CAIRN_FOREST_TABLES, cairn_scatter,
    (cairn_name_list, presets, "What to place, each in turn.", .refers_to = "presets", .required = true),
    (uint32_t, count, "How many.", .initial = 1, CAIRN_RANGE(0, CAIRN_MAX_THINGS_IN_A_TILE)),
    (cairn_vec2, at, "The middle of its area.", .unit = "m"),
    (float, radius, "The area's radius; 0 for the whole tile or landmark.", .unit = "m", CAIRN_RANGE(0, 1000)),
    (float, spacing, "The least gap to the others, and to any obstacle.", .initial = 1, .unit = "m",
     CAIRN_RANGE(0, 64)),
    (cairn_vec2, scale, "The least and the greatest size.", .initial = 1, CAIRN_RANGE(0.05, 20)));
CAIRN_INTERNAL_LIST(CAIRN_FOREST_TABLES, cairn_scatter_list, cairn_scatter);

CAIRN_INTERNAL_LIST(CAIRN_FOREST_TABLES, cairn_point_list, cairn_vec2);
CAIRN_INTERNAL_STRUCT(CAIRN_FOREST_TABLES, cairn_trail,
    (cairn_name, preset, "What to lay along it.", .refers_to = "presets", .required = true),
    (cairn_point_list, through, "The points that it curves through.", .unit = "m", .required = true),
    (float, step, "From one piece to the next.", .initial = 1, .unit = "m", CAIRN_RANGE(0.1, 64)),
    (float, width, "Nothing is scattered on a strip this wide.", .initial = 3, .unit = "m", CAIRN_RANGE(0, 64)),
    (cairn_vec2, scale, "The least and the greatest size of a piece.", .initial = 1, CAIRN_RANGE(0.05, 20)),
    (bool, face_along, "Each piece faces along the curve, as a fence must, and not at random."));
CAIRN_INTERNAL_LIST(CAIRN_FOREST_TABLES, cairn_trail_list, cairn_trail);

CAIRN_INTERNAL_STRUCT(CAIRN_FOREST_TABLES, cairn_clearing,
    (cairn_vec2, at, "Its middle.", .unit = "m"),
    (float, radius, "Its radius.", .initial = 2, .unit = "m", CAIRN_RANGE(0, 64)));
CAIRN_INTERNAL_LIST(CAIRN_FOREST_TABLES, cairn_clearing_list, cairn_clearing);

// What tiles and landmarks both hold.
#define CAIRN_FURNISHING_FIELDS                                                                  \
    (cairn_tile_thing_list, scenery, "Things in fixed places."),                                 \
    (cairn_scatter_list, scatter, "Things in random places, which differ in each copy."),        \
    (cairn_trail_list, trails, "Curves of pieces, such as paths, streams and fences."),          \
    (cairn_clearing_list, keep_clear, "Circles in which no obstacle is scattered."),             \
    (cairn_tile_thing_list, spawners, "Presets that have the spawner system."),                  \
    (cairn_tile_thing_list, sounds, "Presets that have the sound system."),                      \
    (cairn_route_map, routes, "What its creatures may patrol, by name.")

CAIRN_INTERNAL_STRUCT(CAIRN_FOREST_TABLES, cairn_tile,
    (cairn_name, group, "The group that levels draw it from, if any.", .refers_to = "tile_groups"),
    (cairn_tile_edges, edges, "It lies only beside edges of the same types.", .required = true),
    (float, weight, "Its chance, against the other tiles that fit.", .initial = 1, CAIRN_RANGE(0, 1e6)),
    (bool, may_turn, "It may lie turned by quarters.", .initial = 1),
    (bool, may_flip, "It may lie mirrored."),
    (cairn_name, ground, "Placed once, in the middle, unturned.", .refers_to = "presets"),
    CAIRN_FURNISHING_FIELDS);

CAIRN_INTERNAL_STRUCT(CAIRN_FOREST_TABLES, cairn_landmark_edges,
    (cairn_name_list, north, "From west to east. One type stands for the whole side.", .refers_to = "edges",
     .required = true),
    (cairn_name_list, east, "From north to south.", .refers_to = "edges", .required = true),
    (cairn_name_list, south, "From west to east.", .refers_to = "edges", .required = true),
    (cairn_name_list, west, "From north to south.", .refers_to = "edges", .required = true));

CAIRN_INTERNAL_STRUCT(CAIRN_FOREST_TABLES, cairn_landmark,
    (cairn_name, title, "What the player and maps call it. By default, its id."),
    (cairn_name, group, "A group that levels may list in its place.", .refers_to = "tile_groups"),
    (float, weight, "Its share of its group's landmarks.", .initial = 1, CAIRN_RANGE(0, 1e6)),
    (uint32_t, width, "Cells from west to east.", .initial = 1, CAIRN_RANGE(1, CAIRN_MAX_LANDMARK_SIDE)),
    (uint32_t, height, "Cells from north to south.", .initial = 1, CAIRN_RANGE(1, CAIRN_MAX_LANDMARK_SIDE)),
    (cairn_landmark_edges, edges, "The edge type of each cell along each side.", .required = true),
    (bool, may_turn, "It may lie turned by quarters, as a whole.", .initial = 1),
    (bool, may_flip, "It may lie mirrored."),
    (cairn_name, marker, "Placed in its middle, labelled with its id.", .refers_to = "presets",
     .initial_text = "landmark"),
    (cairn_name, ground, "Placed in the middle of each cell, unturned.", .refers_to = "presets"),
    CAIRN_FURNISHING_FIELDS);

CAIRN_INTERNAL_STRUCT(CAIRN_FOREST_TABLES, cairn_start_distance,
    (uint32_t, least, "No nearer to the start than this.", .unit = "cells",
     CAIRN_RANGE(0, CAIRN_MAX_LANDMARK_DISTANCE)),
    (uint32_t, most, "No farther than this; 0 for no limit.", .unit = "cells",
     CAIRN_RANGE(0, CAIRN_MAX_LANDMARK_DISTANCE)));

CAIRN_INTERNAL_STRUCT(CAIRN_FOREST_TABLES, cairn_landmark_rule,
    (uint32_t, one_in, "They recur without end, one in this many cells.", .unit = "cells", CAIRN_RANGE(0, 1e6)),
    (uint32_t, count, "There are exactly this many.", CAIRN_RANGE(0, CAIRN_MAX_PROMISED_LANDMARKS)),
    (uint32_t, spacing, "The least distance to any other landmark.", .initial = 4, .unit = "cells",
     CAIRN_RANGE(0, CAIRN_MAX_LANDMARK_SPACING)),
    (cairn_start_distance, distance, "How far from the start they may lie."),
    (cairn_start_distance, required, "If it has a `most`, one is sure to lie this far from the start."));
CAIRN_INTERNAL_MAP(CAIRN_FOREST_TABLES, cairn_landmark_rules, cairn_name, cairn_landmark_rule);

CAIRN_INTERNAL_STRUCT(CAIRN_FOREST_TABLES, cairn_level_start,
    (cairn_name, tile, "The tile in cell (0, 0), unturned. By default, any.", .refers_to = "tiles"),
    (cairn_vec2, at, "Where in that cell the player starts.", .unit = "m"),
    (float, clear, "No obstacle is this near.", .initial = 1, .unit = "m", CAIRN_RANGE(0, 64)));

CAIRN_INTERNAL_STRUCT(CAIRN_FOREST_TABLES, cairn_level_border,
    (cairn_name, tile, "Laid all round the level, whatever its edges.", .refers_to = "tiles"),
    (uint32_t, depth, "How many rings of that tile.", .initial = 1, CAIRN_RANGE(1, 8)),
    (cairn_name, wall, "An obstacle, placed along each outer side of a tile.", .refers_to = "presets"));

CAIRN_INTERNAL_STRUCT(CAIRN_FOREST_TABLES, cairn_forest_settings,
    (cairn_name_list, groups, "It is filled with their tiles.", .refers_to = "tile_groups"),
    (float, tile_size, "The side of a tile.", .initial = 16, .unit = "m", CAIRN_RANGE(1, 256)),
    (uint32_t, width, "Tiles from west to east. With no size it is endless.", CAIRN_RANGE(0, 256)),
    (uint32_t, height, "Tiles from north to south.", CAIRN_RANGE(0, 256)),
    (float, bias, "From -1, sparse, to 1, dense.", CAIRN_RANGE(-1, 1)),
    (cairn_level_start, start, "Where the player starts."),
    (cairn_level_border, border, "What hides a bounded level's edge and keeps the player in."),
    (cairn_landmark_rules, landmarks, "By the id of a landmark, or of a group of them."));
// clang-format on

/// What a tile or a landmark holds. It points into the definition.
typedef struct cairn_furnishings {
    cairn_name name;
    cairn_route_home home;
    uint32_t width; // Cells.
    uint32_t height;
    cairn_name ground;
    cairn_name marker; // Empty for a tile.
    const cairn_tile_thing_list* scenery;
    const cairn_scatter_list* scatter;
    const cairn_trail_list* trails;
    const cairn_clearing_list* keep_clear;
    const cairn_tile_thing_list* spawners;
    const cairn_tile_thing_list* sounds;
    const cairn_route_map* routes;
} cairn_furnishings;

cairn_furnishings cairn_tile_furnishings(const cairn_tile* tile, cairn_name name);
cairn_furnishings cairn_landmark_furnishings(const cairn_landmark* landmark, cairn_name name);

/// From the middle to the south-east corner, in metres.
cairn_vec2 cairn_furnishings_corner(const cairn_furnishings* furnishings, float tile_size);

/// From the middle to that of a cell, counted row by row, in metres.
cairn_vec2 cairn_furnishings_middle(const cairn_furnishings* furnishings, float tile_size, uint32_t cell);

/// The trees to a cell, fixed and scattered.
float cairn_furnishings_density(const cairn_registry* registry, const cairn_furnishings* furnishings);

/// The most placements and clearings that they make.
uint64_t cairn_furnishings_count(const cairn_furnishings* furnishings);

/// The name of the edge on a side, unturned.
const cairn_name* cairn_tile_edge(const cairn_tile* tile, cairn_side side);

/// The names along a side, unturned: one for each cell, or one for all.
const cairn_name_list* cairn_landmark_side(const cairn_landmark* landmark, cairn_side side);

/// Whether the tile is in one of the level's groups.
bool cairn_level_draws_tile(const cairn_forest_settings* level, const cairn_tile* tile);

/// The level's rule for a landmark: its own, or else its group's. Null if there is neither.
const cairn_landmark_rules_entry* cairn_level_rule_for(const cairn_forest_settings* level, cairn_name name,
                                                       const cairn_landmark* landmark);

/// The least `tile_size` of the levels that use it, in metres; 0 if none does.
float cairn_least_size_of_tile(const cairn_registry* registry, cairn_name name, const cairn_tile* tile);
float cairn_least_size_of_landmark(const cairn_registry* registry, cairn_name name,
                                   const cairn_landmark* landmark);

#endif
