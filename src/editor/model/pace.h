// What lets a window put an edit's preview before all else.
#ifndef CAIRN_SRC_EDITOR_MODEL_PACE_H
#define CAIRN_SRC_EDITOR_MODEL_PACE_H

#include "editor/model/workspace.h"

/// Whether there are edits that the library will have only after the next settling.
bool cairn_workspace_is_behind(const cairn_workspace* workspace);

/// Starts the pause before the slow checks afresh, as an edit may be on its way.
void cairn_workspace_put_off_checks(cairn_workspace* workspace, double now);

#endif
