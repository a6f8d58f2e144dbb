// Gives one target, FUZZ_TARGET, to libFuzzer. `--sow FOLDER` writes its seeds and its dictionary there
// instead.
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN(readability-identifier-naming): these names are libFuzzer's.
int LLVMFuzzerInitialize(const int* count, char*** words);
int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t* bytes, size_t size, size_t capacity, unsigned int seed);
size_t LLVMFuzzerMutate(uint8_t* bytes, size_t size, size_t capacity);
// NOLINTEND(readability-identifier-naming)

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): libFuzzer passes no context.
static fuzz_bench bench;

static void free_bench(void)
{
    fuzz_bench_free(&bench);
}

int LLVMFuzzerInitialize(const int* count, char*** words)
{
    CAIRN_ASSERT(atexit(free_bench) == 0);
    if (*count == 3 && strcmp((*words)[1], "--sow") == 0) {
        fuzz_garden garden = {0};
        strncat(garden.folder.text, (*words)[2], sizeof garden.folder.text - 1);
        FUZZ_TARGET.sow(&bench, &garden);
        scratch_write(&garden.folder, "words", cairn_text_string(&garden.words));
        cairn_text_free(&garden.words);
        exit(EXIT_SUCCESS);
    }
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size)
{
    FUZZ_TARGET.run(&bench, (fuzz_input){(const char*)bytes, size});
    return 0;
}

// Half of the changes are the target's own, and half are libFuzzer's.
size_t LLVMFuzzerCustomMutator(uint8_t* bytes, size_t size, size_t capacity, unsigned int seed)
{
    cairn_random random = {seed};
    if (cairn_random_below(&random, 2) == 0) {
        return LLVMFuzzerMutate(bytes, size, capacity);
    }
    cairn_text input = {0};
    cairn_text_add_bytes(&input, bytes, size);
    const bool is_changed =
        FUZZ_TARGET.mutate(&bench, &input, &random) && input.length > 0 && input.length <= capacity;
    if (is_changed) {
        size = input.length;
        memcpy(bytes, input.bytes, size);
    }
    cairn_text_free(&input);
    return is_changed ? size : LLVMFuzzerMutate(bytes, size, capacity);
}
