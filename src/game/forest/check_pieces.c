// The checks of tiles and landmarks.
#include "base/number.h"
#include "base/text.h"
#include "game/forest/checks.h"
#include "game/forest/laying.h"
#include "systems/places/companions.h"

// Scatter is random, so only a large shortfall says that it asks for too much.
#define LEAST_PERCENT_SCATTERED 60U
#define LEAST_SHORTFALL 3U

typedef struct checked_piece {
    const cairn_check* check;
    cairn_furnishings furnishings;
    const char* noun;
    uint32_t most_things;
    float tile_size; // The least at which any level lays it; 0 if none does.
} checked_piece;

bool cairn_check_inside(const cairn_check* check, const cairn_vec2* point, const char* noun,
                        cairn_vec2 corner)
{
    if (fabsf(point->x) <= corner.x && fabsf(point->y) <= corner.y) {
        return true;
    }
    const bool is_square = corner.x == corner.y;
    const bool is_x = fabsf(point->x) > corner.x;
    const float half = is_x ? corner.x : corner.y;
    const char* axis = is_x ? "in x" : "in y";
    cairn_check_error(check, point, "[%s, %s] is outside the %s, which runs from %s to %s m %s",
                      cairn_format_float(point->x).text, cairn_format_float(point->y).text, noun,
                      cairn_format_float(-half).text, cairn_format_float(half).text,
                      is_square ? "each way" : axis);
    return false;
}

void cairn_check_preset_has(const cairn_check* check, const cairn_name* preset, const char* system)
{
    if (!cairn_preset_has(check->registry, *preset, system)) {
        cairn_check_error(check, preset, "preset '%s' needs the '%s' system to be used here",
                          cairn_registry_spell(check->registry, *preset), system);
    }
}

static bool check_point(const checked_piece* piece, const cairn_vec2* point)
{
    return piece->tile_size == 0.0F ||
           cairn_check_inside(piece->check, point, piece->noun,
                              cairn_furnishings_corner(&piece->furnishings, piece->tile_size));
}

static bool check_things(const checked_piece* piece, const cairn_tile_thing_list* things, const char* system)
{
    bool all_inside = true;
    for (uint32_t i = 0; i < things->count; i++) {
        all_inside = check_point(piece, &things->items[i].at) && all_inside;
        cairn_check_placeable(piece->check, &things->items[i].preset);
        if (system != NULL) {
            cairn_check_preset_has(piece->check, &things->items[i].preset, system);
        }
        cairn_check_route_given(piece->check, piece->furnishings.routes, &things->items[i].route,
                                things->items[i].preset);
    }
    return all_inside;
}

static void check_scale(const cairn_check* check, const cairn_vec2* scale)
{
    if (scale->x > scale->y) {
        cairn_check_error(check, scale, "scale is [least, greatest], but %s is more than %s",
                          cairn_format_float(scale->x).text, cairn_format_float(scale->y).text);
    }
}

static bool check_trail(const checked_piece* piece, const cairn_trail* trail)
{
    if (trail->through.count < 2) {
        cairn_check_error(piece->check, &trail->through, "a trail needs at least two points");
    }
    cairn_check_placeable(piece->check, &trail->preset);
    check_scale(piece->check, &trail->scale);
    bool all_inside = true;
    for (uint32_t i = 0; i < trail->through.count; i++) {
        all_inside = check_point(piece, &trail->through.items[i]) && all_inside;
    }
    return all_inside;
}

static bool check_scatter(const checked_piece* piece, const cairn_scatter* scatter)
{
    if (scatter->presets.count == 0) {
        cairn_check_error(piece->check, &scatter->presets, "a scatter needs at least one preset");
    }
    for (uint32_t i = 0; i < scatter->presets.count; i++) {
        cairn_check_placeable(piece->check, &scatter->presets.items[i]);
    }
    check_scale(piece->check, &scatter->scale);
    return check_point(piece, &scatter->at) && scatter->presets.count > 0;
}

static bool check_routes(const checked_piece* piece, const cairn_route_map* routes)
{
    cairn_check_routes(piece->check, routes);
    bool all_inside = true;
    for (uint32_t i = 0; i < routes->count; i++) {
        const cairn_waypoint_list* waypoints = &routes->items[i].value.waypoints;
        for (uint32_t k = 0; k < waypoints->count; k++) {
            all_inside = check_point(piece, &waypoints->items[k].at) && all_inside;
        }
    }
    return all_inside;
}

