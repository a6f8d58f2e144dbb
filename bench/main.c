// cairn-bench: the command line and the output. It stays in the "C" locale, so fractions have a point.
#include "measure.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_SAMPLES = 21,
    WRONG_USAGE = 2,
};

typedef struct options {
    const char* name; // Null for every row.
    uint32_t samples;
    bool json;
    bool alone;
    bool growth;
    bool help;
} options;

typedef const bench_row* row_list(uint32_t index);

static row_list* rows_of(const options* chosen)
{
    return chosen->growth ? bench_growth_at : bench_row_at;
}

static void print_names(FILE* stream, const char* title, row_list* row_at)
{
    fputs(title, stream);
    for (uint32_t i = 0; row_at(i) != NULL; i++) {
        fprintf(stream, " %s", row_at(i)->name);
    }
    fputs("\n", stream);
}

static void print_usage(FILE* stream)
{
    fprintf(stream,
            "Usage: cairn-bench [--json] [--samples N] [--alone] [--growth] [NAME]\n\n"
            "Compares Cairn with its peers. A ratio above 1 means that Cairn is better.\n\n"
            "  --json       print a line of JSON for each comparison\n"
            "  --samples N  take the median of N samples, from 1 to %d (default %d)\n"
            "  --alone      run only Cairn, for a profiler\n"
            "  --growth     run only Cairn, at a size and at ten times it, and print the cost\n"
            "               of a unit of work at each. A growth of 1 means that it stays the same\n"
            "  NAME         run one row, or a family such as 'pipeline'\n\n"
            "Example: cairn-bench --json pipeline_10\n\n",
            BENCH_MAX_SAMPLES, DEFAULT_SAMPLES);
    print_names(stream, "Rows:", bench_row_at);
    print_names(stream, "\nRows of --growth:", bench_growth_at);
}

static bool is_chosen(const bench_row* row, const char* name)
{
    if (name == NULL) {
        return true;
    }
    const size_t length = strlen(name);
    return strncmp(row->name, name, length) == 0 && (row->name[length] == '\0' || row->name[length] == '_');
}

static bool chooses_a_row(const options* chosen)
{
    bool found = false;
    for (uint32_t i = 0; rows_of(chosen)(i) != NULL; i++) {
        found = found || is_chosen(rows_of(chosen)(i), chosen->name);
    }
    return found;
}

static const char* read_samples(const char* text, uint32_t* samples)
{
    char* end = NULL;
    const long count = text != NULL ? strtol(text, &end, 10) : 0;
    *samples = (uint32_t)count;
    return count >= 1 && count <= BENCH_MAX_SAMPLES && *end == '\0' ? NULL
                                                                    : "--samples needs a number in range";
}

// Returns what is wrong, or null.
static const char* read_options(char** arguments, options* chosen)
{
    static const char samples_equals[] = "--samples=";
    const char* fault = NULL;
    for (; fault == NULL && *arguments != NULL; arguments++) {
        const char* word = *arguments;
        if (strcmp(word, "--json") == 0) {
            chosen->json = true;
        } else if (strcmp(word, "--alone") == 0) {
            chosen->alone = true;
        } else if (strcmp(word, "--growth") == 0) {
            chosen->growth = true;
        } else if (strcmp(word, "--help") == 0) {
            chosen->help = true;
        } else if (strcmp(word, "--samples") == 0) {
            fault = read_samples(*++arguments, &chosen->samples);
        } else if (strncmp(word, samples_equals, strlen(samples_equals)) == 0) {
            fault = read_samples(word + strlen(samples_equals), &chosen->samples);
        } else if (word[0] == '-') {
            fault = "there is no such option";
        } else if (chosen->name != NULL) {
            fault = "give one name at most";
        } else {
            chosen->name = word;
        }
    }
    return fault == NULL && !chooses_a_row(chosen) ? "no row has that name" : fault;
}

