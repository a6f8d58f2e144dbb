#include "save/reader.h"

#include <cairn/base/random.h>

#include <string.h>

bool cairn_reader_open(cairn_reader* reader, const void* file, size_t size)
{
    reader->body.allocator = reader->allocator;
    reader->arena.allocator = reader->allocator;
    reader->path.allocator = reader->allocator;
    reader->renames.allocator = reader->allocator;
    reader->status =
        cairn_container_unpack(reader->kind, file, size, &reader->body, reader->place, reader->report);
    return cairn_reader_is_well(reader) && cairn_read_tables(reader) &&
           (reader->registry == NULL ||
            cairn_reader_got(reader, cairn_renames_gather(&reader->renames, reader->registry)));
}

bool cairn_reader_accept(cairn_reader* reader, cairn_names* names)
{
    if (cairn_reader_expect(reader, reader->at == reader->end, "something follows its last block") &&
        reader->losses.count > 0 && !reader->drop_missing) {
        reader->status = CAIRN_BAD_INPUT;
    }
    for (uint32_t i = 1; i < reader->name_count && names != NULL && cairn_reader_is_well(reader); i++) {
        cairn_name name;
        const char* text = reader->names[i].text;
        const cairn_status status = cairn_names_add(names, text, strlen(text), &name);
        cairn_reader_got(reader, status != CAIRN_OUT_OF_MEMORY);
        cairn_reader_expect(reader, status == CAIRN_OK, "one of its names has the hash of another text");
    }
    return cairn_reader_is_well(reader);
}

cairn_status cairn_reader_close(cairn_reader* reader)
{
    if (reader->status == CAIRN_OUT_OF_MEMORY) {
        cairn_report_error(reader->report, reader->place, "cannot read this %s: out of memory",
                           cairn_container_noun(reader->kind));
    }
    cairn_save_data_free(&reader->body);
    cairn_arena_free(&reader->arena);
    cairn_text_free(&reader->path);
    cairn_renames_free(&reader->renames);
    cairn_table_free(reader->allocator, &reader->name_numbers);
    cairn_table_free(reader->allocator, &reader->losses);
    return reader->status;
}

void cairn_reader_fail(cairn_reader* reader, cairn_status status, const char* format, ...)
{
    if (cairn_reader_is_well(reader)) {
        va_list arguments;
        va_start(arguments, format);
        cairn_report_add_list(reader->report, CAIRN_ERROR, reader->place, format, arguments);
        va_end(arguments);
        reader->status = status;
    }
}

static uint64_t key_of_loss(cairn_rename_subject subject, cairn_name name, const char* within)
{
    return cairn_mix(cairn_mix(cairn_scramble(subject), name.hash), cairn_name_of(within).hash);
}

bool cairn_reader_has_lost(const cairn_reader* reader, cairn_rename_subject subject, cairn_name name)
{
    return cairn_table_get(&reader->losses, key_of_loss(subject, name, "")) != CAIRN_ABSENT;
}

void cairn_reader_lose(cairn_reader* reader, cairn_rename_subject subject, cairn_name name,
                       const char* within, const char* outcome)
{
    const uint64_t key = key_of_loss(subject, name, within);
    if (cairn_table_get(&reader->losses, key) != CAIRN_ABSENT ||
        !cairn_reader_got(reader, cairn_table_set(reader->allocator, &reader->losses, key, 0))) {
        return;
    }
    const cairn_severity severity = reader->drop_missing ? CAIRN_WARNING : CAIRN_ERROR;
    const char* advice =
        reader->kind == CAIRN_CONTAINER_SAVE
            ? "if it has a new name, say so under `renames`, or else drop it with --drop-missing"
            : "it cannot be played";
    if (reader->losses.count <= CAIRN_MAX_LOSSES_TOLD) {
        cairn_report_add(reader->report, severity, reader->place,
                         "this %s has the %s '%s'%s%s, which no longer exists; %s",
                         cairn_container_noun(reader->kind), cairn_rename_noun(subject),
                         cairn_reader_text(reader, name), within[0] != '\0' ? " in " : "", within,
                         reader->drop_missing ? outcome : advice);
    } else if (reader->losses.count == CAIRN_MAX_LOSSES_TOLD + 1) {
        cairn_report_add(reader->report, severity, reader->place, "more is missing than is listed here");
    }
}

void* cairn_reader_allocate(cairn_reader* reader, size_t count, size_t size)
{
    void* array = count < SIZE_MAX / size ? cairn_arena_allocate(&reader->arena, (count + 1) * size) : NULL;
    return cairn_reader_got(reader, array != NULL) ? array : NULL;
}

bool cairn_reader_has(cairn_reader* reader, uint64_t count, size_t size)
{
    return cairn_reader_is_well(reader) &&
           cairn_reader_expect(reader, count <= (size_t)(reader->end - reader->at) / size,
                               "it counts more than it holds");
}

const uint8_t* cairn_reader_take(cairn_reader* reader, uint64_t count, size_t size)
{
    if (!cairn_reader_has(reader, count, size)) {
        return NULL;
    }
    const uint8_t* first = reader->at;
    reader->at += count * size;
    return first;
}

uint32_t cairn_read_saved_number(cairn_reader* reader)
{
    const uint8_t* bytes = cairn_reader_take(reader, 1, sizeof(uint32_t));
    return bytes != NULL ? cairn_get_32(bytes) : 0;
}

const char* cairn_reader_text(const cairn_reader* reader, cairn_name name)
{
    const uint64_t number = cairn_table_get(&reader->name_numbers, name.hash);
    return number != CAIRN_ABSENT ? reader->names[number].text : "";
}

// What still exists keeps its name, or else a save of today's content would not load as it was.
const void* cairn_reader_find(const cairn_reader* reader, cairn_rename_subject subject, cairn_name name)
{
    const void* found = cairn_find_subject(reader->registry, subject, name);
    if (found != NULL || reader->renames.new_names.count == 0) {
        return found;
    }
    const cairn_name scope = cairn_name_of(cairn_rename_key(subject));
    return cairn_find_subject(reader->registry, subject, cairn_last_name(&reader->renames, scope, name));
}
