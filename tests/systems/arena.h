// A world of the standard systems, with presets from YAML.
#ifndef TESTS_SYSTEMS_ARENA_H
#define TESTS_SYSTEMS_ARENA_H

#include "support/test.h"

#include <cairn/content.h>
#include <cairn/systems.h>

typedef struct arena {
    cairn_registry* registry;
    cairn_world* world;
    cairn_self* host;
} arena;

arena arena_create(const char* yaml);

/// Fails the test if the world has a fault.
void arena_destroy(arena* ring);

/// The first message from loading content that has a fault. It lasts until the next call.
const char* arena_refusal(const char* yaml);

cairn_entity arena_spawn(const arena* ring, const char* preset, float x, float y);

/// Plays frames. The buttons are pressed in the first, and the directions held throughout.
void arena_play(const arena* ring, cairn_input input, int frames);

cairn_vec2 position_of(const arena* ring, cairn_entity entity);
float health_of(const arena* ring, cairn_entity entity);

/// "" for none.
const char* move_of(const arena* ring, cairn_entity entity);

#endif
