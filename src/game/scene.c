// Describing a moment for the renderer. It asks each entity how it looks, so any system can have a say. Under
// fog, scenery is described wherever it stands, and the renderer hides it with the ground. All else is
// described only while it is in sight, or as it is remembered.
#include "game/fog/state.h"
#include "game/fog/tools.h"
#include "game/overlays.h"
#include "game/portrait.h"
#include "game/tells.h"
#include "systems/gizmos/gather.h"

#define HAND_HEIGHT 1.0F // Metres.

typedef struct gathering {
    cairn_game* game;
    const cairn_knowledge* known; // Null for no fog.
    float blend;
    cairn_entity player;
    bool out_of_memory;
} gathering;

static cairn_appearance_query appearance_of(const cairn_game* game, cairn_entity entity, float blend)
{
    cairn_appearance_query appearance = {.blend = blend, .scale = 1};
    if (!CAIRN_ASK(cairn_host(game->world), entity, cairn_appearance_query, &appearance)) {
        appearance.model = (cairn_name){0};
    }
    return appearance;
}

static void keep_figure(gathering* found, cairn_figure figure)
{
    found->out_of_memory |= !CAIRN_ARRAY_PUSH(found->game->def.allocator, &found->game->figures, figure);
}

static void keep_lamp(gathering* found, cairn_lamp lamp)
{
    found->out_of_memory |= !CAIRN_ARRAY_PUSH(found->game->def.allocator, &found->game->lamps, lamp);
}

static bool may_light_the_view(const gathering* found, const cairn_lamp* lamp)
{
    const cairn_vec2 middle = {lamp->position.x, lamp->position.z};
    const cairn_vec2 reach = {lamp->radius, lamp->radius};
    return cairn_view_meets_box(&found->known->view, cairn_vec2_subtract(middle, reach),
                                cairn_vec2_add(middle, reach));
}

// With no figure to follow, a lamp is taken to be at the middle of what carries it.
static void add_hidden_lamps(gathering* found, const cairn_portrait* portrait)
{
    for (uint32_t i = 0; i < portrait->lamp_count; i++) {
        const cairn_figure* carrier = &portrait->figures[0];
        cairn_lamp lamp = portrait->lamps[i];
        const float height = lamp.figure > 1 ? HAND_HEIGHT * carrier->scale : carrier->lift + lamp.position.y;
        lamp.position = (cairn_vec3){carrier->position.x, height, carrier->position.y};
        lamp.figure = 0;
        if (may_light_the_view(found, &lamp)) {
            keep_lamp(found, lamp);
        }
    }
}

// From 0 to 1.
static float clarity_of(const gathering* found, cairn_entity entity)
{
    if (found->known == NULL || cairn_is_scenery(found->game->world, entity)) {
        return 1;
    }
    const cairn_glimpse* glimpse = cairn_find_glimpse(found->known, entity);
    return glimpse != NULL ? cairn_min((float)glimpse->clarity / CAIRN_FULL_CLARITY, 1) : 0;
}

static void add_swing(gathering* found, cairn_figure* figure)
{
    cairn_swing swing;
    if (!cairn_name_is_empty(figure->move) && cairn_find_swing(found->game->world, figure, &swing)) {
        figure->menace = swing.is_players || swing.age > swing.strike ? 0 : swing.age / swing.strike;
        found->out_of_memory |= !CAIRN_ARRAY_PUSH(found->game->def.allocator, &found->game->swings, swing);
    }
}

static void add_figures(void* context, const cairn_hit* hit)
{
    gathering* found = context;
    const float clarity = clarity_of(found, hit->entity);
    cairn_portrait portrait;
    cairn_portray(found->game->world, hit->entity, found->blend, &portrait);
    if (clarity == 0) {
        add_hidden_lamps(found, &portrait);
        return;
    }
    if (portrait.figure_count > 0) {
        portrait.figures[0].is_player = cairn_entity_equals(hit->entity, found->player);
        add_swing(found, &portrait.figures[0]);
    }
    const uint32_t first = found->game->figures.count;
    const cairn_glimpse* glimpse =
        found->known != NULL ? cairn_find_glimpse(found->known, hit->entity) : NULL;
    for (uint32_t i = 0; i < portrait.figure_count; i++) {
        portrait.figures[i].faded += (1 - portrait.figures[i].faded) * (1 - clarity);
        portrait.figures[i].is_watched = glimpse != NULL && glimpse->is_creature;
        keep_figure(found, portrait.figures[i]);
    }
    for (uint32_t i = 0; i < portrait.lamp_count; i++) {
        portrait.lamps[i].figure += first;
        keep_lamp(found, portrait.lamps[i]);
    }
}

