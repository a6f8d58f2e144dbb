// Hearing, against a plain and slow account of the same rules, which takes its geometry from the space.
#include "arena.h"

#include <cairn/systems/hearing.h>

#define LOUDNESS 11.0F
#define FIELD 7.0F      // Metres from the middle to each side.
#define CAULK 0.02F     // By which the rules grow each box.
#define TOLERANCE 0.02F // Metres.

enum {
    SIDE = 60, // Nodes, which is more than any noise here can cross.
    OBSTACLES = 14,
    LISTENERS = 12,
    MAPS = 25,
};

static const char content[] = "presets:\n"
                              "  ear: {systems: {place: {}, ears: {}}}\n"
                              "  keen_ear: {systems: {place: {}, ears: {keenness: 1.5}}}\n"
                              "  bell: {systems: {place: {}}}\n"
                              "  wall: {systems: {place: {}, obstacle: {shape: box, size: [6, 0.1]}}}\n"
                              "  brick: {systems: {place: {}, obstacle: {shape: box, size: [1, 0.05]}}}\n"
                              "  table: {extends: wall, systems: {obstacle: {height: 0.9}}}\n"
                              "  tower: {systems: {place: {}, obstacle: {radius: 1.25}}}\n"
                              "  trunk: {systems: {place: {}, obstacle: {radius: 0.5}}}\n";

static const struct {
    const char* preset;
    cairn_shape shape; // Zeroed for what does not stop sound.
} kinds[] = {
    {"wall", {.half_size = {3 + CAULK, 0.05F + CAULK}}},
    {"wall", {.half_size = {3 + CAULK, 0.05F + CAULK}}},
    {"tower", {.radius = 1.25F}},
    {"table", {.radius = 0}},
    {"trunk", {.radius = 0}},
};

typedef struct map {
    arena ring;
    cairn_space* walls;
    cairn_vec2 source;
    float lengths[SIDE][SIDE];
} map;

static cairn_entity put(const arena* ring, const char* preset, cairn_vec2 position, float facing)
{
    const cairn_entity entity = cairn_spawn(ring->host, cairn_name_of(preset));
    CAIRN_BRIEF(ring->host, entity, cairn_teleport_event, .position = position, .facing = facing);
    cairn_world_commit(ring->world);
    return entity;
}

static cairn_vec2 anywhere(cairn_random* random)
{
    const float x = cairn_random_between(random, -FIELD, FIELD);
    return cairn_vec2_make(x, cairn_random_between(random, -FIELD, FIELD));
}

static float line_length(const map* plan, cairn_vec2 from, cairn_vec2 to)
{
    cairn_hit hit;
    return cairn_space_cast_ray(plan->walls, from, to, (cairn_filter){.layers = 1}, &hit)
               ? INFINITY
               : cairn_vec2_distance(from, to);
}

static cairn_vec2 point_of(int x, int y)
{
    return cairn_vec2_make((float)x - (SIDE - 1) / 2.0F, (float)y - (SIDE - 1) / 2.0F);
}

static float tether_length(const map* plan, cairn_vec2 point, int x, int y)
{
    const cairn_vec2 node = point_of(x, y);
    return fabsf(node.x - point.x) <= 1.5F && fabsf(node.y - point.y) <= 1.5F ? line_length(plan, point, node)
                                                                              : INFINITY;
}

static bool relax(map* plan, int x, int y)
{
    bool is_better = false;
    for (int i = 0; i < 9 && plan->lengths[y][x] < 2 * LOUDNESS; i++) {
        const int to_x = x + i % 3 - 1;
        const int to_y = y + i / 3 - 1;
        float* known = &plan->lengths[to_y][to_x];
        if (*known > plan->lengths[y][x] + 1) {
            const float length =
                plan->lengths[y][x] + line_length(plan, point_of(x, y), point_of(to_x, to_y));
            is_better = is_better || length < *known;
            *known = cairn_min(*known, length);
        }
    }
    return is_better;
}

// Sweeps the whole lattice until nothing improves.
static void flood_slowly(map* plan)
{
    for (int i = 0; i < SIDE * SIDE; i++) {
        plan->lengths[i / SIDE][i % SIDE] = tether_length(plan, plan->source, i % SIDE, i / SIDE);
    }
    for (bool is_better = true; is_better;) {
        is_better = false;
        for (int y = 1; y < SIDE - 1; y++) {
            for (int x = 1; x < SIDE - 1; x++) {
                is_better = relax(plan, x, y) || is_better;
            }
        }
    }
}

