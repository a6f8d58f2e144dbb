// What the content target learns from a real game: its seeds, its dictionary, and which fields go where.
#ifndef TESTS_FUZZ_CONTENT_SCHEMA_H
#define TESTS_FUZZ_CONTENT_SCHEMA_H

#include "fuzz.h"

/// Adds small games, each of one definition and what it names.
void fuzz_add_excerpts(fuzz_garden* garden, const cairn_library* library);

/// Adds every key, system, field and choice.
void fuzz_add_schema_words(fuzz_garden* garden, const cairn_library* library);

/// Writes a field under some line of YAML, or beside it, where the schema has such a field.
bool fuzz_add_field(const cairn_library* library, cairn_text* input, cairn_random* random);

#endif
