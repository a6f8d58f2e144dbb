// Fog of war: what the player sees now, and what they have seen of the floor that they are on. docs/fog.md
// describes it. The answers are those of the last look, and any system may ask, as may the host.
//
// Threads: call these with the `self` of the running callback, or as the host between frames, but not from a
// parallel tick.
#ifndef CAIRN_GAME_FOG_H
#define CAIRN_GAME_FOG_H

#include <cairn/game/scene.h>
#include <cairn/systems/sight.h>
#include <cairn/vision/fog.h>

/// False until a player has had eyes: till then every place is visible and every entity seen. Only this call
/// may be made of a world that has the standard systems but not a game's content.
CAIRN_API bool cairn_has_fog(const cairn_self* self);

/// The state of the ground at a point, in metres.
CAIRN_API cairn_fog_state cairn_fog_at_point(const cairn_self* self, cairn_vec2 point);

/// The clearest state of any ground between a north-west and a south-east corner, in metres.
CAIRN_API cairn_fog_state cairn_fog_in_box(const cairn_self* self, cairn_vec2 low, cairn_vec2 high);

/// Writes a `cairn_fog_state` for each cell of sight in a box, in rows from the north.
CAIRN_API void cairn_fog_read_cells(const cairn_self* self, cairn_vision_box box, uint8_t* states);

/// A box around all that has been seen of this floor, to the next CAIRN_FOG_CHUNK_SIDE cells. It may be
/// empty.
CAIRN_API cairn_vision_box cairn_fog_explored_box(const cairn_self* self);

/// Whether the player sees an entity, or the one that holds it.
CAIRN_API bool cairn_player_sees(cairn_self* self, cairn_entity entity);

/// A thing that can change, as the player last saw it.
typedef struct cairn_recollection {
    cairn_entity entity; ///< It may since have been destroyed, or placed afresh under another handle.
    cairn_name preset;
    cairn_vec2 position; ///< Metres.
    float facing;        ///< Radians.
    uint64_t frame;      ///< When that was.
} cairn_recollection;

/// Reads one of the things that the player knows of on this floor, longest unseen first. Those in sight are
/// among them, but no creature is. Returns false for an index past the end.
CAIRN_API bool cairn_player_recollection_at(const cairn_self* self, uint32_t index,
                                            cairn_recollection* recollection);

#endif
