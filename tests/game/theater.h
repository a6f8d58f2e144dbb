// Loads scenarios from text, over the standard systems and a few that exist to be tested with, and runs them.
#ifndef TESTS_GAME_THEATER_H
#define TESTS_GAME_THEATER_H

#include "game/scenario.h"
#include "script/script.h"
#include "support/test.h"

typedef struct theater {
    cairn_registry* registry;
    cairn_content* content;
    cairn_scripts* scripts;
} theater;

/// The YAML is called "test.yaml". `lua` may be null. Any fault outside the scenarios fails the test.
theater theater_open(cairn_allocator allocator, const char* yaml, const char* lua);
void theater_close(theater* house);

typedef struct review {
    cairn_status status;
    uint32_t error_count;
    char text[8192]; ///< Each message on a line, an error as "line:column: text".
} review;

/// Reads the scenarios in a text, and runs them if they are sound.
review review_of(const char* yaml, const char* lua);

/// A scenario's first lines. Its steps start on line 5.
#define SCENARIO(spawns) "scenarios:\n  test:\n    spawn: {" spawns "}\n    steps:\n"

#define assert_passes(yaml) assert_review_at(yaml, NULL, __FILE__, __LINE__)
#define assert_fails(yaml, words) assert_review_at(yaml, words, __FILE__, __LINE__)
void assert_review_at(const char* yaml, const char* words, const char* file, int line);

#endif
