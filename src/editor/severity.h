// How a message is colored.
#ifndef CAIRN_SRC_EDITOR_SEVERITY_H
#define CAIRN_SRC_EDITOR_SEVERITY_H

#include "editor/editor.h"

CAIRN_INLINE cairn_color cairn_severity_ink(cairn_severity severity)
{
    const cairn_color inks[] = {
        [CAIRN_ERROR] = CAIRN_INK_ERROR, [CAIRN_WARNING] = CAIRN_INK_WARNING, [CAIRN_NOTE] = CAIRN_INK_TEXT};
    return inks[severity];
}

#endif
