// Which release of Cairn a replay is from. Only that one is sure to play it as it was recorded.
#ifndef CAIRN_SRC_SAVE_RELEASE_H
#define CAIRN_SRC_SAVE_RELEASE_H

#include <cairn/base/version.h>
#include <cairn/save.h>

/// The linked one, unless the replay was read. It belongs to the replay, and is written with it.
cairn_version* cairn_replay_release(cairn_replay* replay);

#endif
