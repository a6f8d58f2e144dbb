// The inside of a game.
#ifndef CAIRN_SRC_GAME_RUN_H
#define CAIRN_SRC_GAME_RUN_H

#include "base/array.h"

#include <cairn/game.h>

CAIRN_SHARED_STRUCT(CAIRN_GAME_TABLES, cairn_run_state,
                    (cairn_name, ambience, "The level's light and fog.", .refers_to = "ambiences"),
                    (cairn_vec2, low, "The north-west corner of the level.", .unit = "m"),
                    (cairn_vec2, high, "Its south-east corner.", .unit = "m"),
                    (cairn_vec2, last_seen, "Where the player was at the end of the last frame that had one.",
                     .unit = "m"),
                    (bool, died, "Nothing has Player Controls any more."),
                    (cairn_tally, tally, "What the player has done."));

extern const cairn_resource_def cairn_run_resource;

/// All that lasts is in the world. The rest is room for the scene.
struct cairn_game {
    cairn_world_def def;
    cairn_world* world;
    CAIRN_ARRAY(cairn_figure) figures;
    CAIRN_ARRAY(cairn_lamp) lamps;
};

CAIRN_INLINE cairn_run_state* cairn_run_of(const cairn_game* game)
{
    return cairn_resource(cairn_host(game->world), &cairn_run_resource);
}

CAIRN_INLINE cairn_name cairn_player_controls_name(void)
{
    return cairn_name_of("player_controls");
}

cairn_locate_query cairn_game_locate(const cairn_game* game, cairn_entity entity);

#endif
