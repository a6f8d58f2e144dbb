// From the draft to its things, its routes and its mesh, by the code that makes and checks the game's levels.
#include "editor/places/stage.h"
#include "game/faces.h"
#include "game/halls/pieces.h"
#include "game/halls/sample.h"
#include "game/level/kind.h"

static const cairn_vec2 usual_room = {12, 10}; // Metres to work in, for one that has no size yet.
static const float usual_walker = 0.4F;        // Metres of radius, where nothing walks.
static const float farthest_out = 1.5F; // Metres. The handle of what has strayed further stays within reach.

typedef struct tracing {
    cairn_allocator allocator;
    cairn_stage_layout* layout;
    bool out_of_memory;
} tracing;

static void keep_leg(void* context, const cairn_traced_leg* leg)
{
    tracing* work = context;
    cairn_stage_layout* layout = work->layout;
    const cairn_stage_leg kept = {leg->route,           leg->waypoint,    leg->goal,
                                  layout->points.count, leg->point_count, leg->arrives};
    for (uint32_t i = 0; i < leg->point_count && !work->out_of_memory; i++) {
        work->out_of_memory = !CAIRN_ARRAY_PUSH(work->allocator, &layout->points, leg->points[i]);
    }
    work->out_of_memory = work->out_of_memory || !CAIRN_ARRAY_PUSH(work->allocator, &layout->legs, kept);
}

static void keep_face(void* context, const cairn_nav_face* face)
{
    tracing* work = context;
    for (uint32_t i = 0; i < face->corner_count && !work->out_of_memory; i++) {
        const cairn_mesh_edge edge = {cairn_nav_face_corner(face, i), cairn_nav_face_corner(face, i + 1),
                                      cairn_nav_face_border(face, i) == CAIRN_NAV_BORDER_WALL};
        if (edge.is_wall || cairn_is_first_of_twin_edges(edge.from, edge.to)) {
            work->out_of_memory = !CAIRN_ARRAY_PUSH(work->allocator, &work->layout->mesh, edge);
        }
    }
}

// The mesh goes on outside the walls, where nobody may walk.
static void keep_face_inside(void* context, const cairn_nav_face* face)
{
    const cairn_stage_layout* layout = ((const tracing*)context)->layout;
    const cairn_vec2 middle = cairn_nav_face_middle(face);
    if (middle.x > layout->low.x && middle.x < layout->high.x && middle.y > layout->low.y &&
        middle.y < layout->high.y) {
        keep_face(context, face);
    }
}

static void keep_mesh(void* context, const cairn_navmesh* mesh, float radius)
{
    cairn_stage_layout* layout = ((tracing*)context)->layout;
    layout->mesh_radius = radius;
    cairn_navmesh_visit(mesh, layout->low, layout->high, keep_face_inside, context);
}

cairn_furnishings cairn_stage_furnishings(const cairn_stage* stage)
{
    const cairn_name name = cairn_name_of(stage->id);
    return stage->form == CAIRN_STAGE_TILE ? cairn_tile_furnishings(&stage->draft.tile, name)
                                           : cairn_landmark_furnishings(&stage->draft.landmark, name);
}

// Its size is that of a level which lays it, or else of any level of tiles, or else the default.
static void find_setting(cairn_stage* stage)
{
    const cairn_registry* registry = cairn_stage_registry(stage);
    const cairn_name name = cairn_name_of(stage->id);
    const float size = stage->form == CAIRN_STAGE_TILE
                           ? cairn_least_size_of_tile(registry, name, &stage->draft.tile)
                           : cairn_least_size_of_landmark(registry, name, &stage->draft.landmark);
    cairn_forest_settings plain;
    cairn_value_reset(CAIRN_TYPE(cairn_forest_settings), &plain);
    stage->layout.tile_size = plain.tile_size;
    uint32_t count = 0;
    const cairn_named_value* levels = cairn_registry_definitions(registry, CAIRN_TYPE(cairn_level), &count);
    for (uint32_t i = count; i > 0; i--) {
        const cairn_level* level = levels[i - 1].value;
        if (!cairn_level_has_rooms(level) && (size == 0 || size == level->tiles.tile_size)) {
            stage->layout.tile_size = level->tiles.tile_size;
            stage->layout.ambience = level->ambience;
        }
    }
}

