// The functions by which a Yarn script asks about the run.
#ifndef CAIRN_SRC_GAME_YARN_H
#define CAIRN_SRC_GAME_YARN_H

#include <cairn/core/registry.h>

cairn_status cairn_run_add_yarn(cairn_registry* registry, cairn_report* report);

#endif
