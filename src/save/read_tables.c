// The names and the types at the end of a body. A type can name only earlier ones, so there is no cycle.
#include "save/reader.h"

#include <string.h>

enum {
    LEAST_NAME_SIZE = sizeof(uint64_t) + 1,
};

static bool read_name(cairn_reader* reader, uint32_t number)
{
    const uint8_t* hash = cairn_reader_take(reader, 1, sizeof(uint64_t));
    const uint8_t* end = hash != NULL ? memchr(reader->at, '\0', (size_t)(reader->end - reader->at)) : NULL;
    if (!cairn_reader_expect(reader, end != NULL, "a name has no end")) {
        return false;
    }
    const cairn_saved_name name = {{cairn_get_64(hash)}, (const char*)reader->at};
    reader->at = end + 1;
    reader->names[number] = name;
    return cairn_reader_expect(reader,
                               name.text[0] == '\0' || cairn_name_equals(cairn_name_of(name.text), name.name),
                               "a name does not match its text") &&
           cairn_reader_expect(reader,
                               !cairn_name_is_empty(name.name) &&
                                   cairn_table_get(&reader->name_numbers, name.name.hash) == CAIRN_ABSENT,
                               "a name is listed twice") &&
           cairn_reader_got(
               reader, cairn_table_set(reader->allocator, &reader->name_numbers, name.name.hash, number));
}

static bool read_names(cairn_reader* reader)
{
    const uint32_t count = cairn_read_saved_number(reader);
    reader->names = cairn_reader_has(reader, count, LEAST_NAME_SIZE)
                        ? cairn_reader_allocate(reader, (size_t)count + 1, sizeof *reader->names)
                        : NULL;
    if (reader->names == NULL) {
        return false;
    }
    reader->names[0].text = "";
    reader->name_count = 1;
    while (reader->name_count <= count && read_name(reader, reader->name_count)) {
        reader->name_count++;
    }
    return cairn_reader_is_well(reader);
}

// Null after a failure.
static const cairn_saved_type* read_inner_type(cairn_reader* reader, cairn_saved_type* outer)
{
    const uint32_t number = cairn_read_saved_number(reader);
    if (!cairn_reader_expect(reader, number > 0 && number < reader->type_count,
                             "a type is made of one that is not listed before it")) {
        return NULL;
    }
    const cairn_saved_type* inner = &reader->types[number];
    outer->depth = inner->depth >= outer->depth ? inner->depth + 1 : outer->depth;
    return cairn_reader_expect(reader, outer->depth <= CAIRN_MAX_SAVED_DEPTH,
                               "its types are nested too deeply")
               ? inner
               : NULL;
}

static void read_parts(cairn_reader* reader, cairn_saved_type* type)
{
    const uint32_t count = cairn_read_saved_number(reader);
    cairn_saved_part* parts = cairn_reader_has(reader, count, sizeof(uint32_t))
                                  ? cairn_reader_allocate(reader, count, sizeof *parts)
                                  : NULL;
    size_t size = 0;
    for (uint32_t i = 0; i < count && parts != NULL; i++) {
        const uint32_t name = cairn_read_saved_number(reader);
        if (!cairn_reader_expect(reader, name < reader->name_count, "it uses a name that it does not list")) {
            return;
        }
        parts[i].name = &reader->names[name];
        parts[i].type = type->form == CAIRN_FORM_STRUCT ? read_inner_type(reader, type) : NULL;
        size += parts[i].type != NULL ? parts[i].type->least_size : 0;
        size = size < CAIRN_MAX_SAVE_SIZE ? size : CAIRN_MAX_SAVE_SIZE;
    }
    type->parts = parts;
    type->part_count = count;
    type->least_size = size > 0 ? size : type->least_size;
}

static bool is_entry(const cairn_saved_type* type)
{
    if (type->form != CAIRN_FORM_STRUCT || type->part_count != 2) {
        return false;
    }
    const cairn_form key = type->parts[0].type->form;
    return key == CAIRN_FORM_NAME || key == CAIRN_FORM_ENTITY || key == CAIRN_FORM_INT64;
}

static bool read_type(cairn_reader* reader, cairn_saved_type* type)
{
    const uint32_t form = cairn_read_saved_number(reader);
    if (!cairn_reader_expect(reader, form <= CAIRN_FORM_MAP, "a type has an unknown form")) {
        return false;
    }
    *type = (cairn_saved_type){
        .form = (cairn_form)form, .depth = 1, .least_size = cairn_saved_width((cairn_form)form)};
    if (form == CAIRN_FORM_STRUCT || form == CAIRN_FORM_ENUM) {
        read_parts(reader, type);
    } else if (form == CAIRN_FORM_LIST || form == CAIRN_FORM_MAP) {
        type->item = read_inner_type(reader, type);
        cairn_reader_expect(reader, type->item != NULL && (form == CAIRN_FORM_LIST || is_entry(type->item)),
                            "a map is not made of keys and values");
    }
    return cairn_reader_is_well(reader);
}

static bool read_types(cairn_reader* reader)
{
    const uint32_t count = cairn_read_saved_number(reader);
    reader->types = cairn_reader_has(reader, count, sizeof(uint32_t))
                        ? cairn_reader_allocate(reader, (size_t)count + 1, sizeof *reader->types)
                        : NULL;
    if (reader->types == NULL) {
        return false;
    }
    reader->type_count = 1;
    while (reader->type_count <= count && read_type(reader, &reader->types[reader->type_count])) {
        reader->type_count++;
    }
    return cairn_reader_is_well(reader);
}

bool cairn_read_tables(cairn_reader* reader)
{
    const uint8_t* body = reader->body.bytes;
    reader->at = body;
    reader->end = body + reader->body.size;
    const uint32_t offset = cairn_read_saved_number(reader);
    if (!cairn_reader_expect(reader, offset >= sizeof offset && offset <= reader->body.size,
                             "its tables are not where it says")) {
        return false;
    }
    reader->at = body + offset;
    if (!read_names(reader) || !read_types(reader) ||
        !cairn_reader_expect(reader, reader->at == reader->end, "something follows its tables")) {
        return false;
    }
    reader->at = body + sizeof offset;
    reader->end = body + offset;
    return true;
}
