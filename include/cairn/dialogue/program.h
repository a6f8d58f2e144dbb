// Compiling Yarn files. A program never changes, so any number of states can share one.
//
// Threads: any number may share a program.
#ifndef CAIRN_DIALOGUE_PROGRAM_H
#define CAIRN_DIALOGUE_PROGRAM_H

#include <cairn/dialogue/state.h>

enum {
    CAIRN_DIALOGUE_MAX_NESTING = 64, ///< Of blocks, expressions, smart variables, markup and detours.
    CAIRN_DIALOGUE_MAX_PARAMETERS = 8,
    CAIRN_DIALOGUE_MAX_STRING = 65536, ///< Bytes of a string that a script puts together.
};

/// `type` picks the member that counts. An enum's case is its raw number or string.
typedef struct cairn_dialogue_value {
    cairn_dialogue_type type;
    bool truth;
    float number;
    const char* text;
} cairn_dialogue_value;

typedef struct cairn_dialogue_function cairn_dialogue_function;

/// What a function is called with. It lasts for the call.
typedef struct cairn_dialogue_call {
    void* context; ///< The host's.
    const cairn_dialogue_function* function;
    const cairn_dialogue_value* arguments; ///< Of the declared number and types.
} cairn_dialogue_call;

/// A function that the host gives to scripts. One with a built-in function's name takes its place.
struct cairn_dialogue_function {
    const char* name;
    cairn_dialogue_type result;
    uint32_t parameter_count;
    cairn_dialogue_type parameters[CAIRN_DIALOGUE_MAX_PARAMETERS];
    /// Only the member that `result` picks is read, and text is copied at once. It must not change the state
    /// that it is called for.
    cairn_dialogue_value (*call)(const cairn_dialogue_call* call);
    const void* data; ///< For the host's own use.
};

/// A file as it was saved: UTF-8 or UTF-16, of at most 16 MiB.
typedef struct cairn_dialogue_source {
    const char* file; ///< For messages.
    const char* bytes;
    size_t size;
} cairn_dialogue_source;

/// Everything is copied, except what a function's `data` points to.
typedef struct cairn_dialogue_def {
    cairn_allocator allocator;
    const cairn_dialogue_source* sources;
    uint32_t source_count;
    const cairn_dialogue_function* functions;
    uint32_t function_count;
} cairn_dialogue_def;

typedef struct cairn_dialogue cairn_dialogue;

/// Compiles the sources as one program, which the caller owns, and reports every fault. After a failure
/// `*program` is null.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_dialogue_compile(const cairn_dialogue_def* def,
                                                             cairn_dialogue** program, cairn_report* report);

/// Null is ignored.
CAIRN_API void cairn_dialogue_destroy(cairn_dialogue* program);

// What a program holds, in the order written. Each `_at` returns null past the end. It all belongs to the
// program.

/// A line or an option, as written.
typedef struct cairn_dialogue_line {
    /// Its `#line:` tag, as "line:abc". Without one it is "line:NODE-" and a hash of the text, which lines of
    /// one node that read the same share. A `#shadow:` line has the id of the line that it shadows.
    const char* id;
    const char* text; ///< With its speaker, markup and escapes, and {0}, {1}, ... for its expressions.
    uint32_t value_count;
    const char* const* tags; ///< Without the `#`, and without `line:`.
    uint32_t tag_count;
    bool is_option;
    const char* node;
    cairn_place place;
} cairn_dialogue_line;

typedef struct cairn_dialogue_command {
    const char* text;         ///< What lies between << and >>.
    const char* const* words; ///< Split at spaces. Double quotes keep words together, and are taken off.
    uint32_t word_count;
    uint32_t value_count; ///< As written, {0}, {1}, ... stand for this many expressions. In a view it is 0.
    cairn_place place;
} cairn_dialogue_command;

/// A call of one of the host's functions, so that the host can check the arguments that are written out.
typedef struct cairn_dialogue_use {
    const cairn_dialogue_function* function;
    const char* strings[CAIRN_DIALOGUE_MAX_PARAMETERS]; ///< Null for an argument that is no plain string.
    cairn_place place;
} cairn_dialogue_use;

/// A header that means nothing to Yarn itself, such as `tags: night rain`.
typedef struct cairn_dialogue_header {
    const char* node;
    const char* key;
    const char* value;
} cairn_dialogue_header;

CAIRN_API const cairn_dialogue_header* cairn_dialogue_header_at(const cairn_dialogue* program,
                                                                uint32_t index);
CAIRN_API const cairn_dialogue_line* cairn_dialogue_line_at(const cairn_dialogue* program, uint32_t index);
CAIRN_API const cairn_dialogue_command* cairn_dialogue_command_at(const cairn_dialogue* program,
                                                                  uint32_t index);
CAIRN_API const cairn_dialogue_use* cairn_dialogue_use_at(const cairn_dialogue* program, uint32_t index);

/// The titles of the nodes. A node group has one.
CAIRN_API const char* cairn_dialogue_node_at(const cairn_dialogue* program, uint32_t index);

/// Whether `cairn_dialogue_start` would take this title.
CAIRN_API bool cairn_dialogue_has_node(const cairn_dialogue* program, const char* title);

/// Reports, at `place`, what is wrong with a translation of a line: its markup, or a {N} that the line lacks.
CAIRN_API CAIRN_MUST_USE cairn_status cairn_dialogue_check_translation(cairn_allocator allocator,
                                                                       const cairn_dialogue_line* line,
                                                                       const char* text, cairn_place place,
                                                                       cairn_report* report);

#endif
