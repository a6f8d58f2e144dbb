// Things that walk routes, and things that cannot, to go with a grove's presets.
#ifndef TESTS_GAME_ROUTE_PRESETS_H
#define TESTS_GAME_ROUTE_PRESETS_H

#define ROUTE_PRESETS                                                                         \
    "presets:\n"                                                                              \
    "  hare: {systems: {place: , collider: {radius: 0.25}, movement: , agent: , patrol: }}\n" \
    "  bear: {extends: hare, systems: {collider: {radius: 0.9}}}\n"                           \
    "  snail: {extends: hare, without: [agent]}\n"                                            \
    "  warren: {systems: {place: , spawner: {preset: hare, count: 2, radius: 1}}}\n"          \
    "  cave: {systems: {place: , spawner: {preset: bear}}}\n"                                 \
    "  rail: {systems: {place: , obstacle: {shape: box, size: [7, 0.2]}}}\n"

#endif
