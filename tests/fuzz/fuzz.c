#include "fuzz.h"

#include "base/file.h"

#include <cairn/program.h>

#include <glob.h>
#include <stdio.h>
#include <string.h>

enum {
    WRONG_USAGE = 2,
    NAME_SIZE = 32,
    FEW_SEEDS = 2,
};

const cairn_library* fuzz_library(fuzz_bench* bench)
{
    if (bench->library.registry == NULL) {
        const cairn_library_def def = {.folder = FUZZ_GAME_FOLDER};
        CAIRN_ASSERT(cairn_library_load(&def, &bench->library, NULL) == CAIRN_OK);
    }
    return &bench->library;
}

static const scratch_path* folder_of(fuzz_bench* bench)
{
    if (bench->folder.text[0] == '\0') {
        bench->folder = scratch_create();
    }
    return &bench->folder;
}

scratch_path fuzz_path(fuzz_bench* bench, const char* name)
{
    return scratch_path_of(folder_of(bench), name);
}

scratch_path fuzz_write(fuzz_bench* bench, const char* name, fuzz_input input)
{
    return scratch_write_bytes(folder_of(bench), name, input.bytes, input.size);
}

void fuzz_bench_free(fuzz_bench* bench)
{
    if (bench->folder.text[0] != '\0') {
        scratch_remove(&bench->folder);
    }
    cairn_library_free(&bench->library);
}

bool fuzz_is_accepted(cairn_status status, cairn_report* report)
{
    bool has_error = false;
    for (uint32_t i = 0; i < report->count; i++) {
        CAIRN_ASSERT(strlen(report->messages[i].text) > 0);
        has_error = has_error || report->messages[i].severity == CAIRN_ERROR;
    }
    CAIRN_ASSERT(has_error == (status != CAIRN_OK));
    cairn_report_free(report);
    return status == CAIRN_OK;
}

bool fuzz_command(const char* const* words)
{
    int count = 0;
    while (words[count] != NULL) {
        count++;
    }
    const int code = cairn_program_run(&(cairn_program_def){0}, count, (char* const*)words);
    CAIRN_ASSERT(code != WRONG_USAGE);
    return code == 0;
}

cairn_random fuzz_random_of(fuzz_input input)
{
    return (cairn_random){cairn_name_of_bytes(input.bytes, input.size).hash};
}

fuzz_input fuzz_input_of(const cairn_text* text)
{
    return (fuzz_input){cairn_text_string(text), text->length};
}

fuzz_input fuzz_take_file(fuzz_input* rest)
{
    const size_t mark_size = strlen(FUZZ_FILE_MARK);
    fuzz_input file = *rest;
    const char* end = file.bytes + file.size;
    *rest = (fuzz_input){end, 0};
    for (const char* at = memchr(file.bytes, FUZZ_FILE_MARK[0], file.size); at != NULL;
         at = memchr(at + 1, FUZZ_FILE_MARK[0], (size_t)(end - at) - 1)) {
        if ((size_t)(end - at) >= mark_size && memcmp(at, FUZZ_FILE_MARK, mark_size) == 0) {
            file.size = (size_t)(at - file.bytes);
            *rest = (fuzz_input){at + mark_size, (size_t)(end - at) - mark_size};
            break;
        }
    }
    return file;
}

void fuzz_add_seed(fuzz_garden* garden, fuzz_input seed)
{
    char name[NAME_SIZE];
    (void)snprintf(name, sizeof name, "seeds/%u", garden->seed_count++);
    scratch_write_bytes(&garden->folder, name, seed.bytes, seed.size);
}

bool fuzz_is_full(const fuzz_garden* garden)
{
    return garden->wants_few && garden->seed_count >= FEW_SEEDS;
}

bool fuzz_has_new_system(const cairn_preset* preset, cairn_table* seen)
{
    const uint32_t count = seen->count;
    for (uint32_t i = 0; i < preset->system_count; i++) {
        const uint64_t key = cairn_name_of(preset->systems[i].system->name).hash;
        CAIRN_ASSERT(cairn_table_set((cairn_allocator){0}, seen, key, 0));
    }
    return seen->count > count;
}

void fuzz_add_files(fuzz_garden* garden, const char* pattern)
{
    glob_t found;
    CAIRN_ASSERT(glob(pattern, 0, NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        cairn_text text = {0};
        CAIRN_ASSERT(cairn_file_read(found.gl_pathv[i], CAIRN_TEXT_FILE_LIMIT, &text, NULL) == CAIRN_OK);
        fuzz_add_seed(garden, fuzz_input_of(&text));
        cairn_text_free(&text);
    }
    globfree(&found);
}

void fuzz_add_words(fuzz_garden* garden, const char* words)
{
    while (*words != '\0') {
        cairn_text_add(&garden->words, "\"");
        for (; *words != '\0' && *words != '|'; words++) {
            cairn_text_format(&garden->words, "\\x%02x", (unsigned)(uint8_t)*words);
        }
        cairn_text_add(&garden->words, "\"\n");
        words += *words == '|' ? 1 : 0;
    }
}
