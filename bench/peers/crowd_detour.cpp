// DetourCrowd as its own demo sets it up, at the lowest quality of avoidance and with no separation.
#include "peers/contestant.hpp"
#include "peers/forest_recast.hpp"
#include "rows/nav_crowd.h"

#include <DetourCrowd.h>

#include <array>

namespace
{

constexpr float sight_in_radii = 12;
constexpr float shortcuts_in_radii = 30;

void require(bool done)
{
    if (!done) {
        bench_fail("DetourCrowd refused an agent or a goal");
    }
}

class throng
{
  public:
    explicit throng(uint32_t agent_count) : count(static_cast<int>(agent_count))
    {
        require(crowd && crowd->init(count, FOREST_AGENT_RADIUS, mesh.get()));
        dtObstacleAvoidanceParams low = *crowd->getObstacleAvoidanceParams(0);
        low.velBias = 0.5F;
        low.adaptiveDivs = 5;
        low.adaptiveRings = 2;
        low.adaptiveDepth = 1;
        crowd->setObstacleAvoidanceParams(0, &low);

        dtCrowdAgentParams params{};
        params.radius = FOREST_AGENT_RADIUS;
        params.height = 2;
        params.maxAcceleration = CROWD_ACCELERATION;
        params.maxSpeed = CROWD_SPEED;
        params.collisionQueryRange = FOREST_AGENT_RADIUS * sight_in_radii;
        params.pathOptimizationRange = FOREST_AGENT_RADIUS * shortcuts_in_radii;
        params.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_OPTIMIZE_VIS |
                             DT_CROWD_OPTIMIZE_TOPO;
        for (int i = 0; i < count; i++) {
            const std::array<float, 3> start = {errands->positions[i].x, 0, errands->positions[i].y};
            require(crowd->addAgent(start.data(), &params) == i);
            send(i);
        }
        for (int i = 0; i < CROWD_WARM_UP; i++) {
            round();
        }
    }

    void round()
    {
        crowd->update(CROWD_SECONDS, nullptr);
        for (int i = 0; i < count; i++) {
            const float* position = crowd->getAgent(i)->npos;
            if (bench_errands_report(errands.get(), static_cast<uint32_t>(i), {position[0], position[2]})) {
                send(i);
            }
        }
    }

    uint64_t checksum() const
    {
        return bench_errands_check(errands.get());
    }

  private:
    void send(int agent)
    {
        const std::array<float, 3> goal = {errands->goals[agent].x, 0, errands->goals[agent].y};
        std::array<float, 3> nearest{};
        dtPolyRef polygon = 0;
        crowd->getNavMeshQuery()->findNearestPoly(goal.data(), crowd->getQueryExtents(), crowd->getFilter(0),
                                                  &polygon, nearest.data());
        require(crowd->requestMoveTarget(agent, polygon, nearest.data()));
    }

    int count;
    std::unique_ptr<bench_errands, void (*)(bench_errands*)> errands{
        bench_errands_make(static_cast<uint32_t>(count)), bench_errands_free};
    detour_mesh mesh = bake_forest(errands->forest);
    std::unique_ptr<dtCrowd, void (*)(dtCrowd*)> crowd{dtAllocCrowd(), dtFreeCrowd};
};

} // namespace

extern "C" const bench_contestant crowd_detour = contestant_of<throng>();
