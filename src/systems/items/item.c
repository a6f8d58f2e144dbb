#define CAIRN_ITEM_SYSTEM_TABLES 1
#include "systems/items/item.h"
#include "systems/surroundings.h"

#define ITEM_RADIUS 0.2F // Metres, all of these.
#define LEAST_SCATTER 0.4F
#define MOST_SCATTER 1.3F

static cairn_name or_preset(const cairn_self* self, cairn_name name)
{
    return cairn_name_is_empty(name) ? cairn_world_preset_of(cairn_world_of(self), cairn_entity_of(self))
                                     : name;
}

static bool is_of_kind(const cairn_self* self, cairn_name kind)
{
    const cairn_item_settings* settings = self->settings;
    return !cairn_name_is_empty(kind) && cairn_name_equals(or_preset(self, settings->kind), kind);
}

static void count_out(cairn_self* self)
{
    const cairn_item_settings* settings = self->settings;
    cairn_item_state* state = self->state;
    state->count = state->count > 0 ? state->count : settings->count;
}

CAIRN_ON(cairn_portion_event, take_portion)
{
    const cairn_item_settings* settings = self->settings;
    cairn_item_state* state = self->state;
    if (state->count == 0) {
        state->count = event->count < settings->stack ? event->count : settings->stack;
    }
}

void cairn_shrink_stack(cairn_self* self, uint32_t count)
{
    cairn_item_state* state = self->state;
    state->count -= count;
    if (count > 0 && state->count == 0) {
        cairn_vanish(self);
    }
}

static void pay(cairn_self* self, cairn_spend_event* owed)
{
    const cairn_item_state* state = self->state;
    const uint32_t paid = owed->count < state->count ? owed->count : state->count;
    owed->count -= paid;
    cairn_shrink_stack(self, paid);
    if (paid > 0) {
        CAIRN_SEND(self, owed->payee, cairn_paid_event, .kind = owed->kind, .count = paid);
    }
}

CAIRN_ON(cairn_spend_event, pay_for_itself)
{
    if (cairn_name_is_empty(event->kind)) {
        pay(self, event);
    }
}

CAIRN_ON(cairn_spend_event, pay_for_holder)
{
    if (is_of_kind(self, event->kind)) {
        pay(self, event);
    }
}

CAIRN_ON(cairn_supply_query, add_supply)
{
    const cairn_item_state* state = self->state;
    event->count += is_of_kind(self, event->kind) ? state->count : 0;
}

CAIRN_ON(cairn_weight_query, add_weight)
{
    const cairn_item_settings* settings = self->settings;
    const cairn_item_state* state = self->state;
    event->weight += settings->weight * (float)state->count;
}

CAIRN_ON(cairn_describe_query, describe)
{
    const cairn_item_settings* settings = self->settings;
    const cairn_item_state* state = self->state;
    if (cairn_is_described(self, event)) {
        event->title = or_preset(self, settings->title);
        event->description = settings->description;
        event->icon = cairn_model_of_self(self);
        event->count = state->count;
    }
}

CAIRN_ON(cairn_fit_query, tell_fit)
{
    const cairn_item_settings* settings = self->settings;
    event->choice_count = settings->slots.count;
    for (uint32_t i = settings->slots.count; i > 0; i--) {
        event->choice = cairn_name_equals(settings->slots.items[i - 1], event->slot) ? i : event->choice;
    }
}

CAIRN_ON(cairn_transfer_event, be_moved)
{
    cairn_transfer_item(self, event);
}

static void fall_from_the_dead(cairn_self* self)
{
    cairn_vitals_query vitals = {0};
    CAIRN_ASK(self, cairn_own_holder(self), cairn_vitals_query, &vitals);
    if (vitals.max_health > 0 && vitals.health <= 0) {
        cairn_random random = cairn_draw(self);
        const cairn_vec2 way = cairn_vec2_from_angle(cairn_random_between(&random, -CAIRN_PI, CAIRN_PI));
        CAIRN_RAISE(self, cairn_tumble_event,
                    .delta =
                        cairn_vec2_scale(way, cairn_random_between(&random, LEAST_SCATTER, MOST_SCATTER)));
    }
}

CAIRN_ON(cairn_tumble_event, roll_clear)
{
    const cairn_locate_query here = cairn_locate_self(self);
    if (here.found && !cairn_is_held(self)) {
        const cairn_vec2 rest =
            cairn_space_slide(cairn_space_of(self), here.position, ITEM_RADIUS, event->delta,
                              cairn_others_in(self, 1U << CAIRN_LAYER_OBSTACLES));
        CAIRN_RAISE(self, cairn_displace_event, .delta = cairn_vec2_subtract(rest, here.position),
                    .face = event->delta, .turn = CAIRN_PI);
    }
}

static void lie_about(cairn_self* self)
{
    cairn_occupy(self, CAIRN_LAYER_ITEMS, (cairn_shape){0});
}

static void be_gone(cairn_self* self)
{
    cairn_vacate(self, CAIRN_LAYER_ITEMS);
}

const cairn_system_def cairn_item_system = {
    .name = "item",
    .help = "Makes the entity something that can be picked up, stacked, weighed and spent.",
    .order = CAIRN_ORDER_WALK,
    .settings = CAIRN_TYPE(cairn_item_settings),
    .state = CAIRN_TYPE(cairn_item_state),
    .own = CAIRN_HANDLERS(&take_portion, &pay_for_itself, &add_weight, &describe, &tell_fit, &be_moved,
                          &roll_clear),
    .carried = CAIRN_HANDLERS(&pay_for_holder, &add_supply, &add_weight, &describe),
    .start = count_out,
    .detaching = fall_from_the_dead,
    .enter = lie_about,
    .leave = be_gone,
};
