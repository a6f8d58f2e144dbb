#include "ui/phrase.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum {
    TEN = 10,
    HUNDRED = 100
};

static const float largest_number = 1e9F;

cairn_phrase cairn_phrase_of(const char* format, ...)
{
    cairn_phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

cairn_phrase cairn_phrase_of_number(float number)
{
    const float size = fminf(fabsf(number), largest_number);
    const long long step = size < 1 ? 1 : (size < HUNDRED ? TEN : HUNDRED);
    const long long hundredths = llround((double)size * HUNDRED / (double)step) * step;
    cairn_phrase phrase = cairn_phrase_of("%s%lld.%02lld", number < 0 && hundredths > 0 ? "-" : "",
                                          hundredths / HUNDRED, hundredths % HUNDRED);
    char* last = phrase.text + strlen(phrase.text) - 1;
    while (*last == '0') {
        last--;
    }
    last[*last == '.' ? 0 : 1] = '\0';
    return phrase;
}

const char* cairn_spelling(const cairn_world* world, cairn_name name)
{
    const cairn_registry* registry = cairn_world_registry(world);
    const char* text = cairn_words_find(registry, name);
    text = text != NULL ? text : cairn_names_find(cairn_registry_names(registry), name);
    return text != NULL ? text : "";
}

cairn_phrase cairn_phrase_of_text(const cairn_world* world, const char* id, const cairn_words_blank* blanks)
{
    const char* words = cairn_words_find(cairn_world_registry(world), cairn_name_of(id));
    cairn_phrase phrase;
    cairn_words_fill(phrase.text, sizeof phrase.text, words != NULL ? words : id, blanks);
    return phrase;
}

cairn_phrase cairn_phrase_of_amount(const cairn_world* world, const char* id, float number)
{
    const cairn_phrase digits = cairn_phrase_of_number(number);
    return cairn_phrase_of_text(world, id, CAIRN_WORDS_BLANKS({"number", digits.text}));
}

cairn_phrase cairn_phrase_of_name(const cairn_world* world, cairn_name name)
{
    cairn_phrase phrase = cairn_phrase_of("%s", cairn_spelling(world, name));
    const bool is_id = cairn_words_find(cairn_world_registry(world), name) == NULL;
    for (char* at = strchr(phrase.text, '_'); is_id && at != NULL; at = strchr(at, '_')) {
        *at = ' ';
    }
    if (phrase.text[0] >= 'a' && phrase.text[0] <= 'z') {
        phrase.text[0] = (char)(phrase.text[0] - 'a' + 'A');
    }
    return phrase;
}