static cairn_status lay_out_land(cairn_stage* stage, const cairn_route_tracer* tracer)
{
    cairn_stage_layout* layout = &stage->layout;
    find_setting(stage);
    const cairn_forest_sample sample = {.registry = cairn_stage_registry(stage),
                                        .furnishings = cairn_stage_furnishings(stage),
                                        .tile_size = layout->tile_size,
                                        .seed = stage->seed};
    layout->high = cairn_furnishings_corner(&sample.furnishings, layout->tile_size);
    layout->low = cairn_vec2_scale(layout->high, -1);
    cairn_status status = cairn_furnish_sample(&sample, &layout->placements);
    if (status == CAIRN_OVER_LIMIT) {
        layout->trouble = cairn_worded("It holds too many things to show.");
    }
    status = status == CAIRN_OK ? cairn_furnish_guests(stage) : status;
    return status == CAIRN_OK ? cairn_trace_sample_routes(&sample, tracer) : status;
}

// The selected furniture shows whatever its chance, or there might be nothing to see it by.
static cairn_status furnish_room(cairn_stage* stage, const cairn_named_value* room, cairn_report* report)
{
    cairn_stage_part part;
    cairn_furniture none = {0};
    cairn_furniture* selected = stage->selected.shelf == CAIRN_SHELF_FURNITURE &&
                                        cairn_staged_find(cairn_stage_subject(stage), stage->selected, &part)
                                    ? part.value
                                    : &none;
    const float chance = selected->chance;
    selected->chance = 1;
    const cairn_status status = cairn_furnish_room_sample(cairn_stage_registry(stage), room, stage->seed,
                                                          &stage->layout.placements, report);
    selected->chance = chance;
    return status;
}

static cairn_status lay_out_room(cairn_stage* stage, const cairn_route_tracer* tracer)
{
    cairn_stage_layout* layout = &stage->layout;
    const cairn_registry* registry = cairn_stage_registry(stage);
    const cairn_named_value room = {cairn_name_of(stage->id), stage->id, &stage->draft.room};
    const cairn_named_value* level = cairn_level_for_samples(registry);
    layout->ambience = level != NULL ? ((const cairn_level*)level->value)->ambience : (cairn_name){0};
    cairn_outline_read(registry, room.value, NULL, &layout->outline);
    layout->low = (cairn_vec2){0};
    layout->high = cairn_vec2_make((float)layout->outline.width, (float)layout->outline.height);
    layout->high = layout->outline.height > 0 ? layout->high : usual_room;
    cairn_report report = {.allocator = tracer->allocator};
    const cairn_status status = furnish_room(stage, &room, &report);
    if (report.count > 0) {
        layout->trouble = cairn_worded("It cannot be furnished: %s", report.messages[0].text);
    }
    cairn_report_free(&report);
    return status == CAIRN_OUT_OF_MEMORY ? status : cairn_trace_room_routes(registry, &room, tracer);
}

