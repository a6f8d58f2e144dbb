// A crowd: agents in slots, steered in slot order from where they all stood, and then moved together.
#include "base/check.h"
#include "nav/crowd/proximity.h"
#include "nav/crowd/steering.h"

typedef struct slot {
    cairn_nav_agent agent;
    const cairn_navmesh* mesh; ///< Null for a body.
    const cairn_nav_filter* filter;
    float speed;
    float acceleration;
    cairn_vec2 next_velocity;
    uint32_t generation; ///< Odd while the slot is in use.
    uint32_t next_free;  ///< A slot's index plus one, or 0.
} slot;

struct cairn_crowd {
    cairn_crowd_def def;
    cairn_nav_query* query;
    cairn_nav_budget budget;
    CAIRN_ARRAY(slot) slots;
    CAIRN_ARRAY(cairn_nav_neighbor) bodies; ///< What others see of each slot.
    uint32_t first_free;
    cairn_nav_proximity proximity;
    CAIRN_ARRAY(uint32_t) found;
    CAIRN_ARRAY(cairn_nav_neighbor) neighbors;
};

cairn_crowd* cairn_crowd_create(const cairn_crowd_def* def)
{
    static const cairn_crowd_def defaults = {0};
    def = def != NULL ? def : &defaults;
    cairn_crowd* crowd = cairn_allocate(def->allocator, sizeof *crowd);
    if (crowd == NULL) {
        return NULL;
    }
    crowd->def = *def;
    crowd->query = cairn_nav_query_create(&(cairn_nav_query_def){.allocator = def->allocator});
    if (crowd->query == NULL) {
        cairn_crowd_destroy(crowd);
        return NULL;
    }
    return crowd;
}

void cairn_crowd_destroy(cairn_crowd* crowd)
{
    if (crowd == NULL) {
        return;
    }
    const cairn_allocator allocator = crowd->def.allocator;
    cairn_nav_query_destroy(crowd->query);
    cairn_nav_proximity_free(&crowd->proximity, allocator);
    CAIRN_ARRAY_FREE(allocator, &crowd->slots);
    CAIRN_ARRAY_FREE(allocator, &crowd->bodies);
    CAIRN_ARRAY_FREE(allocator, &crowd->found);
    CAIRN_ARRAY_FREE(allocator, &crowd->neighbors);
    cairn_free(allocator, crowd, sizeof *crowd);
}

static bool is_finite(cairn_vec2 vector)
{
    return isfinite(vector.x) && isfinite(vector.y);
}

static bool is_size(float number)
{
    return isfinite(number) && number >= 0;
}

static bool is_in_use(const slot* member)
{
    return (member->generation & 1U) != 0;
}

static cairn_status check_member(const cairn_crowd_member_def* def, cairn_report* report)
{
    const cairn_place nowhere = {0};
    if (!is_finite(def->position)) {
        return cairn_report_error(report, nowhere, "a crowd member's position is not finite");
    }
    const struct {
        const char* name;
        float value;
    } sizes[] = {{"radius", def->radius}, {"speed", def->speed}, {"acceleration", def->acceleration}};
    for (uint32_t i = 0; i < CAIRN_COUNT_OF(sizes); i++) {
        if (!is_size(sizes[i].value)) {
            return cairn_report_error(report, nowhere, "a crowd member's %s is negative or not finite",
                                      sizes[i].name);
        }
    }
    return CAIRN_OK;
}

static bool add_free_slot(cairn_crowd* crowd)
{
    const cairn_allocator allocator = crowd->def.allocator;
    const uint32_t count = crowd->slots.count + 1;
    if (!CAIRN_ARRAY_RESERVE(allocator, &crowd->bodies, count) ||
        !CAIRN_ARRAY_RESERVE(allocator, &crowd->found, count) ||
        !CAIRN_ARRAY_RESERVE(allocator, &crowd->neighbors, count) ||
        !cairn_nav_proximity_reserve(&crowd->proximity, allocator, count) ||
        !CAIRN_ARRAY_PUSH(allocator, &crowd->slots, (slot){.generation = 0})) {
        return false;
    }
    crowd->first_free = count;
    return true;
}

