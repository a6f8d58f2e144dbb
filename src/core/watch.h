// Looking at a frame before its changes of structure, while all that it destroys is still there.
#ifndef CAIRN_SRC_CORE_WATCH_H
#define CAIRN_SRC_CORE_WATCH_H

#include <cairn/core/world.h>

/// It may read the world and its events, and ask as the host. It must not raise events or make requests.
typedef void cairn_watcher(void* context, cairn_world* world);

/// Runs one frame, and calls `watcher`, unless that is null, once the last system has run.
void cairn_world_step_watched(cairn_world* world, cairn_watcher* watcher, void* context);

#endif
