// The kind `sounds`: a recipe to synthesise, or a file. docs/sound.md describes it, and cairn::audio plays
// it.
#ifndef CAIRN_SRC_GAME_SOUNDS_H
#define CAIRN_SRC_GAME_SOUNDS_H

#include "base/internal.h"

#define CAIRN_MAX_RECIPE_SECONDS 40.0F
#define CAIRN_MAX_LAYER_PARTS 12U ///< Partials, or formants.

CAIRN_INTERNAL_ENUM(CAIRN_SOUND_TABLES, cairn_wave, (CAIRN_WAVE_SINE, "sine"),
                    (CAIRN_WAVE_TRIANGLE, "triangle"), (CAIRN_WAVE_SAW, "saw"), (CAIRN_WAVE_SQUARE, "square"),
                    (CAIRN_WAVE_WHITE, "white"), (CAIRN_WAVE_PINK, "pink"), (CAIRN_WAVE_BROWN, "brown"),
                    (CAIRN_WAVE_DUST, "dust"));

CAIRN_INTERNAL_ENUM(CAIRN_SOUND_TABLES, cairn_bus, (CAIRN_BUS_EFFECTS, "effects"),
                    (CAIRN_BUS_AMBIENCE, "ambience"), (CAIRN_BUS_MENUS, "menus"));

CAIRN_INTERNAL_LIST(CAIRN_SOUND_TABLES, cairn_sound_pair_list, cairn_vec2);
CAIRN_INTERNAL_LIST(CAIRN_SOUND_TABLES, cairn_formant_list, cairn_vec3);

CAIRN_INTERNAL_STRUCT(
    CAIRN_SOUND_TABLES, cairn_sound_layer,
    (cairn_wave, wave, "A tone, a noise, or `dust`, which is random clicks at the rate of the pitch."),
    (float, level, "Its peak, beside those of the other layers.", .initial = 1, CAIRN_RANGE(0, 16)),
    (float, start, "When it begins.", .unit = "s", CAIRN_RANGE(0, 40)),
    (float, attack, "How long a note takes to swell.", .initial = 0.002, .unit = "s", CAIRN_RANGE(0, 40)),
    (float, hold, "How long it then stays.", .unit = "s", CAIRN_RANGE(0, 40)),
    (float, decay, "How long it then takes to die away. In a loop, 0 with no `hold` makes it steady.",
     .unit = "s", CAIRN_RANGE(0, 40)),
    (cairn_float_list, pitch, "Values to glide through, evenly spaced over a note.", .unit = "Hz",
     CAIRN_RANGE(1, 15000)),
    (cairn_sound_pair_list, partials, "Copies of a tone, each as [multiple of the pitch, level].",
     CAIRN_RANGE(0, 64)),
    (float, damping, "How much faster partials die, for each multiple above the first.", .unit = "1/s",
     CAIRN_RANGE(0, 1000)),
    (cairn_vec2, vibrato, "A regular waver of pitch and filters, as [Hz, semitones].", CAIRN_RANGE(0, 2000)),
    (cairn_vec2, drift, "A random one, as [Hz, semitones].", CAIRN_RANGE(0, 2000)),
    (cairn_vec2, tremolo, "A regular waver of level, as [Hz, depth up to 1].", CAIRN_RANGE(0, 2000)),
    (cairn_vec2, gusts, "A random one, as [Hz, depth up to 1].", CAIRN_RANGE(0, 2000)),
    (float, drive, "How hard it is distorted, before the filters.", CAIRN_RANGE(0, 100)),
    (cairn_float_list, lowpass, "Cutoffs to glide through.", .unit = "Hz", CAIRN_RANGE(10, 15000)),
    (cairn_float_list, highpass, "Cutoffs to glide through.", .unit = "Hz", CAIRN_RANGE(10, 15000)),
    (cairn_float_list, bandpass, "Centers to glide through.", .unit = "Hz", CAIRN_RANGE(10, 15000)),
    (float, resonance, "The Q of the lowpass and the bandpass.", .initial = 0.7, CAIRN_RANGE(0.3, 100)),
    (cairn_formant_list, formants, "Fixed resonances of a throat or a body, each as [Hz, Q, level].",
     CAIRN_RANGE(0.01, 15000)),
    (uint32_t, repeat, "How many notes it plays.", .initial = 1, CAIRN_RANGE(1, 256)),
    (float, every, "The time from one to the next.", .initial = 0.25, .unit = "s", CAIRN_RANGE(0.001, 40)),
    (float, fade, "Multiplies the level from one to the next.", .initial = 1, CAIRN_RANGE(0, 2)),
    (float, scatter, "How uneven their times and levels are.", CAIRN_RANGE(0, 1)),
    (cairn_float_list, notes, "What is added to the pitch and filters of each in turn.", .unit = "semitones",
     CAIRN_RANGE(-60, 60)),
    (float, detune, "The most that is added or taken at random.", .unit = "semitones", CAIRN_RANGE(0, 24)));
CAIRN_INTERNAL_MAP(CAIRN_SOUND_TABLES, cairn_sound_layer_map, cairn_name, cairn_sound_layer);

CAIRN_INTERNAL_STRUCT(
    CAIRN_SOUND_TABLES, cairn_sound, (cairn_sound_layer_map, layers, "Its recipe, by name."),
    (cairn_name, file, "A WAV or Ogg Vorbis file to play in place of that.", .refers_to = "files"),
    (cairn_vec2, echo, "For a recipe: [seconds between echoes, the share that comes back].",
     CAIRN_RANGE(0, 2)),
    (cairn_vec2, reverb, "For a recipe: [seconds to die away, level].", CAIRN_RANGE(0, 10)),
    (float, loop, "Above 0, it loops: a recipe without a seam and in this time, and a file as a whole.",
     .unit = "s", CAIRN_RANGE(0, 40)),
    (bool, wide, "A recipe is made afresh for each ear."),
    (uint32_t, takes, "How many versions of a recipe are made, to take turns.", .initial = 1,
     CAIRN_RANGE(1, 8)),
    (float, volume, "A recipe's peak, or what multiplies a file.", .initial = 0.5, CAIRN_RANGE(0, 1)),
    (float, transpose, "How much higher and faster it plays.", .unit = "semitones", CAIRN_RANGE(-36, 36)),
    (float, vary, "The most that is added to that, or taken, each time.", .unit = "semitones",
     CAIRN_RANGE(0, 12)),
    (float, range, "How far it carries from a cue; 0 for everywhere alike.", .initial = 24, .unit = "m",
     CAIRN_RANGE(0, 80)),
    (float, gap, "It is not played again within this time, unless louder.", .initial = 0.04, .unit = "s",
     CAIRN_RANGE(0, 600)),
    (cairn_vec2, rest, "An emitter that does not loop waits between plays for [least, most].", .initial = 8,
     .unit = "s", CAIRN_RANGE(0.1, 3600)),
    (cairn_bus, bus, "Which volume governs it. All but `menus` are ducked by a pause."),
    (cairn_name_list, bed_of, "It is heard everywhere in levels with these ambiences.",
     .refers_to = "ambiences"),
    (cairn_name, warns_of, "It is heard while this gauge of the player's is low."),
    (float, warns_below, "The share of that gauge at which it begins.", .initial = 0.3,
     CAIRN_RANGE(0.01, 1)));

/// Seconds in one note of a layer; 0 if it is steady.
float cairn_note_seconds(const cairn_sound_layer* layer);

/// Seconds until the last note of a recipe is over, without its echoes.
float cairn_recipe_seconds(const cairn_sound* sound);

#endif
