// One moment of a game as plain data: all that a renderer needs, with nothing of the simulation behind it.
#ifndef CAIRN_GAME_SCENE_H
#define CAIRN_GAME_SCENE_H

#include <cairn/base/gizmo.h>
#include <cairn/base/mark.h>
#include <cairn/core/registry.h>

/// Something to draw.
typedef struct cairn_figure {
    cairn_name model;    ///< One of the content's `models`.
    cairn_vec2 position; ///< Metres.
    float facing;        ///< Radians.
    float scale;
    uint32_t variation; ///< Bits that are fixed for this figure, for cosmetic differences between copies.
    cairn_name clip;    ///< The model's clip for the move in progress, or empty.
    float clip_phase;   ///< From 0 to 1.
    float speed;        ///< Metres a second, when it walks.
    float stride;       ///< Metres walked in all.
    float hurt;         ///< 1 when just hit, fading to 0.
} cairn_figure;

/// A point of light.
typedef struct cairn_lamp {
    cairn_vec3 position; ///< Metres: east, up, south.
    cairn_color color;
    float radius; ///< Metres to where it has faded out.
    float intensity;
    float flicker;      ///< From 0, steady, to 1.
    uint32_t variation; ///< Sets the flicker's phase.
} cairn_lamp;

typedef struct cairn_scene {
    const cairn_registry* registry; ///< Where models and the ambience are defined.
    cairn_name ambience;            ///< One of the content's `ambiences`, or empty for the defaults.
    uint64_t level_stamp;           ///< It changes when the level or the floor does.
    const cairn_name* models;       ///< Those that the level has turned out to need so far.
    uint32_t model_count;
    double time;      ///< Seconds of play.
    cairn_vec2 focus; ///< What the camera follows: the player.
    const cairn_figure* figures;
    uint32_t figure_count;
    const cairn_lamp* lamps;
    uint32_t lamp_count;
    const cairn_gizmo* gizmos; ///< Those of the layers that show.
    uint32_t gizmo_count;
    uint32_t gizmos_left_out; ///< How many more were past the limits.
    cairn_marks marks;        ///< Drawn last, over all else. The ui makes them.
} cairn_scene;

#endif
