// Reading columns of one type into values of another, which is what that type has since become.
//
// The values hold their defaults beforehand, so a field that the file lacks needs no work, and one that only
// the file has is passed over. Types are matched once for each column. Every column that is visited takes at
// least a byte for each value, and counts are checked against the bytes left before anything is allocated, so
// time and memory stay in step with the file.
#include "save/reader.h"

#include "base/value.h"

static void read_column(cairn_reader* reader, const cairn_saved_type* saved, const cairn_type* type,
                        const char* refers_to, cairn_column column);

// Takes the counts of a column of lists, and adds them up. Null after a failure.
static const uint8_t* take_counts(cairn_reader* reader, const cairn_saved_type* saved, size_t list_count,
                                  size_t* item_count)
{
    const uint8_t* counts = cairn_reader_take(reader, list_count, sizeof(uint32_t));
    uint64_t total = 0;
    for (size_t i = 0; i < list_count && counts != NULL; i++) {
        total += cairn_get_32(counts + i * sizeof(uint32_t));
    }
    *item_count = (size_t)total;
    return cairn_reader_has(reader, total, saved->item->least_size) ? counts : NULL;
}

static void skip_column(cairn_reader* reader, const cairn_saved_type* saved, size_t count)
{
    if (count == 0 || !cairn_reader_is_well(reader)) {
        return;
    }
    size_t item_count = 0;
    if (saved->form == CAIRN_FORM_STRUCT && saved->part_count > 0) {
        for (uint32_t i = 0; i < saved->part_count; i++) {
            skip_column(reader, saved->parts[i].type, count);
        }
    } else if (saved->item == NULL) {
        cairn_reader_take(reader, count, saved->least_size);
    } else if (take_counts(reader, saved, count, &item_count) != NULL) {
        skip_column(reader, saved->item, item_count);
    }
}

static bool converts(const cairn_saved_type* saved, const cairn_type* type)
{
    if (saved->form != type->form || saved->item == NULL) {
        return cairn_scalar_converts(saved->form, type->form);
    }
    if (saved->form == CAIRN_FORM_LIST) {
        return converts(saved->item, type->item);
    }
    return saved->item->parts[0].type->form == type->item->fields[0].type->form &&
           converts(saved->item->parts[1].type, type->item->fields[1].type);
}

static uint32_t find_field(const cairn_type* type, cairn_name name)
{
    uint32_t field = 0;
    while (field < type->field_count && !cairn_name_equals(cairn_name_of(type->fields[field].name), name)) {
        field++;
    }
    return field;
}

// For each saved field, the one that it fills, or null. A field is filled once: by its namesake if it has
// one.
static const cairn_field** match_fields(cairn_reader* reader, const cairn_saved_type* saved,
                                        const cairn_type* type)
{
    const cairn_name scope = cairn_name_of(cairn_text_string(&reader->path));
    const cairn_field** targets =
        (const cairn_field**)cairn_reader_allocate(reader, saved->part_count, sizeof(void*));
    bool* is_filled = cairn_reader_allocate(reader, type->field_count, sizeof *is_filled);
    if (targets == NULL || is_filled == NULL) {
        return NULL;
    }
    uint32_t filled_count = 0;
    for (uint32_t i = 0; i < saved->part_count; i++) {
        const uint32_t field = find_field(type, saved->parts[i].name->name);
        if (field < type->field_count &&
            cairn_reader_expect(reader, !is_filled[field], "a field is there twice")) {
            targets[i] = &type->fields[field];
            is_filled[field] = true;
            filled_count++;
        }
    }
    for (uint32_t i = 0; i < saved->part_count && filled_count < type->field_count; i++) {
        const uint32_t field =
            find_field(type, cairn_last_name(&reader->renames, scope, saved->parts[i].name->name));
        if (targets[i] == NULL && field < type->field_count && !is_filled[field]) {
            targets[i] = &type->fields[field];
            is_filled[field] = true;
        }
    }
    for (uint32_t i = 0; reader->is_outline && i < type->field_count; i++) {
        cairn_reader_expect(reader, is_filled[i] || type->fields[i].initial != 0,
                            "its outline lacks a field");
    }
    return targets;
}

static void read_structs(cairn_reader* reader, const cairn_saved_type* saved, const cairn_type* type,
                         cairn_column column)
{
    const cairn_field** targets = match_fields(reader, saved, type);
    const size_t path_length = reader->path.length;
    if (saved->part_count == 0) {
        skip_column(reader, saved, column.count);
    }
    for (uint32_t i = 0; i < saved->part_count && targets != NULL; i++) {
        const cairn_field* field = targets[i];
        if (field == NULL) {
            skip_column(reader, saved->parts[i].type, column.count);
            continue;
        }
        cairn_text_add(&reader->path, ".");
        cairn_text_add(&reader->path, field->name);
        if (cairn_reader_got(reader, !reader->path.failed)) {
            read_column(reader, saved->parts[i].type, field->type, field->refers_to,
                        cairn_column_of_field(column, field));
            cairn_text_truncate(&reader->path, path_length);
        }
    }
}

