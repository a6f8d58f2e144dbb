// What one creature keeps of its tree. It is all reflected, so it can lie in a system's state.
//
// Threads: one at a time may use a state.
#ifndef CAIRN_BEHAVIOR_STATE_H
#define CAIRN_BEHAVIOR_STATE_H

#include <cairn/behavior/private/layout.h>

/// Zeroed, it has not begun. Copy, hash and free it with the `cairn_value_` functions. Halt it before
/// freeing it, so that its leaves let go of what they hold.
typedef struct cairn_behavior_state cairn_behavior_state;

#endif
