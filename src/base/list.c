// Editing the lists and maps that lie in reflected values.
#include "base/array.h"
#include "base/check.h"
#include "base/value.h"

static void* insert_at(cairn_allocator allocator, void* value, size_t item_size, uint32_t index)
{
    cairn_list list = cairn_list_read(value);
    if (list.count >= list.capacity) {
        CAIRN_ASSERT(list.count == list.capacity && "only a list that owns its items can grow");
        if (!cairn_array_grow(allocator, &list, item_size, (uint64_t)list.count + 1)) {
            return NULL;
        }
    }
    uint8_t* item = cairn_list_item(list, item_size, index);
    memmove(item + item_size, item, (list.count - index) * item_size);
    list.count++;
    cairn_list_write(value, list);
    return memset(item, 0, item_size);
}

void* cairn_list_append(cairn_allocator allocator, void* list, size_t item_size)
{
    return insert_at(allocator, list, item_size, cairn_list_read(list).count);
}

void cairn_list_remove(void* list, size_t item_size, uint32_t index)
{
    cairn_list edited = cairn_list_read(list);
    CAIRN_ASSERT(index < edited.count);
    uint8_t* item = cairn_list_item(edited, item_size, index);
    edited.count--;
    memmove(item, item + item_size, (edited.count - index) * item_size);
    cairn_list_write(list, edited);
}

static uint64_t key_at(cairn_list map, size_t entry_size, uint32_t index)
{
    uint64_t key = 0;
    memcpy(&key, cairn_list_item(map, entry_size, index), sizeof key);
    return key;
}

static uint32_t first_not_below(cairn_list map, size_t entry_size, uint64_t key)
{
    uint32_t low = 0;
    uint32_t high = map.count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (key_at(map, entry_size, middle) < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void* cairn_map_find(const void* map, size_t entry_size, uint64_t key)
{
    const cairn_list entries = cairn_list_read(map);
    const uint32_t index = first_not_below(entries, entry_size, key);
    const bool found = index < entries.count && key_at(entries, entry_size, index) == key;
    return found ? cairn_list_item(entries, entry_size, index) : NULL;
}

void* cairn_map_insert(cairn_allocator allocator, void* map, size_t entry_size, uint64_t key)
{
    void* entry = cairn_map_find(map, entry_size, key);
    if (entry != NULL) {
        return entry;
    }
    entry = insert_at(allocator, map, entry_size, first_not_below(cairn_list_read(map), entry_size, key));
    return entry != NULL ? memcpy(entry, &key, sizeof key) : NULL;
}
