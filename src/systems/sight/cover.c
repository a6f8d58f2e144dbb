// The grid is a window, cut into patches. A patch is stamped from the space when a question first needs it,
// and again after an obstacle in it has changed. The window moves to hold whatever is asked about, and grows
// if it has to move often, so where it happens to be shows in no answer.
#include "systems/sight/cover.h"
#include "space/observers.h"

#include "core/shortage.h"
#include "systems/motion/obstacle.h"
#include "systems/surroundings.h"
#include "vision/rows.h"

enum {
    PATCH_SIDE = 32, // Cells.
    FIRST_SIDE = 16, // Of the window, in patches. It is always a power of two.
    LARGEST_SIDE = CAIRN_VISION_MAX_SIDE / PATCH_SIDE,
    LARGEST_BOX = CAIRN_VISION_MAX_SIDE / 2, // Cells.
    MOST_MOVES_IN_A_FRAME = 4,
    FARTHEST_CELL = CAIRN_VISION_EXTENT / 2,
    MOST_WALLS_AT_A_FOOT = 16,
};

typedef struct patch {
    uint64_t changed_at; // A revision.
    bool is_stamped;
} patch;

struct cairn_cover {
    cairn_allocator allocator;
    const cairn_world* world;
    cairn_space* space;
    cairn_vision_grid* grid; // Null until it is first needed.
    vision_area window;      // In patches.
    patch* patches;          // They are fixed to the world, and wrap round this table.
    int64_t side;
    uint64_t revision;
    uint64_t moved_in; // The frame in which the window last moved,
    uint32_t moves;    // and how often.
    cairn_cover_gaps gaps;
};

static void* create_cover(cairn_allocator allocator)
{
    cairn_cover* cover = cairn_allocate(allocator, sizeof *cover);
    if (cover != NULL) {
        cover->allocator = allocator;
    }
    return cover;
}

static void drop_window(cairn_cover* cover)
{
    cairn_vision_grid_destroy(cover->grid);
    cairn_free(cover->allocator, cover->patches, (size_t)(cover->side * cover->side) * sizeof(patch));
    cover->grid = NULL;
    cover->patches = NULL;
    cover->window = (vision_area){0};
    cover->side = 0;
}

static void destroy_cover(void* cache)
{
    cairn_cover* cover = cache;
    drop_window(cover);
    cairn_free(cover->allocator, cover, sizeof *cover);
}

const cairn_resource_def cairn_cover_resource = {
    .name = "cover",
    .help = "How high each cell blocks sight.",
    .create_cache = create_cover,
    .destroy_cache = destroy_cover,
};

// Cells and heights.

// What is too far is held just beyond the farthest cell, where it can still be added to.
static int32_t cell_under(float metres)
{
    const float exact = metres / CAIRN_SIGHT_CELL_SIZE;
    if (!(fabsf(exact) < (float)FARTHEST_CELL)) {
        return exact < 0 ? -FARTHEST_CELL - 1 : FARTHEST_CELL + 1;
    }
    const int32_t toward_zero = (int32_t)exact;
    return toward_zero - (exact < (float)toward_zero ? 1 : 0);
}

cairn_vision_cell cairn_sight_cell_at(cairn_vec2 point)
{
    return (cairn_vision_cell){cell_under(point.x), cell_under(point.y)};
}

static uint32_t steps_in(float height)
{
    const float steps = height / CAIRN_SIGHT_HEIGHT_STEP + 0.5F;
    return steps > 0 ? (uint32_t)cairn_min(steps, CAIRN_VISION_FULL_HEIGHT) : 0;
}

uint32_t cairn_level_of(float height)
{
    const uint32_t steps = steps_in(height);
    return steps > 0 ? steps - 1 : 0;
}

uint32_t cairn_cells_in(float metres)
{
    return metres > 0 ? (uint32_t)(cairn_min(metres, CAIRN_MAX_SIGHT_RANGE) / CAIRN_SIGHT_CELL_SIZE) : 0;
}

cairn_vision_box cairn_box_spanning(cairn_vision_cell a, cairn_vision_cell b, uint32_t margin)
{
    const int64_t west = least_of(a.x, b.x) - margin;
    const int64_t north = least_of(a.y, b.y) - margin;
    return (cairn_vision_box){(int32_t)west, (int32_t)north,
                              (uint32_t)(most_of(a.x, b.x) + margin + 1 - west),
                              (uint32_t)(most_of(a.y, b.y) + margin + 1 - north)};
}

