#include "systems/navigation/gates.h"

#include "systems/surroundings.h"

enum {
    MOST_IN_A_ROW = 4 // Of the gates within a step of each other.
};

// Metres.
#define LOOK_AHEAD 0.9F
#define DEAREST_TOLL 1e6F

#define SLIMMING 0.9F // Of its radius, so that a path which only skirts a gate does not meet it.

static cairn_passage_query ask_passage(const cairn_wayfarer* wayfarer, cairn_entity gate)
{
    cairn_passage_query passage = {.actor = wayfarer->entity};
    const bool answers = CAIRN_ASK(wayfarer->self, gate, cairn_passage_query, &passage);
    passage.is_barred |=
        !answers || (wayfarer->breaks_nothing && cairn_name_equals(passage.verb, cairn_name_of("break")));
    return passage;
}

// Infinite if it is barred. A search asks about one gate many times over.
static float toll_at(cairn_wayfarer* wayfarer, uint64_t gate)
{
    const uint64_t slot = gate % CAIRN_TOLLS_REMEMBERED;
    if (wayfarer->gates[slot] != gate) {
        const cairn_passage_query passage = ask_passage(wayfarer, cairn_entity_from_key(gate));
        const float cost = passage.cost > 0 ? cairn_min(passage.cost, DEAREST_TOLL) : 0;
        wayfarer->gates[slot] = gate;
        wayfarer->tolls[slot] = passage.is_barred ? INFINITY : cost;
    }
    return wayfarer->tolls[slot];
}

float cairn_gate_toll(cairn_self* self, cairn_entity actor, uint64_t gate)
{
    return toll_at(&(cairn_wayfarer){.self = self, .entity = actor}, gate);
}

static bool may_pass(void* context, uint64_t gate, float* extra_cost)
{
    const float toll = toll_at(context, gate);
    *extra_cost = isfinite(toll) ? toll : 0;
    return isfinite(toll);
}

cairn_nav_filter cairn_wayfarer_filter(cairn_wayfarer* wayfarer)
{
    return (cairn_nav_filter){.may_pass = may_pass, .context = wayfarer};
}

// It is a sum, as the gates come in no order.
int64_t cairn_wayfarer_signature(cairn_wayfarer* wayfarer, cairn_vec2 low, cairn_vec2 high)
{
    uint32_t count = 0;
    const cairn_gate* gates = cairn_world_gates(wayfarer->self, &count);
    uint64_t sum = 0;
    for (uint32_t i = 0; i < count; i++) {
        const cairn_vec2 at = gates[i].position;
        if (low.x <= at.x && at.x <= high.x && low.y <= at.y && at.y <= high.y) {
            const uint64_t gate = cairn_entity_key(gates[i].entity);
            const float toll = toll_at(wayfarer, gate);
            sum += cairn_value_hash(CAIRN_TYPE(float), &toll, gate);
        }
    }
    return (int64_t)sum;
}

// Only opening is done in passing. For anything else it comes up to the gate and stands.
static cairn_hindrance hindrance_at(const cairn_hit* gate, cairn_name verb, float distance)
{
    const bool is_reached = distance <= CAIRN_GATE_STANDOFF;
    const bool acts = is_reached || cairn_name_equals(verb, cairn_name_of("open"));
    return (cairn_hindrance){.gate = gate->entity,
                             .verb = acts ? verb : (cairn_name){0},
                             .breaks = acts && cairn_name_equals(verb, cairn_name_of("break")),
                             .is_reached = is_reached,
                             .toward = cairn_vec2_scale(gate->normal, -1)};
}

cairn_hindrance cairn_wayfarer_look_ahead(const cairn_wayfarer* wayfarer, cairn_vec2 position, float radius,
                                          const cairn_vec2* corners, uint32_t corner_count)
{
    const cairn_space* space = cairn_space_of(wayfarer->self);
    const cairn_filter gates = {1U << CAIRN_LAYER_GATES, wayfarer->entity};
    float walked = 0;
    for (uint32_t i = 0; i < corner_count && walked < LOOK_AHEAD; i++) {
        const cairn_vec2 leg = cairn_vec2_subtract(corners[i], position);
        const cairn_vec2 end = cairn_vec2_add(position, cairn_vec2_limit(leg, LOOK_AHEAD - walked));
        cairn_hit hits[MOST_IN_A_ROW];
        const uint32_t count =
            cairn_space_cast_circle(space, position, end, radius * SLIMMING, gates, hits, MOST_IN_A_ROW);
        for (uint32_t k = 0; k < count; k++) {
            const cairn_passage_query passage = ask_passage(wayfarer, hits[k].entity);
            if (!passage.is_barred && !cairn_name_is_empty(passage.verb)) {
                return hindrance_at(&hits[k], passage.verb, walked + hits[k].distance);
            }
        }
        walked += cairn_vec2_length(leg);
        position = corners[i];
    }
    return (cairn_hindrance){0};
}