static void print_comparison(const bench_row* row, const bench_entry* peer, double ours, double theirs,
                             bool json)
{
    const char* unit = row->unit.name;
    if (isnan(ours) && json) {
        printf("{\"name\": \"%s\", \"peer\": \"%s\", \"ours\": null, \"theirs\": null, \"unit\": \"%s\", "
               "\"ratio\": null, \"skipped\": true}\n",
               row->name, peer->name, unit);
    } else if (isnan(ours)) {
        printf("%-14s %-14s %10s\n", row->name, peer->name, "skipped");
    } else if (json && peer->contestant != NULL) {
        printf("{\"name\": \"%s\", \"peer\": \"%s\", \"ours\": %.6g, \"theirs\": %.6g, \"unit\": \"%s\", "
               "\"ratio\": %.4g}\n",
               row->name, peer->name, ours, theirs, unit, theirs / ours);
    } else if (json) {
        printf("{\"name\": \"%s\", \"peer\": \"%s\", \"ours\": %.6g, \"theirs\": null, \"unit\": \"%s\", "
               "\"ratio\": null, \"skipped\": true}\n",
               row->name, peer->name, ours, unit);
    } else if (peer->contestant != NULL) {
        printf("%-14s %-14s %10.3f %10.3f %-6s %6.2f\n", row->name, peer->name, ours, theirs, unit,
               theirs / ours);
    } else {
        printf("%-14s %-14s %10.3f %10s %s\n", row->name, peer->name, ours, "skipped", unit);
    }
}

// False if a peer's results differ from Cairn's. Such a comparison means nothing, and is not printed.
static bool run_row(bench_row row, const options* chosen)
{
    for (uint32_t i = 1; i < BENCH_MAX_ENTRIES && chosen->alone; i++) {
        row.entries[i].contestant = NULL;
    }
    const bench_results results = bench_measure(&row, chosen->samples);
    bool agreed = true;
    for (uint32_t i = 1; i < BENCH_MAX_ENTRIES && row.entries[i].name != NULL; i++) {
        const bench_entry* peer = &row.entries[i];
        if (peer->contestant == NULL || results.checksums[i] == results.checksums[0]) {
            print_comparison(&row, peer, results.figures[0], results.figures[i], chosen->json);
        } else {
            fprintf(stderr,
                    "cairn-bench: error: %s: Cairn's checksum is %016" PRIx64 ", %s's is %016" PRIx64 "\n",
                    row.name, results.checksums[0], peer->name, results.checksums[i]);
            agreed = false;
        }
    }
    fflush(stdout);
    return agreed;
}

// The two sizes have no checksum to agree on, but taking one checks that the work was done.
static void run_growth(const bench_row* row, const options* chosen)
{
    const bench_results results = bench_measure(row, chosen->samples);
    const double small = results.figures[0];
    const double large = results.figures[1];
    if (chosen->json) {
        printf("{\"name\": \"%s\", \"size\": \"%s\", \"large_size\": \"%s\", \"cost\": %.6g, "
               "\"large_cost\": %.6g, \"unit\": \"%s\", \"growth\": %.4g}\n",
               row->name, row->entries[0].name, row->entries[1].name, small, large, row->unit.name,
               large / small);
    } else {
        printf("%-14s %-19s %-19s %10.3f %10.3f %-6s %6.2f\n", row->name, row->entries[0].name,
               row->entries[1].name, small, large, row->unit.name, large / small);
    }
    fflush(stdout);
}

static void print_headings(const options* chosen)
{
    if (chosen->growth) {
        printf("%-14s %-19s %-19s %10s %10s %-6s %6s\n", "name", "size", "large size", "cost", "large cost",
               "unit", "growth");
    } else {
        printf("%-14s %-14s %10s %10s %-6s %6s\n", "name", "peer", "ours", "theirs", "unit", "ratio");
    }
}

int main(int count, char** arguments)
{
    options chosen = {.samples = DEFAULT_SAMPLES};
    const char* fault = count > 0 ? read_options(arguments + 1, &chosen) : NULL;
    if (fault != NULL) {
        fprintf(stderr, "cairn-bench: error: %s\n\n", fault);
        print_usage(stderr);
        return WRONG_USAGE;
    }
    if (chosen.help) {
        print_usage(stdout);
        return EXIT_SUCCESS;
    }
    if (!chosen.json) {
        print_headings(&chosen);
    }
    bool agreed = true;
    const bench_row* row = NULL;
    for (uint32_t i = 0; (row = rows_of(&chosen)(i)) != NULL; i++) {
        if (!is_chosen(row, chosen.name)) {
            continue;
        }
        if (chosen.growth) {
            run_growth(row, &chosen);
        } else {
            agreed = run_row(*row, &chosen) && agreed;
        }
    }
    if (ferror(stdout)) {
        bench_fail("the results could not be written");
    }
    return agreed ? EXIT_SUCCESS : EXIT_FAILURE;
}
