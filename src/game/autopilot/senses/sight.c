// The creatures and things that the autopilot sees. Each passes the fog's test before it is ranked, so what
// is unseen cannot even crowd out what is seen.
#include "base/value.h"
#include "game/autopilot/senses/inside.h"

#include <cairn/game/fog.h>

enum {
    MOST_PORTALS = 256 // That are loaded at once.
};

#define PERIL_RANGE 7.0F  // Metres.
#define PLAINLY_HURT 0.5F // Of a creature's flash.

typedef struct sightings {
    const cairn_senses* senses;
    cairn_hit hits[CAIRN_MOST_SIGHTED];
    uint32_t count;
} sightings;

static bool is_nearer(const cairn_hit* a, const cairn_hit* b)
{
    return a->distance != b->distance ? a->distance < b->distance
                                      : cairn_entity_key(a->entity) < cairn_entity_key(b->entity);
}

static void keep_if_seen(void* context, const cairn_hit* hit)
{
    sightings* all = context;
    const bool is_door =
        hit->layer == CAIRN_LAYER_FIXTURES && cairn_senses_find(all->senses, hit->entity, "door");
    if (is_door || !cairn_player_sees(all->senses->host, hit->entity)) {
        return;
    }
    uint32_t at = all->count;
    all->count += all->count < CAIRN_MOST_SIGHTED ? 1 : 0;
    for (; at > 0 && is_nearer(hit, &all->hits[at - 1]); at--) {
        if (at < CAIRN_MOST_SIGHTED) {
            all->hits[at] = all->hits[at - 1];
        }
    }
    if (at < CAIRN_MOST_SIGHTED) {
        all->hits[at] = *hit;
    }
}

static void look_over(sightings* all, cairn_layer layer)
{
    const cairn_senses* senses = all->senses;
    cairn_space_visit(senses->space, senses->here.position, CAIRN_SENSE_RANGE,
                      (cairn_filter){1U << (uint32_t)layer, senses->player}, keep_if_seen, all);
}

// One that has no body is not drawn.
static void look_for_portals(sightings* all)
{
    const cairn_senses* senses = all->senses;
    cairn_entity portals[MOST_PORTALS];
    const uint32_t count =
        cairn_world_instances(senses->world, cairn_name_of("portal"), portals, MOST_PORTALS);
    for (uint32_t i = 0; i < count && i < MOST_PORTALS; i++) {
        const cairn_locate_query there = cairn_game_locate(senses->game, portals[i]);
        const cairn_hit hit = {.entity = portals[i],
                               .distance = cairn_vec2_distance(there.position, senses->here.position),
                               .position = there.position};
        if (there.found && hit.distance <= CAIRN_SENSE_RANGE &&
            cairn_senses_find(senses, portals[i], "body")) {
            keep_if_seen(all, &hit);
        }
    }
}

static bool is_hostile(const cairn_senses* senses, const cairn_allegiance_query* its, cairn_name side)
{
    const cairn_faction* faction = CAIRN_DEFINITION(senses->host, cairn_faction, its->loyalty);
    return cairn_entity_equals(its->grudge, senses->player) ||
           (faction != NULL && cairn_is_listed(&faction->hunts, side));
}

static void watch_foe(const cairn_senses* senses, cairn_seen_creature* foe)
{
    cairn_awareness_query awareness = {0};
    cairn_activity_query activity = {0};
    cairn_appearance_query looks = {.blend = 1, .scale = 1};
    CAIRN_ASK(senses->host, foe->entity, cairn_awareness_query, &awareness);
    CAIRN_ASK(senses->host, foe->entity, cairn_activity_query, &activity);
    CAIRN_ASK(senses->host, foe->entity, cairn_appearance_query, &looks);
    foe->is_roused = awareness.alertness == CAIRN_ALERTNESS_ALERT;
    foe->is_reeling = looks.hurt > PLAINLY_HURT;
    foe->move = CAIRN_DEFINITION(senses->host, cairn_move, activity.move);
    foe->seconds = (float)activity.frames * CAIRN_FRAME_SECONDS;
    foe->reach = cairn_blow_of(senses, foe->entity).reach * looks.scale;
}

uint32_t cairn_sense_creatures(const cairn_senses* senses, cairn_seen_creature* creatures)
{
    sightings all = {.senses = senses};
    look_over(&all, CAIRN_LAYER_COLLIDERS);
    cairn_allegiance_query own = {0};
    CAIRN_ASK(senses->host, senses->player, cairn_allegiance_query, &own);
    uint32_t count = 0;
    for (uint32_t i = 0; i < all.count; i++) {
        const cairn_hit* hit = &all.hits[i];
        cairn_allegiance_query its = {0};
        cairn_vitals_query vitals = {0};
        CAIRN_ASK(senses->host, hit->entity, cairn_allegiance_query, &its);
        CAIRN_ASK(senses->host, hit->entity, cairn_vitals_query, &vitals);
        // A boss is in the way, even if it takes the player for one of its own.
        const bool is_boss = cairn_senses_find(senses, hit->entity, "boss");
        const bool is_foe = vitals.max_health > 0 && (is_boss || is_hostile(senses, &its, own.faction));
        if (!is_foe && cairn_name_is_empty(its.faction)) {
            continue;
        }
        creatures[count] = (cairn_seen_creature){
            .entity = hit->entity,
            .position = hit->position,
            .radius = cairn_vec2_distance(hit->position, senses->here.position) - hit->distance,
            .gap = hit->distance,
            .toughness = vitals.max_health,
            .is_hostile = is_foe,
            .is_boss = is_boss};
        if (is_foe) {
            watch_foe(senses, &creatures[count]);
        }
        count++;
    }
    return count;
}

