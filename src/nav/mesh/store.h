// A mesh's memory: counted, and with freed blocks kept for tiles to come. Its sizes are eight to a doubling,
// where the base's recycler has one, because tiles are held for long and their bytes count.
#ifndef CAIRN_SRC_NAV_MESH_STORE_H
#define CAIRN_SRC_NAV_MESH_STORE_H

#include <cairn/base/memory.h>

enum {
    CAIRN_NAV_STORE_CLASSES = 113 // From 64 bytes to 1 MiB. Larger blocks are not kept.
};

typedef struct cairn_nav_store {
    cairn_allocator host;
    cairn_allocator counted; // For arrays and tables.
    size_t bytes;            // Held from the host.
    size_t spare_bytes;
    struct cairn_nav_block* spare[CAIRN_NAV_STORE_CLASSES];
} cairn_nav_store;

/// The store must not move afterwards.
void cairn_nav_store_start(cairn_nav_store* store, cairn_allocator host);

/// Give every block back first.
void cairn_nav_store_stop(cairn_nav_store* store);

/// Bytes that are aligned to 8 and not zeroed, or null.
CAIRN_MUST_USE void* cairn_nav_store_take(cairn_nav_store* store, size_t size);

/// A null block is ignored.
void cairn_nav_store_give(cairn_nav_store* store, void* block);

#endif
