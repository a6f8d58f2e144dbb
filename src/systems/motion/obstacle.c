#define CAIRN_OBSTACLE_TABLES 1
#include "systems/motion/obstacle.h"

#include "systems/standard.h"
#include "systems/surroundings.h"

CAIRN_ENUM(obstacle_shape, (OBSTACLE_CIRCLE, "circle"), (OBSTACLE_BOX, "box"));

CAIRN_STRUCT(obstacle_settings, (obstacle_shape, shape, "Its footprint."),
             (float, radius, "The size of a circle.", .initial = 0.5, .unit = "m", CAIRN_RANGE(0.01, 1000)),
             (cairn_vec2, size, "A box's length along its facing, and its width.", .initial = 1, .unit = "m",
              CAIRN_RANGE(0.01, 100000)),
             (float, height, "It hides whatever is no taller. Give 0 to what can be seen through.",
              .initial = 3, .unit = "m", CAIRN_RANGE(0, 1000)));

static cairn_shape footprint(const obstacle_settings* settings)
{
    const cairn_shape circle = {.radius = settings->radius};
    const cairn_shape box = {.half_size = cairn_vec2_scale(settings->size, 0.5F)};
    return settings->shape == OBSTACLE_BOX ? box : circle;
}

CAIRN_ON(cairn_footprint_query, tell_footprint)
{
    const cairn_shape shape = footprint(self->settings);
    event->half_size = shape.half_size;
    event->radius = shape.radius;
}

static void take_room(cairn_self* self)
{
    cairn_footprint_query asked = {0};
    CAIRN_ASK(self, cairn_entity_of(self), cairn_footprint_query, &asked);
    if (!asked.is_aside) {
        cairn_occupy(self, CAIRN_LAYER_OBSTACLES, footprint(self->settings));
    }
}

static void give_room(cairn_self* self)
{
    cairn_vacate(self, CAIRN_LAYER_OBSTACLES);
}

const cairn_system_def cairn_obstacle_system = {
    .name = "obstacle",
    .help = "Blocks whatever has a collider, and shots; and sight and light, up to its height.",
    .order = CAIRN_ORDER_COLLIDE,
    .settings = CAIRN_TYPE(obstacle_settings),
    .own = CAIRN_HANDLERS(&tell_footprint),
    .enter = take_room,
    .leave = give_room,
};

cairn_shape cairn_preset_footprint(const cairn_registry* registry, cairn_name preset)
{
    const obstacle_settings* settings = cairn_preset_settings(registry, preset, &cairn_obstacle_system);
    return settings != NULL ? footprint(settings) : (cairn_shape){0};
}

float cairn_obstacle_height(const cairn_world* world, cairn_entity entity)
{
    const obstacle_settings* settings =
        cairn_world_instance(world, entity, cairn_name_of(cairn_obstacle_system.name)).settings;
    return settings != NULL ? settings->height : INFINITY;
}
