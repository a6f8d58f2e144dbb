// A trace file. What is accepted is explained, as a whole and in answer to questions about its own records.
#include "fuzz.h"

#include "base/file.h"
#include "cli/why/file.h"
#include "cli/why/format.h"
#include "game/why/history.h"

#include "game/arena.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_EXPLAINED = 12,
    OPTION_SIZE = 48,
    TRACED_FRAMES = 90,
    SEED_SIZE = 3000,
};

static void explain(cairn_history* history, cairn_why_query query)
{
    query.limit = MOST_EXPLAINED;
    cairn_why_answer answer;
    CAIRN_ASSERT(cairn_history_explain(history, &query, &answer) == CAIRN_OK);
    CAIRN_ASSERT(answer.shown_count <= answer.match_count);
    CAIRN_ASSERT((answer.text[0] == '\0') == (answer.match_count == 0));
    CAIRN_ASSERT(strpbrk(answer.text, "\x1B\r\b") == NULL);
}

static void ask_about(cairn_history* history, const char* path, cairn_random* random)
{
    const cairn_why_record record =
        history->entries.items[cairn_random_below(random, history->entries.count)].record;
    explain(history, (cairn_why_query){.newest = cairn_random_below(random, 2) == 0});
    explain(history, (cairn_why_query){.entity = record.entity, .name = record.name});
    char option[OPTION_SIZE];
    switch (cairn_random_below(random, 4)) {
    case 0:
        (void)snprintf(option, sizeof option, "--entity=%u.%u", record.other.index, record.entity.generation);
        FUZZ_COMMAND("why", path, option);
        break;
    case 1:
        (void)snprintf(option, sizeof option, "--frame=%" PRIu64, record.frame % INT32_MAX + 1);
        FUZZ_COMMAND("why", path, option, "--event", record.event != NULL ? record.event : "doge");
        break;
    default:
        CAIRN_ASSERT(FUZZ_COMMAND("why", path));
        break;
    }
}

static bool run(fuzz_bench* bench, fuzz_input input)
{
    cairn_random random = fuzz_random_of(input);
    const scratch_path path = fuzz_write(bench, "run.trace", input);
    cairn_history* history = cairn_history_create((cairn_allocator){0});
    cairn_report report = {0};
    const bool is_accepted = fuzz_is_accepted(cli_read_trace(path.text, history, &report), &report);
    if (is_accepted) {
        ask_about(history, path.text, &random);
    }
    cairn_history_destroy(history);
    return is_accepted;
}

static void trace_a_fight(fuzz_bench* bench, const char* path)
{
    const cairn_world_def def = cairn_world_defaults(fuzz_library(bench)->registry);
    cairn_game* game = NULL;
    CAIRN_ASSERT(cairn_game_create_arena(&def, &game, NULL) == CAIRN_OK);
    cli_trace* trace = cli_open_trace(path, cairn_game_world(game));
    cairn_game_drop(game, cairn_name_of("rat"), cairn_vec2_make(1, 0), CAIRN_PI);
    for (uint32_t frame = 0; frame < TRACED_FRAMES; frame++) {
        cairn_game_step(game, (cairn_input){.aim = {1, 0}, .attack = true});
        CAIRN_ASSERT(cli_drain_trace(trace, cairn_game_world(game)));
    }
    CAIRN_ASSERT(cli_close_trace(trace));
    cairn_game_destroy(game);
}

// A real trace is cut into short ones, each under its header.
static void sow(fuzz_bench* bench, fuzz_garden* garden)
{
    const scratch_path path = fuzz_path(bench, "run.trace");
    trace_a_fight(bench, path.text);
    cairn_text whole = {0};
    CAIRN_ASSERT(cairn_file_read(path.text, CAIRN_TEXT_FILE_LIMIT, &whole, NULL) == CAIRN_OK);
    const size_t header_size = strcspn(whole.bytes, "\n") + 1;
    cairn_text seed = {0};
    cairn_text_add_bytes(&seed, whole.bytes, header_size);
    for (const char* line = whole.bytes + header_size; *line != '\0'; line += strcspn(line, "\n") + 1) {
        cairn_text_add_bytes(&seed, line, strcspn(line, "\n") + 1);
        if (seed.length > SEED_SIZE && !fuzz_is_full(garden)) {
            fuzz_add_seed(garden, fuzz_input_of(&seed));
            cairn_text_truncate(&seed, header_size);
        }
    }
    cairn_text_free(&seed);
    cairn_text_free(&whole);
    for (uint32_t kind = 0; kind < CAIRN_WHY_KIND_COUNT; kind++) {
        fuzz_add_words(garden, cli_line_formats[kind].word != NULL ? cli_line_formats[kind].word : "");
    }
    for (uint32_t miss = 0; miss < CLI_MISS_COUNT; miss++) {
        fuzz_add_words(garden, cli_miss_words[miss]);
    }
    fuzz_add_words(garden,
                   ",\"1.1\"|,\"\"|,1|\\u001b|\\u0000|\\n|\\\"|: |, | -> |\r\n|\xEF\xBB\xBF|\xFF\xFE");
}

const fuzz_target fuzz_traces = {"traces", run, sow, fuzz_mutate_text};
