// The merge rule. All the changes to one value are applied together: those to its parts are gathered, sorted
// by key, and merged in the same way. So the cost follows the size of the changes however many ancestors they
// come from, and a part that none of them touches is shared with the base.
//
// Steps are a stack that grows during the work, so they are held by index.
#include "content/change.h"

#include <stdlib.h>

static cairn_change* merge_steps(cairn_content* content, cairn_change* base, uint32_t first, uint32_t end);

static cairn_change* step_at(const cairn_content* content, uint32_t index)
{
    return content->steps.items[index].change;
}

static bool push(cairn_content* content, cairn_change* change, uint32_t order)
{
    return cairn_content_spend(content, sizeof(cairn_step)) &&
           CAIRN_CONTENT_PUSH(content, &content->steps, (cairn_step){change, order});
}

// A new change, with no value yet, whose origin leads back through each step to the base.
static cairn_change* start_result(cairn_content* content, const cairn_change* base, uint32_t first,
                                  uint32_t end)
{
    cairn_change* result = cairn_content_allocate(content, 1, sizeof *result);
    const cairn_origin* earlier = base != NULL ? &base->origin : NULL;
    for (uint32_t i = first; i < end && result != NULL; i++) {
        cairn_origin* origin =
            i + 1 < end ? cairn_content_allocate(content, 1, sizeof *origin) : &result->origin;
        if (origin == NULL) {
            return NULL;
        }
        *origin = step_at(content, i)->origin;
        origin->earlier = earlier;
        earlier = origin;
        result->target = step_at(content, i)->target;
    }
    return result;
}

static double work_out(const cairn_content* content, const cairn_change* base, uint32_t first, uint32_t end)
{
    const cairn_target target = step_at(content, first)->target;
    const bool is_whole = target.type->form != CAIRN_FORM_FLOAT && target.type->form != CAIRN_FORM_DOUBLE;
    double number = target.field->initial;
    if (base != NULL) {
        number = base->origin.edit == CAIRN_EDIT_SET ? base->origin.number : base->number;
    }
    for (uint32_t i = first; i < end; i++) {
        const cairn_origin* step = &step_at(content, i)->origin;
        number = step->edit == CAIRN_EDIT_TIMES ? number * step->number : number + step->number;
        number = is_whole ? round(number) : number;
    }
    return number;
}

// Pushes the items of a list, last first, but not those that a later step removes.
static void push_kept_items(cairn_content* content, const cairn_change* list, const cairn_table* removed)
{
    for (uint32_t i = list->part_count; i-- > 0 && !content->halted;) {
        cairn_change* item = list->parts[i];
        cairn_change* removal = removed->count > 0
                                    ? cairn_table_get_pointer(removed, cairn_identity_of_item(content, item))
                                    : NULL;
        if (removal != NULL) {
            removal->has_removed = true;
        } else {
            push(content, item, 0);
        }
    }
}

// Goes from the last step to the first, so that each item is looked at once.
static void edit_list(cairn_content* content, cairn_change* result, const cairn_change* base, uint32_t first,
                      uint32_t end)
{
    const uint32_t start = content->steps.count;
    cairn_table removed = {0};
    for (uint32_t i = end; i-- > first;) {
        const cairn_change* step = step_at(content, i);
        if (step->origin.edit == CAIRN_EDIT_APPEND) {
            push_kept_items(content, step, &removed);
            continue;
        }
        for (uint32_t j = 0; j < step->part_count && cairn_content_spend(content, sizeof(cairn_step)); j++) {
            cairn_content_set(content, &removed, cairn_identity_of_item(content, step->parts[j]),
                              (uintptr_t)step->parts[j]);
        }
    }
    if (base != NULL) {
        push_kept_items(content, base, &removed);
    }
    cairn_table_free(content->allocator, &removed);
    cairn_pop_parts(content, result, start);
    for (uint32_t i = 0; i < result->part_count / 2; i++) {
        cairn_change* item = result->parts[i];
        result->parts[i] = result->parts[result->part_count - 1 - i];
        result->parts[result->part_count - 1 - i] = item;
    }
}