static float way_length(const map* plan, cairn_vec2 to)
{
    float length = line_length(plan, plan->source, to);
    for (int i = 0; i < SIDE * SIDE; i++) {
        length = cairn_min(length,
                           plan->lengths[i / SIDE][i % SIDE] + tether_length(plan, to, i % SIDE, i / SIDE));
    }
    return length;
}

static cairn_vec2 in_the_open(const map* plan, cairn_random* random)
{
    cairn_vec2 point = anywhere(random);
    while (line_length(plan, point, point) > 0) {
        point = anywhere(random);
    }
    return point;
}

static void build(map* plan, cairn_random* random)
{
    plan->walls = cairn_space_create(&(cairn_space_def){.cell_size = 4});
    assert_non_null(plan->walls);
    for (int i = 0; i < OBSTACLES; i++) {
        const uint32_t kind = cairn_random_below(random, CAIRN_COUNT_OF(kinds));
        const cairn_vec2 position = anywhere(random);
        const cairn_pose pose = {position, cairn_random_between(random, 0, CAIRN_PI), 1};
        const cairn_entity entity = put(&plan->ring, kinds[kind].preset, pose.position, pose.facing);
        if (cairn_shape_reach(kinds[kind].shape) > 0) {
            assert_true(cairn_space_put(plan->walls, entity, 0, kinds[kind].shape, pose));
        }
    }
    plan->source = in_the_open(plan, random);
    flood_slowly(plan);
}

static void tear_down(map* plan)
{
    cairn_space_destroy(plan->walls);
    for (cairn_entity at = {0};
         at = cairn_world_next_entity(plan->ring.world, at), !cairn_entity_is_null(at);) {
        cairn_destroy(plan->ring.host, at);
    }
    cairn_world_commit(plan->ring.world);
}

static float strength_heard(const arena* ring, cairn_entity listener)
{
    float strength = 0;
    for (cairn_event_cursor at = {0};
         cairn_world_next_event(ring->world, CAIRN_EVENT_DEF(cairn_hear_event), &at);) {
        strength +=
            cairn_entity_equals(at.target, listener) ? ((const cairn_hear_event*)at.fields)->strength : 0;
    }
    return strength;
}

typedef struct tally {
    uint32_t straight;
    uint32_t roundabout;
    uint32_t shut_out;
} tally;

static void compare_listeners(map* plan, cairn_random* random, tally* seen)
{
    const arena* ring = &plan->ring;
    cairn_entity listeners[LISTENERS];
    for (int i = 0; i < LISTENERS; i++) {
        listeners[i] = put(ring, i % 3 == 0 ? "keen_ear" : "ear", in_the_open(plan, random), 0);
    }
    const cairn_noise_event noise = {.position = plan->source, .loudness = LOUDNESS};
    cairn_send(ring->host, put(ring, "bell", plan->source, 0), 0, CAIRN_EVENT_DEF(cairn_noise_event), &noise);
    arena_play(ring, (cairn_input){0}, 2);
    for (int i = 0; i < LISTENERS; i++) {
        const cairn_vec2 at = position_of(ring, listeners[i]);
        const float range = LOUDNESS * (i % 3 == 0 ? 1.5F : 1);
        const float length = way_length(plan, at);
        const float distance = cairn_vec2_distance(plan->source, at);
        const float heard = strength_heard(ring, listeners[i]);
        assert_float_equal(heard * range, cairn_max(0, range - length), TOLERANCE);
        assert_float_equal(cairn_noise_strength_at(ring->host, &noise, at) * LOUDNESS,
                           cairn_max(0, LOUDNESS - length), TOLERANCE);
        cairn_earshot_query alone = {.position = noise.position, .loudness = LOUDNESS};
        assert_true(CAIRN_ASK(ring->host, listeners[i], cairn_earshot_query, &alone));
        assert_true(alone.strength == heard);
        seen->straight += heard > 0 && length <= distance;
        seen->roundabout += heard > 0 && length > distance;
        seen->shut_out += heard == 0 && distance < range;
    }
}

TEST(what_is_heard_agrees_with_a_slow_flood_on_random_maps)
{
    map plan = {.ring = arena_create(content)};
    tally seen = {0};
    for (uint64_t seed = 1; seed <= MAPS; seed++) {
        cairn_random random = {seed};
        build(&plan, &random);
        compare_listeners(&plan, &random, &seen);
        tear_down(&plan);
    }
    assert_true(seen.straight >= MAPS && seen.roundabout >= MAPS && seen.shut_out >= MAPS);
    arena_destroy(&plan.ring);
}

