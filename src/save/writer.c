#include "save/writer.h"

#include "base/file.h"

#include <string.h>

cairn_writer cairn_writer_start(cairn_allocator allocator, cairn_container_kind kind, cairn_names* names,
                                cairn_report* report)
{
    cairn_writer writer = {.allocator = allocator,
                           .kind = kind,
                           .known_names = names,
                           .report = report,
                           .body = {.allocator = allocator},
                           .types = {.allocator = allocator}};
    cairn_write_saved_number(&writer, 0); // Becomes the offset of the tables.
    return writer;
}

bool cairn_writer_got(cairn_writer* writer, bool allocated)
{
    if (!allocated && writer->status == CAIRN_OK) {
        writer->status = CAIRN_OUT_OF_MEMORY;
    }
    return writer->status == CAIRN_OK;
}

void cairn_writer_refuse(cairn_writer* writer, const cairn_type* type, const char* fault)
{
    if (writer->status == CAIRN_OK) {
        writer->status = cairn_report_error(writer->report, (cairn_place){0},
                                            "cannot make the %s: a value of the type %s %s",
                                            cairn_container_noun(writer->kind), type->name, fault);
    }
}

uint8_t* cairn_writer_extend(cairn_writer* writer, size_t size)
{
    if (writer->status == CAIRN_OK && size > CAIRN_MAX_SAVE_SIZE - writer->body.length) {
        writer->status = CAIRN_OVER_LIMIT;
    }
    uint8_t* room = writer->status == CAIRN_OK ? (uint8_t*)cairn_text_extend(&writer->body, size) : NULL;
    cairn_writer_got(writer, room != NULL);
    return room;
}

void cairn_write_saved_number(cairn_writer* writer, uint32_t number)
{
    uint8_t* room = cairn_writer_extend(writer, sizeof number);
    if (room != NULL) {
        cairn_put_32(room, number);
    }
}

uint32_t cairn_writer_name_number(cairn_writer* writer, cairn_name name)
{
    const uint64_t number = cairn_name_is_empty(name) ? 0 : cairn_table_get(&writer->name_numbers, name.hash);
    if (number != CAIRN_ABSENT) {
        return (uint32_t)number;
    }
    const char* text = writer->known_names != NULL ? cairn_names_find(writer->known_names, name) : NULL;
    const bool added =
        CAIRN_ARRAY_PUSH(writer->allocator, &writer->names, (cairn_spelt_name){name, text}) &&
        cairn_table_set(writer->allocator, &writer->name_numbers, name.hash, writer->names.count);
    return cairn_writer_got(writer, added) ? writer->names.count : 0;
}

cairn_name cairn_writer_spell(cairn_writer* writer, const char* text)
{
    const cairn_name name = cairn_name_of(text);
    const uint32_t number = cairn_writer_name_number(writer, name);
    if (number != 0) {
        writer->names.items[number - 1].text = text;
    }
    return name;
}

static void describe_number(cairn_writer* writer, uint32_t number)
{
    uint8_t bytes[sizeof number];
    cairn_put_32(bytes, number);
    cairn_text_add_bytes(&writer->types, bytes, sizeof bytes);
}

static void describe_word(cairn_writer* writer, const char* word)
{
    describe_number(writer, cairn_writer_name_number(writer, cairn_writer_spell(writer, word)));
}

static uint32_t number_of(const cairn_writer* writer, const cairn_type* type)
{
    return (uint32_t)cairn_table_get(&writer->type_numbers, (uintptr_t)type);
}

static uint32_t depth_of(const cairn_type* type)
{
    uint32_t deepest = type->item != NULL ? depth_of(type->item) : 0;
    for (uint32_t i = 0; i < type->field_count; i++) {
        const uint32_t depth = depth_of(type->fields[i].type);
        deepest = depth > deepest ? depth : deepest;
    }
    return deepest + 1;
}

