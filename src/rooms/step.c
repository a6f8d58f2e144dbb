// One step of the search: a room added to a chain, or a loop closed.
//
// A step looks ahead. It is refused if it leaves some node with fewer porches than it has chains still to
// come, so that most dead ends are met while the room that causes them is the newest. Porches are only a
// guess at what will fit, so a node that keeps refusing asks for less, and then for nothing.
#include "rooms/loops.h"
#include "rooms/search.h"
#include "rooms/spots.h"

enum {
    FORMS_PER_STEP = 3,
    MOST_CHOICES = 24,
    SHARED_WALL_MERIT = 4,
    HOST_WALL_MERIT = 0,
    BRANCH_SPINE_MERIT = 2,
    SPINE_ON_SPINE_COST = 12,
    CHOICES_TO_MEET = 4,
    LOOP_PULL = 8,
    NEARBY_PULL = 2,
    AMPLE_PORCH_WIDTH = 10,
    AMPLE_PORCH_DEPTH = 16,
    PATH_PORCH_DEPTH = 24,
    GOOD_CORRIDOR = 16,
    CORRIDOR_PER_SETBACK = 8,
    GOOD_CYCLE = 5,
    LEAST_CYCLE = 3,
    SOURCES_PER_STEP = 3,
};

static bool has_porches(const cairn_search* search, uint32_t node, bool goes_on)
{
    const cairn_site* site = &search->site;
    const cairn_node_state* state = &search->nodes[node];
    if (state->vetoes >= VETOES_TO_ASK_NOTHING) {
        return true;
    }
    const bool ample = state->vetoes < VETOES_TO_ASK_LESS;
    const cairn_porch porch =
        ample ? (cairn_porch){AMPLE_PORCH_WIDTH, AMPLE_PORCH_DEPTH} : site_least_porch(site);
    const cairn_porch onward = ample ? (cairn_porch){AMPLE_PORCH_WIDTH, PATH_PORCH_DEPTH} : porch;
    uint32_t room = site->latest[node];
    if (!goes_on && cairn_site_count_porches(site, room, onward, state->paths_left) < state->paths_left) {
        return false;
    }
    if (goes_on || state->ends_left == state->paths_left) {
        return !goes_on || cairn_site_count_porches(site, room, porch, 1) == 1;
    }
    const uint32_t wanted = state->ends_left;
    uint32_t found = cairn_site_count_porches(site, room, porch, wanted);
    while (found < wanted && site->rooms[room].earlier != NONE) {
        room = site->rooms[room].earlier;
        found += cairn_site_count_porches(site, room, porch, wanted - found);
    }
    return found == wanted;
}

// The node that a step, just taken, has walled in; or NONE.
static uint32_t crowded_node(const cairn_search* search, const cairn_step* step)
{
    if (!step->last && !step->closes && !has_porches(search, step->node, true)) {
        return step->node;
    }
    for (uint32_t node = 0; node < search->site.graph->node_count; node++) {
        const cairn_node_state* state = &search->nodes[node];
        if (state->steps_left == 0 && state->ends_left > 0 && !has_porches(search, node, false)) {
            return node;
        }
    }
    return NONE;
}

// `change` is 1 to undo a step, or UINT32_MAX, which wraps, to take it.
static void count_step(cairn_search* search, const cairn_step* step, uint32_t change)
{
    const cairn_graph_node* node = &search->site.graph->nodes[step->node];
    if (!step->required) {
        return;
    }
    search->nodes[step->node].steps_left += change;
    if (step->first && node->after != NONE) {
        search->nodes[node->after].ends_left += change;
        search->nodes[node->after].paths_left += node->type == CAIRN_NODE_PATH ? change : 0;
    }
    if (step->closes) {
        search->nodes[node->to].ends_left += change;
    }
    if (step->claim != NONE) {
        search->site.claimed[step->claim] += change;
    }
}

void cairn_step_undo(cairn_search* search, const cairn_step* step)
{
    cairn_site_rewind(&search->site, step->rooms_before, step->doors_before);
    count_step(search, step, 1);
}

// Keeps what was just built, or takes it up again and notes the node that it crowds.
static bool keep_if_roomy(cairn_search* search, const cairn_step* step, uint32_t* crowded)
{
    const uint32_t node = crowded_node(search, step);
    if (node != NONE) {
        *crowded = node;
        cairn_site_rewind(&search->site, step->rooms_before, step->doors_before);
    }
    return node == NONE;
}

static bool is_eligible(const cairn_site* site, uint32_t form, uint32_t doors)
{
    const cairn_room_form* limits = &site->graph->forms[form];
    return limits->most_doors >= doors && site->used[form] + site->claimed[form] < limits->most_per_floor;
}

