// One generated floor of a level of rooms, and the ways to show it.
#ifndef CAIRN_SRC_CLI_GEN_FLOORS_FLOOR_H
#define CAIRN_SRC_CLI_GEN_FLOORS_FLOOR_H

#include "cli/gen/ground/ground.h"
#include "game/halls.h"

typedef struct gen_halls {
    const gen_request* request;
    const char* name;
    const cairn_registry* registry;
} gen_halls;

// json.c

/// Returns a new reference, or null when out of memory.
json_t* gen_floor_json(const cairn_halls_floor* floor);

// floor_map.c

cairn_status gen_write_floor_map(const gen_halls* halls, const cairn_halls_floor* floor,
                                 cairn_report* report);

// ways.c

/// The floor as ground to walk on, with its routes noted. The caller frees it, even after a failure.
cairn_status gen_floor_ground(const gen_halls* halls, const cairn_halls_floor* floor, gen_map* map,
                              gen_ground* ground, cairn_report* report);

/// Draws the player's shortest way from the exit to the start, and in each key's color the way from that key
/// until it joins another. Lists them in the legend.
cairn_status gen_draw_ways(gen_ground* ground, const cairn_halls_floor* floor, cairn_color color);

/// The middle of the most open part of a room, in metres.
cairn_vec2 gen_room_heart(const cairn_floor* layout, uint32_t room);

#endif
