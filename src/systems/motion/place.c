#include "systems/motion/place.h"

#include "core/shortage.h"
#include "systems/standard.h"
#include "systems/surroundings.h"

CAIRN_STRUCT(place_state, (cairn_vec2, position, "East and south of the origin.", .unit = "m"),
             (float, facing, "Clockwise from east.", .unit = "rad"),
             (float, scale, "Its size.", .initial = 1),
             (int64_t, moved_in, "The last frame in which it moved."),
             (cairn_vec2, earlier_position, "Where it was before that frame.", .unit = "m"),
             (float, earlier_facing, "How it faced before that frame.", .unit = "rad"),
             (uint32_t, variation, "Cosmetic bits, from where it first stood."),
             (bool, is_as_placed, "A level placed it, and nothing has moved it since."));

static void move_shapes(cairn_self* self, cairn_pose pose)
{
    if (!cairn_space_move(cairn_space_of(self), cairn_entity_of(self), pose)) {
        cairn_complain_of_memory(self, "for its shape");
    }
}

static void appear(cairn_self* self)
{
    const place_state* state = self->state;
    const cairn_pose pose = {state->position, state->facing, state->scale};
    move_shapes(self, cairn_is_held(self) ? CAIRN_NOWHERE : pose);
}

static void vanish(cairn_self* self)
{
    move_shapes(self, CAIRN_NOWHERE);
}

// It does not come from the handle, so a tree that is placed afresh looks as it did. It is never 0.
static uint32_t variation_at(cairn_vec2 position)
{
    return (uint32_t)cairn_value_hash(CAIRN_TYPE(cairn_vec2), &position, 0) | 1U;
}

static cairn_locate_query locate_holder(cairn_self* self)
{
    cairn_locate_query there = {0};
    CAIRN_ASK(self, cairn_outermost_holder(cairn_world_of(self), cairn_entity_of(self)), cairn_locate_query,
              &there);
    return there;
}

// If the holder is nowhere, the entity stays where it last knew itself to be.
static void catch_up_with_holder(cairn_self* self)
{
    place_state* state = self->state;
    const cairn_locate_query there = locate_holder(self);
    if (there.found) {
        *state = (place_state){.position = there.position,
                               .facing = there.facing,
                               .scale = state->scale,
                               .variation = state->variation};
    }
}

static void be_picked_up(cairn_self* self)
{
    catch_up_with_holder(self);
    vanish(self);
}

static void come_loose(cairn_self* self)
{
    const place_state* state = self->state;
    catch_up_with_holder(self);
    const cairn_name place = cairn_name_of(cairn_place_system.name);
    if (cairn_world_instance(cairn_world_of(self), cairn_entity_of(self), place).mute_count == 0) {
        move_shapes(self, (cairn_pose){state->position, state->facing, state->scale});
    }
}

CAIRN_ON(cairn_teleport_event, jump)
{
    place_state* state = self->state;
    *state =
        (place_state){.position = event->position,
                      .facing = event->facing,
                      .scale = event->scale > 0 ? event->scale : state->scale,
                      .variation = state->variation != 0 ? state->variation : variation_at(event->position)};
    appear(self);
}

CAIRN_ON(cairn_placed_event, take_root)
{
    place_state* state = self->state;
    state->is_as_placed = true;
}

CAIRN_ON(cairn_displace_event, shift)
{
    place_state* state = self->state;
    state->is_as_placed = false;
    if (state->moved_in != cairn_this_frame(self)) {
        state->moved_in = cairn_this_frame(self);
        state->earlier_position = state->position;
        state->earlier_facing = state->facing;
    }
    state->position = cairn_vec2_add(state->position, event->delta);
    if (!cairn_vec2_is_zero(event->face)) {
        const float turn = cairn_wrap_angle(cairn_vec2_angle(event->face) - state->facing);
        state->facing = cairn_wrap_angle(state->facing + cairn_clamp(turn, -event->turn, event->turn));
    }
    appear(self);
}

CAIRN_ON(cairn_locate_query, tell_position)
{
    const place_state* state = self->state;
    *event = cairn_is_held(self) ? locate_holder(self)
                                 : (cairn_locate_query){true, state->position, state->facing, 0};
    event->scale = state->scale;
}

CAIRN_ON(cairn_appearance_query, show_between_frames)
{
    const place_state* state = self->state;
    const float behind =
        state->moved_in == cairn_this_frame(self) && state->moved_in > 0 ? 1 - event->blend : 0;
    event->position = cairn_vec2_lerp(state->position, state->earlier_position, behind);
    event->facing = state->facing + cairn_wrap_angle(state->earlier_facing - state->facing) * behind;
    event->scale = state->scale;
    event->variation = state->variation;
    if (cairn_is_held(self)) {
        const cairn_locate_query there = locate_holder(self);
        event->position = there.position;
        event->facing = there.facing;
    }
}

const cairn_system_def cairn_place_system = {
    .name = "place",
    .help = "Gives the entity a position, a facing and a size. While it is held, it is where its holder is.",
    .order = CAIRN_ORDER_PLACE,
    .state = CAIRN_TYPE(place_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&jump, &take_root, &shift, &tell_position, &show_between_frames),
    .attached = be_picked_up,
    .detaching = come_loose,
    .enter = appear,
    .leave = vanish,
};

bool cairn_stands_as_placed(const cairn_world* world, cairn_entity entity)
{
    const place_state* state = cairn_world_state(world, entity, cairn_name_of("place"));
    return state != NULL && state->is_as_placed;
}
