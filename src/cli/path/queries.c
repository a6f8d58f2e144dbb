#include "cli/path/queries.h"

#include "base/file.h"
#include "cli/words.h"

#include <float.h>
#include <inttypes.h>

// The numbers that end a line. The map's name, before them, may have spaces in it.
enum {
    WIDTH,
    HEIGHT,
    START_X,
    START_Y,
    GOAL_X,
    GOAL_Y,
    COST,
    NUMBER_COUNT,
    LEAST_WORDS = NUMBER_COUNT + 2,
    QUERY_LIMIT =
        CAIRN_TEXT_FILE_LIMIT / (2 * (size_t)LEAST_WORDS), // What a text file at its limit can hold.
};

static const char* const number_names[NUMBER_COUNT] = {
    "the width", "the height", "the start's x", "the start's y", "the goal's x", "the goal's y", "the cost"};

static cairn_status read_version(cli_lines* lines, cairn_report* report)
{
    cli_words words;
    const cairn_status status = cli_next_worded_line(lines, &words, report);
    if (status != CAIRN_OK) {
        return status;
    }
    const cli_word key = cli_next_word(&words);
    if (!cli_word_is(&key, "version")) {
        return cairn_report_error(report, key.place, "%sa file of queries starts with the line 'version 1'",
                                  cli_word_is(&key, "type") ? "this is a grid; " : "");
    }
    const cli_word value = cli_next_word(&words);
    double version = 0;
    if (cli_word_number(&value, "the version", &version, report) != CAIRN_OK) {
        return CAIRN_BAD_INPUT;
    }
    return version == 1
               ? CAIRN_OK
               : cairn_report_error(report, value.place, "the version must be 1, not '%s'", value.text);
}

// Leaves `words` at the numbers.
static cairn_status skip_names(cli_words* words, cairn_report* report)
{
    cli_words counter = *words;
    uint32_t count = 0;
    for (cli_word word = cli_next_word(&counter); word.text[0] != '\0' && word.text[0] != '#';
         word = cli_next_word(&counter)) {
        count++;
    }
    if (count < LEAST_WORDS) {
        return cairn_report_error(report, counter.place,
                                  "this query has %" PRIu32
                                  " of its %d fields; they are bucket, map, width, height, start x and y, "
                                  "goal x and y, and cost, with spaces or tabs between",
                                  count, LEAST_WORDS);
    }
    for (; count > NUMBER_COUNT; count--) {
        cli_next_word(words);
    }
    return CAIRN_OK;
}

// What a float cannot hold is off the mesh all the same.
static float narrow(double number)
{
    return (float)fmax(-(double)FLT_MAX, fmin(number, (double)FLT_MAX));
}

static cairn_status read_query(cli_words* words, const cli_grid* grid, cli_path_queries* queries,
                               cairn_report* report)
{
    cairn_status status = skip_names(words, report);
    cli_word texts[NUMBER_COUNT];
    double numbers[NUMBER_COUNT];
    for (uint32_t i = 0; i < NUMBER_COUNT && status == CAIRN_OK; i++) {
        texts[i] = cli_next_word(words);
        status = cli_word_number(&texts[i], number_names[i], &numbers[i], report);
    }
    if (status != CAIRN_OK) {
        return status;
    }
    if (numbers[WIDTH] != grid->width || numbers[HEIGHT] != grid->height) {
        return cairn_report_error(report, texts[numbers[WIDTH] != grid->width ? WIDTH : HEIGHT].place,
                                  "this query is for a grid %s wide and %s high, but the grid is %" PRIu32
                                  " wide and %" PRIu32 " high",
                                  texts[WIDTH].text, texts[HEIGHT].text, grid->width, grid->height);
    }
    if (queries->count == QUERY_LIMIT) {
        cairn_report_error(report, texts[WIDTH].place, "the file is over the limit of %d queries",
                           QUERY_LIMIT);
        return CAIRN_OVER_LIMIT;
    }
    const cli_path_query query = {{narrow(numbers[START_X]), narrow(numbers[START_Y])},
                                  {narrow(numbers[GOAL_X]), narrow(numbers[GOAL_Y])}};
    return CAIRN_ARRAY_PUSH((cairn_allocator){0}, queries, query) ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

cairn_status cli_read_path_queries(const char* path, const cli_grid* grid, cli_path_queries* queries,
                                   cairn_report* report)
{
    *queries = (cli_path_queries){0};
    cli_lines lines;
    cairn_status status = cli_open_lines(&lines, path, "file of queries", report);
    status = status == CAIRN_OK ? read_version(&lines, report) : status;
    while (status == CAIRN_OK && !lines.is_last) {
        cli_words words;
        status = cli_next_worded_line(&lines, &words, report);
        if (status == CAIRN_OK && cli_skip_space(&words)) {
            status = read_query(&words, grid, queries, report);
        }
    }
    cli_close_lines(&lines);
    return status;
}
