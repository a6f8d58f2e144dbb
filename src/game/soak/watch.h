// The inside of a watch, and its rules.
#ifndef CAIRN_SRC_GAME_SOAK_WATCH_H
#define CAIRN_SRC_GAME_SOAK_WATCH_H

#include "base/table.h"
#include "base/text.h"
#include "game/run.h"
#include "game/soak.h"

/// An item as it was after a frame.
typedef struct cairn_sighted_item {
    cairn_entity entity;
    cairn_entity holder;
    cairn_name preset;
    uint32_t count;
    bool is_far; // The level may forget it.
} cairn_sighted_item;

typedef struct cairn_sighted_body {
    cairn_entity entity;
    cairn_vec2 position;
} cairn_sighted_body;

struct cairn_watch {
    cairn_game* game;
    cairn_world* world;
    cairn_allocator allocator;
    cairn_name item_system;
    cairn_text finding;
    bool lacks_memory;
    uint64_t arrival;   // It changes when the player travels, even to the same floor.
    bool has_travelled; // Since the last look.

    CAIRN_ARRAY(cairn_entity) entities; // Room to work.
    cairn_table marks;                  // And more.
    CAIRN_ARRAY(cairn_sighted_item) items;
    CAIRN_ARRAY(cairn_sighted_body) bodies;
    cairn_table walls; // Each obstacle near one of those bodies, with its position.

    cairn_table trodden; // Squares of ground, on any floor.
    uint32_t kills;
    uint64_t progress_frame;
};

/// Each returns false if it is broken, and then has written `finding`.
bool cairn_watch_numbers(cairn_watch* watch);
bool cairn_watch_walls(cairn_watch* watch);
bool cairn_watch_items(cairn_watch* watch);

/// Fills `entities` with those on which a system is live.
void cairn_watch_list(cairn_watch* watch, const char* system);

/// Whether an entity had an event of this type in the last frame.
bool cairn_watch_has_seen(const cairn_watch* watch, const cairn_event_def* event, cairn_entity target);

void cairn_watch_mark(cairn_watch* watch, uint64_t key);
bool cairn_watch_is_marked(const cairn_watch* watch, uint64_t key);

/// Adds such words as "wolf #12.1" to the finding.
void cairn_watch_name(cairn_watch* watch, cairn_entity entity, cairn_name preset);

#endif
