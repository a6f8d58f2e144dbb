// Places keys and population: on a room's spots while they last, and then on open ground.
#include "base/value.h"
#include "game/halls/furnishing.h"

#define KEY_TRIES (8U * CAIRN_TRIES_FOR_A_PLACE)

// The spots of a list that are yet to be offered, in turn from a random one.
typedef struct spot_dealer {
    const cairn_spot_list* spots;
    uint32_t first;
    uint32_t dealt;
} spot_dealer;

static spot_dealer start_dealing(const cairn_furnishing* work, const cairn_spot_list* spots)
{
    cairn_random random = cairn_furnishing_random(work, "spots", (cairn_name){0});
    return (spot_dealer){spots, cairn_random_below(&random, spots->count), 0};
}

static bool deal(const cairn_furnishing* work, spot_dealer* dealer, cairn_vec2* point)
{
    if (dealer->dealt == dealer->spots->count) {
        return false;
    }
    const uint32_t index = (dealer->first + dealer->dealt++) % dealer->spots->count;
    *point = cairn_floor_room_point(&work->ground.box, dealer->spots->items[index]);
    return true;
}

// What a thing needs of the ground, in metres.
typedef struct ground_need {
    float radius;
    float gap;   // From its rim to walls and obstacles.
    float reach; // From its middle to walls.
    bool is_solid;
} ground_need;

static ground_need open_ground(const cairn_furnishing* work)
{
    return (ground_need){work->room->walker_radius, CAIRN_OPEN_MARGIN, 0.0F, false};
}

static bool find_ground(const cairn_furnishing* work, cairn_random* random, ground_need need, uint32_t tries,
                        cairn_vec2* point)
{
    for (uint32_t i = 0; i < tries; i++) {
        const cairn_plot circle = cairn_plot_circle(cairn_furnishing_point(work, random), need.radius);
        if (cairn_ground_holds(&work->ground, &circle, cairn_max(need.gap, need.reach - need.radius)) &&
            cairn_furnishing_is_free(work, &circle, need.gap) &&
            (!need.is_solid || cairn_furnishing_is_off_lanes(work, &circle))) {
            *point = circle.middle;
            return true;
        }
    }
    return false;
}

static void place_on_spot(cairn_furnishing* work, cairn_random* random, cairn_placement placement)
{
    const float open = work->room->walker_radius + CAIRN_OPEN_MARGIN;
    placement.facing = cairn_random_between(random, -CAIRN_PI, CAIRN_PI);
    placement.scale = 1.0F;
    cairn_furnishing_place(work, placement);
    cairn_furnishing_claim(work, cairn_plot_circle(placement.position, open), false);
}

void cairn_furnish_keys(cairn_furnishing* work)
{
    const cairn_floor* layout = &work->floor->layout;
    spot_dealer dealer = start_dealing(work, &work->room->key_spots);
    for (uint32_t i = 0; i < layout->key_count && work->doorways.count > 0; i++) {
        if (layout->keys[i].room != work->index) {
            continue;
        }
        cairn_placement key = {.preset = work->settings->key,
                               .role = CAIRN_PLACED_KEY,
                               .label = cairn_name_of(work->floor->keys[i])};
        cairn_random random = cairn_furnishing_random(work, "key", key.label);
        if (!deal(work, &dealer, &key.position) &&
            !find_ground(work, &random, open_ground(work), KEY_TRIES, &key.position)) {
            // A key is never left out, and this ground is always clear.
            key.position = cairn_threshold_of(work->doorways.items[0]).middle;
        }
        place_on_spot(work, &random, key);
    }
}

static bool lives_here(const cairn_furnishing* work, const cairn_population_group* group)
{
    const cairn_name node = cairn_name_of(work->floor->rooms[work->index].node);
    return CAIRN_IS_AT_DEPTH(group, work->plan->depth) &&
           (group->rooms.count == 0 || cairn_room_answers(work->named, &group->rooms)) &&
           (group->nodes.count == 0 || cairn_is_listed(&group->nodes, node));
}

