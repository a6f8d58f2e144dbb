// Random play in a world that streams, travels, saves and reloads, against one that never unloads.
#include "estate.h"

#define REACH 12.0F // Metres within which every brood has woken.
#define RANGE 70.0F // The player stays this near to the start, each way.
#define CONTENT(radius)                                                                         \
    "patches: {hare: {without: [wander]}, warren: {systems: {spawner: {range: 18}}},\n"         \
    "  hero: {systems: {hamper: }}, cask: {systems: {hamper: }}, hatch: {without: [portal]},\n" \
    "  tiles/copse: {weight: 3}, game/settings: {loaded_radius: " #radius "}}"

typedef enum deed {
    HURT,
    DESTROY,
    THROW,
    MAKE,
    PICK_UP,
    PUT_DOWN,
    SWAP,
    WALK,
    JUMP,
    DEED_COUNT,
} deed;

static cairn_vec2 player_position(const estate* place)
{
    return estate_locate(place, cairn_game_player(place->game)).position;
}

static cairn_vec2 point_within(cairn_random* random, float range)
{
    const float x = cairn_random_between(random, -range, range);
    return (cairn_vec2){x, cairn_random_between(random, -range, range)};
}

// Both worlds are given the same random numbers. `held` is what the player last picked up.
static void act(const estate* place, cairn_random random, cairn_entity* held)
{
    cairn_self* host = estate_host(place);
    const cairn_entity player = cairn_game_player(place->game);
    const cairn_vec2 near = cairn_vec2_add(player_position(place), point_within(&random, REACH / 4));
    const cairn_vec2 far = point_within(&random, RANGE);
    const char* preset = cairn_random_fraction(&random) < 0.5F ? "cask" : "hare";
    cairn_entity thing = estate_find(place, preset, near, REACH / 2);
    thing = cairn_entity_equals(thing, player) ? (cairn_entity){0} : thing;
    const deed chosen = (deed)(cairn_random_bits(&random) % DEED_COUNT);
    switch (chosen) {
    case HURT:
        CAIRN_SEND(host, thing, cairn_damage_event, .amount = 4);
        break;
    case DESTROY:
        cairn_destroy(host, thing);
        break;
    case THROW:
        CAIRN_SEND(host, thing, cairn_teleport_event, .position = far);
        break;
    case MAKE:
        thing = cairn_spawn(host, cairn_name_of(preset));
        CAIRN_BRIEF(host, thing, cairn_teleport_event, .position = far);
        break;
    case PICK_UP:
        cairn_attach(host, thing, player, cairn_name_of("inside"));
        *held = thing;
        break;
    case PUT_DOWN:
        if (cairn_entity_equals(cairn_world_holder_of(estate_world(place), *held), player)) {
            cairn_detach(host, *held, player);
            CAIRN_SEND(host, *held, cairn_teleport_event, .position = near);
        }
        break;
    case SWAP:
        if (cairn_entity_is_null(cairn_world_holder_of(estate_world(place), thing))) {
            cairn_move_system(host, player, thing, cairn_name_of("player_controls"));
        }
        break;
    default:
        estate_fly(place, far.x, far.y, chosen == WALK ? 2 : 1000);
        break;
    }
    estate_wait(place, 4);
}

// None of these should change anything.
static void disturb(estate* place, uint64_t choice)
{
    if (choice == 0) {
        estate_save_and_load(place);
    } else if (choice == 1) {
        estate_edit(place, CONTENT(24));
    } else if (choice == 2) {
        const cairn_locate_query here = estate_locate(place, cairn_game_player(place->game));
        assert_int_equal(cairn_game_travel(place->game, cairn_name_of("cellar"), 1, NULL), CAIRN_OK);
        assert_int_equal(cairn_game_travel(place->game, cairn_name_of("park"), 1, NULL), CAIRN_OK);
        CAIRN_SEND(estate_host(place), cairn_game_player(place->game), cairn_teleport_event,
                   .position = here.position, .facing = here.facing);
    }
    estate_wait(place, 4);
}

// Adds to `count` how many there are.
static uint64_t survey_nearby(const estate* place, uint32_t* count)
{
    const cairn_world* world = estate_world(place);
    const cairn_vec2 middle = player_position(place);
    uint64_t sum = 0;
    for (cairn_entity entity = cairn_world_next_entity(world, (cairn_entity){0});
         !cairn_entity_is_null(entity); entity = cairn_world_next_entity(world, entity)) {
        const cairn_locate_query here = estate_locate(place, entity);
        cairn_vitals_query vitals = {0};
        CAIRN_ASK(estate_host(place), entity, cairn_vitals_query, &vitals);
        if (here.found && cairn_vec2_distance(here.position, middle) <= REACH) {
            sum += cairn_value_hash(CAIRN_TYPE(cairn_locate_query), &here,
                                    cairn_world_preset_of(world, entity).hash + (uint64_t)vitals.health);
            ++*count;
        }
    }
    return sum;
}

TEST(the_player_cannot_tell_a_world_that_streams_from_one_that_never_unloads)
{
    for (uint64_t seed = 1; seed <= 2; seed++) {
        estate streamed;
        estate whole;
        estate_open(&streamed, seed, CONTENT(24));
        estate_open(&whole, seed, CONTENT(210));
        estate_wait(&streamed, 4);
        estate_wait(&whole, 4);
        cairn_entity held[2] = {0};
        cairn_random random = {seed};
        uint32_t seen = 0;
        for (int turn = 0; turn < 200; turn++) {
            const cairn_random shared = {cairn_random_bits(&random)};
            act(&streamed, shared, &held[0]);
            act(&whole, shared, &held[1]);
            disturb(&streamed, cairn_random_bits(&random) % 16);
            assert_int_equal(survey_nearby(&streamed, &seen), survey_nearby(&whole, &seen));
        }
        assert_true(seen > 1000);
        assert_true(estate_count_stowed(&streamed) > 0);
        assert_int_equal(estate_count_stowed(&whole), 0);
        estate_close(&streamed);
        estate_close(&whole);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_cannot_tell_a_world_that_streams_from_one_that_never_unloads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
