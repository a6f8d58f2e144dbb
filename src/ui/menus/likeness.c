// What the menus keep of somebody.
#include "game/carrying.h"
#include "ui/menus/menus.h"

static cairn_describe_query describe(cairn_world* world, cairn_entity player, cairn_entity item)
{
    cairn_describe_query query = {.subject = item};
    CAIRN_ASK(cairn_host(world), player, cairn_describe_query, &query);
    if (cairn_name_is_empty(query.title)) {
        query.title = cairn_world_preset_of(world, cairn_entity_is_null(item) ? player : item);
    }
    return query;
}

static void note_traits(cairn_self* host, cairn_entity player, cairn_likeness* likeness)
{
    cairn_conditions_query had = {0};
    CAIRN_ASK(host, player, cairn_conditions_query, &had);
    for (uint32_t i = 0; i < had.conditions.count && likeness->trait_count < CAIRN_MOST_TRAITS_SHOWN; i++) {
        if (had.conditions.items[i].seconds <= 0) {
            likeness->traits[likeness->trait_count++] = had.conditions.items[i];
        }
    }
    CAIRN_ARRAY_FREE(cairn_heap(host), &had.conditions);
}

// Things of one title are shown once.
static void add_to_kit(cairn_likeness* likeness, cairn_describe_query item)
{
    for (uint32_t i = 0; i < likeness->kit_count; i++) {
        if (cairn_name_equals(likeness->kit[i].title, item.title)) {
            return;
        }
    }
    likeness->kit[likeness->kit_count++] = item;
}

static void note_kit(cairn_world* world, cairn_entity player, cairn_slot_use use, cairn_likeness* likeness)
{
    for (cairn_entity item = {0}; likeness->kit_count < CAIRN_MOST_KIT_SHOWN &&
                                  !cairn_entity_is_null(item = cairn_world_next_item(world, player, item));) {
        const cairn_berth berth = {player, cairn_world_slot_of(world, item)};
        if (cairn_room_in(cairn_host(world), berth).use == use) {
            add_to_kit(likeness, describe(world, player, item));
        }
    }
}

void cairn_take_likeness(const cairn_game* game, cairn_likeness* likeness)
{
    cairn_world* world = cairn_game_world(game);
    const cairn_entity player = cairn_game_player(game);
    *likeness = (cairn_likeness){.seed = cairn_world_seed(world), .frame = cairn_world_frame(world)};
    if (cairn_entity_is_null(player)) {
        return;
    }
    const cairn_describe_query self = describe(world, player, (cairn_entity){0});
    likeness->name = self.title;
    likeness->story = self.description;
    cairn_portray(world, player, 1, &likeness->portrait);
    note_traits(cairn_host(world), player, likeness);
    note_kit(world, player, CAIRN_SLOT_GRIP, likeness);
    note_kit(world, player, CAIRN_SLOT_STORE, likeness);
}
