// What a query holds.
#ifndef CAIRN_SRC_NAV_PATH_QUERY_H
#define CAIRN_SRC_NAV_PATH_QUERY_H

#include "nav/path/flood.h"
#include "nav/path/search.h"

/// A request, and how far it has come.
typedef struct cairn_nav_plan {
    const cairn_navmesh* mesh; ///< Null before the first.
    cairn_path_request request;
    cairn_nav_filter filter;
    uint64_t signature; ///< With `tiles_built`, tells whether the mesh is still as it was.
    uint64_t tiles_built;
    uint64_t work;

    const cairn_nav_filter* telling_filter; ///< `filter`, or null if it makes no difference on this mesh.
    double least_rate;
    bool bars_areas;
    bool asks_gates;

    cairn_nav_footing start;
    cairn_path_status cause; ///< Why the search is not aimed at the goal; COMPLETE if it is.
    bool is_provisional;
    bool has_search;  ///< Otherwise `cause` is the answer.
    bool is_flooding; ///< The flood from the far end goes on beside the search.
    bool is_shut_in;  ///< The flood has all that the start can reach. Otherwise it has some that it cannot.
    bool has_failed;  ///< For want of memory.
} cairn_nav_plan;

struct cairn_nav_query {
    cairn_allocator allocator;
    uint64_t work;

    cairn_nav_plan plan;
    cairn_nav_search search;
    cairn_nav_flood far_flood;
    cairn_nav_marks joined_districts;
    CAIRN_ARRAY(uint32_t) district_scratch;

    CAIRN_ARRAY(uint32_t) chain;
    CAIRN_ARRAY(cairn_vec2) points;
    CAIRN_ARRAY(cairn_path_gate) gates;

    cairn_nav_flood near_flood;
    CAIRN_ARRAY(double) weights;
};

#endif
