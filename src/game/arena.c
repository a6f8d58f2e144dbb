
#include "game/arena.h"
#include "game/run.h"

cairn_entity cairn_game_drop(cairn_game* game, cairn_name preset, cairn_vec2 position, float facing)
{
    cairn_self* host = cairn_host(game->world);
    const cairn_entity entity = cairn_spawn(host, preset);
    CAIRN_BRIEF(host, entity, cairn_teleport_event, .position = position, .facing = facing);
    CAIRN_BRIEF(host, entity, cairn_placed_event,
                .seed = (int64_t)cairn_mix(game->site.stamp, cairn_entity_key(entity)),
                .floor = (int64_t)game->site.stamp);
    cairn_world_commit(game->world);
    cairn_note_assets(&game->site.assets, preset);
    return entity;
}

void cairn_game_look_at(cairn_game* game, cairn_vec2 position)
{
    if (cairn_entity_is_null(cairn_game_body(game))) {
        cairn_run_of(game)->last_seen = position;
    }
}
