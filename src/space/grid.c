#include "space/grid.h"

#include "base/array.h"
#include "base/check.h"
#include "base/table.h"

#include <string.h>

enum {
    COORDINATE_BITS = 29,
    FARTHEST_CELL = (1 << (COORDINATE_BITS - 1)) - 2, // Whatever lies beyond shares the cells at the rim.
    MOST_CELLS_OF_A_SHAPE = 1024,   // A larger shape is kept in one cell that every query reads.
    EVERYWHERE = FARTHEST_CELL + 1, // That cell's x and y.
};

typedef struct link {
    uint32_t occupant;
    uint32_t next; // Plus one; 0 ends the list.
} link;

struct cairn_space {
    cairn_allocator allocator;
    float cells_per_metre;
    uint32_t used_layers;
    uint32_t layers_with_giants;
    CAIRN_ARRAY(cairn_occupant) occupants;
    CAIRN_ARRAY(uint32_t) free_occupants; // Has room for all.
    CAIRN_ARRAY(link) links;
    uint32_t free_link; // Plus one.
    cairn_table first_links;
    cairn_table occupant_of_entity;
    uint32_t watched_layers;
    cairn_shape_observer* observe;
    void* observer;
};

cairn_space* cairn_space_create(cairn_allocator allocator, float cell_size)
{
    CAIRN_ASSERT(cell_size > 0);
    cairn_space* space = cairn_allocate(allocator, sizeof *space);
    if (space != NULL) {
        space->allocator = allocator;
        space->cells_per_metre = 1 / cell_size;
    }
    return space;
}

void cairn_space_destroy(cairn_space* space)
{
    if (space == NULL) {
        return;
    }
    CAIRN_ARRAY_FREE(space->allocator, &space->occupants);
    CAIRN_ARRAY_FREE(space->allocator, &space->free_occupants);
    CAIRN_ARRAY_FREE(space->allocator, &space->links);
    cairn_table_free(space->allocator, &space->first_links);
    cairn_table_free(space->allocator, &space->occupant_of_entity);
    cairn_free(space->allocator, space, sizeof *space);
}

static int32_t cell_of(const cairn_space* space, float metres)
{
    const double cell = floor((double)metres * (double)space->cells_per_metre);
    if (cell >= FARTHEST_CELL) {
        return FARTHEST_CELL;
    }
    return cell > -FARTHEST_CELL ? (int32_t)cell : -FARTHEST_CELL; // A NaN comes here too.
}

static cairn_cell_range cells_under(const cairn_space* space, cairn_vec2 center, cairn_vec2 extent)
{
    return (cairn_cell_range){cell_of(space, center.x - extent.x), cell_of(space, center.y - extent.y),
                              cell_of(space, center.x + extent.x), cell_of(space, center.y + extent.y)};
}

static int64_t area_of(cairn_cell_range cells)
{
    return ((int64_t)cells.east - cells.west + 1) * ((int64_t)cells.south - cells.north + 1);
}

static uint64_t key_of_cell(int32_t x, int32_t y, uint32_t layer)
{
    const uint64_t mask = (1ULL << COORDINATE_BITS) - 1;
    return ((uint64_t)layer << COORDINATE_BITS | ((uint64_t)y & mask)) << COORDINATE_BITS |
           ((uint64_t)x & mask);
}

static uint64_t key_of_entity(cairn_entity entity, uint32_t layer)
{
    return (uint64_t)layer << 32U | entity.index;
}

// Plus one; 0 for an empty cell.
static uint32_t first_link(const cairn_space* space, uint64_t cell)
{
    return (uint32_t)(cairn_table_get(&space->first_links, cell) + 1);
}

static bool link_to_cell(cairn_space* space, uint32_t occupant, uint64_t cell)
{
    if (space->free_link == 0) {
        if (!CAIRN_ARRAY_PUSH(space->allocator, &space->links, (link){0, 0})) {
            return false;
        }
        space->free_link = space->links.count;
    }
    const uint32_t index = space->free_link - 1;
    const uint32_t next = first_link(space, cell);
    if (!cairn_table_set(space->allocator, &space->first_links, cell, index)) {
        return false;
    }
    space->free_link = space->links.items[index].next;
    space->links.items[index] = (link){occupant, next};
    return true;
}

