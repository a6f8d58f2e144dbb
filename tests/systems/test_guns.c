#include "arena.h"

#define SHOTS 24 // How many a measured gun fires, and holds at least.

enum {
    SLOT_COUNT = 5
};

static const char* const slots[SLOT_COUNT] = {"barrel", "trigger", "magazine", "sight", "stock"};

// Each part is named as its slot is. Their numbers do not add up exactly in binary.
static const char content[] =
    "effects: {hot: {title: Hot}, cold: {title: Cold}, sour: {title: Sour}}\n"
    "presets:\n"
    "  shooter: {systems: {place: {}, collider: {}, hands: {}, pockets: {}}}\n"
    "  expert: {extends: shooter, systems: {marksman: {scale: {damage: 1.5, spread: 0.5}}}}\n"
    "  butt: {systems: {place: {}, collider: {radius: 3}, health: {max: 100000}}}\n"
    "  shot: {extends: item, systems: {item: {stack: 25, count: 25, weight: 0}}}\n"
    "  frame: {extends: gun, systems: {chamber: {ammunition: shot},\n"
    "          gun: {damage: 2.5, spread: 10, rate: 7, capacity: 24, reload: 0.5, recoil: 0.01}}}\n"
    "  barrel: {extends: item, systems: {gun_part: {effect: hot, add: {pellets: 4, spread: 0.1},\n"
    "           scale: {damage: 0.85, spread: 1.3, pellets: 0.9, speed: 1.7}}}}\n"
    "  trigger: {extends: item, systems: {gun_part: {automatic: true, add: {spread: 0.2},\n"
    "            scale: {rate: 2.3, damage: 0.9, pellets: 1.25}}}}\n"
    "  magazine: {extends: item, systems: {gun_part: {effect: cold, add: {capacity: 12, spread: -0.3},\n"
    "             scale: {reload: 1.7, pellets: 0.8}}}}\n"
    "  sight: {extends: item, systems: {gun_part: {type: frost, effect: sour, rank: -1,\n"
    "          scale: {spread: 0.7, rate: 0.8, range: 1.1, noise: 0.3}}}}\n"
    "  stock: {extends: item, systems: {gun_part: {type: fire, add: {burst: 2},\n"
    "          scale: {recoil: 3, reload: 0.7, spread: 1.1}}}}\n";

static cairn_entity give(const arena* ring, const char* preset, cairn_entity holder, const char* slot)
{
    const cairn_entity item = arena_spawn(ring, preset, 0, 0);
    cairn_attach(ring->host, item, holder, cairn_name_of(slot));
    cairn_world_commit(ring->world);
    assert_true(cairn_entity_equals(cairn_world_holder_of(ring->world, item), holder));
    return item;
}

static cairn_fire_event figures_of(const arena* ring, cairn_entity gun)
{
    cairn_fire_event figures = {0};
    assert_true(CAIRN_ASK(ring->host, gun, cairn_fire_event, &figures));
    return figures;
}

// The tuning is only the working.
static uint64_t hash_of_figures(const arena* ring, cairn_entity gun)
{
    cairn_fire_event figures = figures_of(ring, gun);
    figures.tuning = (cairn_tuning){0};
    return cairn_value_hash(CAIRN_TYPE(cairn_fire_event), &figures, 0);
}

static uint32_t loaded_in(const arena* ring, cairn_entity gun)
{
    cairn_gauges_query query = {0};
    assert_true(CAIRN_ASK(ring->host, gun, cairn_gauges_query, &query));
    assert_int_equal(query.gauges.count, 1);
    const uint32_t rounds = (uint32_t)query.gauges.items[0].value;
    cairn_value_free(cairn_heap(ring->host), CAIRN_TYPE(cairn_gauges_query), &query);
    return rounds;
}

static uint32_t count_events(const arena* ring, const cairn_event_def* event)
{
    uint32_t count = 0;
    for (cairn_event_cursor cursor = {0}; cairn_world_next_event(ring->world, event, &cursor);) {
        count++;
    }
    return count;
}