// Patches.

static patch* patch_at(const cairn_cover* cover, int64_t x, int64_t y)
{
    const uint64_t mask = (uint64_t)cover->side - 1;
    return &cover->patches[((uint64_t)y & mask) * (uint64_t)cover->side + ((uint64_t)x & mask)];
}

static bool holds(vision_area outer, vision_area inner)
{
    return inner.west >= outer.west && inner.east <= outer.east && inner.north >= outer.north &&
           inner.south <= outer.south;
}

// Zeroed if the entity is no obstacle, or is nowhere.
static cairn_vision_footprint footprint_of(const cairn_cover* cover, cairn_entity entity, cairn_pose pose)
{
    cairn_shape shape;
    if (!(pose.scale > 0) || !cairn_space_shape_of(cover->space, entity, CAIRN_LAYER_OBSTACLES, &shape)) {
        return (cairn_vision_footprint){0};
    }
    return (cairn_vision_footprint){pose.position, pose.facing, cairn_vec2_scale(shape.half_size, pose.scale),
                                    shape.radius * pose.scale,
                                    steps_in(cairn_obstacle_height(cover->world, entity) * pose.scale)};
}

static cairn_pose pose_of(const cairn_cover* cover, cairn_entity entity)
{
    cairn_pose pose;
    return cairn_space_pose_of(cover->space, entity, CAIRN_LAYER_OBSTACLES, &pose) ? pose : CAIRN_NOWHERE;
}

// The patches of the window that an obstacle reaches at a pose must be stamped again. It goes by the shape
// alone, since an obstacle that is leaving may no longer have its height.
static void unstamp(cairn_cover* cover, cairn_entity entity, cairn_pose pose, bool is_change)
{
    cairn_shape shape;
    if (!(pose.scale > 0) || !cairn_space_shape_of(cover->space, entity, CAIRN_LAYER_OBSTACLES, &shape)) {
        return;
    }
    const float reach = cairn_shape_reach(shape) * pose.scale;
    const cairn_vision_box box = cairn_box_spanning(
        cairn_sight_cell_at(cairn_vec2_subtract(pose.position, (cairn_vec2){reach, reach})),
        cairn_sight_cell_at(cairn_vec2_add(pose.position, (cairn_vec2){reach, reach})), 1);
    const vision_area area = overlap_of(squares_of(area_of(box), PATCH_SIDE), cover->window);
    for (int64_t y = area.north; y < area.south; y++) {
        for (int64_t x = area.west; x < area.east; x++) {
            patch* stale = patch_at(cover, x, y);
            *stale = (patch){.changed_at = is_change ? cover->revision : stale->changed_at};
        }
    }
}

static void note_obstacle(void* context, cairn_entity entity, const cairn_shape* shape, cairn_pose pose)
{
    cairn_cover* cover = context;
    cover->revision++;
    unstamp(cover, entity, pose_of(cover, entity), true);
    if (shape != NULL) {
        unstamp(cover, entity, pose, true);
    }
}

static bool is_gap(const cairn_cover* cover, cairn_entity entity)
{
    return cairn_entity_equals(entity, cover->gaps.first) || cairn_entity_equals(entity, cover->gaps.second);
}

static void change_gap(cairn_cover* cover, cairn_entity* gap, cairn_entity wanted)
{
    const cairn_pose pose = pose_of(cover, wanted);
    const cairn_entity next = footprint_of(cover, wanted, pose).height > 0 ? wanted : (cairn_entity){0};
    if (!cairn_entity_equals(*gap, next)) {
        unstamp(cover, *gap, pose_of(cover, *gap), false);
        unstamp(cover, next, pose, false);
        *gap = next;
    }
}

typedef struct stamping {
    cairn_cover* cover;
    cairn_vision_box box;
} stamping;