// The cell's first link is the one freed, after it has given its occupant to the one that is leaving.
static void unlink_from_cell(cairn_space* space, uint32_t occupant, uint64_t cell)
{
    link* links = space->links.items;
    const uint32_t first = first_link(space, cell);
    uint32_t at = first;
    while (at != 0 && links[at - 1].occupant != occupant) {
        at = links[at - 1].next;
    }
    if (at == 0) {
        return;
    }
    links[at - 1].occupant = links[first - 1].occupant;
    const uint32_t rest = links[first - 1].next;
    if (rest == 0 || !cairn_table_set(space->allocator, &space->first_links, cell, rest - 1)) {
        cairn_table_remove(&space->first_links, cell);
    }
    links[first - 1].next = space->free_link;
    space->free_link = first;
}

static void leave_cells(cairn_space* space, uint32_t index)
{
    const cairn_occupant* occupant = &space->occupants.items[index];
    for (int32_t y = occupant->cells.north; y <= occupant->cells.south; y++) {
        for (int32_t x = occupant->cells.west; x <= occupant->cells.east; x++) {
            unlink_from_cell(space, index, key_of_cell(x, y, occupant->layer));
        }
    }
}

static void tell(const cairn_space* space, const cairn_occupant* occupant, const cairn_shape* shape)
{
    if ((space->watched_layers >> occupant->layer & 1U) != 0) {
        space->observe(space->observer, occupant->entity, shape, occupant->pose);
    }
}

static void evict(cairn_space* space, uint32_t index)
{
    cairn_occupant* occupant = &space->occupants.items[index];
    tell(space, occupant, NULL);
    leave_cells(space, index);
    cairn_table_remove(&space->occupant_of_entity, key_of_entity(occupant->entity, occupant->layer));
    occupant->entity = (cairn_entity){0};
    space->free_occupants.items[space->free_occupants.count++] = index;
}

static bool settle(cairn_space* space, uint32_t index, cairn_pose pose)
{
    cairn_occupant* occupant = &space->occupants.items[index];
    occupant->placed = cairn_place_shape(occupant->shape, pose);
    occupant->pose = pose;
    tell(space, occupant, &occupant->shape);
    cairn_cell_range cells =
        cells_under(space, occupant->placed.center, cairn_shape_extent(&occupant->placed));
    if (area_of(cells) > MOST_CELLS_OF_A_SHAPE) {
        cells = (cairn_cell_range){EVERYWHERE, EVERYWHERE, EVERYWHERE, EVERYWHERE};
        space->layers_with_giants |= 1U << occupant->layer;
    }
    if (memcmp(&cells, &occupant->cells, sizeof cells) == 0) {
        return true;
    }
    leave_cells(space, index);
    occupant->cells = cells;
    for (int32_t y = cells.north; y <= cells.south; y++) {
        for (int32_t x = cells.west; x <= cells.east; x++) {
            if (!link_to_cell(space, index, key_of_cell(x, y, occupant->layer))) {
                evict(space, index);
                return false;
            }
        }
    }
    return true;
}

bool cairn_space_put(cairn_space* space, cairn_entity entity, uint32_t layer, cairn_shape shape,
                     cairn_pose pose)
{
    CAIRN_ASSERT(layer < CAIRN_MAX_LAYERS && !cairn_entity_is_null(entity));
    const uint64_t earlier = cairn_table_get(&space->occupant_of_entity, key_of_entity(entity, layer));
    if (earlier != CAIRN_ABSENT) {
        evict(space, (uint32_t)earlier);
    }
    if (space->free_occupants.count == 0) {
        if (!CAIRN_ARRAY_RESERVE(space->allocator, &space->free_occupants, space->occupants.count + 1) ||
            !CAIRN_ARRAY_PUSH(space->allocator, &space->occupants, (cairn_occupant){0})) {
            return false;
        }
        space->free_occupants.items[space->free_occupants.count++] = space->occupants.count - 1;
    }
    const uint32_t index = space->free_occupants.items[space->free_occupants.count - 1];
    if (!cairn_table_set(space->allocator, &space->occupant_of_entity, key_of_entity(entity, layer), index)) {
        return false;
    }
    space->free_occupants.count--;
    space->used_layers |= 1U << layer;
    const cairn_cell_range no_cells = {0, 0, -1, -1};
    space->occupants.items[index] =
        (cairn_occupant){.entity = entity, .layer = layer, .cells = no_cells, .shape = shape};
    return settle(space, index, pose);
}

