// A noise needs no system on what makes it: the frame's events are read as a host would read them. So a flask
// is heard in the frame in which it breaks.
#include "systems/hearing/audience.h"

#include "base/value.h"
#include "core/shortage.h"
#include "systems/hearing/echo.h"
#include "systems/surroundings.h"

#define SECONDS_DRAWN 0.5F
#define LINE_WIDTH 1.0F // Pixels.

typedef struct listener {
    const cairn_name_list* familiar;
    float keenness;
    uint32_t first; // Plus one: what it has yet to take.
    uint32_t last;
    int64_t asked_in; // The frame in which `allegiance` was asked for.
    cairn_allegiance_query allegiance;
} listener;

typedef struct hearing {
    cairn_hear_event event;
    cairn_event_id noise;
    uint32_t next; // Plus one.
} hearing;

typedef struct audience {
    cairn_echo echo;
    CAIRN_ARRAY(listener) listeners; // By entity index.
    CAIRN_ARRAY(cairn_echo_goal) goals;
    CAIRN_ARRAY(hearing) hearings;
    float keenest; // It only bounds a search, so it need never fall.
    int64_t frame; // The last that was worked out.
} audience;

typedef struct roll_call {
    cairn_self* self;
    audience* all;
    const cairn_noise_event* noise;
    cairn_entity maker;
    cairn_name side; // What its maker is taken for.
} roll_call;

static void* create_audience(cairn_allocator allocator)
{
    audience* all = cairn_allocate(allocator, sizeof *all);
    if (all != NULL) {
        all->echo.allocator = allocator;
    }
    return all;
}

static void destroy_audience(void* cache)
{
    audience* all = cache;
    const cairn_allocator allocator = all->echo.allocator;
    cairn_echo_free(&all->echo);
    CAIRN_ARRAY_FREE(allocator, &all->listeners);
    CAIRN_ARRAY_FREE(allocator, &all->goals);
    CAIRN_ARRAY_FREE(allocator, &all->hearings);
    cairn_free(allocator, all, sizeof *all);
}

const cairn_resource_def cairn_audience_resource = {
    .name = "audience",
    .help = "Who can hear, and what has reached them in this frame.",
    .create_cache = create_audience,
    .destroy_cache = destroy_audience,
};

void cairn_join_audience(cairn_self* self, float keenness, const cairn_name_list* familiar)
{
    audience* all = cairn_resource(self, &cairn_audience_resource);
    const uint32_t index = cairn_entity_of(self).index;
    if (!CAIRN_ARRAY_RESERVE(all->echo.allocator, &all->listeners, (uint64_t)index + 1)) {
        cairn_complain_of_memory(self, "for its ears");
        return;
    }
    while (all->listeners.count <= index) {
        all->listeners.items[all->listeners.count++] = (listener){0};
    }
    all->listeners.items[index] = (listener){.familiar = familiar, .keenness = keenness};
    all->keenest = cairn_max(all->keenest, keenness);
    cairn_occupy(self, CAIRN_LAYER_LISTENERS, (cairn_shape){0});
}

void cairn_leave_audience(cairn_self* self)
{
    cairn_vacate(self, CAIRN_LAYER_LISTENERS);
}

static cairn_allegiance_query allegiance_of(cairn_self* self, cairn_entity entity)
{
    cairn_allegiance_query allegiance = {0};
    CAIRN_ASK(self, entity, cairn_allegiance_query, &allegiance);
    return allegiance;
}

static bool is_used_to(const roll_call* call, listener* one, cairn_entity entity)
{
    if (cairn_name_is_empty(call->side) || !cairn_is_listed(one->familiar, call->noise->kind)) {
        return false;
    }
    if (one->asked_in != call->all->frame) {
        one->asked_in = call->all->frame;
        one->allegiance = allegiance_of(call->self, entity);
    }
    return cairn_name_equals(one->allegiance.loyalty, call->side) &&
           !cairn_entity_equals(one->allegiance.grudge, call->maker);
}

