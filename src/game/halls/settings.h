// What a level says under `rooms:`.
#ifndef CAIRN_SRC_GAME_HALLS_SETTINGS_H
#define CAIRN_SRC_GAME_HALLS_SETTINGS_H

#include "base/internal.h"

#include <cairn/content.h>
#include <cairn/systems/events.h>

#define CAIRN_MAX_THINGS_IN_A_ROOM 512U

// clang-format off
CAIRN_INTERNAL_STRUCT(CAIRN_HALLS_TABLES, cairn_room_scatter,
    (cairn_name_list, presets, "What to place. Each thing is any of these.", .refers_to = "presets",
     .required = true),
    (cairn_vec2, count, "The least and the most.", .initial = 1, CAIRN_RANGE(0, CAIRN_MAX_THINGS_IN_A_ROOM)),
    (bool, by_walls, "They stand with their backs to a wall."),
    (float, spacing, "The least distance between them.", .initial = 1, .unit = "m", CAIRN_RANGE(0, 64)),
    (cairn_vec2, scale, "The least and the greatest size.", .initial = 1, CAIRN_RANGE(0.05, 20)));
CAIRN_INTERNAL_MAP(CAIRN_HALLS_TABLES, cairn_room_scatter_map, cairn_name, cairn_room_scatter);

CAIRN_INTERNAL_STRUCT(CAIRN_HALLS_TABLES, cairn_halls_change,
    (cairn_name, plan, "Another plan.", .refers_to = "floor_plans"),
    (cairn_name, kit, "Another kit.", .refers_to = "kits"),
    (cairn_name, population, "Another population.", .refers_to = "populations"),
    (cairn_name, ambience, "Another light and fog.", .refers_to = "ambiences"));
CAIRN_INTERNAL_MAP(CAIRN_HALLS_TABLES, cairn_halls_change_map, int64_t, cairn_halls_change);

CAIRN_INTERNAL_STRUCT(CAIRN_HALLS_TABLES, cairn_halls_settings,
    (cairn_name, plan, "How its rooms follow one another.", .refers_to = "floor_plans"),
    (cairn_name, kit, "Its walls and floors.", .refers_to = "kits"),
    (cairn_name, population, "Who lives there.", .refers_to = "populations"),
    (uint32_t, floors, "How many.", .initial = 1, CAIRN_RANGE(1, CAIRN_MAX_LEVEL_DEPTH)),
    (cairn_halls_change_map, from_depth, "What changes on a floor, for it and those below."),
    (cairn_name, stairs_up, "The way back, at each floor's start.", .refers_to = "presets"),
    (cairn_name, stairs_down, "The way on, at the exit of each floor but the last.", .refers_to = "presets"),
    (cairn_name, goal, "What stands at the last floor's exit.", .refers_to = "presets"),
    (cairn_name, door, "Placed in each doorway that is not locked.", .refers_to = "presets"),
    (cairn_name, locked_door, "Placed in each one that is.", .refers_to = "presets"),
    (cairn_name, key, "What opens a locked door.", .refers_to = "presets"),
    (cairn_room_scatter_map, passages, "Scatter for the corridors that are made to close loops."));
// clang-format on

/// The rules for a level's `rooms:` that its fields cannot state. `settings` points into `check->value`.
CAIRN_MUST_USE cairn_status cairn_halls_check_level(const cairn_check* check,
                                                    const cairn_halls_settings* settings);

#endif
