// A world's navigation meshes: a cache of its ground and of the obstacles in its space.
//
// A mesh is made when it is first prepared or asked for, so a world with no agents pays nothing. From then on
// the space reports each obstacle that comes, goes or moves, and the next question rebuilds the tiles that it
// touched. A mesh depends only on what is there, so one that is rebuilt after a load gives the same paths.
//
// An entity has one shape in a mesh: its gate if it has one, and else its obstacle. So a door, whose obstacle
// comes and goes as it shuts and opens, rebuilds nothing.
#include "base/array.h"
#include "space/observers.h"
#include "systems/navigation/gates.h"
#include "systems/navigation/ground.h"
#include "systems/navigation/sizes.h"
#include "systems/standard.h"
#include "systems/surroundings.h"

#include <string.h>

typedef struct sized_mesh {
    cairn_navmesh* mesh;
    CAIRN_ARRAY(cairn_ground_tile) tiles; // Those that it has, in the ground's order.
    bool is_spoilt;                       // It missed a change, for want of memory.
} sized_mesh;

typedef struct world_meshes {
    cairn_allocator allocator;
    cairn_nav_query* query;
    const cairn_space* space; // Null until the first mesh is made.
    CAIRN_ARRAY(cairn_gate) gates;
    CAIRN_ARRAY(cairn_ground_tile) open_ground;
    CAIRN_ARRAY(cairn_ground_tile) kept; // Room to work.
    sized_mesh sizes[CAIRN_AGENT_SIZE_COUNT];
    const sized_mesh* newest; // While a mesh is being filled, it alone is told of shapes.
} world_meshes;

static void drop_mesh(world_meshes* all, sized_mesh* sized)
{
    cairn_navmesh_destroy(sized->mesh);
    CAIRN_ARRAY_FREE(all->allocator, &sized->tiles);
    *sized = (sized_mesh){0};
}

static void destroy_meshes(void* cache)
{
    world_meshes* all = cache;
    for (uint32_t size = 0; size < CAIRN_AGENT_SIZE_COUNT; size++) {
        drop_mesh(all, &all->sizes[size]);
    }
    cairn_nav_query_destroy(all->query);
    CAIRN_ARRAY_FREE(all->allocator, &all->open_ground);
    CAIRN_ARRAY_FREE(all->allocator, &all->kept);
    CAIRN_ARRAY_FREE(all->allocator, &all->gates);
    cairn_free(all->allocator, all, sizeof *all);
}

static void* create_meshes(cairn_allocator allocator)
{
    world_meshes* all = cairn_allocate(allocator, sizeof *all);
    if (all == NULL) {
        return NULL;
    }
    all->allocator = allocator;
    all->query = cairn_nav_query_create(&(cairn_nav_query_def){.allocator = allocator});
    bool is_whole = all->query != NULL;
    for (int32_t y = -CAIRN_OPEN_GROUND_RINGS; y <= CAIRN_OPEN_GROUND_RINGS; y++) {
        for (int32_t x = -CAIRN_OPEN_GROUND_RINGS; x <= CAIRN_OPEN_GROUND_RINGS && is_whole; x++) {
            is_whole = CAIRN_ARRAY_PUSH(allocator, &all->open_ground, (cairn_ground_tile){x, y});
        }
    }
    if (!is_whole) {
        destroy_meshes(all);
    }
    return is_whole ? all : NULL;
}

const cairn_resource_def cairn_meshes_resource = {
    .name = "navigation",
    .help = "A navigation mesh for each size of agent.",
    .create_cache = create_meshes,
    .destroy_cache = destroy_meshes,
};

