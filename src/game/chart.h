// What a map may show of the floor that the player is on: the ground that the fog has lifted from, what the
// level placed on it, and the things that they remember. It has nothing that they have not seen, and drawing
// it up changes nothing. Lengths are in metres.
#ifndef CAIRN_SRC_GAME_CHART_H
#define CAIRN_SRC_GAME_CHART_H

#include <cairn/core.h>
#include <cairn/space.h>

/// In the order in which they should be drawn.
typedef enum cairn_feature_kind {
    CAIRN_FEATURE_GROUND, ///< A box of it, which faces east.
    CAIRN_FEATURE_TRAIL,  ///< One round dab of a path or a stream.
    CAIRN_FEATURE_OBSTACLE,
    CAIRN_FEATURE_WALL,
    CAIRN_FEATURE_TREE,
    CAIRN_FEATURE_DOOR,
    CAIRN_FEATURE_STAIRS_UP,
    CAIRN_FEATURE_STAIRS_DOWN,
    CAIRN_FEATURE_PORTAL,  ///< To another level.
    CAIRN_FEATURE_SPEAKER, ///< A thing that can be talked to, such as a shrine.
    CAIRN_FEATURE_LANDMARK,
    CAIRN_FEATURE_KIND_COUNT,
} cairn_feature_kind;

typedef struct cairn_feature {
    cairn_feature_kind kind;
    cairn_vec2 position;
    float facing;         ///< Radians.
    cairn_vec2 half_size; ///< Along the facing, and across it.
    cairn_color color;    ///< A trail's.
    cairn_name title;     ///< A landmark's or a speaker's.
} cairn_feature;

/// Set `allocator`, and leave the rest zeroed.
typedef struct cairn_chart {
    cairn_allocator allocator;
    struct {
        cairn_feature* items;
        uint32_t count;
        uint32_t capacity;
    } features;
    cairn_vec2 low; ///< The corners of a box round the ground.
    cairn_vec2 high;
    bool has_rooms;
} cairn_chart;

/// Draws it up afresh for a game's world. It generates the explored part of the level again, so keep the
/// result while the world stands still. With no fog there is nothing on it.
CAIRN_MUST_USE cairn_status cairn_chart_draw_up(cairn_chart* chart, cairn_world* world);

/// Leaves it empty, with its allocator.
void cairn_chart_free(cairn_chart* chart);

#endif
