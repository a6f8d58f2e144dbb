// A random world and what its systems do, written once and played by two dispatchers: the engine, and a
// plain model of the rules. Entities are known by the order of their spawning, from 0.
#ifndef TESTS_CORE_PLOT_H
#define TESTS_CORE_PLOT_H

#include <cairn/base.h>

enum {
    SYSTEMS = 7,
    EVENTS = 4,
    SOURCES = 3, // Source 0 is the entity's own nature.
    PRESETS = 5,
    MOST_ENTITIES = 400,
    DEPTH_LIMIT = 3,
    NOBODY = -1,
};

CAIRN_SHARED_STRUCT(PLOT_TABLES, message, (uint32_t, token, "Tells it apart."),
                    (uint32_t, value, "What systems change."), (uint32_t, hops, "How many events led to it."),
                    (uint32_t, cause, "For the engine: the id of the last of them."),
                    (uint32_t, target, "For the engine: the index that it was sent to."));

typedef struct plot_system {
    int32_t order; // Rising with the index, and often the same as the one before.
    bool own[EVENTS];
    bool carried[EVENTS];
    bool ticks;
    bool parallel;
    uint32_t slot_capacity; // 0 for no slot.
    bool relays[EVENTS];
} plot_system;

typedef struct plot {
    uint64_t seed;
    uint32_t turmoil; // The chance in 100 that a callback does something unusual.
    uint32_t first_entities;
    plot_system systems[SYSTEMS];
    int32_t opens[EVENTS];
    bool presets[PRESETS][SYSTEMS];
} plot;

typedef enum act_kind {
    ACT_SEND,
    ACT_DEFER,
    ACT_CANCEL,
    ACT_ASK,
    ACT_SPAWN,
    ACT_DESTROY,
    ACT_ATTACH,
    ACT_DETACH,
    ACT_GRANT,
    ACT_REVOKE,
    ACT_REMOVE,
    ACT_MOVE,
    ACT_MUTE,
    ACT_UNMUTE,
    ACT_KINDS,
} act_kind;

typedef struct act {
    act_kind kind;
    int entity;
    int other;
    int system;
    int event;
    int preset;
    int source;
    uint32_t delay;
    message sent;
} act;

/// One callback, as either dispatcher presents it.
typedef struct cue {
    const plot* plot;
    uint32_t frame;
    int system;
    int entity;
    int entity_count;
    uint32_t setting;
    uint32_t* state;
    message* event; // Null in a tick.
    bool carried;
    bool asked;
    uint64_t* log;                                       // A hash of every serial callback, in order.
    uint32_t (*perform)(void* context, const act* deed); // Returns the answer to an ask.
    void* context;
} cue;

plot make_plot(uint64_t seed);
void play_cue(const cue* now);

/// What a preset sets a system's one setting to. The default is 0.
uint32_t plot_setting(const plot* story, int preset, int system);

#endif
