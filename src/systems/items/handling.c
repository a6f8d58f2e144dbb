#include "systems/items/handling.h"
#include "systems/standard.h"

#include "systems/surroundings.h"

enum {
    MOST_CONSIDERED = 32 // Of the items within reach.
};

static bool refuse(cairn_self* self, const char* reason)
{
    cairn_cancel(self, reason);
    return false;
}

// What a player could not have foreseen, they are told.
static bool explain(cairn_self* self, const char* reason, const char* text)
{
    CAIRN_RAISE(self, cairn_tell_event, .text = cairn_name_of(text), .tone = CAIRN_TONE_WARNING);
    return refuse(self, reason);
}

bool cairn_take_turn(cairn_self* self, int64_t* busy_until, const cairn_event_def* event, const void* fields)
{
    const int64_t frame = cairn_this_frame(self);
    if (frame <= *busy_until) {
        cairn_send(self, cairn_entity_of(self), 1, event, fields);
        return refuse(self, "it is put off for a frame, behind another deed");
    }
    *busy_until = frame;
    return true;
}

uint32_t cairn_count_stack(cairn_self* self, cairn_entity item)
{
    cairn_describe_query description = {0};
    CAIRN_ASK(self, item, cairn_describe_query, &description);
    return description.count;
}

// What lies on the first obstacle in the way, as on a table, is not behind it.
static bool is_behind_a_wall(cairn_self* self, cairn_vec2 from, cairn_vec2 to)
{
    const cairn_space* space = cairn_space_of(self);
    const cairn_filter walls = cairn_others_in(self, 1U << CAIRN_LAYER_OBSTACLES);
    cairn_hit there;
    cairn_hit back;
    return cairn_space_cast_ray(space, from, to, walls, &there) &&
           !(cairn_space_cast_ray(space, to, from, walls, &back) && back.distance == 0 &&
             cairn_entity_equals(back.entity, there.entity));
}

static bool is_in_reach(cairn_self* self, cairn_entity item, float reach)
{
    const cairn_world* world = cairn_world_of(self);
    const cairn_locate_query here = cairn_locate_self(self);
    cairn_locate_query there = {0};
    CAIRN_ASK(self, item, cairn_locate_query, &there);
    return here.found && there.found && cairn_entity_is_null(cairn_world_holder_of(world, item)) &&
           !cairn_entity_equals(item, cairn_outermost_holder(world, cairn_entity_of(self))) &&
           cairn_vec2_distance(here.position, there.position) <= reach &&
           !is_behind_a_wall(self, here.position, there.position);
}

cairn_entity cairn_nearest_item(cairn_self* self, float reach)
{
    cairn_hit hits[MOST_CONSIDERED];
    const uint32_t count =
        cairn_space_nearest(cairn_space_of(self), cairn_locate_self(self).position, reach,
                            cairn_others_in(self, 1U << CAIRN_LAYER_ITEMS), hits, MOST_CONSIDERED);
    for (uint32_t i = 0; i < count; i++) {
        if (is_in_reach(self, hits[i].entity, reach)) {
            return hits[i].entity;
        }
    }
    return (cairn_entity){0};
}

static bool is_carried(const cairn_self* self, cairn_entity item)
{
    return cairn_is_within(cairn_world_of(self), item, cairn_entity_of(self));
}

bool cairn_check_carried(cairn_self* self, cairn_entity item)
{
    return is_carried(self, item) || refuse(self, "it carries no such item");
}

bool cairn_check_removable(cairn_self* self, cairn_entity item)
{
    cairn_cling_query grip = {0};
    CAIRN_ASK(self, item, cairn_cling_query, &grip);
    return cairn_check_carried(self, item) &&
           (!grip.clings || explain(self, "an item will not come off", "log.clings"));
}

static bool check_available(cairn_self* self, cairn_entity item, float reach)
{
    if (cairn_count_stack(self, item) == 0) {
        return refuse(self, "there is no item to take");
    }
    if (is_carried(self, item)) {
        return cairn_check_removable(self, item);
    }
    return is_in_reach(self, item, reach) || refuse(self, "the item is out of reach");
}

static void run_errand(cairn_self* self, cairn_errand errand)
{
    cairn_transfer_event transfer = {.to = cairn_find_berth(self, errand)};
    if (cairn_entity_is_null(transfer.to.holder)) {
        explain(self, "there is no room for the item", "log.no_room");
        return;
    }
    transfer.ousted = cairn_blocker_of(cairn_world_of(self), transfer.to);
    if (!cairn_entity_is_null(transfer.ousted)) {
        if (!cairn_check_removable(self, transfer.ousted)) {
            return;
        }
        transfer.ousted_to =
            cairn_find_berth(self, (cairn_errand){CAIRN_AIM_STORE, transfer.ousted, .leaving = errand.item});
    }
    cairn_send(self, errand.item, 0, CAIRN_EVENT_DEF(cairn_transfer_event), &transfer);
}

void cairn_take_item(cairn_self* self, const cairn_take_event* take, float reach)
{
    const cairn_entity item = cairn_entity_is_null(take->item) ? cairn_nearest_item(self, reach) : take->item;
    if (check_available(self, item, reach)) {
        run_errand(self, (cairn_errand){CAIRN_AIM_CARRY, item, .only = {take->into, take->slot}});
    }
}

void cairn_equip_item(cairn_self* self, cairn_entity item, float reach)
{
    if (!check_available(self, item, reach)) {
        return;
    }
    if (cairn_is_equipped(self, item)) {
        const cairn_berth store =
            cairn_find_berth(self, (cairn_errand){.aim = CAIRN_AIM_STORE, .item = item});
        CAIRN_SEND(self, item, cairn_transfer_event, .to = store);
    } else {
        run_errand(self, (cairn_errand){.aim = CAIRN_AIM_EQUIP, .item = item});
    }
}
