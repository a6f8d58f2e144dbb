#include "cli/gen/tiles/terrain.h"

#include "base/number.h"
#include "cli/gen/tiles/diagram.h"

#include <string.h>

#define LEAST_FURNISHED_CELL 10 // Pixels.
#define LEAST_CELL_FOR_WAYS 3
#define MOST_FURNISHED_CELLS 40000U
#define MOST_THINGS 2000000U

static const float least_detail = 1.6F; // Pixels to a metre. Below it, a tree is one blot, and hides no way.
static const float least_radius = 0.6F; // Pixels.
static const float least_trail = 0.7F;  // Pixels of radius.
static const float way_share = 0.8F;    // Of a piece's width: the rest is its soft rim.
static const float tall = 2.0F;         // Metres. What is taller is drawn last, with a shadow.
static const float low = 0.5F; // Metres. A taller trail is a fence or the like, and no way or stream.
static const float litter_opacity = 0.25F; // Patches that are no trail are faint, so that trails stand out.
static const float plain_crown = 1.4F;     // Metres of radius, for a tree with no model.
static const float plain_trail = 1.2F;     // The same for a piece of trail.
static const cairn_vec2 shadow_offset = {0.45F, 0.55F}; // Metres.
static const cairn_color shadow_color = {20, 40, 25, 60};
static const cairn_color plain_ground = GEN_RGB(0xb4c896);
static const cairn_color plain_tree_color = GEN_RGB(0x3c7550);
static const cairn_color plain_trail_color = GEN_RGB(0xb89462);

// What a thing looks like from afar. A game that has no models yet still gets a map.
static gen_blot silhouette_of(const gen_thing* thing)
{
    const cairn_placement_role role = thing->placement.role;
    gen_blot blot = thing->sketch->largest;
    if (blot.outline == GEN_NO_OUTLINE && (role == CAIRN_PLACED_TREE || role == CAIRN_PLACED_TRAIL)) {
        const float radius = role == CAIRN_PLACED_TREE ? plain_crown : plain_trail;
        return (gen_blot){{.half = {radius, radius}, .direction = {1, 0}},
                          GEN_OVAL,
                          GEN_SOLIDS,
                          role == CAIRN_PLACED_TREE ? plain_tree_color : plain_trail_color,
                          0};
    }
    if (blot.outline == GEN_NO_OUTLINE) {
        blot = thing->sketch->footprint;
        blot.color = gen_faint_ink;
    }
    return blot;
}

static bool is_worth_keeping(const gen_terrain* terrain, const gen_thing* thing)
{
    const cairn_vec2 half = silhouette_of(thing).frame.half;
    const float radius = cairn_max(half.x, half.y) * thing->placement.scale * terrain->map->view.scale;
    return thing->placement.role != CAIRN_PLACED_SCENERY || radius >= least_radius ||
           cairn_placement_waypoint_count(&thing->placement) > 0;
}

// Adds a cell's things, whose positions then count from the map's corner.
static cairn_status gather_cell(gen_terrain* terrain, int32_t column, int32_t row)
{
    const gen_world* world = terrain->world;
    const cairn_vec2 middle =
        cairn_vec2_scale(cairn_vec2_make((float)column + 0.5F, (float)row + 0.5F), world->level->tile_size);
    terrain->cell.count = 0;
    const cairn_status status =
        cairn_forest_furnish(world->forest, world->area.x + column, world->area.y + row, &terrain->cell);
    for (uint32_t i = 0; status == CAIRN_OK && i < terrain->cell.count; i++) {
        gen_thing thing = {terrain->cell.items[i],
                           gen_sketch_of(&terrain->book, terrain->cell.items[i].preset)};
        thing.placement.position = cairn_vec2_add(middle, thing.placement.position);
        if (thing.sketch == NULL || (is_worth_keeping(terrain, &thing) &&
                                     !CAIRN_ARRAY_PUSH((cairn_allocator){0}, &terrain->things, thing))) {
            return CAIRN_OUT_OF_MEMORY;
        }
    }
    return status;
}

