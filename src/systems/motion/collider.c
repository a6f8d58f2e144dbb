#include "systems/motion/strides.h"
#include "systems/navigation/ground.h"
#include "systems/standard.h"
#include "systems/surroundings.h"

CAIRN_STRUCT(collider_settings,
             (float, radius, "The size of its circle.", .initial = 0.35, .unit = "m", CAIRN_RANGE(0.02, 50)));

CAIRN_STRUCT(collider_state,
             (cairn_vec2, moved, "What it has already let through in that frame.", .unit = "m"),
             (int64_t, frame, "When it last let anything through."));

CAIRN_STRUCT(strides, (int64_t, frame, "When a collider last moved."),
             (float, longest, "None went farther in that frame.", .unit = "m"));

const cairn_resource_def cairn_strides_resource = {
    .name = "strides",
    .help = "How far colliders have moved.",
    .type = CAIRN_TYPE(strides),
};

static void note_stride(cairn_self* self, const collider_state* state)
{
    strides* all = cairn_resource(self, &cairn_strides_resource);
    const float earlier = all->frame == state->frame ? all->longest : 0;
    *all = (strides){state->frame, cairn_max(earlier, fabsf(state->moved.x) + fabsf(state->moved.y))};
}

float cairn_longest_trail(const cairn_self* self)
{
    const strides* all = cairn_resource(self, &cairn_strides_resource);
    return all->frame == cairn_this_frame(self) - 1 ? all->longest : 0;
}

// The space knows where its circle is, and is quicker than an ask. One that takes no room has no size there.
static cairn_pose find_pose(cairn_self* self, const cairn_space* space, cairn_entity entity)
{
    cairn_pose pose;
    if (cairn_space_pose_of(space, entity, CAIRN_LAYER_COLLIDERS, &pose) && pose.scale > 0) {
        return pose;
    }
    const cairn_locate_query here = cairn_locate_self(self);
    return (cairn_pose){here.position, here.facing, here.scale};
}

CAIRN_ON(cairn_displace_event, slide)
{
    const collider_settings* settings = self->settings;
    collider_state* state = self->state;
    if (cairn_vec2_is_zero(event->delta)) {
        return; // It only turns.
    }
    const int64_t frame = cairn_this_frame(self);
    if (state->frame != frame) {
        *state = (collider_state){.frame = frame};
    }
    // The position changes only later in the frame, so a second push must start where the first will end.
    const cairn_space* space = cairn_space_of(self);
    const cairn_filter others = cairn_others_in(self, CAIRN_SOLID_LAYERS);
    const cairn_pose here = find_pose(self, space, others.ignore);
    const cairn_vec2 from = cairn_vec2_add(here.position, state->moved);
    const cairn_vec2 to = cairn_space_slide(space, from, settings->radius * here.scale, event->delta, others);
    event->delta = cairn_vec2_subtract(to, from);
    state->moved = cairn_vec2_add(state->moved, event->delta);
    note_stride(self, state);
}

CAIRN_ON(cairn_motion_query, tell_radius)
{
    const collider_settings* settings = self->settings;
    event->radius = settings->radius;
}

CAIRN_ON(cairn_trail_query, tell_trail)
{
    const collider_state* state = self->state;
    if (state->frame == cairn_this_frame(self) - 1) {
        event->delta = state->moved;
    }
}

static void take_room(cairn_self* self)
{
    const collider_settings* settings = self->settings;
    cairn_occupy(self, CAIRN_LAYER_COLLIDERS, (cairn_shape){.radius = settings->radius});
}

static void give_room(cairn_self* self)
{
    cairn_vacate(self, CAIRN_LAYER_COLLIDERS);
}

const cairn_system_def cairn_collider_system = {
    .name = "collider",
    .help = "Makes the entity a solid circle that slides along others, and that blows can find.",
    .order = CAIRN_ORDER_COLLIDE,
    .settings = CAIRN_TYPE(collider_settings),
    .state = CAIRN_TYPE(collider_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&slide, &tell_radius, &tell_trail),
    .enter = take_room,
    .leave = give_room,
};

float cairn_preset_collider_radius(const cairn_registry* registry, cairn_name preset)
{
    const collider_settings* settings = cairn_preset_settings(registry, preset, &cairn_collider_system);
    return settings != NULL ? settings->radius : 0;
}
