// The halls' kinds of content. Positions in a room are metres from its north-west corner: x east, y south.
#ifndef CAIRN_SRC_GAME_HALLS_KINDS_H
#define CAIRN_SRC_GAME_HALLS_KINDS_H

#include "base/internal.h"
#include "game/halls.h"
#include "game/halls/settings.h"
#include "game/level/presets.h"
#include "game/routes/routes.h"

#define CAIRN_ROOM_POINT .unit = "m", CAIRN_RANGE(0, CAIRN_MAX_ROOM_SIZE)

// clang-format off
CAIRN_INTERNAL_ENUM(CAIRN_HALLS_TABLES, cairn_door_side,
    (CAIRN_DOOR_NORTH, "north"), (CAIRN_DOOR_EAST, "east"), (CAIRN_DOOR_SOUTH, "south"), (CAIRN_DOOR_WEST, "west"));

CAIRN_INTERNAL_STRUCT(CAIRN_HALLS_TABLES, cairn_room_door,
    (cairn_door_side, side, "Which wall. Of several that face this way, the outermost.", .required = true),
    (float, at, "Its middle, from the room's west or north end.", CAIRN_ROOM_POINT, .required = true),
    (uint32_t, length, "The stretch of wall in which doorways may lie.", .initial = CAIRN_DOORWAY_WIDTH,
     .unit = "m", CAIRN_RANGE(CAIRN_DOORWAY_WIDTH, CAIRN_MAX_ROOM_SIZE)));
CAIRN_INTERNAL_MAP(CAIRN_HALLS_TABLES, cairn_room_door_map, cairn_name, cairn_room_door);

CAIRN_INTERNAL_ENUM(CAIRN_HALLS_TABLES, cairn_mirroring,
    (CAIRN_MIRROR_NONE, "none"), (CAIRN_MIRROR_X, "x"), (CAIRN_MIRROR_Y, "y"), (CAIRN_MIRROR_BOTH, "both"));

CAIRN_INTERNAL_STRUCT(CAIRN_HALLS_TABLES, cairn_furniture,
    (cairn_name, preset, "What to place.", .refers_to = "presets", .required = true),
    (cairn_vec2, at, "Where the first stands.", .unit = "m", .required = true),
    (float, turn, "Its facing, clockwise from east.", .unit = "degrees", CAIRN_RANGE(-360, 360)),
    (float, askew, "Each is turned at random by up to this much.", .unit = "degrees", CAIRN_RANGE(0, 180)),
    (float, scale, "Its size.", .initial = 1, CAIRN_RANGE(0.05, 20)),
    (float, chance, "The chance of each one.", .initial = 1, CAIRN_RANGE(0, 1)),
    (cairn_vec2, repeat, "How many, eastward and southward.", .initial = 1,
     CAIRN_RANGE(1, CAIRN_MAX_THINGS_IN_A_ROOM)),
    (cairn_vec2, step, "From one to the next, each way.", CAIRN_ROOM_POINT),
    (cairn_mirroring, mirror, "Copies them across the room's middle: west to east, north to south, or both."),
    (bool, gives_way, "One that stands before a doorway is left out."),
    (cairn_name, route, "Which of the room's `routes` each walks, or hands on to its brood."));
CAIRN_INTERNAL_MAP(CAIRN_HALLS_TABLES, cairn_furniture_map, cairn_name, cairn_furniture);

CAIRN_INTERNAL_STRUCT(CAIRN_HALLS_TABLES, cairn_room_stairs,
    (cairn_vec2, at, "Where they stand. [0, 0] means the room's middle.", CAIRN_ROOM_POINT),
    (float, turn, "The way that their front faces.", .unit = "degrees", CAIRN_RANGE(-360, 360)));

CAIRN_INTERNAL_LIST(CAIRN_HALLS_TABLES, cairn_spot_list, cairn_vec2);