static void note_listener(void* context, const cairn_hit* hit)
{
    const roll_call* call = context;
    audience* all = call->all;
    listener* one = &all->listeners.items[hit->entity.index];
    const cairn_echo_goal goal = {
        .entity = hit->entity, .position = hit->position, .keenness = one->keenness};
    if (hit->distance < call->noise->loudness * one->keenness && !is_used_to(call, one, hit->entity) &&
        !CAIRN_ARRAY_PUSH(all->echo.allocator, &all->goals, goal)) {
        cairn_complain_of_memory(call->self, "to follow a noise");
    }
}

static void keep_for(cairn_self* self, audience* all, listener* one, hearing heard)
{
    if (!CAIRN_ARRAY_PUSH(all->echo.allocator, &all->hearings, heard)) {
        cairn_complain_of_memory(self, "to follow a noise");
        return;
    }
    *(one->first == 0 ? &one->first : &all->hearings.items[one->last - 1].next) = all->hearings.count;
    one->last = all->hearings.count;
}

static void spread_noise(cairn_self* self, audience* all, const cairn_noise_event* noise, cairn_event_id id,
                         cairn_entity maker)
{
    roll_call call = {self, all, noise, maker, allegiance_of(self, maker).faction};
    all->goals.count = 0;
    cairn_space_visit(cairn_space_of(self), noise->position,
                      cairn_min(noise->loudness, CAIRN_LOUDEST) * all->keenest,
                      (cairn_filter){1U << CAIRN_LAYER_LISTENERS, maker}, note_listener, &call);
    cairn_echo_spread(self, &all->echo, noise, all->goals.items, all->goals.count);
    for (uint32_t i = 0; i < all->goals.count; i++) {
        const cairn_echo_goal* goal = &all->goals.items[i];
        if (goal->strength > 0) {
            keep_for(self, all, &all->listeners.items[goal->entity.index],
                     (hearing){.event = {noise->position, goal->strength, noise->loudness, noise->kind,
                                         noise->about, maker},
                               .noise = id});
        }
    }
}

static void draw_noise(cairn_pen pen, const audience* all, const cairn_noise_event* noise)
{
    pen.seconds = SECONDS_DRAWN;
    pen.width = LINE_WIDTH;
    cairn_draw_circle(pen, noise->position, noise->loudness);
    for (uint32_t i = 0; i < all->goals.count; i++) {
        if (all->goals.items[i].strength > 0) {
            cairn_draw_arrow(pen, noise->position, all->goals.items[i].position);
        }
    }
}

static void spread_all(cairn_self* self, audience* all)
{
    const cairn_world* world = cairn_world_of(self);
    const cairn_pen pen = cairn_pen_for(self, "noises");
    all->hearings.count = 0;
    for (cairn_event_cursor at = {0};
         cairn_world_next_event(world, CAIRN_EVENT_DEF(cairn_noise_event), &at);) {
        const cairn_noise_event noise = *(const cairn_noise_event*)at.fields;
        if (noise.loudness > 0 && isfinite(noise.position.x) && isfinite(noise.position.y)) {
            spread_noise(self, all, &noise, at.id, cairn_outermost_holder(world, at.target));
            if (cairn_pen_shows(pen)) {
                draw_noise(pen, all, &noise);
            }
        }
    }
}

bool cairn_take_hearing(cairn_self* self, cairn_hear_event* heard, cairn_event_id* noise)
{
    audience* all = cairn_resource(self, &cairn_audience_resource);
    if (all->frame != cairn_this_frame(self)) {
        all->frame = cairn_this_frame(self);
        spread_all(self, all);
    }
    const uint32_t index = cairn_entity_of(self).index;
    if (index >= all->listeners.count || all->listeners.items[index].first == 0) {
        return false;
    }
    const hearing* next = &all->hearings.items[all->listeners.items[index].first - 1];
    all->listeners.items[index].first = next->next;
    *heard = next->event;
    *noise = next->noise;
    return true;
}

float cairn_noise_strength_at(cairn_self* self, const cairn_noise_event* noise, cairn_vec2 point)
{
    audience* all = cairn_resource(self, &cairn_audience_resource);
    cairn_echo_goal goal = {.position = point, .keenness = 1};
    cairn_echo_spread(self, &all->echo, noise, &goal, 1);
    return goal.strength;
}