static int compare_steps(const void* first, const void* second)
{
    const cairn_step* a = first;
    const cairn_step* b = second;
    if (a->change->target.key != b->change->target.key) {
        return a->change->target.key < b->change->target.key ? -1 : 1;
    }
    return (a->order > b->order) - (a->order < b->order);
}

// Pushes the parts of the steps, sorted by key. A step's `without` comes before the rest of that step.
static void gather_parts(cairn_content* content, uint32_t first, uint32_t end)
{
    const uint32_t start = content->steps.count;
    for (uint32_t i = first; i < end; i++) {
        const cairn_change* step = step_at(content, i);
        for (uint32_t pass = 0; pass < 2; pass++) {
            for (uint32_t j = 0; j < step->part_count; j++) {
                if ((step->parts[j]->target.type == NULL) == (pass == 0)) {
                    push(content, step->parts[j], content->steps.count);
                }
            }
        }
    }
    qsort(content->steps.items + start, content->steps.count - start, sizeof(cairn_step), compare_steps);
}

static void merge_parts(cairn_content* content, cairn_change* result, const cairn_change* base,
                        uint32_t first, uint32_t end)
{
    const uint32_t gathered = content->steps.count;
    gather_parts(content, first, end);
    const uint32_t merged = content->steps.count;
    const uint32_t old_count = base != NULL ? base->part_count : 0;
    uint32_t old = 0;
    for (uint32_t run = gathered; run < merged && !content->halted;) {
        const uint64_t key = step_at(content, run)->target.key;
        uint32_t run_end = run + 1;
        while (run_end < merged && step_at(content, run_end)->target.key == key) {
            run_end++;
        }
        while (old < old_count && base->parts[old]->target.key < key) {
            push(content, base->parts[old++], 0);
        }
        cairn_change* inherited =
            old < old_count && base->parts[old]->target.key == key ? base->parts[old++] : NULL;
        cairn_change* part = merge_steps(content, inherited, run, run_end);
        if (part != NULL) {
            push(content, part, 0);
        }
        run = run_end;
    }
    while (old < old_count) {
        push(content, base->parts[old++], 0);
    }
    cairn_pop_parts(content, result, merged);
    content->steps.count = gathered;
}

static cairn_change* merge_steps(cairn_content* content, cairn_change* base, uint32_t first, uint32_t end)
{
    // Nothing before the last step that sets or drops the value matters.
    for (uint32_t i = first; i < end; i++) {
        cairn_change* step = step_at(content, i);
        if (step->target.type == NULL) {
            step->has_removed = step->has_removed || base != NULL || i > first;
            base = NULL;
            first = i + 1;
        } else if (step->origin.edit == CAIRN_EDIT_SET) {
            base = step;
            first = i + 1;
        }
    }
    if (first == end) {
        return base;
    }
    cairn_change* result = start_result(content, base, first, end);
    if (result == NULL) {
        return NULL;
    }
    if (cairn_type_is_number(result->target.type)) {
        result->number = work_out(content, base, first, end);
    } else if (result->target.type->form == CAIRN_FORM_LIST) {
        edit_list(content, result, base, first, end);
    } else {
        merge_parts(content, result, base, first, end);
    }
    return result;
}

cairn_change* cairn_merge(cairn_content* content, cairn_change* base, uint32_t first)
{
    cairn_change* result = merge_steps(content, base, first, content->steps.count);
    content->steps.count = first;
    return content->halted ? NULL : result;
}

const cairn_change* cairn_find_part(const cairn_change* whole, uint64_t key)
{
    uint32_t low = 0;
    uint32_t high = whole->part_count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (whole->parts[middle]->target.key < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < whole->part_count && whole->parts[low]->target.key == key ? whole->parts[low] : NULL;
}
