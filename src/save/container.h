// The outside of a save or a replay: a header, one zstd frame and a checksum.
#ifndef CAIRN_SRC_SAVE_CONTAINER_H
#define CAIRN_SRC_SAVE_CONTAINER_H

#include <cairn/save.h>

typedef enum cairn_container_kind {
    CAIRN_CONTAINER_SAVE,
    CAIRN_CONTAINER_REPLAY,
} cairn_container_kind;

/// "save" or "replay".
const char* cairn_container_noun(cairn_container_kind kind);

/// The CRC-32 of zip and PNG.
uint32_t cairn_crc32(const uint8_t* bytes, size_t size);

/// Whether these bytes are a save or a replay, of any version, whose checksum matches.
bool cairn_container_is_whole(const uint8_t* file, size_t size);

/// Wraps a body. `packed` is empty and has its allocator set. Nothing is reported.
cairn_status cairn_container_pack(cairn_container_kind kind, const void* body, size_t size,
                                  cairn_save_data* packed);

/// Checks a file and unwraps it. `body` is empty and has its allocator set. Reports all but lack of memory.
cairn_status cairn_container_unpack(cairn_container_kind kind, const void* file, size_t size,
                                    cairn_save_data* body, cairn_place place, cairn_report* report);

#endif
