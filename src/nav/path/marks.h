// A hash table that empties in no time, however large it has grown: each slot says which filling it is from.
#ifndef CAIRN_SRC_NAV_PATH_MARKS_H
#define CAIRN_SRC_NAV_PATH_MARKS_H

#include <cairn/base/memory.h>

#define CAIRN_NAV_UNMARKED UINT32_MAX

typedef struct cairn_nav_mark {
    uint64_t key;
    uint32_t filling;
    uint32_t value;
} cairn_nav_mark;

/// Zeroed, it is empty.
typedef struct cairn_nav_marks {
    cairn_nav_mark* slots;
    uint32_t capacity; // A power of two, at least twice the count.
    uint32_t count;
    uint32_t filling;
} cairn_nav_marks;

void cairn_nav_marks_clear(cairn_nav_marks* marks);
void cairn_nav_marks_free(cairn_allocator allocator, cairn_nav_marks* marks);
CAIRN_MUST_USE bool cairn_nav_marks_grow(cairn_allocator allocator, cairn_nav_marks* marks);

CAIRN_INLINE cairn_nav_mark* cairn_nav_marks_probe(const cairn_nav_marks* marks, uint64_t key)
{
    uint32_t at = (uint32_t)((key * 0x9e3779b97f4a7c15ULL) >> 32U) & (marks->capacity - 1);
    while (marks->slots[at].filling == marks->filling && marks->slots[at].key != key) {
        at = (at + 1) & (marks->capacity - 1);
    }
    return &marks->slots[at];
}

/// CAIRN_NAV_UNMARKED for a key that is absent.
CAIRN_INLINE uint32_t cairn_nav_marks_get(const cairn_nav_marks* marks, uint64_t key)
{
    const cairn_nav_mark* mark = marks->count > 0 ? cairn_nav_marks_probe(marks, key) : NULL;
    return mark != NULL && mark->filling == marks->filling ? mark->value : CAIRN_NAV_UNMARKED;
}

/// The value of a key, which starts as CAIRN_NAV_UNMARKED. It may move at the next call. Null when out of
/// memory.
CAIRN_INLINE uint32_t* cairn_nav_marks_claim(cairn_allocator allocator, cairn_nav_marks* marks, uint64_t key)
{
    if (CAIRN_UNLIKELY(marks->count >= marks->capacity / 2) && !cairn_nav_marks_grow(allocator, marks)) {
        return NULL;
    }
    cairn_nav_mark* mark = cairn_nav_marks_probe(marks, key);
    if (mark->filling != marks->filling) {
        *mark = (cairn_nav_mark){key, marks->filling, CAIRN_NAV_UNMARKED};
        marks->count++;
    }
    return &mark->value;
}

#endif
