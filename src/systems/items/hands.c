#include "systems/activity.h"
#include "systems/items/handling.h"
#include "systems/items/topic.h"
#include "systems/surroundings.h"

#define RIGHT_HAND "right_hand"
#define LEFT_HAND "left_hand"

CAIRN_STRUCT(hands_settings,
             (float, reach, "How far off it can pick things up.", .initial = CAIRN_USUAL_REACH, .unit = "m",
              CAIRN_RANGE(0, 100)),
             (float, throw_range, "How far it throws something weightless.", .initial = 12, .unit = "m",
              CAIRN_RANGE(0.1, 1000)),
             (float, throw_speed, "How fast it throws that.", .initial = 18, .unit = "m/s",
              CAIRN_RANGE(1, 1000)),
             (float, heft, "The weight that it throws half as far.", .initial = 3, .unit = "kg",
              CAIRN_RANGE(0.001, 10000)),
             (float, throw_damage, "What that weight takes when it hits. None takes twice as much.",
              .initial = 3, .unit = "hp", CAIRN_RANGE(0, 1e9)),
             (cairn_name, throw_type, "Of that damage.", .initial_text = "blunt",
              .refers_to = "damage_types"),
             (cairn_name, throw_move, "What it plays as it throws, if anything. It lets go at the strike.",
              .initial_text = "throw", .refers_to = "moves"));

CAIRN_STRUCT(hands_state, (int64_t, busy_until, "The last frame of its latest deed."));

CAIRN_STRUCT(let_fly_event, (cairn_entity, item, "What is thrown."),
             (cairn_vec2, direction, "Where to, with length 1."));
CAIRN_EVENT(let_fly_event, "let_fly", "The wind-up of a throw is over.");

static bool take_turn(cairn_self* self, const cairn_event_def* event, const void* fields)
{
    hands_state* state = self->state;
    return cairn_take_turn(self, &state->busy_until, event, fields);
}

static cairn_entity in_hand(const cairn_self* self, const char* hand)
{
    return cairn_next_in(cairn_world_of(self), (cairn_berth){cairn_entity_of(self), cairn_name_of(hand)},
                         (cairn_entity){0});
}

static cairn_entity or_in_hand(const cairn_self* self, cairn_entity item)
{
    item = cairn_entity_is_null(item) ? in_hand(self, RIGHT_HAND) : item;
    return cairn_entity_is_null(item) ? in_hand(self, LEFT_HAND) : item;
}

static cairn_vec2 or_ahead(cairn_self* self, cairn_vec2 direction)
{
    direction = cairn_vec2_normalize(direction);
    return cairn_vec2_is_zero(direction) ? cairn_vec2_from_angle(cairn_locate_self(self).facing) : direction;
}

CAIRN_ON(cairn_take_event, take)
{
    const hands_settings* settings = self->settings;
    if (take_turn(self, CAIRN_EVENT_DEF(cairn_take_event), event)) {
        cairn_take_item(self, event, settings->reach);
    }
}

CAIRN_ON(cairn_equip_event, equip)
{
    const hands_settings* settings = self->settings;
    if (!event->is_handled && take_turn(self, CAIRN_EVENT_DEF(cairn_equip_event), event)) {
        event->is_handled = true;
        cairn_equip_item(self, event->item, settings->reach);
    }
}

CAIRN_ON(cairn_drop_event, drop)
{
    const cairn_entity item = or_in_hand(self, event->item);
    if (!take_turn(self, CAIRN_EVENT_DEF(cairn_drop_event), event) || !cairn_check_removable(self, item)) {
        return;
    }
    if (cairn_count_stack(self, item) > 0) {
        CAIRN_SEND(self, item, cairn_transfer_event, .to = {.holder = {0}});
    } else { // It is no item, so it would not hear.
        cairn_detach(self, item, cairn_world_holder_of(cairn_world_of(self), item));
    }
}

static cairn_launch_event flight_of(cairn_self* self, float weight, cairn_vec2 direction)
{
    const hands_settings* settings = self->settings;
    const float ease = settings->heft / (settings->heft + cairn_max(0, weight));
    return (cairn_launch_event){.velocity = cairn_vec2_scale(direction, settings->throw_speed * sqrtf(ease)),
                                .range = settings->throw_range * ease,
                                .sender = cairn_entity_of(self),
                                .damage = 2 * settings->throw_damage * (1 - ease),
                                .type = settings->throw_type};
}

