// Files whose checksums are right, whatever they hold.
#ifndef TESTS_SAVE_FORGE_H
#define TESTS_SAVE_FORGE_H

#include "save/container.h"

#include <cairn/base/random.h>

cairn_save_data forge_unpack(cairn_container_kind kind, cairn_save_data file);
cairn_save_data forge_pack(cairn_container_kind kind, const void* body, size_t size);

/// Puts the checksum right again.
void forge_seal(cairn_save_data file);

/// A file of this body with a few random changes.
cairn_save_data forge_mutant(cairn_container_kind kind, cairn_save_data body, cairn_random* random);

#endif
