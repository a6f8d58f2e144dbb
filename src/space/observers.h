// Following the shapes of a layer, for caches that live as long as the space does.
#ifndef CAIRN_SRC_SPACE_OBSERVERS_H
#define CAIRN_SRC_SPACE_OBSERVERS_H

#include <cairn/space.h>

#define CAIRN_MAX_OBSERVERS 8U

/// Hears of an entity's shape in one layer. `shape` is null if it has gone. It must not change the space.
typedef void cairn_shape_observer(void* context, cairn_entity entity, const cairn_shape* shape,
                                  cairn_pose pose);

/// Tells an observer of each shape in a layer, in no particular order.
void cairn_space_list(const cairn_space* space, uint32_t layer, cairn_shape_observer* observe, void* context);

/// From now on, tells an observer of each shape that is put, moved or removed in a layer. While it is told
/// of a move or a removal, `cairn_space_pose_of` and `cairn_space_shape_of` still give what was there. A
/// space has up to CAIRN_MAX_OBSERVERS, and adding the same one again does nothing.
void cairn_space_watch(cairn_space* space, uint32_t layer, cairn_shape_observer* observe, void* context);

#endif
