// The map of a level of tiles: its terrain, and over that as much of its workings as the scale has room for.
#include "cli/gen/tiles/diagram.h"
#include "cli/gen/tiles/terrain.h"

#include <inttypes.h>

// Pixels.
enum {
    LARGEST_CELL = 160,

    LEAST_CELL_FOR_GRID = 24,  // And for spawners and sounds.
    LEAST_CELL_FOR_TILES = 64, // Their names and edges.
    NAME_SIZE = 16,
    TILE_NAME_SIZE = 12,
    TILE_NAME_INSET = 9,
    LABEL_REACH = 14,
    LABEL_DROP = 21, // From a star to its name, which so stays out of the frame.
};

#define MOST_LABELS_OF_A_KIND 8U

static const float start_radius = GEN_MAJOR_SIGN;
static const cairn_color grid_color = {20, 30, 20, 38};
static const cairn_color sound_color = CAIRN_RGB(0x7a3fd0);

// The middle of some cells, in metres from the map's corner.
static cairn_vec2 middle_of(const cli_gen_world* world, cairn_tile_area cells)
{
    const cairn_vec2 corner = {(float)((int64_t)cells.x - world->area.x),
                               (float)((int64_t)cells.y - world->area.y)};
    const cairn_vec2 half = {(float)cells.width / 2, (float)cells.height / 2};
    return cairn_vec2_scale(cairn_vec2_add(corner, half), world->level->tile_size);
}

static cairn_vec2 start_of(const cli_gen_world* world)
{
    return cairn_vec2_add(middle_of(world, (cairn_tile_area){0, 0, 1, 1}), world->level->start);
}

static void draw_grid(const cli_gen_map* map)
{
    const cairn_raster* canvas = &map->view.canvas;
    for (int32_t x = map->cell; x < canvas->width; x += map->cell) {
        cairn_raster_fill(canvas, x, 0, 1, canvas->height, grid_color);
    }
    for (int32_t y = map->cell; y < canvas->height; y += map->cell) {
        cairn_raster_fill(canvas, 0, y, canvas->width, 1, grid_color);
    }
}

static void draw_edges(const cli_gen_world* world, cli_gen_map* map)
{
    cli_gen_legend_group(&map->legend, "Edges");
    for (int32_t row = 0; row < world->area.height; row++) {
        for (int32_t column = 0; column < world->area.width; column++) {
            const uint32_t tile = cli_gen_world_tile(world, column, row);
            if (tile == CAIRN_LANDMARK_CELL) {
                continue;
            }
            const uint16_t* edges = cairn_tile_set_at(world->set, tile)->marks.edges;
            const cairn_raster square = cairn_raster_part(&map->view.canvas, column * map->cell,
                                                          row * map->cell, map->cell, map->cell);
            cli_gen_draw_edge_bars(&square, world->level, edges);
            for (cairn_side side = 0; side < CAIRN_SIDE_COUNT; side++) {
                const cairn_forest_edge* edge = &world->level->edges[edges[side]];
                cli_gen_legend_add(&map->legend, GEN_BAR, edge->color, "%s", edge->name);
            }
        }
    }
}

static void name_tiles(const cli_gen_world* world, const cli_gen_map* map)
{
    const cli_gen_text_style style = {
        .size = TILE_NAME_SIZE, .ink = cli_gen_ink, .most_width = map->cell - TILE_NAME_INSET};
    const float rise = ((float)map->cell / 2 - TILE_NAME_INSET - TILE_NAME_SIZE / 2.0F) / map->view.scale;
    for (int32_t row = 0; row < world->area.height; row++) {
        for (int32_t column = 0; column < world->area.width; column++) {
            const uint32_t tile = cli_gen_world_tile(world, column, row);
            cairn_vec2 at =
                middle_of(world, (cairn_tile_area){world->area.x + column, world->area.y + row, 1, 1});
            at.y -= rise;
            if (tile != CAIRN_LANDMARK_CELL) {
                cli_gen_map_label(map, at, (cli_gen_leeway){TILE_NAME_INSET, .is_over_area = true}, style,
                                  world->level->tiles[cairn_tile_set_at(world->set, tile)->definition].id);
            }
        }
    }
}

