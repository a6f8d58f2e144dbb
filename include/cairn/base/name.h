// Names: text as a plain 64-bit value.
//
// A name is the hash of its text, so it is the same in every process, needs no table to make or compare,
// and can lie in state, events and saves. A table turns it back into text, and refuses a collision.
//
// Threads: a table has a lock, so any number may add to it and read it at once.
#ifndef CAIRN_BASE_NAME_H
#define CAIRN_BASE_NAME_H

#include <cairn/base/report.h>

/// Zero is the empty name.
typedef struct cairn_name {
    uint64_t hash;
} cairn_name;

/// The name of `length` bytes of text.
CAIRN_API cairn_name cairn_name_of_bytes(const char* text, size_t length);

/// The name of a string. Null and "" give the empty name.
CAIRN_API cairn_name cairn_name_of(const char* text);

CAIRN_INLINE bool cairn_name_is_empty(cairn_name name)
{
    return name.hash == 0;
}

CAIRN_INLINE bool cairn_name_equals(cairn_name a, cairn_name b)
{
    return a.hash == b.hash;
}

/// Remembers the text of names.
typedef struct cairn_names cairn_names;

typedef struct cairn_names_def {
    cairn_allocator allocator;
} cairn_names_def;

/// The caller owns the table. `def` may be null. Returns null when out of memory.
CAIRN_API CAIRN_MUST_USE cairn_names* cairn_names_create(const cairn_names_def* def);

/// Null is ignored.
CAIRN_API void cairn_names_destroy(cairn_names* names);

/// Copies `length` bytes into the table and gives their name. CAIRN_BAD_INPUT means that they hold a
/// zero byte, or that another text already has this name.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_names_add(cairn_names* names, const char* text, size_t length,
                                                      cairn_name* name);

/// The text of a name, which lives as long as the table: "" for the empty name, null for one never added.
CAIRN_API const char* cairn_names_find(cairn_names* names, cairn_name name);

#endif
