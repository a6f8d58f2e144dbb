#include "space/grid.h"
#include "space/observers.h"

#include "base/array.h"
#include "base/check.h"
#include "base/table.h"

#include <string.h>

enum {
    COORDINATE_BITS = 29,
    FARTHEST_CELL = 1 << (COORDINATE_BITS - 2), // Whatever lies beyond shares the cells at the rim.
    MOST_CELLS_OF_A_SHAPE = 1024,               // A larger shape is kept in one cell that every query reads.
    EVERYWHERE = FARTHEST_CELL + 1,             // That cell's x and y.
    LINK_SIZE = 14,                             // So that a link is 64 bytes.
    BATCH_SIZE = 64,
    MOST_STOPS = 16,
};

// What is added to a shape's extent against rounding: a share of it, and metres.
#define SLACK_SHARE 0.0001F
#define SLACK_METRES 0.01F

// A cell knows a shape by a mention: its occupant's index, above these bits.
enum {
    WESTERNMOST = 1,  // The cell is in the shape's first column,
    NORTHERNMOST = 2, // or in its first row.
    MENTION_SHIFT = 2,
    MOST_OCCUPANTS = 1 << (32 - MENTION_SHIFT),
};

// Some of a cell's list. Only its first link may have room.
typedef struct link {
    uint32_t count;
    uint32_t next; // Plus one; 0 ends the list.
    uint32_t mentions[LINK_SIZE];
} link;

// The west, north, east and south of an upright box, which the processor works on at once.
typedef float sides __attribute__((vector_size(4 * sizeof(float)), aligned(sizeof(float))));
typedef int32_t whole_sides __attribute__((vector_size(sizeof(sides))));
typedef int64_t pairs_of_sides __attribute__((vector_size(sizeof(sides))));

// All that a search needs to pass over an occupant: a box that surely holds the shape, with its east and
// south negated so that one comparison tests all four. It is kept apart, so that many fit in the cache.
typedef struct outline {
    sides least;
} outline;

typedef struct watcher {
    uint32_t layer;
    cairn_shape_observer* observe;
    void* context;
} watcher;

struct cairn_space {
    cairn_allocator allocator;
    float cells_per_metre;
    uint32_t used_layers;
    uint32_t layers_with_giants;
    CAIRN_ARRAY(cairn_occupant) occupants;
    CAIRN_ARRAY(outline) outlines;        // Has room for one for each occupant.
    CAIRN_ARRAY(uint32_t) free_occupants; // Has room for all.
    CAIRN_ARRAY(link) links;
    uint32_t free_link; // Plus one.
    cairn_table first_links;
    CAIRN_ARRAY(uint32_t) first_siblings; // By entity index: its lowest layer's occupant plus one, or 0.
    uint32_t watched_layers;
    uint32_t watcher_count;
    watcher watchers[CAIRN_MAX_OBSERVERS];
    uint64_t revision;
};