// Lays a cell alone, and adds to the count of each scatter the things that found room.
static bool lay_alone(cairn_arena* arena, const laid_cell* cell, float tile_size, uint32_t* counts)
{
    const cell_plan* plan = cell->plan;
    cell_ground ground = {.cell = *cell, .tile_size = tile_size};
    ground.claims =
        cairn_arena_allocate(arena, (plan->claims.count + plan->most_obstacles + 1) * sizeof *ground.claims);
    ground.things = cairn_arena_allocate(arena, (plan->most_scattered + 1) * sizeof *ground.things);
    if (ground.claims == NULL || ground.things == NULL) {
        return false;
    }
    cairn_ground_claim_plan(&ground, cell, cairn_vec2_make(0.0F, 0.0F));
    for (uint32_t i = 0; i < plan->scatters.count; i++) {
        ground.thing_count = 0;
        cairn_lay_scatter(&ground, &plan->scatters.items[i]);
        counts[plan->scatters.items[i].index] += ground.thing_count;
    }
    return true;
}

static cairn_status check_room(const checked_piece* piece)
{
    const cairn_check* check = piece->check;
    const cairn_furnishings* furnishings = &piece->furnishings;
    cairn_arena arena = {.allocator = check->allocator};
    const cell_plan* plans = cairn_plan_cells(&arena, check->registry, furnishings, piece->tile_size);
    uint32_t* counts = cairn_arena_allocate(&arena, furnishings->scatter->count * sizeof *counts);
    bool ok = plans != NULL && counts != NULL;
    for (uint32_t i = 0; ok && i < furnishings->width * furnishings->height; i++) {
        ok = lay_alone(&arena, &(laid_cell){.plan = &plans[i], .key = i}, piece->tile_size, counts);
    }
    for (uint32_t i = 0; ok && i < furnishings->scatter->count; i++) {
        const uint32_t* wanted = &furnishings->scatter->items[i].count;
        if (counts[i] * 100 < *wanted * LEAST_PERCENT_SCATTERED && counts[i] + LEAST_SHORTFALL <= *wanted) {
            cairn_check_warning(check, wanted,
                                "only about %u of these %u find room; lower the count or the spacing",
                                counts[i], *wanted);
        }
    }
    cairn_arena_free(&arena);
    return ok ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

static cairn_status check_piece(const checked_piece* piece)
{
    const cairn_furnishings* furnishings = &piece->furnishings;
    bool can_lay = check_things(piece, furnishings->scenery, NULL);
    can_lay = check_things(piece, furnishings->spawners, "spawner") && can_lay;
    can_lay = check_things(piece, furnishings->sounds, "sound") && can_lay;
    can_lay = check_routes(piece, furnishings->routes) && can_lay;
    for (uint32_t i = 0; i < furnishings->trails->count; i++) {
        can_lay = check_trail(piece, &furnishings->trails->items[i]) && can_lay;
    }
    for (uint32_t i = 0; i < furnishings->keep_clear->count; i++) {
        can_lay = check_point(piece, &furnishings->keep_clear->items[i].at) && can_lay;
    }
    for (uint32_t i = 0; i < furnishings->scatter->count; i++) {
        can_lay = check_scatter(piece, &furnishings->scatter->items[i]) && can_lay;
    }
    if (cairn_furnishings_count(furnishings) > piece->most_things) {
        cairn_check_error(piece->check, NULL, "%s '%s' holds more than %u things", piece->noun,
                          piece->check->id, piece->most_things);
        return CAIRN_OK;
    }
    return can_lay && piece->tile_size > 0.0F && furnishings->scatter->count > 0 ? check_room(piece)
                                                                                 : CAIRN_OK;
}

cairn_status cairn_check_tile(const cairn_check* check)
{
    const cairn_name name = cairn_name_of(check->id);
    const checked_piece piece = {check, cairn_tile_furnishings(check->value, name), "tile",
                                 CAIRN_MAX_THINGS_IN_A_TILE,
                                 cairn_least_size_of_tile(check->registry, name, check->value)};
    return check_piece(&piece);
}

static uint32_t side_length(const cairn_landmark* landmark, cairn_side side)
{
    return side == CAIRN_NORTH || side == CAIRN_SOUTH ? landmark->width : landmark->height;
}

bool cairn_landmark_side_is_sound(const cairn_landmark* landmark, cairn_side side)
{
    const uint32_t count = cairn_landmark_side(landmark, side)->count;
    return count == 1 || count == side_length(landmark, side);
}

cairn_status cairn_check_landmark(const cairn_check* check)
{
    const cairn_landmark* landmark = check->value;
    const cairn_name name = cairn_name_of(check->id);
    for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
        const cairn_name_list* names = cairn_landmark_side(landmark, side);
        const uint32_t cells = side_length(landmark, side);
        if (!cairn_landmark_side_is_sound(landmark, side)) {
            cairn_check_error(
                check, names,
                "the %s side is %u cell%s long, but has %u edges; give one for each cell, or one for all",
                cairn_side_text(side), cells, cairn_plural(cells), names->count);
        }
    }
    const checked_piece piece = {check, cairn_landmark_furnishings(landmark, name), "landmark",
                                 CAIRN_MAX_THINGS_IN_A_LANDMARK,
                                 cairn_least_size_of_landmark(check->registry, name, landmark)};
    return check_piece(&piece);
}
