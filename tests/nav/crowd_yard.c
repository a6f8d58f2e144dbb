#include "crowd_yard.h"

#include "support/test.h"

#include <stdlib.h>

#define CROWD_ACCELERATION 20.0F
#define GAME_ACCELERATION 55.0F
/// The overlap that the game's mover puts up with, in metres.
#define TOLERANCE 1e-4F
#define ROOM_WALL 0.2F

enum {
    MOST_PUSHES = 4,
    USUAL_WORK = 5000,
};

yard* yard_create(yard_mover mover, uint64_t seed, float half_side)
{
    yard* place = calloc(1, sizeof *place);
    assert_non_null(place);
    place->mover = mover;
    place->random.state = cairn_scramble(seed);
    place->low = cairn_vec2_make(-half_side, -half_side);
    place->high = cairn_vec2_make(half_side, half_side);
    place->work_per_step = USUAL_WORK;
    place->crowd = cairn_crowd_create(&(cairn_crowd_def){.work_per_step = USUAL_WORK});
    place->query = cairn_nav_query_create(NULL);
    assert_true(place->crowd != NULL && place->query != NULL);
    return place;
}

void yard_destroy(yard* place)
{
    cairn_crowd_destroy(place->crowd);
    cairn_nav_query_destroy(place->query);
    for (uint32_t i = 0; i < place->mesh_count; i++) {
        cairn_navmesh_destroy(place->meshes[i]);
    }
    free(place);
}

uint32_t yard_put(yard* place, cairn_nav_shape shape)
{
    assert_true(place->shape_count < YARD_MOST_SHAPES);
    const uint32_t id = place->shape_count++;
    place->shapes[id] = shape;
    for (uint32_t i = 0; i < place->mesh_count; i++) {
        assert_int_equal(cairn_navmesh_put_shape(place->meshes[i], id, &shape), CAIRN_NAV_NO_ERROR);
    }
    return id;
}

uint32_t yard_box(yard* place, float west, float north, float east, float south)
{
    return yard_put(place, (cairn_nav_shape){.form = CAIRN_NAV_BOX,
                                             .position = {(west + east) / 2, (north + south) / 2},
                                             .half_size = {(east - west) / 2, (south - north) / 2}});
}

uint32_t yard_pillar(yard* place, cairn_vec2 center, float radius)
{
    return yard_put(place, (cairn_nav_shape){.form = CAIRN_NAV_CIRCLE, .position = center, .radius = radius});
}

void yard_take_away(yard* place, uint32_t id)
{
    place->shapes[id] = (cairn_nav_shape){.form = CAIRN_NAV_CIRCLE, .role = CAIRN_NAV_AREA};
    for (uint32_t i = 0; i < place->mesh_count; i++) {
        cairn_navmesh_remove_shape(place->meshes[i], id);
    }
}

static bool is_taken_away(const cairn_nav_shape* shape)
{
    return shape->form == CAIRN_NAV_CIRCLE && shape->radius == 0;
}

void yard_door(yard* place, float width, float thickness)
{
    const float beyond = place->high.y + cairn_navmesh_defaults().tile_size;
    yard_box(place, -thickness / 2, -beyond, thickness / 2, -width / 2);
    yard_box(place, -thickness / 2, width / 2, thickness / 2, beyond);
}

uint32_t yard_room(yard* place, cairn_vec2 center, float half_side)
{
    const float west = center.x - half_side - ROOM_WALL;
    const float east = center.x + half_side + ROOM_WALL;
    const float north = center.y - half_side - ROOM_WALL;
    const float south = center.y + half_side + ROOM_WALL;
    yard_box(place, west, north, east, north + ROOM_WALL);
    yard_box(place, west, south - ROOM_WALL, east, south);
    yard_box(place, east - ROOM_WALL, north, east, south);
    return yard_box(place, west, north, west + ROOM_WALL, south);
}

cairn_navmesh* yard_build_mesh(const yard* place, float radius)
{
    cairn_navmesh_def def = cairn_navmesh_defaults();
    def.agent_radius = radius;
    cairn_navmesh* mesh = NULL;
    assert_int_equal(cairn_navmesh_create(&def, &mesh), CAIRN_NAV_NO_ERROR);
    for (uint32_t id = place->shape_count; id-- > 0;) {
        if (!is_taken_away(&place->shapes[id])) {
            assert_int_equal(cairn_navmesh_put_shape(mesh, id, &place->shapes[id]), CAIRN_NAV_NO_ERROR);
        }
    }
    if (place->low.x < place->high.x) {
        assert_int_equal(cairn_navmesh_cover(mesh, place->low, place->high), CAIRN_NAV_NO_ERROR);
    }
    assert_int_equal(cairn_navmesh_update(mesh), CAIRN_NAV_NO_ERROR);
    return mesh;
}

static cairn_navmesh* mesh_for(yard* place, float radius)
{
    for (uint32_t i = 0; i < place->mesh_count; i++) {
        if (cairn_navmesh_settings(place->meshes[i])->agent_radius == radius) {
            return place->meshes[i];
        }
    }
    assert_true(place->mesh_count < YARD_MOST_MESHES);
    place->meshes[place->mesh_count] = yard_build_mesh(place, radius);
    return place->meshes[place->mesh_count++];
}

