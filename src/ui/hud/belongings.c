// What the player carries, and which item is selected.
#include "ui/hud/hud.h"

typedef struct listing {
    cairn_belongings* list;
    cairn_allocator allocator;
    const cairn_viewer* viewer;
    cairn_slot_use part;
    uint32_t last_number;
    bool failed;
} listing;

static void list_holder(listing* job, cairn_entity holder);

static void list_slot(listing* job, cairn_berth berth)
{
    const cairn_world* world = job->viewer->world;
    const bool is_direct = cairn_entity_equals(berth.holder, job->viewer->player);
    if (is_direct && cairn_room_in(job->viewer->host, berth).use != job->part) {
        return;
    }
    for (cairn_entity item = {0}; !cairn_entity_is_null(item = cairn_next_in(world, berth, item));) {
        const cairn_belonging entry = {item, job->part, is_direct ? ++job->last_number : 0};
        job->failed = !CAIRN_ARRAY_PUSH(job->allocator, &job->list->all, entry) || job->failed;
        list_holder(job, item);
    }
}

// In the order of the slots, so that the hat is always before the boots.
static void list_holder(listing* job, cairn_entity holder)
{
    const cairn_world* world = job->viewer->world;
    for (cairn_instance on = cairn_world_next_instance(world, holder, NULL); on.system != NULL;
         on = cairn_world_next_instance(world, holder, on.system)) {
        for (const cairn_slot_def* slot = on.system->slots; slot != NULL && slot->name != NULL; slot++) {
            list_slot(job, (cairn_berth){holder, cairn_name_of(slot->name)});
        }
    }
}

// A body that carries nothing leaves the selection alone, so it is still there after a spell in a wolf.
static void find_selected(cairn_belongings* list)
{
    if (list->all.count == 0) {
        return;
    }
    for (uint32_t i = 0; i < list->all.count; i++) {
        list->place = cairn_entity_equals(list->all.items[i].item, list->selected) ? i : list->place;
    }
    list->place = list->place < list->all.count ? list->place : list->all.count - 1;
    list->selected = list->is_held_to ? list->selected : list->all.items[list->place].item;
}

bool cairn_belongings_have_selection(const cairn_belongings* list)
{
    return list->all.count > 0 && cairn_entity_equals(list->all.items[list->place].item, list->selected);
}

bool cairn_belongings_list(cairn_belongings* list, cairn_allocator allocator, const cairn_viewer* viewer)
{
    static const cairn_slot_use parts[] = {CAIRN_SLOT_GRIP, CAIRN_SLOT_STORE, CAIRN_SLOT_FITTING};
    listing job = {.list = list, .allocator = allocator, .viewer = viewer};
    list->all.count = 0;
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(parts); i++) {
        job.part = parts[i];
        list_holder(&job, viewer->player);
    }
    list->all.count = job.failed ? 0 : list->all.count;
    find_selected(list);
    return !job.failed;
}

void cairn_belongings_select(cairn_belongings* list, uint32_t number, int32_t steps)
{
    const int64_t count = list->all.count;
    if (count == 0) {
        return;
    }
    // From the gap that an item left, the first step forward is to what has moved into it.
    steps -= number == 0 && steps > 0 && !cairn_belongings_have_selection(list) ? 1 : 0;
    list->is_held_to = false;
    for (uint32_t i = 0; i < count && number > 0; i++) {
        list->place = list->all.items[i].number == number ? i : list->place;
    }
    list->place = (uint32_t)((list->place + count + steps % count) % count);
    list->selected = list->all.items[list->place].item;
}
