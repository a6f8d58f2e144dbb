#include "systems/control/routes.h"
#include "systems/places/companions.h"
#include "systems/standard.h"
#include "systems/surroundings.h"

enum {
    TRIES_FOR_A_CLEAR_SPOT = 12,
    LARGEST_BROOD = 1000,
    MOST_DESCENDANTS = 10000,
    LONGEST_CHAIN = 64,
};

CAIRN_STRUCT(spawner_settings, (cairn_name, preset, "What it makes.", .refers_to = "presets"),
             (uint32_t, count, "How many.", .initial = 1, CAIRN_RANGE(0, LARGEST_BROOD)),
             (float, radius, "How far from it they may appear.", .unit = "m", CAIRN_RANGE(0, 1000)),
             (float, chance, "The chance of each one.", .initial = 1, CAIRN_RANGE(0, 1)),
             (float, clearance, "How much room it looks for around each.", .initial = 0.7, .unit = "m",
              CAIRN_RANGE(0, 100)),
             (float, range, "If a level placed it, how near the player must come to wake it.", .initial = 32,
              .unit = "m", CAIRN_RANGE(0, 1000)),
             (float, beyond, "If a level placed it nearer than this to its origin, it makes nothing.",
              .unit = "m", CAIRN_RANGE(0, 1e6)));

CAIRN_STRUCT(spawner_state, (bool, spent, "It has already woken."),
             (bool, is_placed, "A level placed it, so it waits for the player."),
             (int64_t, seed, "What its level gave it, to make the same brood whenever it wakes."),
             (cairn_patrol_event, orders, "The route that it hands on to its brood, if any."));

CAIRN_ON(cairn_placed_event, lie_in_wait)
{
    spawner_state* state = self->state;
    state->is_placed = true;
    state->seed = event->seed;
}

CAIRN_ON(cairn_patrol_event, take_orders)
{
    spawner_state* state = self->state;
    cairn_keep_route(self, &state->orders.route, &event->route);
    state->orders.first = event->first;
}

// A frame later, the obstacles that were spawned along with it are in place.
static void wake_soon(cairn_self* self)
{
    const spawner_state* state = self->state;
    if (!state->is_placed) {
        CAIRN_RAISE(self, cairn_wake_event, .waker = cairn_entity_of(self));
    }
}

CAIRN_TICK(watch_for_the_player)
{
    const spawner_settings* settings = self->settings;
    const spawner_state* state = self->state;
    if (state->is_placed && !state->spent) {
        const cairn_sighting player = cairn_sight_player(self);
        if (!cairn_entity_is_null(player.entity) && player.distance <= settings->range) {
            CAIRN_DEFER(self, cairn_entity_of(self), 1, cairn_wake_event, .waker = player.entity);
        }
    }
}

// The spots chosen so far. What stands there is not in the space until the frame ends.
typedef struct brood {
    cairn_vec2 spots[LARGEST_BROOD];
    uint32_t count;
} brood;

static bool is_clear(cairn_self* self, const brood* siblings, cairn_vec2 spot)
{
    const spawner_settings* settings = self->settings;
    for (uint32_t i = 0; i < siblings->count; i++) {
        if (cairn_vec2_distance(siblings->spots[i], spot) < 2 * settings->clearance) {
            return false;
        }
    }
    // Who happens to stand about depends on the way that the player came, which a level must not.
    const spawner_state* state = self->state;
    const uint32_t layers = state->is_placed ? 1U << CAIRN_LAYER_OBSTACLES : CAIRN_SOLID_LAYERS;
    cairn_hit hit;
    return cairn_space_nearest(cairn_space_of(self), spot, settings->clearance, cairn_others_in(self, layers),
                               &hit, 1) == 0;
}

// A spawner that stands inside an obstacle, such as a nest in a tree, is not hemmed in by it.
static bool is_behind_a_wall(cairn_self* self, cairn_vec2 center, cairn_vec2 spot)
{
    cairn_hit hit;
    return cairn_space_cast_ray(cairn_space_of(self), center, spot,
                                cairn_others_in(self, 1U << CAIRN_LAYER_OBSTACLES), &hit) &&
           hit.distance > 0;
}

