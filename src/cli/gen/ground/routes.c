// Patrol routes on a map. Each is walked as its widest walker would walk it: from where that appears, and
// each leg from where the last one ended.
#include "game/routes/routes.h"
#include "base/number.h"
#include "cli/gen/ground/ground.h"

#include <stdio.h>

enum {
    MOST_ROUTES = 2000,
    NUMBER_SIZE = 12, // Pixels, as are the next two.
    LABEL_SIZE = 12,
    LABEL_REACH = 20,
};

// Pixels.
static const float least_scale_for_numbers = 6; // To a metre.
static const float line_width = 2;
static const float small_line_width = 1.4F;
static const float casing = 2; // The white that a line has, on both sides together.
static const float badge_radius = 7;
static const float dot_radius = 2.2F;
static const float head_size = 2.6F; // Widths of a line.
static const float heads_apart = 3;  // Widths of a line from the middle of a leg that is walked both ways.
static const float least_leg = 7;    // Widths of a line, to have an arrow.

static const float margin = 8;     // Metres round its waypoints in which a route may stray.
static const float same_place = 8; // Steps to a metre in which two routes' waypoints are compared.
static const cairn_color route_color = CAIRN_RGB(0x38177f);

typedef struct walk {
    cli_gen_ground* ground;
    const cairn_placement* thing;
    float width;
    cairn_vec2 at;
    bool is_missed[CAIRN_MAX_WAYPOINTS];
} walk;

static uint64_t key_of(const cairn_placement* thing)
{
    uint64_t key = thing->route.name.hash;
    for (uint32_t i = 0; i < cairn_placement_waypoint_count(thing); i++) {
        const cairn_vec2 at = cairn_vec2_scale(cairn_placement_waypoint(thing, i).at, same_place);
        key = cairn_mix(cairn_mix(key, (uint64_t)llroundf(at.x)), (uint64_t)llroundf(at.y));
    }
    return key;
}

static cli_gen_box box_of(const cairn_placement* thing)
{
    cli_gen_box box = {thing->position, thing->position};
    for (uint32_t i = 0; i < cairn_placement_waypoint_count(thing); i++) {
        const cairn_vec2 at = cairn_placement_waypoint(thing, i).at;
        box.low = cairn_vec2_make(cairn_min(box.low.x, at.x), cairn_min(box.low.y, at.y));
        box.high = cairn_vec2_make(cairn_max(box.high.x, at.x), cairn_max(box.high.y, at.y));
    }
    return box;
}

static bool shows(const cli_gen_map* map, cli_gen_box box)
{
    const cairn_vec2 low = cairn_map_view_point(&map->view, box.low);
    const cairn_vec2 high = cairn_map_view_point(&map->view, box.high);
    return high.x >= 0 && high.y >= 0 && low.x < (float)map->view.canvas.width &&
           low.y < (float)map->view.canvas.height;
}

bool cli_gen_note_route(cli_gen_ground* ground, const cairn_placement* thing)
{
    if (cairn_placement_waypoint_count(thing) == 0 || !shows(ground->map, box_of(thing))) {
        return true;
    }
    const float radius = cairn_walker_of(ground->registry, thing->preset, thing->scale).radius;
    const uint64_t key = key_of(thing);
    const uint64_t known = cairn_table_get(&ground->patrol_indices, key);
    if (known != CAIRN_ABSENT) {
        ground->patrols.items[known].radius = cairn_max(ground->patrols.items[known].radius, radius);
        return true;
    }
    return CAIRN_ARRAY_PUSH((cairn_allocator){0}, &ground->patrols, (cli_gen_patrol){*thing, radius}) &&
           cairn_table_set((cairn_allocator){0}, &ground->patrol_indices, key, ground->patrols.count - 1);
}

static void draw_path(const walk* way, const cairn_path* path, float width, cairn_color color)
{
    for (uint32_t i = 1; i < path->point_count; i++) {
        cairn_raster_line(&way->ground->map->view.canvas,
                          cli_gen_ground_pixel(way->ground, path->points[i - 1]),
                          cli_gen_ground_pixel(way->ground, path->points[i]), width, color);
    }
}

