// What the autopilot knows of its own body, and of items.
#include "base/value.h"
#include "game/autopilot/senses/inside.h"
#include "game/carrying.h"
#include "systems/items/item.h"

#include <cairn/systems/sight.h>

static const cairn_field* find_setting(const cairn_instance* instance, const char* field)
{
    return instance->system != NULL && instance->system->settings != NULL
               ? cairn_type_find_field(instance->system->settings, field)
               : NULL;
}

float cairn_number_setting(const cairn_senses* senses, cairn_entity entity, const char* system,
                           const char* field)
{
    const cairn_instance instance = cairn_world_instance(senses->world, entity, cairn_name_of(system));
    const cairn_field* found = find_setting(&instance, field);
    return found != NULL
               ? (float)cairn_value_get_number(found->type, cairn_field_in(found, instance.settings))
               : 0;
}

cairn_name cairn_name_setting(const cairn_senses* senses, cairn_entity entity, const char* system,
                              const char* field)
{
    const cairn_instance instance = cairn_world_instance(senses->world, entity, cairn_name_of(system));
    const cairn_field* found = find_setting(&instance, field);
    return found != NULL ? *(const cairn_name*)cairn_field_in(found, instance.settings) : (cairn_name){0};
}

cairn_felt_blow cairn_blow_of(const cairn_senses* senses, cairn_entity entity)
{
    cairn_blow_query blow = {0};
    CAIRN_ASK(senses->host, entity, cairn_blow_query, &blow);
    const cairn_move* move = CAIRN_DEFINITION(senses->host, cairn_move, blow.first_move);
    if (move == NULL) {
        return (cairn_felt_blow){0};
    }
    return (cairn_felt_blow){
        .damage = blow.damage * move->power,
        .reach = blow.reach,
        .lunge = move->unskippable > 0 ? move->distance * move->strike / move->unskippable : 0,
        .strike = move->strike,
        .recovery = cairn_max(move->unskippable, move->strike),
        .stamina = move->stamina};
}

// Copies up to `capacity`, and returns how many.
static uint32_t copy_gauges(const cairn_senses* senses, cairn_entity entity, cairn_felt_gauge* gauges,
                            uint32_t capacity)
{
    cairn_gauges_query all = {0};
    CAIRN_ASK(senses->host, entity, cairn_gauges_query, &all);
    const uint32_t count = all.gauges.count < capacity ? all.gauges.count : capacity;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_gauge* gauge = &all.gauges.items[i];
        gauges[i] = (cairn_felt_gauge){gauge->name, gauge->value, gauge->max};
    }
    CAIRN_ARRAY_FREE(cairn_heap(senses->host), &all.gauges);
    return count;
}

static bool can_dodge(const cairn_senses* senses)
{
    const cairn_move* move = CAIRN_DEFINITION(senses->host, cairn_move,
                                              cairn_name_setting(senses, senses->player, "dodge", "move"));
    cairn_effort_query effort = {.cost = move != NULL ? move->stamina : 0};
    CAIRN_ASK(senses->host, senses->player, cairn_effort_query, &effort);
    return move != NULL && !effort.too_tired;
}

bool cairn_sense_body(const cairn_senses* senses, cairn_felt_body* body)
{
    if (!senses->here.found) {
        return false;
    }
    const cairn_entity player = senses->player;
    const cairn_entity held =
        cairn_next_in(senses->world, (cairn_berth){player, cairn_name_of("right_hand")}, (cairn_entity){0});
    cairn_motion_query motion = {0};
    cairn_activity_query activity = {0};
    cairn_fire_event fire = {0};
    CAIRN_ASK(senses->host, player, cairn_motion_query, &motion);
    CAIRN_ASK(senses->host, player, cairn_activity_query, &activity);
    if (cairn_senses_find(senses, held, "gun")) {
        CAIRN_ASK(senses->host, held, cairn_fire_event, &fire);
    }
    *body = (cairn_felt_body){
        .entity = player,
        .position = senses->here.position,
        .speed = motion.top_speed,
        .is_busy = activity.busy,
        .is_armed = cairn_senses_find(senses, held, "weapon"),
        .can_dodge = can_dodge(senses),
        .can_block = cairn_senses_find(senses, player, "guard"),
        .gun_range = fire.range,
        .light = ((const cairn_ambient*)cairn_resource(senses->host, &cairn_ambient_resource))->light,
        .blow = cairn_blow_of(senses, player),
    };
    body->blow.reach *= senses->here.scale;
    body->gauge_count = copy_gauges(senses, player, body->gauges, CAIRN_MOST_GAUGES);
    return true;
}

