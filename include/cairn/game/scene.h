// One moment of a game as plain data: all that a renderer needs, with nothing of the simulation behind it.
//
// Threads: any thread may read a scene, for as long as its arrays and its registry last.
#ifndef CAIRN_GAME_SCENE_H
#define CAIRN_GAME_SCENE_H

#include <cairn/base/gizmo.h>
#include <cairn/base/mark.h>
#include <cairn/systems/events.h>

/// A run of a game: see cairn/game.h.
typedef struct cairn_game cairn_game;

/// Something to draw.
typedef struct cairn_figure {
    cairn_name model;    ///< One of the content's `models`.
    cairn_vec2 position; ///< Metres.
    float facing;        ///< Radians.
    float scale;
    uint32_t variation;  ///< Bits that are fixed for this figure, for cosmetic differences between copies.
    cairn_name clip;     ///< The model's clip for the move in progress, or empty.
    float clip_phase;    ///< From 0 to 1.
    float speed;         ///< Metres a second, when it walks.
    float stride;        ///< Metres walked in all.
    float hurt;          ///< 1 when just hit, fading to 0.
    cairn_entity entity; ///< By which its movements are smoothed from picture to picture. May be null.
    cairn_name rig;      ///< Empty for the one with the model's id.
    cairn_name move;     ///< The one that `clip` is for, if any.
    cairn_name stance;   ///< A clip for its upper body to hold.
    float crouch;        ///< From 0, upright, to 1, as low as it sneaks.
    float lift;          ///< Metres above the ground.
    cairn_vec2 stretch;  ///< The shares that are added to its width and its height.
    cairn_dyes dyes;
    cairn_color tint;   ///< As strong as it is opaque.
    float faded;        ///< From 0, solid, to 1, unseen.
    bool is_remembered; ///< It is out of sight, and shown as it was last seen.
    bool is_watched;    ///< It is a creature in sight, which shows plainly even where its ground does not.
    bool lies;          ///< It is a loose item, and rests on its broadest side.
    /// How many places before it its holder is listed, or 0. A held figure goes where its holder takes it.
    uint32_t holder;
    cairn_name socket; ///< The holder's. Empty for an aura, which stands upright where its holder is.
    bool is_player;
    float menace; ///< Rises from 0 to 1 as a creature winds up for a blow.
} cairn_figure;

/// A point of light.
typedef struct cairn_lamp {
    cairn_vec3 position; ///< Metres: east, up, south.
    cairn_color color;
    float radius; ///< Metres to where it has faded out.
    float intensity;
    float flicker;      ///< From 0, steady, to 1.
    uint32_t variation; ///< Sets the flicker's phase.
    uint32_t figure; ///< The index, plus one, of a figure that `position` is forward, up and right of; or 0.
} cairn_lamp;

/// What the player sees and has seen of the ground around the focus. With no cells, everything is in view.
typedef struct cairn_fog_map {
    cairn_vec2 corner; ///< Metres: the north-west corner of the first cell.
    float cell_size;   ///< Metres.
    uint32_t width;
    uint32_t height;
    const uint8_t* states; ///< A `cairn_fog_state` for each cell, in rows from the north.
    const uint8_t* cover;  ///< How high each cell blocks sight and light, from 0 to CAIRN_VISION_FULL_HEIGHT.
} cairn_fog_map;

/// Particles that set off all at once.
typedef struct cairn_burst {
    cairn_name particles; ///< One of the content's `particles`.
    cairn_vec2 position;  ///< Metres.
    cairn_vec2 direction; ///< With length 1.
    double time;          ///< When, in seconds of play.
    uint32_t variation;
} cairn_burst;

/// Seconds for which a blow shows after it has landed.
#define CAIRN_SWING_AFTERGLOW 0.16F

/// A blow that is being wound up, or has just landed.
typedef struct cairn_swing {
    cairn_vec2 position; ///< Metres: where it is dealt from, once its move has carried the striker there.
    float facing;        ///< Radians.
    float reach;         ///< Metres.
    float arc;           ///< Radians.
    float strike;        ///< Seconds from the start of its move until it lands; above 0.
    float age;           ///< Seconds since that start.
    bool is_players;
    bool is_backhand; ///< It sweeps from left to right.
} cairn_swing;

/// What the player's own state does to the whole picture. Zeroed, it does nothing.
typedef struct cairn_mood {
    float hurt;         ///< From 0 to 1. It reddens the edges.
    float dread;        ///< From 0 to 1. The light sickens, and darkness closes in.
    float reel;         ///< From 0 to 1. The picture slowly rolls and swells.
    float night_vision; ///< From 0 to 1. It lifts the shadows.
    cairn_color flash;  ///< Over all of it, as strong as it is opaque.
    cairn_vec2 shake;   ///< How far it is jolted, as a share of its height.
} cairn_mood;

/// `cairn_game_scene` fills one. A host may also make or change one, to draw what it likes.
typedef struct cairn_scene {
    const cairn_registry* registry; ///< Where models and the ambience are defined.
    cairn_name ambience;            ///< One of the content's `ambiences`, or empty for the defaults.
    uint64_t level_stamp;           ///< It changes when the level or the floor does.
    const cairn_name* models;       ///< Those that the level has turned out to need so far.
    uint32_t model_count;
    double time;      ///< Seconds of play.
    cairn_vec2 focus; ///< Metres. What the camera follows: the player.
    const cairn_figure* figures;
    uint32_t figure_count;
    const cairn_lamp* lamps;
    uint32_t lamp_count;
    cairn_fog_map fog;
    const cairn_gizmo* gizmos; ///< Those of the layers that show.
    uint32_t gizmo_count;
    uint32_t gizmos_left_out; ///< How many more were past the limits.
    cairn_marks marks;        ///< Drawn last, over all else. A host may set them; a game has none.
    const cairn_swing* swings;
    uint32_t swing_count;
    const cairn_burst* bursts; ///< `cairn_feel_show` adds these, and the mood's flash and shake.
    uint32_t burst_count;
    cairn_mood mood;
} cairn_scene;

#endif