// A shape that a mesh refuses is nowhere, or beyond any ground.
static void note_in_mesh(sized_mesh* sized, cairn_entity entity, const cairn_nav_shape* footprint)
{
    const cairn_nav_error error = footprint != NULL
                                      ? cairn_navmesh_put_shape(sized->mesh, entity.index, footprint)
                                      : CAIRN_NAV_NO_ERROR;
    if (footprint == NULL || error != CAIRN_NAV_NO_ERROR) {
        cairn_navmesh_remove_shape(sized->mesh, entity.index);
    }
    sized->is_spoilt = sized->is_spoilt || error == CAIRN_NAV_ERROR_OUT_OF_MEMORY;
}

static void note_shape(world_meshes* all, cairn_entity entity, const cairn_shape* shape, cairn_pose pose,
                       cairn_nav_role role)
{
    cairn_nav_shape footprint = shape != NULL ? cairn_nav_shape_of(*shape, pose) : (cairn_nav_shape){0};
    footprint.role = role;
    footprint.gate = role == CAIRN_NAV_GATE ? cairn_entity_key(entity) : 0;
    for (sized_mesh* sized = all->sizes; sized < all->sizes + CAIRN_AGENT_SIZE_COUNT; sized++) {
        if (sized->mesh != NULL && (all->newest == NULL || all->newest == sized)) {
            note_in_mesh(sized, entity, shape != NULL ? &footprint : NULL);
        }
    }
}

static void note_obstacle(void* context, cairn_entity entity, const cairn_shape* shape, cairn_pose pose)
{
    world_meshes* all = context;
    cairn_pose of_gate;
    if (!cairn_space_pose_of(all->space, entity, CAIRN_LAYER_GATES, &of_gate)) {
        note_shape(all, entity, shape, pose, CAIRN_NAV_OBSTACLE);
    }
}

static void unlist_gate(world_meshes* all, cairn_entity entity)
{
    for (uint32_t i = 0; i < all->gates.count; i++) {
        if (cairn_entity_equals(all->gates.items[i].entity, entity)) {
            all->gates.items[i] = all->gates.items[--all->gates.count];
            return;
        }
    }
}

static void note_gate(void* context, cairn_entity entity, const cairn_shape* shape, cairn_pose pose)
{
    world_meshes* all = context;
    unlist_gate(all, entity);
    if (shape == NULL) {
        cairn_shape obstacle;
        const bool is_solid = cairn_space_shape_of(all->space, entity, CAIRN_LAYER_OBSTACLES, &obstacle);
        note_shape(all, entity, is_solid ? &obstacle : NULL, pose, CAIRN_NAV_OBSTACLE);
        return;
    }
    note_shape(all, entity, shape, pose, CAIRN_NAV_GATE);
    if (!CAIRN_ARRAY_PUSH(all->allocator, &all->gates, (cairn_gate){entity, pose.position})) {
        for (uint32_t size = 0; size < CAIRN_AGENT_SIZE_COUNT; size++) {
            all->sizes[size].is_spoilt = true;
        }
    }
}

static bool make_mesh(cairn_self* self, world_meshes* all, sized_mesh* sized, float radius)
{
    drop_mesh(all, sized);
    const cairn_navmesh_def def = cairn_world_navmesh_def(all->allocator, radius);
    if (cairn_navmesh_create(&def, &sized->mesh) != CAIRN_NAV_NO_ERROR) {
        return false;
    }
    cairn_space* space = cairn_space_of(self);
    all->space = space;
    all->newest = sized;
    cairn_space_list(space, CAIRN_LAYER_OBSTACLES, note_obstacle, all);
    cairn_space_list(space, CAIRN_LAYER_GATES, note_gate, all);
    all->newest = NULL;
    cairn_space_watch(space, CAIRN_LAYER_OBSTACLES, note_obstacle, all);
    cairn_space_watch(space, CAIRN_LAYER_GATES, note_gate, all);
    return true;
}

static void place_tile(sized_mesh* sized, cairn_ground_tile tile)
{
    const cairn_nav_error error =
        cairn_navmesh_place_tile(sized->mesh, (cairn_nav_cell){tile.x, tile.y}, NULL, 0);
    sized->is_spoilt = sized->is_spoilt || error == CAIRN_NAV_ERROR_OUT_OF_MEMORY;
}

