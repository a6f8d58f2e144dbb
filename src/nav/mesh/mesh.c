// Making a mesh, and telling it what is in the world.
#include "nav/mesh/mesh.h"

#include "base/check.h"

#define MAX_AGENT_RADIUS 64.0F
#define MIN_TILE_SIZE 1.0F
#define MAX_TILE_SIZE 4096.0F
#define MIN_TOLERANCE 0.005F
#define MAX_TOLERANCE 64.0F

enum {
    MAX_COVERED_TILES = 1 << 24
};

cairn_navmesh_def cairn_navmesh_defaults(void)
{
    return (cairn_navmesh_def){
        .agent_radius = 0.4F, .tile_size = 16.0F, .tolerance = 0.035F, .cache_bytes = 512 * 1024};
}

static cairn_nav_error check_def(const cairn_navmesh_def* def, cairn_nav_point* origin)
{
    if (!isfinite(def->agent_radius) || !isfinite(def->tile_size) || !isfinite(def->tolerance) ||
        !isfinite(def->origin.x) || !isfinite(def->origin.y)) {
        return CAIRN_NAV_ERROR_NOT_FINITE;
    }
    if (def->agent_radius < 0.0F || def->tile_size <= 0.0F || def->tolerance <= 0.0F) {
        return CAIRN_NAV_ERROR_NEGATIVE_SIZE;
    }
    const bool in_range = def->agent_radius <= MAX_AGENT_RADIUS && def->tile_size >= MIN_TILE_SIZE &&
                          def->tile_size <= MAX_TILE_SIZE && def->tolerance >= MIN_TOLERANCE &&
                          def->tolerance <= MAX_TOLERANCE && cairn_nav_to_point(def->origin, origin);
    return in_range ? CAIRN_NAV_NO_ERROR : CAIRN_NAV_ERROR_OUT_OF_RANGE;
}

cairn_nav_error cairn_navmesh_create(const cairn_navmesh_def* def, cairn_navmesh** mesh)
{
    *mesh = NULL;
    cairn_nav_point origin = {0};
    const cairn_nav_error error = check_def(def, &origin);
    if (error != CAIRN_NAV_NO_ERROR) {
        return error;
    }
    cairn_navmesh* made = cairn_allocate(def->allocator, sizeof *made);
    if (made == NULL) {
        return CAIRN_NAV_ERROR_OUT_OF_MEMORY;
    }
    made->def = *def;
    made->layout.origin = origin;
    made->layout.tile_size = (int32_t)cairn_nav_round((double)def->tile_size * CAIRN_NAV_STEPS_PER_METER);
    made->growth =
        (int32_t)((def->agent_radius + def->tolerance) * CAIRN_NAV_STEPS_PER_METER) + 2 * CAIRN_NAV_MARGIN;
    cairn_nav_store_start(&made->store, def->allocator);
    cairn_nav_builder_start(&made->builder, &made->store, def, made->layout.tile_size);
    *mesh = made;
    return CAIRN_NAV_NO_ERROR;
}

void cairn_navmesh_destroy(cairn_navmesh* mesh)
{
    if (mesh == NULL) {
        return;
    }
    cairn_nav_store* store = &mesh->store;
    for (uint32_t i = 0; i < mesh->places.capacity; i++) {
        cairn_nav_place* place = cairn_nav_pointer_in(&mesh->places, i);
        if (place != NULL) {
            cairn_nav_tile_clear(store, &place->tile);
            cairn_nav_store_give(store, place->source);
            cairn_nav_store_give(store, place);
        }
    }
    for (uint32_t i = 0; i < mesh->loose_shapes.capacity; i++) {
        cairn_nav_store_give(store, cairn_nav_pointer_in(&mesh->loose_shapes, i));
    }
    cairn_table_free(store->counted, &mesh->places);
    cairn_table_free(store->counted, &mesh->loose_shapes);
    cairn_table_free(store->counted, &mesh->buckets);
    CAIRN_ARRAY_FREE(store->counted, &mesh->ready);
    CAIRN_ARRAY_FREE(store->counted, &mesh->records);
    CAIRN_ARRAY_FREE(store->counted, &mesh->splits);
    CAIRN_ARRAY_FREE(store->counted, &mesh->islands.parents);
    CAIRN_ARRAY_FREE(store->counted, &mesh->islands.districts);
    CAIRN_ARRAY_FREE(store->counted, &mesh->islands.open);
    CAIRN_ARRAY_FREE(store->counted, &mesh->islands.links);
    cairn_nav_builder_stop(&mesh->builder);
    cairn_nav_store_stop(store);
    cairn_free(mesh->def.allocator, mesh, sizeof *mesh);
}

