// Lua's own matcher backtracks in C, where no hook fires, and a short pattern can keep it there for years.
// This one gives the same answers, and spends a step on each character that it tries.
#include "script/pattern.h"

#include <ctype.h>

enum {
    DEEPEST_MATCH = 200
};

static const char* match_from(cairn_lua_matcher* matcher, const char* at, const char* pattern);

// Scripts run in the C locale.
static bool is_in_class(int letter, int name)
{
    static const char names[] = "acdglpsuwx";
    static int (*const tests[])(int) = {isalpha, iscntrl, isdigit, isgraph, islower,
                                        ispunct, isspace, isupper, isalnum, isxdigit};
    const char* found = name != '\0' ? strchr(names, tolower(name)) : NULL;
    if (found == NULL) {
        return letter == name;
    }
    return (tests[found - names](letter) != 0) != (isupper(name) != 0);
}

// `set` is at the '[', and `last` at the ']'.
static bool is_in_set(int letter, const char* set, const char* last)
{
    const bool is_negated = set[1] == '^';
    for (set += is_negated ? 2 : 1; set < last; set++) {
        bool is_found = (uint8_t)*set == letter;
        if (*set == '%') {
            is_found = is_in_class(letter, (uint8_t)(*++set));
        } else if (set[1] == '-' && set + 2 < last) {
            is_found = (uint8_t)set[0] <= letter && letter <= (uint8_t)set[2];
            set += 2;
        }
        if (is_found) {
            return !is_negated;
        }
    }
    return is_negated;
}

// The end of an item that matches one character.
static const char* skip_item(const cairn_lua_matcher* matcher, const char* pattern)
{
    const char* end = matcher->pattern_end;
    const char* at = pattern + 1;
    if (*pattern == '%' && at == end) {
        cairn_lua_fail(matcher->lua, "malformed pattern (ends with '%%')");
    }
    if (*pattern != '[') {
        return *pattern == '%' ? at + 1 : at;
    }
    at += *at == '^' ? 1 : 0;
    do {
        if (at == end) {
            cairn_lua_fail(matcher->lua, "malformed pattern (missing ']')");
        }
        at += *at == '%' && at + 1 < end ? 2 : 1;
    } while (*at != ']');
    cairn_lua_spend(matcher->lua, (uint64_t)(at - pattern) / CAIRN_LUA_BYTES_PER_STEP);
    return at + 1;
}

static bool matches_item(const cairn_lua_matcher* matcher, const char* at, const char* item, const char* end)
{
    cairn_lua_spend(matcher->lua, 1 + (uint64_t)(end - item) / 4);
    if (at >= matcher->text_end) {
        return false;
    }
    if (*item == '%') {
        return is_in_class((uint8_t)*at, (uint8_t)item[1]);
    }
    return *item == '[' ? is_in_set((uint8_t)*at, item, end - 1) : *item == '.' || *item == *at;
}

// An item with '*', '+', '?' or '-' after it, and then the rest of the pattern.
static const char* match_repeats(cairn_lua_matcher* matcher, const char* at, const char* item,
                                 const char* mark)
{
    if (*mark == '-') {
        const char* end = match_from(matcher, at, mark + 1);
        while (end == NULL && matches_item(matcher, at, item, mark)) {
            end = match_from(matcher, ++at, mark + 1);
        }
        return end;
    }
    const ptrdiff_t most = *mark == '?' ? 1 : PTRDIFF_MAX;
    ptrdiff_t count = 0;
    while (count < most && matches_item(matcher, at + count, item, mark)) {
        count++;
    }
    const char* end = NULL;
    for (; end == NULL && count >= (*mark == '+' ? 1 : 0); count--) {
        end = match_from(matcher, at + count, mark + 1);
    }
    return end;
}

static const char* open_capture(cairn_lua_matcher* matcher, const char* at, const char* pattern)
{
    if (matcher->capture_count == CAIRN_LUA_MOST_CAPTURES) {
        cairn_lua_fail(matcher->lua, "too many captures");
    }
    const bool is_position = pattern[1] == ')';
    matcher->captures[matcher->capture_count++] =
        (cairn_lua_capture){at, is_position ? at : NULL, is_position};
    const char* end = match_from(matcher, at, pattern + (is_position ? 2 : 1));
    matcher->capture_count -= end == NULL ? 1 : 0;
    return end;
}

