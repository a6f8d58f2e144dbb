// What a playthrough keeps of its dialogue. It is all reflected, and holds no index into a program, so it
// can be saved and then loaded under another version of the scripts.
//
// Threads: one at a time may use a state.
#ifndef CAIRN_DIALOGUE_STATE_H
#define CAIRN_DIALOGUE_STATE_H

#include <cairn/dialogue/private/layout.h>

/// Zeroed, nothing has been said. Copy, hash and free it with the `cairn_value_` functions. Two members are
/// public, to read: `cairn_dialogue_phase phase`, and `cairn_name node`, the title of the node that it is in.
typedef struct cairn_dialogue_state cairn_dialogue_state;

#endif
