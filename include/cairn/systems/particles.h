// The kind of content `particles`: sparks, smoke and the like. They are only ever drawn, so nothing in play
// depends on them. docs/feel.md describes them.
//
// Threads: it declares only data, which any thread may read.
#ifndef CAIRN_SYSTEMS_PARTICLES_H
#define CAIRN_SYSTEMS_PARTICLES_H

#include <cairn/base.h>

/// The longest that a particle lives, in seconds.
#define CAIRN_MAX_PARTICLE_LIFE 20

CAIRN_SHARED_ENUM(CAIRN_PARTICLE_TABLES, cairn_particle_shape, (CAIRN_PARTICLE_PUFF, "puff"),
                  (CAIRN_PARTICLE_CHIP, "chip"), (CAIRN_PARTICLE_STREAK, "streak"),
                  (CAIRN_PARTICLE_STAR, "star"), (CAIRN_PARTICLE_RING, "ring"));

CAIRN_SHARED_STRUCT(
    CAIRN_PARTICLE_TABLES, cairn_spray,
    (cairn_particle_shape, shape, "A soft spot, a hard chip, a line along its way, a glint or a level ring."),
    (uint32_t, count, "How many there are in a burst, or at any moment from a part that emits them.",
     .initial = 8, CAIRN_RANGE(0, 128)),
    (float, life, "How long each lasts.", .initial = 0.5, .unit = "s",
     CAIRN_RANGE(0.02, CAIRN_MAX_PARTICLE_LIFE)),
    (cairn_color, color, "Its color at first.", .initial_text = "#ffffff"),
    (cairn_color, end_color, "A color that it turns to, unless transparent.", .initial_text = "#00000000"),
    (float, glow, "At 1 it adds light to what is behind it, and at 0 it covers that.", CAIRN_RANGE(0, 1)),
    (float, size, "Its radius at first.", .initial = 0.1, .unit = "m", CAIRN_RANGE(0.005, 16)),
    (float, growth, "Its size at the end, where the first is 1.", .initial = 1, CAIRN_RANGE(0, 64)),
    (float, height, "How far above the ground a burst starts.", .initial = 1, .unit = "m",
     CAIRN_RANGE(0, 32)),
    (float, ahead, "How far along its direction it starts.", .unit = "m", CAIRN_RANGE(-32, 32)),
    (float, radius, "How far from there each may start.", .unit = "m", CAIRN_RANGE(0, 32)),
    (float, speed, "How fast it sets off over the ground.", .unit = "m/s", CAIRN_RANGE(-200, 200)),
    (float, spread, "How wide they fan out about their direction.", .initial = 360, .unit = "degrees",
     CAIRN_RANGE(0, 360)),
    (float, rise, "How fast it sets off upward.", .unit = "m/s", CAIRN_RANGE(-200, 200)),
    (float, gravity, "How hard it is pulled to the ground, where it stops.", .unit = "m/s²",
     CAIRN_RANGE(-200, 200)),
    (float, drag, "How quickly it loses the speed that it set off with.", .unit = "1/s", CAIRN_RANGE(0, 100)),
    (float, wander, "How far it strays from side to side.", .unit = "m", CAIRN_RANGE(0, 8)),
    (float, vary, "How much they differ in life, size and speed.", .initial = 0.5, CAIRN_RANGE(0, 0.95)));
CAIRN_SHARED_MAP(CAIRN_PARTICLE_TABLES, cairn_spray_map, cairn_name, cairn_spray);

CAIRN_SHARED_STRUCT(CAIRN_PARTICLE_TABLES, cairn_particles,
                    (cairn_spray_map, sprays, "What it is made of, by name."));

#endif
