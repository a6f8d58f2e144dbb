#include "game/map/terrain.h"

#include <string.h>

#define LEAST_CELL_FOR_WAYS 3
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
static const cairn_color plain_ground = CAIRN_RGB(0xb4c896);
static const cairn_color plain_tree_color = CAIRN_RGB(0x3c7550);
static const cairn_color plain_trail_color = CAIRN_RGB(0xb89462);
static const cairn_color plain_obstacle_color = CAIRN_RGB(0x62656c);
static const cairn_color sparse_color = CAIRN_RGB(0xb9d19a);
static const cairn_color dense_color = CAIRN_RGB(0x235436);

float cairn_greatest_density(const cairn_forest_info* level)
{
    float greatest = 0;
    for (uint32_t i = 0; i < level->tile_count; i++) {
        greatest = cairn_max(greatest, level->tiles[i].density);
    }
    return greatest;
}

cairn_color cairn_density_color(float density, float greatest)
{
    return cairn_mix_colors(sparse_color, dense_color, greatest > 0 ? cairn_min(density / greatest, 1) : 0);
}

// A game that has no models yet still gets a map.
cairn_blot cairn_silhouette_of(const cairn_terrain_thing* thing)
{
    const cairn_placement_role role = thing->placement.role;
    cairn_blot blot = thing->sketch->largest;
    if (blot.outline == CAIRN_BLOT_NONE && (role == CAIRN_PLACED_TREE || role == CAIRN_PLACED_TRAIL)) {
        const float radius = role == CAIRN_PLACED_TREE ? plain_crown : plain_trail;
        return (cairn_blot){{.half = {radius, radius}, .direction = {1, 0}},
                            CAIRN_BLOT_OVAL,
                            CAIRN_STRATUM_SOLIDS,
                            role == CAIRN_PLACED_TREE ? plain_tree_color : plain_trail_color,
                            0};
    }
    if (blot.outline == CAIRN_BLOT_NONE) {
        blot = thing->sketch->footprint;
        blot.color = plain_obstacle_color;
    }
    return blot;
}

static bool is_worth_keeping(const cairn_terrain* terrain, const cairn_terrain_thing* thing)
{
    const cairn_vec2 half = cairn_silhouette_of(thing).frame.half;
    const float radius = cairn_max(half.x, half.y) * thing->placement.scale * terrain->view.scale;
    return thing->placement.role != CAIRN_PLACED_SCENERY || radius >= least_radius ||
           cairn_placement_waypoint_count(&thing->placement) > 0;
}

// Adds a cell's things, whose positions then count from the map's corner.
static cairn_status gather_cell(cairn_terrain* terrain, int32_t column, int32_t row)
{
    const cairn_vec2 middle = cairn_vec2_scale(cairn_vec2_make((float)column + 0.5F, (float)row + 0.5F),
                                               cairn_forest_describe(terrain->forest)->tile_size);
    terrain->cell.count = 0;
    const cairn_status status = cairn_forest_furnish(terrain->forest, terrain->area.x + column,
                                                     terrain->area.y + row, &terrain->cell);
    for (uint32_t i = 0; status == CAIRN_OK && i < terrain->cell.count; i++) {
        cairn_terrain_thing thing = {terrain->cell.items[i],
                                     cairn_sketch_of(&terrain->book, terrain->cell.items[i].preset)};
        thing.placement.position = cairn_vec2_add(middle, thing.placement.position);
        if (thing.sketch == NULL || (is_worth_keeping(terrain, &thing) &&
                                     !CAIRN_ARRAY_PUSH((cairn_allocator){0}, &terrain->things, thing))) {
            return CAIRN_OUT_OF_MEMORY;
        }
    }
    return status;
}