static walker* enter(yard* place, walker who)
{
    const cairn_crowd_member_def def = {.mesh = who.mesh,
                                        .filter = &place->filter,
                                        .position = who.position,
                                        .radius = who.radius,
                                        .speed = who.speed,
                                        .acceleration = CROWD_ACCELERATION};
    assert_int_equal(cairn_crowd_add(place->crowd, &def, &who.member, NULL), CAIRN_OK);
    assert_int_equal(cairn_crowd_place(place->crowd, who.member, who.position, who.velocity), CAIRN_OK);
    assert_true(place->count < YARD_MOST_WALKERS);
    place->walkers[place->count] = who;
    return &place->walkers[place->count++];
}

walker* yard_add(yard* place, cairn_vec2 position, float radius, float speed)
{
    return enter(
        place,
        (walker){.mesh = mesh_for(place, radius), .position = position, .radius = radius, .speed = speed});
}

walker* yard_add_at(yard* place, float x, float y)
{
    return yard_add(place, cairn_vec2_make(x, y), YARD_RADIUS, YARD_SPEED);
}

walker* yard_add_body(yard* place, cairn_vec2 position, float radius, cairn_vec2 velocity)
{
    return enter(place, (walker){.position = position, .radius = radius, .velocity = velocity});
}

typedef struct contact {
    float depth;
    cairn_vec2 way_out;
} contact;

static void note_contact(contact* deepest, cairn_vec2 offset, float reach)
{
    if (fabsf(offset.x) < reach && fabsf(offset.y) < reach &&
        reach - cairn_vec2_length(offset) > deepest->depth) {
        *deepest = (contact){reach - cairn_vec2_length(offset), cairn_vec2_normalize(offset)};
    }
}

static contact obstacle_contact(const yard* place, cairn_vec2 position, float radius)
{
    contact deepest = {0};
    for (uint32_t i = 0; i < place->shape_count; i++) {
        const cairn_nav_shape* shape = &place->shapes[i];
        const cairn_vec2 offset = cairn_vec2_subtract(position, shape->position);
        const cairn_vec2 nearest = {cairn_clamp(offset.x, -shape->half_size.x, shape->half_size.x),
                                    cairn_clamp(offset.y, -shape->half_size.y, shape->half_size.y)};
        if (shape->role == CAIRN_NAV_OBSTACLE) {
            note_contact(&deepest, cairn_vec2_subtract(offset, nearest), radius + shape->radius);
        }
    }
    return deepest;
}

static contact walker_contact(const yard* place, const walker* who, cairn_vec2 position, contact deepest)
{
    for (const walker* other = place->walkers; other < place->walkers + place->count; other++) {
        if (other != who) {
            note_contact(&deepest, cairn_vec2_subtract(position, other->position),
                         who->radius + other->radius);
        }
    }
    return deepest;
}

cairn_vec2 yard_free_spot(yard* place, cairn_vec2 low, cairn_vec2 high, float radius)
{
    const walker probe = {.radius = radius + YARD_THRESHOLD / 2};
    for (;;) {
        const float x = cairn_random_between(&place->random, low.x, high.x);
        const cairn_vec2 spot = {x, cairn_random_between(&place->random, low.y, high.y)};
        if (walker_contact(place, &probe, spot, obstacle_contact(place, spot, probe.radius)).depth == 0) {
            return spot;
        }
    }
}

void yard_send(yard* place, walker* who, cairn_vec2 goal, float threshold)
{
    cairn_crowd_go_to(place->crowd, who->member, goal, threshold);
    cairn_nav_agent_go_to(&who->agent, goal, threshold);
}

void yard_shove(yard* place, walker* who, cairn_vec2 position)
{
    who->position = position;
    assert_int_equal(cairn_crowd_place(place->crowd, who->member, position, who->velocity), CAIRN_OK);
}

static cairn_vec2 steer(yard* place, walker* who)
{
    cairn_nav_neighbor neighbors[YARD_MOST_WALKERS];
    uint32_t count = 0;
    const float sight = cairn_nav_sight(who->speed) + who->radius;
    for (uint32_t i = 0; i < place->count; i++) {
        const walker* other = &place->walkers[i];
        const cairn_vec2 offset = cairn_vec2_subtract(other->position, who->position);
        if (other != who && fabsf(offset.x) <= sight + other->radius &&
            fabsf(offset.y) <= sight + other->radius) {
            neighbors[count++] = (cairn_nav_neighbor){
                other->position, other->velocity, other->radius, i, other->mesh != NULL, other->agent.signal};
        }
    }
    const cairn_nav_step step = {
        .mesh = who->mesh,
        .query = place->query,
        .filter = &place->filter,
        .budget = &place->budget,
        .seconds = YARD_SECONDS,
        .id = (uint64_t)(who - place->walkers),
        .position = who->position,
        .velocity = who->velocity,
        .radius = who->radius,
        .speed = who->speed,
        .acceleration = GAME_ACCELERATION,
        .neighbors = neighbors,
        .neighbor_count = count,
        .is_mesh_final = place->is_mesh_final,
    };
    cairn_vec2 wish;
    assert_int_equal(cairn_nav_agent_steer(&who->agent, &step, &wish), CAIRN_OK);
    assert_true(cairn_vec2_length(wish) <= who->speed * 1.001F);
    return wish;
}

