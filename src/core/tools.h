// What an inspector needs of a world: time per system, the sources of grants, and changes made from outside.
// Call these as the host, between frames.
#ifndef CAIRN_SRC_CORE_TOOLS_H
#define CAIRN_SRC_CORE_TOOLS_H

#include <cairn/core/world.h>

/// Each step adds to its sums, which the host may read and zero. Nothing in the world can see them.
typedef struct cairn_stopwatch {
    double (*clock)(void* context); ///< Seconds.
    void* context;
    /// For each system, as `cairn_registry_system_at` lists them: its handlers and its tick, with their asks.
    double seconds[CAIRN_MAX_SYSTEMS];
    double structure_seconds; ///< For the changes of structure at the frame's end, with their hooks.
} cairn_stopwatch;

/// The stopwatch stays the caller's, and is used until another is set. Null is none, as in a new world.
void cairn_world_set_stopwatch(cairn_world* world, cairn_stopwatch* stopwatch);

typedef struct cairn_grant_view {
    cairn_source source;
    cairn_name preset;    ///< Where its settings are from; empty for the defaults.
    cairn_event_id cause; ///< The event whose handler granted it.
} cairn_grant_view;

/// One of an instance's `grant_count` grants, oldest first. Zeroed past the end.
cairn_grant_view cairn_world_grant_at(const cairn_world* world, cairn_entity entity, cairn_name system,
                                      uint32_t index);

// These two copy a whole value into an instance, between `leave` and `enter` for all the live systems of its
// entity, so that caches follow. They return false, and change nothing, if there is no such instance, its
// system has no such value, or memory runs out. No replay can reproduce what they do.

CAIRN_MUST_USE bool cairn_world_replace_state(cairn_world* world, cairn_entity entity, cairn_name system,
                                              const void* state);

/// The instance gets settings of its own, which last as long as the world. They still count as their
/// preset's, so a save that is loaded has the preset's again.
CAIRN_MUST_USE bool cairn_world_replace_settings(cairn_world* world, cairn_entity entity, cairn_name system,
                                                 const void* settings);

#endif
