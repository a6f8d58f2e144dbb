// What can be told about a tile or a preset without laying it.
#define CAIRN_FOREST_TABLES 1
#include "game/forest/kinds.h"

#include <string.h>

const cairn_name* cairn_tile_edge(const cairn_tile* tile, cairn_side side)
{
    const cairn_tile_edges* edges = &tile->edges;
    const cairn_name* const sides[] = {&edges->north, &edges->east, &edges->south, &edges->west};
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

static const cairn_preset_system* find_system(const cairn_registry* registry, cairn_name preset,
                                              const char* system)
{
    const cairn_preset* found = cairn_registry_find_preset(registry, preset);
    return found != NULL ? cairn_preset_find_system(found, cairn_name_of(system)) : NULL;
}

bool cairn_forest_preset_has(const cairn_registry* registry, cairn_name preset, const char* system)
{
    return find_system(registry, preset, system) != NULL;
}

// Settings are read by reflection, as a system's own types are private to it.
static const void* find_setting(const cairn_preset_system* entry, const char* name, const cairn_type** type)
{
    const cairn_field* field = cairn_type_find_field(entry->system->settings, name);
    *type = field != NULL ? field->type : NULL;
    return field != NULL ? (const char*)entry->settings + field->offset : NULL;
}

float cairn_forest_preset_reach(const cairn_registry* registry, cairn_name preset)
{
    const cairn_preset_system* obstacle = find_system(registry, preset, "obstacle");
    if (obstacle == NULL || obstacle->system->settings == NULL) {
        return 0.0F;
    }
    const cairn_type* type = NULL;
    const uint32_t* shape = find_setting(obstacle, "shape", &type);
    if (shape != NULL && type->form == CAIRN_FORM_ENUM && strcmp(type->choices[*shape], "box") == 0) {
        const cairn_vec2* size = find_setting(obstacle, "size", &type);
        return type == CAIRN_TYPE(cairn_vec2) ? cairn_vec2_length(*size) / 2.0F : 0.0F;
    }
    const float* radius = find_setting(obstacle, "radius", &type);
    return type == CAIRN_TYPE(float) ? *radius : 0.0F;
}

uint32_t cairn_tile_count_trees(const cairn_registry* registry, const cairn_tile* tile)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < tile->scenery.count; i++) {
        count += cairn_forest_preset_has(registry, tile->scenery.items[i].preset, "tree") ? 1U : 0U;
    }
    for (uint32_t i = 0; i < tile->scatter.count; i++) {
        const cairn_scatter* scatter = &tile->scatter.items[i];
        const uint32_t kinds = scatter->presets.count;
        for (uint32_t k = 0; k < kinds; k++) {
            if (cairn_forest_preset_has(registry, scatter->presets.items[k], "tree")) {
                count += (scatter->count + kinds - 1 - k) / kinds;
            }
        }
    }
    return count;
}

uint32_t cairn_trail_count_pieces(const cairn_trail* trail, uint32_t index)
{
    const float length = cairn_vec2_distance(trail->through.items[index], trail->through.items[index + 1]);
    return (uint32_t)cairn_clamp(roundf(length / trail->step), 1.0F, (float)CAIRN_MAX_THINGS_IN_A_TILE);
}

uint64_t cairn_tile_count_things(const cairn_tile* tile)
{
    uint64_t count = 1ULL + tile->scenery.count + tile->spawners.count + tile->sounds.count;
    for (uint32_t i = 0; i < tile->scatter.count; i++) {
        count += tile->scatter.items[i].count;
    }
    for (uint32_t i = 0; i < tile->trails.count; i++) {
        for (uint32_t k = 0; k + 1 < tile->trails.items[i].through.count; k++) {
            count += cairn_trail_count_pieces(&tile->trails.items[i], k);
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
    return cairn_names_find(cairn_registry_names(registry),
                            cairn_name_is_empty(landmark->title) ? label : landmark->title);
}