// A player tells stairs that go up from stairs that go down, and knows the places that they have come from.
static bool leads_back(const cairn_senses* senses, cairn_entity portal)
{
    const cairn_departure_list* trail = &cairn_run_of(senses->game)->trail;
    const cairn_name level = cairn_name_setting(senses, portal, "portal", "level");
    const uint32_t depth = (uint32_t)cairn_number_setting(senses, portal, "portal", "depth");
    bool is_behind = cairn_number_setting(senses, portal, "portal", "back") != 0 ||
                     cairn_number_setting(senses, portal, "portal", "deeper") < 0;
    for (uint32_t i = 0; i < trail->count; i++) {
        is_behind |= cairn_name_equals(trail->items[i].level, level) && trail->items[i].depth == depth;
    }
    return is_behind;
}

uint32_t cairn_sense_things(const cairn_senses* senses, cairn_seen_sort sort, cairn_seen_thing* things)
{
    sightings all = {.senses = senses};
    if (sort == CAIRN_SEEN_PORTAL) {
        look_for_portals(&all);
    } else {
        look_over(&all, sort == CAIRN_SEEN_ITEM ? CAIRN_LAYER_ITEMS : CAIRN_LAYER_FIXTURES);
    }
    for (uint32_t i = 0; i < all.count; i++) {
        const cairn_entity entity = all.hits[i].entity;
        things[i] = (cairn_seen_thing){
            .entity = entity,
            .preset = cairn_world_preset_of(senses->world, entity),
            .position = all.hits[i].position,
            .roams = cairn_senses_find(senses, entity, "movement"),
            .leads_back = sort == CAIRN_SEEN_PORTAL && leads_back(senses, entity),
            .range = cairn_number_setting(senses, entity, "sensor", "range"),
        };
    }
    return all.count;
}

static void keep_if_perilous(void* context, const cairn_hit* hit)
{
    const cairn_senses* senses = ((const sightings*)context)->senses;
    const bool is_missile = cairn_senses_find(senses, hit->entity, "projectile") &&
                            !cairn_senses_find(senses, hit->entity, "item");
    if (is_missile || (cairn_senses_find(senses, hit->entity, "burst") &&
                       cairn_senses_find(senses, hit->entity, "transient"))) {
        keep_if_seen(context, hit);
    }
}

uint32_t cairn_sense_perils(const cairn_senses* senses, cairn_seen_peril* perils)
{
    sightings all = {.senses = senses};
    cairn_space_visit(senses->space, senses->here.position, PERIL_RANGE,
                      (cairn_filter){1U << CAIRN_LAYER_BODIES, senses->player}, keep_if_perilous, &all);
    for (uint32_t i = 0; i < all.count; i++) {
        const cairn_hit* hit = &all.hits[i];
        cairn_appearance_query before = {.position = hit->position, .scale = 1};
        CAIRN_ASK(senses->host, hit->entity, cairn_appearance_query, &before);
        perils[i] = (cairn_seen_peril){
            hit->position,
            cairn_vec2_scale(cairn_vec2_subtract(hit->position, before.position), CAIRN_FRAMES_PER_SECOND),
            cairn_number_setting(senses, hit->entity, "burst", "radius")};
    }
    return all.count;
}

bool cairn_sense_lying(const cairn_senses* senses, cairn_entity item)
{
    return cairn_player_sees(senses->host, item) &&
           cairn_entity_is_null(cairn_world_holder_of(senses->world, item));
}

bool cairn_sense_spot(const cairn_senses* senses, cairn_vec2 point)
{
    return cairn_vec2_distance(point, senses->here.position) < CAIRN_SENSE_RANGE &&
           cairn_fog_at_point(senses->host, point) == CAIRN_FOG_VISIBLE;
}

bool cairn_sense_clear_line(const cairn_senses* senses, cairn_vec2 to)
{
    const cairn_vec2 from = senses->here.position;
    cairn_hit hit;
    if (!cairn_space_cast_ray(senses->space, from, to,
                              (cairn_filter){1U << CAIRN_LAYER_OBSTACLES, senses->player}, &hit)) {
        return true;
    }
    const cairn_vec2 met =
        cairn_vec2_add(from, cairn_vec2_limit(cairn_vec2_subtract(to, from), hit.distance));
    return !cairn_sense_spot(senses, met);
}
