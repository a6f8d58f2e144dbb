// Changes to text that keep its syntax more often than changes to bytes do.
#include "fuzz.h"

#include <ctype.h>
#include <string.h>

enum {
    MOST_REPEATS = 300, // Past the depth that any reader allows.
};

typedef struct span {
    size_t start;
    size_t end;
} span;

static const char* const numbers[] = {"0",
                                      "1",
                                      "2",
                                      "3",
                                      "-1",
                                      "0.5",
                                      "-0",
                                      "7",
                                      "16",
                                      "64",
                                      "255",
                                      "256",
                                      "360",
                                      "1000",
                                      "4096",
                                      "4097",
                                      "65535",
                                      "65536",
                                      "1000000",
                                      "-1000000",
                                      "16777217",
                                      "2147483647",
                                      "2147483648",
                                      "-2147483648",
                                      "4294967295",
                                      "4294967296",
                                      "9223372036854775807",
                                      "18446744073709551615",
                                      "0.001",
                                      "0.000001",
                                      "1e-30",
                                      "1e-45",
                                      "1e-320",
                                      "1e10",
                                      "1e20",
                                      "3e38",
                                      "-3e38",
                                      "1e308",
                                      "300000000000000000000000000000000000000"};

const char* fuzz_pick_number(cairn_random* random)
{
    return numbers[cairn_random_below(random, CAIRN_COUNT_OF(numbers))];
}

static bool is_of_number(int character)
{
    return isdigit(character) || character == '.';
}

static bool is_of_word(int character)
{
    return isalpha(character) || character == '_';
}

static bool is_of_line(int character)
{
    return character != '\n';
}

// A whole run of characters of one kind, each run as likely as another. It is empty if there is none.
static span pick(const cairn_text* text, bool (*belongs)(int), cairn_random* random)
{
    span picked = {0};
    uint32_t count = 0;
    for (size_t at = 0; at < text->length; at++) {
        const size_t start = at;
        while (at < text->length && belongs((uint8_t)text->bytes[at])) {
            at++;
        }
        if (at > start && cairn_random_below(random, ++count) == 0) {
            picked = (span){start, at};
        }
    }
    return picked;
}

static span pick_line(const cairn_text* text, cairn_random* random)
{
    span line = pick(text, is_of_line, random);
    line.end += line.end < text->length ? 1 : 0;
    return line;
}

static fuzz_input part_of(const cairn_text* text, span part)
{
    return (fuzz_input){cairn_text_string(text) + part.start, part.end - part.start};
}

static bool replace(cairn_text* text, span old, fuzz_input fresh, uint32_t times)
{
    cairn_text made = {0};
    cairn_text_add_bytes(&made, cairn_text_string(text), old.start);
    for (uint32_t i = 0; i < times; i++) {
        cairn_text_add_bytes(&made, fresh.bytes, fresh.size);
    }
    cairn_text_add_bytes(&made, cairn_text_string(text) + old.end, text->length - old.end);
    cairn_text_free(text);
    *text = made;
    return old.end > old.start || fresh.size > 0;
}

bool fuzz_mutate_text(CAIRN_MAYBE_UNUSED fuzz_bench* bench, cairn_text* input, cairn_random* random)
{
    const char* number = fuzz_pick_number(random);
    const size_t anywhere = cairn_random_below(random, (uint32_t)input->length);
    switch (cairn_random_below(random, 12)) {
    case 0:
    case 1: {
        const span old = pick(input, is_of_word, random);
        return replace(input, old, part_of(input, pick(input, is_of_word, random)), 1);
    }
    case 2:
        return replace(input, pick_line(input, random), (fuzz_input){"", 0}, 0);
    case 3:
    case 4: {
        const size_t start = pick_line(input, random).start;
        return replace(input, (span){start, start}, part_of(input, pick_line(input, random)), 1);
    }
    case 5: {
        const size_t end = anywhere + 1 + cairn_random_below(random, 4);
        const span part = {anywhere, end < input->length ? end : input->length};
        return replace(input, part, part_of(input, part), cairn_random_below(random, MOST_REPEATS));
    }
    default:
        return replace(input, pick(input, is_of_number, random), (fuzz_input){number, strlen(number)}, 1);
    }
}
