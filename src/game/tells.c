#include "game/tells.h"

#include "base/array.h"

#include <cairn/systems/combat.h>
#include <cairn/systems/moves.h>
#include <cairn/systems/senses.h>

static const float low_health = 0.4F; // Shares of a full gauge, below which it shows.
static const float low_sanity = 0.5F;
static const float wounded_red = 0.75F;     // With no health left, where a fresh blow is 1.
static const float plain_dark_range = 5.0F; // Metres. Eyes that do better in the dark lift the picture,
static const float keen_dark_range = 12.0F; // and these do so fully.

// As the animation system paces a move: fast at first, and at half its average speed by the end.
static float share_travelled(const cairn_move* move, float seconds)
{
    const float time = seconds < move->unskippable ? seconds / move->unskippable : 1;
    return time * (3 - time) / 2;
}

bool cairn_find_swing(cairn_world* world, const cairn_figure* figure, cairn_swing* swing)
{
    const cairn_move* move =
        cairn_registry_find(cairn_world_registry(world), CAIRN_TYPE(cairn_move), figure->move);
    if (move == NULL || move->strike <= 0 || move->power <= 0) {
        return false;
    }
    cairn_self* host = cairn_host(world);
    const float age = figure->clip_phase * move->duration;
    cairn_blow_query blow = {.move = figure->move};
    cairn_locate_query here = {0};
    if (age > move->strike + CAIRN_SWING_AFTERGLOW ||
        !CAIRN_ASK(host, figure->entity, cairn_blow_query, &blow) || blow.reach <= 0 ||
        !CAIRN_ASK(host, figure->entity, cairn_locate_query, &here)) {
        return false;
    }
    const float to_go =
        move->distance * cairn_max(share_travelled(move, move->strike) - share_travelled(move, age), 0);
    *swing = (cairn_swing){
        .position =
            cairn_vec2_add(figure->position, cairn_vec2_scale(cairn_vec2_from_angle(here.facing), to_go)),
        .facing = here.facing,
        .reach = blow.reach * here.scale,
        .arc = cairn_min(blow.arc * move->sweep * CAIRN_RADIANS_PER_DEGREE, 2 * CAIRN_PI),
        .strike = move->strike,
        .age = age,
        .is_players = figure->is_player,
        .is_backhand = !cairn_name_equals(figure->move, blow.first_move),
    };
    return true;
}

// From 0, at or above a share of a gauge, to 1 when it is empty.
static float want_of(const cairn_gauge_list* gauges, const char* name, float share)
{
    for (uint32_t i = 0; i < gauges->count; i++) {
        const cairn_gauge* gauge = &gauges->items[i];
        if (cairn_name_equals(gauge->name, cairn_name_of(name)) && gauge->max > 0) {
            return cairn_clamp(1 - gauge->value / (share * gauge->max), 0, 1);
        }
    }
    return 0;
}

cairn_mood cairn_mood_of(cairn_world* world, cairn_entity player, float hurt)
{
    cairn_self* host = cairn_host(world);
    cairn_gauges_query all = {0};
    cairn_sight_query sight = {0};
    CAIRN_ASK(host, player, cairn_gauges_query, &all);
    CAIRN_ASK(host, player, cairn_sight_query, &sight);
    const float dread = want_of(&all.gauges, "sanity", low_sanity);
    const cairn_mood mood = {
        .hurt = cairn_max(hurt, wounded_red * want_of(&all.gauges, "health", low_health)),
        .dread = dread,
        .reel = dread,
        .night_vision =
            cairn_clamp((sight.dark_range - plain_dark_range) / (keen_dark_range - plain_dark_range), 0, 1),
    };
    CAIRN_ARRAY_FREE(cairn_heap(host), &all.gauges);
    return mood;
}
