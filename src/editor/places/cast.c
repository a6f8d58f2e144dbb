#include "editor/places/cast.h"
#include "game/portrait.h"

#include <cairn/base/random.h>
#include <cairn/core/world.h>

#define SETTLING_FRAMES 2U // For gear to be made and put on.

static const float apart = 100; // Metres between sitters, so that none notices another.

typedef struct cairn_cast_role {
    cairn_entity sitter;
    uint32_t first_figure;
    uint32_t figure_count;
    uint32_t first_lamp;
    uint32_t lamp_count;
} cairn_cast_role;

// A light that is no item's stands by itself, and may have no figure.
static void add_own_lamp(cairn_world* world, cairn_entity sitter, cairn_portrait* portrait)
{
    cairn_glow_query glow = {0};
    const bool has_figure = portrait->figure_count > 0;
    if ((has_figure && portrait->figures[0].lies) || portrait->lamp_count == CAIRN_PORTRAIT_LAMPS ||
        !CAIRN_ASK(cairn_host(world), sitter, cairn_glow_query, &glow) || glow.radius <= 0) {
        return;
    }
    const float scale = has_figure ? portrait->figures[0].scale : 1;
    portrait->lamps[portrait->lamp_count++] =
        (cairn_lamp){.position = {glow.offset.x * scale, glow.offset.y * scale, glow.offset.z * scale},
                     .color = glow.color,
                     .radius = glow.radius,
                     .intensity = glow.intensity};
}

// One that has died meanwhile keeps the look that it had.
static bool portray(cairn_cast* cast, cairn_world* world, cairn_cast_role* role)
{
    if (!cairn_world_is_alive(world, role->sitter)) {
        return true;
    }
    cairn_portrait portrait;
    cairn_portray(world, role->sitter, 1, &portrait);
    add_own_lamp(world, role->sitter, &portrait);
    cairn_cast_list* known = &cast->known;
    const cairn_cast_role seen = {role->sitter, known->figures.count, portrait.figure_count,
                                  known->lamps.count, portrait.lamp_count};
    bool is_kept = true;
    for (uint32_t i = 0; i < portrait.figure_count && is_kept; i++) {
        is_kept = CAIRN_ARRAY_PUSH(cast->allocator, &known->figures, portrait.figures[i]);
    }
    for (uint32_t i = 0; i < portrait.lamp_count && is_kept; i++) {
        is_kept = CAIRN_ARRAY_PUSH(cast->allocator, &known->lamps, portrait.lamps[i]);
    }
    *role = is_kept ? seen : *role;
    return is_kept;
}

static bool is_new(const cairn_cast* cast, const cairn_registry* registry, cairn_name preset)
{
    return cairn_table_get(&cast->indices, preset.hash) == CAIRN_ABSENT &&
           cairn_registry_find_preset(registry, preset) != NULL;
}

static bool call(cairn_cast* cast, cairn_world* world, cairn_name preset)
{
    const cairn_entity sitter = cairn_spawn(cairn_host(world), preset);
    CAIRN_BRIEF(cairn_host(world), sitter, cairn_teleport_event,
                .position = {apart * (float)cast->roles.count, 0}, .scale = 1);
    return CAIRN_ARRAY_PUSH(cast->allocator, &cast->roles, (cairn_cast_role){.sitter = sitter}) &&
           cairn_table_set(cast->allocator, &cast->indices, preset.hash, cast->roles.count - 1);
}

static bool audition(cairn_cast* cast, const cairn_registry* registry, const cairn_placements* placements)
{
    cairn_world_def def = cairn_world_defaults(registry);
    def.allocator = cast->allocator;
    cairn_world* world = NULL;
    const uint32_t first = cast->roles.count;
    bool is_done = true;
    for (uint32_t i = 0; i < placements->count && is_done; i++) {
        if (is_new(cast, registry, placements->items[i].preset)) {
            world = world != NULL ? world : cairn_world_create(&def);
            is_done = world != NULL && call(cast, world, placements->items[i].preset);
        }
    }
    for (uint32_t frame = 0; world != NULL && frame <= SETTLING_FRAMES && is_done; frame++) {
        if (frame > 0) {
            cairn_world_step(world);
        }
        cairn_world_commit(world);
        for (uint32_t i = first; i < cast->roles.count && is_done; i++) {
            is_done = portray(cast, world, &cast->roles.items[i]);
        }
    }
    cairn_world_destroy(world);
    return is_done;
}

static bool add_copy(cairn_cast* cast, const cairn_cast_role* role, const cairn_placement* thing,
                     uint32_t variation)
{
    const uint32_t first = cast->shown.figures.count;
    bool is_kept = true;
    for (uint32_t i = 0; i < role->figure_count && is_kept; i++) {
        cairn_figure figure = cast->known.figures.items[role->first_figure + i];
        figure.entity = (cairn_entity){0};
        figure.position = thing->position;
        figure.facing = thing->facing;
        figure.scale *= i == 0 ? thing->scale : 1;
        figure.variation = variation;
        figure.speed = 0;
        is_kept = CAIRN_ARRAY_PUSH(cast->allocator, &cast->shown.figures, figure);
    }
    for (uint32_t i = 0; i < role->lamp_count && is_kept; i++) {
        cairn_lamp lamp = cast->known.lamps.items[role->first_lamp + i];
        if (lamp.figure > 0) {
            lamp.figure += first;
        } else {
            const cairn_vec2 aside = cairn_vec2_turn(cairn_vec2_make(lamp.position.x, lamp.position.z),
                                                     cairn_vec2_from_angle(thing->facing));
            const cairn_vec2 ground = cairn_vec2_add(thing->position, cairn_vec2_scale(aside, thing->scale));
            lamp.position = (cairn_vec3){ground.x, lamp.position.y * thing->scale, ground.y};
        }
        is_kept = CAIRN_ARRAY_PUSH(cast->allocator, &cast->shown.lamps, lamp);
    }
    return is_kept;
}

bool cairn_cast_show(cairn_cast* cast, const cairn_registry* registry, const cairn_placements* placements)
{
    cast->shown.figures.count = 0;
    cast->shown.lamps.count = 0;
    bool is_done = audition(cast, registry, placements);
    for (uint32_t i = 0; i < placements->count && is_done; i++) {
        const uint64_t index = cairn_table_get(&cast->indices, placements->items[i].preset.hash);
        is_done = index == CAIRN_ABSENT || add_copy(cast, &cast->roles.items[index], &placements->items[i],
                                                    (uint32_t)cairn_scramble(i + 1ULL));
    }
    return is_done;
}

void cairn_cast_forget(cairn_cast* cast)
{
    cast->known.figures.count = 0;
    cast->known.lamps.count = 0;
    cast->roles.count = 0;
    cairn_table_clear(&cast->indices);
}

void cairn_cast_free(cairn_cast* cast)
{
    CAIRN_ARRAY_FREE(cast->allocator, &cast->shown.figures);
    CAIRN_ARRAY_FREE(cast->allocator, &cast->shown.lamps);
    CAIRN_ARRAY_FREE(cast->allocator, &cast->known.figures);
    CAIRN_ARRAY_FREE(cast->allocator, &cast->known.lamps);
    CAIRN_ARRAY_FREE(cast->allocator, &cast->roles);
    cairn_table_free(cast->allocator, &cast->indices);
}
