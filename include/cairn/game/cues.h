// Cues: what the player should hear, see and feel when an event happens. docs/sound.md describes them.
//
//     cues:
//       wolf_dies: {event: died, presets: [wolf], sound: yelp, particles: fur, instead_of: [anything_dies]}
//       hard_hit: {event: damage, who: player, where: {amount: {above: 5}}, shake: 0.5, pause: 0.06}
//
// They are no part of the simulation, and never change its hash.
//
// Threads: call it as any function of the game, from one thread at a time.
#ifndef CAIRN_GAME_CUES_H
#define CAIRN_GAME_CUES_H

#include <cairn/game/scene.h>

/// What a cue asks for.
typedef struct cairn_cue_effects {
    cairn_name sound;     ///< In `sounds`, or empty.
    float volume;         ///< Multiplies the sound's own.
    float transpose;      ///< Semitones.
    float delay;          ///< Seconds before the sound begins.
    cairn_name particles; ///< In `particles`, or empty.
    float shake;          ///< From 0 to 1.
    float pause;          ///< Seconds for which the picture holds still.
    cairn_color flash;    ///< Over the whole picture, as strong as it is opaque.
} cairn_cue_effects;

/// A cue that has fired.
typedef struct cairn_cue {
    cairn_name id;
    cairn_cue_effects effects;
    cairn_event_id event;
    cairn_entity entity;  ///< The event's target, or what `at` names. It may have been destroyed since.
    cairn_vec2 position;  ///< Metres: what `at` names, the event's `position`, or else the entity's.
    cairn_vec2 direction; ///< With length 1: the event's `direction` or `velocity`, or else the facing.
    bool is_players;      ///< The entity is the player, or is held by them.
    bool is_seen;         ///< The player sees it.
} cairn_cue;

typedef struct cairn_cues {
    const cairn_cue* items;
    uint32_t count;
} cairn_cues;

#define CAIRN_MAX_CUES 256U   ///< In a frame.
#define CAIRN_CUE_REACH 80.0F ///< Metres from the player, beyond which none fires.

/// The cues of the last step. They belong to the game, until the next, so call this after every step. A game
/// lists none until the first call, so that a host which never asks pays nothing.
CAIRN_API cairn_cues cairn_game_cues(cairn_game* game);

#endif
