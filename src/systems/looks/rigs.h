// Checking rigs against the models that they are used with.
#ifndef CAIRN_SRC_SYSTEMS_LOOKS_RIGS_H
#define CAIRN_SRC_SYSTEMS_LOOKS_RIGS_H

#include <cairn/content.h>
#include <cairn/systems/rigs.h>

/// Adds the kind `rigs` and its checks.
CAIRN_MUST_USE cairn_status cairn_rigs_add_content(cairn_content* content, cairn_report* report);

#endif
