// Random acts on whatever is near the player. Settings always come from a preset, so every one of them is a
// mixture that a designer could have asked for.
#include "game/soak/chaos.h"
#include "game/soak.h"

enum {
    MOST_CANDIDATES = 12,
    ONE_IN_THIS_MANY_IS_SCENERY = 4,
};

#define REACH 16.0F      // Metres from the player.
#define SPAWN_REACH 4.0F // Metres.
#define SPAWN_ROOM 0.6F  // Metres.

typedef struct stirring {
    cairn_game* game;
    cairn_world* world;
    cairn_self* host;
    cairn_random random;
} stirring;

static uint32_t roll(stirring* stir, uint32_t bound)
{
    return cairn_random_below(&stir->random, bound);
}

static cairn_vec2 any_direction(stirring* stir)
{
    return cairn_vec2_from_angle(cairn_random_between(&stir->random, -CAIRN_PI, CAIRN_PI));
}

// One of the things that a holder has, at any depth, or null.
static cairn_entity any_belonging(stirring* stir, cairn_entity holder)
{
    cairn_entity chosen = {0};
    uint32_t seen = 0;
    for (cairn_entity item = {0};
         !cairn_entity_is_null(item = cairn_world_next_item(stir->world, holder, item));) {
        chosen = roll(stir, ++seen) == 0 ? item : chosen;
    }
    const cairn_entity inner =
        seen > 0 && roll(stir, 2) == 0 ? any_belonging(stir, chosen) : (cairn_entity){0};
    return cairn_entity_is_null(inner) ? chosen : inner;
}

static cairn_entity any_near(stirring* stir, cairn_layer layer)
{
    cairn_hit hits[MOST_CANDIDATES];
    const uint32_t count = cairn_space_nearest(cairn_resource(stir->host, &cairn_space_resource),
                                               cairn_run_of(stir->game)->last_seen, REACH,
                                               (cairn_filter){.layers = 1U << layer}, hits, MOST_CANDIDATES);
    return count > 0 ? hits[roll(stir, count)].entity : cairn_game_body(stir->game);
}

static cairn_entity any_entity(stirring* stir)
{
    const bool is_scenery = roll(stir, ONE_IN_THIS_MANY_IS_SCENERY) == 0;
    const cairn_entity entity = any_near(stir, is_scenery ? CAIRN_LAYER_BODIES : CAIRN_LAYER_COLLIDERS);
    const cairn_entity item = roll(stir, 3) == 0 ? any_belonging(stir, entity) : (cairn_entity){0};
    return cairn_entity_is_null(item) ? entity : item;
}

// A preset that has a system, or null.
static const cairn_preset* any_preset_with(stirring* stir, cairn_name system)
{
    const cairn_preset* chosen = NULL;
    const cairn_preset* preset = NULL;
    for (uint32_t i = 0, seen = 0; (preset = cairn_registry_preset_at(stir->game->def.registry, i)) != NULL;
         i++) {
        if (cairn_preset_find_system(preset, system) != NULL && roll(stir, ++seen) == 0) {
            chosen = preset;
        }
    }
    return chosen;
}

static const cairn_system_def* any_system(stirring* stir)
{
    uint32_t count = 0;
    while (cairn_registry_system_at(stir->game->def.registry, count) != NULL) {
        count++;
    }
    return cairn_registry_system_at(stir->game->def.registry, roll(stir, count));
}

// Without Player Controls the run would be over. The name is empty if there is nothing else.
static cairn_name any_system_of(stirring* stir, cairn_entity entity)
{
    cairn_name chosen = {0};
    uint32_t seen = 0;
    for (const cairn_system_def* system = NULL;
         (system = cairn_world_next_instance(stir->world, entity, system).system) != NULL;) {
        const cairn_name name = cairn_name_of(system->name);
        if (!cairn_name_equals(name, cairn_player_controls_name()) && roll(stir, ++seen) == 0) {
            chosen = name;
        }
    }
    return chosen;
}

static void grant(stirring* stir)
{
    const cairn_name system = cairn_name_of(any_system(stir)->name);
    const cairn_preset* preset = any_preset_with(stir, system);
    if (preset != NULL) {
        cairn_grant(stir->host, any_entity(stir), system, cairn_name_of(preset->name), (cairn_source){0});
    }
}

static void take_away(stirring* stir)
{
    const cairn_entity entity = any_entity(stir);
    const cairn_name system = any_system_of(stir, entity);
    if (!cairn_name_is_empty(system)) {
        cairn_remove_system(stir->host, entity, system);
    }
}

static void mute_or_unmute(stirring* stir)
{
    const cairn_entity entity = any_entity(stir);
    const cairn_name system = any_system_of(stir, entity);
    if (cairn_name_is_empty(system)) {
        return;
    }
    if (cairn_world_instance(stir->world, entity, system).mute_count > 0) {
        cairn_unmute(stir->host, entity, system);
    } else {
        cairn_mute(stir->host, entity, system);
    }
}

