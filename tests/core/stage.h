// A plot, played by the engine.
#ifndef TESTS_CORE_STAGE_H
#define TESTS_CORE_STAGE_H

#include "plot.h"

#include <cairn/core.h>

enum {
    FILLERS = 130 // Unused systems, which spread the others over several words of a mask.
};

typedef struct stage_system {
    struct stage* stage;
    int index;
    char name[16];
    cairn_system_def def;
    const cairn_handler* own[EVENTS + 1];
    const cairn_handler* carried[EVENTS + 1];
    const cairn_event_def* relays[EVENTS + 1];
    cairn_slot_def slots[2];
} stage_system;

typedef struct stage {
    const plot* plot;
    cairn_registry* registry;
    cairn_world_def def;
    cairn_world* world; // Null if memory ran out.
    bool may_lack_memory;
    uint64_t log;
    int entity_count;
    cairn_entity entities[MOST_ENTITIES];
    int entity_at_index[MOST_ENTITIES + 1];
    cairn_event_def events[EVENTS];
    cairn_handler handlers[2][EVENTS];
    stage_system systems[SYSTEMS + FILLERS];
} stage;

typedef struct stage_options {
    uint32_t thread_count;
    bool traced;
    bool with_fillers; // Also registers the systems backward.
    cairn_allocator allocator;
} stage_options;

stage* stage_create(const plot* story, stage_options options);
void stage_destroy(stage* play);

/// The plot's number for a living entity, or NOBODY for null.
int stage_number_of(const stage* play, cairn_entity entity);

#endif