cairn_status cairn_crowd_add(cairn_crowd* crowd, const cairn_crowd_member_def* def,
                             cairn_crowd_member* member, cairn_report* report)
{
    *member = (cairn_crowd_member){0, 0};
    const cairn_status status = check_member(def, report);
    if (status != CAIRN_OK) {
        return status;
    }
    if (crowd->first_free == 0 && !add_free_slot(crowd)) {
        return CAIRN_OUT_OF_MEMORY;
    }
    const uint32_t index = crowd->first_free - 1;
    slot* added = &crowd->slots.items[index];
    crowd->first_free = added->next_free;
    *member = (cairn_crowd_member){index, added->generation + 1};
    *added = (slot){.mesh = def->mesh,
                    .filter = def->filter,
                    .speed = def->speed,
                    .acceleration = def->acceleration,
                    .generation = member->generation};
    crowd->bodies.items[index] = (cairn_nav_neighbor){
        .position = def->position, .radius = def->radius, .id = index, .steers = def->mesh != NULL};
    return CAIRN_OK;
}

bool cairn_crowd_has(const cairn_crowd* crowd, cairn_crowd_member member)
{
    return member.index < crowd->slots.count && is_in_use(&crowd->slots.items[member.index]) &&
           crowd->slots.items[member.index].generation == member.generation;
}

static slot* slot_of(const cairn_crowd* crowd, cairn_crowd_member member)
{
    CAIRN_ASSERT(cairn_crowd_has(crowd, member));
    return &crowd->slots.items[member.index];
}

static cairn_nav_neighbor* body_of(const cairn_crowd* crowd, cairn_crowd_member member)
{
    CAIRN_ASSERT(cairn_crowd_has(crowd, member));
    return &crowd->bodies.items[member.index];
}

void cairn_crowd_remove(cairn_crowd* crowd, cairn_crowd_member member)
{
    if (cairn_crowd_has(crowd, member)) {
        *slot_of(crowd, member) = (slot){.generation = member.generation + 1, .next_free = crowd->first_free};
        crowd->first_free = member.index + 1;
    }
}

void cairn_crowd_go_to(cairn_crowd* crowd, cairn_crowd_member member, cairn_vec2 goal, float threshold)
{
    CAIRN_ASSERT(body_of(crowd, member)->steers);
    cairn_nav_agent_go_to(&slot_of(crowd, member)->agent, goal, threshold);
}

void cairn_crowd_halt(cairn_crowd* crowd, cairn_crowd_member member)
{
    cairn_nav_agent_halt(&slot_of(crowd, member)->agent);
}

void cairn_crowd_replan(cairn_crowd* crowd, cairn_crowd_member member)
{
    cairn_nav_agent_replan(&slot_of(crowd, member)->agent);
}

cairn_status cairn_crowd_set_speed(cairn_crowd* crowd, cairn_crowd_member member, float speed)
{
    if (!is_size(speed)) {
        return CAIRN_BAD_INPUT;
    }
    slot_of(crowd, member)->speed = speed;
    return CAIRN_OK;
}

cairn_status cairn_crowd_place(cairn_crowd* crowd, cairn_crowd_member member, cairn_vec2 position,
                               cairn_vec2 velocity)
{
    if (!is_finite(position) || !is_finite(velocity)) {
        return CAIRN_BAD_INPUT;
    }
    cairn_nav_neighbor* body = body_of(crowd, member);
    if (!cairn_nav_is_within(position, body->position, body->radius)) {
        cairn_crowd_replan(crowd, member);
    }
    body->position = position;
    body->velocity = velocity;
    return CAIRN_OK;
}

