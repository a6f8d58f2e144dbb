// Describing a moment for the renderer. It asks each entity how it looks, so any system can have a say.
#include "game/overlays.h"
#include "game/portrait.h"

typedef struct gathering {
    cairn_game* game;
    float blend;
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

static void add_figures(void* context, const cairn_hit* hit)
{
    gathering* found = context;
    cairn_game* game = found->game;
    cairn_portrait portrait;
    cairn_portray(game->world, hit->entity, found->blend, &portrait);
    const uint32_t first = game->figures.count;
    bool added = true;
    for (uint32_t i = 0; i < portrait.figure_count && added; i++) {
        added = CAIRN_ARRAY_PUSH(game->def.allocator, &game->figures, portrait.figures[i]);
    }
    for (uint32_t i = 0; i < portrait.lamp_count && added; i++) {
        portrait.lamps[i].figure += first;
        added = CAIRN_ARRAY_PUSH(game->def.allocator, &game->lamps, portrait.lamps[i]);
    }
    found->out_of_memory = found->out_of_memory || !added;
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
    if (!CAIRN_ARRAY_PUSH(game->def.allocator, &game->lamps, lamp)) {
        found->out_of_memory = true;
    }
}

cairn_status cairn_game_scene(cairn_game* game, float blend, float radius, cairn_scene* scene)
{
    cairn_self* host = cairn_host(game->world);
    const cairn_run_state* run = cairn_run_of(game);
    const cairn_entity player = cairn_game_player(game);
    const cairn_vec2 focus =
        cairn_game_locate(game, player).found ? appearance_of(game, player, blend).position : run->last_seen;

    const cairn_space* space = cairn_resource(host, &cairn_space_resource);
    gathering found = {game, blend, false};
    game->figures.count = 0;
    game->lamps.count = 0;
    cairn_space_visit(space, focus, radius, (cairn_filter){.layers = 1U << CAIRN_LAYER_BODIES}, add_figures,
                      &found);
    cairn_space_visit(space, focus, radius, (cairn_filter){.layers = 1U << CAIRN_LAYER_LIGHTS}, add_lamp,
                      &found);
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
        .gizmos = gizmos.items,
        .gizmo_count = gizmos.count,
        .gizmos_left_out = gizmos.left_out,
    };
    return found.out_of_memory ? CAIRN_OUT_OF_MEMORY : CAIRN_OK;
}
