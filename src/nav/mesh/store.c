#include "nav/mesh/store.h"

#include "base/bits.h"

enum {
    SMALLEST_BITS = 6,
    FINE_BITS = 3,
    FINE_CLASSES = 8,
    ALWAYS_SPARE = 1 << 20,
};

typedef struct cairn_nav_block {
    size_t size;                  // With this header, which is all that a block in use keeps.
    struct cairn_nav_block* next; // While it is spare.
} cairn_nav_block;

#define HEADER_SIZE sizeof(uint64_t)

static void* reallocate(void* context, void* block, size_t old_size, size_t new_size)
{
    cairn_nav_store* store = context;
    if (new_size == 0) {
        cairn_free(store->host, block, old_size);
        store->bytes -= old_size;
        return NULL;
    }
    void* moved = cairn_reallocate(store->host, block, old_size, new_size);
    if (moved != NULL) {
        store->bytes += new_size - old_size;
    }
    return moved;
}

// The first class whose blocks are large enough.
static uint32_t class_of(size_t size)
{
    if (size <= 1U << SMALLEST_BITS) {
        return 0;
    }
    const uint32_t bits = cairn_highest_bit(size - 1);
    return (bits - SMALLEST_BITS) * FINE_CLASSES + (uint32_t)((size - 1) >> (bits - FINE_BITS)) -
           FINE_CLASSES + 1;
}

static size_t size_of(uint32_t size_class)
{
    return (size_t)(FINE_CLASSES + size_class % FINE_CLASSES)
           << (size_class / FINE_CLASSES + SMALLEST_BITS - FINE_BITS);
}

void cairn_nav_store_start(cairn_nav_store* store, cairn_allocator host)
{
    *store = (cairn_nav_store){.host = host, .counted = {reallocate, store}};
}

void cairn_nav_store_stop(cairn_nav_store* store)
{
    for (uint32_t i = 0; i < CAIRN_NAV_STORE_CLASSES; i++) {
        while (store->spare[i] != NULL) {
            cairn_nav_block* block = store->spare[i];
            store->spare[i] = block->next;
            cairn_free(store->counted, block, block->size);
        }
    }
}

// A class never borrows from a larger one. Each then holds as many blocks as were ever wanted at once, so
// work that is repeated allocates nothing; with borrowing, shortages wander from class to class for a long
// time.
void* cairn_nav_store_take(cairn_nav_store* store, size_t size)
{
    const uint32_t size_class = class_of(size + HEADER_SIZE);
    const bool is_kept = size_class < CAIRN_NAV_STORE_CLASSES;
    if (is_kept && store->spare[size_class] != NULL) {
        cairn_nav_block* spare = store->spare[size_class];
        store->spare[size_class] = spare->next;
        store->spare_bytes -= spare->size;
        return (char*)spare + HEADER_SIZE;
    }
    const size_t whole = is_kept ? size_of(size_class) : size + HEADER_SIZE;
    cairn_nav_block* block = cairn_reallocate(store->counted, NULL, 0, whole);
    if (block == NULL) {
        return NULL;
    }
    block->size = whole;
    return (char*)block + HEADER_SIZE;
}

void cairn_nav_store_give(cairn_nav_store* store, void* block)
{
    if (block == NULL) {
        return;
    }
    cairn_nav_block* whole = (void*)((char*)block - HEADER_SIZE);
    const uint32_t size_class = class_of(whole->size);
    if (size_class >= CAIRN_NAV_STORE_CLASSES || store->spare_bytes > ALWAYS_SPARE + store->bytes / 2) {
        cairn_free(store->counted, whole, whole->size);
        return;
    }
    whole->next = store->spare[size_class];
    store->spare[size_class] = whole;
    store->spare_bytes += whole->size;
}
