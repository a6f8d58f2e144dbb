#include "nav/path/marks.h"

#include <string.h>

enum {
    FIRST_CAPACITY = 64
};

void cairn_nav_marks_clear(cairn_nav_marks* marks)
{
    if (marks->count == 0) {
        return;
    }
    marks->count = 0;
    marks->filling++;
    if (marks->filling == 0) {
        memset(marks->slots, 0, marks->capacity * sizeof *marks->slots);
        marks->filling = 1;
    }
}

void cairn_nav_marks_free(cairn_allocator allocator, cairn_nav_marks* marks)
{
    cairn_free(allocator, marks->slots, marks->capacity * sizeof *marks->slots);
    *marks = (cairn_nav_marks){0};
}

bool cairn_nav_marks_grow(cairn_allocator allocator, cairn_nav_marks* marks)
{
    if (marks->capacity > UINT32_MAX / 2) {
        return false;
    }
    cairn_nav_marks grown = {.capacity = marks->capacity > 0 ? 2 * marks->capacity : FIRST_CAPACITY,
                             .count = marks->count,
                             .filling = 1};
    grown.slots = cairn_allocate(allocator, grown.capacity * sizeof *grown.slots);
    if (grown.slots == NULL) {
        return false;
    }
    for (uint32_t i = 0; i < marks->capacity; i++) {
        const cairn_nav_mark mark = marks->slots[i];
        if (mark.filling == marks->filling) {
            *cairn_nav_marks_probe(&grown, mark.key) = (cairn_nav_mark){mark.key, grown.filling, mark.value};
        }
    }
    cairn_nav_marks_free(allocator, marks);
    *marks = grown;
    return true;
}
