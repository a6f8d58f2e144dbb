// One generated floor of a level of rooms, and the ways to show it.
#ifndef CAIRN_SRC_CLI_GEN_FLOORS_FLOOR_H
#define CAIRN_SRC_CLI_GEN_FLOORS_FLOOR_H

#include "cli/gen/ground/ground.h"
#include "game/halls.h"

typedef struct cli_gen_halls {
    const cli_gen_request* request;
    const char* name;
    const cairn_registry* registry;
} cli_gen_halls;

// json.c

/// Returns a new reference, or null when out of memory.
json_t* cli_gen_floor_json(const cairn_halls_floor* floor);

// floor_map.c

cairn_status cli_gen_write_floor_map(const cli_gen_halls* halls, const cairn_halls_floor* floor,
                                     cairn_report* report);

// ways.c

/// The floor as ground to walk on, with its routes noted. The caller frees it, even after a failure.
cairn_status cli_gen_floor_ground(const cli_gen_halls* halls, const cairn_halls_floor* floor,
                                  cli_gen_map* map, cli_gen_ground* ground, cairn_report* report);

/// Draws the player's shortest way from the exit to the start, and in each key's color the way from that key
/// until it joins another. Lists them in the legend.
cairn_status cli_gen_draw_ways(cli_gen_ground* ground, const cairn_halls_floor* floor, cairn_color color);

/// The middle of the most open part of a room, in metres.
cairn_vec2 cli_gen_room_heart(const cairn_floor* layout, uint32_t room);

#endif
