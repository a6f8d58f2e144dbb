// A stand-in for the player, who has only the player's inputs. It remembers nothing, so it carries on alike
// from any copy of a world.
//
// Without a memory it cannot tell that it is getting nowhere, so the clock decides: it may turn aside for an
// item or a fight only in the first part of each spell, and walks on for the rest, which takes it further
// than anything can lure it back.
#include "game/autopilot/pilot.h"

enum {
    FRAMES_PER_SPELL = 240,
    FRAMES_ASTRAY = 80,
    FRAMES_TO_DODGE_IN = 30, // Once it is back on its way.
};

// Anything else that it did would spoil a slow task, such as picking a lock.
static bool is_at_work(const cairn_pilot* pilot)
{
    cairn_prospect_query prospect = {0};
    return CAIRN_ASK(pilot->host, pilot->player, cairn_prospect_query, &prospect) && prospect.progress > 0;
}

cairn_input cairn_autopilot(const cairn_game* game)
{
    cairn_pilot pilot = {
        .game = game,
        .world = game->world,
        .host = cairn_host(game->world),
        .space = cairn_resource(cairn_host(game->world), &cairn_space_resource),
        .frame = cairn_world_frame(game->world),
        .player = cairn_game_player(game),
    };
    pilot.here = cairn_game_locate(game, pilot.player);
    pilot.may_stray = pilot.frame % FRAMES_PER_SPELL < FRAMES_ASTRAY;
    if (!pilot.here.found) {
        return (cairn_input){0};
    }
    cairn_random random = cairn_pilot_stream(&pilot, "dodge", FRAMES_PER_SPELL);
    cairn_input input = {
        .dodge =
            pilot.frame % FRAMES_PER_SPELL == FRAMES_ASTRAY + cairn_random_below(&random, FRAMES_TO_DODGE_IN),
    };
    // A later job has the last word.
    cairn_pilot_travel(&pilot, &input);
    const bool has_foe = cairn_pilot_fight(&pilot, &input);
    if (!has_foe && is_at_work(&pilot)) {
        return (cairn_input){0};
    }
    cairn_pilot_forage(&pilot, &input);
    cairn_pilot_tend_gear(&pilot, has_foe, &input);
    return input;
}
