#include "cli/grid_file.h"

#include "base/suggest.h"
#include "cli/words.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

// The format lets a walker into swamp (S) from the ground, but not into water (W).
static const char open_cells[] = ".GS";
static const char blocked_cells[] = "@OTW";

static const char header_advice[] =
    "a grid starts with the lines 'type octile', 'height H', 'width W' and 'map'";

static cairn_status read_side(cli_words* words, const cli_word* key, uint32_t* side, cairn_report* report)
{
    if (*side != 0) {
        return cairn_report_error(report, key->place, "'%s' is given twice", key->text);
    }
    const cli_word value = cli_next_word(words);
    double number = 0;
    const cairn_status status = cli_word_number(&value, "the number of cells", &number, report);
    if (status != CAIRN_OK) {
        return status;
    }
    if (number < 1 || number != floor(number)) {
        return cairn_report_error(report, value.place, "the %s must be a whole number above 0, not '%s'",
                                  key->text, value.text);
    }
    if (number > CLI_GRID_SIDE_LIMIT) {
        cairn_report_error(report, value.place, "a %s of %s is over the limit of %d x %d cells", key->text,
                           value.text, CLI_GRID_SIDE_LIMIT, CLI_GRID_SIDE_LIMIT);
        return CAIRN_OVER_LIMIT;
    }
    *side = (uint32_t)number;
    return CAIRN_OK;
}

static cairn_status blame_key(const cli_word* key, cairn_report* report)
{
    static const char* const keys[] = {"type", "height", "width", "map"};
    if (key->text[0] == '\0') {
        return cairn_report_error(report, key->place, "the file ends before its cells; %s", header_advice);
    }
    if (cli_word_is(key, "version")) {
        return cairn_report_error(report, key->place, "this is a file of queries, not a grid; %s",
                                  header_advice);
    }
    cairn_suggestion suggestion = {.typed = key->text};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(keys); i++) {
        cairn_suggestion_offer(&suggestion, keys[i]);
    }
    return cairn_report_error(report, key->place, "'%s' has no place in the header: %s%s", key->text,
                              header_advice, cairn_suggestion_hint(&suggestion).text);
}

static cairn_status read_header_line(cli_words* words, const cli_word* key, cli_grid* grid,
                                     cairn_report* report)
{
    cairn_status status = CAIRN_OK;
    if (cli_word_is(key, "type")) {
        const cli_word type = cli_next_word(words);
        if (!cli_word_is(&type, "octile")) {
            return cairn_report_error(report, type.place, "the type must be 'octile', not '%s'", type.text);
        }
    } else if (cli_word_is(key, "height")) {
        status = read_side(words, key, &grid->height, report);
    } else if (cli_word_is(key, "width")) {
        status = read_side(words, key, &grid->width, report);
    } else if (!cli_word_is(key, "map")) {
        return blame_key(key, report);
    } else if (grid->width == 0 || grid->height == 0) {
        return cairn_report_error(report, key->place, "the header gives no %s; %s",
                                  grid->height == 0 ? "height" : "width", header_advice);
    }
    const cli_word extra = cli_next_word(words);
    if (status == CAIRN_OK && extra.text[0] != '\0' && extra.text[0] != '#') {
        return cairn_report_error(report, extra.place, "'%s' is one word too many for this line", extra.text);
    }
    return status;
}

static cairn_status read_header(cli_lines* lines, cli_grid* grid, cairn_report* report)
{
    cli_word key = {.text = ""};
    cairn_status status = CAIRN_OK;
    while (status == CAIRN_OK && !cli_word_is(&key, "map")) {
        cli_words words;
        status = cli_next_worded_line(lines, &words, report);
        key = cli_next_word(&words);
        status = status == CAIRN_OK ? read_header_line(&words, &key, grid, report) : status;
    }
    return status;
}

static cairn_status blame_cell(const cli_words* words, cairn_report* report)
{
    uint32_t code = 0;
    const size_t size = cairn_utf8_decode(words->at, (size_t)(words->end - words->at), &code);
    if (size == 0 || code == 0) {
        return cairn_report_error(report, words->place,
                                  "the byte 0x%02X is not a cell; open cells are %s and blocked ones %s",
                                  (unsigned)(uint8_t)*words->at, open_cells, blocked_cells);
    }
    return cairn_report_error(report, words->place,
                              "'%.*s' is not a cell; open cells are %s and blocked ones %s", (int)size,
                              words->at, open_cells, blocked_cells);
}

static cairn_status read_row(cli_words* words, uint32_t width, uint8_t* row, cairn_report* report)
{
    uint32_t count = 0;
    cairn_place fault = words->place;
    while (cli_skip_space(words)) {
        const bool is_open =
            *words->at == '.' || memchr(open_cells, *words->at, sizeof open_cells - 1) != NULL;
        if (!is_open && memchr(blocked_cells, *words->at, sizeof blocked_cells - 1) == NULL) {
            return blame_cell(words, report);
        }
        words->at++;
        words->place.column++;
        if (count < width) {
            row[count] = is_open ? 0 : 1;
            fault = words->place;
        }
        count++;
    }
    if (count != width) {
        return cairn_report_error(
            report, fault, "the grid is ragged: this row has %" PRIu32 " cell%s, but the width is %" PRIu32,
            count, cairn_plural(count), width);
    }
    return CAIRN_OK;
}

static cairn_status read_rows(cli_lines* lines, cli_grid* grid, cairn_report* report)
{
    uint32_t count = 0;
    while (!lines->is_last) {
        cairn_status status = cli_next_line(lines, report);
        cli_words words = cli_words_of(lines);
        if (status == CAIRN_OK && cli_skip_space(&words)) {
            status =
                count < grid->height
                    ? read_row(&words, grid->width, grid->blocked + (size_t)count++ * grid->width, report)
                    : cairn_report_error(report, words.place,
                                         "this row is one too many: the height is %" PRIu32, grid->height);
        }
        if (status != CAIRN_OK) {
            return status;
        }
    }
    if (count < grid->height) {
        return cairn_report_error(report, cli_words_of(lines).place,
                                  "the file ends after %" PRIu32 " row%s, but the height is %" PRIu32, count,
                                  cairn_plural(count), grid->height);
    }
    return CAIRN_OK;
}

cairn_status cli_read_grid(const char* path, cli_grid* grid, cairn_report* report)
{
    *grid = (cli_grid){0};
    cli_lines lines;
    cairn_status status = cli_open_lines(&lines, path, "grid", report);
    status = status == CAIRN_OK ? read_header(&lines, grid, report) : status;
    if (status == CAIRN_OK) {
        grid->blocked = cairn_allocate((cairn_allocator){0}, (size_t)grid->width * grid->height);
        status = grid->blocked != NULL ? read_rows(&lines, grid, report) : CAIRN_OUT_OF_MEMORY;
    }
    cli_close_lines(&lines);
    return status;
}

void cli_free_grid(cli_grid* grid)
{
    cairn_free((cairn_allocator){0}, grid->blocked, (size_t)grid->width * grid->height);
    *grid = (cli_grid){0};
}
