// What a fuzz target is made of. libFuzzer drives one in the `fuzz` preset, and test_inputs.c runs them all
// over the files in inputs/. Whatever goes wrong aborts.
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

#include "base/check.h"
#include "base/table.h"
#include "base/text.h"
#include "support/scratch_folder.h"

#include <cairn/base/random.h>
#include <cairn/game/library.h>

#define FUZZ_GAME_FOLDER CAIRN_SOURCE_DIR "/games/thornwick"

typedef struct fuzz_input {
    const char* bytes; ///< With no terminator.
    size_t size;
} fuzz_input;

/// What lasts from one input to the next. Zeroed, it is ready.
typedef struct fuzz_bench {
    scratch_path folder;
    cairn_library library;
} fuzz_bench;

/// Where a target puts the seeds that it makes, and the words of its dictionary.
typedef struct fuzz_garden {
    scratch_path folder;
    uint32_t seed_count;
    bool wants_few; ///< A quick test asks for a seed or two.
    cairn_text words;
} fuzz_garden;

typedef struct fuzz_target {
    const char* name;
    /// Reads an input, and uses whatever was accepted. Returns whether it was.
    bool (*run)(fuzz_bench* bench, fuzz_input input);
    void (*sow)(fuzz_bench* bench, fuzz_garden* garden);
    /// Makes a change that is likely to get past the syntax. False if it found none to make.
    bool (*mutate)(fuzz_bench* bench, cairn_text* input, cairn_random* random);
} fuzz_target;

extern const fuzz_target fuzz_content;
extern const fuzz_target fuzz_saves;
extern const fuzz_target fuzz_replays;
extern const fuzz_target fuzz_traces;
extern const fuzz_target fuzz_yarn;
extern const fuzz_target fuzz_tiled;
extern const fuzz_target fuzz_grids;

/// The bundled game, which is loaded on the first call.
const cairn_library* fuzz_library(fuzz_bench* bench);

/// A path in a temporary folder, and the same with the input written there.
scratch_path fuzz_path(fuzz_bench* bench, const char* name);
scratch_path fuzz_write(fuzz_bench* bench, const char* name, fuzz_input input);

void fuzz_bench_free(fuzz_bench* bench);

/// Asserts that a refusal has an error with some text, and that a success has none. Clears the report.
bool fuzz_is_accepted(cairn_status status, cairn_report* report);

/// Runs a command of the `cairn` program, which must not call it wrong usage. True if it succeeds.
#define FUZZ_COMMAND(...) fuzz_command((const char*[]){"cairn", __VA_ARGS__, NULL})
bool fuzz_command(const char* const* words);

/// A stream that follows from the input alone, for the choices that are made in using it.
cairn_random fuzz_random_of(fuzz_input input);

fuzz_input fuzz_input_of(const cairn_text* text);

/// Takes the first of several files from an input. Each but the first begins with a line of FUZZ_FILE_MARK.
#define FUZZ_FILE_MARK "%%%\n"
fuzz_input fuzz_take_file(fuzz_input* rest);

void fuzz_add_seed(fuzz_garden* garden, fuzz_input seed);

/// Adds each file that a pattern of the shell's matches.
void fuzz_add_files(fuzz_garden* garden, const char* pattern);

/// Adds each of the words that `|` divides.
void fuzz_add_words(fuzz_garden* garden, const char* words);

/// Whether there are enough seeds for now.
bool fuzz_is_full(const fuzz_garden* garden);

/// Whether a preset has a system that is not in the table. They all are afterwards.
bool fuzz_has_new_system(const cairn_preset* preset, cairn_table* seen);

/// For any format of text: changes a number, a word or a line.
bool fuzz_mutate_text(fuzz_bench* bench, cairn_text* input, cairn_random* random);

/// A number at which something is likely to change, as text.
const char* fuzz_pick_number(cairn_random* random);

#endif
