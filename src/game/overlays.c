#include "game/overlays.h"

#include "game/faces.h"

#include <cairn/systems/navigation.h>

// Lengths are in metres, and widths in pixels.
static const float face_width = 1;
static const float wall_width = 1.75F;
static const float path_width = 2.5F;
static const float corner_radius = 0.08F;
static const float label_drop = 1.2F; // Southward, so that it does not hide the walker.
static const float goal_radius = 0.3F;

enum {
    FACE_ALPHA = 14,
    EDGE_ALPHA = 56,
    TINT_ALPHA = 70,
};

static const cairn_color frontier_color = {170, 170, 190, 255};
static const cairn_color gate_color = {255, 150, 50, 255};
static const cairn_color area_colors[] = {
    {190, 110, 255, 255}, {90, 230, 120, 255}, {255, 110, 170, 255}, {240, 230, 90, 255}};
static const cairn_color waiting_color = {200, 200, 215, 255};
static const cairn_color failed_color = {255, 90, 80, 255};

typedef struct survey {
    cairn_pen pen;
    cairn_site* site;
} survey;

static cairn_pen thinned(cairn_pen pen, cairn_color color, uint8_t alpha, float width)
{
    color.alpha = alpha;
    return (cairn_pen){pen.private_board, color, width, 0};
}

static cairn_pen filler_of(cairn_pen pen, const cairn_nav_face* face)
{
    if (face->gated) {
        return thinned(pen, gate_color, TINT_ALPHA, 0);
    }
    return face->area > 0
               ? thinned(pen, area_colors[(face->area - 1) % CAIRN_COUNT_OF(area_colors)], TINT_ALPHA, 0)
               : thinned(pen, pen.color, FACE_ALPHA, 0);
}

static void draw_face(void* context, const cairn_nav_face* face)
{
    const survey* mesh = context;
    // A floor's mesh goes on outside its walls, where nobody can get.
    if (!cairn_site_has_ground(mesh->site, cairn_nav_face_middle(face))) {
        return;
    }
    const cairn_pen pen = mesh->pen;
    const cairn_vec2 first = cairn_nav_face_corner(face, 0);
    for (uint32_t i = 0; i < face->corner_count; i++) {
        const cairn_vec2 from = cairn_nav_face_corner(face, i);
        const cairn_vec2 to = cairn_nav_face_corner(face, i + 1);
        const cairn_nav_border border = cairn_nav_face_border(face, i);
        if (i > 0 && i + 1 < face->corner_count) {
            cairn_draw_polygon(filler_of(pen, face), (const cairn_vec2[]){first, from, to}, 3);
        }
        if (border != CAIRN_NAV_BORDER_NONE) {
            cairn_draw_line(thinned(pen, border == CAIRN_NAV_BORDER_WALL ? pen.color : frontier_color,
                                    UINT8_MAX, wall_width),
                            from, to);
        } else if (cairn_is_first_of_twin_edges(from, to)) {
            cairn_draw_line(thinned(pen, pen.color, EDGE_ALPHA, face_width), from, to);
        }
    }
}

static void draw_mesh(cairn_game* game, cairn_pen pen, const cairn_gizmos_query* view)
{
    cairn_self* host = cairn_host(game->world);
    const cairn_entity player = cairn_game_body(game);
    cairn_motion_query motion = {0};
    CAIRN_ASK(host, player, cairn_motion_query, &motion);
    const cairn_navmesh* mesh =
        cairn_world_navmesh(host, motion.radius * cairn_game_locate(game, player).scale);
    const cairn_vec2 reach = {view->reach, view->reach};
    if (mesh != NULL) {
        cairn_navmesh_visit(mesh, cairn_vec2_subtract(view->focus, reach), cairn_vec2_add(view->focus, reach),
                            draw_face, &(survey){pen, &game->site});
    }
}

static cairn_color color_of(const cairn_journey_query* journey, cairn_color usual)
{
    if (journey->is_waiting || journey->status == CAIRN_PATH_NOT_READY) {
        return waiting_color;
    }
    return journey->status == CAIRN_PATH_COMPLETE ? usual : failed_color;
}

static void draw_journey(cairn_pen pen, cairn_vec2 at, const cairn_journey_query* journey)
{
    pen = thinned(pen, color_of(journey, pen.color), UINT8_MAX, path_width);
    cairn_draw_label(pen, cairn_vec2_make(at.x, at.y + label_drop),
                     journey->is_waiting ? "waiting" : cairn_path_status_text(journey->status));
    cairn_draw_circle(pen, journey->goal, goal_radius);
    for (uint32_t i = 0; i < journey->corners.count; i++) {
        cairn_draw_line(pen, at, journey->corners.items[i]);
        at = journey->corners.items[i];
        cairn_draw_circle(pen, at, corner_radius);
    }
    // What it has not planned, or cannot walk.
    cairn_draw_line(thinned(pen, pen.color, 2 * EDGE_ALPHA, face_width), at, journey->goal);
}

static void draw_paths(cairn_world* world, cairn_pen pen, float blend)
{
    cairn_self* host = cairn_host(world);
    for (cairn_entity entity = cairn_world_next_entity(world, (cairn_entity){0});
         !cairn_entity_is_null(entity); entity = cairn_world_next_entity(world, entity)) {
        cairn_journey_query journey = {.wants_corners = true};
        cairn_appearance_query looks = {.blend = blend};
        if (CAIRN_ASK(host, entity, cairn_journey_query, &journey) && journey.is_going &&
            CAIRN_ASK(host, entity, cairn_appearance_query, &looks)) {
            draw_journey(pen, looks.position, &journey);
        }
        CAIRN_ARRAY_FREE(cairn_heap(host), &journey.corners);
    }
}

// The mesh is last, so that it is what the limit cuts short.
void cairn_draw_overlays(void* context, const cairn_gizmos_query* view)
{
    cairn_game* game = context;
    const cairn_pen paths = cairn_pen_for(cairn_host(game->world), "paths");
    const cairn_pen mesh = cairn_pen_for(cairn_host(game->world), "mesh");
    if (cairn_pen_shows(paths)) {
        draw_paths(game->world, paths, view->blend);
    }
    if (cairn_pen_shows(mesh)) {
        draw_mesh(game, mesh, view);
    }
}
