// What a report is made of: figures, with their spread, and counts of how often each named thing was used.
// Both generators fill one, and it prints itself as tables or as JSON. A failure to grow is remembered until
// then.
#ifndef CAIRN_SRC_CLI_GEN_SEEDS_TALLY_H
#define CAIRN_SRC_CLI_GEN_SEEDS_TALLY_H

#include "base/arena.h"
#include "base/array.h"
#include "base/table.h"
#include "cli/cli.h"

#define GEN_MOST_KEPT_FAILURES 1000U

typedef struct cli_gen_figure {
    const char* key; ///< In JSON.
    const char* label;
    uint64_t samples;
    double mean;
    double squares; ///< The sum of each sample's squared distance from the mean.
    double least;
    double most;
} cli_gen_figure;

/// A table of uses. Define one as a constant.
typedef struct cli_gen_topic {
    const char* key;   ///< In JSON.
    const char* title; ///< Over its names.
    const char* unit;  ///< Over its counts.
    bool has_numbers;  ///< Its names are whole numbers.
} cli_gen_topic;

typedef struct cli_gen_use {
    const cli_gen_topic* topic;
    const char* name;
    uint64_t count;
    uint64_t seeds; ///< How many used it.
    uint64_t last_seed;
} cli_gen_use;

typedef struct cli_gen_failure {
    uint64_t seed;
    const char* cause;
} cli_gen_failure;

typedef struct cli_gen_tally {
    const char* subject;
    const cli_gen_topic* const*
        topics;        ///< Those that JSON has even when empty, ended by a null. May be null.
    cairn_text detail; ///< What was made for each seed, in words.
    uint64_t first_seed;
    uint64_t seed_count;
    uint64_t seed; ///< The one in hand.
    uint64_t failed;
    CAIRN_ARRAY(cli_gen_failure) failures; ///< The first GEN_MOST_KEPT_FAILURES.
    CAIRN_ARRAY(cli_gen_figure) figures;   ///< These two are in the order first seen.
    CAIRN_ARRAY(cli_gen_use) uses;
    cairn_table use_indices;
    cairn_arena texts;
    bool is_out_of_memory;
} cli_gen_tally;

/// The subject must outlive the tally. All other texts are copied.
cli_gen_tally cli_gen_tally_begin(const char* subject, uint64_t first_seed, uint64_t seed_count);

/// Adds one sample to a figure.
void cli_gen_tally_figure(cli_gen_tally* tally, const char* key, const char* label, double sample);

/// Adds uses by the seed in hand. A count of 0 lists the name, so that it can be told as never used.
void cli_gen_tally_use(cli_gen_tally* tally, const cli_gen_topic* topic, const char* name, uint64_t count);

void cli_gen_tally_failure(cli_gen_tally* tally, const char* cause);

/// Prints the tally and frees it. It fails if any seed did.
cli_exit cli_gen_tally_end(cli_gen_tally* tally, bool as_json);

/// The standard deviation of a figure's samples.
double cli_gen_figure_deviation(const cli_gen_figure* figure);

// tables.c

/// Prints the tally for a person. Its uses are grouped by topic.
void cli_gen_tally_print_tables(const cli_gen_tally* tally);

// json.c

/// Returns a new reference, or null when out of memory.
json_t* cli_gen_tally_json(const cli_gen_tally* tally);

#endif