static float depth_at(const yard* place, const walker* who, cairn_vec2 position, cairn_vec2* way_out)
{
    const contact wall =
        place->has_soft_walls ? (contact){0} : obstacle_contact(place, position, who->radius);
    const contact deepest = walker_contact(place, who, position, wall);
    *way_out = deepest.way_out;
    return deepest.depth;
}

static cairn_vec2 slide(const yard* place, const walker* who, cairn_vec2 velocity)
{
    const cairn_vec2 aim = cairn_vec2_add(who->position, cairn_vec2_scale(velocity, YARD_SECONDS));
    cairn_vec2 to = aim;
    cairn_vec2 way_out;
    for (uint32_t push = 0; push <= MOST_PUSHES; push++) {
        const float depth = depth_at(place, who, to, &way_out);
        if (depth <= TOLERANCE) {
            return to;
        }
        to = cairn_vec2_add(to, cairn_vec2_scale(way_out, depth));
    }
    const float before = depth_at(place, who, who->position, &way_out);
    return before > TOLERANCE && depth_at(place, who, aim, &way_out) <= before ? aim : who->position;
}

static void move_to(walker* who, cairn_vec2 position)
{
    who->walked += cairn_vec2_distance(position, who->position);
    who->position = position;
}

static void step_as_game(yard* place)
{
    cairn_nav_budget_renew(&place->budget, place->work_per_step);
    cairn_vec2 wishes[YARD_MOST_WALKERS];
    const uint32_t count = place->count;
    for (uint32_t i = 0; i < count; i++) {
        walker* who = &place->walkers[i];
        wishes[i] = who->mesh != NULL ? steer(place, who) : who->velocity;
    }
    for (uint32_t i = 0; i < count; i++) {
        walker* who = &place->walkers[i];
        const cairn_vec2 change = cairn_vec2_subtract(wishes[i], who->momentum);
        who->momentum =
            cairn_vec2_add(who->momentum, cairn_vec2_limit(change, GAME_ACCELERATION * YARD_SECONDS));
        const cairn_vec2 to =
            cairn_vec2_is_zero(who->momentum) ? who->position : slide(place, who, who->momentum);
        if (who->mesh != NULL) {
            who->velocity = cairn_vec2_scale(cairn_vec2_subtract(to, who->position), 1 / YARD_SECONDS);
        }
        move_to(who, to);
    }
}

static void step_as_crowd(yard* place)
{
    assert_int_equal(cairn_crowd_step(place->crowd, YARD_SECONDS), CAIRN_OK);
    for (walker* who = place->walkers; who < place->walkers + place->count; who++) {
        move_to(who, cairn_crowd_position(place->crowd, who->member));
        who->velocity = cairn_crowd_velocity(place->crowd, who->member);
        who->agent = *cairn_crowd_agent(place->crowd, who->member);
    }
}

void yard_step(yard* place)
{
    for (uint32_t i = 0; i < place->mesh_count; i++) {
        assert_int_equal(cairn_navmesh_update(place->meshes[i]), CAIRN_NAV_NO_ERROR);
    }
    if (place->mover == YARD_CROWD) {
        step_as_crowd(place);
    } else {
        step_as_game(place);
    }
    for (const walker* who = place->walkers; who < place->walkers + place->count; who++) {
        if (who->mesh != NULL && !cairn_vec2_is_zero(who->velocity)) {
            const float overlap = walker_contact(place, who, who->position, (contact){0}).depth;
            place->worst_overlap = cairn_max(place->worst_overlap, overlap);
            const float intrusion = obstacle_contact(place, who->position, who->radius).depth;
            place->worst_intrusion = cairn_max(place->worst_intrusion, intrusion);
        }
    }
}

void yard_run(yard* place, float seconds)
{
    for (uint32_t frame = 0; (float)frame * YARD_SECONDS < seconds; frame++) {
        yard_step(place);
    }
}

float yard_finish(yard* place, float most_seconds)
{
    for (uint32_t frame = 0; (float)frame * YARD_SECONDS < most_seconds; frame++) {
        bool is_busy = false;
        for (uint32_t i = 0; i < place->count; i++) {
            is_busy |= cairn_nav_agent_is_busy(&place->walkers[i].agent);
        }
        if (!is_busy) {
            return (float)frame * YARD_SECONDS;
        }
        yard_step(place);
    }
    return INFINITY;
}

uint32_t yard_count(const yard* place, cairn_agent_status status)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < place->count; i++) {
        count += place->walkers[i].agent.status == status ? 1 : 0;
    }
    return count;
}

float yard_walked(const yard* place)
{
    float walked = 0;
    for (uint32_t i = 0; i < place->count; i++) {
        walked += place->walkers[i].mesh != NULL ? place->walkers[i].walked : 0;
    }
    return walked;
}
