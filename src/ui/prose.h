// Text with markup, wrapped to a width, of which any run of lines can be shown. It knows `b`, `i`, `color`
// and `key`, and shows any other markup as plain text.
#ifndef CAIRN_SRC_UI_PROSE_H
#define CAIRN_SRC_UI_PROSE_H

#include "ui/theme.h"

#include <cairn/dialogue/run.h>

typedef struct cairn_prose {
    const char* text; ///< Any bytes.
    cairn_text_style style;
    const cairn_dialogue_span* spans;
    uint32_t span_count;
    uint32_t start; ///< Where `text` begins, in the bytes that the spans count.
} cairn_prose;

/// Lines of one height, in which prose is set piece after piece. Only some of them show.
typedef struct cairn_ruling {
    cairn_box box;
    float line_height;
    uint32_t first; ///< The line at the top of the box.
    uint32_t shown;
} cairn_ruling;

/// How many lines it takes at a width. Empty text takes none.
uint32_t cairn_prose_count_lines(const cairn_page* page, const cairn_prose* prose, float width);

/// Sets it from the line `first` on. Returns the width of the widest that shows.
float cairn_prose_set(cairn_page* page, const cairn_prose* prose, const cairn_ruling* ruling, uint32_t first);

/// The part of some lines that shows. It may have no height.
cairn_box cairn_ruled_box(const cairn_ruling* ruling, uint32_t first, uint32_t count);

/// Adds a scroll bar in `bar`, if `total` lines do not all show.
void cairn_ruling_bar(cairn_page* page, cairn_box bar, const cairn_ruling* ruling, uint32_t total);

#endif
