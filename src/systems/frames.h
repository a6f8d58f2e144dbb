// Time between frames that state keeps. A save can give those any value, so their difference as integers
// could overflow.
#ifndef CAIRN_SRC_SYSTEMS_FRAMES_H
#define CAIRN_SRC_SYSTEMS_FRAMES_H

#include "systems/standard.h"

CAIRN_INLINE double cairn_frames_between(int64_t earlier, int64_t later)
{
    return (double)later - (double)earlier;
}

/// Below zero for a frame that is still to come.
CAIRN_INLINE float cairn_frames_since(const cairn_self* self, int64_t frame)
{
    return (float)cairn_frames_between(frame, cairn_this_frame(self));
}

#endif
