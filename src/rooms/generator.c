// The generator's life, and the turning of a finished site into a floor.
#include "rooms/search.h"

#include <string.h>

struct cairn_floor_generator {
    cairn_arena arena;
    cairn_graph graph;
    cairn_search search;
    cairn_floor_room* rooms;
    cairn_floor_door* doors;
    cairn_floor_key* keys;
    uint64_t* rows;
};

static cairn_status check_sizes(const cairn_floor_plan* plan, cairn_report* report)
{
    if (plan->template_count == 0 || plan->node_count == 0) {
        return cairn_report_error(report, plan->place, "the plan has no %s",
                                  plan->template_count == 0 ? "rooms" : "nodes");
    }
    if (plan->template_count > CAIRN_MAX_ROOM_TEMPLATES || plan->node_count > CAIRN_MAX_FLOOR_NODES) {
        cairn_report_error(
            report, plan->place, "the plan has %u rooms and %u nodes, and the limits are %u and %u",
            plan->template_count, plan->node_count, CAIRN_MAX_ROOM_TEMPLATES, CAIRN_MAX_FLOOR_NODES);
        return CAIRN_OVER_LIMIT;
    }
    return CAIRN_OK;
}

static cairn_status check_templates(const cairn_floor_plan* plan, cairn_report* report)
{
    cairn_status status = CAIRN_OK;
    for (uint32_t i = 0; i < plan->template_count; i++) {
        const cairn_room_template* room = &plan->templates[i];
        if (cairn_room_template_check(room, report) != CAIRN_OK) {
            status = CAIRN_BAD_INPUT;
            continue;
        }
        for (uint32_t earlier = 0; earlier < i; earlier++) {
            if (plan->templates[earlier].name != NULL &&
                strcmp(plan->templates[earlier].name, room->name) == 0) {
                status = cairn_report_error(report, room->place, "room '%s' has the name of an earlier one",
                                            room->name);
                break;
            }
        }
    }
    return status;
}

static bool make_forms(cairn_arena* arena, const cairn_floor_plan* plan, cairn_graph* graph)
{
    graph->forms = cairn_arena_allocate(arena, plan->template_count * sizeof *graph->forms);
    graph->form_count = plan->template_count;
    for (uint32_t i = 0; i < plan->template_count; i++) {
        if (graph->forms == NULL || !cairn_room_form_make(arena, &plan->templates[i], &graph->forms[i])) {
            return false;
        }
    }
    return true;
}

static cairn_status prepare(cairn_floor_generator* generator, const cairn_floor_plan* plan,
                            cairn_report* report)
{
    cairn_arena* arena = &generator->arena;
    cairn_graph* graph = &generator->graph;
    const cairn_status templates = check_templates(plan, report);
    cairn_status status = cairn_graph_link(arena, plan, graph, report);
    if (status != CAIRN_OK || templates != CAIRN_OK) {
        return status != CAIRN_OK ? status : templates;
    }
    status =
        make_forms(arena, plan, graph) ? cairn_graph_stock(arena, plan, graph, report) : CAIRN_OUT_OF_MEMORY;
    if (status != CAIRN_OK) {
        return status;
    }
    generator->rooms = cairn_arena_allocate(arena, graph->most_rooms * sizeof *generator->rooms);
    generator->doors =
        cairn_arena_allocate(arena, (graph->most_rooms + graph->most_loops) * sizeof *generator->doors);
    generator->keys = cairn_arena_allocate(arena, graph->node_count * sizeof *generator->keys);
    generator->rows =
        cairn_arena_allocate(arena, (size_t)graph->most_rooms * LINE_CELLS * sizeof *generator->rows);
    const bool made = generator->rooms != NULL && generator->doors != NULL && generator->keys != NULL &&
                      generator->rows != NULL && cairn_search_make(arena, graph, &generator->search);
    return made ? CAIRN_OK : CAIRN_OUT_OF_MEMORY;
}

cairn_status cairn_floor_generator_create(const cairn_floor_generator_def* def,
                                          cairn_floor_generator** generator, cairn_report* report)
{
    *generator = NULL;
    cairn_status status = check_sizes(def->plan, report);
    if (status != CAIRN_OK) {
        return status;
    }
    cairn_floor_generator* made = cairn_allocate(def->allocator, sizeof *made);
    if (made == NULL) {
        return CAIRN_OUT_OF_MEMORY;
    }
    made->arena.allocator = def->allocator;
    status = prepare(made, def->plan, report);
    if (status != CAIRN_OK) {
        cairn_floor_generator_destroy(made);
        return status;
    }
    *generator = made;
    return CAIRN_OK;
}

void cairn_floor_generator_destroy(cairn_floor_generator* generator)
{
    if (generator != NULL) {
        const cairn_allocator allocator = generator->arena.allocator;
        cairn_arena_free(&generator->arena);
        cairn_free(allocator, generator, sizeof *generator);
    }
}