typedef struct measurements {
    uint32_t shots;
    uint32_t pellets;
    uint32_t pulls_span; // Frames from the first shot to the first of the last pull.
    float leftmost;      // Degrees.
    float rightmost;
    float speed;
    float loudness;
} measurements;

static void watch_frame(const arena* ring, measurements* seen)
{
    cairn_world_step(ring->world);
    seen->shots += count_events(ring, CAIRN_EVENT_DEF(cairn_shot_event));
    for (cairn_event_cursor at = {0};
         cairn_world_next_event(ring->world, CAIRN_EVENT_DEF(cairn_impact_event), &at);) {
        const cairn_vec2 velocity = ((const cairn_impact_event*)at.fields)->velocity;
        const float stray = cairn_vec2_angle(velocity) / CAIRN_RADIANS_PER_DEGREE;
        seen->pellets++;
        seen->leftmost = cairn_min(seen->leftmost, stray);
        seen->rightmost = cairn_max(seen->rightmost, stray);
        seen->speed = cairn_vec2_length(velocity);
    }
    for (cairn_event_cursor at = {0};
         cairn_world_next_event(ring->world, CAIRN_EVENT_DEF(cairn_noise_event), &at);) {
        seen->loudness = ((const cairn_noise_event*)at.fields)->loudness;
    }
}

// Pulls as fast as can be until SHOTS are fired, and waits for the last to land.
static measurements empty_into_the_butt(const arena* ring, cairn_entity shooter, cairn_fire_event figures)
{
    measurements seen = {0};
    while (seen.shots <= SHOTS - figures.burst) {
        assert_true(seen.pulls_span < 1000);
        if (figures.automatic) {
            CAIRN_SEND(ring->host, shooter, cairn_keep_attacking_event, .direction = {1, 0});
        } else {
            CAIRN_SEND(ring->host, shooter, cairn_attack_event, .direction = {1, 0});
        }
        seen.pulls_span += seen.shots > 0 ? 1 : 0;
        watch_frame(ring, &seen);
    }
    for (int frame = 0; frame < 30; frame++) {
        watch_frame(ring, &seen);
    }
    return seen;
}

static void check_build(uint32_t fitted)
{
    arena ring = arena_create(content);
    const cairn_entity shooter = arena_spawn(&ring, fitted % 3 == 0 ? "expert" : "shooter", 0, 0);
    const cairn_entity butt = arena_spawn(&ring, "butt", 4, 0);
    const cairn_entity gun = give(&ring, "frame", shooter, "right_hand");
    give(&ring, "shot", shooter, "pockets");
    give(&ring, "shot", shooter, "pockets");
    for (uint32_t i = 0; i < SLOT_COUNT; i++) {
        if ((fitted >> i & 1U) != 0) {
            give(&ring, slots[i], gun, slots[i]);
        }
    }
    const cairn_fire_event figures = figures_of(&ring, gun);

    CAIRN_SEND(ring.host, shooter, cairn_reload_event, .move = {0});
    int frames = 0;
    for (; loaded_in(&ring, gun) == 0 && frames < 1000; frames++) {
        cairn_world_step(ring.world);
    }
    assert_float_equal(frames, figures.reload * CAIRN_FRAMES_PER_SECOND, 0.5);
    assert_int_equal(loaded_in(&ring, gun), figures.capacity);

    const measurements seen = empty_into_the_butt(&ring, shooter, figures);
    assert_int_equal(seen.shots, SHOTS);
    assert_int_equal(loaded_in(&ring, gun), figures.capacity - SHOTS);
    assert_int_equal(seen.pellets, SHOTS * figures.pellets);
    assert_float_equal((100000 - health_of(&ring, butt)) / (float)seen.pellets, figures.damage, 0.002);
    assert_float_equal(seen.pulls_span,
                       (float)(SHOTS - figures.burst) * CAIRN_FRAMES_PER_SECOND / figures.rate, 1);
    assert_true(cairn_max(-seen.leftmost, seen.rightmost) <= figures.spread / 2 + 0.001F);
    assert_true(seen.rightmost - seen.leftmost > figures.spread * 0.7F);
    assert_float_equal(seen.speed, figures.speed, 0.001);
    assert_float_equal(seen.loudness, figures.noise, 0.001);
    assert_float_equal(position_of(&ring, shooter).x, -figures.recoil * SHOTS, 0.001);
    arena_destroy(&ring);
}

