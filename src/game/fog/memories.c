// How things looked when the player last saw them. A memory goes by its place and not by its handle, since a
// level destroys its things as it unloads and makes them again.
#include "game/fog/state.h"
#include "game/portrait.h"

#include <cairn/systems.h>

static cairn_likeness likeness_of(const cairn_figure* figure)
{
    return (cairn_likeness){
        .model = figure->model,
        .rig = figure->rig,
        .scale = figure->scale,
        .variation = figure->variation,
        .move = figure->move,
        .clip = figure->clip,
        .clip_phase = figure->clip_phase,
        .lift = figure->lift,
        .stretch = figure->stretch,
        .dyes = figure->dyes,
        .tint = figure->tint,
        .faded = figure->faded,
        .lies = figure->lies,
        .holder = figure->holder,
        .socket = figure->socket,
    };
}

cairn_figure cairn_remembered_figure(const cairn_memory* memory, uint32_t index)
{
    const cairn_likeness* likeness = &memory->likenesses.items[index];
    return (cairn_figure){
        .model = likeness->model,
        .position = memory->position,
        .facing = memory->facing,
        .scale = likeness->scale,
        .variation = likeness->variation,
        .clip = likeness->clip,
        .clip_phase = likeness->clip_phase,
        .entity = index == 0 ? memory->entity : (cairn_entity){0},
        .rig = likeness->rig,
        .move = likeness->move,
        .lift = likeness->lift,
        .stretch = likeness->stretch,
        .dyes = likeness->dyes,
        .tint = likeness->tint,
        .faded = likeness->faded,
        .is_remembered = true,
        .lies = likeness->lies,
        .holder = likeness->holder <= index ? likeness->holder : 0, // A save may say anything.
        .socket = likeness->socket,
    };
}

// Nobody expects to find a spark or a shot where they last saw it. A swinging door is another matter.
static bool is_passing(cairn_self* self, const cairn_figure* figure)
{
    cairn_appearance_query before = {.blend = 0, .scale = 1};
    CAIRN_ASK(self, figure->entity, cairn_appearance_query, &before);
    const bool is_flying =
        figure->lift > 0 && !cairn_vec2_is_zero(cairn_vec2_subtract(before.position, figure->position));
    return is_flying ||
           cairn_world_has_system(cairn_world_of(self), figure->entity, cairn_name_of("transient"));
}

static void remember(cairn_self* self, cairn_entity entity, cairn_memory_list* memories)
{
    cairn_world* world = cairn_world_of(self);
    cairn_portrait portrait;
    cairn_portray(world, entity, 1, &portrait);
    const uint32_t count = portrait.figure_count;
    if (count == 0 || is_passing(self, &portrait.figures[0]) ||
        !cairn_grow_list(self, memories, sizeof *memories->items)) {
        return;
    }
    cairn_likeness* likenesses = cairn_allocate(cairn_heap(self), count * sizeof *likenesses);
    if (likenesses == NULL) {
        cairn_lack_memory_for_fog(self);
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        likenesses[i] = likeness_of(&portrait.figures[i]);
    }
    memories->items[memories->count++] = (cairn_memory){
        .entity = entity,
        .preset = cairn_world_preset_of(world, entity),
        .position = portrait.figures[0].position,
        .facing = portrait.figures[0].facing,
        .frame = (int64_t)cairn_world_frame(world),
        .likenesses = {likenesses, count, count},
    };
}

void cairn_renew_memories(cairn_self* self, cairn_knowledge* known)
{
    cairn_memory_list* memories = &known->here.memories;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < memories->count; i++) {
        cairn_memory* memory = &memories->items[i];
        if (cairn_find_glimpse(known, memory->entity) != NULL ||
            cairn_sees_spot(self, known, memory->position)) {
            CAIRN_ARRAY_FREE(cairn_heap(self), &memory->likenesses);
        } else {
            memories->items[kept++] = *memory;
        }
    }
    memories->count = kept;
    for (uint32_t i = 0; i < known->in_sight.count; i++) {
        if (!known->in_sight.items[i].value.is_creature) {
            remember(self, known->in_sight.items[i].key, memories);
        }
    }
}
