// The home of the state's reflection tables.
#define CAIRN_DIALOGUE_TABLES 1
#include <cairn/dialogue/state.h>
