// Running a tree for one creature. No callback may tick, halt, adapt, mend, move or free the state it is
// called for.
//
// Threads: any number may run one tree at once, each with its own state and `random`.
#ifndef CAIRN_BEHAVIOR_RUN_H
#define CAIRN_BEHAVIOR_RUN_H

#include <cairn/base/random.h>
#include <cairn/behavior/tree.h>

/// A leaf or a wait that was running, and has no place in the tree as it is now.
typedef struct cairn_behavior_dropped {
    cairn_name id;
    cairn_name kind;
    const cairn_behavior_leaf* leaf; ///< Null for a wait, and for a leaf that the library no longer has.
    const void* state;               ///< The leaf's, if it is known and has one. It lasts for the call.
} cairn_behavior_dropped;

typedef struct cairn_behavior_host {
    cairn_allocator allocator; ///< Of the state's lists.
    void* context;             ///< For the leaves and the callbacks below.
    int64_t frame;             ///< Now, from 0 up. It need not rise by one from tick to tick.
    cairn_random* random;      ///< What `chance` draws from. A tree without one needs none.
    /// Optional. Hears what each node returns, and of each that is aborted, children before parents.
    void (*observe)(void* context, uint32_t node, cairn_behavior_result result);
    /// Optional. Called in place of the leaf's `abort`, since its settings and ports are gone.
    void (*drop)(void* context, const cairn_behavior_dropped* dropped);
} cairn_behavior_host;

/// What a leaf is called with. It lasts for the call.
struct cairn_behavior_call {
    void* context; ///< The host's.
    int64_t frame;
    const cairn_behavior_leaf* leaf;
    const void* settings;
    void* state; ///< The leaf's own, to change. A number that is not finite is kept as 0.
    const cairn_behavior_tree* tree;
    uint32_t node;               ///< For `cairn_behavior_node_at`.
    cairn_behavior_state* owner; ///< The whole state that is being run.
};

/// Lays a state out for this tree: a new state, or one that last ran under another version of it. Whatever
/// still has a place is kept. It does nothing to a state that fits, and nothing if memory runs out.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_behavior_adapt(const cairn_behavior_tree* tree,
                                                           cairn_behavior_state* state,
                                                           const cairn_behavior_host* host);

/// The same, even for a state that seems to fit. Call it on one that was loaded, and may have been damaged or
/// edited by hand. It always allocates, and leaves a sound state equal to what it was.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_behavior_mend(const cairn_behavior_tree* tree,
                                                          cairn_behavior_state* state,
                                                          const cairn_behavior_host* host);

/// Adapts the state, and then ticks each node at most once. Only adapting can allocate or fail. A tree that
/// has ended starts again at its next tick. `result` may be null.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_behavior_tick(const cairn_behavior_tree* tree,
                                                          cairn_behavior_state* state,
                                                          const cairn_behavior_host* host,
                                                          cairn_behavior_result* result);

/// Adapts the state, and then aborts all that runs. The blackboard and the cooldowns stay.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_behavior_halt(const cairn_behavior_tree* tree,
                                                          cairn_behavior_state* state,
                                                          const cairn_behavior_host* host);

/// False too for an index past the end, and for a state that is not adapted to the tree.
CAIRN_API bool cairn_behavior_is_running(const cairn_behavior_tree* tree, const cairn_behavior_state* state,
                                         uint32_t node);

/// A key's value. It is unset if there is no such key, or the state is not adapted to the tree.
CAIRN_API cairn_behavior_value cairn_behavior_get(const cairn_behavior_tree* tree,
                                                  const cairn_behavior_state* state, uint32_t key);

/// Sets or unsets a key. Returns false, and changes nothing, if there is no such key, the state is not
/// adapted, or the value is of another type or not finite. An integer will do for a number.
CAIRN_API bool cairn_behavior_set(const cairn_behavior_tree* tree, cairn_behavior_state* state, uint32_t key,
                                  cairn_behavior_value value);

/// The same two, for the key that is bound to the leaf's port of this index.
CAIRN_API cairn_behavior_value cairn_behavior_read(const cairn_behavior_call* call, uint32_t port);
CAIRN_API bool cairn_behavior_write(const cairn_behavior_call* call, uint32_t port,
                                    cairn_behavior_value value);

#endif
