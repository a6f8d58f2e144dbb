// Small things that several screens show, in the theme's colors.
#ifndef CAIRN_SRC_UI_WIDGETS_H
#define CAIRN_SRC_UI_WIDGETS_H

#include "base/box.h"
#include "ui/theme.h"

#define CAIRN_KEY_HEIGHT 18.0F
#define CAIRN_KEY_CAP ((cairn_panel_style){{240, 231, 211, 22}, {240, 231, 211, 90}, 3})

/// A bar that is filled by a share from 0 to 1. Anything above 0 shows.
void cairn_page_bar(cairn_page* page, cairn_box box, float share, cairn_color color);

/// A key's cap, and what it does. They are cut from the left of `row`.
void cairn_page_key(cairn_page* page, cairn_box* row, const char* key, const char* verb);
float cairn_page_measure_key(const cairn_page* page, const char* key, const char* verb);

/// An arrowhead that reaches `size` from its middle, at an angle clockwise from the right.
void cairn_page_arrow(cairn_page* page, cairn_vec2 middle, float angle, float size, cairn_color color);

/// Lines of any bytes across the top of the page.
void cairn_page_notice(cairn_page* page, const char* text, bool is_error);

/// A line in its top right corner.
void cairn_page_hint(cairn_page* page, const char* text);

#endif
