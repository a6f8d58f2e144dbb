// All that a player reads, as content. docs/texts.md describes it.
//
//     texts:
//       warden.greeting: Shut the door, {name}.
//     translations:
//       warden.greeting: Fermez la porte, {name}.
//       Rusty sword: Épée rouillée
//
// Words are never a format string. Only `{placeholders}` are replaced, and `{{` stands for one brace.
//
// Threads: any thread may call these, while nothing is being added to the registry.
#ifndef CAIRN_SYSTEMS_WORDS_H
#define CAIRN_SYSTEMS_WORDS_H

#include <cairn/core/registry.h>

/// The translation of an id, or else its text; null if it has neither. It belongs to the registry.
CAIRN_API const char* cairn_words_find(const cairn_registry* registry, cairn_name id);

/// The same for a name that is an id or the words themselves, such as a title. Never null.
CAIRN_API const char* cairn_words_of(const cairn_registry* registry, cairn_name name);

/// What stands in for `{name}`.
typedef struct cairn_words_blank {
    const char* name;
    const char* value;
} cairn_words_blank;

/// A list of them, ended by a null name: CAIRN_WORDS_BLANKS({"item", title}, {"count", "3"}).
#define CAIRN_WORDS_BLANKS(...) ((const cairn_words_blank[]){__VA_ARGS__, {NULL, NULL}})

/// Writes words with their placeholders filled in, cut at a whole character to fit `size` bytes with a
/// terminator. One that `blanks` lacks is left as it is; `blanks` may be null. Returns the uncut length.
CAIRN_API size_t cairn_words_fill(char* buffer, size_t size, const char* words,
                                  const cairn_words_blank* blanks);

#endif
