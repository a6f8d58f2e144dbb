// The leaves that content's behavior trees can name. docs/ai.md describes them.
//
//     CAIRN_STRUCT(lunge_settings, (cairn_vec2, direction, "Where to."));
//
//     CAIRN_LEAF(lunge)
//     {
//         const lunge_settings* settings = self->settings;
//         CAIRN_RAISE(self, cairn_dodge_event, .direction = settings->direction);
//         return CAIRN_BEHAVIOR_SUCCESS;
//     }
//
//     const cairn_leaf_def lunge_leaf = {
//         .name = "lunge", .settings = CAIRN_TYPE(lunge_settings), .tick = lunge};
//
// `self` is the creature's, with the leaf's own settings and state. Whatever a leaf raises or sends arrives
// in the next frame, and passes through the whole stack. Asks are answered at once.
//
// Threads: add leaves before the registry is shared. A leaf runs on the thread that steps its world, so
// worlds on several threads may be in one leaf at once.
#ifndef CAIRN_CONTENT_LEAF_H
#define CAIRN_CONTENT_LEAF_H

#include <cairn/behavior.h>
#include <cairn/core.h>

/// Bytes: of a leaf's settings, and of an event that a tree raises or asks.
#define CAIRN_MAX_LEAF_SETTINGS 512U

/// A key of the blackboard that a leaf reads or writes. Each node says which. What a leaf only reads can be a
/// setting instead, since a node may take any setting from a key.
typedef struct cairn_leaf_port {
    const char* name;
    cairn_behavior_type type;
    const char* help;
    bool optional; ///< Left unbound, it reads as unset, and writing to it does nothing.
} cairn_leaf_port;

/// A list for a def, ended by a null name.
#define CAIRN_LEAF_PORTS(...) ((const cairn_leaf_port[]){__VA_ARGS__, {.name = NULL}})

/// It lasts for the call.
typedef struct cairn_leaf_call {
    const struct cairn_leaf_def* def;
    const cairn_behavior_call* private_node; // Null if an edit has taken the node away.
} cairn_leaf_call;

typedef cairn_behavior_result cairn_leaf_tick(cairn_self* self, const cairn_leaf_call* leaf);
typedef void cairn_leaf_hook(cairn_self* self, const cairn_leaf_call* leaf);

/// These begin a function of each of those types, which has `self` and `leaf`.
#define CAIRN_LEAF(name)                                                   \
    static cairn_behavior_result name(CAIRN_MAYBE_UNUSED cairn_self* self, \
                                      CAIRN_MAYBE_UNUSED const cairn_leaf_call* leaf)
#define CAIRN_LEAF_HOOK(name) \
    static void name(CAIRN_MAYBE_UNUSED cairn_self* self, CAIRN_MAYBE_UNUSED const cairn_leaf_call* leaf)

/// Only `name` and `tick` are needed.
typedef struct cairn_leaf_def {
    const char* name;
    const char* help;
    const cairn_type* settings;
    const cairn_type* state; ///< Bools, numbers, names, entities and vec2s. It is saved while the leaf runs.
    const cairn_leaf_port* ports;
    /// A condition: it has only `tick`, never runs on, and interrupts no running node.
    bool instant;
    cairn_leaf_hook* start; ///< The state has its defaults, and `tick` follows at once.
    cairn_leaf_tick* tick;
    /// Runs once if the leaf is stopped while it runs, and never after it has ended by itself. If an edit has
    /// taken its node away, its settings are the defaults and its ports are unbound.
    cairn_leaf_hook* abort;
    void* context; ///< The author's, for `leaf->def->context`.
} cairn_leaf_def;

CAIRN_INLINE cairn_behavior_result cairn_succeed_if(bool condition)
{
    return condition ? CAIRN_BEHAVIOR_SUCCESS : CAIRN_BEHAVIOR_FAILURE;
}

/// The value of the key that is bound to the port of this index in the def's list. It may be unset.
CAIRN_API cairn_behavior_value cairn_leaf_read_port(const cairn_leaf_call* leaf, uint32_t port);

/// Sets that key, or unsets it with a zeroed value. False if the port is unbound or of another type.
CAIRN_API bool cairn_leaf_write_port(const cairn_leaf_call* leaf, uint32_t port, cairn_behavior_value value);

/// Adds a leaf, before content is resolved. The def must outlive the registry. Adding the same def again does
/// nothing. A second def of the same name, or a malformed one, is reported as CAIRN_BAD_INPUT.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_registry_add_leaf(cairn_registry* registry,
                                                              const cairn_leaf_def* leaf,
                                                              cairn_report* report);

#endif
