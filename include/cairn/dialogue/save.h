// A state as bytes, for a host with saves of its own. A world's save holds its state without these.
//
// Threads: as for run.h.
#ifndef CAIRN_DIALOGUE_SAVE_H
#define CAIRN_DIALOGUE_SAVE_H

#include <cairn/dialogue/run.h>

/// Returns how many bytes the state takes, and writes them if `capacity` allows; so call it first with none.
/// They hold the text of its names, and read the same on any machine.
CAIRN_API size_t cairn_dialogue_save(const cairn_dialogue_state* state, const cairn_dialogue_host* host,
                                     void* bytes, size_t capacity);

/// Replaces a state with a saved one, and mends it to suit the program, which may be of other scripts. Bytes
/// that are damaged or cut short are reported. After any failure the state is as it was.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_dialogue_load(const cairn_dialogue* program,
                                                          cairn_dialogue_state* state,
                                                          const cairn_dialogue_host* host, const void* bytes,
                                                          size_t size, cairn_report* report);

#endif
