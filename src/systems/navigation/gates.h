// Finding a way through gates, such as doors. Each is asked `passage` for whoever would pass, both to plan
// and on arrival, so a path cannot disagree with what happens there.
#ifndef CAIRN_SRC_SYSTEMS_NAVIGATION_GATES_H
#define CAIRN_SRC_SYSTEMS_NAVIGATION_GATES_H

#include <cairn/systems.h>

/// Metres from a gate within which one stands to deal with it.
#define CAIRN_GATE_STANDOFF 0.25F

typedef struct cairn_gate {
    cairn_entity entity;
    cairn_vec2 position; ///< Metres.
} cairn_gate;

/// All of the world's, in no particular order, once a mesh has been asked for. They belong to the world.
const cairn_gate* cairn_world_gates(const cairn_self* self, uint32_t* count);

enum {
    CAIRN_TOLLS_REMEMBERED = 8
};

/// One who would pass. Set the first members and zero the rest. It lasts for one callback.
typedef struct cairn_wayfarer {
    cairn_self* self;
    cairn_entity entity;
    bool breaks_nothing; ///< What it would have to break down is barred.
    uint64_t gates[CAIRN_TOLLS_REMEMBERED];
    float tolls[CAIRN_TOLLS_REMEMBERED];
} cairn_wayfarer;

/// The metres that passing a gate would cost an actor; INFINITY if it is barred.
float cairn_gate_toll(cairn_self* self, cairn_entity actor, uint64_t gate);

/// It points to the wayfarer.
cairn_nav_filter cairn_wayfarer_filter(cairn_wayfarer* wayfarer);

/// A hash of what passing would cost it at each gate in a box, given in metres.
int64_t cairn_wayfarer_signature(cairn_wayfarer* wayfarer, cairn_vec2 low, cairn_vec2 high);

/// What must be done about a gate that is just ahead.
typedef struct cairn_hindrance {
    cairn_entity gate; ///< Null if the way is clear.
    cairn_name verb;   ///< Empty until it is near enough to do anything.
    bool breaks;       ///< The verb is `break`, which is done by attacking.
    bool is_reached;   ///< It has come as near as it needs to, and should stand.
    cairn_vec2 toward; ///< With length 1.
} cairn_hindrance;

/// Looks along the first step or so of a path, which leads from `position` by way of the corners.
cairn_hindrance cairn_wayfarer_look_ahead(const cairn_wayfarer* wayfarer, cairn_vec2 position, float radius,
                                          const cairn_vec2* corners, uint32_t corner_count);

#endif