static void mark_things(const cli_gen_terrain* terrain, cli_gen_map* map, cairn_placement_role role)
{
    const float radius = cairn_clamp((float)map->cell / 7, 3.5F, 8);
    for (uint32_t i = 0; i < terrain->land.things.count; i++) {
        const cairn_terrain_thing* thing = &terrain->land.things.items[i];
        if (thing->placement.role != role || !cli_gen_map_shows(map, thing->placement.position)) {
            continue;
        }
        if (role == CAIRN_PLACED_SPAWNER) {
            cli_gen_map_spawner(map, thing->sketch->name, thing->placement.position, radius);
        } else {
            cli_gen_map_sign(map, GEN_RIPPLE, thing->placement.position, 0.55F * radius, sound_color);
            cli_gen_legend_add(&map->legend, GEN_RIPPLE, sound_color, "sound");
        }
    }
}

static void outline(const cairn_map_view* view, cairn_vec2 middle, cairn_vec2 half, cairn_color color)
{
    const cairn_vec2 corners[] = {{-half.x, -half.y}, {half.x, -half.y}, {half.x, half.y}, {-half.x, half.y}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(corners); i++) {
        const cairn_vec2 next = corners[(i + 1) % CAIRN_COUNT_OF(corners)];
        cairn_raster_line(&view->canvas, cairn_map_view_point(view, cairn_vec2_add(middle, corners[i])),
                          cairn_map_view_point(view, cairn_vec2_add(middle, next)), 2, color);
    }
}

// Where the cells are large, a landmark has a frame with a star on its rim, so that nothing in it is hidden.
static cairn_vec2 star_of(const cli_gen_world* world, const cli_gen_map* map, const cairn_landmark_site* site)
{
    cairn_vec2 position = middle_of(world, site->area);
    position.y +=
        map->cell >= LEAST_CELL_FOR_GRID ? (float)site->area.height * world->level->tile_size / 2 : 0;
    const float inset = 2 * start_radius / map->view.scale;
    const cairn_vec2 size = {(float)world->area.width * world->level->tile_size,
                             (float)world->area.height * world->level->tile_size};
    return map->cell < LEAST_CELL_FOR_GRID ? position
                                           : cairn_vec2_make(cairn_clamp(position.x, inset, size.x - inset),
                                                             cairn_clamp(position.y, inset, size.y - inset));
}

static void mark_landmarks(const cli_gen_world* world, const cli_gen_map* map, const uint32_t* counts)
{
    for (uint32_t i = 0; i < world->sites.count; i++) {
        const cairn_landmark_site* site = &world->sites.items[i];
        const cairn_color color = cli_gen_distinct_color(site->kind);
        if (map->cell >= LEAST_CELL_FOR_GRID) {
            const cairn_vec2 size = {(float)site->area.width, (float)site->area.height};
            outline(&map->view, middle_of(world, site->area),
                    cairn_vec2_scale(size, world->level->tile_size / 2), color);
        }
        const float largest = 10;
        const bool is_rare = counts[site->kind] <= MOST_LABELS_OF_A_KIND;
        cli_gen_map_sign(map, GEN_STAR, star_of(world, map, site),
                         is_rare ? largest : cairn_clamp(1.2F * (float)map->cell, 2.5F, largest), color);
    }
}

