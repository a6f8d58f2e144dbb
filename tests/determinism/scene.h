// A scene that uses every module of rows 0 and 1, and nothing else. Guards walk a generated yard, look about
// and gossip, while moths circle them.
//
// C leaves the order of arguments and initializers open, so each random draw here has a statement of its own.
#ifndef TESTS_DETERMINISM_SCENE_H
#define TESTS_DETERMINISM_SCENE_H

#include <cairn/behavior.h>
#include <cairn/core.h>
#include <cairn/dialogue.h>
#include <cairn/nav.h>
#include <cairn/space.h>
#include <cairn/vision.h>

enum {
    YARD_SIDE = 48, // Metres.
    GUARD_COUNT = 16,
    MOST_SPOTS = 64,
    OBSTACLE_LAYER = 0,
    GUARD_LAYER = 1,
};

/// What happened, to show that the hash is not that of an idle scene.
typedef struct scene_tally {
    uint32_t obstacles;
    uint32_t arrivals;
    uint32_t sightings;
    uint32_t lines;
    uint32_t ties; ///< Two obstacles were equally near.
    uint32_t deaths;
} scene_tally;

typedef struct guard {
    struct scene* scene;
    cairn_entity entity;
    cairn_crowd_member member;
    cairn_behavior_state mind;
} guard;

typedef struct scene {
    uint64_t hash;
    scene_tally tally;
    cairn_random random;

    cairn_space* space;
    cairn_navmesh* mesh;
    cairn_vision_grid* grid;
    cairn_vec2 spots[MOST_SPOTS]; ///< Where guards like to go.
    uint32_t spot_count;

    cairn_system_def flight;
    cairn_system_def life;
    cairn_registry* registry;
    cairn_world* world;

    guard guards[GUARD_COUNT];
    cairn_crowd* crowd;
    cairn_behavior_tree* tree;
    cairn_vision_field* field;
    cairn_fog* fog;
    cairn_dialogue* gossip;
    cairn_dialogue_host teller;
    cairn_dialogue_state told;
} scene;

static inline void fold(scene* on, uint64_t value)
{
    on->hash = cairn_mix(on->hash, value);
}

#define FOLD_VALUE(on, T, value) ((on)->hash = cairn_value_hash(CAIRN_TYPE(T), value, (on)->hash))

/// Start the three in this order, and stop them in the opposite one.
void moths_start(scene* on, uint32_t thread_count);
void moths_stop(scene* on);

void yard_start(scene* on);
void yard_stop(scene* on);

void guards_start(scene* on);
void guards_step(scene* on, int64_t frame);
void guards_stop(scene* on);

#endif
