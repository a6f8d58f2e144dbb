#include "inspect.h"

#include "support/test.h"

uint32_t walk_floor(const cairn_floor* floor, uint32_t ignored_key, bool reached[CAIRN_MAX_FLOOR_ROOMS])
{
    memset(reached, 0, floor->room_count * sizeof *reached);
    reached[floor->start] = true;
    uint32_t count = 1;
    for (uint32_t before = 0; before != count;) {
        before = count;
        for (uint32_t i = 0; i < floor->door_count; i++) {
            const cairn_floor_door* door = &floor->doors[i];
            const bool opens = door->lock == CAIRN_FLOOR_NONE ||
                               (door->lock != ignored_key && reached[floor->keys[door->lock].room]);
            if (opens && reached[door->rooms[0]] != reached[door->rooms[1]]) {
                reached[door->rooms[0]] = true;
                reached[door->rooms[1]] = true;
                count++;
            }
        }
    }
    return count;
}

void inspect_locks(const cairn_floor* floor)
{
    bool reached[CAIRN_MAX_FLOOR_ROOMS];
    assert_int_equal(walk_floor(floor, CAIRN_FLOOR_NONE, reached), floor->room_count);
    for (uint32_t key = 0; key < floor->key_count; key++) {
        walk_floor(floor, key, reached);
        for (uint32_t i = 0; i < floor->room_count; i++) {
            assert_false(reached[i] &&
                         (floor->rooms[i].node == floor->keys[key].opens || floor->rooms[i].zone == key));
        }
    }
}

static bool is_among(const cairn_room_template* room, cairn_room_words words)
{
    bool found = words.count == 0 && room->weight > 0.0F;
    for (uint32_t i = 0; i < words.count; i++) {
        found = found || strcmp(words.items[i], room->name) == 0;
        for (uint32_t kind = 0; kind < room->kinds.count; kind++) {
            found = found || (strcmp(words.items[i], room->kinds.items[kind]) == 0 && room->weight > 0.0F);
        }
    }
    return found;
}

// The door by which a chain goes on from one of its rooms, or null.
static const cairn_floor_door* next_in_chain(const cairn_floor* floor, uint32_t room)
{
    for (uint32_t i = 0; i < floor->door_count; i++) {
        const cairn_floor_door* door = &floor->doors[i];
        if (door->rooms[0] == room && !door->closes_loop &&
            floor->rooms[door->rooms[1]].node == floor->rooms[room].node &&
            floor->rooms[door->rooms[1]].template_index != CAIRN_FLOOR_NONE) {
            return door;
        }
    }
    return NULL;
}

static void inspect_chain(const cairn_floor_plan* plan, const cairn_floor* floor, uint32_t room)
{
    const cairn_floor_node* node = &plan->nodes[floor->rooms[room].node];
    uint32_t length = 1;
    for (const cairn_floor_door* door; (door = next_in_chain(floor, room)) != NULL; length++) {
        assert_true(is_among(&plan->templates[floor->rooms[room].template_index], node->rooms));
        assert_int_equal(door->lock, CAIRN_FLOOR_NONE);
        room = door->rooms[1];
    }
    assert_true(is_among(&plan->templates[floor->rooms[room].template_index],
                         node->last.count > 0 ? node->last : node->rooms));
    assert_in_range(length, node->length.least, node->length.most);
}

static void inspect_ways_in(const cairn_floor_plan* plan, const cairn_floor* floor, uint32_t index)
{
    const cairn_floor_node* node = &plan->nodes[index];
    uint32_t chains = 0;
    for (uint32_t i = 0; i < floor->door_count; i++) {
        const cairn_floor_door* door = &floor->doors[i];
        const cairn_floor_room* from = &floor->rooms[door->rooms[0]];
        const cairn_floor_room* to = &floor->rooms[door->rooms[1]];
        if (door->closes_loop || to->node != index || from->node == index) {
            continue;
        }
        chains++;
        assert_int_equal(from->node, node->after);
        assert_int_equal(door->lock != CAIRN_FLOOR_NONE, node->locked);
        assert_true(node->type != CAIRN_NODE_PATH || next_in_chain(floor, door->rooms[0]) == NULL);
        if (to->template_index != CAIRN_FLOOR_NONE) {
            inspect_chain(plan, floor, door->rooms[1]);
        }
    }
    if (node->type == CAIRN_NODE_PATH) {
        assert_int_equal(chains, index == plan->start ? 0 : 1);
    } else {
        assert_in_range(chains, node->length.least > 0 ? node->count.least : 0, node->count.most);
    }
}

