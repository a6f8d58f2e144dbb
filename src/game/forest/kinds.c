// What can be told about a tile, a landmark or a preset without laying it.
#define CAIRN_FOREST_TABLES 1
#include "game/forest/kinds.h"

#include "game/forest/trail.h"
#include "game/level/kind.h"

#include <string.h>

#define FURNISHINGS_OF(piece)                                                                       \
    .ground = (piece)->ground, .scenery = &(piece)->scenery, .scatter = &(piece)->scatter,          \
    .trails = &(piece)->trails, .keep_clear = &(piece)->keep_clear, .spawners = &(piece)->spawners, \
    .sounds = &(piece)->sounds, .routes = &(piece)->routes

cairn_furnishings cairn_tile_furnishings(const cairn_tile* tile, cairn_name name)
{
    return (cairn_furnishings){
        .name = name, .home = CAIRN_ROUTES_OF_A_TILE, .width = 1, .height = 1, FURNISHINGS_OF(tile)};
}

cairn_furnishings cairn_landmark_furnishings(const cairn_landmark* landmark, cairn_name name)
{
    return (cairn_furnishings){.name = name,
                               .home = CAIRN_ROUTES_OF_A_LANDMARK,
                               .width = landmark->width,
                               .height = landmark->height,
                               .marker = landmark->marker,

                               FURNISHINGS_OF(landmark)};
}

cairn_vec2 cairn_furnishings_corner(const cairn_furnishings* furnishings, float tile_size)
{
    const cairn_vec2 cells = {(float)furnishings->width, (float)furnishings->height};
    return cairn_vec2_scale(cells, tile_size / 2.0F);
}

cairn_vec2 cairn_furnishings_middle(const cairn_furnishings* furnishings, float tile_size, uint32_t cell)
{
    const uint32_t column = cell % furnishings->width;
    const uint32_t row = cell / furnishings->width;
    const cairn_vec2 cells = {(float)column + 0.5F, (float)row + 0.5F};
    return cairn_vec2_subtract(cairn_vec2_scale(cells, tile_size),
                               cairn_furnishings_corner(furnishings, tile_size));
}

const cairn_name* cairn_tile_edge(const cairn_tile* tile, cairn_side side)
{
    const cairn_tile_edges* edges = &tile->edges;
    const cairn_name* const sides[] = {&edges->north, &edges->east, &edges->south, &edges->west};
    return sides[side];
}

const cairn_name_list* cairn_landmark_side(const cairn_landmark* landmark, cairn_side side)
{
    const cairn_landmark_edges* edges = &landmark->edges;
    const cairn_name_list* const sides[] = {&edges->north, &edges->east, &edges->south, &edges->west};
    return sides[side];
}

bool cairn_level_draws_tile(const cairn_forest_settings* level, const cairn_tile* tile)
{
    for (uint32_t i = 0; i < level->groups.count; i++) {
        if (!cairn_name_is_empty(tile->group) && cairn_name_equals(level->groups.items[i], tile->group)) {
            return true;
        }
    }
    return false;
}

const cairn_landmark_rules_entry* cairn_level_rule_for(const cairn_forest_settings* level, cairn_name name,
                                                       const cairn_landmark* landmark)
{
    const cairn_landmark_rules_entry* own = cairn_map_find(&level->landmarks, sizeof *own, name.hash);
    if (own != NULL || cairn_name_is_empty(landmark->group)) {
        return own;
    }
    return cairn_map_find(&level->landmarks, sizeof *own, landmark->group.hash);
}

typedef bool level_test(const cairn_forest_settings* level, cairn_name name, const void* piece);

static bool lays_tile(const cairn_forest_settings* level, cairn_name name, const void* tile)
{
    return cairn_level_draws_tile(level, tile) || cairn_name_equals(level->start.tile, name) ||
           cairn_name_equals(level->border.tile, name);
}

static bool lays_landmark(const cairn_forest_settings* level, cairn_name name, const void* landmark)
{
    return cairn_level_rule_for(level, name, landmark) != NULL;
}

static float least_size(const cairn_registry* registry, cairn_name name, const void* piece, level_test* lays)
{
    uint32_t count = 0;
    const cairn_named_value* levels = cairn_registry_definitions(registry, CAIRN_TYPE(cairn_level), &count);
    float least = 0.0F;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_forest_settings* level = &((const cairn_level*)levels[i].value)->tiles;
        if (lays(level, name, piece) && (least == 0.0F || level->tile_size < least)) {
            least = level->tile_size;
        }
    }
    return least;
}

float cairn_least_size_of_tile(const cairn_registry* registry, cairn_name name, const cairn_tile* tile)
{
    return least_size(registry, name, tile, lays_tile);
}

float cairn_least_size_of_landmark(const cairn_registry* registry, cairn_name name,
                                   const cairn_landmark* landmark)
{
    return least_size(registry, name, landmark, lays_landmark);
}

float cairn_furnishings_density(const cairn_registry* registry, const cairn_furnishings* furnishings)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < furnishings->scenery->count; i++) {
        count += cairn_preset_has(registry, furnishings->scenery->items[i].preset, "tree") ? 1U : 0U;
    }
    for (uint32_t i = 0; i < furnishings->scatter->count; i++) {
        const cairn_scatter* scatter = &furnishings->scatter->items[i];
        const uint32_t kinds = scatter->presets.count;
        for (uint32_t k = 0; k < kinds; k++) {
            if (cairn_preset_has(registry, scatter->presets.items[k], "tree")) {
                count += (scatter->count + kinds - 1 - k) / kinds;
            }
        }
    }
    return (float)count / (float)(furnishings->width * furnishings->height);
}

uint64_t cairn_furnishings_count(const cairn_furnishings* furnishings)
{
    uint64_t count = (uint64_t)furnishings->width * furnishings->height;
    count += cairn_name_is_empty(furnishings->marker) ? 0U : 1U;
    count += (uint64_t)furnishings->scenery->count + furnishings->keep_clear->count;
    count += (uint64_t)furnishings->spawners->count + furnishings->sounds->count;
    for (uint32_t i = 0; i < furnishings->scatter->count; i++) {
        count += furnishings->scatter->items[i].count;
    }
    for (uint32_t i = 0; i < furnishings->trails->count; i++) {
        const cairn_trail* trail = &furnishings->trails->items[i];
        for (uint32_t k = 0; k + 1 < trail->through.count; k++) {
            count += cairn_trail_count_pieces(trail, k);
        }
    }
    return count;
}

const char* cairn_landmark_title(const cairn_registry* registry, cairn_name label)
{
    const cairn_landmark* landmark = cairn_registry_find(registry, CAIRN_TYPE(cairn_landmark), label);
    if (landmark == NULL) {
        return NULL;
    }
    return cairn_registry_spell(registry, cairn_name_is_empty(landmark->title) ? label : landmark->title);
}
