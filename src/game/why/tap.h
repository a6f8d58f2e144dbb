// Follows a world's trace and faults, and hands on what is new as records of text.
#ifndef CAIRN_SRC_GAME_WHY_TAP_H
#define CAIRN_SRC_GAME_WHY_TAP_H

#include "base/table.h"
#include "base/text.h"
#include "game/why/record.h"

/// The record and its texts last only for the call. Returns false when out of memory.
typedef bool cairn_why_sink(void* context, const cairn_why_record* record);

typedef struct cairn_seen_fault {
    uint64_t key;
    uint32_t count;
} cairn_seen_fault;

/// Set the first three members and leave the rest zeroed. Its memory grows only with the entities alive at
/// once.
typedef struct cairn_tap {
    cairn_allocator allocator;
    cairn_why_sink* sink;
    void* context;

    bool has_begun;
    bool failed;
    uint64_t next;     // The number of the first record not yet handed on.
    uint64_t frame;    // The last that the sink was told of.
    cairn_table named; // From an entity's index, to a hash of the generation and preset last told.
    cairn_text text;
    cairn_text state;
    cairn_seen_fault faults[CAIRN_MAX_FAULTS];
} cairn_tap;

/// Turns the world's trace on if it is off. Returns false when out of memory, and records are then missing.
CAIRN_MUST_USE bool cairn_tap_drain(cairn_tap* tap, cairn_world* world);

void cairn_tap_free(cairn_tap* tap);

#endif