static void stamp_obstacle(void* context, const cairn_hit* hit)
{
    const stamping* work = context;
    const cairn_vision_footprint footprint =
        footprint_of(work->cover, hit->entity, pose_of(work->cover, hit->entity));
    if (!is_gap(work->cover, hit->entity)) {
        // One that is refused is too large or too far for any grid, and is refused every time.
        const cairn_vision_error refusal =
            cairn_vision_stamp_within(work->cover->grid, &footprint, work->box);
        (void)refusal;
    }
}

static void stamp_patch(cairn_cover* cover, int64_t x, int64_t y)
{
    const float side = PATCH_SIDE * CAIRN_SIGHT_CELL_SIZE;
    const float to_beyond_corners = side * 0.75F;
    stamping work = {cover, {(int32_t)x * PATCH_SIDE, (int32_t)y * PATCH_SIDE, PATCH_SIDE, PATCH_SIDE}};
    cairn_vision_clear(cover->grid, work.box);
    cairn_space_visit(cover->space, cairn_vec2_make(((float)x + 0.5F) * side, ((float)y + 0.5F) * side),
                      to_beyond_corners, (cairn_filter){.layers = 1U << CAIRN_LAYER_OBSTACLES},
                      stamp_obstacle, &work);
    patch_at(cover, x, y)->is_stamped = true;
}

// The window.

// Patches that enter have missed whatever changed while they were outside.
static bool place_window(cairn_cover* cover, int64_t west, int64_t north)
{
    const vision_area old = cover->window;
    const cairn_vision_cell corner = {(int32_t)west * PATCH_SIDE, (int32_t)north * PATCH_SIDE};
    if (cairn_vision_scroll(cover->grid, corner) != CAIRN_VISION_NO_ERROR) {
        return false;
    }
    cover->window = (vision_area){west, north, west + cover->side, north + cover->side};
    for (int64_t y = north; y < cover->window.south; y++) {
        for (int64_t x = west; x < cover->window.east; x++) {
            if (!holds(old, (vision_area){x, y, x + 1, y + 1})) {
                *patch_at(cover, x, y) = (patch){.changed_at = cover->revision};
            }
        }
    }
    return true;
}

static bool make_window(cairn_cover* cover, int64_t side, vision_area middle)
{
    drop_window(cover);
    const int64_t west = (middle.west + middle.east - side) / 2;
    const int64_t north = (middle.north + middle.south - side) / 2;
    const uint32_t cells = (uint32_t)side * PATCH_SIDE;
    const cairn_vision_grid_def def = {
        cover->allocator,
        {(int32_t)west * PATCH_SIDE, (int32_t)north * PATCH_SIDE, cells, cells},
        CAIRN_SIGHT_CELL_SIZE};
    cover->side = side;
    cover->moves = 0;
    cover->patches = cairn_allocate(cover->allocator, (size_t)(side * side) * sizeof(patch));
    if (cover->patches == NULL || cairn_vision_grid_create(&def, &cover->grid) != CAIRN_VISION_NO_ERROR) {
        drop_window(cover);
        return false;
    }
    return place_window(cover, west, north);
}

// It moves no farther than it must, so that it comes to rest over a crowd that it can hold.
static bool bring_window(cairn_cover* cover, vision_area area)
{
    const uint64_t frame = cairn_world_frame(cover->world);
    cover->moves = cover->moved_in == frame ? cover->moves + 1 : 1;
    cover->moved_in = frame;
    int64_t side = most_of(cover->side, FIRST_SIDE);
    side *= cover->moves > MOST_MOVES_IN_A_FRAME && side < LARGEST_SIDE ? 2 : 1;
    while (side < most_of(area.east - area.west, area.south - area.north) + 2) {
        side *= 2;
    }
    if (side != cover->side) {
        return make_window(cover, side, area);
    }
    return place_window(cover, most_of(least_of(cover->window.west, area.west), area.east - side),
                        most_of(least_of(cover->window.north, area.north), area.south - side));
}

cairn_cover* cairn_cover_of(cairn_self* self)
{
    cairn_cover* cover = cairn_resource(self, &cairn_cover_resource);
    if (cover->space == NULL) {
        cover->world = cairn_world_of(self);
        cover->space = cairn_space_of(self);
        cairn_space_watch(cover->space, CAIRN_LAYER_OBSTACLES, note_obstacle, cover);
    }
    return cover;
}

