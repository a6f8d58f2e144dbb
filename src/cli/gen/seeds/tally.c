#include "cli/gen/seeds/tally.h"

#include <stdlib.h>
#include <string.h>

static const cairn_allocator allocator = {0};

static const char* keep(cli_gen_tally* tally, const char* text)
{
    const char* copy = cairn_arena_copy_text(&tally->texts, text, strlen(text));
    tally->is_out_of_memory = tally->is_out_of_memory || copy == NULL;
    return copy != NULL ? copy : "";
}

cli_gen_tally cli_gen_tally_begin(const char* subject, uint64_t first_seed, uint64_t seed_count)
{
    return (cli_gen_tally){
        .subject = subject, .first_seed = first_seed, .seed_count = seed_count, .seed = first_seed};
}

void cli_gen_tally_figure(cli_gen_tally* tally, const char* key, const char* label, double sample)
{
    uint32_t index = 0;
    while (index < tally->figures.count && strcmp(tally->figures.items[index].key, key) != 0) {
        index++;
    }
    if (index == tally->figures.count) {
        const cli_gen_figure first = {keep(tally, key), keep(tally, label), .least = sample, .most = sample};
        if (!CAIRN_ARRAY_PUSH(allocator, &tally->figures, first)) {
            tally->is_out_of_memory = true;
            return;
        }
    }
    // Welford's method, which does not subtract two large sums.
    cli_gen_figure* figure = &tally->figures.items[index];
    const double step = sample - figure->mean;
    figure->samples++;
    figure->mean += step / (double)figure->samples;
    figure->squares += step * (sample - figure->mean);
    figure->least = fmin(figure->least, sample);
    figure->most = fmax(figure->most, sample);
}

double cli_gen_figure_deviation(const cli_gen_figure* figure)
{
    return sqrt(figure->squares / (double)figure->samples);
}

void cli_gen_tally_use(cli_gen_tally* tally, const cli_gen_topic* topic, const char* name, uint64_t count)
{
    const uint64_t key = cairn_mix(cairn_name_of(topic->key).hash, cairn_name_of(name).hash);
    uint64_t index = cairn_table_get(&tally->use_indices, key);
    if (index >= tally->uses.count) {
        const cli_gen_use first = {.topic = topic, .name = keep(tally, name)};
        index = tally->uses.count;
        if (!CAIRN_ARRAY_PUSH(allocator, &tally->uses, first) ||
            !cairn_table_set(allocator, &tally->use_indices, key, index)) {
            tally->is_out_of_memory = true;
            return;
        }
    }
    cli_gen_use* use = &tally->uses.items[index];
    if (count > 0) {
        use->seeds += use->count == 0 || use->last_seed != tally->seed ? 1U : 0U;
        use->count += count;
        use->last_seed = tally->seed;
    }
}

void cli_gen_tally_failure(cli_gen_tally* tally, const char* cause)
{
    if (tally->failed++ < GEN_MOST_KEPT_FAILURES) {
        const cli_gen_failure failure = {tally->seed, keep(tally, cause)};
        tally->is_out_of_memory =
            !CAIRN_ARRAY_PUSH(allocator, &tally->failures, failure) || tally->is_out_of_memory;
    }
}

// By topic, and then the most used first. No two are equal.
static int compare_uses(const void* first, const void* second)
{
    const cli_gen_use* a = first;
    const cli_gen_use* b = second;
    if (a->topic != b->topic) {
        return strcmp(a->topic->key, b->topic->key);
    }
    if (a->count != b->count) {
        return a->count > b->count ? -1 : 1;
    }
    if (a->topic->has_numbers && strlen(a->name) != strlen(b->name)) {
        return strlen(a->name) < strlen(b->name) ? -1 : 1;
    }
    return strcmp(a->name, b->name);
}

cli_exit cli_gen_tally_end(cli_gen_tally* tally, bool as_json)
{
    if (tally->uses.count > 0) {
        qsort(tally->uses.items, tally->uses.count, sizeof *tally->uses.items, compare_uses);
    }
    cli_exit result = CLI_EXIT_SUCCESS;
    if (tally->is_out_of_memory || tally->detail.failed) {
        result = cli_error("%s", cairn_status_text(CAIRN_OUT_OF_MEMORY));
    } else if (as_json) {
        result = cli_print_json(cli_gen_tally_json(tally));
    } else {
        cli_gen_tally_print_tables(tally);
    }
    cairn_text_free(&tally->detail);
    CAIRN_ARRAY_FREE(allocator, &tally->failures);
    CAIRN_ARRAY_FREE(allocator, &tally->figures);
    CAIRN_ARRAY_FREE(allocator, &tally->uses);
    cairn_table_free(allocator, &tally->use_indices);
    cairn_arena_free(&tally->texts);
    return tally->failed > 0 ? CLI_EXIT_FAILURE : result;
}