// As in content, `refers_to` is about the values if they are names, and otherwise about the keys.
static void read_entries(cairn_reader* reader, const cairn_saved_type* saved, const cairn_type* type,
                         const char* refers_to, cairn_column entries)
{
    const cairn_field* key = &type->fields[0];
    const cairn_field* value = &type->fields[1];
    const bool values_refer = cairn_type_holds_names(value->type);
    const uint64_t renamed_before = reader->renamed_count;
    read_column(reader, saved->parts[0].type, key->type, values_refer ? NULL : refers_to,
                cairn_column_of_field(entries, key));
    const bool has_new_keys = reader->renamed_count != renamed_before;
    read_column(reader, saved->parts[1].type, value->type, values_refer ? refers_to : NULL,
                cairn_column_of_field(entries, value));
    for (size_t i = 0; i < entries.span_count && cairn_reader_is_well(reader); i++) {
        if (has_new_keys) {
            cairn_sort_by_key(entries.spans[i], entries.stride);
        }
        const bool is_sorted = cairn_keys_rise(entries.spans[i], entries.stride);
        if (has_new_keys && !is_sorted) {
            cairn_reader_fail(reader, CAIRN_BAD_INPUT, "`renames` gives two keys of %s the same name",
                              cairn_text_string(&reader->path));
        }
        cairn_reader_expect(reader, is_sorted, "the keys of a map are out of order");
    }
}

// Gives each list its items, all in their default state, and adds them to `items`.
static bool make_items(cairn_reader* reader, const uint8_t* counts, const cairn_type* item,
                       cairn_column lists, cairn_span* spans, cairn_column* items)
{
    const size_t size = item->size;
    cairn_column_cursor cursor = {0};
    for (size_t i = 0; i < lists.count; i++) {
        const uint32_t count = cairn_get_32(counts + i * sizeof count);
        void* list = cairn_column_next(&lists, &cursor);
        if (count == 0) {
            continue;
        }
        uint8_t* first =
            size <= SIZE_MAX / count ? cairn_reallocate(reader->heap, NULL, 0, count * size) : NULL;
        if (first == NULL) {
            return cairn_reader_got(reader, false);
        }
        if (items->span_count == 0) {
            cairn_value_reset(item, first);
        } else {
            memcpy(first, spans[0].first, size);
        }
        for (size_t done = 1; done < count; done *= 2) {
            memcpy(first + done * size, first, (done < count - done ? done : count - done) * size);
        }
        cairn_list_write(list, (cairn_list){first, count, count});
        spans[items->span_count++] = (cairn_span){first, count};
    }
    return true;
}

static void read_lists(cairn_reader* reader, const cairn_saved_type* saved, const cairn_type* type,
                       const char* refers_to, cairn_column column)
{
    cairn_column items = {.stride = type->item->size};
    const uint8_t* counts = take_counts(reader, saved, column.count, &items.count);
    if (counts == NULL || items.count == 0) {
        return;
    }
    const size_t spans_size = (column.count < items.count ? column.count : items.count) * sizeof(cairn_span);
    cairn_span* spans = cairn_reallocate(reader->allocator, NULL, 0, spans_size);
    items.spans = spans;
    if (cairn_reader_got(reader, spans != NULL) &&
        make_items(reader, counts, type->item, column, spans, &items)) {
        if (type->form == CAIRN_FORM_MAP) {
            read_entries(reader, saved->item, type->item, refers_to, items);
        } else {
            read_column(reader, saved->item, type->item, refers_to, items);
        }
    }
    cairn_free(reader->allocator, spans, spans_size);
}

static void read_column(cairn_reader* reader, const cairn_saved_type* saved, const cairn_type* type,
                        const char* refers_to, cairn_column column)
{
    if (column.count == 0 || !cairn_reader_expect(reader, !reader->is_outline || saved->form == type->form,
                                                  "a field of its outline has the wrong type")) {
        return;
    }
    if (!converts(saved, type)) {
        if (cairn_reader_expect(reader, !reader->is_outline, "a field of its outline has the wrong type")) {
            cairn_report_add(
                reader->report, CAIRN_WARNING, reader->place,
                "%s is now of a type that its saved values cannot become, so it takes its default",
                cairn_text_string(&reader->path));
        }
        skip_column(reader, saved, column.count);
    } else if (type->item != NULL) {
        read_lists(reader, saved, type, refers_to, column);
    } else if (type->form == CAIRN_FORM_STRUCT) {
        read_structs(reader, saved, type, column);
    } else {
        cairn_read_scalars(reader, saved, type, refers_to, column);
    }
}

bool cairn_read_block(cairn_reader* reader, const cairn_destination* destination)
{
    const uint32_t number = cairn_read_saved_number(reader);
    if (!cairn_reader_expect(reader, number < reader->type_count && (number > 0 || !reader->is_outline),
                             "it uses a type that it does not list") ||
        number == 0) {
        return cairn_reader_is_well(reader);
    }
    if (destination->type == NULL) {
        skip_column(reader, &reader->types[number], destination->column.count);
        return cairn_reader_is_well(reader);
    }
    reader->heap = destination->heap;
    cairn_text_truncate(&reader->path, 0);
    cairn_text_format(&reader->path, "%s.%s", destination->family, destination->name);
    if (cairn_reader_got(reader, !reader->path.failed)) {
        read_column(reader, &reader->types[number], destination->type, NULL, destination->column);
    }
    return cairn_reader_is_well(reader);
}

bool cairn_read_outline(cairn_reader* reader, const cairn_type* type, void* outline)
{
    const cairn_span span = {outline, 1};
    reader->is_outline = true;
    cairn_read_block(reader, &(cairn_destination){type, cairn_column_of_span(&span, type), reader->allocator,
                                                  cairn_container_noun(reader->kind), "outline"});
    reader->is_outline = false;
    return cairn_reader_is_well(reader);
}