void cairn_lay_out_stage(cairn_stage* stage)
{
    cairn_stage_layout* layout = &stage->layout;
    stage->is_stale = false;
    layout->stamp++;
    layout->ambience = (cairn_name){0};
    layout->placements.count = 0;
    layout->legs.count = 0;
    layout->points.count = 0;
    layout->mesh.count = 0;
    layout->trouble.text[0] = '\0';
    if (!stage->has_draft) {
        return;
    }
    const bool is_on_route = stage->selected.shelf == CAIRN_SHELF_ROUTES;
    tracing work = {stage->editor->allocator, layout, false};
    const cairn_route_tracer tracer = {
        .allocator = work.allocator,
        .radius = stage->form == CAIRN_STAGE_ROOM ? stage->draft.room.walker_radius : usual_walker,
        .route = {is_on_route ? stage->selected.entry : 0},
        .on_leg = keep_leg,
        .on_mesh = stage->shows_mesh || is_on_route ? keep_mesh : NULL,
        .context = &work};
    const cairn_status status =
        stage->form == CAIRN_STAGE_ROOM ? lay_out_room(stage, &tracer) : lay_out_land(stage, &tracer);
    const bool is_listed = cairn_staged_list(work.allocator, cairn_stage_subject(stage), &layout->parts);
    if (!cairn_cast_show(&stage->cast, cairn_stage_registry(stage), &layout->placements) || !is_listed ||
        work.out_of_memory || status == CAIRN_OUT_OF_MEMORY) {
        layout->trouble = cairn_worded("There is not enough memory to show all of it.");
    }
}

bool cairn_stage_place_of(const cairn_stage* stage, const cairn_stage_part* part, cairn_vec2* place)
{
    if (part->handle.shelf == CAIRN_SHELF_DOORS) {
        *place = cairn_door_place(stage, part->value);
        return true;
    }
    if (part->at == NULL ||
        (part->handle.shelf == CAIRN_SHELF_SCATTER && part->radius != NULL && *part->radius == 0)) {
        return false;
    }
    const bool is_unset = part->handle.shelf == CAIRN_SHELF_STAIRS && cairn_vec2_is_zero(*part->at);
    const cairn_stage_layout* layout = &stage->layout;
    const cairn_vec2 near = {
        cairn_clamp(part->at->x, layout->low.x - farthest_out, layout->high.x + farthest_out),
        cairn_clamp(part->at->y, layout->low.y - farthest_out, layout->high.y + farthest_out)};
    *place = is_unset ? cairn_vec2_scale(layout->high, 0.5F) : near;
    return !is_unset || stage->selected.shelf == CAIRN_SHELF_STAIRS;
}

bool cairn_stage_copy_of(const cairn_stage* stage, const cairn_stage_part* part, uint32_t index,
                         cairn_pose* pose)
{
    if (part->handle.shelf != CAIRN_SHELF_FURNITURE) {
        const bool is_thing = part->turn != NULL && part->handle.shelf != CAIRN_SHELF_STAIRS;
        pose->facing = part->turn != NULL ? *part->turn * CAIRN_RADIANS_PER_DEGREE : 0;
        pose->scale = is_thing ? ((const cairn_tile_thing*)part->value)->scale : 1;
        return index == 0 && cairn_stage_place_of(stage, part, &pose->position);
    }
    const cairn_furniture* furniture = part->value;
    if (index >= cairn_furniture_count(furniture) || index >= CAIRN_MAX_THINGS_IN_A_ROOM) {
        return false;
    }
    if (index == 0) {
        *pose = (cairn_pose){.facing = furniture->turn * CAIRN_RADIANS_PER_DEGREE, .scale = furniture->scale};
        return cairn_stage_place_of(stage, part, &pose->position);
    }
    const cairn_floor_room box = cairn_outline_ground(&stage->layout.outline).box;
    cairn_room_piece piece;
    cairn_furniture_piece(furniture, cairn_plot_circle((cairn_vec2){0}, 0), index, &box, &piece);
    *pose = (cairn_pose){piece.plot.middle, piece.facing, furniture->scale};
    return true;
}

void cairn_stage_layout_free(cairn_stage* stage)
{
    const cairn_allocator allocator = stage->editor->allocator;
    cairn_stage_layout* layout = &stage->layout;
    CAIRN_ARRAY_FREE(allocator, &layout->parts);
    CAIRN_ARRAY_FREE(allocator, &layout->legs);
    CAIRN_ARRAY_FREE(allocator, &layout->points);
    CAIRN_ARRAY_FREE(allocator, &layout->mesh);
    cairn_placements_free(&layout->placements);
}
