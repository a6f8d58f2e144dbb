// Looking words up, and filling them in.
#define CAIRN_WORD_TABLES 1
#include "systems/words/kinds.h"

#include <cairn/systems/words.h>

#include <string.h>

enum {
    CONTINUATION_MASK = 0xC0, // Of a byte of UTF-8 that begins no character.
    CONTINUATION = 0x80,
};

const char* cairn_words_find(const cairn_registry* registry, cairn_name id)
{
    const cairn_translation* translation = cairn_registry_find(registry, CAIRN_TYPE(cairn_translation), id);
    if (translation != NULL) {
        return cairn_registry_spell(registry, translation->words);
    }
    const cairn_wording* text = cairn_registry_find(registry, CAIRN_TYPE(cairn_wording), id);
    return text != NULL ? cairn_registry_spell(registry, text->words) : NULL;
}

const char* cairn_words_of(const cairn_registry* registry, cairn_name name)
{
    const char* words = cairn_words_find(registry, name);
    return words != NULL ? words : cairn_registry_spell(registry, name);
}

const char* cairn_words_next_blank(const char* words, size_t* length)
{
    for (const char* at = strchr(words, '{'); at != NULL; at = strchr(at + (at[1] == '{' ? 2 : 1), '{')) {
        *length = strcspn(at + 1, "{}");
        if (*length > 0 && at[1 + *length] == '}') {
            return at;
        }
    }
    return NULL;
}

typedef struct writing {
    char* buffer;
    size_t size;
    size_t length; // Goes on counting when the buffer is full.
} writing;

static void put(writing* out, const char* bytes, size_t length, bool undoubles)
{
    for (size_t i = 0; i < length; i++) {
        if (out->length < out->size) {
            out->buffer[out->length] = bytes[i];
        }
        out->length++;
        i += undoubles && bytes[i] == '{' && i + 1 < length && bytes[i + 1] == '{' ? 1 : 0;
    }
}

static const char* value_of(const cairn_words_blank* blanks, const char* name, size_t length)
{
    for (; blanks != NULL && blanks->name != NULL; blanks++) {
        if (strlen(blanks->name) == length && memcmp(blanks->name, name, length) == 0) {
            return blanks->value;
        }
    }
    return NULL;
}

size_t cairn_words_fill(char* buffer, size_t size, const char* words, const cairn_words_blank* blanks)
{
    writing out = {buffer, size, 0};
    size_t length = 0;
    for (const char* at = NULL; (at = cairn_words_next_blank(words, &length)) != NULL;) {
        const char* value = value_of(blanks, at + 1, length);
        put(&out, words, (size_t)(at - words), true);
        put(&out, value != NULL ? value : at, value != NULL ? strlen(value) : length + 2, false);
        words = at + length + 2;
    }
    put(&out, words, strlen(words), true);
    if (size > 0) {
        size_t end = out.length < size ? out.length : size - 1;
        while (end > 0 && end < out.length && ((uint8_t)buffer[end] & CONTINUATION_MASK) == CONTINUATION) {
            end--;
        }
        buffer[end] = '\0';
    }
    return out.length;
}
