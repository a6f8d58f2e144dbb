// The map of a floor. Walls and furniture are drawn from the obstacles that were really placed, so a gap on
// the map is a gap in the game.
#include "cli/gen/floors/floor.h"
#include "cli/gen/map.h"
#include "game/kits/kinds.h"
#include "game/map/sketch.h"

#include <inttypes.h>

enum {
    MARGIN = 3,        // Cells round the rooms.
    LARGEST_CELL = 20, // Pixels, as are the rest.
    NAME_SIZE = 15,
    SMALL_NAME_SIZE = 12,
    LEAST_CELL_FOR_LARGE_NAMES = 13,
    PLACE_NAME_SIZE = 16,
    LABEL_REACH = 24,
};

static const float sign_radius = GEN_MAJOR_SIGN;
static const cairn_color outside_color = CAIRN_RGB(0xe9e7e0);
static const cairn_color open_zone_color = CAIRN_RGB(0xfffdf6);
static const cairn_color wall_color = CAIRN_RGB(0x3b3640);
static const cairn_color window_color = CAIRN_RGB(0x6cc3f0);
static const cairn_color door_color = CAIRN_RGB(0xa9855c);
static const cairn_color furniture_color = CAIRN_RGB(0xbfa98c);
static const cairn_color exit_color = CAIRN_RGB(0x178a45);

typedef struct drawing {
    const cli_gen_halls* halls;
    const cairn_halls_floor* floor;
    cli_gen_map map;
    cli_gen_ground ground;
    cairn_sketchbook book;
    cairn_table windows; // The presets of every kit's windows.
} drawing;

static bool find_windows(drawing* work)
{
    const cairn_registry* registry = work->halls->registry;
    uint32_t count = 0;
    const cairn_named_value* kits = cairn_registry_definitions(registry, CAIRN_TYPE(cairn_kit), &count);
    bool ok = true;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_kit* kit = kits[i].value;
        const cairn_kit_plan* plan = cairn_registry_find(registry, CAIRN_TYPE(cairn_kit_plan), kits[i].name);
        for (uint32_t piece = 0; plan != NULL && piece < kit->pieces.count && ok; piece++) {
            ok = kit->pieces.items[piece].value.role != CAIRN_PIECE_WINDOW ||
                 cairn_table_set((cairn_allocator){0}, &work->windows,
                                 plan->pieces.items[piece].items[0].preset.hash, 0);
        }
    }
    return ok;
}

static cairn_color zone_color(uint32_t zone)
{
    return zone == CAIRN_FLOOR_NONE ? open_zone_color
                                    : cairn_mix_colors(cli_gen_white, cli_gen_distinct_color(zone), 0.2F);
}

static void draw_rooms(const drawing* work)
{
    const cairn_floor* layout = &work->floor->layout;
    const cairn_raster* canvas = &work->map.view.canvas;
    const int32_t cell = work->map.cell;
    cairn_raster_fill(canvas, 0, 0, canvas->width, canvas->height, outside_color);
    for (uint32_t room = 0; room < layout->room_count; room++) {
        const cairn_floor_room* box = &layout->rooms[room];
        for (int32_t i = 0; i < box->width * box->height; i++) {
            const int32_t x = box->x + i % box->width;
            const int32_t y = box->y + i / box->width;
            if (cairn_floor_room_has(layout, room, x, y)) {
                cairn_raster_fill(canvas, (x + MARGIN) * cell, (y + MARGIN) * cell, cell, cell,
                                  zone_color(box->zone));
            }
        }
    }
}

static void draw_wall(const drawing* work, const cairn_placement* thing, const cairn_sketch* sketch)
{
    const cairn_map_view* view = &work->map.view;
    // Pieces meet on half metres. Where those fall inside a pixel, a seam would show.
    const float overlap = work->map.cell % 2 == 0 ? 0.0F : 0.5F;
    cairn_raster_blot(view, thing, &sketch->footprint, overlap, wall_color);
    if (cairn_table_get(&work->windows, thing->preset.hash) != CAIRN_ABSENT) {
        cairn_raster_blot(view, thing, &sketch->footprint, -1, window_color);
    }
}

// What can be walked over is only hinted at.
static void draw_furniture(const cairn_map_view* view, const cairn_placement* thing,
                           const cairn_sketch* sketch)
{
    if (thing->role == CAIRN_PLACED_STAIRS) {
        cairn_raster_sketch(view, thing, sketch, CAIRN_STRATUM_SOLIDS, 1);
        return;
    }
    if (sketch->footprint.outline == CAIRN_BLOT_NONE) {
        cairn_raster_blot(view, thing, &sketch->largest, 0, cairn_fade_color(sketch->largest.color, 0.22F));
        return;
    }
    const cairn_color paint = sketch->blot_count > 0
                                  ? cairn_mix_colors(furniture_color, sketch->largest.color, 0.3F)
                                  : furniture_color;
    cairn_raster_blot(view, thing, &sketch->footprint, 0.3F, cairn_mix_colors(paint, cli_gen_ink, 0.45F));
    cairn_raster_blot(view, thing, &sketch->footprint, -0.7F, paint);
}

