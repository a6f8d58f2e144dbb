// The path rows with Detour: findPath, then findStraightPath. The polygons at the ends are found beforehand.
#include "peers/contestant.hpp"
#include "peers/forest_recast.hpp"
#include "rows/nav_paths.h"

#include <DetourNavMeshQuery.h>

#include <array>
#include <cstdlib>

namespace
{

// Enough for every journey of that length. A pool is cleared for each search, so a larger one would be
// slower.
int nodes_for(uint32_t distance)
{
    constexpr uint32_t most = 65535;
    const uint32_t nodes = 512 + distance * distance / 2;
    return static_cast<int>(nodes < most ? nodes : most);
}

class detour_traveller
{
  public:
    explicit detour_traveller(uint32_t distance)
        : forest(bench_forest_make(FOREST_SIDE, FOREST_TILES), std::free), mesh(bake_forest(forest.get()))
    {
        if (dtStatusFailed(query.init(mesh.get(), nodes_for(distance)))) {
            bench_fail("path: Detour could not make a query");
        }
        std::array<bench_journey, JOURNEY_COUNT> journeys{};
        bench_pick_journeys(forest.get(), distance, journeys.data());
        for (size_t i = 0; i < journeys.size(); i++) {
            starts[i] = place(journeys[i].start);
            goals[i] = place(journeys[i].goal);
        }
    }

    void round()
    {
        completed = 0;
        for (size_t i = 0; i < starts.size(); i++) {
            int polygon_count = 0;
            int corner_count = 0;
            const dtStatus searched =
                query.findPath(starts[i].polygon, goals[i].polygon, starts[i].point.data(),
                               goals[i].point.data(), &filter, corridor.data(), &polygon_count, longest);
            const dtStatus pulled = query.findStraightPath(starts[i].point.data(), goals[i].point.data(),
                                                           corridor.data(), polygon_count, corners.data(),
                                                           nullptr, nullptr, &corner_count, longest);
            completed += searched == DT_SUCCESS && pulled == DT_SUCCESS ? 1 : 0;
        }
    }

    [[nodiscard]] uint64_t checksum() const
    {
        return completed;
    }

  private:
    static constexpr int longest = 2048;

    struct end {
        dtPolyRef polygon;
        std::array<float, 3> point;
    };

    end place(cairn_vec2 point)
    {
        const std::array<float, 3> center = {point.x, 0, point.y};
        const std::array<float, 3> reach = {1, 1, 1};
        end found{};
        query.findNearestPoly(center.data(), reach.data(), &filter, &found.polygon, found.point.data());
        return found;
    }

    std::unique_ptr<bench_forest, void (*)(void*)> forest;
    detour_mesh mesh;
    dtNavMeshQuery query;
    dtQueryFilter filter;
    std::array<end, JOURNEY_COUNT> starts{};
    std::array<end, JOURNEY_COUNT> goals{};
    std::array<dtPolyRef, longest> corridor{};
    std::array<float, size_t{3} * longest> corners{};
    uint64_t completed = 0;
};

} // namespace

extern "C" const bench_contestant path_detour = contestant_of<detour_traveller>();
