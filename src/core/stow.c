// Putting entities away, and bringing them back.
//
// A stowed entity has one more mute on each of its systems, so nothing that routes, ticks or asks needs to
// know of it. To keep that true, a request that touches one brings it back first, and stows it again in the
// next round.
#include "core/commit.h"
#include "core/slots.h"

static cairn_request about_system(const cairn_world* world, uint32_t entity, uint32_t rank,
                                  const cairn_request* origin)
{
    return (cairn_request){.rank = (uint16_t)rank,
                           .sender = origin->sender,
                           .cause = origin->cause,
                           .entity = cairn_handle_at(world, entity)};
}

// With room for every mute, stowing cannot fail half way.
static bool make_room(cairn_world* world, uint32_t entity)
{
    uint32_t system_count = 0;
    for (uint32_t word = 0; word < world->mask_words; word++) {
        system_count += cairn_count_bits(cairn_all_systems(world, entity, word));
    }
    cairn_ties* ties = cairn_need_ties(world, entity);
    bool has_room = ties != NULL && CAIRN_ARRAY_RESERVE(world->heap, &ties->mutes, system_count);
    for (uint32_t item = cairn_first_item(world, entity); item != 0 && has_room;
         item = cairn_next_item(world, item)) {
        has_room = make_room(world, item);
    }
    return has_room;
}

static void start_all(cairn_world* world, uint32_t entity)
{
    cairn_start_early(world, entity);
    for (uint32_t item = cairn_first_item(world, entity); item != 0; item = cairn_next_item(world, item)) {
        start_all(world, item);
    }
}

static void pause_all(cairn_world* world, uint32_t entity, cairn_event_id cause)
{
    for (uint32_t word = 0; word < world->mask_words; word++) {
        for (uint64_t bits = cairn_all_systems(world, entity, word); bits != 0;) {
            cairn_pause_instance(world, cairn_take_rank(&bits, word), entity, cause);
        }
    }
    for (uint32_t item = cairn_first_item(world, entity); item != 0; item = cairn_next_item(world, item)) {
        pause_all(world, item, cause);
    }
}

static void stow(cairn_world* world, uint32_t entity, const cairn_request* origin)
{
    if (cairn_is_stowed(world, entity)) {
        return;
    }
    for (uint32_t word = 0; word < world->mask_words; word++) {
        for (uint64_t bits = cairn_all_systems(world, entity, word); bits != 0;) {
            const cairn_request mute = about_system(world, entity, cairn_take_rank(&bits, word), origin);
            cairn_apply_mute(world, &mute);
        }
    }
    cairn_record_at(world, entity)->flags |= CAIRN_STOWED;
    for (uint32_t item = cairn_first_item(world, entity); item != 0; item = cairn_next_item(world, item)) {
        stow(world, item, origin);
    }
}

// Every system is live again before any enters, since `enter` may ask the others.
static void make_live(cairn_world* world, uint32_t entity)
{
    if (!cairn_is_stowed(world, entity)) {
        return;
    }
    cairn_record_at(world, entity)->flags &= ~(uint32_t)CAIRN_STOWED;
    for (uint32_t word = 0; word < world->mask_words; word++) {
        for (uint64_t bits = cairn_all_systems(world, entity, word); bits != 0;) {
            cairn_lift_mute(world, &world->stores[cairn_take_rank(&bits, word)], entity);
        }
    }
    for (uint32_t item = cairn_first_item(world, entity); item != 0; item = cairn_next_item(world, item)) {
        make_live(world, item);
    }
}

static void enter(cairn_world* world, uint32_t entity, const cairn_request* origin)
{
    for (uint32_t word = 0; word < world->mask_words; word++) {
        for (uint64_t bits = cairn_record_at(world, entity)->live[word]; bits != 0;) {
            const cairn_request unmute = about_system(world, entity, cairn_take_rank(&bits, word), origin);
            cairn_finish_unmute(world, &unmute);
        }
    }
    for (uint32_t item = cairn_first_item(world, entity); item != 0; item = cairn_next_item(world, item)) {
        enter(world, item, origin);
    }
}

static void unstow(cairn_world* world, uint32_t entity, const cairn_request* origin)
{
    make_live(world, entity);
    enter(world, entity, origin);
    world->has_timers_to_unpark = true;
}

void cairn_apply_stow(cairn_world* world, const cairn_request* request)
{
    const uint32_t entity = request->entity.index;
    if (cairn_holder_at(world, entity) != 0) {
        return;
    }
    start_all(world, entity);
    pause_all(world, entity, request->cause);
    if (make_room(world, entity)) {
        stow(world, entity, request);
    } else {
        cairn_note_no_memory(world, cairn_sender_of(world, request));
    }
}

// A request that `cairn_fetch_for` queued must not put the entity away again after this.
static void forget_restowing(cairn_world* world, cairn_entity entity)
{
    for (uint32_t i = 0; i < world->lanes->requests.count && world->has_fetched; i++) {
        cairn_request* later = &world->lanes->requests.items[i];
        if (later->kind == CAIRN_REQUEST_RESTOW && cairn_entity_equals(later->entity, entity)) {
            later->entity = (cairn_entity){0};
        }
    }
}

void cairn_apply_unstow(cairn_world* world, const cairn_request* request)
{
    const uint32_t entity = request->entity.index;
    forget_restowing(world, request->entity);
    if (cairn_is_stowed(world, entity) && cairn_holder_at(world, entity) == 0) {
        unstow(world, entity, request);
    }
}

void cairn_fetch_for(cairn_world* world, uint32_t entity, const cairn_request* request)
{
    while (cairn_holder_at(world, entity) != 0 && cairn_is_stowed(world, cairn_holder_at(world, entity))) {
        entity = cairn_holder_at(world, entity);
    }
    unstow(world, entity, request);
    world->has_fetched = true;
    cairn_queue_request(world, &(cairn_request){.kind = CAIRN_REQUEST_RESTOW,
                                                .cause = request->cause,
                                                .entity = cairn_handle_at(world, entity)});
}