// At a fraction of the way along a path, pointing onward (1) or back (-1).
static void draw_head(const walk* way, const cairn_path* path, float fraction, float sense, cairn_color color)
{
    float left = fraction * (float)path->length;
    uint32_t i = 1;
    for (; i + 1 < path->point_count && left > cairn_vec2_distance(path->points[i - 1], path->points[i]);
         i++) {
        left -= cairn_vec2_distance(path->points[i - 1], path->points[i]);
    }
    const cairn_vec2 onward = cairn_vec2_normalize(cairn_vec2_subtract(path->points[i], path->points[i - 1]));
    const cairn_vec2 middle = cli_gen_ground_pixel(
        way->ground, cairn_vec2_add(path->points[i - 1], cairn_vec2_scale(onward, left)));
    cli_gen_draw_arrowhead(&way->ground->map->view.canvas, middle,
                           cairn_vec2_scale(onward, sense * head_size * way->width), color);
}

static void draw_leg(const walk* way, const cairn_path* path, cairn_vec2 goal, bool is_missed)
{
    const cairn_map_view* view = &way->ground->map->view;
    const cairn_color color = is_missed ? cli_gen_blocked_color : route_color;
    draw_path(way, path, way->width + casing, cairn_fade_color(cli_gen_white, 0.85F));
    draw_path(way, path, way->width, color);
    if (is_missed) {
        cairn_raster_line(&view->canvas, cairn_map_view_point(view, way->at),
                          cairn_map_view_point(view, goal), way->width / 2, color);
    }
    if (path->point_count < 2 || (float)path->length * view->scale < least_leg * way->width) {
        return;
    }
    const bool comes_back = way->thing->route.written->mode == CAIRN_ROUTE_BACK_AND_FORTH;
    const float apart = comes_back ? heads_apart * way->width / ((float)path->length * view->scale) : 0;
    draw_head(way, path, 0.5F + apart, 1, color);
    if (comes_back) {
        draw_head(way, path, 0.5F - apart, -1, color);
    }
}

static cairn_status walk_to(walk* way, uint32_t waypoint, bool is_drawn)
{
    const cairn_vec2 goal = cairn_placement_waypoint(way->thing, waypoint).at;
    cairn_path path;
    const cairn_status status = cli_gen_ground_walk(way->ground, way->at, goal, &path);
    if (path.point_count > 0) {
        way->at = cairn_vec2_add(way->ground->origin, path.points[path.point_count - 1]);
    }
    way->is_missed[waypoint] =
        path.point_count == 0 || cairn_vec2_distance(way->at, goal) > way->thing->route.written->threshold;
    if (is_drawn) {
        draw_leg(way, &path, goal, way->is_missed[waypoint]);
    }
    return status;
}

static void mark_waypoint(const walk* way, uint32_t index)
{
    cli_gen_map* map = way->ground->map;
    const cairn_vec2 position = cairn_placement_waypoint(way->thing, index).at;
    const cairn_vec2 pixel = cairn_map_view_point(&map->view, position);
    const cairn_color color = way->is_missed[index] ? cli_gen_blocked_color : route_color;
    const float threshold = way->thing->route.written->threshold * map->view.scale;
    const float radius = map->view.scale >= least_scale_for_numbers ? badge_radius : dot_radius;
    if (way->is_missed[index]) {
        cli_gen_legend_add(&map->legend, GEN_ARROW, color, "cannot reach its waypoint");
    }
    if (threshold > radius + casing) {
        cairn_raster_ring(&map->view.canvas, pixel, threshold, 1, color);
    }
    cairn_raster_disc(&map->view.canvas, pixel, radius + casing / 2, cli_gen_white);
    cli_gen_map_sign(map, GEN_DOT, position, radius, color);
    if (map->view.scale >= least_scale_for_numbers) {
        cli_gen_labels_avoid(&map->labels, pixel, radius / 2, GEN_MAJOR);
        const cli_gen_text_style style = {.size = NUMBER_SIZE, .is_bold = true, .ink = cli_gen_white};
        const cairn_number_text number = cairn_format_double(index + 1.0);
        cli_gen_draw_text(
            &map->view.canvas, &map->font, style,
            (int32_t)lroundf(pixel.x - (float)cli_gen_text_width(&map->font, style, number.text) / 2),
            (int32_t)lroundf(pixel.y - NUMBER_SIZE / 2.0F), number.text);
    }
}