static cairn_item_use use_of(const cairn_senses* senses, cairn_entity item, cairn_name slot)
{
    static const struct {
        const char* system;
        cairn_item_use use;
    } uses[] = {
        {"key", CAIRN_ITEM_KEY},
        {"lockpick", CAIRN_ITEM_KEY},
        {"gun", CAIRN_ITEM_GUN},
        {"weapon", CAIRN_ITEM_BLADE},
        {"gun_part", CAIRN_ITEM_PART},
        {"wick", CAIRN_ITEM_LAMP},
        {"restorative", CAIRN_ITEM_REMEDY},
    };
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(uses); i++) {
        if (cairn_senses_find(senses, item, uses[i].system)) {
            return uses[i].use;
        }
    }
    const bool is_for_a_hand = cairn_name_equals(slot, cairn_name_of("right_hand")) ||
                               cairn_name_equals(slot, cairn_name_of("left_hand"));
    return cairn_name_is_empty(slot) || is_for_a_hand ? CAIRN_ITEM_JUNK : CAIRN_ITEM_APPAREL;
}

static void appraise_gun(const cairn_senses* senses, cairn_appraisal* gun)
{
    cairn_fire_event fire = {0};
    cairn_supply_query supply = {.kind = cairn_name_setting(senses, gun->entity, "chamber", "ammunition")};
    CAIRN_ASK(senses->host, gun->entity, cairn_fire_event, &fire);
    CAIRN_ASK(senses->host, senses->player, cairn_supply_query, &supply);
    gun->shot = fire.damage * (float)fire.pellets;
    gun->spread = fire.spread;
    gun->rate = fire.rate;
    gun->ammunition = supply.kind;
    gun->supply = supply.count;
    copy_gauges(senses, gun->entity, &gun->store, 1);
}

static void appraise_lamp(const cairn_senses* senses, cairn_appraisal* lamp)
{
    cairn_glow_query glow = {0};
    CAIRN_ASK(senses->host, lamp->entity, cairn_glow_query, &glow);
    lamp->is_lit = glow.radius > 0;
    copy_gauges(senses, lamp->entity, &lamp->store, 1);
}

cairn_appraisal cairn_sense_item(const cairn_senses* senses, const cairn_felt_body* body, cairn_entity item)
{
    const cairn_instance instance = cairn_world_instance(senses->world, item, cairn_name_of("item"));
    cairn_appraisal found = {.entity = item, .preset = cairn_world_preset_of(senses->world, item)};
    if (instance.system == NULL) {
        return found;
    }
    const cairn_item_settings* settings = instance.settings;
    found.kind = cairn_name_is_empty(settings->kind) ? found.preset : settings->kind;
    found.slot = settings->slots.count > 0 ? settings->slots.items[0] : (cairn_name){0};
    found.use = use_of(senses, item, found.slot);
    found.count = ((const cairn_item_state*)instance.state)->count;
    found.weight = settings->weight;
    found.is_equipped = cairn_is_listed(&settings->slots, cairn_world_slot_of(senses->world, item));
    if (found.use == CAIRN_ITEM_BLADE) {
        found.blow = cairn_blow_of(senses, item);
    } else if (found.use == CAIRN_ITEM_GUN) {
        appraise_gun(senses, &found);
    } else if (found.use == CAIRN_ITEM_LAMP) {
        appraise_lamp(senses, &found);
    } else if (found.use == CAIRN_ITEM_APPAREL) {
        found.soak = cairn_number_setting(senses, item, "armor", "soak");
        found.fortifies = cairn_number_setting(senses, item, "fortify", "amount");
        found.holds = cairn_number_setting(senses, item, "bag", "capacity");
    }
    for (uint32_t i = 0; found.use == CAIRN_ITEM_REMEDY && i < body->gauge_count; i++) {
        cairn_remedy_query remedy = {.gauge = body->gauges[i].name};
        CAIRN_ASK(senses->host, item, cairn_remedy_query, &remedy);
        found.mends[i] = remedy.amount;
    }
    return found;
}

uint32_t cairn_sense_belongings(const cairn_senses* senses, const cairn_felt_body* body,
                                cairn_appraisal* items)
{
    uint32_t count = 0;
    for (cairn_entity item = {0};
         count < CAIRN_MOST_CARRIED &&
         !cairn_entity_is_null(item = cairn_next_carried(senses->world, senses->player, item));) {
        items[count++] = cairn_sense_item(senses, body, item);
    }
    return count;
}

bool cairn_sense_room_for(const cairn_senses* senses, cairn_entity item)
{
    return cairn_has_room_for(senses->host, senses->player, item);
}

cairn_entity cairn_sense_rival(const cairn_senses* senses, cairn_entity item)
{
    const cairn_berth berth = cairn_berth_to_equip(senses->host, senses->player, item);
    return cairn_entity_is_null(berth.holder) ? (cairn_entity){0} : cairn_blocker_of(senses->world, berth);
}
