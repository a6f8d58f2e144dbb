// Chooses how large to draw the scene, from how long pictures have been taking. Nothing here needs OpenGL.
#ifndef CAIRN_SRC_RENDER_PACE_H
#define CAIRN_SRC_RENDER_PACE_H

#include <stdint.h>

/// How many pictures are judged together.
#define CAIRN_PACE_PICTURES 5U

/// Zeroed, it draws at full size.
typedef struct cairn_pace {
    double seconds[CAIRN_PACE_PICTURES]; // Quickest first.
    uint32_t count;
    uint32_t steps_down;
    uint32_t easy_spells; // In a row.
} cairn_pace;

/// Notes how long a picture took.
void cairn_pace_note(cairn_pace* pace, double seconds);

/// What to multiply the scene's width and height by: at most 1.
float cairn_pace_scale(const cairn_pace* pace);

#endif
