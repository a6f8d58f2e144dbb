// A floor's rooms, doors and keys as JSON. A room's id is its index, and a key's is the node that it opens.
#include "cli/gen/floors/floor.h"

typedef json_t* item_maker(const cairn_halls_floor* floor, uint32_t index);

static json_t* key_id(const cairn_halls_floor* floor, uint32_t key)
{
    return key != CAIRN_FLOOR_NONE ? cli_json_text(floor->keys[key]) : json_null();
}

static json_t* room_json(const cairn_halls_floor* floor, uint32_t index)
{
    const cairn_floor_room* room = &floor->layout.rooms[index];
    const cairn_halls_room* names = &floor->rooms[index];
    return json_pack("{si so so so so si si si si si sb}", "id", (int)index, "kind",
                     cli_json_text(names->kind), "template", cli_json_text(names->name), "node",
                     cli_json_text(names->node), "zone", key_id(floor, room->zone), "x", room->x, "y",
                     room->y, "width", room->width, "height", room->height, "turns", room->orientation.turns,
                     "flipped", room->orientation.flipped);
}

static json_t* door_json(const cairn_halls_floor* floor, uint32_t index)
{
    const cairn_floor_door* door = &floor->layout.doors[index];
    const cairn_vec2 middle = cairn_floor_door_middle(door);
    return json_pack("{s[ii] so si si sb}", "rooms", (int)door->rooms[0], (int)door->rooms[1], "lock",
                     key_id(floor, door->lock), "x", (int)middle.x, "y", (int)middle.y, "closes_loop",
                     door->closes_loop);
}

static json_t* key_json(const cairn_halls_floor* floor, uint32_t index)
{
    return json_pack("{so si}", "id", key_id(floor, index), "room", (int)floor->layout.keys[index].room);
}

static json_t* list_json(const cairn_halls_floor* floor, uint32_t count, item_maker* make)
{
    json_t* list = json_array();
    for (uint32_t i = 0; i < count; i++) {
        if (json_array_append_new(list, make(floor, i)) != 0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

json_t* cli_gen_floor_json(const cairn_halls_floor* floor)
{
    const cairn_floor* layout = &floor->layout;
    return json_pack("{so so so si si}", "rooms", list_json(floor, layout->room_count, room_json), "doors",
                     list_json(floor, layout->door_count, door_json), "keys",
                     list_json(floor, layout->key_count, key_json), "start", (int)layout->start, "exit",
                     (int)layout->exit);
}