// Copies the rooms and doors out, moved so that the floor begins at (0, 0).
static void copy_layout(cairn_floor_generator* generator, cairn_floor* floor)
{
    const cairn_site* site = &generator->search.site;
    int32_t origin[2] = {INT32_MAX, INT32_MAX};
    for (uint32_t i = 0; i < site->room_count; i++) {
        origin[0] = lesser(origin[0], site->rooms[i].at[0]);
        origin[1] = lesser(origin[1], site->rooms[i].at[1]);
    }
    for (uint32_t i = 0; i < site->room_count; i++) {
        const cairn_placed* placed = &site->rooms[i];
        const uint32_t zone = generator->graph.nodes[placed->node].zone;
        const cairn_floor_room room = {
            .template_index = placed->form,
            .orientation = placed->shape->orientation,
            .x = placed->at[0] - origin[0],
            .y = placed->at[1] - origin[1],
            .width = placed->shape->size[0],
            .height = placed->shape->size[1],
            .node = placed->node,
            .zone = zone != NONE ? generator->graph.nodes[zone].lock : NONE,
            .distance = placed->depth,
            .first_row = floor->row_count,
        };
        generator->rooms[i] = room;
        memcpy(&generator->rows[room.first_row], placed->shape->lines[0],
               (size_t)room.height * sizeof(uint64_t));
        floor->row_count += (uint32_t)room.height;
        floor->width = greater(floor->width, room.x + room.width);
        floor->height = greater(floor->height, room.y + room.height);
    }
    for (uint32_t i = 0; i < site->door_count; i++) {
        generator->doors[i] = site->doors[i];
        generator->doors[i].x -= origin[0];
        generator->doors[i].y -= origin[1];
    }
}

static void shorten_distances_by_loops(cairn_floor_generator* generator, uint32_t door_count)
{
    for (bool shortened = true; shortened;) {
        shortened = false;
        for (uint32_t i = 0; i < 2 * door_count; i++) {
            const uint32_t* rooms = generator->doors[i / 2].rooms;
            const uint32_t through = generator->rooms[rooms[i % 2]].distance + 1;
            cairn_floor_room* beyond = &generator->rooms[rooms[1 - i % 2]];
            if (through < beyond->distance) {
                beyond->distance = through;
                shortened = true;
            }
        }
    }
}

// Of the last rooms of a node's chains, the first that holds the least: so keys and the exit spread out.
static uint32_t emptiest_end(const cairn_floor_generator* generator, const cairn_floor* floor, uint32_t node)
{
    const cairn_site* site = &generator->search.site;
    uint32_t best = NONE;
    uint32_t least = UINT32_MAX;
    for (uint32_t room = site->latest[node]; room != NONE; room = site->rooms[room].earlier) {
        uint32_t held = room == floor->exit ? 1 : 0;
        for (uint32_t key = 0; key < floor->key_count; key++) {
            held += generator->keys[key].room == room ? 1 : 0;
        }
        if (site->rooms[room].ends_chain && held < least) {
            best = room;
            least = held;
        }
    }
    return best;
}

static const char* cause_of(cairn_snag snag)
{
    switch (snag) {
    case CAIRN_SNAG_USED_UP:
        return "each room that it could use is at its limit for a floor, or takes too few doors";
    case CAIRN_SNAG_NO_OPENING:
        return "the rooms that it leads from have no free door socket";
    case CAIRN_SNAG_TOO_FAR:
        return "the floor reaches too far in one direction; let its rooms turn, or shorten it";
    case CAIRN_SNAG_CROWDING:
        return "its rooms leave too few free door sockets for what must follow";
    case CAIRN_SNAG_NO_WAY:
        return "neither a shared wall nor a corridor can close the loop; give its ends more door sockets, or "
               "bring them nearer";
    default:
        return "none of its rooms fits at the free door sockets; allow more turns, sockets or smaller rooms";
    }
}

static cairn_status report_failure(const cairn_floor_generator* generator, cairn_report* report)
{
    const cairn_floor_effort* effort = &generator->search.effort;
    const uint32_t* snags = generator->search.nodes[effort->stuck_node].snags;
    uint32_t commonest = CAIRN_SNAG_USED_UP;
    for (uint32_t snag = commonest; snag < CAIRN_SNAG_COUNT; snag++) {
        commonest = snags[snag] > snags[commonest] ? snag : commonest;
    }
    const cairn_graph_node* node = &generator->graph.nodes[effort->stuck_node];
    return cairn_report_error(report, node->place, "node '%s' could not be laid out in %u attempts: %s",
                              node->name, effort->attempts, cause_of((cairn_snag)commonest));
}

cairn_status cairn_floor_generate(cairn_floor_generator* generator, uint64_t seed, cairn_floor* floor,
                                  cairn_report* report)
{
    const cairn_graph* graph = &generator->graph;
    const cairn_search* search = &generator->search;
    if (!cairn_floor_search_run(&generator->search, seed)) {
        *floor = (cairn_floor){.effort = search->effort};
        return report_failure(generator, report);
    }
    *floor = (cairn_floor){
        .rooms = generator->rooms,
        .room_count = search->site.room_count,
        .doors = generator->doors,
        .door_count = search->site.door_count,
        .keys = generator->keys,
        .rows = generator->rows,
        .exit = search->site.latest[graph->exit],
        .effort = search->effort,
    };
    copy_layout(generator, floor);
    shorten_distances_by_loops(generator, floor->door_count);
    for (uint32_t i = 0; i < graph->node_count; i++) {
        if (graph->nodes[i].lock != NONE) {
            generator->keys[floor->key_count] =
                (cairn_floor_key){emptiest_end(generator, floor, graph->nodes[i].key_in), i};
            floor->key_count++;
        }
    }
    return CAIRN_OK;
}
