// A texture of the letters that have been drawn lately, in any font and size.
#ifndef CAIRN_SRC_RENDER_LETTERS_H
#define CAIRN_SRC_RENDER_LETTERS_H

#include "font/typeface.h"

#include <epoxy/gl.h>

#define CAIRN_LETTER_PLACES 4096U ///< A power of two. Half of them are filled at most.

typedef struct cairn_lettering {
    cairn_font font;
    int32_t size;               ///< The height of a line, in pixels.
    const cairn_typeface* face; ///< In place of the system's for that font; may be null.
} cairn_lettering;

/// Pixels.
typedef struct cairn_kept_letter {
    uint64_t key;      ///< 0 in a free place.
    cairn_vec2 offset; ///< From where the letter begins, at the top of the line.
    cairn_vec2 size;
    cairn_vec2 corner; ///< In the texture.
} cairn_kept_letter;

/// Zeroed, it holds nothing.
typedef struct cairn_letters {
    GLuint texture;
    cairn_typeface faces[CAIRN_FONT_COUNT];
    int32_t shelf_left; // Letters are set side by side on shelves, from the top down.
    int32_t shelf_top;
    int32_t shelf_height;
    uint32_t count;
    cairn_kept_letter places[CAIRN_LETTER_PLACES];
} cairn_letters;

/// Loads the fonts, and makes the texture and binds it.
void cairn_letters_prepare(cairn_letters* letters, cairn_allocator allocator);

CAIRN_INLINE const cairn_typeface* cairn_face_of(const cairn_letters* letters, cairn_lettering style)
{
    return style.face != NULL ? style.face : &letters->faces[style.font];
}

/// A letter that begins `shift` of a pixel, from 0 to 1, to the right. The texture must be bound. Null if
/// there is no room for it: draw what needs the others, and clear them.
const cairn_kept_letter* cairn_letters_find(cairn_letters* letters, cairn_lettering style, uint32_t letter,
                                            float shift);
void cairn_letters_clear(cairn_letters* letters);

void cairn_letters_free(cairn_letters* letters);

#endif
