// The fog's resource. All of it is state, even what is in view, so a load has nothing to rebuild and the
// answers never depend on when they are asked.
#ifndef CAIRN_SRC_GAME_FOG_STATE_H
#define CAIRN_SRC_GAME_FOG_STATE_H

#include "base/array.h"
#include "base/internal.h"
#include "core/shortage.h"
#include "vision/rows.h"

#include <cairn/game/fog.h>

#define FOG_STRUCT(T, ...)                                   \
    CAIRN_INTERNAL_STRUCT(CAIRN_FOG_TABLES, T, __VA_ARGS__); \
    CAIRN_INTERNAL_LIST(CAIRN_FOG_TABLES, T##_list, T)

/// The frames that a creature takes to fade in or out.
#define CAIRN_FULL_CLARITY 8U

CAIRN_INTERNAL_LIST(CAIRN_FOG_TABLES, cairn_fog_words, int64_t);

CAIRN_INTERNAL_STRUCT(CAIRN_FOG_TABLES, cairn_packed_chunk,
                      (int64_t, whole, "A bit for each block of 8 x 8 cells, all of which have been seen."),
                      (int64_t, partial, "A bit for each of which only some have."),
                      (cairn_fog_words, blocks, "The cells of those, a bit each."));
CAIRN_INTERNAL_MAP(CAIRN_FOG_TABLES, cairn_atlas, int64_t, cairn_packed_chunk);

FOG_STRUCT(cairn_likeness, (cairn_name, model, "What was drawn."), (cairn_name, rig, "Its rig."),
           (float, scale, "Its size."), (uint32_t, variation, "Its cosmetic bits."),
           (cairn_name, move, "The move that it was playing."), (cairn_name, clip, "That move's clip."),
           (float, clip_phase, "How far through, from 0 to 1."),
           (float, lift, "How far above the ground it was.", .unit = "m"),
           (cairn_vec2, stretch, "The shares added to its width and its height."),
           (cairn_dyes, dyes, "Its dyes."), (cairn_color, tint, "A color over all of it."),
           (float, faded, "From 0, solid, to 1, unseen."), (bool, lies, "It was a loose item."),
           (uint32_t, holder, "How many places before it its holder is listed, or 0."),
           (cairn_name, socket, "The holder's."));

FOG_STRUCT(cairn_memory, (cairn_entity, entity, "What was seen."),
           (cairn_name, preset, "What it was spawned from.", .refers_to = "presets"),
           (cairn_vec2, position, "Where it was.", .unit = "m"),
           (float, facing, "Clockwise from east.", .unit = "rad"), (int64_t, frame, "When it was last seen."),
           (cairn_likeness_list, likenesses, "How it looked, and then all that showed on it."));

FOG_STRUCT(cairn_known_landmark, (cairn_name, id, "Which one.", .refers_to = "landmarks"),
           (cairn_vec2, position, "Where its middle is.", .unit = "m"));

FOG_STRUCT(cairn_known_floor, (cairn_name, level, "Which level.", .refers_to = "levels"),
           (uint32_t, depth, "Which floor of it."),
           (cairn_atlas, explored, "The cells that have been seen, in chunks of 64 x 64."),
           (cairn_memory_list, memories, "The things that can change, longest unseen first."),
           (cairn_known_landmark_list, landmarks, "Those that the player has come to."));

CAIRN_INTERNAL_STRUCT(CAIRN_FOG_TABLES, cairn_outlook, (cairn_vec2, position, "Where from.", .unit = "m"),
                      (float, facing, "Clockwise from east.", .unit = "rad"),
                      (float, height, "From how high.", .unit = "m"),
                      (cairn_sight_query, sight, "How well."));

CAIRN_INTERNAL_STRUCT(CAIRN_FOG_TABLES, cairn_fog_view,
                      (int32_t, x, "The first cell east, a multiple of 64."),
                      (int32_t, y, "The first cell south."), (uint32_t, words_per_row, "Each has 64 cells."),
                      (cairn_fog_words, words, "A bit for each cell, in rows from the north."),
                      (int64_t, source,
                       "A hash of the field of view and the obstacles that it was made from."));

CAIRN_INTERNAL_STRUCT(CAIRN_FOG_TABLES, cairn_glimpse, (bool, is_seen, "If not, it is fading out."),
                      (bool, is_creature, "It fades, and is not remembered."),
                      (uint32_t, clarity, "How far it has faded in, from 1 to 8."));
CAIRN_INTERNAL_MAP(CAIRN_FOG_TABLES, cairn_glimpse_map, cairn_entity, cairn_glimpse);

CAIRN_INTERNAL_STRUCT(CAIRN_FOG_TABLES, cairn_knowledge, (bool, is_on, "A player has had eyes."),
                      (cairn_outlook, outlook, "The last look."),
                      (cairn_fog_view, view, "The cells that are visible."),
                      (cairn_glimpse_map, in_sight,
                       "The entities that show as they are, other than scenery."),
                      (cairn_known_floor, here, "The floor that the player is on."),
                      (cairn_known_floor_list, elsewhere, "The others that they have seen."));

/// Room for working out a view. Nothing in it outlasts a look.
typedef struct cairn_fog_scratch {
    cairn_allocator allocator;
    CAIRN_ARRAY(uint64_t) words;
} cairn_fog_scratch;

extern const cairn_system_def cairn_inanimate_system;
extern const cairn_resource_def cairn_fog_resource;
extern const cairn_resource_def cairn_fog_scratch_resource;

CAIRN_INLINE cairn_knowledge* cairn_knowledge_of(const cairn_self* self)
{
    return cairn_resource(self, &cairn_fog_resource);
}

/// How an entity shows as it is, or null.
CAIRN_INLINE const cairn_glimpse* cairn_find_glimpse(const cairn_knowledge* known, cairn_entity entity)
{
    const cairn_glimpse_map_entry* entry =
        cairn_map_find(&known->in_sight, sizeof *entry, cairn_entity_key(entity));
    return entry != NULL ? &entry->value : NULL;
}

/// Reports the fault.
CAIRN_INLINE void cairn_lack_memory_for_fog(cairn_self* self)
{
    cairn_complain_of_memory(self, "for the fog of war");
}

// fog.c

CAIRN_MUST_USE cairn_status cairn_fog_register(cairn_registry* registry, cairn_report* report);

/// Puts away what is known of the floor that the player was on, and takes out what is known of this one.
void cairn_fog_enter_floor(cairn_self* self, cairn_name level, uint32_t depth);

// view.c

/// A view's cells, whatever a save has made of its fields.
cairn_vision_bits cairn_view_bits(const cairn_fog_view* view);

bool cairn_view_has_point(const cairn_fog_view* view, cairn_vec2 point);

/// Whether any cell between two corners, in metres, is visible.
bool cairn_view_meets_box(const cairn_fog_view* view, cairn_vec2 low, cairn_vec2 high);

/// The cells from one corner to the other, in metres.
vision_area cairn_cells_between(cairn_vec2 low, cairn_vec2 high);

/// Makes a view what a viewer sees. Returns false if it was that already.
bool cairn_renew_view(cairn_self* self, const cairn_gaze* gaze, cairn_fog_view* view);

// atlas.c

/// Adds cells whose box begins at a multiple of 64. False when out of memory, with only some of them added.
CAIRN_MUST_USE bool cairn_atlas_add(cairn_allocator heap, cairn_atlas* atlas, const cairn_vision_bits* cells);

/// Reads a chunk's rows. Returns false, and writes nothing, if all of it is unseen.
bool cairn_atlas_read(const cairn_atlas* atlas, int64_t x, int64_t y, uint64_t rows[CAIRN_FOG_CHUNK_SIDE]);

/// The cells of the chunk at `index`, and of those that follow it eastward with no gap. Moves past them.
vision_area cairn_atlas_next_strip(const cairn_atlas* atlas, uint32_t* index);

bool cairn_atlas_has(const cairn_atlas* atlas, cairn_vision_cell cell);
bool cairn_atlas_meets(const cairn_atlas* atlas, vision_area cells);

/// The cells of the chunks from the first to the last, each way.
vision_area cairn_atlas_bounds(const cairn_atlas* atlas);

// glimpses.c

/// Whether a preset, which may be null, is one that cannot change.
bool cairn_is_scenery_preset(const cairn_preset* preset);

/// Whether an entity stands as a level placed it, and is of a preset that cannot change, so that it always
/// shows as it is.
bool cairn_is_scenery(const cairn_world* world, cairn_entity entity);

/// Whether a thing at a point would be seen. One that lies against a wall is seen only from its own side.
bool cairn_sees_spot(cairn_self* self, const cairn_knowledge* known, cairn_vec2 point);

/// Finds the entities in sight. It goes by the new view, and by what was explored before that.
void cairn_renew_glimpses(cairn_self* self, const cairn_gaze* gaze, cairn_knowledge* known);

// memories.c

/// Replaces the memories of what is in sight, and of the places in view.
void cairn_renew_memories(cairn_self* self, cairn_knowledge* known);

/// One of a memory's likenesses, to draw.
cairn_figure cairn_remembered_figure(const cairn_memory* memory, uint32_t index);

#endif
