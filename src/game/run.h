// The inside of a game.
#ifndef CAIRN_SRC_GAME_RUN_H
#define CAIRN_SRC_GAME_RUN_H

#include "base/array.h"
#include "base/internal.h"
#include "game/level/stream.h"

#include <cairn/game.h>
#include <cairn/game/cues.h>
#include <cairn/vision/grid.h>

CAIRN_INTERNAL_STRUCT(CAIRN_GAME_TABLES, cairn_departure,
                      (cairn_name, level, "Which level.", .refers_to = "levels"),
                      (uint32_t, depth, "Which floor of it."),
                      (cairn_vec2, position, "Where the player stood on leaving.", .unit = "m"),
                      (float, facing, "Clockwise from east.", .unit = "rad"));
CAIRN_INTERNAL_LIST(CAIRN_GAME_TABLES, cairn_departure_list, cairn_departure);

CAIRN_INTERNAL_STRUCT(
    CAIRN_GAME_TABLES, cairn_run_state,
    (cairn_name, level, "The level that the player is in.", .refers_to = "levels"),
    (uint32_t, depth, "Which floor of it.", .initial = 1),
    (cairn_departure_list, trail, "The floors that lead here, the last one last."),
    (int64_t, settled_in, "The first frame in which a `travel` is not left over from the last floor."),
    (cairn_vec2, last_seen, "Where the player was at the end of the last frame that had one.", .unit = "m"),
    (bool, is_chaotic, "Each frame ends with random acts."),
    (bool, died, "Nothing has Player Controls any more."), (cairn_entity, last_body, "What had them last."),
    (bool, won, "There has been a `conclude`."), (cairn_name, ending, "Its words."),
    (cairn_tally, tally, "What the player has done."));

extern const cairn_resource_def cairn_run_resource;

/// The last map of the fog.
typedef struct cairn_fog_sheet {
    CAIRN_ARRAY(uint8_t) bytes; // Its states, and then its cover,
    cairn_vision_box box;       // which is right for these cells,
    uint64_t revision;          // as of this revision of the world's.
} cairn_fog_sheet;

/// All that lasts is in the world. The rest is a cache of its level, and room for the scene.
struct cairn_game {
    cairn_world_def def;
    cairn_world* world;
    cairn_site site;
    CAIRN_ARRAY(cairn_figure) figures;
    CAIRN_ARRAY(cairn_lamp) lamps;
    CAIRN_ARRAY(cairn_swing) swings;
    cairn_fog_sheet fog_sheet;
    CAIRN_ARRAY(cairn_cue) cues; // It has room only once a host has asked for them.
};

CAIRN_INLINE cairn_run_state* cairn_run_of(const cairn_game* game)
{
    return cairn_resource(cairn_host(game->world), &cairn_run_resource);
}

CAIRN_INLINE cairn_name cairn_player_controls_name(void)
{
    return cairn_name_of("player_controls");
}

CAIRN_INLINE cairn_land cairn_land_of(cairn_game* game)
{
    return (cairn_land){game->world, &game->site};
}

/// As cairn_game_load. The arena is in no level, so only a host that has just saved it may expect it.
cairn_status cairn_game_restore(const cairn_world_def* def, const cairn_save_options* options,
                                const void* bytes, size_t size, bool may_be_arena, cairn_game** game,
                                cairn_report* report);

/// The player, even while their controls are muted; or null.
cairn_entity cairn_game_body(const cairn_game* game);

cairn_locate_query cairn_game_locate(const cairn_game* game, cairn_entity entity);

/// Where the level is kept loaded: around the player, or where they were last seen.
cairn_focus cairn_focus_of(const cairn_game* game);

// journal.c

/// Enters the last frame's `objective` events.
void cairn_game_keep_journal(cairn_game* game);

// autopilot/senses/seat.c

/// Lets the autopilot, if it played the last frame, note what it heard. A save does not have those events.
void cairn_autopilot_listen(cairn_game* game);

// travel.c

/// Gives the world the light of the game's site.
void cairn_game_light_level(cairn_game* game);

/// Puts the player on the game's site, which has no cell loaded, and loads those around them.
void cairn_game_arrive(cairn_game* game, cairn_entity player, cairn_pose pose);

/// Adds the assets of every entity that is not stowed to the site's.
void cairn_game_note_assets(cairn_game* game);

/// Follows the first `travel` event that the player had in the last frame. A failure is a fault.
void cairn_game_obey_travel(cairn_game* game);

#endif
