#include "cli/gen/ground/ground.h"
#include "systems/navigation/ground.h"

#include <cairn/game.h>

static const float least_scale = 1.5F; // Pixels to a metre.
static const float start_snap = 4;     // Metres.
static const float goal_snap = 0.05F;  // Metres.

static bool holds(cli_gen_box outer, cli_gen_box inner)
{
    return outer.low.x <= inner.low.x && outer.low.y <= inner.low.y && outer.high.x >= inner.high.x &&
           outer.high.y >= inner.high.y;
}

static void move_to_the_origin(cli_gen_ground* ground)
{
    cairn_placements* things = &ground->things;
    for (uint32_t i = 0; i < things->count; i++) {
        things->items[i].position = cairn_vec2_subtract(things->items[i].position, ground->origin);
    }
}

// A mesh has whole tiles, so it reaches beyond its box.
static cli_gen_box grown_to_tiles(const cli_gen_ground* ground, cli_gen_box box)
{
    const float size = CAIRN_GROUND_TILE_SIZE;
    const cairn_vec2 corner = {ground->origin.x - size / 2, ground->origin.y - size / 2};
    const cairn_vec2 low = cairn_vec2_scale(cairn_vec2_subtract(box.low, corner), 1 / size);
    const cairn_vec2 high = cairn_vec2_scale(cairn_vec2_subtract(box.high, corner), 1 / size);
    return (cli_gen_box){{corner.x + size * (ceilf(low.x) - 1), corner.y + size * (ceilf(low.y) - 1)},
                         {corner.x + size * (floorf(high.x) + 1), corner.y + size * (floorf(high.y) + 1)}};
}

cairn_status cli_gen_ground_cover(cli_gen_ground* ground, cli_gen_box box, float radius)
{
    box = ground->whole.high.x > ground->whole.low.x ? ground->whole : box;
    if (ground->mesh != NULL && ground->radius == radius && holds(ground->box, box)) {
        return CAIRN_OK;
    }
    cairn_navmesh_destroy(ground->mesh);
    ground->mesh = NULL;
    ground->box = box;
    ground->radius = radius;
    ground->things.count = 0;
    cli_gen_box reach = grown_to_tiles(ground, box);
    reach.low = cairn_vec2_subtract(reach.low, cairn_vec2_make(radius, radius));
    reach.high = cairn_vec2_add(reach.high, cairn_vec2_make(radius, radius));
    const cairn_status status = ground->furnish(ground->context, reach, &ground->things);
    if (status != CAIRN_OK) {
        return status;
    }
    move_to_the_origin(ground);
    const cairn_nav_error error = cairn_placements_navmesh(
        ground->registry, &ground->things, cairn_vec2_subtract(box.low, ground->origin),
        cairn_vec2_subtract(box.high, ground->origin), radius, &ground->mesh);
    if (error == CAIRN_NAV_NO_ERROR || error == CAIRN_NAV_ERROR_OUT_OF_MEMORY) {
        return error == CAIRN_NAV_NO_ERROR ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
    }
    return cairn_report_error(ground->report, (cairn_place){0},
                              "no navigation mesh can be made for the map: %s", cairn_nav_error_text(error));
}

cairn_status cli_gen_ground_walk(cli_gen_ground* ground, cairn_vec2 from, cairn_vec2 to, cairn_path* path)
{
    *path = (cairn_path){0};
    if (ground->query == NULL && (ground->query = cairn_nav_query_create(NULL)) == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    const cairn_nav_place place = {.mesh = ground->mesh,
                                   .point = cairn_vec2_subtract(from, ground->origin),
                                   .snap = start_snap + ground->radius};
    cairn_path_request request = {.goal = cairn_vec2_subtract(to, ground->origin),
                                  .snap = goal_snap,
                                  .is_exact = true,
                                  .allows_partial = true};
    return cairn_nav_nearest(ground->query, &place, &request.start) == CAIRN_PATH_COMPLETE
               ? cairn_nav_find_path(ground->query, ground->mesh, &request, path)
               : CAIRN_OK;
}

cairn_vec2 cli_gen_ground_pixel(const cli_gen_ground* ground, cairn_vec2 point)
{
    return cairn_map_view_point(&ground->map->view, cairn_vec2_add(point, ground->origin));
}

float cli_gen_player_radius(const cairn_registry* registry)
{
    const cairn_game_settings* game = cairn_game_settings_of(registry);
    const float radius = game != NULL ? cairn_preset_collider_radius(registry, game->player) : 0;
    return radius > 0 ? radius : cairn_navmesh_defaults().agent_radius;
}

bool cli_gen_ground_has_room(const cli_gen_ground* ground, const char* overlay, bool is_asked_for)
{
    const cli_gen_map* map = ground->map;
    const int32_t needed = (int32_t)ceilf(least_scale * map->metres_to_a_cell);
    if (map->cell < needed && is_asked_for) {
        cairn_report_add(
            ground->report, CAIRN_WARNING, (cairn_place){0},
            "the overlay '%s' is left out: it needs %d pixels to a cell, and this map has %d; try "
            "--scale %d, or fewer cells",
            overlay, needed, map->cell, needed);
    }
    return map->cell >= needed;
}

void cli_gen_ground_free(cli_gen_ground* ground)
{
    cairn_placements_free(&ground->things);
    cairn_nav_query_destroy(ground->query);
    cairn_navmesh_destroy(ground->mesh);
    CAIRN_ARRAY_FREE((cairn_allocator){0}, &ground->patrols);
    cairn_table_free((cairn_allocator){0}, &ground->patrol_indices);
}
