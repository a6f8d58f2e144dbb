// One entity and its belongings, as figures. Only what is in a slot that its holder's rig has a socket for
// is asked, so a full bag costs nothing.
#include "game/portrait.h"

#include <cairn/systems/items.h>
#include <cairn/systems/rigs.h>

typedef struct sitting {
    cairn_world* world;
    float blend;
    cairn_portrait* portrait;
} sitting;

bool cairn_is_item(cairn_world* world, cairn_entity entity)
{
    cairn_describe_query described = {0};
    return CAIRN_ASK(cairn_host(world), entity, cairn_describe_query, &described) && described.count > 0;
}

static cairn_figure figure_of(cairn_entity entity, const cairn_appearance_query* looks)
{
    return (cairn_figure){
        .model = looks->model,
        .position = looks->position,
        .facing = looks->facing,
        .scale = looks->scale,
        .variation = looks->variation,
        .clip = looks->clip,
        .clip_phase = looks->clip_phase,
        .speed = looks->speed,
        .stride = looks->stride,
        .hurt = looks->hurt,
        .entity = entity,
        .rig = looks->rig,
        .stance = looks->stance,
        .crouch = looks->crouch,
        .lift = looks->lift,
        .stretch = looks->stretch,
        .dyes = looks->dyes,
        .tint = looks->tint,
        .faded = looks->faded,
    };
}

static cairn_color own_or(cairn_color own, cairn_color other)
{
    return own.alpha != 0 ? own : other;
}

// A cloak flaps as its wearer walks, and fades as they do.
static void take_after(cairn_figure* held, const cairn_figure* holder)
{
    held->speed = holder->speed;
    held->stride = holder->stride;
    held->variation = holder->variation;
    held->hurt = cairn_max(held->hurt, holder->hurt);
    held->faded = cairn_max(held->faded, holder->faded);
    held->tint = own_or(held->tint, holder->tint);
    held->dyes = (cairn_dyes){
        own_or(held->dyes.skin, holder->dyes.skin), own_or(held->dyes.hair, holder->dyes.hair),
        own_or(held->dyes.cloth, holder->dyes.cloth), own_or(held->dyes.trim, holder->dyes.trim)};
    if (cairn_name_is_empty(held->clip)) {
        held->move = holder->move;
        held->clip = holder->clip;
        held->clip_phase = holder->clip_phase;
    }
}

static void add_lamp(const sitting* sit, uint32_t index)
{
    cairn_portrait* portrait = sit->portrait;
    const cairn_figure* figure = &portrait->figures[index];
    cairn_glow_query glow = {0};
    if (portrait->lamp_count < CAIRN_PORTRAIT_LAMPS &&
        CAIRN_ASK(cairn_host(sit->world), figure->entity, cairn_glow_query, &glow) && glow.radius > 0) {
        portrait->lamps[portrait->lamp_count++] =
            (cairn_lamp){glow.offset,  glow.color,           glow.radius, glow.intensity,
                         glow.flicker, figure->entity.index, index + 1};
    }
}

static void add_aura(cairn_portrait* portrait, uint32_t index, cairn_name aura)
{
    const cairn_figure* figure = &portrait->figures[index];
    if (!cairn_name_is_empty(aura) && portrait->figure_count < CAIRN_PORTRAIT_FIGURES) {
        portrait->figures[portrait->figure_count] = (cairn_figure){.model = aura,
                                                                   .scale = figure->scale,
                                                                   .variation = figure->variation,
                                                                   .holder = portrait->figure_count - index};
        portrait->figure_count++;
    }
}

static void add_entity(const sitting* sit, cairn_entity entity, uint32_t holder, cairn_name socket);

static void add_belongings(const sitting* sit, uint32_t index)
{
    const cairn_figure* figure = &sit->portrait->figures[index];
    cairn_entity item = cairn_world_next_item(sit->world, figure->entity, (cairn_entity){0});
    const cairn_rig* rig = cairn_entity_is_null(item)
                               ? NULL
                               : cairn_rig_of(cairn_world_registry(sit->world), figure->model, figure->rig);
    for (; rig != NULL && !cairn_entity_is_null(item);
         item = cairn_world_next_item(sit->world, figure->entity, item)) {
        const cairn_name slot = cairn_world_slot_of(sit->world, item);
        if (cairn_rig_find_socket(rig, slot) != NULL) {
            add_entity(sit, item, index, slot);
        }
    }
}

// A held entity gets a figure even if it has no model, for its lamp to follow.
static void add_entity(const sitting* sit, cairn_entity entity, uint32_t holder, cairn_name socket)
{
    cairn_portrait* portrait = sit->portrait;
    cairn_self* host = cairn_host(sit->world);
    const uint32_t index = portrait->figure_count;
    cairn_appearance_query looks = {.blend = sit->blend, .scale = 1};
    if (index == CAIRN_PORTRAIT_FIGURES || !CAIRN_ASK(host, entity, cairn_appearance_query, &looks) ||
        (index == 0 && cairn_name_is_empty(looks.model))) {
        return;
    }
    cairn_figure* figure = &portrait->figures[portrait->figure_count++];
    *figure = figure_of(entity, &looks);
    cairn_activity_query activity = {0};
    if (!cairn_name_is_empty(looks.clip) && CAIRN_ASK(host, entity, cairn_activity_query, &activity)) {
        figure->move = activity.move;
    }
    if (index > 0) {
        figure->holder = index - holder;
        figure->socket = socket;
        take_after(figure, &portrait->figures[holder]);
    } else {
        figure->lies = cairn_is_item(sit->world, entity);
    }
    if (index > 0 || figure->lies) {
        add_lamp(sit, index);
    }
    add_aura(portrait, index, looks.aura);
    add_belongings(sit, index);
}

void cairn_portray(cairn_world* world, cairn_entity entity, float blend, cairn_portrait* portrait)
{
    portrait->figure_count = 0;
    portrait->lamp_count = 0;
    add_entity(&(sitting){world, blend, portrait}, entity, 0, (cairn_name){0});
}