static const char* close_capture(cairn_lua_matcher* matcher, const char* at, const char* pattern)
{
    for (uint32_t i = matcher->capture_count; i > 0; i--) {
        cairn_lua_capture* capture = &matcher->captures[i - 1];
        if (capture->end == NULL) {
            capture->end = at;
            const char* end = match_from(matcher, at, pattern + 1);
            capture->end = end != NULL ? at : NULL;
            return end;
        }
    }
    cairn_lua_fail(matcher->lua, "invalid pattern capture");
}

// `pair` is at the two characters after "%b".
static const char* match_balance(const cairn_lua_matcher* matcher, const char* at, const char* pair)
{
    if (pair + 1 >= matcher->pattern_end) {
        cairn_lua_fail(matcher->lua, "malformed pattern (missing arguments to '%%b')");
    }
    if (at >= matcher->text_end || *at != pair[0]) {
        return NULL;
    }
    for (size_t open = 1; ++at < matcher->text_end;) {
        cairn_lua_spend(matcher->lua, 1);
        if (*at != pair[1]) {
            open += *at == pair[0] ? 1 : 0;
        } else if (--open == 0) {
            return at + 1;
        }
    }
    return NULL;
}

static const char* match_again(const cairn_lua_matcher* matcher, const char* at, int number)
{
    if (number < 1 || (uint32_t)number > matcher->capture_count ||
        matcher->captures[number - 1].end == NULL) {
        cairn_lua_fail(matcher->lua, "invalid capture index %%%d in pattern", number);
    }
    const cairn_lua_capture* capture = &matcher->captures[number - 1];
    const size_t length = (size_t)(capture->end - capture->start);
    cairn_lua_spend(matcher->lua, length / CAIRN_LUA_BYTES_PER_STEP);
    const bool is_same = !capture->is_position && (size_t)(matcher->text_end - at) >= length &&
                         memcmp(capture->start, at, length) == 0;
    return is_same ? at + length : NULL;
}

static bool is_escape(const char* pattern)
{
    return *pattern == '%' && (pattern[1] == 'b' || pattern[1] == 'f' || isdigit((uint8_t)pattern[1]) != 0);
}

// Matches "%b", "%f" or a repeat of a capture, and moves `*pattern` past it.
static const char* match_escape(const cairn_lua_matcher* matcher, const char* at, const char** pattern)
{
    const char kind = (*pattern)[1];
    const char* rest = *pattern + 2;
    if (kind == 'b') {
        at = match_balance(matcher, at, rest);
        *pattern = rest + 2;
        return at;
    }
    if (kind != 'f') {
        *pattern = rest;
        return match_again(matcher, at, kind - '0');
    }
    if (*rest != '[') {
        cairn_lua_fail(matcher->lua, "missing '[' after '%%f' in pattern");
    }
    *pattern = skip_item(matcher, rest);
    const int before = at > matcher->text ? (uint8_t)at[-1] : 0;
    return !is_in_set(before, rest, *pattern - 1) && is_in_set((uint8_t)*at, rest, *pattern - 1) ? at : NULL;
}

static const char* match_sequence(cairn_lua_matcher* matcher, const char* at, const char* pattern)
{
    while (at != NULL && pattern < matcher->pattern_end) {
        if (*pattern == '(') {
            return open_capture(matcher, at, pattern);
        }
        if (*pattern == ')') {
            return close_capture(matcher, at, pattern);
        }
        if (*pattern == '$' && pattern + 1 == matcher->pattern_end) {
            return at == matcher->text_end ? at : NULL;
        }
        if (is_escape(pattern)) {
            cairn_lua_spend(matcher->lua, 1);
            at = match_escape(matcher, at, &pattern);
            continue;
        }
        const char* end = skip_item(matcher, pattern);
        const bool is_met = matches_item(matcher, at, pattern, end);
        const bool repeats = *end != '\0' && strchr("*+?-", *end) != NULL;
        if (is_met && repeats) {
            return match_repeats(matcher, at, pattern, end);
        }
        if (!is_met && (!repeats || *end == '+')) {
            return NULL;
        }
        at += (ptrdiff_t)is_met;
        pattern = end + (ptrdiff_t)repeats;
    }
    return at;
}

static const char* match_from(cairn_lua_matcher* matcher, const char* at, const char* pattern)
{
    cairn_lua_spend(matcher->lua, 1);
    if (++matcher->depth > DEEPEST_MATCH) {
        cairn_lua_fail(matcher->lua, "pattern too complex");
    }
    const char* end = match_sequence(matcher, at, pattern);
    matcher->depth--;
    return end;
}

const char* cairn_lua_match(cairn_lua_matcher* matcher, const char* at)
{
    matcher->depth = 0;
    matcher->capture_count = 0;
    return match_from(matcher, at, matcher->pattern);
}