TEST(every_build_shoots_as_its_figures_say)
{
    for (uint32_t fitted = 0; fitted < 1U << SLOT_COUNT; fitted++) {
        check_build(fitted);
    }
}

TEST(the_order_of_fitting_changes_no_bit_of_the_figures)
{
    arena ring = arena_create(content);
    uint64_t first = 0;
    for (uint32_t order = 0; order < 120; order++) {
        const cairn_entity gun = arena_spawn(&ring, "frame", 0, 0);
        const char* left[SLOT_COUNT];
        memcpy((void*)left, (const void*)slots, sizeof left);
        for (uint32_t count = SLOT_COUNT, digits = order; count > 0; digits /= count--) {
            give(&ring, left[digits % count], gun, left[digits % count]);
            left[digits % count] = left[count - 1];
        }
        first = order == 0 ? hash_of_figures(&ring, gun) : first;
        assert_int_equal(hash_of_figures(&ring, gun), first);
        const cairn_fire_event figures = figures_of(&ring, gun);
        assert_float_equal(figures.damage, 2.5 * 0.85 * 0.9, 0.001);
        assert_int_equal(figures.pellets, 5); // From exactly four and a half.
        assert_true(cairn_name_equals(figures.type, cairn_name_of("fire")));
        assert_false(cairn_name_equals(figures.effect, cairn_name_of("sour")));
    }
    arena_destroy(&ring);
}

static void toggle(const arena* ring, cairn_entity item, cairn_entity holder, const char* slot)
{
    if (cairn_entity_is_null(cairn_world_holder_of(ring->world, item))) {
        cairn_attach(ring->host, item, holder, cairn_name_of(slot));
    } else {
        cairn_detach(ring->host, item, holder);
    }
}

TEST(every_round_is_fired_once_whatever_is_swapped_or_dropped)
{
    for (uint64_t seed = 1; seed <= 8; seed++) {
        arena ring = arena_create(content);
        const cairn_entity shooter = arena_spawn(&ring, "shooter", 0, 0);
        const cairn_entity gun = give(&ring, "frame", shooter, "right_hand");
        const cairn_entity magazine = give(&ring, "magazine", gun, "magazine");
        const cairn_entity stacks[] = {give(&ring, "shot", shooter, "pockets"),
                                       give(&ring, "shot", shooter, "pockets"),
                                       give(&ring, "shot", shooter, "pockets")};
        cairn_random random = {seed};
        uint32_t shots = 0;
        for (int frame = 0; frame < 8000; frame++) {
            const uint32_t choice = cairn_random_below(&random, 200);
            if (choice < 2) {
                toggle(&ring, gun, shooter, "right_hand");
            } else if (choice < 8) {
                toggle(&ring, magazine, gun, "magazine");
            } else if (choice < 14) {
                toggle(&ring, stacks[choice % 3], shooter, "pockets");
            } else if (choice < 16) {
                CAIRN_SEND(ring.host, shooter, cairn_reload_event, .move = {0});
            } else if (choice < 100) {
                CAIRN_SEND(ring.host, shooter, cairn_attack_event, .direction = {1, 0});
            }
            cairn_world_step(ring.world);
            shots += count_events(&ring, CAIRN_EVENT_DEF(cairn_shot_event));
        }
        assert_int_equal(shots, 75);
        arena_destroy(&ring);
    }
}

