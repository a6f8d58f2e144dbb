// A debug drawing as plain data, for all who make, carry or show one. cairn/systems/gizmos.h draws them.
//
// Threads: it declares only data, which any thread may read.
#ifndef CAIRN_BASE_GIZMO_H
#define CAIRN_BASE_GIZMO_H

#include <cairn/base/declare.h>
#include <cairn/base/math.h>

#define CAIRN_MAX_GIZMOS 16384U          ///< At one time, in one world.
#define CAIRN_MAX_GIZMO_LABELS 1024U     ///< Of those.
#define CAIRN_MAX_GIZMO_LABEL_LENGTH 63U ///< Bytes. A longer one is cut, and ends in dots.
#define CAIRN_GIZMO_WIDTH 2.0F           ///< The usual width of a line.
#define CAIRN_MAX_GIZMO_WIDTH 32.0F      ///< Both are pixels in a picture that is 720 high.
#define CAIRN_GIZMO_COLOR ((cairn_color){255, 225, 77, 255}) ///< Of a layer that has none of its own.

#define CAIRN_EVERY_GIZMO_LAYER "all" ///< In place of a layer's name.

typedef enum cairn_gizmo_kind {
    CAIRN_GIZMO_LINE,     ///< From the first point to the second.
    CAIRN_GIZMO_ARROW,    ///< The same, with a head at the second.
    CAIRN_GIZMO_CIRCLE,   ///< Round the first point.
    CAIRN_GIZMO_TRIANGLE, ///< Filled.
    CAIRN_GIZMO_LABEL,    ///< One line of text, just above the first point.
} cairn_gizmo_kind;

/// It lies on the ground, and shows through whatever stands there.
typedef struct cairn_gizmo {
    cairn_gizmo_kind kind;
    cairn_color color;
    cairn_vec2 points[3]; ///< Metres.
    float radius;         ///< Metres.
    float width;          ///< Of its lines: pixels in a picture that is 720 high.
    const char* text;     ///< A label's, which may be any bytes. Null for the rest.
} cairn_gizmo;

// A registry's definitions of this type are its layers of gizmos. Each system's name is a layer too.
CAIRN_SHARED_STRUCT(CAIRN_GIZMO_LAYER_TABLES, cairn_gizmo_layer,
                    (cairn_color, color, "For what is drawn without one."));

#endif