// A type's parts come before it, so that the table can hold no cycle.
static void describe(cairn_writer* writer, const cairn_type* type)
{
    if (cairn_table_get(&writer->type_numbers, (uintptr_t)type) != CAIRN_ABSENT) {
        return;
    }
    for (uint32_t i = 0; i < type->field_count; i++) {
        describe(writer, type->fields[i].type);
    }
    if (type->item != NULL) {
        describe(writer, type->item);
    }
    describe_number(writer, type->form);
    if (type->item != NULL) {
        describe_number(writer, number_of(writer, type->item));
    } else if (type->form == CAIRN_FORM_STRUCT) {
        describe_number(writer, type->field_count);
        for (uint32_t i = 0; i < type->field_count; i++) {
            describe_word(writer, type->fields[i].name);
            describe_number(writer, number_of(writer, type->fields[i].type));
        }
    } else if (type->form == CAIRN_FORM_ENUM) {
        describe_number(writer, type->choice_count);
        for (uint32_t i = 0; i < type->choice_count; i++) {
            describe_word(writer, type->choices[i]);
        }
    }
    cairn_writer_got(writer, !writer->types.failed &&
                                 cairn_table_set(writer->allocator, &writer->type_numbers, (uintptr_t)type,
                                                 writer->type_numbers.count + 1));
}

uint32_t cairn_writer_type_number(cairn_writer* writer, const cairn_type* type)
{
    if (type == NULL) {
        return 0;
    }
    if (depth_of(type) > CAIRN_MAX_SAVED_DEPTH) {
        cairn_writer_refuse(writer, type, "has too many types within types");
    }
    describe(writer, type);
    return number_of(writer, type);
}

static void write_name(cairn_writer* writer, cairn_spelt_name spelt)
{
    const char* text = spelt.text != NULL ? spelt.text : "";
    const size_t length = strlen(text);
    uint8_t* room = cairn_writer_extend(writer, sizeof spelt.name.hash + length + 1);
    if (room != NULL) {
        cairn_put_64(room, spelt.name.hash);
        memcpy(room + sizeof spelt.name.hash, text, length + 1);
    }
}

static void write_tables(cairn_writer* writer)
{
    const size_t offset = writer->body.length;
    cairn_write_saved_number(writer, writer->names.count);
    for (uint32_t i = 0; i < writer->names.count; i++) {
        write_name(writer, writer->names.items[i]);
    }
    cairn_write_saved_number(writer, writer->type_numbers.count);
    uint8_t* room = cairn_writer_extend(writer, writer->types.length);
    if (room != NULL) {
        memcpy(room, cairn_text_string(&writer->types), writer->types.length);
        cairn_put_32((uint8_t*)writer->body.bytes, (uint32_t)offset);
    }
}

cairn_status cairn_writer_finish(cairn_writer* writer, cairn_save_data* data)
{
    const char* noun = cairn_container_noun(writer->kind);
    write_tables(writer);
    *data = (cairn_save_data){.allocator = writer->allocator};
    if (writer->status == CAIRN_OK) {
        writer->status = cairn_container_pack(writer->kind, writer->body.bytes, writer->body.length, data);
    }
    if (writer->status == CAIRN_OUT_OF_MEMORY) {
        cairn_report_error(writer->report, (cairn_place){0}, "cannot make the %s: out of memory", noun);
    } else if (writer->status == CAIRN_OVER_LIMIT) {
        cairn_report_error(writer->report, (cairn_place){0},
                           "cannot make the %s: it would be larger than the limit of %zu MiB", noun,
                           CAIRN_MAX_SAVE_SIZE / CAIRN_MEBIBYTE);
    }
    cairn_text_free(&writer->body);
    cairn_text_free(&writer->types);
    CAIRN_ARRAY_FREE(writer->allocator, &writer->names);
    cairn_table_free(writer->allocator, &writer->name_numbers);
    cairn_table_free(writer->allocator, &writer->type_numbers);
    return writer->status;
}
