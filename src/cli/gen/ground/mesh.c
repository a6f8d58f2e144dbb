// The navigation mesh on a map, made and drawn in blocks of tiles.
#include "base/number.h"
#include "cli/gen/ground/ground.h"
#include "game/faces.h"
#include "systems/navigation/ground.h"

#define BLOCK (8 * CAIRN_GROUND_TILE_SIZE) // Metres.

// Pixels.
static const float least_scale_for_edges = 3; // To a metre.
static const float edge_width = 0.8F;
static const float wall_width = 1.3F;
static const float longest_stroke = 24;

static const float veil = 0.45F; // How much the land is paled, for the lines to stand out.
static const cairn_color wall_color = CAIRN_RGB(0x0b5f8a);
static const cairn_color edge_color = {11, 95, 138, 90};

typedef struct block {
    const cli_gen_ground* ground;
    cairn_nav_cell first;
    cairn_nav_cell last;
} block;

// A line costs the area of its box, so a long one is drawn in pieces.
static void draw_edge(const cairn_raster* canvas, cairn_vec2 from, cairn_vec2 to, float width,
                      cairn_color color)
{
    const int32_t pieces = 1 + (int32_t)(cairn_vec2_distance(from, to) / longest_stroke);
    for (int32_t i = 0; i < pieces; i++) {
        cairn_raster_line(canvas, cairn_vec2_lerp(from, to, (float)i / (float)pieces),
                          cairn_vec2_lerp(from, to, (float)(i + 1) / (float)pieces), width, color);
    }
}

static void draw_face(void* context, const cairn_nav_face* face)
{
    const block* part = context;
    const cli_gen_ground* ground = part->ground;
    const cairn_map_view* view = &ground->map->view;
    if (face->cell.x < part->first.x || face->cell.x > part->last.x || face->cell.y < part->first.y ||
        face->cell.y > part->last.y ||
        !ground->has_ground(ground->context, cairn_vec2_add(cairn_nav_face_middle(face), ground->origin))) {
        return;
    }
    for (uint32_t i = 0; i < face->corner_count; i++) {
        const cairn_vec2 from = cli_gen_ground_pixel(ground, cairn_nav_face_corner(face, i));
        const cairn_vec2 to = cli_gen_ground_pixel(ground, cairn_nav_face_corner(face, i + 1));
        if (cairn_nav_face_border(face, i) == CAIRN_NAV_BORDER_WALL) {
            draw_edge(&view->canvas, from, to, cairn_min(wall_width, view->scale / least_scale_for_edges),
                      wall_color);
        } else if (view->scale >= least_scale_for_edges && cairn_is_first_of_twin_edges(from, to)) {
            draw_edge(&view->canvas, from, to, edge_width, edge_color);
        }
    }
}

// `corner` is a tile's, from the origin. The mesh has a ring of tiles more, so the block's rim is as in the
// game.
static cairn_status draw_block(cli_gen_ground* ground, cairn_vec2 corner, cairn_vec2 end, float radius)
{
    const cairn_vec2 inset = {1, 1};
    const cairn_vec2 low = cairn_vec2_add(corner, inset);
    const cairn_vec2 high = {cairn_clamp(end.x, low.x, corner.x + BLOCK - inset.x),
                             cairn_clamp(end.y, low.y, corner.y + BLOCK - inset.y)};
    const cairn_vec2 ring = {CAIRN_GROUND_TILE_SIZE, CAIRN_GROUND_TILE_SIZE};
    const cli_gen_box box = {cairn_vec2_add(ground->origin, cairn_vec2_subtract(low, ring)),
                             cairn_vec2_add(ground->origin, cairn_vec2_add(high, ring))};
    const cairn_status status = cli_gen_ground_cover(ground, box, radius);
    if (status == CAIRN_OK) {
        block part = {ground, cairn_navmesh_cell_at(ground->mesh, low),
                      cairn_navmesh_cell_at(ground->mesh, high)};
        cairn_navmesh_visit(ground->mesh, cairn_vec2_subtract(low, ring), cairn_vec2_add(high, ring),
                            draw_face, &part);
    }
    return status;
}

static float tile_edge_before(float metres)
{
    return (floorf(metres / CAIRN_GROUND_TILE_SIZE + 0.5F) - 0.5F) * CAIRN_GROUND_TILE_SIZE;
}

cairn_status cli_gen_draw_mesh(cli_gen_ground* ground)
{
    cli_gen_map* map = ground->map;
    const cli_gen_request* request = map->request;
    if (!request->wants_mesh || !cli_gen_ground_has_room(ground, "mesh", true)) {
        return CAIRN_OK;
    }
    const float radius = request->radius > 0 ? request->radius : cli_gen_player_radius(ground->registry);
    const cairn_map_view* view = &map->view;
    const cairn_vec2 size = cairn_vec2_scale(
        cairn_vec2_make((float)view->canvas.width, (float)view->canvas.height), 1 / view->scale);
    const cairn_vec2 start =
        cairn_vec2_subtract(cairn_vec2_scale(view->origin, -1 / view->scale), ground->origin);
    const cairn_vec2 first = {tile_edge_before(start.x), tile_edge_before(start.y)};
    const cairn_vec2 end = cairn_vec2_add(start, size);
    cairn_raster_fill(&view->canvas, 0, 0, view->canvas.width, view->canvas.height,
                      cairn_fade_color(cli_gen_white, veil));
    cairn_status status = CAIRN_OK;
    for (int32_t row = 0; first.y + (float)row * BLOCK < end.y && status == CAIRN_OK; row++) {
        for (int32_t column = 0; first.x + (float)column * BLOCK < end.x && status == CAIRN_OK; column++) {
            const cairn_vec2 corner = {first.x + (float)column * BLOCK, first.y + (float)row * BLOCK};
            status = draw_block(ground, corner, end, radius);
        }
    }
    cli_gen_legend_group(&map->legend, "Navigation mesh");
    cli_gen_legend_add(
        &map->legend, GEN_BAR, wall_color, "outline, for a radius of %s m",
        cairn_format_float(cairn_world_navmesh_def((cairn_allocator){0}, radius).agent_radius).text);
    if (view->scale >= least_scale_for_edges) {
        cli_gen_legend_add(&map->legend, GEN_BAR, edge_color, "between polygons");
    }
    return status;
}
