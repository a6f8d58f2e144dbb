// How every screen looks: old paper and brass on slate. Lengths are in points.
#ifndef CAIRN_SRC_UI_THEME_H
#define CAIRN_SRC_UI_THEME_H

#include "ui/page.h"

#define CAIRN_UI_MARGIN 20.0F  ///< Round the picture.
#define CAIRN_UI_PADDING 12.0F ///< Within a panel.
#define CAIRN_UI_GAP 4.0F      ///< Between things that belong together.

#define CAIRN_UI_PAPER ((cairn_color){240, 231, 211, 255})
#define CAIRN_UI_FADED ((cairn_color){172, 168, 160, 255})
#define CAIRN_UI_BRASS ((cairn_color){226, 180, 102, 255})
#define CAIRN_UI_SLATE ((cairn_color){12, 14, 21, 214})
#define CAIRN_UI_HAIRLINE ((cairn_color){240, 231, 211, 40})

#define CAIRN_UI_TITLE ((cairn_text_style){CAIRN_FONT_TITLE, 19, .color = CAIRN_UI_PAPER})
#define CAIRN_UI_BODY ((cairn_text_style){CAIRN_FONT_PLAIN, 15, .color = CAIRN_UI_PAPER})
#define CAIRN_UI_LABEL ((cairn_text_style){CAIRN_FONT_PLAIN, 14, .color = CAIRN_UI_FADED})
#define CAIRN_UI_VALUE \
    ((cairn_text_style){CAIRN_FONT_PLAIN, 14, CAIRN_UI_PAPER, .alignment = CAIRN_ALIGN_RIGHT})
#define CAIRN_UI_BADGE ((cairn_text_style){CAIRN_FONT_BOLD, 12, .color = CAIRN_UI_PAPER})

#define CAIRN_UI_PANEL ((cairn_panel_style){CAIRN_UI_SLATE, CAIRN_UI_HAIRLINE, 5})

CAIRN_INLINE cairn_color cairn_with_alpha(cairn_color color, uint8_t alpha)
{
    color.alpha = alpha;
    return color;
}

CAIRN_INLINE cairn_text_style cairn_in_color(cairn_text_style style, cairn_color color)
{
    style.color = color;
    return style;
}

CAIRN_INLINE cairn_text_style cairn_aligned(cairn_text_style style, cairn_alignment alignment)
{
    style.alignment = alignment;
    return style;
}

CAIRN_INLINE cairn_text_style cairn_with_shadow(cairn_text_style style)
{
    style.has_shadow = true;
    return style;
}

#endif