static void add_lamp(void* context, const cairn_hit* hit)
{
    gathering* found = context;
    cairn_game* game = found->game;
    cairn_glow_query glow = {0};
    if (!CAIRN_ASK(cairn_host(game->world), hit->entity, cairn_glow_query, &glow) || glow.radius <= 0) {
        return;
    }
    const cairn_appearance_query looks = appearance_of(game, hit->entity, found->blend);
    if (!cairn_name_is_empty(looks.model) && cairn_is_item(game->world, hit->entity)) {
        return; // Its lamp turns with it as it lies, so it came with its figure.
    }
    const cairn_vec2 aside =
        cairn_vec2_turn(cairn_vec2_make(glow.offset.x, glow.offset.z), cairn_vec2_from_angle(looks.facing));
    const cairn_vec2 ground = cairn_vec2_add(looks.position, cairn_vec2_scale(aside, looks.scale));
    const cairn_lamp lamp = {
        .position = {ground.x, looks.lift + glow.offset.y * looks.scale, ground.y},
        .color = glow.color,
        .radius = glow.radius,
        .intensity = glow.intensity,
        .flicker = glow.flicker,
        .variation = looks.variation,
    };
    if (clarity_of(found, hit->entity) > 0 || may_light_the_view(found, &lamp)) {
        keep_lamp(found, lamp);
    }
}

// A model may have gone from the content since it was seen.
static void add_memories(gathering* found, cairn_vec2 focus, float radius)
{
    const cairn_memory_list* memories = &found->known->here.memories;
    for (uint32_t i = 0; i < memories->count; i++) {
        const cairn_memory* memory = &memories->items[i];
        if (!(cairn_vec2_distance(memory->position, focus) <= radius) ||
            cairn_find_glimpse(found->known, memory->entity) != NULL) {
            continue;
        }
        for (uint32_t k = 0; k < memory->likenesses.count; k++) {
            const cairn_figure figure = cairn_remembered_figure(memory, k);
            if (!cairn_name_is_empty(figure.model) &&
                cairn_registry_find(found->game->def.registry, CAIRN_TYPE(cairn_model), figure.model) ==
                    NULL) {
                break;
            }
            keep_figure(found, figure);
        }
    }
}

static cairn_status describe(gathering* found, float radius, cairn_scene* scene)
{
    cairn_game* game = found->game;
    const float blend = found->blend;
    const cairn_entity player = cairn_game_player(game);
    const cairn_vec2 focus = cairn_game_locate(game, player).found
                                 ? appearance_of(game, player, blend).position
                                 : cairn_run_of(game)->last_seen;

    const cairn_space* space = cairn_resource(cairn_host(game->world), &cairn_space_resource);
    game->figures.count = 0;
    game->lamps.count = 0;
    game->swings.count = 0;
    found->player = player;
    cairn_space_visit(space, focus, radius, (cairn_filter){.layers = 1U << CAIRN_LAYER_BODIES}, add_figures,
                      found);
    cairn_space_visit(space, focus, radius, (cairn_filter){.layers = 1U << CAIRN_LAYER_LIGHTS}, add_lamp,
                      found);
    cairn_fog_map fog = {0};
    if (found->known != NULL && radius > 0) {
        add_memories(found, focus, radius);
        found->out_of_memory |= cairn_game_map_fog(game, focus, radius, &fog) != CAIRN_OK;
    }
    const cairn_gizmos gizmos =
        radius > 0 ? cairn_world_gather_gizmos(game->world, (cairn_gizmos_query){blend, focus, radius},
                                               cairn_draw_overlays, game)
                   : (cairn_gizmos){0};
    *scene = (cairn_scene){
        .registry = cairn_world_registry(game->world),
        .ambience = game->site.ambience,
        .level_stamp = game->site.stamp,
        .models = game->site.assets.models.items,
        .model_count = game->site.assets.models.count,
        .time = ((double)cairn_world_frame(game->world) + (double)blend) / CAIRN_FRAMES_PER_SECOND,
        .focus = focus,
        .figures = game->figures.items,
        .figure_count = game->figures.count,
        .lamps = game->lamps.items,
        .lamp_count = game->lamps.count,
        .fog = fog,
        .gizmos = gizmos.items,
        .gizmo_count = gizmos.count,
        .gizmos_left_out = gizmos.left_out,
        .swings = game->swings.items,
        .swing_count = game->swings.count,
    };
    if (radius > 0 && !cairn_entity_is_null(player)) {
        scene->mood = cairn_mood_of(game->world, player, appearance_of(game, player, blend).hurt);
    }
    return found->out_of_memory ? CAIRN_OUT_OF_MEMORY : CAIRN_OK;
}

cairn_status cairn_game_scene(cairn_game* game, const cairn_scene_options* options, cairn_scene* scene)
{
    const cairn_knowledge* known = cairn_knowledge_of(cairn_host(game->world));
    const bool has_fog = known->is_on && !options->without_fog;
    return describe(&(gathering){.game = game, .known = has_fog ? known : NULL, .blend = options->blend},
                    options->radius, scene);
}