// The ring of cells just outside is gathered too, as its crowns hang over the rim.
static cairn_status gather(gen_terrain* terrain)
{
    const cairn_tile_area area = terrain->world->area;
    cairn_status status = CAIRN_OK;
    for (int32_t row = -1; row <= area.height; row++) {
        for (int32_t column = -1; column <= area.width && status == CAIRN_OK; column++) {
            status =
                terrain->things.count < MOST_THINGS ? gather_cell(terrain, column, row) : CAIRN_OVER_LIMIT;
        }
    }
    return status;
}

// Returns the next layer above that any thing has, or INT32_MAX.
static int32_t draw_patches(const gen_terrain* terrain, int32_t layer)
{
    int32_t next = INT32_MAX;
    for (uint32_t i = 0; i < terrain->things.count; i++) {
        const gen_thing* thing = &terrain->things.items[i];
        if (thing->sketch->layer == layer) {
            const float opacity = thing->placement.role == CAIRN_PLACED_TRAIL ? 1 : litter_opacity;
            gen_draw_sketch(&terrain->map->view, &thing->placement, thing->sketch, GEN_PATCHES, opacity);
        } else if (thing->sketch->layer > layer && thing->sketch->layer < next) {
            next = thing->sketch->layer;
        }
    }
    return next;
}

static bool is_tall(const gen_thing* thing)
{
    return thing->placement.role == CAIRN_PLACED_TREE ||
           thing->sketch->height * thing->placement.scale > tall;
}

static void draw_solid(const gen_view* view, const gen_thing* thing)
{
    const gen_blot whole = silhouette_of(thing);
    if (is_tall(thing) && whole.stratum == GEN_SOLIDS) {
        const gen_view aside = gen_view_from(view, shadow_offset);
        gen_draw_blot(&aside, &thing->placement, &whole, 0, shadow_color);
    }
    if (thing->sketch->blot_count > 0 &&
        (view->scale >= least_detail || thing->placement.role != CAIRN_PLACED_TREE)) {
        gen_draw_sketch(view, &thing->placement, thing->sketch, GEN_SOLIDS, 1);
    } else if (whole.stratum == GEN_SOLIDS) {
        gen_draw_blot(view, &thing->placement, &whole, 0, whole.color);
    }
}

static bool is_way(const gen_thing* thing)
{
    return thing->placement.role == CAIRN_PLACED_TRAIL && thing->sketch->height < low;
}

// Draws paths and streams as plain lines. The first trail goes on top, as later ones tend to be its
// trimmings.
static void draw_ways(const gen_terrain* terrain, const gen_view* view)
{
    for (uint32_t i = terrain->things.count; i > 0; i--) {
        const gen_thing* thing = &terrain->things.items[i - 1];
        if (is_way(thing)) {
            gen_blot whole = silhouette_of(thing);
            whole.color.alpha = UINT8_MAX;
            gen_draw_disc(&view->canvas, gen_view_point(view, thing->placement.position),
                          cairn_max(way_share * whole.frame.half.y * view->scale, least_trail), whole.color);
        }
    }
}

static void draw_things(const gen_terrain* terrain)
{
    const gen_view* view = &terrain->map->view;
    const gen_thing* things = terrain->things.items;
    for (uint32_t i = 0; i < terrain->things.count; i++) {
        gen_draw_sketch(view, &things[i].placement, things[i].sketch, GEN_FLOORS, 1);
    }
    for (int32_t layer = INT32_MIN; layer != INT32_MAX;) {
        layer = draw_patches(terrain, layer);
    }
    for (uint32_t i = 0; i < terrain->things.count; i++) {
        if (!is_tall(&things[i])) {
            draw_solid(view, &things[i]);
        }
    }
    for (uint32_t i = 0; i < terrain->things.count; i++) {
        if (is_tall(&things[i])) {
            draw_solid(view, &things[i]);
        }
    }
    if (view->scale < least_detail) {
        draw_ways(terrain, view);
    }
}

static void list_things(const gen_terrain* terrain, cairn_placement_role role, gen_symbol symbol)
{
    const gen_sketch* last = NULL;
    for (uint32_t i = 0; i < terrain->things.count; i++) {
        const gen_thing* thing = &terrain->things.items[i];
        if (thing->placement.role == role && thing->sketch != last &&
            gen_map_shows(terrain->map, thing->placement.position) &&
            (role != CAIRN_PLACED_TRAIL || is_way(thing))) {
            cairn_color color = silhouette_of(thing).color;
            color.alpha = UINT8_MAX;
            gen_legend_add(&terrain->map->legend, symbol, color, "%s", thing->sketch->name);
            last = thing->sketch;
        }
    }
}

