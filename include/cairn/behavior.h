// Behavior trees: shared trees compiled from a plain description, and the state that each creature keeps.
#ifndef CAIRN_BEHAVIOR_H
#define CAIRN_BEHAVIOR_H

#include <cairn/behavior/run.h>
#include <cairn/behavior/state.h>
#include <cairn/behavior/tree.h>
#include <cairn/behavior/value.h>

#endif
