// One step of the search: a room added to a chain, or a loop closed.
#include "rooms/loops.h"
#include "rooms/search.h"
#include "rooms/spots.h"

enum {
    FORMS_PER_STEP = 3,
    MOST_CHOICES = 24,
    CHOICES_TO_MEET = 3,      // Times as many, for the room that may close a loop by a door.
    MOST_FAILED_ATTEMPTS = 3, // That count as hardship.
};

// Merits, for each cell.
enum {
    SHARED_WALL_MERIT = 4,
    BRANCH_SPINE_MERIT = 2,
    SPINE_ON_SPINE_COST = 12,
    LOOP_PULL = 8,
    NEARBY_PULL = 2,
};

enum {
    GOOD_CYCLE = 5, // Rooms.
    LEAST_CYCLE = 3,
    GOOD_CORRIDOR = 16, // Cells.
    CORRIDOR_PER_SETBACK = 8,
    SOURCES_PER_STEP = 3,
};

static void count_step(cairn_search* search, const cairn_step* step, bool taken)
{
    const uint32_t change = taken ? UINT32_MAX : 1; // Adding the first wraps, to take one away.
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
    count_step(search, step, false);
}

// Keeps what was just built, or takes it up again and notes the node that it crowds.
static bool keep_if_roomy(cairn_search* search, const cairn_step* step, uint32_t* crowded)
{
    const uint32_t node = cairn_crowded_node(search, step);
    if (node != NONE) {
        *crowded = node;
        cairn_site_rewind(&search->site, step->rooms_before, step->doors_before);
    }
    return node == NONE;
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

// How badly the search is going. The worse, the less it asks of each step, and the less it spends on one.
static int32_t hardship(const cairn_search* search)
{
    return (int32_t)search->setbacks + lesser(MOST_FAILED_ATTEMPTS, (int32_t)search->effort.attempts - 1);
}

// A loop should be worth walking, but a short one is better than none.
static uint32_t least_cycle(const cairn_search* search)
{
    return (uint32_t)greater(LEAST_CYCLE, GOOD_CYCLE - hardship(search) / 2);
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
    wish->wall_merit = node->has_branches ? 0 : SHARED_WALL_MERIT;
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
    cairn_spot_wish wish = {.openings = &openings,
                            .choices = 1 + (uint32_t)(MOST_CHOICES / (1 + hardship(search)))};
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
        CORRIDOR_PER_SETBACK * (hardship(search) + (int32_t)search->nodes[step->node].defeats);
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
    count_step(search, step, true);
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