cairn_vec2 cairn_crowd_position(const cairn_crowd* crowd, cairn_crowd_member member)
{
    return body_of(crowd, member)->position;
}

cairn_vec2 cairn_crowd_velocity(const cairn_crowd* crowd, cairn_crowd_member member)
{
    return body_of(crowd, member)->velocity;
}

const cairn_nav_agent* cairn_crowd_agent(const cairn_crowd* crowd, cairn_crowd_member member)
{
    return &slot_of(crowd, member)->agent;
}

static void index_members(cairn_crowd* crowd)
{
    cairn_nav_proximity* proximity = &crowd->proximity;
    uint32_t count = 0;
    uint32_t agent_count = 0;
    double total_reach = 0;
    for (uint32_t i = 0; i < crowd->slots.count; i++) {
        const cairn_nav_neighbor* body = &crowd->bodies.items[i];
        if (!is_in_use(&crowd->slots.items[i])) {
            continue;
        }
        proximity->circles.items[count++] = (cairn_nav_circle){body->position, body->radius, i};
        if (body->steers) {
            total_reach += (double)(cairn_nav_sight(crowd->slots.items[i].speed) + body->radius);
            agent_count++;
        }
    }
    proximity->circles.count = count;
    cairn_nav_proximity_build(proximity, agent_count > 0 ? (float)(total_reach / agent_count) : 1);
}

static cairn_status steer_member(cairn_crowd* crowd, uint32_t index, float seconds)
{
    slot* member = &crowd->slots.items[index];
    cairn_nav_neighbor* body = &crowd->bodies.items[index];
    const uint32_t found_count = cairn_nav_proximity_find(
        &crowd->proximity, body->position, cairn_nav_sight(member->speed) + body->radius, crowd->found.items);
    uint32_t neighbor_count = 0;
    for (uint32_t i = 0; i < found_count; i++) {
        if (crowd->found.items[i] != index) {
            crowd->neighbors.items[neighbor_count++] = crowd->bodies.items[crowd->found.items[i]];
        }
    }
    const cairn_nav_step step = {
        .mesh = member->mesh,
        .query = crowd->query,
        .filter = member->filter,
        .budget = &crowd->budget,
        .seconds = seconds,
        .id = body->id,
        .position = body->position,
        .velocity = body->velocity,
        .radius = body->radius,
        .speed = member->speed,
        .acceleration = member->acceleration,
        .neighbors = crowd->neighbors.items,
        .neighbor_count = neighbor_count,
        .is_mesh_final = crowd->def.is_mesh_final,
    };
    cairn_nav_motion motion;
    const cairn_status status = cairn_nav_steer(&member->agent, &step, &motion);
    member->next_velocity = motion.next;
    body->signal = member->agent.signal;
    return status;
}

cairn_status cairn_crowd_step(cairn_crowd* crowd, float seconds)
{
    CAIRN_ASSERT(is_size(seconds));
    if (seconds == 0 || crowd->slots.count == 0) {
        return CAIRN_OK;
    }
    cairn_nav_budget_renew(&crowd->budget,
                           crowd->def.work_per_step > 0 ? crowd->def.work_per_step : UINT32_MAX);
    index_members(crowd);
    cairn_status status = CAIRN_OK;
    for (uint32_t i = 0; i < crowd->slots.count; i++) {
        if (crowd->slots.items[i].mesh != NULL && steer_member(crowd, i, seconds) != CAIRN_OK) {
            status = CAIRN_OUT_OF_MEMORY;
        }
    }
    for (uint32_t i = 0; i < crowd->slots.count; i++) {
        cairn_nav_neighbor* body = &crowd->bodies.items[i];
        if (body->steers) {
            body->velocity = crowd->slots.items[i].next_velocity;
        }
        body->position = cairn_vec2_add(body->position, cairn_vec2_scale(body->velocity, seconds));
    }
    return status;
}
