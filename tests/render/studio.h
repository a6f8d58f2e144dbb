// A renderer off screen, with a few models and ambiences, and ways to read its picture.
#ifndef TESTS_RENDER_STUDIO_H
#define TESTS_RENDER_STUDIO_H

#include "platform/machine.h"
#include "support/counting_allocator.h"
#include "support/test.h"

#include <cairn/render.h>

enum {
    WIDTH = 240,
    HEIGHT = 136,
    BYTES = WIDTH * HEIGHT * 3
};

typedef struct pixel {
    int red;
    int green;
    int blue;
} pixel;

typedef struct picture_studio {
    cairn_platform* platform;
    cairn_renderer* renderer;
    cairn_registry* registry;
    allocation_counts counts;
    bool fine;
    uint8_t pixels[BYTES];
} picture_studio;

extern picture_studio studio;

/// A group's set-up and tear-down.
int open_studio(void** state);
int close_studio(void** state);

/// A test's set-up, which picks the quality that `draw` uses.
int use_fast(void** state);
int use_fine(void** state);

cairn_figure figure_at(const char* model, float x, float y);
cairn_scene scene_of(const char* ambience, const cairn_figure* figures, uint32_t count);

/// Fills the studio's pixels.
void draw(cairn_scene scene);
pixel pixel_at(int column, int row);

/// Where the ambiences' camera shows a point, measured from the focus, in pixels from the picture's middle.
cairn_vec2 project(float east, float up, float south);
pixel seen_at(float east, float up, float south);

bool is_red(pixel color);
bool is_green(pixel color);

#define AT_BOTH_QUALITIES(test) cmocka_unit_test_setup(test, use_fast), cmocka_unit_test_setup(test, use_fine)

#endif
