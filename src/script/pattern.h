// Lua's patterns, matched within the call's budget.
#ifndef CAIRN_SRC_SCRIPT_PATTERN_H
#define CAIRN_SRC_SCRIPT_PATTERN_H

#include "script/budget.h"

enum {
    CAIRN_LUA_MOST_CAPTURES = 32
};

typedef struct cairn_lua_capture {
    const char* start;
    const char* end; // Null while it is open.
    bool is_position;
} cairn_lua_capture;

/// Set the first five. Both texts have a terminator after their end.
typedef struct cairn_lua_matcher {
    lua_State* lua;
    const char* text;
    const char* text_end;
    const char* pattern;
    const char* pattern_end;
    uint32_t depth;
    uint32_t capture_count;
    cairn_lua_capture captures[CAIRN_LUA_MOST_CAPTURES];
} cairn_lua_matcher;

/// Where a match that starts at `at` ends, or null if none does.
const char* cairn_lua_match(cairn_lua_matcher* matcher, const char* at);

#endif
