// The least that rooms can be walled with: the kits "plain" and "other", whose floors are 1 m squares.
#ifndef TESTS_GAME_HALLS_KITS_H
#define TESTS_GAME_HALLS_KITS_H

#define HALLS_KITS                                                                                          \
    "trims: {grey: {materials: {stone: {color: '#808080'}}}}\n"                                             \
    "kits:\n"                                                                                               \
    "  other: {extends: plain}\n"                                                                           \
    "  plain:\n"                                                                                            \
    "    trims: grey\n"                                                                                     \
    "    depth: 0.5\n"                                                                                      \
    "    courses: {wall: {trim: stone, top: 3, front: 0.5}}\n"                                              \
    "    pieces: {wall: , door: {role: doorway}, nook: {role: inner_corner}, pier: {role: outer_corner},\n" \
    "      post: {role: column, parts: {a: {trim: stone}}},\n"                                              \
    "      tile: {role: floor, parts: {a: {trim: stone, shape: floor}}}}\n"

#endif
