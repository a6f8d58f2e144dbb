// Names from patterns such as "{given} {family}".
#include "systems/characters/characters.h"

#include <string.h>

// A run of plain text, or a part's name between braces.
typedef struct token {
    const char* text;
    size_t length;
    bool is_part;
    const char* rest; // Null if a brace has no partner.
} token;

static token read_token(const char* pattern)
{
    if (*pattern != '{' && *pattern != '}') {
        const size_t length = strcspn(pattern, "{}");
        return (token){pattern, length, false, pattern + length};
    }
    const size_t length = strcspn(pattern + 1, "{}");
    const bool is_closed = *pattern == '{' && pattern[length + 1] == '}';
    return (token){pattern + 1, length, true, is_closed ? pattern + length + 2 : NULL};
}

// Null if there is no such part, or it has no words.
static const cairn_name_part_map_entry* find_part(const cairn_naming* naming, token word)
{
    const cairn_name_part_map_entry* part =
        cairn_map_find(&naming->parts, sizeof *part, cairn_name_of_bytes(word.text, word.length).hash);
    return part != NULL && part->value.count > 0 ? part : NULL;
}

static cairn_name pick_pattern(const cairn_odds_map* patterns, uint64_t stream)
{
    cairn_name best = {0};
    double earliest = HUGE_VAL;
    for (uint32_t i = 0; i < patterns->count; i++) {
        const cairn_odds_map_entry* pattern = &patterns->items[i];
        const double time = pattern->value > 0
                                ? cairn_race_time(stream, pattern->key.hash, (double)pattern->value)
                                : HUGE_VAL;
        if (time < earliest) {
            earliest = time;
            best = pattern->key;
        }
    }
    return best;
}

static cairn_name pick_word(const cairn_name_list* words, uint64_t stream)
{
    cairn_name best = words->items[0];
    for (uint32_t i = 1; i < words->count; i++) {
        if (cairn_mix(stream, words->items[i].hash) > cairn_mix(stream, best.hash)) {
            best = words->items[i];
        }
    }
    return best;
}

// How often a part has come before in its pattern. Each use has a stream of its own.
static uint32_t count_earlier_uses(const char* pattern, token part)
{
    uint32_t count = 0;
    for (token word = read_token(pattern); word.text < part.text; word = read_token(word.rest)) {
        count += word.is_part && word.length == part.length && memcmp(word.text, part.text, part.length) == 0;
    }
    return count;
}

void cairn_roll_name(const cairn_registry* registry, const cairn_naming* naming, uint64_t seed, char* name)
{
    const char* pattern = cairn_registry_spell(registry, pick_pattern(&naming->patterns, seed));
    size_t length = 0;
    for (token word = read_token(pattern); word.rest != NULL && word.length > 0;
         word = read_token(word.rest)) {
        const cairn_name_part_map_entry* part = word.is_part ? find_part(naming, word) : NULL;
        if (part != NULL) {
            const uint64_t stream =
                cairn_mix(cairn_mix(seed, part->key.hash), count_earlier_uses(pattern, word));
            word.text = cairn_registry_spell(registry, pick_word(&part->value, stream));
            word.length = strlen(word.text);
        }
        if (length + word.length <= CAIRN_LONGEST_CHARACTER_NAME) {
            memcpy(name + length, word.text, word.length);
            length += word.length;
        }
    }
    name[length] = '\0';
}

static size_t longest_word(const cairn_registry* registry, const cairn_name_list* words)
{
    size_t longest = 0;
    for (uint32_t i = 0; i < words->count; i++) {
        const size_t length = strlen(cairn_registry_spell(registry, words->items[i]));
        longest = length > longest ? length : longest;
    }
    return longest;
}

static void check_pattern(const cairn_check* check, const cairn_naming* naming, const cairn_name* pattern)
{
    size_t longest = 0;
    for (const char* rest = cairn_registry_spell(check->registry, *pattern); *rest != '\0';) {
        const token word = read_token(rest);
        if (word.rest == NULL) {
            cairn_check_error(check, pattern, "a brace in this pattern has no partner");
            return;
        }
        const cairn_name_part_map_entry* part = word.is_part ? find_part(naming, word) : NULL;
        if (word.is_part && part == NULL) {
            cairn_check_error(check, pattern, "there are no words for '%.*s' under 'parts'", (int)word.length,
                              word.text);
            return;
        }
        longest += part != NULL ? longest_word(check->registry, &part->value) : word.length;
        rest = word.rest;
    }
    if (longest > CAIRN_LONGEST_CHARACTER_NAME) {
        cairn_check_error(check, pattern, "this pattern can make a name of %zu bytes, and the limit is %u",
                          longest, CAIRN_LONGEST_CHARACTER_NAME);
    }
}

void cairn_check_naming(const cairn_check* check, const cairn_naming* naming)
{
    for (uint32_t i = 0; i < naming->patterns.count; i++) {
        check_pattern(check, naming, &naming->patterns.items[i].key);
    }
}
