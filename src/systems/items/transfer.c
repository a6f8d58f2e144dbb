// How an item moves, joins other stacks and splits. Counts change at once on both sides, never by an event,
// so they add up whatever else happens in the frame.
#include "base/value.h"
#include "systems/items/berths.h"
#include "systems/items/item.h"
#include "systems/surroundings.h"

#define DROP_DISTANCE 0.8F // Metres.
#define DROP_SPREAD 0.7F   // Radians to either side, so that things do not land in one heap.

static cairn_instance item_of(const cairn_world* world, cairn_entity entity)
{
    return cairn_world_instance(world, entity, cairn_name_of(cairn_item_system.name));
}

static bool are_instances_alike(cairn_instance a, cairn_instance b)
{
    const cairn_system_def* system = a.system;
    return system == b.system && a.settings == b.settings && a.mute_count == b.mute_count &&
           (system == &cairn_item_system || system->state == NULL || system->fleeting ||
            cairn_value_equals(system->state, a.state, b.state));
}

// A curse, a flame or anything inside would be lost in a merger.
static bool are_alike(const cairn_world* world, cairn_entity a, cairn_entity b)
{
    const cairn_entity none = {0};
    bool is_alike = cairn_name_equals(cairn_world_preset_of(world, a), cairn_world_preset_of(world, b)) &&
                    cairn_entity_is_null(cairn_world_next_item(world, a, none)) &&
                    cairn_entity_is_null(cairn_world_next_item(world, b, none));
    for (const cairn_system_def* last = NULL; is_alike;) {
        const cairn_instance of_a = cairn_world_next_instance(world, a, last);
        const cairn_instance of_b = cairn_world_next_instance(world, b, last);
        if (of_a.system == NULL) {
            return of_b.system == NULL;
        }
        is_alike = are_instances_alike(of_a, of_b);
        last = of_a.system;
    }
    return false;
}

static void top_up_stacks(cairn_self* self, cairn_berth berth)
{
    const cairn_item_settings* settings = self->settings;
    const cairn_item_state* state = self->state;
    const cairn_world* world = cairn_world_of(self);
    const cairn_entity itself = cairn_entity_of(self);
    for (cairn_entity other = {0}; !cairn_entity_is_null(other = cairn_next_in(world, berth, other));) {
        cairn_item_state* stack = item_of(world, other).state;
        // An empty one has been spent, and goes when this frame ends.
        if (stack != NULL && stack != state && stack->count > 0 && stack->count < settings->stack &&
            are_alike(world, itself, other)) {
            const uint32_t room = settings->stack - stack->count;
            const uint32_t moved = state->count < room ? state->count : room;
            stack->count += moved;
            cairn_shrink_stack(self, moved);
        }
    }
}

static void move(cairn_self* self, cairn_entity item, cairn_berth to)
{
    cairn_detach(self, item, cairn_world_holder_of(cairn_world_of(self), item));
    if (!cairn_entity_is_null(to.holder)) {
        cairn_attach(self, item, to.holder, to.slot);
        return;
    }
    cairn_locate_query here = {0};
    CAIRN_ASK(self, item, cairn_locate_query, &here);
    cairn_random random = cairn_draw(self);
    const float angle = here.facing + cairn_random_between(&random, -DROP_SPREAD, DROP_SPREAD);
    CAIRN_DEFER(self, item, 1, cairn_tumble_event,
                .delta = cairn_vec2_scale(cairn_vec2_from_angle(angle), DROP_DISTANCE));
}

// The one that is split off is made afresh, which will not do for what is an item only by a grant.
static cairn_entity let_go_of_one(cairn_self* self)
{
    const cairn_item_state* state = self->state;
    const cairn_world* world = cairn_world_of(self);
    const cairn_entity itself = cairn_entity_of(self);
    const cairn_name preset = cairn_world_preset_of(world, itself);
    const cairn_locate_query here = cairn_locate_self(self);
    if (state->count == 1 || !here.found ||
        cairn_preset_settings(cairn_world_registry(world), preset, &cairn_item_system) != self->settings) {
        cairn_detach(self, itself, cairn_world_holder_of(world, itself));
        return itself;
    }
    const cairn_entity one = cairn_spawn(self, preset);
    CAIRN_BRIEF(self, one, cairn_portion_event, .count = 1);
    CAIRN_BRIEF(self, one, cairn_split_event, .stack = itself);
    CAIRN_BRIEF(self, one, cairn_teleport_event, .position = here.position, .facing = here.facing,
                .scale = here.scale);
    cairn_shrink_stack(self, cairn_entity_is_null(one) ? 0 : 1);
    return one;
}

void cairn_transfer_item(cairn_self* self, cairn_transfer_event* transfer)
{
    cairn_item_state* state = self->state;
    const int64_t frame = cairn_this_frame(self);
    if (state->count == 0 || state->moved_in == frame) {
        cairn_cancel(self, state->moved_in == frame ? "another had it first" : "it is spent");
        return;
    }
    state->moved_in = frame;
    if (transfer->flight.range > 0) {
        transfer->count = 1;
        cairn_send(self, let_go_of_one(self), 1, CAIRN_EVENT_DEF(cairn_launch_event), &transfer->flight);
        return;
    }
    const uint32_t count = state->count;
    const bool ousts = !cairn_entity_is_null(transfer->ousted);
    top_up_stacks(self, transfer->to);
    // A stack that has been topped up keeps its slot, and what is left over stays where it was.
    if (state->count == 0 || (ousts && state->count < count)) {
        transfer->count = count - state->count;
        return;
    }
    transfer->count = count;
    if (ousts) {
        move(self, transfer->ousted, transfer->ousted_to);
    }
    move(self, cairn_entity_of(self), transfer->to);
}
