#include "nav/path/filter.h"

#include "base/check.h"

double cairn_nav_area_rate(const cairn_nav_filter* filter, uint32_t area)
{
    if (filter == NULL || area >= filter->area_count) {
        return 1;
    }
    CAIRN_ASSERT(filter->area_costs[area] > 0);
    return (double)filter->area_costs[area];
}

double cairn_nav_gate_toll(const cairn_nav_filter* filter, uint64_t gate)
{
    float extra_cost = 0;
    if (filter != NULL && filter->may_pass != NULL && !filter->may_pass(filter->context, gate, &extra_cost)) {
        return HUGE_VAL;
    }
    CAIRN_ASSERT(extra_cost >= 0);
    return cairn_steps_of(extra_cost);
}

double cairn_nav_polygon_toll(const cairn_nav_filter* filter, cairn_nav_ref polygon)
{
    double toll = 0;
    for (const cairn_nav_zone* zone = cairn_nav_zone_of(polygon); zone->gated;
         zone = &polygon.tile->zones[zone->rest]) {
        toll += cairn_nav_gate_toll(filter, zone->gate);
    }
    return toll;
}