static bool draw_things(drawing* work, cairn_placement_role role)
{
    for (uint32_t i = 0; i < work->floor->placements.count; i++) {
        const cairn_placement* thing = &work->floor->placements.items[i];
        if (thing->role != role) {
            continue;
        }
        const cairn_sketch* sketch = cairn_sketch_of(&work->book, thing->preset);
        if (sketch == NULL) {
            return false;
        }
        if (role == CAIRN_PLACED_WALL) {
            draw_wall(work, thing, sketch);
        } else if (role == CAIRN_PLACED_SPAWNER) {
            cli_gen_map_spawner(&work->map, sketch->name, thing->position, 0.7F * sign_radius);
        } else {
            draw_furniture(&work->map.view, thing, sketch);
        }
        if (sketch->footprint.outline != CAIRN_BLOT_NONE) {
            const cairn_vec2 half = sketch->footprint.frame.half;
            cli_gen_labels_avoid(&work->map.labels, cairn_map_view_point(&work->map.view, thing->position),
                                 cairn_min(half.x, half.y) * thing->scale * work->map.view.scale, GEN_SLIGHT);
        }
    }
    return true;
}

static void draw_doors(const drawing* work)
{
    const cairn_floor* layout = &work->floor->layout;
    for (uint32_t i = 0; i < layout->door_count; i++) {
        const cairn_floor_door* door = &layout->doors[i];
        const bool is_locked = door->lock != CAIRN_FLOOR_NONE;
        const bool runs_east = door->side == CAIRN_NORTH || door->side == CAIRN_SOUTH;
        const cairn_raster_frame frame = {
            cairn_floor_door_middle(door),
            {CAIRN_DOORWAY_OPENING / 2.0F, is_locked ? CAIRN_MAX_WALL_DEPTH : 0.1F},
            runs_east ? cairn_vec2_make(1, 0) : cairn_vec2_make(0, 1)};
        cairn_raster_box(&work->map.view.canvas, cairn_map_view_frame(&work->map.view, frame),
                         is_locked ? cli_gen_distinct_color(door->lock) : door_color);
    }
}

static void mark_locks(drawing* work)
{
    const cairn_halls_floor* floor = work->floor;
    cli_gen_legend_group(&work->map.legend, "Locks");
    for (uint32_t key = 0; key < floor->layout.key_count; key++) {
        const cairn_color color = cli_gen_distinct_color(key);
        for (uint32_t i = 0; i < floor->layout.door_count; i++) {
            if (floor->layout.doors[i].lock == key) {
                const cairn_vec2 middle = cairn_floor_door_middle(&floor->layout.doors[i]);
                cli_gen_map_sign(&work->map, GEN_DOT, middle, 1.6F * sign_radius, color);
                cli_gen_map_sign(&work->map, GEN_DOT, middle, 1.4F * sign_radius, cli_gen_white);
                cli_gen_map_sign(&work->map, GEN_PADLOCK, middle, sign_radius, color);
            }
        }
        for (uint32_t i = 0; i < floor->placements.count; i++) {
            const cairn_placement* thing = &floor->placements.items[i];
            if (thing->role == CAIRN_PLACED_KEY &&
                cairn_name_equals(thing->label, cairn_name_of(floor->keys[key]))) {
                cli_gen_map_sign(&work->map, GEN_KEY, thing->position, 1.5F * sign_radius, color);
            }
        }
        cli_gen_legend_add(&work->map.legend, GEN_KEY, color, "key to %s", floor->keys[key]);
        cli_gen_legend_add(&work->map.legend, GEN_PADLOCK, color, "door to %s", floor->keys[key]);
        cli_gen_legend_add(&work->map.legend, GEN_SWATCH, zone_color(key), "%s and beyond", floor->keys[key]);
    }
}

static void name_rooms(const drawing* work)
{
    const cairn_floor* layout = &work->floor->layout;
    for (uint32_t room = 0; room < layout->room_count; room++) {
        const cli_gen_text_style style = {
            .size = work->map.cell >= LEAST_CELL_FOR_LARGE_NAMES ? NAME_SIZE : SMALL_NAME_SIZE,
            .ink = cli_gen_ink};
        cli_gen_map_label(&work->map, cli_gen_room_heart(layout, room),
                          (cli_gen_leeway){1.5F * (float)work->map.cell, .is_over_area = true}, style,
                          work->floor->rooms[room].name);
    }
}