CAIRN_INTERNAL_STRUCT(CAIRN_HALLS_TABLES, cairn_room,
    (cairn_name, kind, "What sort of room it is. By default, its id."),
    (cairn_name_list, tags, "Other words that plans and populations may ask for it by."),
    (cairn_vec2, size, "A rectangle's width and height, walls included.", CAIRN_ROOM_POINT),
    (cairn_name, shape, "Any other shape, as rows of text: # floor, D floor by a door, o column, . nothing."),
    (cairn_room_door_map, doors, "Where doorways may lie. With none here or in the shape, in any wall."),
    (cairn_name, door, "What hangs in its unlocked doorways. By default, the level's.", .refers_to = "presets"),
    (uint32_t, most_doors, "How many doorways it may have; 0 for any number."),
    (float, weight, "Its chance. At 0 it is used only where its id is asked for.", .initial = 1,
     CAIRN_RANGE(0, 1e6)),
    (uint32_t, most_per_floor, "How many a floor may have; 0 for any number."),
    (uint32_t, from_depth, "The first floor that may have it.", .initial = 1, CAIRN_RANGE(1, CAIRN_MAX_LEVEL_DEPTH)),
    (uint32_t, to_depth, "The last.", .initial = CAIRN_MAX_LEVEL_DEPTH, CAIRN_RANGE(1, CAIRN_MAX_LEVEL_DEPTH)),
    (bool, may_turn, "It may lie turned by quarters.", .initial = 1),
    (bool, may_flip, "It may lie mirrored.", .initial = 1),
    (cairn_name, kit, "Its walls and floor. By default, the level's.", .refers_to = "kits"),
    (cairn_name, floor, "Another kit, to take only the floor from.", .refers_to = "kits"),
    (cairn_furniture_map, furniture, "Things in fixed places, lights and sounds among them."),
    (cairn_room_scatter_map, scatter, "Things in random places, which differ in each copy of the room."),
    (cairn_room_stairs, stairs, "For a floor that starts or ends here."),
    (cairn_spot_list, key_spots, "Where a key lies. By default, on any open ground.", CAIRN_ROOM_POINT),
    (cairn_spot_list, population_spots, "Where its population stands. By default, likewise.", CAIRN_ROOM_POINT),
    (cairn_route_map, routes, "What its creatures may patrol, by name."),
    (float, walker_radius, "The ways through it are kept open for a creature of this size.", .initial = 0.5,
     .unit = "m", CAIRN_RANGE(0.2, 0.9)));

CAIRN_INTERNAL_ENUM(CAIRN_HALLS_TABLES, cairn_plan_node_type,
    (CAIRN_PLAN_PATH, "path"), (CAIRN_PLAN_BRANCH, "branch"), (CAIRN_PLAN_LOOP, "loop"));

CAIRN_INTERNAL_STRUCT(CAIRN_HALLS_TABLES, cairn_plan_node,
    (cairn_plan_node_type, type, "A path goes on from the last room of `after`; the others leave any of its rooms."),
    (cairn_name, after, "The node that it leads from. Only the start has none."),
    (cairn_name, to, "The node that a loop leads back to. By default, `after`."),
    (cairn_name_list, rooms, "The ids, kinds or tags of the rooms to draw from.", .required = true),
    (cairn_name_list, last, "The same, for each chain's last room. By default, `rooms`."),
    (cairn_vec2, length, "The least and the most rooms in a chain.", .initial = 1,
     CAIRN_RANGE(0, CAIRN_MAX_FLOOR_ROOMS)),
    (cairn_vec2, count, "The least and the most chains, for a branch or a loop.", .initial = 1,
     CAIRN_RANGE(0, CAIRN_MAX_FLOOR_ROOMS)),
    (cairn_name, key_in, "Locks the way in. The key lies in the last room of this node."),
    (uint32_t, from_depth, "The first floor that has it.", .initial = 1, CAIRN_RANGE(1, CAIRN_MAX_LEVEL_DEPTH)),
    (uint32_t, to_depth, "The last.", .initial = CAIRN_MAX_LEVEL_DEPTH, CAIRN_RANGE(1, CAIRN_MAX_LEVEL_DEPTH)),
    (cairn_vec2, canvas, "Where a tool draws it. It has no effect on the floor."));
