#include "base/number.h"
#include "game/forest/checks.h"
#include "game/forest/laying.h"
#include "game/level/kind.h"

#include <float.h>

// Scatter is random, so only a large shortfall says that a tile asks for too much.
#define LEAST_PERCENT_SCATTERED 60U
#define LEAST_SHORTFALL 3U

const char* cairn_check_name_text(const cairn_check* check, cairn_name name)
{
    const char* text = cairn_names_find(cairn_registry_names(check->registry), name);
    return text != NULL ? text : "";
}

bool cairn_check_inside_tile(const cairn_check* check, const cairn_vec2* point, float tile_size)
{
    const float half = tile_size / 2.0F;
    if (fabsf(point->x) <= half && fabsf(point->y) <= half) {
        return true;
    }
    cairn_check_error(check, point, "[%s, %s] is outside the tile, which runs from %s to %s m each way",
                      cairn_format_float(point->x).text, cairn_format_float(point->y).text,
                      cairn_format_float(-half).text, cairn_format_float(half).text);
    return false;
}

void cairn_check_preset_has(const cairn_check* check, const cairn_name* preset, const char* system)
{
    if (!cairn_forest_preset_has(check->registry, *preset, system)) {
        cairn_check_error(check, preset, "preset '%s' needs the '%s' system to be used here",
                          cairn_check_name_text(check, *preset), system);
    }
}

// The least size at which any level lays this tile; FLT_MAX if none does.
static float least_tile_size(const cairn_check* check)
{
    const cairn_name name = cairn_name_of(check->id);
    uint32_t count = 0;
    const cairn_named_value* levels =
        cairn_registry_definitions(check->registry, CAIRN_TYPE(cairn_level), &count);
    float least = FLT_MAX;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_forest_settings* level = &((const cairn_level*)levels[i].value)->tiles;
        if (cairn_level_draws_tile(level, check->value) || cairn_name_equals(level->start.tile, name) ||
            cairn_name_equals(level->border.tile, name)) {
            least = cairn_min(least, level->tile_size);
        }
    }
    return least;
}

static void check_things(const cairn_check* check, const cairn_tile_thing_list* things, const char* system,
                         float size)
{
    for (uint32_t i = 0; i < things->count; i++) {
        cairn_check_inside_tile(check, &things->items[i].at, size);
        if (system != NULL) {
            cairn_check_preset_has(check, &things->items[i].preset, system);
        }
    }
}

static void check_scale(const cairn_check* check, const cairn_vec2* scale)
{
    if (scale->x > scale->y) {
        cairn_check_error(check, scale, "scale is [least, greatest], but %s is more than %s",
                          cairn_format_float(scale->x).text, cairn_format_float(scale->y).text);
    }
}

static void check_trail(const cairn_check* check, const cairn_trail* trail, float size)
{
    if (trail->through.count < 2) {
        cairn_check_error(check, &trail->through, "a trail needs at least two points");
    }
    for (uint32_t i = 0; i < trail->through.count; i++) {
        cairn_check_inside_tile(check, &trail->through.items[i], size);
    }
    check_scale(check, &trail->scale);
}

static bool check_scatter(const cairn_check* check, const cairn_scatter* scatter, float size)
{
    if (scatter->presets.count == 0) {
        cairn_check_error(check, &scatter->presets, "a scatter needs at least one preset");
    }
    check_scale(check, &scatter->scale);
    return cairn_check_inside_tile(check, &scatter->at, size) && scatter->presets.count > 0;
}

// Lays the tile alone, to see whether its scatter has room.
static cairn_status check_room(const cairn_check* check, float size)
{
    const cairn_tile* tile = check->value;
    cairn_whole_forest forest = {.allocator = check->allocator, .start = {FLT_MAX, FLT_MAX}};
    uint32_t claim_list = 0;
    forest_ground ground = {.registry = check->registry,
                            .forest = &forest,
                            .tile_size = size,
                            .cells = {.width = 1, .height = 1},
                            .claim_lists = &claim_list};
    laid_tile laid = {.tile = tile};
    cairn_lay_fixed(&ground, &laid);
    for (uint32_t i = 0; i < tile->scatter.count; i++) {
        const cairn_scatter* scatter = &tile->scatter.items[i];
        const uint32_t placed = cairn_lay_scatter(&ground, &laid, scatter);
        if (!ground.out_of_memory && placed * 100 < scatter->count * LEAST_PERCENT_SCATTERED &&
            placed + LEAST_SHORTFALL <= scatter->count) {
            cairn_check_warning(check, &scatter->count,
                                "only about %u of these %u find room; lower the count or the spacing", placed,
                                scatter->count);
        }
    }
    CAIRN_ARRAY_FREE(check->allocator, &ground.claims);
    cairn_forest_free(&forest);
    return ground.out_of_memory ? CAIRN_OUT_OF_MEMORY : CAIRN_OK;
}

cairn_status cairn_check_tile(const cairn_check* check)
{
    const cairn_tile* tile = check->value;
    const float size = least_tile_size(check);
    check_things(check, &tile->scenery, NULL, size);
    check_things(check, &tile->spawners, "spawner", size);
    check_things(check, &tile->sounds, "sound", size);
    for (uint32_t i = 0; i < tile->trails.count; i++) {
        check_trail(check, &tile->trails.items[i], size);
    }
    for (uint32_t i = 0; i < tile->keep_clear.count; i++) {
        cairn_check_inside_tile(check, &tile->keep_clear.items[i].at, size);
    }
    bool can_lay = size < FLT_MAX;
    for (uint32_t i = 0; i < tile->scatter.count; i++) {
        can_lay = check_scatter(check, &tile->scatter.items[i], size) && can_lay;
    }
    if (cairn_tile_count_things(tile) + tile->keep_clear.count > CAIRN_MAX_THINGS_IN_A_TILE) {
        cairn_check_error(check, NULL, "tile '%s' holds more than %u things", check->id,
                          CAIRN_MAX_THINGS_IN_A_TILE);
        return CAIRN_OK;
    }
    return can_lay ? check_room(check, size) : CAIRN_OK;
}
