// crowded_level: a whole frame with 2,000 awake creatures that see, think, path and fight. Nothing stands in
// for anything: they have the standard systems, and run the standard `hunter` tree.
#include "figures.h"
#include "stage.h"

#include <cairn/systems.h>

#include <stdio.h>

enum {
    CREATURES = 2000,
    PLOTS = 24,        // Along each side. Each has one obstacle.
    POLYGONS_EACH = 2, // Searched in a frame. For 2,000 creatures it is the usual budget.
    WARM_UP_FRAMES = 600,
    WATCHED_SECONDS = 3,
    SEED = 1,
    // With more creatures than this for each that does a thing in a second, it is not the level that it
    // claims to be.
    MOST_PER_SEEING = 2,
    MOST_PER_GOING = 5,
    MOST_PER_DETOURING = 200,
    MOST_PER_BLOW = 10,
    MOST_PER_DEATH = 100,
};

#define PLOT_METRES 6.0F
#define MARGIN_METRES 60.0F // Of open ground around the field, to flee into.
#define CLEARANCE_METRES 0.5F
#define BUDGET_MICROSECONDS 16700

static const char cast[] =
    "factions:\n"
    "  beasts: {hunts: [soldiers]}\n"
    "  soldiers: {hunts: [beasts]}\n"
    "presets:\n"
    "  pillar: {systems: {place: {}, body: {}, obstacle: {radius: 0.6}}}\n"
    "  wall: {systems: {place: {}, body: {}, obstacle: {shape: box, size: [0.5, 3.5]}}}\n"
    "  beast:\n"
    "    systems: {place: {}, body: {}, collider: {}, movement: {}, animation: {}, dodge: {}, evasion: {},\n"
    "              attack: {type: pierce, force: 0.3}, health: {max: 30}, flinch: {poise: 6}, knockback: "
    "{},\n"
    "              conditions: {}, remains: {}, agent: {}, wander: {}, eyes: {},\n"
    "              ears: {familiar: [step]}, footsteps: {}, faction: {side: beasts}, grudge: {},\n"
    "              comradeship: {}, unwary: {}, awareness: {},\n"
    "              ai: {tree: hunter, every: 0.05, keys: {dodges: 0.3, nerve: 0.2, loudness: 10}}}\n"
    "  soldier:\n"
    "    extends: beast\n"
    "    systems: {guard: {}, block: {}, parry: {}, stamina: {}, armor: {}, attack: {type: slash},\n"
    "              faction: {side: soldiers}, ai: {keys: {dodges: 0, blocks: 0.3, nerve: 0}}}\n";

typedef struct level {
    bench_stage stage; // Its entities are the creatures.
    cairn_random random;
    float half_width; // Metres.
    uint32_t deaths;
} level;

static cairn_entity place(level* field, const char* preset, cairn_vec2 position)
{
    cairn_self* host = cairn_host(field->stage.world);
    const cairn_entity entity = cairn_spawn(host, cairn_name_of(preset));
    const float facing = cairn_random_between(&field->random, -CAIRN_PI, CAIRN_PI);
    CAIRN_BRIEF(host, entity, cairn_teleport_event, .position = position, .facing = facing);
    return entity;
}

static cairn_vec2 find_room(level* field)
{
    const cairn_space* space = cairn_resource(cairn_host(field->stage.world), &cairn_space_resource);
    cairn_vec2 spot;
    cairn_hit hit;
    do {
        spot.x = cairn_random_between(&field->random, -field->half_width, field->half_width);
        spot.y = cairn_random_between(&field->random, -field->half_width, field->half_width);
    } while (cairn_space_nearest(space, spot, CLEARANCE_METRES, (cairn_filter){.layers = CAIRN_SOLID_LAYERS},
                                 &hit, 1) > 0);
    return spot;
}

// The dead are replaced, anywhere in the field.
static void play_a_frame(void* state)
{
    level* field = state;
    cairn_world_step(field->stage.world);
    for (uint32_t i = 0; i < field->stage.entity_count; i++) {
        cairn_entity* creature = &field->stage.entities[i];
        if (!cairn_world_is_alive(field->stage.world, *creature)) {
            field->deaths++;
            *creature = place(field, i % 2 == 0 ? "soldier" : "beast", find_room(field));
        }
    }
}

