// A tally as tables, for a person.
#include "cli/gen/seeds/tally.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    MOST_LISTED_FAILURES = 10,
    WIDEST_NAME = 56,
    BAR_WIDTH = 20,
    PAGE_WIDTH = 100,
    HUNDRED = 100,
};

typedef struct decimal {
    char text[sizeof "-18446744073709551615.00"];
} decimal;

// To two places, unless it is whole and `is_exact`.
static decimal spell(double number, bool is_exact)
{
    const double largest = 1e16;
    const uint64_t hundredths = (uint64_t)round(fmin(fabs(number), largest) * HUNDRED);
    decimal result;
    snprintf(result.text, sizeof result.text, "%s%" PRIu64 ".%02u", number < 0 ? "-" : "",
             hundredths / HUNDRED, (uint32_t)(hundredths % HUNDRED));
    if (is_exact && hundredths % HUNDRED == 0) {
        result.text[strcspn(result.text, ".")] = '\0';
    }
    return result;
}

// In characters, so that accents do not push a column out of line.
static int width_of(const char* text)
{
    int width = 0;
    for (; *text != '\0'; text++) {
        width += ((uint8_t)*text & 0xC0U) != 0x80U ? 1 : 0;
    }
    return width;
}

static int widen(int width, const char* text)
{
    const int needed = width_of(text);
    return needed > width && needed <= WIDEST_NAME ? needed : width;
}

// A name is escaped here, as `cli_print` would let a line break through.
static void print_name(const char* name, int width)
{
    cairn_text safe = {0};
    cairn_text_add_printable(&safe, name);
    const int gap = width - width_of(cairn_text_string(&safe));
    cli_print("%s%*s", cairn_text_string(&safe), gap > 0 ? gap : 0, "");
    cairn_text_free(&safe);
}

static void print_heading(const cli_gen_tally* tally)
{
    print_name(tally->subject, 0);
    cli_print(", seed%s %" PRIu64, cairn_plural(tally->seed_count), tally->first_seed);
    if (tally->seed_count > 1) {
        cli_print(" to %" PRIu64, tally->first_seed + tally->seed_count - 1);
    }
    cli_print("%s%s\n", tally->detail.length > 0 ? ": " : "", cairn_text_string(&tally->detail));
    if (tally->seed_count > 1 || tally->failed > 0) {
        cli_print("%" PRIu64 " of %" PRIu64 " failed\n", tally->failed, tally->seed_count);
    }
    for (uint32_t i = 0; i < tally->failures.count && i < MOST_LISTED_FAILURES; i++) {
        cli_print("  seed %" PRIu64 ": ", tally->failures.items[i].seed);
        print_name(tally->failures.items[i].cause, 0);
        cli_print("\n");
    }
    if (tally->failed > MOST_LISTED_FAILURES) {
        cli_print("  and %" PRIu64 " more; --json lists up to %u\n", tally->failed - MOST_LISTED_FAILURES,
                  GEN_MOST_KEPT_FAILURES);
    }
}

static void print_figures(const cli_gen_tally* tally)
{
    int width = 0;
    bool has_spread = false;
    for (uint32_t i = 0; i < tally->figures.count; i++) {
        width = widen(width, tally->figures.items[i].label);
        has_spread = has_spread || tally->figures.items[i].samples > 1;
    }
    cli_print("\n");
    if (has_spread) {
        cli_print("%*s %10s %10s %8s %8s\n", width, "", "mean", "deviation", "least", "most");
    }
    for (uint32_t i = 0; i < tally->figures.count; i++) {
        const cli_gen_figure* figure = &tally->figures.items[i];
        print_name(figure->label, width);
        cli_print(" %10s", spell(figure->mean, figure->samples == 1).text);
        if (figure->samples > 1) {
            cli_print(" %10s %8s %8s", spell(cli_gen_figure_deviation(figure), false).text,
                      spell(figure->least, true).text, spell(figure->most, true).text);
        }
        cli_print("\n");
    }
}

static void print_unused(const cli_gen_tally* tally, const cli_gen_use* uses, uint32_t count)
{
    const char* lead = tally->seed_count > 1 ? "Never used:" : "Not used:";
    int column = width_of(lead);
    cli_print("%s", lead);
    for (uint32_t i = 0; i < count; i++) {
        const int width = width_of(uses[i].name) + 2;
        const bool is_full = column + width > PAGE_WIDTH;
        cli_print("%s", is_full ? "\n  " : " ");
        column = (is_full ? 1 : column) + width;
        print_name(uses[i].name, 0);
        cli_print("%s", i + 1 < count ? "," : "\n");
    }
}

// The uses are all of one topic, the most used first.
static void print_uses(const cli_gen_tally* tally, const cli_gen_use* uses, uint32_t count)
{
    int width = width_of(uses->topic->title);
    uint64_t total = 0;
    uint32_t used = 0;
    for (; used < count && uses[used].count > 0; used++) {
        width = widen(width, uses[used].name);
        total += uses[used].count;
    }
    cli_print("\n%-*s %10s %8s%s\n", width, uses->topic->title, uses->topic->unit, "share",
              tally->seed_count > 1 ? "    seeds" : "");
    for (uint32_t i = 0; i < used; i++) {
        char bar[BAR_WIDTH + 1] = {0};
        memset(bar, '#', (size_t)((uses[i].count * BAR_WIDTH + uses[0].count - 1) / uses[0].count));
        print_name(uses[i].name, width);
        cli_print(" %10" PRIu64 " %7s%%", uses[i].count,
                  spell((double)uses[i].count * HUNDRED / (double)total, false).text);
        if (tally->seed_count > 1) {
            cli_print(" %8" PRIu64, uses[i].seeds);
        }
        cli_print("  %s\n", bar);
    }
    if (used < count) {
        print_unused(tally, uses + used, count - used);
    }
}

void cli_gen_tally_print_tables(const cli_gen_tally* tally)
{
    print_heading(tally);
    if (tally->figures.count > 0) {
        print_figures(tally);
    }
    const cli_gen_use* uses = tally->uses.items;
    for (uint32_t first = 0, end = 0; first < tally->uses.count; first = end) {
        while (end < tally->uses.count && uses[end].topic == uses[first].topic) {
            end++;
        }
        print_uses(tally, uses + first, end - first);
    }
}
