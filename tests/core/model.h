// The rules of the system stack at their plainest: every system scans every event, in every frame.
#ifndef TESTS_CORE_MODEL_H
#define TESTS_CORE_MODEL_H

#include "base/array.h"
#include "plot.h"

enum {
    MOST_GRANTS = 64
};

typedef struct model_grant {
    int source;
    uint32_t setting;
} model_grant;

typedef struct model_instance {
    int grant_count; // 0 if the entity lacks the system.
    model_grant grants[MOST_GRANTS];
    uint32_t mutes;
    uint32_t state;
} model_instance;

typedef struct model_entity {
    bool alive;
    bool born;
    int holder;
    int slot; // The system that declares it.
    uint64_t attached_at;
    model_instance systems[SYSTEMS];
} model_entity;

typedef struct model_event {
    int type;
    int target;
    int sender; // Only later systems hear it.
    uint32_t due;
    bool cancelled;
    message fields;
} model_event;

typedef struct model {
    const plot* plot;
    uint32_t frame;
    uint64_t log;
    uint64_t attachments;
    int entity_count;
    model_entity entities[MOST_ENTITIES];
    CAIRN_ARRAY(model_event) events;
    CAIRN_ARRAY(model_event) waiting;
    CAIRN_ARRAY(act) requests;
    uint64_t applied[ACT_KINDS]; // How often each act took effect, to show that the test reaches them.
} model;

/// The rules leave the order of a system's ticks open, so the model is told it.
typedef struct tick_order {
    int count[SYSTEMS];
    int entities[SYSTEMS][MOST_ENTITIES];
} tick_order;

model* model_create(const plot* story);
void model_destroy(model* world);
void model_step(model* world, const tick_order* order);

/// The item of a holder that was attached next after `after`, starting and ending with NOBODY.
int model_next_item(const model* world, int holder, int after);

#endif
