// A trace record with its values as text, which is what a history keeps and a trace file holds.
#ifndef CAIRN_SRC_GAME_WHY_RECORD_H
#define CAIRN_SRC_GAME_WHY_RECORD_H

#include <cairn/core.h>

/// Kinds of record besides those of cairn_trace_kind.
enum cairn_why_kind {
    CAIRN_WHY_FRAME = CAIRN_TRACE_DETACHED + 1, ///< The world has reached `frame`.
    CAIRN_WHY_NAMED,                            ///< `entity` was spawned from the preset `name`.
    CAIRN_WHY_FAULT,                            ///< The fault `text` happened `count` times.
    CAIRN_WHY_LOST,                             ///< The ring had no room for `count` records.
    CAIRN_WHY_KIND_COUNT,
};

/// Members mean what they do in cairn_trace_record. Texts are null when empty, and are not yet safe to print.
typedef struct cairn_why_record {
    uint8_t kind;
    uint8_t miss;
    uint32_t count; ///< For an event, the frames that it waits or waited.
    uint64_t frame;
    uint64_t id;
    uint64_t cause;
    cairn_entity entity;
    cairn_entity other;
    const char* event;
    const char* system;
    const char* name;
    const char* text;  ///< An event's fields, what a handler changed in them, or a reason.
    const char* state; ///< What a handler changed in its own state.
} cairn_why_record;

#endif
