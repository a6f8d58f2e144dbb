// What a thing in flight meets first.
#ifndef CAIRN_SRC_SYSTEMS_SHOOTING_SWEEP_H
#define CAIRN_SRC_SYSTEMS_SHOOTING_SWEEP_H

#include <cairn/systems.h>

/// One frame of a circle's flight.
typedef struct cairn_sweep {
    cairn_vec2 from;
    cairn_vec2 step;     // Metres.
    float duration;      // The share of the frame that the step takes: under 1 if the flight ends in it.
    float radius;        // Metres.
    cairn_entity sender; // It passes through this, and through the running instance's own entity.
} cairn_sweep;

typedef struct cairn_contact {
    cairn_entity entity; // Null if it meets nothing.
    float share;         // Of the step, until they touch; 1 if it meets nothing.
} cairn_contact;

/// It is for systems that run before anything moves.
cairn_contact cairn_first_contact(cairn_self* self, cairn_sweep sweep);

#endif
