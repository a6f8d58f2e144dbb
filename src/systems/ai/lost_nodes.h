// Running nodes that an edit has taken from their trees.
#ifndef CAIRN_SRC_SYSTEMS_AI_LOST_NODES_H
#define CAIRN_SRC_SYSTEMS_AI_LOST_NODES_H

#include <cairn/core.h>

/// Adds a warning for each kind of running node that a world just loaded has, and that its tree no longer
/// does. Each is aborted when its creature next thinks. It changes nothing.
CAIRN_MUST_USE cairn_status cairn_warn_of_lost_nodes(cairn_world* world, cairn_report* report);

#endif
