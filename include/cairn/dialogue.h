// Dialogue: Yarn Spinner scripts compiled to a shared program, and the state that a playthrough keeps.
#ifndef CAIRN_DIALOGUE_H
#define CAIRN_DIALOGUE_H

#include <cairn/dialogue/program.h>
#include <cairn/dialogue/run.h>
#include <cairn/dialogue/save.h>
#include <cairn/dialogue/state.h>
#include <cairn/dialogue/types.h>

#endif
