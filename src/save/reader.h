// Reading the body of a save or a replay, none of which is trusted. The first failure is remembered and the
// rest is skipped.
#ifndef CAIRN_SRC_SAVE_READER_H
#define CAIRN_SRC_SAVE_READER_H

#include "base/arena.h"
#include "base/text.h"
#include "save/column.h"
#include "save/container.h"
#include "save/renames.h"

enum {
    CAIRN_MAX_LOSSES_TOLD = 100
};

typedef struct cairn_saved_name {
    cairn_name name;
    const char* text; // "" if the writer did not know it.
} cairn_saved_name;

/// A field of a struct, or a word of an enum.
typedef struct cairn_saved_part {
    const cairn_saved_name* name;
    const struct cairn_saved_type* type;
} cairn_saved_part;

/// A type as it was when the file was written.
typedef struct cairn_saved_type {
    cairn_form form;
    uint32_t depth;
    size_t least_size; // Bytes that each value takes, if its lists are empty; at most CAIRN_MAX_SAVE_SIZE.
    const struct cairn_saved_type* item;
    const cairn_saved_part* parts;
    uint32_t part_count;
} cairn_saved_type;

/// Set the first group of members, and leave the rest zeroed.
typedef struct cairn_reader {
    cairn_allocator allocator;
    cairn_container_kind kind;
    cairn_place place;
    cairn_report* report;
    const cairn_registry* registry; // For its renames. May be null.
    bool drop_missing;

    cairn_status status;
    cairn_save_data body;
    const uint8_t* at;
    const uint8_t* end;
    cairn_arena arena;
    cairn_saved_name* names; // By number. The first is the empty name.
    uint32_t name_count;
    cairn_table name_numbers;
    cairn_saved_type* types; // By number. The first stands for none.
    uint32_t type_count;
    cairn_renames renames;
    cairn_table losses; // What has been told to be missing.

    // About the block being read.
    cairn_allocator heap;
    cairn_text path;
    bool is_outline; // Then its type must have every field.
    uint64_t renamed_count;
} cairn_reader;

/// Checks and unpacks a file, and reads its tables. Returns whether all is well. Close the reader either way.
bool cairn_reader_open(cairn_reader* reader, const void* file, size_t size);

/// Refuses bytes after the last block, and losses that were not asked for. Then adds the text of the file's
/// names to `names`, which may be null. Returns whether all is well.
bool cairn_reader_accept(cairn_reader* reader, cairn_names* names);

/// Reports a lack of memory, frees all that the reader holds, and returns its status.
cairn_status cairn_reader_close(cairn_reader* reader);

CAIRN_INLINE bool cairn_reader_is_well(const cairn_reader* reader)
{
    return reader->status == CAIRN_OK;
}

/// Notes that memory ran out, unless `allocated`. Returns whether all is still well.
CAIRN_INLINE bool cairn_reader_got(cairn_reader* reader, bool allocated)
{
    if (!allocated && cairn_reader_is_well(reader)) {
        reader->status = CAIRN_OUT_OF_MEMORY;
    }
    return allocated && cairn_reader_is_well(reader);
}

/// Reports the first failure.
CAIRN_PRINTF(3, 4) void cairn_reader_fail(cairn_reader* reader, cairn_status status, const char* format, ...);

/// Refuses the file as senseless for this cause, unless `holds`. Returns whether all is still well.
CAIRN_INLINE bool cairn_reader_expect(cairn_reader* reader, bool holds, const char* cause)
{
    if (CAIRN_UNLIKELY(!holds)) {
        cairn_reader_fail(reader, CAIRN_BAD_INPUT, "this %s is damaged: %s",
                          cairn_container_noun(reader->kind), cause);
    }
    return holds && cairn_reader_is_well(reader);
}

/// Tells, once, that something in the file no longer exists. Reading goes on without it, to find the rest.
/// `within` is a path, or "". `outcome` says what becomes of it if it is dropped.
void cairn_reader_lose(cairn_reader* reader, cairn_rename_subject subject, cairn_name name,
                       const char* within, const char* outcome);

/// Whether that has been told so far, of something with no path.
bool cairn_reader_has_lost(const cairn_reader* reader, cairn_rename_subject subject, cairn_name name);

/// A zeroed array that lasts as long as the reader, or null.
void* cairn_reader_allocate(cairn_reader* reader, size_t count, size_t size);

/// Whether `count` things of at least `size` bytes each could still follow. If not, the file is refused.
bool cairn_reader_has(cairn_reader* reader, uint64_t count, size_t size);

/// Passes over `count` things of `size` bytes each and returns the first, or null.
const uint8_t* cairn_reader_take(cairn_reader* reader, uint64_t count, size_t size);

/// 0 after a failure.
uint32_t cairn_read_saved_number(cairn_reader* reader);

/// The text of one of the file's names; "" if it has none.
const char* cairn_reader_text(const cairn_reader* reader, cairn_name name);

/// The registry's record of what the file calls by this name, through any renames; or null.
const void* cairn_reader_find(const cairn_reader* reader, cairn_rename_subject subject, cairn_name name);

// read_tables.c

/// Reads the names and the types, and leaves the reader at the first block.
bool cairn_read_tables(cairn_reader* reader);

// read_values.c

/// Where a block's values go. They hold their defaults, and can be freed after any failure.
typedef struct cairn_destination {
    const cairn_type* type; // Null to pass over the block, for which only `column.count` is needed.
    cairn_column column;
    cairn_allocator heap; // For their lists.
    const char* family;   // The first step of their path, such as "systems".
    const char* name;     // The second.
} cairn_destination;

/// Returns whether all is still well.
bool cairn_read_block(cairn_reader* reader, const cairn_destination* destination);

/// Reads one zeroed value, with lists from the reader's allocator.
bool cairn_read_outline(cairn_reader* reader, const cairn_type* type, void* outline);

// read_scalars.c

/// Whether values of one form, neither struct, list nor map, can become values of another.
bool cairn_scalar_converts(cairn_form from, cairn_form to);

/// Reads a column of such values. `refers_to` may be null.
void cairn_read_scalars(cairn_reader* reader, const cairn_saved_type* saved, const cairn_type* type,
                        const char* refers_to, cairn_column column);

#endif
