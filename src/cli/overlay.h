// Which layers of gizmos `play` shows, and the hint that says so.
#ifndef CAIRN_SRC_CLI_OVERLAY_H
#define CAIRN_SRC_CLI_OVERLAY_H

#include "cli/cli.h"

#include <cairn/game.h>

/// Zeroed, it shows none.
typedef struct cli_overlay {
    cairn_text layers; ///< As --overlay takes them.
    cairn_text hint;
} cli_overlay;

/// Shows these layers. If one is unknown, that is reported and nothing changes.
cairn_status cli_overlay_choose(cli_overlay* overlay, cairn_world* world, const char* layers,
                                cairn_report* report);

/// Moves on to the next: each layer that was added to the registry, then all of them, and then none.
cairn_status cli_overlay_cycle(cli_overlay* overlay, cairn_world* world, cairn_report* report);

/// For a new world: shows the same layers, or none if one of them is gone.
void cli_overlay_carry_over(cli_overlay* overlay, cairn_world* world);

/// The hint for a scene, which may be empty, and is valid until the next change.
const char* cli_overlay_hint(cli_overlay* overlay, const cairn_scene* scene);

void cli_overlay_free(cli_overlay* overlay);

#endif