// With no clear spot it takes a crowded one, from which the newcomer is pushed out.
static cairn_vec2 find_spot(cairn_self* self, const brood* siblings, cairn_random* random)
{
    const spawner_settings* settings = self->settings;
    const cairn_vec2 center = cairn_locate_self(self).position;
    cairn_vec2 best = center;
    for (uint32_t attempt = 0; attempt < TRIES_FOR_A_CLEAR_SPOT; attempt++) {
        const cairn_vec2 direction = cairn_vec2_from_angle(cairn_random_between(random, -CAIRN_PI, CAIRN_PI));
        const cairn_vec2 spot = cairn_vec2_add(
            center, cairn_vec2_scale(direction, settings->radius * sqrtf(cairn_random_fraction(random))));
        if (!is_behind_a_wall(self, center, spot)) {
            best = spot;
            if (is_clear(self, siblings, spot)) {
                break;
            }
        }
    }
    return best;
}

// The brood make for waypoints all along the route, unless each has to walk the whole of it once.
static void hand_on_orders(cairn_self* self, cairn_entity child, uint32_t index)
{
    const spawner_settings* settings = self->settings;
    const cairn_patrol_event* orders = &((const spawner_state*)self->state)->orders;
    const uint32_t length = orders->route.waypoints.count;
    if (length > 0) {
        const uint32_t ahead = orders->route.mode == CAIRN_ROUTE_ONCE ? 0 : index * length / settings->count;
        CAIRN_BRIEF(self, child, cairn_patrol_event, .route = orders->route,
                    .first = (orders->first + ahead) % length);
    }
}

static void make_one(cairn_self* self, uint32_t index, cairn_vec2 spot, cairn_random* random)
{
    const spawner_settings* settings = self->settings;
    const spawner_state* state = self->state;
    const cairn_entity child = cairn_spawn(self, settings->preset);
    const float facing = cairn_random_between(random, -CAIRN_PI, CAIRN_PI);
    CAIRN_BRIEF(self, child, cairn_teleport_event, .position = spot, .facing = facing);
    hand_on_orders(self, child, index);
    if (state->is_placed) {
        CAIRN_BRIEF(self, child, cairn_placed_event, .seed = (int64_t)cairn_random_bits(random));
        CAIRN_RAISE(self, cairn_beget_event, .child = child);
    }
}

CAIRN_ON(cairn_wake_event, spawn)
{
    const spawner_settings* settings = self->settings;
    spawner_state* state = self->state;
    if (state->spent) {
        return;
    }
    state->spent = true;
    if (state->is_placed && cairn_vec2_length(cairn_locate_self(self).position) < settings->beyond) {
        return;
    }
    brood siblings = {.count = 0};
    cairn_random random = state->is_placed ? (cairn_random){(uint64_t)state->seed} : cairn_draw(self);
    const uint32_t count = cairn_name_is_empty(settings->preset) ? 0 : settings->count;
    for (uint32_t i = 0; i < count && i < LARGEST_BROOD; i++) {
        if (cairn_random_fraction(&random) < settings->chance) {
            const cairn_vec2 spot = find_spot(self, &siblings, &random);
            siblings.spots[siblings.count++] = spot;
            make_one(self, i, spot, &random);
        }
    }
}

const cairn_system_def cairn_spawner_system = {
    .name = "spawner",
    .help =
        "Makes other entities around it, once: when the player nears if a level placed it, and else at once.",
    .order = CAIRN_ORDER_ABILITY,
    .settings = CAIRN_TYPE(spawner_settings),
    .state = CAIRN_TYPE(spawner_state),
    .fleeting = true,
    .own = CAIRN_HANDLERS(&lie_in_wait, &take_orders, &spawn),
    .tick = watch_for_the_player,
    .start = wake_soon,
};

static const spawner_settings* spawner_of(const cairn_preset* preset)
{
    const cairn_preset_system* found =
        preset != NULL ? cairn_preset_find_system(preset, cairn_name_of(cairn_spawner_system.name)) : NULL;
    return found != NULL ? found->settings : NULL;
}

cairn_status cairn_check_spawner(const cairn_check* check)
{
    const spawner_settings* first = spawner_of(check->value);
    uint32_t descendants = 1;
    uint32_t length = 0;
    for (const spawner_settings* link = first; link != NULL;
         link = spawner_of(cairn_registry_find_preset(check->registry, link->preset))) {
        descendants *= link->count;
        if (cairn_name_equals(link->preset, cairn_name_of(check->id)) || ++length > LONGEST_CHAIN) {
            cairn_check_error(check, &first->preset, "this spawner makes spawners that go on without end");
            return CAIRN_OK;
        }
        if (descendants > MOST_DESCENDANTS) {
            cairn_check_error(check, &first->preset,
                              "this spawner makes spawners that make more than the limit of %d entities",
                              MOST_DESCENDANTS);
            return CAIRN_OK;
        }
    }
    if (first != NULL) {
        cairn_check_placeable(check, &first->preset);
    }
    return CAIRN_OK;
}
