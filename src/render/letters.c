#include "render/letters.h"

#include <cairn/base/random.h>

#include <string.h>

enum {
    MAP_WIDTH = 2048,
    MAP_HEIGHT = 1024,
    SHIFTS = 4,          // Places within a pixel at which a letter can begin, so that spacing is even.
    LARGEST_SHIFTED = 32 // In larger text, nobody would see the difference.
};

void cairn_letters_prepare(cairn_letters* letters, cairn_allocator allocator)
{
    for (cairn_font font = 0; font < CAIRN_FONT_COUNT; font++) {
        letters->faces[font] = cairn_typeface_load(allocator, font);
    }
    glGenTextures(1, &letters->texture);
    glBindTexture(GL_TEXTURE_2D, letters->texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, MAP_WIDTH, MAP_HEIGHT, 0, GL_RED, GL_UNSIGNED_BYTE, NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
}

static bool shelve(cairn_letters* letters, const cairn_glyph* glyph, cairn_kept_letter* kept)
{
    if (letters->shelf_left + glyph->width > MAP_WIDTH) {
        letters->shelf_top += letters->shelf_height;
        letters->shelf_left = 0;
        letters->shelf_height = 0;
    }
    if (letters->shelf_top + glyph->height > MAP_HEIGHT || letters->count == CAIRN_LETTER_PLACES / 2) {
        return false;
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, CAIRN_LARGEST_GLYPH);
    glTexSubImage2D(GL_TEXTURE_2D, 0, letters->shelf_left, letters->shelf_top, glyph->width, glyph->height,
                    GL_RED, GL_UNSIGNED_BYTE, glyph->coverage);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    kept->offset = cairn_vec2_make((float)glyph->left, (float)glyph->top);
    kept->size = cairn_vec2_make((float)glyph->width, (float)glyph->height);
    kept->corner = cairn_vec2_make((float)letters->shelf_left, (float)letters->shelf_top);
    letters->shelf_left += glyph->width;
    letters->shelf_height = glyph->height > letters->shelf_height ? glyph->height : letters->shelf_height;
    letters->count++;
    return true;
}

const cairn_kept_letter* cairn_letters_find(cairn_letters* letters, cairn_lettering style, uint32_t letter,
                                            float shift)
{
    const uint32_t steps = style.size <= LARGEST_SHIFTED ? (uint32_t)(shift * SHIFTS) % SHIFTS : 0;
    const cairn_typeface* face = cairn_face_of(letters, style);
    const uint32_t variant = (uint32_t)style.size * SHIFTS + steps;
    const uint64_t key = cairn_mix(face->stamp, (uint64_t)variant << 32U | letter) | 1U;
    uint64_t place = cairn_scramble(key) % CAIRN_LETTER_PLACES;
    while (letters->places[place].key != key && letters->places[place].key != 0) {
        place = (place + 1) % CAIRN_LETTER_PLACES;
    }
    cairn_kept_letter* kept = &letters->places[place];
    if (kept->key == 0) {
        cairn_glyph glyph;
        cairn_letter_glyph(face, style.size, letter, (float)steps / SHIFTS, &glyph);
        if (!shelve(letters, &glyph, kept)) {
            return NULL;
        }
        kept->key = key;
    }
    return kept;
}

void cairn_letters_clear(cairn_letters* letters)
{
    memset(letters->places, 0, sizeof letters->places);
    letters->count = 0;
    letters->shelf_left = 0;
    letters->shelf_top = 0;
    letters->shelf_height = 0;
}

void cairn_letters_free(cairn_letters* letters)
{
    for (cairn_font font = 0; font < CAIRN_FONT_COUNT; font++) {
        cairn_typeface_free(&letters->faces[font]);
    }
    glDeleteTextures(1, &letters->texture);
}
