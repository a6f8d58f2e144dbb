// The stand-ins are U+A000 to U+AFFF, which all begin with one byte in UTF-8. Real letters of that range are
// swapped too, so nothing is mistaken. The private range would not do, as ImGui refuses to type it.
#include "editor/gui/letters.h"

#include "base/text.h"

#include <string.h>

enum {
    FIRST_STAND_IN = 0xA000,
    STAND_IN_SIZE = 3,
    WIDE_SIZE = 4,
    LEAD_BYTE = 0xEA,
    NEXT_BYTE = 0x80,
    PER_BYTE = 64, // Values that each following byte holds.
};

// The size of the letter at `text`, or 1 if it is none. Gives its number among the stand-ins, which may be
// far past the last.
static size_t read_letter(const char* text, uint32_t* number)
{
    uint32_t letter = 0;
    const size_t size =
        (uint8_t)*text < NEXT_BYTE ? 0 : cairn_utf8_decode(text, strnlen(text, WIDE_SIZE), &letter);
    *number = size > 0 ? letter - FIRST_STAND_IN : UINT32_MAX;
    return size > 0 ? size : 1;
}

// CAIRN_STAND_IN_COUNT if they are all taken.
static uint32_t stand_in_for(cairn_letters* letters, const char* letter, size_t size)
{
    uint32_t number = 0;
    while (number < letters->count && memcmp(letters->originals[number], letter, size) != 0) {
        number++;
    }
    if (number == letters->count && number < CAIRN_STAND_IN_COUNT) {
        memcpy(letters->originals[letters->count++], letter, size);
    }
    return number;
}

size_t cairn_narrow_letters(cairn_letters* letters, char* text, size_t offset)
{
    size_t moved = offset;
    char* to = text;
    for (const char* from = text; *from != '\0';) {
        uint32_t number = 0;
        const size_t size = read_letter(from, &number);
        if (size == WIDE_SIZE || number < CAIRN_STAND_IN_COUNT) {
            number = stand_in_for(letters, from, size);
        }
        if (number < CAIRN_STAND_IN_COUNT) {
            *to++ = (char)LEAD_BYTE;
            *to++ = (char)(NEXT_BYTE + number / PER_BYTE);
            *to++ = (char)(NEXT_BYTE + number % PER_BYTE);
            moved -= (size_t)(from - text) < offset ? size - STAND_IN_SIZE : 0;
        } else {
            memmove(to, from, size);
            to += size;
        }
        from += size;
    }
    *to = '\0';
    return moved;
}

void cairn_widen_letters(const cairn_letters* letters, char* text, size_t capacity)
{
    size_t length = strlen(text);
    for (char* at = strchr(text, LEAD_BYTE); at != NULL; at = strchr(at + 1, LEAD_BYTE)) {
        uint32_t number = 0;
        if (read_letter(at, &number) != STAND_IN_SIZE || number >= letters->count) {
            continue;
        }
        const size_t size = strnlen(letters->originals[number], WIDE_SIZE);
        while (length + size - STAND_IN_SIZE >= capacity) {
            do {
                length--;
            } while (length > 0 && ((uint8_t)text[length] / PER_BYTE) == NEXT_BYTE / PER_BYTE);
            text[length] = '\0';
        }
        if (at >= text + length) {
            return;
        }
        memmove(at + size, at + STAND_IN_SIZE, length + 1 - (size_t)(at - text) - STAND_IN_SIZE);
        memcpy(at, letters->originals[number], size);
        length += size - STAND_IN_SIZE;
    }
}