static cairn_name draw_preset(const cairn_weight_map* presets, cairn_random* random)
{
    float total = 0.0F;
    for (uint32_t i = 0; i < presets->count; i++) {
        total += presets->items[i].value;
    }
    float left = cairn_random_between(random, 0.0F, total);
    cairn_name drawn = {0};
    for (uint32_t i = 0; i < presets->count && left >= 0.0F; i++) {
        drawn = presets->items[i].value > 0.0F ? presets->items[i].key : drawn;
        left -= presets->items[i].value;
    }
    return drawn;
}

static bool has_room_for_brood(const cairn_furnishing* work, const cairn_placement* placement)
{
    const float reach = cairn_preset_number(work->registry, placement->preset, "spawner", "radius");
    const cairn_plot brood = cairn_plot_circle(placement->position, reach);
    const cairn_plot spot = cairn_plot_circle(placement->position, 0.0F);
    return cairn_ground_holds(&work->ground, &brood, 0.0F) && cairn_furnishing_is_free(work, &spot, 0.0F);
}

// A spawner stands its whole radius from the walls, so that none of its brood appears in a doorway or beyond.
// Whatever is an obstacle takes no spot, and has a way left all round it, as scatter has.
static bool find_home(cairn_furnishing* work, spot_dealer* dealer, cairn_random* random,
                      cairn_placement* placement)
{
    const cairn_plot obstacle = cairn_plot_of(work->registry, placement->preset);
    const float bulk = cairn_vec2_length(obstacle.half_size) + obstacle.radius;
    ground_need need =
        bulk > 0.0F ? (ground_need){bulk, cairn_furnishing_way_width(work), 0.0F, true} : open_ground(work);
    need.reach = cairn_preset_number(work->registry, placement->preset, "spawner", "radius");
    spot_dealer next = *dealer;
    if (bulk == 0.0F && deal(work, &next, &placement->position) && has_room_for_brood(work, placement)) {
        *dealer = next;
        return true;
    }
    if (!find_ground(work, random, need, CAIRN_TRIES_FOR_A_PLACE, &placement->position)) {
        return false;
    }
    cairn_furnishing_claim(work, cairn_plot_circle(placement->position, bulk), true);
    return true;
}

// Those who share a route make for waypoints all along it, unless each has to walk the whole of it once.
static uint32_t first_waypoint(const cairn_furnishing* work, cairn_name name, uint32_t index, uint32_t count)
{
    const cairn_route* route = cairn_find_route(&work->room->routes, name);
    if (route == NULL || route->mode == CAIRN_ROUTE_ONCE || route->waypoints.count == 0) {
        return 0;
    }
    cairn_random random = cairn_furnishing_random(work, "route", name);
    const uint32_t length = route->waypoints.count;
    return (cairn_random_below(&random, length) + index * length / count) % length;
}

static void place_group(cairn_furnishing* work, spot_dealer* dealer,
                        const cairn_population_group_map_entry* entry)
{
    const cairn_population_group* group = &entry->value;
    cairn_random random = cairn_furnishing_random(work, "population", entry->key);
    if (!lives_here(work, group) || cairn_random_fraction(&random) >= group->chance) {
        return;
    }
    const uint32_t count = cairn_furnishing_count(&random, group->count);
    for (uint32_t i = 0; i < count; i++) {
        cairn_placement placement = {.preset = draw_preset(&group->presets, &random),
                                     .role = CAIRN_PLACED_SPAWNER};
        if (find_home(work, dealer, &random, &placement)) {
            placement.route = cairn_furnishing_route(work, group->route, placement.position);
            placement.route.first = first_waypoint(work, group->route, i, count);
            place_on_spot(work, &random, placement);
        }
    }
}

void cairn_furnish_population(cairn_furnishing* work)
{
    const cairn_population* population =
        cairn_registry_find(work->registry, CAIRN_TYPE(cairn_population), work->stage.population);
    if (population == NULL || work->index == work->floor->layout.start) {
        return;
    }
    spot_dealer dealer = start_dealing(work, &work->room->population_spots);
    for (uint32_t i = 0; i < population->groups.count; i++) {
        place_group(work, &dealer, &population->groups.items[i]);
    }
}