static uint64_t find(const cairn_space* space, cairn_entity entity, uint32_t layer)
{
    const uint64_t index = cairn_table_get(&space->occupant_of_entity, key_of_entity(entity, layer));
    return index != CAIRN_ABSENT && cairn_entity_equals(space->occupants.items[index].entity, entity)
               ? index
               : CAIRN_ABSENT;
}

bool cairn_space_move(cairn_space* space, cairn_entity entity, cairn_pose pose)
{
    bool kept_all = true;
    for (uint32_t layers = space->used_layers; layers != 0; layers &= layers - 1) {
        const uint64_t index = find(space, entity, (uint32_t)__builtin_ctz(layers));
        kept_all = (index == CAIRN_ABSENT || settle(space, (uint32_t)index, pose)) && kept_all;
    }
    return kept_all;
}

void cairn_space_remove(cairn_space* space, cairn_entity entity, uint32_t layer)
{
    const uint64_t index = find(space, entity, layer);
    if (index != CAIRN_ABSENT) {
        evict(space, (uint32_t)index);
    }
}

void cairn_space_list(const cairn_space* space, uint32_t layer, cairn_shape_observer* observe, void* context)
{
    for (uint32_t i = 0; i < space->occupants.count; i++) {
        const cairn_occupant* occupant = &space->occupants.items[i];
        if (!cairn_entity_is_null(occupant->entity) && occupant->layer == layer) {
            observe(context, occupant->entity, &occupant->shape, occupant->pose);
        }
    }
}

void cairn_space_watch(cairn_space* space, uint32_t layer, cairn_shape_observer* observe, void* context)
{
    CAIRN_ASSERT(layer < CAIRN_MAX_LAYERS);
    space->watched_layers = observe != NULL ? 1U << layer : 0;
    space->observe = observe;
    space->observer = context;
}

typedef struct search {
    const cairn_space* space;
    cairn_cell_range cells;
    cairn_entity ignore;
    cairn_occupant_visitor* visit;
    void* context;
} search;

static void visit_cell(const search* query, int32_t x, int32_t y, uint32_t layer)
{
    const cairn_space* space = query->space;
    for (uint32_t at = first_link(space, key_of_cell(x, y, layer)); at != 0;
         at = space->links.items[at - 1].next) {
        const cairn_occupant* occupant = &space->occupants.items[space->links.items[at - 1].occupant];
        // A shape in several cells is visited from the first that it shares with the query.
        const bool is_first = (x == occupant->cells.west || x == query->cells.west) &&
                              (y == occupant->cells.north || y == query->cells.north);
        if (is_first && !cairn_entity_equals(occupant->entity, query->ignore)) {
            query->visit(query->context, occupant);
        }
    }
}

void cairn_grid_visit(const cairn_space* space, cairn_vec2 center, cairn_vec2 extent, cairn_filter filter,
                      cairn_occupant_visitor* visit, void* context)
{
    const search query = {space, cells_under(space, center, extent), filter.ignore, visit, context};
    if (area_of(query.cells) > space->occupants.count) {
        for (uint32_t i = 0; i < space->occupants.count; i++) {
            const cairn_occupant* occupant = &space->occupants.items[i];
            if (!cairn_entity_is_null(occupant->entity) && (filter.layers >> occupant->layer & 1U) != 0 &&
                !cairn_entity_equals(occupant->entity, filter.ignore)) {
                visit(context, occupant);
            }
        }
        return;
    }
    for (uint32_t layers = filter.layers & space->used_layers; layers != 0; layers &= layers - 1) {
        const uint32_t layer = (uint32_t)__builtin_ctz(layers);
        for (int32_t y = query.cells.north; y <= query.cells.south; y++) {
            for (int32_t x = query.cells.west; x <= query.cells.east; x++) {
                visit_cell(&query, x, y, layer);
            }
        }
        if ((space->layers_with_giants >> layer & 1U) != 0) {
            visit_cell(&query, EVERYWHERE, EVERYWHERE, layer);
        }
    }
}
