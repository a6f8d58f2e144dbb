#include <cairn/base/name.h>

#include "base/arena.h"
#include "base/array.h"
#include "base/table.h"
#include "base/thread.h"

#include <cairn/base/random.h>

#include <string.h>

struct cairn_names {
    cairn_lock lock;
    cairn_arena arena;
    cairn_table index_of_hash;
    CAIRN_ARRAY(const char*) texts;
};

// Saves and state hashes hold names, so this function can never change.
cairn_name cairn_name_of_bytes(const char* text, size_t length)
{
    if (length == 0) {
        return (cairn_name){0};
    }
    uint64_t hash = length;
    for (size_t start = 0; start < length; start += sizeof(uint64_t)) {
        uint64_t word = 0;
        for (size_t i = 0; i < sizeof word && start + i < length; i++) {
            word |= (uint64_t)(uint8_t)text[start + i] << (8 * i);
        }
        hash = cairn_mix(hash, word);
    }
    return (cairn_name){hash != 0 ? hash : 1};
}

cairn_name cairn_name_of(const char* text)
{
    return cairn_name_of_bytes(text, text != NULL ? strlen(text) : 0);
}

cairn_names* cairn_names_create(const cairn_names_def* def)
{
    const cairn_allocator allocator = def != NULL ? def->allocator : (cairn_allocator){0};
    cairn_names* names = cairn_allocate(allocator, sizeof *names);
    if (names != NULL) {
        *names = (cairn_names){.arena = {.allocator = allocator}};
        cairn_lock_start(&names->lock);
    }
    return names;
}

void cairn_names_destroy(cairn_names* names)
{
    if (names == NULL) {
        return;
    }
    const cairn_allocator allocator = names->arena.allocator;
    CAIRN_ARRAY_FREE(allocator, &names->texts);
    cairn_table_free(allocator, &names->index_of_hash);
    cairn_arena_free(&names->arena);
    cairn_lock_stop(&names->lock);
    cairn_free(allocator, names, sizeof *names);
}

static cairn_status add_locked(cairn_names* names, const char* text, size_t length, cairn_name name)
{
    const uint64_t index = cairn_table_get(&names->index_of_hash, name.hash);
    if (index != CAIRN_ABSENT) {
        const char* known = names->texts.items[index];
        return strlen(known) == length && memcmp(known, text, length) == 0 ? CAIRN_OK : CAIRN_BAD_INPUT;
    }
    const cairn_allocator allocator = names->arena.allocator;
    const char* copy = cairn_arena_copy_text(&names->arena, text, length);
    const bool added = copy != NULL && CAIRN_ARRAY_PUSH(allocator, &names->texts, copy) &&
                       cairn_table_set(allocator, &names->index_of_hash, name.hash, names->texts.count - 1);
    return added ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

cairn_status cairn_names_add(cairn_names* names, const char* text, size_t length, cairn_name* name)
{
    *name = cairn_name_of_bytes(text, length);
    if (length == 0) {
        return CAIRN_OK;
    }
    if (memchr(text, '\0', length) != NULL) {
        return CAIRN_BAD_INPUT;
    }
    cairn_lock_take(&names->lock);
    const cairn_status status = add_locked(names, text, length, *name);
    cairn_lock_release(&names->lock);
    return status;
}

const char* cairn_names_find(cairn_names* names, cairn_name name)
{
    if (cairn_name_is_empty(name)) {
        return "";
    }
    cairn_lock_take(&names->lock);
    const uint64_t index = cairn_table_get(&names->index_of_hash, name.hash);
    const char* text = index != CAIRN_ABSENT ? names->texts.items[index] : NULL;
    cairn_lock_release(&names->lock);
    return text;
}