// Each door beyond a tree's makes one more cycle, provided that no two doors join the same rooms.
static void inspect_loops(const cairn_floor_plan* plan, const cairn_floor* floor)
{
    cairn_floor_range cycles = {0, 0};
    for (uint32_t i = 0; i < plan->node_count; i++) {
        const cairn_floor_node* loop = &plan->nodes[i];
        if (loop->type != CAIRN_NODE_LOOP) {
            continue;
        }
        uint32_t closings = 0;
        for (uint32_t door = 0; door < floor->door_count; door++) {
            const uint32_t from = floor->rooms[floor->doors[door].rooms[0]].node;
            closings += floor->doors[door].closes_loop && (from == i || from == loop->after) &&
                        floor->rooms[floor->doors[door].rooms[1]].node == loop->to;
        }
        assert_true(closings >= loop->count.least);
        cycles.least += loop->count.least;
        cycles.most += loop->count.most;
    }
    assert_in_range(floor->door_count + 1 - floor->room_count, cycles.least, cycles.most);
    for (uint32_t i = 0; i < floor->door_count; i++) {
        const uint32_t* a = floor->doors[i].rooms;
        for (uint32_t earlier = 0; earlier < i; earlier++) {
            const uint32_t* b = floor->doors[earlier].rooms;
            assert_false((a[0] == b[0] && a[1] == b[1]) || (a[0] == b[1] && a[1] == b[0]));
        }
    }
}

static void inspect_room(const cairn_floor_plan* plan, const cairn_floor* floor, uint32_t index)
{
    const cairn_floor_room* room = &floor->rooms[index];
    uint32_t doors = 0;
    uint32_t distance = index == floor->start ? 0 : UINT32_MAX;
    for (uint32_t i = 0; i < 2 * floor->door_count; i++) {
        if (floor->doors[i / 2].rooms[i % 2] == index) {
            const uint32_t through = floor->rooms[floor->doors[i / 2].rooms[1 - i % 2]].distance + 1;
            distance = through < distance ? through : distance;
            doors++;
        }
    }
    assert_int_equal(room->distance, distance);
    if (room->template_index == CAIRN_FLOOR_NONE) {
        assert_int_equal(doors, 2);
        return;
    }
    const cairn_room_template* source = &plan->templates[room->template_index];
    uint32_t copies = 0;
    for (uint32_t i = 0; i < floor->room_count; i++) {
        copies += floor->rooms[i].template_index == room->template_index;
    }
    assert_true(source->most_doors == 0 || doors <= source->most_doors);
    assert_true(source->most_per_floor == 0 || copies <= source->most_per_floor);
}

void inspect_nodes(const cairn_floor_plan* plan, const cairn_floor* floor)
{
    assert_int_equal(floor->rooms[floor->start].node, plan->start);
    inspect_chain(plan, floor, floor->start);
    assert_int_equal(floor->rooms[floor->exit].node, plan->exit);
    assert_null(next_in_chain(floor, floor->exit));
    uint32_t key = 0;
    for (uint32_t i = 0; i < plan->node_count; i++) {
        inspect_ways_in(plan, floor, i);
        if (plan->nodes[i].locked) {
            assert_int_equal(floor->keys[key].opens, i);
            assert_int_equal(floor->rooms[floor->keys[key].room].node, plan->nodes[i].key_in);
            assert_null(next_in_chain(floor, floor->keys[key++].room));
        }
    }
    assert_int_equal(floor->key_count, key);
    inspect_loops(plan, floor);
    for (uint32_t i = 0; i < floor->room_count; i++) {
        inspect_room(plan, floor, i);
    }
}
