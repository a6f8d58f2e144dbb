// Recast at its quickest for flat ground: two triangles a tile are rasterized, the footprints are marked on
// the compact heightfield, and the filters for ledges and low ceilings are left out.
#include "peers/forest_recast.hpp"

#include "peers/contestant.hpp"

#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>
#include <Recast.h>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace
{

constexpr float cell_size = 0.25F;
constexpr float cell_height = 0.2F;
constexpr int tile_cells = 64;
constexpr int radius_cells = 2;
constexpr int border_cells = radius_cells + 3; // As Recast's own samples have it.
constexpr int height_cells = 10;
constexpr int climb_cells = 4;
constexpr int least_region = 8 * 8;
constexpr int merged_region = 20 * 20;
constexpr float greatest_error = 1.3F;
constexpr int longest_edge = 48;
constexpr float border = border_cells * cell_size;
constexpr float longest_reach = 1.7F; // Of a rock from its center.

template <typename Thing> using owned = std::unique_ptr<Thing, void (*)(Thing*)>;

void require(bool done)
{
    if (!done) {
        bench_fail("Recast could not bake a tile");
    }
}

void mark(rcContext& context, const cairn_nav_shape& shape, cairn_vec2 center, rcCompactHeightfield& field)
{
    if (shape.form == CAIRN_NAV_CIRCLE) {
        const std::array<float, 3> foot = {center.x, -1, center.y};
        rcMarkCylinderArea(&context, foot.data(), shape.radius, 2, RC_NULL_AREA, field);
        return;
    }
    std::array<float, 12> corners{};
    const cairn_vec2 direction = cairn_vec2_from_angle(shape.facing);
    for (size_t i = 0; i < 4; i++) {
        const cairn_vec2 local = {i < 2 ? shape.half_size.x : -shape.half_size.x,
                                  i % 3 == 0 ? shape.half_size.y : -shape.half_size.y};
        const cairn_vec2 corner = cairn_vec2_add(center, cairn_vec2_turn(local, direction));
        corners[3 * i] = corner.x;
        corners[3 * i + 2] = corner.y;
    }
    rcMarkConvexPolyArea(&context, corners.data(), 4, -1, 1, RC_NULL_AREA, field);
}

void mark_obstacles(rcContext& context, const bench_forest* forest, int x, int y, rcCompactHeightfield& field)
{
    for (int row = std::max(y - 1, 0); row <= std::min(y + 1, forest->side - 1); row++) {
        for (int column = std::max(x - 1, 0); column <= std::min(x + 1, forest->side - 1); column++) {
            const cairn_vec2 corner = {static_cast<float>(column) * FOREST_TILE_SIZE,
                                       static_cast<float>(row) * FOREST_TILE_SIZE};
            for (const cairn_nav_shape& shape : forest->shapes[row * forest->side + column]) {
                const cairn_vec2 center = cairn_vec2_add(corner, shape.position);
                if (center.x > field.bmin[0] - longest_reach && center.x < field.bmax[0] + longest_reach &&
                    center.y > field.bmin[2] - longest_reach && center.y < field.bmax[2] + longest_reach) {
                    mark(context, shape, center, field);
                }
            }
        }
    }
}

void lay_ground(rcContext& context, int x, int y, rcCompactHeightfield& compact)
{
    const float west = static_cast<float>(x) * FOREST_TILE_SIZE - border;
    const float north = static_cast<float>(y) * FOREST_TILE_SIZE - border;
    const float east = west + FOREST_TILE_SIZE + 2 * border;
    const float south = north + FOREST_TILE_SIZE + 2 * border;
    const std::array<float, 3> low = {west, 0, north};
    const std::array<float, 3> high = {east, 2, south};
    const std::array<float, 12> ground = {west, 0, north, west, 0, south, east, 0, south, east, 0, north};
    const std::array<int, 6> triangles = {0, 1, 2, 0, 2, 3};
    const std::array<unsigned char, 2> areas = {RC_WALKABLE_AREA, RC_WALKABLE_AREA};
    const owned<rcHeightfield> field(rcAllocHeightfield(), rcFreeHeightField);
    constexpr int side = tile_cells + 2 * border_cells;
    require(
        rcCreateHeightfield(&context, *field, side, side, low.data(), high.data(), cell_size, cell_height));
    require(rcRasterizeTriangles(&context, ground.data(), 4, triangles.data(), areas.data(), 2, *field,
                                 climb_cells));
    require(rcBuildCompactHeightfield(&context, height_cells, climb_cells, *field, compact));
}

void add_tile(const rcPolyMesh& polygons, int x, int y, dtNavMesh& mesh)
{
    std::fill_n(polygons.flags, polygons.npolys, 1);
    dtNavMeshCreateParams params{};
    params.verts = polygons.verts;
    params.vertCount = polygons.nverts;
    params.polys = polygons.polys;
    params.polyAreas = polygons.areas;
    params.polyFlags = polygons.flags;
    params.polyCount = polygons.npolys;
    params.nvp = polygons.nvp;
    params.walkableHeight = height_cells * cell_height;
    params.walkableRadius = FOREST_AGENT_RADIUS;
    params.walkableClimb = climb_cells * cell_height;
    params.tileX = x;
    params.tileY = y;
    rcVcopy(params.bmin, polygons.bmin);
    rcVcopy(params.bmax, polygons.bmax);
    params.cs = cell_size;
    params.ch = cell_height;
    params.buildBvTree = true;
    unsigned char* data = nullptr;
    int size = 0;
    require(dtCreateNavMeshData(&params, &data, &size));
    require(dtStatusSucceed(mesh.addTile(data, size, DT_TILE_FREE_DATA, 0, nullptr)));
}

void bake_tile(const bench_forest* forest, int x, int y, dtNavMesh& mesh)
{
    rcContext context(false);
    const owned<rcCompactHeightfield> compact(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    const owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
    const owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    lay_ground(context, x, y, *compact);
    mark_obstacles(context, forest, x, y, *compact);
    require(rcErodeWalkableArea(&context, radius_cells, *compact));
    require(rcBuildRegionsMonotone(&context, *compact, border_cells, least_region, merged_region));
    require(rcBuildContours(&context, *compact, greatest_error, longest_edge, *contours));
    require(rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons));
    add_tile(*polygons, x, y, mesh);
}

bool contains(const void* query, cairn_vec2 point)
{
    constexpr float hair = 0.01F;
    const std::array<float, 3> center = {point.x, 0, point.y};
    const std::array<float, 3> extents = {hair, 1, hair};
    std::array<float, 3> nearest{};
    const dtQueryFilter filter;
    dtPolyRef polygon = 0;
    static_cast<const dtNavMeshQuery*>(query)->findNearestPoly(center.data(), extents.data(), &filter,
                                                               &polygon, nearest.data());
    return polygon != 0 && cairn_vec2_distance(point, {nearest[0], nearest[2]}) < hair;
}

class bakery
{
  public:
    explicit bakery(uint32_t kind_count) : forest(bench_forest_make(FOREST_SIDE, kind_count), std::free)
    {
    }

    void round()
    {
        mesh.reset();
        mesh = bake_forest(forest.get());
    }

    // The tiles' data and their headers, which is all but the table that finds them.
    double weigh()
    {
        if (!mesh) {
            round();
        }
        const dtNavMesh& baked = *mesh;
        double bytes = 0;
        for (int i = 0; i < baked.getMaxTiles(); i++) {
            bytes += static_cast<double>(sizeof(dtMeshTile)) + baked.getTile(i)->dataSize;
        }
        return bytes;
    }

    uint64_t checksum() const
    {
        dtNavMeshQuery query;
        require(dtStatusSucceed(query.init(mesh.get(), tile_cells)));
        return bench_forest_check(forest.get(), contains, &query);
    }

  private:
    std::unique_ptr<bench_forest, void (*)(void*)> forest;
    detour_mesh mesh{nullptr, dtFreeNavMesh};
};

constexpr bench_contestant weighed() noexcept
{
    bench_contestant contestant = contestant_of<bakery>();
    contestant.round = nullptr;
    contestant.figure = [](void* peer) { return static_cast<bakery*>(peer)->weigh(); };
    return contestant;
}

} // namespace

detour_mesh bake_forest(const bench_forest* forest)
{
    constexpr int most_polygons = 1024;
    dtNavMeshParams params{};
    params.tileWidth = FOREST_TILE_SIZE;
    params.tileHeight = FOREST_TILE_SIZE;
    params.maxTiles = forest->side * forest->side;
    params.maxPolys = most_polygons;
    detour_mesh mesh(dtAllocNavMesh(), dtFreeNavMesh);
    require(mesh && dtStatusSucceed(mesh->init(&params)));
    for (int i = 0; i < params.maxTiles; i++) {
        bake_tile(forest, i % forest->side, i / forest->side, *mesh);
    }
    return mesh;
}

extern "C" const bench_contestant nav_build_recast = contestant_of<bakery>();
extern "C" const bench_contestant nav_memory_recast = weighed();