const cairn_vision_grid* cairn_cover_grid(cairn_self* self, cairn_cover* cover, cairn_vision_box box,
                                          cairn_cover_gaps gaps)
{
    const vision_area everywhere = {-FARTHEST_CELL, -FARTHEST_CELL, FARTHEST_CELL, FARTHEST_CELL};
    if (!holds(everywhere, area_of(box)) || box.width > LARGEST_BOX || box.height > LARGEST_BOX) {
        return NULL;
    }
    const vision_area area = squares_of(area_of(box), PATCH_SIDE);
    if ((cover->grid == NULL || !holds(cover->window, area)) && !bring_window(cover, area)) {
        cairn_complain_of_memory(self, "for the grid of sight");
        return NULL;
    }
    change_gap(cover, &cover->gaps.first, gaps.first);
    change_gap(cover, &cover->gaps.second, gaps.second);
    for (int64_t y = area.north; y < area.south; y++) {
        for (int64_t x = area.west; x < area.east; x++) {
            if (!patch_at(cover, x, y)->is_stamped) {
                stamp_patch(cover, x, y);
            }
        }
    }
    return cover->grid;
}

uint64_t cairn_cover_revision(const cairn_cover* cover)
{
    return cover->revision;
}

bool cairn_cover_has_changed(const cairn_cover* cover, cairn_vision_box box, uint64_t revision)
{
    if (revision == cover->revision) {
        return false;
    }
    const vision_area area = squares_of(area_of(box), PATCH_SIDE);
    bool has_changed = !holds(cover->window, area);
    for (int64_t y = area.north; y < area.south && !has_changed; y++) {
        for (int64_t x = area.west; x < area.east && !has_changed; x++) {
            has_changed = patch_at(cover, x, y)->changed_at > revision;
        }
    }
    return has_changed;
}

bool cairn_read_cover(cairn_self* self, cairn_vision_box box, uint8_t* heights)
{
    const cairn_vision_grid* grid = cairn_cover_grid(self, cairn_cover_of(self), box, (cairn_cover_gaps){0});
    return grid != NULL &&
           cairn_vision_read_box(grid, box, heights, (size_t)box.width * box.height) == CAIRN_VISION_NO_ERROR;
}

// Footholds. A wall's cells reach farther than the wall, so someone who touches it may stand in one, and
// would see out of both sides.

// An obstacle that the point is inside does not count, so that what is sunk a little in a wall is still seen.
static bool is_walled_off(const cairn_cover* cover, cairn_vec2 point, cairn_vec2 other, uint32_t level)
{
    cairn_hit hits[MOST_WALLS_AT_A_FOOT];
    const cairn_filter obstacles = {.layers = 1U << CAIRN_LAYER_OBSTACLES};
    const uint32_t count =
        cairn_space_cast_circle(cover->space, point, other, 0, obstacles, hits, MOST_WALLS_AT_A_FOOT);
    for (uint32_t i = 0; i < count; i++) {
        if (hits[i].distance > 0 && !is_gap(cover, hits[i].entity) &&
            footprint_of(cover, hits[i].entity, pose_of(cover, hits[i].entity)).height > level) {
            return true;
        }
    }
    return false;
}

bool cairn_find_foothold(const cairn_cover* cover, cairn_vec2 point, uint32_t level, cairn_vision_cell* cell)
{
    const cairn_vision_cell own = cairn_sight_cell_at(point);
    *cell = own;
    if (cairn_vision_height(cover->grid, own) <= level) {
        return true;
    }
    const int32_t reach = CAIRN_FOOTHOLD_REACH;
    float nearest = INFINITY;
    for (int32_t y = own.y - reach; y <= own.y + reach; y++) {
        for (int32_t x = own.x - reach; x <= own.x + reach; x++) {
            const cairn_vec2 middle =
                cairn_vec2_scale(cairn_vec2_make((float)x + 0.5F, (float)y + 0.5F), CAIRN_SIGHT_CELL_SIZE);
            const float distance = cairn_vec2_distance(point, middle);
            if (distance < nearest && cairn_vision_height(cover->grid, (cairn_vision_cell){x, y}) <= level &&
                !is_walled_off(cover, point, middle, level)) {
                nearest = distance;
                *cell = (cairn_vision_cell){x, y};
            }
        }
    }
    return nearest < INFINITY;
}
