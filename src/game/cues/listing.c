// Matching a frame's events against the cues. It runs before the frame's changes of structure, so what has
// just died can still say what and where it is.
#include "base/value.h"
#include "game/cues/cues.h"
#include "game/run.h"
#include "systems/surroundings.h"

#include <cairn/game/fog.h>

typedef struct frame {
    cairn_game* game;
    cairn_world* world;
    cairn_entity player;
} frame;

static const void* read_field(cairn_cue_field field, const cairn_event_cursor* event)
{
    return (const uint8_t*)event->fields + field.offset;
}

static bool is_players(const frame* now, cairn_entity entity)
{
    return !cairn_entity_is_null(now->player) &&
           cairn_entity_equals(cairn_outermost_holder(now->world, entity), now->player);
}

static bool has_entity(const frame* now, const cairn_cue_test* test, cairn_entity entity)
{
    if (!cairn_world_is_alive(now->world, entity)) {
        return test->takes_none;
    }
    const cairn_name_list presets = {.items = test->values.items, .count = test->values.count};
    return (test->takes_player && is_players(now, entity)) ||
           cairn_is_listed(&presets, cairn_world_preset_of(now->world, entity));
}

static bool passes(const frame* now, const cairn_cue_test* test, const cairn_event_cursor* event)
{
    const cairn_type* type = test->field.type;
    const void* value = read_field(test->field, event);
    const bool is_entity = type->form == CAIRN_FORM_ENTITY;
    bool has = is_entity && has_entity(now, test, *(const cairn_entity*)value);
    for (uint32_t i = 0; !is_entity && !has && i < test->values.count; i++) {
        const void* wanted = cairn_list_item(test->values, type->size, i);
        if (test->comparison >= CAIRN_CUE_ABOVE) {
            const double excess = cairn_value_get_number(type, value) - cairn_value_get_number(type, wanted);
            has = test->comparison == CAIRN_CUE_ABOVE ? excess > 0 : excess < 0;
        } else {
            has = cairn_value_equals(type, value, wanted);
        }
    }
    return has != (test->comparison == CAIRN_CUE_NOT);
}

static bool matches(const frame* now, const cairn_cue_rule* rule, const cairn_event_cursor* event)
{
    const cairn_cue_source* source = rule->source;
    bool does = cairn_world_is_alive(now->world, event->target) &&
                (source->presets.count == 0 ||
                 cairn_is_listed(&rule->presets, cairn_world_preset_of(now->world, event->target))) &&
                (source->moves.count == 0 ||
                 cairn_is_listed(&source->moves, *(const cairn_name*)read_field(rule->move, event))) &&
                (source->who == CAIRN_CUE_ANYONE ||
                 (source->who == CAIRN_CUE_PLAYER) == is_players(now, event->target));
    for (uint32_t i = 0; does && i < rule->test_count; i++) {
        does = passes(now, &rule->tests[i], event);
    }
    return does;
}

// Says where a cue happens. False if that is nowhere, or out of reach.
static bool locate(const frame* now, const cairn_cue_rule* rule, const cairn_event_cursor* event,
                   cairn_cue* cue)
{
    const bool is_at_point = rule->at.type == CAIRN_TYPE(cairn_vec2);
    const bool is_at_other = rule->at.type == CAIRN_TYPE(cairn_entity);
    cue->entity = is_at_other ? *(const cairn_entity*)read_field(rule->at, event) : event->target;
    cue->entity = cairn_world_is_alive(now->world, cue->entity) ? cue->entity : event->target;
    const cairn_locate_query here =
        cairn_game_locate(now->game, cairn_outermost_holder(now->world, cue->entity));
    cue->position = is_at_point ? *(const cairn_vec2*)read_field(rule->at, event) : here.position;
    if (!(is_at_point || here.found) ||
        !(cairn_vec2_distance(cue->position, cairn_run_of(now->game)->last_seen) <= CAIRN_CUE_REACH)) {
        return false;
    }
    const cairn_vec2 given = rule->direction.type != NULL
                                 ? *(const cairn_vec2*)read_field(rule->direction, event)
                                 : (cairn_vec2){0};
    cue->direction =
        cairn_vec2_is_zero(given) ? cairn_vec2_from_angle(here.facing) : cairn_vec2_normalize(given);
    cue->is_players = is_players(now, cue->entity);
    cairn_self* host = cairn_host(now->world);
    cue->is_seen =
        cue->is_players || (is_at_point ? cairn_fog_at_point(host, cue->position) == CAIRN_FOG_VISIBLE
                                        : cairn_player_sees(host, cue->entity));
    return true;
}

static void fire(const frame* now, const cairn_cue_rule* rule, const cairn_event_cursor* event)
{
    const cairn_cue_source* source = rule->source;
    cairn_cue cue = {
        .id = rule->id,
        .effects = {source->sound, source->volume, source->transpose, source->delay, source->particles,
                    source->shake, source->pause, source->flash},
        .event = event->id,
    };
    cairn_game* game = now->game;
    if (game->cues.count < CAIRN_MAX_CUES && locate(now, rule, event, &cue)) {
        game->cues.items[game->cues.count++] = cue;
    }
}

// A cue that is silenced still silences others, so that the order of definitions does not matter.
static void drop_the_silenced(cairn_game* game)
{
    bool is_silenced[CAIRN_MAX_CUES] = {0};
    cairn_cue* cues = game->cues.items;
    for (uint32_t i = 0; i < game->cues.count; i++) {
        const cairn_cue_source* source =
            cairn_registry_find(game->def.registry, CAIRN_TYPE(cairn_cue_source), cues[i].id);
        for (uint32_t k = 0; source->instead_of.count > 0 && k < game->cues.count; k++) {
            is_silenced[k] |= k != i && cues[k].event.number == cues[i].event.number &&
                              cairn_is_listed(&source->instead_of, cues[k].id);
        }
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < game->cues.count; i++) {
        if (!is_silenced[i]) {
            cues[kept++] = cues[i];
        }
    }
    game->cues.count = kept;
}

void cairn_list_cues(void* context, cairn_world* world)
{
    cairn_game* game = context;
    const frame now = {game, world, cairn_game_body(game)};
    game->cues.count = 0;
    const cairn_cue_rule* first = NULL;
    for (uint32_t i = 0; (first = cairn_cue_rules_at(game->def.registry, i)) != NULL; i++) {
        for (const cairn_cue_rule* rule = first; rule != NULL; rule = rule->next) {
            for (cairn_event_cursor event = {0}; cairn_world_next_event(world, rule->event, &event);) {
                if (matches(&now, rule, &event)) {
                    fire(&now, rule, &event);
                }
            }
        }
    }
    drop_the_silenced(game);
}

cairn_cues cairn_game_cues(cairn_game* game)
{
    if (!CAIRN_ARRAY_RESERVE(game->def.allocator, &game->cues, CAIRN_MAX_CUES)) {
        return (cairn_cues){0};
    }
    return (cairn_cues){game->cues.items, game->cues.count};
}