// The ring of cells just outside is gathered too, as its crowns hang over the rim.
static cairn_status gather(cairn_terrain* terrain)
{
    const cairn_tile_area area = terrain->area;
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
static int32_t draw_patches(const cairn_terrain* terrain, int32_t layer)
{
    int32_t next = INT32_MAX;
    for (uint32_t i = 0; i < terrain->things.count; i++) {
        const cairn_terrain_thing* thing = &terrain->things.items[i];
        if (thing->sketch->layer == layer) {
            const float opacity = thing->placement.role == CAIRN_PLACED_TRAIL ? 1 : litter_opacity;
            cairn_raster_sketch(&terrain->view, &thing->placement, thing->sketch, CAIRN_STRATUM_PATCHES,
                                opacity);
        } else if (thing->sketch->layer > layer && thing->sketch->layer < next) {
            next = thing->sketch->layer;
        }
    }
    return next;
}

static bool is_tall(const cairn_terrain_thing* thing)
{
    return thing->placement.role == CAIRN_PLACED_TREE ||
           thing->sketch->height * thing->placement.scale > tall;
}

static void draw_solid(const cairn_map_view* view, const cairn_terrain_thing* thing)
{
    const cairn_blot whole = cairn_silhouette_of(thing);
    if (is_tall(thing) && whole.stratum == CAIRN_STRATUM_SOLIDS) {
        const cairn_map_view aside = cairn_map_view_from(view, shadow_offset);
        cairn_raster_blot(&aside, &thing->placement, &whole, 0, shadow_color);
    }
    if (thing->sketch->blot_count > 0 &&
        (view->scale >= least_detail || thing->placement.role != CAIRN_PLACED_TREE)) {
        cairn_raster_sketch(view, &thing->placement, thing->sketch, CAIRN_STRATUM_SOLIDS, 1);
    } else if (whole.stratum == CAIRN_STRATUM_SOLIDS) {
        cairn_raster_blot(view, &thing->placement, &whole, 0, whole.color);
    }
}

bool cairn_is_way(const cairn_terrain_thing* thing)
{
    return thing->placement.role == CAIRN_PLACED_TRAIL && thing->sketch->height < low;
}

// Draws paths and streams as plain lines. The first trail goes on top, as later ones tend to be its
// trimmings.
static void draw_ways(const cairn_terrain* terrain, const cairn_map_view* view)
{
    for (uint32_t i = terrain->things.count; i > 0; i--) {
        const cairn_terrain_thing* thing = &terrain->things.items[i - 1];
        if (cairn_is_way(thing)) {
            cairn_blot whole = cairn_silhouette_of(thing);
            whole.color.alpha = UINT8_MAX;
            cairn_raster_disc(&view->canvas, cairn_map_view_point(view, thing->placement.position),
                              cairn_max(way_share * whole.frame.half.y * view->scale, least_trail),
                              whole.color);
        }
    }
}

static void draw_things(const cairn_terrain* terrain)
{
    const cairn_map_view* view = &terrain->view;
    const cairn_terrain_thing* things = terrain->things.items;
    for (uint32_t i = 0; i < terrain->things.count; i++) {
        cairn_raster_sketch(view, &things[i].placement, things[i].sketch, CAIRN_STRATUM_FLOORS, 1);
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

// A tile's trails lie alike in every copy of it, so one copy is furnished and drawn, and stamped on the rest.
static cairn_status draw_stamp(cairn_terrain* terrain, uint32_t tile, int32_t column, int32_t row)
{
    const int32_t cell = terrain->cell_size;
    const cairn_map_view view = {
        cairn_raster_part(&terrain->view.canvas, column * cell, row * cell, cell, cell),
        {(float)(-column * cell), (float)(-row * cell)},
        terrain->view.scale};
    const float density = cairn_tile_set_at(cairn_forest_describe(terrain->forest)->set, tile)->density;
    const cairn_color shade =
        cairn_density_color(density, cairn_greatest_density(cairn_forest_describe(terrain->forest)));
    cairn_raster_fill(&view.canvas, 0, 0, cell, cell, shade);
    terrain->things.count = 0;
    const cairn_status status = gather_cell(terrain, column, row);
    draw_ways(terrain, &view);
    // A line that fills its cell would drown the shading.
    cairn_raster_fill(&view.canvas, 0, 0, cell, cell,
                      cairn_fade_color(shade, 1 - (float)cell / LEAST_CELL_FOR_WAYS));
    if (terrain->on_stamp != NULL) {
        terrain->on_stamp(terrain);
    }
    terrain->things.count = 0;
    return status;
}

static void fill_ground(const cairn_terrain* terrain)
{
    const cairn_raster* canvas = &terrain->view.canvas;
    cairn_raster_fill(canvas, 0, 0, canvas->width, canvas->height, plain_ground);
}

cairn_status cairn_terrain_shade(cairn_terrain* terrain, const uint16_t* tiles)
{
    const cairn_raster* canvas = &terrain->view.canvas;
    const int32_t cell = terrain->cell_size;
    fill_ground(terrain);
    const cairn_color* stamps[CAIRN_MAX_ORIENTED_TILES] = {0};
    cairn_status status = CAIRN_OK;
    for (size_t i = 0; i < (size_t)terrain->area.width * (size_t)terrain->area.height && status == CAIRN_OK;
         i++) {
        const int32_t column = (int32_t)(i % (size_t)terrain->area.width);
        const int32_t row = (int32_t)(i / (size_t)terrain->area.width);
        const uint32_t tile = tiles[i];
        if (tile != CAIRN_LANDMARK_CELL && stamps[tile] == NULL) {
            stamps[tile] = cairn_raster_at(canvas, column * cell, row * cell);
            status = draw_stamp(terrain, tile, column, row);
        } else if (tile != CAIRN_LANDMARK_CELL) {
            for (int32_t y = 0; y < cell; y++) {
                memcpy(cairn_raster_at(canvas, column * cell, row * cell + y),
                       stamps[tile] + (ptrdiff_t)y * canvas->stride, (size_t)cell * sizeof(cairn_color));
            }
        }
    }
    return status;
}

cairn_status cairn_terrain_draw(cairn_terrain* terrain)
{
    fill_ground(terrain);
    const cairn_status status = gather(terrain);
    if (status == CAIRN_OK) {
        draw_things(terrain);
    }
    return status;
}

void cairn_terrain_free(cairn_terrain* terrain)
{
    cairn_sketchbook_free(&terrain->book);
    cairn_placements_free(&terrain->cell);
    CAIRN_ARRAY_FREE((cairn_allocator){0}, &terrain->things);
}
