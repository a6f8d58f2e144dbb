// Writing the body of a save or a replay: blocks of reflected values, and then the names and types that they
// used. The first failure is remembered and the rest is skipped, so only `cairn_writer_finish` is checked.
#ifndef CAIRN_SRC_SAVE_WRITER_H
#define CAIRN_SRC_SAVE_WRITER_H

#include "base/array.h"
#include "base/table.h"
#include "base/text.h"
#include "save/column.h"
#include "save/container.h"

typedef struct cairn_spelt_name {
    cairn_name name;
    const char* text; // Null if nobody knows it.
} cairn_spelt_name;

typedef struct cairn_writer {
    cairn_allocator allocator;
    cairn_container_kind kind;
    cairn_names* known_names; // May be null.
    cairn_report* report;
    cairn_status status;
    cairn_text body;
    CAIRN_ARRAY(cairn_spelt_name) names;
    cairn_table name_numbers; // Numbers count from 1, since 0 stands for none.
    cairn_text types;
    cairn_table type_numbers;
} cairn_writer;

cairn_writer cairn_writer_start(cairn_allocator allocator, cairn_container_kind kind, cairn_names* names,
                                cairn_report* report);

/// Packs what was written into `data`, reports any failure, and frees the writer's memory.
cairn_status cairn_writer_finish(cairn_writer* writer, cairn_save_data* data);

/// Notes that memory ran out, unless `allocated`. Returns whether all is still well.
bool cairn_writer_got(cairn_writer* writer, bool allocated);

/// The name of a text, which may be null, and which must outlive the writer.
cairn_name cairn_writer_spell(cairn_writer* writer, const char* text);

/// Adds `size` bytes to the body for the caller to fill, or returns null.
uint8_t* cairn_writer_extend(cairn_writer* writer, size_t size);

void cairn_write_saved_number(cairn_writer* writer, uint32_t number);

/// What stands for a name, or a type, in the body. Each is added to its table when it is first met.
uint32_t cairn_writer_name_number(cairn_writer* writer, cairn_name name);
uint32_t cairn_writer_type_number(cairn_writer* writer, const cairn_type* type);

/// Reports that a value of a type could never be read back. `fault` completes "a value of the type ...".
void cairn_writer_refuse(cairn_writer* writer, const cairn_type* type, const char* fault);

// write_values.c

/// Writes a block: a type, which may be null, and a column's values.
void cairn_write_block(cairn_writer* writer, const cairn_type* type, cairn_column column);

/// The same for values that lie one after another.
void cairn_write_array(cairn_writer* writer, const cairn_type* type, const void* values, uint32_t count);

#endif