const cairn_navmesh_def* cairn_navmesh_settings(const cairn_navmesh* mesh)
{
    return &mesh->def;
}

// False if the tile lies wholly out of range.
static bool corner_of(const cairn_navmesh* mesh, cairn_nav_cell cell, cairn_nav_point* corner)
{
    const int64_t size = mesh->layout.tile_size;
    const int64_t x = mesh->layout.origin.x + cell.x * size;
    const int64_t y = mesh->layout.origin.y + cell.y * size;
    if (x > CAIRN_NAV_RANGE_STEPS || y > CAIRN_NAV_RANGE_STEPS || x + size < -CAIRN_NAV_RANGE_STEPS ||
        y + size < -CAIRN_NAV_RANGE_STEPS) {
        return false;
    }
    *corner = (cairn_nav_point){(int32_t)x, (int32_t)y};
    return true;
}

// One that is new is not placed, so the next update clears it away unless the caller goes on to place it.
static cairn_nav_place* place_at(cairn_navmesh* mesh, cairn_nav_cell cell, cairn_nav_point corner)
{
    cairn_nav_place* place = cairn_table_get_pointer(&mesh->places, cairn_nav_cell_key(cell));
    if (place != NULL) {
        return place;
    }
    place = cairn_nav_store_take(&mesh->store, sizeof *place);
    if (place == NULL ||
        !cairn_table_set_pointer(mesh->store.counted, &mesh->places, cairn_nav_cell_key(cell), place)) {
        cairn_nav_store_give(&mesh->store, place);
        return NULL;
    }
    *place = (cairn_nav_place){.tile = {.cell = cell, .low = corner, .size = mesh->layout.tile_size}};
    cairn_nav_mark_dirty(mesh, place);
    return place;
}

cairn_nav_error cairn_navmesh_place_tile(cairn_navmesh* mesh, cairn_nav_cell cell,
                                         const cairn_nav_shape* shapes, uint32_t shape_count)
{
    CAIRN_ASSERT(shapes != NULL || shape_count == 0);
    cairn_nav_point corner = {0};
    if (!corner_of(mesh, cell, &corner)) {
        return CAIRN_NAV_ERROR_OUT_OF_RANGE;
    }
    mesh->records.count = 0;
    for (uint32_t i = 0; i < shape_count; i++) {
        const cairn_nav_error error =
            cairn_nav_record_add(mesh->store.counted, &mesh->records, &shapes[i], corner);
        if (error != CAIRN_NAV_NO_ERROR) {
            return error;
        }
    }
    cairn_nav_place* place = place_at(mesh, cell, corner);
    if (place == NULL) {
        return CAIRN_NAV_ERROR_OUT_OF_MEMORY;
    }
    if (place->placed && cairn_nav_source_is_same(mesh, place->source)) {
        return CAIRN_NAV_NO_ERROR;
    }
    cairn_nav_source* source = shape_count > 0 ? cairn_nav_source_add(mesh, corner, false) : NULL;
    if (source == NULL && shape_count > 0) {
        return CAIRN_NAV_ERROR_OUT_OF_MEMORY;
    }
    cairn_nav_source_remove(mesh, place->source);
    place->source = source;
    place->placed = true;
    cairn_nav_mark_dirty(mesh, place);
    return CAIRN_NAV_NO_ERROR;
}