static void move_system(stirring* stir)
{
    const cairn_entity from = any_entity(stir);
    const cairn_name system = any_system_of(stir, from);
    if (!cairn_name_is_empty(system)) {
        cairn_move_system(stir->host, from, any_entity(stir), system);
    }
}

static void spawn(stirring* stir)
{
    const cairn_preset* preset =
        any_preset_with(stir, cairn_name_of(roll(stir, 3) == 0 ? "collider" : "item"));
    const cairn_vec2 direction = any_direction(stir);
    const cairn_vec2 position =
        cairn_vec2_add(cairn_run_of(stir->game)->last_seen,
                       cairn_vec2_scale(direction, cairn_random_between(&stir->random, 0, SPAWN_REACH)));
    cairn_hit hit;
    if (preset != NULL &&
        cairn_space_nearest(cairn_resource(stir->host, &cairn_space_resource), position, SPAWN_ROOM,
                            (cairn_filter){.layers = CAIRN_SOLID_LAYERS}, &hit, 1) == 0) {
        const cairn_entity entity = cairn_spawn(stir->host, cairn_name_of(preset->name));
        CAIRN_BRIEF(stir->host, entity, cairn_teleport_event, .position = position);
    }
}

static void afflict(stirring* stir)
{
    uint32_t count = 0;
    const cairn_named_value* effects =
        cairn_registry_definitions(stir->game->def.registry, CAIRN_TYPE(cairn_effect_type), &count);
    if (count > 0) {
        const cairn_entity victim = any_entity(stir);
        CAIRN_SEND(stir->host, victim, cairn_afflict_event, .effect = effects[roll(stir, count)].name);
    }
}

static void possess(stirring* stir)
{
    const cairn_entity body = any_entity(stir);
    CAIRN_SEND(stir->host, cairn_game_body(stir->game), cairn_possess_event, .body = body, .seconds = 1);
}

static void handle_an_item(stirring* stir)
{
    const cairn_entity actor = any_near(stir, CAIRN_LAYER_COLLIDERS);
    const cairn_entity item = any_belonging(stir, actor);
    const cairn_vec2 direction = any_direction(stir);
    switch (roll(stir, 7)) {
    case 0:
        CAIRN_SEND(stir->host, actor, cairn_drop_event, .item = item);
        break;
    case 1:
        CAIRN_SEND(stir->host, actor, cairn_throw_event, .item = item, .direction = direction);
        break;
    case 2:
        CAIRN_SEND(stir->host, actor, cairn_use_event, .item = item, .direction = direction);
        break;
    case 3:
        CAIRN_SEND(stir->host, actor, cairn_equip_event, .item = item);
        break;
    case 4:
        CAIRN_SEND(stir->host, actor, cairn_take_event, .item = item, .into = any_belonging(stir, actor));
        break;
    default:
        CAIRN_SEND(stir->host, actor, cairn_take_event, .item = {0});
        break;
    }
}

static void fight(stirring* stir)
{
    const cairn_entity actor = any_near(stir, CAIRN_LAYER_COLLIDERS);
    const cairn_vec2 direction = any_direction(stir);
    switch (roll(stir, 5)) {
    case 0:
        CAIRN_SEND(stir->host, actor, cairn_dodge_event, .direction = direction);
        break;
    case 1:
        CAIRN_SEND(stir->host, actor, cairn_block_event, .direction = direction);
        break;
    case 2:
        CAIRN_SEND(stir->host, actor, cairn_reload_event, .move = {0});
        break;
    default:
        CAIRN_SEND(stir->host, actor, cairn_attack_event, .direction = direction);
        break;
    }
}

// Each happens once in about this many frames.
static const struct {
    void (*act)(stirring* stir);
    uint32_t period;
} acts[] = {
    {grant, 5},          {take_away, 24}, {mute_or_unmute, 60}, {move_system, 60}, {spawn, 10},
    {handle_an_item, 3}, {fight, 4},      {afflict, 15},        {possess, 200},
};

void cairn_stir(cairn_game* game)
{
    const uint64_t key = cairn_mix(cairn_name_of("chaos").hash, cairn_world_seed(game->world));
    stirring stir = {
        game, game->world, cairn_host(game->world), {cairn_mix(key, cairn_world_frame(game->world))}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(acts); i++) {
        if (roll(&stir, acts[i].period) == 0) {
            acts[i].act(&stir);
        }
    }
    cairn_world_commit(game->world);
}

void cairn_game_set_chaos(cairn_game* game, bool is_on)
{
    cairn_run_of(game)->is_chaotic = is_on;
}
