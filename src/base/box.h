// Sums on boxes, for the modules that lay pictures out.
#ifndef CAIRN_SRC_BASE_BOX_H
#define CAIRN_SRC_BASE_BOX_H

#include <cairn/base/mark.h>

CAIRN_INLINE cairn_vec2 cairn_middle_of(cairn_box box)
{
    return cairn_vec2_make(box.left + box.width / 2, box.top + box.height / 2);
}

#endif
