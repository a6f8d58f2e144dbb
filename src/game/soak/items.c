// The rule that no item is lost or doubled.
//
// For each preset, the items that were there a frame ago must still add up to as many, counting any that were
// split off them since. They may add up to fewer only if something used one up, or it was far enough away for
// the level to forget it.
#include "game/soak/watch.h"
#include "systems/items/item.h"
#include "systems/surroundings.h"

// Zero for what is no longer an item, or is muted or stowed.
static uint32_t count_of(const cairn_watch* watch, cairn_entity entity)
{
    const cairn_instance item = cairn_world_instance(watch->world, entity, watch->item_system);
    const bool is_live =
        item.system != NULL && item.mute_count == 0 && !cairn_world_is_stowed(watch->world, entity);
    return is_live ? ((const cairn_item_state*)item.state)->count : 0;
}

static bool has_spent(const cairn_watch* watch, cairn_entity holder)
{
    return !cairn_entity_is_null(holder) &&
           (cairn_watch_has_seen(watch, CAIRN_EVENT_DEF(cairn_spend_event), holder) ||
            has_spent(watch, cairn_world_holder_of(watch->world, holder)));
}

static bool may_dwindle(const cairn_watch* watch, const cairn_sighted_item* item)
{
    return item->is_far || has_spent(watch, item->holder) ||
           cairn_watch_has_seen(watch, CAIRN_EVENT_DEF(cairn_spend_event), item->entity) ||
           cairn_watch_has_seen(watch, CAIRN_EVENT_DEF(cairn_used_event), item->entity) ||
           cairn_watch_has_seen(watch, CAIRN_EVENT_DEF(cairn_impact_event), item->entity) ||
           cairn_watch_has_seen(watch, CAIRN_EVENT_DEF(cairn_died_event), item->entity);
}

// Marks the events that only move items about, by their ids.
static void mark_handling(cairn_watch* watch)
{
    static const char* const names[] = {"take", "equip", "drop", "throw", "transfer"};
    cairn_table_clear(&watch->marks);
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(names); i++) {
        const cairn_event_def* event =
            cairn_registry_find_event(watch->game->def.registry, cairn_name_of(names[i]));
        for (cairn_event_cursor cursor = {0}; cairn_world_next_event(watch->world, event, &cursor);) {
            cairn_watch_mark(watch, cursor.id.number);
        }
    }
}

static int64_t count_split_off(const cairn_watch* watch, cairn_name preset)
{
    int64_t count = 0;
    for (uint32_t i = 0; i < watch->entities.count; i++) {
        const cairn_entity entity = watch->entities.items[i];
        if (cairn_name_equals(cairn_world_preset_of(watch->world, entity), preset) &&
            cairn_watch_is_marked(
                watch, cairn_world_instance(watch->world, entity, watch->item_system).cause.number)) {
            count += count_of(watch, entity);
        }
    }
    return count;
}

static bool does_preset_add_up(cairn_watch* watch, const cairn_sighted_item* suspect)
{
    int64_t gain = count_split_off(watch, suspect->preset);
    int64_t excused = 0;
    for (uint32_t i = 0; i < watch->items.count; i++) {
        const cairn_sighted_item* item = &watch->items.items[i];
        if (cairn_name_equals(item->preset, suspect->preset)) {
            const uint32_t count = count_of(watch, item->entity);
            const bool is_silent = count == 0 && cairn_world_is_alive(watch->world, item->entity);
            gain += (int64_t)count - item->count;
            excused += is_silent || may_dwindle(watch, item) ? item->count : 0;
        }
    }
    if (gain > 0 || gain + excused < 0) {
        cairn_text_format(&watch->finding, "an item was %s: ", gain > 0 ? "doubled" : "lost");
        cairn_watch_name(watch, suspect->entity, suspect->preset);
        return false;
    }
    return true;
}

static bool do_items_add_up(cairn_watch* watch)
{
    mark_handling(watch);
    const bool were_any_handled = watch->marks.count > 0;
    for (uint32_t i = 0; i < watch->items.count; i++) {
        const cairn_sighted_item* item = &watch->items.items[i];
        if ((were_any_handled || count_of(watch, item->entity) != item->count) &&
            !does_preset_add_up(watch, item)) {
            return false;
        }
    }
    return true;
}

// Returns false for an item that is loose and nowhere, which only chaos can excuse.
static bool sight(cairn_watch* watch, cairn_entity entity, cairn_focus focus)
{
    const cairn_entity owner = cairn_outermost_holder(watch->world, entity);
    const cairn_locate_query place = cairn_game_locate(watch->game, owner);
    const cairn_sighted_item item = {
        entity, cairn_world_holder_of(watch->world, entity), cairn_world_preset_of(watch->world, entity),
        count_of(watch, entity),
        .is_far = !place.found || cairn_vec2_distance(place.position, focus.position) > focus.radius};
    if (item.count > 0 && !CAIRN_ARRAY_PUSH(watch->allocator, &watch->items, item)) {
        watch->lacks_memory = true;
    }
    if (!place.found && cairn_entity_equals(owner, entity) && !cairn_run_of(watch->game)->is_chaotic) {
        cairn_watch_name(watch, entity, item.preset);
        cairn_text_add(&watch->finding, " is lost: nothing holds it, and it is nowhere");
        return false;
    }
    return true;
}

bool cairn_watch_items(cairn_watch* watch)
{
    cairn_watch_list(watch, "item");
    bool is_well = watch->has_travelled || do_items_add_up(watch);
    const cairn_focus focus = cairn_focus_of(watch->game);
    watch->items.count = 0;
    for (uint32_t i = 0; is_well && i < watch->entities.count; i++) {
        is_well = sight(watch, watch->entities.items[i], focus);
    }
    return is_well;
}