// The first room's walls lie along the lattice's own lines, and the second's along its diagonals.
TEST(a_room_of_thin_bricks_is_tight_at_any_angle)
{
    arena ring = arena_create(content);
    for (int room = 0; room < 12; room++) {
        const cairn_vec2 middle = {0.5F + 50 * (float)room, 0.5F};
        const float angle = room == 1 ? CAIRN_PI / 4 : 0.13F * (float)room;
        for (int i = 0; i < 16; i++) {
            const int wall = i / 4;
            const float facing = angle + (float)wall * CAIRN_PI / 2;
            const cairn_vec2 offset =
                cairn_vec2_turn(cairn_vec2_make((float)(i % 4) - 1.5F, 2), cairn_vec2_from_angle(facing));
            put(&ring, "brick", cairn_vec2_add(middle, offset), facing);
        }
        const cairn_noise_event noise = {.position = middle, .loudness = 20};
        assert_true(cairn_noise_strength_at(ring.host, &noise, cairn_vec2_make(middle.x + 1, 1.5F)) > 0.9F);
        for (int i = 0; i < 8; i++) {
            const cairn_vec2 out =
                cairn_vec2_scale(cairn_vec2_from_angle(angle + (float)i * CAIRN_PI / 4), 3);
            assert_true(cairn_noise_strength_at(ring.host, &noise, cairn_vec2_add(middle, out)) == 0);
        }
    }
    arena_destroy(&ring);
}

TEST(a_senseless_noise_is_not_heard_and_an_endless_one_is)
{
    arena ring = arena_create(content);
    const cairn_entity bell = put(&ring, "bell", cairn_vec2_make(0, 0), 0);
    const cairn_entity ear = put(&ring, "ear", cairn_vec2_make(0, 2), 0);
    put(&ring, "wall", cairn_vec2_make(0, 1), 0);
    const cairn_noise_event noises[] = {{.loudness = NAN},
                                        {.loudness = -5},
                                        {.position = {NAN, 0}, .loudness = 20},
                                        {.position = {3e38F, -3e38F}, .loudness = 3e38F},
                                        {.loudness = INFINITY}};
    for (size_t i = 0; i < CAIRN_COUNT_OF(noises); i++) {
        cairn_send(ring.host, bell, 0, CAIRN_EVENT_DEF(cairn_noise_event), &noises[i]);
        arena_play(&ring, (cairn_input){0}, 2);
        const float expected = isinf(noises[i].loudness) ? 1 : 0;
        assert_float_equal(strength_heard(&ring, ear), expected, 0.001);
        assert_float_equal(cairn_noise_strength_at(ring.host, &noises[i], position_of(&ring, ear)), expected,
                           0.001);
    }
    arena_destroy(&ring);
}

TEST(the_trace_puts_each_hearing_down_to_its_own_noise)
{
    arena ring = arena_create(content);
    const cairn_entity bell = put(&ring, "bell", cairn_vec2_make(0, 0), 0);
    put(&ring, "ear", cairn_vec2_make(0, 2), 0);
    arena_play(&ring, (cairn_input){0}, 1);
    assert_true(cairn_world_set_trace(ring.world, &(cairn_trace_def){.capacity = 100}));
    CAIRN_SEND(ring.host, bell, cairn_noise_event, .loudness = 5);
    CAIRN_SEND(ring.host, bell, cairn_noise_event, .loudness = 9);
    arena_play(&ring, (cairn_input){0}, 1);
    cairn_event_cursor noise = {0};
    const cairn_trace_span span = cairn_world_trace_span(ring.world);
    uint32_t hearings = 0;
    for (uint64_t i = span.first; i < span.end; i++) {
        const cairn_trace_record* record = cairn_world_trace_at(ring.world, i);
        if (record->kind == CAIRN_TRACE_DEFERRED && record->event == CAIRN_EVENT_DEF(cairn_hear_event)) {
            assert_true(cairn_world_next_event(ring.world, CAIRN_EVENT_DEF(cairn_noise_event), &noise));
            assert_int_equal(record->cause.number, noise.id.number);
            hearings++;
        }
    }
    assert_int_equal(hearings, 2);
    arena_destroy(&ring);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_heard_agrees_with_a_slow_flood_on_random_maps),
        cmocka_unit_test(a_room_of_thin_bricks_is_tight_at_any_angle),
        cmocka_unit_test(a_senseless_noise_is_not_heard_and_an_endless_one_is),
        cmocka_unit_test(the_trace_puts_each_hearing_down_to_its_own_noise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