// `own_move` is one that does not count as being busy.
static bool can_throw(cairn_self* self, cairn_entity item, cairn_name own_move)
{
    if (!cairn_check_removable(self, item)) {
        return false;
    }
    const cairn_activity_query activity = cairn_activity_of(self, cairn_entity_of(self));
    const bool is_busy =
        activity.busy && (cairn_name_is_empty(own_move) || !cairn_name_equals(activity.move, own_move));
    if (is_busy || cairn_count_stack(self, item) == 0) {
        cairn_cancel(self, is_busy ? "it is in the middle of a move" : "there is no item to throw");
        return false;
    }
    return true;
}

static void send_flying(cairn_self* self, cairn_entity item, cairn_vec2 direction)
{
    const float weight = cairn_weigh(self, item) / (float)cairn_count_stack(self, item);
    CAIRN_SEND(self, item, cairn_transfer_event, .flight = flight_of(self, weight, direction));
}

// It goes by the move's timing and not by `strike`, which a body without animation never raises.
CAIRN_ON(cairn_throw_event, wind_up)
{
    const hands_settings* settings = self->settings;
    hands_state* state = self->state;
    const cairn_entity item = or_in_hand(self, event->item);
    if (!take_turn(self, CAIRN_EVENT_DEF(cairn_throw_event), event) ||
        !can_throw(self, item, (cairn_name){0})) {
        return;
    }
    const cairn_vec2 direction = or_ahead(self, event->direction);
    const cairn_move* move = CAIRN_DEFINITION(self, cairn_move, settings->throw_move);
    const uint32_t delay = move != NULL ? cairn_frames_in(move->strike) : 0;
    if (move != NULL) {
        CAIRN_RAISE(self, cairn_perform_event, .direction = direction, .move = settings->throw_move);
        state->busy_until++; // Until the move has begun, nothing else would stop a second throw.
    }
    if (delay > 0) {
        CAIRN_DEFER(self, cairn_entity_of(self), delay, let_fly_event, .item = item, .direction = direction);
    } else {
        send_flying(self, item, direction);
    }
}

CAIRN_ON(let_fly_event, let_fly)
{
    const hands_settings* settings = self->settings;
    if (take_turn(self, CAIRN_EVENT_DEF(let_fly_event), event) &&
        can_throw(self, event->item, settings->throw_move)) {
        send_flying(self, event->item, event->direction);
    }
}

CAIRN_ON(cairn_use_event, use)
{
    hands_state* state = self->state;
    const cairn_entity item = or_in_hand(self, event->item);
    if (take_turn(self, CAIRN_EVENT_DEF(cairn_use_event), event) && cairn_check_carried(self, item)) {
        CAIRN_DEFER(self, item, 1, cairn_used_event, .user = cairn_entity_of(self),
                    .direction = or_ahead(self, event->direction));
        state->busy_until++; // The item must stay where it is until it has heard.
    }
}

CAIRN_ON(cairn_reach_query, tell_nearest)
{
    const hands_settings* settings = self->settings;
    event->item = cairn_nearest_item(self, settings->reach);
}

CAIRN_ON(cairn_room_query, offer_grip)
{
    if (cairn_name_equals(event->slot, cairn_name_of(RIGHT_HAND)) ||
        cairn_name_equals(event->slot, cairn_name_of(LEFT_HAND))) {
        event->use = CAIRN_SLOT_GRIP;
    }
}

const cairn_system_def cairn_hands_system = {
    .name = "hands",
    .help = "Lets the entity hold items, and take, equip, drop, throw and use them.",
    .order = CAIRN_ORDER_ABILITY,
    .settings = CAIRN_TYPE(hands_settings),
    .state = CAIRN_TYPE(hands_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&take, &equip, &drop, &wind_up, &let_fly, &use, &tell_nearest, &offer_grip),
    .slots = CAIRN_SLOTS({RIGHT_HAND, 1, .relays_all = true}, {LEFT_HAND, 1, .relays_all = true}),
};