// The field grows with the crowd.
static void* start(uint32_t creature_count)
{
    const uint32_t plots = (uint32_t)lround(PLOTS * sqrt((double)creature_count / CREATURES));
    level* field = bench_allocate(1, sizeof *field);
    field->random = (cairn_random){SEED};
    field->half_width = (float)plots * PLOT_METRES / 2;
    bench_stage_open(&field->stage, creature_count);
    bench_stage_load(&field->stage, NULL, cast);
    bench_stage_make_world(&field->stage, NULL);
    const cairn_vec2 corner = {field->half_width + MARGIN_METRES, field->half_width + MARGIN_METRES};
    if (!cairn_world_set_ground(field->stage.world, cairn_vec2_scale(corner, -1), corner)) {
        bench_fail("crowded_level: out of memory");
    }
    cairn_world_set_path_budget(field->stage.world, POLYGONS_EACH * creature_count);
    for (uint32_t row = 0; row < plots; row++) {
        for (uint32_t column = 0; column < plots; column++) {
            const float x = ((float)column + cairn_random_between(&field->random, 0.3F, 0.7F)) * PLOT_METRES;
            const float y = ((float)row + cairn_random_between(&field->random, 0.3F, 0.7F)) * PLOT_METRES;
            place(field, (row + column) % 2 == 0 ? "pillar" : "wall",
                  cairn_vec2_make(x - field->half_width, y - field->half_width));
        }
    }
    for (uint32_t i = 0; i < WARM_UP_FRAMES; i++) {
        play_a_frame(field);
    }
    return field;
}

typedef struct census {
    uint32_t seeing;
    uint32_t going;
    uint32_t detouring; // Its path has a corner to turn.
    uint32_t blows;
    uint32_t deaths;
} census;

static census watch_a_second(level* field)
{
    cairn_world* world = field->stage.world;
    cairn_self* host = cairn_host(world);
    census count = {0};
    field->deaths = 0;
    for (uint32_t frame = 0; frame < CAIRN_FRAMES_PER_SECOND; frame++) {
        play_a_frame(field);
        count.blows += bench_stage_count_events(&field->stage, CAIRN_EVENT_DEF(cairn_dealt_event));
    }
    count.deaths = field->deaths;
    for (uint32_t i = 0; i < field->stage.entity_count; i++) {
        cairn_awareness_query awareness = {0};
        cairn_journey_query journey = {.wants_corners = true};
        CAIRN_ASK(host, field->stage.entities[i], cairn_awareness_query, &awareness);
        CAIRN_ASK(host, field->stage.entities[i], cairn_journey_query, &journey);
        count.seeing += awareness.sees_foe ? 1 : 0;
        count.going += journey.is_going && !journey.is_waiting ? 1 : 0;
        count.detouring += journey.is_going && journey.corners.count > 1 ? 1 : 0;
        cairn_value_free(cairn_heap(host), CAIRN_TYPE(cairn_journey_query), &journey);
    }
    return count;
}

// The level goes on from where the timing left it, so each check sees a later part of the fight.
static uint64_t check_the_fight(void* state)
{
    const uint32_t all = ((const level*)state)->stage.entity_count;
    for (uint32_t second = 0; second < WATCHED_SECONDS; second++) {
        const census count = watch_a_second(state);
        if (count.seeing < all / MOST_PER_SEEING || count.going < all / MOST_PER_GOING ||
            count.detouring < all / MOST_PER_DETOURING || count.blows < all / MOST_PER_BLOW ||
            count.deaths < all / MOST_PER_DEATH) {
            char cause[160];
            (void)snprintf(
                cause, sizeof cause,
                "crowded_level: only %u saw a foe, %u had a path, %u had a corner to turn, %u were "
                "hurt and %u died",
                count.seeing, count.going, count.detouring, count.blows, count.deaths);
            bench_fail(cause);
        }
    }
    return 0;
}

static const bench_contestant ours = {
    .start = start, .round = play_a_frame, .checksum = check_the_fight, .stop = bench_stage_stop};

const bench_row crowded_level_row = {
    .name = "crowded_level",
    .unit = BENCH_MILLISECONDS,
    .rounds = 30,
    .entries = {{"cairn", &ours, CREATURES, 1}, {"budget", &bench_budget, BUDGET_MICROSECONDS, 1000}},
};

const bench_row crowded_level_growth = {
    .name = "crowded_level",
    .unit = BENCH_MICROSECONDS,
    .rounds = 6,
    .entries = {{"2,000 creatures", &ours, CREATURES, CREATURES},
                {"20,000 creatures", &ours, 10 * CREATURES, 10 * CREATURES}},
};