static void list_building(drawing* work)
{
    cli_gen_legend* legend = &work->map.legend;
    cli_gen_legend_group(legend, "Building");
    cli_gen_legend_add(legend, GEN_SWATCH, open_zone_color, "rooms open from the start");
    cli_gen_legend_add(legend, GEN_BAR, wall_color, "wall");
    cli_gen_legend_add(legend, GEN_BAR, window_color, "window");
    cli_gen_legend_add(legend, GEN_BAR, door_color, "doorway");
    cli_gen_legend_add(legend, GEN_SWATCH, furniture_color, "furniture");
}

static cairn_status annotate(drawing* work)
{
    const cairn_halls_floor* floor = work->floor;
    cli_gen_map* map = &work->map;
    const cli_gen_symbol exit_symbol = floor->is_last ? GEN_STAR : GEN_STAIRS;
    cli_gen_legend_group(&map->legend, "The way through");
    cli_gen_legend_add(&map->legend, GEN_TARGET, cli_gen_start_color, "start");
    cairn_status status = cli_gen_draw_ways(&work->ground, floor, cli_gen_start_color);
    cli_gen_legend_add(&map->legend, exit_symbol, exit_color, "exit");
    status = status == CAIRN_OK ? cli_gen_draw_routes(&work->ground) : status;
    cli_gen_map_sign(map, GEN_TARGET, floor->start, sign_radius, cli_gen_start_color);
    cli_gen_map_sign(map, exit_symbol, floor->exit, 1.2F * sign_radius, exit_color);
    mark_locks(work);
    cli_gen_legend_group(&map->legend, "Population");
    const bool ok = draw_things(work, CAIRN_PLACED_SPAWNER);
    list_building(work);
    cli_gen_text_style style = {.size = PLACE_NAME_SIZE, .is_bold = true, .ink = cli_gen_start_color};
    cli_gen_map_label(map, floor->start, (cli_gen_leeway){.reach = LABEL_REACH}, style, "Start");
    style.ink = exit_color;
    cli_gen_map_label(map, floor->exit, (cli_gen_leeway){.reach = LABEL_REACH}, style, "Exit");
    name_rooms(work);
    cli_gen_label_routes(&work->ground);

    const cairn_floor* layout = &floor->layout;
    const uint32_t loops = layout->door_count + 1 - layout->room_count;
    cairn_text_format(&map->title, "%s, depth %u, seed %" PRIu64, work->halls->name,
                      work->halls->request->depth, work->halls->request->seed);
    cairn_text_format(&map->subtitle, "%u room%s, %u loop%s and %u lock%s, on %dx%d cells of 1 m",
                      layout->room_count, cairn_plural(layout->room_count), loops, cairn_plural(loops),
                      layout->key_count, cairn_plural(layout->key_count), layout->width, layout->height);
    return ok ? status : CAIRN_OUT_OF_MEMORY;
}

static bool draw_floor(drawing* work)
{
    work->map.view = cairn_map_view_from(&work->map.view, cairn_vec2_make(MARGIN, MARGIN));
    draw_rooms(work);
    draw_doors(work);
    return find_windows(work) && draw_things(work, CAIRN_PLACED_SCENERY) &&
           draw_things(work, CAIRN_PLACED_STAIRS) && draw_things(work, CAIRN_PLACED_WALL);
}

cairn_status cli_gen_write_floor_map(const cli_gen_halls* halls, const cairn_halls_floor* floor,
                                     cairn_report* report)
{
    drawing work = {halls, floor, .book = {.registry = halls->registry}};
    const cairn_tile_area cells = {-MARGIN, -MARGIN, floor->layout.width + 2 * MARGIN,
                                   floor->layout.height + 2 * MARGIN};
    cairn_status status = cli_gen_map_begin(&work.map, halls->request, cells, 1, LARGEST_CELL, report);
    if (status == CAIRN_OK && !draw_floor(&work)) {
        status = CAIRN_OUT_OF_MEMORY;
    }
    status =
        status == CAIRN_OK ? cli_gen_floor_ground(halls, floor, &work.map, &work.ground, report) : status;
    status = status == CAIRN_OK ? cli_gen_draw_mesh(&work.ground) : status;
    if (status == CAIRN_OK) {
        status = halls->request->is_bare ? cli_gen_draw_routes(&work.ground) : annotate(&work);
    }
    cli_gen_ground_free(&work.ground);
    cairn_sketchbook_free(&work.book);
    cairn_table_free((cairn_allocator){0}, &work.windows);
    return cli_gen_map_end(&work.map, status, report);
}
