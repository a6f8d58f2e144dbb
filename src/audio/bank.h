// Every sound of a registry, made by a thread of the bank's own so that neither loading nor play waits.
#ifndef CAIRN_SRC_AUDIO_BANK_H
#define CAIRN_SRC_AUDIO_BANK_H

#include "audio/mixer.h"
#include "audio/source.h"

typedef struct cairn_bank cairn_bank;

/// What the host's thread remembers of a sound.
typedef struct cairn_sound_history {
    double played_at; // Seconds.
    float played_gain;
    uint32_t take;
    cairn_voice voice; // While it loops.
    double due_at;     // When it next plays, if it does not; 0 before it has been in earshot.
    cairn_placing wanted;
} cairn_sound_history;

typedef struct cairn_bank_entry {
    cairn_sound_source source;
    cairn_sound_history history;
    cairn_recording* takes;
    atomic_uint ready_count; // These first takes may be read.
    atomic_bool is_wanted;
    bool is_settled; // The thread has done all that it can for it.
} cairn_bank_entry;

/// Null when out of memory or threads.
cairn_bank* cairn_bank_create(cairn_allocator allocator, const cairn_registry* registry);

/// Nothing may still be playing its recordings. Null is ignored, here and below.
void cairn_bank_destroy(cairn_bank* bank);

void cairn_bank_wait(cairn_bank* bank);
void cairn_bank_take_faults(cairn_bank* bank, cairn_report* report);

/// Null if there is none.
cairn_bank_entry* cairn_bank_at(const cairn_bank* bank, uint32_t index);
cairn_bank_entry* cairn_bank_find(const cairn_bank* bank, cairn_name sound);

#endif
