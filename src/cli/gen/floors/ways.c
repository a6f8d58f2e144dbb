// The ways through a floor, as dotted lines: true paths on the player's navigation mesh, with every door
// open.
#include "cli/gen/draw/symbol.h"
#include "cli/gen/floors/floor.h"

static const float clearance = 1.2F; // Metres from the outline.
static const float arm_reach = 1.5F; // Metres from which a key or the start counts as reached.
static const float joining = 0.6F;   // Metres from an earlier way at which another ends.
static const float dot_gap = 7;      // Pixels, as are the next two.
static const float main_dot = 2.1F;
static const float side_dot = 1.8F;

typedef struct trail {
    cli_gen_ground* ground;
    CAIRN_ARRAY(cairn_vec2) dots; // Pixels.
} trail;

static cairn_vec2 middle_of(const cairn_floor_room* box, int32_t x, int32_t y)
{
    return cairn_vec2_make((float)(box->x + x) + 0.5F, (float)(box->y + y) + 0.5F);
}

static bool is_open(const cairn_floor* layout, uint32_t room, cairn_vec2 point, float margin)
{
    bool open = true;
    for (uint32_t corner = 0; corner < 4 && open; corner++) {
        open = cairn_floor_room_has(layout, room,
                                    (int32_t)floorf(point.x + (corner % 2 == 0 ? -margin : margin)),
                                    (int32_t)floorf(point.y + (corner < 2 ? -margin : margin)));
    }
    return open;
}

cairn_vec2 cli_gen_room_heart(const cairn_floor* layout, uint32_t room)
{
    const cairn_floor_room* box = &layout->rooms[room];
    const cairn_vec2 middle = {(float)box->x + (float)box->width / 2, (float)box->y + (float)box->height / 2};
    cairn_vec2 best = middle;
    float least_cost = is_open(layout, room, middle, clearance) ? 0 : INFINITY;
    for (int32_t i = 0; i < box->width * box->height; i++) {
        const cairn_vec2 point = middle_of(box, i % box->width, i / box->width);
        const float penalty = is_open(layout, room, point, 2 * clearance) ? 0 : 2 * clearance;
        const float cost = cairn_vec2_distance(point, middle) + penalty;
        if (cost < least_cost && is_open(layout, room, point, 0) && is_open(layout, room, point, clearance)) {
            least_cost = cost;
            best = point;
        }
    }
    return best;
}

static cairn_status furnish(const void* context, CAIRN_MAYBE_UNUSED cli_gen_box box, cairn_placements* things)
{
    const cairn_placements* all = &((const cairn_halls_floor*)context)->placements;
    for (uint32_t i = 0; i < all->count; i++) {
        if (!cairn_placements_add(things, all->items[i])) {
            return CAIRN_OUT_OF_MEMORY;
        }
    }
    return CAIRN_OK;
}

static bool has_ground(const void* context, cairn_vec2 position)
{
    const cairn_floor* layout = &((const cairn_halls_floor*)context)->layout;
    return cairn_floor_room_at(layout, (int32_t)floorf(position.x), (int32_t)floorf(position.y)) !=
           CAIRN_FLOOR_NONE;
}

cairn_status cli_gen_floor_ground(const cli_gen_halls* halls, const cairn_halls_floor* floor,
                                  cli_gen_map* map, cli_gen_ground* ground, cairn_report* report)
{
    *ground = (cli_gen_ground){.map = map,
                               .registry = halls->registry,
                               .report = report,
                               .whole = {floor->low, floor->high},
                               .furnish = furnish,
                               .has_ground = has_ground,
                               .context = floor};
    for (uint32_t i = 0; i < floor->placements.count; i++) {
        if (!cli_gen_note_route(ground, &floor->placements.items[i])) {
            return CAIRN_OUT_OF_MEMORY;
        }
    }
    return CAIRN_OK;
}

static bool joins(const trail* drawn, uint32_t earlier_count, cairn_vec2 dot)
{
    const float near = cairn_max(joining * drawn->ground->map->view.scale, dot_gap);
    for (uint32_t i = 0; i < earlier_count; i++) {
        if (cairn_vec2_distance(drawn->dots.items[i], dot) < near) {
            return true;
        }
    }
    return false;
}

// From the path's end back toward its start.
static bool draw_dots(trail* drawn, const cairn_path* path, float radius, cairn_color color)
{
    const cli_gen_map* map = drawn->ground->map;
    const uint32_t earlier_count = drawn->dots.count;
    float to_next_dot = 0;
    for (uint32_t i = path->point_count; i > 1; i--) {
        const cairn_vec2 from = cli_gen_ground_pixel(drawn->ground, path->points[i - 1]);
        const cairn_vec2 to = cli_gen_ground_pixel(drawn->ground, path->points[i - 2]);
        const float length = cairn_vec2_distance(from, to);
        while (to_next_dot < length) {
            const cairn_vec2 dot = cairn_vec2_lerp(from, to, to_next_dot / length);
            if (joins(drawn, earlier_count, dot)) {
                return true;
            }
            if (!CAIRN_ARRAY_PUSH((cairn_allocator){0}, &drawn->dots, dot)) {
                return false;
            }
            cairn_raster_disc(&map->view.canvas, dot, radius + 1, cairn_fade_color(cli_gen_white, 0.8F));
            cairn_raster_disc(&map->view.canvas, dot, radius, color);
            cli_gen_labels_avoid(&map->labels, dot, radius, GEN_SLIGHT);
            to_next_dot += dot_gap;
        }
        to_next_dot -= length;
    }
    return true;
}

static cairn_status draw_way(trail* drawn, cairn_vec2 start, cairn_vec2 goal, float radius, cairn_color color)
{
    cairn_path path;
    const cairn_status status = cli_gen_ground_walk(drawn->ground, start, goal, &path);
    if (path.point_count == 0 || cairn_vec2_distance(path.points[path.point_count - 1], goal) > arm_reach) {
        color = cli_gen_blocked_color;
        cli_gen_legend_add(&drawn->ground->map->legend, GEN_DOTS, color, "blocked before its end");
    }
    return draw_dots(drawn, &path, radius, color) ? status : CAIRN_OUT_OF_MEMORY;
}

cairn_status cli_gen_draw_ways(cli_gen_ground* ground, const cairn_halls_floor* floor, cairn_color color)
{
    trail drawn = {.ground = ground};
    cli_gen_legend_add(&ground->map->legend, GEN_DOTS, color, "the shortest walk");
    cairn_status status =
        cli_gen_ground_cover(ground, ground->whole, cli_gen_player_radius(ground->registry));
    status = status == CAIRN_OK ? draw_way(&drawn, floor->start, floor->exit, main_dot, color) : status;
    for (uint32_t i = 0; i < floor->placements.count; i++) {
        const cairn_placement* thing = &floor->placements.items[i];
        for (uint32_t key = 0; key < floor->layout.key_count && thing->role == CAIRN_PLACED_KEY; key++) {
            if (status == CAIRN_OK && cairn_name_equals(thing->label, cairn_name_of(floor->keys[key]))) {
                status =
                    draw_way(&drawn, floor->start, thing->position, side_dot, cli_gen_distinct_color(key));
            }
        }
    }
    CAIRN_ARRAY_FREE((cairn_allocator){0}, &drawn.dots);
    return status;
}
