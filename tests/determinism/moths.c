// The core's part: a parallel tick that draws, turns, queries the space and raises events, and a serial
// system whose result depends on their order.
#include "scene.h"
#include "support/test.h"

enum {
    MOTH_COUNT = 128,
    SMALLEST_SHARE = 8, // Enough shares for eight threads.
};

CAIRN_STRUCT(bump, (float, force, "How hard."));
CAIRN_EVENT(bump, "bump", "A moth has hit something.");

CAIRN_STRUCT(flight_state, (cairn_vec2, position, "Where it is."), (float, heading, "Its facing."));

static void hatch(cairn_self* self)
{
    flight_state* moth = self->state;
    cairn_random random = cairn_draw(self);
    moth->position.x = cairn_random_between(&random, 0, YARD_SIDE);
    moth->position.y = cairn_random_between(&random, 0, YARD_SIDE);
    moth->heading = cairn_random_between(&random, -CAIRN_PI, CAIRN_PI);
}

CAIRN_TICK(fly)
{
    const scene* on = cairn_system_context(self);
    flight_state* moth = self->state;
    cairn_random random = cairn_draw(self);
    float turn = cairn_random_between(&random, -0.2F, 0.2F);
    cairn_hit lamp;
    if (cairn_space_nearest(on->space, moth->position, 4, (cairn_filter){.layers = 1U << GUARD_LAYER}, &lamp,
                            1) > 0) {
        const float bearing = cairn_vec2_angle(cairn_vec2_subtract(lamp.position, moth->position));
        turn += 0.1F * cairn_wrap_angle(bearing - moth->heading);
        if (lamp.distance < 0) {
            CAIRN_SEND(self, lamp.entity, bump, .force = -lamp.distance);
        }
    }
    moth->heading = cairn_wrap_angle(moth->heading + turn);
    const cairn_vec2 stroke = cairn_vec2_scale(cairn_vec2_from_angle(moth->heading), 0.1F);
    const cairn_vec2 wanted = cairn_vec2_add(moth->position, stroke);
    moth->position = cairn_space_slide(on->space, moth->position, 0.1F, stroke,
                                       (cairn_filter){.layers = 1U << OBSTACLE_LAYER});
    const float lost = cairn_vec2_distance(wanted, moth->position);
    if (lost > 0.01F) {
        CAIRN_RAISE(self, bump, .force = lost);
    }
}

CAIRN_STRUCT(life_state, (float, wear, "Later bumps count for more."));

CAIRN_ON(bump, wear_out)
{
    scene* on = cairn_system_context(self);
    life_state* life = self->state;
    const cairn_entity me = cairn_entity_of(self);
    const bool was_alive = life->wear < 1;
    life->wear = life->wear * 1.01F + event->force;
    FOLD_VALUE(on, life_state, life);
    if (was_alive && life->wear >= 1 && cairn_world_has_system(on->world, me, cairn_name_of("flight"))) {
        cairn_destroy(self, me);
        cairn_spawn(self, cairn_name_of("moth"));
        on->tally.deaths++;
    }
}

void moths_start(scene* on, uint32_t thread_count)
{
    on->flight = (cairn_system_def){.name = "flight",
                                    .order = 1,
                                    .state = CAIRN_TYPE(flight_state),
                                    .start = hatch,
                                    .tick = fly,
                                    .parallel = true,
                                    .context = on};
    static const cairn_handler* const handlers[] = {&wear_out, NULL};
    on->life = (cairn_system_def){
        .name = "life", .order = 2, .state = CAIRN_TYPE(life_state), .own = handlers, .context = on};
    const cairn_preset_system systems[] = {{.system = &on->life}, {.system = &on->flight}};
    const cairn_preset presets[] = {{.name = "moth", .systems = systems, .system_count = 2},
                                    {.name = "guard", .systems = systems, .system_count = 1}};
    on->registry = cairn_registry_create(NULL);
    assert_non_null(on->registry);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(presets); i++) {
        assert_int_equal(cairn_registry_add_preset(on->registry, &presets[i], NULL), CAIRN_OK);
    }

    cairn_world_def def = cairn_world_defaults(on->registry);
    def.seed = cairn_random_bits(&on->random);
    def.thread_count = thread_count;
    def.smallest_share = SMALLEST_SHARE;
    on->world = cairn_world_create(&def);
    assert_non_null(on->world);
    for (uint32_t i = 0; i < MOTH_COUNT; i++) {
        cairn_spawn(cairn_host(on->world), cairn_name_of("moth"));
    }
}

void moths_stop(scene* on)
{
    uint32_t fault_count = 0;
    cairn_world_faults(on->world, &fault_count);
    assert_int_equal(fault_count, 0);
    fold(on, cairn_world_hash(on->world));
    cairn_world_destroy(on->world);
    cairn_registry_destroy(on->registry);
}