uint32_t cairn_draw_form(cairn_site* site, const cairn_pool* pool, uint32_t doors)
{
    double total = 0;
    for (uint32_t i = 0; i < pool->count; i++) {
        total += is_eligible(site, pool->entries[i].form, doors) ? (double)pool->entries[i].weight : 0;
    }
    double left = total * (double)cairn_random_fraction(&site->random);
    uint32_t drawn = NONE;
    for (uint32_t i = 0; i < pool->count && left >= 0; i++) {
        if (is_eligible(site, pool->entries[i].form, doors)) {
            drawn = pool->entries[i].form;
            left -= (double)pool->entries[i].weight;
        }
    }
    return drawn;
}

uint32_t cairn_step_doors(const cairn_search* search, const cairn_step* step)
{
    const cairn_graph_node* node = &search->site.graph->nodes[step->node];
    const uint32_t ways_in = step->first && node->after == NONE ? 0 : 1;
    if (!step->last) {
        return ways_in + 1;
    }
    const uint32_t onward = step->first && node->type == CAIRN_NODE_PATH ? node->ends : node->paths;
    return ways_in + (node->type == CAIRN_NODE_LOOP ? 1 : 0) +
           (step->required && search->nodes[step->node].required == 1 ? onward : 0);
}

static uint32_t draw_room(cairn_site* site, uint32_t node)
{
    uint32_t drawn = site->latest[node];
    uint32_t seen = 0;
    for (uint32_t room = drawn; room != NONE; room = site->rooms[room].earlier) {
        if (cairn_site_count_porches(site, room, site_least_porch(site), 1) > 0 &&
            site_draw(site, ++seen) == 0) {
            drawn = room;
        }
    }
    return drawn;
}

// The room that a step builds onto, or NONE for any of the node before it.
static uint32_t host_of(cairn_site* site, const cairn_step* step)
{
    const cairn_graph_node* node = &site->graph->nodes[step->node];
    if (!step->first) {
        return site->room_count - 1;
    }
    if (node->type == CAIRN_NODE_BRANCH) {
        return NONE;
    }
    return node->type == CAIRN_NODE_PATH ? site->latest[node->after] : draw_room(site, node->after);
}

static void list_openings(cairn_site* site, const cairn_step* step, uint32_t host, cairn_openings* openings)
{
    openings->count = 0;
    openings->seen = 0;
    uint32_t room = host != NONE ? host : site->latest[site->graph->nodes[step->node].after];
    for (; room != NONE; room = host != NONE ? NONE : site->rooms[room].earlier) {
        cairn_site_add_openings(site, room, site_least_porch(site), openings);
    }
}

// A loop should be worth walking, but a short one is better than none.
static uint32_t least_cycle(const cairn_search* search)
{
    return (uint32_t)greater(LEAST_CYCLE, GOOD_CYCLE - (int32_t)search->setbacks / 2);
}

static void steer(cairn_search* search, const cairn_step* step, uint32_t host, cairn_openings* targets,
                  cairn_spot_wish* wish)
{
    cairn_site* site = &search->site;
    const uint32_t end = site->graph->nodes[step->node].to;
    const uint32_t near = search->nodes[step->node].heads_for;
    const uint32_t between = step->last ? least_cycle(search) - 1 : 1;
    if (end != NONE && cairn_loop_aim(site, host, end, between, targets, wish->goal)) {
        wish->pull = LOOP_PULL;
        wish->targets = step->last ? targets : NULL;
        wish->choices *= step->last ? CHOICES_TO_MEET : 1;
    } else if (near != NONE &&
               cairn_loop_aim(site, wish->openings->items[0].room, near, 1, targets, wish->goal)) {
        wish->pull = NEARBY_PULL;
    }
}

static bool is_spine(const cairn_graph* graph, const cairn_step* step, uint32_t form)
{
    return graph->nodes[step->node].has_branches || graph->forms[form].is_corridor;
}

// Rooms of branches line the spine. Spine keeps its own walls free for them, and so corridors meet end to
// end.
static void value_walls(const cairn_graph* graph, const cairn_step* step, uint32_t form,
                        cairn_spot_wish* wish)
{
    const cairn_graph_node* node = &graph->nodes[step->node];
    wish->wall_merit = node->has_branches ? HOST_WALL_MERIT : SHARED_WALL_MERIT;
    if (is_spine(graph, step, form)) {
        wish->spine_merit = -SPINE_ON_SPINE_COST;
    } else {
        wish->spine_merit = node->type == CAIRN_NODE_BRANCH ? BRANCH_SPINE_MERIT : 0;
    }
}