CAIRN_INTERNAL_MAP(CAIRN_HALLS_TABLES, cairn_plan_node_map, cairn_name, cairn_plan_node);

CAIRN_INTERNAL_STRUCT(CAIRN_HALLS_TABLES, cairn_plan,
    (cairn_name, start, "The node in whose first room a floor starts.", .required = true),
    (cairn_name, exit, "The node in whose last room it ends.", .required = true),
    (cairn_plan_node_map, nodes, "The parts of a floor, by name.", .required = true));

CAIRN_INTERNAL_MAP(CAIRN_HALLS_TABLES, cairn_weight_map, cairn_name, float);

CAIRN_INTERNAL_STRUCT(CAIRN_HALLS_TABLES, cairn_population_group,
    (cairn_weight_map, presets, "What to place, each with its weight.", .refers_to = "presets", .required = true,
     CAIRN_RANGE(0, 1e6)),
    (cairn_name_list, rooms, "The ids, kinds or tags of the rooms that it lives in. By default, all."),
    (cairn_name_list, nodes, "It lives only in these nodes. By default, in all."),
    (cairn_name, route, "They walk the route of this name, in each room that has one."),
    (float, chance, "The chance that such a room has any.", .initial = 1, CAIRN_RANGE(0, 1)),
    (cairn_vec2, count, "The least and the most in a room that has.", .initial = 1,
     CAIRN_RANGE(0, CAIRN_MAX_THINGS_IN_A_ROOM)),
    (uint32_t, from_depth, "The first floor that has it.", .initial = 1, CAIRN_RANGE(1, CAIRN_MAX_LEVEL_DEPTH)),
    (uint32_t, to_depth, "The last.", .initial = CAIRN_MAX_LEVEL_DEPTH, CAIRN_RANGE(1, CAIRN_MAX_LEVEL_DEPTH)));
CAIRN_INTERNAL_MAP(CAIRN_HALLS_TABLES, cairn_population_group_map, cairn_name, cairn_population_group);

CAIRN_INTERNAL_STRUCT(CAIRN_HALLS_TABLES, cairn_population,
    (cairn_population_group_map, groups, "Each is drawn for each room, whatever the others gave."));
// clang-format on

/// What a corridor that was made to close a loop answers to.
#define CAIRN_PASSAGE_NAME "passage"
#define CAIRN_PASSAGE_KIND "corridor"
#define CAIRN_PASSAGE_WALKER_RADIUS 0.5F

/// Whether a room, a node or a group belongs on a floor.
#define CAIRN_IS_AT_DEPTH(part, depth) ((part)->from_depth <= (depth) && (depth) <= (part)->to_depth)

/// The words that a room answers to: its id, its kind and its tags. Empty past the end.
cairn_name cairn_room_word(const cairn_named_value* room, uint32_t index);

/// Whether a room answers to any of these words.
bool cairn_room_answers(const cairn_named_value* room, const cairn_name_list* words);

/// Null if the plan has no such node.
const cairn_plan_node_map_entry* cairn_plan_find_node(const cairn_plan* plan, cairn_name name);

/// The node that takes the place of `name` on a floor: itself, or else the nearest before it that is there.
const cairn_plan_node_map_entry* cairn_plan_node_at(const cairn_plan* plan, cairn_name name, uint32_t depth);

/// The plan, kit and population that hold on a floor. The ambience is empty unless a change gave one.
cairn_halls_change cairn_halls_at_depth(const cairn_halls_settings* settings, uint32_t depth);

#endif
