#include <cairn/base/orientation.h>

#include "base/check.h"

const char* cairn_side_text(cairn_side side)
{
    static const char* const names[] = {"north", "east", "south", "west"};
    CAIRN_ASSERT(side < CAIRN_SIDE_COUNT);
    return names[side];
}
