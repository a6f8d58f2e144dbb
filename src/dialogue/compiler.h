// What the stages of compiling share: reading (reader, nodes, statements, lines, declarations, expressions),
// then marks, then types. After a fault, each goes on to find the rest.
#ifndef CAIRN_SRC_DIALOGUE_COMPILER_H
#define CAIRN_SRC_DIALOGUE_COMPILER_H

#include "base/text.h"
#include "dialogue/program.h"

typedef struct yarn_enum {
    const char* name;
    uint32_t first_case;
    uint32_t case_count;
    cairn_dialogue_type raw_type;
} yarn_enum;

/// In place of the index of a ".Case" that several enums have.
#define YARN_SHARED_CASE (YARN_NONE - 1)

typedef struct yarn_case {
    const char* name;
    uint32_t owner;
    cairn_dialogue_value value;
} yarn_case;

/// A cursor that passes over blank lines and comments. The current line ends in a terminator.
typedef struct yarn_reader {
    const char* at;
    char* rest; // The lines after this one; null after the last.
    bool is_done;
    bool follows_blank;
    size_t indent;
    const char* counted; // Where `place.column` has been counted up to.
    cairn_place place;
} yarn_reader;

typedef struct yarn_compiler {
    cairn_dialogue* program;
    cairn_allocator allocator;
    cairn_allocator scratch; // For what each line takes and gives back, since the host's may be an arena.
    cairn_report* report;
    cairn_status status;
    uint32_t hints_given;
    yarn_reader reader;
    cairn_text text; // For whatever is being put together.
    CAIRN_ARRAY(const char*) tags;
    CAIRN_ARRAY(uint32_t) shadows; // Lines.
    CAIRN_ARRAY(yarn_enum) enums;
    CAIRN_ARRAY(yarn_case) cases;
    cairn_table enum_of_name;
    cairn_table case_of_name; // By "Enum.Case" and by ".Case".
    cairn_table function_of_name;
    cairn_table line_of_id;
    cairn_table node_of_visit_name;
} yarn_compiler;

CAIRN_INLINE yarn_statement* yarn_statement_at(const yarn_compiler* compiler, uint32_t index)
{
    return &compiler->program->statements.items[index];
}

CAIRN_INLINE bool yarn_is_out_of_memory(const yarn_compiler* compiler)
{
    return compiler->status == CAIRN_OUT_OF_MEMORY;
}

// compile.c

/// Reports an error, and returns false.
CAIRN_PRINTF(3, 4) bool cairn_yarn_fault(yarn_compiler* compiler, cairn_place place, const char* format, ...);
bool cairn_yarn_too_deep(yarn_compiler* compiler, cairn_place place, const char* subject);

/// Passes on whether an allocation succeeded, and remembers if it did not.
bool cairn_yarn_has_memory(yarn_compiler* compiler, bool succeeded);

/// A copy that the program owns; "" when out of memory.
const char* cairn_yarn_keep(yarn_compiler* compiler, const char* text, size_t length);

/// The same for the compiler's `text`, which it empties.
const char* cairn_yarn_keep_text(yarn_compiler* compiler);

/// Enters an index into a table under a name.
bool cairn_yarn_enter(yarn_compiler* compiler, cairn_table* table, const char* name, uint32_t index);

/// A suggestion takes a search, so only the first faults get one.
bool cairn_yarn_may_hint(yarn_compiler* compiler);

// reader.c. The calls that look at or take something skip spaces first.

/// Decodes a file into `text`, and sets the reader on its first line. False after a fault.
bool cairn_yarn_open(yarn_compiler* compiler, const cairn_dialogue_source* source, cairn_text* text);
void cairn_yarn_next_line(yarn_reader* reader);
cairn_place cairn_yarn_place(yarn_reader* reader);
bool cairn_yarn_sees(yarn_reader* reader, const char* symbol);

/// Takes a symbol, or a whole word.
bool cairn_yarn_take(yarn_reader* reader, const char* symbol);

/// Takes a symbol, or reports that it was expected.
bool cairn_yarn_expect(yarn_compiler* compiler, const char* symbol);

/// Reports that something else was expected here, and returns false.
bool cairn_yarn_unexpected(yarn_compiler* compiler, const char* expected);

/// Whether nothing but a comment is left of the line.
bool cairn_yarn_is_at_line_end(yarn_reader* reader);

/// The bytes of the one space or tab that a text begins with, or 0.
size_t cairn_yarn_space_length(const char* text);

/// The bytes of the identifier that a text begins with.
size_t cairn_yarn_word_length(const char* text);

/// Takes an identifier and keeps it, or reports that `expected` was, and returns null.
const char* cairn_yarn_take_word(yarn_compiler* compiler, const char* expected);

// expressions.c

bool cairn_yarn_emit(yarn_compiler* compiler, yarn_op op);

/// The ops emitted since there were `first`.
yarn_code cairn_yarn_code_since(const yarn_compiler* compiler, uint32_t first);

/// Emits an expression. After a fault, the ops that it emitted are not to be used.
bool cairn_yarn_read_expression(yarn_compiler* compiler);

/// Takes a `$name`, and gives its index, or YARN_NONE after a fault.
uint32_t cairn_yarn_read_variable(yarn_compiler* compiler);

/// Reads `once`, `once if X` or, after `prefix`, `X`, and joins it to the statement's condition.
bool cairn_yarn_read_condition(yarn_compiler* compiler, yarn_statement* statement, const char* prefix);

// The readers of statements fill in one that is not yet in the program. Until marks are made, `mark.key`
// holds a hash of how it was written, and `mark.alias` one of its #line: tag.

bool cairn_yarn_read_line(yarn_compiler* compiler, yarn_statement* statement);
bool cairn_yarn_read_host_command(yarn_compiler* compiler, yarn_statement* statement);
void cairn_yarn_tag_last_line(yarn_compiler* compiler, uint32_t line);
void cairn_yarn_check_shadows(yarn_compiler* compiler);
bool cairn_yarn_read_declaration(yarn_compiler* compiler);
void cairn_yarn_read_enum(yarn_compiler* compiler);

/// Reads the statements of a node, up to its `===`. False if they nest too deeply to go on.
bool cairn_yarn_read_body(yarn_compiler* compiler, uint32_t node);
void cairn_yarn_read_nodes(yarn_compiler* compiler);

void cairn_yarn_make_marks(yarn_compiler* compiler);
void cairn_yarn_check_types(yarn_compiler* compiler);
void cairn_yarn_check_references(yarn_compiler* compiler);

#endif
