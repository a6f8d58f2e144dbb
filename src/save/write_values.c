// Values are written in columns: a field of every value, then the next field. The type is then looked at once
// for each column and not for each value, and like lies beside like for zstd. The items of all the lists in a
// column make one column of their own.
#include "save/writer.h"

#include "base/value.h"

// Machines differ in the bits of a NaN.
#define FLOAT_NAN_BITS 0x7fc00000U
#define DOUBLE_NAN_BITS 0x7ff8000000000000ULL

static void write_column(cairn_writer* writer, const cairn_type* type, cairn_column column);

CAIRN_INLINE void put_scalar(cairn_writer* writer, const cairn_type* type, const void* value, uint8_t* out)
{
    uint32_t word = 0;
    uint64_t long_word = 0;
    switch (type->form) {
    case CAIRN_FORM_BOOL:
        *out = *(const bool*)value ? 1 : 0;
        break;
    case CAIRN_FORM_STRUCT:
        *out = 0;
        break;
    case CAIRN_FORM_COLOR:
        memcpy(out, value, sizeof(cairn_color));
        break;
    case CAIRN_FORM_NAME:
        cairn_put_32(out, cairn_writer_name_number(writer, *(const cairn_name*)value));
        break;
    case CAIRN_FORM_ENTITY:
        cairn_put_64(out, cairn_entity_key(*(const cairn_entity*)value));
        break;
    case CAIRN_FORM_INT64:
    case CAIRN_FORM_DOUBLE:
        memcpy(&long_word, value, sizeof long_word);
        cairn_put_64(out, type->form == CAIRN_FORM_DOUBLE && isnan(*(const double*)value) ? DOUBLE_NAN_BITS
                                                                                          : long_word);
        break;
    default:
        memcpy(&word, value, sizeof word);
        cairn_put_32(out,
                     type->form == CAIRN_FORM_FLOAT && isnan(*(const float*)value) ? FLOAT_NAN_BITS : word);
        if (type->form == CAIRN_FORM_ENUM && word >= type->choice_count) {
            cairn_writer_refuse(writer, type, "is none of its choices");
        }
        break;
    }
}

static void write_scalars(cairn_writer* writer, const cairn_type* type, cairn_column column)
{
    const size_t width = cairn_saved_width(type->form);
    uint8_t* out = cairn_writer_extend(writer, column.count * width);
    cairn_column_cursor cursor = {0};
    for (size_t i = 0; i < column.count && out != NULL; i++) {
        put_scalar(writer, type, cairn_column_next(&column, &cursor), out + i * width);
    }
}

static void write_lists(cairn_writer* writer, const cairn_type* type, cairn_column column)
{
    uint8_t* counts = cairn_writer_extend(writer, column.count * sizeof(uint32_t));
    const size_t spans_size = column.count * sizeof(cairn_span);
    cairn_span* spans = counts != NULL ? cairn_reallocate(writer->allocator, NULL, 0, spans_size) : NULL;
    if (spans == NULL) {
        cairn_writer_got(writer, false);
        return;
    }
    cairn_column items = {.spans = spans, .stride = type->item->size};
    cairn_column_cursor cursor = {0};
    for (size_t i = 0; i < column.count; i++) {
        const cairn_list list = cairn_list_read(cairn_column_next(&column, &cursor));
        const cairn_span span = {list.items, list.count};
        cairn_put_32(counts + i * sizeof(uint32_t), list.count);
        if (list.count > 0) {
            spans[items.span_count++] = span;
            items.count += list.count;
        }
        if (type->form == CAIRN_FORM_MAP && !cairn_keys_rise(span, items.stride)) {
            cairn_writer_refuse(writer, type, "has its keys out of order");
        }
    }
    write_column(writer, type->item, items);
    cairn_free(writer->allocator, spans, spans_size);
}

static void write_column(cairn_writer* writer, const cairn_type* type, cairn_column column)
{
    if (column.count == 0 || writer->status != CAIRN_OK) {
        return;
    }
    if (type->item != NULL) {
        write_lists(writer, type, column);
    } else if (type->field_count == 0) {
        write_scalars(writer, type, column);
    }
    for (uint32_t i = 0; i < type->field_count; i++) {
        write_column(writer, type->fields[i].type, cairn_column_of_field(column, &type->fields[i]));
    }
}

void cairn_write_block(cairn_writer* writer, const cairn_type* type, cairn_column column)
{
    cairn_write_saved_number(writer, cairn_writer_type_number(writer, type));
    if (type != NULL) {
        write_column(writer, type, column);
    }
}

void cairn_write_array(cairn_writer* writer, const cairn_type* type, const void* values, uint32_t count)
{
    const cairn_span span = {(uint8_t*)values, count};
    cairn_write_block(writer, type, type != NULL ? cairn_column_of_span(&span, type) : (cairn_column){0});
}