cairn_nav_error cairn_navmesh_cover(cairn_navmesh* mesh, cairn_vec2 low, cairn_vec2 high)
{
    if (!isfinite(low.x) || !isfinite(low.y) || !isfinite(high.x) || !isfinite(high.y)) {
        return CAIRN_NAV_ERROR_NOT_FINITE;
    }
    if (high.x < low.x || high.y < low.y) {
        return CAIRN_NAV_ERROR_NEGATIVE_SIZE;
    }
    cairn_nav_point first = {0};
    cairn_nav_point last = {0};
    if (!cairn_nav_to_point(low, &first) || !cairn_nav_to_point(high, &last)) {
        return CAIRN_NAV_ERROR_OUT_OF_RANGE;
    }
    const cairn_nav_range range = cairn_nav_range_of(mesh, first, last);
    if (cairn_nav_range_size(range) > MAX_COVERED_TILES) {
        return CAIRN_NAV_ERROR_OUT_OF_RANGE;
    }
    for (cairn_nav_cell cell = range.low; cell.y <= range.high.y; cell.y++) {
        for (cell.x = range.low.x; cell.x <= range.high.x; cell.x++) {
            const cairn_nav_place* place = cairn_table_get_pointer(&mesh->places, cairn_nav_cell_key(cell));
            const cairn_nav_error error = place != NULL && place->placed
                                              ? CAIRN_NAV_NO_ERROR
                                              : cairn_navmesh_place_tile(mesh, cell, NULL, 0);
            if (error != CAIRN_NAV_NO_ERROR) {
                return error;
            }
        }
    }
    return CAIRN_NAV_NO_ERROR;
}

void cairn_navmesh_remove_tile(cairn_navmesh* mesh, cairn_nav_cell cell)
{
    cairn_nav_place* place = cairn_table_get_pointer(&mesh->places, cairn_nav_cell_key(cell));
    if (place != NULL) {
        cairn_nav_source_remove(mesh, place->source);
        place->source = NULL;
        place->placed = false;
        cairn_nav_mark_dirty(mesh, place);
    }
}

cairn_nav_error cairn_navmesh_put_shape(cairn_navmesh* mesh, uint64_t id, const cairn_nav_shape* shape)
{
    const cairn_nav_point world = {0};
    mesh->records.count = 0;
    const cairn_nav_error error = cairn_nav_record_add(mesh->store.counted, &mesh->records, shape, world);
    cairn_nav_source* old = cairn_table_get_pointer(&mesh->loose_shapes, id);
    if (error != CAIRN_NAV_NO_ERROR || cairn_nav_source_is_same(mesh, old)) {
        return error;
    }
    cairn_nav_source* source = cairn_nav_source_add(mesh, world, true);
    if (source == NULL || !cairn_table_set_pointer(mesh->store.counted, &mesh->loose_shapes, id, source)) {
        cairn_nav_source_remove(mesh, source);
        return CAIRN_NAV_ERROR_OUT_OF_MEMORY;
    }
    cairn_nav_source_remove(mesh, old);
    return CAIRN_NAV_NO_ERROR;
}

void cairn_navmesh_remove_shape(cairn_navmesh* mesh, uint64_t id)
{
    cairn_nav_source* source = cairn_table_get_pointer(&mesh->loose_shapes, id);
    if (source != NULL) {
        cairn_table_remove(&mesh->loose_shapes, id);
        cairn_nav_source_remove(mesh, source);
    }
}

cairn_nav_counters cairn_navmesh_counters(const cairn_navmesh* mesh)
{
    return (cairn_nav_counters){
        .tiles = mesh->layout.tile_count,
        .polygons = mesh->layout.polygon_count,
        .vertices = mesh->layout.vertex_count,
        .islands = mesh->layout.island_count,
        .tiles_built = mesh->tiles_built,
        .cache_hits = mesh->builder.cache.hits,
        .cache_misses = mesh->builder.cache.misses,
        .bytes = sizeof *mesh + mesh->store.bytes,
    };
}