// A common kind is left to its color in the legend.
static void name_landmarks(const cli_gen_world* world, cli_gen_map* map, const uint32_t* counts)
{
    const cli_gen_text_style style = {.size = NAME_SIZE, .is_bold = true, .ink = cli_gen_ink};
    for (uint32_t i = 0; i < world->sites.count; i++) {
        const cairn_landmark_site* site = &world->sites.items[i];
        if (counts[site->kind] <= MOST_LABELS_OF_A_KIND) {
            cairn_vec2 under = star_of(world, map, site);
            under.y += LABEL_DROP / map->view.scale;
            cli_gen_map_label(map, under, (cli_gen_leeway){.reach = LABEL_DROP + LABEL_REACH}, style,
                              world->level->landmarks[site->kind].title);
        }
    }
}

static void list_places(const cli_gen_world* world, cli_gen_map* map, const uint32_t* counts)
{
    cli_gen_legend_group(&map->legend, "Places");
    if (cli_gen_map_shows(map, start_of(world))) {
        cli_gen_legend_add(&map->legend, GEN_TARGET, cli_gen_start_color, "Start");
    }
    for (uint32_t kind = 0; kind < world->level->landmark_count; kind++) {
        if (counts[kind] > 0) {
            cli_gen_legend_add(&map->legend, GEN_STAR, cli_gen_distinct_color(kind), "%s (%u)",
                               world->level->landmarks[kind].title, counts[kind]);
        }
    }
}

static void annotate(const cli_gen_terrain* terrain, cli_gen_map* map, const uint32_t* counts)
{
    const cli_gen_world* world = terrain->world;
    if (map->cell >= LEAST_CELL_FOR_GRID) {
        draw_grid(map);
    }
    if (map->cell >= LEAST_CELL_FOR_TILES && !map->request->wants_mesh) {
        draw_edges(world, map);
    }
    if (map->cell >= LEAST_CELL_FOR_GRID) {
        cli_gen_legend_group(&map->legend, "Spawners and sounds");
        mark_things(terrain, map, CAIRN_PLACED_SPAWNER);
        mark_things(terrain, map, CAIRN_PLACED_SOUND);
    }
    mark_landmarks(world, map, counts);
    if (cli_gen_map_shows(map, start_of(world))) {
        cli_gen_map_sign(map, GEN_TARGET, start_of(world), start_radius, cli_gen_start_color);
        cli_gen_map_label(
            map, start_of(world), (cli_gen_leeway){.reach = LABEL_REACH},
            (cli_gen_text_style){.size = NAME_SIZE, .is_bold = true, .ink = cli_gen_start_color}, "Start");
    }
    name_landmarks(world, map, counts);
    if (map->cell >= LEAST_CELL_FOR_TILES) {
        name_tiles(world, map);
    }
    cairn_text_format(&map->title, "%s, seed %" PRIu64, world->source->name, world->seed);
    cli_gen_world_describe(world, &map->subtitle);
}

cairn_status cli_gen_write_forest_map(const cli_gen_world* world, cairn_report* report)
{
    const cli_gen_request* request = world->source->request;
    cli_gen_map map;
    cli_gen_terrain terrain = {0};
    cli_gen_ground ground = {0};
    cairn_status status =
        cli_gen_map_begin(&map, request, world->area, world->level->tile_size, LARGEST_CELL, report);
    uint32_t counts[CAIRN_MAX_LANDMARK_KINDS] = {0};
    for (uint32_t i = 0; i < world->sites.count; i++) {
        counts[world->sites.items[i].kind]++;
    }
    if (status == CAIRN_OK) {
        list_places(world, &map, counts);
        status = cli_gen_terrain_draw(&terrain, world, &map);
    }
    status = status == CAIRN_OK ? cli_gen_terrain_ground(&terrain, &ground, report) : status;
    status = status == CAIRN_OK ? cli_gen_draw_mesh(&ground) : status;
    status = status == CAIRN_OK ? cli_gen_draw_routes(&ground) : status;
    if (status == CAIRN_OK && !request->is_bare) {
        annotate(&terrain, &map, counts);
        cli_gen_label_routes(&ground);
    }
    cli_gen_ground_free(&ground);
    cli_gen_terrain_free(&terrain);
    return cli_gen_map_end(&map, status, report);
}