static void meddle(const arena* ring, cairn_random* random, const cairn_entity* cast, uint32_t count)
{
    static const char* const systems[] = {"trigger", "gun",   "gun_part",   "marksman", "chamber",  "muzzle",
                                          "aiming",  "flash", "projectile", "place",    "collider", "hands"};
    const cairn_name system = cairn_name_of(systems[cairn_random_below(random, CAIRN_COUNT_OF(systems))]);
    const cairn_entity entity = cast[cairn_random_below(random, count)];
    const uint32_t choice = cairn_random_below(random, 8);
    if (cairn_world_instance(ring->world, entity, system).mute_count > 0) {
        cairn_unmute(ring->host, entity, system);
    } else if (choice == 0) {
        cairn_mute(ring->host, entity, system);
    } else if (choice == 1) {
        cairn_remove_system(ring->host, entity, system);
    } else if (choice == 2) {
        cairn_move_system(ring->host, entity, cast[cairn_random_below(random, count)], system);
    } else {
        cairn_add_system(ring->host, entity, system, cairn_name_of("frame"));
    }
}

TEST(any_system_may_come_or_go_in_the_middle_of_a_fight)
{
    uint32_t shots = 0;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        arena ring = arena_create(content);
        cairn_entity cast[4] = {arena_spawn(&ring, "shooter", 0, 0), arena_spawn(&ring, "butt", 6, 0)};
        cast[2] = give(&ring, "frame", cast[0], "right_hand");
        cast[3] = give(&ring, "barrel", cast[2], "barrel");
        give(&ring, "shot", cast[0], "pockets");
        cairn_random random = {seed};
        for (int frame = 0; frame < 300; frame++) {
            meddle(&ring, &random, cast, CAIRN_COUNT_OF(cast));
            const cairn_entity anyone = cast[cairn_random_below(&random, CAIRN_COUNT_OF(cast))];
            CAIRN_SEND(ring.host, cast[0], cairn_attack_event, .direction = {1, 0});
            CAIRN_SEND(ring.host, anyone, cairn_fire_event, .direction = {0, 0});
            if (frame % 50 == 49) {
                CAIRN_SEND(ring.host, anyone, cairn_launch_event, .velocity = {9, 1}, .range = 3);
            }
            cairn_world_step(ring.world);
            shots += count_events(&ring, CAIRN_EVENT_DEF(cairn_shot_event));
            cairn_appearance_query looks = {.blend = 0.5F};
            CAIRN_ASK(ring.host, anyone, cairn_appearance_query, &looks);
            assert_true(isfinite(looks.position.x + looks.position.y + looks.facing + looks.lift));
        }
        arena_destroy(&ring);
    }
    assert_true(shots > 20);
}

TEST(a_projectile_that_cannot_fly_is_refused)
{
    const char* const refusal = "3: this needs a preset that has the system 'projectile'";
    assert_contains(arena_refusal("presets:\n  rock: {}\n  a: {systems: {gun: {projectile: rock}}}"),
                    refusal);
    assert_contains(arena_refusal("presets:\n  rock: {}\n  a: {systems: {gun_part: {projectile: rock}}}"),
                    refusal);
    assert_contains(arena_refusal("presets:\n  rock: {}\n  a: {systems: {marksman: {projectile: rock}}}"),
                    refusal);
}

TEST(no_part_can_take_a_figure_out_of_its_range)
{
    arena ring =
        arena_create("presets:\n"
                     "  frame: {extends: gun}\n"
                     "  curse: {systems: {gun_part: {add: {damage: -1e30, pellets: 1e300, capacity: -9},\n"
                     "                               scale: {rate: 0, speed: 0, pellets: 1000}}}}\n");
    const cairn_entity gun = arena_spawn(&ring, "frame", 0, 0);
    give(&ring, "curse", gun, "barrel");
    const cairn_fire_event figures = figures_of(&ring, gun);
    assert_true(figures.damage == 0 && figures.rate == 0.05F && figures.speed == 1);
    assert_true(figures.pellets == 64 && figures.capacity == 1);
    arena_destroy(&ring);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_build_shoots_as_its_figures_say),
        cmocka_unit_test(the_order_of_fitting_changes_no_bit_of_the_figures),
        cmocka_unit_test(every_round_is_fired_once_whatever_is_swapped_or_dropped),
        cmocka_unit_test(any_system_may_come_or_go_in_the_middle_of_a_fight),
        cmocka_unit_test(a_projectile_that_cannot_fly_is_refused),
        cmocka_unit_test(no_part_can_take_a_figure_out_of_its_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
