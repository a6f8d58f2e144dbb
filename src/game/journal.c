// Keeps the journal of objectives, and finds the landmarks that they tell of.
#include "game/run.h"

enum {
    NEAREST_RINGS = 16, // Of cells, that are searched first. Each search goes twice as far as the last.
    FARTHEST_RINGS = 128,
    MOST_SITES = 256,
};

static cairn_vec2 middle_of(const cairn_site* site, cairn_tile_area area)
{
    const cairn_cell last = {area.x + area.width - 1, area.y + area.height - 1};
    return cairn_vec2_lerp(cairn_site_middle_of(site, (cairn_cell){area.x, area.y}),
                           cairn_site_middle_of(site, last), 0.5F);
}

static void point_the_way(cairn_game* game, cairn_name landmark, cairn_objective* objective)
{
    const cairn_site* site = &game->site;
    const cairn_vec2 here = cairn_run_of(game)->last_seen;
    const cairn_cell cell = cairn_site_cell_at(site, here);
    const cairn_forest_piece* pieces = cairn_forest_describe(site->forest)->landmarks;
    float nearest = INFINITY;
    for (int32_t rings = NEAREST_RINGS; rings <= FARTHEST_RINGS && isinf(nearest); rings *= 2) {
        const cairn_tile_area area = {cell.x - rings, cell.y - rings, 2 * rings + 1, 2 * rings + 1};
        cairn_landmark_site found[MOST_SITES];
        const uint32_t count =
            cairn_tile_world_landmarks(cairn_forest_world(site->forest), area, found, MOST_SITES);
        for (uint32_t i = 0; i < count && i < MOST_SITES; i++) {
            const cairn_vec2 position = middle_of(site, found[i].area);
            if (cairn_name_equals(pieces[found[i].kind].name, landmark) &&
                cairn_vec2_distance(here, position) < nearest) {
                nearest = cairn_vec2_distance(here, position);
                objective->level = site->level;
                objective->position = position;
            }
        }
    }
}

static void enter_objective(cairn_game* game, const cairn_objective_event* given)
{
    cairn_self* host = cairn_host(game->world);
    cairn_objective_list* objectives =
        &((cairn_journal*)cairn_resource(host, &cairn_journal_resource))->objectives;
    uint32_t index = 0;
    while (index < objectives->count && !cairn_name_equals(objectives->items[index].id, given->id)) {
        index++;
    }
    if (given->is_done) {
        if (index < objectives->count) {
            objectives->items[index].is_done = true;
        }
        return;
    }
    if (cairn_name_is_empty(given->text) && cairn_name_is_empty(given->landmark)) {
        if (index < objectives->count) {
            cairn_list_remove(objectives, sizeof *objectives->items, index);
        }
        return;
    }
    cairn_objective objective = {.id = given->id, .text = given->text};
    if (game->site.forest != NULL && !cairn_name_is_empty(given->landmark)) {
        point_the_way(game, given->landmark, &objective);
    }
    if (index < objectives->count) {
        objectives->items[index] = objective;
    } else {
        CAIRN_APPEND(host, objectives, objective);
    }
}

void cairn_game_keep_journal(cairn_game* game)
{
    for (cairn_event_cursor cursor = {0};
         cairn_world_next_event(game->world, CAIRN_EVENT_DEF(cairn_objective_event), &cursor);) {
        enter_objective(game, cursor.fields);
    }
}