static void build(cairn_site* site, const cairn_step* step, uint32_t form, const cairn_spot* spot)
{
    const cairn_opening* opening = spot->opening;
    const uint32_t room =
        cairn_site_add_room(site, (cairn_placed){.shape = spot->shape,
                                                 .at = {spot->at[0], spot->at[1]},
                                                 .form = form,
                                                 .node = step->node,
                                                 .parent = opening != NULL ? opening->room : NONE,
                                                 .ends_chain = step->last,
                                                 .is_spine = is_spine(site->graph, step, form)});
    if (opening != NULL) {
        const cairn_stretch doorway =
            cairn_opening_doorway(opening, cairn_opening_met_by(opening, spot->shape, spot->at));
        cairn_site_add_door(site, opening->room, room, doorway)->lock =
            step->first ? site->graph->nodes[step->node].lock : NONE;
    }
}

static uint32_t find_first_spot(cairn_site* site, const cairn_room_form* form, cairn_spot* spot)
{
    const int32_t middle = (site->size - LINE_CELLS) / 2;
    *spot = (cairn_spot){.shape = &form->shapes[site_draw(site, form->shape_count)], .at = {middle, middle}};
    site->trials++;
    return 1;
}

static cairn_snag add_room(cairn_search* search, const cairn_step* step, uint32_t* crowded)
{
    cairn_site* site = &search->site;
    cairn_openings openings;
    cairn_openings targets;
    // A tight floor is a greedy one, so after setbacks there is less choice and more chance.
    cairn_spot_wish wish = {.openings = &openings, .choices = 1 + MOST_CHOICES / (1 + search->setbacks)};
    if (site->room_count > 0) {
        const uint32_t host = host_of(site, step);
        list_openings(site, step, host, &openings);
        if (openings.count == 0) {
            return CAIRN_SNAG_NO_OPENING;
        }
        steer(search, step, host, &targets, &wish);
    }
    for (uint32_t i = 0; i < FORMS_PER_STEP; i++) {
        const uint32_t form =
            cairn_draw_form(site, step_pool(site->graph, step), cairn_step_doors(search, step));
        if (form == NONE) {
            return CAIRN_SNAG_USED_UP;
        }
        value_walls(site->graph, step, form, &wish);
        cairn_spot spots[MAX_SPOTS];
        const uint32_t count = site->room_count > 0
                                   ? cairn_find_spots(site, &site->graph->forms[form], &wish, spots)
                                   : find_first_spot(site, &site->graph->forms[form], spots);
        for (uint32_t spot = 0; spot < count; spot++) {
            build(site, step, form, &spots[spot]);
            if (keep_if_roomy(search, step, crowded)) {
                return CAIRN_SNAG_NONE;
            }
        }
        wish.choices = (wish.choices + 1) / 2;
    }
    return cairn_site_is_at_edge(site) ? CAIRN_SNAG_TOO_FAR : CAIRN_SNAG_NO_FIT;
}

static cairn_snag close_loop(cairn_search* search, const cairn_step* step, uint32_t* crowded)
{
    cairn_site* site = &search->site;
    const uint32_t after = site->graph->nodes[step->node].after;
    const uint32_t cycle = least_cycle(search);
    const int32_t longest =
        GOOD_CORRIDOR +
        CORRIDOR_PER_SETBACK * (int32_t)(search->setbacks + search->nodes[step->node].defeats);
    uint32_t room = step->first ? site->latest[after] : site->room_count - 1;
    for (; room != NONE; room = step->first ? site->rooms[room].earlier : NONE) {
        if (cairn_loop_close_by_door(site, step->node, room, cycle) && keep_if_roomy(search, step, crowded)) {
            return CAIRN_SNAG_NONE;
        }
    }
    for (uint32_t i = 0; i < (step->first ? SOURCES_PER_STEP : 1); i++) {
        if (cairn_loop_close_by_corridor(site, step->node, host_of(site, step), cycle, longest) &&
            keep_if_roomy(search, step, crowded)) {
            return CAIRN_SNAG_NONE;
        }
    }
    return CAIRN_SNAG_NO_WAY;
}

cairn_snag cairn_step_take(cairn_search* search, cairn_step* step)
{
    step->rooms_before = search->site.room_count;
    step->doors_before = search->site.door_count;
    count_step(search, step, UINT32_MAX);
    uint32_t crowded = NONE;
    const cairn_snag snag =
        step->closes ? close_loop(search, step, &crowded) : add_room(search, step, &crowded);
    if (snag == CAIRN_SNAG_NONE) {
        return snag;
    }
    cairn_step_undo(search, step);
    if (crowded == NONE) {
        return snag;
    }
    search->nodes[crowded].vetoes++;
    return CAIRN_SNAG_CROWDING;
}
