// The editor's tabs.
#ifndef CAIRN_SRC_EDITOR_PAGES_H
#define CAIRN_SRC_EDITOR_PAGES_H

#include "editor/editor.h"

/// In the order of their tabs, which is also the order in which they are asked to reveal a definition. Null
/// past the end.
const cairn_editor_page* cairn_editor_page_at(uint32_t index);

#endif