// Both lists are in order, so they are walked side by side. A tile that is out of range stays bare.
static void follow_ground(world_meshes* all, sized_mesh* sized, const cairn_ground_tile* tiles,
                          uint32_t count, uint32_t most_new)
{
    const cairn_ground_tile* old = sized->tiles.items;
    if (count == sized->tiles.count && (count == 0 || memcmp(tiles, old, count * sizeof *tiles) == 0)) {
        return;
    }
    if (!CAIRN_ARRAY_RESERVE(all->allocator, &all->kept, count) ||
        !CAIRN_ARRAY_RESERVE(all->allocator, &sized->tiles, count)) {
        sized->is_spoilt = true;
        return;
    }
    old = sized->tiles.items;
    uint32_t kept = 0;
    for (uint32_t had = 0, has = 0, added = 0; had < sized->tiles.count || has < count;) {
        if (has == count || (had < sized->tiles.count && cairn_ground_tile_precedes(old[had], tiles[has]))) {
            cairn_navmesh_remove_tile(sized->mesh, (cairn_nav_cell){old[had].x, old[had].y});
            had++;
        } else if (had < sized->tiles.count && !cairn_ground_tile_precedes(tiles[has], old[had])) {
            all->kept.items[kept++] = tiles[has++];
            had++;
        } else if (added < most_new) {
            place_tile(sized, tiles[has]);
            all->kept.items[kept++] = tiles[has++];
            added++;
        } else {
            has++;
        }
    }
    for (sized->tiles.count = 0; sized->tiles.count < kept; sized->tiles.count++) {
        sized->tiles.items[sized->tiles.count] = all->kept.items[sized->tiles.count];
    }
}

static cairn_nav_error catch_up(cairn_self* self, sized_mesh* sized, float radius, uint32_t most_new)
{
    world_meshes* all = cairn_resource(self, &cairn_meshes_resource);
    if ((sized->mesh == NULL || sized->is_spoilt) && !make_mesh(self, all, sized, radius)) {
        return CAIRN_NAV_ERROR_OUT_OF_MEMORY;
    }
    const cairn_ground* ground = cairn_resource(self, &cairn_ground_resource);
    follow_ground(all, sized, ground->is_listed ? ground->tiles.items : all->open_ground.items,
                  ground->is_listed ? ground->tiles.count : all->open_ground.count, most_new);
    return sized->is_spoilt ? CAIRN_NAV_ERROR_OUT_OF_MEMORY : cairn_navmesh_update(sized->mesh);
}

static sized_mesh* mesh_for(const cairn_self* self, float radius)
{
    world_meshes* all = cairn_resource(self, &cairn_meshes_resource);
    return &all->sizes[cairn_agent_size_of(radius)];
}

const cairn_navmesh* cairn_world_navmesh(cairn_self* self, float radius)
{
    sized_mesh* sized = mesh_for(self, radius);
    const cairn_nav_error error = catch_up(self, sized, radius, UINT32_MAX);
    if (error != CAIRN_NAV_NO_ERROR) {
        cairn_complain(self, cairn_nav_error_text(error));
    }
    return error != CAIRN_NAV_ERROR_OUT_OF_MEMORY ? sized->mesh : NULL;
}

// An error waits for whoever needs the mesh.
void cairn_world_prepare_navmesh(cairn_self* self, float radius, uint32_t most_tiles)
{
    catch_up(self, mesh_for(self, radius), radius, most_tiles);
}

cairn_nav_query* cairn_world_nav_query(cairn_self* self)
{
    const world_meshes* all = cairn_resource(self, &cairn_meshes_resource);
    return all->query;
}

const cairn_gate* cairn_world_gates(const cairn_self* self, uint32_t* count)
{
    const world_meshes* all = cairn_resource(self, &cairn_meshes_resource);
    *count = all->gates.count;
    return all->gates.items;
}
