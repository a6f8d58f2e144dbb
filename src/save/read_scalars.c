// Columns of values that have no parts: copied, converted between types of number, or looked up by name.
#include "save/reader.h"

#include "base/value.h"

#include <float.h>

#define LARGEST_INT64_IN_A_DOUBLE 0x1.fffffffffffffp62
#define NO_CHOICE UINT32_MAX

static bool is_number(cairn_form form)
{
    return form <= CAIRN_FORM_DOUBLE;
}

bool cairn_scalar_converts(cairn_form from, cairn_form to)
{
    return from == to || (is_number(from) && is_number(to));
}

CAIRN_INLINE void get_plain(cairn_reader* reader, cairn_form form, const uint8_t* in, void* value)
{
    if (form == CAIRN_FORM_BOOL) {
        *(bool*)value = *in != 0;
        cairn_reader_expect(reader, *in <= 1, "a truth is neither true nor false");
    } else if (form == CAIRN_FORM_COLOR) {
        memcpy(value, in, sizeof(cairn_color));
    } else if (form == CAIRN_FORM_ENTITY) {
        *(cairn_entity*)value = cairn_entity_from_key(cairn_get_64(in));
    } else if (form == CAIRN_FORM_INT64 || form == CAIRN_FORM_DOUBLE) {
        const uint64_t long_word = cairn_get_64(in);
        memcpy(value, &long_word, sizeof long_word);
    } else {
        const uint32_t word = cairn_get_32(in);
        memcpy(value, &word, sizeof word);
    }
}

static void read_plain(cairn_reader* reader, cairn_form form, const uint8_t* in, cairn_column column)
{
    const size_t width = cairn_saved_width(form);
    cairn_column_cursor cursor = {0};
    for (size_t i = 0; i < column.count; i++) {
        get_plain(reader, form, in + i * width, cairn_column_next(&column, &cursor));
    }
}

static double nearest_whole(double number, double low, double high)
{
    return isnan(number) ? 0 : fmin(fmax(round(number), low), high);
}

static void set_nearest(const cairn_type* type, void* value, double number)
{
    switch (type->form) {
    case CAIRN_FORM_BOOL:
        *(bool*)value = number != 0;
        break;
    case CAIRN_FORM_INT32:
        *(int32_t*)value = (int32_t)nearest_whole(number, INT32_MIN, INT32_MAX);
        break;
    case CAIRN_FORM_UINT32:
        *(uint32_t*)value = (uint32_t)nearest_whole(number, 0, UINT32_MAX);
        break;
    case CAIRN_FORM_INT64:
        *(int64_t*)value = (int64_t)nearest_whole(number, (double)INT64_MIN, LARGEST_INT64_IN_A_DOUBLE);
        break;
    case CAIRN_FORM_FLOAT:
        *(float*)value =
            (float)(isfinite(number) ? fmin(fmax(number, -(double)FLT_MAX), (double)FLT_MAX) : number);
        break;
    default:
        *(double*)value = number;
        break;
    }
}

static void read_converted(cairn_reader* reader, cairn_form form, const uint8_t* in, const cairn_type* type,
                           cairn_column column)
{
    const cairn_type old_type = {.form = form};
    cairn_column_cursor cursor = {0};
    for (size_t i = 0; i < column.count; i++) {
        union {
            bool truth;
            int32_t whole;
            uint32_t natural;
            int64_t large;
            float fraction;
            double precise;
        } old;
        get_plain(reader, form, in + i * cairn_saved_width(form), &old);
        set_nearest(type, cairn_column_next(&column, &cursor), cairn_value_get_number(&old_type, &old));
    }
}

static cairn_name current_name(cairn_reader* reader, cairn_name scope, cairn_name name)
{
    const cairn_name last = cairn_last_name(&reader->renames, scope, name);
    if (cairn_name_equals(last, name) ||
        (cairn_name_equals(scope, cairn_name_of(cairn_rename_key(CAIRN_RENAME_PRESET))) &&
         cairn_find_subject(reader->registry, CAIRN_RENAME_PRESET, name) != NULL)) {
        return name;
    }
    reader->renamed_count++;
    return last;
}

static void read_names(cairn_reader* reader, const uint8_t* in, const char* refers_to, cairn_column column)
{
    const bool may_be_renamed = refers_to != NULL && reader->renames.new_names.count > 0;
    const cairn_name scope = cairn_name_of(refers_to);
    cairn_column_cursor cursor = {0};
    for (size_t i = 0; i < column.count; i++) {
        const uint32_t number = cairn_get_32(in + i * sizeof number);
        if (!cairn_reader_expect(reader, number < reader->name_count,
                                 "it uses a name that it does not list")) {
            return;
        }
        const cairn_name name = reader->names[number].name;
        *(cairn_name*)cairn_column_next(&column, &cursor) =
            may_be_renamed && number != 0 ? current_name(reader, scope, name) : name;
    }
}

static uint32_t find_choice(const cairn_type* type, cairn_name word)
{
    for (uint32_t choice = 0; choice < type->choice_count; choice++) {
        if (cairn_name_equals(cairn_name_of(type->choices[choice]), word)) {
            return choice;
        }
    }
    return NO_CHOICE;
}

// For each saved word, the choice that it now is. Null when out of memory.
static const uint32_t* match_words(cairn_reader* reader, const cairn_saved_type* saved,
                                   const cairn_type* type)
{
    const cairn_name scope = cairn_name_of(cairn_text_string(&reader->path));
    uint32_t* choices = cairn_reader_allocate(reader, saved->part_count, sizeof *choices);
    for (uint32_t i = 0; i < saved->part_count && choices != NULL; i++) {
        const cairn_name word = saved->parts[i].name->name;
        choices[i] = find_choice(type, word);
        if (choices[i] == NO_CHOICE) {
            choices[i] = find_choice(type, cairn_last_name(&reader->renames, scope, word));
        }
    }
    return choices;
}

static void read_words(cairn_reader* reader, const cairn_saved_type* saved, const uint8_t* in,
                       const cairn_type* type, cairn_column column)
{
    const uint32_t* choices = match_words(reader, saved, type);
    cairn_column_cursor cursor = {0};
    for (size_t i = 0; i < column.count && choices != NULL; i++) {
        const uint32_t word = cairn_get_32(in + i * sizeof word);
        void* value = cairn_column_next(&column, &cursor);
        if (!cairn_reader_expect(reader, word < saved->part_count, "a choice is none of its words")) {
            return;
        }
        if (choices[word] != NO_CHOICE) {
            memcpy(value, &choices[word], sizeof *choices);
        } else {
            cairn_reader_lose(reader, CAIRN_RENAME_WORD, saved->parts[word].name->name,
                              cairn_text_string(&reader->path), "the default takes its place");
        }
    }
}

void cairn_read_scalars(cairn_reader* reader, const cairn_saved_type* saved, const cairn_type* type,
                        const char* refers_to, cairn_column column)
{
    const uint8_t* in = cairn_reader_take(reader, column.count, saved->least_size);
    if (in == NULL) {
        return;
    }
    if (saved->form != type->form) {
        read_converted(reader, saved->form, in, type, column);
    } else if (saved->form == CAIRN_FORM_NAME) {
        read_names(reader, in, refers_to, column);
    } else if (saved->form == CAIRN_FORM_ENUM) {
        read_words(reader, saved, in, type, column);
    } else {
        read_plain(reader, saved->form, in, column);
    }
}
