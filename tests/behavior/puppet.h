// A creature whose leaves write down what happens to them, and a short way to describe its trees.
#ifndef TESTS_BEHAVIOR_PUPPET_H
#define TESTS_BEHAVIOR_PUPPET_H

#include "support/counting_allocator.h"
#include "support/test.h"

#include <cairn/behavior.h>

typedef cairn_behavior_node_def node_def;

CAIRN_SHARED_STRUCT(PUPPET_TABLES, act_settings, (uint32_t, letter, "What the log calls it."),
                    (int32_t, ticks, "It ends at this tick.", .initial = 1000),
                    (bool, fails, "How it ends."));

// clang-format off
#define HERE .place = {"trees.c", __LINE__, 0}
#define NODE(...) {HERE, .kind = __VA_ARGS__}
#define OVER(...) .children = (const node_def[]){__VA_ARGS__}, \
                  .child_count = sizeof((const node_def[]){__VA_ARGS__}) / sizeof(node_def)
#define BIND(port, key) .bindings = &(const cairn_behavior_binding){port, key}, .binding_count = 1
#define INTEGER(n) {.type = CAIRN_BEHAVIOR_INTEGER, .integer = (n)}
#define ACT(letter, ticks) NODE("act", .settings = &(const act_settings){letter, ticks, false})
#define FAIL(letter, ticks) NODE("act", .settings = &(const act_settings){letter, ticks, true})
#define ALARMED NODE("compare", .key = "alarm")
// clang-format on

/// `act` logs +a as it starts, a1, a2 and so on as it ticks, and !a2 as it is aborted; a drop logs ?2. It
/// writes its count of ticks to its optional port `out`. `ask` is instant, and logs nothing.
extern const cairn_behavior_leaf puppet_leaves[2];

/// The integers `alarm` and `score`, and the vec2 `home`.
extern const cairn_behavior_key_def puppet_keys[3];

typedef struct puppet {
    allocation_counts counts;
    cairn_behavior_tree* tree;
    cairn_behavior_state state;
    cairn_behavior_host host;
    cairn_random random;
    cairn_behavior_result result;
    char log[4096];
} puppet;

/// What an `ask` with this letter says in this frame.
bool puppet_answer(uint32_t letter, int64_t frame);

/// Gives a zeroed puppet its tree, the library's first, or another in place of the one it has.
void puppet_learn_library(puppet* self, const cairn_behavior_library* library);
void puppet_learn(puppet* self, const node_def* root);

/// Each returns what it logged. A tick is followed by the next frame.
const char* puppet_tick(puppet* self);
const char* puppet_halt(puppet* self);

void puppet_set_alarm(puppet* self, bool on);
cairn_behavior_value puppet_get(const puppet* self, const char* key);

/// Checks that nothing is left allocated.
void puppet_free(puppet* self);

#endif