cairn_space* cairn_space_create(const cairn_space_def* def)
{
    CAIRN_ASSERT(def->cell_size > 0);
    cairn_space* space = cairn_allocate(def->allocator, sizeof *space);
    if (space != NULL) {
        space->allocator = def->allocator;
        space->cells_per_metre = 1 / def->cell_size;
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
    CAIRN_ARRAY_FREE(space->allocator, &space->outlines);
    CAIRN_ARRAY_FREE(space->allocator, &space->links);
    cairn_table_free(space->allocator, &space->first_links);
    CAIRN_ARRAY_FREE(space->allocator, &space->first_siblings);
    cairn_free(space->allocator, space, sizeof *space);
}

CAIRN_INLINE sides sides_of(cairn_vec2 center, cairn_vec2 extent)
{
    return (sides){center.x, center.y, center.x, center.y} +
           (sides){-extent.x, -extent.y, extent.x, extent.y};
}

CAIRN_INLINE sides choose(whole_sides first_is_chosen, sides first, sides second)
{
    return (sides)(((whole_sides)first & first_is_chosen) | ((whole_sides)second & ~first_is_chosen));
}

CAIRN_INLINE cairn_cell_range cells_under(const cairn_space* space, sides box)
{
    const sides rim = (sides){1, 1, 1, 1} * (float)FARTHEST_CELL;
    sides exact = box * space->cells_per_metre;
    exact = choose(exact > -rim, exact, -rim); // A NaN goes to the rim too.
    exact = choose(exact < rim, exact, rim);
    const whole_sides toward_zero = __builtin_convertvector(exact, whole_sides);
    const whole_sides cells =
        toward_zero + (exact < __builtin_convertvector(toward_zero, sides)); // True is -1.
    return (cairn_cell_range){cells[0], cells[1], cells[2], cells[3]};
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

// Plus one; 0 for an entity with no shape.
static uint32_t first_sibling(const cairn_space* space, cairn_entity entity)
{
    return entity.index < space->first_siblings.count ? space->first_siblings.items[entity.index] : 0;
}

// Plus one; 0 for an empty cell.
static uint32_t first_link(const cairn_space* space, uint64_t cell)
{
    return (uint32_t)(cairn_table_get(&space->first_links, cell) + 1);
}

static bool link_to_cell(cairn_space* space, uint32_t mention, uint64_t cell)
{
    const uint32_t first = first_link(space, cell);
    if (first != 0 && space->links.items[first - 1].count < LINK_SIZE) {
        link* roomy = &space->links.items[first - 1];
        roomy->mentions[roomy->count++] = mention;
        return true;
    }
    if (space->free_link == 0) {
        if (!CAIRN_ARRAY_PUSH(space->allocator, &space->links, (link){0})) {
            return false;
        }
        space->free_link = space->links.count;
    }
    const uint32_t index = space->free_link - 1;
    if (!cairn_table_set(space->allocator, &space->first_links, cell, index)) {
        return false;
    }
    space->free_link = space->links.items[index].next;
    space->links.items[index] = (link){1, first, {mention}};
    return true;
}

static uint32_t* find_mention(link* links, uint32_t first, uint32_t occupant)
{
    for (uint32_t at = first; at != 0; at = links[at - 1].next) {
        for (uint32_t i = 0; i < links[at - 1].count; i++) {
            if (links[at - 1].mentions[i] >> MENTION_SHIFT == occupant) {
                return &links[at - 1].mentions[i];
            }
        }
    }
    return NULL;
}

// The gap is filled from the cell's first link, which is freed once it is empty.
static void unlink_from_cell(cairn_space* space, uint32_t occupant, uint64_t cell)
{
    const uint32_t first = first_link(space, cell);
    uint32_t* leaving = find_mention(space->links.items, first, occupant);
    if (leaving == NULL) {
        return;
    }
    link* head = &space->links.items[first - 1];
    *leaving = head->mentions[--head->count];
    if (head->count > 0) {
        return;
    }
    if (head->next == 0 || !cairn_table_set(space->allocator, &space->first_links, cell, head->next - 1)) {
        cairn_table_remove(&space->first_links, cell);
    }
    head->next = space->free_link;
    space->free_link = first;
}

// Which of a range's first column and first row a cell is in.
static uint32_t edges_at(cairn_cell_range cells, int32_t x, int32_t y)
{
    return (x == cells.west ? WESTERNMOST : 0U) | (y == cells.north ? NORTHERNMOST : 0U);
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

static void tell(const cairn_space* space, const cairn_occupant* occupant, const cairn_shape* shape,
                 cairn_pose pose)
{
    if ((space->watched_layers >> occupant->layer & 1U) == 0) {
        return;
    }
    for (const watcher* each = space->watchers; each < space->watchers + space->watcher_count; each++) {
        if (each->layer == occupant->layer) {
            each->observe(each->context, occupant->entity, shape, pose);
        }
    }
}

static void join_siblings(cairn_space* space, uint32_t index)
{
    cairn_occupant* occupants = space->occupants.items;
    uint32_t* at = &space->first_siblings.items[occupants[index].entity.index];
    while (*at != 0 && occupants[*at - 1].layer < occupants[index].layer) {
        at = &occupants[*at - 1].sibling;
    }
    occupants[index].sibling = *at;
    *at = index + 1;
}

static void leave_siblings(cairn_space* space, uint32_t index)
{
    cairn_occupant* occupants = space->occupants.items;
    uint32_t* at = &space->first_siblings.items[occupants[index].entity.index];
    while (*at != index + 1) {
        at = &occupants[*at - 1].sibling;
    }
    *at = occupants[index].sibling;
}

// The shape in a layer of whichever entity has this one's index, plus one; or 0.
CAIRN_INLINE uint32_t find(const cairn_space* space, cairn_entity entity, uint32_t layer)
{
    uint32_t at = first_sibling(space, entity);
    while (at != 0 && space->occupants.items[at - 1].layer < layer) {
        at = space->occupants.items[at - 1].sibling;
    }
    return at != 0 && space->occupants.items[at - 1].layer == layer ? at : 0;
}

// The same, unless it is that of another entity with the same index.
CAIRN_INLINE uint32_t find_own(const cairn_space* space, cairn_entity entity, uint32_t layer)
{
    const uint32_t at = find(space, entity, layer);
    return at != 0 && cairn_entity_equals(space->occupants.items[at - 1].entity, entity) ? at : 0;
}

static void evict(cairn_space* space, uint32_t index)
{
    cairn_occupant* occupant = &space->occupants.items[index];
    space->revision++;
    tell(space, occupant, NULL, occupant->pose);
    leave_cells(space, index);
    leave_siblings(space, index);
    occupant->entity = (cairn_entity){0};
    space->free_occupants.items[space->free_occupants.count++] = index;
}

static bool change_cells(cairn_space* space, uint32_t index, cairn_cell_range cells)
{
    cairn_occupant* occupant = &space->occupants.items[index];
    if (area_of(cells) > MOST_CELLS_OF_A_SHAPE) {
        cells = (cairn_cell_range){EVERYWHERE, EVERYWHERE, EVERYWHERE, EVERYWHERE};
        space->layers_with_giants |= 1U << occupant->layer;
    }
    leave_cells(space, index);
    occupant->cells = cells;
    for (int32_t y = cells.north; y <= cells.south; y++) {
        for (int32_t x = cells.west; x <= cells.east; x++) {
            if (!link_to_cell(space, index << MENTION_SHIFT | edges_at(cells, x, y),
                              key_of_cell(x, y, occupant->layer))) {
                evict(space, index);
                return false;
            }
        }
    }
    return true;
}

static void fit_to_pose(cairn_occupant* occupant, cairn_pose pose)
{
    occupant->placed = cairn_place_shape(occupant->shape, pose);
    occupant->extent = cairn_shape_extent(&occupant->placed);
}

// The occupant is already fitted to the pose, except perhaps for its position.
CAIRN_INLINE bool settle(cairn_space* space, uint32_t index, cairn_pose pose)
{
    cairn_occupant* occupant = &space->occupants.items[index];
    tell(space, occupant, &occupant->shape, pose);
    occupant->placed.center = pose.position;
    occupant->pose = pose;
    const cairn_vec2 at = pose.position;
    const cairn_vec2 extent = occupant->extent;
    const sides reach = (sides){extent.x, extent.y, extent.x, extent.y} * (1 + SLACK_SHARE) + SLACK_METRES;
    space->outlines.items[index].least = (sides){at.x, at.y, -at.x, -at.y} - reach;
    const cairn_cell_range cells = cells_under(space, sides_of(at, extent));
    return memcmp(&cells, &occupant->cells, sizeof cells) == 0 || change_cells(space, index, cells);
}

bool cairn_space_put(cairn_space* space, cairn_entity entity, uint32_t layer, cairn_shape shape,
                     cairn_pose pose)
{
    CAIRN_ASSERT(layer < CAIRN_MAX_LAYERS && !cairn_entity_is_null(entity));
    const uint32_t earlier = find(space, entity, layer);
    if (earlier != 0) {
        evict(space, earlier - 1);
    }
    if (space->free_occupants.count == 0) {
        if (space->occupants.count == MOST_OCCUPANTS ||
            !CAIRN_ARRAY_RESERVE(space->allocator, &space->free_occupants, space->occupants.count + 1) ||
            !CAIRN_ARRAY_RESERVE(space->allocator, &space->outlines, space->occupants.count + 1) ||
            !CAIRN_ARRAY_PUSH(space->allocator, &space->occupants, (cairn_occupant){0})) {
            return false;
        }
        space->free_occupants.items[space->free_occupants.count++] = space->occupants.count - 1;
    }
    const uint32_t index = space->free_occupants.items[space->free_occupants.count - 1];
    while (space->first_siblings.count <= entity.index) {
        if (!CAIRN_ARRAY_PUSH(space->allocator, &space->first_siblings, 0)) {
            return false;
        }
    }
    space->free_occupants.count--;
    space->revision++;
    space->used_layers |= 1U << layer;
    const cairn_cell_range no_cells = {0, 0, -1, -1};
    space->occupants.items[index] =
        (cairn_occupant){.entity = entity, .layer = layer, .cells = no_cells, .shape = shape, .pose = pose};
    join_siblings(space, index);
    fit_to_pose(&space->occupants.items[index], pose);
    return settle(space, index, pose);
}

bool cairn_space_move(cairn_space* space, cairn_entity entity, cairn_pose pose)
{
    space->revision++;
    bool kept_all = true;
    for (uint32_t at = first_sibling(space, entity); at != 0;) {
        const uint32_t index = at - 1;
        cairn_occupant* occupant = &space->occupants.items[index];
        at = occupant->sibling;
        if (!cairn_entity_equals(occupant->entity, entity)) {
            continue;
        }
        // A circle is the same whichever way it faces.
        if (pose.scale != occupant->pose.scale || !cairn_vec2_is_zero(occupant->shape.half_size)) {
            fit_to_pose(occupant, pose);
        }
        kept_all = settle(space, index, pose) && kept_all;
    }
    return kept_all;
}

void cairn_space_remove(cairn_space* space, cairn_entity entity, uint32_t layer)
{
    const uint32_t at = find_own(space, entity, layer);
    if (at != 0) {
        evict(space, at - 1);
    }
}

bool cairn_space_pose_of(const cairn_space* space, cairn_entity entity, uint32_t layer, cairn_pose* pose)
{
    const uint32_t at = find_own(space, entity, layer);
    if (at == 0) {
        return false;
    }
    *pose = space->occupants.items[at - 1].pose;
    return true;
}

bool cairn_space_shape_of(const cairn_space* space, cairn_entity entity, uint32_t layer, cairn_shape* shape)
{
    const uint32_t at = find_own(space, entity, layer);
    if (at == 0) {
        return false;
    }
    *shape = space->occupants.items[at - 1].shape;
    return true;
}

uint64_t cairn_space_revision(const cairn_space* space)
{
    return space->revision;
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
    for (const watcher* each = space->watchers; each < space->watchers + space->watcher_count; each++) {
        if (each->layer == layer && each->observe == observe && each->context == context) {
            return;
        }
    }
    CAIRN_ASSERT(layer < CAIRN_MAX_LAYERS && observe != NULL && space->watcher_count < CAIRN_MAX_OBSERVERS);
    space->watched_layers |= 1U << layer;
    space->watchers[space->watcher_count++] = (watcher){layer, observe, context};
}

CAIRN_INLINE bool may_touch(outline shape, sides most)
{
    const pairs_of_sides within = (pairs_of_sides)(shape.least <= most);
    return (within[0] & within[1]) == -1;
}

typedef struct search {
    const cairn_space* space;
    sides most; // The greatest outline that touches its box.
    cairn_cell_range cells;
    uint32_t ignored; // An occupant of the layer being searched, or UINT32_MAX.
    cairn_occupant_visitor* visit;
    void* context;
    uint32_t count; // Occupants that it has found, and has yet to visit.
    uint32_t* batch;
} search;

// A cell that a search looks in.
typedef struct stop {
    uint64_t key;
    uint32_t needed; // The bits that a mention must have.
    uint32_t first_link;
} stop;

CAIRN_INLINE void visit_batch(search* query)
{
    for (uint32_t i = 0; i < query->count; i++) {
        // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.ArraySubscript): each is written, then counted.
        const cairn_occupant* occupant = &query->space->occupants.items[query->batch[i]];
        __builtin_prefetch(&occupant->placed);
        __builtin_prefetch(&occupant->layer);
    }
    for (uint32_t i = 0; i < query->count; i++) {
        // NOLINTNEXTLINE(clang-analyzer-core.uninitialized.ArraySubscript): each is written, then counted.
        query->visit(query->context, &query->space->occupants.items[query->batch[i]]);
    }
    query->count = 0;
}

// Which shapes are near cannot be predicted, so they are sifted into a batch without a branch for each. One
// that is in several cells is taken from the first that it shares with the query.
CAIRN_INLINE void sift_cell(search* query, stop cell)
{
    const cairn_space* space = query->space;
    for (uint32_t at = cell.first_link; at != 0; at = space->links.items[at - 1].next) {
        if (query->count > BATCH_SIZE - LINK_SIZE) {
            visit_batch(query);
        }
        const link* here = &space->links.items[at - 1];
        for (uint32_t i = 0, count = here->count; i < count; i++) {
            const uint32_t mention = here->mentions[i];
            const uint32_t occupant = mention >> MENTION_SHIFT;
            query->batch[query->count] = occupant;
            query->count += (uint32_t)may_touch(space->outlines.items[occupant], query->most) &
                            (uint32_t)((mention & cell.needed) == cell.needed) &
                            (uint32_t)(occupant != query->ignored);
        }
    }
}

// A cell's slot leads to its link, and that to its shapes. Each step is taken for all the cells before the
// next, so that their waits for memory overlap.
CAIRN_INLINE void sift_cells(search* query, stop* cells, uint32_t count)
{
    const cairn_space* space = query->space;
    for (uint32_t i = 0; i < count; i++) {
        cells[i].first_link = first_link(space, cells[i].key);
        __builtin_prefetch(&space->links.items[cells[i].first_link != 0 ? cells[i].first_link - 1 : 0]);
    }
    for (uint32_t i = 0; i < count; i++) {
        sift_cell(query, cells[i]);
    }
}

CAIRN_INLINE stop stop_at(const search* query, int32_t x, int32_t y, uint32_t layer)
{
    const cairn_table* table = &query->space->first_links;
    const uint64_t key = key_of_cell(x, y, layer);
    __builtin_prefetch(&table->slots[cairn_table_home(table, key)]);
    return (stop){.key = key, .needed = (WESTERNMOST | NORTHERNMOST) & ~edges_at(query->cells, x, y)};
}

CAIRN_INLINE void sift_layer(search* query, uint32_t layer)
{
    stop cells[MOST_STOPS];
    uint32_t count = 0;
    for (int32_t y = query->cells.north; y <= query->cells.south; y++) {
        for (int32_t x = query->cells.west; x <= query->cells.east; x++) {
            cells[count++] = stop_at(query, x, y, layer);
            if (count == MOST_STOPS) {
                sift_cells(query, cells, count);
                count = 0;
            }
        }
    }
    if ((query->space->layers_with_giants >> layer & 1U) != 0) {
        cells[count++] = stop_at(query, EVERYWHERE, EVERYWHERE, layer);
    }
    sift_cells(query, cells, count);
}

void cairn_grid_visit(const cairn_space* space, cairn_vec2 center, cairn_vec2 extent, cairn_filter filter,
                      cairn_occupant_visitor* visit, void* context)
{
    if (space->first_links.count == 0) {
        return;
    }
    const sides box = sides_of(center, extent);
    uint32_t batch[BATCH_SIZE];
    search query = {.space = space,
                    .most = {box[2], box[3], -box[0], -box[1]},
                    .cells = cells_under(space, box),
                    .visit = visit,
                    .context = context,
                    .batch = batch};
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
        query.ignored = find_own(space, filter.ignore, layer) - 1;
        sift_layer(&query, layer);
    }
    visit_batch(&query);
}