// A tile's trails lie alike in every copy of it, so one copy is furnished and drawn, and stamped on the rest.
static cairn_status draw_stamp(gen_terrain* terrain, int32_t column, int32_t row)
{
    const gen_world* world = terrain->world;
    const int32_t cell = terrain->map->cell;
    const gen_view view = {gen_canvas_part(&terrain->map->view.canvas, column * cell, row * cell, cell, cell),
                           {(float)(-column * cell), (float)(-row * cell)},
                           terrain->map->view.scale};
    const float density = cairn_tile_set_get(world->set, gen_world_tile(world, column, row))->density;
    const cairn_color shade = gen_density_color(density, gen_greatest_density(world->level));
    gen_canvas_fill(&view.canvas, 0, 0, cell, cell, shade);
    terrain->things.count = 0;
    const cairn_status status = gather_cell(terrain, column, row);
    draw_ways(terrain, &view);
    // A line that fills its cell would drown the shading.
    gen_canvas_fill(&view.canvas, 0, 0, cell, cell, gen_fade(shade, 1 - (float)cell / LEAST_CELL_FOR_WAYS));
    list_things(terrain, CAIRN_PLACED_TRAIL, GEN_BAR);
    terrain->things.count = 0;
    return status;
}

static cairn_status shade_cells(gen_terrain* terrain)
{
    const gen_world* world = terrain->world;
    const gen_canvas* canvas = &terrain->map->view.canvas;
    const int32_t cell = terrain->map->cell;
    const float greatest = gen_greatest_density(world->level);
    gen_legend_add(&terrain->map->legend, GEN_SWATCH, gen_density_color(0, greatest), "no trees");
    gen_legend_add(&terrain->map->legend, GEN_SWATCH, gen_density_color(greatest, greatest),
                   "%s trees to a tile", cairn_format_float(greatest).text);
    const cairn_color* stamps[CAIRN_MAX_ORIENTED_TILES] = {0};
    cairn_status status = CAIRN_OK;
    for (size_t i = 0; i < gen_world_cell_count(world) && status == CAIRN_OK; i++) {
        const int32_t column = (int32_t)(i % (size_t)world->area.width);
        const int32_t row = (int32_t)(i / (size_t)world->area.width);
        const uint32_t tile = world->tiles[i];
        if (tile != CAIRN_LANDMARK_CELL && stamps[tile] == NULL) {
            stamps[tile] = gen_canvas_at(canvas, column * cell, row * cell);
            status = draw_stamp(terrain, column, row);
        } else if (tile != CAIRN_LANDMARK_CELL) {
            for (int32_t y = 0; y < cell; y++) {
                memcpy(gen_canvas_at(canvas, column * cell, row * cell + y),
                       stamps[tile] + (ptrdiff_t)y * canvas->stride, (size_t)cell * sizeof(cairn_color));
            }
        }
    }
    return status;
}

cairn_status gen_terrain_draw(gen_terrain* terrain, const gen_world* world, gen_map* map)
{
    *terrain = (gen_terrain){world, map, .book = {.registry = world->source->library->registry}};
    const gen_canvas* canvas = &map->view.canvas;
    gen_canvas_fill(canvas, 0, 0, canvas->width, canvas->height, plain_ground);
    gen_legend_group(&map->legend, "Land");
    const bool is_near =
        map->cell >= LEAST_FURNISHED_CELL && gen_world_cell_count(world) <= MOST_FURNISHED_CELLS;
    const cairn_status status = is_near ? gather(terrain) : CAIRN_OVER_LIMIT;
    if (status == CAIRN_OK) {
        draw_things(terrain);
        list_things(terrain, CAIRN_PLACED_TREE, GEN_DOT);
        list_things(terrain, CAIRN_PLACED_TRAIL, GEN_BAR);
    }
    return status == CAIRN_OVER_LIMIT ? shade_cells(terrain) : status;
}

void gen_terrain_free(gen_terrain* terrain)
{
    gen_sketchbook_free(&terrain->book);
    cairn_placements_free(&terrain->cell);
    CAIRN_ARRAY_FREE((cairn_allocator){0}, &terrain->things);
}