static cairn_status draw_route(cli_gen_ground* ground, const cli_gen_patrol* patrol)
{
    const cairn_placement* thing = &patrol->thing;
    const uint32_t count = cairn_placement_waypoint_count(thing);
    const uint32_t legs = thing->route.written->mode == CAIRN_ROUTE_LOOP && count > 1 ? count : count - 1;
    const cli_gen_box box = box_of(thing);
    const cairn_vec2 room = {margin, margin};
    walk way = {ground, thing,
                ground->map->view.scale >= least_scale_for_numbers ? line_width : small_line_width,
                .at = thing->position};
    cairn_status status = cli_gen_ground_cover(
        ground, (cli_gen_box){cairn_vec2_subtract(box.low, room), cairn_vec2_add(box.high, room)},
        patrol->radius);
    for (uint32_t i = 0; i <= legs && status == CAIRN_OK; i++) {
        status = walk_to(&way, i % count, i > 0);
    }
    for (uint32_t i = 0; i < count; i++) {
        mark_waypoint(&way, i);
    }
    return status;
}

cairn_status cli_gen_draw_routes(cli_gen_ground* ground)
{
    cli_gen_map* map = ground->map;
    const bool is_asked_for = map->request->wants_routes;
    if ((map->request->is_bare && !is_asked_for) ||
        !cli_gen_ground_has_room(ground, "routes", is_asked_for)) {
        ground->patrols.count = 0;
    }
    if (ground->patrols.count > MOST_ROUTES) {
        cairn_report_add(ground->report, CAIRN_NOTE, (cairn_place){0},
                         "only the northernmost %d of %u routes are drawn; try fewer cells", MOST_ROUTES,
                         ground->patrols.count);
        ground->patrols.count = MOST_ROUTES;
    }
    if (ground->patrols.count > 0) {
        cli_gen_legend_group(&map->legend, "Patrols");
        cli_gen_legend_add(&map->legend, GEN_ARROW, route_color, "route, as it is walked");
        cli_gen_legend_add(&map->legend, GEN_DOT, route_color, "waypoint%s",
                           map->view.scale >= least_scale_for_numbers ? ", in order, and its wait" : "");
    }
    cairn_status status = CAIRN_OK;
    for (uint32_t i = 0; i < ground->patrols.count && status == CAIRN_OK; i++) {
        status = draw_route(ground, &ground->patrols.items[i]);
    }
    return status;
}

void cli_gen_label_routes(const cli_gen_ground* ground)
{
    const cli_gen_text_style style = {.size = LABEL_SIZE, .is_bold = true, .ink = route_color};
    for (uint32_t i = 0; i < ground->patrols.count && ground->map->view.scale >= least_scale_for_numbers;
         i++) {
        const cairn_placement* thing = &ground->patrols.items[i].thing;
        for (uint32_t k = 0; k < cairn_placement_waypoint_count(thing); k++) {
            const cairn_waypoint waypoint = cairn_placement_waypoint(thing, k);
            const float wait = waypoint.wait + thing->route.written->wait;
            char text[sizeof(cairn_number_text) + sizeof " s"];
            (void)snprintf(text, sizeof text, "%s s", cairn_format_float(wait).text);
            if (wait > 0 && cli_gen_map_shows(ground->map, waypoint.at)) {
                cli_gen_map_label(ground->map, waypoint.at, (cli_gen_leeway){.reach = LABEL_REACH}, style,
                                  text);
            }
        }
    }
}
